package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The cost of an advance, in bands of five.
var (
	statCosts  = []int{25, 30, 40, 50, 70, 90, 120, 150, 190, 230, 280, 330, 390, 450, 520}
	skillCosts = []int{10, 15, 20, 30, 40, 60, 80, 110, 140, 180, 220, 270, 320, 380, 440}
)

const (
	talentCost, careerCost = 100, 100
	skillsToComplete       = 8
	mostXP                 = 999_999
)

// opened is all that p's career has offered so far. Talents are only the
// present level's.
func (p person) opened() (all level) {
	for _, l := range p.Career.Levels[:p.Level] {
		all = level{Stats: all.Stats + " " + l.Stats, Skills: all.Skills + " " + l.Skills, Talents: l.Talents}
	}
	return all
}

// purchase is the next advance or rank of something.
type purchase struct {
	kind, key string
	name      text.Msg
	from, to  int
	cost      domain.Terms
	inCareer  bool
	bar       *domain.Refusal
}

func (p person) priced(buy purchase, cost int) purchase {
	buy.cost = domain.Terms{say.Term(cost, ruleAdvancement, "cost")}
	if !buy.inCareer {
		buy.cost = append(buy.cost, rulekit.WithOperation(domain.Times, say.Term(2, ruleAdvancement, "outside-career")))
	}
	if buy.bar == nil {
		buy.bar = p.costBar(buy.cost.Total())
	}
	return buy
}

func (p person) costBar(cost int) *domain.Refusal {
	if cost > p.unspent() {
		return say.Refuse(ruleAdvancement, "too-dear", p.Title(), cost, p.unspent())
	}
	return nil
}

func (p person) nextAdvance(s skill, open level) purchase {
	costs := skillCosts
	from := p.lasting(s.Stat) + p.Advances[s.ID]
	if isStat(s.ID) {
		costs, from = statCosts, p.lasting(s.ID)
	}
	buy := purchase{
		kind:     kindAdvance,
		key:      s.ID,
		name:     s.Name.Msg(),
		from:     from,
		to:       from + 1,
		inCareer: open.Stats.has(s.ID) || open.Skills.has(s.ID),
	}
	return p.priced(buy, costs[min(max(p.Advances[s.ID], 0)/5, len(costs)-1)])
}

func (p person) nextRank(t talent, open level) purchase {
	buy := purchase{
		kind:     kindRank,
		key:      t.ID,
		name:     t.Name.Msg(),
		from:     p.Ranks[t.ID],
		to:       p.Ranks[t.ID] + 1,
		inCareer: open.Talents.has(t.ID),
	}
	if t.Most > 0 && buy.to > t.Most {
		buy.bar = say.Refuse(ruleTalents, "top-rank", t.Name, t.Most)
	}
	return p.priced(buy, talentCost*buy.to)
}

// earn and pay both show the XP in hand.
func (p person) earn(xp int) []domain.Effect {
	from := p.unspent()
	effects := p.gain(keyXP, xp)
	return inLedger(shown(effects, from, p.unspent()), false)
}

func (p person) pay(xp int) []domain.Effect {
	from := p.unspent()
	return inLedger(shown(p.change(kindPool, keySpent, poolName(keyXP), xp), from, from-xp), false)
}

// advance buys an advance or, if Value says so, a talent's rank.
func (g *game) advance(p person, c domain.Command) error {
	var buy purchase
	if t, ok := p.talent(c.Item); ok && c.Value == kindRank {
		buy = p.nextRank(t, p.opened())
		p.acquire(t)
	} else if s, ok := p.skill(c.Item); ok {
		buy = p.nextAdvance(s, p.opened())
		p.learn(s)
	} else {
		return text.Fail("input.unknown-item", c.Item)
	}
	if err := g.Allow(buy.bar); err != nil {
		return err
	}
	gained := inLedger(shown(p.change(buy.kind, buy.key, buy.name, 1), buy.from, buy.to), buy.kind == kindAdvance)
	g.report(p, domain.Event{
		Rule:    ruleAdvancement,
		Head:    say.Msg("buys", p.Title(), buy.name, buy.cost.Total()),
		Terms:   buy.cost,
		Effects: append(gained, p.pay(buy.cost.Total())...),
	})
	return nil
}

// lacking lists what keeps p's level from being complete.
func (p person) lacking() (wants []text.Msg) {
	open := p.opened()
	needed := 5 * p.Level
	skills := 0
	for _, s := range open.Stats.all() {
		if p.Advances[s] < needed {
			wants = append(wants, say.Msg("progress", statName(s), p.Advances[s], needed))
		}
	}
	for _, id := range open.Skills.all() {
		skills += oneIf(p.Advances[id] >= needed)
	}
	if skills < skillsToComplete {
		wants = append(wants, say.Msg("progress", say.Msg("skills-at", needed), skills, skillsToComplete))
	}
	if sum(p.Ranks, open.Talents) == 0 {
		wants = append(wants, say.Msg("one-talent"))
	}
	return wants
}

