package desk

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// Surveyed is a listing set beside the book. It includes the hidden entries.
type Surveyed struct {
	domain.Listing
	Rows []Standing
}

// Standing is how an entry stands against the book.
type Standing struct {
	domain.Listed
	Hidden bool
	// Book holds, by key, the book's version of each field that differs. For an
	// entry of the GM's own, that is a fresh entry's.
	Book map[string]domain.Field
}

// Varies reports whether the entry is anything but the book's.
func (s Standing) Varies() bool { return s.Hidden || s.Own() || len(s.Book) > 0 }

// Survey compares a campaign's catalogues with the book's.
func Survey(system domain.System, c *domain.Campaign) []Surveyed {
	inPlay := listings(system, c, c.Changes)
	all := listings(system, c, unhidden(c.Changes))
	book := listings(system, c, nil)
	surveyed := make([]Surveyed, len(all))
	for i, l := range all {
		l.Faults = inPlay[i].Faults
		surveyed[i].Listing = l
		for _, entry := range l.Entries {
			row := Standing{Listed: entry}
			if at := changeTo(c.Changes, l.Name, entry.ID); at >= 0 {
				row.Hidden, row.Book = c.Changes[at].Hidden, differences(l, book[i], entry.ID)
			}
			if l.Random {
				// A hidden row's rolls may have passed to its neighbour.
				played, _ := entryOf(inPlay[i], entry.ID)
				row.Roll = played.Roll
			}
			surveyed[i].Rows = append(surveyed[i].Rows, row)
		}
	}
	return surveyed
}

// listings are the system's catalogues as they would be with those changes.
func listings(system domain.System, c *domain.Campaign, changes []domain.CatalogueChange) []domain.Listing {
	changed := *c
	changed.Changes = changes
	return system.Catalogues(&changed)
}

func listingNamed(all []domain.Listing, name string) (domain.Listing, error) {
	var known []text.Msg
	for _, l := range all {
		known = append(known, text.Of(l.Name))
		if l.Name == name {
			return l, nil
		}
	}
	return domain.Listing{}, text.Fail("house.no-catalogue", name, text.List(known...))
}

func entryOf(l domain.Listing, id string) (domain.Listed, error) {
	if at := slices.IndexFunc(l.Entries, func(e domain.Listed) bool { return e.ID == id }); at >= 0 {
		return l.Entries[at], nil
	}
	return domain.Listed{}, text.Fail("catalogue.no-entry", id)
}

func unhidden(changes []domain.CatalogueChange) []domain.CatalogueChange {
	changes = slices.Clone(changes)
	for i := range changes {
		changes[i].Hidden = false
	}
	return changes
}

func changeTo(changes []domain.CatalogueChange, catalogue, id string) int {
	return slices.IndexFunc(changes, func(c domain.CatalogueChange) bool {
		return c.Catalogue == catalogue && c.ID == id
	})
}

func differences(played, book domain.Listing, id string) map[string]domain.Field {
	differing := map[string]domain.Field{}
	for _, f := range book.Fields(id) {
		differing[f.Key] = f
	}
	for _, f := range played.Fields(id) {
		if differing[f.Key].Value == f.Value {
			delete(differing, f.Key)
		} else if _, inBook := differing[f.Key]; !inBook {
			differing[f.Key] = domain.Field{Key: f.Key}
		}
	}
	return differing
}

// Variations words everything in which a campaign departs from the book, a line
// for each option, note and entry.
func Variations(system domain.System, c *domain.Campaign) []text.Msg {
	var lines []text.Msg
	for _, o := range system.Info().Options {
		if value := o.In(c); value != o.Default {
			lines = append(
				lines,
				text.M("sheet.in-field", o.Label, domain.Field{Value: value, Options: o.Options}.Shown()),
			)
		}
	}
	for _, rule := range system.Info().Rules {
		if note := c.RuleNotes[rule.ID]; note != "" {
			lines = append(
				lines,
				text.M("sheet.in-field", text.M("house.noted", rule.Title), strings.Join(strings.Fields(note), " ")),
			)
		}
	}
	for _, l := range Survey(system, c) {
		for _, row := range l.Rows {
			if row.Varies() {
				lines = append(lines, text.M("sheet.in-field", text.Join(" / ", l.Title, row.Name), l.Departure(row)))
			}
		}
		for _, fault := range l.Faults {
			lines = append(lines, text.M("sheet.in-field", l.Title, fault))
		}
	}
	return lines
}

// Departure words how an entry departs from the book.
func (s Surveyed) Departure(row Standing) text.Msg {
	if row.Hidden {
		return text.M("house.not-used")
	}
	var parts []text.Msg
	if row.Own() {
		parts = append(parts, text.M("house.own"))
	}
	for _, f := range s.Fields(row.ID) {
		book, differs := row.Book[f.Key]
		switch {
		case !row.Own() && differs:
			parts = append(parts, text.M("house.from-to", f.Label, OrDash(book.Shown()), OrDash(f.Shown())))
		case row.Own() && f.Key != domain.EntryName:
			parts = append(parts, Fact(f))
		}
	}
	return text.Dots(parts...)
}

// Fact is a field in a word or two, or nothing if it is empty or switched off.
func Fact(f domain.Field) text.Msg {
	switch {
	case f.Value == "" || f.Value == domain.Off:
		return text.Msg{}
	case f.Kind == domain.SwitchField:
		return f.Label
	}
	return text.Join(" ", f.Label, f.Shown())
}

// OrDash is a dash in place of nothing.
func OrDash(m text.Msg) text.Msg {
	if m.IsZero() {
		return text.Of("–")
	}
	return m
}
