package desk

import (
	"strconv"
	"strings"
)

// splitAtAny splits s at each of the separator characters, and drops empty parts.
func splitAtAny(s, separators string) []string {
	return strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune(separators, r) })
}

// splitList is splitAtAny with each part trimmed, and blank parts dropped too.
func splitList(s, separators string) []string {
	var items []string
	for _, item := range splitAtAny(s, separators) {
		item = strings.TrimSpace(item)
		if item != "" {
			items = append(items, item)
		}
	}
	return items
}

// oneLine trims s, and turns each run of spaces and line breaks into one space.
func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }

// numberedName returns a name such as "Ghoul 2".
func numberedName(name string, n int) string { return name + " " + strconv.Itoa(n) }
