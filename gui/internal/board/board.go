// Package board is the Combat screen: preparing an encounter, and fighting it on
// a map or without one.
package board

import (
	"slices"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
	"takuban/gui/internal/tabletop"
)

// Screen is the Combat screen.
type Screen struct {
	*stage.Stage
	// chosen acts instead of whoever's turn it is, and aimed is the target that
	// was picked. Both last until the turn passes.
	chosen, aimed domain.ID
	turn          turnKey
	// placing is the action that waits for a cell to be picked.
	// Once one has been, it is in the command's Cells and waits to be confirmed.
	placing *domain.Action
	// cursor is the cell that the arrow keys are picking, if they are.
	cursor *grid.Cell
	tool   tool
	camera tabletop.Camera
	drag   drag
	scales scales
	cache  stage.Cached[*fight]
}

type turnKey struct {
	encounter, who domain.ID
	round          int
	// left counts the slots still to come, which falls when anyone has acted.
	left int
}

// fight is an encounter as the system describes it.
type fight struct {
	*domain.Encounter
	view      domain.FightView
	summaries map[domain.ID]domain.Summary
	turns     map[domain.ID]domain.TurnView
}

// New makes the screen.
func New(s *stage.Stage) *Screen { return &Screen{Stage: s} }

// encounter is the one that was chosen, or else the running or the latest one.
func (s *Screen) encounter() *domain.Encounter {
	if e := s.World().Encounter(s.Place.Encounter); e != nil {
		return e
	}
	if e := s.World().Fight(); e != nil {
		return e
	}
	if all := s.World().Encounters(); len(all) > 0 {
		return all[len(all)-1]
	}
	return nil
}

// fight describes the encounter on show. It is nil if there is none.
func (s *Screen) fight() *fight {
	e := s.encounter()
	if e == nil {
		return nil
	}
	f := s.cache.Get(s.Stage, string(e.ID), func() *fight {
		f := &fight{
			Encounter: e,
			view:      s.System().Fight(s.World(), e),
			summaries: map[domain.ID]domain.Summary{},
			turns:     map[domain.ID]domain.TurnView{},
		}
		for _, token := range e.Tokens {
			f.summaries[token.Who] = s.System().Summary(s.World(), s.World().Character(token.Who))
		}
		return f
	})
	left := slices.DeleteFunc(slices.Clone(f.view.Track), func(slot domain.Slot) bool { return slot.Past })
	if turn := (turnKey{e.ID, f.view.Turn, e.Round, len(left)}); turn != s.turn {
		if turn.encounter != s.turn.encounter {
			s.camera.Fit()
		}
		s.turn = turn
		s.choose("")
	}
	return f
}

func (s *Screen) turnOf(f *fight, who domain.ID) domain.TurnView {
	if _, ok := f.turns[who]; !ok && f.Token(who) != nil {
		f.turns[who] = s.System().Turn(s.World(), f.Encounter, who)
	}
	return f.turns[who]
}

// actor is whose actions are offered, if anyone's are.
func (s *Screen) actor(f *fight) domain.ID {
	if f.Token(s.chosen) != nil {
		return s.chosen
	}
	return f.view.Turn
}

func (s *Screen) target(f *fight) domain.ID {
	if f.Token(s.aimed) != nil {
		return s.aimed
	}
	return s.turnOf(f, s.actor(f)).Target
}

// touch is a click on a combatant: it aims at a foe, and chooses anyone else.
func (s *Screen) touch(f *fight, who domain.ID) {
	if actor := f.Token(
		s.actor(f),
	); f.Phase == domain.Fighting && actor != nil && actor.Side != f.Token(who).Side &&
		!f.Token(who).Waiting {
		s.aimed = who
	} else {
		s.choose(who)
	}
	s.FocusQuestion()
}

func (s *Screen) choose(who domain.ID) {
	s.chosen = who
	s.aimed = ""
	s.placing = nil
	s.cursor = nil
}

