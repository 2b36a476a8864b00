package store

import (
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"

	"takuban/domain/desk"
)

// withoutRoot runs f without root's power to write anywhere.
func withoutRoot(t *testing.T, f func()) {
	const nobody = 65534
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if os.Geteuid() == 0 {
		must(t, syscall.Setfsuid(nobody))
		defer func() { must(t, syscall.Setfsuid(0)) }()
	}
	f()
}

func TestAReadOnlyFolderCanBeReadAndWritesAreRefusedWithTheCause(t *testing.T) {
	s := newTestStore(t, tempPath(t))
	s.add("Ann")
	folder := filepath.Dir(s.path)
	must(t, os.Chmod(filepath.Dir(folder), 0o755))
	must(t, os.Chmod(folder, 0o555))
	t.Cleanup(func() { must(t, os.Chmod(folder, 0o700)) })
	withoutRoot(t, func() {
		expectError(t, s.Commit(stepThatAdds("Ben")), "store.read-only")
		_, err := s.BackUp(desk.OnRequest)
		expectError(t, err, "store.read-only")
		expectError(t, s.CopyTo(filepath.Join(folder, "copy.db")), "store.read-only")
		expectRefused(t, filepath.Join(folder, "new.db"), false, "store.read-only")
		expectCharacters(t, open(t, s.path, true), "Ann")
	})
}
