package runequest

import (
	"cmp"
	"regexp"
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
