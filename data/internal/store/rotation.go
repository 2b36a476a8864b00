package store

import (
	"errors"
	"os"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"

	"takuban/domain/desk"
)

// rotation says which backups are kept: that many of the latest, and the last one of
// each of that many days and months on which there was one.
type rotation struct{ latest, days, months int }

// rotationFor keeps fewer copies of a file that is large enough to fill a disk.
func rotationFor(size int64) rotation {
	if size > 100e6 {
		return rotation{latest: 3, days: 3, months: 3}
	}
	return rotation{latest: 10, days: 7, months: 12}
}

// pruneBackups removes the backups that the rotation does not keep. It carries on
// past a file that cannot be removed.
func pruneBackups(path string, made desk.Backup) error {
	info, err := os.Stat(made.Path)
	if err != nil {
		return err
	}
	list, err := listBackups(path)
	if err != nil {
		return err
	}

	var failures []error
	// However often the program is started, with nothing played it pushes no
	// older backup out.
	followsAStart := len(list) > 1 && list[0].Path == made.Path && list[1].Reason == desk.AtStart
	if followsAStart && sameProgress(made.Path, list[1].Path) {
		failures = append(failures, os.Remove(list[1].Path))
		list = slices.Delete(list, 1, 2)
	}
	for _, b := range rotationFor(info.Size()).surplus(list) {
		// The new backup looks like the oldest if the clock was put back.
		if b.Path != made.Path {
			failures = append(failures, os.Remove(b.Path))
		}
	}
	return errors.Join(failures...)
}

// surplus returns the backups to remove from a list that is newest first.
func (r rotation) surplus(list []desk.Backup) []desk.Backup {
	var extra []desk.Backup
	days := map[string]bool{}
	months := map[string]bool{}
	for i, b := range list {
		day := b.At.Local().Format(time.DateOnly)
		month := b.At.Local().Format("2006-01")
		keptForDay := !days[day] && len(days) < r.days
		keptForMonth := !months[month] && len(months) < r.months
		days[day] = true
		months[month] = true

		// The last file in an old format is the way back to an older program, and a
		// file that was replaced may hold steps that no later one has.
		keptForGood := b.Reason == desk.BeforeMigration || b.Reason == desk.WhenReplaced
		if i >= r.latest && !keptForDay && !keptForMonth && !keptForGood {
			extra = append(extra, b)
		}
	}
	return extra
}

// sameProgress reports whether two files differ in nothing but settings.
func sameProgress(a, b string) bool {
	first, err := readProgress(a)
	if err != nil {
		return false
	}
	second, err := readProgress(b)
	return err == nil && first == second
}

// readProgress returns a text that changes with any step, Undo or answer.
func readProgress(path string) (string, error) {
	const query = `SELECT json_array(
		(SELECT count(*) FROM records),
		(SELECT json_array(id, at) FROM steps ORDER BY id DESC LIMIT 1),
		(SELECT group_concat(id) FROM steps WHERE status = 'undone'),
		(SELECT group_concat(body) FROM pending))`
	var progress string
	err := readFile(path, func(db *sqlx.DB) error { return db.Get(&progress, query) })
	return progress, err
}
