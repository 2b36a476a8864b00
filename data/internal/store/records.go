package store

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/jmoiron/sqlx"

	"takuban/domain"
	"takuban/domain/desk"
)

type recordRow struct {
	RowID   int64
	ID      domain.ID
	Kind    desk.RecordKind
	Name    string
	Body    []byte
	Version int
	State   []byte
}

func records(q sqlx.Queryer, where string, args ...any) ([]desk.Record, error) {
	var rows []recordRow
	err := sqlx.Select(
		q,
		&rows,
		`SELECT rowid, id, kind, name, body, version, state FROM records WHERE `+where,
		args...)
	// ORDER BY would copy every sheet through SQLite's sorter.
	slices.SortFunc(rows, func(a, b recordRow) int { return cmp.Compare(a.RowID, b.RowID) })
	records := make([]desk.Record, len(rows))
	for i, r := range rows {
		records[i] = desk.Record{Kind: r.Kind, ID: r.ID, Name: r.Name, Body: r.Body, Version: r.Version, State: r.State}
	}
	return records, explained(err)
}

// Campaigns gives the record of every campaign, oldest first.
func (s *Store) Campaigns() ([]desk.Record, error) {
	return records(s.db, `kind = ?`, desk.CampaignRecord)
}

// Records gives all of a campaign's records.
func (s *Store) Records(campaign domain.ID) ([]desk.Record, error) {
	return records(s.db, `campaign = ?`, campaign)
}

// CreateCampaign stores a new campaign's own record.
func (s *Store) CreateCampaign(r desk.Record) error {
	return s.write(func(tx *sqlx.Tx) error { return put(tx, r.ID, r.ID, &r) })
}

// put stores a record, or deletes it if r is nil.
func put(tx *sqlx.Tx, campaign, id domain.ID, r *desk.Record) error {
	if r == nil {
		_, err := tx.Exec(`DELETE FROM records WHERE id = ?`, id)
		return err
	}
	_, err := tx.Exec(`
		INSERT INTO records (id, campaign, kind, name, body, version, state) VALUES (?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (id) DO UPDATE SET name = excluded.name, body = excluded.body, version = excluded.version, state = excluded.state`,
		id, campaign, r.Kind, r.Name, string(r.Body), r.Version, string(r.State))
	return err
}

// Pending gives a campaign's unfinished steps, the latest to be saved last.
func (s *Store) Pending(campaign domain.ID) ([]json.RawMessage, error) {
	return pending(s.db, campaign)
}

func pending(q sqlx.Queryer, campaign domain.ID) ([]json.RawMessage, error) {
	var rows [][]byte
	err := sqlx.Select(q, &rows, `SELECT body FROM pending WHERE campaign = ? ORDER BY position`, campaign)
	bodies := make([]json.RawMessage, len(rows))
	for i, row := range rows {
		bodies[i] = row
	}
	return bodies, err
}

// SavePending stores an unfinished step, after all the others.
func (s *Store) SavePending(campaign domain.ID, id string, body json.RawMessage) error {
	_, err := s.db.Exec(`REPLACE INTO pending (id, campaign, body) VALUES (?, ?, ?)`, id, campaign, string(body))
	return explained(err)
}

// DropPending forgets an unfinished step.
func (s *Store) DropPending(id string) error {
	_, err := s.db.Exec(`DELETE FROM pending WHERE id = ?`, id)
	return explained(err)
}
