package store

import (
	"database/sql"
	"encoding/json"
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
const stampLayout = "20060102T150405.000Z"

func backupFolder(path string) string { return path + ".backups" }

// BackUp adds a backup, and only then removes old ones. It does nothing for a database
// with no campaign.
func (s *Store) BackUp(reason desk.BackupReason) (desk.Backup, error) {
	s.copying.Lock()
	defer s.copying.Unlock()
	made, err := s.backUp(reason)
	if err != nil || made.Path == "" {
		return made, err
	}
	if err := pruneBackups(s.path, made); err != nil {
		slog.Warn("removing old backups", "error", err)
	}
	return made, nil
}

func (s *Store) backUp(reason desk.BackupReason) (desk.Backup, error) {
	// This must work on every format, since a migration starts with a backup.
	var hasCampaign bool
	if err := s.db.Get(&hasCampaign, `SELECT EXISTS (SELECT 1 FROM records)`); err != nil || !hasCampaign {
		return desk.Backup{}, explain(err)
	}
	return s.addBackup(fileAt(s.path), reason)
}

// addBackup copies source into the folder of backups. It waits for a backup that
// another process is making.
func (s *Store) addBackup(source copySource, reason desk.BackupReason) (desk.Backup, error) {
	if err := os.MkdirAll(backupFolder(s.path), 0o700); err != nil {
		return desk.Backup{}, explain(err)
	}
	lock := backupLock(s.path)
	if err := lock.Lock(); err != nil {
		return desk.Backup{}, explain(err)
	}
	defer func() { _ = lock.Unlock() }() // At worst it is released when the program ends.
	removeUnfinishedBackups(s.path)

	b := desk.Backup{At: s.now().Truncate(time.Millisecond), Reason: reason}
	b.Path = filepath.Join(backupFolder(s.path), b.At.UTC().Format(stampLayout)+"-"+string(reason)+".db")
	return b, copyDatabase(source, b.Path)
}

// listBackups lists the backups by their names alone, newest first. Files that are
// named otherwise are the user's, and are neither listed nor removed.
func listBackups(path string) ([]desk.Backup, error) {
	entries, err := os.ReadDir(backupFolder(path))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var list []desk.Backup
	for _, entry := range slices.Backward(entries) {
		name, isDatabase := strings.CutSuffix(entry.Name(), ".db")
		stamp, suffix, _ := strings.Cut(name, "-")
		at, err := time.Parse(stampLayout, stamp)
		reason := desk.BackupReason(suffix)
		if isDatabase && err == nil && slices.Contains(backupReasons, reason) {
			file := filepath.Join(backupFolder(path), entry.Name())
			list = append(list, desk.Backup{Path: file, At: at, Reason: reason})
		}
	}
	return list, err
}

var backupReasons = []desk.BackupReason{
	desk.AtStart,
	desk.AfterSession,
	desk.OnRequest,
	desk.BeforeMigration,
	desk.BeforeRestore,
	desk.BeforeDeletion,
	desk.WhenReplaced,
}

// Backups lists the backups with what is in them.
func (s *Store) Backups() ([]desk.Backup, error) {
	list, err := listBackups(s.path)
	for i := range list {
		readSummary(&list[i])
	}
	return list, explain(err)
}

// readSummary fills in what a backup holds, or else its Problem.
func readSummary(b *desk.Backup) {
	const (
		campaigns  = `SELECT name FROM records WHERE id IN (SELECT campaign FROM records) ORDER BY rowid`
		characters = `SELECT count(*) FROM records WHERE kind = ?`
	)
	b.Problem = readFile(b.Path, func(db *sqlx.DB) error {
		if err := db.Select(&b.Campaigns, campaigns); err != nil {
			return err
		}
		if err := db.Get(&b.Characters, characters, desk.CharacterRecord); err != nil {
			return err
		}
		var err error
		b.LastStep, err = readLastTitle(db)
		if errors.Is(err, sql.ErrNoRows) {
			return nil
		}
		return err
	})
}

// readLastTitle returns the title of the latest step that is done, in a file of any format.
func readLastTitle(db *sqlx.DB) (text.Msg, error) {
	const lastStep = ` FROM steps s WHERE +status = 'done' ORDER BY id DESC LIMIT 1`
	var isPlain bool
	err := db.Get(&isPlain, `SELECT EXISTS (SELECT 1 FROM pragma_table_info('steps') WHERE name = 'title')`)
	if err != nil {
		return text.Msg{}, err
	}
	if isPlain {
		var title text.Msg
		var encoded []byte
		if err := db.Get(&encoded, `SELECT title`+lastStep); err != nil {
			return title, err
		}
		err := json.Unmarshal(encoded, &title)
		return title, err
	}
	var packed packedJSON
	if err := db.Get(&packed, `SELECT `+packedTitle+lastStep); err != nil {
		return text.Msg{}, err
	}
	return unpack[text.Msg](packed)
}
