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

	"takuban/domain/text"
)

const (
	// pagesAtOnce is 2 MB: a step that meets a copy waits for no more than that.
	pagesAtOnce = 512
	// unfinished ends the name of a copy until it has been checked and synced.
	unfinished = ".part"
)

// CopyTo writes a consistent copy of the database to a file that is not there yet.
func (s *Store) CopyTo(target string) error {
	if _, err := os.Lstat(target); err == nil {
		return text.Fail("backup.exists", target)
	}
	s.copying.Lock()
	defer s.copying.Unlock()
	return copyWhole(s.path, target)
}

// copyWhole gives target its name only once it is sound and on the disk.
func copyWhole(source, target string) error {
	staged, err := stage(source, target)
	if err != nil {
		return err
	}
	return install(staged, target)
}

// stage makes a sound copy of source beside target, and returns its path.
func stage(source, target string) (string, error) {
	file, err := os.CreateTemp(filepath.Dir(target), filepath.Base(target)+".*"+unfinished)
	if errors.Is(err, fs.ErrNotExist) {
		return "", text.Fail("backup.no-folder", filepath.Dir(target))
	} else if err != nil {
		return "", explained(err)
	}
	err = file.Close()
	if err == nil {
		err = copyPages(source, file.Name())
	}
	if err == nil {
		err = peek(file.Name(), sound)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // err is the cause
		return "", explained(err)
	}
	return file.Name(), nil
}

// install syncs a staged file and renames it, or else removes it.
func install(staged, target string) error {
	err := flush(staged, os.O_RDWR)
	if err == nil {
		err = os.Rename(staged, target)
	}
	if err != nil {
		_ = os.Remove(staged) // err is the cause
		return explained(err)
	}
	_ = flush(filepath.Dir(target), os.O_RDONLY) // Windows cannot sync a folder
	return nil
}

func flush(path string, flag int) error {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// copyPages uses SQLite's online backup, which lets go of the source between
// batches and starts again if it was written to. VACUUM INTO would keep every
// step waiting until the whole file was copied.
func copyPages(source, target string) error {
	target, err := filepath.Abs(target)
	if err != nil {
		return err
	}
	return peek(source, func(db *sqlx.DB) error {
		return onConnection(db, func(conn any) error {
			backup, err := conn.(interface {
				NewBackup(string) (*sqlite.Backup, error)
			}).NewBackup(uri(target, "journal_mode(OFF)", "synchronous(OFF)"))
			if err != nil {
				return err
			}
			for more := true; more || code(err) == sqlite3.SQLITE_BUSY; {
				more, err = backup.Step(pagesAtOnce)
			}
			return errors.Join(err, backup.Finish())
		})
	})
}

// onConnection hands f the driver's own connection, which nothing else may use
// meanwhile.
func onConnection(db *sqlx.DB, f func(conn any) error) error {
	conn, err := db.Conn(context.Background())
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }() // it only goes back to the pool
	return conn.Raw(f)
}

// peek reads a file of any format version, without changing or making it.
func peek(path string, read func(*sqlx.DB) error) error {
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
	return explained(errors.Join(read(db), db.Close()))
}
