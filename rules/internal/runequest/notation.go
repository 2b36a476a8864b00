package runequest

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
	bareWord = regexp.MustCompile(`^(?:(1?D100<=)(.+)|(RES|ACH|CBR)\((.+)\))$`)
	poolWord = regexp.MustCompile(`(?i)^:?(HP|MP|FP)([-+])(.+)$`)
	statWord = regexp.MustCompile(`(?i)^(STR|CON|SIZ|INT|POW|DEX|APP)(?:[*x](\d+))?([-+/]\d+)?$`)
)

// readBare reads a command that carries its own numbers. Its name is empty if
// word is none.
func readBare(word string) (name string, numbers []int, err error) {
	m := bareWord.FindStringSubmatch(strings.ToUpper(word))
	if m == nil {
		return "", nil, nil
	}
	for formula := range strings.SplitSeq(m[2]+m[4], ",") {
		n, err := dice.Constant(formula)
		if err != nil {
			return m[1] + m[3], nil, err
		}
		numbers = append(numbers, n)
	}
	return m[1] + m[3], numbers, nil
}

// Notation reads percentile, resistance, achievement and combined rolls and,
// for a named character, skills and changes to pools.
func (System) Notation(w *domain.World, who *domain.Character, typed []string) (domain.Command, bool, error) {
	if name, _, err := readBare(typed[0]); name != "" {
		c := domain.Command{Verb: verbBareCheck, Value: strings.ToUpper(typed[0])}
		if who != nil {
			c.Who = []domain.ID{who.ID}
		}
		return c.WithTail(typed[1:]), true, err
	}
	return rulekit.ParseForSheet(w, who, typed, func(c *domain.Character, rest []string) (domain.Command, bool, error) {
		return read(w, c).notation(rest)
	})
}

func (p person) notation(typed []string) (domain.Command, bool, error) {
	if m := poolWord.FindStringSubmatch(typed[0]); m != nil {
		pool := strings.ToUpper(m[1])
		lower, raise := verbSpend, verbRestore
		if pool == keyHP {
			lower, raise = verbHarm, verbHeal
		}
		c := p.command(raise, pool).With(m[3])
		if m[2] == "-" {
			c.Verb = lower
		}
		_, err := dice.Parse(m[3])
		// "HP-5 left leg" names the location.
		if found := text.Best(strings.Join(typed[1:], " "), p.parts(), func(l location) []string {
			return l.Option().Names
		}); len(typed) > 1 && len(found) == 1 {
			return c.WithInput(inputLocation, found[0].ID), true, err
		}
		return c.WithTail(typed[1:]), true, err
	}
	if m := statWord.FindStringSubmatch(typed[0]); m != nil {
		c := p.command(verbCheck, strings.ToUpper(m[1])).With(m[2])
		return c.WithTail(append(strings.Fields(m[3]), typed[1:]...)), true, nil
	}
	return rulekit.RollByName(domain.Card{Skills: p.skillValues(p.shownSkills())}, typed)
}

func (g *game) bareCheck(c domain.Command) error {
	name, numbers, err := readBare(c.Value)
	if err != nil {
		return err
	}
	if name == "" {
		return text.Fail("input.unknown-item", c.Value)
	}
	var p person
	if c.Actor() != "" {
		p = g.person(c.Actor())
	}
	label := text.Join(" ", text.Of(c.Value), text.Of(c.Label))
	retake := &domain.Command{Verb: c.Verb, Who: c.Who, Value: c.Value, Label: c.Label}
	rule := ruleNotation
	chance := slices.Min(numbers)
	switch name {
	case "ACH":
		g.achieve(p, text.Of(numbers[0]), numbers[0], append(numbers, 0)[1], retake)
		return nil
	case "RES":
		rule, chance = ruleResistance, 50+5*numbers[0]
	case "CBR":
		rule = ruleCombinedRoll
	}
	g.try(
		p,
		trial{Ask: ask(p, rule, label), terms: domain.Terms{{Amount: chance, Rule: ruleSkillRoll}}, retake: retake},
	)
	return nil
}
