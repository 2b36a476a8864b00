package store

import (
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"

	"takuban/domain/desk"
	"takuban/domain/text"
)

// A backup is named stamp-reason.db. The stamp is in UTC, so that names sort.
const stamp = "20060102T150405.000Z"

// rotation is how many backups are kept: the latest of all, and the last one of
// each of so many days and months on which there was one.
type rotation struct{ latest, days, months int }

// rotationFor keeps fewer copies of a file that is large enough to fill a disk.
func rotationFor(size int64) rotation {
	if size > 100e6 {
		return rotation{latest: 3, days: 3, months: 3}
	}
	return rotation{latest: 10, days: 7, months: 12}
}

func backupFolder(path string) string { return path + ".backups" }

// BackUp adds a backup, and only then thins out the others.
func (s *Store) BackUp(reason desk.BackupReason) (desk.Backup, error) {
	s.copying.Lock()
	defer s.copying.Unlock()
	made, err := s.backUp(reason)
	if err != nil || made.Path == "" {
		return made, err
	}
	if err := thin(s.path, made); err != nil {
		slog.Warn("removing old backups", "error", err)
	}
	return made, nil
}

func (s *Store) backUp(reason desk.BackupReason) (desk.Backup, error) {
	if campaigns, err := s.Campaigns(); err != nil || len(campaigns) == 0 {
		return desk.Backup{}, explained(err)
	}
	if err := os.MkdirAll(backupFolder(s.path), 0o700); err != nil {
		return desk.Backup{}, explained(err)
	}
	b := desk.Backup{At: s.now().Truncate(time.Millisecond), Reason: reason}
	b.Path = filepath.Join(backupFolder(s.path), b.At.UTC().Format(stamp)+"-"+string(reason)+".db")
	return b, copyWhole(s.path, b.Path)
}

// listBackups reads only names, newest first. Files that are named otherwise are
// the user's, and are neither listed nor removed.
func listBackups(path string) ([]desk.Backup, error) {
	entries, err := os.ReadDir(backupFolder(path))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var list []desk.Backup
	for _, entry := range slices.Backward(entries) {
		name, isDatabase := strings.CutSuffix(entry.Name(), ".db")
		when, reason, _ := strings.Cut(name, "-")
		at, err := time.Parse(stamp, when)
		if isDatabase && err == nil && slices.Contains(reasons, desk.BackupReason(reason)) {
			list = append(
				list,
				desk.Backup{
					Path:   filepath.Join(backupFolder(path), entry.Name()),
					At:     at,
					Reason: desk.BackupReason(reason),
				},
			)
		}
	}
	return list, err
}

var reasons = []desk.BackupReason{
	desk.AtStart,
	desk.AfterSession,
	desk.OnRequest,
	desk.BeforeMigration,
	desk.BeforeRestore,
}

// Backups lists the backups with what is in them.
func (s *Store) Backups() ([]desk.Backup, error) {
	list, err := listBackups(s.path)
	for i := range list {
		describe(&list[i])
	}
	return list, explained(err)
}

func describe(b *desk.Backup) {
	b.Problem = peek(b.Path, func(db *sqlx.DB) error {
		var titles []jsonColumn[text.Msg]
		err := errors.Join(
			db.Select(
				&b.Campaigns,
				`SELECT name FROM records WHERE id IN (SELECT campaign FROM records) ORDER BY rowid`,
			),
			db.Get(&b.Characters, `SELECT count(*) FROM records WHERE kind = ?`, desk.CharacterRecord),
			db.Select(&titles, `SELECT title FROM steps WHERE +status = 'done' ORDER BY id DESC LIMIT 1`),
		)
		if err == nil && len(titles) > 0 {
			b.LastStep = *titles[0].value
		}
		return err
	})
}

// thin removes the backups that are no longer worth their room.
func thin(path string, made desk.Backup) error {
	info, err := os.Stat(made.Path)
	if err != nil {
		return err
	}
	list, err := listBackups(path)
	if err != nil {
		return err
	}
	// However often the program is started, with nothing played it pushes no
	// older backup out.
	if len(list) > 1 && list[0].Path == made.Path && list[1].Reason == desk.AtStart &&
		samePlay(made.Path, list[1].Path) {
		err = os.Remove(list[1].Path)
		list = slices.Delete(list, 1, 2)
	}
	for _, b := range rotationFor(info.Size()).surplus(list) {
		if b.Path != made.Path { // which is the oldest if the clock was put back
			err = errors.Join(err, os.Remove(b.Path))
		}
	}
	return errors.Join(err, sweep(backupFolder(path)))
}

// surplus picks from a list that is newest first.
func (r rotation) surplus(list []desk.Backup) (extra []desk.Backup) {
	days := map[string]bool{}
	months := map[string]bool{}
	opens := func(periods map[string]bool, period string, most int) bool {
		seen := periods[period]
		periods[period] = true
		return !seen && len(periods) <= most
	}
	for i, b := range list {
		at := b.At.Local()
		daily := opens(days, at.Format(time.DateOnly), r.days)
		monthly := opens(months, at.Format("2006-01"), r.months)
		// The last file in an old format is the way back to an older program.
		if i >= r.latest && !daily && !monthly && b.Reason != desk.BeforeMigration {
			extra = append(extra, b)
		}
	}
	return extra
}

// samePlay reports whether two files differ in nothing but settings.
func samePlay(a, b string) bool {
	const query = `SELECT json_array(
		(SELECT count(*) FROM records),
		(SELECT json_array(id, at) FROM steps ORDER BY id DESC LIMIT 1),
		(SELECT group_concat(id) FROM steps WHERE status = 'undone'),
		(SELECT group_concat(body) FROM pending))`
	var first, second string
	return errors.Join(
		peek(a, func(db *sqlx.DB) error { return db.Get(&first, query) }),
		peek(b, func(db *sqlx.DB) error { return db.Get(&second, query) }),
	) == nil && first == second
}

// sweep removes the copies that a crash left unfinished. A recent one may still
// be being written by another process.
func sweep(folder string) error {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if info, gone := entry.Info(); gone == nil && strings.HasSuffix(entry.Name(), unfinished) &&
			time.Since(info.ModTime()) > time.Hour {
			err = errors.Join(err, os.Remove(filepath.Join(folder, entry.Name())))
		}
	}
	return err
}
