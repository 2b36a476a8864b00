package rulekit

import (
	"slices"
	"testing"

	"takuban/domain"
	"takuban/domain/text"
)

func faultsOf[T any](t *testing.T, rolls TableLayout[T], entries ...T) (said []string) {
	t.Helper()
	bundle, err := text.Load(domain.Messages())
	if err != nil {
		t.Fatal(err)
	}
	var l domain.Listing
	for i := range entries {
		l.Entries = append(l.Entries, domain.Listed{Name: text.Of(string(rune('A' + i)))})
	}
	rolls(entries, &l)
	for _, fault := range l.Faults {
		said = append(said, bundle.In(text.English).Say(fault))
	}
	return said
}

func TestGapsAndOverlapsAreNamed(t *testing.T) {
	onD10 := BySpan(Span{1, 10}, func(s Span) Span { return s })
	got := faultsOf(t, onD10, Span{1, 4}, Span{3, 5}, Span{10, 10}, Span{12, 12})
	want := []string{
		"Overlap: 3–4 gives both “A” and “B”; the first is used.", "“D” can never be rolled.",
		"Gap: no entry has 6–7, so “B” stands in.", "Gap: no entry has 8–9, so “C” stands in.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestATableOfMaximumsIsReadAsItsFaultsSay(t *testing.T) {
	type row struct{ name, top int }
	rows := []row{{'A', 90}, {'B', 40}, {'C', 40}, {'D', 0}}
	top := func(r row) int { return r.top }
	want := []string{
		"Overlap: 1–40 gives both “B” and “C”; the first is used.",
		"Gap: no entry has 91–100, so “A” stands in.",
	}
	if got := faultsOf(t, ByMaximum(Span{1, 100}, top), rows...); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	for roll, name := range map[int]int{1: 'B', 40: 'B', 41: 'A', 100: 'A'} {
		if got := LookUpMaximum(rows, roll, top); got.name != name {
			t.Errorf("%d gives %c, want %c", roll, got.name, name)
		}
	}
}
