package csv

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// The groups of columns, from left to right.
const (
	naming = iota
	characteristics
	pools
	derived
	skills
	trailing
)

type column struct {
	group        int
	key, heading string
}

// Write writes characters as UTF-8 CSV, with the byte-order mark that Excel
// needs. No cell is a formula.
func Write(
	w io.Writer,
	p text.Printer,
	system domain.System,
	world *domain.World,
	characters []*domain.Character,
) error {
	var columns []column
	met := map[column]bool{}
	rows := make([]map[column]string, len(characters))
	for i, c := range characters {
		rows[i] = map[column]string{}
		err := describe(p, system, world, c, func(at column, cell string) {
			rows[i][at] = cell
			if !met[at] {
				met[at], columns = true, append(columns, at)
			}
		})
		if err != nil {
			return err
		}
	}
	slices.SortStableFunc(columns, func(a, b column) int { return a.group - b.group })
	table := make([][]string, len(rows)+1)
	for _, at := range columns {
		table[0] = append(table[0], guard(at.heading))
		for i, row := range rows {
			table[i+1] = append(table[i+1], guard(row[at]))
		}
	}
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	return out.WriteAll(table)
}

func describe(
	p text.Printer,
	system domain.System,
	world *domain.World,
	c *domain.Character,
	put func(column, string),
) error {
	info := system.Info()
	language := 0
	if p.Lang == text.Japanese {
		language = 1
	}
	state, err := json.Marshal(c.Sheet)
	if err != nil {
		return err
	}
	sheet := domain.StoredSheet{System: info.ID, Version: info.Sheet.Version, State: state, Shown: map[string]string{}}
	for _, each := range common {
		at := column{naming, each.key, each.names[language]}
		cell := c.Field(each.key).Value
		switch each.key {
		case systemColumn:
			cell = string(info.ID)
		case sheetColumn:
			continue
		case domain.CharacterNotes:
			at.group, cell = trailing, strings.TrimSpace(cell)
		}
		put(at, cell)
	}
	card := system.Card(world, c)
	values := func(group int, list []domain.Value, sign string) {
		for _, v := range list {
			label := p.Say(v.Label)
			cell := strconv.Itoa(v.Number)
			// A characteristic may be shown with its modifier, which is no part of it.
			if group == characteristics && strings.ContainsAny(label, "0123456789") {
				label = v.Key
			}
			if !v.Text.IsZero() && (group != characteristics || v.Number == 0) {
				cell = p.Say(v.Text)
			}
			sheet.Shown[text.Fold(label)] = cell
			put(column{group, v.Key, label + sign}, cell)
		}
	}
	values(characteristics, card.Characteristics, "")
	// Two columns, since a spreadsheet would turn 9/12 into a date.
	for _, g := range card.Gauges {
		sheet.Shown[text.Fold(p.Say(g.Label))] = strconv.Itoa(g.Number)
		put(column{pools, g.Key, p.Say(g.Label)}, strconv.Itoa(g.Number))
		put(column{pools, g.Key, p.Say(g.Label) + maxSigns[language]}, strconv.Itoa(g.Max))
	}
	values(derived, card.Derived, "")
	values(skills, card.Skills, skillSign)
	packed, err := pack(sheet)
	put(column{trailing, sheetColumn, sheetColumn}, packed)
	return err
}
