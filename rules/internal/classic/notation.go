package classic

import (
	"regexp"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/rulekit"
)

// hpChangeWord matches "HP-5" and "HP+1D6".
var hpChangeWord = regexp.MustCompile(`(?i)^:?HP([-+])(.+)$`)

// Notation reads the name of something to roll or of a weapon, or a change to hit
// points. Plain dice are left to the desk.
func (s System) Notation(w *domain.World, who *domain.Character, words []string) (domain.Command, bool, error) {
	parse := func(who *domain.Character, words []string) (domain.Command, bool, error) {
		p := personIn(w, who)
		if match := hpChangeWord.FindStringSubmatch(words[0]); match != nil {
			command, err := p.hpChangeCommand(match[1], match[2])
			return command.WithDiceAndReason(words[1:]), true, err
		}
		card := s.Card(w, who)
		card.Skills = append(card.Skills, p.weaponRolls()...)
		return rulekit.RollByName(card, words)
	}
	return rulekit.ParseForSheet(w, who, words, parse)
}

// hpChangeCommand fails if the amount is neither a number nor dice.
func (p person) hpChangeCommand(sign, amount string) (domain.Command, error) {
	verb := verbHeal
	if sign == "-" {
		verb = verbDamage
	}
	_, err := dice.Parse(amount)
	return verb.For(p, rulekit.AmountArgs{Amount: rulekit.Formula(amount)}), err
}

// weaponRolls lets each weapon that p carries be rolled by its name. The name of
// one that can also be thrown means its melee attack.
func (p person) weaponRolls() []domain.Value {
	var values []domain.Value
	for _, w := range p.weapons() {
		if w.item == nil || w.isThrownMeleeWeapon() {
			continue
		}
		values = append(values, domain.Value{
			Label: w.name,
			Names: w.item.Option().Names,
			Roll:  new(verbRollToHit.For(p, keyArgs{Key: w.key})),
		})
	}
	return values
}
