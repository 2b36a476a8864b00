package desk

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
)

// A board's size, in cells.
const (
	usualWidth, usualHeight     = 16, 12
	smallestBoard, largestBoard = 4, 100
)

func createEncounter(s *domain.Step, c domain.Command) error {
	e := &domain.Encounter{
		Name:  strings.TrimSpace(c.Value),
		Phase: domain.Prepared,
		Board: domain.Board{
			Shown:  true,
			Hexes:  s.System.Info().Shape == grid.Hexes{},
			Width:  usualWidth,
			Height: usualHeight,
		},
	}
	s.AddEncounter(e)
	for _, id := range s.Before.Party() {
		if err := join(s, e, s.Character(id)); err != nil {
			return err
		}
	}
	s.Title = text.M("encounter.created", e.Name)
	return nil
}

func editEncounter(s *domain.Step, c domain.Command, e *domain.Encounter) (err error) {
	switch c.Item {
	case domain.EncounterName:
		e.Name = strings.TrimSpace(c.Value)
	case domain.EncounterMap:
		e.Board.Shown = c.Value == domain.On
	case domain.EncounterWidth:
		e.Board.Width, err = text.NumberIn(c.Value, smallestBoard, largestBoard)
	case domain.EncounterHeight:
		e.Board.Height, err = text.NumberIn(c.Value, smallestBoard, largestBoard)
	case domain.BackdropImage, domain.BackdropAcross, domain.BackdropCorner:
		err = editBackdrop(c, &e.Board)
	default:
		err = setEncounterOption(s, c, e)
	}
	if err != nil {
		return err
	}
	s.Title = text.M("encounter.edited", e.Name)
	return settleTokens(e)
}

// settleTokens moves the tokens that a change to the board has left no room for.
func settleTokens(e *domain.Encounter) (err error) {
	for i := range e.Tokens {
		if token := &e.Tokens[i]; !e.Board.Open(token.Cell) {
			token.Cell, err = freeCell(e, token.Cell)
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// setEncounterOption gives a house rule back to the campaign if Value is empty.
func setEncounterOption(s *domain.Step, c domain.Command, e *domain.Encounter) (err error) {
	options := s.System.Info().Options
	at := slices.IndexFunc(options, func(o domain.HouseOption) bool { return o.ID == c.Item && o.ByEncounter })
	if at < 0 {
		return unknownItem(c)
	}
	delete(e.Options, c.Item)
	if c.Value == "" {
		return nil
	}
	if e.Options == nil {
		e.Options = map[string]string{}
	}
	e.Options[c.Item], err = domain.Choice{Options: options[at].Options}.Read(c.Value)
	return err
}

// deleteEncounter takes with it the foes that were made for it alone.
func deleteEncounter(s *domain.Step, c domain.Command, e *domain.Encounter) error {
	if e.Phase == domain.Fighting {
		if err := endFight(s, c, e); err != nil {
			return err
		}
	}
	s.DeleteEncounter(e.ID)
	for _, foe := range s.Before.Characters(func(c *domain.Character) bool { return c.Encounter == e.ID }) {
		s.DeleteCharacter(foe.ID)
	}
	s.Title = text.M("encounter.deleted", e.Name)
	return nil
}

func startFight(s *domain.Step, _ domain.Command, e *domain.Encounter) error {
	if other := s.Before.Fight(); other != nil {
		return text.Fail("encounter.already-fighting", other.Name)
	}
	if !slices.ContainsFunc(e.Tokens, func(t domain.Token) bool { return !t.Waiting }) {
		return text.Fail("encounter.nobody")
	}
	if err := keepOpening(s, e); err != nil {
		return err
	}
	s.Play()
	e.Phase = domain.Fighting
	e.Round = 1
	s.Title = text.M("encounter.begins", e.Name)
	s.Tell(domain.Event{Head: s.Title, Audience: domain.Everyone})
	s.System.Happen(s, domain.Moment{Kind: domain.FightBegins, Encounter: e.ID})
	return nil
}

func endFight(s *domain.Step, _ domain.Command, e *domain.Encounter) error {
	if e.Phase != domain.Fighting {
		return text.Fail("encounter.not-fighting")
	}
	s.Tell(
		domain.Event{
			Head:     text.M("encounter.ends", e.Name),
			Detail:   text.M("time.rounds", e.Round),
			Audience: domain.Everyone,
		},
	)
	s.System.Happen(s, domain.Moment{Kind: domain.FightEnds, Encounter: e.ID})
	e.Phase = domain.Over
	e.State = nil
	return nil
}
