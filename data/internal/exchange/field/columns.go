package field

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"takuban/domain"
	"takuban/domain/text"
)

// mostCells is more than any row of a sheet has.
const mostCells = 64

// word is a run of text, and the screen column at which it starts.
type word struct {
	text string
	at   int
}

func words(line string) []word {
	var found []word
	column, start := 0, -1
	for i, r := range line + " " {
		if blank := unicode.IsSpace(r); !blank && start < 0 {
			start = i
			found = append(found, word{at: column})
		} else if blank && start >= 0 && len(found) == mostCells {
			found[len(found)-1].text = strings.TrimSpace(line[start:])
			break
		} else if blank && start >= 0 {
			found[len(found)-1].text = line[start:i]
			start = -1
		}
		column++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			column++
		}
	}
	return found
}

// Columns is the heading of a table that is padded for a fixed-width font.
type Columns []word

// Heading reads a table's first line.
func Heading(line string) Columns { return words(line) }

var figure = regexp.MustCompile(`(?i)^\d+(?:%|d\d.*)?$`)

// Cells labels a row. The first cell is a name, which may hold spaces. A row
// with blank cells is read by where its words stand.
func (c Columns) Cells(line string) []domain.Labelled {
	row := words(line)
	if len(row) == 0 || len(c) < 2 || row[0].at >= c[1].at-1 {
		return nil
	}
	cells := make([]domain.Labelled, len(c))
	for i := range c {
		cells[i].Label = c[i].text
	}
	column := 0
	for i, w := range row {
		inName := column == 0 && (i == 0 || w.at < c[1].at-1 && !figure.MatchString(text.Narrow(w.text)))
		if !inName {
			column = min(column+1, len(c)-1)
			for column+1 < len(c) && c[column+1].at <= w.at+1 && len(row)-i < len(c)-column {
				column++
			}
		}
		cells[column].Value = strings.TrimSpace(cells[column].Value + " " + w.text)
	}
	return cells
}

// Gear makes gear of a row whose first cell is its name. What has no field of
// its own joins the note.
func Gear(kind domain.GearKind, cells []domain.Labelled) domain.DraftGear {
	g := domain.DraftGear{Kind: kind, Name: Line(cells[0].Value)}
	fields := map[string]*string{
		"成功率": &g.Chance, "ダメージ": &g.Damage, "射程": &g.Range, "攻撃回数": &g.Attacks, "装弾数": &g.Ammunition,
		"耐久力": &g.Durability, "故障": &g.Malfunction, "故障ナンバー": &g.Malfunction, "個数": &g.Count,
	}
	var notes []string
	for _, cell := range cells[1:] {
		label := text.Narrow(cell.Label)
		value := Line(cell.Value)
		switch {
		case fields[label] != nil:
			*fields[label] = value
		case value == "" || value == "/":
		case label != "単価" && label != "価格":
			notes = append(notes, value)
		case text.Narrow(value) != "0":
			notes = append(notes, label+" "+value)
		}
	}
	g.Note = strings.Join(notes, " ")
	return g
}
