package classic

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

var (
	digits = regexp.MustCompile(`\d+`)
	// bracketedEnd matches the end of "120' (40')" or "6 [13]".
	bracketedEnd = regexp.MustCompile(`\s*[(\[].*$`)
)

// numbersIn returns each run of digits as a number. One that overflows is the largest int.
func numbersIn(written string) []int {
	var numbers []int
	for _, run := range digits.FindAllString(written, -1) {
		n, _ := strconv.Atoi(run)
		numbers = append(numbers, n)
	}
	return numbers
}

// readMonster reads a monster's line. It fails only if the hit dice cannot be read.
func (im *importer) readMonster(d domain.Draft) error {
	template := defaultMonster()
	im.Monster = &template.monsterStats
	im.Morale = template.Morale
	if !im.has(fieldHitDice) && !im.has(fieldClassLevel) {
		return fail("error.no-hit-dice", d.Name)
	}
	im.readClassLevel()

	var missing []text.Msg
	for _, field := range im.book.monsterForm(im.Monster, &im.Morale) {
		written := im.given[field.Key]
		if written.Value == "" {
			if slices.Contains([]string{fieldAC, fieldSpeed, keyMorale}, field.Key) {
				missing = append(missing, text.Join(" ", field.Label, text.Of(field.Value)))
			}
			continue
		}
		err := im.readMonsterField(field, written)
		switch {
		case err == nil:
			im.log.Use(written.At)
		case field.Key == fieldHitDice:
			return err
		default:
			im.log.Warnings = append(im.log.Warnings, text.M("sheet.in-field", field.Label, text.Cause(err)))
		}
	}
	im.readAttacks(im.given[fieldAttacks].Value)

	hasAttacks := im.readRoutines(d.Gear) || im.has(fieldDamage)
	if !hasAttacks {
		missing = append(missing, text.Join(" ", msg("field.blows"), text.Of(writeBlows(im.Monster.Blows))))
	}
	if missing != nil && d.Passage.Text != "" {
		im.log.Warn("assumed", text.List(missing...))
	}
	im.readUndeadName(d.Name)
	im.readTreasureType()

	hpDice := im.Monster.HD.dice()
	average := (hpDice.Min() + hpDice.Max()) / 2
	im.HitRolls = []int{max(average, 1)}
	return nil
}

// readTreasureType keeps a treasure type only if it has letters that can be rolled.
func (im *importer) readTreasureType() {
	written := im.given[fieldTreasure]
	carried, lair := splitTreasureType(written.Value)
	h, err := im.book.readHoard(carried + ", " + lair)
	if err == nil && len(h.Types) > 0 && len(h.Valuables) == 0 {
		im.Monster.Treasure = written.Value
		im.log.Use(written.At)
	}
}

func (im *importer) readMonsterField(field rulekit.FormField, written domain.Labelled) error {
	switch field.Key {
	case fieldHitDice:
		return field.Store(plainHitDice(written.Value))
	case fieldAC:
		return field.Store(im.descendingAC(written.Value))
	case fieldSpeed:
		return field.Store(im.feetATurn(written))
	case fieldSaves:
		return im.readSaves(written.Value)
	case keyMorale:
		if _, err := text.NumberIn(
			firstNumber(written.Value),
			moraleNeverFights,
			moraleNeverBreaks,
		); !written.At.IsZero() &&
			err != nil {
			return err
		}
	}
	value := bracketedEnd.ReplaceAllString(written.Value, "")
	if field.Kind == domain.NumberField {
		value = firstNumber(value)
	}
	return field.Store(value)
}

// plainHitDice puts the stars last and drops "d8". It spoils a span such as 6-8, which
// would otherwise be taken for dice with a minus.
func plainHitDice(written string) string {
	written = bracketedEnd.ReplaceAllString(written, "")
	stars := strings.Repeat("*", strings.Count(written, "*"))
	written = strings.NewReplacer("*", "", "d8", "", "D8", "").Replace(written)
	if n := numbersIn(written); len(n) == 2 && strings.Contains(written, "-") && n[1] > n[0] {
		return strings.Replace(written, "-", "–", 1) + "?"
	}
	return written + stars
}

// ascendingBase less an ascending armour class is the descending one.
const ascendingBase = 20

var bothClasses = regexp.MustCompile(`^(-?\d+) ?\[(-?\d+)\]`)

// descendingAC takes the lower of "6 [13]". A lone one above 10 can only be ascending.
func (im *importer) descendingAC(written string) string {
	const worstDescending = 10
	if both := bothClasses.FindStringSubmatch(written); both != nil {
		first, _ := text.Number(both[1]) // one that overflows is 0
		second, _ := text.Number(both[2])
		return strconv.Itoa(min(first, second))
	}
	written = firstNumber(written)
	ac, err := text.Number(written)
	if err != nil || ac <= worstDescending || im.given[fieldAC].At.IsZero() {
		return written
	}
	im.isAscending = true
	im.log.Warn("ascending", ac, ascendingBase-ac)
	return strconv.Itoa(ascendingBase - ac)
}

const (
	// turnsMoveInRounds is how many rounds' moves make a turn's.
	turnsMoveInRounds = 3
	feetPerInch       = 10
	// fastestInInches is the highest move with no unit that a stat block means as inches.
	fastestInInches = 24
	slowestUsual    = 60
	// commonTurnsMove is far likelier to be a turn's move than a round's.
	commonTurnsMove = 90
)

