package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const (
	roundsPerMinute = 6
	minutesPerTurn  = 10
	roundsPerTurn   = roundsPerMinute * minutesPerTurn
)

// minutesToComeRound is long enough for anyone who was knocked out to come round.
const minutesToComeRound = 2 * minutesPerTurn

func (g *game) passMinutes(minutes int) {
	g.passRounds(minutes * roundsPerMinute)
	if minutes < minutesToComeRound {
		return
	}
	for _, c := range g.World().Characters(nil) {
		held := rulekit.Filter(
			passingConditions,
			func(id conditionID) bool { return g.book.person(c).hasCondition(id) },
		)
		if len(held) > 0 {
			g.expire(g.Person(c.ID), held)
		}
	}
}

// passRounds runs down everyone's spells, lights and other timed conditions.
func (g *game) passRounds(rounds int) {
	for _, p := range g.peopleWithTimers() {
		g.endConditionsWithin(p, rounds)
		for i := range p.Conditions {
			if p.Conditions[i].isTimed() {
				p.Conditions[i].Rounds -= rounds
			}
		}
	}
}

// Timers lists the lights, spells and other conditions that will run out.
func (System) Timers(w *domain.World, who *domain.Character) []domain.Timer {
	p := personIn(w, who)
	timers := powerGame.Timers(&p.Powers)
	for _, c := range p.Conditions {
		if c.isTimed() {
			timers = append(timers, powerGame.Ending(c.label(), c.Rounds))
		}
	}
	return timers
}

// peopleWithTimers lists everyone who has a timed condition.
func (g *game) peopleWithTimers() []person {
	var people []person
	for _, c := range g.World().Characters(nil) {
		if slices.ContainsFunc(g.book.person(c).Conditions, condition.isTimed) {
			people = append(people, g.Person(c.ID))
		}
	}
	return people
}

func (g *game) endConditionsWithin(p person, rounds int) {
	g.expire(p, p.conditionsEndingWithin(rounds))
}

func (p person) conditionsEndingWithin(rounds int) []conditionID {
	var ending []conditionID
	for _, c := range p.Conditions {
		if c.endsWithin(rounds) {
			ending = append(ending, c.ID)
		}
	}
	return ending
}

// expire removes conditions whose time is up, and says so if there are any.
func (g *game) expire(p person, ids []conditionID) {
	if len(ids) == 0 {
		return
	}
	g.Report(p, domain.Event{
		Rule:    ruleDungeonTurn,
		Head:    p.Title(),
		Effects: p.removeConditions(ids...),
		Aside:   true,
	})
}

const verbDungeonTurn rulekit.Verb[rulekit.None] = "classic:delve"

func (g *game) passDungeonTurn(rulekit.None) error {
	g.CountAsPlay(nobody)
	g.spendTurn()
	g.Title = msg("event.turn", g.party().Turns)
	return nil
}

// spendTurn lets ten minutes pass, and reports whether wandering monsters came. Unlike
// passRounds it keeps what it takes from each condition as an effect, so that the turn
// can be voided.
func (g *game) spendTurn() bool {
	effects := g.recordDungeonTurn()

	people := g.peopleWithTimers()
	ending := map[domain.ID][]conditionID{}
	for _, p := range people {
		ending[p.ID] = p.conditionsEndingWithin(roundsPerTurn)
		effects = append(effects, p.runDownLastingConditions()...)
	}

	g.Report(nobody, domain.Event{
		Rule:    ruleDungeonTurn,
		Head:    msg("event.turn", g.party().Turns),
		Effects: effects,
		Retake:  verbDungeonTurn.Retake(nobody, rulekit.None{}),
	})

	defer g.Consequences()()
	for _, p := range people {
		g.expire(p, ending[p.ID])
	}
	powers.PassTime(g, minutesPerTurn)
	interval := g.book.turnsPerWanderingCheck()
	if interval == 0 || g.party().TurnsSinceCheck < interval {
		return false
	}
	return g.checkInDungeon()
}

// runDownLastingConditions takes a dungeon turn from each condition that outlasts it.
func (p person) runDownLastingConditions() []domain.Effect {
	var effects []domain.Effect
	for _, c := range p.Conditions {
		if c.Rounds > roundsPerTurn {
			effects = append(effects, runDownEffect.Do(p, text.Msg{}, rulekit.Change[int]{Key: string(c.ID)}))
		}
	}
	return effects
}

// recordDungeonTurn counts a turn. Its effect is kept under the first player's
// character, or else under anyone. In a campaign with no characters there is none.
func (g *game) recordDungeonTurn() []domain.Effect {
	w := g.World()
	candidates := slices.Concat(w.Players(), w.Characters(nil))
	if len(candidates) == 0 {
		g.countDungeonTurn()
		return nil
	}
	member := g.partyMember(candidates[0].ID)
	return []domain.Effect{dungeonTurnEffect.Do(member, text.Msg{}, rulekit.Change[turnCounts]{})}
}

// countDungeonTurn moves the clock and the party's counts on, and returns the
// counts as they were.
func (g *game) countDungeonTurn() turnCounts {
	party := g.party()
	before := turnCounts{Turns: party.Turns, TurnsSinceCheck: party.TurnsSinceCheck}
	party.Turns++
	party.TurnsSinceCheck++
	g.Campaign().Clock += minutesPerTurn
	return before
}

// uncountDungeonTurn takes a turn back. If other turns have passed since, the next
// check for wandering monsters stays where it is.
func (g *game) uncountDungeonTurn(before turnCounts) {
	party := g.party()
	party.Turns = max(party.Turns-1, 0)
	if party.Turns <= before.Turns {
		party.TurnsSinceCheck = before.TurnsSinceCheck
	}
	campaign := g.Campaign()
	campaign.Clock = max(campaign.Clock-minutesPerTurn, 0)
}
