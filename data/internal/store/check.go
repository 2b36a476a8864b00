package store

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/jmoiron/sqlx"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// sound reads every page of a file, and holds its indexes against its tables.
func sound(db *sqlx.DB) error { return verdict(db, `PRAGMA integrity_check(1)`) }

func verdict(db *sqlx.DB, check string) error {
	var owner int
	var said string
	err := errors.Join(db.Get(&owner, `PRAGMA application_id`), db.Get(&said, check))
	switch {
	case err != nil:
		return explained(err)
	case said != "ok" || owner != applicationID:
		return desk.ErrDamaged
	}
	return nil
}

// Check reads everything in the database. It works on a copy, because a long
// read of the file itself would keep a running window from saving.
func (s *Store) Check() error {
	folder, err := os.MkdirTemp("", "takuban-check")
	if err != nil {
		return explained(err)
	}
	defer func() { _ = os.RemoveAll(folder) }() // the verdict matters more
	copied, err := stage(s.path, filepath.Join(folder, "check"))
	if err != nil {
		return err
	}
	return peek(copied, func(db *sqlx.DB) error {
		return errors.Join(
			verdict(db, `SELECT iif(count(*) = 0, 'ok', 'orphans') FROM pragma_foreign_key_check`),
			each(db, `SELECT title FROM steps`, decodes[text.Msg]),
			each(db, `SELECT event FROM lines`, decodes[domain.Event]),
			each(db, selectChanges, unpacks),
			each(db, `SELECT hash, data FROM images`, hashes),
		)
	})
}

// each fails unless every row is good. It holds one row at a time.
func each(db *sqlx.DB, query string, good func(*sqlx.Rows) bool) error {
	rows, err := db.Queryx(query)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // Err has the failure
	for rows.Next() {
		if !good(rows) {
			return desk.ErrDamaged
		}
	}
	return rows.Err()
}

func decodes[T any](row *sqlx.Rows) bool { return row.Scan(&jsonColumn[T]{}) == nil }

func unpacks(row *sqlx.Rows) bool {
	var stored changeRow
	if row.StructScan(&stored) != nil {
		return false
	}
	_, err := stored.change()
	return err == nil
}

func hashes(row *sqlx.Rows) bool {
	var hash string
	var image []byte
	return row.Scan(&hash, &image) == nil && desk.ImageHash(image) == hash
}
