package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// keptLatest is how many of a small file's latest backups stay.
const keptLatest = 10

// testStore is a store with one campaign, whose clock a test can move.
type testStore struct {
	*Store
	t     *testing.T
	clock time.Time
}

func newTestStore(t *testing.T, path string) *testStore {
	s := &testStore{Store: open(t, path, false), t: t, clock: time.Date(2030, 1, 1, 12, 0, 0, 0, time.Local)}
	s.now = func() time.Time {
		s.clock = s.clock.Add(time.Second)
		return s.clock
	}
	must(t, s.CreateCampaign(desk.Record{Kind: desk.CampaignRecord, ID: "c", Name: "Arkham", Body: []byte("{}")}))
	return s
}

func stepThatAdds(name string) desk.Commit {
	who := &desk.Record{Kind: desk.CharacterRecord, ID: domain.ID(name), Name: name, Body: []byte("{}")}
	return desk.Commit{
		Campaign: "c",
		Title:    text.Of(name),
		Changes:  []desk.Change{{ID: who.ID, After: who}},
		Lines:    make([]desk.NewLine, 1),
	}
}

func (s *testStore) add(name string) { must(s.t, s.Commit(stepThatAdds(name))) }

func (s *testStore) backUp(reason desk.BackupReason) desk.Backup {
	s.t.Helper()
	b, err := s.BackUp(reason)
	must(s.t, err)
	return b
}

func (s *testStore) list() []desk.Backup {
	s.t.Helper()
	list, err := s.Backups()
	must(s.t, err)
	return list
}

// expectCharacters fails unless the store has exactly those characters.
func expectCharacters(t *testing.T, s *Store, want ...string) {
	t.Helper()
	var got []string
	must(t, s.db.Select(&got, `SELECT name FROM records WHERE kind = 'character' ORDER BY name`))
	if !slices.Equal(got, want) {
		t.Errorf("it holds %q, want %q", got, want)
	}
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

// corrupt overwrites the start of a table's first page, or of the file if table is
// empty.
func corrupt(t *testing.T, path, table string) {
	t.Helper()
	page := 1
	if table != "" {
		s := open(t, path, true)
		must(t, s.db.Get(&page, `SELECT rootpage FROM sqlite_schema WHERE name = ?`, table))
		must(t, s.Close())
	}
	content := contentOf(t, path)
	copy(content[(page-1)*4096:], bytes.Repeat([]byte{0xee}, 64))
	content[27]++ // the change counter, or an open store would go on with its cache
	must(t, os.WriteFile(path, content, 0o600))
}

func contentOf(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return content
}

func TestWhatWasDeletedByMistakeIsStillInAnOlderBackup(t *testing.T) {
	s := newTestStore(t, tempPath(t))
	s.add("Ann")
	s.backUp(desk.AtStart)
	must(t, s.Commit(desk.Commit{Campaign: "c", Changes: []desk.Change{{ID: "Ann"}}}))
	s.backUp(desk.AfterSession)
	for range 3 * keptLatest {
		s.backUp(desk.AtStart)
	}
	list := s.list()
	if len(list) != 3 || list[0].Characters != 0 || list[2].Characters != 1 || list[2].LastStep.Text != "Ann" ||
		list[2].Campaigns[0] != "Arkham" {
		t.Fatalf("got %+v", list)
	}
	s.add("Ben")
	kept, err := s.RestoreBackup(list[2])
	must(t, err)
	expectCharacters(t, s.Store, "Ann")
	s.add("Cat")
	expectCharacters(t, open(t, s.path, true), "Ann", "Cat")

	before := s.list()[0]
	if before.Path != kept || before.Reason != desk.BeforeRestore {
		t.Errorf("kept %s, and the newest is %+v", kept, before)
	}
	_, err = s.RestoreBackup(before)
	must(t, err)
	expectCharacters(t, s.Store, "Ben")
}

func TestFewerBackupsAreKeptWithAge(t *testing.T) {
	// Three a day, at 10, 11 and 12 o'clock, on every day of 2029 and 2030.
	var list []desk.Backup
	for day := time.Date(2030, 12, 31, 12, 0, 0, 0, time.Local); day.Year() > 2028; day = day.AddDate(0, 0, -1) {
		for _, earlier := range []time.Duration{0, time.Hour, 2 * time.Hour} {
			list = append(list, desk.Backup{At: day.Add(-earlier)})
		}
	}
	list[len(list)-1].Reason = desk.BeforeMigration
	keptBySize := map[int64]string{
		5e6: "12/31@12 12/31@11 12/31@10 12/30@12 12/30@11 12/30@10 12/29@12 12/29@11 12/29@10 12/28@12 12/27@12 12/26@12 12/25@12 " +
			"11/30@12 10/31@12 9/30@12 8/31@12 7/31@12 6/30@12 5/31@12 4/30@12 3/31@12 2/28@12 1/31@12 1/1@10",
		500e6: "12/31@12 12/31@11 12/31@10 12/30@12 12/29@12 11/30@12 10/31@12 1/1@10",
	}
	for size, want := range keptBySize {
		extra := rotationFor(size).surplus(list)
		var got []string
		for _, b := range list {
			if !slices.ContainsFunc(extra, func(e desk.Backup) bool { return e.At.Equal(b.At) }) {
				got = append(got, b.At.Format("1/2@15"))
			}
		}
		if !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("of %d bytes, kept %v", size, got)
		}
	}
}

