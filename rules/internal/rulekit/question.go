package rulekit

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// Largest bounds any number that is typed onto a sheet, but for money.
const Largest = 9999

// Ask heads a question for who, or for the GM if who is nil. Its label keeps it
// apart from the rule's other questions.
func Ask(who *domain.Character, rule domain.RuleID, label text.Msg) domain.Ask {
	a := domain.Ask{Rule: rule, Subject: label.ID + label.Text, Title: label, Label: label}
	if who != nil {
		a.Who, a.Title = who.ID, text.M("journal.of", who.Title(), label)
	}
	return a
}

// Roll asks for the total of some dice.
func Roll(t domain.Table, a domain.Ask, e dice.Expr) int {
	return t.Roll(domain.Roll{Ask: a, Dice: e}).Total
}

// Confirm asks a question of yes or no.
func Confirm(t domain.Table, a domain.Ask, usual bool) bool {
	options := []domain.Option{
		{ID: domain.Off, Label: text.M("question.no")},
		{ID: domain.On, Label: text.M("question.yes")},
	}
	return t.Choose(domain.Choice{Ask: a, Options: options, Default: domain.Switch(usual)}) == domain.On
}

// Amount is the number or the dice in a command's Value, never under 0. With
// neither, as when a line is corrected, it asks, offering the command's Number.
func Amount(t domain.Table, a domain.Ask, c domain.Command) (int, error) {
	if c.Value == "" {
		return text.Number(t.Choose(domain.Choice{Ask: a, Max: Largest, Default: text.Of(c.Number).Text}))
	}
	e, err := dice.Parse(c.Value)
	if err != nil {
		return 0, err
	}
	if e.Max() < 0 || e.Max() > Largest {
		return 0, text.Fail("input.out-of-range", e.Max(), 0, Largest)
	}
	return max(Roll(t, a, e), 0), nil
}

// Percentile is a D100 check, which outcome reads against the chance as the GM
// has modified it.
func Percentile(a domain.Ask, terms domain.Terms, outcome func(roll, chance int) domain.Outcome) domain.Check {
	return domain.Check{Ask: a, Terms: terms, Grade: func(modifiers domain.Terms) domain.Bands {
		chance := modifiers.Apply(terms.Total())
		return domain.BandsOf(100, func(roll int) domain.Outcome { return outcome(roll, chance) })
	}}
}

// Report journals an event about who, who may be nil. Unless it says otherwise,
// the players see what concerns their own characters.
func Report(s *domain.Step, who *domain.Character, e domain.Event) {
	if who != nil {
		e.Who = who.ID
	}
	if e.Audience == domain.GMOnly && (who == nil || who.Role == domain.PlayerCharacter) {
		e.Audience = domain.Everyone
	}
	s.Tell(e)
}

// Recorded is the line for an answered check. Retake, if there is one, corrects
// it against the chance as it then stood.
func Recorded(a domain.Ask, result domain.Checked, retake *domain.Command) domain.Event {
	e := domain.Event{
		Rule:   a.Rule,
		Head:   text.M("journal.rolled", a.Title, result.Msg()),
		Terms:  result.Terms,
		Rolled: result.Result(),
	}
	if retake != nil {
		e.Retake = new(*retake)
		e.Retake.Number = result.Terms.Total()
	}
	if len(result.Modifiers) > 0 {
		e.Detail = result.Terms.Msg()
	}
	return e
}
