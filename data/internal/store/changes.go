package store

import (
	"github.com/jmoiron/sqlx"

	"takuban/domain"
	"takuban/domain/desk"
)

// changeRow is a row of the changes table. Before and After are the ids of versions.
type changeRow struct {
	Record        domain.ID
	Before, After int64
}

// writeChange stores a change. Its Before is nearly always an earlier change's After,
// and then takes no room.
func writeChange(tx *sqlx.Tx, campaign domain.ID, step int64, position int, c desk.Change) error {
	before, err := saveVersion(tx, campaign, c.Before, version{})
	if err != nil {
		return err
	}
	after, err := saveVersion(tx, campaign, c.After, before)
	if err != nil {
		return err
	}
	return insertChange(tx, step, position, changeRow{Record: c.ID, Before: before.ID, After: after.ID})
}

func insertChange(tx *sqlx.Tx, step int64, position int, row changeRow) error {
	const insert = `INSERT INTO changes (step, position, record, before, after) VALUES (?, ?, ?, ?, ?)`
	_, err := tx.Exec(insert, step, position, row.Record, row.Before, row.After)
	return err
}

// Changes returns the records that a step changed.
func (s *Store) Changes(step int64) ([]desk.Change, error) {
	return newVersionReader(s.db).changesOfStep(step)
}

// FirstChanges implements desk.Rewinder.
func (s *Store) FirstChanges(campaign domain.ID, step int64) ([]desk.Change, error) {
	// Beside min, SQLite takes the other columns from the row that has the minimum.
	const firstOfEachRecord = `SELECT record, before, after FROM (
		SELECT min(c.step), c.record, c.before, c.after FROM steps s CROSS JOIN changes c ON c.step = s.id
		WHERE s.campaign = ? AND s.status = 'done' AND s.id >= ? GROUP BY c.record)`
	return newVersionReader(s.db).changes(firstOfEachRecord, campaign, step)
}

func (r versionReader) changesOfStep(step int64) ([]desk.Change, error) {
	return r.changes(`SELECT record, before, after FROM changes WHERE step = ? ORDER BY position`, step)
}

// changes reads the changes whose rows a query selects.
func (r versionReader) changes(query string, args ...any) ([]desk.Change, error) {
	var rows []changeRow
	if err := sqlx.Select(r.db, &rows, query, args...); err != nil {
		return nil, explain(err)
	}
	changes := make([]desk.Change, len(rows))
	for i, row := range rows {
		change, err := r.change(row)
		if err != nil {
			return nil, err
		}
		changes[i] = change
	}
	return changes, nil
}

func (r versionReader) change(row changeRow) (desk.Change, error) {
	before, err := r.record(row.Record, row.Before)
	if err != nil {
		return desk.Change{}, err
	}
	after, err := r.record(row.Record, row.After)
	return desk.Change{ID: row.Record, Before: before, After: after}, err
}

// selectVersionsInUse lists, as changeRows, the versions that records and changes name.
const selectVersionsInUse = `
	SELECT id AS record, 0 AS before, content AS after FROM records
	UNION ALL SELECT record, before, after FROM changes`
