package rulekit

import (
	"takuban/domain"
	"takuban/domain/text"
)

// Report writes a journal line about who, who may be nil. Unless the event names
// an audience, the players see what concerns their own characters or nobody in
// particular.
func Report(s *domain.Step, who *domain.Character, e domain.Event) {
	if who != nil {
		e.Who = who.ID
	}
	concernsPlayers := who == nil || who.Role == domain.PlayerCharacter
	if e.Audience == domain.GMOnly && concernsPlayers {
		e.Audience = domain.Everyone
	}
	s.Tell(e)
}

// CheckEvent is the journal line for an answered check. The retake may be nil. Its
// Number is set to the chance, so that a correction rolls against the same one.
func CheckEvent(ask domain.Ask, result domain.Checked, retake *domain.Command) domain.Event {
	e := domain.Event{
		Rule:   ask.Rule,
		Head:   text.M("journal.rolled", ask.Title, result.Msg()),
		Terms:  result.Terms,
		Rolled: result.Result(),
	}
	if retake != nil {
		e.Retake = new(*retake)
		e.Retake.Number = result.Terms.Total()
	}
	if len(result.Modifiers) > 0 {
		e.Detail = result.Terms.Msg()
	}
	return e
}
