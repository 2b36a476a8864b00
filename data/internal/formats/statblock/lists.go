package statblock

import (
	"strings"
	"unicode"

	"takuban/domain"
)

const listSeparators = ",;、。"

var (
	// entryStart matches a bullet, or the "and" before a list's last entry.
	entryStart = compile(`^(?:[-*] +|・ *|and |& )`)
	// fullStop matches one with the word before it, which may be a shortForm.
	fullStop  = compile(`([A-Za-z]*)(\.)\s`)
	shortForm = wholly(`[A-Z]|Mech|Elec|Electr|Op|Opr|Hvy|St|Dr|Mrs?|Med|Comp|Lt|Rt|Sm|Sht|Lg|Nat|Lib|Anc|vs|No`)
	// ruleWords are found in a rule or a remark, and never in a name.
	ruleWords = compile(
		`(?i)\b(?:if|unless|only|but|when|while|can|cannot|may|must|is|are|has|have|do|does|takes?|knows?|per|see below|` +
			`any|all spells|plus|wishes|choice|chooses|desire[sd]|usually|immune|impervious|against|resists?|reduces?|regenerates?|except|vs)\b|^as\b|\dD\d|` +
			`^(?:in addition|in general|at least|for example|also|however|otherwise|perhaps|possibly|including|` +
			`additionally|typically|generally)\b|` +
			`場合|ごとに|毎|無効|半減|できる|できない|ない$|する$|される|受け|与え|キーパー|KP|任意|確率|参照`,
	)
)

// splitList cuts a list into entries at some separators and at full stops.
func splitList(list piece, separators string) []piece {
	var entries []piece
	for _, part := range list.split(separators) {
		var stops []piece
		for _, match := range part.findAll(fullStop) {
			if !part.before(match[2]).endsInBrackets() && !match[1].matches(shortForm) {
				stops = append(stops, match[2])
			}
		}
		for _, entry := range part.outside(stops) {
			entry = entry.trim("")
			if match := entry.find(entryStart); match != nil {
				entry = entry.after(match[0])
			}
			entries = append(entries, entry.slice(0, len(strings.TrimRight(entry.raw(), ". "))))
		}
	}
	return entries
}

// entriesOf splits a list of names. A line break separates them only if commas do not,
// or before a bullet.
func (b *block) entriesOf(list piece) []piece {
	separators := listSeparators
	lines := list.lines()
	if len(lines) > 0 && (len(list.split(",;、")) == 1 || lines[len(lines)-1].matches(bullet)) {
		separators += "\n"
	}
	entries := splitList(list, separators)
	for _, gap := range list.outside(entries) {
		if gap.trim(punctuation+"&").raw() == "and" {
			b.claim(gap)
		}
	}
	return entries
}

