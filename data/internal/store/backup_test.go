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

// played is a store with one campaign, whose clock a test moves.
type played struct {
	*Store
	t     *testing.T
	clock time.Time
}

func play(t *testing.T, path string) *played {
	p := &played{Store: open(t, path, false), t: t, clock: time.Date(2030, 1, 1, 12, 0, 0, 0, time.Local)}
	p.now = func() time.Time {
		p.clock = p.clock.Add(time.Second)
		return p.clock
	}
	ok(t, p.CreateCampaign(desk.Record{Kind: desk.CampaignRecord, ID: "c", Name: "Arkham", Body: []byte("{}")}))
	return p
}

func adding(name string) desk.Commit {
	who := &desk.Record{Kind: desk.CharacterRecord, ID: domain.ID(name), Name: name, Body: []byte("{}")}
	return desk.Commit{
		Campaign: "c",
		Title:    text.Of(name),
		Changes:  []desk.Change{{ID: who.ID, After: who}},
		Lines:    make([]desk.NewLine, 1),
	}
}

func (p *played) add(name string) { ok(p.t, p.Commit(adding(name))) }

func (p *played) backUp(reason desk.BackupReason) desk.Backup {
	p.t.Helper()
	b, err := p.BackUp(reason)
	ok(p.t, err)
	return b
}

func (p *played) list() []desk.Backup {
	p.t.Helper()
	list, err := p.Backups()
	ok(p.t, err)
	return list
}

// holds requires exactly those characters.
func holds(t *testing.T, s *Store, want ...string) {
	t.Helper()
	var got []string
	ok(t, s.db.Select(&got, `SELECT name FROM records WHERE kind = 'character' ORDER BY name`))
	if !slices.Equal(got, want) {
		t.Errorf("it holds %q, want %q", got, want)
	}
}

