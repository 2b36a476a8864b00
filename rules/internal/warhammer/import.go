package warhammer

import (
	"cmp"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Signs tells the game's characters from those of other games.
func (System) Signs() domain.Signs {
	return domain.Signs{Games: []string{"wfrp4e", "Warhammer4", "Warhammer", "WFRP"}, Labels: slices.Clone(ownLabels)}
}

var (
	ownLabels = []string{
		"WS", "BS", "Fel", "Weapon Skill", "Fellowship", "Resilience", "武器技術度", "武技", "協調力", "執念点",
	}
	otherGamesLabels = []string{"SAN", "POW", "APP", "EDU", "SIZ", "WIS", "CHA", "AC", "THAC0", "正気度"}
)

// importNames is a key with what other tools call it.
type importNames struct {
	key   string
	names []string
}

// numberNames are for the numbers that are not found by a characteristic's own names.
var numberNames = []importNames{
	{statAg, []string{"Agi"}},
	{keyWounds, []string{"Wounds", "W", "HP", "耐久値", "耐久"}},
	{keyMovement, []string{"Movement", "Move", "M", "移動力", "移動"}},
	{keyFate, []string{"Fate", "運命点"}},
	{keyFortune, []string{"Fortune", "幸運点"}},
	{keyResilience, []string{"Resilience", "執念点"}},
	{keyResolve, []string{"Resolve", "決意点"}},
	{keyAdvantage, []string{"Advantage", "Adv", "優位"}},
	{keyCorruption, []string{"Corruption", "堕落点", "堕落ポイント"}},
	{keyXP, []string{"XP", "Experience", "経験点"}},
}

var profileNames = []importNames{
	{fieldSpecies, []string{"Species", "Race", "種族"}},
	{fieldCareer, []string{"Career", "キャリア", "職業"}},
	{fieldLevel, []string{"Level", "Career Level", "レベル"}},
	{fieldSize, []string{"Size", "サイズ"}},
	{fieldLore, []string{"Lore", "魔法体系"}},
	{fieldMotivation, []string{"Motivation", "動機"}},
}

// keyNamed returns "" if the label is none of the names.
func keyNamed(label string, known []importNames) string {
	for _, entry := range known {
		if isNamed(label, entry.names...) {
			return entry.key
		}
	}
	return ""
}

// numberKey returns the key of the characteristic or the pool that a label names, or "".
func numberKey(label string) string {
	for _, characteristic := range characteristics {
		if isNamed(label, characteristic.Names...) {
			return characteristic.Key
		}
	}
	return keyNamed(label, numberNames)
}

// importer turns a draft into a sheet. An import gives totals, so it gathers the
// numbers and skills first, and sets them once the talents and gear are known.
type importer struct {
	person
	log rulekit.ImportLog
	// numbers are the draft's by their keys, and maximums are those of its pools.
	numbers, maximums tally
	skills            []domain.Labelled

	// traitWeapons are the ids of the weapons that traits made, and mainWeapons counts those
	// of the Weapon trait, which come first.
	traitWeapons   []string
	mainWeapons    int
	hasArmourTrait bool
	// byName are the talents, traits and spells that the catalogues lack.
	byName []string
}

// Adopt turns an imported draft into a sheet. Totals are kept as they were given.
func (s System) Adopt(w *domain.World, d domain.Draft) (domain.State, []text.Msg, error) {
	adoption, err := s.AdoptAccounting(w, d)
	return adoption.Sheet, adoption.Warnings, err
}

// AdoptAccounting implements domain.Accountant.
func (System) AdoptAccounting(w *domain.World, d domain.Draft) (domain.Adoption, error) {
	if err := checkGame(d); err != nil {
		return domain.Adoption{}, err
	}
	c := &domain.Character{Name: d.Name, Role: domain.PlayerCharacter, Draft: true, Sheet: newSheet()}
	im := importer{
		person:   personIn(w, c),
		log:      rulekit.ImportLog{Messages: messages},
		numbers:  tally{},
		maximums: tally{},
	}

	for _, param := range d.Params {
		im.readParam(param)
	}
	for _, check := range d.Checks {
		im.readCheck(check)
	}
	for _, pool := range d.Pools {
		im.readPool(pool)
	}
	// Traits come first, since they have the numbers of what the trappings only name.
	isTrait := func(gear domain.DraftGear) bool { return gear.Kind == domain.TraitGear }
	for _, gear := range append(rulekit.Filter(d.Gear, isTrait), rulekit.Without(d.Gear, isTrait)...) {
		im.readGear(gear)
	}
	for _, roll := range d.Rolls {
		im.readRoll(roll)
	}

	im.setCharacteristics()
	im.setSkills()
	im.setPools()
	im.settleLife()
	im.chooseTraitSkills()
	if d.Passage.Text != "" {
		im.keepPrintedDamage()
	}
	if im.byName != nil {
		im.log.Warn("by-name", strings.Join(im.byName, ", "))
	}
	if d.Passage.Text != "" && im.encumbrancePenalty() != (encumbrancePenalty{}) {
		im.log.Warn("overloaded")
	}
	return im.log.Adoption(im.sheet), nil
}

// checkGame fails if a draft has a label of another game, and none of this one.
func checkGame(d domain.Draft) error {
	labels := d.Labels()
	isOurs := slices.ContainsFunc(labels, func(label string) bool { return isNamed(label, ownLabels...) })
	foreign := slices.IndexFunc(labels, func(label string) bool { return isNamed(label, otherGamesLabels...) })
	if foreign >= 0 && !isOurs {
		return fail("import.other-game", d.Name, labels[foreign])
	}
	return nil
}

func (im *importer) leaveOut(written domain.Labelled) {
	im.log.LeaveOut(written.At, "left-out", written.Label)
}

func (im *importer) readNumber(written domain.Labelled) (int, bool) {
	return im.log.Number(written, 0, maxLargeNumber)
}

// readParam takes a skill only if the catalogue has it.
func (im *importer) readParam(param domain.Labelled) {
	advancedLabel, isAdvances := strings.CutSuffix(param.Label, " advances")
	_, isSkill := im.skillNamed(param.Label)
	switch {
	case isAdvances && isStat(numberKey(advancedLabel)):
		im.addCount(&im.Advances, numberKey(advancedLabel), param)
	case isNamed(param.Label, "XP spent"):
		im.addCount(&im.Pools, keySpentXP, param)
	case isNamed(param.Label, "Pence"):
		im.addCount(&im.Pools, keyMoney, param)
	case isSkill || numberKey(param.Label) != "" || keyNamed(param.Label, profileNames) != "":
		im.readCheck(param)
	case keyNamed(param.Label, lifeNames) != "":
		im.readLife(keyNamed(param.Label, lifeNames), param)
	default:
		im.leaveOut(param)
	}
}

func (im *importer) addCount(counts *tally, key string, written domain.Labelled) {
	n, ok := im.readNumber(written)
	if ok {
		rulekit.Put(counts, key, (*counts)[key]+n)
		im.log.Use(written.At)
	}
}

// readCheck takes for a skill whatever is neither a number nor a part of the
// profile. If a number is given twice, the first counts.
func (im *importer) readCheck(written domain.Labelled) {
	if key := numberKey(written.Label); key != "" {
		n, ok := im.readNumber(written)
		if _, isRepeated := im.numbers[key]; ok && !isRepeated {
			im.numbers[key] = n
			im.log.Use(written.At)
		}
		return
	}
	if key := keyNamed(written.Label, profileNames); key != "" {
		im.readProfile(key, written)
		return
	}
	im.skills = append(im.skills, written)
}

// readProfile keeps a career or a species that the catalogue lacks, by its name alone.
func (im *importer) readProfile(key string, written domain.Labelled) {
	field := im.profileForm().Field(key)
	value := written.Value
	for _, option := range field.Options {
		if option.ID != "" && isNamed(value, option.ID) || isNamed(value, option.Names...) {
			value = option.ID
			break
		}
	}

	err := field.Store(value)
	switch {
	case err == nil && key == fieldCareer:
		im.readLevelTitle(written.Value)
	case err == nil:
	case key == fieldCareer:
		im.setCareer(career{Entry: customEntry(value)})
	case key == fieldSpecies:
		im.Species = species{Entry: customEntry(value)}
	default:
		im.leaveOut(written)
		return
	}
	im.log.Use(written.At)
}

func (im *importer) readPool(pool domain.DraftPool) {
	key := numberKey(pool.Label)
	if key == "" {
		im.leaveOut(domain.Labelled{Label: pool.Label, At: pool.At})
		return
	}
	current, ok := im.readNumber(domain.Labelled{Label: pool.Label, Value: cmp.Or(pool.Current, pool.Max)})
	if ok {
		im.numbers[key] = current
		im.log.Use(pool.At)
	}
	if maximum, err := text.NumberIn(pool.Max, 1, rulekit.MaxNumber); err == nil {
		im.maximums[key] = maximum
	}
}

// setCharacteristics takes the totals to be without the penalty for encumbrance.
func (im *importer) setCharacteristics() {
	var missing []text.Msg
	for _, key := range statKeys {
		total, isGiven := im.numbers[key]
		rulekit.Put(&im.Initial, key, total-im.baseStat(key))
		if !isGiven {
			missing = append(missing, statLabel(key))
		}
	}
	if len(missing) > 0 {
		im.log.Warn("missing", text.List(missing...))
	}
	if movement, isGiven := im.numbers[keyMovement]; isGiven {
		im.Move = movement - im.ranksIn(talentFleetFooted) - im.withTraitProfile(nil, keyMovement).Total()
	}
}

// setSkills takes the first total of a skill that is given twice. A palette gives
// the skill itself before its chance with penalties. A number with a plus is advances.
func (im *importer) setSkills() {
	taken := map[string]domain.Labelled{}
	for _, written := range im.skills {
		s := im.importedSkill(written.Label)
		n, ok := im.readNumber(written)
		first, isRepeated := taken[s.ID]
		// The game has one Channelling, where a file may have one for each wind.
		if isRepeated && first.Label != written.Label && first.Value != written.Value {
			im.leaveOut(written)
		}
		if !ok || isRepeated {
			continue
		}
		taken[s.ID] = written
		im.addSkill(s)
		im.log.Use(written.At)
		if strings.HasPrefix(text.Narrow(written.Value), "+") {
			rulekit.Put(&im.Advances, s.ID, n)
			continue
		}
		rulekit.Put(&im.Advances, s.ID, n-im.baseStat(s.Stat))
		im.setTypedTotal(s, true)
		if im.baseStat(s.Stat) == 0 {
			im.KeptTotals = im.KeptTotals.with(s.ID)
		}
		if !written.At.IsZero() && im.untrainedRefusal(s.ID) != nil {
			im.log.Warn("no-advances", s.Name)
		}
	}
}

// importedSkill finds the skill that a label means, or else makes one. It warns of one
// that is no speciality of a known skill.
func (im *importer) importedSkill(label string) skill {
	group, speciality := splitBrackets(label)
	if strings.Contains(label, "(") && strings.HasSuffix(label, ")") {
		label = group + " (" + speciality + ")"
	}
	names := []string{
		label,
		strings.Replace(label, "Two H", "Two-h", 1),
		strings.Replace(label, "(Magic)", "(Magick)", 1),
	}
	switch {
	case isNamed(group, "Channelling", "Channeling"):
		names = append(names, skillChannelling)
	case isNamed(group, "Melee") && isNamed(speciality, "Unarmed"):
		names = append(names, skillBrawling)
	case isNamed(group, "Melee") && speciality == "":
		names = append(names, skillMelee)
	}
	for _, name := range names {
		if s, ok := im.skillNamed(name); ok {
			return s
		}
	}
	isOfGroup := func(s skill) bool { return isNamed(group, groupName(s.Name.EN), groupName(s.Name.JA)) }
	if speciality == "" || !slices.ContainsFunc(im.rules.Skills, isOfGroup) {
		im.log.Warn("custom-skill", label)
	}
	return im.customSkill(rulekit.OneLine(label))
}

// setPools takes Fate and Resilience, if they are not given, from the maximums of
// Fortune and Resolve.
func (im *importer) setPools() {
	rulekit.Put(&im.Pools, keyFate, cmp.Or(im.numbers[keyFate], im.maximums[keyFortune]))
	rulekit.Put(&im.Pools, keyResilience, cmp.Or(im.numbers[keyResilience], im.maximums[keyResolve]))
	im.fillPoints()
	for _, key := range []string{keyFortune, keyResolve, keyAdvantage, keyXP} {
		if n, isGiven := im.numbers[key]; isGiven {
			rulekit.Put(&im.Pools, key, n)
		}
	}
	if wounds, isGiven := im.numbers[keyWounds]; isGiven {
		maximum := cmp.Or(im.maximums[keyWounds], max(wounds, im.maxWounds()))
		maxWoundsStat.Set(im.person, maximum)
		if im.baseStat(statS) == 0 || im.baseStat(statT) == 0 || im.baseStat(statWP) == 0 {
			im.KeptTotals = im.KeptTotals.with(keyMaxWounds)
		}
		im.changeWounds(wounds - im.wounds())
	}
}
