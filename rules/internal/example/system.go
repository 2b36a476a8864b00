// Package example plays Night Watch, a very small game that shows how a game is
// built. It passes the whole contract, but is not offered to users.
// docs/adding-a-system.md goes through it file by file.
package example

import (
	"embed"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

//go:embed locale catalogue
var files embed.FS

const messages rulekit.Messages = "example"

var msg = messages.Msg

// System is the game.
type System struct {
	rulekit.Defaults
	rulekit.Recruiter[System]
}

// Info gives what is fixed about the game.
func (System) Info() domain.SystemInfo {
	return domain.SystemInfo{
		ID:              domain.SystemID(messages),
		Name:            msg("name"),
		Players:         msg("watchers"),
		DiceHint:        "1D20   all wits",
		DiceRule:        ruleCheck,
		Messages:        files,
		Rules:           ruleIndex,
		Options:         []domain.HouseOption{criticalOption},
		Pinned:          []string{might, grace, wits},
		Shape:           grid.Squares{},
		Span:            func(cells int) text.Msg { return msg("paces", cells) },
		Sheet:           rulekit.Codec[sheet](rulekit.UpgradeWith(sheetFromVersion1)),
		Fight:           rulekit.Codec[fight](),
		CheckCatalogues: rulekit.CatalogueChecker(builtIn, catalogues.changed),
		Sample:          sample,
	}
}

var procedures = rulekit.NewProcedures(
	rulekit.ForEachInPlay(verbCheck, game.check),
	rulekit.ForEachInPlay(verbHarm, game.harm),
	rulekit.ForEach(verbHeal, game.heal),
	rulekit.ForOne(verbSet, game.set),
	rulekit.ForOne(verbAttack, game.attack),
	rulekit.ForNobody(verbNext, game.next),
	rulekit.ForOne(verbGrow, game.grow),
)

// Run carries out one of the game's own commands.
func (System) Run(s *domain.Step, c domain.Command) error { return procedures.Run(newGame(s), c) }

// Revert takes back an effect when its journal line is voided.
func (system System) Revert(s *domain.Step, e domain.Effect) { system.Amend(s, domain.Reverting(e)) }

// Amend voids an old effect, or puts a corrected one in its place.
func (System) Amend(s *domain.Step, a domain.Amendment) {
	effects.Amend(newGame(s).Person(a.Effect().Who), a)
}

// Happen applies the rules that follow from what the desk did.
func (System) Happen(s *domain.Step, m domain.Moment) {
	g := newGame(s)
	switch m.Kind {
	case domain.FightBegins:
		s.Encounter(m.Encounter).State = &fight{}
	case domain.SessionBegins:
		for _, c := range s.Before.Players() {
			g.rest(g.Person(c.ID))
		}
	default:
	}
}
