package classic

import (
	"regexp"
	"strconv"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

var (
	digits = regexp.MustCompile(`\d+`)
	// bracketedEnd matches the end of "120' (40')" or "6 [13]".
	bracketedEnd = regexp.MustCompile(`\s*[(\[].*$`)
)

// readMonster reads a monster's line. It fails only if the hit dice cannot be read.
func (im *importer) readMonster() error {
	template := defaultMonster()
	im.Monster = &template.monsterStats
	im.Morale = template.Morale

	for _, field := range im.book.monsterForm(im.Monster, &im.Morale) {
		err := im.readMonsterField(field)
		if err == nil {
			continue
		}
		if field.Key == fieldHitDice {
			return err
		}
		im.log.Warnings = append(im.log.Warnings, text.M("sheet.in-field", field.Label, text.Cause(err)))
	}
	im.readAttacks(im.given[fieldAttacks].Value)

	hpDice := im.Monster.HD.dice()
	average := (hpDice.Min() + hpDice.Max()) / 2
	im.HitRolls = []int{max(average, 1)}
	return nil
}

func (im *importer) readMonsterField(field rulekit.FormField) error {
	written := bracketedEnd.ReplaceAllString(im.given[field.Key].Value, "")
	if written == "" {
		return nil
	}
	if field.Kind == domain.NumberField {
		written = firstNumber(written)
	}
	return field.Store(written)
}

// readAttacks reads the counts and the names in "2 claws/1 bite". If there is one
// count for each damage, it says how many times that damage is dealt.
func (im *importer) readAttacks(written string) {
	m := im.Monster
	counts := digits.FindAllString(written, -1)
	if len(counts) == len(m.Blows) {
		var blows []dice.Expr
		for i, damage := range m.Blows {
			count, _ := strconv.Atoi(counts[i]) // one that overflows is held to the limit below
			for range rulekit.Clamp(count, 1, maxBlows) {
				blows = append(blows, damage)
			}
		}
		m.Blows = blows
	}
	m.WeaponName = text.Name{EN: rulekit.OneLine(digits.ReplaceAllString(written, ""))}
}
