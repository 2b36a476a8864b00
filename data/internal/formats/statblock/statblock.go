// Package statblock reads the stat blocks that scenarios print, as they come out
// of a PDF or a web page. It goes by labels, never by position, and leaves their
// meaning to the system.
//
// Each draft carries its text, and each value its place there. What a reader is not
// sure of it passes over, and the GM is then shown it as not understood.
package statblock

import (
	"slices"
	"strings"

	"takuban/data/internal/formats/parse"
	"takuban/domain"
	"takuban/domain/text"
)

// line is a line of a stat block, or the part of one that a list's label begins.
type line struct {
	piece
	// values are its labelled numbers, and name is any text before them.
	values []value
	name   piece
	// head is set if it begins a section.
	head *sectionHead
	// rows are set if it is a whole table with several characters.
	rows []line
	// layout are its words that only lay the block out, such as a table's labels.
	layout []piece
	// weaponCells are those of a table of weapons that came apart among its columns.
	weaponCells []piece
}

// isPlain reports whether nothing has been found in the line.
func (l line) isPlain() bool { return l.values == nil && l.head == nil }

const (
	// maxLineBytes is more than a paragraph that was pasted as one line.
	maxLineBytes = 8000
	// minNumbers tells a stat block from a sentence that mentions a number.
	minNumbers = 3
	// minNumbersWithChance is enough for a block that also gives a chance.
	minNumbersWithChance = 2
)

// Read reads every block in content. It may stop once it has more than maxCharacters.
func Read(content string, maxCharacters int) (domain.Imported, error) {
	found := domain.Imported{Format: text.M("import.format-statblock")}
	all := newPiece(content)
	if isMonsterText(all) {
		found.Characters = readMonsters(all, maxCharacters)
	}
	if found.Characters != nil {
		return found, nil
	}
	for _, e := range findEntries(scanLines(all)) {
		if len(found.Characters) > maxCharacters {
			break
		}
		found.Characters = append(found.Characters, e.read()...)
	}
	if found.Characters == nil {
		return domain.Imported{}, parse.UnknownFormat()
	}
	return found, nil
}

var endOfEntry = compile(`^\pL+: ?\d+%`)

// scanLines breaks a text into lines, one section to a line, and finds their numbers.
func scanLines(all piece) []line {
	pattern := labelledNumber
	isWarhammer := all.matches(warhammerProfile)
	if isWarhammer {
		pattern = labelledNumberOrLetter
	}
	lines := joinTables(splitLines(all))
	for i := range lines {
		l := &lines[i]
		if !l.isPlain() || l.isEmpty() || len(l.raw()) > maxLineBytes {
			continue
		}
		// A list of chances may wrap inside a name, before a word that is also a label.
		if i > 0 && endsInWord(lines[i-1].piece) && l.matches(endOfEntry) {
			continue
		}
		// A list may wrap before an entry such as "Armour 3".
		goesOn := i > 0 && strings.HasSuffix(lines[i-1].raw(), ",") && !strings.Contains(l.raw(), ":") &&
			!strings.HasPrefix(l.raw(), "--")
		if !goesOn || !isWarhammer {
			l.head = findSectionHead(l.piece)
		}
		if l.head == nil {
			l.name, l.values = findValues(l.piece, pattern)
		}
	}
	return lines
}

// entry is the lines of one character, or of one table of characters.
type entry struct {
	lines []line
	// passage holds the lines, and any text around them that is no other entry's.
	passage piece
	heading heading
	// numbers is the index of the line whose numbers open the block.
	numbers int
}

