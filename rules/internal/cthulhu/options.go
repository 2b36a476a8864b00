package cthulhu

import (
	"strconv"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

var (
	optionCriticalRange = say.Option("critical-range", ruleCheck, "wide", "narrow")
	optionCriticalNeeds = say.Option("critical-needs", ruleCheck, "chance", "regardless")
	optionPsychology    = say.Option("psychology", ruleSecretRoll, "secret", "open")
	optionSkillCap      = domain.HouseOption{
		ID:      "skill-cap",
		Rule:    ruleSkillCap,
		Label:   msg("option.skill-cap"),
		Min:     1,
		Max:     999,
		Default: "80",
	}
	optionStrictness   = say.Option("strictness", ruleStrictness, "warn", "block")
	optionEra          = say.Option("era", ruleIncome, "present", "1920s")
	optionSanityFumble = say.Option("sanity-fumble", ruleSanityFumble, "at-least", "exactly")
	optionSanityStart  = say.Option("sanity-start", ruleIndefinite, "session", "scenario")
	optionInsight      = say.Option("mythos-insight", ruleInsight, "ask", "never")
	optionGrowth       = say.Option("growth", ruleGrowthOnce, "house", "book")
	optionMastery      = say.Option("mastery", ruleMastery, "reward", "none")

	optionCombat     = byEncounter(say.Option("combat", ruleCombatStyle, string(combatOneAction), string(combatPoints)))
	optionTackleSize = say.Option("tackle-size", ruleTackleSize, "both", "keep-square")

	houseOptions = []domain.HouseOption{
		optionCombat,
		optionTackleSize,
		optionCriticalRange,
		optionCriticalNeeds,
		optionPsychology,
		optionSkillCap,
		optionStrictness,
		optionEra,
		optionSanityFumble,
		optionSanityStart,
		optionInsight,
		optionGrowth,
		optionMastery,
	}
)

func byEncounter(o domain.HouseOption) domain.HouseOption {
	o.ByEncounter = true
	return o
}

// options are a campaign's house rules. The zero of each switch is the usual rule.
type options struct {
	degrees          degrees
	openPsychology   bool
	skillCap         int
	strict           bool
	era              string
	exactlyTwenty    bool
	tallyPerScenario bool
	noInsight        bool
	bookGrowth       bool
	noMastery        bool
	combat           combatID
	keepSquare       bool
}

func readOptions(c *domain.Campaign) options {
	varied := func(o domain.HouseOption) bool { return rulekit.IsVaried(o, c) }
	skillCap, _ := strconv.Atoi(optionSkillCap.In(c)) // the desk stores only what is in range
	return options{
		degrees:          degrees{narrow: varied(optionCriticalRange), regardless: varied(optionCriticalNeeds)},
		openPsychology:   varied(optionPsychology),
		skillCap:         skillCap,
		strict:           varied(optionStrictness),
		era:              optionEra.In(c),
		exactlyTwenty:    varied(optionSanityFumble),
		tallyPerScenario: varied(optionSanityStart),
		noInsight:        varied(optionInsight),
		bookGrowth:       varied(optionGrowth),
		noMastery:        varied(optionMastery),
		combat:           combatID(optionCombat.In(c)),
		keepSquare:       varied(optionTackleSize),
	}
}
