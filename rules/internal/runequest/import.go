package runequest

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Signs tells the game's characters from those of other games.
func (System) Signs() domain.Signs {
	return domain.Signs{
		Games: []string{"RuneQuest", "RQ3", "ルーンクエスト"},
		Labels: []string{
			"FP",
			"Fatigue",
			"Fatigue Points",
			"疲労",
			"疲労ポイント",
			"DEX SR",
			"Scan",
			"Devise",
			"World Lore",
			"Ceremony",
		},
	}
}

// foreignLabels are those that only other games have.
var foreignLabels = []string{
	"SAN",
	"正気度",
	"EDU",
	"Cthulhu Mythos",
	"クトゥルフ神話",
	"WS",
	"BS",
	"Fellowship",
	"WIS",
	"CHA",
	"AC",
	"THAC0",
}

var (
	damageBonusLabels = []string{"Damage Bonus", "Damage Modifier", "DB", "ダメージ・ボーナス", "ダメージボーナス"}
	ageLabels         = []string{"Age", "年齢"}
	armourLabels      = []string{"AP", "ARM", "Armour", "Armor", "防具", "装甲"}
	speciesLabels     = []string{"Species", "Race", "種族"}
)

// importer makes a sheet of a draft.
type importer struct {
	person
	log rulekit.ImportLog
	// recognised is set once a characteristic or a skill of this game has been read.
	recognised bool
	// totalENC is nil unless the draft gives it, in which case its chances allow for it.
	totalENC *domain.Labelled
	// isBlock is set for a stat block, whose chances are those that are rolled against.
	isBlock bool
	// chances are those that the draft gives, by the skill's id.
	chances map[string]int
}

// Adopt turns an imported draft into a sheet. Its skills are taken to include their
// category modifiers, as rolled chances do.
func (s System) Adopt(w *domain.World, d domain.Draft) (domain.State, []text.Msg, error) {
	adoption, err := s.AdoptAccounting(w, d)
	return adoption.Sheet, adoption.Warnings, err
}

// AdoptAccounting implements domain.Accountant.
func (System) AdoptAccounting(w *domain.World, d domain.Draft) (domain.Adoption, error) {
	if label, found := findForeignLabel(d); found {
		return domain.Adoption{}, messages.Fail("import.other-game", d.Name, label)
	}
	im := &importer{
		person: rulesetOf(w.Campaign).blankPerson(),
		log:    rulekit.ImportLog{Messages: messages},
		isBlock: slices.ContainsFunc(d.Params, func(l domain.Labelled) bool { return !l.At.IsZero() }) &&
			d.Role == domain.NonPlayer,
		chances:  map[string]int{},
		totalENC: rulekit.Find(d.Params, func(l *domain.Labelled) bool { return isTotalENC(*l) }),
	}
	im.readDraft(d)
	if !im.recognised {
		return domain.Adoption{}, messages.Fail("import.nothing", d.Name)
	}
	for _, s := range allStats {
		if !im.hasStat(s) && !im.isSpirit() && (s != statAPP || !im.isBeast()) {
			im.log.Warn("missing", string(s))
		}
	}
	im.syncDying()
	return im.log.Adoption(im.sheet), nil
}

func findForeignLabel(d domain.Draft) (string, bool) {
	values := slices.Concat(d.Params, d.Checks)
	for _, pool := range d.Pools {
		values = append(values, domain.Labelled{Label: pool.Label})
	}
	for _, value := range values {
		if rulekit.IsNamed(value.Label, foreignLabels...) {
			return value.Label, true
		}
	}
	return "", false
}

func isTotalENC(value domain.Labelled) bool {
	return rulekit.IsNamed(value.Label, totalENCName.EN, totalENCName.JA)
}

