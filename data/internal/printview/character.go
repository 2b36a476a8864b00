// Package printview turns a system's view of a character into plain strings for
// printouts and exports: in one language, without controls and without secrets.
package printview

import (
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// Character is a character as it is printed or exported.
type Character struct {
	*domain.Character
	// Heading is the name to show.
	Heading string
	// About is one line such as the occupation and the age.
	About           string
	Conditions      []string
	Gauges          []Gauge
	Characteristics []Stat
	Derived         []Stat
	Body            []BodyPart
	Pages           []Page
	Palette         Palette
	Picture         []byte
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

// builder builds the view of one character.
type builder struct {
	text.Printer
	// secretMarks holds the labels of the values whose growth mark is a secret.
	secretMarks map[string]bool
}

// All returns the view of each character of an export. It fails if there are none.
func All(e desk.Export) ([]Character, error) {
	var all []Character
	for _, c := range e.Characters() {
		c, err := Of(e, c)
		if err != nil {
			return nil, err
		}
		all = append(all, c)
	}
	if len(all) == 0 {
		return nil, text.Fail("export.nobody")
	}
	return all, nil
}

// Of returns the view of one character. It fails for an unfinished one.
func Of(e desk.Export, c *domain.Character) (Character, error) {
	if c.Draft {
		return Character{}, text.Fail("export.unfinished", c.Title())
	}
	b := newBuilder(e, c)
	card := e.System.Card(e.World, c)
	view := Character{
		Character:       c,
		Heading:         b.Say(c.Title()),
		About:           b.Say(text.Dots(card.Calling, card.Facts)),
		Characteristics: b.stats(card.Characteristics),
		Derived:         b.stats(card.Derived),
		Body:            b.bodyParts(card.Body),
		Palette:         b.palette(e, c, card),
	}
	for _, gauge := range card.Gauges {
		if gauge.Audience != domain.Secret {
			view.Gauges = append(view.Gauges, b.gauge(gauge))
		}
	}
	for _, condition := range card.Conditions {
		view.Conditions = append(view.Conditions, b.Say(text.Dots(condition.Label, condition.Detail)))
	}
	for _, page := range e.System.Pages(e.World, c) {
		if printed := b.page(page); len(printed.Columns) > 0 {
			view.Pages = append(view.Pages, printed)
		}
	}

	var err error
	if c.Portrait != "" {
		view.Picture, err = e.Store.Image(c.Portrait)
	}
	return view, err
}

func newBuilder(e desk.Export, c *domain.Character) builder {
	b := builder{Printer: e.Printer, secretMarks: map[string]bool{}}
	for _, row := range e.System.Growth(e.World, c).Rows {
		if row.Audience == domain.Secret && !row.Done {
			b.secretMarks[b.Say(row.Label)] = true
		}
	}
	return b
}

// Params lists the numbers that a virtual table's palette can refer to.
func (c Character) Params() []domain.Labelled {
	var params []domain.Labelled
	for _, stat := range c.Characteristics {
		if stat.Numeric {
			params = append(params, domain.Labelled{Label: stat.Key, Value: stat.Value})
		}
	}
	return append(params, c.Palette.Params...)
}

// NameWithReading returns "name (reading)", as character sites give it to virtual
// tables.
func (c Character) NameWithReading() string {
	if c.Reading == "" {
		return c.Heading
	}
	return c.Heading + " (" + c.Reading + ")"
}

func (b builder) stat(v domain.Value) Stat {
	label := b.Say(v.Label)
	marked := !v.Marked.IsZero()
	stat := Stat{
		Key:       v.Key,
		Label:     label,
		Value:     b.Say(v.Text),
		Untrained: !v.Trained && v.Roll != nil,
		HasBox:    v.Mark != nil || marked,
		Ticked:    marked && !b.secretMarks[label],
	}
	if v.Text.IsZero() {
		stat.Value = strconv.Itoa(v.Number)
		stat.Numeric = true
	}
	return stat
}

func (b builder) stats(values []domain.Value) (stats []Stat) {
	for _, v := range values {
		if v.Audience != domain.Secret {
			stats = append(stats, b.stat(v))
		}
	}
	return stats
}

func (b builder) gauge(g domain.Gauge) Gauge {
	return Gauge{Stat: b.stat(g.Value), Current: g.Number, Max: g.Max}
}

func (b builder) bodyParts(body []domain.BodyPart) (parts []BodyPart) {
	for _, p := range body {
		parts = append(parts, BodyPart{Gauge: b.gauge(p.Gauge), Armour: p.Armour, Area: p.Area})
	}
	return parts
}

// paletteLabel keeps a label from closing its own brackets, starting a new
// command, or being read as a reference.
var paletteLabel = strings.NewReplacer("\r", " ", "\n", " ", "【", "[", "】", "]", "{", "(", "}", ")", "｛", "(", "｝", ")")

func (b builder) palette(e desk.Export, c *domain.Character, card domain.Card) Palette {
	palette := domain.Palette{Bot: "DiceBot"}
	if chatter, ok := e.System.(domain.Chatter); ok {
		palette = chatter.Palette(e.World, c)
	} else {
		palette.AddChecks("1D100<=", card.Skills)
	}
	var lines strings.Builder
	for _, line := range palette.Lines {
		lines.WriteString(line.Command + " 【" + paletteLabel.Replace(b.Say(line.Label)) + "】\n")
	}
	printed := Palette{Bot: palette.Bot, Initiative: palette.Initiative, Text: lines.String()}
	for _, param := range palette.Params {
		printed.Params = append(printed.Params, domain.Labelled{Label: param.Label, Value: b.Say(param.Value)})
	}
	return printed
}
