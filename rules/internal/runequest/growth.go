package runequest

import (
	"cmp"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// tick is experience of a skill, or of POW, that has yet to be rolled.
type tick struct {
	Skill string `json:"skill"`
	// Rolls is 2 for a double tick.
	Rolls  int  `json:"rolls"`
	Secret bool `json:"secret,omitempty"`
	// Due is set once a session or a week has ended.
	Due bool `json:"due,omitempty"`
}

// grown is an experience roll that has been made since the last session began.
type grown struct {
	N     int    `json:"n"`
	Skill string `json:"skill"`
	Roll  int    `json:"roll,omitempty"`
	From  int    `json:"from"`
	To    int    `json:"to"`
	// Why is what the row said before it was rolled.
	Why text.Msg `json:"why,omitzero"`
}

func (p person) ticked(id string) *tick {
	return rulekit.Find(p.Ticks, func(t *tick) bool { return t.Skill == id })
}

func (p person) setTick(id string, t *tick) {
	old := p.ticked(id)
	switch {
	case t == nil || t.Rolls == 0:
		p.Ticks = rulekit.Without(p.Ticks, func(t tick) bool { return t.Skill == id })
	case old != nil:
		*old = *t
	default:
		p.Ticks = append(p.Ticks, *t)
	}
}

// retick replaces a tick.
func (p person) retick(t tick, label text.Msg) domain.Effect {
	e := rulekit.WithData(p.effect(kindTick, t.Skill, label, 0, 0), detail{Tick: p.ticked(t.Skill)})
	p.setTick(t.Skill, &t)
	return e
}

// tick gives a skill so many rolls, unless it has them: ticks do not stack.
func (p person) tick(id string, rolls int, secret bool) []domain.Effect {
	t := tick{Skill: id, Rolls: rolls, Secret: secret}
	if old := p.ticked(id); old != nil {
		if old.Rolls >= rolls && (secret || !old.Secret) {
			return nil
		}
		t = tick{Skill: id, Rolls: max(rolls, old.Rolls), Secret: secret && old.Secret, Due: old.Due}
	}
	return []domain.Effect{p.retick(t, text.Join(" ", p.growthLabel(id), t.why()))}
}

func (t tick) why() text.Msg {
	if t.Rolls > 1 {
		return msg("double-ticked")
	}
	return msg("ticked")
}

func (p person) growthLabel(id string) text.Msg {
	if isStat(id) {
		return text.Of(id)
	}
	return p.skill(id).Name.Msg()
}

const luckyRoll = 77

// learnFromLuck is the point that a fumble teaches, and the double tick of a 77.
func (g *game) learnFromLuck(p person, s skill, result domain.Checked) {
	defer g.Consequences()()
	question := ask(p, ruleDoubleTick, msg("call-double-tick", s.Name))
	question.Title = p.Title()
	switch {
	case result.Outcome == domain.Fumble:
		g.tell(p, ruleFumbleGain, msg("learns-from-fumble", p.Title()), p.raise(s.ID, 1))
	case result.Roll == luckyRoll && rulekit.Confirm(g, question, true):
		g.tell(p, ruleDoubleTick, p.Title(), p.tick(s.ID, 2, g.Command.Secret)...)
	}
}

// tickByHand ticks the skill in Value, or toggles the one in Item.
func (g *game) tickByHand(p person, c domain.Command) error {
	id := cmp.Or(c.Item, c.Value)
	if _, ok := p.findSkill(id); !ok && id != string(statPOW) {
		return text.Fail("input.unknown-item", id)
	}
	if c.Item != "" && p.ticked(id) != nil {
		g.tell(p, ruleExperienceTick, p.Title(), p.retick(tick{Skill: id}, msg("unticked", p.growthLabel(id))))
		return nil
	}
	g.tell(p, ruleExperienceTick, p.Title(), p.tick(id, 1, false)...)
	if !g.Before.Campaign.Session.Running() {
		p.ticked(id).Due = true
	}
	return nil
}

func (g *game) sessionBegins() {
	for _, c := range g.Before.Characters(func(c *domain.Character) bool { return len(g.book.person(c).Grown) > 0 }) {
		g.person(c.ID).Grown = nil
	}
}

func (g *game) ticksFallDue() {
	for _, c := range g.World().Characters(func(c *domain.Character) bool { return len(g.book.person(c).Ticks) > 0 }) {
		p := g.person(c.ID)
		for i := range p.Ticks {
			p.Ticks[i].Due = true
		}
	}
}

// standingOf is the written value of a skill, or a characteristic with no spell.
func (p person) standingOf(id string) int {
	if isStat(id) {
		return p.natural(stat(id))
	}
	return p.written(p.skill(id)).Total()
}

// experienceTrial succeeds when something rises.
func (p person) experienceTrial(id string, rule domain.RuleID) trial {
	t := trial{Ask: ask(p, rule, p.growthLabel(id))}
	if id == string(statPOW) {
		rolled := p.statDice(statPOW)
		t.terms = domain.Terms{
			term(rolled.Max()+rolled.Min(), rulePOWGain, "species"),
			named(-p.natural(statPOW), rulePOWGain, id),
			{Op: domain.Times, Amount: 5},
		}
		t.Rule = rulePOWGain
		t.outcome = func(roll, chance int) domain.Outcome { return passIf(roll <= chance) }
		return t
	}
	modifier := 0
	over := 5 * p.standingOf(id)
	if !isStat(id) {
		modifier, over = p.modifier(p.skill(id).Category, p.natural), p.standingOf(id)
	}
	t.terms = domain.Terms{term(over, rule, "skill")}
	t.outcome = func(roll, skill int) domain.Outcome { return passIf(roll > skill || roll+modifier > 100) }
	t.Note = msg("rises-from", min(over, 100-modifier)+1)
	return t
}

// gain rolls some dice, or takes a sure amount that is chosen beforehand.
func (g *game) gain(p person, rule domain.RuleID, rolled dice.Expr, sure int) int {
	return g.Roll(domain.Roll{Ask: ask(p, rule, msg("gain")), Dice: rolled, Sure: sure}).Total
}

func less(e dice.Expr, n int) dice.Expr { return e.Plus(dice.Flat(-n)) }

// grow makes one experience roll. With a Value it takes that as the result: the
// new value, or the gain after a plus sign.
func (g *game) grow(p person, c domain.Command) error {
	id, _, _ := strings.Cut(c.Item, "#")
	if p.ticked(id) == nil {
		return text.Fail("input.unknown-item", id)
	}
	left := *p.ticked(id)
	if !left.Due {
		if err := g.Allow(words.Refuse(ruleExperienceRoll, "bar.too-early")); err != nil {
			return err
		}
	}
	t := p.experienceTrial(id, ruleExperienceRoll)
	row := grown{N: p.serial(), Skill: id, From: p.standingOf(id), Why: text.Dots(left.why(), t.Note)}
	e := domain.Event{
		Rule:   t.Rule,
		Head:   msg("experience-of", p.Title(), t.Label),
		Retake: new(p.command(verbGrow, id)),
	}
	gain := 0
	if typed := text.Narrow(c.Value); typed != "" {
		n, err := text.NumberIn(typed, 0, rulekit.MaxNumber)
		gain = n
		if err != nil {
			return err
		} else if typed[0] != '+' {
			if _, err := text.NumberIn(typed, row.From, rulekit.MaxNumber); err != nil {
				return err
			}
			gain -= row.From
		}
	} else {
		result := g.check(t)
		row.Roll, e.Terms, e.Head = result.Roll, result.Terms, text.M("journal.rolled", e.Head, result.Msg())
		rolled := dice.D(1, 6)
		sure := 3
		if id == string(statPOW) {
			rolled = less(dice.D(1, 3), 1)
			sure = 1
		}
		if result.Outcome.Succeeded() {
			gain = g.gain(p, t.Rule, rolled, sure)
		}
	}
	row.To = row.From + gain
	left.Rolls--
	p.Grown = append(p.Grown, row)
	e.Effects = []domain.Effect{rulekit.WithData(p.raise(id, gain), detail{Row: row.N}), p.retick(left, text.Msg{})}
	g.report(p, e)
	return nil
}

// Growth describes a character's experience rolls and other ways to improve.
func (System) Growth(w *domain.World, c *domain.Character) domain.GrowthView {
	p := read(w, c)
	view := domain.GrowthView{
		AddMark: p.tickAction([]domain.ID{p.ID}),
		Blocks:  []domain.Block{{Actions: p.studyActions()}},
	}
	made := map[string]int{}
	row := func(id string) domain.GrowthRow {
		r := domain.GrowthRow{
			Key:      id,
			Label:    p.growthLabel(id),
			Rule:     ruleExperienceRoll,
			Formula:  msg("gain-formula"),
			HasCheck: true,
			Audience: domain.Everyone,
		}
		made[id]++
		if made[id] > 1 {
			r.Key += "#" + text.Of(made[id]).Text
		}
		if id == string(statPOW) {
			r.Rule = rulePOWGain
			r.Formula = msg("pow-formula")
		}
		return r
	}
	for _, done := range p.Grown {
		r := row(done.Skill)
		r.Why = done.Why
		r.Done = true
		r.Roll = done.Roll
		r.Gain = done.To - done.From
		r.From = done.From
		r.To = done.To
		view.Rows = append(view.Rows, r)
	}
	for _, t := range p.Ticks {
		for range t.Rolls {
			r := row(t.Skill)
			r.Why = text.Dots(t.why(), p.experienceTrial(t.Skill, r.Rule).Note)
			r.Early = !t.Due
			r.From, r.To = p.standingOf(t.Skill), p.standingOf(t.Skill)
			r.Grow, r.Settle = p.command(verbGrow, r.Key), p.command(verbGrow, r.Key)
			if t.Secret {
				r.Audience = domain.Secret
			}
			view.Rows = append(view.Rows, r)
		}
	}
	// A row keeps its place when it has been rolled.
	slices.SortStableFunc(view.Rows, func(a, b domain.GrowthRow) int { return cmp.Compare(a.Key, b.Key) })
	if len(view.Rows) == 0 {
		view.Empty = msg("no-ticks")
	} else if slices.ContainsFunc(view.Rows, func(r domain.GrowthRow) bool { return r.Audience != domain.Secret }) {
		// Notes are printed, and would give a lone secret row away.
		view.Notes = []text.Msg{msg("unmodified")}
	}
	return view
}

func (p person) tickAction(who []domain.ID) domain.Action {
	boxed := rulekit.Without(p.allSkills(), func(s skill) bool { return s.NoBox })
	pick := words.Pick("skill", append(rulekit.OptionsOf(boxed), statOptions(statPOW)...))
	pick.Key = ""
	return domain.Action{
		Label:   msg("add-tick"),
		Rule:    ruleExperienceTick,
		Command: domain.Command{Verb: verbTick, Who: who},
		Inputs:  []domain.Field{pick},
	}
}
