// Package store keeps campaigns in one SQLite file, and backups of it beside it.
package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"github.com/jmoiron/sqlx"
	sqlite3 "modernc.org/sqlite/lib"

	"takuban/domain/desk"
	"takuban/domain/text"
)

// maxSizeCheckedOnOpen is the size, in bytes, up to which a file is checked before
// it is written to. A larger one would delay the start, and is checked by the
// backup that follows it.
const maxSizeCheckedOnOpen = 4 << 20

// Store is an open database.
type Store struct {
	// db is pool or, within Atomically, a transaction.
	db   executor
	pool *sqlx.DB
	path string
	now  func() time.Time
	// temporaryFolder, if set, holds migratedCopy, which is read instead of the file at path.
	temporaryFolder, migratedCopy string
	// lock keeps a second writer out: a desk holds its campaign in memory, and
	// would overwrite what another wrote.
	lock *flock.Flock
	// copying is held for a backup or a restore.
	copying sync.Mutex

	// writing is held for a write, and guards file and lastStep. They say what this
	// store last left at path, so that it notices when something else is there.
	writing  sync.Mutex
	file     fs.FileInfo
	lastStep string
	// isUntidy is set once this store has written, and so may have left rows that are not plain.
	isUntidy atomic.Bool
}

type executor interface {
	sqlx.Ext
	Get(dest any, query string, args ...any) error
	Select(dest any, query string, args ...any) error
	SelectContext(ctx context.Context, dest any, query string, args ...any) error
	QueryRow(query string, args ...any) *sql.Row
}

// Open opens the file at path. Unless readOnly, it makes and migrates it.
func Open(path string, readOnly bool) (*Store, error) {
	path, err := resolvePath(path)
	if err != nil {
		return nil, err
	}
	s := &Store{path: path, now: time.Now}
	if err := s.open(readOnly); err != nil {
		_ = s.Close() // The first error is the one to report.
		return nil, explain(err)
	}
	return s, nil
}

// resolvePath returns an absolute path with its links followed, so that a file has
// only one lock and one set of backups.
func resolvePath(path string) (string, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return filepath.Abs(path)
}

func (s *Store) open(readOnly bool) error {
	info, err := os.Stat(s.path)
	exists := err == nil
	switch {
	case exists && info.IsDir():
		return text.Fail("store.is-folder")
	case readOnly && errors.Is(err, fs.ErrNotExist):
		return text.Fail("store.missing")
	case !readOnly:
		if err := s.takeLock(); err != nil {
			return err
		}
		removeLeftovers(s.path)
	}
	// A file that has backups was ours, whatever has become of its header.
	backups, _ := listBackups(s.path) // if they cannot be listed, the next backup says so
	if exists && info.Size() == 0 && len(backups) > 0 {
		return desk.ErrDamaged
	}
	if err := s.connect(s.path, readOnly); err != nil {
		return err
	}
	err = migrate(s.pool, readOnly, s.beforeMigration)
	if errors.Is(err, errTooOld) {
		err = s.readMigratedCopy()
	}
	switch {
	case sqliteCode(err) == sqlite3.SQLITE_NOTADB && len(backups) > 0:
		return desk.ErrDamaged
	case err != nil:
		return err
	case !readOnly && exists && info.Size() <= maxSizeCheckedOnOpen:
		if err := checkQuickly(s.pool); err != nil {
			return err
		}
	}
	if !readOnly {
		shrinkIfMostlyFree(s.pool)
	}
	return s.rememberFile()
}

// connect has the store use the file at path, instead of any that it used.
func (s *Store) connect(path string, readOnly bool) error {
	if s.pool != nil {
		if err := s.pool.Close(); err != nil {
			return err
		}
	}
	pool, err := sqlx.Open("sqlite", dsn(path, readOnly))
	if err != nil {
		return err
	}
	pool.SetMaxOpenConns(1)
	s.pool = pool
	s.db = pool
	return nil
}

func (s *Store) beforeMigration() error {
	_, err := s.BackUp(desk.BeforeMigration)
	if err == nil || errors.Is(err, desk.ErrDamaged) {
		return err
	}
	return text.Fail("backup.not-migrated", text.Cause(err))
}

