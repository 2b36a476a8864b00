package rulekit

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// Rolls makes a listing a random table: it puts the entries in the order of the
// dice, says which rolls give each, and names the gaps and overlaps.
type Rolls[T any] func(entries []T, l *domain.Listing)

// Span is the rolls from one number to another.
type Span struct{ From, To int }

// Msg writes the span as on a printed table.
func (s Span) Msg() text.Msg {
	if s.From == s.To {
		return text.Of(s.To)
	}
	return text.Join("–", text.Of(s.From), text.Of(s.To))
}

func (s Span) within(other Span) Span { return Span{max(s.From, other.From), min(s.To, other.To)} }

func (s Span) empty() bool { return s.From > s.To }

// Spanning finds what a roll gives: the first entry that has it, or in a gap the
// nearest. There must be an entry.
func Spanning[T any](entries []T, roll int, span func(T) Span) T {
	distance := func(e T) int { return max(span(e).From-roll, roll-span(e).To, 0) }
	return slices.MinFunc(entries, func(a, b T) int { return distance(a) - distance(b) })
}

// BySpan is for a table that is read with Spanning.
func BySpan[T any](die Span, span func(T) Span) Rolls[T] {
	return func(entries []T, l *domain.Listing) {
		spans := make([]Span, len(entries))
		for i, e := range entries {
			spans[i] = span(e)
		}
		survey(l, die, spans)
	}
}

// Topping finds what a roll gives where entries have only a highest roll: the
// one with the lowest that the roll does not pass, or else with the highest.
// There must be an entry.
func Topping[T any](entries []T, roll int, top func(T) int) T {
	highest := slices.MaxFunc(entries, func(a, b T) int { return top(a) - top(b) })
	for _, e := range entries {
		if roll <= top(e) && top(e) < top(highest) {
			highest = e
		}
	}
	return highest
}

// ByTop is for a table that is read with Topping. An entry whose top is 0 is
// chosen, never rolled.
func ByTop[T any](die Span, top func(T) int) Rolls[T] {
	return func(entries []T, l *domain.Listing) {
		spans := make([]Span, len(entries))
		for i, e := range entries {
			spans[i] = Span{die.From, top(e)}
			for _, other := range entries {
				if top(other) < top(e) {
					spans[i].From = max(spans[i].From, top(other)+1)
				}
			}
		}
		survey(l, die, spans)
	}
}

// ByID is for a table whose ids are its rolls, and which cannot have a fault.
func ByID[T any](_ []T, l *domain.Listing) {
	for i, e := range l.Entries {
		l.Entries[i].Roll = text.Of(e.ID)
	}
}

func survey(l *domain.Listing, die Span, spans []Span) {
	if len(spans) == 0 {
		return
	}
	order := make([]int, len(spans))
	for i, span := range spans {
		order[i] = i
		if span.To == 0 && span.empty() {
			continue
		}
		l.Entries[i].Roll = span.Msg()
		if span.within(die).empty() {
			l.Faults = append(l.Faults, text.M("house.unreachable", l.Entries[i].Name))
		}
		shared := func(earlier Span) Span { return span.within(earlier).within(die) }
		if at := slices.IndexFunc(spans[:i], func(earlier Span) bool { return !shared(earlier).empty() }); at >= 0 {
			l.Faults = append(
				l.Faults,
				text.M("house.overlap", shared(spans[at]).Msg(), l.Entries[at].Name, l.Entries[i].Name),
			)
		}
	}
	given := func(roll int) (at int, standsIn bool) {
		at = Spanning(order, roll, func(i int) Span { return spans[i] })
		return at, spans[at].within(Span{roll, roll}).empty()
	}
	for roll := die.From; roll <= die.To; roll++ {
		at, standsIn := given(roll)
		if !standsIn {
			continue
		}
		gap := Span{roll, roll}
		for ; roll < die.To; roll, gap.To = roll+1, roll+1 {
			if next, still := given(roll + 1); next != at || !still {
				break
			}
		}
		l.Faults = append(l.Faults, text.M("house.gap", gap.Msg(), l.Entries[at].Name))
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(spans[a].From-spans[b].From, spans[a].To-spans[b].To)
	})
	listed := slices.Clone(l.Entries)
	for i, at := range order {
		l.Entries[i] = listed[at]
	}
}
