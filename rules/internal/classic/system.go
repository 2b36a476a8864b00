// Package classic plays classic D&D (the Basic, Expert and Companion sets) under
// house rules for facing, zones of control, magic levels and three more classes.
package classic

import (
	"embed"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

//go:embed locale catalogue
var files embed.FS

const words rulekit.Messages = "classic"

var msg, fail, refuse, term = words.Msg, words.Fail, words.Refuse, words.Term

// System is the game.
type System struct{}

// Info gives what is fixed about the game.
func (System) Info() domain.SystemInfo {
	return domain.SystemInfo{
		ID:              domain.SystemID(words),
		Name:            msg("name"),
		Players:         msg("adventurers"),
		DiceHint:        "1D20+1   3D6*10   2D6>=7",
		DiceRule:        ruleNotation,
		Messages:        files,
		Rules:           ruleIndex,
		Options:         houseOptions,
		Pinned:          []string{keyAC, keySpeed, saveDeath.key(), saveSpell.key(), hearNoise.key()},
		Shape:           squares,
		Facing:          true,
		Span:            func(cells int) text.Msg { return text.M("span.feet", cells*feetASquare) },
		Sheet:           rulekit.Codec[sheet](),
		Fight:           rulekit.Codec[fight](),
		Campaign:        rulekit.Codec[delve](),
		CheckCatalogues: rulekit.CatalogueChecker(builtIn, catalogues.changed),
		Sample:          sample,
	}
}

var squares grid.Squares

// The system's verbs. Unfinished steps and journal lines store them.
const (
	verbCheck      domain.Verb = "classic:check"
	verbHarm       domain.Verb = "classic:harm"
	verbHeal       domain.Verb = "classic:heal"
	verbRest       domain.Verb = "classic:rest"
	verbTreat      domain.Verb = "classic:treat"
	verbAfflict    domain.Verb = "classic:afflict"
	verbLift       domain.Verb = "classic:lift"
	verbSet        domain.Verb = "classic:set"
	verbProfile    domain.Verb = "classic:profile"
	verbRoll       domain.Verb = "classic:roll"
	verbTrade      domain.Verb = "classic:trade"
	verbFinish     domain.Verb = "classic:finish"
	verbTrain      domain.Verb = "classic:train"
	verbBuy        domain.Verb = "classic:buy"
	verbTake       domain.Verb = "classic:take"
	verbOutfit     domain.Verb = "classic:outfit"
	verbDrop       domain.Verb = "classic:drop"
	verbReady      domain.Verb = "classic:ready"
	verbRefill     domain.Verb = "classic:refill"
	verbEditItem   domain.Verb = "classic:edit-item"
	verbPrepare    domain.Verb = "classic:prepare"
	verbTick       domain.Verb = "classic:tick"
	verbCast       domain.Verb = "classic:cast"
	verbCastAmong  domain.Verb = "classic:cast-among"
	verbReadScroll domain.Verb = "classic:read-scroll"
	verbSwing      domain.Verb = "classic:swing"
	verbSurprise   domain.Verb = "classic:surprise"
	verbNext       domain.Verb = "classic:next"
	verbEndTurn    domain.Verb = "classic:end-turn"
	verbMorale     domain.Verb = "classic:morale"
	verbAttack     domain.Verb = "classic:attack"
	verbBlow       domain.Verb = "classic:blow"
	verbAdvance    domain.Verb = "classic:advance"
	verbBreakAway  domain.Verb = "classic:break-away"
	verbGrab       domain.Verb = "classic:grab"
	verbWrestle    domain.Verb = "classic:wrestle"
	verbLetGo      domain.Verb = "classic:let-go"
	verbTurnUndead domain.Verb = "classic:turn-undead"
	verbDelve      domain.Verb = "classic:delve"
	verbWander     domain.Verb = "classic:wander"
	verbReact      domain.Verb = "classic:react"
	verbKindle     domain.Verb = "classic:kindle"
	verbMarch      domain.Verb = "classic:march"
	verbLoot       domain.Verb = "classic:loot"
	verbDivide     domain.Verb = "classic:divide"
	verbLoseLoot   domain.Verb = "classic:lose-loot"
	verbShare      domain.Verb = "classic:share"
	verbAward      domain.Verb = "classic:award"
	verbLevelUp    domain.Verb = "classic:level-up"
)

type procedure = func(*game, person, domain.Command) error

var verbs = rulekit.Verbs[*game, person]{
	Person: (*game).person,
	Nobody: map[domain.Verb]func(*game, domain.Command) error{
		verbCastAmong: (*game).castAmong, verbShare: (*game).share,
		verbSurprise: (*game).surprise, verbNext: (*game).next, verbMorale: (*game).checkMorale,
		verbDelve: (*game).spendTurn, verbWander: (*game).wander, verbReact: (*game).react,
		verbLoot: (*game).addLoot, verbDivide: (*game).divideLoot, verbLoseLoot: (*game).loseLoot,
	},
	Each: map[domain.Verb]procedure{
		verbCheck: (*game).check, verbHarm: (*game).harm, verbHeal: (*game).heal, verbRest: (*game).rest,
		verbAfflict: (*game).afflict, verbAward: (*game).award,
	},
	One: map[domain.Verb]procedure{
		verbTreat:      (*game).treat,
		verbLift:       (*game).lift,
		verbSet:        (*game).set,
		verbProfile:    (*game).editProfile,
		verbRoll:       (*game).rollUp,
		verbTrade:      (*game).trade,
		verbFinish:     (*game).finish,
		verbTrain:      (*game).train,
		verbBuy:        (*game).buy,
		verbTake:       (*game).buy,
		verbOutfit:     (*game).outfit,
		verbDrop:       (*game).drop,
		verbReady:      (*game).ready,
		verbRefill:     (*game).refill,
		verbEditItem:   (*game).editItem,
		verbPrepare:    (*game).prepare,
		verbTick:       (*game).tick,
		verbCast:       (*game).castCommand,
		verbReadScroll: (*game).readScroll,
		verbSwing:      (*game).swing,
		verbBlow:       (*game).retakeBlow,
		verbKindle:     (*game).kindle,
		verbMarch:      (*game).march,
		verbLevelUp:    (*game).levelUp,
		verbEndTurn: inFight(
			(*game).endTurn,
		),
		verbAttack:  inFight((*game).attack),
		verbAdvance: inFight((*game).advance),
		verbBreakAway: inFight(
			(*game).breakAway,
		),
		verbGrab:       inFight((*game).grab),
		verbWrestle:    inFight((*game).wrestle),
		verbLetGo:      inFight((*game).letGo),
		verbTurnUndead: inFight((*game).turnUndead),
	},
}

// Run carries out one of the system's commands.
func (System) Run(s *domain.Step, c domain.Command) error {
	g := newGame(s)
	if err := verbs.Run(s, g, c); err != nil {
		return err
	}
	g.loosenHolds()
	return nil
}

// Happen applies the rules that follow from what the desk did.
func (System) Happen(s *domain.Step, m domain.Moment) {
	g := newGame(s)
	switch m.Kind {
	case domain.TimePasses:
		g.timePasses(m.Minutes * roundsAMinute)
	case domain.FightBegins, domain.CombatantsChange:
		g.muster(s.Encounter(m.Encounter))
	case domain.FightEnds:
		g.fightEnds(s.Encounter(m.Encounter))
	default:
	}
}
