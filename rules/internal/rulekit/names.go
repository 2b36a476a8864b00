package rulekit

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// nameList is the names of one people.
type nameList struct {
	// For are the ids of the species, classes or templates that have these names.
	For []string
	// EN and JA have an item for each part of a name, which lists the choices for
	// that part with spaces between them.
	EN, JA []string
	// Between goes between the parts.
	Between text.Name
}

// NameRoller rolls a name for who, from the list of the first kind that has one.
// It returns "" if no kind has a list, or if every name is taken.
type NameRoller func(s *domain.Step, who *domain.Character, lang text.Lang, kinds ...string) string

// NewNameRoller rolls from the lists in a TOML file, which it reads when they are
// first needed. It panics on a bad file, which any test of the game would show.
func NewNameRoller(file string, rule domain.RuleID) NameRoller {
	lists := sync.OnceValue(func() []nameList {
		var read struct{ People []nameList }
		if _, err := toml.Decode(file, &read); err != nil {
			panic(err)
		}
		return read.People
	})
	return func(s *domain.Step, who *domain.Character, lang text.Lang, kinds ...string) string {
		for _, kind := range kinds {
			list := Find(lists(), func(l *nameList) bool { return slices.Contains(l.For, kind) })
			if list != nil {
				return list.roll(s, who, rule, lang)
			}
		}
		return ""
	}
}

// roll rolls each part of a name. If somebody has that name, it takes the next
// one that is free.
func (l nameList) roll(s *domain.Step, who *domain.Character, rule domain.RuleID, lang text.Lang) string {
	parts := l.parts(lang)

	// All the possible names are numbered, with each part as one digit.
	rolled, count := 0, 1
	for i, choices := range parts {
		ask := Ask(who, rule, text.M("character.name"))
		ask.Subject += strconv.Itoa(i)
		choice := Roll(s, ask, dice.D(1, len(choices))) - 1
		rolled = rolled*len(choices) + choice
		count *= len(choices)
	}

	taken := map[string]bool{}
	for _, c := range s.World().Characters(nil) {
		taken[c.Name] = true
	}
	for tried := range count {
		name := numberedName(parts, (rolled+tried)%count, l.Between.In(lang))
		if !taken[name] {
			return name
		}
	}
	return ""
}

// parts returns the choices for each part of a name.
func (l nameList) parts(lang text.Lang) [][]string {
	written := l.EN
	if lang == text.Japanese {
		written = l.JA
	}
	parts := make([][]string, len(written))
	for i, choices := range written {
		parts[i] = strings.Fields(choices)
	}
	return parts
}

func numberedName(parts [][]string, number int, between string) string {
	words := make([]string, len(parts))
	for i, choices := range slices.Backward(parts) {
		words[i] = choices[number%len(choices)]
		number /= len(choices)
	}
	return strings.Join(words, between)
}
