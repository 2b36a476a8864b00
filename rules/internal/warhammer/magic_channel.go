package warhammer

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// slToChannel returns the SL that make a spell ready, which are at least 1.
func (s spell) slToChannel() int { return max(s.cnTerms().Total(), 1) }

// hasChannelled reports whether p has gathered all the SL that a spell needs.
func (p person) hasChannelled(s spell) bool { return p.Channelled[s.ID] >= s.slToChannel() }

func (p person) changeChannelled(s spell, sl int) []domain.Effect {
	return p.changeCount(channelledEffect, s.ID, msg("channelled"), sl)
}

// channelledSpell returns the one for which p has gathered SL, or nil.
func (p person) channelledSpell() *spell {
	return rulekit.Find(p.Spells, func(s *spell) bool { return p.Channelled[s.ID] > 0 })
}

// loseChannelling ends whatever p has channelled.
func (p person) loseChannelling() []domain.Effect {
	var effects []domain.Effect
	for _, s := range p.Spells {
		effects = append(effects, p.clearCount(channelledEffect, s.ID, msg("channelled"))...)
	}
	return effects
}

// channellingCheck also fumbles on a failure that ends in 0.
func (p person) channellingCheck(s spell) checkRequest {
	request := p.magicCheck(ruleChannel, skillChannelling)
	request.title = msg("channels", p.Title(), s.Name, s.cnTerms().Total())
	request.isSpecial = func(roll int, succeeded bool) bool { return isDouble(roll) || (!succeeded && roll%10 == 0) }
	return request
}

const verbChannel rulekit.Verb[channelArgs] = "warhammer:channel"

type channelArgs struct {
	Spell string `from:"value" ask:"spell"`
}

// channel spends the action on gathering SL for a spell.
func (g *game) channel(p person, args channelArgs) error {
	s, err := p.spell(args.Spell)
	if err != nil {
		return err
	}
	return g.takeAction(p, p.spellRefusal(s, skillChannelling), func() {
		result := g.makeCheck(p.channellingCheck(s))
		e := result.event(p.applyChannelling(s, result)...)
		e.Detail = rulekit.MsgIf(p.hasChannelled(s), msg("primed"))
		e.Retake = verbChannel.Retake(p, args)
		g.Report(p, e)

		defer g.Consequences()()
		switch {
		case result.isCritical() && p.ranksIn(talentAethyricAttunement) == 0:
			g.minorMiscast(p)
		case result.isFumble():
			g.majorMiscast(p)
		}
	})
}

// applyChannelling adds a result's SL to those gathered. A Critical makes the
// spell ready at once, and a fumble loses everything.
func (p person) applyChannelling(s spell, result checkResult) []domain.Effect {
	if result.isFumble() {
		return p.loseChannelling()
	}
	var effects []domain.Effect
	gathered := p.Channelled[s.ID]
	if gathered == 0 {
		effects = p.loseChannelling() // of any other spell
	}
	sl := result.sl
	if result.isCritical() {
		sl = max(sl, s.slToChannel()-gathered)
	}
	return append(effects, p.changeChannelled(s, sl)...)
}

// checkConcentration is for someone who has been hurt. If p is channelling, a
// failed Hard Cool check loses that, with a minor miscast.
func (g *game) checkConcentration(p person) {
	if len(p.Channelled) == 0 {
		return
	}
	if p.isOut() {
		g.logEffects(p, ruleChannel, p.loseChannelling())
		return
	}
	request := p.newCheck(ruleChannel, skillCool).withDifficulty(difficultyHard)
	request.title = msg("concentrates", p.Title())
	result := g.makeCheck(request)
	if result.succeeded() {
		g.Report(p, result.event())
		return
	}
	g.Report(p, result.event(p.loseChannelling()...))

	defer g.Consequences()()
	g.minorMiscast(p)
}
