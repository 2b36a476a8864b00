package known

import (
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
)

// Sheet is a character as it is printed or exported, in one language.
type Sheet struct {
	ID domain.ID
	// Heading is the name to show.
	Heading                string
	Reading, Player, Notes string
	// Portrait is the hash of a stored image.
	Portrait string
	// About is one line such as the occupation and the age.
	About           string
	Conditions      []string
	Gauges          []Gauge
	Characteristics []Stat
	Derived         []Stat
	// Skills are set only on an ExplainedSheet.
	Skills  []Stat
	Body    []BodyPart
	Pages   []Page
	Palette Palette
}

// Stat is a labelled number.
type Stat struct {
	Key, Label, Value string
	// Numeric is unset where Value is words, dice or a dash.
	Numeric bool
	// Untrained is set on a skill that was never trained.
	Untrained bool
	// HasBox is set if it can be marked for growth, and Ticked if it has a mark
	// that the players know of.
	HasBox, Ticked bool
	// Why explains the number, and Offer is the id of the offer to roll it. Only an
	// ExplainedSheet has them.
	Why, Offer string
}

// PieceLabel returns what a virtual table's piece calls the stat. That is its label, less
// any remark after its key, as in "STR +2".
func (s Stat) PieceLabel() string {
	if strings.HasPrefix(s.Label, s.Key+" ") {
		return s.Key
	}
	return s.Label
}

// Gauge is a number that is spent and regained, such as hit points. Max is 0 if it has
// no limit.
type Gauge struct {
	Stat
	Current, Max int
}

// Amount returns the gauge's numbers, such as "9 / 12".
func (g Gauge) Amount() string {
	if g.Max == 0 || !g.Numeric {
		return g.Value
	}
	return g.Value + " / " + strconv.Itoa(g.Max)
}

// BodyPart is a hit location.
type BodyPart struct {
	Gauge
	Armour int
	Area   domain.Area
}

// Palette is the character's rolls for a dice bot.
type Palette struct {
	Bot        string
	Initiative int
	Params     []domain.Labelled
	// Text has a line for each roll.
	Text string
}

// Page is a titled part of a sheet, in columns.
type Page struct {
	Title   string
	Columns [][]Block
}

// Blocks lists the page's blocks, column after column.
func (p Page) Blocks() []Block { return slices.Concat(p.Columns...) }

// Block is a titled group of things on a page.
type Block struct {
	Title, Note   string
	Tiles, Values []Stat
	Body          []BodyPart
	Fields        []Field
	Table         Table
}

// Field is a labelled text or tick box that the player fills in.
type Field struct {
	Label, Value string
	IsParagraph  bool
	// IsSwitch is set on a tick box, which is On or not.
	IsSwitch, On bool
}

// Table is rows of cells under headings.
type Table struct {
	Headings []string
	Rows     [][]Cell
	// Extensible is set if rows can be added, so that paper leaves room for them.
	Extensible bool
}

// Cell is a table's text, or its tick box.
type Cell struct {
	Text                   string
	Strong, HasBox, Ticked bool
}

// IsBlank reports whether the cell is empty or holds only a dash.
func (c Cell) IsBlank() bool {
	return !c.HasBox && (c.Text == "" || c.Text == "—" || c.Text == "–")
}
