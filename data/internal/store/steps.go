package store

import (
	"database/sql"
	"encoding/json"
	"errors"

	"github.com/jmoiron/sqlx"

	"takuban/domain"
	"takuban/domain/desk"
)

// Commit stores a finished step, and abandons whatever could be redone.
func (s *Store) Commit(c desk.Commit) error {
	return s.write(func(tx *sqlx.Tx) error {
		for _, abandon := range []string{
			`DELETE FROM changes WHERE step IN (SELECT id FROM steps WHERE campaign = ? AND status = 'undone')`,
			`UPDATE steps SET status = 'abandoned' WHERE campaign = ? AND status = 'undone'`,
		} {
			if _, err := tx.Exec(abandon, c.Campaign); err != nil {
				return err
			}
		}
		for _, change := range c.Changes {
			if err := putRecord(tx, c.Campaign, change.ID, change.After); err != nil {
				return err
			}
		}
		if err := writeStep(tx, c, desk.Done); err != nil {
			return err
		}
		_, err := tx.Exec(`DELETE FROM pending WHERE id = ?`, c.Pending)
		return err
	})
}

// writeStep adds a step to the history, and leaves the records as they are.
func writeStep(tx *sqlx.Tx, c desk.Commit, status desk.StepStatus) error {
	var step int64
	err := tx.Get(&step, `INSERT INTO steps (campaign, at, session, title, status) VALUES (?, ?, ?, ?, ?) RETURNING id`,
		c.Campaign, c.At.UnixMilli(), c.Session, asJSON(&c.Title), status)
	if err != nil {
		return err
	}
	for _, change := range c.Changes {
		packed, err := packChange(change)
		if err != nil {
			return err
		}
		const insert = `INSERT INTO changes (step, record, packed) VALUES (?, ?, ?)`
		if _, err := tx.Exec(insert, step, change.ID, packed); err != nil {
			return err
		}
	}
	return writeLines(tx, step, c)
}

// History returns the latest step that is done and the earliest that is undone. Either
// may be nil.
func (s *Store) History(campaign domain.ID) (undo, redo *desk.StoredStep, err error) {
	const query = `SELECT id, title FROM steps WHERE campaign = ? AND `
	undo, err = s.findStep(query+`status = 'done' ORDER BY id DESC LIMIT 1`, campaign)
	if err != nil {
		return nil, nil, err
	}
	redo, err = s.findStep(query+`status = 'undone' ORDER BY id LIMIT 1`, campaign)
	return undo, redo, err
}

func (s *Store) findStep(query string, campaign domain.ID) (*desk.StoredStep, error) {
	var step desk.StoredStep
	var title []byte
	err := s.db.QueryRow(query, campaign).Scan(&step.ID, &title)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return &step, json.Unmarshal(title, &step.Title)
}

// Changes returns the records that a step changed.
func (s *Store) Changes(step int64) ([]desk.Change, error) { return readChanges(s.db, step) }

func readChanges(q sqlx.Queryer, step int64) ([]desk.Change, error) {
	return selectChangesWhere(q, `step = ? ORDER BY rowid`, step)
}

// FirstChanges implements desk.Rewinder.
func (s *Store) FirstChanges(campaign domain.ID, step int64) ([]desk.Change, error) {
	const firstOfEachRecord = `(step, record) IN (
		SELECT min(c.step), c.record FROM steps s CROSS JOIN changes c ON c.step = s.id
		WHERE s.campaign = ? AND s.status = 'done' AND s.id >= ? GROUP BY c.record)`
	return selectChangesWhere(s.db, firstOfEachRecord, campaign, step)
}

func selectChangesWhere(q sqlx.Queryer, condition string, args ...any) ([]desk.Change, error) {
	var rows []changeRow
	if err := sqlx.Select(q, &rows, selectChanges+` WHERE `+condition, args...); err != nil {
		return nil, explain(err)
	}
	changes := make([]desk.Change, len(rows))
	for i, row := range rows {
		change, err := row.change()
		if err != nil {
			return nil, err
		}
		changes[i] = change
	}
	return changes, nil
}

// Turn undoes or redoes a step: it sets the step's status, and puts its records as
// they were before or after it.
func (s *Store) Turn(step int64, undone bool) error {
	return s.write(func(tx *sqlx.Tx) error {
		status := "done"
		if undone {
			status = "undone"
		}
		var campaign domain.ID
		const update = `UPDATE steps SET status = ? WHERE id = ? RETURNING campaign`
		if err := tx.Get(&campaign, update, status, step); err != nil {
			return err
		}
		changes, err := readChanges(tx, step)
		if err != nil {
			return err
		}
		for _, change := range changes {
			record := change.After
			if undone {
				record = change.Before
			}
			if err := putRecord(tx, campaign, change.ID, record); err != nil {
				return err
			}
		}
		return nil
	})
}
