package runequest

import (
	"slices"

	"takuban/domain"
)

// The rules' ids. Journals store them.
const (
	ruleSkillRoll          domain.RuleID = "runequest.skill-roll"
	ruleAccumulatedSuccess domain.RuleID = "runequest.accumulated-success"
	ruleResistance         domain.RuleID = "runequest.resistance"
	ruleAchievement        domain.RuleID = "runequest.achievement"
	ruleCharacteristicRoll domain.RuleID = "runequest.characteristic-roll"
	ruleCombinedRoll       domain.RuleID = "runequest.combined-roll"
	ruleNotation           domain.RuleID = "runequest.notation"

	ruleCharacteristics    domain.RuleID = "runequest.characteristics"
	ruleDerived            domain.RuleID = "runequest.derived"
	ruleCategoryModifier   domain.RuleID = "runequest.category-modifier"
	rulePreviousExperience domain.RuleID = "runequest.previous-experience"
	ruleUpbringing         domain.RuleID = "runequest.upbringing"
	ruleAmmunition         domain.RuleID = "runequest.ammunition"
	ruleRout               domain.RuleID = "runequest.rout"
	ruleMoney              domain.RuleID = "runequest.money"
	ruleEncumbrance        domain.RuleID = "runequest.encumbrance"
	rulePossessions        domain.RuleID = "runequest.possessions"
	ruleHitLocation        domain.RuleID = "runequest.hit-location"

	ruleStrikeRank    domain.RuleID = "runequest.strike-rank"
	ruleCombatActions domain.RuleID = "runequest.combat-actions"
	ruleDeclaration   domain.RuleID = "runequest.declaration"
	ruleChangeAction  domain.RuleID = "runequest.change-action"
	ruleCastTime      domain.RuleID = "runequest.cast-time"
	ruleCarryOver     domain.RuleID = "runequest.carry-over"
	ruleDelay         domain.RuleID = "runequest.delay"
	ruleSurprise      domain.RuleID = "runequest.surprise"
	ruleSecondAttack  domain.RuleID = "runequest.second-attack"

	ruleOnGuard         domain.RuleID = "runequest.on-guard"
	ruleDefenceFirst    domain.RuleID = "runequest.defence-first"
	ruleParry           domain.RuleID = "runequest.parry"
	ruleDodge           domain.RuleID = "runequest.dodge"
	ruleDamage          domain.RuleID = "runequest.damage"
	ruleMissile         domain.RuleID = "runequest.missile"
	ruleCriticalHit     domain.RuleID = "runequest.critical-hit"
	ruleSpecialSlash    domain.RuleID = "runequest.special-slash"
	ruleSpecialCrush    domain.RuleID = "runequest.special-crush"
	ruleSpecialThrust   domain.RuleID = "runequest.special-thrust"
	ruleImpale          domain.RuleID = "runequest.impale"
	ruleImpaleHarm      domain.RuleID = "runequest.impale-harm"
	ruleImpaleRemoval   domain.RuleID = "runequest.impale-removal"
	ruleAimedBlow       domain.RuleID = "runequest.aimed-blow"
	rulePulledBlow      domain.RuleID = "runequest.pulled-blow"
	ruleKnockout        domain.RuleID = "runequest.knockout"
	ruleSizeModifier    domain.RuleID = "runequest.size-modifier"
	ruleAttackModifier  domain.RuleID = "runequest.attack-modifier"
	ruleDefenceModifier domain.RuleID = "runequest.defence-modifier"
	ruleProne           domain.RuleID = "runequest.prone"
	ruleCrowding        domain.RuleID = "runequest.crowding"
	ruleSetShield       domain.RuleID = "runequest.set-shield"
	ruleParryForAlly    domain.RuleID = "runequest.parry-for-ally"
	ruleTakeTheBlow     domain.RuleID = "runequest.take-the-blow"
	ruleBodyCover       domain.RuleID = "runequest.body-cover"

	ruleMaxAP            domain.RuleID = "runequest.max-ap"
	ruleBodyWeapon       domain.RuleID = "runequest.body-weapon"
	ruleVirtualDamage    domain.RuleID = "runequest.virtual-damage"
	ruleMartialArts      domain.RuleID = "runequest.martial-arts"
	ruleImprovisedWeapon domain.RuleID = "runequest.improvised-weapon"
	ruleFumbles          domain.RuleID = "runequest.fumbles"
	ruleIntoMelee        domain.RuleID = "runequest.into-melee"
	ruleMounted          domain.RuleID = "runequest.mounted"
	ruleLanceCharge      domain.RuleID = "runequest.lance-charge"
	ruleDroppedWeapon    domain.RuleID = "runequest.dropped-weapon"
	ruleOneHandedUse     domain.RuleID = "runequest.one-handed-use"

	ruleMoveAndAttack domain.RuleID = "runequest.move-and-attack"
	ruleMovingAttack  domain.RuleID = "runequest.moving-attack"
	ruleZoneOfControl domain.RuleID = "runequest.zone-of-control"
	ruleWaitForEntry  domain.RuleID = "runequest.wait-for-entry"
	ruleKnockback     domain.RuleID = "runequest.knockback"
	ruleKeepFooting   domain.RuleID = "runequest.keep-footing"
	ruleBrace         domain.RuleID = "runequest.brace"
	ruleCloseAgain    domain.RuleID = "runequest.close-again"
	ruleCollision     domain.RuleID = "runequest.collision"
	ruleImpact        domain.RuleID = "runequest.impact"
	ruleMassiveBlow   domain.RuleID = "runequest.massive-blow"

	ruleLimbWound      domain.RuleID = "runequest.limb-wound"
	ruleVitalWound     domain.RuleID = "runequest.vital-wound"
	ruleDying          domain.RuleID = "runequest.dying"
	ruleFirstAid       domain.RuleID = "runequest.first-aid"
	ruleHealSpell      domain.RuleID = "runequest.heal-spell"
	ruleNaturalHealing domain.RuleID = "runequest.natural-healing"

	ruleCastChance domain.RuleID = "runequest.cast-chance"
	ruleSpells     domain.RuleID = "runequest.spells"

	ruleExperienceTick domain.RuleID = "runequest.experience-tick"
	ruleDoubleTick     domain.RuleID = "runequest.double-tick"
	ruleFumbleGain     domain.RuleID = "runequest.fumble-gain"
	ruleExperienceRoll domain.RuleID = "runequest.experience-roll"
	rulePOWGain        domain.RuleID = "runequest.pow-gain"
	ruleTraining       domain.RuleID = "runequest.training"
	ruleCultRank       domain.RuleID = "runequest.cult-rank"
	ruleDowntime       domain.RuleID = "runequest.downtime"
	ruleFees           domain.RuleID = "runequest.fees"
	ruleRuneLevel      domain.RuleID = "runequest.rune-level"
)

