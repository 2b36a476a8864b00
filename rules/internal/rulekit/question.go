package rulekit

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// Ask heads a question for who, or for the GM if who is nil. The label says what
// is rolled or chosen, and keeps the question apart from the rule's other questions.
func Ask(who *domain.Character, rule domain.RuleID, label text.Msg) domain.Ask {
	ask := domain.Ask{Rule: rule, Subject: label.ID + label.Text, Title: label, Label: label}
	if who != nil {
		ask.Who = who.ID
		ask.Title = text.M("journal.of", who.Title(), label)
	}
	return ask
}

// Roll asks for the total of some dice.
func Roll(t domain.Table, ask domain.Ask, e dice.Expr) int {
	return t.Roll(domain.Roll{Ask: ask, Dice: e}).Total
}

// Confirm asks a question of yes or no.
func Confirm(t domain.Table, ask domain.Ask, byDefault bool) bool {
	options := []domain.Option{
		{ID: domain.Off, Label: text.M("question.no")},
		{ID: domain.On, Label: text.M("question.yes")},
	}
	return t.Choose(domain.Choice{Ask: ask, Options: options, Default: domain.Switch(byDefault)}) == domain.On
}

// AmountArgs are the arguments of a verb that takes or gives an amount, such as
// damage or healing.
type AmountArgs struct {
	Amount Formula `from:"value" ask:"amount"`
	// Previous is set in a retake, in place of Amount: it is what the line came to.
	Previous int `from:"number"`
}

// Roll returns the amount, rolling it if it is dice. It is never below 0. In a
// retake it asks for a number, and offers the previous one.
func (args AmountArgs) Roll(t domain.Table, ask domain.Ask) (int, error) {
	if args.Amount == "" {
		return text.Number(t.Choose(domain.Choice{Ask: ask, Max: MaxNumber, Default: strconv.Itoa(args.Previous)}))
	}
	e, err := ReadFormula(string(args.Amount))
	if err != nil {
		return 0, err
	}
	return max(Roll(t, ask, e), 0), nil
}

// Percentile is a D100 check. The function outcome grades a roll against the
// chance, which includes the GM's modifiers.
func Percentile(ask domain.Ask, terms domain.Terms, outcome func(roll, chance int) domain.Outcome) domain.Check {
	grade := func(modifiers domain.Terms) domain.Bands {
		chance := modifiers.Apply(terms.Total())
		return domain.BandsOf(100, func(roll int) domain.Outcome { return outcome(roll, chance) })
	}
	return domain.Check{Ask: ask, Terms: terms, Grade: grade}
}
