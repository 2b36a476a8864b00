package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/jmoiron/sqlx"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"takuban/data/internal/fileerror"
	"takuban/domain/text"
)

const (
	// pagesPerBatch is 2 MB: a step that meets a copy waits for no more than that.
	pagesPerBatch = 512
	// partSuffix ends the name of a copy until it has been checked and synced.
	partSuffix = ".part"
)

// CopyTo writes a consistent copy of the database to a file that is not there yet.
func (s *Store) CopyTo(target string) error {
	if _, err := os.Lstat(target); err == nil {
		return text.Fail("backup.exists", target)
	}
	s.copying.Lock()
	defer s.copying.Unlock()
	removePartsOf(target)
	return copyDatabase(fileAt(s.path), target)
}

// copySource calls read with a connection to the database that is to be copied.
type copySource func(read func(*sqlx.DB) error) error

// fileAt is the file at path as a source. It has a connection of its own, so that
// steps go on during the copy.
func fileAt(path string) copySource {
	return func(read func(*sqlx.DB) error) error { return readFile(path, read) }
}

// copyDatabase copies source, and names the copy target only once it is checked and on
// the disk.
func copyDatabase(source copySource, target string) error {
	staged, err := stageCopy(source, target)
	if err != nil {
		return err
	}
	return installCopy(staged, target)
}

// stageCopy makes a checked copy of source beside target, and returns its path.
func stageCopy(source copySource, target string) (string, error) {
	file, err := os.CreateTemp(filepath.Dir(target), filepath.Base(target)+".*"+partSuffix)
	if errors.Is(err, fs.ErrNotExist) {
		return "", text.Fail("backup.no-folder", filepath.Dir(target))
	}
	if err != nil {
		return "", explain(err)
	}
	if err := copyAndCheck(source, file); err != nil {
		_ = os.Remove(file.Name()) // The first error is the one to report.
		return "", explain(err)
	}
	return file.Name(), nil
}

// copyAndCheck has SQLite copy source into an empty file, and closes that.
func copyAndCheck(source copySource, empty *os.File) error {
	err := copyPages(source, empty)
	if err := errors.Join(err, empty.Close()); err != nil {
		return err
	}
	return readFile(empty.Name(), checkIntegrity)
}

// installCopy syncs a staged file and renames it to target. If that fails, it removes
// the file.
func installCopy(staged, target string) error {
	err := syncPath(staged, os.O_RDWR)
	if err == nil {
		err = fileerror.Rename(staged, target)
	}
	if err != nil {
		_ = os.Remove(staged) // The first error is the one to report.
		return explain(err)
	}
	_ = syncPath(filepath.Dir(target), os.O_RDONLY) // Windows cannot sync a folder
	return nil
}

func syncPath(path string, flag int) error {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// backupSource is the driver's connection, whose own type is not exported.
type backupSource interface {
	NewBackup(targetURI string) (*sqlite.Backup, error)
}

// copyPages uses SQLite's online backup, which lets go of the source between
// batches and starts again if it was written to. VACUUM INTO would keep every
// step waiting until the whole file was copied.
//
// Each batch is synced. Left to pile up, they would reach the disk all at once,
// and a step's own sync would wait behind them.
func copyPages(source copySource, file *os.File) error {
	target, err := filepath.Abs(file.Name())
	if err != nil {
		return err
	}
	return source(func(db *sqlx.DB) error {
		return onConnection(db, func(conn any) error {
			targetURI := uri(target, "journal_mode(OFF)", "synchronous(OFF)")
			backup, err := conn.(backupSource).NewBackup(targetURI)
			if err != nil {
				return err
			}
			for {
				more, err := backup.Step(pagesPerBatch)
				if !more && sqliteCode(err) != sqlite3.SQLITE_BUSY {
					return errors.Join(err, backup.Finish())
				}
				if err := file.Sync(); err != nil {
					return errors.Join(err, backup.Finish())
				}
			}
		})
	})
}

// onConnection calls f with the driver's own connection, which nothing else can use
// meanwhile.
func onConnection(db *sqlx.DB, f func(conn any) error) error {
	conn, err := db.Conn(context.Background())
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }() // it only goes back to the pool
	return conn.Raw(f)
}

// readFile calls read on a database file of any format version, without changing or
// creating it.
func readFile(path string, read func(*sqlx.DB) error) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return text.Fail("store.missing")
	}
	db, err := sqlx.Open("sqlite", dsn(path, true))
	if err != nil {
		return err
	}
	return explain(errors.Join(read(db), db.Close()))
}
