package store

import (
	"database/sql/driver"
	"errors"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/jmoiron/sqlx"

	"takuban/domain/desk"
	"takuban/domain/text"
)

// RestoreBackup puts a backup in the database's place, having backed that up or, if
// it is damaged, set it aside.
func (s *Store) RestoreBackup(b desk.Backup) (kept string, err error) { return s.restore(&b, false) }

// Rescue offers the newest sound backup in place of the open database.
func (s *Store) Rescue() (desk.Rescue, error) {
	return rescue(s.path, func(offer *desk.Backup) (string, error) { return s.restore(offer, true) })
}

// Rescue offers the newest sound backup in place of a database that is too
// damaged to open.
func Rescue(path string) (desk.Rescue, error) {
	path, err := resolve(path)
	if err != nil {
		return desk.Rescue{}, err
	}
	return rescue(path, func(offer *desk.Backup) (kept string, err error) {
		s := &Store{path: path, now: time.Now}
		err = s.takeLock()
		if err == nil {
			kept, err = s.restore(offer, true)
		}
		return kept, errors.Join(err, s.Close())
	})
}

func rescue(path string, accept func(*desk.Backup) (string, error)) (desk.Rescue, error) {
	r := desk.Rescue{Path: path}
	list, err := listBackups(path)
	for _, b := range list {
		describe(&b)
		if b.Problem == nil && peek(b.Path, sound) == nil {
			r.Offer = &b
			break
		}
	}
	r.Accept = func() (string, error) { return accept(r.Offer) }
	return r, explained(err)
}

// restore does all that can fail for want of room before it touches the database.
// With no backup, it starts an empty one.
func (s *Store) restore(b *desk.Backup, damaged bool) (kept string, err error) {
	s.copying.Lock()
	defer s.copying.Unlock()
	staged, err := s.replacement(b)
	if err == nil && !damaged {
		var before desk.Backup
		before, err = s.backUp(desk.BeforeRestore)
		kept, damaged = before.Path, errors.Is(err, desk.ErrDamaged)
		if damaged {
			err = nil
		}
	}
	if err == nil {
		err = s.disconnected(func() (err error) {
			if !damaged {
				return install(staged, s.path)
			}
			kept = s.path + ".damaged-" + s.now().UTC().Format(stamp)
			err = move(s.path, kept)
			if err == nil {
				if err = install(staged, s.path); err != nil {
					err = errors.Join(err, move(kept, s.path))
				}
			}
			return err
		})
	}
	if err != nil {
		_ = os.Remove(staged) // err is the cause
		return "", text.Fail("backup.not-restored", text.Cause(explained(err)))
	}
	return kept, nil
}

// replacement stages a backup beside the database, in today's format.
func (s *Store) replacement(b *desk.Backup) (staged string, err error) {
	if b == nil {
		staged = s.path + "." + s.now().UTC().Format(stamp) + unfinished
	} else if staged, err = stage(b.Path, s.path); errors.Is(err, desk.ErrDamaged) || errors.Is(err, errNotOurs) {
		return "", text.Fail("backup.unsound")
	} else if err != nil {
		return "", err
	}
	db, err := sqlx.Open("sqlite", dsn(staged, false))
	if err != nil {
		return staged, err
	}
	return staged, errors.Join(migrate(db, false, func() error { return nil }), db.Close())
}

// disconnected runs f with the file closed, as Windows needs in order to rename
// it. Whoever wants the store meanwhile waits, and then opens the new file.
func (s *Store) disconnected(f func() error) (err error) {
	if s.pool == nil {
		return f()
	}
	discarded := onConnection(s.pool, func(conn any) error {
		err = conn.(io.Closer).Close()
		if err == nil {
			err = f()
		}
		return driver.ErrBadConn
	})
	if discarded != nil && !errors.Is(discarded, driver.ErrBadConn) {
		return discarded
	}
	return err
}

// move takes the rollback journal along, since SQLite would play it into
// whatever next has the old name.
func move(from, to string) error {
	if err := os.Rename(from+"-journal", to+"-journal"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return os.Rename(from, to)
}
