package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// counted is the mark of monsters whose dice have been rolled.
func (m roomMonsters) counted() roomMark { return roomMark("monsters/" + m.key() + "/counted") }

// change is the mark that holds what has been added to the text's number, or taken from it.
func (m roomMonsters) change() roomMark { return roomMark("monsters/" + m.key() + "/change") }

// left returns how many are in a room now. It reports false while that is still to be rolled.
func (r room) left(m roomMonsters) (count int, isKnown bool) {
	written, err := text.Number(m.count)
	if err != nil {
		written = 0
	}
	return max(written+r.count(m.change()), 0), err == nil || r.has(m.counted())
}

func (r room) hasAnyLeft(m roomMonsters) bool {
	count, isKnown := r.left(m)
	return count > 0 || !isKnown
}

func (r room) leftMsg(m roomMonsters, count int) text.Msg {
	if count == 0 {
		return msg("room.none-left-there", r.scene.Title, m.Name)
	}
	return msg("room.left-there", r.scene.Title, m.Name, count)
}

// setLeft records how many are in a room now.
func (g *game) setLeft(r room, m roomMonsters, count int) []domain.Effect {
	before, isKnown := r.left(m)
	effects := []domain.Effect{g.addToMark(r, m.change(), count-before)}
	if !isKnown {
		effects = append(effects, g.mark(r, m.counted())...)
	}
	return effects
}

// countMonsters returns how many are left, and rolls that the first time.
func (g *game) countMonsters(r room, m roomMonsters) (int, error) {
	if count, isKnown := r.left(m); isKnown {
		return count, nil
	}
	number, err := dice.Parse(m.count)
	if err != nil {
		return 0, err
	}
	ask := nobody.Ask(ruleRooms, msg("meeting.number", m.Name))
	ask.Subject = m.key()
	count := max(rulekit.Roll(g, ask, number), 1)
	g.tellGM(ruleRooms, msg("meeting.count", m.Name, count), g.setLeft(r, m, count)...)
	return count, nil
}

const verbFightRoom rulekit.Verb[fightRoomArgs] = "classic:fight-room"

type fightRoomArgs struct {
	roomArgs
	Language text.Lang `input:"language"`
}

// fightRoom takes the party into a room, and starts a fight against all that is left there.
func (g *game) fightRoom(args fightRoomArgs) error {
	r := g.room(args.Room)
	if !slices.ContainsFunc(r.monsters, r.hasAnyLeft) {
		return errNotInRoom
	}
	if err := g.enter(r); err != nil {
		return err
	}
	var groups []creatureGroup
	for _, m := range rulekit.Filter(r.monsters, r.hasAnyLeft) {
		count, err := g.countMonsters(r, m)
		if err != nil {
			return err
		}
		groups = append(groups, creatureGroup{creature: m.creature, Count: count})
	}
	if err := g.fightCreatures(groups, args.Language, whereabouts{room: r.id()}); err != nil {
		return err
	}
	f := g.fight()
	if g.Before.Fight() == nil {
		// What its foes carried is then found under the room's name.
		f.Name = r.scene.Title
	}
	f.Room = r.id()
	f.FoesAreAlert = r.has(markAlerted)
	return nil
}

// noteRoomOfFight ties a new fight to the room where the party is, however it was started.
func (g *game) noteRoomOfFight(e *domain.Encounter) {
	current := g.Before.Campaign.Scenario
	if current.Scene == "" || current.Finished {
		return
	}
	f := newFight(e, g.Person)
	f.Room = current.Scene
	alerted := room{scene: &domain.Scene{ID: current.Scene}}.markKey(markAlerted)
	f.FoesAreAlert = partyOf(g.Before.Campaign).RoomMarks[alerted] > 0
}

// clearRoom takes the beaten foes of a fight from its room's monsters.
func (g *game) clearRoom(f *fight) {
	if g.InPlace {
		return // a forecast changes no room
	}
	r := g.room(f.Room)
	for _, m := range r.monsters {
		var met []person
		for _, c := range f.Combatants {
			if c.Side == domain.Foes && c.JoinedAble && m.includes(g.Peek(c.Who)) {
				met = append(met, g.Person(c.Who))
			}
		}
		if len(met) == 0 {
			continue
		}
		before, isKnown := r.left(m)
		if !isKnown {
			before = len(met)
		}
		left := max(before-len(rulekit.Without(met, person.canAct)), 0)
		g.Tell(domain.Event{
			Rule:    ruleRooms,
			Head:    r.leftMsg(m, left),
			Effects: g.setLeft(r, m, left),
			Aside:   true,
		})
	}
}

const verbSetMonstersLeft rulekit.Verb[monstersLeftArgs] = "classic:set-monsters-left"

type monstersLeftArgs struct {
	roomArgs
	Kind string `from:"item"`
	Left int    `from:"value" ask:"monsters-left" range:"0..99" required:"true"`
}

func (g *game) setMonstersLeft(args monstersLeftArgs) error {
	r := g.room(args.Room)
	m := rulekit.Find(r.monsters, func(m *roomMonsters) bool { return m.key() == args.Kind })
	if m == nil {
		return errNotInRoom
	}
	g.tellGM(ruleRooms, r.leftMsg(*m, args.Left), g.setLeft(r, *m, args.Left)...)
	return nil
}
