package store

import (
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"

	"github.com/gofrs/flock"
)

// backupLock is held by whichever process is making a backup of the database at path.
// So an unfinished backup that its holder finds was left by one that was killed.
func backupLock(path string) *flock.Flock {
	return flock.New(filepath.Join(backupFolder(path), ".lock"))
}

// removeLeftovers removes what a killed backup or restore left of its copy. The caller
// must hold the writer's lock.
func removeLeftovers(path string) {
	removePartsOf(path)
	lock := backupLock(path)
	locked, _ := lock.TryLock() // it fails if there are no backups yet
	if locked {
		removeUnfinishedBackups(path)
		_ = lock.Unlock() // At worst it is released when the program ends.
	}
}

var anyPart = regexp.MustCompile(regexp.QuoteMeta(partSuffix) + `$`)

// removeUnfinishedBackups must be called with the backupLock held.
func removeUnfinishedBackups(path string) { removeMatching(backupFolder(path), anyPart) }

// removePartsOf removes the unfinished copies that were to become target.
func removePartsOf(target string) {
	name := regexp.QuoteMeta(filepath.Base(target))
	parts, err := regexp.Compile(`^` + name + `\.[0-9TZ.]+` + regexp.QuoteMeta(partSuffix) + `(-journal)?$`)
	if err == nil { // A name that is not UTF-8 makes no pattern.
		removeMatching(filepath.Dir(target), parts)
	}
}

// removeMatching only logs a failure, since a file that stays does no harm.
func removeMatching(folder string, name *regexp.Regexp) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if name.MatchString(entry.Name()) {
			err = errors.Join(err, os.Remove(filepath.Join(folder, entry.Name())))
		}
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		slog.Warn("removing unfinished copies", "error", err)
	}
}
