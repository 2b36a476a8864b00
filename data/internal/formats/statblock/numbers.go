package statblock

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"takuban/data/internal/formats/parse"
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

const (
	digits      = "0123456789"
	punctuation = " ,.;:|/%、。・【】[]()*#>-=■●◆◇□○▼"

	// characteristicLabels tell blocks apart: one that comes again begins another block.
	characteristicLabels = `STR|CON|SIZ|INT|POW|DEX|APP|EDU|CHA|WIS|WS|BS|Agi?|WP|Fel`
	hitPointLabels       = `(?:Total |Av\. |Average |平均)?(?:HP|Hit ?Points|Hit Pts|耐久力|耐久値|耐久|ヒット・?ポイント)`
	poolLabels           = hitPointLabels + `|SAN値?|Sanity(?: Points)?|MP|Magic ?Points|Magic Pts|FP|` +
		`Fatigue(?: Points| Pts)?|Wounds|正気度(?:ポイント)?|マジック・?ポイント|魔力ポイント|疲労(?:ポイント|度)`
	bonusLabels = `(?:Av\. |Avg\.? |Average |平均)?(?:(?:Damage|Dmg|Dam)\.? +(?:Bonus|Modifier|Mod)|DB|ダメージ・?ボーナス|ダメボ)|Bonus`
	moveLabels  = `Move(?:ment)?(?: Rate)?|MOV|MV|移動[力率]?`
	otherLabels = `(?:DEX|SIZ|Melee) ?SRM?|` + bonusLabels + `|` + moveLabels +
		`|Build|ビルド|Idea|Luck|Know(?:ledge)?|アイディ?ア|幸運|知識|Age|年齢|AC|Level|レベル|XP|経験値|ENC|Base SR`
	// letterLabels count as labels only in a text that has WS and BS.
	letterLabels = `M|S|T|I|W`
	wordLabels   = otherLabels + "|" + poolLabels + "|" + characteristicLabels

	// rolledPattern is dice, perhaps with their average, such as "(2D6+6)*2 26" or "3D6 (10-11)".
	rolledPattern = `[-+]? ?\(?\d*D\d+(?:\s?[-+*x]\s?\d+(?:D\d+)?\)?)*(?:\)[*x]\d+)?` +
		`(?:[ \t|]+\(?\d+(?:[-~〜]\d+)?\)?(?:\s|$))?`
	// A PDF may have 1O for 10, and fatigue may be written as the sum that gives it.
	numberPattern = `\d+\s?-\s?\d+\s?=\s?-?\d+|[-+±]?\d[\dO]*(?:[-~〜]\d+|\+|[歳才])?(?:\s?/\s?\d+)*`
	// emptyColumn is the dash of a table's row that has an average but no dice.
	emptyColumn  = `(?:[-—]+ *[\t|][ \t|]*)?`
	valuePattern = lossDice + `|` + rolledPattern + `|` + numberPattern + `|none|n/?a\b|なし|無し|該当せず|さまざま|[-—]+`
)

// pairPattern matches a label and its value, or else such as "15 HP" at the end of a clause.
func pairPattern(labels string) lazyPattern {
	return compile(
		`(?i)(?:^|[^A-Za-z])(` + labels + `)[】\]》〉>.]?[\s|]*(?:[:=…]|\.{2,})?\s*` + emptyColumn + `(` + valuePattern + `)` +
			`|(?:^|[\s,])(\d+) ?(HP|FP|MP|(?:hit|magic|fatigue) points)(?:[,.;]|$)`,
	)
}

func wholly(pattern string) lazyPattern { return compile(`(?i)^(?:` + pattern + `)$`) }

