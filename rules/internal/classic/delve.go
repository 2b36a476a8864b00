package classic

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// delve is what belongs to the party as a whole.
type delve struct {
	// Turns counts the ten-minute turns, and Quiet those since the last check for
	// wandering monsters.
	Turns int `json:"turns,omitempty"`
	Quiet int `json:"quiet,omitempty"`
	// Marching is the order that the GM set. Anyone else comes behind.
	Marching []domain.ID `json:"marching,omitempty"`
	Loot     []loot      `json:"loot,omitempty"`
	// Tally is the experience that has been earned and not shared out.
	Tally []deed `json:"tally,omitempty"`
}

// Clone implements domain.State.
func (d *delve) Clone() domain.State {
	c := *d
	c.Marching = slices.Clone(d.Marching)
	c.Loot = slices.Clone(d.Loot)
	c.Tally = slices.Clone(d.Tally)
	for i := range c.Loot {
		c.Loot[i].Bearers = slices.Clone(c.Loot[i].Bearers)
	}
	return &c
}

func delveOf(c *domain.Campaign) *delve {
	if d, ok := c.State.(*delve); ok {
		return d
	}
	return &delve{}
}

// delve is the step's own copy of the party's state.
func (g *game) delve() *delve {
	c := g.Campaign()
	c.State, g.book.campaign = delveOf(c), c
	return delveOf(c)
}

// company lists the players' characters who are present and the retainers who
// go with them, in marching order.
func (b *book) company(w *domain.World) (company []person) {
	for _, c := range w.Characters(func(c *domain.Character) bool { return c.Present && c.InPlay() }) {
		company = append(company, b.person(c))
	}
	order := delveOf(w.Campaign).Marching
	rank := func(p person) int { return (slices.Index(order, p.ID) + len(order) + 1) % (len(order) + 1) }
	slices.SortStableFunc(company, func(a, b person) int { return rank(a) - rank(b) })
	return company
}

func living(people []person) []person { return rulekit.Without(people, person.dead) }

func idsOf(people []person) []domain.ID {
	ids := make([]domain.ID, len(people))
	for i, p := range people {
		ids[i] = p.ID
	}
	return ids
}

// march moves p by the command's Number of places.
func (g *game) march(p person, c domain.Command) error {
	order := idsOf(g.book.company(g.World()))
	if at := slices.Index(order, p.ID); at >= 0 {
		to := min(max(at+c.Number, 0), len(order)-1)
		order[at], order[to] = order[to], order[at]
		g.delve().Marching = order
		g.Title = msg("block.marching")
	}
	return nil
}

// checksEvery is the turns between checks for wandering monsters, or 0.
func (b *book) checksEvery() int {
	return map[string]int{"second": 2, "every": 1}[optionWandering.In(b.campaign)]
}

func (g *game) spendTurn(c domain.Command) error {
	rulekit.Play(g.Step, c)
	d := g.delve()
	effects := g.turnEffects()
	d.Turns++
	d.Quiet++
	g.Campaign().Clock += minutesATurn
	g.Title = msg("event.turn", d.Turns)
	g.report(
		person{},
		domain.Event{Rule: ruleDungeonTurn, Head: g.Title, Effects: effects, Retake: &domain.Command{Verb: verbDelve}},
	)
	defer g.Consequences()()
	g.timePasses(roundsATurn)
	if every := g.book.checksEvery(); every > 0 && d.Quiet >= every {
		return g.wander(c)
	}
	return nil
}

func (g *game) wander(domain.Command) error {
	g.delve().Quiet = 0
	roll := g.roll(person{}, ruleWandering, "wandering", dice.D(1, 6))
	e := domain.Event{Rule: ruleWandering, Head: msg("event.quiet", roll), Retake: &domain.Command{Verb: verbWander}}
	if roll == 1 {
		e.Head = msg("event.wanderers", 10*g.roll(person{}, ruleWandering, "distance", dice.D(2, 6)))
		// The question holds up the next turn, so that a run of them cannot hide it.
		a := query(person{}, ruleWandering, "roll.wandering", msg("ask.wanderers", e.Head))
		e.Detail = when(!rulekit.Confirm(g, a, true), msg("note.waived"))
	}
	g.Tell(e)
	return nil
}

// reaction is a row of the reaction table.
type reaction struct {
	rulekit.Entry
	// From is the least total that gives it.
	From int `json:"from"`
}

func (g *game) react(c domain.Command) error {
	modifier, err := rulekit.ReadNumber(c.Inputs["modifier"], -12, 12)
	if err != nil {
		return err
	}
	terms := plus(nil, modifier, ruleAdjustment, "adjustment")
	if speaker := g.Character(domain.ID(c.Inputs["speaker"])); speaker != nil {
		terms = plus(terms, g.book.person(speaker).modifier(charisma), ruleAbilities, "CHA", speaker.Title())
	}
	total := g.roll(person{}, ruleReaction, "reaction", withBonus(dice.D(2, 6), terms.Total()))
	var found reaction
	if len(g.book.Reactions) > 0 {
		found = rulekit.LookUpSpan(g.book.Reactions, total, g.book.reactionSpan)
	}
	g.Tell(
		domain.Event{
			Rule:   ruleReaction,
			Head:   msg("event.reaction", total, found.Name),
			Detail: terms.Msg(),
			Retake: &c,
		},
	)
	return nil
}

