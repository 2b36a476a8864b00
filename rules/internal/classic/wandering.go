package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// meeting is wandering monsters that have come, and are not yet fought or left behind.
type meeting struct {
	// Groups has at least one. The first sets the speed and the morale of all.
	Groups []creatureGroup `json:"groups"`
	Stage  meetingStage    `json:"stage"`
	// Country is empty in a dungeon.
	Country country `json:"country,omitempty"`
	AtNight bool    `json:"night,omitempty"`
	// Surprised is the side that is surprised, if only one is.
	Surprised domain.Side `json:"surprised,omitempty"`
	// Distance is in feet, or in yards outdoors. It is 0 until it is rolled.
	Distance int       `json:"distance,omitempty"`
	Reaction text.Name `json:"reaction,omitzero"`
	// Rounds counts those of the pursuit.
	Rounds int `json:"rounds,omitempty"`
}

// meetingStage says what has been settled last.
type meetingStage string

const (
	stageNumber   meetingStage = "number"
	stageDistance meetingStage = "distance"
	stageReaction meetingStage = "reaction"
	stagePursuit  meetingStage = "pursuit"
	stageCaught   meetingStage = "caught"
)

func (m *meeting) clone() *meeting {
	if m == nil {
		return nil
	}
	c := *m
	c.Groups = slices.Clone(m.Groups)
	return &c
}

func (m *meeting) isOutdoors() bool { return m.Country != "" }

func (m *meeting) label() text.Msg {
	var labels []text.Msg
	for _, group := range m.Groups {
		labels = append(labels, group.label())
	}
	return text.List(labels...)
}

func (m *meeting) number() (count int) {
	for _, group := range m.Groups {
		count += group.Count
	}
	return count
}

func (m *meeting) distanceMsg() text.Msg {
	if m.isOutdoors() {
		return msg("meeting.yards", m.Distance)
	}
	return msg("note.feet", m.Distance)
}

const feetPerYard = 3

func (m *meeting) feet() int {
	if m.isOutdoors() {
		return m.Distance * feetPerYard
	}
	return m.Distance
}

// meetingEffect holds the party's one meeting, or nil.
var meetingEffect = rulekit.Slot[partyMember, *meeting]{
	ID: "meeting",
	Swap: func(member partyMember, _ string, m *meeting) *meeting {
		party := member.game.party()
		old := party.Meeting
		party.Meeting = m
		return old
	},
}

// setMeeting stores how the meeting now stands. With nil it is over.
func (g *game) setMeeting(m *meeting) domain.Effect {
	return meetingEffect.Put(g.wholeParty(), "", text.Msg{}, m)
}

// inMeeting wraps a method that needs wandering monsters. It is given its own copy of them.
func inMeeting[A any](run func(*game, *meeting, A) error) func(*game, A) error {
	return func(g *game, args A) error {
		m := g.party().Meeting.clone()
		if m == nil {
			return fail("meeting.none")
		}
		return run(g, m, args)
	}
}

const verbWanderingCheck rulekit.Verb[rulekit.None] = "classic:wander"

func (g *game) checkWanderingMonsters(rulekit.None) error {
	g.checkInDungeon()
	return nil
}

// checkInDungeon brings monsters on a 1 on D6, and reports whether any came.
func (g *game) checkInDungeon() bool {
	g.party().TurnsSinceCheck = 0
	roll := g.RollDice(nobody, ruleWandering, msg("roll.wandering"), dice.D(1, 6))
	event := domain.Event{
		Rule:   ruleWandering,
		Head:   msg("event.quiet", roll),
		Retake: verbWanderingCheck.Retake(nobody, rulekit.None{}),
	}
	if roll > 1 {
		g.Tell(event) // for the GM alone
		return false
	}
	event.Head = msg("meeting.something", roll)
	g.Tell(event)
	defer g.Consequences()()
	return g.meet(&meeting{}, dungeonTable(g.World()))
}

const verbBringWanderers rulekit.Verb[rulekit.None] = "classic:bring-wanderers"

// bringWanderers rolls on the table with no check, as when the party has made a noise.
func (g *game) bringWanderers(rulekit.None) error {
	g.Title = msg("roll.wandering")
	g.meet(&meeting{}, dungeonTable(g.Before))
	return nil
}

