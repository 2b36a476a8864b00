package campaigntest

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"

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
	players := d.World().Players()
	originals := len(d.World().Characters(nil))
	if err := addCharacters(d, size.Characters); err != nil {
		return err
	}
	records, err := store.Records(d.World().Campaign.ID)
	if err != nil {
		return err
	}
	records = slices.DeleteFunc(records, func(r desk.Record) bool { return r.Kind != desk.CharacterRecord })
	r := repeater{players: players, copies: records[originals:]}

	// The last round is played out with no lines, so that it leaves no sheet half made.
	for lines := played.lines; lines < size.Lines; r.round++ {
		for _, step := range sample {
			step.Lines = step.Lines[:min(len(step.Lines), size.Lines-lines)]
			lines += len(step.Lines)
			repeated, err := r.reassign(step)
			if err != nil {
				return err
			}
			if err := store.Commit(repeated); err != nil {
				return err
			}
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

// repeater gives the sample's steps to the copies. In each round, the next few
// copies stand in for the sample's players.
type repeater struct {
	players      []*domain.Character
	copies       []desk.Record
	round, steps int
}

// reassign returns a step whose lines are about the next copy, and which changes
// one stand-in: it gets the sheet that its player had after the step.
func (r *repeater) reassign(step desk.Commit) (desk.Commit, error) {
	r.steps++
	step.Lines = slices.Clone(step.Lines)
	step.Voids = nil
	step.Reveals = nil
	for i := range step.Lines {
		step.Lines[i].Event.Who = r.copies[r.steps%len(r.copies)].ID
	}

	if len(step.Changes) == 0 {
		return step, nil
	}
	standIn := r.standIn(0)
	sheet := standIn.State
	for i, player := range r.players {
		at := slices.IndexFunc(step.Changes, func(c desk.Change) bool { return c.ID == player.ID })
		if at >= 0 {
			standIn = r.standIn(i)
			sheet = step.Changes[at].After.State
		}
	}
	change, err := r.change(standIn, sheet)
	step.Changes = []desk.Change{change}
	return step, err
}

func (r *repeater) standIn(player int) *desk.Record {
	return &r.copies[(r.round*len(r.players)+player)%len(r.copies)]
}

// change gives a record another sheet. It also puts the step's number in the notes,
// since a record that is exactly as it once was would take no room.
func (r *repeater) change(record *desk.Record, sheet json.RawMessage) (desk.Change, error) {
	var character domain.Character
	if err := json.Unmarshal(record.Body, &character); err != nil {
		return desk.Change{}, err
	}
	character.Notes = strconv.Itoa(r.steps)
	body, err := json.Marshal(&character)

	before := *record
	record.Body = body
	record.State = sheet
	after := *record
	return desk.Change{ID: record.ID, Before: &before, After: &after}, err
}
