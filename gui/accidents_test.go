package gui_test

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

func (s *flakyStore) Reopen() (string, error) { return s.Database.(desk.Reopener).Reopen() }

func TestAReplacedDatabaseIsNamedAndCanBeReopened(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let an open file be replaced")
	}
	d := startSample(t, text.English, systemByID("cthulhu"))
	synced := filepath.Join(t.TempDir(), "synced.db")
	d.check(d.db.CopyTo(synced))
	d.check(os.Rename(synced, d.path))
	note := domain.Command{Verb: domain.WriteNote, Value: "The tide turns"}

	d.Commands.Do(note)
	d.expect("replaced or moved")
	d.click("Open the file as it is now")
	d.expect("kept as a backup")
	d.click("OK")
	d.expectBackups(desk.WhenReplaced)
	if !d.Commands.Do(note) {
		t.Errorf("the step failed again: %q", d.words())
	}
}

func TestACampaignThatStoppedAStartIsNotOpenedByTheNext(t *testing.T) {
	d := startSample(t, text.English, systemByID("cthulhu"))
	campaign := d.World().Campaign
	hero := d.World().Players()[0]
	// This is what a start leaves if it is killed before it has drawn the campaign.
	d.check(d.db.SaveSetting("starting", string(campaign.ID)))

	d.restart()
	d.expect("The last start stopped while opening")
	d.click(d.Say(systemByID("cthulhu").Info().Name))
	d.expect(hero.Name)
	d.SaveBeforeClosing()
	for range 2 {
		d.restart()
		d.expect(hero.Name)
	}
}

func TestNoPanicEndsTheProgram(t *testing.T) {
	fail := func() { panic("out of its depth") }
	for name, cause := range map[string]func(*driver){
		"in a handler":      func(d *driver) { d.Handle(fail) },
		"in a timer":        func(d *driver) { d.After(0, fail) },
		"in the background": func(d *driver) { d.InBackground(func() func() { panic(io.EOF) }) },
		"after such work":   func(d *driver) { d.InBackground(func() func() { return fail }) },
		"in a task":         func(d *driver) { d.Tasks.Run(func() error { panic(io.EOF) }, func() {}) },
		"in a pop-up":       func(d *driver) { d.OpenPopup(kit.Popup{View: func() kit.Node { panic(io.EOF) }}) },
	} {
		t.Run(name, func(t *testing.T) {
			d := startSample(t, text.English, systemByID("cthulhu"))
			d.Shelf.SaveCrash = func(string, []byte) (string, error) { return "crash.txt", nil }
			cause(d)
			d.wait()
			d.expect("crash.txt")
			d.CloseAllPopups()
			d.expect(d.World().Players()[0].Name)
		})
	}
}
