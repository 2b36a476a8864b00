package store

import (
	"os"
	"path/filepath"
)

// readMigratedCopy lets a reader have a file of an older format without changing it.
// The store then reads a temporary copy that is brought up to date.
func (s *Store) readMigratedCopy() error {
	var err error
	s.temporaryFolder, err = os.MkdirTemp("", "takuban")
	if err != nil {
		return err
	}
	copied, err := stageCopy(fileAt(s.path), filepath.Join(s.temporaryFolder, "copy"))
	if err != nil {
		return err
	}
	s.migratedCopy = copied
	if err := s.connect(copied, false); err != nil {
		return err
	}
	if err := migrate(s.pool, false, func() error { return nil }); err != nil {
		return err
	}
	return s.connect(copied, true)
}
