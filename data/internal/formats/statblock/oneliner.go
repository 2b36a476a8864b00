package statblock

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"takuban/data/internal/formats/parse"
	"takuban/domain"
	"takuban/domain/text"
)

// monsterLabels give one label to each value that modules abbreviate in their
// own ways. A lone D is damage only after a separator: in a row of saves it is death.
var monsterLabels = []struct{ label, written string }{
	{"AC", `AC|Armou?r Class|アーマークラス`},
	{"HD", `HD|Hit Dice|ヒットダイス`},
	{"HP", `hp|Hit Points|ヒットポイント`},
	{"Attacks", `#\s?ATT?|Att|ATK|(?:No\. of )?Attacks?|攻撃回数`},
	{"Damage", `DMG|Dam|Damage|ダメージ`},
	{"THAC0", `THAC[0O]`},
	{"Move", `MV|Move(?:ment)?|移動力?`},
	{"Save", `SV|Save(?: As)?|Saving Throws|セービングスロー`},
	{"Morale", `ML|Morale|モラル|士気`},
	{"Alignment", `AL|Alignment|アライメント`},
	{"XP", `XP(?: Value)?|経験値`},
	{"Number appearing", `NA|No\. Appearing|Number Appearing|出現数`},
	{"Treasure", `TT|Treasure(?: Type)?`},
}

// compileMonsterLabel returns a pattern with a group for each of monsterLabels,
// and a last one for a lone D.
func compileMonsterLabel() *regexp.Regexp {
	var groups []string
	for _, l := range monsterLabels {
		groups = append(groups, "("+l.written+")")
	}
	anyOfThem := strings.Join(groups, "|")
	return regexp.MustCompile(`(?i)(?:^|[\s,;|(、])(?:` + anyOfThem + `)(?:\s*:|\s|\b)|[,;|]\s*(D)(?:\s*:|\s)`)
}

// matchedLabel returns the standard label for a match of monsterLabel.
func matchedLabel(s string, match []int) string {
	for i, l := range monsterLabels {
		if parse.Group(s, match, i+1) != "" {
			return l.label
		}
	}
	return "Damage" // It is a lone D.
}

var (
	monsterLabel = compileMonsterLabel()
	armourClass  = regexp.MustCompile(`(?i)(?:\bAC|Armou?r Class|アーマークラス)\s*:?\s*-?\d`)
	hitDice      = regexp.MustCompile(`(?i)(?:\bHD|Hit Dice|ヒットダイス)\s*:?\s*\d`)
	// plainMarks undoes what folding does to ½, and straightens the marks for feet.
	plainMarks     = strings.NewReplacer("⁄", "/", "’", "'", "`", "'", "′", "'", "”", `"`)
	countOrArticle = regexp.MustCompile(`(?i)^(?:\d+|a|an|the)\s+|\s*(?:\(\d+\)|[*x]\s?\d+)$`)
	sentenceEnd    = regexp.MustCompile(`[.!?]\s|[。\n]`)
)

func isOneLiner(content string) bool {
	narrow := text.Narrow(content)
	return armourClass.MatchString(narrow) && hitDice.MatchString(narrow)
}

// readOneLiners reads monsters such as "Goblin (AC 6, HD 1-1, hp 4, #AT 1, D 1-6)",
// which may stand inside prose. It stops at one more than maxCharacters.
func readOneLiners(content string, maxCharacters int) []domain.Draft {
	content = plainMarks.Replace(text.Narrow(parse.Clean(content)))
	starts := armourClass.FindAllStringIndex(content, maxCharacters+1)
	var drafts []domain.Draft
	before := content[:starts[0][0]]
	for i, start := range starts {
		end := len(content)
		if i+1 < len(starts) {
			end = starts[i+1][0]
		}
		// What finishes the last monster's line is about that monster.
		about, rest, hasMoreLines := strings.Cut(before, "\n")
		if hasMoreLines && i > 0 && strings.Trim(rest, " \n(:") != "" {
			parse.AddNote(&drafts[i-1], strings.TrimLeft(about, ".) "))
			before = rest
		}
		d := domain.Draft{Role: domain.NonPlayer}
		readMonsterName(&d, before)
		before = readMonster(&d, content[start[0]:end])
		normaliseValues(&d)
		drafts = append(drafts, d)
	}
	parse.AddNote(&drafts[len(drafts)-1], strings.TrimLeft(before, ".) \n"))
	return drafts
}

// readMonsterName takes the name from the words just before a block. Any prose
// goes into the notes.
func readMonsterName(d *domain.Draft, before string) {
	before = strings.Trim(before, " \n(:,|-—–.)*")
	if strings.Count(before, "(") > strings.Count(before, ")") {
		before += ")"
	}
	sentences := sentenceEnd.Split(before, -1)
	name := nameAtEnd(strings.TrimSpace(sentences[len(sentences)-1]))
	name = strings.Trim(countOrArticle.ReplaceAllString(name, ""), " *#")
	if name != before {
		parse.AddNote(d, before)
	}
	if letters := []rune(name); len(letters) > 0 {
		letters[0] = unicode.ToUpper(letters[0])
		parse.SetName(d, string(letters))
	}
}

