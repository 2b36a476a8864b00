package classic

import (
	"embed"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

//go:embed locale catalogue
var files embed.FS

const messages rulekit.Messages = "classic"

// Short names for the ways of wording something.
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
		Players:         msg("adventurers"),
		DiceHint:        "1D20+1   3D6*10   2D6>=7",
		PlayersChoices:  playersChoices,
		DiceRule:        ruleNotation,
		Messages:        files,
		Rules:           ruleIndex,
		Options:         houseOptions,
		Pinned:          []string{keyAC, keySpeed, saveDeath.key(), saveSpell.key(), hearNoise.key()},
		Shape:           squares,
		Facing:          true,
		Span:            func(cells int) text.Msg { return text.M("span.feet", cells*feetPerSquare) },
		Sheet:           rulekit.Codec[sheet](),
		Fight:           rulekit.Codec[fightState](),
		Campaign:        rulekit.Codec[partyState](),
		CheckCatalogues: rulekit.CatalogueChecker(builtInCatalogues, catalogues.withChanges),
		Sample:          playSample,
	}
}

// Run carries out one of the game's commands.
func (System) Run(s *domain.Step, c domain.Command) error {
	if possession.IsVerb(c) {
		return runPossessionVerb(s, c)
	}
	g := newGame(s)
	if err := procedures.Run(g, c); err != nil {
		return err
	}
	g.releaseBrokenHolds()
	return nil
}

// Happen applies the rules that follow from what the desk did.
func (System) Happen(s *domain.Step, m domain.Moment) {
	g := newGame(s)
	switch m.Kind {
	case domain.TimePasses:
		g.passMinutes(m.Minutes)
		powers.PassTime(g, m.Minutes)
	case domain.FightBegins, domain.CombatantsChange:
		g.syncCombatants(s.Encounter(m.Encounter))
		if m.Kind == domain.FightBegins {
			g.noteRoomOfFight(s.Encounter(m.Encounter))
		}
		powers.Meet(g, s.Encounter(m.Encounter))
	case domain.FightEnds:
		g.endFight(s.Encounter(m.Encounter))
	default:
	}
}
