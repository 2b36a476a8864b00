// Package plain writes characters as text, to be read or pasted into chat.
package plain

import (
	"io"
	"regexp"
	"slices"
	"strings"

	"takuban/data/internal/dossier"
	"takuban/domain/text"
)

type writer struct {
	text.Printer
	lines []string
}

// Write writes the characters one after another.
func Write(out io.Writer, p text.Printer, characters []dossier.Dossier) error {
	w := &writer{Printer: p}
	for i, d := range characters {
		if i > 0 {
			w.lines = append(w.lines, "", strings.Repeat("-", 40), "")
		}
		w.character(d)
	}
	_, err := io.WriteString(out, strings.Join(w.lines, "\n")+"\n")
	return err
}

// controls could steer a terminal.
var controls = regexp.MustCompile(`[^\P{Cc}\t\n]`)

func (w *writer) line(s string) {
	if s != "" {
		w.lines = append(w.lines, controls.ReplaceAllString(s, ""))
	}
}

func (w *writer) pair(label, value string) {
	if label == "" {
		w.line(value)
	} else if value != "" {
		w.line(w.Say(text.M("paper.pair", label, value)))
	}
}

func (w *writer) list(items []string) string {
	parts := make([]text.Msg, len(items))
	for i, item := range items {
		parts[i] = text.Of(item)
	}
	return w.Say(text.List(parts...))
}

// figures words the trained and the marked, or else all.
func figures(list []dossier.Figure, all bool) (items []string) {
	for _, f := range list {
		if all || !f.Faint || f.Ticked {
			items = append(items, f.Label+" "+f.Value+map[bool]string{true: " ✓"}[f.Ticked])
		}
	}
	return items
}

func (w *writer) character(d dossier.Dossier) {
	w.line(d.NameWithReading())
	w.line(d.About)
	w.pair(w.Say(text.M("character.player")), d.Player)
	w.line(strings.Join(figures(d.Characteristics, true), "  "))
	w.line(strings.Join(figures(d.Derived, true), "  "))
	var pools []string
	for _, g := range d.Gauges {
		pools = append(pools, g.Label+" "+strings.ReplaceAll(g.Amount(), " ", ""))
	}
	w.line(strings.Join(pools, "  "))
	w.pair(w.Say(text.M("paper.conditions")), w.list(d.Conditions))
	var parts []string
	for _, part := range d.Body {
		armour := w.Say(text.M("paper.armour", part.Armour))
		if part.Max > 0 {
			armour = strings.ReplaceAll(part.Amount(), " ", "") + " " + armour
		}
		parts = append(parts, part.Label+" "+armour)
	}
	w.pair(w.Say(text.M("paper.body")), w.list(parts))
	for _, page := range d.Pages {
		w.section(page.Title, func() {
			for _, block := range page.Blocks() {
				w.block(block)
			}
		})
	}
	w.section(w.Say(text.M("character.notes")), func() { w.line(d.Notes) })
}

// section puts a title over whatever write adds, if it adds anything.
func (w *writer) section(title string, write func()) {
	start := len(w.lines)
	write()
	if len(w.lines) > start {
		w.lines = slices.Insert(w.lines, start, "", "■ "+title)
	}
}

func (w *writer) block(b dossier.Block) {
	w.line(strings.Join(figures(b.Tiles, true), "  "))
	w.pair(b.Title, w.list(figures(b.Values, false)))
	for _, f := range b.Fields {
		w.pair(f.Label, f.Value)
		if f.On {
			w.line("✓ " + f.Label)
		}
	}
	if len(b.Table.Rows) > 0 && len(b.Values) == 0 && b.Title != "" {
		w.line("[" + b.Title + "]")
	}
	for _, row := range b.Table.Rows {
		var cells []string
		for i, cell := range row {
			heading := ""
			if i > 0 && i < len(b.Table.Headings) {
				heading = b.Table.Headings[i]
			}
			if cell.Ticked || !cell.Box && !cell.Blank() {
				cells = append(cells, strings.TrimSpace(heading+" "+cell.Text))
			}
		}
		w.line("- " + strings.Join(cells, " / "))
	}
	w.line(b.Note)
}
