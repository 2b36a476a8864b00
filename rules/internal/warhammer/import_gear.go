package warhammer

import (
	"regexp"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const maxRating = 99

// readRating reads a small number such as "+7". Anything else, such as a word, is 0.
func readRating(written string) int {
	n, _ := text.NumberIn(strings.TrimPrefix(written, "+"), 0, maxRating)
	return n
}

func (im *importer) readGear(gear domain.DraftGear) {
	name := rulekit.OneLine(gear.Name)
	if name == "" {
		return
	}
	switch gear.Kind {
	case domain.WeaponGear:
		im.readWeapon(name, gear)
	case domain.ArmourGear:
		im.readArmour(name, gear)
	case domain.SpellGear:
		im.readSpell(name, gear)
	case domain.TalentGear:
		im.readTalent(name, gear)
	case domain.TraitGear:
		im.readTrait(newWrittenTrait(gear))
	case domain.PowerGear:
		im.readPower(name, gear)
	default:
		im.readItem(name, gear)
	}
}

// addOrMake adds the catalogue's entry with a name, and returns nil. If there is
// none, it adds a new one called customName, and points at it.
func addOrMake[T rulekit.CatalogueEntry](list owned[T], name, customName string) *T {
	isListed := list.addListed(name)
	if isListed {
		return nil
	}
	list.addCustom(customName)
	return findByID(*list.entries, customEntry(customName).ID)
}

func (im *importer) readPower(name string, gear domain.DraftGear) {
	im.log.Use(gear.At.Name)
	isListed := im.bearer().Give(name)
	if !isListed {
		im.bearer().GiveNoted(name, gear.Note)
		im.byName = append(im.byName, name)
		im.log.Use(gear.At.Note)
	}
}

// readTalent takes the count as its rank. One such as "Acute Sense (Smell)" keeps its
// name, and does what the catalogue's does.
func (im *importer) readTalent(name string, gear domain.DraftGear) {
	t, isListed := rulekit.FindNamed(im.rules.Talents, name)
	if isNamed(name, string(small), string(large)) {
		im.readProfile(fieldSize, domain.Labelled{Label: name, Value: name, At: gear.At.Name})
		return
	}
	if !isListed {
		base, inBrackets := splitBrackets(name)
		t, isListed = rulekit.FindNamed(im.rules.Talents, base)
		namesCalling := im.readCalling(t.Effect, inBrackets)
		if !namesCalling {
			t.Entry = customEntry(name)
		}
	}
	if !isListed && findByID(im.Talents, t.ID) == nil {
		im.byName = append(im.byName, name)
	}
	for range max(readRating(gear.Count), 1) {
		im.ownedTalents().add(t)
	}
	im.log.Use(gear.At.Name, gear.At.Count)
}

// writtenDamage matches "SB+4", or "+9" for a weapon that takes no Strength Bonus.
var writtenDamage = regexp.MustCompile(`(?i)^\+?(SB)?\s*([-+]?\d{1,2})?$`)

// readDamage reports false, and changes nothing, unless the damage is a writtenDamage.
func readDamage(w *weapon, written string) bool {
	match := writtenDamage.FindStringSubmatch(text.Narrow(written))
	if match == nil || match[0] == "" {
		return false
	}
	strengthBonus, number := match[1], match[2]
	w.Flat = strengthBonus == ""
	w.Damage, _ = text.Number(number) // "SB" alone adds 0
	return true
}

// readWeapon gives a weapon that the catalogue lacks what the draft says of it. It
// warns if that leaves the damage or the skill unknown.
func (im *importer) readWeapon(name string, gear domain.DraftGear) {
	// A stat block lists "Sword +7", as it would the trait.
	if gear.Rating != "" {
		gear.Name = "Weapon (" + name + ")"
		im.readTrait(newWrittenTrait(gear))
		return
	}
	im.log.Use(gear.At.Name)
	if listed, ok := im.weaponNamed(name); ok && gear.Damage == "" {
		im.ownedWeapons().add(listed)
		return
	}
	weaponsBefore := len(im.Weapons)
	w := addOrMake(im.ownedWeapons(), name, name)
	if w == nil {
		// The draft's damage counts over the catalogue's.
		if len(im.Weapons) > weaponsBefore {
			readDamage(&im.Weapons[weaponsBefore], gear.Damage)
		}
		return
	}
	isRead := readDamage(w, gear.Damage)
	if !isRead {
		im.log.Warn("unknown-gear", name)
		return
	}
	im.log.Use(gear.At.Damage)
	readRange(w, gear.Range)
	im.readQualities(w, gear)

	group := "Melee"
	if w.isRanged() {
		group = "Ranged"
	}
	speciality := strings.Replace(gear.Group, "twohanded", "two-handed", 1)
	if s, ok := im.skillNamed(group + " (" + speciality + ")"); ok {
		w.Skill = s.ID
	} else {
		im.log.Warn("unknown-gear", name)
	}
}

// readRange reads yards, or "SBx3" for a thrown weapon. Anything else is no range.
func readRange(w *weapon, written string) {
	factor, isThrown := strings.CutPrefix(strings.ToUpper(text.Narrow(written)), "SB")
	if isThrown {
		w.Throw = readRating(strings.TrimLeft(factor, "X* "))
	} else {
		w.Range, _ = text.NumberIn(written, 1, rulekit.MaxNumber)
	}
}

func (im *importer) readQualities(w *weapon, gear domain.DraftGear) {
	for _, written := range gear.Qualities {
		name, rating, _ := strings.Cut(strings.TrimSpace(written), " ")
		listed, isListed := rulekit.FindNamed(im.rules.Qualities, name)
		switch {
		case isNamed(name, "shield"):
			w.Shield = readRating(rating)
		case isNamed(name, "reload"):
			w.Reload = readRating(rating)
		case isListed && w.Qualities.has(listed.ID):
		case isListed:
			w.Qualities = w.Qualities.with(listed.ID)
		default:
			im.leaveOut(domain.Labelled{Label: gear.Name + ": " + written})
		}
	}
}

func (im *importer) readArmour(name string, gear domain.DraftGear) {
	piecesBefore := len(im.Armour)
	im.log.Use(gear.At.Name, gear.At.Rating)
	custom := addOrMake(im.ownedArmour(), name, name)
	if custom != nil {
		im.readProtection(custom, name, gear)
	}
	if gear.Stowed && len(im.Armour) > piecesBefore {
		im.Armour[piecesBefore].Packed = true
	}
}

// readProtection gives a piece the highest of its ratings, which are for the whole
// piece or by location. It warns if the draft does not say what the piece covers.
func (im *importer) readProtection(piece *armour, name string, gear domain.DraftGear) {
	points := readRating(gear.Rating)
	var covers []string
	for _, part := range gear.Parts {
		label := strings.ReplaceAll(part.Label, " ", "-")
		at := rulekit.Find(locations, func(l *location) bool { return isNamed(label, l.id) })
		if rating := readRating(part.Value); at != nil && rating > 0 {
			points = max(points, rating)
			covers = append(covers, at.part)
		}
	}
	if points > 0 {
		piece.Points = points
	}
	// A stat block's "Armour: 2" is for the whole body.
	if len(covers) == 0 && points > 0 && !gear.At.Rating.IsZero() {
		covers = []string{partHead, partArms, partBody, partLegs}
	}
	if len(covers) == 0 {
		im.log.Warn("unknown-gear", name)
		return
	}
	piece.Covers = newIDList(slices.Compact(covers)...)
}

// paletteDamage matches a weapon's line in a palette, and captures its damage.
var paletteDamage = regexp.MustCompile(`(?i)^C\((\d+)\+0\)$`)

// readRoll takes a palette's line as the gear that it names.
func (im *importer) readRoll(roll domain.Labelled) {
	damage := paletteDamage.FindStringSubmatch(roll.Value)
	if damage == nil {
		isGear := im.addFromAnyList(roll.Label)
		if !isGear {
			im.readTalentOrLeaveOut(roll)
		}
		return
	}

	name, _, _ := strings.Cut(roll.Label, ": ")
	listed, isListed := rulekit.FindNamed(im.rules.Weapons, name)
	switch {
	case listed.ID == weaponUnarmed:
	case listed.ID == weaponNatural:
		im.setNaturalWeapon(readRating(damage[1]))
	case isListed:
		im.ownedWeapons().add(listed)
	default:
		im.readWeapon(name, domain.DraftGear{Name: name, Damage: damage[1]})
	}
}
