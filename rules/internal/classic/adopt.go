package classic

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// labels are the names that other tools give to a sheet's fields.
var labels = map[string][]string{
	"class":     {"Class", "クラス", "職業"},
	"alignment": {"Alignment", "AL", "性格", "アライメント", "属性"},
	keyLevel:    {"Level", "Lv", "Lvl", "レベル"},
	keyXP:       {"XP", "Exp", "Experience", "XP value", "経験値", "経験点"},
	keyGold:     {"Gold", "gp", "所持金", "金貨"},
	keyHP:       {"HP", "Hit points", "ヒットポイント"},
	"ac":        {"AC", "Armour class", "Armor class", "アーマークラス"},
	"hd":        {"HD", "Hit dice", "ヒットダイス"},
	"attacks":   {"Attacks", "Attack", "#AT", "AT", "Att", "攻撃", "攻撃回数"},
	"blows":     {"Damage", "Dmg", "D", "ダメージ"},
	"speed":     {"Move", "MV", "Movement", "Speed", "移動", "移動力", "移動速度"},
	"saves-as":  {"Save", "Save as", "Saves as", "SV", "ST", "セーブ", "セービングスロー"},
	"morale":    {"Morale", "ML", "士気", "モラル"},
	"undead":    {"Undead", "アンデッド"},
	"touch":     {"Special", "特殊攻撃"},
	"large":     {"Large", "大型"},
}

// foreignLabels belong to other games.
var foreignLabels = []string{
	"SAN",
	"POW",
	"SIZ",
	"EDU",
	"APP",
	"WS",
	"BS",
	"WP",
	"Fel",
	"正気度",
	"武器技術度",
	"Proficiency Bonus",
}

var (
	firstNumber = regexp.MustCompile(`-?\d[\d,]*`)
	wholeNumber = regexp.MustCompile(`\d+`)
	bracketed   = regexp.MustCompile(`\s*[(\[].*$`)
)

// adoption is a draft being read.
type adoption struct {
	person
	given    map[string]string
	warnings []text.Msg
}

// Adopt reads a character's abilities, or a monster's line.
func (System) Adopt(w *domain.World, d domain.Draft) (domain.State, []text.Msg, error) {
	chances := d.Checks
	d = withoutPalette(d)
	a := adoption{person: openBook(w.Campaign).person(&domain.Character{Sheet: &sheet{}}), given: map[string]string{}}
	all := slices.Concat(d.Params, d.Checks, d.Rolls)
	present := ""
	for _, pool := range d.Pools {
		most := pool.Max
		if most == "0" {
			most = ""
		}
		all = append(all, domain.Labelled{Label: pool.Label, Value: cmp.Or(most, pool.Current)})
		if keyOf(pool.Label) == keyHP {
			present = pool.Current
		}
	}
	var rest []domain.Labelled
	for _, l := range all {
		if text.Match(l.Label, foreignLabels...) == text.Exact {
			return nil, nil, fail("error.other-game", d.Name, l.Label)
		}
		if key := keyOf(l.Label); key == "" {
			rest = append(rest, l)
		} else if a.given[key] == "" {
			a.given[key] = text.Narrow(l.Value)
		}
	}
	var err error
	if a.given["hd"] != "" && a.given["class"] == "" {
		err = a.monster()
	} else {
		err = a.adventurer(d.Name)
	}
	if err != nil {
		return nil, nil, err
	}
	a.belongings(rest)
	a.gear(d.Gear)
	a.figures(present)
	a.keepTalents(chances)
	return a.sheet, a.warnings, nil
}

func keyOf(label string) string {
	for _, a := range abilities {
		if text.Match(label, a.names()...) == text.Exact {
			return string(a)
		}
	}
	for key, names := range labels { // no label is in two lists
		if text.Match(label, names...) == text.Exact {
			return key
		}
	}
	return ""
}

// number is the first number given for a key, if it lies within bounds.
func (a *adoption) number(key string, low, high int) (int, bool) {
	if a.given[key] == "" {
		return 0, false
	}
	n, err := text.NumberIn(strings.ReplaceAll(firstNumber.FindString(a.given[key]), ",", ""), low, high)
	if err != nil {
		a.warnings = append(a.warnings, msg("import.bad-value", a.given[key]))
	}
	return n, err == nil
}

