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

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, path string, readOnly bool) *Store {
	t.Helper()
	s, err := Open(path, readOnly)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func tempPath(t *testing.T) string { return filepath.Join(t.TempDir(), "test.db") }

// expectRefused requires Open to fail with that message, and leave the file as it was.
func expectRefused(t *testing.T, path string, readOnly bool, want string) {
	t.Helper()
	before, errBefore := os.ReadFile(path)
	if _, err := Open(path, readOnly); err == nil || text.Cause(err).ID != want {
		t.Errorf("got %v, want %s", err, want)
	}
	after, err := os.ReadFile(path)
	if !bytes.Equal(before, after) || (err == nil) != (errBefore == nil) {
		t.Error("the file was changed")
	}
}

// expectReadAsOld checks that a file has an older format, and is read without being changed.
func expectReadAsOld(t *testing.T, path string) {
	t.Helper()
	before := contentOf(t, path)
	reader, err := Open(path, true)
	must(t, err)
	if reader.temporaryFolder == "" {
		t.Error("the file has today's format")
	}
	if err := reader.SaveSetting("a", "b"); err == nil {
		t.Error("a reader wrote")
	}
	must(t, reader.Close())
	if _, err := os.Stat(reader.temporaryFolder); err == nil {
		t.Error("the copy was left behind")
	}
	if !bytes.Equal(before, contentOf(t, path)) {
		t.Error("the file was changed")
	}
}

func TestThePragmasTookEffect(t *testing.T) {
	s := open(t, tempPath(t), false)
	for pragma, want := range map[string]string{
		"foreign_keys":   "1",
		"synchronous":    "3", // EXTRA
		"journal_mode":   "delete",
		"busy_timeout":   "5000",
		"application_id": "1414218318",
	} {
		var got string
		must(t, s.db.Get(&got, "PRAGMA "+pragma))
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
		must(t, open(t, path, false).SaveSetting("name", name))
		found, err := filepath.Glob(filepath.Join(filepath.Dir(folder), "*", "*"))
		must(t, err)
		if !slices.Equal(found, []string{path, path + ".lock"}) {
			t.Errorf("%s made %q", name, found)
		}
		if got, err := open(t, path, true).Setting("name"); got != name {
			t.Errorf("%s holds %q, %v", name, got, err)
		}
	}
}

func TestFilesThatAreNotOursAreLeftAlone(t *testing.T) {
	execute := func(statement string) func(string) error {
		return func(path string) error {
			db := sqlx.MustOpen("sqlite", dsn(path, false))
			_, err := db.Exec(statement)
			return errors.Join(err, db.Close())
		}
	}
	createAnd := func(then func(string) error) func(string) error {
		return func(path string) error {
			must(t, open(t, path, false).Close())
			return then(path)
		}
	}
	for _, c := range []struct {
		want    string
		prepare func(path string) error
	}{
		{"store.not-ours", func(path string) error { return os.WriteFile(path, []byte("my scenario notes"), 0o600) }},
		{"store.not-ours", execute(`CREATE TABLE recipes (name)`)},
		{"store.not-ours", execute(`PRAGMA application_id = 7`)},
		{"store.is-folder", func(path string) error { return os.Mkdir(path, 0o700) }},
		{"store.too-new", createAnd(execute(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`))},
		{"store.damaged", createAnd(func(path string) error { return os.Truncate(path, 5000) })},
	} {
		t.Run(c.want, func(t *testing.T) {
			path := tempPath(t)
			must(t, c.prepare(path))
			expectRefused(t, path, false, c.want)
			expectRefused(t, path, true, c.want)
		})
	}
}

func TestReadingNeverMakesOrChangesAFile(t *testing.T) {
	path := tempPath(t)
	expectRefused(t, path, true, "store.missing")
	must(t, os.WriteFile(path, nil, 0o600))
	expectRefused(t, path, true, "store.not-ours")

	open(t, path, false)
	reader := open(t, path, true)
	if err := reader.SaveSetting("a", "b"); err == nil {
		t.Error("a reader wrote")
	}
}

func TestThereIsOneWriterAtATime(t *testing.T) {
	path := tempPath(t)
	link := tempPath(t)
	first := open(t, path, false)
	expectRefused(t, path, false, "store.in-use")
	if err := os.Symlink(path, link); err == nil {
		expectRefused(t, link, false, "store.in-use")
	}
	must(t, first.Close())
	open(t, path, false)
}

func TestAStepIsStoredWholeOrNotAtAll(t *testing.T) {
	s := open(t, tempPath(t), false)
	must(t, s.CreateCampaign(desk.Record{Kind: desk.CampaignRecord, ID: "c", Body: []byte("{}")}))
	must(t, s.SavePending("c", "p", []byte("{}")))
	ann := &desk.Record{Kind: desk.CharacterRecord, ID: "ann", Body: []byte("{}")}
	step := desk.Commit{
		Campaign: "c",
		Pending:  "p",
		Changes:  []desk.Change{{ID: "ann", After: ann}},
		Lines:    make([]desk.NewLine, 1),
	}
	countRows := func() (counts [5]int) {
		for i, table := range []string{"records", "steps", "changes", "lines", "pending"} {
			must(t, s.db.Get(&counts[i], "SELECT count(*) FROM "+table))
		}
		return counts
	}

	broken := step
	broken.Voids = []domain.LineID{404} // written last, and refused by its foreign key
	if err := s.Commit(broken); err == nil || countRows() != [5]int{1, 0, 0, 0, 1} {
		t.Errorf("a broken step left %v, %v", countRows(), err)
	}
	must(t, s.Commit(step))
	if countRows() != [5]int{2, 1, 1, 1, 0} {
		t.Errorf("a step left %v", countRows())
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
