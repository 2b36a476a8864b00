package desk_test

import (
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// npcMakerMethods give an NPC 2 hit points for each step of strength.
type npcMakerMethods struct{}

func (npcMakerMethods) ScaleNPC(_ *domain.Step, who *domain.Character, strength domain.Strength) {
	sheetOf(who).HP += 2 * strength.Steps()
}

func (npcMakerMethods) RollName(*domain.Step, *domain.Character, text.Lang) string { return "Maker" }

// recruiterMethods give an NPC 3 hit points for each step of strength.
type recruiterMethods struct{}

func (recruiterMethods) Temper(_ *domain.Step, who *domain.Character, strength domain.Strength) {
	sheetOf(who).HP += 3 * strength.Steps()
}

func (recruiterMethods) Christen(*domain.Step, *domain.Character, text.Lang) string { return "Recruit" }

func TestAnNPCIsScaledAndNamedByNPCMakerOrElseByRecruiter(t *testing.T) {
	type npcMaker struct {
		game
		npcMakerMethods
	}
	type recruiter struct {
		game
		recruiterMethods
	}
	type both struct {
		game
		npcMakerMethods
		recruiterMethods
	}
	for name, test := range map[string]struct {
		system   domain.System
		wantName string
		wantHP   int
	}{
		"an NPCMaker": {system: npcMaker{}, wantName: "Maker", wantHP: 14},
		"a Recruiter": {system: recruiter{}, wantName: "Recruit", wantHP: 16},
		"both":        {system: both{}, wantName: "Maker", wantHP: 14},
		"neither":     {system: game{}, wantName: "Guard", wantHP: 10},
	} {
		t.Run(name, func(t *testing.T) {
			shelf, err := desk.NewShelf(desk.Config{Systems: []domain.System{test.system}})
			if err != nil {
				t.Fatal(err)
			}
			c := create("Guard", domain.NonPlayer).
				WithInput(domain.InputStrength, string(domain.Elite)).
				WithInput(domain.InputNaming, string(text.English))
			result, err := shelf.Scratch(test.system).Try(c)
			if err != nil {
				t.Fatal(err)
			}
			npc := result.World.Character(result.Made[0])
			if hp := sheetOf(npc).HP; npc.Name != test.wantName || hp != test.wantHP {
				t.Errorf("got %s with %d HP, want %s with %d", npc.Name, hp, test.wantName, test.wantHP)
			}
		})
	}
}
