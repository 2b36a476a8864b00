// Package desk is the one door through which a campaign changes.
//
// A command is run as a straight-line procedure on copies of the records. When
// it needs a die or a decision that has not been given, it is stopped and kept
// as a pending step; each answer runs it again from the start. When it
// finishes, its records, its events and what Undo needs are stored in one
// transaction, and only then does the desk's world change.
package desk

import (
	"cmp"
	"reflect"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// Desk is an open campaign. It is for one goroutine.
type Desk struct {
	shelf  *Shelf
	system domain.System
	world  *domain.World

	pending []pending
	// opens is the pending steps rerun on the present world, or nil when stale.
	opens      []*Open
	undo, redo *StoredStep
}

// Result is what came of a command or an answer.
type Result struct {
	// Open is set if the step still has questions; the rest, if it has finished.
	Open   *Open
	Events []domain.Event
	// Made are the records that the step created, in order.
	Made  []domain.ID
	World *domain.World
	// Intake is what an import understood.
	Intake Intake
}

// World is the campaign as it is stored.
func (d *Desk) World() *domain.World { return d.world }

// Words is the printer for a language, in the terms of the campaign's game.
func (d *Desk) Words(lang text.Lang) text.Printer {
	return d.shelf.Bundle.In(lang).For(string(d.system.Info().ID))
}

// System is the campaign's rules.
func (d *Desk) System() domain.System { return d.system }

// Do starts a step. If it fails or is refused, nothing has changed. A command
// that is already waiting for answers is brought to the front instead.
func (d *Desk) Do(c domain.Command) (Result, error) {
	for _, p := range d.pending {
		if len(c.Given) == 0 && reflect.DeepEqual(p.Command, c) {
			return d.keep(d.run(p))
		}
	}
	r := d.run(pending{ID: newSeed(), Command: c})
	if r.err != nil {
		return Result{}, r.err
	}
	return d.advance(r)
}

// Snapshot is the desk as it stands, for another goroutine to Try commands on.
func (d *Desk) Snapshot() *Desk { return &Desk{shelf: d.shelf, system: d.system, world: d.world} }

// Try runs a command with the program's dice and every default, and stores
// nothing.
func (d *Desk) Try(c domain.Command) (Result, error) {
	r := d.run(pending{ID: newSeed(), Command: c, Answers: []answer{{Key: everything}}})
	if r.err != nil {
		return Result{}, r.err
	}
	return d.result(r), nil
}

// advance stores a run: as a step if it has finished, or else as pending.
func (d *Desk) advance(r *run) (Result, error) {
	if r.panicked {
		return Result{}, cmp.Or(d.Cancel(r.ID), r.err)
	}
	if r.err != nil || r.waiting {
		return d.keep(r)
	}
	result := d.result(r)
	list, err := changes(d.system.Info(), d.world, result.World, r.step.Edits())
	if err != nil {
		return Result{}, err
	}
	if len(list) == 0 && len(r.events) == 0 {
		return result, d.Cancel(r.ID)
	}
	commit := Commit{
		Campaign: d.world.Campaign.ID,
		Title:    r.title(),
		At:       r.step.Now,
		Session:  result.World.Campaign.Session.Number,
		Changes:  list,
		Voids:    r.voids,
		Reveals:  r.reveals,
		Pending:  r.ID,
	}
	for _, e := range slices.Concat(r.carried, r.events) {
		commit.Lines = append(commit.Lines, NewLine{Event: e, Search: d.searchText(e)})
	}
	if err := d.shelf.Store.Commit(commit); err != nil {
		return Result{}, unsaved(err)
	}
	d.world = result.World
	d.forget(r.ID)
	return result, d.readHistory()
}

func (d *Desk) result(r *run) Result {
	result := Result{Events: r.events, World: r.step.World(), Intake: r.intake}
	edits := r.step.Edits()
	for id, e := range edits.Encounters {
		if e != nil && d.world.Encounter(id) == nil {
			result.Made = append(result.Made, id)
		}
	}
	for id, c := range edits.Characters {
		if c != nil && d.world.Character(id) == nil {
			result.Made = append(result.Made, id)
		}
	}
	// New ids are one seed with a rising number.
	slices.SortFunc(result.Made, func(a, b domain.ID) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })
	return result
}

// title names a finished run for Undo, giving no secret away.
func (r *run) title() text.Msg {
	main := slices.IndexFunc(r.events, func(e domain.Event) bool { return !e.Aside })
	switch {
	case main >= 0 && r.events[main].Audience == domain.Secret:
		return text.M("journal.secret-roll")
	case !r.step.Title.IsZero():
		return r.step.Title
	case len(r.events) > 0:
		return r.events[max(main, 0)].Head
	}
	return text.M("journal.an-edit")
}