// feetATurn reads 120' (40'), (40') or 12". Games with an ascending AC give only a round's move.
func (im *importer) feetATurn(written domain.Labelled) string {
	numbers := numbersIn(written.Value)
	if len(numbers) == 0 || numbers[0] > rulekit.MaxNumber {
		return written.Value
	}
	n := numbers[0]
	isBare := written.Value == strconv.Itoa(n)
	switch {
	case strings.HasPrefix(written.Value, "("):
		n *= turnsMoveInRounds
	case strings.Contains(written.Value, `"`):
		n *= feetPerInch
	case im.isAscending && len(numbers) > 1 && n >= (turnsMoveInRounds+1)*numbers[1]:
		// The second number is then the room that it needs to turn.
		n *= turnsMoveInRounds
		im.log.Warn("move-taken", written.Value, n)
	case written.At.IsZero() || len(numbers) > 1 || n == 0:
	case isBare && n <= fastestInInches:
		n *= feetPerInch
	case im.isAscending && n == commonTurnsMove:
		im.log.Warn("move-taken", written.Value, n)
	case im.isAscending && n < 2*slowestUsual, n < slowestUsual && n%(turnsMoveInRounds*feetPerInch) != 0:
		n *= turnsMoveInRounds
		im.log.Warn("move-taken", written.Value, n)
	case n < slowestUsual:
		im.log.Warn("move-taken", written.Value, n)
	}
	return strconv.Itoa(n)
}

var (
	// fiveSaves matches "D12 W13 P14 B15 S16 (2)", and captures what it saves as.
	fiveSaves = regexp.MustCompile(`(?i)^D[ :]*\d+,?\s*W[^(]*(?:\((.*)\))?$`)
	normalMan = regexp.MustCompile(`(?i)^(?:NH|Normal (?:Men|Human)|0[- ](?:level )?human)$`)
	oneSave   = regexp.MustCompile(`^\d+\+?$`)
)

// readSaves reads a class and a level, five numbers, or one number for all five.
func (im *importer) readSaves(written string) error {
	five := fiveSaves.FindStringSubmatch(written)
	switch {
	case five != nil && len(numbersIn(written)) >= len(allSaves):
		im.saves = numbersIn(written)[:len(allSaves)]
		savesAs := normalMan.ReplaceAllString(five[1], "0")
		if oneSave.MatchString(savesAs) {
			savesAs = "F" + savesAs
		}
		_ = im.book.readSavesAs(im.Monster, savesAs) // the numbers count, whatever it says
		return nil
	case oneSave.MatchString(written) && numbersIn(written)[0] > 1:
		im.saves = slices.Repeat(numbersIn(written), len(allSaves))
		return nil
	}
	written = normalMan.ReplaceAllString(bracketedEnd.ReplaceAllString(written, ""), "F0")
	return im.book.readSavesAs(im.Monster, strings.Replace(strings.ToLower(written), "magic user", "magic-user", 1))
}

// readClassLevel reads the "F3" that a person's block has for hit dice. Such a person saves
// and attacks as that class.
func (im *importer) readClassLevel() {
	written := im.given[fieldClassLevel]
	m := im.Monster
	if written.Value == "" || im.book.readSavesAs(m, written.Value) != nil {
		return
	}
	m.HD = hitDice{Count: max(*m.SaveLevel, 1)}
	if !im.has(fieldHitDice) {
		im.adjustTo(im.thac0Value(), im.book.table(im.book.class(m.SaveClass).AttackTable).at(m.HD.Count, 0))
	}
	im.log.Use(written.At)
}

// keepMonsterFigures adjusts the figures that the rules work out to what was written.
func (im *importer) keepMonsterFigures() {
	im.adjustTo(im.acValue(), im.Monster.AC)
	for i, needed := range im.saves {
		im.adjustTo(im.saveValues()[i], min(needed, rulekit.MaxNumber))
	}
	// Only in a stat block is XP what the monster is worth.
	written := im.givenNumber(keyXP)
	if xp, err := text.NumberIn(written.Value, 0, rulekit.MaxNumber); err == nil && !written.At.IsZero() {
		im.adjustTo(im.worthValue(), xp)
		im.log.Use(written.At)
	}
}

// readUndeadName gives a monster such as a "Cellar ghoul" its row of the turning table. In
// "Bat, Giant Vampire", the last word only says what sort of bat it is.
func (im *importer) readUndeadName(name string) {
	const lastCommonKind = 8
	if im.has(fieldUndead) {
		return
	}
	spellings := strings.NewReplacer("mummies", "mummy", "specter", "spectre")
	for i, part := range strings.Split(spellings.Replace(strings.ToLower(name)), ",") {
		words := strings.Fields(part)
		if slices.Contains(words, "undead") || slices.Contains(words, "reanimated") {
			im.rankUndeadByHitDice()
		}
		if len(words) == 1 || len(words) > 1 && i == 0 {
			kind := strings.TrimSuffix(words[len(words)-1], "s")
			isSort := i > 0 && kind == "vampire"
			if rank := 1 + slices.Index(undeadKinds[:lastCommonKind], kind); rank > 0 && !isSort {
				im.Monster.UndeadRank = rank
			}
		}
	}
}

// readAttacks reads the counts and the names in "2 claws/1 bite". If there is one
// count for each damage, it says how many times that damage is dealt.
func (im *importer) readAttacks(written string) {
	m := im.Monster
	if counts := numbersIn(written); len(counts) == len(m.Blows) {
		once := m.Blows
		m.Blows = nil
		for i, damage := range once {
			for range rulekit.Clamp(counts[i], 1, maxBlows) {
				m.Blows = append(m.Blows, damage)
			}
		}
	}
	m.WeaponName = text.Name{EN: rulekit.OneLine(digits.ReplaceAllString(written, ""))}
}