// isName reports whether some words could name a skill, a weapon, a spell or a power.
func isName(p piece) bool {
	const maxWords, maxUntitledWords, maxJapaneseLength = 7, 3, 24
	outside, _, _ := strings.Cut(p.String(), "(")
	words := strings.Fields(outside)
	switch {
	case !strings.ContainsFunc(outside, isLetterOrDigit) || ruleWords().MatchString(outside) || strings.ContainsAny(outside, "#%=。"):
		return false
	case isJapanese(p):
		return len([]rune(outside)) <= maxJapaneseLength && !endsInParticle().MatchString(outside)
	}
	isShort := len(words) <= maxUntitledWords || len(words) <= maxWords && isTitled(words)
	return isShort && !endsInParticle().MatchString(strings.TrimSpace(outside))
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

var endsInParticle = compile(`(?:^|\s)(?:a|an|the|of|at|to|by|with|and|or|for|in|on)$|[^ぁ-ん][はがでをにのと]$`)

var (
	// bracketedName matches a name such as 《萎縮》, which needs no separator after it.
	bracketedName = compile(`[《〈【「『<]([^《〈【「『<》〉】」』>]+)[》〉】」』>]`)
	ratedEntry    = compile(`(?s)^(.*?[^\s\d+-])[\s-]*?([-+]?\d+)\+?(?:\s*\((.*)\))?$`)
	spellEntry    = compile(
		`(?si)^([^(\d]*?[^\s(\d-])[\s-]*(?:(\d+|\b[IV]{1,3})|\((\d+)(?: ?(?:pts?|points?)\.?)?\))?\s*(\(.*\))?$`,
	)
	// twoNames matches the end of a list, but not "Summon and Bind" or "Curse of Dust and Ash".
	twoNames     = compile(`^([A-Z]\S*(?: [A-Z\d]\S*)+) (and) ([A-Z].*)$`)
	chanceAtEnd  = compile(`:?\s*\(?\d+ ?%\)?$`)
	upToColon    = compile(`^([^:]+ [^:]+):\s*`)
	countedEntry = compile(`(?s)^(.+?)(?: x|\s*\*)\s*(\d+)$`)
)

// readGear reads a list of spells, talents, traits or possessions.
func (b *block) readGear(head sectionHead, body piece) {
	entries := b.entriesOf(body)
	// Among the clauses of a sentence, only capitals tell a spell's name.
	needsCapitals := head.kind == domain.SpellGear && len(entries) > 0 && entries[0].matches(ruleWords)
	for _, entry := range entries {
		b.topic(head.label.String(), entry)
		// A sentence may lead up to the list.
		if lead := entry.find(upToColon); lead != nil && head.kind == domain.SpellGear && !isName(lead[1]) {
			entry = entry.after(lead[0])
		}
		if needsCapitals && !isTitled(strings.Fields(entry.raw())) {
			continue
		}
		if two := entry.find(twoNames); two != nil && head.kind == domain.SpellGear {
			b.readGearEntry(head, two[1])
			b.claim(two[2])
			b.readGearEntry(head, two[3])
			continue
		}
		names := entry.findAll(bracketedName)
		if names == nil || names[0][0].from > entry.from || head.kind == domain.ItemGear && len(names) == 1 {
			b.readGearEntry(head, entry)
			continue
		}
		for _, match := range names {
			b.readGearEntry(head, match[1])
		}
	}
}

// readGearEntry reads "Weapon (Club) +7", "Hardy 2", "Heal 3" or "Candle x6".
func (b *block) readGearEntry(head sectionHead, entry piece) {
	const maxItemWords = 12
	if head.kind == domain.TraitGear {
		isTrait := b.readTrait(entry)
		if isTrait {
			return
		}
	}
	gear := domain.DraftGear{Kind: head.kind}
	name := entry
	if match := entry.find(countedEntry); match != nil {
		name = match[1]
		gear.Count = match[2].raw()
		gear.At.Count = b.at(entry.after(name))
	}

	rated := name.find(ratedEntry)
	switch {
	case head.kind == domain.ItemGear:
		outside, _, _ := strings.Cut(name.raw(), "(")
		if len(strings.Fields(outside)) > maxItemWords || !strings.ContainsFunc(name.raw(), isLetterOrDigit) {
			return
		}
	case head.kind == domain.SpellGear:
		gear.Group = head.label.String()
		name = b.readSpellEntry(&gear, name)
		if head.remark.matches(spellRemark) && gear.Note == "" {
			gear.Note = head.remark.String()
			gear.At.Note = b.at(head.remark)
		}
	case rated != nil && head.kind == domain.TalentGear:
		name = rated[1]
		gear.Count = rated[2].raw()
		gear.At.Count = b.at(rated[2])
	case rated != nil:
		name = rated[1]
		gear.Rating = rated[2].raw()
		gear.At.Rating = b.at(rated[2])
		gear.Note = rated[3].String()
		gear.At.Note = b.at(rated[3])
	}
	if head.kind != domain.ItemGear && !isName(name) && !name.matches(verbAsName) {
		return
	}
	gear.Name = name.String()
	gear.At.Name = b.at(name)
	gear.Doubtful = head.kind == domain.ItemGear && name.matches(armsFigure)
	b.Gear = append(b.Gear, gear)
}

// verbAsName matches the names of spells that are also found in rules.
var verbAsName = compile(`^(?:Regenerate|Resist|Reduce)(?: [A-Z][a-z]+)?$|^Spell Resist$`)

// armsFigure matches damage or armour points. Dice before a word count something, as in "2D6 coins".
var armsFigure = compile(
	`(?i)\dD\d+(?:[-+](?:\d+|\d*D\d+|DB))*\s*(?:$|[),/]|damage|dmg|ダメージ)|(?:^|[\s(/]|SB)\+ ?\d|\b(?:damage|dmg)\b|` +
		`\bAPs?\b|\d ?APs?\b|\d[- ]?(?:points?|pts?)\b.*(?:armou?r|vest|mail|leather|helm)|(?:ダメージ|装甲)[値:\s]*\d`,
)

var romanNumerals = map[string]string{"I": "1", "II": "2", "III": "3", "IV": "4", "V": "5", "VI": "6"}

// spellRemark matches a remark that changes how a spell is held.
var spellRemark = compile(`(?i)^\s*\((?:one[- ]use|(?:in )?(?:a )?matrix)\)$`)

// readSpellEntry gives gear a spell's points, and returns its name. That is empty if the
// entry has the shape of no spell. A remark in brackets is left unread unless it is a
// spellRemark, and so is a chance to cast unless it is sorcery's.
func (b *block) readSpellEntry(gear *domain.DraftGear, entry piece) (name piece) {
	if own := entry.find(chanceAtEnd); own != nil {
		entry = entry.before(own[0])
		if strings.EqualFold(gear.Group, "Sorcery") {
			gear.Chance = own[0].find(remarkedChance)[1].raw()
			gear.At.Chance = b.at(own[0])
		}
	}
	match := entry.find(spellEntry)
	if match == nil {
		return piece{}
	}
	name = match[1]
	gear.Rating = match[2].raw() + match[3].raw()
	if number, isRoman := romanNumerals[strings.ToUpper(gear.Rating)]; isRoman {
		gear.Rating = number
	}
	points := entry.after(name)
	if remark := match[4]; !remark.isEmpty() {
		points = points.before(remark)
		b.topic(name.String(), remark)
		if remark.matches(spellRemark) {
			gear.Note = remark.String()
			gear.At.Note = b.at(remark)
		}
	}
	gear.At.Rating = b.at(points)
	return name
}

// describedPower matches "Venom: POT 12" or "Venom (POT 12)".
var describedPower = compile(`(?s)^([^:(]+?(?: \([a-z]+\))?)\s*(?::|…|\.{3}| [-—] |\()\s*(.*?)\)?$`)

// readPowers reads a list of names, or lines that each name a power and describe it.
func (b *block) readPowers(body piece) {
	add := func(entry piece) bool {
		name, note := entry, piece{}
		if match := entry.find(bracketedName); match != nil && match[0].from == entry.from {
			name, note = match[1], entry.after(match[0]).trim(":")
		} else if match := entry.find(describedPower); match != nil {
			name, note = match[1], match[2]
		}
		if !isName(name) || name.matches(clauseEnd) {
			return false
		}
		b.Gear = append(b.Gear, domain.DraftGear{
			Kind: domain.PowerGear,
			Name: name.String(),
			Note: note.asWritten(),
			At:   domain.GearPlaces{Name: b.at(name), Note: b.at(note)},
		})
		return true
	}

	if !strings.Contains(body.raw(), ":") {
		// The clauses of a sentence are no list, though one of them may look like a name.
		entries := b.entriesOf(body)
		for _, entry := range entries {
			isPower := add(entry)
			if !isPower {
				return
			}
		}
		return
	}
	for _, paragraph := range joinWrapped(body.lines()) {
		add(paragraph.trim("-*・"))
	}
}

// joinWrapped adds each line that has no colon to an unfinished one above it.
func joinWrapped(lines []piece) []piece {
	var joined []piece
	for i, l := range lines {
		goesOn := i > 0 && continuesPowers(lines[i-1], l, true) && !l.matches(powerParagraph) && !l.matches(bullet)
		if goesOn && !l.isEmpty() {
			joined[len(joined)-1] = joined[len(joined)-1].through(l)
		} else {
			joined = append(joined, l)
		}
	}
	return joined
}

var clauseEnd = compile(`[,;、]`)

const armourUnit = `(?:-?\s?(?:points?|pts?|AP)\b\.?|ポイント|点)`

var (
	// pointsFirst matches "3-point shell", and pointsLast "Ring mail (5 AP)".
	pointsFirst = compile(`(?si)^(\d+)(\s*` + armourUnit + `(?: of\b|の)?|$|\s)(.*)$`)
	pointsLast  = compile(
		`(?si)^([^\d]*?)\s*(?:\((?:AP:? ?)?(\d+)\s*` + armourUnit + `?\)|(?:AP:? ?)?(\d+)\s*` + armourUnit + `?)$`,
	)
	// armourLead matches the start of "It has 3 points of hide". The second group is who has it.
	armourLead = compile(
		`(?i)^(((?:[\pL']+\s){1,3})(?:has|have|wears?)\s)(?:[a-z ]+ worth )?\d+\s*` + armourUnit,
	)
	damageWord = compile(`(?i)damage|hit points?|\bHP\b|weapons?|ダメージ|耐久|武器|回復|再生`)
)

// readArmour reads each clause that is a description with its points. It stops at the
// first that is not, since the rest is then a rule in words.
func (b *block) readArmour(body piece) {
	isDescription := func(p piece) bool {
		const maxWords, maxBytes = 7, 60
		isShort := len(strings.Fields(p.raw())) <= maxWords && len(p.raw()) <= maxBytes
		return isShort && !p.matches(ruleWords) && !p.matches(damageWord) && !strings.ContainsAny(p.raw(), digits)
	}
	add := func(whole, points piece) {
		b.Gear = append(b.Gear, domain.DraftGear{
			Kind:   domain.ArmourGear,
			Name:   whole.String(),
			Rating: points.raw(),
			At:     domain.GearPlaces{Name: b.at(whole), Rating: b.at(points)},
		})
	}

	for _, clause := range splitList(body, listSeparators) {
		if lead := clause.find(armourLead); lead != nil && !lead[2].matches(ruleWords) {
			b.claim(lead[1])
			clause = clause.after(lead[1])
		}
		first := clause.find(pointsFirst)
		last := clause.find(pointsLast)
		switch {
		case first != nil && isDescription(first[3]):
			add(clause, first[1])
		case first != nil && !first[3].trim("").matches(startsWithDamage):
			add(first[1].through(first[2]).trim(""), first[1])
			b.readRemainder(body.after(first[2]))
			return
		case last != nil && isDescription(last[1]) && last[2].isEmpty():
			add(clause, last[3])
		case last != nil && isDescription(last[1]):
			add(clause, last[2])
		case isDescription(clause) && isName(clause):
			add(clause, piece{}) // The system may know its points by its name.
		default:
			b.readRemainder(body.after(body.before(clause)))
			return
		}
	}
}

var startsWithDamage = compile(`(?i)^(?:damage|hit point|ダメージ|しか|[ずづ]つ|回復|再生)`)
