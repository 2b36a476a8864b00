package desk

import (
	"takuban/domain"
	"takuban/domain/text"
)

type procedure func(s *domain.Step, c domain.Command) error

var procedures = map[domain.Verb]procedure{
	domain.SetOption:     setOption,
	domain.Pin:           pin,
	domain.EditCatalogue: editCatalogue,
	domain.FillEntry:     onListing(fillEntry),
	domain.AddEntry:      onListing(addEntry),
	domain.RestoreEntry:  onListing(restoreEntry),
	domain.NoteRule:      noteRule,

	domain.StartSession:   startSession,
	domain.EndSession:     endSession,
	domain.FinishScenario: finishScenario,
	domain.PassTime:       passTime,
	domain.WriteNote:      writeNote,
	domain.RollDice:       rollDice,
	domain.PickAtRandom:   pickAtRandom,

	domain.CreateCharacter:    createCharacter,
	domain.EditCharacter:      onCharacter(editCharacter),
	domain.DuplicateCharacter: onCharacter(duplicateCharacter),
	domain.SaveTemplate:       onCharacter(saveTemplate),
	domain.DeleteCharacter:    onCharacter(deleteCharacter),

	domain.AddHandout:    addHandout,
	domain.EditHandout:   editHandout,
	domain.DeleteHandout: deleteHandout,
	domain.ShowHandout:   showHandout,

	domain.CreateEncounter: createEncounter,
	domain.EditEncounter:   onEncounter(editEncounter),
	domain.DeleteEncounter: onEncounter(deleteEncounter),
	domain.PaintCells:      onEncounter(paintCells),
	domain.StartFight:      onEncounter(startFight),
	domain.EndFight:        onEncounter(endFight),
	domain.ResetEncounter:  onEncounter(resetEncounter),
	domain.AddTokens:       onEncounter(addTokens),
	domain.EditToken:       onToken(editToken),
	domain.MoveToken:       onToken(moveToken),
	domain.TurnToken:       onToken(turnToken),
	domain.RemoveToken:     onToken(removeToken),
}

// carryOut hands a command to its procedure. The first few need the store too.
func (r *run) carryOut(c domain.Command) error {
	for _, id := range c.Who {
		if r.step.Character(id) == nil {
			return text.Fail("character.gone")
		}
	}
	switch c.Verb {
	case domain.EditCampaign:
		return r.editCampaign(c)
	case domain.VoidLine, domain.CorrectLine:
		return r.void(c)
	case domain.ImportCharacters:
		return r.takeIn(c)
	case domain.ImportRules:
		return r.importRules(c)
	case domain.TimeAway:
		return onCharacter(r.timeAway)(r.step, c)
	case domain.RevealLine:
		return r.reveal(c)
	default:
		if common, ok := procedures[c.Verb]; ok {
			return common(r.step, c)
		}
		return r.step.System.Run(r.step, c)
	}
}

func onCharacter(p func(*domain.Step, domain.Command, *domain.Character) error) procedure {
	return func(s *domain.Step, c domain.Command) error {
		who := s.Character(c.Actor())
		if who == nil {
			return text.Fail("character.gone")
		}
		return p(s, c, who)
	}
}

func onEncounter(p func(*domain.Step, domain.Command, *domain.Encounter) error) procedure {
	return func(s *domain.Step, c domain.Command) error {
		e := s.Encounter(c.Target)
		if e == nil {
			return text.Fail("encounter.gone")
		}
		return p(s, c, e)
	}
}

func onToken(p func(*domain.Step, domain.Command, *domain.Encounter, *domain.Token) error) procedure {
	return onEncounter(func(s *domain.Step, c domain.Command, e *domain.Encounter) error {
		token := e.Token(c.Actor())
		if token == nil {
			return text.Fail("character.gone")
		}
		return p(s, c, e, token)
	})
}

func unknownItem(c domain.Command) error { return text.Fail("input.unknown-item", c.Item) }
