package runequest

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/money"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// procedures carry out the game's verbs. Each verb is declared beside its procedure.
var procedures = rulekit.NewProcedures(
	rulekit.ForNobody(randomtable.VerbRoll, (*game).rollTable),

	money.Procedure[*game](purse),

	// Checks.
	rulekit.ForEachInPlay(verbCheck, (*game).rollSkillOrStat),
	rulekit.ForEachInPlay(verbResist, (*game).resist),
	rulekit.ForEachInPlay(verbAchieve, (*game).achieve),
	rulekit.ForEachInPlay(verbCombine, (*game).rollCombined),
	rulekit.ForEachInPlay(verbTask, (*game).workAtTask),
	rulekit.ForNobody(verbDiceCommand, (*game).rollDiceCommand),

	// Wounds, pools and conditions.
	rulekit.ForEachInPlay(verbHarm, (*game).harm),
	rulekit.ForEachInPlay(verbFall, (*game).fallFromHeight),
	rulekit.ForEach(verbHeal, (*game).heal),
	rulekit.ForEachInPlay(verbSpend, (*game).spend),
	rulekit.ForEach(verbRestore, (*game).restore),
	rulekit.ForEachInPlay(verbAddCondition, (*game).addConditionByHand),
	rulekit.ForOne(verbRemoveCondition, (*game).removeConditionByHand),
	rulekit.ForOne(verbFirstAid, rulekit.InPlay((*game).giveFirstAid)),
	rulekit.ForOne(verbMount, (*game).mountAtOnce),
	rulekit.ForOne(verbNewMount, rulekit.InPlay((*game).mountNewAnimal)),
	rulekit.ForOne(verbDismount, (*game).dismountAtOnce),
	rulekit.ForOne(verbPullOut, rulekit.InPlay((*game).pullOutAtOnce)),

	// Poison, disease and Chaos.
	rulekit.ForEachInPlay(verbPoison, (*game).poisonByHand),
	rulekit.ForEachInPlay(verbAntidote, (*game).takeAntidote),
	rulekit.ForEachInPlay(verbExpose, (*game).exposeByHand),
	rulekit.ForEach(verbGainChaos, (*game).gainChaosByHand),
	rulekit.ForOne(verbLoseChaos, (*game).loseChaos),

	// Creation and editing.
	rulekit.ForOne(verbRollStats, (*game).rollStats),
	rulekit.ForOne(verbRollBackground, (*game).rollBackground),
	rulekit.ForOne(verbRollOccupation, (*game).rollOccupation),
	rulekit.ForOne(verbTakeStartingGear, (*game).takeStartingGear),
	rulekit.ForOne(verbWriteWeapons, (*game).writeWeapons),
	rulekit.ForOne(verbWriteSpells, (*game).writeSpells),
	rulekit.ForOne(verbFinishCreation, (*game).finishCreation),
	rulekit.ForOne(verbSetValue, (*game).setValue),
	rulekit.ForOne(verbSetPool, (*game).setPool),
	rulekit.ForOne(verbSetTimeLeft, (*game).setTimeLeft),
	rulekit.ForOne(verbEditProfile, (*game).editProfile),
	rulekit.ForOne(verbWriteSkills, (*game).writeSkills),
	rulekit.ForOne(verbAddWeapon, (*game).addWeapon),
	rulekit.ForOne(verbEditWeapon, (*game).editWeapon),
	rulekit.ForOne(verbWearArmour, (*game).wearArmour),
	rulekit.ForOne(verbEditArmour, (*game).editArmour),
	rulekit.ForOne(verbRemove, (*game).removeFromSheet),

	// Growth.
	rulekit.ForEach(verbTick, (*game).tickByHand),
	rulekit.ForOne(verbGrow, (*game).grow),
	rulekit.ForOne(verbStudy, (*game).study),
	rulekit.ForOne(verbSeekRank, (*game).seekRank),
	rulekit.ForNobody(verbSetDowntime, (*game).setDowntime),
	rulekit.ForOne(verbEditActivity, (*game).editActivity),
	rulekit.ForOne(verbAddActivity, (*game).addActivity),
	rulekit.ForOne(verbRemoveActivity, (*game).removeActivity),
	rulekit.ForNobody(verbSpendDowntime, (*game).spendDowntime),
	rulekit.ForOne(verbSacrifice, (*game).sacrifice),
	rulekit.ForOne(verbEnchant, (*game).enchant),

	// Declaring.
	rulekit.ForNobody(verbDeclare, inFight((*game).declare)),
	rulekit.ForNobody(verbRepeatRound, inFight((*game).repeatRound)),
	rulekit.ForNobody(verbTactic, inFight((*game).declareByTactics)),
	rulekit.ForEach(verbSurprise, asCombatant((*game).rollSurprise)),
	rulekit.ForOne(verbGiveUp, asCombatant((*game).giveUp)),
	rulekit.ForOne(verbMoveOnly, asCombatant((*game).moveOnly)),
	rulekit.ForOne(verbSurrender, asCombatant((*game).surrenderByChoice)),
	rulekit.ForOne(verbDelay, asCombatant((*game).delay)),
	rulekit.ForOne(verbBrace, asCombatant((*game).brace)),
	rulekit.ForOne(verbStopBracing, asCombatant((*game).stopBracing)),
	rulekit.ForOne(verbSetShield, asCombatant((*game).setShield)),
	rulekit.ForOne(verbAskDefence, asCombatant((*game).setAskDefence)),

	// Playing the round.
	rulekit.ForOne(verbAct, asCombatant((*game).act)),
	rulekit.ForNobody(verbRunRank, inFight((*game).runRank)),
	rulekit.ForNobody(verbEndRound, inFight((*game).endRound)),
	rulekit.ForOne(verbSetRoundCount, asCombatant((*game).setRoundCount)),
	rulekit.ForOne(verbCollide, asCombatant((*game).collideByAccident)),
	rulekit.ForOne(verbRetakeBlow, (*game).retakeBlow),
).With(powers.Procedures()...).With(magicProcedures()...)

