package campaigntest

import (
	"errors"
	"slices"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/rules"
)

// recorder is a store that remembers the steps that wrote in the journal.
type recorder struct {
	desk.Store
	steps []desk.Commit
	lines int
}

func (r *recorder) Commit(c desk.Commit) error {
	r.lines += len(c.Lines)
	if len(c.Lines) > 0 {
		r.steps = append(r.steps, c)
	}
	return r.Store.Commit(c)
}

// Generate makes a database with one campaign of that size.
func Generate(path string, size Size) error {
	db, err := data.Open(data.OpenOptions{Path: path})
	if err != nil {
		return err
	}
	err = db.Atomically(func(store desk.Store) error { return fill(store, size) })
	return errors.Join(err, db.Close())
}

func fill(store desk.Store, size Size) error {
	played := &recorder{Store: store}
	shelf, err := desk.NewShelf(desk.Config{Store: played, Systems: rules.All()})
	if err != nil {
		return err
	}
	d, err := shelf.Sample(shelf.Systems[0], text.Japanese)
	if err != nil {
		return err
	}
	sample := played.steps
	if err := addCharacters(d, size.Characters); err != nil {
		return err
	}
	records, err := store.Records(d.World().Campaign.ID)
	if err != nil {
		return err
	}
	records = slices.DeleteFunc(records, func(r desk.Record) bool { return r.Kind != desk.CharacterRecord })

	lines := played.lines
	for i := 0; lines < size.Lines; i++ {
		step := sample[i%len(sample)]
		step.Lines = step.Lines[:min(len(step.Lines), size.Lines-lines)]
		lines += len(step.Lines)
		if err := store.Commit(reassign(step, &records[i%len(records)])); err != nil {
			return err
		}
	}
	return nil
}

// addCharacters copies the players, as non-player characters, until the
// campaign has that many characters.
func addCharacters(d *desk.Desk, total int) error {
	players := d.World().Players()
	for n := len(d.World().Characters(nil)); n < total; n++ {
		original := players[n%len(players)]
		result, err := d.Do(domain.Command{Verb: domain.DuplicateCharacter, Who: []domain.ID{original.ID}})
		if err != nil {
			return err
		}
		role := d.World().Character(result.Made[0]).Field(domain.CharacterRole)
		if _, err := d.Do(role.Set.With(string(domain.NonPlayer))); err != nil {
			return err
		}
	}
	return nil
}

// reassign returns a step as if it were another character's. It stores their
// sheet unchanged, so that it takes the room of a real step and can be undone.
func reassign(step desk.Commit, who *desk.Record) desk.Commit {
	step.Lines = slices.Clone(step.Lines)
	step.Voids = nil
	step.Reveals = nil
	for i := range step.Lines {
		step.Lines[i].Event.Who = who.ID
	}
	if len(step.Changes) > 0 {
		step.Changes = []desk.Change{{ID: who.ID, Before: who, After: who}}
	}
	return step
}
