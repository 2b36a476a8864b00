package filedialog

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"takuban/domain/text"
	"takuban/gui/internal/desktop"
)

// entry is a file or a folder.
type entry struct {
	name, path string
	isFolder   bool
	modified   time.Time
}

// IsFolder reports whether there is a folder at path.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// readFolder returns a folder's folders by name, and then its files with the
// newest first, since what is wanted has usually just been saved.
func readFolder(folder string) ([]entry, error) {
	children, err := os.ReadDir(folder)
	var folders, files []entry
	for _, child := range children {
		path := filepath.Join(folder, child.Name())
		// Stat follows links. What it cannot reach could not be opened either.
		info, err := os.Stat(path)
		if err != nil {
			continue
		}
		e := entry{name: child.Name(), path: path, isFolder: info.IsDir(), modified: info.ModTime()}
		if info.IsDir() {
			folders = append(folders, e)
		} else if info.Mode().IsRegular() {
			files = append(files, e)
		}
	}
	slices.SortStableFunc(folders, func(a, b entry) int {
		return cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name))
	})
	slices.SortStableFunc(files, func(a, b entry) int { return b.modified.Compare(a.modified) })
	return append(folders, files...), err
}

// shortcut is a folder that is one click away.
type shortcut struct {
	label text.Msg
	path  string
}

// standardFolders are in the order in which they are offered.
var standardFolders = []struct {
	desktop.Folder
	name text.Name
}{
	{desktop.Downloads, text.Name{EN: "Downloads", JA: "ダウンロード"}},
	{desktop.Desktop, text.Name{EN: "Desktop", JA: "デスクトップ"}},
	{desktop.Documents, text.Name{EN: "Documents", JA: "ドキュメント"}},
}

// findShortcuts returns the home folder, its standard folders and the other drives.
func findShortcuts() []shortcut {
	var all []shortcut
	home, err := os.UserHomeDir()
	if err == nil {
		all = homeShortcuts(home)
	}
	if runtime.GOOS == "windows" {
		return append(all, windowsDrives()...)
	}
	return append(all, mountedDrives(filepath.Base(home))...)
}

func homeShortcuts(home string) []shortcut {
	all := []shortcut{{label: text.M("gui.filedialog.home"), path: home}}
	for _, folder := range standardFolders {
		if path := folder.Path(); path != "" {
			all = append(all, shortcut{label: folder.name.Msg(), path: path})
		}
	}
	return all
}

func windowsDrives() []shortcut {
	var all []shortcut
	for letter := 'C'; letter <= 'Z'; letter++ {
		if drive := string(letter) + `:\`; IsFolder(drive) {
			all = append(all, shortcut{label: text.Of(drive), path: drive})
		}
	}
	return all
}

func mountedDrives(user string) []shortcut {
	var all []shortcut
	for _, mounts := range []string{"/Volumes", "/media/" + user, "/run/media/" + user} {
		drives, _ := readFolder(mounts) // no system has them all
		for _, drive := range drives {
			all = append(all, shortcut{label: text.Of(drive.name), path: drive.path})
		}
	}
	return all
}
