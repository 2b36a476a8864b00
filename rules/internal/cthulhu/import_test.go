package cthulhu

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/text"
)

// labelledValues reads "STR=10 CON=12".
func labelledValues(written string) []domain.Labelled {
	var values []domain.Labelled
	for pair := range strings.FieldsSeq(written) {
		label, value, _ := strings.Cut(pair, "=")
		values = append(values, domain.Labelled{Label: label, Value: value})
	}
	return values
}

const sixthEditionStats = "STR=12 CON=11 POW=14 DEX=9 APP=10 SIZ=14 INT=13 EDU=15"

// shortIDs checks that messages are worded, and returns the last part of each one's id.
func shortIDs(t *testing.T, messages ...text.Msg) []string {
	t.Helper()
	bundle, err := text.Load(domain.Messages(), files)
	if err != nil {
		t.Fatal(err)
	}
	var ids []string
	for _, m := range messages {
		if err := bundle.Check(m); err != nil {
			t.Error(err)
		}
		ids = append(ids, m.ID[strings.LastIndex(m.ID, ".")+1:])
	}
	return ids
}

func emptyWorld() *domain.World { return &domain.World{Campaign: &domain.Campaign{}} }

// mustImport returns a draft's sheet, and the short ids of its warnings.
func mustImport(t *testing.T, d domain.Draft) (person, []string) {
	t.Helper()
	w := emptyWorld()
	state, warnings, err := System{}.Adopt(w, d)
	if err != nil {
		t.Fatalf("the import failed: %+v", text.Cause(err))
	}
	return readPerson(w, &domain.Character{Sheet: state}), shortIDs(t, warnings...)
}

// refusalOf returns the short id of the reason for which a draft is refused.
func refusalOf(t *testing.T, d domain.Draft) string {
	t.Helper()
	_, _, err := System{}.Adopt(emptyWorld(), d)
	if err == nil {
		return "not refused"
	}
	cause := text.Cause(err)
	id := shortIDs(t, cause)[0]
	if id == "seventh" {
		sign := cause.Args[1]
		return shortIDs(t, sign)[0]
	}
	return id
}

// checkNumbers compares p's stats and skills with their wanted totals, by key.
func checkNumbers(t *testing.T, p person, want map[string]int) {
	t.Helper()
	for key, total := range want {
		if got := p.numberTerms(key).Total(); got != total {
			t.Errorf("%s is %d, want %d", key, got, total)
		}
	}
}

// checkPools compares p's present HP, MP and SAN with their wanted amounts.
func checkPools(t *testing.T, p person, want map[string]int) {
	t.Helper()
	for pool, amount := range want {
		if got := p.pool(pool); got != amount {
			t.Errorf("%s stands at %d, want %d", pool, got, amount)
		}
	}
}

func TestADraftBecomesASheet(t *testing.T) {
	tests := []struct {
		name   string
		params string
		checks string
		rolls  string
		pools  []domain.DraftPool

		wantNumbers   map[string]int
		wantPools     map[string]int
		wantOwnSkills int
		wantWarnings  []string
	}{
		{
			name:   "unlisted skills stand at their initial values",
			checks: "目星=61 こぶし（パンチ）=70 組みつき=45 回避=18",
			wantNumbers: map[string]int{
				"POW":          14,
				"spot-hidden":  61,
				"fist":         70,
				"grapple":      45,
				"climb":        40,
				"dodge":        18,
				"own-language": 75,
			},
			wantPools:     map[string]int{"HP": 13, "MP": 14, "SAN": 70},
			wantOwnSkills: 3,
		},
		{
			name:        "characteristic and SAN rolls are no skills",
			checks:      "正気度ロール=70 SAN値チェック=70 SANチェック=70 アイデア=65 ｱｲﾃﾞｱ=65 幸運=70 知識=75 STR×5=60 DEX*5=45 POW=70",
			rolls:       "ダメージ判定=1d3+1D4 こぶし／パンチ=1D3{DB}",
			wantNumbers: map[string]int{"idea": 65, "POW": 14},
		},
		{
			name:   "the maximum SAN comes from Cthulhu Mythos",
			checks: "クトゥルフ神話技能=21",
			pools: []domain.DraftPool{
				{Label: "SAN", Current: "24", Max: "24"},
				{Label: "耐久力", Current: "9", Max: "13"},
				{Label: "MP", Max: "14"},
			},
			wantNumbers:   map[string]int{"SAN": 78, "HP": 13},
			wantPools:     map[string]int{"SAN": 24, "HP": 9, "MP": 14},
			wantOwnSkills: 1,
		},
		{
			name:          "SAN over its maximum is lowered",
			checks:        "クトゥルフ神話=10",
			pools:         []domain.DraftPool{{Label: "SAN", Current: "95"}},
			wantPools:     map[string]int{"SAN": 89},
			wantOwnSkills: 1,
			wantWarnings:  []string{"over-maximum"},
		},
		{
			name:   "specialities are read in every spelling",
			checks: "芸術（絵画）=50 芸術=5 運転（（二輪））=45 製作()=30 他の言語(英語)=55 ほかの言語(ラテン語)=31 母国語(日本語)=80",
			wantNumbers: map[string]int{
				"art/絵画":              50,
				"art":                 5,
				"drive/二輪":            45,
				"craft":               30,
				"english":             55,
				"other-language/ラテン語": 31,
				"own-language":        80,
			},
			wantOwnSkills: 6,
		},
		{
			name:          "an unknown skill is kept",
			checks:        "手品=40",
			wantNumbers:   map[string]int{"user:手品": 40},
			wantOwnSkills: 1,
			wantWarnings:  []string{"new-skill"},
		},
		{
			name:         "figures that differ are kept",
			params:       "DB=+1D6",
			checks:       "幸運=80",
			pools:        []domain.DraftPool{{Label: "HP", Current: "15", Max: "15"}},
			wantNumbers:  map[string]int{"luck": 80, "HP": 15},
			wantPools:    map[string]int{"HP": 15},
			wantWarnings: []string{"differs", "differs", "differs"},
		},
		{
			name:          "a malfunction number or a MOV alone is 6th edition",
			params:        "MOV=9 DB=+1D4 聞き耳=６０",
			wantNumbers:   map[string]int{"move": 9, "listen": 60},
			wantOwnSkills: 1,
		},
		{
			name:         "what cannot be used is named",
			params:       "信仰=3",
			checks:       "目星=高い",
			rolls:        "呪いの釘=1D8",
			wantNumbers:  map[string]int{"spot-hidden": 25},
			wantWarnings: []string{"left-out", "unreadable-value", "kept-as-item"},
		},
		{
			name:          "a named weapon is taken",
			rolls:         "日本刀=1D10+1D4",
			wantNumbers:   map[string]int{"katana": 15},
			wantOwnSkills: 1,
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			p, warnings := mustImport(t, domain.Draft{
				Params: labelledValues(sixthEditionStats + " " + test.params),
				Checks: labelledValues(test.checks),
				Rolls:  labelledValues(test.rolls),
				Pools:  test.pools,
				Unread: []string{"CC(98)<= 拳銃"},
			})
			checkNumbers(t, p, test.wantNumbers)
			checkPools(t, p, test.wantPools)
			if len(p.Skills) != test.wantOwnSkills {
				t.Errorf("there are %d own skills, want %d", len(p.Skills), test.wantOwnSkills)
			}
			if !slices.Equal(warnings, test.wantWarnings) {
				t.Errorf("the warnings are %q, want %q", warnings, test.wantWarnings)
			}
		})
	}
}

