// Package statblock reads the stat blocks that scenarios print, as they come out
// of a PDF or a web page. It goes by labels, never by position, and leaves their
// meaning to the system.
package statblock

import (
	"regexp"
	"slices"
	"strings"

	"takuban/data/internal/formats/parse"
	"takuban/domain"
	"takuban/domain/text"
)

const (
	// characteristicLabels tell blocks apart: one that comes again begins another block.
	characteristicLabels = `STR|CON|SIZ|INT|POW|DEX|APP|EDU|CHA|WIS|WS|BS|Agi?|WP|Fel`
	poolLabels           = `SAN値?|Sanity(?: Points)?|HP|Hit Points|MP|Magic Points|FP|Fatigue(?: Points)?|Wounds|正気度|耐久力|マジック・?ポイント|疲労ポイント`
	otherLabels          = `DEX SR|Damage (?:Bonus|Modifier)|DB|ダメージ・?ボーナス|Move(?:ment)?|MOV|移動力?|Build|ビルド|Idea|Luck|Know|アイデア|幸運|知識|Age|年齢|AC|Level|XP`
	// letterLabels count as labels only in a text that has WS and BS.
	letterLabels = `M|S|T|I|W`
	wordLabels   = otherLabels + "|" + poolLabels + "|" + characteristicLabels
	// A value may be dice with their average, and a PDF may have 1O for 10.
	valuePattern = `[-+]?\s?\d*D\d+(?:[-+*]\d+(?:D\d+)?)*(?:\s+\(?\d+(?:-\d+)?\)?(?:\s|$))?|[-+]?\d[\dO]*\+?(?:\s?/\s?\d+)?|none|n/a|なし|該当せず|さまざま|[-—]`
)

