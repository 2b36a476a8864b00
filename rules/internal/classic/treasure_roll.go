package classic

import (
	_ "embed" // for the treasure types
	"github.com/BurntSushi/toml"
	"slices"
	"strconv"
	"strings"
	"sync"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/money"
	"takuban/rules/internal/rulekit"
)

// The rules for treasure.
const (
	ruleTreasureTypes domain.RuleID = "classic.treasure-types"
	ruleValuables     domain.RuleID = "classic.gems-and-jewellery"
	ruleMagicItems    domain.RuleID = "classic.magic-items"
	rulePotion        domain.RuleID = "classic.potions"
	ruleCharges       domain.RuleID = "classic.charges"
)

func treasureRules() []domain.Rule {
	return messages.Topic("treasure", ruleTreasureTypes, ruleValuables, ruleMagicItems, rulePotion, ruleCharges)
}

// treasureType is a line of the table of treasure types.
type treasureType struct {
	ID string
	// Thousands is set if its coins are counted in thousands.
	Thousands bool
	Rows      []treasureRow
}

// treasureRow is one thing that a treasure type may have.
type treasureRow struct {
	// Of is a coin's id, "gems", "jewellery" or "magic".
	Of     string
	Chance int
	Amount dice.Expr
	// Only limits the kinds of its magic items. Potion and Scroll each add one of those.
	Only           magicLimit
	Potion, Scroll bool
}

// magicLimit is empty for any magic item.
type magicLimit string

const (
	armsOnly    magicLimit = "arms"
	noWeapons   magicLimit = "no-weapons"
	potionsOnly magicLimit = "potion"
	scrollsOnly magicLimit = "scroll"
)

//go:embed treasure_types.toml
var treasureTypesFile string

var treasureTypes = sync.OnceValue(func() []treasureType {
	var file struct{ Types []treasureType }
	if _, err := toml.Decode(treasureTypesFile, &file); err != nil {
		panic(err) // Any test of treasure would show this.
	}
	return file.Types
})

// valueBand gives the value in gold of the rolls up to a limit.
type valueBand struct{ upTo, gp int }

var (
	gemValues       = []valueBand{{3, 10}, {10, 50}, {25, 100}, {46, 500}, {71, 1000}, {90, 5000}, {100, 10_000}}
	jewelleryValues = []valueBand{
		{1, 100}, {3, 500}, {6, 1000}, {10, 1500}, {16, 2000}, {24, 2500}, {34, 3000}, {45, 4000}, {58, 5000},
		{69, 7500}, {78, 10_000}, {85, 15_000}, {90, 20_000}, {94, 25_000}, {97, 30_000}, {99, 40_000}, {100, 50_000},
	}
	gemName       = text.Name{EN: "Gem", JA: "宝石"}
	jewelleryName = text.Name{EN: "Jewellery", JA: "装身具"}
)

func jewelleryWeight(gp int) int {
	switch {
	case gp <= 2500:
		return 10
	case gp <= 15_000:
		return 25
	default:
		return 50
	}
}

// A party whose levels average under richPartyLevel takes poorPartyPenalty from its rolls for values.
const (
	richPartyLevel   = 9
	poorPartyPenalty = 10
)

// treasureRoller rolls what is left to chance in one hoard.
type treasureRoller struct {
	*game
	found  hoard
	source treasureSource
	// rolls counts its questions, to tell them apart.
	rolls int
}

func (r *treasureRoller) roll(rule domain.RuleID, label text.Msg, e dice.Expr) int {
	if e.Count() == 0 {
		return e.Max()
	}
	r.rolls++
	ask := nobody.Ask(rule, label)
	ask.Subject = "treasure/" + strconv.Itoa(r.rolls)
	return rulekit.Roll(r.game, ask, e)
}

// rollMagic rolls one die for a magic item.
func (r *treasureRoller) rollMagic(sides int) int {
	return r.roll(ruleMagicItems, msg("catalogue.magic-items"), dice.D(1, sides))
}

// pickOne rolls for one of a list. It reports false if the list is empty.
func pickOne[T any](r *treasureRoller, list []T) (T, bool) {
	var picked T
	if len(list) > 0 {
		picked = list[r.rollMagic(len(list))-1]
	}
	return picked, len(list) > 0
}

// settle returns a hoard with its types, values and charges rolled.
func (r *treasureRoller) settle(h hoard) hoard {
	r.found = hoard{Coins: h.Coins}
	for _, v := range h.Valuables {
		if v.GP == 0 && (v.Name == gemName || v.Name == jewelleryName) {
			r.rollValuables(v.Name, v.Count)
		} else {
			r.found.Valuables = append(r.found.Valuables, v)
		}
	}
	for _, i := range h.Items {
		r.addItem(i)
	}
	for _, id := range h.Types {
		if t := rulekit.Find(treasureTypes(), func(t *treasureType) bool { return t.ID == id }); t != nil {
			r.rollType(*t)
		}
	}
	return r.found
}

func (r *treasureRoller) rollType(t treasureType) {
	for _, row := range t.Rows {
		label := text.Join(" ", msg("note.treasure-type", t.ID), msg("treasure."+row.Of))
		if row.Chance < 100 && r.roll(ruleTreasureTypes, label, dice.D(1, 100)) > row.Chance {
			continue
		}
		amount := r.roll(ruleTreasureTypes, label, row.Amount)
		switch row.Of {
		case "gems":
			r.rollValuables(gemName, amount)
		case "jewellery":
			r.rollValuables(jewelleryName, amount)
		case "magic":
			r.rollMagicRow(row, amount)
		default:
			if t.Thousands {
				amount *= 1000
			}
			r.found.Coins = r.found.Coins.Plus(money.Coins{row.Of: amount})
		}
	}
}

