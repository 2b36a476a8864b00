package domain

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"takuban/domain/text"
)

type weapon struct {
	ID    string `json:"id"`
	Base  int
	Names []text.Name `json:"names"`
}

func (w weapon) EntryID() string { return w.ID }
func (w weapon) Needed() bool    { return w.ID == "fist" }

func weapons() Catalogue[weapon] {
	return Catalogue[weapon]{
		{ID: "fist", Base: 50, Names: []text.Name{{EN: "Fist", JA: "こぶし"}}},
		{ID: "knife", Base: 25},
	}
}

func edit(id, field, value string) CatalogueChange {
	return CatalogueChange{
		Catalogue: "weapons",
		ID:        id,
		Fields:    map[string]json.RawMessage{field: json.RawMessage(value)},
	}
}

func TestChangesReplaceAddAndHideWithoutTouchingTheOriginal(t *testing.T) {
	builtIn := weapons()
	got, err := builtIn.Changed("weapons", []CatalogueChange{
		edit("fist", "names", `[{"en":"Punch"}]`),
		edit("fist", "id", `"renamed"`),
		edit("user:1", "base", "30"),
		{Catalogue: "weapons", ID: "knife", Hidden: true},
		{Catalogue: "weapons", ID: "user:2", Hidden: true},
		{Catalogue: "skills", ID: "fist", Hidden: true},
	})
	if err != nil {
		t.Fatal(err)
	}
	want := Catalogue[weapon]{
		{ID: "fist", Base: 50, Names: []text.Name{{EN: "Punch"}}},
		{ID: "user:1", Base: 30},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(weapons(), builtIn); diff != "" {
		t.Error("the built-in catalogue changed:", diff)
	}
}

func TestBadChangesAreRefused(t *testing.T) {
	for want, change := range map[string]CatalogueChange{
		"catalogue.no-entry":  edit("sword", "base", "1"),
		"catalogue.bad-field": edit("knife", "base", `"many"`),
		"catalogue.needed":    {Catalogue: "weapons", ID: "fist", Hidden: true},
	} {
		_, err := weapons().Changed("weapons", []CatalogueChange{change})
		if err == nil || text.Cause(err).ID != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
