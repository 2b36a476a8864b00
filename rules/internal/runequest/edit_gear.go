package runequest

import (
	"cmp"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

type addWeaponArgs struct {
	Weapon string `from:"value" ask:"weapon"`
}

const verbAddWeapon rulekit.Verb[addWeaponArgs] = "runequest:take"

func (g *game) addWeapon(p person, args addWeaponArgs) error {
	w, err := rulekit.FindEntry(g.rules.Weapons, args.Weapon)
	if err != nil {
		return err
	}
	p.equip(w)
	g.Edited(p, w.Name.Msg())
	return nil
}

// The fields that a character's own weapon has, besides the catalogue's.
const (
	fieldGrip      = "grip"
	fieldPresentAP = "present-ap"
)

func (r *ruleset) ownWeaponForm(w *ownWeapon) rulekit.Form {
	grips := rulekit.LabelledOptions(messages, "grip.", rightHand, leftHand, bothHands)
	presentAP := messages.Input(fieldPresentAP, domain.NumberField, strconv.Itoa(w.remainingAP()))
	readLostAP := func(typed string) (int, error) {
		remaining, err := rulekit.ReadNumber(typed, 0, w.fullAP())
		return w.fullAP() - remaining, err
	}
	form := rulekit.Form{
		choiceField(fieldGrip, &w.Grip, withEmptyOption(msg("grip.stowed"), grips)),
		rulekit.Bind(presentAP, &w.LostAP, readLostAP),
	}
	return append(form, r.weaponForm(&w.weapon)...)
}

const verbEditWeapon rulekit.Verb[rulekit.EditArgs] = "runequest:edit-arm"

func (g *game) editWeapon(p person, args rulekit.EditArgs) error {
	w := p.ownedWeapon(args.Item)
	if w == nil {
		return unknownItem(args.Item)
	}
	if err := g.rules.ownWeaponForm(w).Edit(g.Step, p.Character, w.Name.Msg(), args); err != nil {
		return err
	}
	p.hold(w, w.Grip)
	return nil
}

// The groups of locations that armour is put on at once.
const (
	wearOnAll   = "all"
	wearOnTrunk = "trunk"
	wearOnArms  = "arms"
	wearOnLegs  = "legs"
)

var wearGroups = map[bodyPart]string{
	partChest:   wearOnTrunk,
	partAbdomen: wearOnTrunk,
	partArm:     wearOnArms,
	partLeg:     wearOnLegs,
}

type wearArmourArgs struct {
	// Armour is empty to take off what is worn.
	Armour string `from:"value" ask:"armour"`
	// On is a location or a group of them. With none, it is the whole body.
	On string `input:"location" ask:"location"`
}

const verbWearArmour rulekit.Verb[wearArmourArgs] = "runequest:wear"

func (g *game) wearArmour(p person, args wearArmourArgs) error {
	kind, err := rulekit.FindEntry(g.rules.Armour, args.Armour)
	if err != nil && args.Armour != "" {
		return err
	}
	on := cmp.Or(args.On, wearOnAll)
	for _, l := range p.locations() {
		if on == wearOnAll || on == l.ID || on == wearGroups[l.Part] {
			p.wear(kind, l)
		}
	}
	g.Edited(p, msg("field.armour"))
	return nil
}

type editArmourArgs struct {
	Location string `from:"item"`
	AP       int    `from:"value"`
}

const verbEditArmour rulekit.Verb[editArmourArgs] = "runequest:edit-armour"

// editArmour changes what is worn on a location, so that its AP comes to what was typed.
func (g *game) editArmour(p person, args editArmourArgs) error {
	l, ok := p.findLocation(args.Location)
	if !ok {
		return unknownItem(args.Location)
	}
	worn := p.Worn.on(l.ID)
	skinAndSpells := p.armourAt(l).Total() - p.wornAP(l)
	if err := checkRange(args.AP, skinAndSpells, rulekit.MaxNumber); err != nil {
		return err
	}
	worn.AP = args.AP - skinAndSpells
	if worn.Name == (text.Name{}) && !p.isBeast() {
		worn.ENC = p.encOfUnnamedArmour(worn.AP, l)
	}
	p.Worn.put(l.ID, worn)
	g.Edited(p, msg("ap-of", l.Name))
	return nil
}

// sheetList is a list on a sheet that something can be removed from.
type sheetList string

const (
	weaponList sheetList = "arm"
	spellList  sheetList = "spell"
)

type removeArgs struct {
	List sheetList `from:"item"`
	Key  string    `from:"value"`
}

const verbRemove rulekit.Verb[removeArgs] = "runequest:drop"

func (g *game) removeFromSheet(p person, args removeArgs) error {
	if w := p.ownedWeapon(args.Key); w != nil && args.List == weaponList {
		g.Edited(p, w.Name.Msg())
		p.Weapons = rulekit.Without(p.Weapons, func(w ownWeapon) bool { return w.Key == args.Key })
		return nil
	}
	if known := p.knownSpell(args.Key); known != nil {
		g.Edited(p, known.Name.Msg())
		p.forgetSpell(args.Key)
		return nil
	}
	return unknownItem(args.Key)
}
