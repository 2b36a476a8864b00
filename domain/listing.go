package domain

import (
	"encoding/json"
	"strings"

	"takuban/domain/text"
)

// Listing is a catalogue or a random table as the GM edits it. Its Name, its
// entries' ids and their fields' keys and values are what a house-rule file
// holds, so none of them is ever renamed.
type Listing struct {
	Name        string
	Title, Note text.Msg
	// Random is set on a table that is rolled on, and Closed on one that takes no
	// further entries.
	Random, Closed bool
	// Secret is set on the GM's creatures, which no handout lists.
	Secret  bool
	Entries []Listed
	// Faults name the rolls that give no entry, or more than one.
	Faults []text.Msg

	// Fields describes an entry, or a fresh one if no entry has the id.
	Fields func(id string) []Field
	// Fill reads values typed for those fields, by key, and gives what a
	// CatalogueChange must store for them.
	Fill func(id string, typed map[string]string) (map[string]json.RawMessage, error)
}

// Listed is an entry of a listing.
type Listed struct {
	ID string
	// Roll is the rolls that give it, in a random table.
	Name, Roll text.Msg
	// Names are the words that a search finds it by.
	Names  []string
	Needed bool
}

// Own reports whether the GM added the entry.
func (l Listed) Own() bool { return strings.HasPrefix(l.ID, UserPrefix) }

// The keys of the fields that name an entry, and give its lowest and highest roll.
const (
	EntryName = "name"
	EntryFrom = "from"
	EntryTo   = "upto"
)

// Command is a command about one of the listing's entries.
func (l Listing) Command(verb Verb, id string) Command {
	return Command{Verb: verb, Change: &CatalogueChange{Catalogue: l.Name, ID: id}}
}

// Editable is Fields, each with the command that stores it.
func (l Listing) Editable(id string) []Field {
	fields := l.Fields(id)
	for i := range fields {
		fields[i].Set = l.Command(FillEntry, id)
		fields[i].Set.Item = fields[i].Key
	}
	return fields
}

// Hiding is the command that takes an entry out of play, or brings it back.
func (l Listing) Hiding(id string, hidden bool) Command {
	c := l.Command(EditCatalogue, id)
	c.Change.Hidden = hidden
	return c
}

// Shown is the field's value, to be read.
func (f Field) Shown() text.Msg {
	if o := find(f.Options, func(o *Option) bool { return o.ID == f.Value }); o != nil {
		return o.Label
	}
	switch {
	case !f.Wording.IsZero():
		return f.Wording
	case f.Kind != SwitchField:
		return text.Of(f.Value)
	case f.Value == On:
		return text.M("question.yes")
	}
	return text.M("question.no")
}

// ListItem is a part of the value of a ListField or a TallyField.
type ListItem struct {
	// ID is an option's, and Amount is empty in a ListField.
	ID, Amount string
}

// Items takes apart the value of a ListField or a TallyField.
func (f Field) Items() []ListItem {
	var items []ListItem
	for part := range strings.SplitSeq(f.Value, ", ") {
		if id, amount, _ := strings.Cut(part, " "); id != "" {
			items = append(items, ListItem{id, amount})
		}
	}
	return items
}

// ListValue puts items together as a field's value.
func ListValue(items []ListItem) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = strings.TrimSpace(item.ID + " " + item.Amount)
	}
	return strings.Join(parts, ", ")
}

// HouseRules are a campaign's options, notes and catalogue changes, as a file
// gives them.
type HouseRules struct {
	System  SystemID     `json:"system"`
	Options []Written    `json:"options,omitempty"`
	Notes   []Written    `json:"notes,omitempty"`
	Entries []HouseEntry `json:"entries,omitempty"`
}

// Written is a value with the line of the file that it stands on.
type Written struct {
	Key   string `json:"key"`
	Value string `json:"value"`
	Line  int    `json:"line"`
}

// HouseEntry is an entry of the GM's own, or how a built-in one differs.
type HouseEntry struct {
	Catalogue string    `json:"catalogue"`
	ID        string    `json:"id"`
	Line      int       `json:"line"`
	Hidden    bool      `json:"hidden,omitempty"`
	Fields    []Written `json:"fields,omitempty"`
}
