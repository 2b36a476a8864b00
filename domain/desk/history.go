package desk

import (
	"takuban/domain"
	"takuban/domain/text"
)

// History returns the titles of the steps that Undo and Redo would act on. A zero
// message means that there is none.
func (d *Desk) History() (undo, redo text.Msg) {
	if d.undo != nil {
		undo = d.undo.Title
	}
	if d.redo != nil {
		redo = d.redo.Title
	}
	return undo, redo
}

// Undo puts every record back as it was before the latest step, or run of FoesAct. It
// fails if there is no step, or if the change cannot be saved.
//
// The program's dice are kept, and fall the same way if the step is played again.
func (d *Desk) Undo() error {
	for continuesRun(d.undo) {
		if err := d.undoStep(); err != nil {
			return err
		}
	}
	return d.undoStep()
}

func (d *Desk) undoStep() error {
	if d.undo == nil {
		return text.Fail("journal.nothing-to-undo")
	}
	step := d.undo.ID
	rolled, err := d.programDiceOf(step)
	if err != nil {
		return err
	}
	if err := d.setUndone(step, true); err != nil {
		return err
	}
	d.undoneDice.keep(step, rolled)
	return nil
}

// Redo restores the step that was undone last. It fails if there is none, as after
// any new step, or if the change cannot be saved.
func (d *Desk) Redo() error {
	err := d.redoStep()
	for err == nil && continuesRun(d.redo) {
		err = d.redoStep()
	}
	return err
}

func (d *Desk) redoStep() error {
	if d.redo == nil {
		return text.Fail("journal.nothing-to-redo")
	}
	d.undoneDice.drop(d.redo.ID)
	return d.setUndone(d.redo.ID, false)
}

// setUndone undoes or redoes a step, in the store and then in the desk's world.
func (d *Desk) setUndone(step int64, undone bool) error {
	changes, err := d.shelf.Store.Changes(step)
	if err != nil {
		return err
	}
	if undone {
		changes = reversed(changes)
	}
	world, err := d.worldAfter(changes)
	if err != nil {
		return err
	}
	d.writes.Add(1)
	if err := d.shelf.Store.Turn(step, undone); err != nil {
		return saveError(err)
	}
	d.world = world
	d.opens = nil
	return d.readHistory()
}

// reversed returns the changes that take some others back.
func reversed(changes []Change) []Change {
	back := make([]Change, len(changes))
	for i, change := range changes {
		back[i] = Change{ID: change.ID, Before: change.After, After: change.Before}
	}
	return back
}

// worldAfter returns the present world with each record as a change leaves it.
func (d *Desk) worldAfter(changes []Change) (*domain.World, error) {
	var restored, removed []Record
	for _, change := range changes {
		if change.After == nil {
			removed = append(removed, *change.Before)
		} else {
			restored = append(restored, *change.After)
		}
	}

	edits, err := decodeRecords(d.system.Info(), restored)
	if err != nil {
		return nil, err
	}
	for _, r := range removed {
		switch r.Kind {
		case CharacterRecord:
			edits.Characters[r.ID] = nil
		case EncounterRecord:
			edits.Encounters[r.ID] = nil
		case ScenarioRecord:
			edits.Scenarios[r.ID] = nil
		case SceneRecord:
			edits.Scenes[r.ID] = nil
		}
	}
	return d.world.With(edits), nil
}

func (d *Desk) readHistory() (err error) {
	d.undo, d.redo, err = d.shelf.Store.History(d.world.Campaign.ID)
	return err
}
