// Package runequest plays RuneQuest, 3rd edition, under house rules for
// strike-rank combat on hexes, weapon strength, wounds and experience.
package runequest

import (
	"embed"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

//go:embed locale catalogue
var files embed.FS

const words rulekit.Messages = "runequest"

func msg(id string, args ...any) text.Msg { return words.Msg(id, args...) }

// System is the game.
type System struct{}

// Info gives what is fixed about the game.
func (System) Info() domain.SystemInfo {
	return domain.SystemInfo{
		ID:              domain.SystemID(words),
		Name:            msg("name"),
		Players:         msg("adventurers"),
		DiceHint:        "1D100<=65   3D6+2   RES(12-9)",
		DiceRule:        ruleNotation,
		Messages:        files,
		Rules:           ruleIndex,
		Options:         houseOptions,
		Pinned:          []string{skillListen, skillScan, "search", "sneak", skillDodge},
		Shape:           grid.Hexes{},
		Facing:          true,
		Span:            func(cells int) text.Msg { return text.M("span.metres", cells) },
		Sheet:           rulekit.Codec[sheet](),
		Fight:           rulekit.Codec[fight](),
		CheckCatalogues: rulekit.CatalogueChecker(builtIn, catalogues.changed),
		Sample:          sample,
	}
}

// The system's verbs. Unfinished steps and journal lines store them.
const (
	verbCheck       domain.Verb = "runequest:check"
	verbBareCheck   domain.Verb = "runequest:bare-check"
	verbResist      domain.Verb = "runequest:resist"
	verbAchieve     domain.Verb = "runequest:achieve"
	verbCombine     domain.Verb = "runequest:combine"
	verbTask        domain.Verb = "runequest:task"
	verbHarm        domain.Verb = "runequest:harm"
	verbImpact      domain.Verb = "runequest:impact"
	verbHeal        domain.Verb = "runequest:heal"
	verbSpend       domain.Verb = "runequest:spend"
	verbRestore     domain.Verb = "runequest:restore"
	verbAfflict     domain.Verb = "runequest:afflict"
	verbLift        domain.Verb = "runequest:lift"
	verbDispel      domain.Verb = "runequest:dispel"
	verbAid         domain.Verb = "runequest:aid"
	verbCast        domain.Verb = "runequest:cast"
	verbPray        domain.Verb = "runequest:pray"
	verbPullOut     domain.Verb = "runequest:pull-out"
	verbSet         domain.Verb = "runequest:set"
	verbSetPool     domain.Verb = "runequest:set-pool"
	verbProfile     domain.Verb = "runequest:profile"
	verbWriteSkills domain.Verb = "runequest:write-skills"
	verbTake        domain.Verb = "runequest:take"
	verbEditArm     domain.Verb = "runequest:edit-arm"
	verbWear        domain.Verb = "runequest:wear"
	verbEditArmour  domain.Verb = "runequest:edit-armour"
	verbLearn       domain.Verb = "runequest:learn"
	verbDrop        domain.Verb = "runequest:drop"
	verbRollStats   domain.Verb = "runequest:roll-stats"
	verbRollPast    domain.Verb = "runequest:roll-past"
	verbFinish      domain.Verb = "runequest:finish"
	verbTick        domain.Verb = "runequest:tick"
	verbGrow        domain.Verb = "runequest:grow"
	verbStudy       domain.Verb = "runequest:study"
	verbSacrifice   domain.Verb = "runequest:sacrifice"
	verbEnchant     domain.Verb = "runequest:enchant"
	verbDeclare     domain.Verb = "runequest:declare"
	verbGiveUp      domain.Verb = "runequest:give-up"
	verbRepeat      domain.Verb = "runequest:repeat"
	verbTactic      domain.Verb = "runequest:tactic"
	verbAct         domain.Verb = "runequest:act"
	verbRunRank     domain.Verb = "runequest:run-rank"
	verbDelay       domain.Verb = "runequest:delay"
	verbEndRound    domain.Verb = "runequest:end-round"
	verbSurprise    domain.Verb = "runequest:surprise"
	verbBrace       domain.Verb = "runequest:brace"
	verbSetShield   domain.Verb = "runequest:set-shield"
	verbAskDefence  domain.Verb = "runequest:ask-defence"
	verbCollide     domain.Verb = "runequest:collide"
	verbRetakeBlow  domain.Verb = "runequest:retake-blow"
)

type procedure = func(g *game, p person, c domain.Command) error

var verbs = rulekit.Verbs[*game, person]{
	Person: (*game).person,
	Nobody: map[domain.Verb]func(*game, domain.Command) error{
		verbBareCheck: (*game).bareCheck,
		verbRepeat:    whileFighting((*game).repeatRound), verbRunRank: whileFighting((*game).runRank),
		verbTactic:   whileFighting((*game).declareByTactics),
		verbEndRound: whileFighting((*game).endRound), verbDeclare: whileFighting((*game).declareCommand),
	},
	Each: map[domain.Verb]procedure{
		verbCheck: inPlay(
			(*game).valueCheck,
		),
		verbResist:   inPlay((*game).resistCommand),
		verbAchieve:  inPlay((*game).achieveCommand),
		verbCombine:  inPlay((*game).combine),
		verbTask:     inPlay((*game).workAtTask),
		verbHarm:     inPlay((*game).harmCommand),
		verbImpact:   inPlay((*game).impactCommand),
		verbHeal:     (*game).healCommand,
		verbSpend:    inPlay((*game).spend),
		verbRestore:  (*game).restore,
		verbAfflict:  inPlay((*game).afflictCommand),
		verbTick:     (*game).tickByHand,
		verbSurprise: inFight((*game).surprise),
	},
	One: map[domain.Verb]procedure{
		verbLift:        (*game).liftCommand,
		verbDispel:      (*game).dispel,
		verbAid:         inPlay((*game).aidCommand),
		verbCast:        inPlay((*game).castCommand),
		verbPray:        (*game).pray,
		verbPullOut:     inPlay((*game).pullOutCommand),
		verbSet:         (*game).set,
		verbSetPool:     (*game).setPool,
		verbProfile:     (*game).editProfile,
		verbWriteSkills: (*game).writeSkills,
		verbTake:        (*game).take,
		verbEditArm:     (*game).editArm,
		verbWear:        (*game).wearCommand,
		verbEditArmour:  (*game).editArmour,
		verbLearn:       (*game).learnCommand,
		verbDrop:        (*game).drop,
		verbRollStats:   (*game).rollStats,
		verbRollPast:    (*game).rollPast,
		verbFinish:      (*game).finishCreation,
		verbGrow:        (*game).grow,
		verbStudy:       (*game).study,
		verbSacrifice:   (*game).sacrifice,
		verbEnchant:     (*game).enchant,
		verbGiveUp:      inFight((*game).giveUp),
		verbAct:         inFight((*game).act),
		verbDelay:       inFight((*game).delay),
		verbBrace: inFight(
			(*game).brace,
		),
		verbSetShield:  inFight((*game).setShield),
		verbAskDefence: inFight((*game).askDefence),
		verbCollide:    inFight((*game).accident),
		verbRetakeBlow: (*game).retakeBlow,
	},
}

// Run carries out one of the system's commands.
func (System) Run(s *domain.Step, c domain.Command) error { return verbs.Run(s, newGame(s), c) }

// Happen applies the rules that follow from what the desk did.
func (System) Happen(s *domain.Step, m domain.Moment) {
	g := newGame(s)
	switch m.Kind {
	case domain.SessionBegins:
		g.sessionBegins()
	case domain.SessionEnds, domain.ScenarioFinishes:
		g.ticksFallDue()
	case domain.TimePasses:
		g.timePasses(m.Minutes)
	case domain.FightBegins, domain.CombatantsChange:
		g.muster(s.Encounter(m.Encounter))
	case domain.FightEnds:
		g.fightEnds(s.Encounter(m.Encounter))
	}
}