func TestRotationRemovesOnlyItsOwnOldFiles(t *testing.T) {
	s := newTestStore(t, tempPath(t))
	s.backUp(desk.AfterSession)
	mine := filepath.Join(backupFolder(s.path), "20200101T000000.000Z-keep me.db")
	crashed := filepath.Join(backupFolder(s.path), "x"+partSuffix)
	for _, path := range []string{mine, crashed} {
		must(t, os.WriteFile(path, nil, 0o600))
		must(t, os.Chtimes(path, time.Time{}, time.Unix(0, 0)))
	}
	for i := range keptLatest + 3 {
		s.add(fmt.Sprint(i))
		s.backUp(desk.AfterSession)
	}
	s.clock = s.clock.Add(-time.Hour)
	late := s.backUp(desk.AfterSession)
	left, err := filepath.Glob(filepath.Join(backupFolder(s.path), "[^.]*"))
	must(t, err)
	if len(left) != keptLatest+2 || left[0] != mine || left[1] != late.Path {
		t.Errorf("left %q", left)
	}
}

func TestAnEmptyDatabaseIsNotBackedUp(t *testing.T) {
	s := open(t, tempPath(t), false)
	if b, err := s.BackUp(desk.AtStart); b.Path != "" || err != nil {
		t.Errorf("got %+v, %v", b, err)
	}
}

func TestAMigrationIsPrecededByABackupThatCanBeRestored(t *testing.T) {
	s := &testStore{Store: &Store{path: tempPath(t)}, t: t}
	old := sqlx.MustOpen("sqlite", dsn(s.path, false))
	provider, err := migrator(old)
	must(t, err)
	_, err = provider.UpTo(context.Background(), 1)
	must(t, err)
	old.MustExec(`
		INSERT INTO records VALUES ('c', 'c', 'campaign', 'Arkham', '{}', 0, ''), ('Ann', 'c', 'character', 'Ann', '{}', 0, '');
		INSERT INTO steps VALUES (1, 'c', 0, 0, '{}', 'done');
		INSERT INTO changes VALUES (1, 'Ann', NULL, '{"kind": "character", "id": "Ann", "name": "Ann", "body": {}}')`)
	must(t, old.Close())

	must(t, os.WriteFile(backupFolder(s.path), nil, 0o600))
	expectRefused(t, s.path, false, "backup.not-migrated")
	must(t, os.Remove(backupFolder(s.path)))

	s.Store = open(t, s.path, false)
	list := s.list()
	if len(list) != 1 || list[0].Reason != desk.BeforeMigration {
		t.Fatalf("got %+v", list)
	}
	s.add("Ben")
	_, err = s.RestoreBackup(list[0])
	must(t, err)
	expectCharacters(t, open(t, s.path, true), "Ann")
	expectReadAsOld(t, list[0].Path)

	must(t, s.Check())
	must(t, s.Turn(1, true))
	expectCharacters(t, s.Store)
	must(t, s.Turn(1, false))
	expectCharacters(t, s.Store, "Ann")
}

