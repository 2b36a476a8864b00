package rulekit

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// TableLayout makes a listing a random table. It puts the entries in the order of
// the dice, says which rolls give each, and names the gaps and overlaps.
type TableLayout[T any] func(entries []T, listing *domain.Listing)

// Span is the rolls from one number to another.
type Span struct{ From, To int }

// Msg writes the span as on a printed table.
func (s Span) Msg() text.Msg {
	if s.From == s.To {
		return text.Of(s.To)
	}
	return text.Join("–", text.Of(s.From), text.Of(s.To))
}

func (s Span) intersect(other Span) Span {
	return Span{From: max(s.From, other.From), To: min(s.To, other.To)}
}

func (s Span) isEmpty() bool { return s.From > s.To }

// distance is how far a roll lies outside the span.
func (s Span) distance(roll int) int { return max(s.From-roll, roll-s.To, 0) }

// LookUpSpan returns the first entry whose span has the roll. In a gap it returns
// the nearest. There must be an entry.
func LookUpSpan[T any](entries []T, roll int, span func(T) Span) T {
	return slices.MinFunc(entries, func(a, b T) int { return span(a).distance(roll) - span(b).distance(roll) })
}

// BySpan is the layout of a table that is read with LookUpSpan.
func BySpan[T any](die Span, span func(T) Span) TableLayout[T] {
	return func(entries []T, listing *domain.Listing) {
		spans := make([]Span, len(entries))
		for i, e := range entries {
			spans[i] = span(e)
		}
		layOut(listing, die, spans)
	}
}

// LookUpMaximum reads a table whose entries give only their highest roll. It
// returns the entry with the lowest maximum that is not below the roll, or else
// the one with the highest. There must be an entry.
func LookUpMaximum[T any](entries []T, roll int, maximum func(T) int) T {
	best := slices.MaxFunc(entries, func(a, b T) int { return maximum(a) - maximum(b) })
	for _, e := range entries {
		if roll <= maximum(e) && maximum(e) < maximum(best) {
			best = e
		}
	}
	return best
}

// ByMaximum is the layout of a table that is read with LookUpMaximum. An entry
// whose maximum is 0 can be chosen, but is never rolled.
func ByMaximum[T any](die Span, maximum func(T) int) TableLayout[T] {
	return func(entries []T, listing *domain.Listing) {
		spans := make([]Span, len(entries))
		for i, e := range entries {
			spans[i] = Span{From: die.From, To: maximum(e)}
			for _, other := range entries {
				if maximum(other) < maximum(e) {
					spans[i].From = max(spans[i].From, maximum(other)+1)
				}
			}
		}
		layOut(listing, die, spans)
	}
}

// ByID is the layout of a table whose ids are its rolls, so that it can have no
// gap or overlap.
func ByID[T any](_ []T, listing *domain.Listing) {
	for i, e := range listing.Entries {
		listing.Entries[i].Roll = text.Of(e.ID)
	}
}

// layOut completes a listing whose entries have those spans.
func layOut(listing *domain.Listing, die Span, spans []Span) {
	if len(spans) == 0 {
		return
	}
	order := make([]int, len(spans))
	for i, span := range spans {
		order[i] = i
		neverRolled := span.To == 0 && span.isEmpty()
		if !neverRolled {
			listing.Entries[i].Roll = span.Msg()
			noteClashes(listing, die, spans, i)
		}
	}
	noteGaps(listing, die, spans, order)

	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(spans[a].From-spans[b].From, spans[a].To-spans[b].To)
	})
	unsorted := slices.Clone(listing.Entries)
	for i, at := range order {
		listing.Entries[i] = unsorted[at]
	}
}

// noteClashes adds a fault if entry i is off the die, or overlaps an earlier one.
func noteClashes(listing *domain.Listing, die Span, spans []Span, i int) {
	name := listing.Entries[i].Name
	rollable := spans[i].intersect(die)
	if rollable.isEmpty() {
		listing.Faults = append(listing.Faults, text.M("house.unreachable", name))
	}
	for earlier, span := range spans[:i] {
		overlap := rollable.intersect(span)
		if !overlap.isEmpty() {
			fault := text.M("house.overlap", overlap.Msg(), listing.Entries[earlier].Name, name)
			listing.Faults = append(listing.Faults, fault)
			return
		}
	}
}

// noteGaps adds a fault for each run of rolls that no entry has, and names the
// entry that is used instead. The indexes are those of all the spans.
func noteGaps(listing *domain.Listing, die Span, spans []Span, indexes []int) {
	type gap struct {
		rolls   Span
		nearest int
	}
	var gaps []gap
	for roll := die.From; roll <= die.To; roll++ {
		nearest := LookUpSpan(indexes, roll, func(i int) Span { return spans[i] })
		if spans[nearest].distance(roll) == 0 {
			continue
		}
		last := len(gaps) - 1
		if last >= 0 && gaps[last].nearest == nearest && gaps[last].rolls.To == roll-1 {
			gaps[last].rolls.To = roll
		} else {
			gaps = append(gaps, gap{rolls: Span{From: roll, To: roll}, nearest: nearest})
		}
	}
	for _, g := range gaps {
		listing.Faults = append(listing.Faults, text.M("house.gap", g.rolls.Msg(), listing.Entries[g.nearest].Name))
	}
}
