package warhammer

import (
	"cmp"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// figureNames are what other tools call the numbers that are not characteristics.
var figureNames = []struct {
	key   string
	names []string
}{
	{keyWounds, []string{"Wounds", "W", "HP", "耐久値", "耐久"}}, {keyMove, []string{"Movement", "Move", "M", "移動力", "移動"}},
	{keyFate, []string{"Fate", "運命点"}}, {keyFortune, []string{"Fortune", "幸運点"}},
	{keyResilience, []string{"Resilience", "執念点"}}, {keyResolve, []string{"Resolve", "決意点"}},
	{keyAdvantage, []string{"Advantage", "優位"}}, {keyXP, []string{"XP", "Experience", "経験点"}},
}

// foreignLabels belong to other games.
var foreignLabels = []string{"SAN", "POW", "APP", "EDU", "SIZ", "WIS", "CHA", "AC", "THAC0", "正気度"}

// Signs tells the game's characters from those of other games.
func (System) Signs() domain.Signs {
	return domain.Signs{
		Games:  []string{"wfrp4e", "Warhammer4", "Warhammer", "WFRP"},
		Labels: []string{"WS", "BS", "Fel", "Weapon Skill", "Fellowship", "Resilience", "武器技術度", "武技", "協調力", "執念点"},
	}
}

func named(label string, names ...string) bool {
	return text.Match(bare(label), names...) == text.Exact
}

func figureCalled(label string) string {
	if named(label, "Agi") { // as the books print it
		label = "Ag"
	}
	if at := slices.IndexFunc(stats[:], func(s stat) bool { return named(label, statWords(s)...) }); at >= 0 {
		return stats[at]
	}
	for _, f := range figureNames {
		if named(label, f.names...) {
			return f.key
		}
	}
	return ""
}

// adoption is a draft being turned into a sheet.
type adoption struct {
	person
	warnings []text.Msg
	// figures are the draft's numbers by key, and most the maxima of its pools.
	figures, most tally
}

// Adopt turns an imported draft into a sheet. Totals are kept as they were given.
func (System) Adopt(w *domain.World, d domain.Draft) (domain.State, []text.Msg, error) {
	labels := d.Labels()
	ours := slices.ContainsFunc(labels, func(label string) bool { return named(label, System{}.Signs().Labels...) })
	if at := slices.IndexFunc(labels, func(label string) bool {
		return named(label, foreignLabels...)
	}); at >= 0 && !ours {
		return nil, nil, say.Fail("import.other-game", d.Name, labels[at])
	}
	a := adoption{
		person:  read(w, &domain.Character{Name: d.Name, Role: domain.PlayerCharacter, Draft: true, Sheet: newSheet()}),
		figures: tally{},
		most:    tally{},
	}
	var skills []domain.Labelled
	d.Params = slices.DeleteFunc(slices.Clone(d.Params), a.record)
	for i, l := range slices.Concat(d.Params, d.Checks) {
		if _, known := a.skillCalled(l.Label); !a.readParam(l) && (known || i >= len(d.Params)) {
			skills = append(skills, l)
		} else if !a.knows(l.Label) {
			a.warn("left-out", l.Label)
		}
	}
	for _, pool := range d.Pools {
		a.readPool(pool)
	}
	for _, gear := range d.Gear {
		a.readGear(gear)
	}
	for _, roll := range d.Rolls {
		if !a.takeAny(roll.Label) {
			a.warn("left-out", roll.Label)
		}
	}
	a.setFigures(skills)
	return a.sheet, a.warnings, nil
}

func (a *adoption) warn(id string, args ...any) {
	a.warnings = append(a.warnings, say.Msg("import."+id, args...))
}

func (a *adoption) number(label, written string) (int, bool) {
	n, err := dice.Constant(strings.TrimSuffix(text.Narrow(written), "%"))
	if err != nil || n < 0 || n > mostXP {
		a.warn("bad-number", label, written)
		return 0, false
	}
	return n, true
}

// profileNames are the labels of the parts of a profile, by the keys of their blanks.
var profileNames = [][]string{
	{
		"species",
		"Race",
		"種族",
	},
	{"career", "キャリア", "職業"},
	{"level", "Career Level", "レベル"},
	{"size", "サイズ"},
	{"lore", "魔法体系"},
	{"motivation", "動機"},
}

func profileKey(label string) string {
	if at := slices.IndexFunc(profileNames, func(names []string) bool { return named(label, names...) }); at >= 0 {
		return profileNames[at][0]
	}
	return ""
}

func (a *adoption) knows(label string) bool {
	return figureCalled(label) != "" || profileKey(label) != ""
}

// readParam reports whether the label is a figure's or a part of the profile's.
func (a *adoption) readParam(l domain.Labelled) bool {
	if key := figureCalled(l.Label); key != "" {
		_, had := a.figures[key]
		if n, ok := a.number(l.Label, l.Value); ok && !had {
			a.figures[key] = n
		}
		return true
	}
	blank := rulekit.Find(a.profileBlanks(), func(b *rulekit.FormField) bool { return b.Key == profileKey(l.Label) })
	if blank == nil {
		return false
	}
	value := l.Value
	if o := rulekit.Find(blank.Options, func(o *domain.Option) bool {
		return named(value, append(o.Names, o.ID)...)
	}); o != nil {
		value = o.ID
	}
	if blank.Key == "size" && named(value, "average") || blank.Store(value) == nil {
		return true
	}
	own := (rulekit.Entry{ID: domain.UserPrefix + text.Fold(value), Name: text.Name{EN: value}})
	switch blank.Key {
	case "career":
		a.setCareer(career{Entry: own})
	case "species":
		a.Species = species{Entry: own}
	default:
		a.warn("left-out", l.Label)
	}
	return true
}

func (a *adoption) readPool(pool domain.DraftPool) {
	key := figureCalled(pool.Label)
	if key == "" {
		a.warn("left-out", pool.Label)
		return
	}
	if n, ok := a.number(pool.Label, cmp.Or(pool.Current, pool.Max)); ok {
		a.figures[key] = n
	}
	if n, err := text.NumberIn(pool.Max, 1, rulekit.MaxNumber); err == nil {
		a.most[key] = n
	}
}

var gearLists = map[domain.GearKind]string{
	domain.WeaponGear: listWeapons,
	domain.ArmourGear: listArmour,
	domain.SpellGear:  listSpells,
	domain.TalentGear: listTalents,
	domain.TraitGear:  listTalents,
}

func (a *adoption) readGear(gear domain.DraftGear) {
	name := rulekit.OneLine(gear.Name)
	s := a.shelf(cmp.Or(gearLists[gear.Kind], listItems))
	rating, _ := text.NumberIn(strings.TrimPrefix(gear.Rating, "+"), 0, 99) // a word rates nothing
	ranks, _ := text.NumberIn(gear.Count, 1, 99)                            // no count is one
	worn := len(a.Armour)
	switch {
	case name == "":
	case gear.Kind == domain.TraitGear && named(name, "Armour", "装甲"):
		a.growHide(rating)
	case gear.Kind == domain.TraitGear && named(name, "Weapon", "武器"):
		a.takeAny(weaponNatural)
		w := held(a.Arms, weaponNatural)
		w.Damage = rating
		w.Flat = true
	case s.take(name):
		for range (ranks - 1) * oneIf(gear.Kind == domain.TalentGear && ranks > 0) {
			s.take(name)
		}
	default:
		a.inventGear(s, name, gear)
	}
	if gear.Kind == domain.ArmourGear && gear.Stowed && len(a.Armour) > worn {
		a.Armour[worn].Packed = true
	}
}

// setFigures sets the characteristics, then what follows from them.
func (a *adoption) setFigures(skills []domain.Labelled) {
	var missing []text.Msg
	for _, s := range stats {
		n, given := a.figures[s]
		rulekit.Put(&a.Initial, s, n-a.lasting(s))
		if !given {
			missing = append(missing, statName(s))
		}
	}
	if missing != nil {
		a.warn("missing", text.List(missing...))
	}
	for _, l := range skills {
		s, known := a.skillCalled(l.Label)
		if !known {
			s = a.customSkill(rulekit.OneLine(l.Label))
			a.warn("custom-skill", l.Label)
		}
		if n, ok := a.number(l.Label, l.Value); ok {
			a.learn(s)
			rulekit.Put(&a.Advances, s.ID, n-a.lasting(s.Stat))
		}
	}
	if n, given := a.figures[keyMove]; given {
		a.Move = n - a.rank(giftFleet)
	}
	rulekit.Put(&a.Pools, keyFate, cmp.Or(a.figures[keyFate], a.most[keyFortune]))
	rulekit.Put(&a.Pools, keyResilience, cmp.Or(a.figures[keyResilience], a.most[keyResolve]))
	a.refill()
	for _, key := range []string{keyFortune, keyResolve, keyAdvantage, keyXP} {
		if n, given := a.figures[key]; given {
			rulekit.Put(&a.Pools, key, n)
		}
	}
	if current, given := a.figures[keyWounds]; given {
		a.Hardiness = cmp.Or(a.most[keyWounds], max(current, a.mostWounds().Total())) - a.mostWounds().Total()
		a.setWounds(current)
	}
}
