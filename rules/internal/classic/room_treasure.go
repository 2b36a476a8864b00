package classic

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/prose"
	"takuban/rules/internal/rulekit"
)

// treasureList is treasure as findTreasure reads it: "300 sp, 2 gems 100 gp, type C".
type treasureList string

const (
	japaneseCoin = `白金貨|プラチナ貨|エレクトラム貨|金貨|銀貨|銅貨`
	japaneseNoun = `[\p{Han}\p{Katakana}ー・]+(?:の[\p{Han}\p{Katakana}ー・]+)?[りれき]?`
	coinCount    = `\d{0,2}d\d{1,3}(?: ?[*x×] ?\d{1,5})?|\d{1,7}`
)

// The patterns for treasure in a sentence, which is narrow and in lower case.
var (
	// listedTreasure has the list in a paragraph that is labelled as one, and proseWord shows
	// that it is a sentence after all.
	listedTreasure = prose.Patterns(`(?i)^(?:treasure|loot|財宝|宝物|戦利品) ?: ?(.+)`)
	proseWord      = prose.Patterns(`\b(?:is|are|has|have|holds?|contains?|lies?|carr(?:y|ies))\b|ある|いる|には|持つ`)
	thousands      = prose.Patterns(`\d{1,3}(?:,\d{3})+`)
	// coinAmount has a count and a coin in its first two groups or, the coin first, in the next two.
	coinAmount = prose.Patterns(
		`(` + coinCount + `) ?(?:枚の)?(?:([cspeg]p)\b|(copper|silver|electrum|gold|platinum) (?:pieces?|coins?)\b|(` +
			japaneseCoin + `))|(` + japaneseCoin + `)[がを ]?(` + coinCount + `)枚`,
	)
	// worthBefore matches the words that make an amount the worth of what was named before them.
	worthBefore = prose.Patterns(
		`,? ?(?:\(|\b(?:(?:is|are|each|which|that) )*(?:worth|valued at|value:?) |各|価値[は:]?)+(?:about |a total of )?$`,
	)
	// nameBefore has a count or an article, and the name that ends a clause.
	nameBefore = prose.Patterns(
		`(?:.*\b(an?|the|one|\d+) |.*[,:] |.*\b(?:and|is|are) |^)((?:[a-z'-]+ ){0,4}[a-z'-]+)$|` +
			`(` + japaneseNoun + `)(?:が?(\d+)[個つ本])?$`,
	)
	// aroundName matches the words of a sentence that nameBefore may take with a name.
	aroundName = prose.Patterns(`^.*\b(?:is|are|used as) | (?:on|in|under) (?:it|them)$`)
	// eachCarries matches a clause that gives what every monster has, and coinsEach its amounts.
	eachCarries = prose.Patterns(`(?i)\beach (?:\w+ )?(?:has|carries) [^.;]*`)
	coinsEach   = prose.Patterns(`(?i)\b(\d{1,2})((?:d\d{1,3})? ?[cspeg]p)\b`)
	// nameAfter has the name of what is worth the amount before it, and in Japanese its count.
	nameAfter = prose.Patterns(
		`^ (gem|gemstone|ruby|emerald|diamond|pearl|sapphire|opal|ring|necklace|bracelet|brooch)\b|` +
			`^(?:(?:相当|分|の価値)?の|の価値[のが]ある)(` + japaneseNoun + `)(?:が?(\d+)[個つ本])?`,
	)
	eachWord     = prose.Patterns(`\beach\b|\bapiece\b|各`)
	notTreasure  = prose.Patterns(`\b(?:pays?|costs?|offers?|sells?|demands?|bribe[sd]?|toll|reward)\b|報酬|支払|要求|賞金`)
	typeInProse  = prose.Patterns(`(?:treasure type|\btt\b|財宝タイプ|トレジャー・?タイプ):? ?([a-v])\b|\btype ([a-v]) treasure`)
	mayBeMagical = prose.Patterns(
		`(?:[a-z-]+ ){0,2}[a-z-]+ ?\+\d|\+\d(?: [a-z-]+){1,2}|scroll of(?: [a-z'-]+){1,4}|(?:[a-z]+ ){1,2}potion\b|` +
			`[\p{Han}\p{Katakana}ー・]+(?: ?\+\d|の巻物)`,
	)
)