// tokens lists the combatants, the party first.
func (f *fight) tokens() []domain.Token {
	rank := func(t domain.Token) int {
		switch {
		case t.Waiting:
			return 2
		case t.Side == domain.Foes:
			return 1
		}
		return 0
	}
	return slices.SortedStableFunc(slices.Values(f.Tokens), func(a, b domain.Token) int { return rank(a) - rank(b) })
}

func (f *fight) command(verb domain.Verb, item string, who ...domain.ID) domain.Command {
	return domain.Command{Verb: verb, Target: f.ID, Item: item, Who: who}
}

// View describes the screen.
func (s *Screen) View() kit.Node {
	f := s.fight()
	if f == nil {
		empty := kit.Card(kit.Grow(kit.Hollow(s.T("no-encounter"), kit.Primary(s.T("new-encounter"), s.create))))
		return kit.Row(kit.Grow(empty), s.Docked(nil)).Stretch().Gap(kit.Gutter)
	}
	centre := s.table
	left := s.bodyAlone
	panel := s.setUp
	if f.Board.Shown {
		centre, left = s.plane, s.list
	}
	if f.Phase == domain.Fighting {
		panel = s.turnPanel
	}
	return kit.Col(s.track(f), kit.Row(
		left(f), kit.Card(kit.Grow(centre(f)), s.toolbar(f)).Pad(6, 6).Share(1), s.Docked(panel(f)),
	).Stretch().Gap(kit.Gutter).Share(1)).Gap(kit.Gutter)
}

// TypedKey takes a key that no field wanted: Enter does the usual thing, and the
// arrows change the target and who acts.
func (s *Screen) TypedKey(name fyne.KeyName) {
	f := s.fight()
	switch {
	case f == nil && kit.IsEnter(name):
		s.create()
	case f == nil, s.steer(f, name):
	case name == fyne.KeyEscape:
		s.choose("")
		s.tool = selecting
	case name == fyne.KeyUp, name == fyne.KeyDown:
		var all []domain.ID
		for _, token := range f.tokens() {
			all = append(all, token.Who)
		}
		s.choose(cycle(all, s.actor(f), name == fyne.KeyDown))
	case f.Phase == domain.Over:
	case f.Phase != domain.Fighting:
		if kit.IsEnter(name) {
			s.Do(f.command(domain.StartFight, ""))
		}
	case kit.IsEnter(name) && s.placing != nil:
		s.confirmArea()
	case kit.IsEnter(name):
		s.act(f, s.usual(f))
	case name == fyne.KeyLeft, name == fyne.KeyRight:
		s.aimed = cycle(s.targets(f), s.target(f), name == fyne.KeyRight)
	}
}

// TypedRune takes a character that no field wanted, and reports whether it did:
// Space lists every action, a full stop moves on, and the brackets turn.
func (s *Screen) TypedRune(r rune) bool {
	f := s.fight()
	if f == nil {
		return false
	}
	actor := f.Token(s.actor(f))
	switch {
	case r == ' ' && f.Phase == domain.Fighting:
		s.Menu(
			s.Items(
				slices.Concat(s.turnOf(f, s.actor(f)).Actions, f.view.Actions, []domain.Action{f.view.Next}),
				func(a domain.Action) {
					s.act(f, a)
				},
			),
		)
	case r == '/' && actor != nil && f.Board.Shown:
		s.cursor = new(actor.Cell)
		s.Notify(s.T("steer-help"))
	case r == '.' && f.Phase == domain.Fighting:
		s.act(f, f.view.Next)
	case r == ',' && f.Phase == domain.Fighting && s.playable(f):
		s.playTurn()
	case r == '.', r == ',':
		// One press too many must not start a line in the dice bar.
	case r == '[' && actor != nil && s.System().Info().Facing:
		s.face(f, actor.Who, actor.Facing-1)
	case r == ']' && actor != nil && s.System().Info().Facing:
		s.face(f, actor.Who, actor.Facing+1)
	default:
		return false
	}
	return true
}

func cycle(ids []domain.ID, from domain.ID, forward bool) domain.ID {
	if len(ids) == 0 {
		return ""
	}
	at := slices.Index(ids, from) + 1
	if !forward {
		at = max(at-1, 0) + len(ids) - 1
	}
	return ids[at%len(ids)]
}
