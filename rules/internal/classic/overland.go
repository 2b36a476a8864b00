package classic

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// country is the kind of land that the party crosses.
type country string

// fraction scales a day's miles.
type fraction struct{ times, over int }

// countryRow is what a kind of land does to a day's travel. The party is lost, or meets
// something, on a die up to the number.
type countryRow struct {
	id                country
	pace              fraction
	lostOn, meetingOn int
	cover             evasionCover
}

var countries = []countryRow{
	{id: "clear", pace: fraction{1, 1}, lostOn: 1, meetingOn: 1, cover: coverOpen},
	{id: "forest", pace: fraction{2, 3}, lostOn: 2, meetingOn: 2, cover: coverWoods},
	{id: "hills", pace: fraction{2, 3}, lostOn: 2, meetingOn: 2, cover: coverUsual},
	{id: "desert", pace: fraction{2, 3}, lostOn: 3, meetingOn: 2, cover: coverOpen},
	{id: "mountain", pace: fraction{1, 2}, lostOn: 2, meetingOn: 3, cover: coverUsual},
	{id: "swamp", pace: fraction{1, 2}, lostOn: 3, meetingOn: 3, cover: coverUsual},
	{id: "jungle", pace: fraction{1, 2}, lostOn: 3, meetingOn: 3, cover: coverWoods},
}

// Options implements rulekit.Enum.
func (country) Options() (options []domain.Option) {
	for _, row := range countries {
		options = append(options, domain.Option{ID: string(row.id), Label: row.id.label()})
	}
	return options
}

func (c country) label() text.Msg { return msg("overland." + string(c)) }

// row is that of a dungeon, with the usual cover, if c is empty.
func (c country) row() countryRow {
	if row := rulekit.Find(countries, func(row *countryRow) bool { return row.id == c }); row != nil {
		return *row
	}
	return countryRow{pace: fraction{1, 1}, cover: coverUsual}
}

// wayfinding is what the party follows.
type wayfinding string

const (
	crossCountry wayfinding = "trackless"
	byRoad       wayfinding = "road"
	withGuide    wayfinding = "guided"
)

// Options implements rulekit.Enum.
func (wayfinding) Options() []domain.Option {
	return rulekit.LabelledOptions(messages, "overland.", crossCountry, byRoad, withGuide)
}

const verbTravel rulekit.Verb[travelArgs] = "classic:travel"

// travelArgs say how the party travels today.
type travelArgs struct {
	Country country    `input:"country" ask:"country" json:"country"`
	Way     wayfinding `input:"way" ask:"way" json:"way"`
	Forages bool       `input:"forages" ask:"forages" json:"forages,omitempty"`
	// Table is that of the wandering monsters.
	Table string `input:"table" ask:"wandering-table" json:"table"`
}

// journey is the party's travel since it last arrived anywhere.
type journey struct {
	Days  int `json:"days,omitempty"`
	Miles int `json:"miles,omitempty"`
	// Latest is how the latest day was travelled.
	Latest travelArgs `json:"latest,omitzero"`
	// NightIsDue is set if a meeting by day has put off the night.
	NightIsDue bool `json:"night,omitempty"`
}

var journeyEffect = rulekit.Slot[partyMember, journey]{
	ID: "journey",
	Swap: func(m partyMember, _ string, now journey) journey {
		old := m.game.party().Journey
		m.game.party().Journey = now
		return old
	},
}

func (g *game) setJourney(now journey) domain.Effect {
	return journeyEffect.Put(g.wholeParty(), "", text.Msg{}, now)
}

const (
	// speedPerMile is the speed, in feet a turn, that makes a mile a day.
	speedPerMile = 5
	// forageFindsUpTo is the highest D6 on which foragers find food.
	forageFindsUpTo = 3
	// daysBeforeRest is how many days anyone can travel without tiring.
	daysBeforeRest = 6
)

// milesADay explains how far some people go in a day. It is rounded down once, at the end.
func milesADay(people []person, args travelArgs) domain.Terms {
	type factor struct {
		fraction
		label text.Msg
	}
	factors := []factor{{args.Country.row().pace, args.Country.label()}}
	if args.Way == byRoad {
		factors[0] = factor{fraction{3, 2}, msg("overland.road")}
	}
	if args.Forages {
		factors = append(factors, factor{fraction{2, 3}, msg("field.forages")})
	}

	terms := partySpeedValue(people).Terms
	for _, f := range factors {
		terms = terms.With(domain.Term{Op: domain.Times, Amount: f.times, Label: f.label, Rule: ruleOverland})
	}
	for _, f := range factors {
		terms = terms.With(domain.Term{Op: domain.DivideDown, Amount: f.over, Label: f.label, Rule: ruleOverland})
	}
	return terms.With(rulekit.WithOperation(domain.DivideDown, term(speedPerMile, ruleOverland, "speed-a-mile")))
}

// travel is a day's march, and the night after it unless monsters come by day.
func (g *game) travel(args travelArgs) error {
	people := living(g.book.marchingOrder(g.World()))
	if len(people) == 0 {
		return errNobody
	}
	if !hasOption(wanderingOptions(g.Before.Campaign), args.Table) {
		args.Table = tableWilderness
	}
	g.CountAsPlay(nobody)
	miles := milesADay(people, args)
	before := g.party().Journey
	today := journey{Days: before.Days + 1, Miles: before.Miles + max(miles.Total(), 0), Latest: args, NightIsDue: true}
	title := msg("overland.day", today.Days, miles.Total())
	// Those whom the party insulted are left behind.
	forgotten := unsaid(illRepute.Add(g.wholeParty(), "", text.Msg{}, -g.party().IllRepute))
	effects := []domain.Effect{g.setJourney(today), forgotten}
	for _, p := range people {
		effects = append(effects, g.Person(p.ID).countDayMarched())
	}
	g.Report(nobody, domain.Event{
		Rule:    ruleOverland,
		Head:    title,
		Detail:  miles.Msg(),
		Terms:   miles,
		Effects: effects,
	})

	defer func() { g.Title = title }()
	defer g.Consequences()()
	for _, p := range people {
		g.tire(g.Person(p.ID))
	}
	g.findWayAndFood(args, leaderOf(people))
	if err := g.passHalfADay(); err != nil {
		return err
	}
	if g.checkOutdoors(args, false) {
		return nil
	}
	return g.camp(rulekit.None{})
}

