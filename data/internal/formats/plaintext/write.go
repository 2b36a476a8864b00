// Package plaintext writes characters as text, to be read or pasted into chat.
package plaintext

import (
	"io"
	"regexp"
	"slices"
	"strings"

	"takuban/data/internal/printview"
	"takuban/domain/known"
	"takuban/domain/text"
)

type writer struct {
	text.Printer
	lines []string
}

// Write writes the characters one after another.
func Write(out io.Writer, p text.Printer, characters []printview.Character) error {
	w := &writer{Printer: p}
	for i, c := range characters {
		if i > 0 {
			w.lines = append(w.lines, "", strings.Repeat("-", 40), "")
		}
		w.character(c)
	}
	_, err := io.WriteString(out, strings.Join(w.lines, "\n")+"\n")
	return err
}

// controlCharacters are removed, since they could steer a terminal.
var controlCharacters = regexp.MustCompile(`[^\P{Cc}\t\n]`)

func (w *writer) line(s string) {
	if s != "" {
		w.lines = append(w.lines, controlCharacters.ReplaceAllString(s, ""))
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

// statItems returns "label value" for each stat, with a tick if it is marked for growth.
func statItems(stats []known.Stat) []string {
	var items []string
	for _, stat := range stats {
		item := stat.Label + " " + stat.Value
		if stat.Ticked {
			item += " ✓"
		}
		items = append(items, item)
	}
	return items
}

func (w *writer) statLine(stats []known.Stat) {
	w.line(strings.Join(statItems(stats), "  "))
}

// amount returns a gauge's numbers without spaces, such as "9/12".
func amount(gauge known.Gauge) string {
	return strings.ReplaceAll(gauge.Amount(), " ", "")
}

func (w *writer) character(c printview.Character) {
	w.line(c.NameWithReading())
	w.line(c.About)
	w.pair(w.Say(text.M("character.player")), c.Player)
	w.statLine(c.Characteristics)
	w.statLine(c.Derived)
	w.gauges(c.Gauges)
	w.pair(w.Say(text.M("paper.conditions")), w.list(c.Conditions))
	w.hitLocations(c.Body)

	for _, page := range c.Pages {
		w.section(page.Title, func() {
			for _, block := range page.Blocks() {
				w.block(block)
			}
		})
	}
	w.section(w.Say(text.M("character.notes")), func() { w.line(c.Notes) })
}

func (w *writer) gauges(gauges []known.Gauge) {
	var items []string
	for _, gauge := range gauges {
		items = append(items, gauge.Label+" "+amount(gauge))
	}
	w.line(strings.Join(items, "  "))
}

func (w *writer) hitLocations(parts []known.BodyPart) {
	var items []string
	for _, part := range parts {
		item := part.Label + " "
		if part.Max > 0 {
			item += amount(part.Gauge) + " "
		}
		items = append(items, item+w.Say(text.M("paper.armour", part.Armour)))
	}
	w.pair(w.Say(text.M("paper.body")), w.list(items))
}

// section puts a title over whatever write adds, if it adds anything.
func (w *writer) section(title string, write func()) {
	start := len(w.lines)
	write()
	if len(w.lines) > start {
		w.lines = slices.Insert(w.lines, start, "", "■ "+title)
	}
}

func (w *writer) block(b known.Block) {
	w.statLine(b.Tiles)
	trainedOrMarked := slices.DeleteFunc(slices.Clone(b.Values), func(stat known.Stat) bool {
		return stat.Untrained && !stat.Ticked
	})
	w.pair(b.Title, w.list(statItems(trainedOrMarked)))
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
		w.tableRow(b.Table.Headings, row)
	}
	w.line(b.Note)
}

// tableRow writes the cells that hold text or a tick, each but the first after its heading.
func (w *writer) tableRow(headings []string, row []known.Cell) {
	var cells []string
	for i, cell := range row {
		heading := ""
		if i > 0 && i < len(headings) {
			heading = headings[i]
		}
		hasText := !cell.HasBox && !cell.IsBlank()
		if hasText || cell.Ticked {
			cells = append(cells, strings.TrimSpace(heading+" "+cell.Text))
		}
	}
	w.line("- " + strings.Join(cells, " / "))
}
