package cthulhu

import (
	"strings"
	"time"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

type awardKind string

const (
	awardSanity awardKind = "sanity"
	awardMythos awardKind = "mythos"
	awardMoney  awardKind = "money"
	awardItem   awardKind = "item"
	// awardMastery is the SAN for a skill that reached 90, and awardRecovery
	// the length of an indefinite insanity.
	awardMastery  awardKind = "mastery"
	awardRecovery awardKind = "recovery"
)

// award is a row of the Growth screen that is not a skill's. One with dice
// waits for its player to roll them.
type award struct {
	Key  string    `json:"key"`
	Kind awardKind `json:"kind"`
	Dice dice.Expr `json:"dice,omitzero"`
	// Reason is the keeper's, Skill what was mastered and Item what was given.
	Reason string `json:"reason,omitempty"`
	Skill  string `json:"skill,omitempty"`
	Item   string `json:"item,omitempty"`
	// Since is the date that a recovery is counted from.
	Since    time.Time `json:"since,omitzero"`
	Scenario int       `json:"scenario"`

	Done bool `json:"done,omitempty"`
	// Session is the latest one at the time that it was Done.
	Session int `json:"session,omitempty"`
	// Gain is what the dice gave. A maximum may have kept To lower; a recovery's
	// To is its days.
	Gain int `json:"gain,omitempty"`
	From int `json:"from,omitempty"`
	To   int `json:"to,omitempty"`
}

func (a award) rule() domain.RuleID {
	switch a.Kind {
	case awardMastery:
		return ruleMastery
	case awardRecovery:
		return ruleIndefinite
	default:
		return ruleRewards
	}
}

func (a award) label() text.Msg { return msg("award." + string(a.Kind)) }

func (a award) lifts() string { return a.Since.AddDate(0, 0, a.To).Format(time.DateOnly) }

func (p person) award(key string) *award {
	return rulekit.Find(p.Awards, func(a *award) bool { return a.Key == key })
}

// lapsed reports whether a is the length of an insanity that has since ended.
func (p person) lapsed(a award) bool { return a.Kind == awardRecovery && !a.Done && !p.is(indefinite) }

// owe adds a row for p.
func (g *game) owe(p person, a award) domain.Effect {
	a.Key, a.Scenario = p.nextKey(), g.Campaign().Scenario.Number
	p.Awards = append(p.Awards, a)
	return domain.Effect{Who: p.ID, Kind: effectAward, Key: a.Key, Label: text.Join(" ", a.label(), a.formula())}
}

func (a award) formula() text.Msg {
	switch a.Kind {
	case awardItem:
		return text.Msg{}
	case awardRecovery:
		return text.Of(a.Dice.String() + " × 10")
	default:
		return text.Of(a.Dice)
	}
}

func (g *game) oweRecovery(p person, ended time.Time) {
	madness := p.condition(indefinite)
	if madness == nil || madness.Lifts != "" || p.is(dead) ||
		rulekit.Find(p.Awards, func(a *award) bool { return a.Kind == awardRecovery && !a.Done }) != nil {
		return
	}
	year, month, day := ended.Date()
	owed := g.owe(
		p,
		award{Kind: awardRecovery, Dice: dice.D(1, 6), Since: time.Date(year, month, day, 0, 0, 0, 0, time.UTC)},
	)
	g.report(
		p,
		domain.Event{
			Rule:    ruleIndefinite,
			Head:    msg("award.needs-rest", p.Title()),
			Effects: []domain.Effect{owed},
			Aside:   true,
		},
	)
}

// reward gives p Value of the kind in Item. Dice become a row to roll; anything
// else is given at once.
func (g *game) reward(p person, c domain.Command) (err error) {
	a := award{Kind: awardKind(c.Item), Reason: rulekit.OneLine(c.Inputs["reason"])}
	switch a.Kind {
	case awardItem:
		a.Item = rulekit.OneLine(c.Value)
	case awardSanity, awardMythos, awardMoney:
		a.Dice, err = rewardDice(a.Kind, c.Value)
	default:
		err = text.Fail("input.unknown-item", c.Item)
	}
	if err != nil {
		return err
	}
	g.Title = msg("award.title", text.Join(" ", a.label(), a.formula()))
	if a.Kind == awardSanity && p.Mindless {
		g.tell(p, ruleRewards, msg("no-sanity", p.Title()))
		return nil
	}
	line := domain.Event{
		Rule:    ruleRewards,
		Head:    msg("award.rewarded", p.Title()),
		Detail:  text.Of(a.Reason),
		Effects: []domain.Effect{g.owe(p, a)},
	}
	if a.Dice.Count() == 0 {
		given, err := g.pay(p, &p.Awards[len(p.Awards)-1], a.Dice.Min())
		if err != nil {
			return err
		}
		line.Effects = append(line.Effects, given...)
	}
	g.report(p, line)
	return nil
}

func rewardDice(kind awardKind, typed string) (dice.Expr, error) {
	if text.Narrow(typed) == "" {
		return dice.Expr{}, fail("award.needs-amount")
	}
	e, err := dice.Parse(strings.ReplaceAll(text.Narrow(typed), ",", ""))
	if err == nil && kind != awardMoney && (e.Min() < 0 || e.Max() > rulekit.MaxNumber) {
		err = text.Fail("input.out-of-range", e, 0, rulekit.MaxNumber)
	}
	return e, err
}

// standing is the number that an award adds to.
func (p person) standing(a award) int {
	switch a.Kind {
	case awardSanity, awardMastery:
		return p.pool(keySAN)
	case awardMythos:
		return p.written(p.knownSkill(skillMythos)).Total()
	case awardMoney:
		return p.Money
	default:
		return 0
	}
}

// pay gives what an award has come to. The last effect is the main one.
func (g *game) pay(p person, a *award, gain int) (effects []domain.Effect, err error) {
	a.Done, a.Session, a.Gain, a.From = true, g.Campaign().Session.Number, gain, p.standing(*a)
	switch a.Kind {
	case awardMythos:
		effects = p.raiseMythos(gain, detail{})
	case awardMoney:
		p.Money += gain
		effects = []domain.Effect{p.moneyEffect(a.From)}
	case awardItem:
		taken, err := p.carry(a.Item)
		return []domain.Effect{
			ledgered(domain.Effect{Who: p.ID, Kind: effectItem, Key: taken.Key, Label: text.Of(a.Item)}),
		}, err
	case awardRecovery:
		madness := *p.condition(indefinite)
		a.To = gain
		a.Gain = gain / 10
		madness.Lifts = a.lifts()
		dated := p.afflict(madness)
		dated.Label = msg("award.insane-until", a.lifts())
		return []domain.Effect{ledgered(dated)}, nil
	default:
		effects = []domain.Effect{ledgered(g.gainSanity(p, gain))}
	}
	a.To = p.standing(*a)
	return effects, nil
}

// claim rolls the award in Item, or takes Value as its result.
func (g *game) claim(p person, c domain.Command) (err error) {
	a := p.award(c.Item)
	if a == nil || a.Done || p.lapsed(*a) {
		return fail("growth.no-row")
	}
	rolled := a.Dice
	if a.Kind == awardRecovery {
		rolled, _ = dice.Parse(a.Dice.String() + "*10") // the row's own 1D6
	}
	var gain int
	how := msg("growth.typed")
	if c.Value == "" {
		gain = g.roll(p, a.rule(), a.label(), rolled)
		how = gainMsg(rolled, gain)
	} else if gain, err = g.typedGain(c.Value, p.standing(*a), rolled, a.rule()); err != nil {
		return err
	}
	claimed := rulekit.WithData(
		domain.Effect{Who: p.ID, Kind: effectAward, Key: a.Key, Label: how},
		detail{Claimed: true},
	)
	effects, err := g.pay(p, a, gain)
	if err != nil {
		return err
	}
	g.Title = text.M("journal.of", p.Title(), effects[len(effects)-1].Msg())
	g.report(p, domain.Event{
		Rule:    a.rule(),
		Head:    text.M("journal.of", p.Title(), a.label()),
		Detail:  text.Of(a.Reason),
		Effects: append([]domain.Effect{claimed}, effects...),
		Retake:  new(p.command(verbClaim, a.Key)),
	})
	return nil
}

// revertAward reopens a row that was rolled, or takes back one that was given.
// A row that was rolled by a line of its own stays until that line is voided.
func (p person) revertAward(key string, d detail) {
	a := p.award(key)
	switch {
	case a == nil:
	case d.Claimed:
		a.Done = false
		a.Session = 0
		a.Gain = 0
		a.From = 0
		a.To = 0
	case !a.Done || a.Dice.Count() == 0:
		if mastered := p.ownSkill(a.Skill); mastered != nil {
			mastered.Mastered = false
		}
		p.Awards = without(p.Awards, func(a award) bool { return a.Key == key })
	}
}

func rewardActions(finished bool) []domain.Action {
	var actions []domain.Action
	for _, offer := range []struct {
		kind awardKind
		main domain.Field
	}{
		{awardSanity, say.MainInput("amount", domain.DiceField, "1D10")}, {awardMythos, say.MainInput("amount", domain.DiceField, "1D3")},
		{awardMoney, rulekit.WithHint(say.MainInput("amount", domain.DiceField, ""), text.Of("500, 1D6*100"))},
		{awardItem, rulekit.WithHint(say.MainInput("item", domain.LineField, ""), msg("field.item-hint"))},
	} {
		actions = append(actions, domain.Action{
			Label:   award{Kind: offer.kind}.label(),
			Rule:    ruleRewards,
			Command: domain.Command{Verb: verbReward, Item: string(offer.kind)},
			Inputs: []domain.Field{
				offer.main,
				rulekit.WithHint(say.Input("reason", domain.LineField, ""), msg("field.award-hint")),
			},
			Primary: finished && offer.kind == awardSanity,
		})
	}
	return actions
}
