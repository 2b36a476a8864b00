package gui_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/dialogs/export"
	"takuban/gui/internal/ui/userfile"
)

// exportingTo makes a new folder the one that exports go to.
func (d *driver) exportingTo() string {
	folder := d.TempDir()
	d.check(d.Shelf.Store.SaveSetting("export-folder", folder))
	return folder
}

func TestPrintSavesTheSheetAndAsksBeforeReplacingIt(t *testing.T) {
	for _, system := range allSystems() {
		d := startSample(t, text.Japanese, system)
		hero := d.World().Players()[0]
		path := filepath.Join(d.exportingTo(), hero.Name+".pdf")
		d.check(os.WriteFile(path, []byte("old"), 0o600))
		holds := func(opening string) {
			t.Helper()
			if content, _ := os.ReadFile(path); !strings.HasPrefix(string(content), opening) {
				t.Fatalf("the file starts %.20q, want %q", content, opening)
			}
		}
		d.Handle(func() { d.Nav.ShowCharacter(hero.ID) })
		d.click("印刷", "保存")
		d.expect("すでにあります")
		holds("old")
		d.click("上書き")
		holds("%PDF-")
	}
}

func TestAPieceIsCopiedOneCharacterAtATime(t *testing.T) {
	d := startSample(t, text.English, systemByID("cthulhu"))
	d.Handle(func() { export.Offer(d.Parts, desk.CCFOLIA) })
	d.click("Copy")
	d.expect("Tick just one")
	hero := d.World().Players()[0]
	d.Handle(func() {
		d.CloseAllPopups()
		export.Offer(d.Parts, desk.CCFOLIA, hero.ID)
	})
	d.click("Copy")
	copied := fyne.CurrentApp().Clipboard().Content()
	if !strings.HasPrefix(copied, `{"kind":"character","data":{"name":"`+hero.Name) {
		t.Errorf("the clipboard has %.80q", copied)
	}
}

func TestADroppedCampaignFileBecomesANewCampaign(t *testing.T) {
	d := startSample(t, text.English, systemByID("cthulhu"))
	folder := d.exportingTo()
	before := d.World()
	d.Handle(func() { export.Offer(d.Parts, desk.Takuban) })
	d.click("Save")
	d.Handle(func() { d.Drop(userfile.File{Path: filepath.Join(folder, before.Campaign.Name+".takuban")}) })
	d.expect("Takuban campaign", before.Players()[0].Name)
	d.click("OK")
	if now := d.World(); now.Campaign.Name != before.Campaign.Name+" 2" ||
		len(now.Characters(nil)) != len(before.Characters(nil)) {
		t.Errorf("got %q with %d characters", now.Campaign.Name, len(now.Characters(nil)))
	}
}

func TestAReturningCharacterIsAskedAboutTheTimeAway(t *testing.T) {
	d := startSample(t, text.English, systemByID("cthulhu"))
	hero := d.World().Players()[0]
	skill := d.System().Card(d.World(), hero).Skills[0]
	sequel, err := d.Shelf.Create("Sequel", d.System())
	d.check(err)
	d.Handle(func() { d.SetCampaign(sequel) })
	d.menu(d.T("new-character"))
	d.click("From another campaign…", hero.Name)
	d.expect("Days that passed")
	d.Handle(func() { d.Focus("input/" + domain.InputGrowth) })
	d.write(d.Say(skill.Label) + " +4")
	d.click("OK")
	d.want(hero.Name, skill.Key, skill.Number+4)
}
