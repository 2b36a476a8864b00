package classic

import (
	"strings"
	"testing"

	"takuban/domain"
	"takuban/domain/text"
)

func importDraft(t *testing.T, d domain.Draft) (person, []text.Msg) {
	t.Helper()
	w := &domain.World{Campaign: &domain.Campaign{}}
	imported, warnings, err := System{}.Adopt(w, d)
	if err != nil {
		t.Fatal(err)
	}
	return personIn(w, &domain.Character{Sheet: imported}), warnings
}

// params reads "AC=6; HD=1".
func params(list string) []domain.Labelled {
	var values []domain.Labelled
	for item := range strings.SplitSeq(list, "; ") {
		label, value, _ := strings.Cut(item, "=")
		values = append(values, domain.Labelled{Label: label, Value: value})
	}
	return values
}

func checkFigure(t *testing.T, name string, got, want int) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %d, want %d", name, got, want)
	}
}

func TestAMonsterIsReadFromItsLineInEitherLanguage(t *testing.T) {
	lines := map[string]string{
		"English":  "AC=6 [13]; HD=5*; hp=23; #AT=2 claws/1 bite; Damage=1-4/1-4/2-8; MV=120' (40'); Save=F4; ML=10",
		"Japanese": "アーマークラス=６; ヒットダイス=５＊; ヒットポイント=23; 攻撃=爪2/牙1; ダメージ=1d4/2d4; 移動=120(40); セーブ=戦士4; 士気=10",
	}
	for language, line := range lines {
		t.Run(language, func(t *testing.T) {
			p, warnings := importDraft(t, domain.Draft{Params: params(line)})
			checkFigure(t, "AC", p.armourClass().Total(), 6)
			checkFigure(t, "XP value", p.xpValue(), 300)
			checkFigure(t, "HP", p.hp(), 23)
			checkFigure(t, "movement", p.movePoints().Total(), 8)
			checkFigure(t, "the save against breath", p.saveTerms(saveBreath).Total(), 13)
			checkFigure(t, "morale", p.Morale, 10)
			if blows := writeBlows(p.Monster.Blows); blows != "1D4/1D4/2D4" {
				t.Errorf("the blows are %s", blows)
			}
			if warnings != nil {
				t.Errorf("there are warnings: %v", warnings)
			}
		})
	}
}

func TestACharacterKeepsItsWrittenFiguresAndSaysWhatWasLeftOut(t *testing.T) {
	p, warnings := importDraft(t, domain.Draft{
		Params: params("筋力=13; INT=9; WIS=10; DEX=11; CON=12; CHA=99; 職業=ドワーフ; レベル=2; AC=3; ひげ=立派"),
		Pools:  []domain.DraftPool{{Label: "HP", Current: "4", Max: "13"}},
	})
	checkFigure(t, "STR", p.Scores[strength], 13)
	checkFigure(t, "the impossible CHA", p.Scores[charisma], 10)
	checkFigure(t, "XP", p.XP, 2200)
	checkFigure(t, "HP", p.hp(), 4)
	checkFigure(t, "maximum HP", p.maxHP().Total(), 13)
	checkFigure(t, "AC", p.armourClass().Total(), 3)
	if p.Class != "dwarf" || len(warnings) != 3 {
		t.Errorf("the %s has the warnings %v", p.Class, warnings)
	}
}

func TestADraftWithNothingOfThisGameIsRefused(t *testing.T) {
	w := &domain.World{Campaign: &domain.Campaign{}}
	_, _, err := System{}.Adopt(w, domain.Draft{Params: params("肉体=4; 感覚=2")})
	if err == nil || text.Cause(err).ID != "classic.error.not-classic" {
		t.Errorf("the error is %v", err)
	}
}

func TestAListOfEquipmentGivesCountsAndGold(t *testing.T) {
	p, _ := importDraft(t, domain.Draft{
		Params: params("STR=13; INT=9; WIS=10; DEX=11; CON=12; CHA=9; Class=Fighter"),
		Gear:   []domain.DraftGear{{Kind: domain.ItemGear, Name: "4 torches"}, {Kind: domain.ItemGear, Name: "30 gp"}},
	})
	if len(p.Items) != 1 || p.Items[0].ID != "torch" {
		t.Fatalf("the items are %v", p.Items)
	}
	checkFigure(t, "the number of torches", p.Items[0].Count, 4)
	checkFigure(t, "gold", p.Gold, 30)
}
