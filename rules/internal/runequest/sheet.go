package runequest

import (
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// sheet is what was rolled, bought and suffered. All else is worked out from it.
type sheet struct {
	// Species is empty for a beast, which has no hands and learns nothing.
	Species    string    `json:"species,omitempty"`
	Body       string    `json:"body"`
	Kind       text.Name `json:"kind,omitzero"`
	Female     bool      `json:"female,omitempty"`
	Age        int       `json:"age,omitempty"`
	Culture    string    `json:"culture,omitempty"`
	Occupation string    `json:"occupation,omitempty"`
	Cult       string    `json:"cult,omitempty"`
	Standing   standing  `json:"standing,omitempty"`
	// Goal is the standing that the character is working towards.
	Goal standing `json:"goal,omitempty"`

	// Stats are as created, and Raised what play has added since.
	Stats  map[stat]int `json:"stats,omitempty"`
	Raised map[stat]int `json:"raised,omitempty"`
	// Adjusted are the GM's differences from derived numbers, by their keys.
	Adjusted map[string]int    `json:"adjusted,omitempty"`
	Ratings  map[string]rating `json:"ratings,omitempty"`
	// Own are the skills that no catalogue has.
	Own []skill `json:"own,omitempty"`

	Arms  []arm            `json:"arms,omitempty"`
	Worn  map[string]piece `json:"worn,omitempty"`
	Skin  int              `json:"skin,omitempty"`
	Soles int              `json:"soles,omitempty"`
	// Load is the ENC of the Kit, in tenths.
	Kit    string  `json:"kit,omitempty"`
	Load   int     `json:"load,omitempty"`
	Money  int     `json:"money,omitempty"`
	Spells []known `json:"spells,omitempty"`

	Wounds     []wound     `json:"wounds,omitempty"`
	MagicSpent int         `json:"magicSpent,omitempty"`
	Tired      int         `json:"tired,omitempty"`
	Conditions []condition `json:"conditions,omitempty"`
	Running    []running   `json:"running,omitempty"`
	// Rested is the minutes towards the next week of healing.
	Rested int `json:"rested,omitempty"`
	// Tasks are the degrees gathered in extended tasks, by skill.
	Tasks map[string]int `json:"tasks,omitempty"`
	Ticks []tick         `json:"ticks,omitempty"`
	Grown []grown        `json:"grown,omitempty"`
	// Serial numbers wounds and weapons.
	Serial int `json:"serial,omitempty"`

	Making making `json:"making,omitzero"`
}

const (
	human    = "human"
	humanoid = "humanoid"
)

func newSheet() *sheet { return &sheet{Species: human, Body: humanoid} }

func (s *sheet) Clone() domain.State {
	c := *s
	c.Stats = maps.Clone(s.Stats)
	c.Raised = maps.Clone(s.Raised)
	c.Adjusted = maps.Clone(s.Adjusted)
	c.Ratings = maps.Clone(s.Ratings)
	c.Worn = maps.Clone(s.Worn)
	c.Tasks = maps.Clone(s.Tasks)
	c.Own = slices.Clone(s.Own)
	c.Arms = slices.Clone(s.Arms)
	c.Spells = slices.Clone(s.Spells)
	c.Wounds = slices.Clone(s.Wounds)
	c.Conditions = slices.Clone(s.Conditions)
	c.Running = slices.Clone(s.Running)
	c.Ticks = slices.Clone(s.Ticks)
	c.Grown = slices.Clone(s.Grown)
	c.Making.Rolled = maps.Clone(s.Making.Rolled)
	c.Making.Typed = maps.Clone(s.Making.Typed)
	return &c
}

// person is a character with its sheet, under a campaign's rules.
type person struct {
	*domain.Character
	*sheet
	book *book
}

func (b *book) person(c *domain.Character) person {
	return person{Character: c, sheet: domain.SheetOf[*sheet](c), book: b}
}

func read(w *domain.World, c *domain.Character) person { return openBook(w.Campaign).person(c) }

// nobody reads the catalogues as a blank sheet would.
func (b *book) nobody() person { return b.person(&domain.Character{Sheet: newSheet()}) }

func (p person) command(verb domain.Verb, item string) domain.Command {
	return domain.Command{Verb: verb, Who: []domain.ID{p.ID}, Item: item}
}

func (p person) automatic() bool { return p.Rolls() == domain.InProgram }

func (p person) beast() bool { return p.Species == "" }

func (p person) species() species {
	s, _ := p.book.Species.Find(p.Species) // a beast has the zero species
	return s
}

func (p person) serial() int {
	p.Serial++
	return p.Serial
}
