package desk

import (
	"errors"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
)

func addTokens(s *domain.Step, c domain.Command, e *domain.Encounter) error {
	var names []text.Msg
	for _, id := range c.Who {
		who := s.Character(id)
		if who.Role == domain.Template {
			who = copyCharacter(s, who)
			who.Encounter = e.ID
		}
		if e.Token(who.ID) != nil {
			continue
		}
		if err := join(s, e, who); err != nil {
			return err
		}
		names = append(names, who.Title())
	}
	s.Title = text.M("encounter.joins", text.List(names...))
	regroup(s, e)
	return nil
}

// join gives who a token on their side's half of the board.
func join(s *domain.Step, e *domain.Encounter, who *domain.Character) (err error) {
	// A character that is used in a second encounter belongs to neither.
	if who.Encounter != e.ID {
		who.Encounter = ""
	}
	token := domain.Token{
		Who:  who.ID,
		Side: domain.Foes,
		Cell: grid.Cell{X: e.Board.Width * 2 / 3, Y: e.Board.Height / 2},
	}
	if who.Role == domain.PlayerCharacter {
		token.Side = domain.Party
		token.Audience = domain.Everyone
		token.Cell.X = e.Board.Width / 3
	}
	if info := s.System.Info(); info.Facing && token.Side == domain.Foes {
		token.Facing = len(info.Shape.Neighbours(token.Cell)) / 2
	}
	token.Cell, err = freeCell(e, token.Cell)
	if err != nil {
		return err
	}
	e.Tokens = append(e.Tokens, token)
	announce(s, e, who)
	return nil
}

// freeCell is the empty cell nearest to want, with room round it if possible
// so that the tokens' names can be read.
func freeCell(e *domain.Encounter, want grid.Cell) (grid.Cell, error) {
	for _, apart := range []int{2, 1} {
		cell, ok := grid.Nearest(want, e.Board.Width, e.Board.Height, func(c grid.Cell) bool {
			return e.Board.Open(c) && !slices.ContainsFunc(e.Tokens, func(t domain.Token) bool {
				return e.Board.Apart(t, domain.Token{Cell: c}) < apart
			})
		})
		if ok {
			return cell, nil
		}
	}
	return want, text.Fail("encounter.full")
}

func announce(s *domain.Step, e *domain.Encounter, who *domain.Character) {
	if e.Phase == domain.Fighting {
		s.Tell(domain.Event{Who: who.ID, Head: text.M("encounter.joins", who.Title())})
	}
}

// regroup tells the system that a running fight's combatants have changed.
func regroup(s *domain.Step, e *domain.Encounter) {
	if e != nil && e.Phase == domain.Fighting {
		s.System.Happen(s, domain.Moment{Kind: domain.CombatantsChange, Encounter: e.ID})
	}
}

func leave(s *domain.Step, e *domain.Encounter, who domain.ID) {
	e.Tokens = slices.DeleteFunc(e.Tokens, func(t domain.Token) bool { return t.Who == who })
	regroup(s, e)
}

func removeToken(s *domain.Step, c domain.Command, e *domain.Encounter, _ *domain.Token) error {
	who := s.Character(c.Actor())
	s.Title = text.M("encounter.leaves", who.Title())
	if e.Phase == domain.Fighting {
		s.Tell(domain.Event{Who: who.ID, Head: s.Title})
	}
	leave(s, e, who.ID)
	if who.Encounter == e.ID && e.Phase == domain.Prepared {
		s.DeleteCharacter(who.ID)
	}
	return nil
}

func editToken(s *domain.Step, c domain.Command, e *domain.Encounter, token *domain.Token) error {
	who := s.Character(token.Who)
	side := domain.Side(c.Value)
	switch {
	case c.Item == domain.TokenSide && (side == domain.Party || side == domain.Foes):
		token.Side, s.Title = side, text.M("encounter.changes-side", who.Title())
	case c.Item == domain.TokenAudience && slices.Contains([]domain.Audience{domain.GMOnly, domain.Everyone, domain.Secret}, domain.Audience(c.Value)):
		token.Audience, s.Title = domain.Audience(c.Value), text.M("encounter.seen-as", who.Title())
		return nil
	case c.Item == domain.TokenAlias:
		token.Alias, s.Title = strings.TrimSpace(c.Value), text.M("encounter.seen-as", who.Title())
		return nil
	case c.Item == domain.TokenSize:
		s.Title = text.M("encounter.resized", who.Title())
		return resize(e, token, c.Value)
	case c.Item == domain.TokenWaiting && c.Value == domain.On:
		token.Waiting, s.Title = true, text.M("encounter.waits", who.Title())
	case c.Item == domain.TokenWaiting:
		token.Waiting, s.Title = false, text.M("encounter.joins", who.Title())
		announce(s, e, who)
	default:
		return unknownItem(c)
	}
	regroup(s, e)
	return nil
}

// resize changes a token's size, and moves it to the nearest place where it fits.
func resize(e *domain.Encounter, token *domain.Token, typed string) (err error) {
	token.Size, err = text.NumberIn(typed, 1, grid.LargestSize)
	if err != nil {
		return err
	}
	cell, ok := grid.Nearest(token.Cell, e.Board.Width, e.Board.Height, func(c grid.Cell) bool {
		return e.Fits(*token, c)
	})
	token.Cell = cell
	if !ok {
		return text.Fail("encounter.full")
	}
	return nil
}

func moveToken(s *domain.Step, c domain.Command, e *domain.Encounter, token *domain.Token) error {
	if len(c.Cells) != 1 || c.Cells[0] == token.Cell {
		return nil
	}
	to := c.Cells[0]
	if !e.Fits(*token, to) {
		return text.Fail("encounter.cell-taken")
	}
	if e.Phase == domain.Fighting && !token.Waiting {
		if err := s.System.Move(s, token.Who, to); errors.Is(err, domain.ErrHalted) {
			return nil
		} else if err != nil {
			return err
		}
	} else {
		s.Title = text.M("encounter.placed", s.Character(token.Who).Title())
	}
	token.Cell = to
	return nil
}

func turnToken(s *domain.Step, c domain.Command, e *domain.Encounter, token *domain.Token) error {
	facings := len(s.System.Info().Shape.Neighbours(token.Cell))
	facing := (c.Number%facings + facings) % facings
	if facing == token.Facing {
		return nil
	}
	s.Title = text.M("encounter.turns", s.Character(token.Who).Title())
	if turner, ok := s.System.(domain.Turner); ok && e.Phase == domain.Fighting && !token.Waiting {
		if err := turner.Face(s, token.Who, facing); err != nil {
			return err
		}
	}
	token.Facing = facing
	return nil
}
