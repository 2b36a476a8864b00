package rulekit

import (
	"regexp"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

var (
	modified = regexp.MustCompile(`^(.*[^-+*/])([-+*/]\d+)$`)
	digits   = regexp.MustCompile(`^[-+=]?\d+$`)
)

// RollByName reads "listen+10 43" from the dice bar: the name of something on a
// card, perhaps a modifier, and perhaps its dice. It reports false if nothing
// has that name.
func RollByName(card domain.Card, words []string) (domain.Command, bool, error) {
	end := slices.IndexFunc(words, digits.MatchString)
	if end < 0 {
		end = len(words)
	}
	name := strings.Join(words[:end], " ")
	tail := words[end:]
	if m := modified.FindStringSubmatch(name); m != nil {
		name = m[1]
		tail = append([]string{m[2]}, tail...)
	}
	name = strings.Trim(name, "【】〈〉《》<>")
	if name == "" {
		return domain.Command{}, false, nil
	}
	rollable := Without(card.Values(), func(v domain.Value) bool { return v.Roll == nil })
	found := text.Best(name, rollable, func(v domain.Value) []string { return v.Names })
	if trained := Without(found, func(v domain.Value) bool { return !v.Trained }); len(trained) == 1 {
		found = trained
	}
	switch len(found) {
	case 0:
		return domain.Command{}, false, nil
	case 1:
		return found[0].Roll.WithTail(tail), true, nil
	}
	return domain.Command{}, true, text.Fail("sheet.which-skill", found[0].Label, found[1].Label)
}

// OfSheet is what read makes of words that are said of who. With nobody named it
// reads "all listen": the remaining words for the first of those present, done
// for them all.
func OfSheet(
	w *domain.World,
	who *domain.Character,
	words []string,
	read func(*domain.Character, []string) (domain.Command, bool, error),
) (domain.Command, bool, error) {
	if who != nil {
		return read(who, words)
	}
	party := w.Party()
	if len(words) < 2 || len(party) == 0 || text.Match(words[0], "all", "party", "全員") != text.Exact {
		return domain.Command{}, false, nil
	}
	c, ok, err := read(w.Character(party[0]), words[1:])
	c.Who = party
	return c, ok, err
}
