package statblock

import (
	"regexp"
	"slices"
	"strings"

	"takuban/data/internal/exchange/field"
	"takuban/domain"
)

var (
	rowNumber = regexp.MustCompile(`(?i)^(?:[-+]?\d[\dO]*(?:/\d+|D\d+(?:[-+]\d+)?)?[%*]?|[-—–ー])$`)
	ruledLine = regexp.MustCompile(`^[-|:+= ]*$`)
)

// A row has from fewestLabels to mostLabels labels.
const fewestLabels, mostLabels = 4, 40

func cells(l line) []string {
	return strings.FieldsFunc(l.narrow, func(r rune) bool { return strings.ContainsRune(" |,;", r) })
}

func isLabel(cell string) bool {
	return !strings.ContainsAny(cell, "0123456789%") && !rowNumber.MatchString(cell)
}

// joinRows turns a row of labels over rows of numbers into lines of labelled
// values. A row of numbers may start with a name.
func joinRows(lines []line) []line {
	var joined []line
	for i := 0; i < len(lines); i++ {
		labels := cells(lines[i])
		next := i + 1
		// A table copied from a web page may have one cell to a line.
		if run := stacked(lines[i:]); run != nil {
			joined = append(joined, line{written: lines[i].written, narrow: lines[i].narrow, values: run})
			i = i + 2*len(run) - 1
			continue
		}
		var rows []line
		if len(labels) >= fewestLabels && len(labels) <= mostLabels &&
			!slices.ContainsFunc(labels, func(c string) bool {
				return !isLabel(c)
			}) {
			for next < len(lines) && next < i+3 && ruledLine.MatchString(lines[next].narrow) {
				next++
			}
			for ; next < len(lines); next++ {
				row, ok := labelled(labels, lines[next])
				if !ok {
					break
				}
				rows = append(rows, row)
			}
		}
		if rows == nil {
			joined = append(joined, lines[i])
		} else {
			joined = append(joined, rows...)
			i = next - 1
		}
	}
	return joined
}

func labelled(labels []string, row line) (line, bool) {
	numbers := cells(row)
	named := len(numbers) - len(labels)
	if named < 0 || slices.ContainsFunc(numbers[named:], func(c string) bool { return !rowNumber.MatchString(c) }) ||
		named > 0 && rowNumber.MatchString(numbers[0]) {
		return row, false
	}
	row.name = strings.Join(numbers[:named], " ")
	for i, label := range labels {
		row.values = append(
			row.values,
			domain.Labelled{Label: field.Unwrap(label), Value: strings.TrimRight(numbers[named+i], "%*")},
		)
	}
	return row, true
}

// stacked reads a run of lines of one short label, followed by as many of one number.
func stacked(lines []line) []domain.Labelled {
	const longestLabel = 3
	n := 0
	for n < min(len(lines), mostLabels) && lines[n].narrow != "" && len(lines[n].narrow) <= longestLabel && isLabel(lines[n].narrow) {
		n++
	}
	if n < fewestLabels || len(lines) < 2*n {
		return nil
	}
	var values []domain.Labelled
	for i, l := range lines[n : 2*n] {
		if !rowNumber.MatchString(l.narrow) {
			return nil
		}
		values = append(values, domain.Labelled{Label: lines[i].narrow, Value: l.narrow})
	}
	return values
}
