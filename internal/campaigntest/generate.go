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

// recorder notes the steps that wrote in the journal.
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
	return errors.Join(db.Atomically(func(store desk.Store) error { return fill(store, size) }), db.Close())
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
	if err := populate(d, size.Characters); err != nil {
		return err
	}
	records, err := store.Records(d.World().Campaign.ID)
	if err != nil {
		return err
	}
	records = slices.DeleteFunc(records, func(r desk.Record) bool { return r.Kind != desk.CharacterRecord })
	for i, lines := 0, played.lines; lines < size.Lines; i++ {
		step := sample[i%len(sample)]
		step.Lines = step.Lines[:min(len(step.Lines), size.Lines-lines)]
		lines += len(step.Lines)
		if err := store.Commit(recast(step, &records[i%len(records)])); err != nil {
			return err
		}
	}
	return nil
}

func populate(d *desk.Desk, characters int) error {
	players := d.World().Players()
	for n := len(d.World().Characters(nil)); n < characters; n++ {
		copied, err := d.Do(
			domain.Command{Verb: domain.DuplicateCharacter, Who: []domain.ID{players[n%len(players)].ID}},
		)
		if err == nil {
			_, err = d.Do(
				d.World().Character(copied.Made[0]).Field(domain.CharacterRole).Set.With(string(domain.NonPlayer)),
			)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// recast makes a step someone else's. It stores their sheet unchanged, so that
// it takes the room of a real step and can be undone.
func recast(step desk.Commit, who *desk.Record) desk.Commit {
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
