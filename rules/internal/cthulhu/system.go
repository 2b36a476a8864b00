// Package cthulhu plays Call of Cthulhu, 6th edition, under house rules for
// creation, sanity, growth and two styles of combat.
package cthulhu

import (
	"embed"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

//go:embed locale catalogue
var files embed.FS

// System is the game.
type System struct{}

// Info gives what is fixed about the game.
func (System) Info() domain.SystemInfo {
	return domain.SystemInfo{
		ID:              "cthulhu",
		Name:            msg("name"),
		Players:         msg("investigators"),
		DiceHint:        "CCB<=65   1D6+1D4   SAN 1/1D6",
		DiceRule:        ruleNotation,
		Messages:        files,
		Rules:           ruleIndex,
		Options:         houseOptions,
		Pinned:          []string{"spot-hidden", "listen", "library-use", "psychology", keyIdea},
		Span:            func(cells int) text.Msg { return text.M("span.metres", cells) },
		Shape:           grid.Squares{},
		Sheet:           rulekit.Codec[sheet](),
		Fight:           rulekit.Codec[fight](),
		CheckCatalogues: rulekit.CatalogueChecker(builtIn, catalogues.changed),
		Sample:          sample,
	}
}

// The system's verbs. Unfinished steps and journal lines store them.
const (
	verbCheck        domain.Verb = "cthulhu:check"
	verbResist       domain.Verb = "cthulhu:resist"
	verbCombine      domain.Verb = "cthulhu:combine"
	verbBareCheck    domain.Verb = "cthulhu:bare-check"
	verbTable        domain.Verb = "cthulhu:table"
	verbSanity       domain.Verb = "cthulhu:sanity"
	verbLoseSanity   domain.Verb = "cthulhu:lose-sanity"
	verbCalm         domain.Verb = "cthulhu:calm"
	verbHarm         domain.Verb = "cthulhu:harm"
	verbShock        domain.Verb = "cthulhu:shock"
	verbRestore      domain.Verb = "cthulhu:restore"
	verbSpend        domain.Verb = "cthulhu:spend"
	verbTreat        domain.Verb = "cthulhu:treat"
	verbAfflict      domain.Verb = "cthulhu:afflict"
	verbLift         domain.Verb = "cthulhu:lift"
	verbSet          domain.Verb = "cthulhu:set"
	verbSetPool      domain.Verb = "cthulhu:set-pool"
	verbAdjust       domain.Verb = "cthulhu:adjust"
	verbUnadjust     domain.Verb = "cthulhu:unadjust"
	verbProfile      domain.Verb = "cthulhu:profile"
	verbWriteSkills  domain.Verb = "cthulhu:write-skills"
	verbEditSkill    domain.Verb = "cthulhu:edit-skill"
	verbTake         domain.Verb = "cthulhu:take"
	verbEditGear     domain.Verb = "cthulhu:edit-gear"
	verbDrop         domain.Verb = "cthulhu:drop"
	verbRollStats    domain.Verb = "cthulhu:roll-stats"
	verbShift        domain.Verb = "cthulhu:shift"
	verbAge          domain.Verb = "cthulhu:age"
	verbRollIncome   domain.Verb = "cthulhu:roll-income"
	verbRollTraits   domain.Verb = "cthulhu:roll-traits"
	verbKeepTrait    domain.Verb = "cthulhu:keep-trait"
	verbFinish       domain.Verb = "cthulhu:finish"
	verbMark         domain.Verb = "cthulhu:mark"
	verbGrow         domain.Verb = "cthulhu:grow"
	verbClaim        domain.Verb = "cthulhu:claim"
	verbReward       domain.Verb = "cthulhu:reward"
	verbAttack       domain.Verb = "cthulhu:attack"
	verbRetakeAttack domain.Verb = "cthulhu:retake-attack"
	verbDeclare      domain.Verb = "cthulhu:declare"
	verbDelay        domain.Verb = "cthulhu:delay"
	verbEndTurn      domain.Verb = "cthulhu:end-turn"
	verbOtherAction  domain.Verb = "cthulhu:other-action"
	verbNextRound    domain.Verb = "cthulhu:next-round"
	verbStand        domain.Verb = "cthulhu:stand"
	verbReload       domain.Verb = "cthulhu:reload"
	verbClearJam     domain.Verb = "cthulhu:clear-jam"
	verbWorkHold     domain.Verb = "cthulhu:work-hold"
	verbRelease      domain.Verb = "cthulhu:release"
	verbBreakFree    domain.Verb = "cthulhu:break-free"
	verbLastWords    domain.Verb = "cthulhu:last-words"
	verbFullMove     domain.Verb = "cthulhu:full-move"
	verbFullDefence  domain.Verb = "cthulhu:full-defence"
	verbRise         domain.Verb = "cthulhu:rise"
	verbEscape       domain.Verb = "cthulhu:escape"
	verbTaunt        domain.Verb = "cthulhu:taunt"
	verbRefill       domain.Verb = "cthulhu:refill"
	verbUnjam        domain.Verb = "cthulhu:unjam"
	verbHelpHold     domain.Verb = "cthulhu:help-hold"
	verbSheathe      domain.Verb = "cthulhu:sheathe"
	verbStowKit      domain.Verb = "cthulhu:stow-kit"
	verbThirdTry     domain.Verb = "cthulhu:third-try"
	verbObserve      domain.Verb = "cthulhu:observe"
)

// A procedure acts for one character.
type procedure = func(g *game, p person, c domain.Command) error

var forEach = map[domain.Verb]procedure{
	verbCheck: (*game).valueCheck, verbResist: (*game).resistCommand, verbCombine: (*game).combineCommand,
	verbSanity: (*game).sanityCheck, verbLoseSanity: (*game).loseSanityCommand,
	verbHarm: (*game).harm, verbRestore: (*game).restore, verbSpend: (*game).spend,
	verbAfflict: (*game).afflictCommand, verbReward: (*game).reward, verbFullDefence: inFight((*game).fullDefence),
}

var forOne = map[domain.Verb]procedure{
	verbShock:        (*game).shockCommand,
	verbCalm:         (*game).calm,
	verbTreat:        (*game).treat,
	verbLift:         (*game).liftCommand,
	verbSet:          (*game).set,
	verbSetPool:      (*game).setPool,
	verbAdjust:       (*game).adjust,
	verbUnadjust:     (*game).unadjust,
	verbProfile:      (*game).editProfile,
	verbWriteSkills:  (*game).writeSkills,
	verbEditSkill:    (*game).editSkill,
	verbTake:         (*game).take,
	verbEditGear:     (*game).editGear,
	verbDrop:         (*game).drop,
	verbRollStats:    (*game).rollStats,
	verbShift:        (*game).shift,
	verbAge:          (*game).ageLoss,
	verbRollIncome:   (*game).rollIncome,
	verbRollTraits:   (*game).rollTraits,
	verbKeepTrait:    (*game).keepTrait,
	verbFinish:       (*game).finishCreation,
	verbMark:         (*game).markByHand,
	verbGrow:         (*game).grow,
	verbClaim:        (*game).claim,
	verbRetakeAttack: (*game).retakeAttack,
	verbLastWords:    (*game).lastWords,
	verbAttack:       inFight((*game).attack),
	verbDeclare:      inFight((*game).declareParry),
	verbDelay: inFight(
		(*game).delay,
	),
	verbEndTurn:     inFight((*game).endTurn),
	verbOtherAction: inFight((*game).otherAction),
	verbStand:       inFight((*game).stand),
	verbReload:      inFight((*game).reload),
	verbClearJam:    inFight((*game).clearJam),
	verbWorkHold: inFight(
		(*game).workHold,
	),
	verbRelease:   inFight((*game).release),
	verbBreakFree: inFight((*game).breakFree),
	verbFullMove:  inFight((*game).fullMove),
	verbRise:      inFight((*game).rise),
	verbEscape:    inFight((*game).escape),
	verbTaunt:     inFight((*game).taunt),
	verbRefill:    inFight((*game).refill),
	verbUnjam:     inFight((*game).unjam),
	verbHelpHold: inFight(
		(*game).helpHold,
	),
	verbSheathe:  inFight((*game).sheathe),
	verbStowKit:  inFight((*game).stowKit),
	verbThirdTry: inFight((*game).thirdTry),
	verbObserve:  inFight((*game).observe),
}

var forNobody = map[domain.Verb]func(*game, domain.Command) error{
	verbBareCheck: (*game).bareCheck, verbTable: (*game).rollTable, verbNextRound: (*game).nextRound,
}

var verbs = rulekit.Verbs[*game, person]{Nobody: forNobody, One: forOne, Each: forEach, Person: (*game).person}

// Run carries out one of the system's commands.
func (System) Run(s *domain.Step, c domain.Command) error {
	g := newGame(s)
	defer g.partTokens()
	if forOne[c.Verb] != nil && len(c.Who) > 0 {
		return g.keepingDraft(g.person(c.Actor()), func(person) error { return verbs.Run(s, g, c) })
	}
	if forEach[c.Verb] != nil && c.Verb != verbReward && c.Verb != verbRestore {
		rulekit.Play(s, c)
	}
	return verbs.Run(s, g, c)
}

// Happen applies the rules that follow from what the desk did.
func (System) Happen(s *domain.Step, m domain.Moment) {
	g := newGame(s)
	defer g.partTokens()
	switch m.Kind {
	case domain.SessionBegins:
		g.sessionBegins()
	case domain.SessionEnds:
		g.sessionEnds()
	case domain.ScenarioFinishes:
		g.scenarioFinishes()
	case domain.TimePasses:
		g.timePasses(m.Minutes)
	case domain.FightBegins, domain.CombatantsChange:
		g.muster(s.Encounter(m.Encounter))
	case domain.FightEnds:
		g.fightEnds(s.Encounter(m.Encounter))
	}
}

const say rulekit.Messages = "cthulhu"

// The wordings that nearly every procedure needs.
var msg, fail, refuse, term = say.Msg, say.Fail, say.Refuse, say.Term
