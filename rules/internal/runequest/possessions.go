package runequest

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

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

// The kinds of gear. Items in places store them.
const (
	gearWeapon = "weapon"
	gearArmour = "armour"
)

// possessionGame implements possession.Game.
type possessionGame struct{}

func (possessionGame) Sheet(c *domain.Campaign, who *domain.Character) possession.Sheet {
	return owner{rulesetOf(c).person(who)}
}

func (possessionGame) Currency(*domain.Campaign) *money.Currency { return currency }
func (possessionGame) WeightUnit() text.Msg                      { return text.Of("ENC") }
func (possessionGame) NewState() possession.State                { return &campaignState{} }

// averageSIZ is whom armour fits that is not bought for anyone.
const averageSIZ = 13

func (possessionGame) Wares(c *domain.Campaign, buyer *domain.Character) []possession.Item {
	rules := rulesetOf(c)
	var wares []possession.Item
	for _, goods := range rules.Goods {
		wares = append(wares, goods.Item())
	}
	for _, w := range rules.Weapons {
		if w.canChangeHands() {
			wares = append(wares, rules.weaponItem(ownWeapon{weapon: w}, ""))
		}
	}

	wearer := rules.blankPerson()
	wearer.Stats = statValues{SIZ: averageSIZ}
	if buyer != nil {
		wearer = rules.person(buyer)
	}
	for _, kind := range rules.Armour {
		pieces := suit{}
		for _, l := range wearer.locations() {
			pieces[l.ID] = wearer.pieceOf(kind, l)
		}
		ware := rules.armourItem(pieces)
		ware.Ware = gearArmour + ":" + kind.ID
		wares = append(wares, ware)
	}
	return wares
}

func (possessionGame) Figures(item possession.Item) text.Msg {
	if w, ok := possession.Unpack[weaponRecord](item, gearWeapon); ok {
		return text.Dots(text.Of(w.Damage), rulekit.MsgIf(w.AP > 0, msg("ap", w.remainingAP())))
	}
	pieces, _ := possession.Unpack[suit](item, gearArmour)
	best := 0
	for _, piece := range pieces {
		best = max(best, piece.AP)
	}
	return text.Dots(msg("ap", best), pieces.describeCover())
}

// canChangeHands is false of a limb, and of whatever a quick foe fights with.
func (w *weapon) canChangeHands() bool { return !w.isNatural() && w.ID != quickFoeWeaponID }

// weaponRecord is a weapon that has left a sheet.
type weaponRecord struct {
	ownWeapon
	// BonusOf is the character whose damage bonus is included in the damage.
	BonusOf domain.ID `json:"bonusOf,omitempty"`
}

// weaponPrice looks up a weapon that was copied onto a sheet with no price.
func (r *ruleset) weaponPrice(w weapon) money.Amount {
	listed, _ := r.Weapons.Find(w.ID)
	return cmp.Or(w.Price, listed.Price)
}

func (r *ruleset) weaponItem(w ownWeapon, holder domain.ID) possession.Item {
	record := weaponRecord{ownWeapon: ownWeapon{weapon: w.weapon, LostAP: w.LostAP, EnchantedAP: w.EnchantedAP}}
	if w.BonusIncluded {
		record.BonusOf = holder
	}
	return possession.Item{
		Key:     w.Key,
		Name:    w.Name,
		Count:   1,
		Weight:  possession.Weight(w.ENC) * possession.Unit / 10,
		Details: w.Details.OrListed(r.weaponPrice(w.weapon)),
		Ware:    gearWeapon + ":" + w.ID,
		Gear:    possession.Gear{Kind: gearWeapon}.Holding(record),
	}
}

// suit is the pieces of armour that make up one item, by location.
type suit map[string]armourPiece

// describeCover names the locations of a suit that covers only a part of a humanoid.
func (pieces suit) describeCover() text.Msg {
	body, _ := builtInCatalogues().Bodies.Find(humanoid)
	var covered, bare []text.Msg
	for _, l := range body.Locations {
		if _, isCovered := pieces[l.ID]; isCovered {
			covered = append(covered, l.Name.Msg())
		} else {
			bare = append(bare, l.Name.Msg())
		}
	}
	switch {
	case len(bare) == 0 || len(covered) < len(pieces):
		return text.Msg{}
	case len(bare) < len(covered):
		return msg("all-but", text.List(bare...))
	}
	return text.List(covered...)
}

// suitPrice goes by the ENC, and by the kind of armour that has that name.
func (r *ruleset) suitPrice(name text.Name, enc possession.Weight) money.Amount {
	kind := rulekit.Find(r.Armour, func(kind *armour) bool { return kind.Name == name })
	if kind == nil {
		return 0
	}
	return kind.Price * money.Amount(enc) / money.Amount(possession.Unit)
}

// unnamedArmour is the name of armour that was typed or imported as just its AP.
var unnamedArmour = text.Name{EN: "Armour", JA: "鎧"}