// kindle lights a torch or a lantern, from the bearer's own supply.
func (g *game) kindle(p person, c domain.Command) error {
	i, err := p.owned(c.Item)
	if err != nil {
		return err
	}
	var effects []domain.Effect
	if fuel := p.supply(cmp.Or(i.Fuel, i.ID)); fuel != nil {
		effects = append(effects, p.use(fuel))
	} else if err := g.Allow(refuse(ruleDungeonTurn, "refusal.no-fuel", i.Name)); err != nil {
		return err
	}
	flame := condition{ID: conditionID("light/" + i.ID), Name: i.Name, Rounds: i.Burns * roundsATurn, Light: true}
	g.tell(p, ruleDungeonTurn, msg("event.kindles", p.Title(), i.Name), append(effects, p.suffer(flame))...)
	return nil
}

// loot is treasure that has been found and not divided.
type loot struct {
	Key    string `json:"key"`
	Name   string `json:"name"`
	Value  int    `json:"value"`
	Weight int    `json:"weight"`
	// Bearers carry equal parts of it.
	Bearers []domain.ID `json:"bearers"`
}

func (l loot) key() string { return l.Key }

func (d *delve) carriedBy(who domain.ID) (weight int) {
	for _, l := range d.Loot {
		if at := slices.Index(l.Bearers, who); at >= 0 {
			weight += portion(l.Weight, len(l.Bearers), at)
		}
	}
	return weight
}

// portion is the nth of equal parts, the first of which take what is left over.
func portion(whole, parts, nth int) int { return whole/parts + count(nth < whole%parts) }

const mostGold = 99_999_999

// partyEffect records a change to one of the party's lists.
func partyEffect[T any](holder domain.ID, kind string, label text.Msg, change listChange[T]) domain.Effect {
	return rulekit.WithData(domain.Effect{Who: holder, Kind: kind, Label: label}, change)
}

// addLoot weighs treasure as gold pieces unless it is given a weight.
func (g *game) addLoot(c domain.Command) error {
	l := loot{Key: string(g.NewID()), Bearers: c.Who}
	blanks := rulekit.Form{
		words.Line("treasure", &l.Name),
		words.Number("value", &l.Value, 0, mostGold),
		words.Number("loot-weight", &l.Weight, 0, mostGold),
	}
	if _, err := blanks.Fill(rulekit.EditArgsOf(c)); err != nil {
		return err
	}
	if len(c.Who) == 0 {
		return text.Fail("sheet.nobody")
	}
	if l.Name == "" && l.Value == 0 {
		return text.Fail("sheet.needs-name")
	}
	if text.Narrow(c.Inputs["loot-weight"]) == "" {
		l.Weight = l.Value
	}
	g.Play()
	d := g.delve()
	earned := deed{Key: l.Key, Name: l.label(), XP: l.Value, Treasure: true}
	d.Loot = append(d.Loot, l)
	d.Tally = append(d.Tally, earned)
	g.tell(person{}, ruleLoot, msg("event.loot", l.label()),
		partyEffect(c.Actor(), effectLoot, msg("note.gp-cn", l.Value, l.Weight), listChange[loot]{Added: []loot{l}}),
		partyEffect(c.Actor(), effectTally, text.Msg{}, listChange[deed]{Added: []deed{earned}}))
	return nil
}

func (l loot) label() text.Msg {
	if l.Name == "" {
		return msg("note.coins")
	}
	return text.Of(l.Name)
}

// loseLoot strikes out treasure, with any of its experience that is not yet shared.
func (g *game) loseLoot(c domain.Command) error {
	d := g.delve()
	l := rulekit.Find(d.Loot, func(l *loot) bool { return l.Key == c.Item })
	if l == nil {
		return text.Fail("input.unknown-item", c.Item)
	}
	unearned := rulekit.Without(d.Tally, func(t deed) bool { return t.Key != c.Item })
	g.tell(person{}, ruleLoot, msg("event.loot-lost", l.label()),
		partyEffect(l.Bearers[0], effectLoot, text.Msg{}, listChange[loot]{Removed: []loot{*l}}),
		partyEffect(l.Bearers[0], effectTally, text.Msg{}, listChange[deed]{Removed: unearned}))
	d.Tally = rulekit.Without(d.Tally, func(t deed) bool { return t.Key == c.Item })
	d.Loot = rulekit.Without(d.Loot, func(l loot) bool { return l.Key == c.Item })
	return nil
}

// divideLoot turns all the loot into gold, in equal parts.
func (g *game) divideLoot(c domain.Command) error {
	d := g.delve()
	total := 0
	if len(c.Who) == 0 {
		return text.Fail("sheet.nobody")
	}
	for _, l := range d.Loot {
		total += l.Value
	}
	g.tell(
		person{},
		ruleLoot,
		msg("event.divided", total, len(c.Who)),
		partyEffect(c.Actor(), effectLoot, text.Msg{}, listChange[loot]{Removed: d.Loot}),
	)
	d.Loot = nil
	defer g.Consequences()()
	for i, id := range c.Who {
		g.tell(
			g.person(id),
			ruleLoot,
			msg("event.share", g.person(id).Title()),
			g.person(id).changeGold(portion(total, len(c.Who), i)),
		)
	}
	return nil
}
