package desk

import (
	"cmp"

	"takuban/domain"
	"takuban/domain/text"
)

// procedure carries out one verb.
type procedure func(s *domain.Step, c domain.Command) error

// procedures holds those of the desk's verbs that need nothing but the step.
var procedures = map[domain.Verb]procedure{
	domain.SetOption:     setOption,
	domain.Pin:           pin,
	domain.EditCatalogue: editCatalogue,
	domain.FillEntry:     withListing(fillEntry),
	domain.AddEntry:      withListing(addEntry),
	domain.RestoreEntry:  withListing(restoreEntry),
	domain.AdoptEntry:    withListing(adoptEntry),
	domain.StoreEntries:  storeEntries,
	domain.NoteRule:      noteRule,

	domain.StartSession:   startSession,
	domain.EndSession:     endSession,
	domain.FinishScenario: finishScenario,
	domain.PassTime:       passTime,
	domain.WriteNote:      writeNote,
	domain.RollDice:       rollDice,
	domain.PickAtRandom:   pickAtRandom,

	domain.SetDate:           setDate,
	domain.SetAppointment:    setAppointment,
	domain.DeleteAppointment: deleteAppointment,

	domain.CreateCharacter:    createCharacter,
	domain.EditCharacter:      withCharacter(editCharacter),
	domain.NoteCharacter:      withCharacter(noteCharacter),
	domain.DuplicateCharacter: withCharacter(duplicateCharacter),
	domain.SaveTemplate:       withCharacter(saveTemplate),
	domain.DeleteCharacter:    withCharacter(deleteCharacter),

	domain.AddHandout:    addHandout,
	domain.EditHandout:   editHandout,
	domain.DeleteHandout: deleteHandout,
	domain.ShowHandout:   showHandout,
	domain.ShowPassage:   showPassage,

	domain.EditRecap:  editRecap,
	domain.ResetRecap: editRecap,
	domain.ShowRecap:  showRecap,

	domain.TellSceneTitles:  withScenario(tellSceneTitles),
	domain.AddScenario:      addScenario,
	domain.RenameScenario:   withScenario(renameScenario),
	domain.DeleteScenario:   withScenario(deleteScenario),
	domain.StartScenario:    withScenario(startScenario),
	domain.AddScene:         withScene(addScene),
	domain.EditScene:        withScene(editScene),
	domain.MoveScene:        withScene(moveScene),
	domain.SplitScene:       withScene(splitScene),
	domain.JoinScene:        withScene(joinScene),
	domain.DeleteScene:      withScene(deleteScene),
	domain.AddPicture:       withScene(addPicture),
	domain.GoToScene:        withScene(goToScene),
	domain.MarkText:         withAnnotations(markText),
	domain.PrepareCreatures: meetCreatures,
	domain.FightCreatures:   meetCreatures,

	domain.CreateEncounter: createEncounter,
	domain.EditEncounter:   withEncounter(editEncounter),
	domain.DeleteEncounter: withEncounter(deleteEncounter),
	domain.PaintCells:      withEncounter(paintCells),
	domain.StartFight:      withEncounter(startFight),
	domain.EndFight:        withEncounter(endFight),
	domain.ResetEncounter:  withEncounter(resetEncounter),
	domain.ExploreMap:      withEncounter(exploreMap),
	domain.GatherParty:     withEncounter(gatherParty),
	domain.PlacePin:        withEncounter(placePin),
	domain.RemovePin:       withEncounter(removePin),
	domain.AddTokens:       withEncounter(addTokens),
	domain.EditToken:       withToken(editToken),
	domain.MoveToken:       withToken(moveToken),
	domain.TurnToken:       withToken(turnToken),
	domain.RemoveToken:     withToken(removeToken),
}

// dispatch carries out a command, unless it or what it makes is past a limit.
func (r *run) dispatch(c domain.Command) error {
	if err := checkCommandLimits(c); err != nil {
		return err
	}
	c, err := addNewEntries(r.step, c)
	if err != nil {
		return err
	}
	clock := cmp.Or(r.step.Edits().Campaign, r.step.Before.Campaign).Clock
	if err := r.runCommand(c); err != nil {
		return err
	}
	tellOfAppointments(r.step, clock)
	dropGoneFoes(r.step)
	return checkStepLimits(r.step)
}

// runCommand hands a command to its procedure. The verbs that it names need the
// shelf or the journal too, and so are methods of the run.
func (r *run) runCommand(c domain.Command) error {
	for _, id := range c.Who {
		if r.step.Character(id) == nil {
			return text.Fail("character.gone")
		}
	}
	switch c.Verb {
	case domain.EditCampaign:
		return r.editCampaign(c)
	case domain.VoidLine, domain.CorrectLine:
		return r.voidLine(c)
	case domain.ImportCharacters:
		if c.Target != "" {
			return withAnnotations(r.importFromText)(r.step, c)
		}
		return r.importCharacters(c)
	case domain.AddClue, domain.FindClue, domain.DeleteClue:
		return withAnnotations(r.editClue)(r.step, c)
	case domain.ImportRules:
		return r.importRules(c)
	case domain.TimeAway:
		return withCharacter(r.timeAway)(r.step, c)
	case domain.AdjustValue:
		return r.adjustValue(c)
	case domain.RevealLine:
		return r.revealLine(c)
	default:
		return runVerb(r.step, c)
	}
}

// RunCommand implements domain.CommandRunner.
func (r *run) RunCommand(c domain.Command) error { return runVerb(r.step, c) }

// runVerb runs the command's entry in procedures, or else hands it to the system.
func runVerb(s *domain.Step, c domain.Command) error {
	if p, ok := procedures[c.Verb]; ok {
		return p(s, c)
	}
	return s.System.Run(s, c)
}

// withCharacter passes p the command's actor.
func withCharacter(p func(*domain.Step, domain.Command, *domain.Character) error) procedure {
	return func(s *domain.Step, c domain.Command) error {
		who := s.Character(c.Actor())
		if who == nil {
			return text.Fail("character.gone")
		}
		return p(s, c, who)
	}
}

// withEncounter passes p the encounter in the command's Target.
func withEncounter(p func(*domain.Step, domain.Command, *domain.Encounter) error) procedure {
	return func(s *domain.Step, c domain.Command) error {
		e := s.Encounter(c.Target)
		if e == nil {
			return text.Fail("encounter.gone")
		}
		return p(s, c, e)
	}
}

// withToken passes p that encounter, and the actor's token in it.
func withToken(p func(*domain.Step, domain.Command, *domain.Encounter, *domain.Token) error) procedure {
	return withEncounter(func(s *domain.Step, c domain.Command, e *domain.Encounter) error {
		token := e.Token(c.Actor())
		if token == nil {
			return text.Fail("character.gone")
		}
		return p(s, c, e, token)
	})
}

// unknownItem returns the error for an Item that the command's verb does not have.
func unknownItem(c domain.Command) error { return text.Fail("input.unknown-item", c.Item) }
