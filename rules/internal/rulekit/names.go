package rulekit

import (
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// names are the names of one people. Each language has a list for each part of a
// name, as words with spaces between, and something that goes between the parts.
type names struct {
	// For are the ids of the species, classes or templates that bear them.
	For     []string
	EN, JA  []string
	Between text.Name
}

// Namer rolls a name for who, in the manner of the first of the kinds that has
// names. It gives nothing if none has, or if every name is taken.
type Namer func(s *domain.Step, who *domain.Character, lang text.Lang, kinds ...string) string

// NamerOf reads a file of peoples' names when it is first needed. It panics on a
// bad embedded file, which the tests would have met first.
func NamerOf(file string, rule domain.RuleID) Namer {
	peoples := sync.OnceValue(func() []names {
		var read struct{ People []names }
		if _, err := toml.Decode(file, &read); err != nil {
			panic(err)
		}
		return read.People
	})
	return func(s *domain.Step, who *domain.Character, lang text.Lang, kinds ...string) string {
		for _, kind := range kinds {
			if n := Find(peoples(), func(n *names) bool { return slices.Contains(n.For, kind) }); n != nil {
				return n.roll(s, who, rule, lang)
			}
		}
		return ""
	}
}

// roll lets a name that is taken give way to the next that is free.
func (n names) roll(s *domain.Step, who *domain.Character, rule domain.RuleID, lang text.Lang) string {
	parts := n.EN
	if lang == text.Japanese {
		parts = n.JA
	}
	lists := make([][]string, len(parts))
	count := 1
	for i, part := range parts {
		lists[i] = strings.Fields(part)
		count *= len(lists[i])
	}
	rolled := 0
	for i, list := range lists {
		a := Ask(who, rule, text.M("character.name"))
		a.Subject += text.Of(i).Text
		rolled = rolled*len(list) + Roll(s, a, dice.D(1, len(list))) - 1
	}
	taken := map[string]bool{}
	for _, c := range s.World().Characters(nil) {
		taken[c.Name] = true
	}
	for tried := range count {
		words := make([]string, len(lists))
		number := (rolled + tried) % count
		for i := len(lists) - 1; i >= 0; i-- {
			words[i], number = lists[i][number%len(lists[i])], number/len(lists[i])
		}
		if name := strings.Join(words, n.Between.In(lang)); !taken[name] {
			return name
		}
	}
	return ""
}

// Shifted is n moved by an amount, but not past low or high unless it was there.
func Shifted(n, by, low, high int) int { return min(max(n+by, min(low, n)), max(high, n)) }
