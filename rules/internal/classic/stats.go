package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// ability is one of the six scores, by its usual abbreviation.
type ability string

const (
	strength     ability = "STR"
	intelligence ability = "INT"
	wisdom       ability = "WIS"
	dexterity    ability = "DEX"
	constitution ability = "CON"
	charisma     ability = "CHA"
)

var abilities = []ability{strength, intelligence, wisdom, dexterity, constitution, charisma}

func (a ability) label() text.Msg { return text.Of(string(a)) }

const (
	lowestScore  = 3
	highestScore = 18
	// defaultScore stands in for an ability that was never given.
	defaultScore = 10
	highestLevel = 36
	// largestAmount is the most gold or experience that can be typed.
	largestAmount = 99_999_999
)

// stat is a number that is written on the sheet.
type stat = rulekit.Stat[person]

var abilityStats = rulekit.Stats[person]{
	abilityStat(strength, "Strength", "筋力"),
	abilityStat(intelligence, "Intelligence", "知力"),
	abilityStat(wisdom, "Wisdom", "判断力"),
	abilityStat(dexterity, "Dexterity", "敏捷力"),
	abilityStat(constitution, "Constitution", "耐久力"),
	abilityStat(charisma, "Charisma", "魅力"),
}

func abilityStat(a ability, english, japanese string) stat {
	return stat{
		Key:   string(a),
		Label: a.label(),
		Names: []string{string(a), english, japanese},
		Rule:  ruleAbilityCheck,
		Min:   lowestScore,
		Max:   highestScore,
		Terms: func(p person) domain.Terms { return p.scoreTerms(a) },
		Set:   func(p person, score int) { rulekit.Put(&p.Scores, a, score) },
	}
}

var (
	levelStat = stat{
		Key:   keyLevel,
		Label: msg("value.level"),
		Names: []string{"Level", "Lv", "Lvl", "レベル"},
		Rule:  ruleLevel,
		Max:   highestLevel,
		Terms: func(p person) domain.Terms { return domain.Terms{{Amount: p.Level}} },
		Set:   func(p person, level int) { p.Level = level },
	}
	xpStat = stat{
		Key:   keyXP,
		Label: msg("value.XP"),
		Names: []string{"XP", "Exp", "Experience", "XP value", "経験値", "経験点"},
		Rule:  ruleExperience,
		Max:   largestAmount,
		Terms: func(p person) domain.Terms { return domain.Terms{{Amount: p.XP}} },
		Set:   func(p person, xp int) { p.XP = xp },
	}
	goldStat = stat{
		Key:   keyGold,
		Label: msg("value.gold"),
		Names: []string{"Gold", "gp", "所持金", "金貨"},
		Rule:  ruleGold,
		Max:   largestAmount,
		Terms: func(p person) domain.Terms { return domain.Terms{{Amount: p.Gold}} },
		Set:   func(p person, gold int) { p.Gold = gold },
	}
	moraleStat = stat{
		Key:   keyMorale,
		Label: msg("value.morale"),
		Names: []string{"Morale", "ML", "士気", "モラル"},
		Rule:  ruleMorale,
		Max:   moraleNeverBreaks,
		Terms: func(p person) domain.Terms { return domain.Terms{{Amount: p.Morale}} },
		Set:   func(p person, morale int) { p.Morale = morale },
	}

	allStats = slices.Concat(abilityStats, rulekit.Stats[person]{levelStat, xpStat, goldStat, moraleStat})
)

// abilityModifiers gives the modifier of the scores up to each limit.
var abilityModifiers = []struct{ upTo, modifier int }{
	{upTo: 3, modifier: -3},
	{upTo: 5, modifier: -2},
	{upTo: 8, modifier: -1},
	{upTo: 12, modifier: 0},
	{upTo: 15, modifier: +1},
	{upTo: 17, modifier: +2},
	{upTo: 18, modifier: +3},
}

// modifier returns 0 for someone who has no such score, as a monster has not.
func (p person) modifier(a ability) int {
	score := p.Scores[a]
	if score == 0 {
		return 0
	}
	for _, row := range abilityModifiers {
		if score <= row.upTo {
			return row.modifier
		}
	}
	return 0
}

func (p person) scoreTerms(a ability) domain.Terms {
	return domain.Terms{{Amount: p.Scores[a], Label: a.label(), Rule: ruleAbilities}}
}

// plusModifier is an ability's modifier, for a number where higher is better.
func (p person) plusModifier(a ability) domain.Term {
	return domain.Term{Amount: p.modifier(a), Label: a.label(), Rule: ruleAbilities}
}

// minusModifier is an ability's modifier, for a number where lower is better:
// armour class, or the roll needed to hit or to save.
func (p person) minusModifier(a ability) domain.Term {
	return domain.Term{Amount: -p.modifier(a), Label: a.label(), Rule: ruleAbilities}
}
