package runequest

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

// readGear reads anything that the character owns or knows but its hit locations.
func (im *importer) readGear(gear domain.DraftGear) {
	switch gear.Kind {
	case domain.WeaponGear:
		im.readWeapon(gear)
	case domain.ArmourGear:
		im.readArmour(gear)
	case domain.SpellGear:
		im.readSpell(gear)
	case domain.PowerGear, domain.TraitGear, domain.TalentGear:
		im.readPower(gear)
	case domain.ItemGear:
		im.readItem(gear)
	}
}

// readItem adds a possession, with its weight and value if the price list has it.
func (im *importer) readItem(gear domain.DraftGear) {
	isItem := im.log.TakesAsItem(gear)
	if !isItem {
		return
	}
	item := possession.Item{Name: text.Name{EN: gear.Name}, Count: 1}
	if goods, ok := rulekit.FindNamed(im.rules.Goods, gear.Name); ok {
		item = goods.Item()
	}
	if count, err := text.NumberIn(gear.Count, 0, rulekit.MaxNumber); err == nil {
		item.Count = count
		im.log.Use(gear.At.Count)
	}
	item.Key = "item/" + strconv.Itoa(im.newSerial())
	item.Notes = rulekit.OneLine(gear.Rating + " " + gear.Note)
	im.Items = append(im.Items, item)
	im.log.Use(gear.At.Name, gear.At.Rating, gear.At.Note)
}

// spellAliases give the ids of spells by other names for them, folded.
var spellAliases = map[string]string{
	"healing":    "heal",
	"disrupt":    "disruption",
	"demoralise": "demoralize",
	"protect":    "protection",
	"speeddart":  "speedart",
}

func (im *importer) spellNamed(name string) (spell, bool) {
	if s, ok := rulekit.FindNamed(im.rules.Spells, name); ok {
		return s, true
	}
	return im.rules.Spells.Find(spellAliases[text.Fold(name)])
}

var divineMagic = regexp.MustCompile(`(?i)^(?:divine|rune) (?:magic|spells)$|神性`)

// readSpell keeps by its name a spell that the catalogue lacks. Of a divine spell, a
// count is how many times it can be cast.
func (im *importer) readSpell(gear domain.DraftGear) {
	s, listed := im.spellNamed(gear.Name)
	if !listed {
		s = spell{Entry: ownEntry(gear.Name), Divine: divineMagic.MatchString(gear.Group)}
		im.log.Warn("own-spell", gear.Name)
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
	if known := im.knownSpell(s.ID); known != nil && s.Divine {
		points += known.Points
	}
	im.setSpellPoints(s, min(points, rulekit.MaxNumber))
	im.log.Use(gear.At.Name, gear.At.Rating)
}

// learnSpell reads a spell that is given as a labelled number.
func (im *importer) learnSpell(s spell, written domain.Labelled) {
	// In a stat block, a greater number is more likely the chance with a weapon.
	const mostInBlock = 12
	points, ok := im.log.Number(written, 1, rulekit.MaxNumber)
	if ok && (written.At.IsZero() || points <= mostInBlock) {
		im.setSpellPoints(s, points)
		im.log.Use(written.At)
	}
}

// addUnlistedLoad adds the ENC that an imported sheet totals but does not itemise.
func (im *importer) addUnlistedLoad(total domain.Labelled) {
	tenths, err := readENC(strings.TrimSpace(total.Value))
	if err != nil {
		im.log.Warnings = append(im.log.Warnings, text.M("sheet.unreadable-value", total.Label, total.Value))
		return
	}
	im.Load += max(tenths-im.encInTenths(), 0)
	if im.enc() == tenths/10 {
		im.log.Use(total.At)
	}
}
