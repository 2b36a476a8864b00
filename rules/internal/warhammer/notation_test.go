package warhammer

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
)

func TestSwappedDigitsGiveTheLocation(t *testing.T) {
	for roll, want := range map[int]string{16: "61 body", 70: "7 head", 1: "10 left-arm", 100: "100 right-leg"} {
		if got := strconv.Itoa(swapped(roll)) + " " + locationAt(swapped(roll)).id; got != want {
			t.Errorf("%d gives %s, want %s", roll, got, want)
		}
	}
}

func TestTheDiceBarAgreesWithTheSampleCases(t *testing.T) {
	samples := os.Getenv("TAKUBAN_SAMPLES")
	if samples == "" {
		t.Skip("TAKUBAN_SAMPLES is not set")
	}
	cases, err := os.ReadFile(filepath.Join(samples, "dice", "cases.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	face, tried := 0, 0
	shelf, err := desk.NewShelf(desk.Config{Systems: []domain.System{System{}}, Roll: func(int) int { return face }})
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(cases)) {
		row := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		if row[0] != string(say) {
			continue
		}
		tried++
		face, _ = strconv.Atoi(row[2]) // anything else fails below
		d := shelf.Scratch(System{})
		c, err := d.Read(row[1])
		if err != nil {
			t.Fatal(row, err)
		}
		result, err := d.Try(c)
		if err != nil {
			t.Fatal(row, err)
		}
		r := result.Events[0].Rolled
		got := strings.Join([]string{strconv.Itoa(*r.Total), string(r.Outcome), strconv.Itoa(*r.SL), r.Location}, " ")
		if want := strings.Join(row[3:], " "); got != want {
			t.Errorf("%s on %s gives %q, want %q", row[1], row[2], got, want)
		}
	}
	if tried == 0 {
		t.Error("there is no case for this system")
	}
}
