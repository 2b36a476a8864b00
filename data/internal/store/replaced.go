package store

import (
	"errors"
	"io/fs"
	"os"

	"github.com/jmoiron/sqlx"

	"takuban/domain/desk"
	"takuban/domain/text"
)

// rememberFile takes the file that is now at the store's path as its own.
func (s *Store) rememberFile() (err error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.lastStep, err = readLastStep(s.pool)
	if err != nil {
		return err
	}
	s.file, err = os.Stat(s.path)
	return err
}

// hasMoved reports whether the open file has been deleted or renamed, or has had
// another renamed onto it.
func (s *Store) hasMoved() bool {
	now, err := os.Stat(s.path)
	if err != nil {
		return errors.Is(err, fs.ErrNotExist)
	}
	return !os.SameFile(s.file, now)
}

// checkNotOverwritten fails with desk.ErrReplaced if another database has been copied
// into the open file. SQLite would carry on, and the two would be mixed.
func (s *Store) checkNotOverwritten(tx *sqlx.Tx) error {
	lastStep, err := readLastStep(tx)
	if err == nil && lastStep != s.lastStep {
		return desk.ErrReplaced
	}
	return err
}

// readLastStep returns a text that identifies the newest step of any campaign.
func readLastStep(q sqlx.Queryer) (step string, err error) {
	err = sqlx.Get(q, &step, `SELECT coalesce((SELECT id || ' ' || at FROM steps ORDER BY id DESC LIMIT 1), '')`)
	return step, err
}

// Reopen goes on with the file that has taken the open one's place. A file that was
// moved or deleted can still be read, and so is first kept as a backup, whose path
// Reopen returns. If nothing has taken its place, it is put back.
func (s *Store) Reopen() (kept string, err error) {
	s.copying.Lock()
	defer s.copying.Unlock()
	kept, err = s.keepMovedFile()
	if err != nil {
		return "", text.Fail("backup.failed", text.Cause(err))
	}
	if err := s.prepareNewFile(kept); err != nil {
		return kept, text.Fail("store.cannot-open", s.path, text.Cause(explain(err)))
	}
	return kept, explain(s.whileClosed(func() error { return nil }))
}

// keepMovedFile backs up the open file, if it is no longer at the store's path.
func (s *Store) keepMovedFile() (path string, err error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	if !s.hasMoved() {
		return "", nil
	}
	openFile := func(read func(*sqlx.DB) error) error { return read(s.pool) }
	made, err := s.addBackup(openFile, desk.WhenReplaced)
	return made.Path, err
}

// prepareNewFile checks the file at the store's path, and brings it up to date. If
// there is none, it copies fallback there.
func (s *Store) prepareNewFile(fallback string) error {
	if _, err := os.Stat(s.path); errors.Is(err, fs.ErrNotExist) {
		return copyDatabase(fileAt(fallback), s.path)
	}
	if err := readFile(s.path, checkQuickly); err != nil {
		return err
	}
	db, err := sqlx.Open("sqlite", dsn(s.path, false))
	if err != nil {
		return err
	}
	err = migrate(db, false, func() error {
		_, err := s.addBackup(fileAt(s.path), desk.BeforeMigration)
		return err
	})
	return errors.Join(err, db.Close())
}
