package rulekit

import (
	"slices"
	"testing"
)

func TestSkillsAreReadAsTheyAreCopiedFromPaper(t *testing.T) {
	for typed, want := range map[string][]TypedSkill{
		"Spot Hidden 60%, Scan: 45": {{Name: "Spot Hidden", Number: 60}, {Name: "Scan", Number: 45}},
		"【目星】７５　聞き耳60":              {{Name: "目星", Number: 75}, {Name: "聞き耳", Number: 60}},
		"cool +10":                  {{Name: "cool", Number: 10, Plus: true}},
		"2H sword 55":               {{Name: "2H sword", Number: 55}},
	} {
		got, err := ReadSkills(typed)
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gave %v, %v", typed, got, err)
		}
	}
}

func TestASkillWithNoNumberIsRefused(t *testing.T) {
	for _, typed := range []string{"", "Listen", "45", "Listen 60, Scan"} {
		_, err := ReadSkills(typed)
		wantFailure(t, err, "sheet.bad-skill-line")
	}
}