// meet rolls on a table for who comes, and reports whether the GM lets them.
func (g *game) meet(m *meeting, table string) bool {
	m.Groups = g.rollWanderers(table, m.isOutdoors())
	m.Stage = stageNumber
	if len(m.Groups) == 0 {
		return false
	}
	// The question holds up the next turn, so a GM who passes several turns
	// quickly cannot miss the monsters.
	ask := nobody.askUnder(msg("roll.wandering"), ruleWandering, msg("ask.wanderers", m.label()))
	if !rulekit.Confirm(g, ask, true) {
		g.tellGM(ruleWandering, msg("note.waived"))
		return false
	}
	g.tellGM(ruleWandering, msg("meeting.come", m.label()), g.setMeeting(m))
	return true
}

const verbSightMonsters rulekit.Verb[rulekit.None] = "classic:sight-monsters"

// sightMonsters rolls surprise for both sides, and then the distance.
func (g *game) sightMonsters(m *meeting, _ rulekit.None) error {
	people := g.book.marchingOrder(g.World())
	var surprised []domain.Side
	var rolls []text.Msg
	for _, side := range bothSides {
		ask := nobody.Ask(ruleSurprise, text.M("journal.of", sideName(side), msg("roll.surprise")))
		ask.Subject = string(side)
		if side == domain.Party {
			ask.Who = leaderOf(people)
		}
		roll := rulekit.Roll(g, ask, dice.D(1, 6))
		rolls = append(rolls, sideRollMsg(side, roll))
		if roll <= surprisedUpTo {
			surprised = append(surprised, side)
		}
	}
	if len(surprised) == 1 {
		m.Surprised = surprised[0]
	}

	distance := m.distanceDice(len(surprised) > 0, hasLight(people))
	m.Distance = 10 * g.RollDice(nobody, ruleWandering, msg("meeting.distance"), distance)
	m.Stage = stageDistance
	g.Tell(domain.Event{
		Rule:    ruleWandering,
		Head:    msg("meeting.sighted", m.label(), m.distanceMsg()),
		Detail:  text.Dots(m.surpriseMsg(), text.List(rolls...)),
		Effects: []domain.Effect{g.setMeeting(m)},
	})
	return nil
}

// distanceDice give tens of feet, or of yards.
func (m *meeting) distanceDice(anyoneSurprised, partyHasLight bool) dice.Expr {
	isDaylight := m.isOutdoors() && !m.AtNight
	switch {
	case anyoneSurprised:
		return dice.D(1, 4)
	case isDaylight:
		return dice.D(4, 6)
	case partyHasLight:
		return dice.D(2, 6)
	default:
		return dice.D(1, 4)
	}
}

func (m *meeting) surpriseMsg() text.Msg {
	if m.Surprised == "" {
		return msg("event.no-surprise")
	}
	return msg("event.surprised", sideName(m.Surprised))
}

// leaderOf returns the first player's character who can act, who rolls for the party. It is
// empty if there is none.
func leaderOf(people []person) domain.ID {
	for _, p := range people {
		if p.IsPlayer() && p.canAct() {
			return p.ID
		}
	}
	return ""
}

func hasLight(people []person) bool { return lightValue(people).Number > 0 }

const verbFightWanderers rulekit.Verb[languageArgs] = "classic:fight-wanderers"

type languageArgs struct {
	Language text.Lang `input:"language"`
}

// fightWanderers starts the fight at the meeting's distance, with its surprise.
func (g *game) fightWanderers(m *meeting, args languageArgs) error {
	isNewFight := g.Before.Fight() == nil
	g.tellGM(ruleWandering, msg("meeting.fought", m.label()), g.setMeeting(nil))
	if err := g.fightCreatures(m.Groups, args.Language, whereabouts{feet: m.feet()}); err != nil {
		return err
	}
	if !isNewFight {
		return nil
	}
	f := g.fight()
	f.Room = ""
	f.FoesAreAlert = false
	f.SurpriseIsSettled = m.Stage != stageNumber
	if m.Surprised != "" {
		f.beginSurpriseRound(m.Surprised)
		g.Log(nobody, ruleSurprise, m.surpriseMsg())
	}
	return nil
}

const verbEndMeeting rulekit.Verb[rulekit.None] = "classic:end-meeting"

func (g *game) endMeeting(m *meeting, _ rulekit.None) error {
	g.tellGM(ruleWandering, msg("meeting.gone", m.label()), g.setMeeting(nil))
	return nil
}
