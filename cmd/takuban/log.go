package main

import (
	"io"
	"log"
	"os"
	"runtime/debug"
)

// largestLog is the size, in bytes, at which the log starts afresh.
const largestLog = 1 << 20

// logTo copies the log, which slog and the toolkit write through, and any crash
// report to a file that stays open until the program ends.
func logTo(path string) error {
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