var (
	labelledNumber         = pairPattern(wordLabels)
	labelledNumberOrLetter = pairPattern(wordLabels + "|" + letterLabels)
	characteristicLabel    = wholly(characteristicLabels)
	hitPointLabel          = wholly(hitPointLabels)
	poolLabel              = wholly(poolLabels + `|W`)
	bonusLabel             = wholly(bonusLabels)
	moveLabel              = wholly(moveLabels)
	warhammerProfile       = compile(`(?i)\bWS\b[^0-9]*(?:\d+\W*)?\bBS\b`)

	missingValue    = wholly(`n/?a|該当せず|さまざま|[-—–ー]+`)
	noneValue       = wholly(`none|なし|無し`)
	lossValue       = compile(`(?i)/\s*\d+D\d`)
	diceWithAverage = compile(`(?i)D\d.*[ \t|]\(?(\d+)(?:[-~〜]\d+)?\)?$`)
	averageRange    = compile(`^(\d+)[-~〜](\d+)$`)
	anyDice         = compile(`(?i)D\d`)
	sameAgain       = compile(`^[ \t|]+(\d+)(?:\s|$)`)
	poolAtClauseEnd = compile(`^(?:HP|FP|MP)(?:[,.;]|$)`)
	// goesOn matches the text after a number that is part of a sentence or of a longer value.
	goesOn = compile(`(?i)^(?:\d|D\d|[.,]\d|[をでのが以消点倍]| [*x] (?-i:[a-z]))`)
)

// IsPool reports whether a label names something that is spent and regained.
func IsPool(label string) bool { return poolLabel().MatchString(text.Narrow(label)) }

// IsCharacteristic reports whether a label is a characteristic's abbreviation in any game.
func IsCharacteristic(label string) bool {
	return characteristicLabel().MatchString(text.Narrow(label))
}

// value is a labelled number. In a table, whole is the number alone.
type value struct{ label, number, whole piece }

// hitPointsKey stands for every label of hit points among definingLabels.
const hitPointsKey = "HP"

// definingLabels returns those of the line's labels that a character has only once.
func (l line) definingLabels() (keys []string) {
	for _, v := range l.values {
		switch {
		case v.label.matches(characteristicLabel):
			keys = append(keys, strings.ToUpper(v.label.raw()))
		case v.label.matches(hitPointLabel):
			keys = append(keys, hitPointsKey)
		}
	}
	return keys
}

// findValues finds the labelled numbers of a line that opens with one or has several.
func findValues(p piece, pattern lazyPattern) (name piece, values []value) {
	for rest := p; ; {
		match := rest.find(pattern)
		if match == nil {
			break
		}
		v := value{label: match[1], number: match[2].trim(""), whole: match[1].through(match[2]).trim("")}
		if match[1].isEmpty() {
			v = value{label: match[4], number: match[3], whole: match[3].through(match[4])}
		}
		// A fixed characteristic is printed again as its own average.
		if more := rest.after(v.whole).find(sameAgain); more != nil && more[1].raw() == v.number.raw() &&
			!rest.after(more[0]).matches(poolAtClauseEnd) {
			v.whole = v.whole.through(more[0]).trim("")
		}
		rest = rest.after(v.whole)
		isSkill := strings.HasPrefix(rest.raw(), "%") && v.label.matches(characteristicLabel)
		isOtherBonus := strings.EqualFold(v.label.raw(), "Bonus") && !v.number.matches(anyDice)
		// "3 hit points" ends many a sentence, so it counts only after other numbers.
		isProse := values == nil && strings.Contains(match[4].raw(), " ")
		if !rest.matches(goesOn) && !isSkill && !isOtherBonus && !isProse {
			values = append(values, v)
		}
	}
	if values == nil {
		return piece{}, nil
	}
	name = p.before(values[0].whole)
	if name.trim(punctuation).isEmpty() {
		return p.slice(0, 0), values
	}
	isAbbreviated := len(values) == minNumbersWithChance && (p.matches(chance) || name.matches(capitalName))
	isOwnColumn := strings.HasSuffix(name.raw(), "   ") ||
		name.matches(shortName) && (strings.HasSuffix(name.raw(), "  ") || values[0].whole.matches(closedUp))
	if len(values) < minNumbers && !isAbbreviated && !isOwnColumn {
		return piece{}, nil
	}
	return name, values
}

// capitalName matches text that opens with a name in capitals.
var capitalName = compile(`^[A-Z]{4}`)

// shortName and closedUp match the two halves of "Odo INT:12".
var (
	shortName = compile(`^(?:[A-Z][-\pL']+ +){1,3}$`)
	closedUp  = compile(`^[A-Z]{3}:\S`)
)

// readValues adds the values that were found in p, and reads what stands between them.
func (b *block) readValues(p piece, values []value, layout []piece) {
	taken := slices.Clone(layout)
	for _, v := range values {
		b.addValue(v)
		taken = append(taken, v.whole)
	}
	for _, rest := range p.outside(taken) {
		b.readLoose(rest)
	}
	// A second speed, or a remark such as "(14)", is about the number before it.
	for _, v := range values {
		about := v.whole
		if remark := p.after(v.whole).find(remarkAfterNumber); remark != nil && v.whole != v.number {
			about = about.through(remark[0])
		}
		b.topic(v.label.String(), about)
	}
}

