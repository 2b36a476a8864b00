package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"github.com/jmoiron/sqlx"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, path string, readOnly bool) *Store {
	t.Helper()
	s, err := Open(path, readOnly)
	ok(t, err)
	t.Cleanup(func() { ok(t, s.Close()) })
	return s
}

func tempPath(t *testing.T) string { return filepath.Join(t.TempDir(), "test.db") }

// refused requires Open to fail with that message, and leave the file as it was.
func refused(t *testing.T, path string, readOnly bool, want string) {
	t.Helper()
	before, missing := os.ReadFile(path)
	if _, err := Open(path, readOnly); err == nil || text.Cause(err).ID != want {
		t.Errorf("got %v, want %s", err, want)
	}
	if after, err := os.ReadFile(path); !bytes.Equal(before, after) || (err == nil) != (missing == nil) {
		t.Error("the file was changed")
	}
}

func TestThePragmasTookEffect(t *testing.T) {
	s := open(t, tempPath(t), false)
	for pragma, want := range map[string]string{
		"foreign_keys": "1", "synchronous": "2", "journal_mode": "delete", "busy_timeout": "5000", "application_id": "1414218318",
	} {
		var got string
		ok(t, s.db.Get(&got, "PRAGMA "+pragma))
		if got != want {
			t.Errorf("%s is %s, want %s", pragma, got, want)
		}
	}
}

func TestOddPathsOpenTheFileThatTheyName(t *testing.T) {
	names := []string{"a#b.db", "%41.db", "卓 盤.db", "a&b=c+d.db"}
	if runtime.GOOS != "windows" {
		names = append(names, "a?mode=memory", ":memory:")
	}
	for _, name := range names {
		folder := filepath.Join(t.TempDir(), "new", name)
		path := filepath.Join(folder, name)
		ok(t, open(t, path, false).SaveSetting("name", name))
		found, err := filepath.Glob(filepath.Join(filepath.Dir(folder), "*", "*"))
		ok(t, err)
		if !slices.Equal(found, []string{path, path + ".lock"}) {
			t.Errorf("%s made %q", name, found)
		}
		if got, err := open(t, path, true).Setting("name"); got != name {
			t.Errorf("%s holds %q, %v", name, got, err)
		}
	}
}

func TestFilesThatAreNotOursAreLeftAlone(t *testing.T) {
	sqlite := func(statement string) func(string) error {
		return func(path string) error {
			db := sqlx.MustOpen("sqlite", dsn(path, false))
			_, err := db.Exec(statement)
			return errors.Join(err, db.Close())
		}
	}
	ours := func(then func(string) error) func(string) error {
		return func(path string) error { return errors.Join(open(t, path, false).Close(), then(path)) }
	}
	for _, c := range []struct {
		want    string
		prepare func(path string) error
	}{
		{"store.not-ours", func(path string) error { return os.WriteFile(path, []byte("my scenario notes"), 0o600) }},
		{"store.not-ours", sqlite(`CREATE TABLE recipes (name)`)},
		{"store.not-ours", sqlite(`PRAGMA application_id = 7`)},
		{"store.is-folder", func(path string) error { return os.Mkdir(path, 0o700) }},
		{"store.too-new", ours(sqlite(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`))},
		{"store.damaged", ours(func(path string) error { return os.Truncate(path, 5000) })},
	} {
		t.Run(c.want, func(t *testing.T) {
			path := tempPath(t)
			ok(t, c.prepare(path))
			refused(t, path, false, c.want)
			refused(t, path, true, c.want)
		})
	}
}

func TestReadingNeverMakesOrChangesAFile(t *testing.T) {
	path := tempPath(t)
	refused(t, path, true, "store.missing")
	ok(t, os.WriteFile(path, nil, 0o600))
	refused(t, path, true, "store.not-ours")

	writer := open(t, path, false)
	if open(t, path, true).SaveSetting("a", "b") == nil {
		t.Error("a reader wrote")
	}
	writer.pool.MustExec(`DELETE FROM goose_db_version WHERE version_id > 1`)
	refused(t, path, true, "store.too-old")
}

func TestThereIsOneWriterAtATime(t *testing.T) {
	path := tempPath(t)
	link := tempPath(t)
	first := open(t, path, false)
	refused(t, path, false, "store.in-use")
	if os.Symlink(path, link) == nil {
		refused(t, link, false, "store.in-use")
	}
	ok(t, first.Close())
	open(t, path, false)
}

func TestAStepIsStoredWholeOrNotAtAll(t *testing.T) {
	s := open(t, tempPath(t), false)
	ok(t, s.CreateCampaign(desk.Record{Kind: desk.CampaignRecord, ID: "c", Body: []byte("{}")}))
	ok(t, s.SavePending("c", "p", []byte("{}")))
	ann := &desk.Record{Kind: desk.CharacterRecord, ID: "ann", Body: []byte("{}")}
	step := desk.Commit{
		Campaign: "c",
		Pending:  "p",
		Changes:  []desk.Change{{ID: "ann", After: ann}},
		Lines:    make([]desk.NewLine, 1),
	}
	rows := func() (counts [5]int) {
		for i, table := range []string{"records", "steps", "changes", "lines", "pending"} {
			ok(t, s.db.Get(&counts[i], "SELECT count(*) FROM "+table))
		}
		return counts
	}

	broken := step
	broken.Voids = []domain.LineID{404} // written last, and refused by its foreign key
	if err := s.Commit(broken); err == nil || rows() != [5]int{1, 0, 0, 0, 1} {
		t.Errorf("a broken step left %v, %v", rows(), err)
	}
	ok(t, s.Commit(step))
	if rows() != [5]int{2, 1, 1, 1, 0} {
		t.Errorf("a step left %v", rows())
	}
}

func TestAnImageIsStoredOnce(t *testing.T) {
	const sha256OfABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
	s := open(t, tempPath(t), false)
	for range 2 {
		if hash, err := s.SaveImage([]byte("abc")); hash != sha256OfABC || err != nil {
			t.Errorf("saved as %s, %v", hash, err)
		}
	}
	if got, err := s.Image(sha256OfABC); string(got) != "abc" {
		t.Errorf("got %q, %v", got, err)
	}
}
