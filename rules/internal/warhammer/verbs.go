package warhammer

import (
	"takuban/domain"
	"takuban/rules/internal/money"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// procedures are all the game's verbs. Each verb is declared, with its arguments,
// beside the function that carries it out.
var procedures = rulekit.NewProcedures(
	rulekit.ForNobody(randomtable.VerbRoll, (*game).rollTable),

	money.Procedure[*game](purse),

	// Checks and points.
	rulekit.ForNobody(verbTypedCheck, (*game).typedCheck),
	rulekit.ForEachInPlay(verbCheck, (*game).skillCheck),
	rulekit.ForEachInPlay(verbOppose, (*game).oppose),
	rulekit.ForOne(verbSpendResolve, rulekit.InPlay((*game).spendResolve)),
	rulekit.ForOne(verbSpendPoint, rulekit.InPlay((*game).spendPoint)),

	// Wounds, conditions and healing.
	rulekit.ForEachInPlay(verbDamage, (*game).directDamage),
	rulekit.ForOne(verbCritical, rulekit.InPlay((*game).directCritical)),
	rulekit.ForEachInPlay(verbGiveCondition, (*game).giveCondition),
	rulekit.ForOne(verbDismissCondition, (*game).dismissCondition),
	rulekit.ForOne(verbEscapeCondition, rulekit.InPlay((*game).escapeCondition)),
	rulekit.ForOne(verbPassRound, rulekit.InPlay((*game).passRound)),
	rulekit.ForEach(verbRestoreWounds, (*game).restoreWounds),
	rulekit.ForOne(verbTreat, rulekit.InPlay((*game).treat)),
	rulekit.ForOne(verbTendInjury, rulekit.InPlay((*game).tendInjury)),
	rulekit.ForOne(verbHealInjury, (*game).healInjury),
	rulekit.ForNobody(verbRest, (*game).rest),

	// What can be done in a fight or outside one.
	rulekit.ForOne(verbAttack, rulekit.InPlay((*game).attack)),
	rulekit.ForOne(verbReload, rulekit.InPlay((*game).reload)),
	rulekit.ForOne(verbDraw, (*game).draw),
	rulekit.ForOne(verbGrapple, rulekit.InPlay((*game).grapple)),
	rulekit.ForOne(verbWrestle, rulekit.InPlay((*game).wrestle)),
	rulekit.ForOne(verbRelease, rulekit.InPlay((*game).release)),
	rulekit.ForOne(verbCast, rulekit.InPlay((*game).cast)),
	rulekit.ForOne(verbChannel, rulekit.InPlay((*game).channel)),
	rulekit.ForOne(verbDispel, rulekit.InPlay((*game).dispel)),
	rulekit.ForOne(verbPray, rulekit.InPlay((*game).pray)),
	rulekit.ForOne(verbClimb, rulekit.InPlay((*game).climb)),
	rulekit.ForOne(verbLeap, rulekit.InPlay((*game).leap)),
	rulekit.ForEachInPlay(verbFall, (*game).fall),

	// What can be done only in a fight.
	rulekit.ForOne(verbCharge, inFight((*game).charge)),
	rulekit.ForOne(verbBeatBlade, inFight((*game).beatBlade)),
	rulekit.ForOne(verbHitAndRun, inFight((*game).hitAndRun)),
	rulekit.ForOne(verbDisengage, inFight((*game).disengage)),
	rulekit.ForOne(verbDodgeAway, inFight((*game).dodgeAway)),
	rulekit.ForOne(verbFlee, inFight((*game).flee)),
	rulekit.ForOne(verbRunAway, inFight((*game).runAway)),
	rulekit.ForOne(verbSurrender, inFight((*game).surrender)),
	rulekit.ForOne(verbMorale, inFight((*game).checkMorale)),
	rulekit.ForOne(verbSprint, inFight((*game).sprint)),
	rulekit.ForOne(verbStand, inFight((*game).stand)),
	rulekit.ForOne(verbPrepare, inFight((*game).prepare)),
	rulekit.ForOne(verbUseSkill, inFight((*game).useSkill)),
	rulekit.ForOne(verbGoEarly, inFight((*game).goEarly)),
	rulekit.ForOne(verbEndTurn, inFight((*game).endTurn)),
	rulekit.ForOne(verbSetFightNumber, inFight((*game).setFightNumber)),
	rulekit.ForNobody(verbNextRound, (*game).nextRound),
	rulekit.ForNobody(verbAmbush, (*game).ambush),

	// Creatures and psychology.
	rulekit.ForOne(verbSpecialAttack, inFight((*game).specialAttack)),
	rulekit.ForOne(verbFly, inFight((*game).fly)),
	rulekit.ForOne(verbFaceFear, inFight((*game).faceFear)),
	rulekit.ForOne(verbFrenzy, inFight((*game).frenzy)),
	rulekit.ForOne(verbFury, inFight((*game).fury)),
	rulekit.ForEachInPlay(verbPsychology, (*game).checkPsychology),
	rulekit.ForOne(verbAddTraits, (*game).addTraits),
	rulekit.ForOne(verbRemoveTrait, (*game).removeTrait),
	rulekit.ForOne(verbResize, (*game).resize),

	// Pursuit.
	rulekit.ForNobody(verbSetUpPursuit, (*game).setUpPursuit),
	rulekit.ForEach(verbJoinPursuit, (*game).joinPursuit),
	rulekit.ForNobody(verbPursuitRound, (*game).pursuitRound),
	rulekit.ForNobody(verbEndPursuit, (*game).endPursuit),

	// Editing a sheet.
	rulekit.ForOne(verbSetNumber, (*game).setNumber),
	rulekit.ForOne(verbEditProfile, (*game).editProfile),
	rulekit.ForOne(verbWriteSkills, (*game).writeSkills),
	rulekit.ForOne(verbAddOwned, (*game).addOwned),
	rulekit.ForOne(verbEditOwned, (*game).editOwned),
	rulekit.ForOne(verbRemoveOwned, (*game).removeOwned),
	rulekit.ForOne(verbSetGod, (*game).setGod),
	rulekit.ForOne(verbBuyIngredient, (*game).buyIngredient),
	rulekit.ForOne(verbRepair, (*game).repair),

	// Corruption, disease, and life between adventures.
	rulekit.ForEachInPlay(verbExpose, (*game).expose),
	rulekit.ForEachInPlay(verbCorrupt, (*game).corrupt),
	rulekit.ForOne(verbDarkDeed, (*game).doDarkDeed),
	rulekit.ForOne(verbGiveMutation, (*game).giveMutation),
	rulekit.ForOne(verbRemoveMutation, (*game).removeMutation),
	rulekit.ForEachInPlay(verbRiskDisease, (*game).riskDisease),
	rulekit.ForOne(verbCureDisease, (*game).cureDisease),
	rulekit.ForOne(verbExtend, rulekit.InPlay((*game).extend)),
	rulekit.ForOne(verbDropTask, (*game).dropTask),
	rulekit.ForEachInPlay(verbEarn, (*game).earn),
	rulekit.ForOne(verbLiveAWeek, (*game).liveAWeek),
	rulekit.ForEach(verbAchieve, (*game).achieve),
	rulekit.ForOne(verbRetire, (*game).retire),
	rulekit.ForNobody(verbEditPartyAmbitions, (*game).editPartyAmbitions),

	// Creation and growth.
	rulekit.ForOne(verbEditChoices, inGuidedCreation((*game).editChoices)),
	rulekit.ForOne(verbRollStep, inGuidedCreation((*game).rollStep)),
	rulekit.ForOne(verbSwapDice, inGuidedCreation((*game).swapDice)),
	rulekit.ForOne(verbFinishCreation, (*game).finishCreation),
	rulekit.ForEach(verbReward, (*game).reward),
	rulekit.ForOne(verbLearn, (*game).learn),
	rulekit.ForOne(verbBuy, (*game).buy),
	rulekit.ForOne(verbChangeCareer, (*game).changeCareer),
).With(powers.Procedures()...)

// noArgs are the arguments of a verb that has none.
type noArgs = rulekit.None

// targetArgs are the arguments of a verb that needs only a target.
type targetArgs struct {
	Target domain.ID `from:"target"`
}

// inFight wraps a procedure that only a combatant can carry out.
func inFight[A any](run func(*game, person, A) error) func(*game, person, A) error {
	return rulekit.InPlay(func(g *game, p person, args A) error {
		if !g.fight().includes(p) {
			return fail("not-in-fight", p.Title())
		}
		return run(g, p, args)
	})
}

// inGuidedCreation wraps a procedure that changes a guided draft's choices. The
// sheet is then worked out from them again.
func inGuidedCreation[A any](run func(*game, person, A) error) func(*game, person, A) error {
	return func(g *game, p person, args A) error {
		if p.Choices == nil {
			return fail("not-a-draft", p.Title())
		}
		if err := run(g, p, args); err != nil {
			return err
		}
		p.applyChoices()
		return nil
	}
}
