package runequest

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// term adds an amount. It is labelled by the message term.LABEL.
func term(amount int, rule domain.RuleID, label string, args ...any) domain.Term {
	return messages.Term(amount, rule, label, args...)
}

// namedTerm adds an amount. It is labelled by something's own name.
func namedTerm(amount int, rule domain.RuleID, name any) domain.Term {
	return domain.Term{Amount: amount, Rule: rule, Label: text.Of(name)}
}

// halved halves a number, rounding up.
func halved(rule domain.RuleID, label string) domain.Term {
	return rulekit.WithOperation(domain.DivideUp, term(2, rule, label))
}

func times(n int) domain.Term { return domain.Term{Op: domain.Times, Amount: n} }

// dividedBy divides a number, rounding up.
func dividedBy(n int) domain.Term { return domain.Term{Op: domain.DivideUp, Amount: n} }

func atMost(n int) domain.Term { return domain.Term{Op: domain.AtMost, Amount: n} }

// termsOf starts an explained number. Of the other terms, it leaves out those that
// change nothing.
func termsOf(first domain.Term, others ...domain.Term) domain.Terms {
	terms := domain.Terms{first}
	for _, other := range others {
		terms = terms.With(other)
	}
	return terms
}
