package classic

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Signs tells the game's characters from those of other games.
func (System) Signs() domain.Signs {
	return domain.Signs{
		Games:  []string{"ose", "B/X", "BECMI", "Classic D&D"},
		Labels: []string{"HD", "AC", "THAC0", "WIS", "CHA", "Wisdom", "Morale", "判断力", "ヒットダイス", "アーマークラス"},
	}
}

// The keys of the imported fields that are no stats. Those of a monster's numbers
// are the keys in monsterForm.
const (
	fieldClass      = "class"
	fieldAlignment  = "alignment"
	fieldAC         = "ac"
	fieldHitDice    = "hd"
	fieldAttacks    = "attacks"
	fieldDamage     = "blows"
	fieldSpeed      = "speed"
	fieldSaves      = "saves-as"
	fieldUndead     = "undead"
	fieldClassLevel = "class-level"
	fieldTreasure   = "treasure-type"
)

// importedFields are the names that other tools give to those fields.
var importedFields = []keyAndNames{
	{key: fieldClass, names: []string{"Class", "クラス", "職業"}},
	{key: fieldAlignment, names: []string{"Alignment", "AL", "性格", "アライメント", "属性"}},
	{key: keyHP, names: []string{"HP", "Hit points", "ヒットポイント"}},
	{key: fieldAC, names: []string{"AC", "Armour class", "Armor class", "アーマークラス"}},
	{key: fieldHitDice, names: []string{"HD", "Hit dice", "ヒットダイス"}},
	{key: fieldAttacks, names: []string{"Attacks", "Attack", "#AT", "AT", "Att", "攻撃", "攻撃回数"}},
	{key: fieldDamage, names: []string{"Damage", "Dmg", "D", "ダメージ"}},
	{key: fieldSpeed, names: []string{"Move", "MV", "Movement", "Speed", "移動", "移動力", "移動速度"}},
	{key: fieldSaves, names: []string{"Save", "Save as", "Saves as", "SV", "ST", "セーブ", "セービングスロー"}},
	{key: fieldClassLevel, names: []string{"Class and level"}},
	{key: keyTHAC0, names: []string{"THAC0"}},
	{key: fieldUndead, names: []string{"Undead", "アンデッド"}},
	{key: fieldTreasure, names: []string{"Treasure type", "TT", "財宝タイプ", "トレジャータイプ"}},
	{key: "touch", names: []string{"Special", "特殊攻撃"}},
	{key: "large", names: []string{"Large", "大型"}},
}

// otherGamesLabels show that a draft is no character of this game.
var otherGamesLabels = []string{
	"SAN", "POW", "SIZ", "EDU", "APP", "WS", "BS", "WP", "Fel", "正気度", "武器技術度", "Proficiency Bonus",
}

// importedKey returns the key of the stat or the field that a label names.
func importedKey(label string) (string, bool) {
	if s, ok := allStats.Named(label); ok {
		return s.Key, true
	}
	for _, field := range importedFields {
		if rulekit.IsNamed(label, field.names...) {
			return field.key, true
		}
	}
	return "", false
}

// importer turns a draft into a sheet.
type importer struct {
	person
	log rulekit.ImportLog
	// given holds the draft's values by their keys, and others those that have none.
	given  map[string]domain.Labelled
	others []domain.Labelled

	// isAscending is set for a block whose only armour class is ascending.
	isAscending bool
	// saves are the five numbers that a monster's block gives, if it does.
	saves []int
	// riders are what the monster's own attacks do besides damage.
	riders []domain.DraftGear
	// namedPowers are those that have only a name and a note.
	namedPowers []string
	// guessedPowers are those of which the block does not say what blows bring them on.
	guessedPowers []string
}

// Adopt reads a character's sheet, or a monster's line.
func (s System) Adopt(w *domain.World, d domain.Draft) (domain.State, []text.Msg, error) {
	adoption, err := s.AdoptAccounting(w, d)
	return adoption.Sheet, adoption.Warnings, err
}

