package store

import (
	"bytes"
	"os"
	"reflect"
	"strings"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

func TestADeletedCampaignIsOnlyInTheBackupAndOthersKeepAllTheirs(t *testing.T) {
	s := newTestStore(t, tempPath(t))
	image := func(content string) string {
		hash, err := s.SaveImage([]byte(content))
		must(t, err)
		return hash
	}
	own, shared, forUndo := image("doomed picture"), image("shared"), image("for Undo")
	inLongRecord := image("in a long record")
	long := annWith(inLongRecord + `","more":"` + strings.Repeat("x", maxPlainSize) + `","portrait":"` + shared)
	for _, change := range []desk.Change{
		{ID: "Ann", After: annWith(forUndo)},
		{ID: "Ann", Before: annWith(forUndo), After: long},
	} {
		must(t, s.Commit(desk.Commit{Campaign: "c", Changes: []desk.Change{change}, Lines: make([]desk.NewLine, 1)}))
	}
	want, err := s.Archive("c")
	must(t, err)

	body := []byte(`["` + own + `","` + shared + `","` + forUndo + `"]`)
	must(t, s.CreateCampaign(desk.Record{Kind: desk.CampaignRecord, ID: "doomed", Name: "Dunwich", Body: body}))
	step := stepThatAdds("doomed Ben")
	step.Campaign = "doomed"
	step.Lines[0] = desk.NewLine{Event: domain.Event{Head: text.Of("doomed line")}, Search: "doomed line"}
	must(t, s.Commit(step))
	must(t, s.Commit(desk.Commit{Campaign: "doomed", Voids: []domain.LineID{3}}))
	must(t, s.SavePending("doomed", "p", []byte("{}")))
	must(t, s.SaveSetting("typing/doomed", "text"))

	backup, err := s.DeleteCampaign("doomed", "typing/doomed")
	must(t, err)
	if bytes.Contains(contentOf(t, s.path), []byte("doomed")) {
		t.Error("something of it is still in the file")
	}
	if got, err := s.Archive("c"); err != nil || len(got.Images) != 3 || !reflect.DeepEqual(got, want) {
		t.Errorf("the other campaign has changed: %v", err)
	}
	must(t, s.Check())
	s.add("Cat")

	_, err = s.RestoreBackup(backup)
	must(t, err)
	expectCharacters(t, s.Store, "Ann", "doomed Ben")
}

func TestNothingIsDeletedWithoutABackup(t *testing.T) {
	s := newTestStore(t, tempPath(t))
	s.add("Ann")
	must(t, os.WriteFile(backupFolder(s.path), nil, 0o600))
	_, err := s.DeleteCampaign("c")
	expectError(t, err, "backup.not-deleted")
	expectCharacters(t, s.Store, "Ann")
}
