package domain

import (
	"slices"
	"strings"

	"takuban/domain/text"
)

// Operation is how a term works on the number before it.
type Operation string

// The operations. The zero value adds.
const (
	Add        Operation = ""
	Times      Operation = "times"
	DivideDown Operation = "divide-down"
	DivideUp   Operation = "divide-up"
	AtMost     Operation = "at-most"
)

// Term is one part of an explained number.
type Term struct {
	Op     Operation `json:"op,omitempty"`
	Amount int       `json:"amount"`
	Label  text.Msg  `json:"label,omitzero"`
	Rule   RuleID    `json:"rule,omitempty"`
}

// Terms are a number and its explanation at once, worked from left to right.
type Terms []Term

// With is ts followed by t, unless t would change nothing.
func (ts Terms) With(t Term) Terms {
	if total := ts.Total(); len(ts) > 0 && (Terms{t}).Apply(total) == total {
		return ts
	}
	return append(slices.Clip(ts), t)
}

// Total is the number.
func (ts Terms) Total() int { return ts.Apply(0) }

// Apply works the terms on n.
func (ts Terms) Apply(n int) int {
	for _, t := range ts {
		switch t.Op {
		case Add:
			n += t.Amount
		case Times:
			n *= t.Amount
		case DivideDown:
			n = divideDown(n, t.Amount)
		case DivideUp:
			n = -divideDown(-n, t.Amount)
		case AtMost:
			n = min(n, t.Amount)
		}
	}
	return n
}

// divideDown differs from Go's division below zero.
func divideDown(n, by int) int { return (n - (n%by+by)%by) / by }

var signs = map[Operation]string{Add: "+", Times: "×", DivideDown: "÷", DivideUp: "÷", AtMost: "≤"}

// Msg is the explanation: "25 base + 45 occupation".
func (ts Terms) Msg() text.Msg {
	var parts []text.Msg
	for i, t := range ts {
		sign, amount := signs[t.Op], t.Amount
		if t.Op == Add && amount < 0 {
			sign, amount = "−", -amount
		} else if i == 0 {
			sign = ""
		}
		part := text.Of(amount)
		if !t.Label.IsZero() {
			part = text.M("term.labelled", amount, t.Label)
		}
		// Terms are worked in order, so a sum that is then scaled needs brackets.
		if t.Op != Add && t.Op != AtMost && i > 1 && ts[i-1].Op == Add {
			parts = []text.Msg{text.M("term.bracketed", text.Join(" ", parts...))}
		}
		parts = append(parts, text.Of(sign), part)
	}
	return text.Join(" ", parts...)
}

var modifierSigns = map[byte]Operation{'+': Add, '-': Add, '*': Times, '/': DivideDown}

// ReadModifier reads the GM's modifier to a chance: +20, -10, *2 or /2. It
// reports false for anything else.
func ReadModifier(typed string) (Term, bool) {
	typed = strings.Replace(text.Narrow(typed), "ー", "-", 1)
	if typed == "" {
		return Term{}, false
	}
	op, ok := modifierSigns[typed[0]]
	amount, err := text.NumberIn(typed[1:], 1, 999)
	if !ok || err != nil {
		return Term{}, false
	}
	if typed[0] == '-' {
		amount = -amount
	}
	return Term{Op: op, Amount: amount, Label: text.M("term.modifier")}, true
}
