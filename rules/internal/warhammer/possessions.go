package warhammer

import (
	"cmp"
	"encoding/json"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/money"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

var possessions = possession.Rules{Game: possessionGame{}, Rule: rulePossessions}

// Possessions implements domain.Outfitter.
func (System) Possessions(w *domain.World) domain.Possessions { return possessions.Possessions(w) }

// PackPlaces implements domain.PlacePacker.
func (System) PackPlaces(c *domain.Campaign, isNamed func(string) bool) json.RawMessage {
	return possession.PackPlaces(c, isNamed)
}

// AddPlaces implements domain.PlacePacker.
func (System) AddPlaces(s *domain.Step, packed json.RawMessage) error {
	return possessions.AddPlaces(s, packed)
}

// HideTruths implements domain.Outfitter.
func (System) HideTruths(w *domain.World, c *domain.Character) { possessions.HideTruths(w.Campaign, c) }

// The kinds of gear. Items in places store them. On a sheet, the key of gear is its kind
// and its id.
const (
	gearWeapon = "weapon:"
	gearArmour = "armour:"
)

// copyMark is added to an id for each one more of a weapon or a piece that someone has.
const copyMark = "+"

// possessionGame implements possession.Game.
type possessionGame struct{}

func (possessionGame) Sheet(c *domain.Campaign, who *domain.Character) possession.Sheet {
	return owner{rulesOf(c).person(who)}
}

func (possessionGame) Currency(*domain.Campaign) *money.Currency { return currency }
func (possessionGame) WeightUnit() text.Msg                      { return msg("heading.load") }
func (possessionGame) NewState() possession.State                { return newCampaignState() }

func (possessionGame) Wares(c *domain.Campaign, _ *domain.Character) []possession.Item {
	rules := rulesOf(c)
	var wares []possession.Item
	for _, trapping := range rules.Items {
		wares = append(wares, trapping.possession())
	}
	for _, w := range rulekit.Without(rules.Weapons, weapon.isPartOfBody) {
		wares = append(wares, rules.weaponItem(weaponRecord{weapon: w}))
	}
	for _, piece := range rulekit.Without(rules.Armour, armour.isPartOfBody) {
		piece.Packed = true
		wares = append(wares, rules.armourItem(piece))
	}
	return wares
}

func (possessionGame) Figures(item possession.Item) text.Msg {
	if w, ok := possession.Unpack[weaponRecord](item, gearWeapon); ok {
		w.Damage -= w.Wear
		return w.writtenDamage()
	}
	piece, _ := possession.Unpack[armour](item, gearArmour)
	return text.Dots(labelledNumber(msg("heading.points"), piece.Points), piece.Covers.describe(partOptions()))
}

// writtenDamage is such as SB+4.
func (w weapon) writtenDamage() text.Msg {
	if w.Flat {
		return text.Of(rulekit.Signed(w.Damage))
	}
	return text.Of("SB" + rulekit.Signed(w.Damage))
}

func (w weapon) isPartOfBody() bool {
	return w.Natural || w.ID == weaponUnarmed || w.ID == weaponNatural
}

func (a armour) isPartOfBody() bool { return a.Layer == naturalLayer }

func weightOf(encumbrance int) possession.Weight {
	return possession.Weight(encumbrance) * possession.Unit
}

// possession returns one bundle of a trapping.
func (i item) possession() possession.Item {
	goods := possession.Goods{Entry: i.Entry, Price: i.Price, Weight: weightOf(i.Encumbrance), Bundle: i.Bundle}
	return goods.Item()
}

// upgraded returns a trapping that version 1 of the sheet stored.
func (i item) upgraded() possession.Item {
	listed, isListed := builtIn().Items.Find(i.ID)
	i.Price = listed.Price
	upgraded := i.possession()
	upgraded.Key = i.ID
	if !isListed {
		upgraded.Ware = ""
	}
	return upgraded
}

// weaponRecord is a weapon with what a sheet keeps about it elsewhere.
type weaponRecord struct {
	weapon
	Wear     int `json:"wear,omitempty"`
	Unloaded int `json:"unloaded,omitempty"`
}

func catalogueID(id string) string { return strings.TrimRight(id, copyMark) }

// weaponPrice looks up a weapon that was copied onto a sheet with no price.
func (c *catalogues) weaponPrice(w weapon) money.Amount {
	listed, _ := c.Weapons.Find(catalogueID(w.ID))
	return cmp.Or(w.Price, listed.Price)
}

func (c *catalogues) armourPrice(piece armour) money.Amount {
	listed, _ := c.Armour.Find(catalogueID(piece.ID))
	return cmp.Or(piece.Price, listed.Price)
}

func (c *catalogues) weaponItem(w weaponRecord) possession.Item {
	item := possession.Item{Key: gearWeapon + w.ID, Name: w.Name, Count: 1, Weight: weightOf(w.Encumbrance)}
	item.Details = w.Details.OrListed(c.weaponPrice(w.weapon))
	w.ID = catalogueID(w.ID)
	w.Details = nil
	w.Trait = ""
	item.Ware = gearWeapon + w.ID
	item.Gear = possession.Gear{Kind: gearWeapon}.Holding(w)
	return item
}

func (c *catalogues) armourItem(piece armour) possession.Item {
	item := possession.Item{Key: gearArmour + piece.ID, Name: piece.Name, Count: 1, Weight: weightOf(piece.Encumbrance)}
	item.Details = piece.Details.OrListed(c.armourPrice(piece))
	item.Worn = !piece.Packed
	piece.ID = catalogueID(piece.ID)
	piece.Details = nil
	item.Ware = gearArmour + piece.ID
	item.Gear = possession.Gear{Kind: gearArmour, Wearable: true}.Holding(piece)
	return item
}

// owner implements possession.Sheet and possession.KeyMaker.
type owner struct{ person }

func (o owner) List() *possession.List  { return &o.Items }
func (o owner) Purse() possession.Purse { return possession.PurseOf(purse, o.person) }

func (o owner) Load() text.Msg {
	load := text.Join(" / ", text.Of(o.encumbrance()), text.Of(o.encumbranceLimit()))
	return text.Join(" ", msg("heading.load"), load)
}

func (o owner) Gear() []possession.Item {
	var gear []possession.Item
	for _, w := range rulekit.Without(o.Weapons, weapon.isPartOfBody) {
		record := weaponRecord{weapon: w, Wear: o.Wear[w.ID], Unloaded: o.Unloaded[w.ID]}
		gear = append(gear, o.rules.weaponItem(record))
	}
	for _, piece := range rulekit.Without(o.Armour, armour.isPartOfBody) {
		gear = append(gear, o.rules.armourItem(piece))
	}
	return gear
}

func (o owner) NewKey(item possession.Item) string {
	if item.Gear == nil {
		return ""
	}
	entry, _ := possession.Unpack[rulekit.Entry](item, item.Gear.Kind)
	return item.Gear.Kind + o.unusedGearID(entry.ID)
}

func (p person) unusedGearID(id string) string {
	for findByID(p.Weapons, id) != nil || findByID(p.Armour, id) != nil {
		id += copyMark
	}
	return id
}

func (o owner) PutGear(item possession.Item) bool {
	id := strings.TrimPrefix(item.Key, item.Gear.Kind)
	if w, ok := possession.Unpack[weaponRecord](item, gearWeapon); ok {
		w.ID = id
		w.Name = item.Name
		w.Details = item.BeyondListed(o.rules.weaponPrice(w.weapon))
		putByID(&o.Weapons, w.weapon)
		rulekit.Put(&o.Wear, id, w.Wear)
		rulekit.Put(&o.Unloaded, id, w.Unloaded)
		return true
	}
	piece, ok := possession.Unpack[armour](item, gearArmour)
	if ok {
		piece.ID = id
		piece.Name = item.Name
		piece.Packed = !item.Worn
		piece.Details = item.BeyondListed(o.rules.armourPrice(piece))
		putByID(&o.Armour, piece)
	}
	return ok
}

// putByID replaces the entry with the same id, or else adds it.
func putByID[T domain.Entry](entries *[]T, entry T) {
	if old := findByID(*entries, entry.EntryID()); old != nil {
		*old = entry
		return
	}
	*entries = append(*entries, entry)
}

func (o owner) RemoveGear(key string) {
	if id, isWeapon := strings.CutPrefix(key, gearWeapon); isWeapon {
		o.ownedWeapons().remove(id)
	}
	if id, isArmour := strings.CutPrefix(key, gearArmour); isArmour {
		o.ownedArmour().remove(id)
	}
}

// itemsEncumbrance returns that of p's trappings, rounded down. What is worn counts 1 less.
func (p person) itemsEncumbrance() int {
	var total possession.Weight
	for i := range p.Items {
		weight := p.Items[i].TotalWeight()
		if p.Items[i].Worn {
			weight = max(weight-possession.Unit, 0)
		}
		total += weight
	}
	return int(total / possession.Unit)
}

// ownedItems is the ownedList of trappings, which careers, templates and imports add to.
type ownedItems struct{ person }

func (o ownedItems) addListed(name string) bool {
	trapping, ok := rulekit.FindNamed(o.rules.Items, name)
	if ok {
		o.add(trapping.possession())
	}
	return ok
}

func (o ownedItems) addCustom(name string) {
	o.add(possession.Item{Name: text.Name{EN: name}, Count: 1})
}

// add leaves out what is there already.
func (o ownedItems) add(added possession.Item) {
	added.Key = cmp.Or(added.Ware, customEntry(added.Name.EN).ID)
	if o.Items.Find(added.Key) == nil {
		o.Items.Put(added)
	}
}

func (o ownedItems) remove(key string) bool {
	had := o.Items.Find(key) != nil
	o.Items.Remove(key)
	return had
}

// formOf returns nil, since trappings are edited as possessions.
func (ownedItems) formOf(string) rulekit.Form { return nil }
