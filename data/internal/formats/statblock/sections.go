package statblock

import (
	"slices"
	"strings"
	"unicode"

	"takuban/domain"
	"takuban/domain/text"
)

// lists gives the labels of each kind of section, as a pattern.
var lists = []struct {
	kind  domain.GearKind
	label string
}{
	{domain.WeaponGear, `(?:Melee |Missile |Ranged )?(?:Weapons?(?:\(s\))?|Attacks)|武器|攻撃(?:手段|方法)?`},
	{domain.ArmourGear, `Armou?r(?: Points)?|装甲値?|防具`},
	{
		domain.SpellGear,
		`Spells?(?: Known)?|(?:(?:Spirit|Divine|Battle|Rune) )?Magic|(?:Spirit|Divine|Rune) Spells|Sorcery|` +
			`(?:Petty|Arcane|Lore|High) (?:Spells|Magic(?: Spells)?)|Petty|Arcane|` +
			`Lore of (?:the )?[A-Z][a-z]+(?: Spells)?|Blessings|Miracles|Prayers|` +
			`(?:使用|所持|習得)?呪文|(?:精霊|神性)?魔術`,
	},
	{domain.TalentGear, `Talents|異能`},
	{domain.TraitGear, `(?:Creature )?Traits|Mutations|(?:Mental|Physical) Corruptions?|Psychology|特徴`},
	{optionalList, `Optional(?: Traits)?`},
	{domain.PowerGear, `(?:Special )?(?:Powers|Abilities)|Special(?: Attacks?)?|Chao(?:s|tic) Features?|特殊(?:能力|攻撃)`},
	{domain.ItemGear, `Trappings|Equipment|Possessions|(?:Magic )?Items|Gear|Treasure|所持品|持ち物|装備品?`},
	{ownedSpirit, `Allied Spirit|Bound (?:(?:Power|Intellect|Magic) )?Spirit|同盟精霊|呪縛精霊`},
	{
		skillList,
		`(?:Other |Combat |Significant |Important |Notable |Relevant )?Skills?|Languages?|(?:戦闘|所持|主な|重要な|その他の?)?技能値?|言語`,
	},
	{sanityLossList, `San(?:ity)? (?:Loss|Cost)|SANc|正気度(?:喪失|消失|減少)|SAN値?(?:チェック|喪失|減少)`},
	{proseSection, `Description|Notes?|Background|Appearance|Personality|Tactics|概要|説明|解説|備考|設定|外見|性格`},
	{profileField, `Occupation|Sex|Gender|Birthplace|Species|Race|Cult|Class|Alignment|職業|クラス|性別|出身|種族`},
}

// The kinds of section that hold no gear.
const (
	skillList      domain.GearKind = "skills"
	optionalList   domain.GearKind = "optional"
	sanityLossList domain.GearKind = "loss"
	profileField   domain.GearKind = "profile"
	// An ownedSpirit is one item, which its whole section describes.
	ownedSpirit domain.GearKind = "spirit"
	// Nothing in a proseSection is read, whatever it looks like.
	proseSection domain.GearKind = "prose"
)

// compileListLabels returns a pattern for each of lists, and one that joins them all.
func compileListLabels() (each []lazyPattern, joined string) {
	var labels []string
	for _, list := range lists {
		each = append(each, wholly(list.label))
		labels = append(labels, list.label)
	}
	return each, strings.Join(labels, "|")
}

var listLabels, anyListLabel = compileListLabels()

// labelRemark matches what may stand between a label and its colon, such as "(65%)".
const labelRemark = `(?: ?\([^()\n]{1,40}\)| \d+%)?`

