// Package data is where campaigns are kept, and how other tools' files get in.
package data

import (
	"io"
	"os"
	"path/filepath"
	"runtime"

	"takuban/data/internal/store"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// Database is an open database file.
type Database interface {
	desk.Store
	io.Closer
}

// OpenOptions says which database to open, and how.
type OpenOptions struct {
	// Path is the file. If it is empty, the one in the user's data folder is used.
	Path string
	// ReadOnly opens an existing file without taking the writer's lock, so that
	// it works beside a running window.
	ReadOnly bool
}

// Open opens the database, making it and bringing its format up to date as
// needed.
func Open(options OpenOptions) (Database, error) {
	path := options.Path
	if path == "" {
		folder, err := Folder()
		if err != nil {
			return nil, text.Fail("store.cannot-open", "takuban.db", text.Cause(err))
		}
		path = filepath.Join(folder, "takuban.db")
	}
	db, err := store.Open(path, options.ReadOnly)
	if err != nil {
		return nil, text.Fail("store.cannot-open", path, text.Cause(err))
	}
	return db, nil
}

// Folder is the user's data folder for Takuban. It may not exist yet.
func Folder() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		base, err := os.UserConfigDir()
		return filepath.Join(base, "Takuban"), err
	}
	if base := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(base) {
		return filepath.Join(base, "takuban"), nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share", "takuban"), err
}