// withCoinsOfAll turns "each has 1d6 sp" into the coins of all a room's monsters, such as 8d6 sp.
// It leaves them as they are if the monsters' number is to be rolled.
func withCoinsOfAll(paragraphs []string, monsters []roomMonsters) (changed []string) {
	const mostDice = 99
	carriers := 0
	for _, m := range monsters {
		count, err := text.Number(m.count)
		if err != nil {
			return paragraphs
		}
		carriers += count
	}
	multiply := func(amount string) string {
		match := coinsEach().FindStringSubmatch(amount)
		each, _ := strconv.Atoi(match[1]) // the pattern took only digits
		all := each * max(carriers, 1)
		if all > mostDice && treasureDice().MatchString(amount) {
			return amount
		}
		return strconv.Itoa(all) + match[2]
	}
	for _, paragraph := range paragraphs {
		changed = append(changed, eachCarries().ReplaceAllStringFunc(paragraph, func(clause string) string {
			return coinsEach().ReplaceAllStringFunc(clause, multiply)
		}))
	}
	return changed
}

// readTreasures finds a treasure in each paragraph that has any.
func (b *rulebook) readTreasures(paragraphs []string) (treasures []treasureList) {
	for _, paragraph := range paragraphs {
		listed := listedTreasure().FindStringSubmatch(text.Narrow(paragraph))
		if listed != nil && !proseWord().MatchString(listed[1]) {
			if h, err := b.readHoard(listed[1]); err != nil || !h.isEmpty() {
				treasures = append(treasures, treasureList(listed[1]))
			}
			continue
		}
		plain := thousands().ReplaceAllStringFunc(withDigits(folded(paragraph)), func(number string) string {
			return strings.ReplaceAll(number, ",", "")
		})
		var parts []string
		for _, sentence := range sentenceEnd().Split(plain, -1) {
			if !notTreasure().MatchString(sentence) {
				parts = slices.Concat(parts, amountsIn(sentence), b.magicItemsIn(sentence), typesIn(sentence))
			}
		}
		if len(parts) > 0 {
			treasures = append(treasures, treasureList(strings.Join(parts, ", ")))
		}
	}
	return treasures
}

func typesIn(sentence string) (parts []string) {
	for _, match := range typeInProse().FindAllStringSubmatch(sentence, -1) {
		parts = append(parts, "type "+strings.ToUpper(match[1]+match[2]))
	}
	return parts
}

// amountsIn lists a sentence's coins, and its things that have a worth.
func amountsIn(sentence string) (parts []string) {
	done := 0
	for _, at := range coinAmount().FindAllStringIndex(sentence, -1) {
		match := coinAmount().FindStringSubmatch(sentence[at[0]:at[1]])
		amount := match[1] + match[6] + " " + strings.Join(match[2:6], "")
		thing := thingWorth(sentence[done:at[0]], sentence[at[1]:])
		isGold := slices.Contains([]string{coinGold, "gold"}, match[2]+match[3])
		if thing != "" && isGold {
			parts = append(parts, fmt.Sprintf(thing, match[1]))
		} else {
			parts = append(parts, amount)
		}
		done = at[1]
	}
	return parts
}

// thingWorth reads the words on either side of an amount as something that is worth it. It
// returns its part of a treasureList, with %s for the gold, or "" if the amount is coins.
func thingWorth(before, after string) string {
	var name, count string
	isEach := strings.HasPrefix(after, " each") || strings.HasPrefix(after, " apiece")
	if lead := worthBefore().FindString(before); lead != "" {
		if match := nameBefore().FindStringSubmatch(strings.TrimSuffix(before, lead)); match != nil {
			name = aroundName().ReplaceAllString(match[2]+match[3], "")
			count = match[1] + match[4]
		}
		isEach = isEach || eachWord().MatchString(lead)
	} else if match := nameAfter().FindStringSubmatch(after); match != nil && !strings.HasSuffix(match[2], "貨") {
		name = match[1] + match[2]
		count = match[3]
		isEach = true
	}
	number, _ := strconv.Atoi(count) // an article is no count
	switch {
	case name == "":
		return ""
	case number <= 1:
		return name + " %s gp"
	case isEach:
		return count + " " + name + " %s gp"
	default:
		return count + " " + name + " %s gp in all"
	}
}