var (
	// sectionStart matches a label before a colon, in brackets, alone, or before a value.
	sectionStart = compile(
		`(?i)^[-#>*・■●◆◇□○▼▽★☆|\s]*[【\[<〈《]?((` + anyListLabel + `)(` + labelRemark + `))` +
			`(?:[】\]>〉》]+\s*:?|\s*[:|]|[-=*_ ]*$|[ \t]+(\d|[^\x00-\x7f]|none))`,
	)
	sectionInside = compile(
		`(?i)[\s.。;、/]((?:` + anyListLabel + `)` + labelRemark + `\s*:|【(?:` + anyListLabel + `)】|` +
			weaponColumnsPattern + `|装甲 ?(?:\d|なし))`,
	)
	// languageSkillStart matches "Language (Tilean): 41", which is one skill and no list.
	languageSkillStart = compile(`^Language ?\([^()]*\): ?\d`)
	// remarkInRow matches the end of a weapon's row, such as "magic: +2", or of "Swim skill: 40%".
	remarkInRow = compile(`^(?:[a-z]+: ?[-+]|skill: ?)\d`)
	chance      = compile(`\d\s*%|<= ?\d|成功[値率]:?\s*\d`)
)

func kindOf(label string) domain.GearKind {
	for i, pattern := range listLabels {
		if pattern().MatchString(text.Narrow(label)) {
			return lists[i].kind
		}
	}
	return ""
}

// IsList reports whether a label heads a list of skills or of gear.
func IsList(label string) bool {
	kind := kindOf(label)
	return kind != "" && kind != profileField && kind != proseSection
}

// sectionHead is the label that opens a section.
type sectionHead struct {
	kind domain.GearKind
	// whole is all that stands before the section's text.
	whole, label, remark piece
	// columns are set for a table of weapons.
	columns []attackField
}

// isProfile reports whether the section says who someone is, and so may stand above the numbers.
func (h sectionHead) isProfile() bool { return h.kind == profileField || h.kind == proseSection }

// findSectionHead returns nil for a line that opens no section.
func findSectionHead(p piece) *sectionHead {
	if head := findWeaponColumns(p); head != nil {
		return head
	}
	if match := p.find(lossSentence); match != nil {
		return &sectionHead{kind: sanityLossList, whole: match[1], label: match[2]}
	}
	match := p.find(sectionStart)
	if match == nil || p.matches(languageSkillStart) {
		return nil
	}
	head := &sectionHead{kind: kindOf(match[2].raw()), whole: match[0], label: match[2], remark: match[3]}
	if !match[4].isEmpty() {
		head.whole = head.whole.before(match[4])
	}
	return head
}

// splitSections starts a new line at each section's label.
func splitSections(whole piece) []piece {
	var parts []piece
	rest := whole
	for _, match := range whole.findAll(sectionInside) {
		before := rest.before(match[1])
		isEntry := rest.after(before).matches(languageSkillStart) || rest.after(before).matches(remarkInRow)
		if !before.trim(punctuation).isEmpty() && !before.endsInBrackets() && !opensWith(rest, match[1]) && !isEntry {
			parts = append(parts, before.trim(""))
			rest = rest.after(before)
		}
	}
	return append(parts, rest)
}

// endsInQualifier matches a word that makes a label after it part of a longer name.
var endsInQualifier = compile(`(?i)\b(?:Other|Own|Speak|of)\s$`)

// opensWith reports whether a label is the end of a longer one, as in "Spirit Magic:".
func opensWith(p, label piece) bool {
	head := findSectionHead(p)
	return head != nil && head.whole.to > label.from || p.before(label).matches(endsInQualifier)
}

// sectionLength returns how many lines the section has that the first one opens.
func sectionLength(lines []line) int {
	const maxBlankLines = 1
	head := *lines[0].head
	last := lines[0].after(head.whole).trim("")
	length := 1
	for i := 1; i < len(lines) && i <= length+maxBlankLines; i++ {
		next := lines[i]
		if next.matches(ruledLine) {
			continue
		}
		isNext := i == length
		if next.head != nil || next.definingLabels() != nil || len(next.raw()) > maxLineBytes {
			break
		}
		if !continuesSection(head, last, next, firstWithText(lines[i+1:]), isNext) {
			break
		}
		last = next.piece
		length = i + 1
	}
	return length
}

// firstWithText returns the first line, or the second if that is blank.
func firstWithText(lines []line) piece {
	for _, l := range lines[:min(len(lines), 2)] {
		if !l.isEmpty() {
			return l.piece
		}
	}
	return piece{}
}

