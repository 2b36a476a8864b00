package data

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"takuban/domain"
	"takuban/domain/text"
)

// fuzzImport checks that any bytes give something that can be stored, or an error with
// a message. Its seeds steer it to one parser.
func fuzzImport(f *testing.F, fixtures []string, seeds ...string) {
	for _, name := range fixtures {
		f.Add(fixture(f, name))
	}
	for _, seed := range seeds {
		f.Add(seed)
	}
	bundle, err := text.Load(domain.Messages())
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, content string) {
		found, err := Import(strings.NewReader(content))
		messages := append(slices.Clone(found.Warnings), found.Format)
		if err != nil {
			messages = []text.Msg{text.Cause(err)}
		} else {
			if len(found.Characters)+len(found.Rolls)+len(found.Campaigns) == 0 {
				t.Fatal("there is nothing to store, and no error")
			}
			if _, err := json.Marshal(found.Rolls); err != nil {
				t.Fatalf("the rolls cannot be stored: %v", err)
			}
		}
		for _, m := range messages {
			if m.ID == "" || bundle.Check(m) != nil {
				t.Fatalf("%v has no wording", m)
			}
		}
		for _, d := range found.Characters {
			if !utf8.ValidString(d.Name) || strings.ContainsAny(d.Name, "\r\n") {
				t.Fatalf("a character is called %q", d.Name)
			}
		}
		for _, roll := range found.Rolls {
			if roll.Roll < 1 || roll.Roll > 100 || roll.Outcome == "" || roll.ID == "" {
				t.Fatalf("a roll is %+v", roll)
			}
		}
	})
}

func FuzzCCFOLIA(f *testing.F) {
	fuzzImport(
		f,
		[]string{"palette.txt"},
		piece,
		"["+piece+"]",
		"\xff\xfe{\x00",
		`{"data":{"params":[null]},"kind":"character"}`,
		"//a={a}{a}\nCC<={a} b",
	)
}

func FuzzHokanjo(f *testing.F) { fuzzImport(f, []string{"hokanjo.txt", "hokanjo.json"}) }

func FuzzIachara(f *testing.F) { fuzzImport(f, []string{"iachara.txt"}) }

func FuzzUdonarium(f *testing.F) { fuzzImport(f, []string{"udonarium.xml", "log-udonarium.xml"}) }

func FuzzFoundry(f *testing.F) { fuzzImport(f, []string{"foundry.json"}) }

func FuzzStatBlock(f *testing.F) {
	fuzzImport(f, []string{"cthulhu-en.txt", "cthulhu-ja.txt", "runequest.txt", "warhammer.txt"})
}

func FuzzOneLiner(f *testing.F) { fuzzImport(f, []string{"classic.txt"}) }

func FuzzTable(f *testing.F) {
	fuzzImport(f, []string{"table.csv"}, "Name\tSkills\tsheet\nA\tDodge 30%\ttakuban1:AA")
}

func FuzzLog(f *testing.F) { fuzzImport(f, logFiles) }

func FuzzZip(f *testing.F) {
	fuzzImport(f, nil, zipped(f, "a.xml", "<character/>", "b.txt", "CC<=5 a"))
}
