package statblock

import (
	"regexp"
	"strings"
	"unicode"

	"takuban/data/internal/exchange/field"
	"takuban/domain"
	"takuban/domain/text"
)

// lists are the sections that hold gear. Skills and the sanity loss hold none.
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
	{skills, `Skills?|Languages?|技能|言語`},
	{sanityLoss, `San(?:ity)? Loss|正気度喪失|SAN値?(?:チェック|喪失)`},
}

const skills, sanityLoss domain.GearKind = "skills", "loss"

// loss is what seeing a horror costs: 0/1D6.
const loss = `(\d+(?:D\d+)?(?:\+\d+)?\s*/\s*\d+(?:D\d+)?(?:\+\d+)?)`

var (
	listLabels, anyLabel = func() (each []*regexp.Regexp, all string) {
		for _, list := range lists {
			each = append(each, regexp.MustCompile(`(?i)^(?:`+list.label+`)$`))
			all = all + "|" + list.label
		}
		return each, all[1:]
	}()
	sectionHead   = regexp.MustCompile(`(?i)^[【\[*]*(` + anyLabel + `)(?:[】\]*]+\s*:?|\s*:\**|$| (\d|[^\x00-\x7f]))`)
	sectionInside = regexp.MustCompile(`(?i)[\s\p{Zs}.。;]((?:` + anyLabel + `)[\s\p{Zs}]*[:：])`)
	lossPattern   = regexp.MustCompile(`(?i)` + loss)
	skillEntry    = regexp.MustCompile(`^(.*?[^\s\d+:=])\s*[:=]?\s*(?:成功値)?\s*\+?(\d[\dO]*)\s*%?$`)
	leadingNumber = regexp.MustCompile(`^\d+|(\d+)\s*(?:-?points?|ポイント|点)`)
	traitEntry    = regexp.MustCompile(`^(.+?)\s*([-+]?\d+)\+?(?:\s*\((.*)\))?$`)
	countedEntry  = regexp.MustCompile(`^(.+?)(?: x|\s*\*)\s*(\d+)$`)
	nothing       = regexp.MustCompile(`(?i)^(?:none|なし|[-—]$)`)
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

// readSection reads the section that the first line opens, and says how many
// more lines it ran on to.
func readSection(d *domain.Draft, lines []line) (more int) {
	head := sectionHead.FindStringSubmatch(lines[0].narrow)
	kind := kindOf(head[1])
	last := strings.TrimSpace(head[2] + lines[0].narrow[len(head[0]):])
	var body strings.Builder
	body.WriteString(last)
	for _, l := range lines[1:] {
		unfinished := last == "" || strings.HasSuffix(last, ",") || strings.HasSuffix(last, "、")
		if l.narrow == "" || l.cores() != nil || sectionHead.MatchString(l.narrow) ||
			!unfinished && (l.values != nil || !runsOn(kind, last, l.narrow)) {
			break
		}
		ascii := l.narrow[0] < unicode.MaxASCII
		switch {
		case kind == domain.WeaponGear && !unfinished && chance.MatchString(l.narrow):
			body.WriteString("\n")
		case ascii:
			body.WriteString(" ")
		}
		body.WriteString(l.narrow)
		last, more = l.narrow, more+1
	}
	if halfAndFifth.MatchString(body.String()) {
		d.Game = "CoC7"
	}
	ReadList(d, head[1], body.String())
	return more
}

func runsOn(kind domain.GearKind, last, next string) bool {
	ended := strings.HasSuffix(last, ".") || strings.HasSuffix(last, "。")
	switch kind {
	case domain.WeaponGear:
		return chance.MatchString(next) || !ended && damageAt.MatchString(next)
	case skills:
		return chance.MatchString(next) && !damageAt.MatchString(next) || !ended && strings.Contains(next, ",")
	case sanityLoss:
		return !lossPattern.MatchString(last) && !ended
	default:
		return !ended &&
			(unicode.IsLower([]rune(next)[0]) || kind != domain.ArmourGear && strings.ContainsAny(next, ",、") && !age.MatchString(next))
	}
}

// Split parts a list at its commas, other than those in brackets.
func Split(list string) []string {
	var entries []string
	depth := 0
	for entry := range strings.FieldsFuncSeq(list, func(r rune) bool {
		if strings.ContainsRune("(（", r) {
			depth++
		} else if strings.ContainsRune(")）", r) {
			depth = max(depth-1, 0)
		}
		return depth == 0 && strings.ContainsRune(",、，;\n", r)
	}) {
		entry = strings.TrimSpace(strings.TrimRight(entry, ".。 "))
		if entry != "" {
			entries = append(entries, strings.TrimPrefix(entry, "and "))
		}
	}
	return entries
}

// afterChance ends an entry, even where a PDF has a full stop for the comma.
var afterChance = regexp.MustCompile(`(\d\s*%|成功値\s*\d+)[./・]?`)

// ReadList adds the list under a label that IsList accepts.
func ReadList(d *domain.Draft, label, body string) {
	body = text.Narrow(body)
	kind := kindOf(label)
	switch {
	case body == "" || nothing.MatchString(body) && len(Split(body)) == 1 && len(body) < 12:
	case kind == sanityLoss:
		if m := lossPattern.FindStringSubmatch(body); m != nil {
			field.Param(d, "Sanity Loss", m[1])
		} else {
			d.Unread = append(d.Unread, label+": "+body)
		}
	case kind == skills:
		readSkills(d, label, body)
	case kind == domain.ArmourGear:
		g := domain.DraftGear{Kind: kind, Name: strings.TrimRight(body, ".。")}
		if m := leadingNumber.FindStringSubmatch(body); m != nil && !nothing.MatchString(body) {
			g.Rating = m[1]
			if m[1] == "" {
				g.Rating = m[0]
			}
		}
		d.Gear = append(d.Gear, g)
	case kind == domain.WeaponGear && damageAt.MatchString(body):
		for entry := range strings.FieldsFuncSeq(body, func(r rune) bool { return r == '\n' || r == ';' }) {
			entry = strings.TrimSpace(entry)
			if !readAttacks(d, entry) {
				d.Gear = append(d.Gear, listed(kind, entry))
			}
		}
	default:
		for _, entry := range Split(body) {
			d.Gear = append(d.Gear, listed(kind, entry))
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
		name := field.Unwrap(strings.TrimSuffix(m[1], "成功値"))
		if field.Is(label, "Language", "Languages", "言語") && !strings.Contains(name, "(") {
			name = "Other Language (" + name + ")"
		}
		d.Checks = append(d.Checks, domain.Labelled{Label: name, Value: strings.ReplaceAll(m[2], "O", "0")})
	}
}

// listed reads "Weapon +7", "Hardy 2" or "Candle x6".
func listed(kind domain.GearKind, entry string) domain.DraftGear {
	g := domain.DraftGear{Kind: kind, Name: field.Unwrap(entry)}
	rated := traitEntry.FindStringSubmatch(entry)
	counted := countedEntry.FindStringSubmatch(entry)
	switch {
	case counted != nil:
		g.Name = counted[1]
		g.Count = counted[2]
	case kind == domain.WeaponGear:
		if m := skillEntry.FindStringSubmatch(entry); m != nil && chance.MatchString(entry) {
			g.Name = field.Unwrap(m[1])
			g.Chance = m[2]
		}
	case rated == nil || kind == domain.ItemGear:
	case kind == domain.TalentGear:
		g.Name = rated[1]
		g.Count = rated[2]
	default:
		g.Name = rated[1]
		g.Rating = rated[2]
		g.Note = rated[3]
	}
	return g
}

const damage = `\d*D\d+(?:\s?[-+]\s?(?:\d*D\d+|\d+/\d+\s?DB|\d+|DB(?:/2)?|ダメージ・?ボーナス))*(?:/\d+D\d+)*`

var (
	chance   = regexp.MustCompile(`\d\s*%|成功値\s*\d`)
	damageAt = regexp.MustCompile(`(?i)\dD\d|damage|ダメージ`)
	// attack is a name, perhaps a strike rank, a chance, and then the damage.
	attack = regexp.MustCompile(
		`(?i)([^,、%]+?)(?:\s+(?:SR\s*)?\d{1,2}(?:/\d+)*\s)?\s*:?\s*(?:成功値\s*(\d+)%?|(\d[\dO]*)\s*%)(?:\s*\(\d+/\d+\))?[\s,、.(]*` +
			`(?:(?:damage|dmg|ダメージ)\s*[:=]?\s*(` + damage + `|[^,、]*)|(` + damage + `))\)?`,
	)
)

// readAttacks adds the attacks on a line, and reports whether there were any.
func readAttacks(d *domain.Draft, line string) bool {
	found := attack.FindAllStringSubmatchIndex(line, -1)
	for i, at := range found {
		part := func(n int) string { return line[max(at[2*n], 0):max(at[2*n+1], 0)] }
		before, after := "", line[at[1]:]
		if i == 0 {
			before = line[:at[0]]
		}
		if i+1 < len(found) {
			after = line[at[1]:found[i+1][0]]
		}
		d.Gear = append(d.Gear, domain.DraftGear{
			Kind:   domain.WeaponGear,
			Name:   field.Unwrap(strings.TrimPrefix(strings.Trim(part(1), " ・*"), ". ")),
			Chance: strings.ReplaceAll(part(2)+part(3), "O", "0"),
			Damage: strings.TrimRight(part(4)+part(5), ".。 "),
			Note:   strings.Trim(before+after, " ,、.。"),
		})
	}
	return found != nil
}
