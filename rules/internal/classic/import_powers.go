package classic

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

func whole(pattern string) *regexp.Regexp { return regexp.MustCompile(`(?i)^(?:` + pattern + `)\.?$`) }

const (
	harmedOnly = `(?:(?:can )?only (?:be )?(?:hit|harmed|damaged)|(?:can be )?(?:hit|harmed|damaged) only) (?:by|with) `
	weapons    = `(?: (?:weapons?|attacks?))?`
	harms      = ` (?:hit|harm)s?`
	toHit      = ` (?:needed |required )?to hit`
	silverWord = `silver(?:ed)?` + weapons + ` (?:or|and) magic(?:al)?` + weapons + `|magic(?:al)?` + weapons + ` (?:or|and) silver` + weapons
	magicWord  = `magic(?:al)?` + weapons
)

// The ways in which stat blocks name the powers that the game can play.
var (
	poisonName       = whole(`(?:deadly |lethal )?(?:poison(?:ous)?|venom(?:ous)?)(?: (?:bite|sting))?|毒`)
	paralysisName    = whole(`(?:(?:touch|hits?) causes? )?paraly(?:sis|[sz]e|[sz]es|[sz]ation|[sz]ing touch)|麻痺`)
	drainName        = whole(`(?:energy|level|life) drain|drains? (?:1 |one |a )?level|エナジー・?ドレイン`)
	stoneName        = whole(`petrif(?:ication|y|action)|turns? to stone|石化`)
	regenerationName = whole(
		`regenerat(?:es?|ion|ing)(?: (\d) ?(?:hp|hit points?|points?)?(?: per |/| a | each )(?:round|rd))?|再生`,
	)
	silverOnly = whole(
		harmedOnly + `(?:` + silverWord + `)|(?:` + silverWord + `)` + toHit + `|only (?:` + silverWord + `)` + harms,
	)
	magicOnly = whole(
		harmedOnly + magicWord + `|only ` + magicWord + harms + `|` + magicWord + toHit +
			`|\+1 (?:or better )?(?:magic(?:al)? )?weapons?(?: or better)?` + toHit + `|immune to (?:normal|non-?magic(?:al)?) weapons`,
	)
	immunity   = whole(`(?:immune to|immunity to|unharmed by|unaffected by) (.+)|(.+) immunity`)
	undeadName = whole(`undead|アンデッド`)

	deadly          = regexp.MustCompile(`(?i)\b(?:death|die|dies|kills?|fatal|deadly)\b|死`)
	twoLevels       = regexp.MustCompile(`(?i)\b(?:2|two) (?:experience )?levels`)
	hitPointsARound = regexp.MustCompile(`(?i)(\d) ?(?:hp|hit points?)(?: per |/| a | each )round`)
	writtenDuration = regexp.MustCompile(`(?i)\b(\d*d\d+|\d+-\d+|\d+) (round|turn|hour)s?\b`)
	kindSeparator   = regexp.MustCompile(`(?i)\s*(?:,|/|&|\band\b|\bor\b)+\s*`)

	immunityKinds = map[string]power.Kinds{
		"fire":        power.Fire,
		"cold":        power.Cold,
		"acid":        power.Acid,
		"poison":      power.Poison,
		"lightning":   power.Lightning,
		"electricity": power.Lightning,
	}
)

// inPassing is the Group of a power that is only a clause of the text around a stat block.
const inPassing = "in passing"

// readPowers reads what the hits do, and the powers that are listed or described. A
// description of what a hit does takes the place of its bare name.
func (im *importer) readPowers(list []domain.DraftGear) {
	listed := rulekit.Filter(list, func(gear domain.DraftGear) bool {
		return (gear.Kind == domain.PowerGear || gear.Kind == domain.TraitGear) && !isInRoutine(gear)
	})
	for _, rider := range im.riders {
		isDescribed := slices.ContainsFunc(listed, func(gear domain.DraftGear) bool {
			return strings.EqualFold(gear.Name, rider.Name)
		})
		if isDescribed {
			im.log.Use(rider.At.Name)
		} else {
			listed = append(listed, rider)
		}
	}

	for _, gear := range listed {
		isTyped := im.readTypedPower(gear)
		if isTyped {
			im.log.Use(gear.At.Name)
			im.warnOfGuessedBlows(gear.Name)
		} else if gear.Group != inPassing {
			im.givePowerByName(gear.Name, gear.Note)
			im.log.Use(gear.At.Name, gear.At.Note)
		}
	}
	if im.namedPowers != nil {
		im.log.Warn("powers-by-name", strings.Join(im.namedPowers, ", "))
	}
}

// warnOfGuessedBlows says which of several blows were taken to bring on a power, unless
// the block says so itself.
func (im *importer) warnOfGuessedBlows(name string) {
	comesWithHit := poisonName.MatchString(name) || paralysisName.MatchString(name) ||
		drainName.MatchString(name) || stoneName.MatchString(name)
	if !comesWithHit || !im.isMonster() || len(im.Monster.Blows) < 2 {
		return
	}
	carriers := len(im.Monster.Blows) - im.Monster.PlainBlows
	isStated := func(rider domain.DraftGear) bool { return strings.EqualFold(rider.Name, name) && !rider.Doubtful }
	isOther := func(rider domain.DraftGear) bool { return !isStated(rider) }
	if im.riders != nil && !slices.ContainsFunc(im.riders, isOther) || slices.Contains(im.guessedPowers, name) {
		return
	}
	im.guessedPowers = append(im.guessedPowers, name)
	if im.Monster.PlainBlows == 0 {
		im.log.Warn("on-every-blow", name)
	} else {
		im.log.Warn("on-last-blows", name, carriers)
	}
}