func TestRestoringAnUnusableBackupChangesNothing(t *testing.T) {
	s := newTestStore(t, tempPath(t))
	damaged := s.backUp(desk.OnRequest)
	newer := s.backUp(desk.OnRequest)
	gone := s.backUp(desk.OnRequest)
	corrupt(t, damaged.Path, "lines")
	future := open(t, newer.Path, false)
	future.pool.MustExec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`)
	must(t, future.Close())
	must(t, os.Remove(gone.Path))
	s.add("Ann")
	byError := map[string]desk.Backup{"backup.unsound": damaged, "store.too-new": newer, "store.missing": gone}
	for want, b := range byError {
		_, err := s.RestoreBackup(b)
		expectError(t, err, want)
		expectCharacters(t, s.Store, "Ann")
	}
	if left, _ := filepath.Glob(s.path + "*" + partSuffix); left != nil {
		t.Errorf("left %q", left)
	}
}

func TestADamagedFileIsSetAsideUntouchedForTheNewestGoodBackup(t *testing.T) {
	for name, damage := range map[string]func(*testing.T, string){
		"header":    func(t *testing.T, path string) { corrupt(t, path, "") },
		"journal":   func(t *testing.T, path string) { corrupt(t, path, "lines") },
		"cut short": func(t *testing.T, path string) { must(t, os.Truncate(path, 9000)) },
		"emptied":   func(t *testing.T, path string) { must(t, os.Truncate(path, 0)) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newTestStore(t, filepath.Join(t.TempDir(), "卓 盤 #1 %41.db"))
			s.backUp(desk.AfterSession)
			s.add("Ann")
			s.backUp(desk.AfterSession)
			s.add("Ben")
			damage(t, s.backUp(desk.AfterSession).Path)
			must(t, s.Close())
			damage(t, s.path)
			damaged := contentOf(t, s.path)

			expectRefused(t, s.path, false, "store.damaged")
			r, err := Rescue(s.path)
			must(t, err)
			kept, err := r.Accept()
			must(t, err)
			if !bytes.Equal(contentOf(t, kept), damaged) {
				t.Error("the damaged file was changed")
			}
			expectCharacters(t, open(t, s.path, false), "Ann")
		})
	}
}

func TestDamageToAnyPageIsReported(t *testing.T) {
	const pageSize = 4096
	s := newTestStore(t, tempPath(t))
	s.add("Ann")
	s.backUp(desk.AfterSession)
	must(t, s.Close())
	whole := contentOf(t, s.path)
	for at := 0; at < len(whole); at += pageSize {
		for _, fill := range []byte{0, 0xff} {
			damaged := slices.Clone(whole)
			copy(damaged[at:], bytes.Repeat([]byte{fill}, pageSize))
			must(t, os.WriteFile(s.path, damaged, 0o600))
			reopened, err := Open(s.path, false)
			if err == nil {
				// Only a page that is not in use can be overwritten harmlessly.
				expectCharacters(t, reopened, "Ann")
				must(t, reopened.Check())
				must(t, reopened.Close())
			} else if !errors.Is(err, desk.ErrDamaged) || !bytes.Equal(contentOf(t, s.path), damaged) {
				t.Errorf("page %d filled with %#x: %v", at/pageSize+1, fill, err)
			}
		}
	}
}

func TestDamageUnderAnOpenStoreSpoilsNoBackup(t *testing.T) {
	s := newTestStore(t, tempPath(t))
	s.add("Ann")
	good := s.backUp(desk.AtStart)
	corrupt(t, s.path, "lines")
	damaged := contentOf(t, s.path)
	if _, err := s.BackUp(desk.AtStart); !errors.Is(err, desk.ErrDamaged) || len(s.list()) != 1 {
		t.Errorf("got %v, and %+v", err, s.list())
	}
	kept, err := s.RestoreBackup(good)
	must(t, err)
	if !bytes.Equal(contentOf(t, kept), damaged) {
		t.Error("the damaged file was changed")
	}
	s.add("Ben")
	must(t, s.Check())
}

func TestWithNoBackupARescueStartsAfresh(t *testing.T) {
	s := newTestStore(t, tempPath(t))
	must(t, s.Close())
	must(t, os.Truncate(s.path, 9000))
	r, err := Rescue(s.path)
	must(t, err)
	kept, err := r.Accept()
	must(t, err)
	if r.Offer != nil || len(contentOf(t, kept)) != 9000 {
		t.Errorf("offered %+v, and kept %s", r.Offer, kept)
	}
	expectCharacters(t, open(t, s.path, false))
}

func TestCheckFindsWhatCannotBeRead(t *testing.T) {
	for _, statement := range []string{
		`UPDATE lines SET packed = x'0102'`,
		`DELETE FROM dictionaries`,
		`DELETE FROM line_texts`,
		`UPDATE versions SET packed = x'0102'`,
		`UPDATE versions SET sum = 1`,
		`DELETE FROM versions`,
		`UPDATE steps SET packed = x''`,
		`UPDATE images SET data = x'00'`,
		`PRAGMA foreign_keys = 0; DELETE FROM steps`,
	} {
		s := newTestStore(t, tempPath(t))
		s.add("Ann")
		_, err := s.SaveImage([]byte("abc"))
		must(t, err)
		must(t, s.Check())
		s.pool.MustExec(statement)
		if err := s.Check(); !errors.Is(err, desk.ErrDamaged) {
			t.Errorf("after %s: %v", statement, err)
		}
	}
}

func TestAFullDiskRefusesTheStepAndTakesItOnceThereIsRoom(t *testing.T) {
	s := newTestStore(t, tempPath(t))
	s.add("Ann")
	long := stepThatAdds("Ben")
	long.Lines[0].Search = strings.Repeat("x", 1<<16)
	s.pool.MustExec(`PRAGMA max_page_count = 1`) // which SQLite raises to the present size
	expectError(t, s.Commit(long), "store.full")
	expectError(t, s.SavePending("c", "p", []byte(long.Lines[0].Search)), "store.full")
	expectCharacters(t, s.Store, "Ann")
	s.pool.MustExec(`PRAGMA max_page_count = 100000`)
	must(t, s.Commit(long))
	must(t, s.Check())
	expectCharacters(t, s.Store, "Ann", "Ben")
}
