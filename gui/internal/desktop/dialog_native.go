//go:build windows || darwin

package desktop

import (
	"errors"
	"runtime"

	"github.com/sqweek/dialog"
)

// HasFileDialogs reports whether Choose can be used.
const HasFileDialogs = true

// Choose shows the system's dialog for a file to read, or for a folder, and waits for
// it. So it must not be called on the window's goroutine. The path is "" if the
// user cancels.
func Choose(title, start string, wantsFolder bool) (path string, err error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	defer prepareThread()()

	if wantsFolder {
		path, err = dialog.Directory().Title(title).SetStartDir(start).Browse()
	} else {
		path, err = dialog.File().Title(title).SetStartDir(start).Load()
	}
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}
