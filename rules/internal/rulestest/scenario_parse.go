package rulestest

import (
	"fmt"
	"slices"
	"strings"
)

type scenario struct {
	title string
	steps []step
}

// step is a line of a scenario, with the answers under it.
type step struct {
	place, line string
	answers     []string
}

func readScenarios(name, content string) ([]scenario, error) {
	// The first holds the lines that all the others begin with.
	list := []scenario{{}}
	for n, line := range strings.Split(content, "\n") {
		last := &list[len(list)-1]
		trimmed := strings.TrimSpace(line)
		place := fmt.Sprintf("%s:%d: ", name, n+1)
		title, isTitle := strings.CutPrefix(trimmed, "== ")
		switch {
		case trimmed == "" || trimmed[0] == '#':
		case isTitle:
			list = append(list, scenario{title: title})
		case strings.HasPrefix(line, trimmed):
			last.steps = append(last.steps, step{place: place, line: trimmed})
		case len(last.steps) == 0:
			return nil, fmt.Errorf("%san answer with no command", place)
		default:
			command := &last.steps[len(last.steps)-1]
			command.answers = append(command.answers, split(trimmed, ";")...)
		}
	}
	for i := range list[1:] {
		list[i+1].steps = slices.Concat(list[0].steps, list[i+1].steps)
	}
	return list[1:], nil
}

// split cuts s at sep, and trims and keeps the parts that are not empty.
func split(s, sep string) []string {
	var parts []string
	for part := range strings.SplitSeq(s, sep) {
		part = strings.TrimSpace(part)
		if part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

func items(list string) []string { return split(list, ", ") }

func firstWord(s string) (word, rest string) {
	at := strings.IndexAny(s+" ", " :")
	return s[:at], strings.TrimSpace(s[at:])
}

// splitNames splits "Mio, Ken: the rest".
func splitNames(s string) (names []string, rest string) {
	who, rest, _ := strings.Cut(s, ":")
	return items(who), strings.TrimSpace(rest)
}

// splitLabel splits "Spot Hidden 60" and "Sex = not given".
func splitLabel(item string) (label, value string) {
	if label, value, found := strings.Cut(item, "="); found {
		return strings.TrimSpace(label), strings.TrimSpace(value)
	}
	at := max(strings.LastIndex(item, " "), 0)
	return item[:at], strings.TrimSpace(item[at:])
}
