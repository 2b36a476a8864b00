package domain

// HouseRules are the content of a house-rule file, not yet checked.
type HouseRules struct {
	System SystemID `json:"system"`
	// Options are keyed by HouseOption ids, and Notes by rule ids.
	Options []Written `json:"options,omitempty"`
	Notes   []Written `json:"notes,omitempty"`
	// Entries are the changes to catalogues.
	Entries []HouseEntry `json:"entries,omitempty"`
}

// Written is a key and its value in a house-rule file, with the line number for
// error messages.
type Written struct {
	Key   string `json:"key"`
	Value string `json:"value"`
	Line  int    `json:"line"`
}

// HouseEntry is a catalogue entry in a house-rule file: one of the GM's own, or
// the changes to a built-in one.
type HouseEntry struct {
	Catalogue string `json:"catalogue"`
	ID        string `json:"id"`
	// Line is its line number in the file.
	Line   int  `json:"line"`
	Hidden bool `json:"hidden,omitempty"`
	// Fields are values as the GM would type them, for Listing.Fill.
	Fields []Written `json:"fields,omitempty"`
}
