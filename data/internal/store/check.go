package store

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"

	"github.com/jmoiron/sqlx"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// checkIntegrity reads every page of a file, and compares its indexes with its tables.
func checkIntegrity(db *sqlx.DB) error { return runCheck(db, `PRAGMA integrity_check(1)`) }

// checkQuickly reads every page of a file.
func checkQuickly(db *sqlx.DB) error { return runCheck(db, `PRAGMA quick_check(1)`) }

// runCheck fails with desk.ErrDamaged unless the file is Takuban's and the query returns "ok".
func runCheck(db *sqlx.DB, query string) error {
	var owner int
	if err := db.Get(&owner, `PRAGMA application_id`); err != nil {
		return explain(err)
	}
	var result string
	if err := db.Get(&result, query); err != nil {
		return explain(err)
	}
	if result != "ok" || owner != applicationID {
		return desk.ErrDamaged
	}
	return nil
}

// Check reads everything in the database. It works on a copy, because a long
// read of the file itself would keep a running window from saving.
func (s *Store) Check() error {
	folder, err := os.MkdirTemp("", "takuban-check")
	if err != nil {
		return explain(err)
	}
	defer func() { _ = os.RemoveAll(folder) }() // The check's result matters more.
	copied, err := stageCopy(fileAt(cmp.Or(s.migratedCopy, s.path)), filepath.Join(folder, "check"))
	if err != nil {
		return err
	}
	return readFile(copied, func(db *sqlx.DB) error {
		return errors.Join(
			runCheck(db, `SELECT iif(count(*) = 0, 'ok', 'orphans') FROM pragma_foreign_key_check`),
			runCheck(db, `SELECT iif((SELECT count(*) FROM lines) = count(*), 'ok', 'lost') FROM `+linesFirst),
			checkRows(db, `SELECT `+packedTitle+` FROM steps s`, isValidJSON[text.Msg]),
			checkRows(db, `SELECT `+packedEvent+` FROM lines l`, isValidJSON[domain.Event]),
			checkVersions(db),
			checkRows(db, `SELECT hash, data FROM images`, isValidImage),
		)
	})
}

// checkRows fails with desk.ErrDamaged unless every row is valid. It holds one row at
// a time.
func checkRows(db *sqlx.DB, query string, isValid func(*sqlx.Rows) bool) error {
	rows, err := db.Queryx(query)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // Err has the failure
	for rows.Next() {
		if !isValid(rows) {
			return desk.ErrDamaged
		}
	}
	return rows.Err()
}

func isValidJSON[T any](row *sqlx.Rows) bool {
	var stored packedJSON
	if err := row.StructScan(&stored); err != nil {
		return false
	}
	_, err := unpack[T](stored)
	return err == nil
}

// checkVersions reads each version that a change or a long record names.
func checkVersions(db *sqlx.DB) error {
	versions := newVersionReader(db)
	return checkRows(db, selectVersionsInUse, func(row *sqlx.Rows) bool {
		var stored changeRow
		if err := row.StructScan(&stored); err != nil {
			return false
		}
		_, err := versions.change(stored)
		return err == nil
	})
}

func isValidImage(row *sqlx.Rows) bool {
	var hash string
	var image []byte
	if err := row.Scan(&hash, &image); err != nil {
		return false
	}
	return desk.ImageHash(image) == hash
}
