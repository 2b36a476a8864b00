package domain

import (
	"strings"
	"testing"
)

func TestAWorldKeepsItsOrderAndIsNotChangedByItsSuccessors(t *testing.T) {
	who := func(id ID, order int, name string) *Character { return &Character{ID: id, Order: order, Name: name} }
	with := func(w *World, edits map[ID]*Character) *World { return w.With(Edits{Characters: edits}) }
	first := with(
		&World{},
		map[ID]*Character{"c": who("c", 0, "Ann"), "b": who("b", 1, "Ben"), "a": who("a", 2, "Cat")},
	)
	deleted := with(first, map[ID]*Character{"b": nil, "unknown": nil})
	for want, w := range map[string]*World{
		"Ann Ben Cat":     first,
		"Ann Cat":         deleted,
		"Ann Bob Cat":     with(first, map[ID]*Character{"b": who("b", 1, "Bob")}),
		"Ben Cat Ann":     with(first, map[ID]*Character{"c": who("c", 3, "Ann")}),
		"Ann Ben Cat Dan": with(deleted, map[ID]*Character{"b": who("b", 1, "Ben"), "d": who("d", 2, "Dan")}),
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