func (g *game) findWayAndFood(args travelArgs, leader domain.ID) {
	if args.Way == crossCountry {
		ask := nobody.Ask(ruleOverland, msg("overland.lost-check"))
		if roll := rulekit.Roll(g, ask, dice.D(1, 6)); roll <= args.Country.row().lostOn {
			g.Tell(domain.Event{Rule: ruleOverland, Head: msg("overland.lost", roll), Audience: domain.Secret})
		} else {
			g.tellGM(ruleOverland, msg("overland.on-course", roll))
		}
	}
	if !args.Forages {
		return
	}
	ask := nobody.Ask(ruleOverland, msg("field.forages"))
	ask.Who = leader
	if roll := rulekit.Roll(g, ask, dice.D(1, 6)); roll <= forageFindsUpTo {
		g.Log(nobody, ruleOverland, msg("overland.food", roll))
	} else {
		g.Log(nobody, ruleOverland, msg("overland.no-food", roll))
	}
}

func (g *game) passHalfADay() error {
	return g.RunCommand(domain.Command{Verb: domain.PassTime, Number: minutesPerDay / 2})
}

// checkOutdoors rolls a D6 by day or a D12 by night, and reports whether monsters came.
func (g *game) checkOutdoors(args travelArgs, atNight bool) bool {
	label := msg("overland.by-day")
	die := dice.D(1, 6)
	if atNight {
		label = msg("overland.by-night")
		die = dice.D(1, 12)
	}
	roll := g.RollDice(nobody, ruleOverland, label, die)
	if roll > args.Country.row().meetingOn {
		g.tellGM(ruleOverland, text.M("journal.rolled", label, msg("event.quiet", roll)))
		return false
	}
	g.tellGM(ruleOverland, text.M("journal.rolled", label, msg("meeting.something", roll)))
	defer g.Consequences()()
	return g.meet(&meeting{Country: args.Country, AtNight: atNight}, args.Table)
}

const verbCamp rulekit.Verb[rulekit.None] = "classic:camp"

// camp is the night after a day's travel.
func (g *game) camp(rulekit.None) error {
	now := g.party().Journey
	if !now.NightIsDue {
		return fail("overland.no-night")
	}
	now.NightIsDue = false
	g.Log(nobody, ruleOverland, msg("overland.camps"), g.setJourney(now))
	defer g.Consequences()()
	g.checkOutdoors(now.Latest, true)
	return g.passHalfADay()
}

const verbRestOnJourney rulekit.Verb[rulekit.None] = "classic:rest-on-journey"

// restOnJourney is a day on which the party stays where it is.
func (g *game) restOnJourney(rulekit.None) error {
	now := g.party().Journey
	if now.Days == 0 {
		return fail("overland.no-journey")
	}
	now.Days++
	now.NightIsDue = true
	title := msg("overland.rest-day", now.Days)
	g.Log(nobody, ruleOverland, title, g.setJourney(now))

	defer func() { g.Title = title }()
	defer g.Consequences()()
	g.Each(idsOf(living(g.book.marchingOrder(g.World()))), func(id domain.ID) {
		_ = g.rest(g.Person(id), restArgs{Length: restDay}) // it cannot fail
	})
	if err := g.passHalfADay(); err != nil {
		return err
	}
	if g.checkOutdoors(now.Latest, false) {
		return nil
	}
	return g.camp(rulekit.None{})
}

const verbArrive rulekit.Verb[rulekit.None] = "classic:arrive"

func (g *game) arrive(rulekit.None) error {
	done := g.party().Journey
	g.Log(nobody, ruleOverland, msg("overland.arrives", done.Days, done.Miles), g.setJourney(journey{}))
	return nil
}

// weary is the condition of one who has travelled too long without a day's rest.
const weary conditionID = "weary"

var daysMarchedEffect = counter{
	ID:     "days-marched",
	Get:    func(p person, _ string) int { return p.DaysMarched },
	Set:    func(p person, _ string, days int) { p.DaysMarched = days },
	Limits: neverNegative,
}

// bonusRule returns the rule that gives a condition's Bonus.
func (c condition) bonusRule() domain.RuleID {
	if c.ID == weary {
		return ruleOverland
	}
	return ruleSpells
}

func (p person) countDayMarched() domain.Effect {
	return unsaid(daysMarchedEffect.Add(p, "", text.Msg{}, 1))
}

// tire takes 1 from the attacks and damage of one who has marched a day too many.
func (g *game) tire(p person) {
	if p.DaysMarched > daysBeforeRest && !p.hasCondition(weary) {
		g.inflict(p, ruleOverland, condition{ID: weary, Bonus: -1})
	}
}

// recoverFromMarch is what a whole day's rest does for a traveller.
func (p person) recoverFromMarch() []domain.Effect {
	if p.DaysMarched == 0 {
		return nil
	}
	rested := unsaid(daysMarchedEffect.Add(p, "", text.Msg{}, -p.DaysMarched))
	return append(p.removeConditions(weary), rested)
}