func says(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

// scribble spoils the first page of a table, or the file's header.
func scribble(t *testing.T, path, table string) {
	t.Helper()
	page := 1
	if table != "" {
		s := open(t, path, true)
		ok(t, s.db.Get(&page, `SELECT rootpage FROM sqlite_schema WHERE name = ?`, table))
		ok(t, s.Close())
	}
	content := read(t, path)
	copy(content[(page-1)*4096:], bytes.Repeat([]byte{0xee}, 64))
	content[27]++ // the change counter, or an open store would go on with its cache
	ok(t, os.WriteFile(path, content, 0o600))
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	ok(t, err)
	return content
}

func TestWhatWasDeletedByMistakeIsStillInAnOlderBackup(t *testing.T) {
	p := play(t, tempPath(t))
	p.add("Ann")
	p.backUp(desk.AtStart)
	ok(t, p.Commit(desk.Commit{Campaign: "c", Changes: []desk.Change{{ID: "Ann"}}}))
	p.backUp(desk.AfterSession)
	for range 3 * keptLatest {
		p.backUp(desk.AtStart)
	}
	list := p.list()
	if len(list) != 3 || list[0].Characters != 0 || list[2].Characters != 1 || list[2].LastStep.Text != "Ann" ||
		list[2].Campaigns[0] != "Arkham" {
		t.Fatalf("got %+v", list)
	}
	p.add("Ben")
	kept, err := p.RestoreBackup(list[2])
	ok(t, err)
	holds(t, p.Store, "Ann")
	p.add("Cat")
	holds(t, open(t, p.path, true), "Ann", "Cat")

	before := p.list()[0]
	if before.Path != kept || before.Reason != desk.BeforeRestore {
		t.Errorf("kept %s, and the newest is %+v", kept, before)
	}
	_, err = p.RestoreBackup(before)
	ok(t, err)
	holds(t, p.Store, "Ben")
}

func TestBackupsThinOutWithAge(t *testing.T) {
	// Three a day, at 10, 11 and 12 o'clock, on every day of 2029 and 2030.
	var list []desk.Backup
	for day := time.Date(2030, 12, 31, 12, 0, 0, 0, time.Local); day.Year() > 2028; day = day.AddDate(0, 0, -1) {
		list = append(
			list,
			desk.Backup{At: day},
			desk.Backup{At: day.Add(-time.Hour)},
			desk.Backup{At: day.Add(-2 * time.Hour)},
		)
	}
	list[len(list)-1].Reason = desk.BeforeMigration
	for size, want := range map[int64]string{
		5e6: "12/31@12 12/31@11 12/31@10 12/30@12 12/30@11 12/30@10 12/29@12 12/29@11 12/29@10 12/28@12 12/27@12 12/26@12 12/25@12 " +
			"11/30@12 10/31@12 9/30@12 8/31@12 7/31@12 6/30@12 5/31@12 4/30@12 3/31@12 2/28@12 1/31@12 1/1@10",
		500e6: "12/31@12 12/31@11 12/31@10 12/30@12 12/29@12 11/30@12 10/31@12 1/1@10",
	} {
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
	p := play(t, tempPath(t))
	p.backUp(desk.AfterSession)
	mine := filepath.Join(backupFolder(p.path), "20200101T000000.000Z-keep me.db")
	crashed := filepath.Join(backupFolder(p.path), "x"+unfinished)
	for _, path := range []string{mine, crashed} {
		ok(t, errors.Join(os.WriteFile(path, nil, 0o600), os.Chtimes(path, time.Time{}, time.Unix(0, 0))))
	}
	for i := range keptLatest + 3 {
		p.add(fmt.Sprint(i))
		p.backUp(desk.AfterSession)
	}
	p.clock = p.clock.Add(-time.Hour)
	late := p.backUp(desk.AfterSession)
	entries, err := os.ReadDir(backupFolder(p.path))
	ok(t, err)
	if len(entries) != keptLatest+2 || entries[0].Name() != filepath.Base(mine) ||
		entries[1].Name() != filepath.Base(late.Path) {
		t.Errorf("left %v", entries)
	}
}

func TestAnEmptyDatabaseIsNotBackedUp(t *testing.T) {
	s := open(t, tempPath(t), false)
	if b, err := s.BackUp(desk.AtStart); b.Path != "" || err != nil {
		t.Errorf("got %+v, %v", b, err)
	}
}

func TestAMigrationIsPrecededByABackupThatCanBeRestored(t *testing.T) {
	p := &played{Store: &Store{path: tempPath(t)}, t: t}
	old := sqlx.MustOpen("sqlite", dsn(p.path, false))
	provider, err := migrator(old)
	ok(t, err)
	_, err = provider.UpTo(context.Background(), 1)
	old.MustExec(`
		INSERT INTO records VALUES ('c', 'c', 'campaign', 'Arkham', '{}', 0, ''), ('Ann', 'c', 'character', 'Ann', '{}', 0, '');
		INSERT INTO steps VALUES (1, 'c', 0, 0, '{}', 'done');
		INSERT INTO changes VALUES (1, 'Ann', NULL, '{"kind": "character", "id": "Ann", "name": "Ann", "body": {}}')`)
	ok(t, errors.Join(err, old.Close()))

	ok(t, os.WriteFile(backupFolder(p.path), nil, 0o600))
	refused(t, p.path, false, "backup.not-migrated")
	ok(t, os.Remove(backupFolder(p.path)))

	p.Store = open(t, p.path, false)
	list := p.list()
	if len(list) != 1 || list[0].Reason != desk.BeforeMigration {
		t.Fatalf("got %+v", list)
	}
	p.add("Ben")
	_, err = p.RestoreBackup(list[0])
	ok(t, err)
	holds(t, open(t, p.path, true), "Ann")
	refused(t, list[0].Path, true, "store.too-old")

	ok(t, errors.Join(p.Check(), p.Turn(1, true)))
	holds(t, p.Store)
	ok(t, p.Turn(1, false))
	holds(t, p.Store, "Ann")
}

func TestABackupThatWillNotDoChangesNothing(t *testing.T) {
	p := play(t, tempPath(t))
	damaged := p.backUp(desk.OnRequest)
	newer := p.backUp(desk.OnRequest)
	gone := p.backUp(desk.OnRequest)
	scribble(t, damaged.Path, "lines")
	future := open(t, newer.Path, false)
	future.pool.MustExec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`)
	ok(t, errors.Join(future.Close(), os.Remove(gone.Path)))
	p.add("Ann")
	for want, b := range map[string]desk.Backup{"backup.unsound": damaged, "store.too-new": newer, "store.missing": gone} {
		_, err := p.RestoreBackup(b)
		says(t, err, want)
		holds(t, p.Store, "Ann")
	}
	if left, _ := filepath.Glob(p.path + "*" + unfinished); left != nil {
		t.Errorf("left %q", left)
	}
}

func TestADamagedFileIsSetAsideUntouchedForTheNewestGoodBackup(t *testing.T) {
	for name, spoil := range map[string]func(*testing.T, string){
		"header":    func(t *testing.T, path string) { scribble(t, path, "") },
		"journal":   func(t *testing.T, path string) { scribble(t, path, "lines") },
		"cut short": func(t *testing.T, path string) { ok(t, os.Truncate(path, 9000)) },
		"emptied":   func(t *testing.T, path string) { ok(t, os.Truncate(path, 0)) },
	} {
		t.Run(name, func(t *testing.T) {
			p := play(t, filepath.Join(t.TempDir(), "卓 盤 #1 %41.db"))
			p.backUp(desk.AfterSession)
			p.add("Ann")
			p.backUp(desk.AfterSession)
			p.add("Ben")
			spoil(t, p.backUp(desk.AfterSession).Path)
			ok(t, p.Close())
			spoil(t, p.path)
			damaged := read(t, p.path)

			refused(t, p.path, false, "store.damaged")
			r, err := Rescue(p.path)
			ok(t, err)
			kept, err := r.Accept()
			ok(t, err)
			if !bytes.Equal(read(t, kept), damaged) {
				t.Error("the damaged file was changed")
			}
			holds(t, open(t, p.path, false), "Ann")
		})
	}
}

func TestDamageToAnyPageIsCalledDamage(t *testing.T) {
	const pageSize = 4096
	p := play(t, tempPath(t))
	p.add("Ann")
	p.backUp(desk.AfterSession)
	ok(t, p.Close())
	whole := read(t, p.path)
	for at := 0; at < len(whole); at += pageSize {
		for _, fill := range []byte{0, 0xff} {
			damaged := slices.Clone(whole)
			copy(damaged[at:], bytes.Repeat([]byte{fill}, pageSize))
			ok(t, os.WriteFile(p.path, damaged, 0o600))
			s, err := Open(p.path, false)
			if err == nil {
				// Only a page that is not in use can be spoiled harmlessly.
				holds(t, s, "Ann")
				ok(t, errors.Join(s.Check(), s.Close()))
			} else if !errors.Is(err, desk.ErrDamaged) || !bytes.Equal(read(t, p.path), damaged) {
				t.Errorf("page %d filled with %#x: %v", at/pageSize+1, fill, err)
			}
		}
	}
}

func TestDamageUnderAnOpenStoreSpoilsNoBackup(t *testing.T) {
	p := play(t, tempPath(t))
	p.add("Ann")
	good := p.backUp(desk.AtStart)
	scribble(t, p.path, "lines")
	damaged := read(t, p.path)
	if _, err := p.BackUp(desk.AtStart); !errors.Is(err, desk.ErrDamaged) || len(p.list()) != 1 {
		t.Errorf("got %v, and %+v", err, p.list())
	}
	kept, err := p.RestoreBackup(good)
	ok(t, err)
	if !bytes.Equal(read(t, kept), damaged) {
		t.Error("the damaged file was changed")
	}
	p.add("Ben")
	ok(t, p.Check())
}

func TestWithNoBackupARescueStartsAfresh(t *testing.T) {
	p := play(t, tempPath(t))
	ok(t, errors.Join(p.Close(), os.Truncate(p.path, 9000)))
	r, err := Rescue(p.path)
	ok(t, err)
	kept, err := r.Accept()
	ok(t, err)
	if r.Offer != nil || len(read(t, kept)) != 9000 {
		t.Errorf("offered %+v, and kept %s", r.Offer, kept)
	}
	holds(t, open(t, p.path, false))
}

func TestCheckFindsWhatCannotBeRead(t *testing.T) {
	for _, harm := range []string{
		`UPDATE lines SET event = '{'`, `UPDATE changes SET packed = x'0102'`, `UPDATE steps SET title = ''`,
		`UPDATE images SET data = x'00'`, `PRAGMA foreign_keys = 0; DELETE FROM steps`,
	} {
		p := play(t, tempPath(t))
		p.add("Ann")
		_, err := p.SaveImage([]byte("abc"))
		ok(t, errors.Join(err, p.Check()))
		p.pool.MustExec(harm)
		if err := p.Check(); !errors.Is(err, desk.ErrDamaged) {
			t.Errorf("after %s: %v", harm, err)
		}
	}
}

func TestAFullDiskRefusesTheStepAndTakesItOnceThereIsRoom(t *testing.T) {
	p := play(t, tempPath(t))
	p.add("Ann")
	long := adding("Ben")
	long.Lines[0].Search = strings.Repeat("x", 1<<16)
	p.pool.MustExec(`PRAGMA max_page_count = 1`) // which SQLite raises to the present size
	says(t, p.Commit(long), "store.full")
	says(t, p.SavePending("c", "p", []byte(long.Lines[0].Search)), "store.full")
	holds(t, p.Store, "Ann")
	p.pool.MustExec(`PRAGMA max_page_count = 100000`)
	ok(t, errors.Join(p.Commit(long), p.Check()))
	holds(t, p.Store, "Ann", "Ben")
}