func TestAnotherGameIsRefusedWithTheCause(t *testing.T) {
	sixth := labelledValues(sixthEditionStats)
	someHP := []domain.DraftPool{{Label: "HP", Current: "20", Max: "20"}}
	tests := []struct {
		want  string
		draft domain.Draft
	}{
		{"sign-address", domain.Draft{Source: "https://example.com/7th/abc", Params: sixth}},
		{"sign-build", domain.Draft{Params: labelledValues("STR=10 ビルド=0")}},
		{"sign-build", domain.Draft{Params: labelledValues("Build=1")}},
		{"sign-scale", domain.Draft{Params: labelledValues("STR=60 APP=45 EDU=70")}},
		{"sign-mov", domain.Draft{Params: labelledValues("STR=90 CON=65 SIZ=80 DEX=50 MOV=8")}},
		{"sign-bonus-dice", domain.Draft{Params: sixth, Unread: []string{"CC1<=50 目星"}}},
		{"sign-bonus-dice", domain.Draft{Params: sixth, Unread: []string{"CC(-2)<=50"}}},
		{"sign-bonus-dice", domain.Draft{Params: sixth, Unread: []string{"ボーナス・ペナルティダイス[1]"}}},
		{"not-cthulhu", domain.Draft{Params: labelledValues("器用度=14"), Pools: someHP}},
		{"not-cthulhu", domain.Draft{}},
	}
	for _, test := range tests {
		if got := refusalOf(t, test.draft); got != test.want {
			t.Errorf("%+v gives %s, want %s", test.draft, got, test.want)
		}
	}
}

func TestRealExportsAreRead(t *testing.T) {
	folder := os.Getenv("TAKUBAN_SAMPLES")
	if folder == "" {
		t.Skip("TAKUBAN_SAMPLES is not set")
	}
	readDraft := func(name string) domain.Draft {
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

	p, warnings := mustImport(t, readDraft("ccfolia-iachara-6th.json"))
	if len(warnings) > 0 {
		t.Errorf("the warnings are %q", warnings)
	}
	checkNumbers(t, p, map[string]int{"POW": 17, "spot-hidden": 67, "fist": 50, "climb": 40})
	checkPools(t, p, map[string]int{"SAN": 96})

	if got := refusalOf(t, readDraft("ccfolia-charaeno-7th.json")); got != "sign-address" {
		t.Errorf("the 7th edition gives %s", got)
	}
}

func TestAHugeCreatureIsNotTakenForTheSeventhEdition(t *testing.T) {
	p, warnings := mustImport(t, domain.Draft{Params: labelledValues("STR=63 CON=42 SIZ=84 POW=10 DEX=3 移動=10")})
	if !slices.Equal(warnings, []string{"missing"}) {
		t.Errorf("the warnings are %q", warnings)
	}
	checkPools(t, p, map[string]int{"HP": 63})
	// STR + SIZ is 147: 2D6 from 41, and 1D6 more for each further 16.
	if got := p.damageBonus().String(); got != "8D6" {
		t.Errorf("the damage bonus is %s, want 8D6", got)
	}
}