// givePowerByName gives a power that does nothing but remind the GM of it, unless the
// catalogue has one of that name.
func (im *importer) givePowerByName(name, description string) {
	name = capitalised(name)
	if name == "" {
		return
	}
	// By its id alone, "poison" would be the deadly one.
	isPlayed := description == "" && im.bearer().Give(name)
	if isPlayed {
		return
	}
	im.bearer().GiveNoted(name, description)
	if !slices.Contains(im.namedPowers, name) {
		im.namedPowers = append(im.namedPowers, name)
	}
}

// readTypedPower gives a power that the game can play, and reports whether gear is one. Its
// description stays unread, unless that is all that says what it does.
func (im *importer) readTypedPower(gear domain.DraftGear) bool {
	name, note := gear.Name, gear.Note
	switch {
	case poisonName.MatchString(name):
		return (note == "" || deadly.MatchString(note)) && im.bearer().Give(string(specialPoison))
	case paralysisName.MatchString(name):
		return im.giveParalysis(note)
	case drainName.MatchString(name) && twoLevels.MatchString(note):
		return im.bearer().Give("double-drain")
	case drainName.MatchString(name):
		return im.bearer().Give(string(specialDrain))
	case stoneName.MatchString(name):
		return im.givePetrification()
	case regenerationName.MatchString(name):
		return im.giveRegeneration(name, note)
	case undeadName.MatchString(name) && im.isMonster():
		im.rankUndeadByHitDice()
		return true
	}

	isPlayed := im.giveDefence(name)
	if isPlayed {
		return true
	}
	sentence, more, _ := strings.Cut(note, ". ")
	isPlayed = im.giveDefence(sentence)
	if isPlayed && more == "" {
		im.log.Use(gear.At.Note)
	}
	return isPlayed
}

func constant(n int) dice.Expr {
	expr, _ := dice.Parse(strconv.Itoa(n)) // a number is always a formula
	return expr
}

func (im *importer) giveParalysis(description string) bool {
	lasts := writtenDuration.FindStringSubmatch(description)
	if lasts == nil {
		return im.bearer().Give(string(specialParalysis))
	}
	amount, err := rulekit.ReadFormula(spanToDice(lasts[1]))
	unit := power.Unit(strings.ToLower(lasts[2]) + "s")
	if err != nil || amount.String() == "2D4" && unit == power.Turns {
		return im.bearer().Give(string(specialParalysis))
	}
	return im.bearer().GiveChanged(string(specialParalysis), "Paralysis ("+lasts[0]+")", func(p *power.Power) {
		p.Effects.Duration = power.Duration{Amount: amount, Unit: unit}
	})
}

// givePetrification gives the power only where a hit brings it, since the name alone does not
// say whether it is a hit, a gaze or a breath.
func (im *importer) givePetrification() bool {
	isRider := slices.ContainsFunc(
		im.riders,
		func(rider domain.DraftGear) bool { return stoneName.MatchString(rider.Name) },
	)
	return isRider && im.bearer().Give("petrify")
}

func (im *importer) giveRegeneration(name, description string) bool {
	const id, usualAmount = "regeneration", "3"
	amount := regenerationName.FindStringSubmatch(name)[1]
	if match := hitPointsARound.FindStringSubmatch(description); match != nil {
		amount = match[1]
	}
	if amount == "" || amount == usualAmount {
		return im.bearer().Give(id)
	}
	return im.bearer().GiveChanged(id, "Regeneration "+amount, func(p *power.Power) {
		p.Regeneration = power.Regeneration{Amount: constant(numbersIn(amount)[0])}
	})
}

// giveDefence reads "only hit by magic" or "immune to fire and cold". It reports false if
// the words say anything more.
func (im *importer) giveDefence(words string) bool {
	const needsMagic = "needs-magic"
	switch {
	case silverOnly.MatchString(words):
		return im.bearer().Give("needs-silver")
	case magicOnly.MatchString(words):
		return im.bearer().Give(needsMagic)
	}
	match := immunity.FindStringSubmatch(strings.TrimSuffix(words, "."))
	if match == nil {
		return false
	}
	var against, names []string
	for _, name := range kindSeparator.Split(strings.ToLower(match[1]+match[2]), -1) {
		kind, isKnown := immunityKinds[name]
		if !isKnown && name != "" {
			return false
		}
		if isKnown {
			against = append(against, string(kind))
			names = append(names, name)
		}
	}
	return against != nil &&
		im.bearer().GiveChanged(needsMagic, "Immune to "+strings.Join(names, ", "), func(p *power.Power) {
			p.Defence = power.Defence{Against: power.Kinds(power.NewList(against...))}
		})
}

// rankUndeadByHitDice gives an undead of no listed kind the row of the kind with its hit dice.
func (im *importer) rankUndeadByHitDice() {
	const vampire = 8
	m := im.Monster
	if m.UndeadRank > 0 {
		return
	}
	m.UndeadRank = rulekit.Clamp(m.HD.Count, 1, vampire)
	// From the ghoul, which has 2 hit dice and a special ability, each kind is one row further down.
	if m.HD.Count > 2 || m.HD.Count == 2 && m.HD.Stars > 0 {
		m.UndeadRank = min(m.HD.Count+1, vampire)
	}
}
