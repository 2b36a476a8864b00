// Package statblock reads the stat blocks that scenarios print, as they come out
// of a PDF or a web page. It goes by labels, never by position, and leaves their
// meaning to the system.
package statblock

import (
	"regexp"
	"slices"
	"strings"

	"takuban/data/internal/exchange/field"
	"takuban/domain"
	"takuban/domain/text"
)

const (
	// core are the characteristics. One that comes again begins another block.
	core  = `STR|CON|SIZ|INT|POW|DEX|APP|EDU|CHA|WIS|WS|BS|Agi?|WP|Fel`
	pools = `SAN値?|Sanity(?: Points)?|HP|Hit Points|MP|Magic Points|FP|Fatigue(?: Points)?|Wounds|正気度|耐久力|マジック・?ポイント|疲労ポイント`
	other = `DEX SR|Damage (?:Bonus|Modifier)|DB|ダメージ・?ボーナス|Move(?:ment)?|MOV|移動力?|Build|ビルド|Idea|Luck|Know|アイデア|幸運|知識|Age|年齢|AC|Level|XP`
	// letters are labels only in a block that has WS and BS.
	letters = `M|S|T|I|W`
	// A value may be dice with their average, and a PDF may have 1O for 10.
	value = `[-+]?\s?\d*D\d+(?:[-+*]\d+(?:D\d+)?)*(?:\s+\(?\d+(?:-\d+)?\)?(?:\s|$))?|[-+]?\d[\dO]*\+?(?:\s?/\s?\d+)?|none|n/a|なし|該当せず|さまざま|[-—]`
)