// rollValuables rolls the value of each of some gems, or pieces of jewellery.
func (r *treasureRoller) rollValuables(name text.Name, count int) {
	bands := gemValues
	if name == jewelleryName {
		bands = jewelleryValues
	}
	people := r.book.marchingOrder(r.World())
	levels := 0
	for _, p := range people {
		levels += p.Level
	}
	for range count {
		roll := r.roll(ruleValuables, name.Msg(), dice.D(1, 100))
		if levels < richPartyLevel*max(len(people), 1) {
			roll -= poorPartyPenalty
		}
		gp := rulekit.Find(bands, func(band *valueBand) bool { return roll <= band.upTo }).gp
		r.found.addValuable(valuable{Name: name, GP: gp, Weight: usualWeight(name, gp), Count: 1})
	}
}

func (r *treasureRoller) rollMagicRow(row treasureRow, count int) {
	for range count {
		r.rollMagicItem(row.Only)
	}
	if row.Potion {
		r.rollMagicItem(potionsOnly)
	}
	if row.Scroll {
		r.rollMagicItem(scrollsOnly)
	}
}

// The highest D100 for each kind of magic item.
const (
	potionUpTo  = 25
	scrollUpTo  = 37
	wandUpTo    = 46
	ringUpTo    = 52
	otherUpTo   = 62
	armourUpTo  = 72
	missileUpTo = 83
	swordUpTo   = 92
)

// rollKind returns a number on the table of kinds, within the part that a limit leaves.
func (r *treasureRoller) rollKind(only magicLimit) int {
	switch only {
	case potionsOnly:
		return potionUpTo
	case scrollsOnly:
		return scrollUpTo
	case armsOnly:
		return otherUpTo + r.rollMagic(100-otherUpTo)
	case noWeapons:
		return r.rollMagic(armourUpTo)
	default:
		return r.rollMagic(100)
	}
}

func (r *treasureRoller) rollMagicItem(only magicLimit) {
	isSword := func(e equipment) bool { return strings.Contains(e.ID, "sword") }
	weapons := rulekit.Without(r.book.Weapons, func(e equipment) bool { return e.SingleUse || e.Stuns })
	switch kind := r.rollKind(only); {
	case kind <= potionUpTo:
		r.rollListed(magicPotion)
	case kind <= scrollUpTo:
		r.rollScroll()
	case kind <= wandUpTo:
		r.rollListed(magicWand, magicStaff, magicRod)
	case kind <= ringUpTo:
		r.rollListed(magicRing)
	case kind <= otherUpTo:
		r.rollListed(magicOther)
	case kind <= armourUpTo:
		r.rollArms(r.book.Armour, 8)
	case kind <= missileUpTo:
		r.rollArms(rulekit.Filter(weapons, func(e equipment) bool { return !e.Melee }), 0)
	case kind <= swordUpTo:
		r.rollArms(rulekit.Filter(weapons, isSword), 10)
	default:
		r.rollArms(rulekit.Filter(weapons, func(e equipment) bool { return e.Melee && !isSword(e) }), 0)
	}
}

func (r *treasureRoller) rollListed(kinds ...magicKind) {
	listed := rulekit.Filter(r.book.MagicItems, func(m magicItem) bool { return slices.Contains(kinds, m.Kind) })
	if picked, ok := pickOne(r, listed); ok {
		r.addItem(picked.unidentified())
	}
}

// rollScroll gives one of protection on 8 on a D8, a cleric's on 6 or 7, and else a magic-user's.
// The spell's level is the lower of two D6.
func (r *treasureRoller) rollScroll() {
	list := magicUserSpells
	switch r.rollMagic(8) {
	case 8:
		r.rollListed(magicScroll)
		return
	case 6, 7:
		list = clericSpells
	}
	level := min(r.rollMagic(6), r.rollMagic(6))
	if picked, ok := pickOne(r, r.book.spellsFor(spellSlot{list: list, level: level})); ok {
		r.addItem(scrollOf(picked))
	}
}

// rollArms gives one of a list with a plus: on a D10, +1 up to 7, +2 up to 9, and else +3.
// One in so many is cursed, unless that is 0.
func (r *treasureRoller) rollArms(list []equipment, cursedOneIn int) {
	picked, ok := pickOne(r, list)
	if !ok {
		return
	}
	plus := [...]int{1, 1, 1, 1, 1, 1, 1, 2, 2, 3}[r.rollMagic(10)-1]
	if cursedOneIn > 0 && r.rollMagic(cursedOneIn) == 1 {
		plus = -plus
	}
	r.addItem(withPlus(picked, plus))
}

// addItem adds an item, and rolls the charges of a wand or a staff that has none yet.
func (r *treasureRoller) addItem(i item) {
	if e := &i.Enchantment; e.Kind.hasCharges() && e.Charges == 0 {
		e.Charges = r.roll(ruleCharges, msg("roll.charges"), e.Kind.chargeDice())
	}
	r.found.Items = append(r.found.Items, i)
}

func (k magicKind) chargeDice() dice.Expr {
	if k == magicStaff {
		return dice.D(3, 10)
	}
	return dice.D(2, 10)
}
