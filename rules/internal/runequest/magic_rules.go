package runequest

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// The ids of the rules of magic and spirits. Journals store them.
const (
	ruleSpiritSpells domain.RuleID = "runequest.spirit-spells"
	ruleFrenzy       domain.RuleID = "runequest.frenzy"
	ruleAntimagic    domain.RuleID = "runequest.antimagic"
	ruleDivineMagic  domain.RuleID = "runequest.divine-magic"
	ruleDivineSpells domain.RuleID = "runequest.divine-spells"
	ruleResurrect    domain.RuleID = "runequest.resurrect"
	ruleIntervention domain.RuleID = "runequest.divine-intervention"
	ruleEnchanting   domain.RuleID = "runequest.enchanting"
	ruleMatrix       domain.RuleID = "runequest.matrix"
	ruleSorcery      domain.RuleID = "runequest.sorcery"

	ruleSpirits      domain.RuleID = "runequest.spirits"
	ruleSpiritCombat domain.RuleID = "runequest.spirit-combat"
	rulePossession   domain.RuleID = "runequest.spirit-possession"
	ruleBinding      domain.RuleID = "runequest.binding"
	ruleAlliedSpirit domain.RuleID = "runequest.allied-spirit"
)

func magicTopics() []domain.Rule {
	magic := messages.Topic(
		"magic",
		ruleCastChance,
		ruleSpells,
		ruleSpiritSpells,
		ruleFrenzy,
		ruleAntimagic,
		ruleDivineMagic,
		ruleDivineSpells,
		ruleResurrect,
		ruleIntervention,
		ruleEnchanting,
		ruleMatrix,
		ruleSorcery,
	)
	spirits := messages.Topic("spirits", ruleSpirits, ruleSpiritCombat, rulePossession, ruleBinding, ruleAlliedSpirit)
	return append(magic, spirits...)
}

// magicProcedures carry out the verbs of magic and spirits.
func magicProcedures() []rulekit.Procedure[*game] {
	return []rulekit.Procedure[*game]{
		rulekit.ForOne(verbCast, rulekit.InPlay((*game).castAtOnce)),
		rulekit.ForOne(verbDispel, (*game).dispel),
		rulekit.ForOne(verbLook, rulekit.InPlay((*game).look)),
		rulekit.ForOne(verbCrossWarding, rulekit.InPlay((*game).crossWarding)),
		rulekit.ForOne(verbPray, (*game).pray),
		rulekit.ForOne(verbPrayForAll, (*game).prayForAll),
		rulekit.ForOne(verbIntervention, rulekit.InPlay((*game).callOnGod)),
		rulekit.ForOne(verbEnchantItem, (*game).enchantItem),
		rulekit.ForOne(verbFillMatrix, (*game).fillMatrix),
		rulekit.ForOne(verbGiveSource, (*game).giveSource),

		rulekit.ForOne(verbSpiritCombat, rulekit.InPlay((*game).fightSpiritAtOnce)),
		rulekit.ForOne(verbSpiritCast, asCombatant((*game).declareSpiritCast)),
		rulekit.ForOne(verbBind, rulekit.InPlay((*game).bind)),
		rulekit.ForOne(verbRunBody, (*game).runBody),

		rulekit.ForOne(verbLearnSpell, (*game).learnSpell),
		rulekit.ForOne(verbAddSorcery, (*game).addSorcery),
		rulekit.ForOne(verbSetSpellUse, (*game).setSpellUse),
		rulekit.ForOne(verbAddSource, (*game).addSource),
		rulekit.ForOne(verbEditSource, (*game).editSource),
		rulekit.ForOne(verbRemoveSource, (*game).removeSource),
		rulekit.ForOne(verbSetStrengthening, (*game).setStrengthening),
	}
}
