package runequest

import (
	"testing"

	"takuban/domain"
)

func TestImportedChancesAllowForTheTotalENC(t *testing.T) {
	w := sampleDesk(t).World()
	draft := domain.Draft{
		Params: []domain.Labelled{
			{Label: "STR", Value: "10"},
			{Label: "CON", Value: "10"},
			{Label: "DEX", Value: "14"},
			{Label: totalENCName.EN, Value: "6.5"},
		},
		Checks: []domain.Labelled{{Label: "Dodge", Value: "40"}, {Label: "Swim", Value: "-11"}},
		Gear:   []domain.DraftGear{{Kind: domain.WeaponGear, Name: "Broadsword"}},
	}
	imported, _, err := System{}.Adopt(w, draft)
	if err != nil {
		t.Fatal(err)
	}
	p := readPerson(w, &domain.Character{Sheet: imported})

	// The broadsword accounts for 1.5 of the 6.5.
	if p.Load != 50 {
		t.Errorf("the kit has %s ENC, want 5", formatENC(p.Load))
	}
	// Agility is +4, and 6 ENC takes 6 off Dodge and 30 off Swim.
	for id, want := range map[string]int{skillDodge: 42, "swim": 15} {
		if got := p.writtenSkill(p.skill(id)); got != want {
			t.Errorf("%s is written as %d, want %d", id, got, want)
		}
	}
}

func TestAnImportGivesACultARankAndAChaoticFeature(t *testing.T) {
	w := sampleDesk(t).World()
	draft := domain.Draft{
		Params: []domain.Labelled{
			{Label: "STR", Value: "10"},
			{Label: "Species", Value: "Scorpion man"},
			{Label: "Cult", Value: "Rune lord of the Storm cult"},
		},
		Gear: []domain.DraftGear{{Kind: domain.PowerGear, Name: "Spits acid"}},
	}
	imported, _, err := System{}.Adopt(w, draft)
	if err != nil {
		t.Fatal(err)
	}
	p := readPerson(w, &domain.Character{Sheet: imported})
	if p.Cult != "storm" || p.CultRank != runeLord || p.Body != "scorpion-man" || p.chaosPowers() != "acid-spit" {
		t.Errorf(
			"got the cult %q, the rank %q, the body %q and the powers %q",
			p.Cult,
			p.CultRank,
			p.Body,
			p.chaosPowers(),
		)
	}
}
