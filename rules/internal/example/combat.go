package example

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// fight is the state of a round.
type fight struct {
	// Acted lists those who have had their turn.
	Acted []domain.ID `json:"acted,omitempty"`
	// Moved is whoever moved last this round.
	Moved domain.ID `json:"moved,omitempty"`
}

// Clone implements domain.State.
func (f *fight) Clone() domain.State { return &fight{Acted: slices.Clone(f.Acted), Moved: f.Moved} }

func hasActed(e *domain.Encounter, who domain.ID) bool {
	f, running := e.State.(*fight)
	return running && slices.Contains(f.Acted, who)
}

func endTurn(e *domain.Encounter, who domain.ID) {
	if f, running := e.State.(*fight); running {
		f.Acted = append(f.Acted, who)
	}
}

// turnOrder lists those who can still fight, from the highest Grace down.
func turnOrder(w *domain.World, e *domain.Encounter) []person {
	var order []person
	for _, token := range e.Tokens {
		p := personOf(w.Character(token.Who))
		if !token.Waiting && !p.isDown() {
			order = append(order, p)
		}
	}
	slices.SortStableFunc(order, func(a, b person) int { return b.Abilities[grace] - a.Abilities[grace] })
	return order
}

// whoseTurn returns "" when everyone has acted.
func whoseTurn(w *domain.World, e *domain.Encounter) domain.ID {
	for _, p := range turnOrder(w, e) {
		if !hasActed(e, p.ID) {
			return p.ID
		}
	}
	return ""
}

const pacesATurn = 5

// reach gives the cells that who can move to now, with the paces to each.
func reach(w *domain.World, e *domain.Encounter, who domain.ID) map[grid.Cell]int {
	if f, running := e.State.(*fight); !running || f.Moved == who || whoseTurn(w, e) != who {
		return nil
	}
	token := *e.Token(who)
	return grid.Reach(e.Board.Shape(), token.Cell, pacesATurn, func(c grid.Cell) bool { return e.Fits(token, c) })
}

// Move allows one move a turn. The desk then places the token.
func (System) Move(s *domain.Step, who domain.ID, to grid.Cell) error {
	e := s.Encounter(s.Before.Fight().ID)
	if _, inReach := reach(s.Before, e, who)[to]; !inReach {
		if err := s.Allow(messages.Refuse(ruleTurns, "cannot-move")); err != nil {
			return err
		}
	}
	e.State.(*fight).Moved = who
	s.Title = msg("moves", s.Peek(who).Title())
	return nil
}

const verbNext rulekit.Verb[rulekit.None] = "example:next"

// next passes the turn, or begins a new round if everyone has acted.
func (g game) next(rulekit.None) error {
	if g.Before.Fight() == nil {
		return text.Fail("encounter.not-fighting")
	}
	e := g.Encounter(g.Before.Fight().ID)
	if who := whoseTurn(g.Before, e); who != "" {
		endTurn(e, who)
		p := g.PeekPerson(who)
		g.Log(p, ruleTurns, msg("waits", p.Title()))
		return nil
	}
	e.Round++
	e.State = &fight{}
	g.Log(person{}, ruleTurns, msg("round", e.Round))
	return nil
}

// Fight describes the round.
func (System) Fight(w *domain.World, e *domain.Encounter) domain.FightView {
	view := domain.FightView{Turn: whoseTurn(w, e)}
	for _, p := range turnOrder(w, e) {
		view.Track = append(view.Track, domain.Slot{
			Label:   text.Of(p.Abilities[grace]),
			Entries: []domain.SlotEntry{{Who: p.ID}},
			Current: p.ID == view.Turn,
			Past:    hasActed(e, p.ID),
		})
	}
	label := msg("wait")
	if view.Turn == "" {
		label = msg("next-round")
	}
	view.Next = verbNext.Action(nil, label, ruleTurns, rulekit.None{})
	return view
}
