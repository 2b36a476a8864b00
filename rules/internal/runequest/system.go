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

// System is the game.
type System struct {
	rulekit.Recruiter[System]
}

// Info gives what is fixed about the game.
func (System) Info() domain.SystemInfo {
	return domain.SystemInfo{
		ID:              domain.SystemID(messages),
		Name:            msg("name"),
		Players:         msg("adventurers"),
		DiceHint:        "1D100<=65   3D6+2   RES(12-9)",
		PlayersChoices:  playersChoices,
		DiceRule:        ruleNotation,
		Messages:        files,
		Rules:           ruleIndex,
		Options:         houseOptions,
		Pinned:          []string{skillListen, skillScan, "search", "sneak", skillDodge},
		Shape:           grid.Hexes{},
		Calendar:        "gloranthan",
		Facing:          true,
		Span:            func(cells int) text.Msg { return text.M("span.metres", cells) },
		Sheet:           rulekit.Codec[sheet](),
		Fight:           rulekit.Codec[fightState](),
		Campaign:        rulekit.Codec[campaignState](),
		CheckCatalogues: rulekit.CatalogueChecker(builtInCatalogues, catalogues.withChanges),
		Sample:          playSample,
	}
}

// Happen applies the rules that follow from what the desk did.
func (System) Happen(s *domain.Step, moment domain.Moment) {
	g := newGame(s)
	switch moment.Kind {
	case domain.SessionBegins:
		g.clearExperienceRolls()
	case domain.SessionEnds, domain.ScenarioFinishes:
		g.makeTicksDue()
	case domain.TimePasses:
		g.passTime(moment.Minutes)
	case domain.FightBegins, domain.CombatantsChange:
		syncCombatants(s.Encounter(moment.Encounter))
		g.bringMounts(s.Encounter(moment.Encounter), moment.Kind == domain.FightBegins)
		powers.Meet(g, s.Encounter(moment.Encounter))
	case domain.FightEnds:
		g.endFightOfCreatures(s.Encounter(moment.Encounter))
		g.endFight(s.Encounter(moment.Encounter))
	}
}
