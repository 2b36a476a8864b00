package statblock

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"takuban/data/internal/formats/parse"
	"takuban/domain"
	"takuban/domain/text"
)

// lists gives the labels of each kind of section, as a pattern.
var lists = []struct {
	kind  domain.GearKind
	label string
}{
	{domain.WeaponGear, `Weapons?(?:\(s\))?|Attacks|武器|攻撃`},
	{domain.ArmourGear, `Armou?r|装甲|防具`},
	{domain.SpellGear, `Spells?|(?:Spirit|Divine) Magic(?: ?\(\d+%\))?|Sorcery|呪文|精霊魔術|神性魔術`},
	{domain.TalentGear, `Talents|異能`},
	{domain.TraitGear, `Traits|特徴`},
	{domain.ItemGear, `Trappings|Equipment|Possessions|Items|所持品|装備`},
	{skillList, `Skills?|Languages?|技能|言語`},
	{sanityLossList, `San(?:ity)? Loss|正気度喪失|SAN値?(?:チェック|喪失)`},
}

// The kinds of section that hold no gear.
const (
	skillList      domain.GearKind = "skills"
	sanityLossList domain.GearKind = "loss"
)

// lossDice matches a loss of sanity, such as 0/1D6.
const lossDice = `(\d+(?:D\d+)?(?:\+\d+)?\s*/\s*\d+(?:D\d+)?(?:\+\d+)?)`

// compileListLabels returns a pattern for each of lists, and one that joins them all.
func compileListLabels() (each []*regexp.Regexp, joined string) {
	var labels []string
	for _, list := range lists {
		each = append(each, regexp.MustCompile(`(?i)^(?:`+list.label+`)$`))
		labels = append(labels, list.label)
	}
	return each, strings.Join(labels, "|")
}

var listLabels, anyLabel = compileListLabels()

var (
	sectionHead   = regexp.MustCompile(`(?i)^[【\[*]*(` + anyLabel + `)(?:[】\]*]+\s*:?|\s*:\**|$| (\d|[^\x00-\x7f]))`)
	sectionInside = regexp.MustCompile(`(?i)[\s\p{Zs}.。;]((?:` + anyLabel + `)[\s\p{Zs}]*[:：])`)
	lossPattern   = regexp.MustCompile(`(?i)` + lossDice)
	skillEntry    = regexp.MustCompile(`^(.*?[^\s\d+:=])\s*[:=]?\s*(?:成功値)?\s*\+?(\d[\dO]*)\s*%?$`)
	leadingNumber = regexp.MustCompile(`^\d+|(\d+)\s*(?:-?points?|ポイント|点)`)
	traitEntry    = regexp.MustCompile(`^(.+?)\s*([-+]?\d+)\+?(?:\s*\((.*)\))?$`)
	countedEntry  = regexp.MustCompile(`^(.+?)(?: x|\s*\*)\s*(\d+)$`)
	noneWord      = regexp.MustCompile(`(?i)^(?:none|なし|[-—]$)`)
)

func kindOf(label string) domain.GearKind {
	for i, pattern := range listLabels {
		if pattern.MatchString(text.Narrow(label)) {
			return lists[i].kind
		}
	}
	return ""
}

// IsList reports whether a label heads a list of skills or of gear.
func IsList(label string) bool { return kindOf(label) != "" }

// splitSections starts a new line at each section's label.
func splitSections(written string) []string {
	var parts []string
	start := 0
	for _, at := range sectionInside.FindAllStringSubmatchIndex(written, -1) {
		if strings.TrimSpace(written[start:at[2]]) != "" {
			parts = append(parts, written[start:at[2]])
			start = at[2]
		}
	}
	return append(parts, written[start:])
}

