package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules"
)

func (sh *shell) withSample() (found checkJSON) {
	sh.output("--demo", string(rules.All()[0].Info().ID))
	sh.decode(&found, "check")
	return found
}

func TestBackupAndCheckWorkBesideTheWindow(t *testing.T) {
	sh := newShell(t)
	sh.fails("no such file", "check")
	sh.fails("no such file", "backup")
	sh.madeNoDatabase()
	want := sh.withSample()
	sh.hold()

	file := filepath.Join(t.TempDir(), "予備 #1 %41.db")
	sh.equal(sh.output("backup", file), "Backed up to "+file+"\n")
	sh.fails("is there already", "backup", file)
	sh.fails("is there already", "backup", sh.db)
	sh.fails("no such folder", "backup", filepath.Join(file+".d", "copy.db"))
	sh.fails("takes one file", "backup", "a", "b")
	var own backupJSON
	sh.decode(&own, "backup")
	sh.equal(strings.HasSuffix(sh.output("check"), "It has 1 backup: "+own.File+"\n"), true)

	for _, sh.db = range []string{file, own.File} {
		var got checkJSON
		sh.decode(&got, "check")
		sh.equal([]any{got, got.Campaigns, got.Characters > 2}, []any{want, 1, true})
	}
}

func TestTheWindowIsOfferedABackupOfADamagedDatabase(t *testing.T) {
	sh := newShell(t)
	want := sh.withSample()
	db := sh.hold()
	sh.ok(db.SaveSetting(languageSetting, "ja"))
	sh.ok(db.Close())
	sh.output("backup")
	sh.ok(os.Truncate(sh.db, 20_000))
	sh.fails("damaged", "check")
	sh.fails("damaged", "backup")

	sh.output()
	launch := sh.window.launches[1]
	sh.equal([]any{launch.Rescue.Offer.Characters, launch.Lang}, []any{want.Characters, text.Japanese})
	sh.fails("damaged", "check")

	kept, err := launch.Rescue.Accept()
	sh.ok(err)
	t.Cleanup(func() { sh.ok(launch.Shelf.Store.(interface{ Close() error }).Close()) })
	info, err := os.Stat(kept)
	sh.ok(err)
	campaigns, err := launch.Shelf.Campaigns()
	sh.ok(err)
	sh.equal([]int{int(info.Size()), len(campaigns)}, []int{20_000, 1})
}

// faulty is a system whose every rule panics.
type faulty struct{ domain.System }

func (faulty) Run(*domain.Step, domain.Command) error { panic("out of its depth") }

func TestARulesPanicLeavesOneCrashFile(t *testing.T) {
	sh := newShell(t)
	sh.output()
	d := sh.window.launches[0].Shelf.Scratch(faulty{rules.All()[0]})
	var err error
	for range 2 {
		_, err = d.Try(domain.Command{Verb: "anything"})
	}
	files, _ := filepath.Glob(filepath.Join(filepath.Dir(sh.db), "takuban-crash-*.txt"))
	if len(files) != 1 || !strings.Contains(err.Error(), files[0]) {
		t.Fatalf("got %v, and %q", err, files)
	}
	report, err := os.ReadFile(files[0])
	sh.ok(err)
	if !strings.Contains(string(report), "anything: out of its depth") ||
		!strings.Contains(string(report), "faulty.Run") {
		t.Errorf("the report is %s", report)
	}
}
