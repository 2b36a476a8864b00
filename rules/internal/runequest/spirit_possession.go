package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// possessionState is what only a possessor has.
type possessionState struct {
	// Origin is the character that the spirit was, which may since have been deleted.
	Origin domain.ID `json:"origin,omitempty"`
	// MinutesLeft is how long a madness lasts.
	MinutesLeft int `json:"minutes,omitempty"`
	// RunsBody is set while a ghost fights with its host's body.
	RunsBody bool `json:"runsBody,omitempty"`
	// Covert is set until the GM reveals a disease or passion spirit to the players.
	Covert bool `json:"covert,omitempty"`
}

// audience returns who may read that it has come or gone.
func (s possessionState) audience() domain.Audience {
	if s.Covert {
		return domain.Secret
	}
	return domain.Everyone
}

func (s *magicSource) afflictsWith(passion affliction) bool {
	return s.Kind == possessor && s.passion() == passion
}

// disablesHost reports whether it is a possessor whose host can do nothing.
func (s *magicSource) disablesHost() bool {
	isIdleGhost := s.Spirit == ghost && !s.RunsBody
	return s.Kind == possessor && (isIdleGhost || s.Spirit == spellSpirit || s.afflictsWith(passionMadness))
}

func (p person) suffers(passion affliction) bool {
	return rulekit.Find(p.Sources, func(s *magicSource) bool { return s.afflictsWith(passion) }) != nil
}

func (p person) isPossessed() bool {
	return rulekit.Find(p.Sources, func(s *magicSource) bool { return s.Kind == possessor }) != nil
}

// isOvercome reports whether spirit combat has left p unable to act.
func (p person) isOvercome() bool {
	return p.isBeatenSpirit() || rulekit.Find(p.Sources, (*magicSource).disablesHost) != nil
}

// possess puts a spirit on the sheet of the one whom it has beaten.
func (g *game) possess(winner duelist, host person) {
	var spirit magicSource
	var effects []domain.Effect
	if winner.source == nil {
		spirit = winner.asSource(possessor)
		spirit.Origin = winner.ID
		effects = append(effects, winner.addCondition(condition{ID: possessing}))
	} else {
		spirit = *winner.source
		effects = winner.releaseFromBinding(spirit)
	}
	spirit.Key = host.newSourceKey()
	spirit.Kind = possessor
	spirit.Name = text.Name{}
	if spirit.passion() == passionMadness {
		const minutesPerHour = 60
		hours := g.RollDice(winner.person, rulePossession, msg("spirit.hours-mad"), dice.D(1, 20))
		spirit.MinutesLeft = hours * minutesPerHour
	}
	spirit.Covert = spirit.Spirit == diseaseSpirit || spirit.Spirit == passionSpirit
	if spirit.Covert {
		g.Log(host, ruleSpiritCombat, msg("spirit.beaten", host.Title()))
	}
	g.Report(host, domain.Event{
		Audience: spirit.audience(),
		Rule:     rulePossession,
		Head:     msg("spirit.possesses", spirit.title(), host.Title()),
		Detail:   spirit.afflictionLabel(),
		Effects:  rulekit.MarkSaid(append(effects, host.putSource(spirit))...),
	})
}

// releaseFromBinding empties the binding that a spirit was in, if p has it.
func (p person) releaseFromBinding(spirit magicSource) []domain.Effect {
	if !p.hasSource(spirit.Key) {
		return nil
	}
	empty := magicSource{Key: spirit.Key, Kind: binding, Name: spirit.Name, Conditions: spirit.Conditions}
	empty.Spirit = spirit.Spirit
	return []domain.Effect{p.putSource(empty)}
}

// afflictionLabel says what a possessor does to its host.
func (s *magicSource) afflictionLabel() text.Msg {
	switch s.passion() {
	case passionFear:
		return msg("spirit.does.fear")
	case passionMadness:
		return msg("spirit.does.madness", rulekit.DivUp(s.MinutesLeft, 60))
	case passionPain:
		return msg("spirit.does.pain", s.POW)
	}
	switch s.Spirit {
	case diseaseSpirit:
		return msg("spirit.does.disease", s.wastedStat().label())
	case spellSpirit:
		return msg("spirit.does.coma")
	default:
		return msg("spirit.does.dominant")
	}
}

// expel takes a possessor off its host. The character that it was comes back, with the
// MP that it has left, so that a beaten one can be bound.
func (g *game) expel(host person, spirit magicSource) {
	if spirit.RunsBody {
		g.fight().changeSides(host)
	}
	effects := rulekit.MarkSaid(host.dropSource(spirit))
	if spirit.Origin != "" && g.Character(spirit.Origin) != nil {
		origin := g.Person(spirit.Origin)
		effects = append(effects, rulekit.MarkSaid(origin.endConditions(possessing)...)...)
		if change := spirit.mp() - origin.pool(keyMP); change != 0 {
			effects = append(effects, origin.changePool(keyMP, change))
		}
	}
	g.Report(host, domain.Event{
		Audience: spirit.audience(),
		Rule:     rulePossession,
		Head:     msg("spirit.leaves", spirit.title(), host.Title()),
		Effects:  effects,
	})
}

// revealPossessor ends the secrecy of the spirit that an effect put on p, if it did.
func (p person) revealPossessor(e domain.Effect) {
	if spirit := p.source(e.Key); spirit != nil && e.Kind == sourceEffect.ID {
		spirit.Covert = false
	}
}

// changeSides moves p between the party and its foes, if p is in the fight.
func (f fight) changeSides(p person) {
	token := f.Token(p.ID)
	if token == nil {
		return
	}
	f.fighter(p).dropPending()
	if token.Side == domain.Party {
		token.Side = domain.Foes
	} else {
		token.Side = domain.Party
	}
}

const verbRunBody rulekit.Verb[keyArgs] = "runequest:run-body"

// runBody has a ghost begin or cease to fight with its host's body, on the other side.
func (g *game) runBody(p person, args keyArgs) error {
	spirit := p.source(args.Key)
	if spirit == nil || spirit.Kind != possessor {
		return unknownItem(args.Key)
	}
	spirit.RunsBody = !spirit.RunsBody
	g.fight().changeSides(p)
	g.Edited(p, spirit.title())
	return nil
}

// sufferPossession is what time does to a host: a disease takes a point each day, and a
// madness wears off.
func (g *game) sufferPossession(p person, passed period) {
	for _, spirit := range slices.Clone(p.Sources) {
		days := passed.shareOfDaily(1)
		switch {
		case spirit.Kind != possessor:
		case spirit.Spirit == diseaseSpirit && days > 0:
			g.Log(p, rulePossession, msg("spirit.wastes", p.Title()), p.lowerStat(spirit.wastedStat(), days))
			p.syncDying()
		case spirit.afflictsWith(passionMadness) && spirit.MinutesLeft <= passed.minutes():
			g.expel(p, spirit)
		case spirit.afflictsWith(passionMadness):
			p.source(spirit.Key).MinutesLeft -= passed.minutes()
		}
	}
}
