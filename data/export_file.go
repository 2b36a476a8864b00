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
	err := replace(path, content.Bytes(), e.Store)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err // the temporary file's name would only puzzle
	}
	if err != nil {
		return text.Fail("export.cannot-write", path, text.Cause(err))
	}
	return nil
}

func replace(path string, content []byte, store desk.Store) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o644)
	switch old, err := os.Stat(path); {
	case err != nil: // there is nothing to replace
	case old.IsDir():
		return text.Fail("store.is-folder")
	case !old.Mode().IsRegular():
		return text.Fail("export.not-a-file")
	default:
		mode = old.Mode().Perm()
	}
	if isDatabase(path, store) || isDatabase(workingFile.ReplaceAllString(path, ""), store) {
		return text.Fail("export.is-database")
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".takuban-*")
	if errors.Is(err, fs.ErrNotExist) {
		return text.Fail("export.no-folder")
	} else if err != nil {
		return err
	}
	_, err = file.Write(content)
	_ = file.Chmod(mode) // some file systems have no modes
	err = cmp.Or(err, file.Sync(), file.Close())
	if err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // err is the cause to report
	}
	return err
}

// workingFile ends the name of a file that belongs with a database.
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
	const longest = 60 // characters, of up to four bytes each
	runes := []rune(strings.TrimLeft(unsafeInName.ReplaceAllString(name, "_"), ". -"))
	name = cmp.Or(strings.TrimRight(string(runes[:min(len(runes), longest)]), ". "), "takuban")
	if deviceName.MatchString(name) {
		return "_" + name
	}
	return name
}
