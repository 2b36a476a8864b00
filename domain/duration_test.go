package domain

import "testing"

func TestADurationLeavesOutUnitsThatAreZero(t *testing.T) {
	printer := english(t)
	for minutes, want := range map[int]string{
		0:    "0 minutes",
		60:   "1 hour",
		1441: "1 day 1 minute",
		3000: "2 days 2 hours",
	} {
		if got := printer.Say(Duration(minutes)); got != want {
			t.Errorf("%d minutes: got %q, want %q", minutes, got, want)
		}
	}
}
