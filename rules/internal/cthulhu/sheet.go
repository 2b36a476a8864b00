package cthulhu

import (
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// sheet is what a character rolled, bought and suffered. Everything that
// follows from those is worked out by person.
type sheet struct {
	// Stats lacks a characteristic that the character has none of, or that was
	// never written down.
	Stats  map[stat]int `json:"stats,omitempty"`
	Ageing map[stat]int `json:"ageing,omitempty"`

	Age        int    `json:"age,omitempty"`
	Sex        string `json:"sex,omitempty"`
	Birthplace string `json:"birthplace,omitempty"`
	Language   string `json:"language,omitempty"`
	// Job is what the character does; Occupation is the catalogue's entry that
	// it is based on.
	Job        string     `json:"job,omitempty"`
	Occupation occupation `json:"occupation,omitzero"`
	Style      budoStyle  `json:"style,omitempty"`
	Income     int        `json:"income,omitempty"`
	Money      int        `json:"money,omitempty"`

	// A Beast has only its listed attacks and skills. The Mindless have no SAN.
	Beast    bool `json:"beast,omitempty"`
	Mindless bool `json:"mindless,omitempty"`
	// Horror is the SAN check for seeing it.
	Horror string `json:"horror,omitempty"`
	Move   int    `json:"move"`
	// Bonus, if set, is a damage bonus written in place of the table's.
	Bonus *dice.Expr `json:"bonus,omitempty"`

	// Shape, Mythos, NoWeakPoint and Unshakable limit what action-point combat
	// can do to it. The Unshakable ignore every special attack but the tackle.
	Shape       shape `json:"shape,omitempty"`
	Mythos      bool  `json:"mythos,omitempty"`
	NoWeakPoint bool  `json:"noWeakPoint,omitempty"`
	Unshakable  bool  `json:"unshakable,omitempty"`
	// Observed is set once the players have made out its weapons and state.
	Observed bool `json:"observed,omitempty"`

	Ambidextrous bool `json:"ambidextrous,omitempty"`
	// Kit is a first-aid kit. Knuckles and safety Boots let bare hands and feet
	// parry weapons.
	Kit      bool `json:"kit,omitempty"`
	Knuckles bool `json:"knuckles,omitempty"`
	Boots    bool `json:"boots,omitempty"`
	// Layering is the price at which the keeper lets armour be worn in layers.
	Layering layering `json:"layering,omitempty"`

	Damage     int   `json:"damage,omitempty"`
	MagicSpent int   `json:"magicSpent,omitempty"`
	Sanity     int   `json:"sanity"`
	Tally      tally `json:"tally,omitzero"`
	// Wounds are the sizes of the wounds that have not been treated.
	Wounds []int `json:"wounds,omitempty"`
	// Rested is the minutes towards the next week's healing.
	Rested int `json:"rested,omitempty"`
	// Insights counts the insanities that the Mythos caused.
	Insights   int         `json:"insights,omitempty"`
	Conditions []condition `json:"conditions,omitempty"`

	Skills      []skill      `json:"skills,omitempty"`
	Traits      []trait      `json:"traits,omitempty"`
	Adjustments []adjustment `json:"adjustments,omitempty"`
	Arms        []arm        `json:"arms,omitempty"`
	Worn        []piece      `json:"worn,omitempty"`
	Items       []item       `json:"items,omitempty"`

	Marks  []mark  `json:"marks,omitempty"`
	Grown  []grown `json:"grown,omitempty"`
	Awards []award `json:"awards,omitempty"`

	Making making `json:"making,omitzero"`
	// Overrides are the creation limits that the keeper waived.
	Overrides []text.Msg `json:"overrides,omitempty"`
	// Serial numbers the gear, adjustments and awards.
	Serial int `json:"serial,omitempty"`
}

// shape is how like a person something is. The zero value is wholly so.
type shape string

const (
	shapeNearly   shape = "nearly"
	shapeOther    shape = "other"
	shapeFormless shape = "formless"
)

func (s shape) humanoid() bool { return s == "" || s == shapeNearly }

// humanMove is in metres a round.
const humanMove = 8

func newSheet() *sheet { return &sheet{Move: humanMove} }

// Clone shares only what was copied from a catalogue or is a message or a dice
// expression: those are replaced, never changed in place.
func (s *sheet) Clone() domain.State {
	c := *s
	c.Stats = maps.Clone(s.Stats)
	c.Ageing = maps.Clone(s.Ageing)
	c.Wounds = slices.Clone(s.Wounds)
	c.Conditions = slices.Clone(s.Conditions)
	c.Skills = slices.Clone(s.Skills)
	c.Traits = slices.Clone(s.Traits)
	c.Adjustments = slices.Clone(s.Adjustments)
	c.Arms = slices.Clone(s.Arms)
	c.Worn = slices.Clone(s.Worn)
	c.Items = slices.Clone(s.Items)
	c.Marks = slices.Clone(s.Marks)
	c.Grown = slices.Clone(s.Grown)
	c.Awards = slices.Clone(s.Awards)
	c.Overrides = slices.Clone(s.Overrides)
	return &c
}

// nextKey names something new on the sheet.
func (s *sheet) nextKey() string {
	s.Serial++
	return "#" + text.Of(s.Serial).Text
}

// person is a character read under a campaign's rules.
type person struct {
	*domain.Character
	*sheet
	book *book
}

func (b *book) person(c *domain.Character) person {
	s := domain.SheetOf[*sheet](c)
	return person{Character: c, sheet: s, book: b}
}

func read(w *domain.World, c *domain.Character) person { return openBook(w.Campaign).person(c) }

// command is an order for p.
func (p person) command(verb domain.Verb, item string) domain.Command {
	return domain.Command{Verb: verb, Who: []domain.ID{p.ID}, Item: item}
}

// audience lets the table see what concerns the players' own characters, and
// those whom they have observed.
func (p person) audience() domain.Audience {
	if p.Role == domain.PlayerCharacter || p.Observed {
		return domain.Everyone
	}
	return domain.GMOnly
}

// without removes the first item that matches.
func without[T any](items []T, match func(T) bool) []T {
	if at := slices.IndexFunc(items, match); at >= 0 {
		return slices.Delete(items, at, at+1)
	}
	return items
}