// post is a place in a career.
type post struct {
	Career career `json:"career"`
	Level  int    `json:"level"`
}

// promotion is where a move to a career takes p, and what it costs: the next
// level of p's own, or the first of another.
func (p person) promotion(to career) (post, domain.Terms, *domain.Refusal) {
	complete := p.Level > 0 && p.lacking() == nil
	cost := domain.Terms{
		say.Term(careerCost, ruleCareer, "cost"),
	}.With(
		say.Term(careerCost*oneIf(!complete), ruleCareer, "incomplete"),
	)
	if to.ID == p.Career.ID {
		next := post{to, min(p.Level+1, careerLevels)}
		if !complete {
			return next, cost, say.Refuse(ruleCareer, "level-incomplete", text.List(p.lacking()...))
		}
		return next, cost, p.costBar(cost.Total())
	}
	cost = cost.With(say.Term(careerCost*oneIf(to.Class != p.Career.Class), ruleCareer, "other-class"))
	if p.Species.ID != "" && !p.openTo(to) {
		return post{to, 1}, cost, say.Refuse(ruleCareer, "warning.closed-career", to.Name, p.Species.Name)
	}
	return post{to, 1}, cost, p.costBar(cost.Total())
}

func (g *game) changeCareer(p person, c domain.Command) error {
	to, listed := p.book.Careers.Find(c.Item)
	if !listed && c.Item != p.Career.ID {
		return text.Fail("catalogue.no-entry", c.Item)
	} else if !listed {
		to = p.Career
	}
	next, cost, bar := p.promotion(to)
	if err := g.Allow(bar); err != nil {
		return err
	}
	was := post{p.Career, p.Level}
	p.Career = next.Career
	p.Level = next.Level
	moved := rulekit.WithData(domain.Effect{Who: p.ID, Kind: kindCareer, Label: p.calling(), Ledger: true}, was)
	g.report(p, domain.Event{
		Rule:    ruleCareer,
		Head:    say.Msg("buys", p.Title(), p.calling(), cost.Total()),
		Terms:   cost,
		Effects: append([]domain.Effect{moved}, p.pay(cost.Total())...),
	})
	return nil
}

const inputReason = "reason"

var rewards = []struct {
	key, usual string
	rule       domain.RuleID
}{{keyXP, "100", ruleAdvancement}, {keyShillings, "10", ruleCreation}, {keyResolve, "1", ruleResolve}, {keyFate, "1", ruleFate}, {keyResilience, "1", ruleResilience}}

func rewardActions() (actions []domain.Action) {
	for _, r := range rewards {
		a := groupAction(
			"award-"+r.key,
			r.rule,
			verbReward,
			nil,
			say.MainInput("amount", domain.DiceField, r.usual),
			say.Input(inputReason, domain.LineField, ""),
		)
		a.Command.Item = r.key
		a.Primary = r.key == keyXP
		a.Rare = r.key == keyFate || r.key == keyResilience
		actions = append(actions, a)
	}
	return actions
}

func (g *game) reward(p person, c domain.Command) error {
	at := slices.IndexFunc(rewardActions(), func(a domain.Action) bool { return a.Command.Item == c.Item })
	if at < 0 {
		return text.Fail("input.unknown-item", c.Item)
	}
	n, retake, err := g.amount(p, rewards[at].rule, "amount", c)
	if err != nil {
		return err
	}
	if len(c.Who) > 1 {
		g.Title = rewardActions()[at].Label
	}
	e := domain.Event{
		Rule:   rewards[at].rule,
		Head:   say.Msg("rewarded", p.Title()),
		Detail: text.Of(rulekit.OneLine(c.Inputs[inputReason])),
		Retake: retake,
	}
	switch c.Item {
	case keyXP:
		e.Effects = p.earn(n)
		p.Rewarded = g.Before.Campaign.Session.Number
	case keyShillings:
		from := p.Pools[keyMoney] / penniesAShilling
		e.Effects = inLedger(
			shown(p.change(kindPool, keyMoney, say.Msg("field.shillings"), n*penniesAShilling), from, from+n),
			false,
		)
	case keyResolve:
		e.Effects = p.gain(keyResolve, min(n, max(p.mostResolve().Total()-p.Pools[keyResolve], 0)))
	default:
		e.Effects = p.gain(c.Item, n)
	}
	g.report(p, e)
	return nil
}