// AdoptAccounting implements domain.Accountant.
func (System) AdoptAccounting(w *domain.World, d domain.Draft) (domain.Adoption, error) {
	im := importer{
		person: personIn(w, &domain.Character{Sheet: &sheet{}}),
		log:    rulekit.ImportLog{Messages: messages},
		given:  map[string]domain.Labelled{},
	}
	if err := im.sortValues(d); err != nil {
		return domain.Adoption{}, err
	}

	var err error
	if im.isOfMonster(d) {
		err = im.readMonster(d)
	} else {
		err = im.readAdventurer(d.Name)
	}
	if err != nil {
		return domain.Adoption{}, err
	}

	im.Alignment = im.writtenAlignment()
	im.log.Use(im.given[fieldAlignment].At)
	im.readPossessions(im.others)
	im.readGear(d.Gear)
	im.readPowers(d.Gear)
	if rank := im.undeadRank(); rank > 0 && !im.has(fieldUndead) {
		im.log.Warn("undead-guessed", msg("undead."+undeadKinds[rank-1]))
	}
	// These come last, since gear changes what the rules give.
	im.keepHitPoints(d.Pools)
	im.keepCombatFigures()
	im.keepThiefChances(d.Checks)
	return im.log.Adoption(im.sheet), nil
}

// writtenAlignment spells out a stat block's single letter.
func (im *importer) writtenAlignment() string {
	written := im.given[fieldAlignment]
	word, isLetter := map[string]string{"L": "Lawful", "N": "Neutral", "C": "Chaotic"}[written.Value]
	if isLetter && !written.At.IsZero() {
		return word
	}
	return written.Value
}

// isOfMonster reports whether a draft has hit dice and no class, or else a monster's attacks.
func (im *importer) isOfMonster(d domain.Draft) bool {
	return !im.has(fieldClass) &&
		(im.has(fieldHitDice) || im.has(fieldClassLevel) || slices.ContainsFunc(d.Gear, isInRoutine))
}

// sortValues fills given and others. Of several values for one key, the first that
// is not empty counts. It fails for a character of another game.
func (im *importer) sortValues(d domain.Draft) error {
	for _, value := range valuesOf(withoutPaletteRolls(d)) {
		if text.Match(value.Label, otherGamesLabels...) == text.Exact {
			return fail("error.other-game", d.Name, value.Label)
		}
		key, ok := importedKey(value.Label)
		if !ok {
			im.others = append(im.others, value)
		} else if !im.has(key) {
			im.given[key] = domain.Labelled{Label: value.Label, Value: text.Narrow(value.Value), At: value.At}
		}
	}
	return nil
}

// valuesOf lists all a draft's values. A pool's is its maximum, if it has one.
func valuesOf(d domain.Draft) []domain.Labelled {
	values := slices.Concat(d.Params, d.Checks, d.Rolls)
	for _, pool := range d.Pools {
		value := pool.Max
		if value == "" || value == "0" {
			value = pool.Current
		}
		values = append(values, domain.Labelled{Label: pool.Label, Value: value, At: pool.At})
	}
	return values
}

func (im *importer) has(key string) bool { return im.given[key].Value != "" }

var firstNumberPattern = regexp.MustCompile(`-?\d[\d,]*`)

// firstNumber returns the first number in something like "13 +1" or "6 [13]", or
// all of it if it has none.
func firstNumber(written string) string {
	number := firstNumberPattern.FindString(written)
	if number == "" {
		return written
	}
	return strings.ReplaceAll(number, ",", "")
}

// givenNumber returns the value for a key, cut down to its first number.
func (im *importer) givenNumber(key string) domain.Labelled {
	number := im.given[key]
	number.Value = firstNumber(number.Value)
	return number
}

// readNumber reports false if a number was not given, or with a warning if it cannot be used.
func (im *importer) readNumber(key string, low, high int) (int, bool) {
	if !im.has(key) {
		return 0, false
	}
	n, ok := im.log.Number(im.givenNumber(key), low, high)
	if ok {
		im.log.Use(im.given[key].At)
	}
	return n, ok
}

// readStat sets a stat, and reports whether a usable number was given for it.
func (im *importer) readStat(s stat) bool {
	return im.has(s.Key) && s.Import(im.person, im.givenNumber(s.Key), &im.log)
}

