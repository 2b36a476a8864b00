package classic

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/money"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// procedures binds each verb to the method that carries it out. A verb and its
// arguments are declared beside that method.
var procedures = rulekit.NewProcedures(
	rulekit.ForNobody(randomtable.VerbRoll, (*game).rollTable),

	// Creation and editing.
	rulekit.ForOne(verbCreationRoll, (*game).rollForCreation),
	rulekit.ForOne(verbTradePoints, (*game).tradePoints),
	rulekit.ForOne(verbBuyUsualKit, (*game).buyUsualKit),
	rulekit.ForOne(verbFinishCreation, (*game).finishCreation),
	rulekit.ForOne(verbTrain, (*game).train),
	rulekit.ForOne(verbSetNumber, (*game).setNumber),
	rulekit.ForOne(verbEditProfile, (*game).editProfile),

	// Gear.
	money.Procedure[*game](purse),
	rulekit.ForOne(verbBuy, (*game).buy),
	rulekit.ForOne(verbTake, (*game).take),
	rulekit.ForOne(verbDiscard, (*game).discard),
	rulekit.ForOne(verbEquip, (*game).equip),
	rulekit.ForOne(verbPlayInstrument, (*game).playInstrument),
	rulekit.ForOne(verbRefill, (*game).refill),
	rulekit.ForOne(verbEditItem, (*game).editItem),

	// Checks, wounds and conditions.
	rulekit.ForEach(verbCheck, (*game).check),
	rulekit.ForEach(verbDamage, (*game).takeDamage),
	rulekit.ForEach(verbHeal, (*game).heal),
	rulekit.ForEach(verbRest, (*game).rest),
	rulekit.ForOne(verbTreat, (*game).treat),
	rulekit.ForEach(verbGiveCondition, (*game).giveCondition),
	rulekit.ForOne(verbEndCondition, (*game).endCondition),

	// Magic.
	rulekit.ForOne(verbPrepareSpell, (*game).prepareSpell),
	rulekit.ForOne(verbMarkCast, (*game).markCast),
	rulekit.ForOne(verbCast, (*game).castAtTarget),
	rulekit.ForNobody(verbCastOnChosen, (*game).castOnChosen),
	rulekit.ForOne(verbRollBreath, inFight((*game).rollBreath)),
	rulekit.ForOne(verbLearnSpell, (*game).learnSpell),
	rulekit.ForOne(verbForgetSpell, (*game).forgetSpell),
	rulekit.ForOne(verbReadScroll, (*game).readScroll),
	rulekit.ForOne(verbTurnUndead, inFight((*game).turnUndead)),

	// Combat.
	rulekit.ForNobody(verbSurprise, (*game).checkSurprise),
	rulekit.ForNobody(verbNextRound, (*game).nextRound),
	rulekit.ForNobody(verbMorale, (*game).checkMorale),
	rulekit.ForOne(verbEndTurn, inFight((*game).endTurn)),
	rulekit.ForOne(verbSetRoundNumber, inFight((*game).setRoundNumber)),
	rulekit.ForOne(verbAttack, inFight((*game).attack)),
	rulekit.ForOne(verbRetakeBlow, (*game).retakeBlow),
	rulekit.ForOne(verbRollToHit, (*game).rollToHit),
	rulekit.ForOne(verbCloseIn, inFight((*game).closeIn)),
	rulekit.ForOne(verbBreakAway, inFight((*game).breakAway)),
	rulekit.ForOne(verbFlee, inFight((*game).flee)),
	rulekit.ForOne(verbSurrender, inFight((*game).surrender)),
	rulekit.ForOne(verbGrab, inFight((*game).grab)),
	rulekit.ForOne(verbWrestle, inFight((*game).wrestle)),
	rulekit.ForOne(verbLetGo, inFight((*game).letGo)),

	// The dungeon.
	rulekit.ForNobody(verbDungeonTurn, (*game).passDungeonTurn),
	rulekit.ForNobody(verbWanderingCheck, (*game).checkWanderingMonsters),
	rulekit.ForNobody(verbReaction, (*game).rollReaction),
	rulekit.ForOne(verbLight, (*game).light),
	rulekit.ForOne(verbChangeMarchingOrder, (*game).changeMarchingOrder),
	rulekit.ForOne(verbIdentify, (*game).identify),
	rulekit.ForOne(verbMoveSavings, (*game).moveSavings),
	rulekit.ForNobody(verbFindTreasure, (*game).addTreasure),
	rulekit.ForNobody(verbTakeAll, (*game).takeAll),
	rulekit.ForNobody(verbMoveLoot, (*game).moveLoot),
	rulekit.ForNobody(verbGiveLoot, (*game).giveLoot),
	rulekit.ForNobody(verbAddLoot, (*game).addLoot),
	rulekit.ForNobody(verbKeepLoot, (*game).keepLoot),
	rulekit.ForNobody(verbLoseLoot, (*game).loseLoot),
	rulekit.ForNobody(verbDivideLoot, (*game).divideLoot),

	// Growth.
	rulekit.ForNobody(verbShareXP, (*game).shareXP),
	rulekit.ForEach(verbAwardXP, (*game).awardXP),
	rulekit.ForOne(verbLevelUp, (*game).levelUp),
).With(powers.Procedures()...).With(explorationProcedures()...)

// targetArgs are the arguments of a verb that needs only a target.
type targetArgs struct {
	Target domain.ID `from:"target"`
}

// keyArgs are the arguments of a verb that needs only the key of something on a
// sheet, such as an item.
type keyArgs struct {
	Key string `from:"item"`
}

var (
	// errNobody is the error for a command for several characters that names none.
	errNobody      = text.Fail("sheet.nobody")
	errNotFighting = text.Fail("encounter.not-fighting")
	errNeedsName   = text.Fail("character.needs-name")
)
