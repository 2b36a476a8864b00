// Package warhammer plays Warhammer Fantasy Roleplay, 4th edition, under house
// rules for opposed combat, movement and pursuit.
package warhammer

import (
	"embed"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

//go:embed locale catalogue
var files embed.FS

const say = rulekit.Messages("warhammer")

// System is the game.
type System struct{}

// Info gives what is fixed about the game.
func (System) Info() domain.SystemInfo {
	return domain.SystemInfo{
		ID:              domain.SystemID(say),
		Name:            say.Msg("name"),
		Players:         say.Msg("players"),
		DiceHint:        "1D100<=45   WH52   2D10",
		DiceRule:        ruleNotation,
		Messages:        files,
		Rules:           ruleIndex,
		Options:         houseOptions,
		Pinned:          []string{skillPerception, "intuition", skillCool, skillEndurance, skillAthletics},
		Shape:           grid.Squares{},
		Span:            func(cells int) text.Msg { return say.Msg("span", cells, cells*yardsASquare) },
		Sheet:           rulekit.Codec[sheet](),
		Fight:           rulekit.Codec[fight](),
		Campaign:        rulekit.Codec[pursuit](),
		CheckCatalogues: rulekit.CatalogueChecker(builtIn, catalogues.changed),
		Sample:          sample,
	}
}

// The system's verbs. Unfinished steps and journal lines store them.
const (
	verbBareTest domain.Verb = "warhammer:bare-test"
	verbTest     domain.Verb = "warhammer:test"
	verbOppose   domain.Verb = "warhammer:oppose"
	verbHarm     domain.Verb = "warhammer:harm"
	verbRestore  domain.Verb = "warhammer:restore"
	verbCritical domain.Verb = "warhammer:critical"
	verbMend     domain.Verb = "warhammer:mend"
	verbAfflict  domain.Verb = "warhammer:afflict"
	verbLift     domain.Verb = "warhammer:lift"
	verbLinger   domain.Verb = "warhammer:linger"
	verbShakeOff domain.Verb = "warhammer:shake-off"
	verbTreat    domain.Verb = "warhammer:treat"
	verbRest     domain.Verb = "warhammer:rest"
	verbResolve  domain.Verb = "warhammer:resolve"
	verbSpend    domain.Verb = "warhammer:spend"
	verbClimb    domain.Verb = "warhammer:climb"
	verbLeap     domain.Verb = "warhammer:leap"
	verbFall     domain.Verb = "warhammer:fall"
	verbCast     domain.Verb = "warhammer:cast"
	verbChannel  domain.Verb = "warhammer:channel"
	verbReload   domain.Verb = "warhammer:reload"
	verbDraw     domain.Verb = "warhammer:draw"
	verbAttack   domain.Verb = "warhammer:attack"
	verbGrapple  domain.Verb = "warhammer:grapple"
	verbWrestle  domain.Verb = "warhammer:wrestle"
	verbRelease  domain.Verb = "warhammer:release"

	verbCharge    domain.Verb = "warhammer:charge"
	verbHitAndRun domain.Verb = "warhammer:hit-and-run"
	verbDisengage domain.Verb = "warhammer:disengage"
	verbDodgeAway domain.Verb = "warhammer:dodge-away"
	verbFlee      domain.Verb = "warhammer:flee"
	verbSprint    domain.Verb = "warhammer:sprint"
	verbStand     domain.Verb = "warhammer:stand"
	verbPrepare   domain.Verb = "warhammer:prepare"
	verbUseSkill  domain.Verb = "warhammer:use-skill"
	verbSeize     domain.Verb = "warhammer:seize"
	verbEndTurn   domain.Verb = "warhammer:end-turn"
	verbNextRound domain.Verb = "warhammer:next-round"
	verbAmbush    domain.Verb = "warhammer:ambush"

	verbPursuitSetUp domain.Verb = "warhammer:pursuit-set-up"
	verbPursuitJoin  domain.Verb = "warhammer:pursuit-join"
	verbPursuitRound domain.Verb = "warhammer:pursuit-round"
	verbPursuitEnd   domain.Verb = "warhammer:pursuit-end"

	verbSet      domain.Verb = "warhammer:set"
	verbProfile  domain.Verb = "warhammer:profile"
	verbWrite    domain.Verb = "warhammer:write-skills"
	verbTake     domain.Verb = "warhammer:take"
	verbEditGear domain.Verb = "warhammer:edit-gear"
	verbDrop     domain.Verb = "warhammer:drop"
	verbRepair   domain.Verb = "warhammer:repair"

	verbChoose   domain.Verb = "warhammer:choose"
	verbRollPart domain.Verb = "warhammer:roll-part"
	verbSwap     domain.Verb = "warhammer:swap"
	verbFinish   domain.Verb = "warhammer:finish"
	verbReward   domain.Verb = "warhammer:reward"
	verbAdvance  domain.Verb = "warhammer:advance"
	verbCareer   domain.Verb = "warhammer:career"
)

// procedure acts for one character.
type procedure = func(g *game, p person, c domain.Command) error

var verbs = rulekit.Verbs[*game, person]{
	Person: (*game).person,
	Nobody: map[domain.Verb]func(*game, domain.Command) error{
		verbBareTest: (*game).bareTest, verbNextRound: (*game).nextRound, verbAmbush: (*game).ambush,
		verbPursuitSetUp: (*game).setUpPursuit, verbPursuitRound: (*game).pursue, verbPursuitEnd: (*game).endPursuit,
	},
	Each: map[domain.Verb]procedure{
		verbTest: inPlay((*game).testCommand), verbHarm: inPlay((*game).harm), verbRestore: (*game).restore,
		verbAfflict: inPlay((*game).afflictCommand), verbRest: inPlay((*game).rest), verbFall: inPlay((*game).fall),
		verbReward: (*game).reward, verbPursuitJoin: (*game).joinPursuit,
	},
	One: map[domain.Verb]procedure{
		verbOppose: inPlay(
			(*game).opposeCommand,
		),
		verbCritical: inPlay((*game).criticalCommand),
		verbMend:     (*game).mend,
		verbLift:     (*game).liftCommand,
		verbLinger:   inPlay((*game).lingerCommand),
		verbShakeOff: inPlay((*game).shakeOff),
		verbTreat: inPlay(
			(*game).treat,
		),
		verbResolve: inPlay((*game).spendResolve),
		verbSpend:   inPlay((*game).spendPoint),
		verbClimb:   inPlay((*game).climb),
		verbLeap:    inPlay((*game).leap),
		verbCast:    inPlay((*game).cast),
		verbChannel: inPlay((*game).channel),
		verbReload:  inPlay((*game).reload),
		verbDraw:    (*game).draw,
		verbAttack:  inPlay((*game).attack),
		verbGrapple: inPlay(
			(*game).grapple,
		),
		verbWrestle: inPlay((*game).wrestle),
		verbRelease: inPlay((*game).release),

		verbCharge: inFight(
			(*game).charge,
		),
		verbHitAndRun: inFight((*game).hitAndRun),
		verbDisengage: inFight((*game).disengage),
		verbDodgeAway: inFight((*game).dodgeAway),
		verbFlee:      inFight((*game).flee),
		verbSprint:    inFight((*game).sprint),
		verbStand: inFight(
			(*game).stand,
		),
		verbPrepare:  inFight((*game).prepare),
		verbUseSkill: inFight((*game).useSkill),
		verbSeize:    inFight((*game).seize),
		verbEndTurn:  inFight((*game).endTurn),

		verbSet:      (*game).set,
		verbProfile:  (*game).editProfile,
		verbWrite:    (*game).writeSkills,
		verbTake:     (*game).take,
		verbEditGear: (*game).editGear,
		verbDrop:     (*game).drop,
		verbRepair:   (*game).repair,
		verbChoose:   guided((*game).choose),
		verbRollPart: guided((*game).rollPart),
		verbSwap:     guided((*game).swap),
		verbFinish:   (*game).finish,
		verbAdvance:  (*game).advance,
		verbCareer:   (*game).changeCareer,
	},
}

// Run carries out one of the system's commands.
func (System) Run(s *domain.Step, c domain.Command) error { return verbs.Run(s, newGame(s), c) }

// Happen applies the rules that follow from what the desk did.
func (System) Happen(s *domain.Step, m domain.Moment) {
	g := newGame(s)
	switch m.Kind {
	case domain.SessionBegins:
		g.refillFortune()
	case domain.FightBegins, domain.CombatantsChange:
		g.muster(s.Encounter(m.Encounter))
	case domain.FightEnds:
		for _, token := range s.Encounter(m.Encounter).Tokens {
			g.calmDown(g.person(token.Who))
		}
	case domain.TimePasses:
		g.timePasses()
	default:
	}
}
