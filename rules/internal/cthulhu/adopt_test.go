package cthulhu

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/text"
)

// labelledBy reads "STR=10 CON=12".
func labelledBy(written string) []domain.Labelled {
	var list []domain.Labelled
	for pair := range strings.FieldsSeq(written) {
		label, value, _ := strings.Cut(pair, "=")
		list = append(list, domain.Labelled{Label: label, Value: value})
	}
	return list
}

const sixthEditionStats = "STR=12 CON=11 POW=14 DEX=9 APP=10 SIZ=14 INT=13 EDU=15"

// adopted gives the draft's sheet and the ids of its warnings, or of its error.
func adopted(t *testing.T, d domain.Draft) (p person, said []string, err error) {
	t.Helper()
	bundle, err := text.Load(domain.Messages(), files)
	if err != nil {
		t.Fatal(err)
	}
	w := &domain.World{Campaign: &domain.Campaign{}}
	state, messages, err := System{}.Adopt(w, d)
	if err != nil {
		messages = []text.Msg{text.Cause(err)}
	}
	for _, m := range messages {
		if err := bundle.Check(m); err != nil {
			t.Error(err)
		}
		if m.ID == msg("import.seventh").ID {
			m = m.Args[1]
		}
		said = append(said, strings.TrimPrefix(m.ID, msg("import.").ID))
	}
	return read(w, &domain.Character{Sheet: state}), said, err
}

func TestADraftBecomesASheet(t *testing.T) {
	for _, c := range []struct {
		name                  string
		params, checks, rolls string
		pools                 []domain.DraftPool
		// numbers are by key, and present are the pools as they stand.
		numbers, present map[string]int
		skills           int
		warnings         []string
	}{
		{
			name:    "unlisted skills stand at their initial values",
			checks:  "目星=61 こぶし（パンチ）=70 組みつき=45 回避=18",
			numbers: map[string]int{"POW": 14, "spot-hidden": 61, "fist": 70, "grapple": 45, "climb": 40, "dodge": 18, "own-language": 75},
			present: map[string]int{"HP": 13, "MP": 14, "SAN": 70},
			skills:  3,
		},
		{
			name:    "characteristic and SAN rolls are no skills",
			checks:  "正気度ロール=70 SAN値チェック=70 SANチェック=70 アイデア=65 ｱｲﾃﾞｱ=65 幸運=70 知識=75 STR×5=60 DEX*5=45 POW=70",
			rolls:   "ダメージ判定=1d3+1D4 こぶし／パンチ=1D3{DB}",
			numbers: map[string]int{"idea": 65, "POW": 14},
		},
		{
			name:    "the maximum SAN comes from Cthulhu Mythos",
			checks:  "クトゥルフ神話技能=21",
			pools:   []domain.DraftPool{{Label: "SAN", Current: "24", Max: "24"}, {Label: "耐久力", Current: "9", Max: "13"}, {Label: "MP", Max: "14"}},
			numbers: map[string]int{"SAN": 78, "HP": 13},
			present: map[string]int{"SAN": 24, "HP": 9, "MP": 14},
			skills:  1,
		},
		{
			name:     "SAN over its maximum is lowered",
			checks:   "クトゥルフ神話=10",
			pools:    []domain.DraftPool{{Label: "SAN", Current: "95"}},
			present:  map[string]int{"SAN": 89},
			skills:   1,
			warnings: []string{"over-maximum"},
		},
		{
			name:   "specialities are read in every spelling",
			checks: "芸術（絵画）=50 芸術=5 運転（（二輪））=45 製作()=30 他の言語(英語)=55 ほかの言語(ラテン語)=31 母国語(日本語)=80",
			numbers: map[string]int{
				"art/絵画": 50, "art": 5, "drive/二輪": 45, "craft": 30, "english": 55, "other-language/ラテン語": 31, "own-language": 80,
			},
			skills: 6,
		},
		{
			name:     "an unknown skill is kept",
			checks:   "手品=40",
			numbers:  map[string]int{"user:手品": 40},
			skills:   1,
			warnings: []string{"new-skill"},
		},
		{
			name:     "figures that differ are kept",
			params:   "DB=+1D6",
			checks:   "幸運=80",
			pools:    []domain.DraftPool{{Label: "HP", Current: "15", Max: "15"}},
			numbers:  map[string]int{"luck": 80, "HP": 15},
			present:  map[string]int{"HP": 15},
			warnings: []string{"differs", "differs", "differs"},
		},
		{
			name:    "a malfunction number or a MOV alone is 6th edition",
			params:  "MOV=9 DB=+1D4 聞き耳=６０",
			numbers: map[string]int{"move": 9, "listen": 60},
			skills:  1,
		},
		{
			name:     "what cannot be used is named",
			params:   "信仰=3",
			checks:   "目星=高い",
			rolls:    "呪いの釘=1D8",
			numbers:  map[string]int{"spot-hidden": 25},
			warnings: []string{"left-out", "unreadable", "kept-as-item"},
		},
		{name: "a named weapon is taken", rolls: "日本刀=1D10+1D4", numbers: map[string]int{"katana": 15}, skills: 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			p, warnings, err := adopted(t, domain.Draft{
				Params: labelledBy(sixthEditionStats + " " + c.params),
				Checks: labelledBy(c.checks),
				Rolls:  labelledBy(c.rolls),
				Pools:  c.pools,
				Unread: []string{"CC(98)<= 拳銃"},
			})
			if err != nil {
				t.Fatal(err)
			}
			for _, key := range slices.Sorted(maps.Keys(c.numbers)) {
				if got := p.number(key).Total(); got != c.numbers[key] {
					t.Errorf("%s is %d, want %d", key, got, c.numbers[key])
				}
			}
			for pool, want := range c.present {
				if got := p.pool(pool); got != want {
					t.Errorf("%s stands at %d, want %d", pool, got, want)
				}
			}
			if len(p.Skills) != c.skills || !slices.Equal(warnings, c.warnings) {
				t.Errorf("%d own skills and warnings %q, want %d and %q", len(p.Skills), warnings, c.skills, c.warnings)
			}
		})
	}
}

