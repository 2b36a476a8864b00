// Package parse holds what the readers of several formats share: cleaning text,
// filling in a draft, loosely typed JSON and rows of padded columns.
package parse

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"takuban/domain"
	"takuban/domain/text"
)

// unprintable matches a terminal's colour code, a byte-order mark, a zero-width space,
// or a control character other than a tab or a line break.
var unprintable = regexp.MustCompile(`\x1b\[[\d;]*m|[^\P{Cc}\t\r\n]|[\x{feff}\x{200b}]`)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// UnixLineEnds replaces each CRLF and each lone CR with LF.
func UnixLineEnds(s string) string { return lineEnds.Replace(s) }

// Clean returns s in composed form and trimmed, with plain line ends and nothing
// unprintable.
func Clean(s string) string {
	s = unprintable.ReplaceAllString(s, "")
	s = norm.NFC.String(UnixLineEnds(s))
	return strings.TrimSpace(s)
}

// OneLine returns s cleaned and on one line, with single spaces.
func OneLine(s string) string { return strings.Join(strings.Fields(Clean(s)), " ") }

// Lines cleans s and splits it into lines.
func Lines(s string) []string { return strings.Split(Clean(s), "\n") }

// IsOneOf reports whether a label is one of the names, however it is spaced or cased.
func IsOneOf(label string, names ...string) bool {
	label = text.Fold(label)
	for _, name := range names {
		if text.Fold(name) == label {
			return true
		}
	}
	return false
}

var brackets = [][2]string{{"【", "】"}, {"〈", "〉"}, {"《", "》"}, {"[", "]"}, {"<", ">"}, {"「", "」"}, {"『", "』"}}

// StripBrackets returns the text inside the brackets that a label starts with, or else
// the whole label.
func StripBrackets(label string) string {
	label = strings.TrimSpace(strings.TrimPrefix(label, ":"))
	for _, pair := range brackets {
		if inside, ok := strings.CutPrefix(label, pair[0]); ok {
			label, _, _ = strings.Cut(inside, pair[1])
			break
		}
	}
	return strings.TrimSpace(label)
}

var (
	pairSeparator = regexp.MustCompile(`[\s\p{Zs}]+[/／](?:[\s\p{Zs}]+|$)`)
	colon         = regexp.MustCompile(`[:：]`)
)

// Pairs reads "年齢：26 / 性別：男". It returns nil for a line with no label.
func Pairs(line string) []domain.Labelled {
	var pairs []domain.Labelled
	for _, part := range pairSeparator.Split(line, maxCells) {
		if sides := colon.Split(part, 2); len(sides) == 2 {
			pairs = append(pairs, domain.Labelled{Label: OneLine(sides[0]), Value: OneLine(sides[1])})
		} else if len(pairs) > 0 && part != "" {
			pairs[len(pairs)-1].Value += " / " + OneLine(part)
		}
	}
	return pairs
}

// Group returns the text of a numbered group, given the indexes of a regular
// expression's match in s. It returns "" for a group that did not take part.
func Group(s string, match []int, number int) string {
	start := match[2*number]
	if start < 0 {
		return ""
	}
	return s[start:match[2*number+1]]
}
