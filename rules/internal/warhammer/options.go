package warhammer

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// The values of options that have more than two.
const (
	capNone       = "none"
	capInitiative = "initiative"
	capTen        = "ten"

	offerAfterSetbacks = "setbacks"
	offerAlways        = "always"
	offerNever         = "never"
)

var (
	optionAdvantageCap = messages.Option("advantage-cap", ruleAdvantage, capNone, capInitiative, capTen)
	optionWhoseBlow    = messages.Option("blow", ruleMelee, "winner", "attacker")
	optionBothFailed   = messages.Option("both-failed", ruleDamage, "own", "difference")
	optionRunUnit      = messages.Option("run", ruleMove, "squares", "yards")
	optionNPCsAtZero   = messages.Option("foes-at-zero", ruleWounds, "fight-on", "out")
	optionOfferPoints  = messages.Option("offer-fortune", ruleFortune, offerAfterSetbacks, offerAlways, offerNever)
)

var houseOptions = []domain.HouseOption{
	optionAdvantageCap,
	optionWhoseBlow,
	optionBothFailed,
	optionRunUnit,
	optionNPCsAtZero,
	optionOfferPoints,
	optionDarkDeals,
	optionZeroSL,
	optionInfection,
	optionAmmunition,
	optionSizeFear,
	rulekit.MoraleOption(ruleRout),
}

// campaignRules are a campaign's catalogues and options. They are shared, and
// never changed.
type campaignRules struct {
	*catalogues
	campaign *domain.Campaign
}

var campaignCatalogues = rulekit.CampaignCatalogues(builtIn, catalogues.withChanges)

func rulesOf(c *domain.Campaign) *campaignRules {
	return &campaignRules{catalogues: campaignCatalogues(c), campaign: c}
}

// defenderStrikesBack reports whether a defender who wins with a weapon lands a blow.
func (r *campaignRules) defenderStrikesBack() bool {
	return !rulekit.IsVaried(optionWhoseBlow, r.campaign)
}

// failuresWeakenBlows reports whether, when both sides fail, the blow takes the
// winner's own negative SL instead of the difference.
func (r *campaignRules) failuresWeakenBlows() bool {
	return !rulekit.IsVaried(optionBothFailed, r.campaign)
}

// runIsInYards reports whether the Run figure counts yards instead of squares.
func (r *campaignRules) runIsInYards() bool { return rulekit.IsVaried(optionRunUnit, r.campaign) }

// npcsFallAtZero reports whether an NPC is Unconscious as soon as it has no Wounds.
func (r *campaignRules) npcsFallAtZero() bool { return rulekit.IsVaried(optionNPCsAtZero, r.campaign) }
