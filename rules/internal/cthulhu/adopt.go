package cthulhu

import (
	"regexp"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// adoption is an imported draft on its way to a sheet.
type adoption struct {
	person
	warnings []text.Msg
	// known counts the characteristics and skills that belong to this game.
	known int
}

func (a *adoption) warn(id string, args ...any) {
	a.warnings = append(a.warnings, msg("import."+id, args...))
}

// Adopt turns an imported draft into a sheet. A draft carries only totals, so
// whatever a skill has over its initial value counts as training.
func (System) Adopt(w *domain.World, d domain.Draft) (domain.State, []text.Msg, error) {
	a := &adoption{person: openBook(w.Campaign).nobody()}
	var numbers []domain.Labelled
	for _, param := range d.Params {
		if key := numberKey(param.Label); isStat(key) {
			a.adoptStat(stat(key), param)
		} else if text.Narrow(param.Value) != "" {
			numbers = append(numbers, param)
		}
	}
	if sign := a.seventhEdition(d); !sign.IsZero() {
		return nil, nil, fail("import.seventh", d.Name, sign)
	}
	// English starts from the own language, so that has to be known first.
	for _, check := range d.Checks {
		name, language := splitSpeciality(check.Label)
		if language != "" && text.Match(name, a.skillNames(a.knownSkill(skillOwnLanguage))...) == text.Exact {
			a.Language = language
		}
	}
	for _, param := range numbers {
		a.adoptParam(param)
	}
	for _, check := range d.Checks {
		a.adoptCheck(check)
	}
	if a.known == 0 {
		return nil, nil, fail("import.not-cthulhu", d.Name)
	}
	a.Sanity = a.startingSanity()
	for _, pool := range d.Pools {
		a.adoptPool(pool)
	}
	for _, roll := range d.Rolls {
		a.adoptRoll(roll)
	}
	var missing []text.Msg
	for _, s := range stats {
		if !a.has(s) {
			missing = append(missing, text.Of(s))
		}
	}
	if missing != nil {
		a.warn("missing", text.List(missing...))
	}
	a.settle()
	return a.sheet, a.warnings, nil
}

// number reads a value or the arithmetic that gives it, and warns if it cannot.
func (a *adoption) number(l domain.Labelled) (int, bool) {
	n, err := dice.Constant(strings.TrimSuffix(text.Narrow(l.Value), "%"))
	if err != nil || n < 0 || n > rulekit.Largest {
		a.warn("unreadable", l.Label, l.Value)
		return 0, false
	}
	return n, true
}

func (a *adoption) adoptStat(s stat, param domain.Labelled) {
	if text.Narrow(param.Value) == "" {
		return
	}
	if n, ok := a.number(param); ok {
		rulekit.Put(&a.Stats, s, n)
		a.known++
	}
}

var (
	seventhAddress = regexp.MustCompile(`(?i)/(7th|coc7)(/|$)`)
	// In the 6th edition a number in these brackets is a malfunction, never so low.
	bonusDice = regexp.MustCompile(`(?i)ボーナス・?ペナルティ|(^|\s)s?cc(\([-+]?[12]\)|[-+]?[12])<=`)
)

// overSixth is more than any investigator's characteristic in the 6th edition.
const overSixth = 25

// seventhEdition names the first sign that a draft is for the 7th edition.
func (a *adoption) seventhEdition(d domain.Draft) text.Msg {
	labels, lines := []string(nil), slices.Clone(d.Unread)
	for _, param := range d.Params {
		labels = append(labels, param.Label)
	}
	for _, pool := range d.Pools {
		labels = append(labels, pool.Label)
	}
	for _, roll := range slices.Concat(d.Checks, d.Rolls) {
		lines = append(lines, roll.Value, roll.Label)
	}
	big := slices.DeleteFunc(slices.Clone(stats), func(s stat) bool { return a.Stats[s] <= overSixth })
	switch {
	case seventhAddress.MatchString(d.Source):
		return msg("import.sign-address", d.Source)
	case text.Match("ビルド", labels...) == text.Exact || text.Match("Build", labels...) == text.Exact:
		return msg("import.sign-build")
	case slices.Contains(big, statAPP) && slices.Contains(big, statEDU):
		return msg("import.sign-scale", a.Stats[statAPP], a.Stats[statEDU])
	case text.Match("MOV", labels...) == text.Exact && 2*len(big) > len(a.Stats):
		return msg("import.sign-mov")
	case slices.ContainsFunc(lines, func(line string) bool { return bonusDice.MatchString(text.Narrow(line)) }):
		return msg("import.sign-bonus-dice")
	}
	return text.Msg{}
}

func (a *adoption) adoptParam(param domain.Labelled) {
	if text.Match(param.Label, "DB", "ダメージボーナス", "ダメージ・ボーナス", "Damage Bonus") == text.Exact {
		if a.bonusBlank().Store(param.Value) != nil {
			a.warn("unreadable", param.Label, param.Value)
		} else if a.Bonus != nil {
			a.warn("differs", msg("field.bonus"), signed(*a.Bonus), signed(a.tableBonus()))
		}
		return
	}
	if _, isSkill := a.exactSkill(param.Label); isSkill || numberKey(param.Label) != "" {
		a.adoptCheck(param)
	} else {
		a.warn("left-out", param.Label, param.Value)
	}
}

// notASkill is a palette's SAN roll, or a characteristic times a number.
var notASkill = regexp.MustCompile(`(?i)^((san|正気度)値?\s*(c|ロール|チェック|判定|roll|check)|(STR|CON|POW|DEX|APP|SIZ|INT|EDU)\s*([*x]\s*\d+|ロール|判定))$`)

func (a *adoption) adoptCheck(check domain.Labelled) {
	label := strings.Trim(text.Narrow(check.Label), skillBrackets)
	key := numberKey(label)
	if label == "" || isStat(key) || isPool(key) || notASkill.MatchString(label) {
		return
	}
	total, ok := a.number(check)
	if !ok {
		return
	}
	if key != "" {
		a.adoptDerived(key, total)
		return
	}
	s, listed := a.exactSkill(label)
	if listed {
		a.known++
	} else {
		s = customSkill(label)
		a.warn("new-skill", label, total)
	}
	// A skill left at its initial value goes on following its characteristic.
	if total != a.chance(s).Total() || !listed || s.Speciality != "" || s.Group == groupWeapon {
		a.setSkill(s, total)
	}
}

// exactSkill prefers the catalogue's own entry, so that a plain "Art" never
// overwrites a speciality that came before it.
func (p person) exactSkill(label string) (skill, bool) {
	for _, e := range p.book.Skills {
		if text.Match(label, e.names()...) == text.Exact {
			return p.knownSkill(e.ID), true
		}
	}
	if found := p.findSkills(label, text.Exact); len(found) == 1 {
		return found[0], true
	}
	return skill{}, false
}

// adoptDerived keeps a figure that differs from the computed one, and says so.
func (a *adoption) adoptDerived(key string, total int) {
	computed := a.derived(key).Total()
	if total == computed || (key == keyKnow && total == 5*a.stat(statEDU)) {
		return
	}
	if label, _ := a.numberLabel(key); sources[key] != nil && a.has(sources[key]...) {
		a.warn("differs", label, total, computed)
	}
	a.setNumber(key, total)
}

// adoptPool ignores SAN's maximum, for which exporters write its present value.
func (a *adoption) adoptPool(pool domain.DraftPool) {
	key := numberKey(pool.Label)
	if !isPool(key) {
		a.adoptParam(domain.Labelled{Label: pool.Label, Value: pool.Current})
		return
	}
	if most, err := text.NumberIn(pool.Max, 1, rulekit.Largest); err == nil && key != keySAN {
		a.adoptDerived(key, most)
	}
	if text.Narrow(pool.Current) == "" {
		return
	}
	current, err := text.NumberIn(pool.Current, -rulekit.Largest, rulekit.Largest)
	if err != nil {
		a.warn("unreadable", pool.Label, pool.Current)
		return
	}
	if a.change(key, current-a.pool(key)); a.pool(key) < current {
		a.warn("over-maximum", msg("value."+key), current, a.pool(key))
	}
}

// plainDamage labels a palette's lines for bare hands, which every sheet has.
var plainDamage = regexp.MustCompile(`(?i)^(ダメージ(判定|ロール)?|damage|素手|)$`)

// adoptRoll takes a damage line that names a weapon as that weapon. Any other
// is kept among the items, since no rule could use it.
func (a *adoption) adoptRoll(roll domain.Labelled) {
	label := strings.Trim(text.Narrow(roll.Label), skillBrackets)
	for _, w := range a.book.Weapons {
		names := []string{w.Name.EN, w.Name.JA}
		if w.Kind == kindUnarmed {
			names = a.skillNames(a.knownSkill(w.Skill))
		}
		if text.Match(label, names...) == text.Exact {
			if w.Kind != kindUnarmed {
				a.equip(w)
			}
			return
		}
	}
	if !plainDamage.MatchString(label) {
		a.Items = append(a.Items, item{Key: a.nextKey(), Name: label, Count: 1, Note: roll.Value})
		a.warn("kept-as-item", label, roll.Value)
	}
}