var remarkAfterNumber = compile(`^(?: ?\([^)]*\)|(?: [a-z]+)+)`)

// addValue passes over a value whose label the block has with another value, so that a remark such
// as "STR 30 when enraged" does not replace it.
func (b *block) addValue(v value) {
	label := parse.StripBrackets(v.label.String())
	if v.whole == v.number {
		b.topic(label, v.whole)
	}
	label = usualLabel(label)
	written := plainNumber(v.number.String())
	if v.label.matches(characteristicLabel) {
		written = meanOf(written)
	}
	if b.hasOtherValue(label, written) && !v.number.matches(lossValue) {
		return
	}
	isNone := v.number.matches(noneValue)

	switch {
	case v.number.matches(missingValue), isNone && (IsPool(label) || v.label.matches(characteristicLabel)):
		b.claim(v.whole)
	case isNone:
		b.addParam(label, "0", v.whole)
	case IsPool(label) && v.number.matches(lossValue):
		b.addParam(sanityLossLabel, written, v.whole)
	case IsPool(label):
		pool := parse.Pool(label, written)
		pool.At = b.at(v.whole)
		b.Pools = append(b.Pools, pool)
	case v.label.matches(moveLabel) && strings.Contains(written, "/"):
		// A second speed is for swimming or flying, which no sheet has.
		first := v.number.split("/")[0]
		b.addParam(label, first.String(), v.whole.through(first))
	default:
		b.addParam(label, written, v.whole)
	}
}

func (b *block) hasOtherValue(label, written string) bool {
	isOtherParam := func(old domain.Labelled) bool { return strings.EqualFold(old.Label, label) && old.Value != written }
	isOtherPool := func(old domain.DraftPool) bool { return strings.EqualFold(old.Label, label) && old.Max != written }
	return slices.ContainsFunc(b.Params, isOtherParam) || slices.ContainsFunc(b.Pools, isOtherPool)
}

// meanOf replaces dice by their mean, rounded down. It returns anything else as it is.
func meanOf(written string) string {
	rolled, err := dice.Parse(strings.ReplaceAll(written, "x", "*"))
	if err != nil || !anyDice().MatchString(written) {
		return written
	}
	return strconv.Itoa((rolled.Min() + rolled.Max()) / 2)
}

// usualLabels replace the spellings that the systems would not know.
var usualLabels = []struct {
	written lazyPattern
	label   string
}{
	{wholly(`(?:Total |Av\. |Average |平均).*(?:HP|Points|Pts|耐久.?)|Hit ?Points|Hit Pts|耐久|ヒット・?ポイント`), "HP"},
	{wholly(`Magic ?Points|Magic Pts|魔力ポイント`), "MP"},
	{wholly(`Fatigue Pts|疲労度`), "FP"},
	{wholly(`正気度ポイント`), "正気度"},
	{wholly(`Move(?:ment)? Rate|MV|移動率`), "Move"},
	{wholly(`Base SR`), "SR"},
	{bonusLabel, "Damage Bonus"},
}

func usualLabel(label string) string {
	for _, usual := range usualLabels {
		if usual.written().MatchString(label) {
			return usual.label
		}
	}
	return label
}

// plainNumber returns the number that a value stands for: the average of dice, the lower
// end of an average such as 10-11, or the result of a sum.
func plainNumber(written string) string {
	written = strings.NewReplacer("O", "0", "±", "", "歳", "", "才", "").Replace(written)
	if m := diceWithAverage().FindStringSubmatch(written); m != nil {
		return m[1]
	}
	if m := averageRange().FindStringSubmatch(written); m != nil {
		low, _ := text.Number(m[1]) // one that overflows is 0, and then fails the test below
		high, _ := text.Number(m[2])
		if high == low+1 {
			return m[1]
		}
	}
	_, result, _ := strings.Cut(written, "=")
	return strings.TrimSpace(cmp.Or(result, strings.TrimSuffix(written, "+")))
}

// labelled returns a value that stands for all the words of a piece.
func (b *block) labelled(label, value string, p piece) domain.Labelled {
	return domain.Labelled{Label: label, Value: value, At: b.at(p)}
}
