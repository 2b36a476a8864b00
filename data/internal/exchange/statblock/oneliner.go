package statblock

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"takuban/data/internal/exchange/field"
	"takuban/domain"
	"takuban/domain/text"
)

// monsterLabels give one label to each value that modules abbreviate in their
// own ways. A lone D is damage only after a separator: in a row of saves it is death.
var monsterLabels = []struct{ label, written string }{
	{"AC", `AC|Armou?r Class|アーマークラス`},
	{"HD", `HD|Hit Dice|ヒットダイス`},
	{"HP", `hp|Hit Points|ヒットポイント`},
	{
		"Attacks",
		`#\s?ATT?|Att|ATK|(?:No\. of )?Attacks?|攻撃回数`,
	},
	{"Damage", `DMG|Dam|Damage|ダメージ`},
	{"THAC0", `THAC[0O]`},
	{
		"Move",
		`MV|Move(?:ment)?|移動力?`,
	},
	{"Save", `SV|Save(?: As)?|Saving Throws|セービングスロー`},
	{"Morale", `ML|Morale|モラル|士気`},
	{"Alignment", `AL|Alignment|アライメント`},
	{"XP", `XP(?: Value)?|経験値`},
	{"Number appearing", `NA|No\. Appearing|Number Appearing|出現数`},
	{"Treasure", `TT|Treasure(?: Type)?`},
}

var (
	monsterLabel = func() *regexp.Regexp {
		var groups []string
		for _, l := range monsterLabels {
			groups = append(groups, "("+l.written+")")
		}
		return regexp.MustCompile(
			`(?i)(?:^|[\s,;|(、])(?:` + strings.Join(groups, "|") + `)(?:\s*:|\s|\b)|[,;|]\s*(D)(?:\s*:|\s)`,
		)
	}()
	armourClass = regexp.MustCompile(`(?i)(?:\bAC|Armou?r Class|アーマークラス)\s*:?\s*-?\d`)
	hitDice     = regexp.MustCompile(`(?i)(?:\bHD|Hit Dice|ヒットダイス)\s*:?\s*\d`)
	// fractions undoes what folding does to ½, and straightens the marks for feet.
	fractions = strings.NewReplacer("⁄", "/", "’", "'", "`", "'", "′", "'", "”", `"`)
	counted   = regexp.MustCompile(`(?i)^(?:\d+|a|an|the)\s+|\s*(?:\(\d+\)|[*x]\s?\d+)$`)
	sentences = regexp.MustCompile(`[.!?]\s|[。\n]`)
)

func isOneLiner(content string) bool {
	narrow := text.Narrow(content)
	return armourClass.MatchString(narrow) && hitDice.MatchString(narrow)
}

// readOneLiners reads monsters such as "Goblin (AC 6, HD 1-1, hp 4, #AT 1, D 1-6)",
// which may stand inside prose. It stops at one more than most.
func readOneLiners(content string, most int) []domain.Draft {
	content = fractions.Replace(text.Narrow(field.Clean(content)))
	starts := armourClass.FindAllStringIndex(content, most+1)
	var drafts []domain.Draft
	before := content[:starts[0][0]]
	for i, start := range starts {
		end := len(content)
		if i+1 < len(starts) {
			end = starts[i+1][0]
		}
		// What finishes the last monster's line is about that monster.
		if about, rest, more := strings.Cut(before, "\n"); more && i > 0 && strings.Trim(rest, " \n(:") != "" {
			field.Note(&drafts[i-1], strings.TrimLeft(about, ".) "))
			before = rest
		}
		d := domain.Draft{Role: domain.NonPlayer}
		nameMonster(&d, before)
		before = readMonster(&d, content[start[0]:end])
		plainValues(&d)
		drafts = append(drafts, d)
	}
	field.Note(&drafts[len(drafts)-1], strings.TrimLeft(before, ".) \n"))
	return drafts
}

