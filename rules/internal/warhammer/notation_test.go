package warhammer

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
)

func TestTheDiceBarAgreesWithTheSampleCases(t *testing.T) {
	samples := os.Getenv("TAKUBAN_SAMPLES")
	if samples == "" {
		t.Skip("TAKUBAN_SAMPLES is not set")
	}
	cases, err := os.ReadFile(filepath.Join(samples, "dice", "cases.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	tried := 0
	for line := range strings.Lines(string(cases)) {
		columns := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		if columns[0] != string(messages) {
			continue
		}
		tried++
		typed, face, want := columns[1], columns[2], strings.Join(columns[3:], " ")
		rolled := rollInDiceBar(t, typed, face)
		got := fmt.Sprintf("%d %s %d %s", *rolled.Total, rolled.Outcome, *rolled.SL, rolled.Location)
		if got != want {
			t.Errorf("%s on %s gives %q, want %q", typed, face, got, want)
		}
	}
	if tried == 0 {
		t.Error("there is no case for this system")
	}
}

// rollInDiceBar runs a line of the dice bar with a die that shows that face.
func rollInDiceBar(t *testing.T, typed, face string) *domain.Rolled {
	t.Helper()
	roll, err := strconv.Atoi(face)
	if err != nil {
		t.Fatal(typed, err)
	}
	shelf, err := desk.NewShelf(desk.Config{Systems: []domain.System{System{}}, Roll: func(int) int { return roll }})
	if err != nil {
		t.Fatal(err)
	}
	d := shelf.Scratch(System{})
	c, err := d.Read(typed)
	if err != nil {
		t.Fatal(typed, err)
	}
	result, err := d.Try(c)
	if err != nil {
		t.Fatal(typed, err)
	}
	return result.Events[0].Rolled
}
