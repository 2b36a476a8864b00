package cthulhu

import (
	"strconv"

	"takuban/domain"
)

var (
	optionCriticalRange = option("critical-range", ruleCheck, "wide", "narrow")
	optionCriticalNeeds = option("critical-needs", ruleCheck, "chance", "regardless")
	optionPsychology    = option("psychology", ruleSecretRoll, "secret", "open")
	optionSkillCap      = domain.HouseOption{
		ID: "skill-cap", Rule: ruleSkillCap, Label: msg("option.skill-cap"), Min: 1, Max: 999, Default: "80",
	}
	optionStrictness   = option("strictness", ruleStrictness, "warn", "block")
	optionEra          = option("era", ruleIncome, "present", "1920s")
	optionSanityFumble = option("sanity-fumble", ruleSanityFumble, "at-least", "exactly")
	optionSanityStart  = option("sanity-start", ruleIndefinite, "session", "scenario")
	optionInsight      = option("mythos-insight", ruleInsight, "ask", "never")
	optionGrowth       = option("growth", ruleGrowthOnce, "house", "book")
	optionMastery      = option("mastery", ruleMastery, "reward", "none")

	houseOptions = []domain.HouseOption{
		optionCriticalRange, optionCriticalNeeds, optionPsychology, optionSkillCap, optionStrictness, optionEra,
		optionSanityFumble, optionSanityStart, optionInsight, optionGrowth, optionMastery,
	}
)

// option is a choice between the usual rule and one other.
func option(id string, rule domain.RuleID, usual, other string) domain.HouseOption {
	return domain.HouseOption{
		ID: id, Rule: rule, Label: msg("option." + id), Default: usual,
		Options: labelled("option."+id+"-", usual, other),
	}
}

// labelled makes options whose labels are the messages prefix + id.
func labelled[T ~string](prefix string, ids ...T) []domain.Option {
	options := make([]domain.Option, len(ids))
	for i, id := range ids {
		options[i] = domain.Option{ID: string(id), Label: msg(prefix + string(id))}
	}
	return options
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
}

func readOptions(c *domain.Campaign) options {
	varied := func(o domain.HouseOption) bool { return o.In(c) != o.Default }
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
	}
}
