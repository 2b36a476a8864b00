package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// migrateVariable names the database that the process to be killed opens.
const migrateVariable = "TAKUBAN_TEST_MIGRATE"

// oldEvent is long enough that a few hundred outgrow SQLite's cache, so that a
// migration writes to the file before it commits.
func oldEvent(step int) domain.Event {
	return domain.Event{Who: "Ann", Head: text.Of(step), Reason: strings.Repeat("why ", 500)}
}

func oldChangeOf(step int) desk.Change {
	return desk.Change{ID: "Ann", Before: annWith(fmt.Sprint(step - 1)), After: annWith(fmt.Sprint(step))}
}

// writeFormat2 makes a file as version 0.1.0 did. Its last step voids its first line.
func writeFormat2(t *testing.T, path string, steps int) {
	db := sqlx.MustOpen("sqlite", dsn(path, false))
	provider, err := migrator(db)
	must(t, err)
	_, err = provider.UpTo(t.Context(), 2)
	must(t, err)
	tx := db.MustBegin()
	tx.MustExec(`INSERT INTO records VALUES ('c', 'c', 'campaign', 'Arkham', '{}', 0, '')`)
	for step := 1; step <= steps; step++ {
		change := oldChangeOf(step)
		pair, err := json.Marshal([]*desk.Record{change.Before, change.After})
		must(t, err)
		packed, err := deflate(pair, nil)
		must(t, err)
		event := oldEvent(step)
		encoded, err := json.Marshal(event)
		must(t, err)
		tx.MustExec(`INSERT INTO steps VALUES (?, 'c', 0, 0, '{"text":"Fall"}', 'done')`, step)
		tx.MustExec(`INSERT INTO changes (step, record, packed) VALUES (?, 'Ann', ?)`, step, packed)
		tx.MustExec(`INSERT INTO lines VALUES (?1, 'c', ?1, 'Ann', 0, ?2, ?3)`, step, event.Reason, string(encoded))
	}
	tx.MustExec(`INSERT INTO amendments VALUES (1, ?, 'void')`, steps)
	must(t, errors.Join(tx.Commit(), db.Close()))
}

// expectMigrated opens a file of writeFormat2, and requires all of it and a backup.
func expectMigrated(t *testing.T, path string, steps int) {
	t.Helper()
	s := open(t, path, false)
	archive, err := s.Archive("c")
	must(t, err)
	if len(archive.Steps) != steps || !reflect.DeepEqual(archive.Steps[steps-1].Voids, []int{1}) {
		t.Fatalf("it has %d steps, or has lost the voiding", len(archive.Steps))
	}
	for i, step := range archive.Steps {
		sameChanges := reflect.DeepEqual(step.Changes, []desk.Change{oldChangeOf(i + 1)})
		if step.Title.Text != "Fall" || !sameChanges ||
			!reflect.DeepEqual(step.Lines, []desk.NewLine{{Event: oldEvent(i + 1)}}) {
			t.Fatalf("step %d is %+v", i+1, step)
		}
	}
	must(t, checkIntegrity(s.pool))
	backups, err := s.Backups()
	if err != nil || len(backups) == 0 || backups[0].Reason != desk.BeforeMigration ||
		backups[0].LastStep.Text != "Fall" {
		t.Fatalf("the backups are %+v, %v", backups, err)
	}
	expectReadAsOld(t, backups[0].Path)
	must(t, s.Close())
}

// killMigration has another process open the file, and kills it once isTime is true.
// It reports whether that was before the process had finished.
func killMigration(t *testing.T, path string, isTime func() bool) bool {
	victim := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	victim.Env = append(os.Environ(), migrateVariable+"="+path)
	must(t, victim.Start())
	ended := make(chan error)
	go func() { ended <- victim.Wait() }()
	for !isTime() {
		select {
		case err := <-ended:
			must(t, err)
			return false
		case <-time.After(time.Millisecond):
		}
	}
	_ = victim.Process.Kill() // it may have just ended
	return <-ended != nil
}

func TestAMigrationThatIsKilledLosesNothingAndIsDoneAgain(t *testing.T) {
	if path := os.Getenv(migrateVariable); path != "" {
		open(t, path, false)
		return
	}
	const steps = 1000
	original := tempPath(t)
	writeFormat2(t, original, steps)
	old := contentOf(t, original)
	sizeOf := func(path string) int {
		info, err := os.Stat(path)
		if err != nil {
			return -1
		}
		return int(info.Size())
	}

	for moment, isTime := range map[string]func(path string) bool{
		"in the backup":              func(path string) bool { return sizeOf(backupFolder(path)) >= 0 },
		"at its first write":         func(path string) bool { return sizeOf(path+"-journal") >= 0 },
		"with the file half written": func(path string) bool { return sizeOf(path) > len(old) },
		"as it drops the old tables": func(path string) bool { return sizeOf(path+"-journal") > len(old)/4 },
	} {
		path := tempPath(t)
		must(t, os.WriteFile(path, old, 0o600))
		killed := killMigration(t, path, func() bool { return isTime(path) })
		t.Logf("%s: killed %t, file changed %t", moment, killed, !bytes.Equal(contentOf(t, path), old))
		expectMigrated(t, path, steps)
		if size := sizeOf(path); size > len(old)*2/3 {
			t.Errorf("%s: %d bytes are left of %d", moment, size, len(old))
		}
	}
}

func TestRowsThatCannotBeReadDoNotStopAMigration(t *testing.T) {
	path := tempPath(t)
	writeFormat2(t, path, 2)
	db := sqlx.MustOpen("sqlite", dsn(path, false))
	db.MustExec(`UPDATE changes SET packed = x'0102' WHERE step = 1; UPDATE lines SET event = '{' WHERE id = 1`)
	must(t, db.Close())

	s := open(t, path, false)
	must(t, s.Turn(2, true))
	expectError(t, s.Turn(1, true), "store.damaged")
	expectError(t, s.Check(), "store.damaged")
}
