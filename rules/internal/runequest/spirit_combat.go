package runequest

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// duelist is one side of a contest of MP: a character, or a spirit on a character's sheet.
type duelist struct {
	person
	// source is nil for the character itself.
	source *magicSource
}

func (d duelist) title() text.Msg {
	if d.source != nil {
		return d.source.title()
	}
	return d.Title()
}

func (d duelist) mp() int {
	if d.source != nil {
		return d.source.mp()
	}
	return d.pool(keyMP)
}

func (d duelist) nature() spiritNature {
	if d.source != nil {
		return d.source.spiritNature
	}
	return d.spiritNature
}

func (d duelist) hasBody() bool { return d.source == nil && !d.isSpirit() }

func (d duelist) isPossessor() bool { return d.source != nil && d.source.Kind == possessor }

// drain takes MP. A spirit that no sheet keeps loses them with no effect.
func (d duelist) drain(mp int) []domain.Effect {
	switch {
	case d.source == nil:
		return []domain.Effect{alwaysNumbered(poolEffect.Add(d.person, keyMP, msg("magic.mp-of", d.Title()), -mp))}
	case d.hasSource(d.source.Key):
		return []domain.Effect{d.changeSourceMP(d.source, -mp)}
	}
	before := d.source.mp()
	d.source.MPSpent += min(mp, before)
	return []domain.Effect{rulekit.Reading(d.person, d.source.Key, msg("magic.mp-of", d.title()), before, d.mp())}
}

// The MP that a point of each spell adds in defence.
const (
	spiritScreenPerPoint = 2
	spiritBlockPerPoint  = 10
)

func (d duelist) spiritBlock() int {
	if d.source != nil {
		return 0
	}
	return spiritBlockPerPoint * d.activePoints(spellSpiritBlock)
}

// defenceAgainst returns what an attacker's MP are rolled against: d's own, or for a passion
// spirit its INT or CON, and what spells add.
func (d duelist) defenceAgainst(attacker duelist) int {
	if d.source != nil {
		return d.mp()
	}
	own := d.mp()
	if passion := attacker.nature().passion(); passion != "" && d.hasBody() {
		own = d.stat(statINT)
		if passion == passionPain {
			own = d.stat(statCON)
		}
	}
	return own + spiritScreenPerPoint*d.activePoints(spellSpiritScreen) + d.spiritBlock()
}

func (d duelist) attackCheck(foe duelist) checkRequest {
	check := d.resistanceCheck(msg("spirit.combat"), d.mp(), foe.defenceAgainst(d))
	check.Rule = ruleSpiritCombat
	check.Title = msg("spirit.attacks", d.title(), foe.title())
	if d.source != nil {
		check.Subject += d.source.Key
	}
	return check
}

// opponentIn returns whom an attack on someone meets: their possessor, or else themselves.
// A healing spirit looks for a disease first.
func (d duelist) opponentIn(target person) duelist {
	isPossessor := func(s *magicSource) bool { return s.Kind == possessor }
	isDisease := func(s *magicSource) bool { return isPossessor(s) && s.Spirit == diseaseSpirit }
	if disease := rulekit.Find(target.Sources, isDisease); disease != nil && d.nature().Spirit == healingSpirit {
		return duelist{person: target, source: disease}
	}
	return duelist{person: target, source: rulekit.Find(target.Sources, isPossessor)}
}

// attackRefusal says why d cannot begin or keep up spirit combat with a foe, or is nil.
func (d duelist) attackRefusal(foe duelist) *domain.Refusal {
	isPossessingDisease := foe.isPossessor() && foe.source.Spirit == diseaseSpirit
	switch {
	case d.hasBody():
		return messages.Refuse(ruleSpiritCombat, "spirit.bar.embodied", d.title())
	case d.mp() <= 0, d.source == nil && d.hasDeparted():
		return messages.Refuse(ruleSpiritCombat, "bar.helpless", d.title())
	case d.source == nil && d.is(unseen):
		return messages.Refuse(ruleSpirits, "spirit.bar.not-appeared", d.title())
	case d.nature().Spirit == healingSpirit && !isPossessingDisease:
		return messages.Refuse(ruleSpirits, "spirit.bar.heals-only")
	case d.mp() < foe.spiritBlock():
		return messages.Refuse(ruleSpiritCombat, "spirit.bar.blocked", d.title(), foe.spiritBlock())
	}
	return nil
}

