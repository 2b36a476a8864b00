package cthulhu

import (
	"regexp"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// bare is a dice bot command, which carries its own numbers and needs no sheet.
type bare struct {
	name    string
	degrees degrees
	chances []int
	// malfunction is 0 when there is none.
	malfunction int
}

var (
	bareWord    = regexp.MustCompile(`^(CC|RES|CBR)(B?)([(<>=\d].*)?$`)
	checkArgs   = regexp.MustCompile(`^(?:\((\d+)\))?(?:<=(.+))?$`)
	combineArgs = regexp.MustCompile(`^\((.+),(.+)\)$`)
)

// readBare reads CC, RES and CBR, each with a B for the wide critical and
// fumble bands. It reports false if word is none of them.
func readBare(word string) (b bare, ok bool, err error) {
	m := bareWord.FindStringSubmatch(strings.ToUpper(word))
	if m == nil {
		return b, false, nil
	}
	b.name = m[1]
	b.degrees.narrow = m[2] == ""
	var formulas []string
	args := m[3]
	switch {
	case b.name == "CC" && checkArgs.MatchString(args):
		parts := checkArgs.FindStringSubmatch(args)
		formulas = strings.Fields(parts[2])
		if parts[1] != "" {
			b.malfunction, err = text.NumberIn(parts[1], 0, 100)
		}
	case b.name == "RES" && strings.HasPrefix(args, "(") && strings.HasSuffix(args, ")"):
		formulas = []string{args}
	case b.name == "CBR" && combineArgs.MatchString(args):
		formulas = combineArgs.FindStringSubmatch(args)[1:]
	default:
		return b, true, fail("bad-"+strings.ToLower(b.name), word)
	}
	for _, formula := range formulas {
		chance, err := dice.Constant(formula)
		if err != nil {
			return b, true, err
		}
		b.chances = append(b.chances, chance)
	}
	return b, true, err
}

// jamming reads a roll at or over a malfunction number as a jam.
func jamming(malfunction int, d degrees) func(roll, chance int) domain.Outcome {
	return func(roll, chance int) domain.Outcome {
		if malfunction > 0 && roll >= malfunction {
			return domain.Jam
		}
		return d.outcome(roll, chance)
	}
}

func (g *game) bareCheck(c domain.Command) error {
	if chance, isSanity := strings.CutPrefix(c.Value, "SAN<="); isSanity {
		return g.bareSanity(chance, c)
	}
	b, _, err := readBare(c.Value)
	if err != nil {
		return err
	}
	var p person
	if len(c.Who) > 0 {
		p = g.person(c.Actor())
	}
	t := trial{
		Ask:     ask(p, ruleNotation, text.Join(" ", text.Of(strings.ToUpper(c.Value)), text.Of(c.Label))),
		outcome: jamming(b.malfunction, b.degrees),
		retake:  &domain.Command{Verb: c.Verb, Who: c.Who, Value: c.Value, Label: c.Label},
	}
	switch {
	case b.name == "RES":
		t.Rule, t.terms = ruleResistance, domain.Terms{{Amount: 50 + 5*b.chances[0], Rule: ruleResistance}}
		g.resist(p, t)
	case b.name == "CBR":
		t.Rule = ruleCombined
		result, _ := g.combined(t.Ask, b.degrees, [2]domain.Terms{{{Amount: b.chances[0]}}, {{Amount: b.chances[1]}}})
		g.record(p, t, result)
	case len(b.chances) == 0 || b.chances[0] <= 0:
		roll := g.Roll(domain.Roll{Ask: t.Ask, Dice: dice.D(1, 100)}).Total
		g.report(
			p,
			domain.Event{
				Rule:   t.Rule,
				Head:   text.M("journal.rolled", t.Title, roll),
				Rolled: &domain.Rolled{Total: &roll},
				Retake: t.retake,
			},
		)
	default:
		t.terms = domain.Terms{{Amount: b.chances[0]}}
		g.labelledCheck(p, t, c.Label)
	}
	return nil
}

// labelledCheck lets a line from a chat palette earn the mark of the skill
// that its label names.
func (g *game) labelledCheck(p person, t trial, label string) {
	if p.Character != nil && label != "" {
		if found := p.findSkills(strings.Trim(label, "【】〈〉《》<>"), text.Exact); len(found) == 1 {
			g.Play()
			g.trySkill(p, found[0], t)
			return
		}
	}
	g.try(p, t)
}

// bareSanity is a SAN check for someone who has no sheet here.
func (g *game) bareSanity(chance string, c domain.Command) error {
	sanity, err := text.NumberIn(chance, 0, rulekit.MaxNumber)
	if err != nil {
		return err
	}
	l, err := readLoss(c.Item)
	if err != nil {
		return err
	}
	result := g.try(person{}, g.sanityTrial(person{}, sanity, l))
	defer g.Consequences()()
	lost, rule := g.sanityLost(person{}, result.Outcome, l)
	g.Tell(domain.Event{Rule: rule, Head: msg("bare-loss", lost, sanity, max(sanity-lost, 0))})
	return nil
}
