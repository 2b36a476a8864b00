package desk

import (
	"fmt"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// perform carries out a command that needs no store on a world of its own, with
// no journal and no Undo. It may be called from any goroutine.
func perform(system domain.System, w *domain.World, table domain.Table, c domain.Command) (_ *domain.Step, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = text.Fail("journal.panic", fmt.Sprint(fault))
		}
	}()
	s := domain.NewStep(domain.StepConfig{Before: w, System: system, Command: c, Seed: "trial"}, table)
	if common, ok := procedures[c.Verb]; ok {
		return s, common(s, c)
	}
	return s, system.Run(s, c)
}

// arena is a world with nothing in it but one encounter and its combatants.
func arena(w *domain.World, e *domain.Encounter) *domain.World {
	edits := domain.Edits{
		Campaign:   w.Campaign,
		Characters: map[domain.ID]*domain.Character{},
		Encounters: map[domain.ID]*domain.Encounter{e.ID: e},
	}
	for _, token := range e.Tokens {
		edits.Characters[token.Who] = w.Character(token.Who)
	}
	return new(domain.World).With(edits)
}

// unattended is the part of a Table that nobody sits at: it takes every default
// and tells nobody.
type unattended struct{}

func (unattended) Choose(c domain.Choice) string {
	chosen, _ := c.Read("") // a default is always possible
	return chosen
}

func (unattended) Tell(domain.Event) {}

func (unattended) Each(who []domain.ID, row func(domain.ID)) {
	for _, id := range who {
		row(id)
	}
}

// rolling is an unattended Table with dice.
type rolling struct {
	unattended
	die dice.Roller
}

func (t rolling) Check(c domain.Check) domain.Checked {
	// Nobody adds a modifier here, so the faces are graded only once.
	bands := c.Bands()
	c.Grade = func(domain.Terms) domain.Bands { return bands }
	return c.Thrown(c.Dice().Roll(t.die).Faces)
}

func (t rolling) Roll(r domain.Roll) dice.Result { return r.Dice.Roll(t.die) }
