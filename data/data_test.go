package data

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func TestTheDatabaseIsCreatedInTheDataFolder(t *testing.T) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		t.Skip("XDG folders are for other systems")
	}
	home := t.TempDir()
	elsewhere := t.TempDir()
	t.Setenv("HOME", home)
	// A relative XDG_DATA_HOME is to be ignored.
	baseFolders := map[string]string{"relative": filepath.Join(home, ".local", "share"), elsewhere: elsewhere}
	for setting, base := range baseFolders {
		t.Setenv("XDG_DATA_HOME", setting)
		db, err := Open(OpenOptions{})
		if err != nil {
			t.Fatal(err)
		}
		if err := db.Close(); err != nil {
			t.Error(err)
		}
		if _, err := os.Stat(filepath.Join(base, "takuban", "takuban.db")); err != nil {
			t.Error(err)
		}
	}
}
