// Package dossier words a system's descriptions for use outside the window: in
// one language, without the controls, and with the secrets left out.
package dossier

import (
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// Dossier is a character in words.
type Dossier struct {
	*domain.Character
	// Heading is the name, and About what the character is.
	Heading, About           string
	Conditions               []string
	Gauges                   []Gauge
	Characteristics, Derived []Figure
	Body                     []Part
	Pages                    []Page
	Palette                  Palette
	Picture                  []byte
}

// Figure is a labelled number.
type Figure struct {
	Key, Label, Value string
	// Numeric is unset where Value is words, dice or a dash.
	Numeric bool
	// Faint is set on a skill that was never trained.
	Faint bool
	// Box is set if it can be marked for growth, and Ticked if it openly is.
	Box, Ticked bool
}

// Gauge is a pool. Max is 0 if it has no limit.
type Gauge struct {
	Figure
	Now, Max int
}

// Amount is the gauge's numbers: "9 / 12".
func (g Gauge) Amount() string {
	if g.Max == 0 || !g.Numeric {
		return g.Value
	}
	return g.Value + " / " + strconv.Itoa(g.Max)
}

// Part is a hit location.
type Part struct {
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

// wording says things for one character.
type wording struct {
	text.Printer
	// hidden are the labels of the values whose growth mark is a secret.
	hidden map[string]bool
}

// All words the characters of an export.
func All(e desk.Export) ([]Dossier, error) {
	var all []Dossier
	for _, c := range e.Characters() {
		d, err := Of(e, c)
		if err != nil {
			return nil, err
		}
		all = append(all, d)
	}
	if len(all) == 0 {
		return nil, text.Fail("export.nobody")
	}
	return all, nil
}

// Of words one character.
func Of(e desk.Export, c *domain.Character) (d Dossier, err error) {
	if c.Draft {
		return d, text.Fail("export.unfinished", c.Title())
	}
	w := wording{Printer: e.Printer, hidden: map[string]bool{}}
	for _, row := range e.System.Growth(e.World, c).Rows {
		if row.Audience == domain.Secret && !row.Done {
			w.hidden[w.Say(row.Label)] = true
		}
	}
	card := e.System.Card(e.World, c)
	d = Dossier{
		Character:       c,
		Heading:         w.Say(c.Title()),
		About:           w.Say(text.Dots(card.Calling, card.Facts)),
		Characteristics: w.figures(card.Characteristics),
		Derived:         w.figures(card.Derived),
		Body:            w.parts(card.Body),
		Palette:         w.palette(e, c, card),
	}
	for _, g := range card.Gauges {
		if g.Audience != domain.Secret {
			d.Gauges = append(d.Gauges, w.gauge(g))
		}
	}
	for _, condition := range card.Conditions {
		d.Conditions = append(d.Conditions, w.Say(text.Dots(condition.Label, condition.Detail)))
	}
	for _, page := range e.System.Pages(e.World, c) {
		if worded := w.page(page); len(worded.Columns) > 0 {
			d.Pages = append(d.Pages, worded)
		}
	}
	if c.Portrait != "" {
		d.Picture, err = e.Store.Image(c.Portrait)
	}
	return d, err
}

// Params lists the numbers that a virtual table's palette can refer to.
func (d Dossier) Params() []domain.Labelled {
	var params []domain.Labelled
	for _, f := range d.Characteristics {
		if f.Numeric {
			params = append(params, domain.Labelled{Label: f.Key, Value: f.Value})
		}
	}
	return append(params, d.Palette.Params...)
}

// NameWithReading is the name as character sites hand it to virtual tables.
func (d Dossier) NameWithReading() string {
	if d.Reading == "" {
		return d.Heading
	}
	return d.Heading + " (" + d.Reading + ")"
}

func (w wording) figure(v domain.Value) Figure {
	f := Figure{Key: v.Key, Label: w.Say(v.Label), Value: w.Say(v.Text), Faint: !v.Trained && v.Roll != nil}
	if v.Text.IsZero() {
		f.Value = strconv.Itoa(v.Number)
		f.Numeric = true
	}
	f.Box, f.Ticked = v.Mark != nil || !v.Marked.IsZero(), !v.Marked.IsZero() && !w.hidden[f.Label]
	return f
}

func (w wording) figures(values []domain.Value) (figures []Figure) {
	for _, v := range values {
		if v.Audience != domain.Secret {
			figures = append(figures, w.figure(v))
		}
	}
	return figures
}

func (w wording) gauge(g domain.Gauge) Gauge {
	return Gauge{Figure: w.figure(g.Value), Now: g.Number, Max: g.Max}
}

func (w wording) parts(body []domain.BodyPart) (parts []Part) {
	for _, p := range body {
		parts = append(parts, Part{Gauge: w.gauge(p.Gauge), Armour: p.Armour, Area: p.Area})
	}
	return parts
}

// inBrackets keeps a label from closing its own brackets, starting a new
// command, or being read as a reference.
var inBrackets = strings.NewReplacer("\r", " ", "\n", " ", "【", "[", "】", "]", "{", "(", "}", ")", "｛", "(", "｝", ")")

func (w wording) palette(e desk.Export, c *domain.Character, card domain.Card) Palette {
	palette := domain.Palette{Bot: "DiceBot"}
	if chatter, ok := e.System.(domain.Chatter); ok {
		palette = chatter.Palette(e.World, c)
	} else {
		palette.AddChecks("1D100<=", card.Skills)
	}
	var lines strings.Builder
	for _, line := range palette.Lines {
		lines.WriteString(line.Command + " 【" + inBrackets.Replace(w.Say(line.Label)) + "】\n")
	}
	worded := Palette{Bot: palette.Bot, Initiative: palette.Initiative, Text: lines.String()}
	for _, param := range palette.Params {
		worded.Params = append(worded.Params, domain.Labelled{Label: param.Label, Value: w.Say(param.Value)})
	}
	return worded
}
