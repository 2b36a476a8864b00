package parse

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"takuban/domain"
	"takuban/domain/text"
)

// maxCells is more than any row of a sheet has.
const maxCells = 64

// word is a run of text without spaces.
type word struct {
	text string
	// position is the screen column at which it starts, in a fixed-width font.
	position int
}

// words splits a line at its spaces. The last of maxCells words takes the rest of the line.
func words(line string) []word {
	var found []word
	position := 0
	start := -1 // The offset of the word being read, if there is one.
	for i, r := range line + " " {
		isSpace := unicode.IsSpace(r)
		switch {
		case !isSpace && start < 0:
			start = i
			found = append(found, word{position: position})
		case isSpace && start >= 0 && len(found) == maxCells:
			found[len(found)-1].text = strings.TrimSpace(line[start:])
			return found
		case isSpace && start >= 0:
			found[len(found)-1].text = line[start:i]
			start = -1
		}
		position += screenWidth(r)
	}
	return found
}

func screenWidth(r rune) int {
	kind := width.LookupRune(r).Kind()
	if kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}

// Columns is the heading of a table that is padded for a fixed-width font.
type Columns []word

// Heading reads a table's first line.
func Heading(line string) Columns { return words(line) }

var numberOrDice = regexp.MustCompile(`(?i)^\d+(?:%|d\d.*)?$`)

// Cells returns a row's cells under their headings, or nil if it has no first cell.
// That cell is a name, which may hold spaces. A row with blank cells is read by
// the positions of its words, which may be one off.
func (c Columns) Cells(line string) []domain.Labelled {
	row := words(line)
	if len(row) == 0 || len(c) < 2 {
		return nil
	}
	nameEnd := c[1].position - 1
	if row[0].position >= nameEnd {
		return nil
	}

	cells := make([]domain.Labelled, len(c))
	for i := range c {
		cells[i].Label = c[i].text
	}
	column := 0
	for i, w := range row {
		continuesName := column == 0 && w.position < nameEnd && !numberOrDice.MatchString(text.Narrow(w.text))
		if i > 0 && !continuesName {
			column = c.nextColumn(column, w, len(row)-i)
		}
		cells[column].Value = strings.TrimSpace(cells[column].Value + " " + w.text)
	}
	return cells
}

// nextColumn returns the column for a word that follows one in previous. It skips
// the columns that the word stands beyond, while enough remain for the words left.
func (c Columns) nextColumn(previous int, w word, wordsLeft int) int {
	column := min(previous+1, len(c)-1)
	for column+1 < len(c) && c[column+1].position <= w.position+1 && wordsLeft < len(c)-column {
		column++
	}
	return column
}

// Gear reads a row whose first cell is the gear's name. A cell that has no field
// of its own goes into the note.
func Gear(kind domain.GearKind, cells []domain.Labelled) domain.DraftGear {
	gear := domain.DraftGear{Kind: kind, Name: OneLine(cells[0].Value)}
	fields := map[string]*string{
		"成功率":    &gear.Chance,
		"ダメージ":   &gear.Damage,
		"射程":     &gear.Range,
		"攻撃回数":   &gear.Attacks,
		"装弾数":    &gear.Ammunition,
		"耐久力":    &gear.Durability,
		"故障":     &gear.Malfunction,
		"故障ナンバー": &gear.Malfunction,
		"個数":     &gear.Count,
	}
	var notes []string
	for _, cell := range cells[1:] {
		label := text.Narrow(cell.Label)
		value := OneLine(cell.Value)
		isPrice := label == "単価" || label == "価格"
		switch {
		case fields[label] != nil:
			*fields[label] = value
		case value == "" || value == "/":
			continue
		case !isPrice:
			notes = append(notes, value)
		case text.Narrow(value) != "0":
			notes = append(notes, label+" "+value)
		}
	}
	gear.Note = strings.Join(notes, " ")
	return gear
}
