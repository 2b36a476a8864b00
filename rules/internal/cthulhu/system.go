package cthulhu

import (
	"embed"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

//go:embed locale catalogue
var files embed.FS

// say words the game's messages.
const say rulekit.Messages = "cthulhu"

// Short names for the wordings that nearly every procedure needs.
var (
	msg    = say.Msg
	fail   = say.Fail
	refuse = say.Refuse
	term   = say.Term
)

// labelledOptions makes options whose labels are the messages PREFIX + ID.
func labelledOptions[T ~string](prefix string, ids ...T) []domain.Option {
	return rulekit.LabelledOptions(say, prefix, ids...)
}

// System is the game.
type System struct{ rulekit.Recruiter[System] }

// Info gives what is fixed about the game.
func (System) Info() domain.SystemInfo {
	return domain.SystemInfo{
		ID:              "cthulhu",
		Name:            msg("name"),
		Players:         msg("investigators"),
		DiceHint:        "CCB<=65   1D6+1D4   SAN 1/1D6",
		PlayersChoices:  playersChoices,
		DiceRule:        ruleNotation,
		Messages:        files,
		Rules:           ruleIndex,
		Options:         houseOptions,
		Pinned:          []string{skillSpotHidden, "listen", "library-use", "psychology", keyIdea},
		Span:            func(cells int) text.Msg { return text.M("span.metres", cells) },
		Shape:           grid.Squares{},
		Sheet:           rulekit.Codec[sheet](possession.UpgradeItems(itemOfVersion1.upgraded)),
		Fight:           rulekit.Codec[fightState](),
		Campaign:        rulekit.Codec[possession.Store](),
		CheckCatalogues: rulekit.CatalogueChecker(builtIn, catalogues.changed),
		Sample:          playSample,
	}
}

// Run carries out one of the system's commands.
func (System) Run(s *domain.Step, c domain.Command) error {
	if possession.IsVerb(c) {
		return possessions.Run(s, c)
	}
	g := newGame(s)
	defer g.separateTokens()
	return procedures.Run(g, c)
}

// Happen applies the rules that follow from what the desk did.
func (System) Happen(s *domain.Step, m domain.Moment) {
	g := newGame(s)
	defer g.separateTokens()
	switch m.Kind {
	case domain.SessionBegins:
		g.beginSession()
	case domain.SessionEnds:
		g.endSession()
	case domain.ScenarioFinishes:
		g.finishScenario()
	case domain.TimePasses:
		g.passTime(m.Minutes)
		powers.PassTime(g, m.Minutes)
	case domain.FightBegins, domain.CombatantsChange:
		g.syncCombatants(s.Encounter(m.Encounter))
		powers.Meet(g, s.Encounter(m.Encounter))
	case domain.FightEnds:
		g.endFight(s.Encounter(m.Encounter))
	}
}