// ruleIndex lists the rules by topic, for the Rules screen.
var ruleIndex = slices.Concat(
	messages.Topic(
		"checks",
		ruleSkillRoll,
		ruleAccumulatedSuccess,
		ruleResistance,
		ruleAchievement,
		ruleCharacteristicRoll,
		ruleCombinedRoll,
		ruleNotation,
	),
	messages.Topic(
		"creation",
		ruleCharacteristics,
		ruleDerived,
		ruleCategoryModifier,
		rulePreviousExperience,
		ruleUpbringing,
		ruleEncumbrance,
		rulePossessions,
		ruleMoney,
		ruleHitLocation,
	),
	messages.Topic(
		"round",
		ruleStrikeRank,
		ruleCombatActions,
		ruleDeclaration,
		ruleChangeAction,
		ruleCastTime,
		ruleCarryOver,
		ruleDelay,
		ruleSurprise,
		ruleSecondAttack,
		ruleRout,
	),
	messages.Topic(
		"attack",
		ruleOnGuard,
		ruleDefenceFirst,
		ruleParry,
		ruleDodge,
		ruleDamage,
		ruleMissile,
		ruleIntoMelee,
		ruleAmmunition,
		ruleFumbles,
		ruleCriticalHit,
		ruleSpecialSlash,
		ruleSpecialCrush,
		ruleSpecialThrust,
		ruleImpale,
		ruleImpaleHarm,
		ruleImpaleRemoval,
		ruleAimedBlow,
		rulePulledBlow,
		ruleKnockout,
		ruleSizeModifier,
		ruleAttackModifier,
		ruleDefenceModifier,
		ruleProne,
		ruleCrowding,
		ruleSetShield,
		ruleParryForAlly,
		ruleTakeTheBlow,
		ruleBodyCover,
	),
	messages.Topic(
		"weapons",
		ruleMaxAP,
		ruleBodyWeapon,
		ruleVirtualDamage,
		ruleMartialArts,
		ruleImprovisedWeapon,
		ruleDroppedWeapon,
		ruleOneHandedUse,
	),
	messages.Topic(
		"movement",
		ruleMoveAndAttack,
		ruleMovingAttack,
		ruleZoneOfControl,
		ruleWaitForEntry,
		ruleKnockback,
		ruleKeepFooting,
		ruleBrace,
		ruleCloseAgain,
		ruleCollision,
		ruleImpact,
		ruleMassiveBlow,
		ruleMounted,
		ruleLanceCharge,
	),
	messages.Topic(
		"wounds",
		ruleLimbWound,
		ruleVitalWound,
		ruleDying,
		ruleFirstAid,
		ruleHealSpell,
		ruleNaturalHealing,
	),
	magicTopics(),
	messages.Topic(
		"growth",
		ruleExperienceTick,
		ruleDoubleTick,
		ruleFumbleGain,
		ruleExperienceRoll,
		rulePOWGain,
		ruleTraining,
		ruleDowntime,
		ruleFees,
		ruleCultRank,
		ruleRuneLevel,
	),
	creaturesTopic(),
	powerGame.Topic(),
)
