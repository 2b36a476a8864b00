package example

import (
	"slices"

	"takuban/domain"
)

// The rules. Their titles and texts are in locale/rules.toml.
const (
	ruleCheck    domain.RuleID = "example.check"
	ruleStamina  domain.RuleID = "example.stamina"
	ruleFoes     domain.RuleID = "example.foes"
	ruleTurns    domain.RuleID = "example.turns"
	ruleAttack   domain.RuleID = "example.attack"
	ruleCritical domain.RuleID = "example.critical"
	ruleGrowth   domain.RuleID = "example.growth"
)

var ruleIndex = slices.Concat(
	messages.Topic("characters", ruleCheck, ruleStamina, ruleGrowth, ruleFoes),
	messages.Topic("fights", ruleTurns, ruleAttack, ruleCritical),
)

// The values of criticalOption.
const (
	criticalMaximum = "maximum"
	criticalDouble  = "double"
)

var criticalOption = messages.Option("critical", ruleCritical, criticalMaximum, criticalDouble)
