// Package desk carries out commands. It is the only way in which a campaign changes.
//
// A [Shelf] is all the campaigns of a [Store], and a [Desk] is one of them, opened.
//
// A command is run as a straight-line procedure on copies of the records. When
// it needs a die or a decision that has not been given, it is stopped and kept
// as a pending step, which callers see as an [Open]; each answer runs it again
// from the start. When it finishes, its records, its events and what Undo needs are
// stored in one transaction, and only then does the desk's world change.
//
// The errors of this package are meant for the GM: show them with
// text.Printer.Explain. One that is a *domain.Refusal may be overruled, by
// sending the command again with Force set or by [Desk.Force].
package desk

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"sync/atomic"

	"takuban/domain"
	"takuban/domain/text"
)

// Desk is an open campaign. Only one goroutine may use it.
type Desk struct {
	shelf  *Shelf
	system domain.System
	world  *domain.World

	// pending are the unfinished steps, the latest last.
	pending []pendingStep
	// opens caches the result of running them on the present world. It is nil when stale.
	opens []*Open
	// secrets caches the secret lines for PlayersScreen.
	secrets secretLines
	// undo and redo are the steps that Undo and Redo would act on, or nil.
	undo, redo *StoredStep
	// problems are what was wrong with the stored campaign when it was opened.
	problems   problems
	undoneDice undoneDice
	// writes rises before each change to the journal. Snapshots share it, and writesSeen is
	// what it was when one was made.
	writes     *atomic.Int64
	writesSeen int64
}

// Result is the outcome of a command or an answer.
type Result struct {
	// Open is set if the step is unfinished. The other fields are then empty.
	Open *Open
	// Events are the lines that the step wrote.
	Events []domain.Event
	// Made are the ids of the records that it created, in order.
	Made []domain.ID
	// World is the campaign after the step.
	World *domain.World
	// Intake is the report of an ImportCharacters command.
	Intake Intake
}

// World returns the campaign as it is stored, without any unfinished step.
func (d *Desk) World() *domain.World { return d.world }

// Words returns the printer for a language, which uses the terms of the campaign's game.
func (d *Desk) Words(lang text.Lang) text.Printer {
	return d.shelf.Bundle.In(lang).For(string(d.system.Info().ID))
}

// System returns the campaign's rules.
func (d *Desk) System() domain.System { return d.system }

// Do carries out a command as a new step. If the step needs an answer, it is stored
// unfinished and returned in Result.Open. If it is refused, fails or cannot be
// saved, Do returns the error and nothing has changed.
//
// A command that is already waiting for answers is not started twice: it becomes
// the latest of Opens instead.
func (d *Desk) Do(c domain.Command) (Result, error) { return d.do(c, text.Msg{}) }

// do is Do. If the step asks nothing, runTitle, unless it is zero, names it for Undo.
func (d *Desk) do(c domain.Command, runTitle text.Msg) (Result, error) {
	for _, p := range d.pending {
		if len(c.Given) == 0 && reflect.DeepEqual(p.Command, c) {
			return d.savePending(d.run(p))
		}
	}
	r := d.run(pendingStep{ID: newSeed(), Command: c})
	if r.err != nil {
		return Result{}, r.err
	}
	r.runTitle = runTitle
	return d.save(r)
}

// Snapshot returns a desk with the present world, on which another goroutine may
// call Try. It has no unfinished steps and no history.
func (d *Desk) Snapshot() *Desk {
	return &Desk{shelf: d.shelf, system: d.system, world: d.world, writes: d.writes, writesSeen: d.writes.Load()}
}

// Try returns what a command would do with the program's dice and every default,
// and stores nothing. It fails if the command would.
func (d *Desk) Try(c domain.Command) (Result, error) {
	r := d.run(pendingStep{ID: newSeed(), Command: c, Answers: []answer{{Key: allDefaultsKey}}})
	if r.err != nil {
		return Result{}, r.err
	}
	return d.resultOf(r), nil
}

