package classic

import (
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

func (kind doorKind) label() text.Msg { return msg("room.door-" + string(kind)) }

// opened is the mark of a door that has been opened or, if it was secret, found.
func (kind doorKind) opened() roomMark { return roomMark("door-" + kind + "/open") }

// pickedBy is the mark of a thief who has tried the lock. At a new level the thief may try again.
func pickedBy(p person) roomMark {
	return roomMark("door-locked/tried/" + string(p.ID) + "/" + strconv.Itoa(p.Level))
}

// forceDoorsOn is the lowest D6, with the STR modifier, that opens a stuck door.
const forceDoorsOn = 5

// forceDoorCheck always succeeds on a natural 6.
func (p person) forceDoorCheck() domain.Check {
	terms := domain.Terms{term(forceDoorsOn, ruleDoors, "stuck-door")}.With(p.minusModifier(strength))
	grade := func(modifiers domain.Terms) domain.Bands {
		modified := domain.Check{Terms: terms, Modifiers: modifiers, Over: true}
		needed := modified.Chance().Total()
		return domain.BandsOf(6, func(roll int) domain.Outcome { return successIf(roll >= needed || roll == 6) })
	}
	return domain.Check{Ask: p.Ask(ruleDoors, msg("room.force-roll")), Terms: terms, Over: true, Grade: grade}
}

// exploreArgs name who does something, and in which room if the scenario has one.
type exploreArgs struct {
	Who  []domain.ID `from:"who"`
	Room domain.ID   `from:"target"`
}

const verbForceDoor rulekit.Verb[exploreArgs] = "classic:force-door"

// forceDoor has some people try a stuck door, each once a round, until it opens or they
// give up. The whole of it takes a turn.
func (g *game) forceDoor(args exploreArgs) error {
	people, err := g.explorers(args.Who)
	if err != nil {
		return err
	}
	r := g.room(args.Room)
	g.Log(nobody, ruleDoors, msg("room.forces", namesOf(people)))
	defer g.Consequences()()

	isOpen, failures := g.tryDoor(people)
	if failures > 0 {
		g.Log(nobody, ruleDoors, msg("room.noise"), g.mark(r, markAlerted)...)
	}
	if isOpen {
		g.Log(nobody, ruleDoors, msg("room.door-opens"), g.mark(r, stuckDoor.opened())...)
	}
	g.spendTurn()
	return nil
}

// tryDoor reports whether the door opened, and after how many failures.
func (g *game) tryDoor(people []person) (isOpen bool, failures int) {
	again := nobody.askUnder(msg("room.force"), ruleDoors, msg("room.try-again"))
	for range roundsPerTurn {
		for _, p := range people {
			if g.rollCheck(p, p.forceDoorCheck(), nil) {
				return true, failures
			}
			failures++
		}
		if !rulekit.Confirm(g, again, true) {
			break
		}
	}
	return false, failures
}

const verbPickLock rulekit.Verb[exploreArgs] = "classic:pick-lock"

// pickLock gives each of some thieves one try at a locked door, in a turn.
func (g *game) pickLock(args exploreArgs) error {
	thieves, err := g.explorers(args.Who)
	if err != nil {
		return err
	}
	r := g.room(args.Room)
	if err := g.Allow(r.cannotTry(thieves, openLocks, pickedBy)); err != nil {
		return err
	}
	g.Log(nobody, ruleDoors, msg("room.picks", namesOf(thieves)))
	defer g.Consequences()()
	for _, p := range thieves {
		if g.rollCheck(p, p.thiefCheck(openLocks), nil) {
			g.Log(nobody, ruleDoors, msg("room.door-opens"), g.mark(r, lockedDoor.opened())...)
			break
		}
		g.Log(nobody, ruleDoors, msg("room.lock-holds"), g.mark(r, pickedBy(p))...)
	}
	g.spendTurn()
	return nil
}

// cannotTry says that one of some people is no thief, or has had the one try, or is nil.
func (r room) cannotTry(people []person, ability thiefAbility, tried func(person) roomMark) *domain.Refusal {
	for _, p := range people {
		if !p.class().IsThief {
			return refuse(ruleThiefBonus, "event.no-thief", p.Title(), ability.label())
		}
		if r.has(tried(p)) {
			return refuse(ruleThiefBonus, "room.has-tried", p.Title())
		}
	}
	return nil
}

const gearDoorBreaker = "portable-ram"

func (p person) canBreakDoors() bool { return p.hasSupply(gearDoorBreaker) }

// doorArgs name a room's door.
type doorArgs struct {
	Room domain.ID `from:"target"`
	Door doorKind  `from:"item"`
}

const verbBreakDoor rulekit.Verb[doorArgs] = "classic:ram-door"

// ramDoor breaks a door with p's ram. It takes a turn and no roll, and warns whoever is behind.
func (g *game) ramDoor(p person, args doorArgs) error {
	if !p.canBreakDoors() {
		return text.Fail("input.unknown-item", gearDoorBreaker)
	}
	if err := g.Allow(p.cannotAct()); err != nil {
		return err
	}
	g.CountAsPlay(p)
	effects := g.mark(g.room(args.Room), args.Door.opened(), markAlerted)
	g.Log(nobody, ruleGear, msg("room.rams", p.Title()), effects...)
	defer g.Consequences()()
	g.spendTurn()
	return nil
}

const verbOpenDoor rulekit.Verb[doorArgs] = "classic:open-door"

// openDoor records that a door was opened in some other way, as with a key or Knock.
func (g *game) openDoor(args doorArgs) error {
	r := g.room(args.Room)
	if !slices.Contains(r.doors, args.Door) {
		return errNotInRoom
	}
	g.Log(nobody, ruleDoors, msg("room.door-opens"), g.mark(r, args.Door.opened())...)
	return nil
}