// readDraft reads the characteristics first and the pools last, since each part
// depends on those before it.
func (im *importer) readDraft(d domain.Draft) {
	otherParams := im.readCharacteristics(rulekit.Without(d.Params, isTotalENC))
	im.readBody(d)
	im.readSpirit(d)
	im.findSorceryAmong(d.Checks)
	otherParams = slices.DeleteFunc(otherParams, im.readWorkedOut)
	otherParams = slices.DeleteFunc(otherParams, im.readBackground)
	for _, gear := range d.Gear {
		im.readGear(gear)
	}
	im.readLocations(d.Gear)
	pools := slices.Clone(d.Pools)
	for _, param := range otherParams {
		// The GM may have assigned some words as a pool.
		if _, isPool := poolMaxima.Named(param.Label); isPool && !param.At.IsZero() {
			pools = append(pools, domain.DraftPool{Label: param.Label, Max: param.Value, At: param.At})
		} else {
			im.readParam(param)
		}
	}
	for _, check := range d.Checks {
		im.readSkill(check)
	}
	for _, roll := range d.Rolls {
		im.readRoll(roll)
	}
	if im.totalENC != nil {
		im.addUnlistedLoad(*im.totalENC)
	}
	// A palette's chances allow for ENC but not for fatigue, and a stat block's for both.
	if im.totalENC != nil && !im.isBlock {
		im.restoreChances()
	}
	for _, pool := range pools {
		im.readPool(pool)
	}
	if im.isBlock {
		im.restoreChances()
	}
	im.checkFigures(d)
}

// readCharacteristics returns the values that are no characteristic. Abbreviations are
// read before full names, because on a sheet that has STR, Strength is the spell.
func (im *importer) readCharacteristics(params []domain.Labelled) []domain.Labelled {
	var unabbreviated, rest []domain.Labelled
	for _, param := range params {
		s, ok := characteristics.Named(param.Label)
		if ok && rulekit.IsNamed(param.Label, s.Key) {
			im.readCharacteristic(s, param)
		} else {
			unabbreviated = append(unabbreviated, param)
		}
	}
	for _, param := range unabbreviated {
		s, ok := characteristics.Named(param.Label)
		if ok && !im.hasStat(stat(s.Key)) {
			im.readCharacteristic(s, param)
		} else {
			rest = append(rest, param)
		}
	}
	return rest
}

func (im *importer) readCharacteristic(s rulekit.Stat[person], param domain.Labelled) {
	imported := s.Import(im.person, param, &im.log)
	if imported {
		im.recognised = true
	}
}

// readWorkedOut reads a number that follows from the characteristics, and reports whether
// the param was one. Only a stat block's overrules the rules.
func (im *importer) readWorkedOut(param domain.Labelled) bool {
	switch {
	case rulekit.IsNamed(param.Label, "DEX SR", "DEX SRM"):
		im.overrule(dexSRMStat, param, statDEX)
	case rulekit.IsNamed(param.Label, "SIZ SR", "SIZ SRM"):
		im.overrule(sizSRMStat, param, statSIZ)
	case rulekit.IsNamed(param.Label, damageBonusLabels...):
		im.readDamageBonus(param)
	default:
		return false
	}
	return true
}

func (im *importer) overrule(s rulekit.Stat[person], param domain.Labelled, from stat) {
	byRules := s.Terms(im.person).Total()
	if param.At.IsZero() {
		return
	}
	imported := s.Import(im.person, param, &im.log)
	if !imported {
		return
	}
	if !im.hasStat(from) {
		im.ImportedTotals = append(im.ImportedTotals, s.Key)
	} else if written := s.Terms(im.person).Total(); written != byRules {
		im.log.Warn("differs", param.Label, written, byRules)
	}
}

func (im *importer) readDamageBonus(param domain.Labelled) {
	bonus, err := dice.Parse(strings.TrimPrefix(text.Narrow(param.Value), "+"))
	if err != nil || param.At.IsZero() {
		return
	}
	im.log.Use(param.At)
	byRules := im.tableDamageBonus()
	if !im.hasStat(statSTR) || !im.hasStat(statSIZ) {
		im.WrittenBonus = &bonus
	} else if bonus.String() != byRules.String() {
		im.WrittenBonus = &bonus
		im.log.Warn("differs", param.Label, bonus, byRules)
	}
}

