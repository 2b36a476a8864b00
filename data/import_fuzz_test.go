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

// fuzz requires any bytes to give something that can be stored, or a cause that
// can be worded. Its seeds steer it to one parser.
func fuzz(f *testing.F, fixtures []string, seeds ...string) {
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
		said := append(slices.Clone(found.Warnings), found.Format)
		if err != nil {
			said = []text.Msg{text.Cause(err)}
		} else if _, err := json.Marshal(found.Rolls); err != nil || len(found.Characters)+len(found.Rolls)+len(found.Campaigns) == 0 {
			t.Fatalf("nothing to store, and no cause (%v)", err)
		}
		for _, m := range said {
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
	fuzz(
		f,
		[]string{"palette.txt"},
		piece,
		"["+piece+"]",
		"\xff\xfe{\x00",
		`{"data":{"params":[null]},"kind":"character"}`,
		"//a={a}{a}\nCC<={a} b",
	)
}

func FuzzHokanjo(f *testing.F) { fuzz(f, []string{"hokanjo.txt", "hokanjo.json"}) }

func FuzzIachara(f *testing.F) { fuzz(f, []string{"iachara.txt"}) }

func FuzzUdonarium(f *testing.F) { fuzz(f, []string{"udonarium.xml", "log-udonarium.xml"}) }

func FuzzFoundry(f *testing.F) { fuzz(f, []string{"foundry.json"}) }

func FuzzStatBlock(f *testing.F) {
	fuzz(f, []string{"cthulhu-en.txt", "cthulhu-ja.txt", "runequest.txt", "warhammer.txt"})
}

func FuzzOneLiner(f *testing.F) { fuzz(f, []string{"classic.txt"}) }

func FuzzTable(f *testing.F) {
	fuzz(f, []string{"table.csv"}, "Name\tSkills\tsheet\nA\tDodge 30%\ttakuban1:AA")
}

func FuzzLog(f *testing.F) { fuzz(f, logs) }

func FuzzZip(f *testing.F) { fuzz(f, nil, zipped(f, "a.xml", "<character/>", "b.txt", "CC<=5 a")) }
