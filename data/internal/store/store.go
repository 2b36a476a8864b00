// Package store keeps campaigns in one SQLite file.
package store

import (
	"context"
	"embed"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"takuban/domain/text"
)

//go:embed migrations/*.sql
var migrations embed.FS

// applicationID is what the first migration writes in the file's header.
const applicationID = 0x544b424e

// Store is an open database.
type Store struct {
	db *sqlx.DB
	// lock keeps a second writer out: a desk holds its campaign in memory, and
	// would overwrite what another wrote.
	lock *flock.Flock
}

// Open opens the file at path. Unless readOnly, it makes and migrates it.
func Open(path string, readOnly bool) (_ *Store, err error) {
	if path, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	s := &Store{}
	defer func() {
		if err != nil {
			err = errors.Join(err, s.Close())
		}
	}()
	switch info, err := os.Stat(path); {
	case err == nil && info.IsDir():
		return nil, text.Fail("store.is-folder")
	case readOnly && errors.Is(err, fs.ErrNotExist):
		return nil, text.Fail("store.missing")
	}
	if !readOnly {
		if err := s.takeLock(path); err != nil {
			return nil, err
		}
	}
	if s.db, err = sqlx.Open("sqlite", dsn(path, readOnly)); err != nil {
		return nil, err
	}
	s.db.SetMaxOpenConns(1)
	if err := s.migrate(readOnly); err != nil {
		return nil, explained(err)
	}
	return s, nil
}

// explained words the failures of SQLite that a user can do something about.
func explained(err error) error {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		switch failure.Code() & 0xff { // the primary code
		case sqlite3.SQLITE_NOTADB:
			return text.Fail("store.not-ours")
		case sqlite3.SQLITE_CORRUPT:
			return text.Fail("store.damaged")
		}
	}
	return err
}

func (s *Store) takeLock(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	// A link to the file must not lead to a second lock.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	s.lock = flock.New(path + ".lock")
	locked, err := s.lock.TryLock()
	if err == nil && !locked {
		return text.Fail("store.in-use")
	}
	return err
}

// dsn keeps SQLite's rollback journal rather than a write-ahead log: users copy
// and sync the one file, and a copy of a live WAL database drops commits.
func dsn(path string, readOnly bool) string {
	path = filepath.ToSlash(path)
	if !strings.HasPrefix(path, "/") {
		path = "/" + path // file:///C:/…
	}
	query := url.Values{
		"_pragma": {"busy_timeout(5000)", "foreign_keys(1)", "synchronous(FULL)"},
		"_txlock": {"immediate"},
	}
	if readOnly {
		// Unlike mode=ro, this can still roll back a write that a crash cut short.
		query.Add("_pragma", "query_only(1)")
	}
	return (&url.URL{Scheme: "file", Path: path, RawQuery: query.Encode()}).String()
}

func (s *Store) migrate(readOnly bool) error {
	var owner, foreign int
	if err := s.db.Get(&owner, `PRAGMA application_id`); err != nil {
		return err
	}
	const tables = `SELECT count(*) FROM sqlite_schema WHERE name NOT IN ('goose_db_version', 'sqlite_sequence')`
	if err := s.db.Get(&foreign, tables); err != nil {
		return err
	}
	if owner != applicationID && (owner != 0 || foreign > 0 || readOnly) {
		return text.Fail("store.not-ours")
	}
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.db.DB, files, goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	ctx := context.Background()
	current, latest, err := provider.GetVersions(ctx)
	switch {
	case err != nil:
		return err
	case current > latest:
		return text.Fail("store.too-new")
	case current < latest && readOnly:
		return text.Fail("store.too-old")
	case current < latest:
		_, err = provider.Up(ctx)
	}
	return err
}

// Close closes the file and lets another writer have it.
func (s *Store) Close() (err error) {
	if s.db != nil {
		err = s.db.Close()
	}
	if s.lock != nil {
		err = errors.Join(err, s.lock.Unlock())
	}
	return err
}

// write runs f in one transaction.
func (s *Store) write(f func(*sqlx.Tx) error) error {
	tx, err := s.db.Beginx()
	if err != nil {
		return err
	}
	if err := f(tx); err != nil {
		_ = tx.Rollback() // SQLite may have rolled back already, and err is the cause
		return err
	}
	return tx.Commit()
}
