package classic

import (
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// fightState is the turn state that an encounter stores.
type fightState struct {
	// Combatants are in the order in which they act.
	Combatants []combatant `json:"fighters"`
	// Begun is set once surprise or initiative has settled who acts first.
	Begun bool `json:"begun,omitempty"`
	// Surprised is the side that loses this round, if one does.
	Surprised domain.Side `json:"surprised,omitempty"`
	// SurpriseIsSettled is set if it was rolled before the fight, and FoesAreAlert if they cannot be surprised.
	SurpriseIsSettled bool `json:"surprise_settled,omitempty"`
	FoesAreAlert      bool `json:"foes_alert,omitempty"`
	// Room is the scene whose monsters are fought, if any.
	Room        domain.ID  `json:"room,omitempty"`
	PartyMorale sideMorale `json:"party,omitzero"`
	FoesMorale  sideMorale `json:"foes,omitzero"`
}

// combatant is one character's part in a fight.
type combatant struct {
	Who  domain.ID   `json:"who"`
	Side domain.Side `json:"side"`
	// JoinedAble is set on one who could act on coming into the fight. Only these
	// count for morale and experience.
	JoinedAble bool `json:"fresh,omitempty"`
	// Target is whom it last attacked or closed in on.
	Target domain.ID `json:"target,omitempty"`
	// LastAttack was made on Target. Closing in clears it.
	LastAttack rulekit.LastAttack `json:"lastAttack,omitzero"`
	// CrossbowRound is the round of its last shot with a crossbow.
	CrossbowRound int `json:"shot,omitempty"`
	// LosesInitiative puts it last in the next round.
	LosesInitiative bool `json:"dazed,omitempty"`
	// FailedToTurn are the ranks of undead that it has failed to turn.
	FailedToTurn []int `json:"resisted,omitempty"`
	// Grabbed is whom it has started to wrestle.
	Grabbed domain.ID `json:"holding,omitempty"`
	// Hold is kept on the one who was grabbed. It is the stage to which the
	// grabbers have got, or below 0 the stage to which it has got with them.
	Hold int `json:"hold,omitempty"`
	// Lying holds the squares where its dropped and thrown things are, by their keys.
	Lying map[string]grid.Cell `json:"lying,omitempty"`
	roundState
}

// roundState is the part of a combatant that each round clears.
type roundState struct {
	Initiative int `json:"initiative,omitempty"`
	// Done is set once it has had its turn.
	Done     bool `json:"done,omitempty"`
	Attacked bool `json:"attacked,omitempty"`
	Hurt     bool `json:"hurt,omitempty"`
	// StrikesBack is set on one who was slain on a tied initiative, and so still acts.
	StrikesBack bool `json:"lingers,omitempty"`
	PointsSpent int  `json:"spent,omitempty"`
	// BreathRoll is the D6 that says whether it breathes this round, or 0 before that is rolled.
	BreathRoll int `json:"breath,omitempty"`
	// JustTurned is set while the last movement point went on a change of facing.
	// The facing can then be changed again for nothing.
	JustTurned bool `json:"turned,omitempty"`
}

// Clone implements domain.State.
func (s *fightState) Clone() domain.State {
	c := *s
	c.Combatants = slices.Clone(s.Combatants)
	for i := range c.Combatants {
		c.Combatants[i].FailedToTurn = slices.Clone(c.Combatants[i].FailedToTurn)
		c.Combatants[i].Lying = maps.Clone(c.Combatants[i].Lying)
	}
	return &c
}

// isYetToStrikeBack reports whether c is slain, but has its turn still to come.
func (c *combatant) isYetToStrikeBack() bool { return c.StrikesBack && !c.Done }

// fight is a running fight, as a step or a view sees it.
type fight struct {
	*domain.Encounter
	*fightState
	person func(domain.ID) person
}

// newFight returns nil unless the encounter is being fought.
func newFight(e *domain.Encounter, personOf func(domain.ID) person) *fight {
	if e == nil || e.State == nil {
		return nil
	}
	state, _ := e.State.(*fightState) // the desk decodes it with this game's codec
	return &fight{Encounter: e, fightState: state, person: personOf}
}

// viewFight reads an encounter outside a step. It returns nil unless the encounter
// is being fought.
func (b *rulebook) viewFight(w *domain.World, e *domain.Encounter) *fight {
	return newFight(e, func(id domain.ID) person { return b.person(w.Character(id)) })
}

// fightIn is fightOf for a view.
func (p person) fightIn(w *domain.World) *fight { return p.book.viewFight(w, w.Fight()).ifHas(p) }

// fight returns the step's own copy of the running fight, or nil.
func (g *game) fight() *fight {
	e := g.Before.Fight()
	if e == nil {
		// The step itself may have started it.
		e = g.World().Fight()
	}
	if e == nil {
		return nil
	}
	return newFight(g.Encounter(e.ID), g.Person)
}

// fightOf returns the running fight if p is in it, and otherwise nil.
func (g *game) fightOf(p person) *fight { return g.fight().ifHas(p) }

// ifHas returns f, which may be nil, if p is in it, and otherwise nil.
func (f *fight) ifHas(p person) *fight {
	if f == nil || f.combatant(p.ID) == nil {
		return nil
	}
	return f
}

// inFight wraps a method that needs its character to be in the running fight.
func inFight[A any](run func(*game, *fight, person, A) error) func(*game, person, A) error {
	return func(g *game, p person, args A) error {
		f := g.fightOf(p)
		if f == nil {
			return errNotFighting
		}
		return run(g, f, p, args)
	}
}

// combatant points at someone's part in the fight, or is nil.
func (s *fightState) combatant(who domain.ID) *combatant {
	return rulekit.Find(s.Combatants, func(c *combatant) bool { return c.Who == who })
}

// target returns whom p aims at. It fails unless that is someone else in the fight.
func (f *fight) target(p person, id domain.ID) (person, error) {
	if f.combatant(id) == nil || id == p.ID {
		return nobody, rulekit.ErrNoTarget
	}
	return f.person(id), nil
}

var bothSides = []domain.Side{domain.Party, domain.Foes}

func sideName(side domain.Side) text.Msg { return msg("side." + string(side)) }

func otherSide(side domain.Side) domain.Side {
	if side == domain.Party {
		return domain.Foes
	}
	return domain.Party
}

func (f *fight) sideOf(p person) domain.Side { return f.combatant(p.ID).Side }

func (f *fight) areEnemies(a, b domain.ID) bool { return f.combatant(a).Side != f.combatant(b).Side }

// isGone reports whether p can no longer be attacked.
func (p person) isGone() bool { return p.isDead() || p.hasCondition(fled) }

// members lists everyone of a side, fallen or not.
func (f *fight) members(side domain.Side) []person {
	var people []person
	for _, token := range f.Tokens {
		if token.Side == side && !token.Waiting {
			people = append(people, f.person(token.Who))
		}
	}
	return people
}

// standing lists those of a side who can act.
func (f *fight) standing(side domain.Side) []person {
	return slices.DeleteFunc(f.members(side), func(p person) bool { return !p.canAct() })
}

// foesOf lists those whom p can attack. On a map, the nearest come first.
func (f *fight) foesOf(p person) []person {
	foes := slices.DeleteFunc(f.members(otherSide(f.sideOf(p))), person.isGone)
	if f.Board.Shown {
		slices.SortStableFunc(foes, func(a, b person) int { return f.feetBetween(p, a) - f.feetBetween(p, b) })
	}
	return foes
}

func (f *fight) feetBetween(a, b person) int {
	return f.Board.Apart(*f.Token(a.ID), *f.Token(b.ID)) * feetPerSquare
}

// syncCombatants brings the combatants into line with the encounter's tokens. One
// who has changed sides starts afresh.
func (g *game) syncCombatants(e *domain.Encounter) {
	if e.State == nil {
		e.State = &fightState{}
	}
	f := newFight(e, g.Person)
	for _, c := range slices.Clone(f.Combatants) {
		if !rulekit.IsFighting(e, c.Who) || e.Token(c.Who).Side != c.Side {
			g.removeCombatant(f, c)
		}
	}
	isCombatant := func(who domain.ID) bool { return f.combatant(who) != nil }
	for _, token := range rulekit.Newcomers(e, isCombatant) {
		g.addCombatant(f, token)
	}
	f.sortByInitiative()
}

func (g *game) removeCombatant(f *fight, leaving combatant) {
	f.releaseHolds(leaving.Who)
	f.Combatants = rulekit.Without(f.Combatants, func(c combatant) bool { return c.Who == leaving.Who })
	// A foe whose token is taken off the board would be missed at the end of the fight.
	if f.Token(leaving.Who) == nil {
		g.countDefeated([]combatant{leaving})
	}
}

// addCombatant lets a newcomer act on its side's initiative, if sides roll as one.
func (g *game) addCombatant(f *fight, token domain.Token) {
	joining := combatant{Who: token.Who, Side: token.Side, JoinedAble: g.Person(token.Who).canAct()}
	ally := rulekit.Find(f.Combatants, func(c *combatant) bool { return c.Side == token.Side })
	if ally != nil && !g.book.usesIndividualInitiative() {
		joining.Initiative = ally.Initiative
	}
	f.Combatants = append(f.Combatants, joining)
}

// endFight counts the defeated, and has everyone let go and pick up their things.
// Those of the party who fled come back.
func (g *game) endFight(e *domain.Encounter) {
	f := newFight(e, g.Person)
	g.countDefeated(f.Combatants)
	g.clearRoom(f)
	for _, c := range f.Combatants {
		f.releaseHolds(c.Who)
		p := g.Person(c.Who)
		f.freeVictimsOf(p)
		for i := range p.Items {
			p.Items[i].pickUp()
		}
		if c.Side == domain.Party {
			p.removeConditions(fled, stunned)
		}
	}
}