// magicItemsIn lists the magic items that a sentence names, each once.
func (b *rulebook) magicItemsIn(sentence string) (names []string) {
	singular := strings.NewReplacer("potions ", "potion ", "scrolls ", "scroll ").Replace(sentence)
	for _, m := range b.MagicItems {
		for _, name := range []string{folded(m.Name.EN), m.Name.JA} {
			before, _, isNamed := strings.Cut(singular, name)
			if name != "" && isNamed {
				names = append(names, countAtEnd().FindString(before)+name)
				singular = strings.Replace(singular, name, ",", 1)
			}
		}
	}
	for _, phrase := range mayBeMagical().FindAllString(singular, -1) {
		if name := b.magicItemWithin(strings.Fields(phrase)); name != "" {
			names = append(names, name)
		}
	}
	return names
}

var countAtEnd = prose.Patterns(`\b\d\d? $`)

// magicItemWithin returns the longest run of some words that names a magic item, or "".
func (b *rulebook) magicItemWithin(words []string) string {
	for length := len(words); length > 0; length-- {
		for start := range len(words) - length + 1 {
			name := strings.Join(words[start:start+length], " ")
			if _, isItem := b.magicItemNamed(name); isItem {
				return name
			}
		}
	}
	return ""
}

// treasureFound is the mark of the treasure with that number, from 1.
func treasureFound(number int) roomMark { return roomMark(fmt.Sprint("treasure-", number, "/found")) }

const verbFindRoomTreasure rulekit.Verb[roomTreasureArgs] = "classic:find-room-treasure"

type roomTreasureArgs struct {
	roomArgs
	Treasure int `from:"number"`
}

// findRoomTreasure lays out one of a room's treasures, once.
func (g *game) findRoomTreasure(args roomTreasureArgs) error {
	r := g.room(args.Room)
	found := treasureFound(args.Treasure)
	if args.Treasure < 1 || args.Treasure > len(r.treasures) || r.has(found) {
		return errNotInRoom
	}
	g.CountAsPlay(nobody)
	g.tellGM(ruleRooms, msg("room.by", r.scene.Title, msg("room.treasure")), g.mark(r, found)...)
	defer g.Consequences()()
	return g.findTreasure(r.scene.Title, string(r.treasures[args.Treasure-1]))
}

// treasureBlocks offer the room's treasures that have not been found, and what still lies there.
func (v roomView) treasureBlocks(b *rulebook) (blocks []domain.Block) {
	for i, list := range v.treasures {
		if v.has(treasureFound(i + 1)) {
			continue
		}
		args := roomTreasureArgs{roomArgs: roomArgs{Room: v.id()}, Treasure: i + 1}
		blocks = append(blocks, domain.Block{
			Title:   msg("room.treasure"),
			Note:    b.previewTreasure(list),
			Actions: []domain.Action{verbFindRoomTreasure.Action(nobody, msg("room.find-treasure"), ruleRooms, args)},
		})
	}

	lying := partyOf(b.campaign).lootAt(v.scene.Title)
	if len(lying) > 0 {
		var labels []text.Msg
		for _, l := range lying {
			labels = append(labels, l.gmLabel())
		}
		note := text.Dots(text.List(labels...), totalsMsg(lying), unidentifiedMsg(lying))
		return append(blocks, domain.Block{Title: msg("room.lying"), Note: note, Actions: takeActions(v.scene.Title)})
	}
	if len(blocks) == 0 && len(v.treasures) > 0 {
		return []domain.Block{{Title: msg("room.treasure"), Note: msg("room.taken")}}
	}
	return blocks
}

// previewTreasure words a list as it was read. One with dice is shown as it stands.
func (b *rulebook) previewTreasure(list treasureList) text.Msg {
	h, err := b.readHoard(string(list))
	if err != nil || treasureDice().MatchString(string(list)) {
		return text.Of(string(list))
	}
	return h.msg()
}