// nameMonster takes the name from the words just before a block. Any prose is kept.
func nameMonster(d *domain.Draft, before string) {
	const longestName = 4
	before = strings.Trim(before, " \n(:,|-—–.)*")
	if strings.Count(before, "(") > strings.Count(before, ")") {
		before += ")"
	}
	parts := sentences.Split(before, -1)
	name := strings.TrimSpace(parts[len(parts)-1])
	if words := strings.Fields(name); len(words) > longestName {
		// In a sentence, the name follows its number or its article.
		from := len(words) - 1
		for at := from - 1; at >= len(words)-longestName; at-- {
			if counted.MatchString(words[at]+" ") ||
				field.Is(words[at], "two", "three", "four", "five", "six", "eight", "ten", "of") {
				from = at + 1
				break
			}
		}
		name = strings.Join(words[from:], " ")
	}
	name = strings.Trim(counted.ReplaceAllString(name, ""), " *#")
	if name != before {
		field.Note(d, before)
	}
	if letters := []rune(name); len(letters) > 0 {
		letters[0] = unicode.ToUpper(letters[0])
		field.Name(d, string(letters))
	}
}

// readMonster reads the block that s opens with, and returns what follows it.
func readMonster(d *domain.Draft, s string) (after string) {
	s, after = cutAtClose(s)
	labels := outsideBrackets(s, monsterLabel.FindAllStringSubmatchIndex(s, mostLabels))
	for i, at := range labels {
		value, label := s[at[1]:], "Damage"
		if i+1 < len(labels) {
			value = s[at[1]:labels[i+1][0]]
		}
		for n, l := range monsterLabels {
			if at[2*n+2] >= 0 {
				label = l.label
			}
		}
		// The block ends with its sentence, or with the last value's line.
		stop := sentences.FindStringIndex(value)
		ended := stop != nil &&
			(i+1 == len(labels) || value[stop[0]] != '\n' && strings.TrimSpace(value[stop[1]:]) != "")
		if ended {
			value, after = value[:stop[0]], s[at[1]+stop[1]:]+after
		}
		value = strings.Trim(field.Line(value), " ,;|、.")
		if label == "Attacks" && value == "I" {
			value = "1"
		}
		field.Param(d, label, value)
		if ended {
			break
		}
	}
	return after
}

// cutAtClose parts s at a closing bracket that it did not open.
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
	depth, from := 0, 0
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
	hitPointsIn = regexp.MustCompile(`(?i)(\d+)(?:\s*,\s*\d+)*\s*hp|hp\s*(\d+)`)
	firstOfList = regexp.MustCompile(`^(\d+)\s*,`)
	damageIn    = regexp.MustCompile(`(?i)\((\d*d\d+(?:\s?[-+]\s?\d+)?|\d+-\d+)[^)]*\)|\([^)]*\)`)
	perRound    = regexp.MustCompile(`^\((\d{1,3})'?\)$`)
	// Five saving throws are followed by the fighter's level that gives them.
	savesByLevel = regexp.MustCompile(`^D\d+ .*\((\d+|NH)\)$`)
)

// plainValues takes apart the values that a style writes as one, and moves to
// the notes what only describes the monster.
func plainValues(d *domain.Draft) {
	written := d.Params
	given := map[string]bool{}
	for _, p := range written {
		given[p.Label] = true
	}
	d.Params = nil
	var described []string
	for _, p := range written {
		value := p.Value
		switch p.Label {
		case "THAC0", "XP", "Number appearing", "Treasure":
			value = ""
		case "HD":
			if m := hitPointsIn.FindStringSubmatch(value); m != nil && !given["HP"] {
				field.Param(d, "HP", m[1]+m[2])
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
		field.Param(d, p.Label, value)
		if value != p.Value {
			described = append(described, p.Label+": "+p.Value)
		}
	}
	field.Note(d, strings.Join(described, "\n"))
}

// takeDamage reads the first routine of "2 × claw (1d3), 1 × bite (1d6) or breath",
// and gives back the attacks without their damage.
func takeDamage(d *domain.Draft, attacks string) string {
	var blows []string
	routine := damageIn.ReplaceAllStringFunc(attacks, func(brackets string) string {
		blows = append(blows, damageIn.FindStringSubmatch(brackets)[1])
		return "\x00"
	})
	routine, _, _ = strings.Cut(routine, " or ")
	blows = slices.DeleteFunc(blows[:min(strings.Count(routine, "\x00"), len(blows))], func(blow string) bool {
		return blow == ""
	})
	field.Param(d, "Damage", strings.Join(blows, "/"))
	return strings.NewReplacer(" \x00", "", "\x00", "", "* ", "", "[", "", "]", "").Replace(routine)
}
