package store

import (
	"encoding/json"

	"github.com/jmoiron/sqlx"

	"takuban/domain"
)

// Pending returns a campaign's unfinished steps, in the order in which they were last
// saved.
func (s *Store) Pending(campaign domain.ID) ([]json.RawMessage, error) {
	return readPending(s.db, campaign)
}

func readPending(q sqlx.Queryer, campaign domain.ID) ([]json.RawMessage, error) {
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
	return s.exec(`REPLACE INTO pending (id, campaign, body) VALUES (?, ?, ?)`, id, campaign, string(body))
}

// DropPending deletes an unfinished step.
func (s *Store) DropPending(id string) error {
	return s.exec(`DELETE FROM pending WHERE id = ?`, id)
}
