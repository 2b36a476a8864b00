package store

import (
	"cmp"
	"slices"

	"github.com/jmoiron/sqlx"

	"takuban/domain"
	"takuban/domain/desk"
)

// maxPlainSize is the most JSON, in bytes, that a record's row holds. That is quick to
// read, but all written again by every step. A longer record is read from its versions.
const maxPlainSize = 16 << 10

type recordRow struct {
	RowID   int64
	ID      domain.ID
	Kind    desk.RecordKind
	Name    string
	Body    []byte
	Version int
	State   []byte
	// Content is the id of a long record's version, or 0.
	Content int64
}

// readRecords returns the records that meet an SQL condition, oldest first.
func readRecords(q sqlx.Queryer, where string, args ...any) ([]desk.Record, error) {
	var rows []recordRow
	query := `SELECT rowid, id, kind, name, body, version, state, content FROM records WHERE ` + where
	if err := sqlx.Select(q, &rows, query, args...); err != nil {
		return nil, explain(err)
	}
	// ORDER BY would copy every sheet through SQLite's sorter.
	slices.SortFunc(rows, func(a, b recordRow) int { return cmp.Compare(a.RowID, b.RowID) })

	records := make([]desk.Record, len(rows))
	for i, r := range rows {
		records[i] = desk.Record{Kind: r.Kind, ID: r.ID, Name: r.Name, Body: r.Body, Version: r.Version, State: r.State}
		if r.Content != 0 {
			long, err := newVersionReader(q).record(r.ID, r.Content)
			if err != nil {
				return nil, err
			}
			records[i] = *long
		}
	}
	return records, nil
}

// Campaigns returns the record of every campaign, oldest first.
func (s *Store) Campaigns() ([]desk.Record, error) {
	return readRecords(s.db, `kind = ?`, desk.CampaignRecord)
}

// Records returns all of a campaign's records.
func (s *Store) Records(campaign domain.ID) ([]desk.Record, error) {
	return readRecords(s.db, `campaign = ?`, campaign)
}

// CreateCampaign stores a new campaign's own record.
func (s *Store) CreateCampaign(r desk.Record) error {
	return s.write(func(tx *sqlx.Tx) error { return putRecord(tx, r.ID, r.ID, &r) })
}

// putRecord stores a record, or deletes it if r is nil.
func putRecord(tx *sqlx.Tx, campaign, id domain.ID, r *desk.Record) error {
	if r == nil {
		_, err := tx.Exec(`DELETE FROM records WHERE id = ?`, id)
		return err
	}

	row := recordRow{Body: r.Body, State: r.State}
	if len(r.Body)+len(r.State) > maxPlainSize {
		long, err := saveVersion(tx, campaign, r, version{})
		if err != nil {
			return err
		}
		row = recordRow{Content: long.ID}
	}
	_, err := tx.Exec(`
		INSERT INTO records (id, campaign, kind, name, body, version, state, content) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (id) DO UPDATE SET name = excluded.name, body = excluded.body, version = excluded.version,
			state = excluded.state, content = excluded.content`,
		id, campaign, r.Kind, r.Name, string(row.Body), r.Version, string(row.State), row.Content)
	return err
}
