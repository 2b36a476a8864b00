package desk

import (
	"errors"
	"slices"

	"takuban/domain"
	"takuban/domain/known"
)

// ErrOutdated is returned by a snapshot whose campaign has since changed.
var ErrOutdated = errors.New("the campaign has changed since the snapshot")

// AnswerByPhone is Answer from the phone of a character's player, which the step's lines then
// name. It also fails if the question is anyone else's.
func (d *Desk) AnswerByPhone(who domain.ID, id, key, typed string) (Result, error) {
	return d.answer(id, answer{Key: key, Text: typed, Phone: who})
}

// SnapshotWithQuestions is Snapshot with the unfinished steps, for Opens and PlayersFilter.
func (d *Desk) SnapshotWithQuestions() *Desk {
	d.Opens() // which settles the program's dice
	snapshot := d.Snapshot()
	snapshot.pending = slices.Clone(d.pending)
	snapshot.shelf = new(*d.shelf) // restoring a backup gives the shelf another store
	return snapshot
}

// IsOutdated reports whether the desk that made a snapshot has stored or undone a step since.
// Whatever was read from the journal before it reports false belongs with the snapshot's world.
func (d *Desk) IsOutdated() bool { return d.writes.Load() != d.writesSeen }

// PlayersFilter returns what the players know at a snapshot, during a step as for
// PlayersScreenDuring. An earlier snapshot, which may be nil, saves reading the secret lines
// again. It fails if the journal cannot be read, and with ErrOutdated.
func (d *Desk) PlayersFilter(step *Open, earlier *Desk) (*known.Filter, error) {
	if earlier != nil && earlier.writes == d.writes {
		d.secrets = earlier.secrets
	}
	filter, err := d.playersFilter(worldDuring(step))
	if d.IsOutdated() {
		return nil, ErrOutdated
	}
	return filter, err
}

// notePhone has a line that is to come say that a character's phone had a part in it.
func (r *run) notePhone(who domain.ID) {
	if who != "" && !slices.Contains(r.phones, who) {
		r.phones = append(r.phones, who)
	}
}

// creditPhones has a line name the phones that have answered for those whom it is about, or
// with isLast all that no line has named yet.
func (r *run) creditPhones(e *domain.Event, isLast bool) {
	var waiting []domain.ID
	for _, id := range r.phones {
		who := r.step.Before.Character(id)
		isAbout := !e.Aside && (e.Who == id || e.RollOf(id) != nil)
		if who != nil && (isAbout || isLast) {
			e.Phones = append(e.Phones, who.Title())
		} else {
			waiting = append(waiting, id)
		}
	}
	r.phones = waiting
}
