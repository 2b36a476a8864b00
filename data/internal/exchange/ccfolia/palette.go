package ccfolia

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"takuban/data/internal/exchange/field"
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

var (
	definition = regexp.MustCompile(`^//\s*([^=]+?)\s*=\s*(.*)$`)
	// A definition such as //STR=12 is a value of the character. Any other only serves the palette.
	abbreviation = regexp.MustCompile(`^[A-Z]{2,3}$`)
	reference    = regexp.MustCompile(`\{([^{}]*)\}`)
	checkLine    = regexp.MustCompile(`(?i)^s?(?:ccb?(?:\(\d+\))?|1?d100)\s*<=\s*((?:[-+*/()\d]|\{[^{}]*\})*)\s*(.*)$`)
	rollLine     = regexp.MustCompile(
		`(?i)^s?((?:\d+-)?\d*[db]\d(?:[-+*/()\dd]|\{[^{}]*\})*(?:[<>]=(?:\d+|\{[^{}]*\}))?)\s*(.*)$`,
	)
	// A heading, or a template to be finished in chat, holds nothing of the character.
	furniture = regexp.MustCompile(`(?i)^(?:[:/]|s?(?:resb?|cbrb?|choice)\b|[^\pL\pN]*$|[-=#*■□◆◇●○▼▽]|【[^】]*】$)`)
)

// IsPalette reports whether any line of content is a check with a target.
func IsPalette(content string) bool {
	for _, line := range field.Lines(content) {
		if m := checkLine.FindStringSubmatch(text.Narrow(line)); m != nil && m[1] != "" {
			return true
		}
	}
	return false
}

// ReadPalette adds a chat palette to a draft, whose values its lines may refer to.
func ReadPalette(d *domain.Draft, palette string) {
	lines := field.Lines(palette)
	variables := map[string]string{}
	for _, pool := range d.Pools {
		variables[text.Fold(pool.Label)] = pool.Current
	}
	for _, value := range slices.Concat(d.Checks, d.Params) {
		variables[text.Fold(value.Label)] = value.Value
	}
	for _, line := range lines {
		if m := definition.FindStringSubmatch(text.Narrow(line)); m != nil {
			variables[text.Fold(m[1])] = m[2]
			if abbreviation.MatchString(m[1]) {
				field.Param(d, m[1], m[2])
			}
		}
	}
	for _, line := range lines {
		if narrow := text.Narrow(line); !readLine(d, narrow, variables) && !furniture.MatchString(narrow) {
			d.Unread = append(d.Unread, strings.TrimSpace(line))
		}
	}
}

func readLine(d *domain.Draft, line string, variables map[string]string) bool {
	if m := checkLine.FindStringSubmatch(line); m != nil {
		label := field.Unwrap(m[2])
		if sole := reference.FindStringSubmatch(m[1]); label == "" && sole != nil && sole[0] == m[1] {
			label = sole[1]
		}
		target, err := dice.Constant(expand(m[1], variables))
		if err != nil || label == "" {
			return m[1] == "" && label == ""
		}
		d.Checks = append(d.Checks, domain.Labelled{Label: label, Value: strconv.Itoa(target)})
		return true
	}
	if m := rollLine.FindStringSubmatch(line); m != nil {
		d.Rolls = append(d.Rolls, domain.Labelled{Label: field.Unwrap(m[2]), Value: m[1]})
		return true
	}
	return false
}

// deepest and longest bound the filling in of references, so that a definition
// can neither loop nor swell.
const deepest, longest = 8, 200

func expand(formula string, variables map[string]string) string {
	for i := 0; i < deepest && len(formula) <= longest && strings.Contains(formula, "{"); i++ {
		formula = reference.ReplaceAllStringFunc(formula, func(ref string) string {
			if value, ok := variables[text.Fold(ref[1:len(ref)-1])]; ok && len(value) <= longest {
				return value
			}
			return ref
		})
	}
	return formula
}
