package rulestest

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"takuban/domain"
)

// CheckEditors holds that every catalogue has an editor, and that no editor leaves out
// anything that a built-in entry has: a new entry that is given its fields must have
// it too. The catalogues are the slices in the struct that apply returns.
func CheckEditors[C any](
	t *testing.T,
	system domain.System,
	builtIn C,
	apply func(C, []domain.CatalogueChange) (C, error),
) {
	unchanged, err := apply(builtIn, nil)
	if err != nil {
		t.Fatal(err)
	}
	listings := system.Catalogues(&domain.Campaign{})
	for field, entries := range cataloguesIn(unchanged) {
		at := slices.IndexFunc(listings, func(l domain.Listing) bool {
			return slices.EqualFunc(l.Entries, entries, isListedAs)
		})
		if at < 0 {
			t.Errorf("%s has no editor", field)
			continue
		}
		listing := listings[at]
		listings = slices.Delete(listings, at, at+1)
		if listing.Closed {
			continue
		}
		for _, entry := range entries {
			changed, err := apply(builtIn, []domain.CatalogueChange{retyped(t, listing, entry.EntryID())})
			if err != nil {
				t.Fatalf("a copy of %s in %s: %v", entry.EntryID(), listing.Name, err)
			}
			copied, _ := domain.Catalogue[domain.Entry](cataloguesIn(changed)[field]).Find(copyID)
			want, got := editableParts(t, entry), editableParts(t, copied)
			dropExtras(got, want)
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("the editor of %s loses something of %s:\n%s", listing.Name, entry.EntryID(), diff)
			}
		}
	}
}

// dropExtras removes from got whatever want lacks, since a copy spells out the choices
// that a built-in entry leaves to their defaults.
func dropExtras(got, want map[string]any) {
	for name, part := range got {
		gotObject, isObject := part.(map[string]any)
		wantObject, _ := want[name].(map[string]any)
		if _, wanted := want[name]; !wanted {
			delete(got, name)
		} else if isObject {
			dropExtras(gotObject, wantObject)
		}
	}
}

// isListedAs compares the names too, since the rows of two tables may have the same ids.
func isListedAs(listed domain.Listed, e domain.Entry) bool {
	named, ok := e.(interface{ Option() domain.Option })
	return ok && listed.ID == e.EntryID() && cmp.Equal(listed.Name, named.Option().Label)
}

const copyID = domain.UserPrefix + "copy"

// cataloguesIn returns the entries of each of a struct's catalogues that has any, by its field's name.
func cataloguesIn(catalogues any) map[string][]domain.Entry {
	found := map[string][]domain.Entry{}
	for field, value := range reflect.ValueOf(catalogues).Fields() {
		if !field.IsExported() || value.Kind() != reflect.Slice {
			continue
		}
		for _, element := range value.Seq2() {
			if entry, ok := element.Interface().(domain.Entry); ok {
				found[field.Name] = append(found[field.Name], entry)
			}
		}
	}
	return found
}

// retyped returns the change that makes a new entry from the fields of another.
func retyped(t *testing.T, listing domain.Listing, id string) domain.CatalogueChange {
	typed := map[string]string{}
	for _, f := range listing.Fields(id) {
		typed[f.Key] = f.Value
	}
	fields, err := listing.Fill(copyID, typed)
	if err != nil {
		t.Fatalf("a copy of %s in %s: %v", id, listing.Name, err)
	}
	return domain.CatalogueChange{Catalogue: listing.Name, ID: copyID, Fields: fields}
}

// editableParts returns an entry's JSON fields, apart from what makes it a built-in one:
// its id, its second language, and a roll that its id stands for.
func editableParts(t *testing.T, entry domain.Entry) map[string]any {
	encoded, err := json.Marshal(entry)
	if err != nil {
		t.Fatal(err)
	}
	var parts map[string]any
	if err := json.Unmarshal(encoded, &parts); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"id", "required", domain.EntryFrom, domain.EntryTo} {
		delete(parts, name)
	}
	dropJapanese(parts)
	return parts
}

func dropJapanese(part any) {
	switch part := part.(type) {
	case map[string]any:
		delete(part, "ja")
		for _, field := range part {
			dropJapanese(field)
		}
	case []any:
		for _, element := range part {
			dropJapanese(element)
		}
	}
}
