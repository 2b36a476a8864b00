package classic

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// readPossessions takes the values whose labels name equipment, a skill or a
// spell, and warns of the rest.
func (im *importer) readPossessions(values []domain.Labelled) {
	var leftOut []text.Msg
	for _, value := range values {
		isRead := im.readPossession(value)
		if isRead {
			im.log.Use(value.At)
		} else if value.At.IsZero() {
			leftOut = append(leftOut, text.Join(" ", text.Of(value.Label), text.Of(value.Value)))
		}
	}
	if len(leftOut) > 0 {
		im.log.Warn("left-out", text.List(leftOut...))
	}
}

// readPossession reports false if the label names nothing that the character can have.
func (im *importer) readPossession(value domain.Labelled) bool {
	if e, ok := rulekit.FindNamed(im.book.allEquipment(), value.Label); ok {
		im.gainItem(e)
		return true
	}
	if s, ok := rulekit.FindNamed(im.book.Skills, value.Label); ok {
		slots, err := text.NumberIn(value.Value, 1, maxSlotsInOneSkill)
		if err != nil {
			slots = 1
		}
		rulekit.Put(&im.Skills, s.ID, slots)
		return true
	}
	return im.prepareNamedSpell(value.Label) || im.readMagicItem(value.Label, "")
}

// readMagicItem gives an identified magic item, and reports whether the name is one's. A wand or
// a staff has the average number of charges.
func (im *importer) readMagicItem(name, writtenCount string) bool {
	found, ok := im.book.magicItemNamed(name)
	if !ok {
		return false
	}
	found = found.identified()
	if kind := found.Enchantment.Kind; kind.hasCharges() {
		found.Enchantment.Charges = (kind.chargeDice().Min() + kind.chargeDice().Max()) / 2
	}
	stack := im.startStack(found.equipment)
	stack.Enchantment = found.Enchantment
	stack.Count = 1
	if count, err := text.NumberIn(writtenCount, 1, rulekit.MaxNumber); err == nil {
		stack.Count = count
	}
	return true
}

// prepareNamedSpell puts a spell in the first empty slot that takes it, and reports
// whether there was one.
func (p person) prepareNamedSpell(name string) bool {
	for _, slot := range p.spellSlots() {
		if slot.Spell != "" {
			continue
		}
		if s, ok := rulekit.FindNamed(p.book.spellsFor(slot), name); ok {
			rulekit.Put(&p.Prepared, slot.key, preparedSpell{Spell: s.ID})
			return true
		}
	}
	return false
}

// readGear takes the things and the spells that a draft lists.
func (im *importer) readGear(list []domain.DraftGear) {
	wielded := im.Wielded
	for _, gear := range list {
		switch {
		case isInRoutine(gear), gear.Kind == domain.PowerGear, gear.Kind == domain.TraitGear:
		case gear.Kind == domain.SpellGear:
			im.readSpell(gear)
		default:
			im.readEquipment(gear)
		}
	}
	// A monster starts with its own attacks, and not with what it carries.
	if im.isMonster() {
		im.Wielded = wielded
	}
}

// readSpell prepares a spell, and writes a magic-user's in the spell book. A monster can cast it once a
// day. One for which there is no place is kept as a power by name.
func (im *importer) readSpell(gear domain.DraftGear) {
	isKept := im.prepareNamedSpell(gear.Name)
	if s, ok := rulekit.FindNamed(im.book.spellsOf(magicUserSpells), gear.Name); ok && im.keepsSpellBook() {
		im.setKnown(cmp.Or(s.Reverses, s.ID), true)
		isKept = true
	}
	if s, ok := im.book.spellNamed(gear.Name); ok && im.isMonster() {
		im.Monster.Spells = append(im.Monster.Spells, s.ID)
		isKept = true
	}
	if !isKept {
		im.givePowerByName(gear.Name, "")
	}
	im.log.Use(gear.At.Name)
}

// countFirst has the count and the name of "6 torches".
var countFirst = lazyPattern(`^(\d{1,3}) (\D+)$`)

// withCountApart reads "6 torches" as six of the catalogue's torch. Anything else stays as written.
func (b *rulebook) withCountApart(gear domain.DraftGear) domain.DraftGear {
	match := countFirst().FindStringSubmatch(gear.Name)
	if match == nil || gear.Count != "" {
		return gear
	}
	if found, ok := b.itemNamed(match[2]); ok {
		gear.Name = found.trueName().In(text.English)
		gear.Count = match[1]
	}
	return gear
}

func (im *importer) readEquipment(gear domain.DraftGear) {
	// Gold in a list goes in the purse, unless the sheet has a figure for that.
	if coins, err := currency.ParseCoins(gear.Name); err == nil && !im.isMonster() && !im.has(keyGold) {
		if worth := currency.Worth(coins); worth > 0 && worth%goldPiece == 0 && worth <= inGold(largestAmount-im.Gold) {
			im.Gold += int(worth / goldPiece)
			im.log.Use(gear.At.Name)
			return
		}
	}
	gear = im.book.withCountApart(gear)
	isMagic := im.readMagicItem(gear.Name, gear.Count)
	if isMagic {
		im.log.Use(gear.At.Name, gear.At.Count)
		return
	}
	e, listed := rulekit.FindNamed(im.book.allEquipment(), gear.Name)
	if !listed {
		isItem := im.log.TakesAsItem(gear)
		if !isItem {
			return
		}
		e = im.unlistedEquipment(gear)
	}
	isCarried := slices.ContainsFunc(im.Items, func(i item) bool { return i.ID == e.ID })
	// A monster's attacks may have named it already.
	if !isCarried || !im.isMonster() {
		im.gainItem(e)
	}
	im.log.Use(gear.At.Name)
	if !listed && e.Kind == kindWeapon {
		im.log.Use(gear.At.Damage)
	}
	if count, err := text.NumberIn(gear.Count, 1, rulekit.MaxNumber); err == nil {
		stack := rulekit.Find(im.Items, func(i *item) bool { return i.ID == e.ID })
		stack.Count = count
		im.log.Use(gear.At.Count)
	}
}

// unlistedEquipment makes a melee weapon of a weapon whose damage can be read, and
// plain gear of anything else.
func (im *importer) unlistedEquipment(gear domain.DraftGear) equipment {
	entry := rulekit.Entry{ID: domain.UserPrefix + text.Fold(gear.Name), Name: text.Name{EN: gear.Name}}
	damage, err := rulekit.ReadFormula(spanToDice(gear.Damage))
	if gear.Kind == domain.WeaponGear && err == nil {
		return equipment{Entry: entry, Kind: kindWeapon, Melee: true, Damage: damage}
	}
	if gear.Kind != domain.ItemGear {
		im.log.Warn("plain-gear", gear.Name)
	}
	return newGear(entry)
}
