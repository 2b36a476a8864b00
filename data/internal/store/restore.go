package store

import (
	"database/sql/driver"
	"errors"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/jmoiron/sqlx"

	"takuban/data/internal/fileerror"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// RestoreBackup replaces the database with a backup. It first backs the database up
// or, if it is damaged, renames it, and returns the path of that file.
func (s *Store) RestoreBackup(b desk.Backup) (kept string, err error) { return s.restore(&b, false) }

// Rescue offers the newest sound backup in place of the open database.
func (s *Store) Rescue() (desk.Rescue, error) {
	return offerBackup(s.path, func(offer *desk.Backup) (string, error) { return s.restore(offer, true) })
}

// Rescue offers the newest sound backup in place of a database that is too
// damaged to open.
func Rescue(path string) (desk.Rescue, error) {
	path, err := resolvePath(path)
	if err != nil {
		return desk.Rescue{}, err
	}
	return offerBackup(path, func(offer *desk.Backup) (kept string, err error) {
		s := &Store{path: path, now: time.Now}
		err = s.takeLock()
		if err == nil {
			kept, err = s.restore(offer, true)
		}
		return kept, errors.Join(err, s.Close())
	})
}

func offerBackup(path string, accept func(*desk.Backup) (string, error)) (desk.Rescue, error) {
	r := desk.Rescue{Path: path}
	list, err := listBackups(path)
	for _, b := range list {
		readSummary(&b)
		if b.Problem == nil && readFile(b.Path, checkIntegrity) == nil {
			r.Offer = &b
			break
		}
	}
	r.Accept = func() (string, error) { return accept(r.Offer) }
	return r, explain(err)
}

// restore replaces the database with a backup, or with an empty one if b is nil.
// It returns where the old database is kept.
func (s *Store) restore(b *desk.Backup, damaged bool) (kept string, err error) {
	s.copying.Lock()
	defer s.copying.Unlock()
	staged, err := s.stageReplacement(b)
	if err == nil {
		kept, err = s.replaceWith(staged, damaged)
	}
	if err != nil {
		_ = os.Remove(staged) // The first error is the one to report.
		return "", text.Fail("backup.not-restored", text.Cause(explain(err)))
	}
	return kept, nil
}

// replaceWith puts a staged file in the database's place. Everything that needs
// room on the disk is done before the database is touched.
func (s *Store) replaceWith(staged string, damaged bool) (kept string, err error) {
	if !damaged {
		before, err := s.backUp(desk.BeforeRestore)
		if err == nil {
			return before.Path, s.whileClosed(func() error { return installCopy(staged, s.path) })
		}
		if !errors.Is(err, desk.ErrDamaged) {
			return "", err
		}
	}

	// A damaged file cannot be backed up, so it is renamed.
	kept = s.path + ".damaged-" + s.now().UTC().Format(stampLayout)
	return kept, s.whileClosed(func() error {
		if err := moveDatabase(s.path, kept); err != nil {
			return err
		}
		if err := installCopy(staged, s.path); err != nil {
			return errors.Join(err, moveDatabase(kept, s.path))
		}
		return nil
	})
}

// stageReplacement copies a backup beside the database, or makes an empty file if
// b is nil, and brings it up to date. After an error, staged may need removing.
func (s *Store) stageReplacement(b *desk.Backup) (staged string, err error) {
	if b == nil {
		staged = s.path + "." + s.now().UTC().Format(stampLayout) + partSuffix
	} else {
		staged, err = stageCopy(fileAt(b.Path), s.path)
	}
	if errors.Is(err, desk.ErrDamaged) || errors.Is(err, errNotOurs) {
		return "", text.Fail("backup.unsound")
	}
	if err != nil {
		return "", err
	}

	db, err := sqlx.Open("sqlite", dsn(staged, false))
	if err != nil {
		return staged, err
	}
	noBackup := func() error { return nil }
	err = migrate(db, false, noBackup)
	return staged, errors.Join(err, db.Close())
}

// whileClosed runs f with the file closed, as Windows needs in order to rename
// it. Whoever wants the store meanwhile waits, and then opens the new file.
func (s *Store) whileClosed(f func() error) error {
	if s.pool == nil {
		return f()
	}
	var result error
	err := onConnection(s.pool, func(conn any) error {
		result = conn.(io.Closer).Close()
		if result == nil {
			result = f()
		}
		return driver.ErrBadConn // This makes the pool discard the connection.
	})
	if err != nil && !errors.Is(err, driver.ErrBadConn) {
		return err
	}
	if result != nil {
		return result
	}
	return s.rememberFile()
}

// moveDatabase renames a database together with its rollback journal, which SQLite
// would otherwise apply to the next file of the old name.
func moveDatabase(from, to string) error {
	if err := os.Rename(from+"-journal", to+"-journal"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return fileerror.Rename(from, to)
}
