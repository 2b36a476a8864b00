package warhammer

import (
	"slices"

	"takuban/domain"
)

// The ids of the rules. Journals store them.
const (
	ruleTest      domain.RuleID = "warhammer.test"
	ruleOpposed   domain.RuleID = "warhammer.opposed"
	ruleModifiers domain.RuleID = "warhammer.modifiers"
	ruleNotation  domain.RuleID = "warhammer.notation"

	ruleCharacteristics domain.RuleID = "warhammer.characteristics"
	ruleSkills          domain.RuleID = "warhammer.skills"
	ruleTalents         domain.RuleID = "warhammer.talents"
	ruleAmmunition      domain.RuleID = "warhammer.ammunition"
	ruleMoney           domain.RuleID = "warhammer.money"
	ruleEncumbrance     domain.RuleID = "warhammer.encumbrance"
	rulePossessions     domain.RuleID = "warhammer.possessions"
	ruleCreation        domain.RuleID = "warhammer.creation"
	ruleAdvancement     domain.RuleID = "warhammer.advancement"
	ruleCareer          domain.RuleID = "warhammer.career"

	ruleAdvantage   domain.RuleID = "warhammer.advantage"
	ruleInitiative  domain.RuleID = "warhammer.initiative"
	ruleRound       domain.RuleID = "warhammer.round"
	ruleSurprise    domain.RuleID = "warhammer.surprise"
	ruleOutnumbered domain.RuleID = "warhammer.outnumbered"
	ruleFreeAction  domain.RuleID = "warhammer.free-action"

	ruleMelee          domain.RuleID = "warhammer.melee"
	ruleDamage         domain.RuleID = "warhammer.melee-damage"
	ruleLocation       domain.RuleID = "warhammer.hit-location"
	ruleRanged         domain.RuleID = "warhammer.ranged"
	ruleShield         domain.RuleID = "warhammer.shield-defence"
	rulePistol         domain.RuleID = "warhammer.pistol"
	ruleQualities      domain.RuleID = "warhammer.qualities"
	ruleArmour         domain.RuleID = "warhammer.armour"
	ruleGrapple        domain.RuleID = "warhammer.grapple"
	ruleGrappleTurn    domain.RuleID = "warhammer.grapple-turn"
	ruleGrappleRelease domain.RuleID = "warhammer.grapple-release"

	ruleCast       domain.RuleID = "warhammer.cast"
	ruleGrimoire   domain.RuleID = "warhammer.grimoire"
	ruleMissile    domain.RuleID = "warhammer.magic-missile"
	ruleTouch      domain.RuleID = "warhammer.touch-spell"
	ruleChannel    domain.RuleID = "warhammer.channel"
	ruleMiscast    domain.RuleID = "warhammer.miscast"
	ruleOvercast   domain.RuleID = "warhammer.overcast"
	ruleIngredient domain.RuleID = "warhammer.ingredient"
	ruleLearning   domain.RuleID = "warhammer.learning"
	rulePray       domain.RuleID = "warhammer.pray"
	ruleWrath      domain.RuleID = "warhammer.wrath"
	ruleDispel     domain.RuleID = "warhammer.dispel"

	ruleMove       domain.RuleID = "warhammer.move"
	ruleCharge     domain.RuleID = "warhammer.charge"
	ruleHitAndRun  domain.RuleID = "warhammer.hit-and-run"
	ruleDisengage  domain.RuleID = "warhammer.disengage-advantage"
	ruleDodgeAway  domain.RuleID = "warhammer.disengage-dodge"
	ruleFlee       domain.RuleID = "warhammer.flee"
	ruleRout       domain.RuleID = "warhammer.rout"
	ruleSprint     domain.RuleID = "warhammer.sprint"
	ruleClimb      domain.RuleID = "warhammer.climb"
	ruleLeap       domain.RuleID = "warhammer.leap"
	ruleFall       domain.RuleID = "warhammer.fall"
	rulePursuit    domain.RuleID = "warhammer.pursuit"
	rulePursuitEnd domain.RuleID = "warhammer.pursuit-end"

	ruleWounds     domain.RuleID = "warhammer.wounds"
	ruleCritical   domain.RuleID = "warhammer.critical"
	ruleInjuries   domain.RuleID = "warhammer.injuries"
	ruleSurgery    domain.RuleID = "warhammer.surgery"
	ruleFumble     domain.RuleID = "warhammer.fumble"
	ruleConditions domain.RuleID = "warhammer.conditions"
	ruleHealing    domain.RuleID = "warhammer.healing"

	ruleSize        domain.RuleID = "warhammer.size"
	ruleDeathblow   domain.RuleID = "warhammer.deathblow"
	ruleTraits      domain.RuleID = "warhammer.traits"
	ruleFreeAttacks domain.RuleID = "warhammer.free-attacks"
	ruleBreath      domain.RuleID = "warhammer.breath"
	ruleGhostly     domain.RuleID = "warhammer.ghostly-attacks"
	ruleHitTraits   domain.RuleID = "warhammer.hit-traits"
	ruleWard        domain.RuleID = "warhammer.ward"
	ruleRegenerate  domain.RuleID = "warhammer.regenerate"
	ruleUnstable    domain.RuleID = "warhammer.unstable"
	ruleSwarm       domain.RuleID = "warhammer.swarm"
	ruleTemper      domain.RuleID = "warhammer.temper"
	ruleFlight      domain.RuleID = "warhammer.flight"

	ruleFear   domain.RuleID = "warhammer.fear"
	ruleTerror domain.RuleID = "warhammer.terror"
	ruleFrenzy domain.RuleID = "warhammer.frenzy"
	ruleHatred domain.RuleID = "warhammer.hatred"

	ruleFortune    domain.RuleID = "warhammer.fortune"
	ruleFate       domain.RuleID = "warhammer.fate"
	ruleResolve    domain.RuleID = "warhammer.resolve"
	ruleResilience domain.RuleID = "warhammer.resilience"
)

