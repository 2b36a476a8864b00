package cthulhu

import (
	"cmp"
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
	// foreign counts the values that it has no place for.
	foreign int
	// stated are the keys of the numbers that the draft gives, pools those whose
	// present amounts it gives, and filled those of its profile's blanks.
	stated, pools, filled []string
	// checked are the folded labels of its checks, and listed the catalogue's
	// skills by each of their folded names.
	checked map[string]bool
	listed  map[string]string
}

func (a *adoption) warn(id string, args ...any) {
	a.warnings = append(a.warnings, msg("import."+id, args...))
}

// Signs are what tells an investigator or a horror from another game's people.
func (System) Signs() domain.Signs {
	return domain.Signs{
		Games: []string{"CoC", "CoC6", "CoC7", "Cthulhu7th", "Call of Cthulhu", "クトゥルフ", "クトゥルフ神話TRPG"},
		Labels: []string{
			"EDU",
			"SAN",
			"SAN値",
			"正気度",
			"Sanity",
			"Sanity Loss",
			"Idea",
			"アイデア",
			"Cthulhu Mythos",
			"クトゥルフ神話",
			"Spot Hidden",
			"目星",
			"Library Use",
			"図書館",
			"ビルド",
			"Build",
		},
	}
}

// Adopt turns an imported draft into a sheet. A draft carries only totals, so
// whatever a skill has over its initial value counts as training.
func (System) Adopt(w *domain.World, d domain.Draft) (domain.State, []text.Msg, error) {
	a, err := adopt(w, d)
	if err != nil {
		return nil, nil, err
	}
	return a.sheet, a.warnings, nil
}

func newAdoption(w *domain.World, d domain.Draft) *adoption {
	a := &adoption{person: openBook(w.Campaign).nobody(), checked: map[string]bool{}, listed: map[string]string{}}
	a.Role = cmp.Or(d.Role, domain.PlayerCharacter)
	for _, check := range d.Checks {
		a.checked[text.Fold(check.Label)] = true
	}
	a.listed[text.Fold("神話技能")] = skillMythos
	for _, e := range slices.Backward(a.book.Skills) {
		for _, name := range e.names() {
			a.listed[text.Fold(name)] = e.ID
		}
	}
	return a
}

// exactSkill spares the usual label a search through every name.
func (a *adoption) exactSkill(label string) (skill, bool) {
	if id, ok := a.listed[text.Fold(label)]; ok && label != "" {
		return a.knownSkill(id), true
	}
	return a.person.exactSkill(label)
}

func adopt(w *domain.World, d domain.Draft) (*adoption, error) {
	a := newAdoption(w, d)
	var numbers []domain.Labelled
	for _, param := range d.Params {
		if key := numberKey(param.Label); isStat(key) {
			a.adoptStat(stat(key), param)
		} else if text.Narrow(param.Value) != "" {
			numbers = append(numbers, param)
		}
	}
	if sign := a.seventhEdition(d); !sign.IsZero() {
		return nil, fail("import.seventh", d.Name, sign)
	}
	a.Beast = a.Role != domain.PlayerCharacter && a.has(statSTR) && !a.has(statAPP) && !a.has(statEDU)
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
	// Other games have a DEX and an INT too.
	if a.known == 0 || len(a.Stats) <= 2 && a.foreign > a.known+2 {
		return nil, fail("import.not-cthulhu", d.Name)
	}
	a.Sanity = a.startingSanity()
	for _, pool := range d.Pools {
		a.adoptPool(pool)
	}
	a.Mindless = a.Beast && !slices.Contains(a.pools, keySAN)
	if a.Mindless {
		a.Sanity = 0
	}
	for _, g := range d.Gear {
		a.adoptGear(g)
	}
	for _, roll := range d.Rolls {
		a.adoptRoll(roll)
	}
	for _, label := range d.Ticked {
		if s, ok := a.exactSkill(label); ok && !s.NoGrowth {
			a.Marks = append(
				a.Marks,
				mark{
					ID:       a.nextKey(),
					Skill:    s.key(),
					Kind:     markSuccess,
					Scenario: max(w.Campaign.Scenario.Number, 1),
					ByHand:   true,
				},
			)
		}
	}
	var missing []text.Msg
	for _, s := range stats {
		if !a.has(s) {
			missing = append(missing, text.Of(s))
		}
	}
	if missing != nil && !a.Beast && d.Updates == "" {
		a.warn("missing", text.List(missing...))
	}
	a.settle()
	return a, nil
}