// readParam reads Move, age, armour for the whole body, a spell's points or a skill.
func (im *importer) readParam(param domain.Labelled) {
	name := rulekit.TrimBrackets(param.Label)
	s, isSpell := im.spellNamed(name)
	_, isSkill := im.skillNamed(name)
	_, isWeapon := im.weaponLike(name)
	switch {
	case rulekit.IsNamed(name, moveRate.Key), rulekit.IsNamed(name, moveRate.Names...):
		// Of "3/10", the first is the walking speed.
		param.Value, _, _ = strings.Cut(param.Value, "/")
		moveRate.Import(im.person, param, &im.log)
	case rulekit.IsNamed(name, ageLabels...):
		age, ok := im.log.Number(param, 0, rulekit.MaxNumber)
		if ok {
			im.Age = age
			im.log.Use(param.At)
		}
	case rulekit.IsNamed(name, armourLabels...):
		im.readArmour(domain.DraftGear{Rating: param.Value, At: domain.GearPlaces{Rating: param.At}})
	case im.isBlock && chancePair().MatchString(param.Value):
		im.readChancePair(param)
	case isSpell && (param.At.IsZero() || !isWeapon):
		im.learnSpell(s, param)
	case isSkill, isWeapon && im.isBlock:
		im.readSkill(param)
	default:
		im.log.LeaveOut(param.At, "left-out", param.Label, param.Value)
	}
}

// poolSources are the characteristics that each pool's maximum follows from.
var poolSources = map[string][]stat{
	keyHP:      {statCON, statSIZ},
	keyMP:      {statPOW},
	keyFatigue: {statSTR, statCON},
}

// setMaximum warns of one that the rules would not give, other than a stat block's fatigue:
// that allows for a load which is never listed in full.
func (im *importer) setMaximum(s rulekit.Stat[person], label string, written int) {
	byRules := im.maximum(s.Key)
	isMissing := func(s stat) bool { return !im.hasStat(s) }
	switch {
	case slices.ContainsFunc(poolSources[s.Key], isMissing):
		im.ImportedTotals = append(im.ImportedTotals, s.Key)
	case written != byRules && (s.Key != keyFatigue || !im.isBlock):
		im.log.Warn("differs", label, written, byRules)
	}
	s.Set(im.person, written)
}

// checkFigures claims a stat block's figures that no sheet stores, where the rules give the same.
func (im *importer) checkFigures(d domain.Draft) {
	for _, value := range slices.Concat(d.Params, d.Checks) {
		written, err := text.Number(value.Value)
		byRules, ok := im.figureNamed(value.Label)
		if err == nil && ok && written == byRules {
			im.log.Use(value.At)
		}
	}
	im.checkLocationHitPoints(d.Gear)
}

// figureNamed returns a category's modifier, the melee strike rank or the chance to cast.
func (im *importer) figureNamed(label string) (int, bool) {
	switch {
	case rulekit.IsNamed(label, "SR", "Melee SR", "Melee SRM"):
		return im.dexSRM() + im.sizSRM(), true
	case rulekit.IsNamed(label, "Spirit Magic", "Spirit Spells", "Battle Magic", "精霊魔術"):
		return im.castChance(spell{}).Total(), true
	case divineMagic.MatchString(label):
		return im.castChance(spell{Divine: true}).Total(), true
	}
	c, ok := categoryNamed(label)
	return im.modifier(c), ok
}

// readPool reads a pool's maximum, which overrules the rules', and what is left of it.
func (im *importer) readPool(pool domain.DraftPool) {
	s, ok := poolMaxima.Named(pool.Label)
	if !ok {
		im.log.LeaveOut(pool.At, "left-out", pool.Label, pool.Current)
		return
	}

	if pool.Max != "" {
		written, ok := im.log.Number(domain.Labelled{Label: pool.Label, Value: pool.Max}, s.Min, s.Max)
		if ok && written > 0 {
			im.setMaximum(s, pool.Label, written)
			im.log.Use(pool.At)
		}
	}

	if pool.Current == "" {
		return
	}
	left, ok := im.log.Number(domain.Labelled{Label: pool.Label, Value: pool.Current}, -s.Max, s.Max)
	lost := im.maximum(s.Key) - left
	if !ok || lost <= 0 {
		return
	}
	if s.Key == keyHP {
		im.bleed(lost)
	} else {
		im.changePool(s.Key, -lost)
	}
}
