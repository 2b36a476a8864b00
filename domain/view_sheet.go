package domain

import (
	"maps"
	"slices"

	"takuban/domain/grid"
	"takuban/domain/text"
)

// Tone is the meaning of a colour. The theme picks the colour.
type Tone int

// The tones.
const (
	Plain Tone = iota
	Good
	Caution
	Danger
	Magic
)

// Value is a number that explains itself, with the commands that act on it.
type Value struct {
	// Key is stable. For a skill it is the catalogue id, then "/" and the
	// speciality if there is one.
	Key    string
	Label  text.Msg
	Number int
	// Text, if set, is shown in place of Number.
	Text  text.Msg
	Terms Terms
	Rule  RuleID
	// Names are the words that a search finds it by.
	Names    []string
	Audience Audience
	// Trained is set when it stands above its initial value.
	Trained bool
	// Flag says how it differs from what the rules would give.
	Flag text.Msg
	// Marked says what growth mark it has, if any.
	Marked text.Msg
	// Roll checks it, Edit sets it to a typed value and Mark toggles its growth
	// mark. Each may be nil.
	Roll, Edit, Mark *Command
	// More are its rarer actions.
	More []Action
}

// Gauge is a pool, such as hit points. Its Value is the present amount, and its
// Terms explain Max.
type Gauge struct {
	Value
	Max  int
	Tone Tone
	Note text.Msg
}

// BodyPart is a hit location. Its gauge has no Max where only armour is kept
// by location.
type BodyPart struct {
	Gauge
	Armour int
	Area   Area
}

// Area is a place on a body map that is 100 wide and 100 high.
type Area struct{ X, Y, W, H int }

// Condition is a state that a character is in.
type Condition struct {
	Key           string
	Label, Detail text.Msg
	Rule          RuleID
	Tone          Tone
	// Remove lifts it. It is nil for one that follows from a number.
	Remove *Command
}

// Summary is a character at a glance, cheap enough for long lists.
type Summary struct {
	// Calling is what the character is, and Facts a few more words.
	Calling, Facts text.Msg
	// Gauges start with the one that matters most in a fight.
	Gauges     []Gauge
	Conditions []Condition
	// Body is the hit locations, in a system that has them.
	Body []BodyPart
	// Out is set for someone who cannot act.
	Out bool
}

// Card is everything that can be rolled for a character or done to one.
type Card struct {
	Summary
	Characteristics, Derived, Skills []Value
	Actions                          []Action
}

// Values lists everything on the card that is not a gauge.
func (c Card) Values() []Value { return slices.Concat(c.Skills, c.Derived, c.Characteristics) }

// Action is something that the GM can do.
type Action struct {
	Label, Detail text.Msg
	// Cost is what it uses up, in a word or two.
	Cost    text.Msg
	Rule    RuleID
	Command Command
	// Inputs are asked for first, and reach the command by their keys.
	Inputs []Field
	// Targets, if there are any, are what the command can be aimed at.
	Targets []Target
	// Among, if there are any, are those whom it may be for. The GM's choice
	// replaces the command's Who, which holds those chosen at first.
	Among []ID
	// Area, if set, has the GM pick a cell of the map for the command's Cells.
	Area *AreaPick
	// Barred is why the rules refuse it now.
	Barred *Refusal
	// Attack is set if it strikes at one target, so that its odds can be shown.
	Attack bool
	// Primary is the usual thing to do; Rare is kept a click further away.
	Primary, Rare bool
}

// AreaPick is a cell to be picked, with the steps round it that are affected.
type AreaPick struct {
	Radius int
	// Covers, if set, gives the affected cells of an area of any other shape.
	Covers func(picked grid.Cell) []grid.Cell
}

// Cells are those affected if that one is picked.
func (a AreaPick) Cells(shape grid.Shape, picked grid.Cell) []grid.Cell {
	if a.Covers != nil {
		return a.Covers(picked)
	}
	return slices.Collect(maps.Keys(grid.Reach(shape, picked, a.Radius, func(grid.Cell) bool { return true })))
}

// Target is someone whom an action can be aimed at.
type Target struct {
	Who    ID
	Detail text.Msg
	Barred *Refusal
	// Path, if set, is the way across the map that the action would take.
	Path []grid.Cell
}

// FieldKind is the sort of value that a field takes.
type FieldKind int

// The kinds of field.
const (
	LineField FieldKind = iota
	NumberField
	// DiceField takes a short formula.
	DiceField
	ParagraphField
	ChoiceField
	SwitchField
	ImageField
	// EntryField is a line that is sent with Enter and then cleared, to add
	// things one after another. Its Options are suggestions.
	EntryField
	// ListField takes several of its Options, and TallyField an amount with each,
	// which starts as its Hint. Field.Items takes their values apart.
	ListField
	TallyField
)

// Field is something that can be typed or picked.
type Field struct {
	// Key names it among an action's inputs.
	Key               string
	Label, Hint, Flag text.Msg
	Kind              FieldKind
	Value             string
	// Wording, if set, is shown in place of Value, in the reader's language.
	Wording text.Msg
	Options []Option
	// Set stores it, given the new value. It is unused among an action's inputs.
	Set Command
}

// Page is a titled set of blocks, in columns.
type Page struct {
	Title   text.Msg
	Help    text.Msg
	Columns [][]Block
	// Budgets are the points that the page spends.
	Budgets []Budget
}

// Block is a group of related things. Its parts are shown in the order below.
type Block struct {
	Title, Note text.Msg
	// Tiles are a few large numbers, and Values a list of rollable ones.
	Tiles, Values []Value
	Body          []BodyPart
	Course        *Course
	Fields        []Field
	Headings      []text.Msg
	Rows          []Row
	// Empty says what to do while there are no rows.
	Empty   text.Msg
	Actions []Action
	// Unprinted marks an aid to editing, which printouts and exports leave out.
	Unprinted bool
}

// Course is a line of places numbered from 0, with people standing on it.
type Course struct {
	// Places has a caption, which may be zero, for each place.
	Places []text.Msg
	// At lists those who stand at a place.
	At map[int][]ID
}

// Row is a line of a table.
type Row struct {
	Cells   []Cell
	Actions []Action
	// Strong marks a row that stands out from the others.
	Strong bool
}

// Cell holds one of text, a value or a field. When it has text and a field, the
// field is offered only while the sheet is being edited.
type Cell struct {
	Text  text.Msg
	Value *Value
	Field *Field
}

// Budget is an allowance and how much of it is spent.
type Budget struct {
	Label text.Msg
	Rule  RuleID
	Spent int
	Terms Terms
}

// Creation is the making of a draft character.
type Creation struct {
	Stages []Page
	// Warnings are the limits that the draft breaks.
	Warnings []Refusal
	Finish   Command
}

// Offers are the actions that belong to no one character.
type Offers struct {
	// Methods make a new character, and Templates a ready one. QuickFoe makes
	// one from the few numbers that it fights with.
	Methods, Templates []Action
	QuickFoe           Action
	// Party and Rewards are for several characters, whom the screen puts in the
	// command's Who.
	Party, Rewards []Action
	// Scenes are further pages of the Session screen.
	Scenes []Page
}
