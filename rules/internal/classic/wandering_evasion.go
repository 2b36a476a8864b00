package classic

import (
	"math"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// evasionRow gives the percentage chance of up to so many evaders: against up to few
// pursuers, against up to some, and against more.
type evasionRow struct {
	evaders, few, some int
	chances            [3]int
}

var evasionTable = []evasionRow{
	{evaders: 4, few: 1, some: 3, chances: [3]int{50, 70, 90}},
	{evaders: 12, few: 3, some: 8, chances: [3]int{35, 50, 70}},
	{evaders: 24, few: 6, some: 16, chances: [3]int{25, 35, 50}},
	{evaders: math.MaxInt, few: 10, some: 30, chances: [3]int{10, 25, 35}},
}

func baseEvasion(evaders, pursuers int) int {
	row := rulekit.Find(evasionTable, func(row *evasionRow) bool { return evaders <= row.evaders })
	switch {
	case pursuers <= row.few:
		return row.chances[0]
	case pursuers <= row.some:
		return row.chances[1]
	default:
		return row.chances[2]
	}
}

const (
	evasionInWoods   = 25
	evasionInTheOpen = -15
	evasionBySpeed   = 25
	evasionOfScouts  = -15
	leastEvasion     = 5
)

// evasionCover is where the party runs.
type evasionCover string

const (
	coverUsual evasionCover = "usual"
	coverWoods evasionCover = "woods"
	coverOpen  evasionCover = "open"
)

// Options implements rulekit.Enum.
func (evasionCover) Options() []domain.Option {
	return rulekit.LabelledOptions(messages, "meeting.cover-", coverUsual, coverWoods, coverOpen)
}

const verbEvade rulekit.Verb[evadeArgs] = "classic:evade"

type evadeArgs struct {
	Cover evasionCover `input:"cover" ask:"evasion-cover"`
	// Scouts is set if the pursuers have scouts out.
	Scouts bool `input:"scouts" ask:"evasion-scouts"`
}

// chase has the numbers of both sides.
type chase struct {
	evaders []person
	// speed is that of the slowest evader, in feet a turn. Running, it is feet a round.
	speed    int
	pursuers creatureFigures
}

func (b *rulebook) chaseOf(w *domain.World, m *meeting) chase {
	c := chase{evaders: living(b.marchingOrder(w)), pursuers: b.figuresOf(w, m.Groups[0].creature)}
	if len(c.evaders) > 0 {
		c.speed = max(partySpeedValue(c.evaders).Number, 0)
	}
	return c
}

// evasionChance explains the highest D100 on which the party gets away.
func (c chase) evasionChance(pursuers int, args evadeArgs) domain.Terms {
	terms := domain.Terms{term(baseEvasion(len(c.evaders), pursuers), ruleEvasion, "evaders", len(c.evaders), pursuers)}
	if c.speed >= 2*c.pursuers.speed {
		terms = addTerm(terms, evasionBySpeed, ruleEvasion, "twice-as-fast")
	} else if 2*c.speed <= c.pursuers.speed {
		terms = addTerm(terms, -evasionBySpeed, ruleEvasion, "half-as-fast")
	}
	if args.Cover == coverWoods {
		terms = addTerm(terms, evasionInWoods, ruleEvasion, "woods")
	}
	if args.Cover == coverOpen {
		terms = addTerm(terms, evasionInTheOpen, ruleEvasion, "open-ground")
	}
	if args.Scouts {
		terms = addTerm(terms, evasionOfScouts, ruleEvasion, "scouts")
	}
	return addTerm(terms, max(leastEvasion-terms.Total(), 0), ruleEvasion, "least-evasion", leastEvasion)
}

// cannotEvade says why the party cannot slip away now, or is nil.
func (m *meeting) cannotEvade() *domain.Refusal {
	if m.Surprised == domain.Party {
		return refuse(ruleEvasion, "meeting.surprised-cannot-evade")
	}
	return nil
}

// evade has the party slip away. If that fails, a pursuit begins.
func (g *game) evade(m *meeting, args evadeArgs) error {
	if err := g.Allow(m.cannotEvade()); err != nil {
		return err
	}
	c := g.book.chaseOf(g.World(), m)
	g.Log(nobody, ruleEvasion, msg("meeting.evades"))
	defer g.Consequences()()
	if m.Surprised == domain.Foes || !g.keepsChasing(c) {
		g.getAway()
		return nil
	}

	ask := nobody.Ask(ruleEvasion, msg("meeting.evasion"))
	ask.Who = leaderOf(c.evaders)
	result := g.Check(rollUnder(ask, 100, c.evasionChance(m.number(), args)))
	g.Tell(rulekit.CheckEvent(ask, result, nil)) // its terms tell of the monsters
	if result.Outcome.Succeeded() {
		g.getAway()
		return nil
	}
	m.Stage = stagePursuit
	m.Surprised = ""
	g.Log(nobody, ruleEvasion, msg("meeting.pursued"), g.setMeeting(m))
	return nil
}

func (g *game) getAway() { g.Log(nobody, ruleEvasion, msg("meeting.gets-away"), g.setMeeting(nil)) }

// keepsChasing checks the pursuers' morale.
func (g *game) keepsChasing(c chase) bool {
	morale := c.pursuers.morale
	if morale == 0 || morale >= moraleNeverBreaks {
		return true
	}
	roll := g.RollDice(nobody, ruleEvasion, msg("roll.morale"), dice.D(2, 6))
	if roll > morale {
		g.tellGM(ruleEvasion, msg("meeting.gives-up", roll, morale))
		return false
	}
	g.tellGM(ruleEvasion, msg("meeting.chases", roll, morale))
	return true
}

const (
	roundsPerPursuitMorale = 5
	// safeLead is the distance at which pursuers lose the trail.
	safeLead = 360
	// caughtAt is how close the pursuers are when the party has to turn.
	caughtAt = 10
	// baitWorksUpTo is the highest D6 on which pursuers stop for what is dropped.
	baitWorksUpTo = 3
)

const verbRunOn rulekit.Verb[rulekit.None] = "classic:run-on"

// runOn plays a round of a pursuit. Pursuers who win the initiative run before the party does.
func (g *game) runOn(m *meeting, _ rulekit.None) error {
	c := g.book.chaseOf(g.World(), m)
	ask := nobody.Ask(ruleEvasion, text.M("journal.of", sideName(domain.Party), msg("roll.initiative")))
	ask.Who = leaderOf(c.evaders)
	ask.Subject = string(domain.Party)
	ours := rulekit.Roll(g, ask, dice.D(1, 6))
	theirs := g.RollDice(nobody, ruleEvasion, msg("roll.initiative"), dice.D(1, 6))

	m.Rounds++
	isOvertaken := theirs > ours && m.Distance <= c.pursuers.speed
	m.Distance += c.speed - c.pursuers.speed
	head := msg("meeting.lead", m.Rounds, m.distanceMsg())
	if isOvertaken || m.Distance <= 0 {
		m.Stage = stageCaught
		m.Distance = caughtAt
		head = msg("meeting.caught", m.Rounds)
	}
	g.Report(nobody, domain.Event{
		Rule:    ruleEvasion,
		Head:    head,
		Detail:  text.List(sideRollMsg(domain.Party, ours), sideRollMsg(domain.Foes, theirs)),
		Effects: []domain.Effect{g.setMeeting(m)},
	})
	if m.Stage == stageCaught {
		return nil
	}

	defer g.Consequences()()
	isMoraleDue := m.Rounds%roundsPerPursuitMorale == 0
	if m.Distance > safeLead || isMoraleDue && !g.keepsChasing(c) {
		g.getAway()
	}
	return nil
}

const verbDropBait rulekit.Verb[rulekit.None] = "classic:drop-bait"

func (g *game) dropBait(*meeting, rulekit.None) error {
	stops := g.rollCheck(nobody, chanceInSix(nobody.Ask(ruleEvasion, msg("meeting.bait")), baitWorksUpTo), nil)
	if stops {
		defer g.Consequences()()
		g.getAway()
	}
	return nil
}
