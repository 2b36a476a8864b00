package classic

import (
	"testing"

	"takuban/domain"
	"takuban/domain/text"
)

func adopted(t *testing.T, d domain.Draft) (person, []text.Msg) {
	t.Helper()
	w := &domain.World{Campaign: &domain.Campaign{}}
	sheet, warnings, err := System{}.Adopt(w, d)
	if err != nil {
		t.Fatal(err)
	}
	return read(w, &domain.Character{Sheet: sheet}), warnings
}

func params(pairs ...string) (list []domain.Labelled) {
	for i := 0; i < len(pairs); i += 2 {
		list = append(list, domain.Labelled{Label: pairs[i], Value: pairs[i+1]})
	}
	return list
}

func TestAMonsterIsReadFromItsLineInEitherLanguage(t *testing.T) {
	for _, line := range [][]string{
		{"AC", "6 [13]", "HD", "5*", "hp", "23", "#AT", "2 claws/1 bite", "Damage", "1-4/1-4/2-8", "MV", "120' (40')", "Save", "F4", "ML", "10"},
		{"アーマークラス", "６", "ヒットダイス", "５＊", "ヒットポイント", "23", "攻撃", "爪2/牙1", "ダメージ", "1d4/2d4", "移動", "120(40)", "セーブ", "戦士4", "士気", "10"},
	} {
		p, warnings := adopted(t, domain.Draft{Params: params(line...)})
		got := [6]int{
			p.armourClass().Total(),
			p.worth(),
			p.hp(),
			p.movePoints().Total(),
			p.saveTerms(saveBreath).Total(),
			p.Morale,
		}
		if want := [6]int{
			6,
			300,
			23,
			8,
			13,
			10,
		}; got != want || writeBlows(p.Beast.Blows) != "1D4/1D4/2D4" ||
			warnings != nil {
			t.Errorf("%v gives %v and %v, with the warnings %v", line, got, p.Beast.Blows, warnings)
		}
	}
}

func TestACharacterKeepsItsWrittenFiguresAndSaysWhatWasLeftOut(t *testing.T) {
	p, warnings := adopted(t, domain.Draft{
		Params: params(
			"筋力",
			"13",
			"INT",
			"9",
			"WIS",
			"10",
			"DEX",
			"11",
			"CON",
			"12",
			"CHA",
			"99",
			"職業",
			"ドワーフ",
			"レベル",
			"2",
			"AC",
			"3",
			"ひげ",
			"立派",
		),
		Pools: []domain.DraftPool{{Label: "HP", Current: "4", Max: "13"}},
	})
	got := [6]int{p.Scores[strength], p.Scores[charisma], p.XP, p.hp(), p.mostHP().Total(), p.armourClass().Total()}
	if want := [6]int{13, 10, 2200, 4, 13, 3}; got != want || p.Class != "dwarf" || len(warnings) != 3 {
		t.Errorf("the %s has %v, with the warnings %v", p.Class, got, warnings)
	}
}

func TestADraftWithNothingOfThisGameIsRefused(t *testing.T) {
	_, _, err := System{}.Adopt(
		&domain.World{Campaign: &domain.Campaign{}},
		domain.Draft{Params: params("肉体", "4", "感覚", "2")},
	)
	if err == nil || text.Cause(err).ID != "classic.error.not-classic" {
		t.Errorf("the error is %v", err)
	}
}
