package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The classes with keen senses.
const (
	classDwarf    = "dwarf"
	classElf      = "elf"
	classHalfling = "halfling"
)

// facesFor returns on how many faces of a D6 p notices something: two for the keen classes,
// and otherwise one.
func (p person) facesFor(keen ...string) int {
	if slices.Contains(keen, p.Class) {
		return 2
	}
	return 1
}

// listenCheck is Hear Noise for anyone who has a thief's abilities.
func (p person) listenCheck() domain.Check {
	if p.class().IsThief {
		return p.thiefCheck(hearNoise)
	}
	return chanceInSix(p.Ask(ruleListening, msg("room.listen")), p.facesFor(classDwarf, classElf, classHalfling))
}

const verbListen rulekit.Verb[exploreArgs] = "classic:listen"

// listen rolls in secret for each listener, even with nothing to hear, and takes a turn.
func (g *game) listen(args exploreArgs) error {
	people, err := g.explorers(args.Who)
	if err != nil {
		return err
	}
	g.Log(nobody, ruleListening, msg("room.listens", namesOf(people)))
	defer g.Consequences()()

	var hearers []person
	for _, p := range people {
		if g.rollInSecret(p, p.listenCheck()) {
			hearers = append(hearers, p)
		}
	}
	r := g.room(args.Room)
	noisy := g.noisyMonsters(r)
	switch {
	case len(hearers) > 0 && r.scene == nil:
		g.tellGM(ruleListening, msg("room.hears-any", namesOf(hearers)))
	case len(hearers) > 0 && len(noisy) > 0:
		g.tellGM(ruleListening, msg("room.hears", namesOf(hearers), text.List(noisy...)))
	default:
		g.tellGM(ruleListening, msg("room.hears-nothing"))
	}
	g.spendTurn()
	return nil
}

// noisyMonsters names those that are left in a room. The undead make no sound.
func (g *game) noisyMonsters(r room) (names []text.Msg) {
	for _, m := range r.monsters {
		if r.hasAnyLeft(m) && !g.book.figuresOf(g.Before, m.creature).isUndead {
			names = append(names, m.Name.Msg())
		}
	}
	return names
}

// feetSearchedPerTurn is how much wall or floor a turn's search covers.
const feetSearchedPerTurn = 10

const verbSearch rulekit.Verb[searchArgs] = "classic:search"

type searchArgs struct {
	exploreArgs
	Feet int `input:"feet" ask:"search-feet" range:"1..200" required:"true"`
}

// search has some people go over the same stretch, for secret doors and for traps. Wandering
// monsters who come before its last turn break it off.
func (g *game) search(args searchArgs) error {
	people, err := g.explorers(args.Who)
	if err != nil {
		return err
	}
	turns := rulekit.DivUp(args.Feet, feetSearchedPerTurn)
	g.Log(nobody, ruleSearching, msg("room.searches", namesOf(people), msg("note.turns", turns)))
	defer g.Consequences()()
	for range turns - 1 {
		monstersCame := g.spendTurn()
		if monstersCame {
			g.Log(nobody, ruleSearching, msg("room.search-broken-off"))
			return nil
		}
	}

	r := g.room(args.Room)
	foundAny := false
	for _, p := range people {
		if g.searchWith(p, r) {
			foundAny = true
		}
	}
	if !foundAny && r.scene != nil {
		g.Log(nobody, ruleSearching, msg("room.finds-nothing"))
	}
	g.spendTurn()
	return nil
}

// searchWith makes one searcher's secret rolls, and reports whether they found anything. One
// D6 serves for secret doors and for the traps that anyone can find.
func (g *game) searchWith(p person, r room) bool {
	ask := p.Ask(ruleSearching, msg("room.search"))
	ask.Secret = true
	roll := rulekit.Roll(g, ask, dice.D(1, 6))
	seesDoors := roll <= p.facesFor(classElf)
	seesTraps := roll <= p.facesFor(classDwarf)
	g.Report(p, domain.Event{
		Rule:     ruleSearching,
		Head:     text.M("journal.rolled", ask.Title, roll),
		Detail:   msg("room.search-needs", p.facesFor(classElf), p.facesFor(classDwarf)),
		Rolled:   &domain.Rolled{Total: &roll},
		Audience: domain.Secret,
	})

	findsDoor := seesDoors && slices.Contains(r.doors, secretDoor) && !r.has(secretDoor.opened())
	if findsDoor {
		g.Log(nobody, ruleSearching, msg("room.finds-door", p.Title()), g.mark(r, secretDoor.opened())...)
	}
	findsTraps := g.searchForTraps(p, r, seesTraps)
	return findsDoor || findsTraps
}

// searchForTraps reports whether p finds any. A thief rolls once for each trap, and never again
// for that one. With none to roll for, the thief rolls all the same.
func (g *game) searchForTraps(p person, r room, seesRoomTraps bool) bool {
	foundAny := false
	hasRolled := false
	for _, t := range r.traps {
		if r.stateOf(t) != trapHidden {
			continue
		}
		isFound := seesRoomTraps && !t.isSmall
		if !isFound && p.class().IsThief && !r.has(t.soughtBy(p)) {
			hasRolled = true
			isFound = g.rollInSecret(p, p.thiefCheck(findTraps))
			if !isFound {
				g.tellGM(ruleTraps, msg("room.misses-trap", p.Title()), g.mark(r, t.soughtBy(p))...)
			}
		}
		if isFound {
			foundAny = true
			g.Log(nobody, ruleTraps, msg("room.finds-trap", p.Title()), g.mark(r, t.mark(trapFound))...)
		}
	}
	if p.class().IsThief && !hasRolled && !foundAny {
		g.rollInSecret(p, p.thiefCheck(findTraps))
	}
	return foundAny
}