// findEntries divides all of the lines among entries. Something with too few numbers to
// be a character is left unread in the passage of a neighbour.
func findEntries(lines []line) []entry {
	starts := blockStarts(lines)
	var entries []entry
	// The lines between floor and from are the last entry's, but could also name the next.
	from, floor := 0, 0
	for i, start := range starts {
		found := findHeading(lines[floor:start+1], start-floor)
		if found.line >= 0 {
			found.line += floor - from
		}
		to := len(lines)
		if i+1 < len(starts) {
			floor = endOfBlock(lines, start, starts[i+1])
			to = topOfBlock(lines, floor, starts[i+1])
		}
		e := entry{lines: lines[from:to], passage: lines[from].through(lines[to-1].piece), numbers: start - from}
		e.heading = found
		from = to

		isCharacter := e.countNumbers() >= minNumbers || e.isSpirit()
		switch {
		case isCharacter && entries == nil:
			e.passage = lines[0].through(e.passage)
			entries = append(entries, e)
		case isCharacter:
			entries = append(entries, e)
		case entries != nil:
			last := &entries[len(entries)-1]
			last.passage = last.passage.through(e.passage)
		}
	}
	return entries
}

// spiritName matches a short line that names something with no body.
var spiritName = compile(`(?i)^[^.。]{0,40}(?:\bghost\b|\bspirit\b|霊|ゴースト)[^.。]{0,30}$`)

// isSpirit reports whether the entry is named as a spirit and has POW, which may be its only number.
func (e entry) isSpirit() bool {
	name := e.lines[e.numbers].name
	if e.heading.line >= 0 {
		name = e.lines[e.heading.line].piece
	}
	hasPOW := func(l line) bool {
		return slices.ContainsFunc(l.values, func(v value) bool { return v.label.raw() == "POW" })
	}
	return name.matches(spiritName) && slices.ContainsFunc(e.lines, hasPOW)
}

// countNumbers counts chances too, if the entry has a characteristic and some other number.
func (e entry) countNumbers() int {
	count, chances := 0, 0
	for _, l := range e.lines {
		count += len(l.values)
		if l.matches(chance) {
			chances++
		}
	}
	hasCharacteristic := slices.ContainsFunc(e.lines[e.numbers].values, func(v value) bool {
		return v.label.matches(characteristicLabel)
	})
	if count < minNumbersWithChance || !hasCharacteristic {
		return count
	}
	return count + chances
}

// blockStarts returns the index of each block's first line with a characteristic or hit
// points. Another block starts where those come for the second time.
func blockStarts(lines []line) []int {
	var starts []int
	var seen map[string]bool
	for i, l := range lines {
		keys := l.definingLabels()
		if len(keys) == 0 {
			continue
		}
		if starts == nil || startsAnotherBlock(lines[i:], seen) {
			starts = append(starts, i)
			seen = map[string]bool{}
		}
		for _, key := range keys {
			seen[key] = true
		}
	}
	return starts
}

// startsAnotherBlock reports whether the first line repeats what a block has. A single
// characteristic may be a remark, unless the next line repeats one too.
func startsAnotherBlock(lines []line, seen map[string]bool) bool {
	repeats := func(l line) bool {
		return slices.ContainsFunc(l.definingLabels(), func(key string) bool { return seen[key] })
	}
	if !repeats(lines[0]) {
		return false
	}
	keys := lines[0].definingLabels()
	if len(keys) > 1 || keys[0] == hitPointsKey {
		return true
	}
	next := slices.IndexFunc(lines[1:], func(l line) bool { return l.values != nil })
	return next >= 0 && repeats(lines[1+next])
}

// endOfBlock returns the line after all that is surely part of the block whose numbers
// begin at previous.
func endOfBlock(lines []line, previous, next int) int {
	floor := previous + 1
	for i := previous; i < next; i++ {
		l := lines[i]
		switch {
		case l.head != nil && !l.head.isProfile():
			i += sectionLength(lines[i:next]) - 1
			floor = i + 1
		case l.definingLabels() != nil:
			floor = i + 1
		}
	}
	return floor
}

// topOfBlock returns the first line of the block whose numbers begin at next. That is
// its heading, if it has one from floor on.
func topOfBlock(lines []line, floor, next int) int {
	if found := findHeading(lines[floor:next+1], next-floor); found.line >= 0 {
		return floor + found.line
	}
	return next
}

// halfAndFifth matches what the 7th edition prints after each chance.
var halfAndFifth = compile(`\d\s*%\s*\(\d+/\d+\)`)

