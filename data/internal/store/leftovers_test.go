package store

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"takuban/domain/desk"
)

func createFiles(t *testing.T, paths ...string) {
	for _, path := range paths {
		must(t, os.WriteFile(path, []byte("unfinished"), 0o600))
	}
}

func expectExists(t *testing.T, want bool, paths ...string) {
	t.Helper()
	for _, path := range paths {
		if _, err := os.Stat(path); (err == nil) != want {
			t.Errorf("%s exists: %t, want %t", path, err == nil, want)
		}
	}
}

func TestWhatAKilledCopyLeftIsRemovedAtTheNextStart(t *testing.T) {
	s := newTestStore(t, tempPath(t))
	backup := s.backUp(desk.OnRequest)
	must(t, s.Close())
	leftovers := []string{backup.Path + ".123.part", s.path + ".456.part", s.path + ".456.part-journal"}
	download := s.path + ".download.part"
	createFiles(t, append(leftovers, download)...)

	open(t, s.path, false)
	expectExists(t, false, leftovers...)
	expectExists(t, true, backup.Path, download)
}

func TestWhatAKilledCopyLeftIsRemovedByTheNextOne(t *testing.T) {
	s := newTestStore(t, tempPath(t))
	target := filepath.Join(t.TempDir(), "stick.db")
	leftovers := []string{s.backUp(desk.OnRequest).Path + ".123.part", target + ".456.part"}
	createFiles(t, leftovers...)

	s.backUp(desk.OnRequest)
	must(t, s.CopyTo(target))
	expectExists(t, false, leftovers...)
}

func TestABackupThatAnotherProcessIsMakingIsLeftAlone(t *testing.T) {
	s := newTestStore(t, tempPath(t))
	underWay := s.backUp(desk.OnRequest).Path + ".123.part"
	must(t, s.Close())
	createFiles(t, underWay)
	lock := backupLock(s.path)
	must(t, lock.Lock())

	open(t, s.path, false)
	expectExists(t, true, underWay)
	must(t, lock.Unlock())
}

func TestStepsAndBackupsRunConcurrently(t *testing.T) {
	s := newTestStore(t, tempPath(t))
	results := make(chan error)
	go func() {
		defer close(results)
		for range 3 {
			_, err := s.BackUp(desk.OnRequest)
			results <- err
		}
	}()
	var names []string
	for err := range results {
		must(t, err)
		for range 5 {
			name := "Guard " + strconv.Itoa(10+len(names))
			names = append(names, name)
			s.add(name)
		}
	}
	expectCharacters(t, s.Store, names...)
	must(t, open(t, s.list()[0].Path, true).Check())
}
