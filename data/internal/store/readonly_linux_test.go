package store

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"

	"takuban/domain/desk"
)

// asAnyone runs f without root's power to write anywhere.
func asAnyone(t *testing.T, f func()) {
	const nobody = 65534
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if os.Geteuid() == 0 {
		ok(t, syscall.Setfsuid(nobody))
		defer func() { ok(t, syscall.Setfsuid(0)) }()
	}
	f()
}

func TestAReadOnlyFolderCanBeReadAndSaysWhyItTakesNothing(t *testing.T) {
	p := play(t, tempPath(t))
	p.add("Ann")
	folder := filepath.Dir(p.path)
	ok(t, errors.Join(os.Chmod(filepath.Dir(folder), 0o755), os.Chmod(folder, 0o555)))
	t.Cleanup(func() { ok(t, os.Chmod(folder, 0o700)) })
	asAnyone(t, func() {
		says(t, p.Commit(adding("Ben")), "store.read-only")
		_, err := p.BackUp(desk.OnRequest)
		says(t, err, "store.read-only")
		says(t, p.CopyTo(filepath.Join(folder, "copy.db")), "store.read-only")
		refused(t, filepath.Join(folder, "new.db"), false, "store.read-only")
		holds(t, open(t, p.path, true), "Ann")
	})
}