func (im *importer) readAdventurer(name string) error {
	if err := im.readScores(name); err != nil {
		return err
	}

	className := im.given[fieldClass].Value
	if c, ok := rulekit.FindNamed(im.book.Classes, className); ok {
		im.Class = c.ID
		im.log.Use(im.given[fieldClass].At)
	} else {
		im.log.Warn("no-class", cmp.Or(className, "—"))
	}

	if !im.readStat(levelStat) {
		im.Level = 1
	}
	if !im.readStat(xpStat) {
		im.XP = im.xpForLevel(im.Level)
	}
	im.readStat(goldStat)
	im.readStat(moraleStat)
	return nil
}

// readScores fails if more than half the abilities are missing.
func (im *importer) readScores(name string) error {
	var missing []text.Msg
	for _, s := range abilityStats {
		if !im.readStat(s) {
			s.Set(im.person, defaultScore)
			missing = append(missing, s.Label)
		}
	}
	if len(missing) > len(abilityStats)/2 {
		return fail("error.not-classic", name)
	}
	if len(missing) > 0 {
		im.log.Warn("no-score", text.List(missing...), defaultScore)
	}
	return nil
}

// keepHitPoints keeps the maximum and the present hit points as they were written.
func (im *importer) keepHitPoints(pools []domain.DraftPool) {
	if maximum, ok := im.readNumber(keyHP, 1, rulekit.MaxNumber); ok {
		im.setMaxHP(maximum)
	}

	written := ""
	for _, pool := range pools {
		if key, _ := importedKey(pool.Label); key == keyHP {
			written = pool.Current
		}
	}
	if hp, err := text.Number(written); err == nil {
		maximum := im.maxHP().Total()
		im.Damage = rulekit.Clamp(maximum-hp, 0, maximum)
	}
}

// keepCombatFigures adjusts the armour class, THAC0 and a monster's saves to what was written.
func (im *importer) keepCombatFigures() {
	if thac0, ok := im.readNumber(keyTHAC0, bestAC, 2*worstAC); ok {
		im.adjustTo(im.thac0Value(), thac0)
	}
	if im.isMonster() {
		im.keepMonsterFigures()
	} else if ac, ok := im.readNumber(fieldAC, bestAC, worstAC); ok {
		im.adjustTo(im.acValue(), ac)
	}
}

// keepThiefChances adjusts a thief's chances to what was written, since the file
// does not say what armour and load they allowed for.
func (im *importer) keepThiefChances(checks []domain.Labelled) {
	for _, byRules := range im.thiefValues() {
		for _, check := range checks {
			if text.Match(check.Label, byRules.Names...) != text.Exact {
				continue
			}
			if chance, err := text.NumberIn(check.Value, -rulekit.MaxNumber, rulekit.MaxNumber); err == nil {
				rulekit.Put(&im.Adjustments, byRules.Key, chance-byRules.Number)
				im.log.Use(check.At)
			}
		}
	}
}

var (
	// paletteDerivedRoll matches a palette's attack roll, saving throw or ability check.
	paletteDerivedRoll = regexp.MustCompile(`(?i)^(\d+-1D20|1D20[<>]=.*)$`)
	// paletteSkillRoll matches a palette's skill check, and captures its number of dice.
	paletteSkillRoll = regexp.MustCompile(`(?i)^(\d+)B20<=\d+$`)
)

// withoutPaletteRolls returns d without the rolls and the pools that follow from its other
// numbers, and with each skill's dice turned back into its slots.
func withoutPaletteRolls(d domain.Draft) domain.Draft {
	d.Pools = rulekit.Without(d.Pools, func(pool domain.DraftPool) bool {
		return rulekit.IsNamed(pool.Label, "Spells", "呪文")
	})
	d.Checks = rulekit.Without(d.Checks, func(check domain.Labelled) bool { return isThiefAbility(check.Label) })
	d.Rolls = rulekit.Without(d.Rolls, func(roll domain.Labelled) bool {
		return paletteDerivedRoll.MatchString(roll.Value) || rulekit.IsNamed(roll.Label, "Fists", "素手")
	})
	for i, roll := range d.Rolls {
		d.Rolls[i].Value = paletteSkillRoll.ReplaceAllString(roll.Value, "$1")
	}
	return d
}

func isThiefAbility(label string) bool {
	return slices.ContainsFunc(allThiefAbilities, func(a thiefAbility) bool {
		return text.Match(label, a.names()...) == text.Exact
	})
}