// number reads a value or the arithmetic that gives it, and warns if it cannot.
func (a *adoption) number(l domain.Labelled) (int, bool) {
	n, err := dice.Constant(strings.TrimSuffix(text.Narrow(l.Value), "%"))
	if err != nil || n < 0 || n > rulekit.MaxNumber {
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
		a.stated = append(a.stated, string(s))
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
	labels := []string(nil)
	lines := slices.Clone(d.Unread)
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
	case strings.Contains(d.Game, "7"):
		return msg("import.sign-named", d.Game)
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

// profileNames are what other tools call the blanks of the profile.
var profileNames = map[string][]string{
	"job": {
		"Occupation",
		"Job",
		"職業",
	},
	"age":        {"Age", "年齢"},
	"sex":        {"Sex", "Gender", "性別"},
	"birthplace": {"Birthplace", "出身", "出身地"},
	"money":      {"Money", "Cash", "所持金", "現在の所持金"},
	"income":     {"Income", "収入", "年収"},
	"horror":     {"Sanity Loss", "正気度喪失"},
}

// unit follows an age or a sum of money.
var unit = regexp.MustCompile(`^[$¥]|\s*(歳|才|円|ドル)$`)

// adoptProfile reports whether the label is that of one of the profile's blanks.
func (a *adoption) adoptProfile(param domain.Labelled) bool {
	for _, b := range a.profile() {
		if text.Match(param.Label, profileNames[b.Key]...) != text.Exact {
			continue
		}
		value := param.Value
		if b.Kind == domain.NumberField {
			value = unit.ReplaceAllString(text.Narrow(value), "")
		}
		if b.Store(value) == nil {
			a.filled = append(a.filled, b.Key)
		} else {
			a.keep(param.Label, 1, param.Value)
			a.warn("kept-as-written", param.Label, param.Value)
		}
		return true
	}
	return false
}

func (a *adoption) adoptParam(param domain.Labelled) {
	if a.checked[text.Fold(param.Label)] || a.adoptProfile(param) {
		return
	}
	if _, err := text.Number(param.Value); err != nil && text.Match(param.Label, "母国語", "Own Language") == text.Exact {
		a.Language = param.Value
		return
	}
	// A creature may have a second speed, for swimming or flying.
	if numberKey(param.Label) == keyMove && strings.Contains(param.Value, "/") {
		a.keep(param.Label, 1, param.Value)
		param.Value, _, _ = strings.Cut(param.Value, "/")
	}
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
		a.foreign++
		a.warn("left-out", param.Label, param.Value)
	}
}

// notASkill is a palette's SAN roll, or a characteristic times a number.
var notASkill = regexp.MustCompile(
	`(?i)^((san|正気度)値?\s*(c|ロール|チェック|判定|roll|check)|(STR|CON|POW|DEX|APP|SIZ|INT|EDU)\s*([*x]\s*\d+|ロール|判定))$`,
)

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
	if listed && s.Speciality != "" && text.Fold(s.Speciality) == text.Fold(label) && a.chance(s).Total() != total {
		listed = false // it only shares its name with a speciality
	}
	if listed {
		a.known++
	} else {
		s = customSkill(label)
		a.warn("new-skill", label, total)
	}
	a.stated = append(a.stated, s.key())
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
	a.stated = append(a.stated, key)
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
	if most, err := text.NumberIn(pool.Max, 1, rulekit.MaxNumber); err == nil && key != keySAN {
		a.adoptDerived(key, most)
	}
	if text.Narrow(pool.Current) == "" {
		return
	}
	current, err := text.NumberIn(pool.Current, -rulekit.MaxNumber, rulekit.MaxNumber)
	if err != nil {
		a.warn("unreadable", pool.Label, pool.Current)
		return
	}
	a.pools = append(a.pools, key)
	a.change(key, current-a.pool(key))
	if a.pool(key) < current {
		a.warn("over-maximum", msg("value."+key), current, a.pool(key))
	}
}