func pairPattern(labels string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:^|[^A-Za-z])(` + labels + `)[】\]]?\s*[:=]?\s*(` + value + `)`)
}

var (
	pair       = pairPattern(other + "|" + pools + "|" + core)
	letterPair = pairPattern(other + "|" + pools + "|" + core + "|" + letters)
	coreLabel  = regexp.MustCompile(`(?i)^(?:` + core + `)$`)
	poolLabel  = regexp.MustCompile(`(?i)^(?:` + pools + `|W)$`)
	profile    = regexp.MustCompile(`(?i)\bWS\b.*\bBS\b`)
	// The 7th edition prints a half and a fifth after each chance.
	halfAndFifth = regexp.MustCompile(`\d\s*%\s*\(\d+/\d+\)`)
	noValue      = regexp.MustCompile(`(?i)^(?:n/a|該当せず|さまざま|[-—–ー])$`)
	averaged     = regexp.MustCompile(`(?i)d\d\S*\s+\(?(\d+)(?:-\d+)?\)?$`)
)

// IsPool reports whether a label names something that is spent and regained.
func IsPool(label string) bool { return poolLabel.MatchString(text.Narrow(label)) }

// line is a line as it was written and as it is matched, with any numbers on it.
type line struct {
	written, narrow string
	values          []domain.Labelled
	// rest is what else stands among the numbers, and name what stands before them.
	name, rest string
}

func (l line) cores() (labels []string) {
	for _, v := range l.values {
		if coreLabel.MatchString(v.Label) {
			labels = append(labels, strings.ToUpper(v.Label))
		}
	}
	return labels
}

// longestLine is more than a paragraph that was pasted as one line.
const longestLine = 8000

// fewestNumbers tells a stat block from a sentence that mentions a number.
const fewestNumbers = 3

// Read reads every block in content. Most is how many it may hold.
func Read(content string, most int) (domain.Imported, error) {
	found := domain.Imported{Format: text.M("import.format-statblock")}
	if isOneLiner(content) {
		found.Characters = readOneLiners(content, most)
		return found, nil
	}
	for _, block := range blocks(scan(content)) {
		if d := readBlock(block); len(d.Params)+len(d.Pools) >= fewestNumbers {
			found.Characters = append(found.Characters, d)
		} else if len(found.Characters) > 0 {
			last := &found.Characters[len(found.Characters)-1]
			for _, l := range block {
				last.Unread = append(last.Unread, l.written)
			}
		}
	}
	if found.Characters == nil {
		return domain.Imported{}, field.Unknown()
	}
	return found, nil
}

// scan breaks content into lines, one section to a line, and finds their numbers.
func scan(content string) []line {
	pattern := pair
	if profile.MatchString(text.Narrow(content)) {
		pattern = letterPair
	}
	var lines []line
	for _, written := range field.Lines(content) {
		for _, part := range splitSections(written) {
			lines = append(lines, line{written: field.Line(part), narrow: text.Narrow(field.Line(part))})
		}
	}
	lines = joinRows(lines)
	for i, l := range lines {
		if l.values == nil && len(l.narrow) <= longestLine && !sectionHead.MatchString(l.narrow) {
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
		between = append(between, strings.Trim(rest[:at[2]], filler))
		values = append(values, domain.Labelled{Label: rest[at[2]:at[3]], Value: strings.TrimSpace(rest[at[4]:at[5]])})
		rest = rest[at[5]:]
	}
	if len(values) == 0 || between[0] != "" && len(values) < fewestNumbers ||
		strings.HasPrefix(rest, "%") && len(values) == 1 {
		return l
	}
	l.values = values
	l.name = between[0]
	l.rest = field.Line(strings.Join(append(between[1:], strings.Trim(rest, filler)), " "))
	return l
}

const filler = " ,.;:|/%、。・【】[]()*"

// blocks parts lines where a characteristic comes for the second time. The line
// before is the next block's heading, unless it belongs to the last.
func blocks(lines []line) [][]line {
	var all [][]line
	start := 0
	seen := map[string]bool{}
	for i, l := range lines {
		if cores := l.cores(); slices.ContainsFunc(cores, func(label string) bool {
			return seen[label]
		}) && (len(cores) > 1 || len(seen) >= fewestNumbers && l.rest == "") {
			cut := i
			for cut > start+1 && lines[cut-1].narrow == "" {
				cut--
			}
			if before := lines[cut-1]; l.name == "" && before.values == nil &&
				!sectionHead.MatchString(before.narrow) &&
				!strings.Contains(before.narrow, "%") {
				cut--
			}
			all = append(all, lines[start:cut])
			start = cut
			seen = map[string]bool{}
		}
		for _, label := range l.cores() {
			seen[label] = true
		}
	}
	return append(all, lines[start:])
}

func readBlock(lines []line) domain.Draft {
	d := domain.Draft{Role: domain.NonPlayer}
	first := slices.IndexFunc(lines, func(l line) bool { return l.cores() != nil })
	if first < 0 {
		first = max(slices.IndexFunc(lines, func(l line) bool { return l.values != nil }), 0)
	}
	heading := headingOf(lines[:first])
	if len(lines) > 0 && lines[first].name != "" {
		heading = -1
		readHeading(&d, lines[first].name)
	}
	for i := 0; i < len(lines); i++ {
		switch l := lines[i]; {
		case i == heading:
			readHeading(&d, l.written)
		case l.values != nil:
			addValues(&d, l.values)
			if l.rest != "" || l.name != "" && i != first {
				d.Unread = append(d.Unread, l.written)
			}
		case sectionHead.MatchString(l.narrow):
			i += readSection(&d, lines[i:])
		case l.narrow != "" && !readAttacks(&d, l.narrow):
			d.Unread = append(d.Unread, l.written)
		}
		if halfAndFifth.MatchString(lines[i].narrow) {
			d.Game = "CoC7"
		}
	}
	return d
}

// headingOf picks the nearest line above the numbers that is no sentence, or -1.
func headingOf(above []line) int {
	const longest = 120
	for i, l := range slices.Backward(above) {
		sentence := strings.HasSuffix(l.narrow, "。") ||
			strings.HasSuffix(l.narrow, ".") && strings.Count(l.narrow, " ") > 6
		if strings.Trim(l.narrow, filler+"-=") != "" && l.values == nil && !sentence &&
			len([]rune(l.narrow)) <= longest &&
			!sectionHead.MatchString(l.narrow) {
			return i
		}
	}
	return -1
}

var (
	age         = regexp.MustCompile(`(?i)[(（]?(?:\b[Aa]ged?\s*([\d０-９]+)\+?|([\d０-９]+)[歳才])[)）]?`)
	headingLoss = regexp.MustCompile(`(?i)\(?(?:SAN|Sanity)(?: loss)?:?\s*` + loss + `\)?`)
	epithet     = regexp.MustCompile(`[,、，]| [-–—] `)
	nameLabel   = regexp.MustCompile(`(?i)^(?:name|名前)\s*[:：]\s*`)
)

// readHeading reads "Ada Marsh, age 32, lighthouse keeper".
func readHeading(d *domain.Draft, heading string) {
	if m := age.FindStringSubmatch(heading); m != nil {
		field.Param(d, "Age", m[1]+m[2])
	}
	if m := headingLoss.FindStringSubmatch(heading); m != nil {
		field.Param(d, "Sanity Loss", m[1])
	}
	heading = nameLabel.ReplaceAllString(headingLoss.ReplaceAllString(age.ReplaceAllString(heading, ""), ""), "")
	parts := epithet.Split(strings.Trim(heading, "#*■●◆ :"), 2)
	field.Name(d, field.Unwrap(parts[0]))
	if len(parts) > 1 {
		field.Note(d, strings.Trim(parts[1], " ,、，."))
	}
}

func addValues(d *domain.Draft, values []domain.Labelled) {
	for _, v := range values {
		written := strings.ReplaceAll(v.Value, "O", "0")
		if m := averaged.FindStringSubmatch(written); m != nil {
			written = m[1]
		}
		none := field.Is(v.Value, "none", "なし")
		switch {
		case noValue.MatchString(v.Value), none && (IsPool(v.Label) || coreLabel.MatchString(v.Label)):
		case none:
			field.Param(d, v.Label, "0")
		case IsPool(v.Label):
			d.Pools = append(d.Pools, field.Pool(v.Label, written))
		default:
			field.Param(d, v.Label, written)
		}
	}
}