// Run carries out one of the system's commands.
func (System) Run(s *domain.Step, c domain.Command) error {
	if possession.IsVerb(c) {
		return possessions.Run(s, c)
	}
	g := newGame(s)
	if err := procedures.Run(g, c); err != nil {
		return err
	}
	g.settleRiders()
	return nil
}

// inFight wraps a procedure that needs a running fight.
func inFight[A any](run func(*game, fight, A) error) func(*game, A) error {
	return func(g *game, args A) error {
		f := g.fight()
		if f.State == nil {
			return text.Fail("encounter.not-fighting")
		}
		g.Play()
		return run(g, f, args)
	}
}

// asCombatant wraps a procedure for someone who must be in a running fight.
func asCombatant[A any](run func(*game, fight, person, A) error) func(*game, person, A) error {
	return func(g *game, p person, args A) error {
		return inFight(func(g *game, f fight, args A) error {
			if err := f.requirePresent(p.ID); err != nil {
				return err
			}
			return run(g, f, p, args)
		})(g, args)
	}
}

// keyArgs are the arguments of a verb that needs only the key of something on a sheet.
type keyArgs struct {
	Key string `from:"item"`
}

// targetArgs are the arguments of a verb that needs only a target.
type targetArgs struct {
	Target domain.ID `from:"target"`
}

// unknownItem is the error for an argument that names nothing.
func unknownItem(name any) error { return text.Fail("input.unknown-item", name) }

// checkRange fails unless n is from low to high. It is for an argument whose limits
// depend on the sheet or the fight, and so cannot stand in its tag.
func checkRange(n, low, high int) error {
	if n < low || n > high {
		return text.Fail("input.out-of-range", n, low, high)
	}
	return nil
}