// nameAtEnd returns a short text whole. In a sentence, the name is what follows
// the last number or article, or else the last word.
func nameAtEnd(sentence string) string {
	const maxWords = 4
	words := strings.Fields(sentence)
	if len(words) <= maxWords {
		return sentence
	}
	for i := len(words) - 2; i >= len(words)-maxWords; i-- {
		isCount := parse.IsOneOf(words[i], "two", "three", "four", "five", "six", "eight", "ten", "of")
		if isCount || countOrArticle.MatchString(words[i]+" ") {
			return strings.Join(words[i+1:], " ")
		}
	}
	return words[len(words)-1]
}

// readMonster reads the block that s opens with, and returns what follows it.
func readMonster(d *domain.Draft, s string) (after string) {
	s, after = cutAtClose(s)
	matches := outsideBrackets(s, monsterLabel.FindAllStringSubmatchIndex(s, maxLabels))
	for i, match := range matches {
		label := matchedLabel(s, match)
		isLast := i+1 == len(matches)
		start := match[1]
		value := s[start:]
		if !isLast {
			value = s[start:matches[i+1][0]]
		}

		// The block ends with its sentence, or with the last value's line.
		if stop := sentenceEnd.FindStringIndex(value); stop != nil {
			proseFollows := value[stop[0]] != '\n' && strings.TrimSpace(value[stop[1]:]) != ""
			if isLast || proseFollows {
				addMonsterValue(d, label, value[:stop[0]])
				return s[start+stop[1]:] + after
			}
		}
		addMonsterValue(d, label, value)
	}
	return after
}

func addMonsterValue(d *domain.Draft, label, value string) {
	value = strings.Trim(parse.OneLine(value), " ,;|、.")
	// A scanned page may have I for 1.
	if label == "Attacks" && value == "I" {
		value = "1"
	}
	parse.AddParam(d, label, value)
}

// cutAtClose splits s at the first closing bracket that it did not open.
func cutAtClose(s string) (inside, after string) {
	depth := 0
	for i, r := range s {
		switch r {
		case '(':
			depth++
		case ')':
			depth--
			if depth < 0 {
				return s[:i], s[i+1:]
			}
		}
	}
	return s, ""
}

// outsideBrackets drops the labels that are part of a value, as in "HD 1 (hp 4)".
func outsideBrackets(s string, labels [][]int) (kept [][]int) {
	depth := 0
	from := 0
	for _, at := range labels {
		depth += strings.Count(s[from:at[1]], "(") - strings.Count(s[from:at[1]], ")")
		from = at[1]
		if depth <= 0 {
			kept = append(kept, at)
		}
	}
	return kept
}

var (
	hitPointsInDice = regexp.MustCompile(`(?i)(\d+)(?:\s*,\s*\d+)*\s*hp|hp\s*(\d+)`)
	firstOfList     = regexp.MustCompile(`^(\d+)\s*,`)
	bracketedDamage = regexp.MustCompile(`(?i)\((\d*d\d+(?:\s?[-+]\s?\d+)?|\d+-\d+)[^)]*\)|\([^)]*\)`)
	perRound        = regexp.MustCompile(`^\((\d{1,3})'?\)$`)
	// Five saving throws are followed by the fighter's level that gives them.
	savesByLevel = regexp.MustCompile(`^D\d+ .*\((\d+|NH)\)$`)
)

// normaliseValues splits the values that some styles write as one, and moves to the
// notes those that only describe the monster.
func normaliseValues(d *domain.Draft) {
	written := d.Params
	given := map[string]bool{}
	for _, p := range written {
		given[p.Label] = true
	}
	d.Params = nil
	var noteLines []string
	for _, p := range written {
		value := p.Value
		switch p.Label {
		case "THAC0", "XP", "Number appearing", "Treasure":
			value = ""
		case "HD":
			if m := hitPointsInDice.FindStringSubmatch(value); m != nil && !given["HP"] {
				parse.AddParam(d, "HP", m[1]+m[2])
			}
		case "HP":
			if m := firstOfList.FindStringSubmatch(value); m != nil {
				value = m[1]
			}
		case "Move":
			// A turn's move is three times a round's.
			if m := perRound.FindStringSubmatch(value); m != nil {
				feet, _ := strconv.Atoi(m[1]) // the pattern takes only digits
				value = strconv.Itoa(3 * feet)
			}
		case "Save":
			if m := savesByLevel.FindStringSubmatch(value); m != nil {
				value = "F" + strings.Replace(m[1], "NH", "0", 1)
			}
		case "Attacks":
			if !given["Damage"] {
				value = takeDamage(d, value)
			}
		}
		parse.AddParam(d, p.Label, value)
		if value != p.Value {
			noteLines = append(noteLines, p.Label+": "+p.Value)
		}
	}
	parse.AddNote(d, strings.Join(noteLines, "\n"))
}

// takeDamage adds the damage of the first routine of "2 × claw (1d3), 1 × bite (1d6)
// or breath", and returns that routine without its damage.
func takeDamage(d *domain.Draft, attacks string) string {
	// The brackets are replaced by a marker, so that an "or" inside them is not seen.
	const marker = "\x00"
	routine, _, _ := strings.Cut(bracketedDamage.ReplaceAllString(attacks, marker), " or ")

	var damages []string
	for _, m := range bracketedDamage.FindAllStringSubmatch(attacks, strings.Count(routine, marker)) {
		if m[1] != "" {
			damages = append(damages, m[1])
		}
	}
	parse.AddParam(d, "Damage", strings.Join(damages, "/"))
	return strings.NewReplacer(" "+marker, "", marker, "", "* ", "", "[", "", "]", "").Replace(routine)
}