var (
	bullet         = compile(`^(?:[-*] |[・《〈])`)
	mentionsDamage = compile(`(?i)\dD\d|damage|ダメージ`)
	endsInCells    = compile(`\pL\)?(?:[ \t|]+(?:\d[-+\dDd%/]*|-+)){3,}[ \t|]*$`)
	otherLabel     = compile(`^[A-Za-z ]+:`)
	endsInNumber   = compile(`[\s:|(》〉]\d{2}\)?[.,、| ]*$`)
)

// continuesSection guesses whether next belongs to the same section as last. IsNext is
// false if a blank line stands between them, and following is the line after next.
func continuesSection(head sectionHead, last piece, next line, following piece, isNext bool) bool {
	unfinished := strings.HasSuffix(last.raw(), ",") || strings.HasSuffix(last.raw(), "、")
	ended := strings.HasSuffix(last.raw(), ".") || strings.HasSuffix(last.raw(), "。")
	wrapped := isNext && !ended
	switch {
	case last.isEmpty() || unfinished && isNext:
		return true
	case next.values != nil && !next.matches(chance), next.matches(age), head.isProfile():
		return false
	}

	switch head.kind {
	case domain.WeaponGear:
		if head.columns != nil && next.matches(otherLabel) {
			return false
		}
		isAside := len(strings.Fields(next.raw())) == 1 && following.matches(endsInCells)
		if head.columns != nil && (next.matches(endsInCells) || isNext && isAside) {
			return true
		}
		// A table may have one cell to a line.
		isAfterCell := last.matches(loneChance) || last.matches(leadingDamage) || startsInLowerCase(last)
		isCell := next.matches(leadingDamage) ||
			isNext && startsInLowerCase(next.piece) && last.matches(leadingDamage) ||
			isName(next.piece) && !next.matches(otherLabel) && following.matches(loneChance)
		if isAfterCell && isCell || next.matches(loneChance) && isName(last) {
			return true
		}
		return next.matches(chance) || next.matches(mentionsDamage) && (wrapped || head.columns != nil)
	case skillList:
		if head.label.matches(languageList) && next.matches(anyDice) {
			return false
		}
		isList := strings.Contains(next.raw(), ",") && strings.ContainsAny(next.raw(), digits)
		return next.matches(chance) || wrapped && (isList || next.matches(endsInNumber) || endsInWord(last))
	case sanityLossList:
		return wrapped && (!last.matches(lossPattern) || startsInLowerCase(next.piece))
	case domain.ArmourGear:
		return wrapped && startsInLowerCase(next.piece)
	default:
		if wrapped && endsInWord(last) || head.kind == domain.PowerGear && continuesPowers(last, next.piece, wrapped) {
			return true
		}
		isList := strings.ContainsAny(next.raw(), ",、") && !strings.Contains(next.raw(), ":") &&
			!slices.ContainsFunc(splitList(next.piece, listSeparators), func(p piece) bool { return !isName(p) })
		endsList := strings.Contains(last.raw(), ",") && strings.HasSuffix(next.raw(), ".") &&
			isName(next.piece) && isTitled(strings.Fields(next.raw())) && !next.matches(otherLabel)
		return isNext && next.matches(bullet) || wrapped && (startsInLowerCase(next.piece) || isList || endsList)
	}
}

// powerParagraph matches the start of "Flight: It can fly."
var powerParagraph = compile(`^[A-Z][-A-Za-z' ()]{2,30}: +[A-Z]\S* \S+ \S`)

// continuesPowers reports whether a line goes on with a power's description, or follows one
// with another's.
func continuesPowers(last, next piece, wrapped bool) bool {
	const fewestWords = 4
	isProse := len(strings.Fields(last.raw())) >= fewestWords && !isTitled(strings.Fields(last.raw()))
	return isProse && (next.matches(powerParagraph) || wrapped && !next.matches(otherLabel))
}

