package browse

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"takuban/domain/text"
)

// entry is a file or a folder.
type entry struct {
	name, path string
	folder     bool
	changed    time.Time
}

// list gives a folder's folders by name, and then its files, the newest first:
// what is wanted has usually just been saved.
func list(folder string) ([]entry, error) {
	found, err := os.ReadDir(folder)
	var entries []entry
	for _, f := range found {
		path := filepath.Join(folder, f.Name())
		// Stat follows links. What it cannot reach could not be opened either.
		if info, err := os.Stat(path); err == nil && (info.IsDir() || info.Mode().IsRegular()) {
			entries = append(entries, entry{name: f.Name(), path: path, folder: info.IsDir(), changed: info.ModTime()})
		}
	}
	slices.SortStableFunc(entries, func(a, b entry) int {
		switch {
		case a.folder && b.folder:
			return cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name))
		case a.folder:
			return -1
		case b.folder:
			return 1
		}
		return b.changed.Compare(a.changed)
	})
	return entries, err
}

// place is a folder that is one click away.
type place struct {
	label text.Msg
	path  string
}

// usualFolders are in the home folder, where Linux names them in its own language.
var usualFolders = []struct{ id, japanese string }{
	{"Downloads", "ダウンロード"},
	{"Desktop", "デスクトップ"},
	{"Documents", "ドキュメント"},
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// places are the home folder, its usual folders and the other drives.
func places() []place {
	var all []place
	home, err := os.UserHomeDir()
	if err == nil {
		all = append(all, place{text.M("gui.browse.home"), home})
		for _, usual := range usualFolders {
			paths := []string{filepath.Join(home, usual.id), filepath.Join(home, usual.japanese)}
			if at := slices.IndexFunc(paths, isFolder); at >= 0 {
				all = append(all, place{text.Name{EN: usual.id, JA: usual.japanese}.Msg(), paths[at]})
			}
		}
	}
	if runtime.GOOS == "windows" {
		for letter := 'C'; letter <= 'Z'; letter++ {
			if drive := string(letter) + `:\`; isFolder(drive) {
				all = append(all, place{text.Of(drive), drive})
			}
		}
		return all
	}
	user := filepath.Base(home)
	for _, mounts := range []string{"/Volumes", "/media/" + user, "/run/media/" + user} {
		drives, _ := list(mounts) // no system has them all
		for _, drive := range drives {
			all = append(all, place{text.Of(drive.name), drive.path})
		}
	}
	return all
}