// read returns the entry's character, or one for each row of its table. Those share
// all that is outside the rows.
func (e entry) read() []domain.Draft {
	rows := e.lines[e.numbers].rows
	if rows == nil {
		b := e.newBlock()
		if e.heading.line >= 0 {
			b.readHeading(e.lines[e.heading.line].piece, e.heading)
		} else {
			b.readHeading(e.lines[e.numbers].name, e.heading)
		}
		b.readLines(e)
		return []domain.Draft{b.Draft}
	}

	var drafts []domain.Draft
	for i, row := range rows {
		b := e.newBlock()
		if e.heading.line >= 0 {
			b.readHeading(e.lines[e.heading.line].piece, e.heading)
		}
		b.readRow(rows, i, row.name)
		b.readLines(e)
		drafts = append(drafts, b.Draft)
	}
	return drafts
}

func (e entry) newBlock() *block {
	b := newBlock(e.passage)
	if e.passage.matches(halfAndFifth) {
		b.Game = "CoC7"
	}
	return b
}

// layoutLine matches a caption that says nothing of the character.
var layoutLine = compile(
	`(?i)^[\pP\pS\s]*(?:(?:char(?:acteristics?|\.)?|rolls?|averages?|avg|attributes|stats|statistics|combat|` +
		`game|call of cthulhu|runequest|hit|locations?|melee|missile|\(?d20\)?|points|AP/HP|armou?r/HP|skill \| ?value|` +
		`能力[値名]|固定値|特性値|副能力値|ステータス|データ|ロール|平均値?|戦闘|部位|命中部位|基本情報|探索者の|(?:探索|行動|交渉|知識)?技能|項目|技能名|値|成功率)[\pP\pS\s]*)+$`,
)

// readLines reads all but the heading. Above that there is only other text.
func (b *block) readLines(e entry) {
	saysNothing := func(l line) bool {
		return l.matches(layoutLine) || b.Name != "" && l.trim(headingMarks).asWritten() == b.Name
	}
	for _, l := range e.lines[:max(e.heading.line, 0)] {
		if len(l.raw()) <= maxLineBytes && saysNothing(l) {
			b.claim(l.piece)
		}
	}
	for i := e.heading.line + 1; i < len(e.lines); i++ {
		l := e.lines[i]
		b.claim(l.layout...)
		isAboveNumbers := i < e.numbers
		switch {
		case l.rows != nil || len(l.raw()) > maxLineBytes:
			continue
		case l.head != nil:
			length := sectionLength(e.lines[i:])
			b.readSection(*l.head, l.through(e.lines[i+length-1].piece))
			i += length - 1
		case l.values != nil:
			if i > e.numbers {
				b.readLoose(l.name)
			}
			taken := b.readSplitWeapons(l.weaponCells)
			b.readValues(l.after(l.name), l.values, slices.Concat(l.layout, taken))
		case saysNothing(l):
			b.claim(l.piece)
		case l.matches(classLine) && e.passage.matches(wisdomScore):
			b.readClassLine(l.piece)
		case !isAboveNumbers:
			b.readLoose(l.piece)
		}
	}
}

// readLoose reads what can be known with no label over it: hit locations, attacks that
// have both a chance and damage, and chances that the system may know by name.
func (b *block) readLoose(p piece) {
	if !strings.ContainsAny(p.raw(), digits) {
		if p.matches(layoutLine) {
			b.claim(p)
		}
		return
	}
	for _, rest := range p.outside(b.readLocations(p)) {
		taken := b.readAttacks(rest, unlabelledAttacks)
		for _, rest := range rest.outside(taken) {
			b.readLooseChances(rest)
		}
	}
}

// readRemainder reads what follows a section's value, which may be more numbers.
func (b *block) readRemainder(p piece) {
	name, values := findValues(p, labelledNumber)
	if values == nil || !name.isEmpty() {
		b.readLoose(p)
		return
	}
	b.readValues(p, values, nil)
}
