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
		if err := addToken(s, e, who); err != nil {
			return err
		}
		names = append(names, who.Title())
	}
	s.Title = text.M("encounter.joins", text.List(names...))
	notifyCombatantsChanged(s, e)
	return nil
}

// addToken gives who a token on their side's half of the board.
func addToken(s *domain.Step, e *domain.Encounter, who *domain.Character) error {
	// A character that is used in a second encounter belongs to neither.
	if who.Encounter != e.ID {
		who.Encounter = ""
	}
	token := domain.Token{
		Who:  who.ID,
		Side: domain.Foes,
		Cell: grid.Cell{X: e.Board.Width * 2 / 3, Y: e.Board.Height / 2},
	}
	if who.Role == domain.PlayerCharacter || isInService(s, who) {
		token.Audience = domain.Everyone
	}
	if who.Role == domain.PlayerCharacter || who.Present {
		token.Side = domain.Party
		token.Cell.X = e.Board.Width / 3
	}
	info := s.System.Info()
	if info.Facing && token.Side == domain.Foes {
		// Half a turn from the east is the west, where the party is.
		token.Facing = len(info.Shape.Neighbours(token.Cell)) / 2
	}

	if sizer, ok := s.System.(domain.TokenSizer); ok {
		if size := sizer.TokenSize(s.Before, who); size > 1 {
			token.Size = min(size, grid.LargestSize)
		}
	}

	if err := placeNewToken(e, &token); err != nil {
		return err
	}
	e.Tokens = append(e.Tokens, token)
	announceArrival(s, e, who)
	return nil
}

// isInService reports whether an NPC marches with the party as its retainer.
func isInService(s *domain.Step, who *domain.Character) bool {
	explorer, ok := s.System.(domain.Explorer)
	return ok && who.Present && slices.Contains(explorer.Exploration(s.World()).MarchingOrder, who.ID)
}

// placeNewToken finds room near the token's cell or, on an explored map, near the party.
// A large token for which there is no room takes one cell.
func placeNewToken(e *domain.Encounter, token *domain.Token) (err error) {
	if e.Exploring || e.Map != "" {
		if cell, ok := cellNearParty(e, *token); ok {
			token.Cell = cell
			return nil
		}
	}
	if token.Size > 1 {
		fits := func(c grid.Cell) bool { return e.Fits(*token, c) }
		if cell, ok := grid.Nearest(token.Cell, e.Board.Width, e.Board.Height, fits); ok {
			token.Cell = cell
			return nil
		}
		token.Size = 0
	}
	token.Cell, err = freeCell(e, token.Cell)
	return err
}

// freeCell returns the empty cell nearest to want. If possible it leaves a gap to
// other tokens, so that their names can be read.
func freeCell(e *domain.Encounter, want grid.Cell) (grid.Cell, error) {
	for _, minDistance := range []int{2, 1} {
		isFree := func(c grid.Cell) bool {
			tooClose := func(t domain.Token) bool { return e.Board.Apart(t, domain.Token{Cell: c}) < minDistance }
			return e.Board.Open(c) && !slices.ContainsFunc(e.Tokens, tooClose)
		}
		if cell, ok := grid.Nearest(want, e.Board.Width, e.Board.Height, isFree); ok {
			return cell, nil
		}
	}
	return want, text.Fail("encounter.full")
}

// announceArrival writes in the journal that who joins the fight, if it is running.
func announceArrival(s *domain.Step, e *domain.Encounter, who *domain.Character) {
	if e.Phase == domain.Fighting {
		s.Tell(domain.Event{Who: who.ID, Head: text.M("encounter.joins", who.Title())})
	}
}

// notifyCombatantsChanged tells the system, if e is a running fight. e may be nil.
func notifyCombatantsChanged(s *domain.Step, e *domain.Encounter) {
	if e != nil && e.Phase == domain.Fighting {
		s.System.Happen(s, domain.Moment{Kind: domain.CombatantsChange, Encounter: e.ID})
	}
}

// dropToken takes who out of an encounter.
func dropToken(s *domain.Step, e *domain.Encounter, who domain.ID) {
	e.Tokens = slices.DeleteFunc(e.Tokens, func(t domain.Token) bool { return t.Who == who })
	notifyCombatantsChanged(s, e)
}