func pairPattern(labels string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:^|[^A-Za-z])(` + labels + `)[】\]]?\s*[:=]?\s*(` + valuePattern + `)`)
}

var (
	labelledNumber         = pairPattern(wordLabels)
	labelledNumberOrLetter = pairPattern(wordLabels + "|" + letterLabels)
	characteristicLabel    = regexp.MustCompile(`(?i)^(?:` + characteristicLabels + `)$`)
	poolLabel              = regexp.MustCompile(`(?i)^(?:` + poolLabels + `|W)$`)
	warhammerProfile       = regexp.MustCompile(`(?i)\bWS\b.*\bBS\b`)
	// The 7th edition prints a half and a fifth after each chance.
	halfAndFifth    = regexp.MustCompile(`\d\s*%\s*\(\d+/\d+\)`)
	missingValue    = regexp.MustCompile(`(?i)^(?:n/a|該当せず|さまざま|[-—–ー])$`)
	diceWithAverage = regexp.MustCompile(`(?i)d\d\S*\s+\(?(\d+)(?:-\d+)?\)?$`)
)

// IsPool reports whether a label names something that is spent and regained.
func IsPool(label string) bool { return poolLabel.MatchString(text.Narrow(label)) }

// line is one line of a stat block.
type line struct {
	written string
	// narrow is the line in half-width characters, which the patterns match.
	narrow string
	// values are its labelled numbers.
	values []domain.Labelled
	// name is the text before the values, and rest is any other text among them.
	name, rest string
}

// characteristics returns the labels of the line's characteristics, in upper case.
func (l line) characteristics() (labels []string) {
	for _, v := range l.values {
		if characteristicLabel.MatchString(v.Label) {
			labels = append(labels, strings.ToUpper(v.Label))
		}
	}
	return labels
}

// maxLineBytes is more than a paragraph that was pasted as one line.
const maxLineBytes = 8000

// minNumbers tells a stat block from a sentence that mentions a number.
const minNumbers = 3

// Read reads every block in content. It may stop once it has more than maxCharacters.
func Read(content string, maxCharacters int) (domain.Imported, error) {
	found := domain.Imported{Format: text.M("import.format-statblock")}
	if isOneLiner(content) {
		found.Characters = readOneLiners(content, maxCharacters)
		return found, nil
	}
	for _, block := range splitBlocks(scanLines(content)) {
		d := readBlock(block)
		if len(d.Params)+len(d.Pools) >= minNumbers {
			found.Characters = append(found.Characters, d)
		} else if len(found.Characters) > 0 {
			last := &found.Characters[len(found.Characters)-1]
			for _, l := range block {
				last.Unread = append(last.Unread, l.written)
			}
		}
	}
	if found.Characters == nil {
		return domain.Imported{}, parse.UnknownFormat()
	}
	return found, nil
}

// scanLines breaks content into lines, one section to a line, and finds their numbers.
func scanLines(content string) []line {
	pattern := labelledNumber
	if warhammerProfile.MatchString(text.Narrow(content)) {
		pattern = labelledNumberOrLetter
	}
	var lines []line
	for _, written := range parse.Lines(content) {
		for _, part := range splitSections(written) {
			part = parse.OneLine(part)
			lines = append(lines, line{written: part, narrow: text.Narrow(part)})
		}
	}
	lines = joinRows(lines)
	for i, l := range lines {
		if l.values == nil && len(l.narrow) <= maxLineBytes && !sectionHead.MatchString(l.narrow) {
			lines[i] = withPairs(l, pattern)
		}
	}
	return lines
}

// withPairs finds labelled numbers, in a line that opens with one or has several.
func withPairs(l line, pattern *regexp.Regexp) line {
	var values []domain.Labelled
	var between []string
	rest := l.narrow
	for {
		at := pattern.FindStringSubmatchIndex(rest)
		if at == nil {
			break
		}
		between = append(between, strings.Trim(rest[:at[2]], punctuation))
		values = append(values, domain.Labelled{Label: rest[at[2]:at[3]], Value: strings.TrimSpace(rest[at[4]:at[5]])})
		rest = rest[at[5]:]
	}
	if len(values) == 0 {
		return l
	}
	isSentence := between[0] != "" && len(values) < minNumbers
	isSkill := len(values) == 1 && strings.HasPrefix(rest, "%")
	if isSentence || isSkill {
		return l
	}
	l.values = values
	l.name = between[0]
	l.rest = parse.OneLine(strings.Join(append(between[1:], strings.Trim(rest, punctuation)), " "))
	return l
}

const punctuation = " ,.;:|/%、。・【】[]()*"

// splitBlocks splits lines where a characteristic comes for the second time.
func splitBlocks(lines []line) [][]line {
	var blocks [][]line
	start := 0
	seen := map[string]bool{}
	for i, l := range lines {
		if startsAnotherBlock(l, seen) {
			end := endOfBlock(lines, start, i)
			blocks = append(blocks, lines[start:end])
			start = end
			seen = map[string]bool{}
		}
		for _, label := range l.characteristics() {
			seen[label] = true
		}
	}
	return append(blocks, lines[start:])
}

// startsAnotherBlock reports whether a line repeats a characteristic. A single
// one counts only on a line of its own, after several others.
func startsAnotherBlock(l line, seen map[string]bool) bool {
	labels := l.characteristics()
	if !slices.ContainsFunc(labels, func(label string) bool { return seen[label] }) {
		return false
	}
	return len(labels) > 1 || (len(seen) >= minNumbers && l.rest == "")
}

// endOfBlock returns where the block from start ends, given the next block's
// first line of numbers. The line above those is that block's heading, unless it
// looks like a part of this one.
func endOfBlock(lines []line, start, next int) int {
	end := next
	for end > start+1 && lines[end-1].narrow == "" {
		end--
	}
	above := lines[end-1]
	belongsHere := above.values != nil || sectionHead.MatchString(above.narrow) || strings.Contains(above.narrow, "%")
	if lines[next].name == "" && !belongsHere {
		end--
	}
	return end
}

// firstNumbers returns the index of the first line with characteristics, or else
// with any numbers, or else 0.
func firstNumbers(lines []line) int {
	if i := slices.IndexFunc(lines, func(l line) bool { return l.characteristics() != nil }); i >= 0 {
		return i
	}
	return max(slices.IndexFunc(lines, func(l line) bool { return l.values != nil }), 0)
}

func readBlock(lines []line) domain.Draft {
	d := domain.Draft{Role: domain.NonPlayer}
	first := firstNumbers(lines)
	heading := findHeading(lines[:first])
	if len(lines) > 0 && lines[first].name != "" {
		heading = -1
		readHeading(&d, lines[first].name)
	}

	for i := 0; i < len(lines); i++ {
		l := lines[i]
		switch {
		case i == heading:
			readHeading(&d, l.written)
		case l.values != nil:
			addValues(&d, l.values)
			if l.rest != "" || (l.name != "" && i != first) {
				d.Unread = append(d.Unread, l.written)
			}
		case sectionHead.MatchString(l.narrow):
			i += readSection(&d, lines[i:])
		case l.narrow != "":
			attacks := findAttacks(l.narrow)
			d.Gear = append(d.Gear, attacks...)
			if attacks == nil {
				d.Unread = append(d.Unread, l.written)
			}
		}
		if halfAndFifth.MatchString(lines[i].narrow) {
			d.Game = "CoC7"
		}
	}
	return d
}

// findHeading returns the index of the last line that could be a name, or -1.
func findHeading(above []line) int {
	for i, l := range slices.Backward(above) {
		if couldBeHeading(l) {
			return i
		}
	}
	return -1
}

func couldBeHeading(l line) bool {
	const maxLength, maxSpaces = 120, 6
	if l.values != nil || sectionHead.MatchString(l.narrow) || len([]rune(l.narrow)) > maxLength {
		return false
	}
	isBlank := strings.Trim(l.narrow, punctuation+"-=") == ""
	isJapaneseSentence := strings.HasSuffix(l.narrow, "。")
	isEnglishSentence := strings.HasSuffix(l.narrow, ".") && strings.Count(l.narrow, " ") > maxSpaces
	return !isBlank && !isJapaneseSentence && !isEnglishSentence
}

var (
	age         = regexp.MustCompile(`(?i)[(（]?(?:\b[Aa]ged?\s*([\d０-９]+)\+?|([\d０-９]+)[歳才])[)）]?`)
	headingLoss = regexp.MustCompile(`(?i)\(?(?:SAN|Sanity)(?: loss)?:?\s*` + lossDice + `\)?`)
	afterName   = regexp.MustCompile(`[,、，]| [-–—] `)
	nameLabel   = regexp.MustCompile(`(?i)^(?:name|名前)\s*[:：]\s*`)
)

// readHeading reads "Ada Marsh, age 32, lighthouse keeper".
func readHeading(d *domain.Draft, heading string) {
	if m := age.FindStringSubmatch(heading); m != nil {
		parse.AddParam(d, "Age", m[1]+m[2])
	}
	if m := headingLoss.FindStringSubmatch(heading); m != nil {
		parse.AddParam(d, "Sanity Loss", m[1])
	}
	for _, notName := range []*regexp.Regexp{age, headingLoss, nameLabel} {
		heading = notName.ReplaceAllString(heading, "")
	}
	parts := afterName.Split(strings.Trim(heading, "#*■●◆ :"), 2)
	parse.SetName(d, parse.StripBrackets(parts[0]))
	if len(parts) > 1 {
		parse.AddNote(d, strings.Trim(parts[1], " ,、，."))
	}
}

func addValues(d *domain.Draft, values []domain.Labelled) {
	for _, v := range values {
		written := strings.ReplaceAll(v.Value, "O", "0")
		if m := diceWithAverage.FindStringSubmatch(written); m != nil {
			written = m[1]
		}
		none := parse.IsOneOf(v.Value, "none", "なし")
		switch {
		case missingValue.MatchString(v.Value), none && (IsPool(v.Label) || characteristicLabel.MatchString(v.Label)):
			continue
		case none:
			parse.AddParam(d, v.Label, "0")
		case IsPool(v.Label):
			d.Pools = append(d.Pools, parse.Pool(v.Label, written))
		default:
			parse.AddParam(d, v.Label, written)
		}
	}
}
