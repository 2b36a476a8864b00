package desk

import "takuban/domain/text"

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

// Undo puts every record back as it was before the latest step. It fails if there
// is no step, or if the change cannot be saved.
func (d *Desk) Undo() error {
	if d.undo == nil {
		return text.Fail("journal.nothing-to-undo")
	}
	return d.setUndone(d.undo.ID, true)
}

// Redo restores the step that was undone last. It fails if there is none, as after
// any new step, or if the change cannot be saved.
func (d *Desk) Redo() error {
	if d.redo == nil {
		return text.Fail("journal.nothing-to-redo")
	}
	return d.setUndone(d.redo.ID, false)
}

// setUndone undoes or redoes a step, in the store and then in the desk's world.
func (d *Desk) setUndone(step int64, undone bool) error {
	changes, err := d.shelf.Store.Changes(step)
	if err != nil {
		return err
	}
	var restored, removed []Record
	for _, change := range changes {
		from := change.Before
		to := change.After
		if undone {
			from, to = to, from
		}
		if to == nil {
			removed = append(removed, *from)
		} else {
			restored = append(restored, *to)
		}
	}

	edits, err := decodeRecords(d.system.Info(), restored)
	if err != nil {
		return err
	}
	for _, r := range removed {
		if r.Kind == CharacterRecord {
			edits.Characters[r.ID] = nil
		} else {
			edits.Encounters[r.ID] = nil
		}
	}

	if err := d.shelf.Store.Turn(step, undone); err != nil {
		return saveError(err)
	}
	d.world = d.world.With(edits)
	d.opens = nil
	return d.readHistory()
}

func (d *Desk) readHistory() (err error) {
	d.undo, d.redo, err = d.shelf.Store.History(d.world.Campaign.ID)
	return err
}