// readSection reads the section that the first line opens, and returns how many
// more lines it takes up.
func readSection(d *domain.Draft, lines []line) (more int) {
	head := sectionHead.FindStringSubmatch(lines[0].narrow)
	label := head[1]
	kind := kindOf(label)
	// The pattern may have taken the first character of the text.
	last := strings.TrimSpace(head[2] + lines[0].narrow[len(head[0]):])

	var body strings.Builder
	body.WriteString(last)
	for _, l := range lines[1:] {
		if l.narrow == "" || l.characteristics() != nil || sectionHead.MatchString(l.narrow) {
			break
		}
		unfinished := last == "" || strings.HasSuffix(last, ",") || strings.HasSuffix(last, "、")
		if !unfinished && (l.values != nil || !continuesSection(kind, last, l.narrow)) {
			break
		}

		isNewWeapon := kind == domain.WeaponGear && !unfinished && chance.MatchString(l.narrow)
		if isNewWeapon {
			body.WriteString("\n")
		} else if l.narrow[0] < unicode.MaxASCII {
			body.WriteString(" ") // Japanese is joined without a space.
		}
		body.WriteString(l.narrow)
		last = l.narrow
		more++
	}

	if halfAndFifth.MatchString(body.String()) {
		d.Game = "CoC7"
	}
	ReadList(d, label, body.String())
	return more
}

// continuesSection guesses whether next belongs to the same section as last.
func continuesSection(kind domain.GearKind, last, next string) bool {
	ended := strings.HasSuffix(last, ".") || strings.HasSuffix(last, "。")
	switch kind {
	case domain.WeaponGear:
		return chance.MatchString(next) || (!ended && mentionsDamage.MatchString(next))
	case skillList:
		isSkill := chance.MatchString(next) && !mentionsDamage.MatchString(next)
		return isSkill || (!ended && strings.Contains(next, ","))
	case sanityLossList:
		return !ended && !lossPattern.MatchString(last)
	default:
		startsInLowerCase := unicode.IsLower([]rune(next)[0])
		// A line with an age is the next character's heading.
		isList := kind != domain.ArmourGear && strings.ContainsAny(next, ",、") && !age.MatchString(next)
		return !ended && (startsInLowerCase || isList)
	}
}

// Split splits a list at its commas, other than those in brackets.
func Split(list string) []string {
	var entries []string
	add := func(entry string) {
		entry = strings.TrimSpace(strings.TrimRight(entry, ".。 "))
		if entry != "" {
			entries = append(entries, strings.TrimPrefix(entry, "and "))
		}
	}

	depth := 0
	start := 0
	for i, r := range list {
		switch r {
		case '(', '（':
			depth++
		case ')', '）':
			depth = max(depth-1, 0)
		case ',', '、', '，', ';', '\n':
			if depth == 0 {
				add(list[start:i])
				start = i + utf8.RuneLen(r)
			}
		}
	}
	add(list[start:])
	return entries
}

// afterChance ends an entry, even where a PDF has a full stop for the comma.
var afterChance = regexp.MustCompile(`(\d\s*%|成功値\s*\d+)[./・]?`)

// ReadList adds the list under a label that IsList accepts.
func ReadList(d *domain.Draft, label, body string) {
	body = text.Narrow(body)
	if isEmptyList(body) {
		return
	}
	kind := kindOf(label)
	switch {
	case kind == sanityLossList:
		if m := lossPattern.FindStringSubmatch(body); m != nil {
			parse.AddParam(d, "Sanity Loss", m[1])
		} else {
			d.Unread = append(d.Unread, label+": "+body)
		}
	case kind == skillList:
		readSkills(d, label, body)
	case kind == domain.ArmourGear:
		d.Gear = append(d.Gear, readArmour(body))
	case kind == domain.WeaponGear && mentionsDamage.MatchString(body):
		readWeapons(d, body)
	default:
		for _, entry := range Split(body) {
			d.Gear = append(d.Gear, readGearEntry(kind, entry))
		}
	}
}

// isEmptyList reports whether a list is blank, or says little more than "none".
func isEmptyList(body string) bool {
	const maxBytes = 11
	return body == "" || (noneWord.MatchString(body) && len(Split(body)) == 1 && len(body) <= maxBytes)
}

// readArmour reads a description such as "3-point shell".
func readArmour(body string) domain.DraftGear {
	armour := domain.DraftGear{Kind: domain.ArmourGear, Name: strings.TrimRight(body, ".。")}
	if m := leadingNumber.FindStringSubmatch(body); m != nil && !noneWord.MatchString(body) {
		armour.Rating = cmp.Or(m[1], m[0])
	}
	return armour
}

