package warhammer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// writtenTrait is a creature's trait as a file or the GM gives it, with its name taken apart.
type writtenTrait struct {
	domain.DraftGear
	// base and kind are the two parts of "Weapon (Cudgel)".
	base, kind string
	// listed is nil for one that the game lacks.
	listed *listedTrait
}

// splitBrackets returns what a name has before its brackets, and inside them.
func splitBrackets(name string) (base, inside string) {
	base, inside, _ = strings.Cut(text.Narrow(name), "(")
	return strings.TrimSpace(base), strings.TrimSpace(strings.TrimSuffix(inside, ")"))
}

var (
	// leadingCount matches the start of Foundry's "8x Tentacles" and "# Tentacles".
	leadingCount = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:(\d+) ?[x×*]?|#) ?`) })
	// ratingWithKind matches Foundry's "10 (Fire)".
	ratingWithKind = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\+?\d+) ?\((.+)\)$`) })
)

// newWrittenTrait takes a rating that is a word as the kind, and a kind that is a number as
// the rating or the range, since tools differ in where they put them.
func newWrittenTrait(gear domain.DraftGear) writtenTrait {
	t := writtenTrait{DraftGear: gear}
	t.base, t.kind = splitBrackets(gear.Name)
	if count := leadingCount().FindStringSubmatch(t.base); count != nil {
		t.base, t.Count = strings.TrimPrefix(t.base, count[0]), cmp.Or(count[1], t.Count)
	}
	if both := ratingWithKind().FindStringSubmatch(t.Rating); both != nil {
		t.Rating, t.kind = both[1], both[2]
	}
	t.listed = rulekit.Find(builtInTraits().Traits, func(listed *listedTrait) bool { return t.is(listed.names()...) })
	t.kind = strings.TrimSuffix(t.kind, "+")
	t.Rating = strings.TrimSuffix(t.Rating, "+")
	if _, err := text.Number(t.Rating); err != nil && t.kind == "" {
		t.kind, t.Rating = t.Rating, ""
	}
	if _, err := text.Number(t.kind); err == nil && t.Rating == "" && t.Damage == "" {
		t.kind, t.Rating = "", t.kind
	} else if err == nil {
		t.kind, t.Range = "", t.kind
	}
	return t
}

func (t writtenTrait) is(names ...string) bool { return isNamed(t.base, names...) }

// id is "" for a trait that the game lacks.
func (t writtenTrait) id() traitID {
	if t.listed == nil {
		return ""
	}
	return traitID(t.listed.ID)
}

// placeholders are what Foundry has in a trait's brackets where nothing was filled in.
var placeholders = []string{"#", "Difficulty", "Target", "Type", "Rating", "Damage", "Range", "Feature"}

// asTrait reports false for one that the game lacks, or that lacks its rating.
func (t writtenTrait) asTrait() (trait, bool) {
	if t.listed == nil {
		return trait{}, false
	}
	made := trait{ID: t.id(), Move: t.listed.Profile[keyMovement], Powers: t.listed.Powers}
	for i, key := range statKeys {
		made.Stats[i] = t.listed.Profile[key]
	}
	if kind := cmp.Or(t.kind, t.Note); !isNamed(kind, placeholders...) {
		made = made.withKind(kind)
	}
	if damage := made.firstKind().Damage; made.ID == traitImmunity && damage != "" {
		made.Powers = power.List("immunity-" + damage)
	}
	if t.listed.Rated == "" {
		return made, true
	}
	rating, err := text.NumberIn(t.Rating, 0, rulekit.MaxNumber)
	if err != nil {
		rating = t.listed.Usual
	}
	made.Rating = rating
	return made, err == nil || rating > 0
}

// title is the trait as a sheet names it, such as "Flight 80" or "Hatred (Elves)".
func (t writtenTrait) title() string {
	title := rulekit.OneLine(t.base + " " + t.Rating)
	for _, remark := range []string{t.kind, t.Range, t.Note} {
		if remark != "" {
			title += " (" + remark + ")"
		}
	}
	return title
}

// otherBodyParts are the attacks with a part of the body that are no traits of the game's.
var otherBodyParts = []string{
	"Claws", "Claw", "Teeth", "Fangs", "Tusks", "Hooves", "Talons", "Beak", "Fists", "Fist", "Sting", "Pincers", "爪",
}

func (t writtenTrait) isWeapon() bool { return t.id() == traitWeapon }

func (t writtenTrait) isBodyPart() bool { return t.id().isBodyAttack() || t.is(otherBodyParts...) }

func (t writtenTrait) isAttack() bool {
	if t.isWeapon() || t.id() == traitRanged || t.isBodyPart() {
		return t.Damage != "" || t.Rating != ""
	}
	return t.listed == nil && (t.Damage != "" || strings.HasPrefix(t.Rating, "+"))
}

// readTrait gives a trait its effect: as a weapon, armour, a size, one of the game's other
// traits, a talent or a power.
func (im *importer) readTrait(t writtenTrait) {
	listed, isComplete := t.asTrait()
	_, isTalent := rulekit.FindNamed(im.rules.Talents, t.base)
	switch {
	case t.isAttack():
		im.readAttackTrait(t)
	case t.id() == traitArmour && isComplete:
		im.readArmourTrait(t)
	case t.id() == traitSize:
		im.readProfile(fieldSize, domain.Labelled{Label: t.base, Value: t.kind, At: t.At.Name})
	case isComplete:
		im.putTrait(listed)
		im.readMagicTrait(listed)
		im.log.Use(t.At.Name, t.At.Rating, t.At.Range, t.At.Note)
	case isTalent && t.listed == nil:
		talent := domain.DraftGear{
			Name:  t.Name,
			Count: t.Rating,
			At:    domain.GearPlaces{Name: t.At.Name, Count: t.At.Rating},
		}
		im.readTalent(t.Name, talent)
	default:
		isMutation := im.readMutation(t)
		if !isMutation {
			im.readPowerTrait(t)
		}
	}
}

// readArmourTrait gives the same AP everywhere. A second number is those with the Toughness Bonus.
func (im *importer) readArmourTrait(t writtenTrait) {
	points, err := text.NumberIn(t.Rating, 0, maxRating)
	if err != nil || im.hasArmourTrait {
		return
	}
	im.hasArmourTrait = true
	im.addNaturalArmour(points)
	if t.kind != "" && points > 0 {
		im.Armour[len(im.Armour)-1].Name = text.Name{EN: t.kind}
	}
	im.log.Use(t.At.Name, t.At.Rating)
	if t.Range == strconv.Itoa(points+im.numbers[statT]/10) {
		im.log.Use(t.At.Range)
	}
}

// readAttackTrait makes a weapon. A printed rating has the Strength Bonus in it already.
func (im *importer) readAttackTrait(t writtenTrait) {
	kind := t.kind
	// Foundry has such a word where nothing was typed in.
	if isNamed(kind, placeholders...) {
		kind = ""
	}
	if kind == "" && !t.isBodyPart() && t.Note != "" &&
		!slices.ContainsFunc(rulekit.SplitList(t.Note), im.isQuality) {
		kind, t.Note = t.Note, ""
		im.log.Use(t.At.Note)
	}
	w := im.weaponOfTrait(t, kind)
	isRead := readDamage(&w, cmp.Or(t.Damage, t.Rating))
	if !isRead {
		im.leaveOut(domain.Labelled{Label: t.title(), At: t.At.Name})
		return
	}
	w.Ammunition = 0
	w.Trait = t.id()
	if w.Trait == traitTentacles {
		w.Count = readRating(t.Count)
		im.log.Use(t.At.Count)
	}
	im.log.Use(t.At.Name, t.At.Rating)

	if yards, err := text.NumberIn(t.Range, 1, rulekit.MaxNumber); err == nil {
		w.Range, w.Throw = yards, 0
		im.log.Use(t.At.Range)
	}
	if !w.isRanged() && (t.id() == traitRanged || t.id() == traitTongue || t.Group == rangedGroup) {
		w.Range = assumedRange
		im.log.Warn("no-range", w.Name, assumedRange)
	}
	t.Qualities = append(rulekit.Filter(rulekit.SplitList(t.Note), im.isQuality), t.Qualities...)
	if len(t.Qualities) == len(rulekit.SplitList(t.Note)) {
		im.log.Use(t.At.Note)
	}
	im.readQualities(&w, t.DraftGear)

	w.ID = im.unusedGearID(w.ID)
	im.traitWeapons = append(im.traitWeapons, w.ID)
	// The Weapon trait is what it attacks with, unless it chooses otherwise.
	at := len(im.Weapons)
	if t.isWeapon() {
		at = im.mainWeapons
		im.mainWeapons++
	}
	im.Weapons = slices.Insert(im.Weapons, at, w)
}

const (
	rangedGroup = "ranged"
	// assumedRange is a bow's, in yards.
	assumedRange = 50
)

// weaponOfTrait returns the catalogue's weapon that a trait names, or else a new one. That
// has no skill until the character's skills are known.
func (im *importer) weaponOfTrait(t writtenTrait, kind string) weapon {
	if t.id().isBodyAttack() || (t.id() == traitRanged && kind == "") {
		return weapon{Entry: t.listed.Entry, Natural: true}
	}
	if listed, ok := im.weaponNamed(kind); ok {
		return listed
	}
	if listed, ok := im.weaponNamed(t.base); ok && kind == "" && !t.isWeapon() && !t.isBodyPart() {
		return listed
	}
	if kind == "" && t.isWeapon() {
		natural, _ := im.rules.Weapons.Find(weaponNatural)
		natural.Name = t.listed.Name
		natural.Skill = ""
		natural.Natural = true
		return natural
	}
	name := cmp.Or(kind, t.base)
	if t.isBodyPart() {
		name = t.base
	}
	isNatural := kind == "" || t.isBodyPart() || newWrittenTrait(domain.DraftGear{Name: kind}).isBodyPart()
	return weapon{Entry: customEntry(name), Natural: isNatural}
}

// isQuality reports whether a name is that of a quality of weapons.
func (im *importer) isQuality(name string) bool {
	name, _, _ = strings.Cut(strings.TrimSpace(name), " ")
	_, isListed := rulekit.FindNamed(im.rules.Qualities, name)
	return isListed || isNamed(name, "Reload", "Shield")
}

// chooseTraitSkills lets each weapon from a trait be used. It takes the skill that the
// catalogue gives it, or else the best that fits, or else the bare characteristic.
func (im *importer) chooseTraitSkills() {
	for _, id := range im.traitWeapons {
		w := findByID(im.Weapons, id)
		switch {
		case w.Skill != "" && im.untrainedRefusal(w.Skill) == nil:
		case w.Skill != "":
			w.Skill = statBS
		case w.isRanged():
			w.Skill = im.bestSkill(statBS, statBS)
		case w.Natural && catalogueID(id) != weaponNatural:
			w.Skill = skillBrawling
		default:
			w.Skill = im.bestSkill(statWS, skillMelee)
		}
	}
}

// keepPrintedDamage takes off what talents add, since a printed rating has that in it already.
func (im *importer) keepPrintedDamage() {
	for _, id := range im.traitWeapons {
		w := findByID(im.Weapons, id)
		if w.Flat {
			added := im.weaponDamage(*w).Total() - w.Damage
			w.Damage = max(w.Damage-added, 0)
		}
	}
}

// bestSkill returns the usual skill if it is trained, or else the one of a characteristic
// with the most advances. With none, it is the usual one.
func (im *importer) bestSkill(of stat, usual string) string {
	best, most := usual, 0
	for _, s := range im.Skills {
		if s.Stat != of || im.Advances[s.ID] <= 0 {
			continue
		}
		if s.ID == usual {
			return usual
		}
		if im.Advances[s.ID] > most {
			best, most = s.ID, im.Advances[s.ID]
		}
	}
	return best
}

// readPowerTrait gives the catalogue's power of that name, or else one that is only a name.
func (im *importer) readPowerTrait(t writtenTrait) {
	isPlayed := t.listed == nil && im.bearer().Give(t.title())
	if !isPlayed {
		im.bearer().GiveNoted(t.title(), "")
		im.byName = append(im.byName, t.title())
	}
	im.log.Use(t.At.Name, t.At.Rating, t.At.Range, t.At.Note)
}
