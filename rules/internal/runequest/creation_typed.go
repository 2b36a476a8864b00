package runequest

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// typedEntry matches "Heal", "Heal 4", "Broadsword 95/80" or "Kite /90". Its groups are the name and the two numbers.
var typedEntry = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(.+?)[\s:=]*(\d+)?%?(?:\s*/\s*(\d+)%?)?$`)
})

// typedLine is one weapon or spell of a line. A number that was not typed is 0.
type typedLine struct {
	name          string
	first, second int
}

func readTypedLines(typed string) ([]typedLine, error) {
	var lines []typedLine
	// The comma in a name such as "Bastard sword, 2H" does not end it.
	for _, part := range rulekit.SplitList(twoHandedSuffix().ReplaceAllString(text.Narrow(typed), " 2H$1")) {
		match := typedEntry().FindStringSubmatch(part)
		first, err := rulekit.ReadNumber(match[2], 0, rulekit.MaxNumber)
		if err != nil {
			return nil, err
		}
		second, err := rulekit.ReadNumber(match[3], 0, rulekit.MaxNumber)
		if err != nil {
			return nil, err
		}
		lines = append(lines, typedLine{name: match[1], first: first, second: second})
	}
	return lines, nil
}

var twoHandedSuffix = sync.OnceValue(
	func() *regexp.Regexp { return regexp.MustCompile(`(?i)[,、]\s*2H(\s*(?:[\d/,、]|$))`) },
)

// findTyped returns the one entry that a name, or the start of one, fits best.
func findTyped[T interface{ Option() domain.Option }](entries []T, name string) (T, error) {
	found := text.Best(name, entries, func(e T) []string {
		var names []string
		for _, listed := range e.Option().Names {
			names = append(names, strings.ReplaceAll(listed, ",", ""))
		}
		return names
	})
	var none T
	switch len(found) {
	case 0:
		return none, messages.Fail("paper.unknown", name)
	case 1:
		return found[0], nil
	}
	return none, messages.Fail("paper.which", found[0].Option().Label, found[1].Option().Label)
}

// findTypedSpell is findTyped for a spell. It also takes "Control Ghost" for "Control (species)".
func (r *ruleset) findTypedSpell(name string) (spell, error) {
	found, err := findTyped(r.Spells, name)
	if err == nil {
		return found, nil
	}
	namesKind := func(listed string) bool {
		stem, _, hasBlank := strings.Cut(text.Narrow(listed), "(")
		stem = strings.ToLower(strings.TrimSpace(stem))
		return hasBlank && stem != "" && strings.HasPrefix(strings.ToLower(name), stem)
	}
	kinds := rulekit.Filter(r.Spells, func(s spell) bool { return slices.ContainsFunc(s.Option().Names, namesKind) })
	if len(kinds) != 1 {
		return spell{}, err
	}
	return kinds[0], nil
}

func (p person) weaponEntryField() domain.Field {
	field := messages.Input("write-weapon", domain.EntryField, "")
	field.Hint = msg("field.write-weapon-hint")
	field.Options = rulekit.OptionsOf(p.rules.Weapons)
	field.Set = verbWriteWeapons.For(p, writeSkillsArgs{})
	return field
}

const verbWriteWeapons rulekit.Verb[writeSkillsArgs] = "runequest:write-weapons"

// writeWeapons adds weapons by name, with their attack and parry. A shield's one number is its parry.
func (g *game) writeWeapons(p person, args writeSkillsArgs) error {
	lines, err := readTypedLines(args.Line)
	if err != nil {
		return err
	}
	for _, line := range lines {
		w, err := findTyped(g.rules.Weapons, line.name)
		if err != nil {
			return err
		}
		if !p.hasWeapon(w.ID) {
			p.equip(w)
		}
		attack, parry := line.first, line.second
		if w.isShield() && parry == 0 {
			attack, parry = 0, attack
		}
		if attack > 0 {
			g.setSkill(p, p.skill(w.attackSkill()), attack)
		}
		if parry > 0 && p.hasSkill(w.parrySkill()) {
			g.setSkill(p, p.skill(w.parrySkill()), parry)
		}
		g.Edited(p, w.Name.Msg())
	}
	return nil
}

func (p person) spellEntryField() domain.Field {
	field := messages.Input("write-spell", domain.EntryField, "")
	field.Hint = msg("field.write-spell-hint")
	field.Options = rulekit.OptionsOf(p.rules.Spells)
	field.Set = verbWriteSpells.For(p, writeSkillsArgs{})
	return field
}

const verbWriteSpells rulekit.Verb[writeSkillsArgs] = "runequest:write-spells"

// writeSpells adds spells by name, with their points.
func (g *game) writeSpells(p person, args writeSkillsArgs) error {
	lines, err := readTypedLines(args.Line)
	if err != nil {
		return err
	}
	for _, line := range lines {
		s, err := g.rules.findTypedSpell(line.name)
		if err != nil {
			return err
		}
		if err := g.learnSpell(p, learnSpellArgs{Spell: s.ID, Points: max(line.first, 1)}); err != nil {
			return err
		}
	}
	return nil
}
