package campaigntest

import (
	"testing"

	"takuban/domain/desk"
)

func TestACampaignHasItsSizeAndCanBePlayed(t *testing.T) {
	t.Setenv(cacheVariable, "")
	_, d := Open(t, Size{"tiny", 300, 700})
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
		if result, err := d.Do(next()); err != nil || result.Open != nil || count() <= before {
			t.Fatalf("a step did not finish with a line: %v", err)
		}
	}
}
