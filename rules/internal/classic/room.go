package classic

import (
	"maps"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// room is a scene with what its text puts there, and with what has become of that. The zero
// room is a place that the scenario does not describe, in which there is nothing to find.
type room struct {
	scene *domain.Scene
	roomContents
	// marks returns the party's present marks, of all rooms.
	marks func() map[string]int
}

// roomIn reads a room for a view. It reports false if the scene is no room.
func (b *rulebook) roomIn(w *domain.World, scene *domain.Scene) (room, bool) {
	contents, isRoom := b.readRoom(w, scene)
	marks := func() map[string]int { return partyOf(w.Campaign).RoomMarks }
	return room{scene: scene, roomContents: contents, marks: marks}, isRoom
}

// room returns the room that a scene is, or the zero room if there is no such scene.
func (g *game) room(id domain.ID) room {
	scene := g.Before.Scene(id)
	if scene == nil {
		return room{}
	}
	r, _ := g.book.roomIn(g.Before, scene)
	r.marks = func() map[string]int { return g.party().RoomMarks }
	return r
}

// id is empty for the zero room.
func (r room) id() domain.ID {
	if r.scene == nil {
		return ""
	}
	return r.scene.ID
}

// roomMark names something that has happened in a room, such as "trap-1/found". The campaign
// stores a number for each, which for most is 1.
type roomMark string

// markAlerted is set once noise at the door has warned the monsters.
const markAlerted roomMark = "alerted"

func (r room) markKey(mark roomMark) string { return string(r.id()) + "/" + string(mark) }

func (r room) count(mark roomMark) int {
	if r.scene == nil {
		return 0
	}
	return r.marks()[r.markKey(mark)]
}

func (r room) has(mark roomMark) bool { return r.count(mark) > 0 }

var roomMarkEffect = rulekit.Counter[partyMember, rulekit.NoData]{
	ID:  "room-mark",
	Get: func(m partyMember, key string) int { return m.game.party().RoomMarks[key] },
	Set: func(m partyMember, key string, n int) { rulekit.Put(&m.game.party().RoomMarks, key, n) },
}

// unsaid keeps an effect's numbers out of the journal.
func unsaid(e domain.Effect) domain.Effect {
	e.Said = true
	return e
}

func (g *game) addToMark(r room, mark roomMark, amount int) domain.Effect {
	return unsaid(roomMarkEffect.Add(g.wholeParty(), r.markKey(mark), text.Msg{}, amount))
}

// mark records that some things have happened in a room. The zero room keeps nothing.
func (g *game) mark(r room, marks ...roomMark) (effects []domain.Effect) {
	if r.scene == nil {
		return nil
	}
	for _, mark := range marks {
		effects = append(effects, g.addToMark(r, mark, 1))
	}
	return effects
}

// tellGM writes a line that the players do not get.
func (g *game) tellGM(rule domain.RuleID, head text.Msg, effects ...domain.Effect) {
	g.Tell(domain.Event{Rule: rule, Head: head, Effects: effects})
}

// roomArgs name a room.
type roomArgs struct {
	Room domain.ID `from:"target"`
}

// errNotInRoom is the error for something that the room's text no longer has.
var errNotInRoom = fail("room.not-there")

// marksSet lists the marks that a room has, in a fixed order.
func (r room) marksSet() (marks []roomMark) {
	for _, key := range slices.Sorted(maps.Keys(r.marks())) {
		if mark, isOfRoom := strings.CutPrefix(key, r.markKey("")); isOfRoom {
			marks = append(marks, roomMark(mark))
		}
	}
	return marks
}

const verbRestock rulekit.Verb[roomArgs] = "classic:restock"

// restock puts a room back as its text has it.
func (g *game) restock(args roomArgs) error {
	r := g.room(args.Room)
	if r.scene == nil {
		return errNotInRoom
	}
	var effects []domain.Effect
	for _, mark := range r.marksSet() {
		effects = append(effects, g.addToMark(r, mark, -r.count(mark)))
	}
	g.tellGM(ruleRooms, msg("room.restocked", r.scene.Title), effects...)
	return nil
}

// enter takes the party to a room, unless it is there or the scenario is over.
func (g *game) enter(r room) error {
	campaign := g.Before.Campaign
	isOver := g.Before.Scenario(r.scene.Scenario).Status(campaign) == domain.ScenarioFinished
	if isOver || campaign.Scenario.Scene == r.id() {
		return nil
	}
	return g.RunCommand(domain.Command{Verb: domain.GoToScene, Target: r.id()})
}

// cannotExplore says why one of some people cannot do anything, or is nil.
func cannotExplore(people []person) *domain.Refusal {
	for _, p := range people {
		if refusal := p.cannotAct(); refusal != nil {
			return refusal
		}
	}
	return nil
}

// explorers returns those who are to do something, and begins play. It fails if there are
// none, or if one of them cannot act.
func (g *game) explorers(ids []domain.ID) ([]person, error) {
	if len(ids) == 0 {
		return nil, errNobody
	}
	var people []person
	for _, id := range ids {
		people = append(people, g.Person(id))
	}
	if err := g.Allow(cannotExplore(people)); err != nil {
		return nil, err
	}
	g.CountAsPlay(nobody)
	return people, nil
}

// rollInSecret rolls a check with the program's dice, and writes a line that the GM may reveal.
func (g *game) rollInSecret(p person, check domain.Check) bool {
	check.Secret = true
	result := g.Check(check)
	event := rulekit.CheckEvent(check.Ask, result, nil)
	event.Audience = domain.Secret
	g.Report(p, event)
	return result.Outcome.Succeeded()
}

// chanceInSix is a check that succeeds on so many faces of a D6.
func chanceInSix(ask domain.Ask, faces int) domain.Check {
	return rollUnder(ask, 6, domain.Terms{term(faces, ask.Rule, "in-six")})
}
