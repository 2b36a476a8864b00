package classic

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"takuban/domain/text"
	"takuban/rules/internal/money"
	"takuban/rules/internal/rulekit"
)

// hoard is some treasure as it is written or rolled, before it lies anywhere.
type hoard struct {
	Coins     money.Coins
	Valuables []valuable
	// Items are magic items, and things from the price list.
	Items []item
	// Types are the letters of treasure types that are still to be rolled.
	Types []string
}

// valuable is a number of things that are alike, with the value and the weight of each. A gem or
// jewellery with no value is still to be rolled.
type valuable struct {
	Name              text.Name
	GP, Weight, Count int
}

func (h *hoard) addValuable(v valuable) {
	alike := rulekit.Find(h.Valuables, func(other *valuable) bool {
		return other.Name == v.Name && other.GP == v.GP && other.Weight == v.Weight
	})
	if alike == nil {
		h.Valuables = append(h.Valuables, v)
	} else {
		alike.Count += v.Count
	}
}

func (h hoard) isEmpty() bool { return len(h.Coins)+len(h.Valuables)+len(h.Items)+len(h.Types) == 0 }

// msg words a hoard for the GM.
func (h hoard) msg() text.Msg {
	parts := []text.Msg{rulekit.MsgIf(len(h.Coins) > 0, currency.SayCoins(h.Coins))}
	for _, v := range h.Valuables {
		parts = append(
			parts,
			text.Join(" ", v.Name.Msg(), rulekit.MsgIf(v.GP > 0, msg("note.gp", v.GP)), timesMsg(v.Count)),
		)
	}
	for _, i := range h.Items {
		parts = append(parts, text.Join(" ", i.trueName().Msg(), timesMsg(i.Count)))
	}
	for _, id := range h.Types {
		parts = append(parts, msg("note.treasure-type", id))
	}
	return text.List(parts...)
}

// timesMsg is like "×3", and zero for one.
func timesMsg(count int) text.Msg { return rulekit.MsgIf(count > 1, msg("note.times", count)) }

// thingWeight is the weight of a named thing that is given none.
const thingWeight = 10

func usualWeight(name text.Name, gp int) int {
	switch {
	case name == jewelleryName:
		return jewelleryWeight(gp)
	case gemPattern().MatchString(name.EN):
		return 1
	default:
		return thingWeight
	}
}

// maxTreasureCount is the most of one thing, or rolls of one type, that can be written.
const maxTreasureCount = 200

const gemWords = `gems?|gemstones?|rub(?:y|ies)|diamonds?|emeralds?|sapphires?|pearls?|opals?|garnets?|topaz(?:es)?|amethysts?`

var (
	thousandsComma = lazyPattern(`(\d),(\d{3})\b|(\d),(\d{3})(\D)`)
	partSeparator  = lazyPattern(`(?i)[,、;。\n]|\.(?: |$)| and | plus |および`)
	treasureDice   = lazyPattern(`(?i)\b\d{0,2}d\d{1,3}(?: ?[*x×] ?\d{1,5})?`)
	typesPattern   = lazyPattern(
		`^(?i:(?:treasure )?type|TT|(?:財宝|トレジャー)?タイプ)?[: ]*((?:[A-V](?: ?[*x×] ?\d+)?(?:[ +]+|$))+)(\d.*)?$`,
	)
	typePattern  = lazyPattern(`([A-V])(?: ?[*x×] ?(\d+))?`)
	valuePattern = lazyPattern(
		`(?i)(?:worth |各|価値)?(\d+) ?(?:gp\b|gold(?: pieces)?\b)(?:相当|の価値)?の?( each| in all| in total| total)?`,
	)
	weightPattern  = lazyPattern(`(?i)(\d+) ?cn\b`)
	chargesPattern = lazyPattern(`(?i)(?:with )?(\d+) ?(?:charges?|チャージ|回分)`)
	countPattern   = lazyPattern(`(?i)^(\d+)(?: ?[x×] | |[個本枚つ]の?)|(?: x|[×*]) ?(\d+)|(\d+)[個本枚つ]`)
	articlePattern = lazyPattern(`(?i)^(?:an?|one|the|and) `)
	gemPattern     = lazyPattern(`(?i)(?:\b(?:` + gemWords + `)|宝石|ルビー|ダイヤ(?:モンド)?|エメラルド|サファイア|真珠|オパール)$`)
	pluralPattern  = lazyPattern(`(?i)^(\w+)s( of .*)$|^(.*)s$`)
)