// ruleIndex is what the Rules screen lists.
var ruleIndex = slices.Concat(
	messages.Topic("tests", ruleTest, ruleOpposed, ruleExtended, ruleModifiers, ruleNotation),
	messages.Topic(
		"characters",
		ruleCharacteristics,
		ruleSkills,
		ruleTalents,
		ruleCombatTalents,
		ruleEncumbrance,
		rulePossessions,
		ruleMoney,
		ruleCreation,
		ruleAdvancement,
		ruleCareer,
		ruleStatus,
		ruleIncome,
		ruleAmbitions,
	),
	messages.Topic("round", ruleAdvantage, ruleInitiative, ruleRound, ruleSurprise, ruleOutnumbered, ruleFreeAction),
	messages.Topic(
		"attacks",
		ruleMelee,
		ruleDamage,
		ruleLocation,
		ruleRanged,
		ruleAmmunition,
		ruleShield,
		rulePistol,
		ruleQualities,
		ruleArmour,
		ruleGrapple,
		ruleGrappleTurn,
		ruleGrappleRelease,
	),
	messages.Topic("magic",
		ruleCast, ruleOvercast, ruleGrimoire, ruleMissile, ruleTouch, ruleChannel, ruleMiscast, ruleIngredient,
		ruleDispel, ruleLearning, rulePray, ruleWrath),
	messages.Topic("movement",
		ruleMove, ruleCharge, ruleHitAndRun, ruleDisengage, ruleDodgeAway, ruleFlee, ruleRout, ruleSprint,
		ruleClimb, ruleLeap, ruleFall, rulePursuit, rulePursuitEnd),
	messages.Topic("injury",
		ruleWounds, ruleCritical, ruleInjuries, ruleSurgery, ruleFumble, ruleConditions, ruleHealing),
	messages.Topic("psychology", ruleFear, ruleTerror, ruleFrenzy, ruleHatred),
	messages.Topic("creatures",
		ruleSize, ruleDeathblow, ruleTraits, ruleFreeAttacks, ruleBreath, ruleGhostly, ruleHitTraits, ruleWard,
		ruleRegenerate, ruleUnstable, ruleSwarm, ruleTemper, ruleFlight),
	messages.Topic("points", ruleFortune, ruleFate, ruleResolve, ruleResilience),
	messages.Topic("corruption", ruleCorruption, ruleMutation, ruleDisease),
	powerGame.Topic(),
)