func (s *Store) takeLock() error {
	if err := os.MkdirAll(filepath.Dir(s.path), 0o700); err != nil {
		return err
	}
	s.lock = flock.New(s.path + ".lock")
	locked, err := s.lock.TryLock()
	if err == nil && !locked {
		return text.Fail("store.in-use")
	}
	return err
}

// smallCache keeps half a megabyte of pages for each connection. The system caches the file anyway.
const smallCache = "cache_size(-512)"

// dsn returns the address to open a database by. It keeps SQLite's rollback journal
// rather than a write-ahead log: users copy and sync the one file, and a copy of a
// live WAL database drops commits. A commit ends by deleting the journal, and only
// synchronous(EXTRA) syncs the folder then, so that a power cut cannot bring it back.
func dsn(path string, readOnly bool) string {
	pragmas := []string{"busy_timeout(5000)", "foreign_keys(1)", "synchronous(EXTRA)", smallCache}
	if readOnly {
		// Unlike mode=ro, this can still roll back a write that a crash cut short.
		pragmas = append(pragmas, "query_only(1)")
	}
	return uri(path, pragmas...)
}

func uri(path string, pragmas ...string) string {
	path = filepath.ToSlash(path)
	if !strings.HasPrefix(path, "/") {
		path = "/" + path // file:///C:/…
	}
	query := url.Values{"_pragma": pragmas, "_txlock": {"immediate"}}
	return (&url.URL{Scheme: "file", Path: path, RawQuery: query.Encode()}).String()
}

// Close waits for a backup that is under way, closes the file and lets another
// writer have it.
func (s *Store) Close() (err error) {
	s.copying.Lock()
	defer s.copying.Unlock()
	s.tidy()
	if s.pool != nil {
		err = s.pool.Close()
	}
	if s.temporaryFolder != "" {
		err = errors.Join(err, os.RemoveAll(s.temporaryFolder))
	}
	if s.lock != nil {
		err = errors.Join(err, s.lock.Unlock())
	}
	return err
}

// Atomically makes one transaction of all that f does with the store it is given.
func (s *Store) Atomically(f func(desk.Store) error) error {
	return s.write(func(tx *sqlx.Tx) error { return f(&Store{db: tx}) })
}

// write runs f in one transaction. It fails with desk.ErrReplaced if the file is no
// longer the one that this store has been writing.
func (s *Store) write(f func(*sqlx.Tx) error) error {
	if tx, inTransaction := s.db.(*sqlx.Tx); inTransaction {
		return explain(f(tx))
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.hasMoved() {
		return desk.ErrReplaced
	}

	tx, err := s.pool.Beginx()
	if err != nil {
		return explain(err)
	}
	defer func() { _ = tx.Rollback() }() // after a commit, or SQLite's own rollback, there is nothing to do
	if err := s.checkNotOverwritten(tx); err != nil {
		return explain(err)
	}
	if err := f(tx); err != nil {
		return explain(err)
	}
	lastStep, err := readLastStep(tx)
	if err != nil {
		return explain(err)
	}
	if err := tx.Commit(); err != nil {
		return explain(err)
	}
	s.lastStep = lastStep
	s.isUntidy.Store(true)
	return nil
}

// exec is write for a single statement.
func (s *Store) exec(statement string, args ...any) error {
	return s.write(func(tx *sqlx.Tx) error {
		_, err := tx.Exec(statement, args...)
		return err
	})
}

// read runs f in a transaction that takes no write lock.
func (s *Store) read(f func(*sqlx.Tx) error) error {
	if tx, inTransaction := s.db.(*sqlx.Tx); inTransaction {
		return explain(f(tx))
	}
	tx, err := s.pool.BeginTxx(context.Background(), &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return explain(err)
	}
	err = f(tx)
	return explain(errors.Join(err, tx.Rollback()))
}

// Path returns the path of the database's file.
func (s *Store) Path() string { return s.path }

// tidy makes the records quick to read at the next start. Nothing is lost if it fails.
func (s *Store) tidy() {
	if !s.isUntidy.Load() {
		return
	}
	if err := s.write(makeRowsPlain); err != nil {
		slog.Warn("making the records' rows plain", "error", err)
	}
	s.isUntidy.Store(false)
}
