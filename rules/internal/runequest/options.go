package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

var (
	optionZones     = messages.Option("zones-of-control", ruleZoneOfControl, "on", "off")
	optionOneHanded = messages.Option("one-handed-use", ruleOneHandedUse, "off", "on")
	optionFooting   = messages.Option("footing", ruleKeepFooting, "table", "degrees")

	houseOptions = []domain.HouseOption{
		optionZones,
		optionOneHanded,
		optionFooting,
		optionAmmunition,
		optionFumbles,
		rulekit.MoraleOption(ruleRout),
	}
)

// ruleset is the catalogues and options as one campaign plays them.
type ruleset struct {
	catalogues
	zonesOfControl   bool
	oneHandedUse     bool
	footingByDegrees bool
	countsAmmunition bool
	fumbles          bool
	// unarmed are the natural weapons of anyone who is not a beast.
	unarmed         []ownWeapon
	pastedLocations []pastedLocations
}

var unarmedWeaponIDs = []string{"fist", "kick", "grapple"}

// rulesetOf returns a campaign's ruleset, which is shared and must not be changed.
var rulesetOf = rulekit.CacheByCampaign(newRuleset)

func newRuleset(c *domain.Campaign) *ruleset {
	changed, _ := builtInCatalogues().withChanges(c.Changes) // the desk stores only changes that fit
	rules := &ruleset{
		catalogues:       changed,
		zonesOfControl:   !rulekit.IsVaried(optionZones, c),
		oneHandedUse:     rulekit.IsVaried(optionOneHanded, c),
		footingByDegrees: rulekit.IsVaried(optionFooting, c),
		countsAmmunition: rulekit.IsVaried(optionAmmunition, c),
		fumbles:          !rulekit.IsVaried(optionFumbles, c),
		pastedLocations:  pastedLocationsIn(c, changed.Bodies),
	}
	for _, w := range rules.Weapons {
		if w.Required && slices.Contains(unarmedWeaponIDs, w.ID) {
			rules.unarmed = append(rules.unarmed, ownWeapon{weapon: w, Key: w.ID})
		}
	}
	return rules
}
