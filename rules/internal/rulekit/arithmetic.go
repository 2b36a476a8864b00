package rulekit

import "takuban/domain"

// DivUp divides a number that is not negative, rounding up.
func DivUp(n, by int) int { return (n + by - 1) / by }

// Clamp returns n, or the nearer limit if n lies outside low to high.
func Clamp(n, low, high int) int { return min(max(n, low), high) }

// ShiftWithin returns n moved by an amount, but not past low or high. A number
// that is past one already goes no further.
func ShiftWithin(n, by, low, high int) int { return Clamp(n+by, min(low, n), max(high, n)) }

// WithOperation returns t with another operation than adding.
func WithOperation(op domain.Operation, t domain.Term) domain.Term {
	t.Op = op
	return t
}
