// Package fileerror puts the system's errors about files in a user's terms.
package fileerror

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"syscall"

	"takuban/domain/text"
)

// Rename is os.Rename. Windows denies it while another program has either file open,
// with the error that it gives for a lack of permission.
func Rename(from, to string) error {
	err := os.Rename(from, to)
	failure, failed := errors.AsType[*os.LinkError](err)
	if !failed {
		return err
	}
	if runtime.GOOS == "windows" && isHeld(failure.Err, to) {
		return text.Fail("store.busy")
	}
	return failure.Err // the temporary file's name means nothing to the user
}

func isHeld(err error, target string) bool {
	const sharingViolation = syscall.Errno(32)
	if errors.Is(err, sharingViolation) {
		return true
	}
	info, statErr := os.Stat(target)
	isWritable := statErr == nil && info.Mode().Perm()&0o200 != 0
	return isWritable && errors.Is(err, fs.ErrPermission)
}
