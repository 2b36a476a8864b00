package statblock

import (
	"regexp"
	"slices"
	"strings"

	"takuban/data/internal/formats/parse"
	"takuban/domain"
)

var (
	rowNumber = regexp.MustCompile(`(?i)^(?:[-+]?\d[\dO]*(?:/\d+|D\d+(?:[-+]\d+)?)?[%*]?|[-—–ー])$`)
	ruledLine = regexp.MustCompile(`^[-|:+= ]*$`)
)

// The limits on the number of labels in a row.
const (
	minLabels = 4
	maxLabels = 40
)

func cells(l line) []string {
	return strings.FieldsFunc(l.narrow, func(r rune) bool { return strings.ContainsRune(" |,;", r) })
}

func isLabel(cell string) bool {
	return !strings.ContainsAny(cell, "0123456789%") && !rowNumber.MatchString(cell)
}

// joinRows turns a row of labels over rows of numbers into lines of labelled
// values, and leaves other lines as they are.
func joinRows(lines []line) []line {
	var joined []line
	for len(lines) > 0 {
		first := lines[0]
		if values := readStacked(lines); values != nil {
			joined = append(joined, line{written: first.written, narrow: first.narrow, values: values})
			lines = lines[2*len(values):]
		} else if rows, used := readTable(lines); rows != nil {
			joined = append(joined, rows...)
			lines = lines[used:]
		} else {
			joined = append(joined, first)
			lines = lines[1:]
		}
	}
	return joined
}

// readTable returns the rows of the table that lines start with, if they do, and
// how many lines it takes up.
func readTable(lines []line) (rows []line, used int) {
	const maxRuledLines = 2
	labels := cells(lines[0])
	isNotLabel := func(cell string) bool { return !isLabel(cell) }
	if len(labels) < minLabels || len(labels) > maxLabels || slices.ContainsFunc(labels, isNotLabel) {
		return nil, 0
	}

	used = 1
	for used < len(lines) && used <= maxRuledLines && ruledLine.MatchString(lines[used].narrow) {
		used++
	}
	for _, l := range lines[used:] {
		row, ok := readRow(labels, l)
		if !ok {
			break
		}
		rows = append(rows, row)
	}
	return rows, used + len(rows)
}

// readRow reads a line that has a number for each label, perhaps after a name.
func readRow(labels []string, row line) (line, bool) {
	all := cells(row)
	if len(all) < len(labels) {
		return row, false
	}
	name := all[:len(all)-len(labels)]
	numbers := all[len(name):]
	isNotNumber := func(cell string) bool { return !rowNumber.MatchString(cell) }
	if slices.ContainsFunc(numbers, isNotNumber) || (len(name) > 0 && rowNumber.MatchString(name[0])) {
		return row, false
	}

	row.name = strings.Join(name, " ")
	for i, label := range labels {
		row.values = append(row.values, domain.Labelled{
			Label: parse.StripBrackets(label),
			Value: strings.TrimRight(numbers[i], "%*"),
		})
	}
	return row, true
}

// readStacked reads a table that was copied from a web page with one cell to a
// line: short labels, and then as many numbers. It returns nil for anything else.
func readStacked(lines []line) []domain.Labelled {
	const maxLabelLength = 3
	isShortLabel := func(s string) bool { return s != "" && len(s) <= maxLabelLength && isLabel(s) }
	count := 0
	for count < min(len(lines), maxLabels) && isShortLabel(lines[count].narrow) {
		count++
	}
	if count < minLabels || len(lines) < 2*count {
		return nil
	}

	var values []domain.Labelled
	for i, l := range lines[count : 2*count] {
		if !rowNumber.MatchString(l.narrow) {
			return nil
		}
		values = append(values, domain.Labelled{Label: lines[i].narrow, Value: l.narrow})
	}
	return values
}
