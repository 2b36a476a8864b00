package desk

import (
	"encoding/json"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// keepOpening notes how a prepared encounter stands, for a reset.
func keepOpening(s *domain.Step, e *domain.Encounter) error {
	if e.Phase != domain.Prepared {
		return nil
	}
	e.Opening = &domain.Opening{Tokens: slices.Clone(e.Tokens), Fog: slices.Clone(e.Board.Fog)}
	for _, token := range e.Tokens {
		if who := s.Before.Character(token.Who); who != nil && who.Encounter == e.ID {
			sheet, err := json.Marshal(who.Sheet)
			if err != nil {
				return err
			}
			kept := domain.KeptFoe{Character: *who, Version: s.System.Info().Sheet.Version, Sheet: sheet}
			kept.Character.Sheet = nil
			e.Opening.Foes = append(e.Opening.Foes, kept)
		}
	}
	return nil
}

// resetEncounter makes an encounter ready to run again. Its own foes are as
// they were; everyone else keeps their wounds, which belong to the story.
func resetEncounter(s *domain.Step, c domain.Command, e *domain.Encounter) error {
	if e.Opening == nil {
		return text.Fail("encounter.never-fought")
	}
	if e.Phase == domain.Fighting {
		if err := endFight(s, c, e); err != nil {
			return err
		}
	}
	late := s.Before.Characters(func(who *domain.Character) bool { return who.Encounter == e.ID })
	for _, kept := range e.Opening.Foes {
		late = slices.DeleteFunc(late, func(who *domain.Character) bool { return who.ID == kept.Character.ID })
		if who := s.Character(kept.Character.ID); who != nil && who.Encounter == e.ID {
			sheet, err := s.System.Info().Sheet.Decode(kept.Version, kept.Sheet)
			if err != nil {
				return text.Fail("store.unreadable-record", who.Name, text.Cause(err))
			}
			who.Sheet = sheet
		}
	}
	for _, who := range late {
		s.DeleteCharacter(who.ID)
	}
	e.Tokens = slices.DeleteFunc(slices.Clone(e.Opening.Tokens), func(t domain.Token) bool {
		return s.Character(t.Who) == nil
	})
	e.Board.Fog = slices.Clone(e.Opening.Fog)
	e.Opening = nil
	e.Phase = domain.Prepared
	e.Round = 0
	s.Title = text.M("encounter.reset", e.Name)
	return settleTokens(e)
}
