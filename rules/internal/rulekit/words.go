// Package rulekit holds what every system needs and no game decides: wording,
// the dispatch of verbs, catalogues, editable blanks and the usual questions.
package rulekit

import (
	"takuban/domain"
	"takuban/domain/text"
)

// Words is a system's id, which begins the ids of all its messages.
type Words string

// Msg is one of the system's messages.
func (w Words) Msg(id string, args ...any) text.Msg { return text.M(string(w)+"."+id, args...) }

// Fail is an error in the system's words.
func (w Words) Fail(id string, args ...any) error { return &text.Error{Msg: w.Msg(id, args...)} }

// Refuse is a rule's objection, which the GM can overrule.
func (w Words) Refuse(rule domain.RuleID, id string, args ...any) *domain.Refusal {
	return &domain.Refusal{Rule: rule, Why: w.Msg(id, args...)}
}

// Term adds an amount, labelled by the message term.LABEL.
func (w Words) Term(amount int, rule domain.RuleID, label string, args ...any) domain.Term {
	return domain.Term{Amount: amount, Rule: rule, Label: w.Msg("term."+label, args...)}
}

// Scaled is t with another operation than adding.
func Scaled(op domain.Operation, t domain.Term) domain.Term {
	t.Op = op
	return t
}

// Headings are the messages heading.ID, for a table. An empty id has none.
func (w Words) Headings(ids ...string) []text.Msg {
	headings := make([]text.Msg, len(ids))
	for i, id := range ids {
		if id != "" {
			headings[i] = w.Msg("heading." + id)
		}
	}
	return headings
}

// Topic is a part of the rule index, headed by the message topic.NAME. Each
// rule is worded by the title and text of the table "rule.ID".
func (w Words) Topic(name string, ids ...domain.RuleID) []domain.Rule {
	rules := make([]domain.Rule, len(ids))
	for i, id := range ids {
		rules[i] = domain.Rule{
			ID:    id,
			Topic: w.Msg("topic." + name),
			Title: text.M("rule." + string(id) + ".title"),
			Text:  text.M("rule." + string(id) + ".text"),
		}
	}
	return rules
}

// Option is a house rule whose first value is the usual one. It is worded by
// option.ID, and its values by option.ID-VALUE.
func (w Words) Option(id string, rule domain.RuleID, values ...string) domain.HouseOption {
	return domain.HouseOption{
		ID:      id,
		Rule:    rule,
		Label:   w.Msg("option." + id),
		Default: values[0],
		Options: Labelled(w, "option."+id+"-", values...),
	}
}

// Varied reports whether a campaign departs from an option's usual value.
func Varied(o domain.HouseOption, c *domain.Campaign) bool { return o.In(c) != o.Default }

// Labelled makes options whose labels are the messages prefix + id.
func Labelled[T ~string](w Words, prefix string, ids ...T) []domain.Option {
	options := make([]domain.Option, len(ids))
	for i, id := range ids {
		options[i] = domain.Option{ID: string(id), Label: w.Msg(prefix + string(id))}
	}
	return options
}

// Input is a field labelled by the message field.KEY.
func (w Words) Input(key string, kind domain.FieldKind, value string) domain.Field {
	return domain.Field{Key: key, Label: w.Msg("field." + key), Kind: kind, Value: value}
}

// MainInput is the input that becomes an action's Value.
func (w Words) MainInput(label string, kind domain.FieldKind, value string) domain.Field {
	return domain.Field{Label: w.Msg("field." + label), Kind: kind, Value: value}
}

// Pick is an input with options, by default the first.
func (w Words) Pick(key string, options []domain.Option) domain.Field {
	f := w.Input(key, domain.ChoiceField, "")
	f.Options = options
	if len(options) > 0 {
		f.Value = options[0].ID
	}
	return f
}

// Hinted is f with a hint.
func Hinted(f domain.Field, hint text.Msg) domain.Field {
	f.Hint = hint
	return f
}

// Rare moves actions a click further away.
func Rare(actions ...domain.Action) []domain.Action {
	for i := range actions {
		actions[i].Rare = true
	}
	return actions
}
