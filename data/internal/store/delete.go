package store

import (
	"github.com/jmoiron/sqlx"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// DeleteCampaign implements desk.Deleter.
func (s *Store) DeleteCampaign(campaign domain.ID, settings ...string) (desk.Backup, error) {
	s.copying.Lock()
	defer s.copying.Unlock()
	backup, err := s.backUp(desk.BeforeDeletion)
	if err != nil {
		return backup, text.Fail("backup.not-deleted", text.Cause(err))
	}
	err = s.write(func(tx *sqlx.Tx) error {
		if err := deleteRows(tx, campaign); err != nil {
			return err
		}
		for _, key := range settings {
			if _, err := tx.Exec(`DELETE FROM settings WHERE key = ?`, key); err != nil {
				return err
			}
		}
		return deleteUnusedImages(tx)
	})
	if err != nil {
		return backup, err
	}
	shrink(s.pool)
	return backup, nil
}

func deleteRows(tx *sqlx.Tx, campaign domain.ID) error {
	const ofItsSteps = ` WHERE step IN (SELECT id FROM steps WHERE campaign = ?)`
	for _, statement := range []string{
		`DELETE FROM amendments` + ofItsSteps,
		`DELETE FROM lines` + ofItsSteps,
		`DELETE FROM changes` + ofItsSteps,
		`DELETE FROM line_texts WHERE campaign = ?`,
		`DELETE FROM dictionaries WHERE campaign = ?`,
		`DELETE FROM versions WHERE campaign = ?`,
		`DELETE FROM steps WHERE campaign = ?`,
		`DELETE FROM pending WHERE campaign = ?`,
		`DELETE FROM records WHERE campaign = ?`,
	} {
		if _, err := tx.Exec(statement, campaign); err != nil {
			return err
		}
	}
	return nil
}

// deleteUnusedImages deletes the images that no record, unfinished step or Undo needs.
func deleteUnusedImages(tx *sqlx.Tx) error {
	var hashes []string
	if err := tx.Select(&hashes, `SELECT hash FROM images`); err != nil {
		return err
	}
	unused := map[string]bool{}
	for _, hash := range hashes {
		unused[hash] = true
	}
	keepImagesOf := func(content []byte) {
		for _, hash := range imageHashes(content) {
			delete(unused, hash)
		}
	}

	const selectBodies = `SELECT body FROM records UNION ALL SELECT body FROM pending`
	err := eachRow(tx, selectBodies, func(row struct{ Body []byte }) error {
		keepImagesOf(row.Body)
		return nil
	})
	if err != nil {
		return err
	}

	versions := newVersionReader(tx)
	err = eachRow(tx, selectVersionsInUse, func(row changeRow) error {
		for _, id := range []int64{row.Before, row.After} {
			if id == 0 || len(unused) == 0 {
				continue
			}
			content, err := versions.content(row.Record, id)
			if err != nil {
				return err
			}
			keepImagesOf(content)
		}
		return nil
	})
	if err != nil {
		return err
	}

	for hash := range unused {
		if _, err := tx.Exec(`DELETE FROM images WHERE hash = ?`, hash); err != nil {
			return err
		}
	}
	return nil
}
