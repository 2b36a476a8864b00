package runequest

import (
	"cmp"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// foreign are labels that only other games have.
var foreign = []string{
	"SAN",
	"正気度",
	"EDU",
	"Cthulhu Mythos",
	"クトゥルフ神話",
	"WS",
	"BS",
	"Fellowship",
	"WIS",
	"CHA",
	"AC",
	"THAC0",
}

var (
	statNames = map[stat][]string{
		statSTR: {
			"筋力",
			"Strength",
		},
		statCON: {"体力", "Constitution"},
		statSIZ: {"体格", "Size"},
		statINT: {"知性", "Intelligence"},
		statPOW: {"精神力", "Power"},
		statDEX: {"敏捷性", "Dexterity"},
		statAPP: {"外見", "Appearance"},
	}
	poolNames = map[string][]string{
		keyHP: {
			"THP",
			"耐久力",
			"Hit Points",
		},
		keyMP:      {"マジック・ポイント", "Magic Points"},
		keyFatigue: {"疲労", "疲労ポイント", "Fatigue", "Fatigue Points"},
	}
)

func is(label string, names ...string) bool { return text.Match(label, names...) == text.Exact }

func bare(label string) string { return strings.Trim(strings.TrimSpace(label), "【】〈〉《》<>") }

// adoption is a draft on its way to being a sheet.
type adoption struct {
	person
	warnings []text.Msg
	// found is set once anything has been recognised.
	found bool
	// laden is set if the draft gives its ENC, which its chances then allow for.
	laden bool
}

// Adopt turns an imported draft into a sheet. Its skills are taken to include
// their category modifiers, as rolled chances do.
func (System) Adopt(w *domain.World, d domain.Draft) (domain.State, []text.Msg, error) {
	labelled := slices.Concat(d.Params, d.Checks)
	for _, pool := range d.Pools {
		labelled = append(labelled, domain.Labelled{Label: pool.Label})
	}
	if sign := rulekit.Find(labelled, func(l *domain.Labelled) bool {
		return is(bare(l.Label), foreign...)
	}); sign != nil {
		return nil, nil, words.Fail("import.other-game", d.Name, sign.Label)
	}
	a := &adoption{person: openBook(w.Campaign).nobody()}
	load := rulekit.Find(d.Params, isLoad)
	d.Params = rulekit.Without(d.Params, func(l domain.Labelled) bool { return isLoad(&l) })
	a.laden = load != nil
	// Strength is a spell too, on a sheet that also has STR.
	rest := rulekit.Without(d.Params, func(l domain.Labelled) bool { return a.characteristic(l, nil) })
	for _, param := range rulekit.Without(rest, func(l domain.Labelled) bool {
		return a.characteristic(l, statNames)
	}) {
		a.param(param)
	}
	for _, check := range d.Checks {
		a.check(check)
	}
	for _, g := range d.Gear {
		a.gear(g)
	}
	for _, roll := range d.Rolls {
		if w, ok := rulekit.FindNamed(a.book.Weapons, bare(roll.Label)); ok {
			a.equip(w)
		} else {
			a.Kit = strings.TrimSpace(a.Kit + "\n" + roll.Label + " " + roll.Value)
			a.warn("kept", roll.Label)
		}
	}
	if a.laden {
		a.shoulder(*load, d.Checks)
	}
	for _, pool := range d.Pools {
		a.pool(pool)
	}
	if !a.found {
		return nil, nil, words.Fail("import.nothing", d.Name)
	}
	for _, s := range stats {
		if a.Stats[s] == 0 {
			a.warn("missing", string(s))
		}
	}
	a.settle()
	return a.sheet, a.warnings, nil
}

func (a *adoption) warn(id string, args ...any) {
	a.warnings = append(a.warnings, msg("import."+id, args...))
}

func (a *adoption) number(label, value string, low int) (int, bool) {
	n, err := text.NumberIn(value, low, largest)
	if err != nil {
		a.warn("unreadable", label, value)
	}
	return n, err == nil
}

func (a *adoption) characteristic(l domain.Labelled, spellings map[stat][]string) bool {
	for _, s := range stats {
		if is(l.Label, string(s)) || a.Stats[s] == 0 && is(l.Label, spellings[s]...) {
			if n, ok := a.number(l.Label, l.Value, 0); ok {
				a.found = true
				rulekit.Put(&a.Stats, s, n)
			}
			return true
		}
	}
	return false
}

// param takes armour for the whole body, a spell's points or a skill.
func (a *adoption) param(l domain.Labelled) {
	s, isSpell := rulekit.FindNamed(a.book.Spells, bare(l.Label))
	switch {
	case a.figure(l):
	case is(l.Label, "AP", "Armour", "Armor", "防具", "装甲"):
		if n, ok := a.number(l.Label, l.Value, 0); ok {
			for _, part := range a.parts() {
				rulekit.Put(&a.Worn, part.ID, piece{AP: n})
			}
		}
	case isSpell:
		if n, ok := a.number(l.Label, l.Value, 1); ok {
			a.learn(s, n)
		}
	default:
		if _, isSkill := rulekit.FindNamed(a.book.Skills, bare(l.Label)); isSkill {
			a.check(l)
		} else {
			a.warn("left-out", l.Label, l.Value)
		}
	}
}

func (a *adoption) check(l domain.Labelled) {
	name := bare(l.Label)
	if statWord.MatchString(strings.ReplaceAll(strings.ReplaceAll(text.Narrow(name), " ", ""), "×", "*")) {
		return // worked out from the characteristic
	}
	lowest := 0
	if a.laden {
		lowest = -largest
	}
	n, ok := a.number(l.Label, l.Value, lowest)
	if !ok {
		return
	}
	s, known := rulekit.FindNamed(a.allSkills(), name)
	if w, isWeapon := rulekit.FindNamed(a.book.Weapons, name); !known && isWeapon {
		s, known = a.findSkill(w.skill(attacking))
	}
	a.found = a.found || known
	if !known {
		s = a.ownSkill(name)
		a.warn("new-skill", name)
	}
	a.writeTotal(s, n)
}

func (a *adoption) pool(d domain.DraftPool) {
	for _, pool := range []string{keyHP, keyMP, keyFatigue} {
		if !is(d.Label, append(poolNames[pool], pool)...) {
			continue
		}
		if most, ok := a.number(d.Label, cmp.Or(d.Max, "0"), 0); ok && most > 0 && most != a.maximum(pool) {
			a.warn("differs", d.Label, most, a.maximum(pool))
			rulekit.Put(&a.Adjusted, pool, most-a.maximum(pool))
		}
		now, ok := a.number(d.Label, cmp.Or(d.Current, text.Of(a.maximum(pool)).Text), -largest)
		if lost := a.maximum(pool) - now; ok && lost > 0 && pool == keyHP {
			a.bleed(lost)
		} else if ok && lost > 0 {
			a.change(pool, -lost)
		}
		return
	}
	a.warn("left-out", d.Label, d.Current)
}