func removeToken(s *domain.Step, c domain.Command, e *domain.Encounter, _ *domain.Token) error {
	who := s.Character(c.Actor())
	s.Title = text.M("encounter.leaves", who.Title())
	if e.Phase == domain.Fighting {
		s.Tell(domain.Event{Who: who.ID, Head: s.Title})
	}
	if who.Encounter == e.ID {
		saveLoot(s, e, []domain.ID{who.ID}, false)
	}
	dropToken(s, e, who.ID)
	if who.Encounter == e.ID && e.Phase == domain.Prepared {
		deleteFoe(s, e, who.ID)
	}
	return nil
}

func editToken(s *domain.Step, c domain.Command, e *domain.Encounter, token *domain.Token) error {
	who := s.Character(token.Who)
	switch c.Item {
	case domain.TokenSide:
		side := domain.Side(c.Value)
		if side != domain.Party && side != domain.Foes {
			return unknownItem(c)
		}
		token.Side = side
		s.Title = text.M("encounter.changes-side", who.Title())
		notifyCombatantsChanged(s, e)
	case domain.TokenWaiting:
		token.Waiting = c.Value == domain.On
		if token.Waiting {
			s.Title = text.M("encounter.waits", who.Title())
		} else {
			s.Title = text.M("encounter.joins", who.Title())
			announceArrival(s, e, who)
		}
		notifyCombatantsChanged(s, e)
	case domain.TokenAudience:
		audience := domain.Audience(c.Value)
		if !slices.Contains([]domain.Audience{domain.GMOnly, domain.Everyone, domain.Secret}, audience) {
			return unknownItem(c)
		}
		token.Audience = audience
		s.Title = text.M("encounter.seen-as", who.Title())
	case domain.TokenAlias:
		token.Alias = strings.TrimSpace(c.Value)
		s.Title = text.M("encounter.seen-as", who.Title())
	case domain.TokenSize:
		s.Title = text.M("encounter.resized", who.Title())
		return resizeToken(e, token, c.Value)
	default:
		return unknownItem(c)
	}
	return nil
}

// resizeToken changes a token's size, and moves it to the nearest place where it fits.
func resizeToken(e *domain.Encounter, token *domain.Token, typed string) error {
	size, err := text.NumberIn(typed, 1, grid.LargestSize)
	if err != nil {
		return err
	}
	token.Size = size

	fits := func(c grid.Cell) bool { return e.Fits(*token, c) }
	cell, ok := grid.Nearest(token.Cell, e.Board.Width, e.Board.Height, fits)
	if !ok {
		return text.Fail("encounter.full")
	}
	token.Cell = cell
	return nil
}

// isFighting reports whether the rules have a say in what the token does.
func isFighting(e *domain.Encounter, token *domain.Token) bool {
	return e.Phase == domain.Fighting && !token.Waiting
}

// withoutPartners returns the encounter without those who move with a token in a fight, such
// as its mount. They are the ones on its very cell.
func withoutPartners(e *domain.Encounter, token *domain.Token) *domain.Encounter {
	if !isFighting(e, token) {
		return e
	}
	ground := *e
	ground.Tokens = slices.DeleteFunc(slices.Clone(e.Tokens), func(t domain.Token) bool { return t.Cell == token.Cell })
	return &ground
}

func moveToken(s *domain.Step, c domain.Command, e *domain.Encounter, token *domain.Token) error {
	if len(c.Cells) != 1 || c.Cells[0] == token.Cell {
		return nil
	}
	to := c.Cells[0]
	if !withoutPartners(e, token).Fits(*token, to) {
		return text.Fail("encounter.cell-taken")
	}

	if isFighting(e, token) {
		err := s.System.Move(s, token.Who, to)
		if errors.Is(err, domain.ErrHalted) {
			return nil
		}
		if err != nil {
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
	facing := (c.Number%facings + facings) % facings // never negative
	if facing == token.Facing {
		return nil
	}
	s.Title = text.M("encounter.turns", s.Character(token.Who).Title())
	turner, hasTurningRules := s.System.(domain.Turner)
	if hasTurningRules && isFighting(e, token) {
		if err := turner.Face(s, token.Who, facing); err != nil {
			return err
		}
	}
	token.Facing = facing
	return nil
}
