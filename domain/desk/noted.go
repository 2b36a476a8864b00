package desk

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// notedChange is a name, then a gain, a loss or a final value, and what parts it
// from the next.
var notedChange = regexp.MustCompile(`^(.+?)\s*[:=]?\s*([-+]?)\s*(\d{1,9})%?(?:\s*,\s*|\s+|$)`)

// noteChanges writes "Listen +5, SAN 60" on a sheet, by the system's own edits.
func noteChanges(s *domain.Step, id domain.ID, line string) error {
	for rest := text.Narrow(line); rest != ""; {
		m := notedChange.FindStringSubmatch(rest)
		if m == nil {
			return text.Fail("away.unreadable", rest)
		}
		rest = rest[len(m[0]):]
		value, err := editable(s, s.Character(id), strings.Trim(m[1], "〈〉《》【】<>"))
		if err != nil {
			return err
		}
		n, _ := strconv.Atoi(m[2] + m[3]) // nine digits at most
		if m[2] != "" {
			n += value.Number
		}
		if err := s.System.Run(s, value.Edit.With(strconv.Itoa(n))); err != nil {
			return err
		}
	}
	return nil
}

// editable finds the one number of a character that goes by a name.
func editable(s *domain.Step, who *domain.Character, name string) (domain.Value, error) {
	card := s.System.Card(s.World(), who)
	var values []domain.Value
	for _, g := range card.Gauges {
		values = append(values, g.Value)
	}
	values = slices.DeleteFunc(append(values, card.Values()...), func(v domain.Value) bool { return v.Edit == nil })
	found := text.Best(name, values, func(v domain.Value) []string { return append([]string{v.Key, v.Label.Text, v.Label.JA}, v.Names...) })
	switch {
	case len(found) == 0:
		return domain.Value{}, text.Fail("input.unknown-item", name)
	case len(found) > 1 && found[0].Key != found[1].Key:
		return domain.Value{}, text.Fail("sheet.which-skill", found[0].Label, found[1].Label)
	}
	return found[0], nil
}
