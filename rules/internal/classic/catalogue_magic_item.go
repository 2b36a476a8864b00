package classic

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// magicKind is a kind of magic item.
type magicKind string

const (
	magicPotion magicKind = "potion"
	magicScroll magicKind = "scroll"
	magicWand   magicKind = "wand"
	magicStaff  magicKind = "staff"
	magicRod    magicKind = "rod"
	magicRing   magicKind = "ring"
	magicOther  magicKind = "other"
	// magicArms is a weapon, armour or a shield with a plus. No entry of the catalogue is one.
	magicArms magicKind = "arms"
)

func (k magicKind) hasCharges() bool { return k == magicWand || k == magicStaff }

// weight returns that of one item of the kind, in coins.
func (k magicKind) weight() int {
	switch k {
	case magicScroll, magicRing:
		return 1
	case magicStaff:
		return 40
	default:
		return 10
	}
}

// looks returns what an item of the kind is called until it is identified.
func (k magicKind) looks() text.Name {
	return map[magicKind]text.Name{
		magicPotion: {EN: "Potion", JA: "ポーション"},
		magicScroll: {EN: "Scroll", JA: "巻物"},
		magicWand:   {EN: "Wand", JA: "ワンド"},
		magicStaff:  {EN: "Carved staff", JA: "彫刻のある杖"},
		magicRod:    {EN: "Rod", JA: "ロッド"},
		magicRing:   {EN: "Ring", JA: "指輪"},
		magicOther:  {EN: "Curious thing", JA: "不思議な品"},
	}[k]
}

// magicItem is an entry of the catalogue of magic items.
type magicItem struct {
	rulekit.Entry
	Kind magicKind `json:"kind"`
	// Looks is its name until it is identified. If it is empty, that is its Kind's.
	Looks text.Name `json:"looks,omitzero"`
	// Spell is what using it does, and Powers are what carrying it does.
	Spell   string     `json:"spell,omitempty"`
	Powers  power.List `json:"powers,omitempty"`
	Carries int        `json:"carries,omitempty"`
	Cursed  bool       `json:"cursed,omitempty"`
}

func newMagicItem(entry rulekit.Entry) magicItem { return magicItem{Entry: entry, Kind: magicOther} }

func (b *rulebook) magicItemForm(m *magicItem) rulekit.Form {
	return rulekit.Form{
		rulekit.NameField(&m.Name),
		choiceWithDefault(
			"magic-kind",
			&m.Kind,
			magicOther,
			magicPotion,
			magicScroll,
			magicWand,
			magicStaff,
			magicRod,
			magicRing,
		),
		messages.Name("looks", &m.Looks),
		rulekit.ChoiceField(messages, "item-spell", &m.Spell, orNone(spellOptions(b.Spells))),
		power.Field(&m.Powers, b.Powers),
		messages.Number("carries-cn", &m.Carries, 0, 999_999),
		messages.Switch("cursed", &m.Cursed),
	}
}

// unidentified returns one of the item as it is found, but for its charges.
func (m magicItem) unidentified() item {
	found := item{Count: 1, Enchantment: enchantment{Kind: m.Kind, TrueName: m.Name, Spell: m.Spell, Cursed: m.Cursed}}
	found.Name = cmp.Or(m.Looks, m.Kind.looks())
	found.Weight = m.Kind.weight()
	found.Powers = m.Powers
	found.Carries = m.Carries
	return found
}

func scrollOf(s spell) item {
	name := text.Name{EN: "Scroll of " + s.Name.In(text.English), JA: s.Name.In(text.Japanese) + "の巻物"}
	return magicItem{Entry: rulekit.Entry{Name: name}, Kind: magicScroll, Spell: s.ID}.unidentified()
}

// withPlus returns a magic weapon, armour or shield as it is found. One with a minus is cursed.
func withPlus(e equipment, plus int) item {
	signed := rulekit.Signed(plus)
	name := text.Name{EN: e.Name.In(text.English) + " " + signed, JA: e.Name.In(text.Japanese) + signed}
	e.Magic = plus
	return item{equipment: e, Count: 1, Enchantment: enchantment{Kind: magicArms, TrueName: name, Cursed: plus < 0}}
}

var (
	plusPattern   = lazyPattern(`(?i)^(?:cursed |呪われた)?(?:([+-][1-9]) ?(.+)|(.+?),? ?([+-][1-9]))(?: \(?cursed\)?)?$`)
	scrollPattern = lazyPattern(`(?i)^(?:(?:spell )?scroll(?: of|:) (.+)|(.+) scroll|(.+)の(?:巻物|スクロール))$`)
	potionPattern = lazyPattern(`(?i)^(.+) (potion|wand|staff|ring)$`)
)

// lazyPattern compiles a pattern when it is first used.
func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// magicItemNamed reads "Wand of cold", "Healing potion", "Sword +1" or "Scroll of Sleep".
func (b *rulebook) magicItemNamed(name string) (item, bool) {
	name = text.Narrow(name)
	for _, spelling := range []string{name, potionPattern().ReplaceAllString(name, "$2 of $1")} {
		if listed, ok := rulekit.FindNamed(b.MagicItems, spelling); ok {
			return listed.unidentified(), true
		}
	}
	if match := plusPattern().FindStringSubmatch(name); match != nil {
		plus, _ := strconv.Atoi(match[1] + match[4]) // the pattern takes only a sign and a digit
		if e, ok := rulekit.FindNamed(slices.Concat(b.Weapons, b.Armour), match[2]+match[3]); ok {
			return withPlus(e, plus), true
		}
	}
	if match := scrollPattern().FindStringSubmatch(name); match != nil {
		if s, ok := b.spellNamed(strings.Join(match[1:], "")); ok {
			return scrollOf(s), true
		}
	}
	return item{}, false
}

func (b *rulebook) spellsOf(list spellList) []spell {
	return rulekit.Filter(b.Spells, func(s spell) bool { return s.List == list })
}

// spellNamed finds a spell of any list. Of one that several have, it returns the magic-user's.
func (b *rulebook) spellNamed(name string) (spell, bool) {
	return rulekit.FindNamed(slices.Concat(b.spellsOf(magicUserSpells), b.Spells), name)
}
