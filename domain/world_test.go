package domain

import (
	"strings"
	"testing"
)

func TestAWorldKeepsItsOrderAndIsNotChangedByLaterEdits(t *testing.T) {
	with := func(w *World, characters ...*Character) *World {
		edits := Edits{Characters: map[ID]*Character{}}
		for _, c := range characters {
			edits.Characters[c.ID] = c
		}
		return w.With(edits)
	}
	ann := &Character{ID: "c", Order: 0, Name: "Ann"}
	ben := &Character{ID: "b", Order: 1, Name: "Ben"}
	cat := &Character{ID: "a", Order: 2, Name: "Cat"}
	dan := &Character{ID: "d", Order: 2, Name: "Dan"}

	first := with(&World{}, ann, ben, cat)
	deleted := first.With(Edits{Characters: map[ID]*Character{"b": nil, "unknown": nil}})
	renamed := with(first, &Character{ID: "b", Order: 1, Name: "Bob"})
	reordered := with(first, &Character{ID: "c", Order: 3, Name: "Ann"})
	added := with(deleted, ben, dan)

	for want, w := range map[string]*World{
		"Ann Ben Cat":     first,
		"Ann Cat":         deleted,
		"Ann Bob Cat":     renamed,
		"Ben Cat Ann":     reordered,
		"Ann Ben Cat Dan": added,
	} {
		var names []string
		for _, c := range w.Characters(nil) {
			names = append(names, w.Character(c.ID).Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if deleted.Character("b") != nil {
		t.Error("a deleted character is still found")
	}
}
