package warhammer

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

const messages rulekit.Messages = "warhammer"

var (
	msg    = messages.Msg
	fail   = messages.Fail
	refuse = messages.Refuse
	term   = messages.Term
)

// System is the game.
type System struct{ rulekit.Recruiter[System] }

// Info returns what is fixed about the game.
func (System) Info() domain.SystemInfo {
	return domain.SystemInfo{
		ID:              domain.SystemID(messages),
		Name:            msg("name"),
		Players:         msg("players"),
		DiceHint:        "1D100<=45   WH52   2D10",
		Calendar:        "imperial",
		PlayersChoices:  playersChoices,
		DiceRule:        ruleNotation,
		Messages:        files,
		Rules:           ruleIndex,
		Options:         houseOptions,
		Pinned:          []string{skillPerception, skillIntuition, skillCool, skillEndurance, skillAthletics},
		Shape:           grid.Squares{},
		Span:            func(cells int) text.Msg { return msg("span", cells, cells*yardsPerSquare) },
		Sheet:           rulekit.Codec[sheet](upgradeFirstSheet),
		Fight:           rulekit.Codec[fightState](),
		Campaign:        rulekit.Codec[campaignState](),
		CheckCatalogues: rulekit.CatalogueChecker(builtIn, catalogues.withChanges),
		Sample:          playSample,
	}
}

// Run carries out one of the system's commands.
func (System) Run(s *domain.Step, c domain.Command) error {
	if possession.IsVerb(c) {
		return possessions.Run(s, c)
	}
	g := newGame(s)
	checkIronJaws := g.watchIronJaws()
	if err := procedures.Run(g, c); err != nil {
		return err
	}
	checkIronJaws()
	return nil
}

// Happen applies the rules that follow from what the desk did.
func (System) Happen(s *domain.Step, m domain.Moment) {
	g := newGame(s)
	switch m.Kind {
	case domain.SessionBegins:
		g.refillFortune()
	case domain.FightBegins, domain.CombatantsChange:
		g.syncCombatants(s.Encounter(m.Encounter))
		powers.Meet(g, s.Encounter(m.Encounter))
		g.meetFoes()
		if m.Kind == domain.FightBegins {
			g.checkStupidity()
		}
	case domain.FightEnds:
		g.endFight(s.Encounter(m.Encounter))
	case domain.TimePasses:
		g.passTime(m.Minutes)
		powers.PassTime(g, m.Minutes)
		g.passTimeForDiseases(m.Minutes)
	default:
	}
}
