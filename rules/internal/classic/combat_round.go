package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// surprisedUpTo is the highest D6 on which a side is surprised.
const surprisedUpTo = 2

// rollForSide has the first of a side who is standing roll a D6 for them all.
func (g *game) rollForSide(f *fight, side domain.Side, rule domain.RuleID, label text.Msg) int {
	ask := nobody.Ask(rule, text.M("journal.of", sideName(side), label))
	ask.Subject = string(side)
	if standing := f.standing(side); len(standing) > 0 {
		ask.Who = standing[0].ID
	}
	return rulekit.Roll(g, ask, dice.D(1, 6))
}

func sideRollMsg(side domain.Side, roll int) text.Msg {
	return text.Join(" ", sideName(side), text.Of(roll))
}

// isDuellingKnight reports whether a side is a temple knight in single combat.
func (f *fight) isDuellingKnight(side domain.Side) bool {
	own := f.standing(side)
	return len(own) == 1 && own[0].class().Chivalrous && len(f.standing(otherSide(side))) == 1
}

const verbSurprise rulekit.Verb[sideArgs] = "classic:surprise"

type sideArgs struct {
	Side domain.Side `from:"item"`
}

// checkSurprise rolls for one side, or for both if none is named. Unless exactly
// one is surprised, it goes on to initiative.
func (g *game) checkSurprise(args sideArgs) error {
	f := g.fight()
	if f == nil {
		return errNotFighting
	}
	if f.Begun {
		return fail("error.begun")
	}

	surprised, rolls := g.rollSurprise(f, args.Side)
	if len(surprised) != 1 {
		g.Report(nobody, domain.Event{Rule: ruleSurprise, Head: msg("event.no-surprise"), Detail: rolls})
		g.rollInitiative(f)
		return nil
	}
	f.beginSurpriseRound(surprised[0])
	g.Report(
		nobody,
		domain.Event{Rule: ruleSurprise, Head: msg("event.surprised", sideName(f.Surprised)), Detail: rolls},
	)
	return nil
}

// rollSurprise returns the sides that are surprised, and the rolls in words.
func (g *game) rollSurprise(f *fight, only domain.Side) ([]domain.Side, text.Msg) {
	var surprised []domain.Side
	var rolls []text.Msg
	for _, side := range bothSides {
		if only != "" && side != only {
			continue
		}
		if side == domain.Foes && f.FoesAreAlert {
			rolls = append(rolls, text.M("journal.rolled", sideName(side), msg("room.alert")))
			continue
		}
		if ambushers := otherSide(side); f.isDuellingKnight(ambushers) {
			g.Log(f.standing(ambushers)[0], ruleKnight, msg("event.no-ambush"))
			continue
		}
		roll := g.rollForSide(f, side, ruleSurprise, msg("roll.surprise"))
		rolls = append(rolls, sideRollMsg(side, roll))
		if roll <= surprisedUpTo {
			surprised = append(surprised, side)
		}
	}
	return surprised, text.List(rolls...)
}

// beginSurpriseRound gives the other side a round to itself.
func (f *fight) beginSurpriseRound(surprised domain.Side) {
	f.Begun = true
	f.Surprised = surprised
	f.setInitiative(surprised, 0)
	f.setInitiative(otherSide(surprised), 1)
	f.sortByInitiative()
}

const verbNextRound rulekit.Verb[rulekit.None] = "classic:next"

// nextRound begins the first round, or the next.
func (g *game) nextRound(rulekit.None) error {
	f := g.fight()
	if f == nil {
		return errNotFighting
	}
	if f.Begun {
		f.Round++
		g.passRounds(1)
		powers.EndRound(g, f.Encounter)
	}
	g.rollInitiative(f)
	g.dealHoldDamage(f)
	g.actInConfusion(f)
	return nil
}

func (g *game) rollInitiative(f *fight) {
	f.Begun = true
	f.Surprised = ""
	for i := range f.Combatants {
		f.Combatants[i].roundState = roundState{}
	}

	var rolls text.Msg
	if g.book.usesIndividualInitiative() {
		g.rollIndividualInitiative(f)
	} else {
		rolls = g.rollSideInitiative(f)
	}
	g.putSlowCombatantsLast(f)
	f.sortByInitiative()
	g.Report(nobody, domain.Event{Rule: ruleInitiative, Head: msg("event.round", f.Round), Detail: rolls})
}

// rollSideInitiative returns the rolls in words.
func (g *game) rollSideInitiative(f *fight) text.Msg {
	var rolls []text.Msg
	for _, side := range bothSides {
		if len(f.standing(side)) == 0 {
			continue
		}
		roll := g.rollForSide(f, side, ruleInitiative, msg("roll.initiative"))
		f.setInitiative(side, roll)
		rolls = append(rolls, sideRollMsg(side, roll))
	}
	return text.List(rolls...)
}

func (f *fight) setInitiative(side domain.Side, initiative int) {
	for i := range f.Combatants {
		if f.Combatants[i].Side == side {
			f.Combatants[i].Initiative = initiative
		}
	}
}

const halflingInitiativeBonus = 1

func (g *game) rollIndividualInitiative(f *fight) {
	standing := slices.Concat(f.standing(domain.Party), f.standing(domain.Foes))
	g.Each(idsOf(standing), func(id domain.ID) {
		p := g.Person(id)
		bonus := p.modifier(dexterity)
		if p.class().IsSmall {
			bonus += halflingInitiativeBonus
		}
		roll := g.RollDice(p, ruleInitiative, msg("roll.initiative"), withBonus(dice.D(1, 6), bonus))
		f.combatant(id).Initiative = roll
	})
}

// putSlowCombatantsLast gives an initiative below all others to a knight in single
// combat, to one who was dazed, and to one who is slowed by a two-handed weapon.
func (g *game) putSlowCombatantsLast(f *fight) {
	last := 0
	for _, c := range f.Combatants {
		last = min(last, c.Initiative-1)
	}
	for i := range f.Combatants {
		c := &f.Combatants[i]
		p := g.Person(c.Who)
		yields := f.isDuellingKnight(c.Side) && p.canAct()
		if yields {
			g.Report(p, domain.Event{Rule: ruleKnight, Head: msg("event.yields", p.Title()), Aside: true})
		}
		if yields || c.LosesInitiative || p.isSlowedByWeapon() {
			c.Initiative = last
			c.LosesInitiative = false
		}
	}
}

// isSlowedByWeapon is true only under individual initiative.
func (p person) isSlowedByWeapon() bool {
	if !p.book.usesIndividualInitiative() {
		return false
	}
	weapon := p.weaponInHand()
	return weapon != nil && weapon.Melee && weapon.TwoHanded
}

// sortByInitiative puts the highest first. In a tie the party comes before its
// foes, and each side is in the order of its tokens.
func (f *fight) sortByInitiative() {
	tokenIndex := func(c combatant) int {
		return slices.IndexFunc(f.Tokens, func(t domain.Token) bool { return t.Who == c.Who })
	}
	slices.SortFunc(f.Combatants, func(a, b combatant) int {
		switch {
		case a.Initiative != b.Initiative:
			return b.Initiative - a.Initiative
		case a.Side != b.Side:
			return slices.Index(bothSides, a.Side) - slices.Index(bothSides, b.Side)
		default:
			return tokenIndex(a) - tokenIndex(b)
		}
	})
}
