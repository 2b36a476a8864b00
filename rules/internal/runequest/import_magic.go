package runequest

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// spellAliases give the ids of spells by other names for them, folded.
var spellAliases = map[string]string{
	"healing":       "heal",
	"disrupt":       "disruption",
	"demoralise":    "demoralize",
	"protect":       "protection",
	"speeddart":     "speedart",
	"vigour":        "vigor",
	"glamor":        "glamour",
	"dispel":        "dispel-magic",
	"detectenemies": "detect-enemy",
	"findenemies":   "find-enemy",
	"berserker":     "berserk",
	"resurrection":  "resurrect",
	"damageboost":   "damage-boosting",
}

// familyOfSpells matches a spell that is named for a species or a substance, such as
// "Control Ghost". Its group is the id of the catalogue's entry.
var familyOfSpells = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(control|command|detect|find|worship) \S`)
})

func (im *importer) spellNamed(name string) (spell, bool) {
	if s, ok := rulekit.FindNamed(im.rules.Spells, name); ok {
		return s, true
	}
	return im.rules.Spells.Find(spellAliases[text.Fold(name)])
}

// spellOfFamily returns a general spell of the catalogue's under a particular name.
func (im *importer) spellOfFamily(name string) (spell, bool) {
	match := familyOfSpells().FindStringSubmatch(name)
	if match == nil {
		return spell{}, false
	}
	s, ok := im.rules.Spells.Find(strings.ToLower(match[1]))
	s.Entry = ownEntry(name)
	return s, ok
}

var divineMagic = regexp.MustCompile(`(?i)^(?:divine|rune) (?:magic|spells)$|神性`)

func isSorceryGroup(group string) bool {
	return rulekit.IsNamed(group, "Sorcery", "魔道", "魔道呪文")
}

// importedSpell keeps by its name a spell that the catalogue lacks.
func (im *importer) importedSpell(gear domain.DraftGear) spell {
	if s, listed := im.spellNamed(gear.Name); listed {
		return s
	}
	if s, listed := im.spellOfFamily(gear.Name); listed {
		return s
	}
	im.log.Warn("own-spell", gear.Name)
	if isSorceryGroup(gear.Group) {
		return newSorcerySpell(ownEntry(gear.Name))
	}
	return spell{Entry: ownEntry(gear.Name), Divine: divineMagic.MatchString(gear.Group)}
}

// newSorcerySpell returns one with the base range and duration.
func newSorcerySpell(e rulekit.Entry) spell {
	return spell{Entry: e, Sorcery: true, Range: 10, Minutes: 10}
}

// readSpell reads a spell of the character's own. Of a divine spell, a count is how many
// times it can be cast.
func (im *importer) readSpell(gear domain.DraftGear) {
	s := im.importedSpell(gear)
	if s.Sorcery && (gear.Chance != "" || gear.Rating == "") {
		im.setSpellPoints(s, 1)
		im.log.Use(gear.At.Name)
		if gear.Chance != "" {
			im.readSorceryChance(s, domain.Labelled{Label: gear.Name, Value: gear.Chance, At: gear.At.Chance})
		}
		return
	}

	written := domain.Labelled{Label: gear.Name, Value: cmp.Or(gear.Rating, strconv.Itoa(max(s.FixedPoints, 1)))}
	points, ok := im.log.Number(written, 1, rulekit.MaxNumber)
	if !ok {
		return
	}
	if count, err := text.NumberIn(gear.Count, 1, 99); err == nil && s.Divine {
		points *= count
		im.log.Use(gear.At.Count)
	}
	im.log.Use(gear.At.Name, gear.At.Rating)

	remark := text.Fold(gear.Note)
	if strings.Contains(remark, "matrix") && !s.Sorcery {
		matrix := magicSource{Key: im.newSourceKey(), Kind: spellMatrix}
		putSpell(&matrix.Spells, s, points)
		im.Sources = append(im.Sources, matrix)
		im.log.Use(gear.At.Note)
		return
	}
	if known := im.knownSpell(s.ID); known != nil && s.Divine {
		points += known.Points
	}
	im.writeSpell(s, min(points, rulekit.MaxNumber))
	if s.Divine && (strings.Contains(remark, "one-use") || strings.Contains(remark, "oneuse")) {
		im.knownSpell(s.ID).Use = oneUse
		im.log.Use(gear.At.Note)
	}
}

func (im *importer) readSorceryChance(s spell, written domain.Labelled) {
	chance, ok := im.readChance(written)
	if ok {
		im.setChance(s.skill(), chance)
		im.log.Use(written.At)
	}
}

// learnSpell reads a spell that is given as a labelled number.
func (im *importer) learnSpell(s spell, written domain.Labelled) {
	points, ok := im.log.Number(written, 1, rulekit.MaxNumber)
	// In a stat block, a greater number is more likely the chance with a weapon.
	if ok && (written.At.IsZero() || points <= mostWrittenPoints || s.Sorcery) {
		im.writeSpell(s, points)
		im.log.Use(written.At)
	}
}

// findSorceryAmong gives the character the sorcery spells that a draft lists as skills, so
// that those and the manipulations are then read as such.
func (im *importer) findSorceryAmong(checks []domain.Labelled) {
	for _, check := range checks {
		if s, ok := im.spellNamed(rulekit.TrimBrackets(check.Label)); ok && s.Sorcery {
			im.setSpellPoints(s, 1)
		}
	}
}

// spiritWords tell a spirit's kind from its name. The first that is found counts.
var spiritWords = []struct {
	nature spiritNature
	words  []string
}{
	{spiritNature{Spirit: diseaseSpirit}, []string{"disease", "plague", "病"}},
	{spiritNature{Spirit: passionSpirit, Affliction: passionMadness}, []string{"madness", "狂気"}},
	{spiritNature{Spirit: passionSpirit, Affliction: passionPain}, []string{"pain", "苦痛"}},
	{spiritNature{Spirit: passionSpirit}, []string{"passion", "fear", "情念", "恐怖"}},
	{spiritNature{Spirit: healingSpirit}, []string{"healing", "治癒", "治療"}},
	{spiritNature{Spirit: spellSpirit}, []string{"spellspirit", "呪文精霊"}},
	{spiritNature{Spirit: powerSpirit}, []string{"powerspirit", "魔力精霊"}},
	{spiritNature{Spirit: intellectSpirit}, []string{"intellect", "知性"}},
	{spiritNature{Spirit: magicSpirit}, []string{"magicspirit", "魔術精霊"}},
	{spiritNature{Spirit: ghost}, []string{"ghost", "spirit", "霊", "ゴースト"}},
}

// readSpirit makes a spirit of a draft that has POW and nothing of a body, if it is a stat
// block or is named as one. One whose name says no more is a ghost.
func (im *importer) readSpirit(d domain.Draft) {
	hasHP := slices.ContainsFunc(d.Pools, func(pool domain.DraftPool) bool {
		s, ok := poolMaxima.Named(pool.Label)
		return ok && s.Key == keyHP && strings.Trim(pool.Max+pool.Current, "0-") != ""
	})
	hasBodyStat := slices.ContainsFunc([]stat{statSTR, statCON, statSIZ}, im.hasStat)
	hasBodyGear := len(gearOfKind(d.Gear, domain.WeaponGear))+len(gearOfKind(d.Gear, domain.LocationGear)) > 0
	if !im.hasStat(statPOW) || hasHP || hasBodyStat || hasBodyGear {
		return
	}

	name := text.Fold(d.Name)
	isInName := func(word string) bool { return strings.Contains(name, text.Fold(word)) }
	for _, kind := range spiritWords {
		if slices.ContainsFunc(kind.words, isInName) {
			im.spiritNature = kind.nature
			break
		}
	}
	if !im.isSpirit() && im.isBlock && !im.hasStat(statDEX) {
		im.Spirit = ghost
		im.log.Warn("taken-for-ghost")
	}
	if im.isSpirit() {
		im.Species = ""
	}
}

// The descriptions of spirits and enchantments that stat blocks give among their items.
var (
	alliedSpiritText = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)allied spirit|同盟精霊`)
	})
	boundSpiritText = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)bound .*spirit|(?:power|intellect|magic) spirit|呪縛精霊`)
	})
	spiritStatText = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\b(INT|POW)[ :]*(\d{1,3})\b`)
	})
	mpMatrixText = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(\d{1,3})[- ]?(?:(?:points?|pts?\.?) )?(?:magic[- ]point|MP) ` +
			`(?:storage )?(?:matrix|crystal)$`)
	})
	spellMatrixText = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(.+?) (?:spell )?matrix$`)
	})
	spellWithPoints = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(.+?)[ (]*(\d{1,2})?\)?$`)
	})
)

// readSource reads an item that is a spirit or a matrix, and reports whether it was one.
func (im *importer) readSource(gear domain.DraftGear) bool {
	name := rulekit.OneLine(text.Narrow(gear.Name))
	var source *magicSource
	isWhole := true
	if match := mpMatrixText().FindStringSubmatch(name); match != nil {
		source = newSource(mpMatrix)
		source.POW, _ = strconv.Atoi(match[1]) // the pattern takes only digits
	} else if match := spellMatrixText().FindStringSubmatch(name); match != nil {
		source = newSource(spellMatrix)
		im.readSourceSpell(source, match[1])
	} else {
		source, isWhole = im.readOwnedSpirit(name, text.Narrow(gear.Note))
	}
	if source == nil || source.POW == 0 && len(source.Spells) == 0 {
		return false
	}
	source.Key = im.newSourceKey()
	im.Sources = append(im.Sources, *source)
	im.log.Use(gear.At.Name)
	if isWhole {
		im.log.Use(gear.At.Note)
	}
	return true
}

// readOwnedSpirit reads "Allied spirit" with "INT 12, POW 15, Heal 6". It returns nil for
// anything else, and reports whether it understood every part.
func (im *importer) readOwnedSpirit(name, details string) (source *magicSource, isWhole bool) {
	switch {
	case alliedSpiritText().MatchString(name):
		source = newSource(alliedSpirit)
	case boundSpiritText().MatchString(name):
		source = newSource(binding)
	default:
		return nil, false
	}
	for _, match := range spiritStatText().FindAllStringSubmatch(name+" "+details, -1) {
		n, _ := strconv.Atoi(match[2]) // the pattern takes only digits
		if strings.EqualFold(match[1], string(statINT)) {
			source.INT = n
		} else {
			source.POW = n
		}
	}
	isWhole = true
	for _, part := range rulekit.SplitList(strings.ReplaceAll(spiritStatText().ReplaceAllString(details, ","), ";", ",")) {
		isSpell := im.readSourceSpell(source, strings.TrimSuffix(part, "."))
		isWhole = isWhole && isSpell
	}
	switch {
	case source.Kind != binding:
	case strings.Contains(text.Fold(name), "intellect"):
		source.Spirit = intellectSpirit
	case source.INT > 0:
		source.Spirit = magicSpirit
	}
	return source, isWhole
}

// readSourceSpell gives a source a spell such as "Heal 6", and reports whether it is a listed one.
func (im *importer) readSourceSpell(source *magicSource, written string) bool {
	match := spellWithPoints().FindStringSubmatch(written)
	if match == nil {
		return false
	}
	s, listed := im.spellNamed(match[1])
	if !listed || s.Sorcery {
		return false
	}
	points, _ := strconv.Atoi(match[2]) // no number counts as 0
	putSpell(&source.Spells, s, s.wholePoints(max(points, 1)))
	return true
}