func TestAnotherGameIsRefusedWithTheCause(t *testing.T) {
	sixth := labelledBy(sixthEditionStats)
	for cause, drafts := range map[string][]domain.Draft{
		"sign-address": {{Source: "https://example.com/7th/abc", Params: sixth}},
		"sign-build":   {{Params: labelledBy("STR=10 ビルド=0")}, {Params: labelledBy("Build=1")}},
		"sign-scale":   {{Params: labelledBy("STR=60 APP=45 EDU=70")}},
		"sign-mov":     {{Params: labelledBy("STR=90 CON=65 SIZ=80 DEX=50 MOV=8")}},
		"sign-bonus-dice": {
			{Params: sixth, Unread: []string{"CC1<=50 目星"}}, {Params: sixth, Unread: []string{"CC(-2)<=50"}},
			{Params: sixth, Unread: []string{"ボーナス・ペナルティダイス[1]"}},
		},
		"not-cthulhu": {{Params: labelledBy("器用度=14"), Pools: []domain.DraftPool{{Label: "HP", Current: "20", Max: "20"}}}, {}},
	} {
		for _, d := range drafts {
			if _, said, err := adopted(t, d); err == nil || said[0] != cause {
				t.Errorf("%+v gives %q, want a refusal for %s", d, said, cause)
			}
		}
	}
}

func TestRealExportsAreRead(t *testing.T) {
	folder := os.Getenv("TAKUBAN_SAMPLES")
	if folder == "" {
		t.Skip("TAKUBAN_SAMPLES is not set")
	}
	draft := func(name string) domain.Draft {
		content, err := os.ReadFile(filepath.Join(folder, "characters", name))
		if err != nil {
			t.Fatal(err)
		}
		imported, err := data.Import(bytes.NewReader(content))
		if err != nil {
			t.Fatal(err)
		}
		return imported.Characters[0]
	}
	p, warnings, err := adopted(t, draft("ccfolia-iachara-6th.json"))
	if err != nil || warnings != nil {
		t.Fatalf("error %v and warnings %q", err, warnings)
	}
	got := []int{
		p.stat(statPOW),
		p.pool(keySAN),
		p.number("spot-hidden").Total(),
		p.number(skillFist).Total(),
		p.number("climb").Total(),
	}
	if want := []int{17, 96, 67, 50, 40}; !slices.Equal(got, want) {
		t.Errorf("POW, SAN, Spot Hidden, Fist and Climb are %v, want %v", got, want)
	}
	if _, said, err := adopted(t, draft("ccfolia-charaeno-7th.json")); err == nil || said[0] != "sign-address" {
		t.Errorf("the 7th edition gives %q", said)
	}
}

func TestAHugeCreatureIsNotTakenForTheSeventhEdition(t *testing.T) {
	p, warnings, err := adopted(t, domain.Draft{Params: labelledBy("STR=63 CON=42 SIZ=84 POW=10 DEX=3 移動=10")})
	if err != nil || !slices.Equal(warnings, []string{"missing"}) {
		t.Fatalf("error %v and warnings %q", err, warnings)
	}
	// STR + SIZ is 147: 2D6 from 41, and 1D6 more for each further 16.
	if p.hp() != 63 || p.damageBonus().String() != "8D6" {
		t.Errorf("HP %d and bonus %s, want 63 and 8D6", p.hp(), p.damageBonus())
	}
}