func (a *adoption) adventurer(name string) error {
	var missing []text.Msg
	for _, ab := range abilities {
		score, ok := a.number(string(ab), lowestScore, highestScore)
		if !ok {
			score = usualScore
			missing = append(missing, text.Of(string(ab)))
		}
		rulekit.Put(&a.Scores, ab, score)
	}
	if len(missing) > len(abilities)/2 {
		return fail("error.not-classic", name)
	} else if missing != nil {
		a.warnings = append(a.warnings, msg("import.no-score", text.List(missing...), usualScore))
	}
	if c, ok := rulekit.FindNamed(a.book.Classes, a.given["class"]); ok {
		a.Class = c.ID
	} else {
		a.warnings = append(a.warnings, msg("import.no-class", cmp.Or(a.given["class"], "—")))
	}
	var given bool
	a.Level, given = a.number(keyLevel, 0, highestLevel)
	if !given {
		a.Level = 1
	}
	a.XP, given = a.number(keyXP, 0, mostGold)
	if !given {
		a.XP = a.threshold(a.Level)
	}
	if gold, ok := a.number(keyGold, 0, mostGold); ok {
		a.Gold = gold
	}
	if morale, ok := a.number("morale", 0, steadfast); ok {
		a.Morale = morale
	}
	a.Alignment = a.given["alignment"]
	return nil
}

func (a *adoption) monster() error {
	a.Beast = new(plainBeast())
	a.Morale = usualMorale
	a.Alignment = a.given["alignment"]
	for _, blank := range a.book.beastBlanks(a.Beast, &a.Morale) {
		written := bracketed.ReplaceAllString(a.given[blank.Key], "")
		if blank.Kind == domain.NumberField {
			written = cmp.Or(firstNumber.FindString(written), written)
		}
		if written == "" {
			continue
		}
		if err := blank.Store(written); err != nil && blank.Key == "hd" {
			return err
		} else if err != nil {
			a.warnings = append(a.warnings, text.M("sheet.in-field", blank.Label, text.Cause(err)))
		}
	}
	// "2 claws/1 bite" repeats each damage so many times, and "3" repeats the one.
	if counts := wholeNumber.FindAllString(a.given["attacks"], -1); len(counts) == len(a.Beast.Blows) {
		blows := a.Beast.Blows
		a.Beast.Blows = nil
		for i, written := range counts {
			times, _ := strconv.Atoi(written) // too large a number is held to the limit
			a.Beast.Blows = append(a.Beast.Blows, slices.Repeat(blows[i:i+1], min(max(times, 1), mostBlows))...)
		}
	}
	if name := strings.TrimSpace(wholeNumber.ReplaceAllString(a.given["attacks"], "")); name != "" {
		a.Beast.Arms = text.Name{EN: rulekit.OneLine(name)}
	}
	e := a.Beast.HD.dice()
	a.HitRolls = []int{max((e.Min()+e.Max())/2, 1)}
	return nil
}

// belongings takes the labels that name a ware, a skill or a spell.
func (a *adoption) belongings(rest []domain.Labelled) {
	var unknown []text.Msg
	wares := a.book.wares()
	for _, l := range rest {
		if w, ok := rulekit.FindNamed(wares, l.Label); ok {
			a.stow(w)
		} else if s, ok := rulekit.FindNamed(a.book.Skills, l.Label); ok {
			times, err := text.NumberIn(l.Value, 1, mostTraining)
			if err != nil {
				times = 1
			}
			rulekit.Put(&a.Skills, s.ID, times)
		} else if !a.memorise(l.Label) {
			unknown = append(unknown, text.Join(" ", text.Of(l.Label), text.Of(l.Value)))
		}
	}
	if unknown != nil {
		a.warnings = append(a.warnings, msg("import.left-out", text.List(unknown...)))
	}
}

func (a *adoption) memorise(name string) bool {
	for _, s := range a.slots() {
		if sp, ok := rulekit.FindNamed(a.book.spellsOf(s), name); ok && s.Spell == "" {
			rulekit.Put(&a.Prepared, s.key, prepared{Spell: sp.ID})
			return true
		}
	}
	return false
}

// figures keeps the hit points and armour class as they were written.
func (a *adoption) figures(present string) {
	if most, ok := a.number(keyHP, 1, rulekit.MaxNumber); ok {
		a.writeHP(most)
	}
	if now, err := text.Number(present); err == nil {
		a.Damage = min(max(a.mostHP().Total()-now, 0), a.mostHP().Total())
	}
	if a.Beast != nil {
		return
	}
	if ac, ok := a.number("ac", -20, 20); ok {
		rulekit.Put(&a.Adjust, keyAC, ac-a.armourClass().Total())
	}
}

// writeHP finds hit dice that give a maximum, and adjusts it if none can.
func (p person) writeHP(most int) {
	if p.Beast != nil {
		p.HitRolls = []int{most}
		return
	}
	p.HitRolls = slices.Repeat([]int{1}, min(max(p.Level, 1), lastHitDie))
	delete(p.Adjust, keyMostHP)
	for n := 0; n < len(p.HitRolls)*(p.class().Die-1) && p.mostHP().Total() < most; n++ {
		p.HitRolls[n%len(p.HitRolls)]++
	}
	rulekit.Put(&p.Adjust, keyMostHP, most-p.mostHP().Total())
}
