package data

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"takuban/data/internal/fileerror"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// Save writes a temporary file beside path and renames it, so that path holds
// either the whole export or what it held before. It never replaces a database.
func (Exporter) Save(path string, e desk.Export) error {
	var content bytes.Buffer
	if err := export(&content, e); err != nil {
		return err
	}
	err := replaceFile(path, content.Bytes(), e.Store)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err // The temporary file's name means nothing to the user.
	}
	if err != nil {
		return text.Fail("export.cannot-write", path, text.Cause(err))
	}
	return nil
}

// replaceFile writes a file in one step. It keeps the permissions of any that it replaces.
func replaceFile(path string, content []byte, store desk.Store) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o644)
	if old, err := os.Stat(path); err == nil {
		if old.IsDir() {
			return text.Fail("store.is-folder")
		}
		if !old.Mode().IsRegular() {
			return text.Fail("export.not-a-file")
		}
		mode = old.Mode().Perm()
	}
	if isDatabase(path, store) || isDatabase(workingFile.ReplaceAllString(path, ""), store) {
		return text.Fail("export.is-database")
	}

	file, err := os.CreateTemp(filepath.Dir(path), ".takuban-*")
	if errors.Is(err, fs.ErrNotExist) {
		return text.Fail("export.no-folder")
	}
	if err != nil {
		return err
	}
	err = writeAndClose(file, content, mode)
	if err == nil {
		err = fileerror.Rename(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // The first error is the one to report.
	}
	return err
}

// writeAndClose always closes the file, and returns the first error.
func writeAndClose(file *os.File, content []byte, mode fs.FileMode) error {
	_, writeErr := file.Write(content)
	_ = file.Chmod(mode) // Some file systems have no modes.
	syncErr := file.Sync()
	closeErr := file.Close()
	return cmp.Or(writeErr, syncErr, closeErr)
}

// workingFile matches the ending of a journal or lock file that belongs with a
// database.
var workingFile = regexp.MustCompile(`(?i)(-journal|-wal|-shm|\.lock)$`)

// isDatabase reports whether path is any SQLite file. The open one is known
// without reading it, since closing it here would release SQLite's locks.
func isDatabase(path string, store desk.Store) bool {
	const signature = "SQLite format 3\x00"
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	if open, ok := store.(interface{ Path() string }); ok {
		if own, err := os.Stat(open.Path()); err == nil && os.SameFile(info, own) {
			return true
		}
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	head, _ := io.ReadAll(io.LimitReader(file, int64(len(signature))))
	_ = file.Close() // it was only read
	return string(head) == signature
}

var (
	unsafeInName = regexp.MustCompile(`[<>:"/\\|?*\p{Cc}\p{Cf}]+`)
	// Windows keeps these for devices, whatever extension follows.
	deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)`)
)

// safeName makes one ordinary file name of any text, on any system.
func safeName(name string) string {
	const maxRunes = 60 // characters, of up to four bytes each
	name = unsafeInName.ReplaceAllString(name, "_")
	runes := []rune(strings.TrimLeft(name, ". -"))
	name = string(runes[:min(len(runes), maxRunes)])
	name = strings.TrimRight(name, ". ")
	if name == "" {
		return "takuban"
	}
	if deviceName.MatchString(name) {
		return "_" + name
	}
	return name
}
