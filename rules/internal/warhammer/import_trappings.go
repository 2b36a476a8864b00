package warhammer

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

var (
	// ratedTrapping matches "Knife +6", and armourTrapping "Leather AP 1 body" or "Mail (2 AP)".
	ratedTrapping  = regexp.MustCompile(`^([^()]+?) \(?(\+\d{1,2})\)?(?: \((.*)\))?$`)
	armourTrapping = regexp.MustCompile(`^(.+?) \(?(?:AP ?(\d)|(\d) ?APs?)\b(.*)$`)
)

// readArmourTrapping covers the parts that are named, or else the catalogue's, or else all.
func (im *importer) readArmourTrapping(name string, points int, where string) {
	all := []string{partHead, partArms, partBody, partLegs}
	covers := rulekit.Filter(all, func(part string) bool {
		return strings.Contains(strings.ToLower(where), strings.TrimSuffix(part, "s"))
	})
	piece, isListed := rulekit.FindNamed(im.rules.Armour, name)
	if !isListed {
		piece = newArmour(customEntry(name))
		piece.Covers = newIDList(all...)
	}
	if len(covers) > 0 {
		piece.Covers = newIDList(covers...)
	} else if !isListed && !strings.Contains(strings.ToLower(where), "all") {
		im.log.Warn("covers-all", name)
	}
	piece.Points = points
	im.ownedArmour().add(piece)
}

// handWeapons are the names that stat blocks give to a Hand Weapon.
var handWeapons = []string{
	"Sword",
	"Axe",
	"Mace",
	"Club",
	"Cudgel",
	"Hammer",
	"Short Sword",
	"Hatchet",
	"Boat Hook",
	"Boathook",
}

// weaponNamed finds the catalogue's weapon for "Dagger", "Sword" or "Hand Weapon (Pick)".
func (im *importer) weaponNamed(name string) (weapon, bool) {
	const handWeapon = "hand-weapon"
	if listed, ok := rulekit.FindNamed(im.rules.Weapons, name); ok || name == "" {
		return listed, ok
	}
	base, _ := splitBrackets(name)
	if isNamed(base, handWeapons...) {
		base = handWeapon
	}
	listed, ok := rulekit.FindNamed(im.rules.Weapons, base)
	listed.Name = text.Name{EN: name}
	return listed, ok
}

// withAmmunition matches "Bow with 12 arrows" or "Sling and 10 stones".
var withAmmunition = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(.+?) \(?(?:with|and) (.+?)\)?$`)
})

// readArms reads a trapping that is a weapon or armour, and reports whether it was. Where a
// trait gives the armour points, they are those of the armour, which is not counted again.
func (im *importer) readArms(name string, gear domain.DraftGear) bool {
	if match := ratedTrapping.FindStringSubmatch(name); match != nil {
		rated := domain.DraftGear{Name: "Weapon (" + match[1] + ")", Rating: match[2], Note: match[3]}
		im.readTrait(newWrittenTrait(rated))
		return true
	}
	if match := armourTrapping.FindStringSubmatch(name); match != nil && !im.hasArmourTrait {
		im.readArmourTrapping(match[1], readRating(match[2]+match[3]), match[4])
		return true
	}
	isTraitWeapon := func(id string) bool {
		return strings.HasSuffix(" "+strings.ToLower(findByID(im.Weapons, id).Name.EN), " "+strings.ToLower(name))
	}
	if slices.ContainsFunc(im.traitWeapons, isTraitWeapon) && gear.Count == "" {
		return true
	}
	if w, ok := im.weaponNamed(name); ok && gear.Count == "" {
		isFromTrait := func(id string) bool { return catalogueID(id) == w.ID }
		if !slices.ContainsFunc(im.traitWeapons, isFromTrait) {
			w.ID = im.unusedGearID(w.ID)
			im.Weapons = append(im.Weapons, w)
		}
		return true
	}
	if isNamed(name, "Leather Breastplate", "Boiled Leather Breastplate") {
		name = "boiled-breastplate"
	}
	if piece, ok := rulekit.FindNamed(im.rules.Armour, name); ok && !im.hasArmourTrait && !piece.isPartOfBody() {
		im.ownedArmour().add(piece)
		return true
	}
	return false
}

// weaponWord and armourWord match the name of a trapping that may be for fighting.
var (
	weaponWord = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(
			`(?i)(?:sword|blade|axe|hammer|mace|club|dagger|knife|knives|spear|bow|pistol|gun|halberd|rapier|` +
				`flail|boat hook|whip|lance|staff|shield|weapon)s?(?:$| \(| of | with )`,
		)
	})
	armourWord = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)armou?r|mail\b|breastplate|helm|\bjack\b|jerkin|\bplate\b|leathers`)
	})
)

// mayBeArms reports whether a plain trapping is named like a weapon or armour that no trait stands for.
func (im *importer) mayBeArms(name string) bool {
	return weaponWord().MatchString(name) && im.mainWeapons == 0 || armourWord().MatchString(name) && !im.hasArmourTrait
}

// writtenCoins matches "20GC" or "7 shillings", with groups for the number, crowns and shillings.
var writtenCoins = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(
		`(?i)^(\d{1,4}) ?(?:(GC|(?:gold )?crowns?)|(ss?|/-|(?:silver )?shillings?)|` +
			`d|bp|(?:brass )?(?:penny|pennies|pence))$`,
	)
})

// penniesIn returns what a trapping is worth if it is only some coins, and otherwise 0.
func penniesIn(name string) int {
	match := writtenCoins().FindStringSubmatch(name)
	if match == nil {
		return 0
	}
	count, _ := text.Number(match[1]) // it is a few digits
	switch {
	case match[2] != "":
		return count * penniesPerCrown
	case match[3] != "":
		return count * penniesPerShilling
	}
	return count
}

// readItem reads a trapping, which may be money, a weapon or armour.
func (im *importer) readItem(name string, gear domain.DraftGear) {
	if pennies := penniesIn(name); pennies > 0 && readRating(gear.Count) <= 1 {
		rulekit.Put(&im.Pools, keyMoney, im.Pools[keyMoney]+pennies)
		im.log.Use(gear.At.Name)
		return
	}
	if match := withAmmunition().FindStringSubmatch(name); match != nil {
		isArms := im.readArms(match[1], gear)
		if isArms {
			im.readItem(match[2], gear)
			return
		}
	}
	isArms := im.readArms(name, gear)
	if isArms {
		im.log.Use(gear.At.Name)
		return
	}
	if im.hasArmourTrait && armourTrapping.MatchString(name) {
		gear.Doubtful = false
	}
	isItem := im.log.TakesAsItem(gear)
	if !isItem {
		return
	}
	if im.mayBeArms(name) {
		im.log.Warnings = append(im.log.Warnings, text.M("import.may-be-arms", name))
	}
	im.log.Use(gear.At.Name)

	added := possession.Item{Name: text.Name{EN: name}, Count: 1}
	if trapping, ok := rulekit.FindNamed(im.rules.Items, name); ok {
		added = trapping.possession()
	}
	if count, err := text.NumberIn(gear.Count, 1, rulekit.MaxNumber); err == nil && gear.Kind == domain.ItemGear {
		added.Count = count
		im.log.Use(gear.At.Count)
	}
	ownedItems{im.person}.add(added)
}