// readHoard reads treasure as a room's key lists it: "2,000 sp, 3 gems 100 gp, Sword +1,
// Idol 400 gp 100 cn, type C". A part that it does not know is a thing of that name.
func (b *rulebook) readHoard(written string) (hoard, error) {
	var h hoard
	var lines []string
	for line := range strings.Lines(written) {
		lines = append(lines, text.Narrow(line))
	}
	written = strings.Join(lines, "\n")
	for thousandsComma().MatchString(written) {
		written = thousandsComma().ReplaceAllString(written, "$1$2$3$4$5")
	}
	for _, part := range partSeparator().Split(written, -1) {
		if err := b.readHoardPart(&h, articlePattern().ReplaceAllString(strings.TrimSpace(part), "")); err != nil {
			return hoard{}, err
		}
	}
	return h, nil
}

func (b *rulebook) readHoardPart(h *hoard, part string) error {
	if part == "" || text.Match(part, "none", "nil", "nothing", "なし") == text.Exact {
		return nil
	}
	if match := typesPattern().FindStringSubmatch(part); match != nil {
		for _, letter := range typePattern().FindAllStringSubmatch(match[1], -1) {
			times, err := text.NumberIn(cmp.Or(letter[2], "1"), 1, maxTreasureCount)
			if err != nil {
				return err
			}
			h.Types = append(h.Types, slices.Repeat([]string{letter[1]}, times)...)
		}
		return b.readHoardPart(h, match[2])
	}
	if coins, err := currency.ParseCoins(part); err == nil && currency.Worth(coins) > 0 {
		if currency.Worth(coins) > inGold(largestAmount) {
			return text.Fail("money.too-much", currency.Say(inGold(largestAmount)))
		}
		h.Coins = h.Coins.Plus(coins)
		return nil
	}
	return b.readThing(h, part)
}

// cutNumber takes the first match of a pattern out of some words, and returns its number or 0.
func cutNumber(words *string, pattern *regexp.Regexp, highest int) (int, error) {
	match := pattern.FindString(*words)
	if match == "" {
		return 0, nil
	}
	*words = strings.TrimSpace(strings.Replace(*words, match, " ", 1))
	return text.NumberIn(digits.FindString(match), 0, highest)
}

// readThing reads a name with any of a count, a value, a weight and charges.
func (b *rulebook) readThing(h *hoard, part string) error {
	isTotal := strings.Contains(part, "total") || strings.Contains(part, "in all") || strings.Contains(part, "計")
	gp, gpErr := cutNumber(&part, valuePattern(), largestAmount)
	weight, weightErr := cutNumber(&part, weightPattern(), largestAmount)
	charges, chargesErr := cutNumber(&part, chargesPattern(), rulekit.MaxNumber)
	count, countErr := cutNumber(&part, countPattern(), maxTreasureCount)
	if err := cmp.Or(gpErr, weightErr, chargesErr, countErr); err != nil {
		return err
	}
	count = max(count, 1)
	if isTotal {
		gp /= count
	}
	name := strings.Trim(rulekit.OneLine(strings.NewReplacer("( )", "", "合計", "", "計 ", "").Replace(part)), " :-")
	if found, ok := b.itemNamed(name); ok && (gp == 0 || found.isEnchanted()) {
		found.Enchantment.Charges = charges
		if found.isEnchanted() {
			h.Items = append(h.Items, slices.Repeat([]item{found}, count)...)
			return nil
		}
		if count > 1 {
			found.Count = count
		}
		h.Items = append(h.Items, found)
		return nil
	}
	v := valuable{Name: valuableName(name), GP: gp, Count: count}
	v.Weight = cmp.Or(weight, usualWeight(v.Name, gp))
	h.addValuable(v)
	return nil
}

// itemNamed finds a magic item or something from the price list, in the singular or the plural.
func (b *rulebook) itemNamed(name string) (item, bool) {
	singular := pluralPattern().ReplaceAllString(name, "$1$2$3")
	for _, spelling := range []string{name, singular, strings.TrimSuffix(name, "es")} {
		if found, ok := b.magicItemNamed(spelling); ok {
			return found, true
		}
		if e, ok := rulekit.FindNamed(b.allEquipment(), spelling); ok {
			return item{equipment: e, Count: e.bundleSize(), UsesLeft: e.Uses}, true
		}
	}
	return item{}, false
}

func valuableName(name string) text.Name {
	switch {
	case name == "" || text.Match(name, "gem", "gems", "gemstone", "gemstones", "宝石") == text.Exact:
		return gemName
	case text.Match(name, "jewellery", "jewelry", "pieces of jewellery", "pieces of jewelry", "装身具", "宝飾品") == text.Exact:
		return jewelleryName
	default:
		return text.Name{EN: name}
	}
}

// splitTreasureType returns the parts of a monster's treasure: what each one carries, and the lair's.
func splitTreasureType(written string) (carried, lair string) {
	before, rest, hasBrackets := strings.Cut(text.Narrow(written), "(")
	if !hasBrackets {
		return "", before
	}
	carried, after, _ := strings.Cut(rest, ")")
	return carried, strings.Trim(before+" "+after, " ,")
}