// readWeapons reads a list in which a comma may stand before a weapon's damage.
func readWeapons(d *domain.Draft, body string) {
	isSeparator := func(r rune) bool { return r == '\n' || r == ';' }
	for entry := range strings.FieldsFuncSeq(body, isSeparator) {
		entry = strings.TrimSpace(entry)
		if attacks := findAttacks(entry); attacks != nil {
			d.Gear = append(d.Gear, attacks...)
		} else {
			d.Gear = append(d.Gear, readGearEntry(domain.WeaponGear, entry))
		}
	}
}

func readSkills(d *domain.Draft, label, body string) {
	for _, entry := range Split(afterChance.ReplaceAllString(body, "$1,")) {
		m := skillEntry.FindStringSubmatch(entry)
		if m == nil {
			d.Unread = append(d.Unread, label+": "+entry)
			continue
		}
		name := parse.StripBrackets(strings.TrimSuffix(m[1], "成功値"))
		if parse.IsOneOf(label, "Language", "Languages", "言語") && !strings.Contains(name, "(") {
			name = "Other Language (" + name + ")"
		}
		d.Checks = append(d.Checks, domain.Labelled{Label: name, Value: strings.ReplaceAll(m[2], "O", "0")})
	}
}

// readGearEntry reads "Weapon +7", "Hardy 2" or "Candle x6".
func readGearEntry(kind domain.GearKind, entry string) domain.DraftGear {
	gear := domain.DraftGear{Kind: kind, Name: parse.StripBrackets(entry)}
	rated := traitEntry.FindStringSubmatch(entry)
	counted := countedEntry.FindStringSubmatch(entry)
	switch {
	case counted != nil:
		gear.Name = counted[1]
		gear.Count = counted[2]
	case kind == domain.WeaponGear:
		if m := skillEntry.FindStringSubmatch(entry); m != nil && chance.MatchString(entry) {
			gear.Name = parse.StripBrackets(m[1])
			gear.Chance = m[2]
		}
	case rated == nil || kind == domain.ItemGear:
		// The whole entry is the name.
	case kind == domain.TalentGear:
		gear.Name = rated[1]
		gear.Count = rated[2]
	default:
		gear.Name = rated[1]
		gear.Rating = rated[2]
		gear.Note = rated[3]
	}
	return gear
}

const damage = `\d*D\d+(?:\s?[-+]\s?(?:\d*D\d+|\d+/\d+\s?DB|\d+|DB(?:/2)?|ダメージ・?ボーナス))*(?:/\d+D\d+)*`

var (
	chance         = regexp.MustCompile(`\d\s*%|成功値\s*\d`)
	mentionsDamage = regexp.MustCompile(`(?i)\dD\d|damage|ダメージ`)
	// attack is a name, perhaps a strike rank, a chance, and then the damage.
	attack = regexp.MustCompile(
		`(?i)([^,、%]+?)(?:\s+(?:SR\s*)?\d{1,2}(?:/\d+)*\s)?\s*:?\s*(?:成功値\s*(\d+)%?|(\d[\dO]*)\s*%)(?:\s*\(\d+/\d+\))?[\s,、.(]*` +
			`(?:(?:damage|dmg|ダメージ)\s*[:=]?\s*(` + damage + `|[^,、]*)|(` + damage + `))\)?`,
	)
)

// findAttacks returns the attacks on a line. The text around each becomes its note.
func findAttacks(line string) []domain.DraftGear {
	var attacks []domain.DraftGear
	matches := attack.FindAllStringSubmatchIndex(line, -1)
	for i, match := range matches {
		name := strings.TrimPrefix(strings.Trim(parse.Group(line, match, 1), " ・*"), ". ")
		// The chance and the damage each have two forms, of which one matched.
		percent := parse.Group(line, match, 2) + parse.Group(line, match, 3)
		dice := parse.Group(line, match, 4) + parse.Group(line, match, 5)

		end := len(line)
		if i+1 < len(matches) {
			end = matches[i+1][0]
		}
		note := line[match[1]:end]
		if i == 0 {
			note = line[:match[0]] + note
		}

		attacks = append(attacks, domain.DraftGear{
			Kind:   domain.WeaponGear,
			Name:   parse.StripBrackets(name),
			Chance: strings.ReplaceAll(percent, "O", "0"),
			Damage: strings.TrimRight(dice, ".。 "),
			Note:   strings.Trim(note, " ,、.。"),
		})
	}
	return attacks
}
