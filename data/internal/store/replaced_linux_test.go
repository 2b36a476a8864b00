package store

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"takuban/domain/desk"
)

// storeWithRival returns an open store that holds Ann and Ben, and the path of another
// computer's version of it, which holds Ann and Cai.
func storeWithRival(t *testing.T) (s *testStore, rivalPath string) {
	s = newTestStore(t, tempPath(t))
	s.add("Ann")
	rivalPath = tempPath(t)
	must(t, s.CopyTo(rivalPath))
	s.add("Ben")

	rival := open(t, rivalPath, false)
	must(t, rival.SaveSetting("language", "ja"))
	step := stepThatAdds("Cai")
	step.At = step.At.AddDate(0, 0, 1)
	must(t, rival.Commit(step))
	must(t, rival.Close())
	return s, rivalPath
}

func expectNoWrites(t *testing.T, s *testStore) {
	t.Helper()
	_, imageErr := s.SaveImage([]byte("image"))
	for _, err := range []error{s.Commit(stepThatAdds("Lost")), s.SaveSetting("a", "b"), s.DropPending("a"), imageErr} {
		if !errors.Is(err, desk.ErrReplaced) {
			t.Errorf("got %v, want %v", err, desk.ErrReplaced)
		}
	}
}

func TestAFileRenamedOntoTheOpenOneIsReopenedAndBothAreKept(t *testing.T) {
	s, rival := storeWithRival(t)
	must(t, os.Rename(rival, s.path))
	expectNoWrites(t, s)

	kept, err := s.Reopen()
	must(t, err)
	s.add("Dee")
	expectCharacters(t, s.Store, "Ann", "Cai", "Dee")
	expectCharacters(t, open(t, kept, true), "Ann", "Ben")
}

func TestAFileCopiedIntoTheOpenOneIsNotMixedWithIt(t *testing.T) {
	s, rival := storeWithRival(t)
	must(t, os.WriteFile(s.path, contentOf(t, rival), 0o600))
	expectNoWrites(t, s)

	_, err := s.Reopen()
	must(t, err)
	s.add("Dee")
	expectCharacters(t, s.Store, "Ann", "Cai", "Dee")
}

func TestAnOpenFileThatWasDeletedIsPutBack(t *testing.T) {
	s, _ := storeWithRival(t)
	must(t, os.Remove(s.path))
	expectNoWrites(t, s)

	_, err := s.Reopen()
	must(t, err)
	s.add("Dee")
	expectCharacters(t, open(t, s.path, true), "Ann", "Ben", "Dee")
}

func TestAReplacementThatIsNoDatabaseIsLeftAlone(t *testing.T) {
	s, rival := storeWithRival(t)
	must(t, os.WriteFile(rival, []byte("my scenario notes"), 0o600))
	must(t, os.Rename(rival, s.path))

	kept, err := s.Reopen()
	expectError(t, err, "store.not-ours")
	expectCharacters(t, open(t, kept, true), "Ann", "Ben")
	if got := string(contentOf(t, s.path)); got != "my scenario notes" {
		t.Errorf("the file now holds %.40q", got)
	}
}

// rerunAlone runs the test again in a process of its own, and reports whether it did.
// In that process it reports false, and the test goes on.
func rerunAlone(t *testing.T) bool {
	t.Helper()
	const variable = "TAKUBAN_TEST_ALONE"
	if os.Getenv(variable) != "" {
		return false
	}
	command := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	command.Env = append(os.Environ(), variable+"=1")
	if output, err := command.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
	return true
}

func TestABackupThatTheDiskRefusesSaysSoAndLeavesNothing(t *testing.T) {
	// The limit holds for every file of the process, even the log that "go test" keeps.
	if rerunAlone(t) {
		return
	}
	s := newTestStore(t, tempPath(t))
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 8192, Max: usual.Max}))
	_, err := s.BackUp(desk.OnRequest)
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

	expectError(t, err, "store.disk-failed")
	if left, _ := filepath.Glob(filepath.Join(backupFolder(s.path), "*.db*")); left != nil {
		t.Errorf("it left %q", left)
	}
}
