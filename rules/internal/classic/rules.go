package classic

import (
	"slices"

	"takuban/domain"
)

// The rules, by the ids that events and explained numbers carry.
const (
	ruleNotation     domain.RuleID = "classic.notation"
	ruleAbilityCheck domain.RuleID = "classic.ability-check"
	ruleSave         domain.RuleID = "classic.saving-throw"
	ruleSkillCheck   domain.RuleID = "classic.skill-check"
	ruleAdjustment   domain.RuleID = "classic.adjustment"

	ruleAbilities  domain.RuleID = "classic.abilities"
	ruleClass      domain.RuleID = "classic.class"
	ruleHitPoints  domain.RuleID = "classic.hit-points"
	ruleSkillSlots domain.RuleID = "classic.skill-slots"
	ruleWanderer   domain.RuleID = "classic.wanderer"
	ruleSage       domain.RuleID = "classic.sage"
	ruleKnight     domain.RuleID = "classic.temple-knight"
	ruleMonster    domain.RuleID = "classic.monster"

	ruleGold        domain.RuleID = "classic.gold"
	ruleClassGear   domain.RuleID = "classic.class-gear"
	ruleLoad        domain.RuleID = "classic.encumbrance"
	rulePossessions domain.RuleID = "classic.possessions"
	ruleArmour      domain.RuleID = "classic.armour"
	ruleGear        domain.RuleID = "classic.gear"
	ruleHealingKit  domain.RuleID = "classic.healing-kit"

	ruleMagicLevel domain.RuleID = "classic.magic-level"
	ruleSpells     domain.RuleID = "classic.spells"
	ruleAreaSpell  domain.RuleID = "classic.area-spell"
	ruleTurnUndead domain.RuleID = "classic.turn-undead"

	ruleThiefBonus  domain.RuleID = "classic.thief-bonus"
	ruleThiefLevel  domain.RuleID = "classic.thief-level"
	ruleThiefBurden domain.RuleID = "classic.thief-burden"
	ruleBackstab    domain.RuleID = "classic.backstab"
	ruleScroll      domain.RuleID = "classic.scroll-reading"
	ruleHalfling    domain.RuleID = "classic.halfling"
	ruleHiding      domain.RuleID = "classic.halfling-hiding"

	ruleMovePoints  domain.RuleID = "classic.move-points"
	ruleMoveCost    domain.RuleID = "classic.move-cost"
	ruleFacing      domain.RuleID = "classic.turn"
	ruleArc         domain.RuleID = "classic.attack-arc"
	ruleOpportunity domain.RuleID = "classic.opportunity-attack"

	ruleSurprise   domain.RuleID = "classic.surprise"
	ruleInitiative domain.RuleID = "classic.initiative"
	ruleAttack     domain.RuleID = "classic.attack-roll"
	ruleCritical   domain.RuleID = "classic.critical-hit"
	rulePractice   domain.RuleID = "classic.weapon-practice"
	ruleRange      domain.RuleID = "classic.missile-range"
	ruleCrossbow   domain.RuleID = "classic.crossbow"
	ruleBlackjack  domain.RuleID = "classic.blackjack"
	ruleWrestling  domain.RuleID = "classic.wrestling"
	ruleMorale     domain.RuleID = "classic.morale"
	ruleRetreat    domain.RuleID = "classic.retreat"
	ruleDamage     domain.RuleID = "classic.damage"
	ruleCondition  domain.RuleID = "classic.condition"

	ruleDungeonTurn domain.RuleID = "classic.dungeon-turn"
	ruleWandering   domain.RuleID = "classic.wandering-monsters"
	ruleRooms       domain.RuleID = "classic.rooms"
	ruleDoors       domain.RuleID = "classic.doors"
	ruleListening   domain.RuleID = "classic.listening"
	ruleSearching   domain.RuleID = "classic.searching"
	ruleTraps       domain.RuleID = "classic.traps"
	ruleEvasion     domain.RuleID = "classic.evasion"
	ruleRetainers   domain.RuleID = "classic.retainers"
	ruleOverland    domain.RuleID = "classic.overland"
	ruleReaction    domain.RuleID = "classic.reaction"
	ruleLoot        domain.RuleID = "classic.loot"
	ruleRest        domain.RuleID = "classic.rest"

	ruleExperience      domain.RuleID = "classic.experience"
	ruleXPBonus         domain.RuleID = "classic.xp-bonus"
	ruleXPBonusHalfling domain.RuleID = "classic.xp-bonus-halfling"
	ruleXPBonusElf      domain.RuleID = "classic.xp-bonus-elf"
	ruleLevel           domain.RuleID = "classic.level"
)

// ruleIndex lists the rules by topic, as the Rules screen shows them.
var ruleIndex = slices.Concat(
	messages.Topic("checks", ruleAbilityCheck, ruleSave, ruleSkillCheck, ruleAdjustment, ruleNotation),
	messages.Topic(
		"characters",
		ruleAbilities,
		ruleClass,
		ruleHitPoints,
		ruleSkillSlots,
		ruleWanderer,
		ruleSage,
		ruleKnight,
		ruleMonster,
	),
	messages.Topic("gear", ruleGold, ruleClassGear, ruleLoad, rulePossessions, ruleArmour, ruleGear, ruleHealingKit),
	messages.Topic(
		"magic",
		ruleMagicLevel,
		ruleSpells,
		ruleAreaSpell,
		ruleSpellEffects,
		ruleReversed,
		ruleSpellBook,
		ruleTurnUndead,
	),
	messages.Topic(
		"thieves",
		ruleThiefBonus,
		ruleThiefLevel,
		ruleThiefBurden,
		ruleBackstab,
		ruleScroll,
		ruleHalfling,
		ruleHiding,
	),
	messages.Topic("board", ruleMovePoints, ruleMoveCost, ruleFacing, ruleArc, ruleOpportunity),
	messages.Topic(
		"combat",
		ruleSurprise,
		ruleInitiative,
		ruleAttack,
		ruleCritical,
		rulePractice,
		ruleRange,
		ruleCrossbow,
		ruleBlackjack,
		ruleWrestling,
		ruleMorale, ruleRetreat,
		ruleDamage,
		ruleCondition,
	),
	messages.Topic("dungeon", ruleDungeonTurn, ruleWandering, ruleReaction, ruleLoot, ruleRest),
	messages.Topic("dungeon", ruleRooms, ruleDoors, ruleListening, ruleSearching, ruleTraps),
	messages.Topic("dungeon", ruleEvasion, ruleRetainers, ruleOverland),
	messages.Topic("growth", ruleExperience, ruleXPBonus, ruleXPBonusHalfling, ruleXPBonusElf, ruleLevel),
	treasureRules(),
	monsterRules(),
	powerGame.Topic(),
)