// exchange is one round of spirit combat. Both roll before either is drained.
func (g *game) exchange(a, b duelist) {
	sides := [2]duelist{a, b}
	checks := [2]checkRequest{a.attackCheck(b), b.attackCheck(a)}
	results := [2]domain.Checked{g.askCheck(checks[0]), g.askCheck(checks[1])}
	for i, attacker := range sides {
		var effects []domain.Effect
		if results[i].Outcome.Succeeded() {
			ask := attacker.Ask(ruleSpiritCombat, msg("spirit.drained"))
			ask.Subject += checks[i].Subject
			ask.Title = text.M("journal.of", attacker.title(), ask.Label)
			effects = sides[1-i].drain(rulekit.Roll(g, ask, dice.D(1, 3)))
			effects = append(effects, g.earnPOWGain(attacker, results[i])...)
		}
		g.logCheck(attacker.person, checks[i], results[i], effects...)
	}
}

// maxExchanges ends a combat in which neither can touch the other.
const maxExchanges = 100

// fightToTheEnd has two fight until one of them has no MP.
func (g *game) fightToTheEnd(a, b duelist) {
	for round := 0; round < maxExchanges && a.mp() > 0 && b.mp() > 0; round++ {
		g.exchange(a, b)
	}
}

// spiritCombat fights one round or all of them, under one line, and applies any outcome.
func (g *game) spiritCombat(f fight, a, b duelist, toTheEnd bool) {
	about := a.person
	if b.IsPlayer() {
		about = b.person
	}
	g.Log(about, ruleSpiritCombat, f.withRank(msg("spirit.engages", a.title(), b.title())))
	defer g.Consequences()()
	if toTheEnd {
		g.fightToTheEnd(a, b)
	} else if b.mp() > 0 {
		g.exchange(a, b)
	}

	switch {
	case a.mp() <= 0 && b.mp() <= 0:
		g.Log(about, ruleSpiritCombat, msg("spirit.nobody-wins"))
	case a.mp() <= 0:
		g.defeat(b, a)
	case b.mp() <= 0:
		g.defeat(a, b)
	}
}

// defeat applies what follows when one side of a spirit combat has no MP left.
func (g *game) defeat(winner, loser duelist) {
	switch {
	case loser.isPossessor():
		g.expel(loser.person, *loser.source)
	case loser.hasBody() && winner.nature().Spirit.possesses() && !winner.isPossessor():
		g.possess(winner, loser.person)
	case loser.nature().Spirit == spellSpirit && winner.hasBody():
		g.yieldSpell(loser, winner.person)
	default:
		g.Log(loser.person, ruleSpiritCombat, msg("spirit.beaten", loser.title()))
	}
}

// yieldSpell teaches the winner what a beaten spell spirit knows.
func (g *game) yieldSpell(spirit duelist, winner person) {
	spells := spirit.Spells
	if spirit.source != nil {
		spells = spirit.source.Spells
	}
	var effects []domain.Effect
	for _, taught := range spells {
		if gain := taught.Points - spellPointsEffect.Get(winner, taught.ID); gain > 0 {
			effects = append(
				effects,
				rulekit.InLedger(spellPointsEffect.Add(winner, taught.ID, taught.Name.Msg(), gain)),
			)
		}
	}
	g.Log(winner, ruleSpirits, msg("spirit.yields", spirit.title(), winner.Title()), effects...)
}

// learnFromSpellSpirit has p fight a spell spirit to the end, and reports whether p won its spell.
func (g *game) learnFromSpellSpirit(p person, s spell, points int) bool {
	summoned := &magicSource{
		Key:          "summoned",
		spiritNature: spiritNature{Spirit: spellSpirit},
		INT:          points,
		POW:          g.RollDice(p, ruleSpirits, msg("spirit.pow-of-spell-spirit"), dice.D(3, 6)),
		Spells:       []knownSpell{{spell: s, Points: points}},
	}
	g.spiritCombat(
		fight{Encounter: &domain.Encounter{}},
		duelist{person: p, source: summoned},
		duelist{person: p},
		true,
	)
	return summoned.mp() <= 0 && p.pool(keyMP) > 0
}

type spiritCombatArgs struct {
	Target domain.ID `from:"target"`
	// Champion is the key of the spirit that fights for the character, if any.
	Champion string `input:"champion"   ask:"spirit-champion"`
	ToTheEnd bool   `input:"to-the-end" ask:"to-the-end"`
}

const verbSpiritCombat rulekit.Verb[spiritCombatArgs] = "runequest:spirit-combat"

// fightSpiritAtOnce is spirit combat outside the order of a round.
func (g *game) fightSpiritAtOnce(p person, args spiritCombatArgs) error {
	target, err := g.Target(args.Target)
	if err != nil {
		return err
	}
	attacker := duelist{person: p, source: p.source(args.Champion)}
	defender := attacker.opponentIn(target)
	if target.ID == p.ID && defender.source == attacker.source {
		return rulekit.ErrNoTarget
	}
	if err := g.Allow(attacker.attackRefusal(defender)); err != nil {
		return err
	}
	g.spiritCombat(g.fight(), attacker, defender, args.ToTheEnd)
	return nil
}