// endsInWord reports whether a line of skills breaks off before a skill's number.
func endsInWord(p piece) bool { return p.matches(chance) && p.matches(wordAtEnd) }

var wordAtEnd = compile(`[,、]\s*[\pL ]+$`)

func startsInLowerCase(p piece) bool { return !p.isEmpty() && unicode.IsLower([]rune(p.raw())[0]) }

// nothing matches the word that opens an empty list.
var nothing = compile(`(?i)^(?:none(?: natural)?\b|nil\b|n/a|特?に?(?:なし|無し)|[-—]+$)`)

// readSection reads a section, given all of it with its head.
func (b *block) readSection(head sectionHead, whole piece) {
	body := whole.after(head.whole).trim("|")
	b.claim(head.whole.outside([]piece{head.remark})...)
	b.topic(head.label.String(), whole)
	if match := head.remark.find(remarkedChance); match != nil {
		b.addParam(head.label.String(), match[1].raw(), match[0])
	}
	if head.kind == proseSection {
		return
	}
	if match := body.find(nothing); match != nil {
		b.claim(match[0])
		b.readRemainder(body.after(match[0]))
		return
	}

	switch head.kind {
	case sanityLossList:
		b.readSanityLoss(body)
	case optionalList:
		// The GM chooses among these, so they stay unread.
	case ownedSpirit:
		b.Gear = append(b.Gear, domain.DraftGear{
			Kind: domain.ItemGear,
			Name: head.label.String(),
			Note: body.asWritten(),
			At:   domain.GearPlaces{Name: b.at(head.label), Note: b.at(body)},
		})
	case profileField:
		b.readProfileField(head.label, body)
	case skillList:
		b.readSkills(head.label.String(), body)
	case domain.ArmourGear:
		b.readArmour(body)
	case domain.WeaponGear:
		b.readWeapons(head.columns, body)
	case domain.PowerGear:
		b.readPowers(body)
	case domain.ItemGear:
		for _, rest := range body.outside(b.readAttacks(body, unlabelledAttacks)) {
			b.readGear(head, rest)
		}
	default:
		b.readGear(head, body)
	}
}

var remarkedChance = compile(`(\d+)\s*%`)

// fieldValue is the words of a field of the profile. In Japanese a space ends them.
var fieldValue = compile(`^(?:[^\x00-\x7f、。]+|[A-Za-z][-A-Za-z' ]*(?:$|[,;.|/(]))`)

func (b *block) readProfileField(label, body piece) {
	match := body.find(fieldValue)
	if match == nil {
		return
	}
	written := match[0].trim(",;.|/(")
	b.addParam(label.String(), written.asWritten(), written)
	b.readRemainder(body.after(written))
}

// ReadList adds to a draft the list under a label that IsList accepts. The draft has
// no passage, so what is not understood goes among its Unread.
func ReadList(d *domain.Draft, label, body string) {
	whole := newPiece(label + ": " + body).trim("")
	head := findSectionHead(whole)
	if head == nil || len(whole.raw()) > maxListBytes {
		d.Unread = append(d.Unread, label+": "+body)
		return
	}
	b := newBlock(whole)
	b.readSection(*head, whole)

	for _, part := range b.Passage.Unread(b.Places()) {
		d.Unread = append(d.Unread, part.String())
	}
	for _, values := range [][]domain.Labelled{b.Params, b.Checks} {
		for i := range values {
			values[i].At = domain.Span{}
		}
	}
	for i := range b.Gear {
		b.Gear[i].At = domain.GearPlaces{}
	}
	d.Params = append(d.Params, b.Params...)
	d.Checks = append(d.Checks, b.Checks...)
	d.Gear = append(d.Gear, b.Gear...)
}

// maxListBytes is more than any spreadsheet's cell holds.
const maxListBytes = 1 << 17

// Split splits a list at its commas, other than those in brackets.
func Split(list string) []string {
	var entries []string
	for _, entry := range splitList(newPiece(list), listSeparators+"\n") {
		entries = append(entries, entry.asWritten())
	}
	return slices.DeleteFunc(entries, func(entry string) bool { return entry == "" })
}
