package warhammer

import (
	"regexp"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

var (
	bareWord   = regexp.MustCompile(`(?i)^(?:(WH)|1?D100<=)([-\d(].*)$`)
	woundsWord = regexp.MustCompile(`(?i)^:?(?:W|HP|wounds|耐久値?)([-+])(.+)$`)
)

// Notation reads 1D100<=N and WHn and, for a named character or for all,
// skills and changes to Wounds.
func (System) Notation(w *domain.World, who *domain.Character, words []string) (domain.Command, bool, error) {
	if m := bareWord.FindStringSubmatch(words[0]); m != nil {
		target, err := dice.Constant(m[2])
		if err != nil && m[1] == "" {
			return domain.Command{}, false, nil // the desk has its own reading, or its own complaint
		}
		c := domain.Command{Verb: verbBareTest, Item: strings.ToUpper(m[1]), Number: target}
		if who != nil {
			c.Who = []domain.ID{who.ID}
		}
		return c.WithTail(words[1:]), true, err
	}
	return rulekit.ParseForSheet(w, who, words, func(c *domain.Character, rest []string) (domain.Command, bool, error) {
		return read(w, c).notation(rest)
	})
}

func (p person) notation(words []string) (domain.Command, bool, error) {
	if m := woundsWord.FindStringSubmatch(words[0]); m != nil {
		_, err := dice.Parse(m[2])
		return p.command(
			map[string]domain.Verb{"-": verbHarm, "+": verbRestore}[m[1]],
			"",
		).With(
			m[2],
		).WithTail(
			words[1:],
		), true, err
	}
	return rulekit.RollByName(p.values(), words)
}

// bareTest is a test against a typed number. WH makes it an attack, with
// doubles and a location.
func (g *game) bareTest(c domain.Command) error {
	t := trial{
		rule:  ruleNotation,
		label: text.Of("1D100<=" + text.Of(c.Number).Text),
		terms: domain.Terms{{Amount: c.Number}},
	}
	if c.Item != "" {
		t.label = text.Of(c.Item + text.Of(c.Number).Text)
		t.degree = double
		t.strikes = true
	}
	if len(c.Who) > 0 {
		t.who = g.person(c.Actor())
	}
	r := g.answer(t, t.check())
	e := r.event(text.Join(" ", r.what(), text.Of(c.Label)), text.Msg{})
	if e.Rolled.Location != "" {
		_, e.Detail = g.struck(t.who, r.Roll)
	}
	e.Audience = domain.Everyone
	e.Retake = &domain.Command{Verb: c.Verb, Who: slices.Clone(c.Who), Item: c.Item, Number: c.Number, Label: c.Label}
	g.report(t.who, e)
	return nil
}
