package ccfolia

import (
	"regexp"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

var (
	definition = regexp.MustCompile(`^//\s*([^=]+?)\s*=\s*(.*)$`)
	reference  = regexp.MustCompile(`\{([^{}]*)\}`)
	checkLine  = regexp.MustCompile(`(?i)^s?(?:ccb?(?:\(\d+\))?|1?d100)\s*<=\s*((?:[-+*/()\d]|\{[^{}]*\})*)\s*(.*)$`)
	rollLine   = regexp.MustCompile(`(?i)^s?(\d*d\d(?:[-+*/()\dd]|\{[^{}]*\})*)\s*(.*)$`)
	// A heading, or a template to be finished in chat, holds nothing of the character.
	furniture = regexp.MustCompile(`(?i)^(?:[:/]|s?(?:resb?|cbrb?|choice)\b|[^\pL\pN]*$|[-=#*■□◆◇●○▼▽]|【[^】]*】$)`)
)

// readPalette reads the chat palette, which is the only place where skills are.
func readPalette(d *domain.Draft, palette string, variables map[string]string) {
	lines := strings.FieldsFunc(palette, func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range lines {
		if m := definition.FindStringSubmatch(text.Narrow(line)); m != nil {
			variables[text.Fold(m[1])] = m[2]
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
		label := unwrap(m[2])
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
		d.Rolls = append(d.Rolls, domain.Labelled{Label: unwrap(m[2]), Value: m[1]})
		return true
	}
	return false
}

// expand fills in {name} once, so that a definition cannot loop.
func expand(formula string, variables map[string]string) string {
	return reference.ReplaceAllStringFunc(formula, func(ref string) string {
		if value, ok := variables[text.Fold(ref[1:len(ref)-1])]; ok {
			return value
		}
		return ref
	})
}

// unwrap takes a label out of the brackets that its exporter likes.
func unwrap(label string) string {
	label = strings.TrimSpace(strings.TrimPrefix(label, ":"))
	for _, pair := range [][2]string{{"【", "】"}, {"〈", "〉"}, {"《", "》"}, {"[", "]"}, {"<", ">"}, {"「", "」"}, {"『", "』"}} {
		if inside, ok := strings.CutPrefix(label, pair[0]); ok {
			label, _, _ = strings.Cut(inside, pair[1])
			break
		}
	}
	return strings.TrimSpace(label)
}