func (r *ruleset) armourItem(pieces suit) possession.Item {
	item := possession.Item{Count: 1, Ware: gearArmour}
	var details *possession.Details
	record := suit{}
	for _, at := range slices.Sorted(maps.Keys(pieces)) {
		// The pieces of a suit have the same name. Imported ones may differ in their notes.
		piece := pieces[at]
		item.Name = cmp.Or(piece.Name, unnamedArmour)
		details = piece.Details
		item.Weight += possession.Weight(piece.ENC)
		record[at] = armourPiece{AP: piece.AP, ENC: piece.ENC}
	}
	item.Details = details.OrListed(r.suitPrice(item.Name, item.Weight))
	item.Gear = possession.Gear{Kind: gearArmour, Wearable: true}.Holding(record)
	return item
}

// owner implements possession.Sheet and possession.Fitter. Armour is in the game's own
// list only while it is worn.
type owner struct{ person }

func (o owner) List() *possession.List  { return &o.Items }
func (o owner) Load() text.Msg          { return text.Of("ENC " + formatENC(o.encInTenths())) }
func (o owner) Purse() possession.Purse { return possession.PurseOf(purse, o.person) }

// suitKey returns the key of the item that a worn piece belongs to. Pieces that were
// never an item make up one with the others of their name.
func (o owner) suitKey(piece armourPiece) string {
	if piece.Suit != "" {
		return piece.Suit
	}
	key := gearArmour + ":" + piece.Name.In(text.English)
	for o.Items.Find(key) != nil {
		key += "+"
	}
	return key
}

func (o owner) Gear() []possession.Item {
	var gear []possession.Item
	for _, w := range o.Weapons {
		if w.canChangeHands() {
			gear = append(gear, o.rules.weaponItem(w, o.ID))
		}
	}
	suits := map[string]suit{}
	for _, piece := range o.Worn {
		isHide := o.isBeast() && piece.Name == text.Name{}
		if isHide {
			continue
		}
		key := o.suitKey(piece.armourPiece)
		if suits[key] == nil {
			suits[key] = suit{}
		}
		suits[key][piece.at] = piece.armourPiece
	}
	for _, key := range slices.Sorted(maps.Keys(suits)) {
		item := o.rules.armourItem(suits[key])
		item.Key = key
		item.Worn = true
		gear = append(gear, item)
	}
	return gear
}

func (o owner) PutGear(item possession.Item) bool {
	if record, ok := possession.Unpack[weaponRecord](item, gearWeapon); ok {
		if !o.ownsWeapon(item.Key) {
			o.receiveWeapon(item.Key, record)
		}
		w := o.ownedWeapon(item.Key)
		w.Name = item.Name
		w.Details = item.BeyondListed(o.rules.weaponPrice(w.weapon))
		return true
	}
	pieces, ok := possession.Unpack[suit](item, gearArmour)
	if !ok || !item.Worn || o.CannotUse(item) != nil {
		return false
	}
	for at, piece := range pieces {
		piece.Name = item.Name
		piece.Suit = item.Key
		piece.Details = item.BeyondListed(o.rules.suitPrice(item.Name, item.Weight))
		o.Worn.put(at, piece)
	}
	return true
}

// receiveWeapon adds a weapon, in hand if the hands are free. One of a kind that no
// catalogue has brings its attack skill, untrained.
func (o owner) receiveWeapon(key string, record weaponRecord) {
	w := record.ownWeapon
	w.Key = key
	if record.BonusOf != "" && record.BonusOf != o.ID {
		w.Damage, _ = w.splitDamage()
		w.BonusIncluded = false
	}
	w.Grip = w.usualGrip()
	if rulekit.Find(o.Weapons, w.sharesHandWith) != nil {
		w.Grip = notHeld
	}
	o.Weapons = append(o.Weapons, w)

	if _, known := o.findSkill(w.attackSkill()); !known {
		attack := skill{Entry: rulekit.Entry{ID: w.attackSkill(), Name: w.Name}, Category: categoryAttack}
		o.OwnSkills = append(o.OwnSkills, attack)
	}
}

func (o owner) RemoveGear(key string) {
	o.Weapons = rulekit.Without(o.Weapons, func(w ownWeapon) bool { return w.Key == key })
	o.Worn.remove(func(piece wornPiece) bool { return o.suitKey(piece.armourPiece) == key })
}

func (o owner) CannotUse(item possession.Item) *domain.Refusal {
	pieces, _ := possession.Unpack[suit](item, gearArmour)
	for at := range pieces {
		if !o.hasLocation(at) {
			why := text.M("possession.cannot-wear", o.Title(), item.Name)
			return &domain.Refusal{Rule: rulePossessions, Why: why, Final: true}
		}
	}
	return nil
}

func (o owner) InTheWay(item possession.Item) []string {
	pieces, _ := possession.Unpack[suit](item, gearArmour)
	var keys []string
	for _, worn := range o.Gear() {
		others, _ := possession.Unpack[suit](worn, gearArmour)
		if worn.Key != item.Key && pieces.overlaps(others) {
			keys = append(keys, worn.Key)
		}
	}
	return keys
}

func (pieces suit) overlaps(others suit) bool {
	for at := range pieces {
		if _, shared := others[at]; shared {
			return true
		}
	}
	return false
}
