package classic

import (
	"takuban/domain"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

// The house options. Of those with values, the first is the default.
var (
	optionInitiative  = messages.Option("initiative", ruleInitiative, "side", "individual")
	optionMageWeapons = messages.Option("mage-weapons", ruleClassGear, "dagger", "wider")
	optionWandering   = messages.Option("wandering", ruleWandering, "second", "every", "never")
	optionLevels      = messages.Option("levels", ruleLevel, "one", "any")
	optionAmmunition  = possession.AmmunitionOption(ruleRange, true)

	houseOptions = []domain.HouseOption{
		optionInitiative,
		optionMageWeapons,
		optionWandering,
		optionLevels,
		optionPoison,
		optionAmmunition,
	}
)

func (b *rulebook) usesIndividualInitiative() bool {
	return rulekit.IsVaried(optionInitiative, b.campaign)
}

// allowsOptionalWeapons reports whether magic-users may use the staff and the sling.
func (b *rulebook) allowsOptionalWeapons() bool {
	return rulekit.IsVaried(optionMageWeapons, b.campaign)
}

// limitsAwardToOneLevel reports whether one award stops short of a second level.
func (b *rulebook) limitsAwardToOneLevel() bool { return !rulekit.IsVaried(optionLevels, b.campaign) }

// turnsPerWanderingCheck returns 0 if checks are made only when the GM asks.
func (b *rulebook) turnsPerWanderingCheck() int {
	switch optionWandering.In(b.campaign) {
	case "second":
		return 2
	case "every":
		return 1
	default:
		return 0
	}
}
