package gui_test

import (
	"bytes"
	"os"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

func (s *flakyStore) DeleteCampaign(campaign domain.ID, settings ...string) (desk.Backup, error) {
	return s.Database.(desk.Deleter).DeleteCampaign(campaign, settings...)
}

func (d *driver) expectBackups(want ...desk.BackupReason) {
	d.Helper()
	list, err := d.db.Backups()
	d.check(err)
	for i := range max(len(list), len(want)) {
		if len(list) != len(want) || list[i].Reason != want[i] {
			d.Fatalf("the backups are %+v, want %v", list, want)
		}
	}
}

func TestASessionsBackupBringsBackWhatWasDeletedSince(t *testing.T) {
	for _, lang := range []text.Lang{text.English, text.Japanese} {
		d := startSample(t, lang, systemByID("cthulhu"))
		d.Commands.Do(domain.Command{Verb: domain.EndSession})
		d.expectBackups(desk.AfterSession)
		hero := d.World().Players()[0]
		d.Commands.Do(domain.Command{Verb: domain.DeleteCharacter, Who: []domain.ID{hero.ID}})

		d.Backups.ShowList()
		d.click(d.T("backups.restore"), d.T("backups.restore-this"))
		d.wait()
		d.click(d.T("ok"))
		d.wait()
		d.expect(hero.Name)
		d.expectBackups(desk.AtStart, desk.BeforeRestore, desk.AfterSession)
		d.restart()
		if d.World().Character(hero.ID) == nil {
			t.Error("the restore did not last")
		}
	}
}

func TestDamageThatTheFirstBackupFindsIsOfferedAWayOut(t *testing.T) {
	d := startSample(t, text.English, systemByID("cthulhu"))
	hero := d.World().Players()[0]
	d.Backups.BackUpAtStart()
	d.wait()
	content, err := os.ReadFile(d.path)
	d.check(err)
	copy(content[len(content)/2:], bytes.Repeat([]byte{0xee}, 20_000))
	d.check(os.WriteFile(d.path, content, 0o600))

	d.Backups.BackUpAtStart()
	d.wait()
	d.expect("The database is damaged", "newest good backup")
	d.click("Restore this backup")
	d.wait()
	d.expect("The damaged file is kept as")
	d.click("OK")
	d.expect(hero.Name)
	d.check(d.db.Check())
}

func TestADeletedCampaignGoesWithItsTypingAndIsInTheBackup(t *testing.T) {
	d := startSample(t, text.English, systemByID("cthulhu"))
	campaign := d.World().Campaign
	d.Typing.SetDraft("note", "half a thought")
	d.wait()

	d.click(campaign.Name, "Delete this campaign…", "Back up and delete")
	d.expect("has been deleted")
	d.click("OK")
	d.wait()
	d.expectBackups(desk.BeforeDeletion)
	left, err := d.db.Campaigns()
	d.check(err)
	typed, err := d.db.Setting("typing/" + string(campaign.ID))
	d.check(err)
	if d.Desk != nil || len(left) != 0 || typed != "" {
		t.Fatalf("%d campaigns and %q are left", len(left), typed)
	}

	d.Backups.ShowList()
	d.click("Restore…", "Restore this backup", "OK")
	d.expect(campaign.Name)
}

func TestDuringARestoreTheWindowShowsProgressAndTakesNoStep(t *testing.T) {
	d := startSample(t, text.English, systemByID("cthulhu"))
	d.Backups.BackUpAtStart()
	d.wait()
	d.Backups.ShowList()
	d.click("Restore…")
	d.skipBackground = true
	d.click("Restore this backup")
	for range 5 {
		d.wait()
	}
	d.expect("Restoring the backup…", "1 s")

	world := d.World()
	for _, menu := range d.Window.MainMenu().Items {
		for _, item := range menu.Items {
			if item.Action != nil {
				item.Action()
			}
		}
	}
	if d.World() != world || d.HasPopup() {
		t.Error("a menu acted")
	}
}
