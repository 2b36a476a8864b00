package campaigntest

import (
	"path/filepath"
	"testing"

	"github.com/jmoiron/sqlx"

	"takuban/data"
	"takuban/domain/desk"
	"takuban/rules"
)

func TestACampaignHasItsSizeAndCanBePlayed(t *testing.T) {
	t.Setenv(cacheVariable, "")
	_, d := Open(t, Size{Name: "tiny", Characters: 300, Lines: 700})
	count := func() int {
		lines, err := d.Lines(desk.Query{})
		must(t, err)
		return len(lines)
	}
	if characters := len(d.World().Characters(nil)); characters != 300 || count() != 700 {
		t.Fatalf("it has %d characters and %d lines", characters, count())
	}
	must(t, d.Undo())
	next := Steps(d)
	for range 4 {
		before := count()
		result, err := d.Do(next())
		if err != nil || result.Open != nil || count() <= before {
			t.Fatalf("a step did not finish with a line: %v", err)
		}
	}
}

func TestALongCampaignOpensPastAnUnreadableSheetWhichACheckFinds(t *testing.T) {
	path := filepath.Join(t.TempDir(), "long.db")
	must(t, Generate(path, Size{Name: "wide", Characters: 150, Lines: 300}))
	raw, err := sqlx.Open("sqlite", path)
	must(t, err)
	_, err = raw.Exec(
		`UPDATE records SET state = '[]' WHERE rowid = (SELECT max(rowid) FROM records WHERE kind = 'character')`,
	)
	must(t, err)
	must(t, raw.Close())

	db, err := data.Open(data.OpenOptions{Path: path})
	must(t, err)
	defer func() { must(t, db.Close()) }()
	shelf, err := desk.NewShelf(desk.Config{Store: db, Systems: rules.All()})
	must(t, err)
	campaigns, err := shelf.Campaigns()
	must(t, err)
	if _, err := shelf.Open(campaigns[0]); err != nil {
		t.Errorf("it does not open: %v", err)
	}
	if _, err := shelf.ReadAll(campaigns[0]); err == nil {
		t.Error("the sheet was not found to be unreadable")
	}
}
