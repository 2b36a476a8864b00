// Package logfile keeps the log silent until the window gives it a file.
package logfile

import (
	"io"
	"log"
	"os"
	"runtime/debug"
)

// largestLog is the size, in bytes, at which the log starts afresh.
const largestLog = 1 << 20

// Under LANG=C the toolkit logs a complaint while it is being initialised, which
// would spoil every subcommand's standard error. Packages are initialised as
// soon as their imports are, so this one comes first while it imports so little.
func init() { log.SetOutput(io.Discard) }

// Start copies the log, which slog and the toolkit write through, and any crash
// report to a file that stays open until the program ends.
func Start(path string) error {
	log.SetOutput(os.Stderr)
	flags := os.O_WRONLY | os.O_CREATE | os.O_APPEND
	if info, err := os.Stat(path); err == nil && info.Size() > largestLog {
		flags |= os.O_TRUNC
	}
	file, err := os.OpenFile(path, flags, 0o600)
	if err != nil {
		return err
	}
	// The file comes first, as a program with no console cannot write to stderr.
	log.SetOutput(io.MultiWriter(file, os.Stderr))
	return debug.SetCrashOutput(file, debug.CrashOptions{})
}