// save stores a run: as a step if it has finished, or else as pending. A run that
// panicked is cancelled.
func (d *Desk) save(r *run) (Result, error) {
	if r.panicked {
		if err := d.Cancel(r.ID); err != nil {
			return Result{}, err
		}
		return Result{}, r.err
	}
	if r.err != nil || r.waiting {
		return d.savePending(r)
	}
	return d.commit(r)
}

// commit stores a finished run, and makes its world the desk's. A run that
// changed nothing and wrote nothing is not stored.
func (d *Desk) commit(r *run) (Result, error) {
	result := d.resultOf(r)
	changes, err := changedRecords(d.system.Info(), d.world, result.World, r.step.Edits())
	if err != nil {
		return Result{}, err
	}
	if len(changes) == 0 && len(r.events) == 0 {
		return result, d.Cancel(r.ID)
	}

	commit := Commit{
		Campaign: d.world.Campaign.ID,
		Title:    r.title(),
		At:       r.step.Now,
		Session:  result.World.Campaign.Session.Number,
		Changes:  changes,
		Voids:    r.voids,
		Reveals:  r.reveals,
		Pending:  r.ID,
	}
	for _, e := range slices.Concat(r.importedHistory, r.events) {
		commit.Lines = append(commit.Lines, NewLine{Event: e, Search: d.searchText(e)})
	}
	if replay := r.replayToStore(); replay != nil {
		commit.Lines[0].Event.Replay, err = json.Marshal(replay)
		if err != nil {
			return Result{}, saveError(err)
		}
	}
	d.writes.Add(1)
	if err := d.shelf.Store.Commit(commit); err != nil {
		return Result{}, saveError(err)
	}

	d.world = result.World
	d.undoneDice.use(r.Dice)
	if r.runTitle.ID != restOfRun {
		d.undoneDice.age()
	}
	d.removePending(r.ID)
	return result, d.readHistory()
}

// resultOf returns the Result of a finished run that has not been committed yet.
func (d *Desk) resultOf(r *run) Result {
	edits := r.step.Edits()
	made := slices.Concat(
		addedIDs(edits.Encounters, d.world.Encounter),
		addedIDs(edits.Characters, d.world.Character),
		addedIDs(edits.Scenarios, d.world.Scenario),
		addedIDs(edits.Scenes, d.world.Scene),
	)
	// New ids are one seed followed by a rising number, so a shorter one is older.
	slices.SortFunc(made, func(a, b domain.ID) int {
		if len(a) != len(b) {
			return cmp.Compare(len(a), len(b))
		}
		return cmp.Compare(a, b)
	})
	return Result{Events: r.events, Made: made, World: r.step.World(), Intake: r.importReport}
}

// addedIDs returns the ids of the edited records that were not there before.
func addedIDs[R any](edited map[domain.ID]*R, before func(domain.ID) *R) (ids []domain.ID) {
	for id, record := range edited {
		if record != nil && before(id) == nil {
			ids = append(ids, id)
		}
	}
	return ids
}

// title returns the name of a finished run for Undo. It gives no secret away.
func (r *run) title() text.Msg {
	main := slices.IndexFunc(r.events, func(e domain.Event) bool { return !e.Aside })
	switch {
	case !r.runTitle.IsZero():
		return r.runTitle
	case main >= 0 && r.events[main].Audience == domain.Secret:
		return text.M("journal.secret-roll")
	case !r.step.Title.IsZero():
		return r.step.Title
	case main >= 0:
		return titleOf(r.events[main])
	case len(r.events) > 0:
		return titleOf(r.events[0])
	}
	return text.M("journal.an-edit")
}

// titleOf returns a line's head and, if that is only a name, what the line says of it.
func titleOf(e domain.Event) text.Msg {
	isName := e.Head.Who != ""
	if summary := e.Summary(); isName && !summary.IsZero() {
		return text.Dots(e.Head, summary)
	}
	return e.Head
}
