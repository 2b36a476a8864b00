package rulestest

import (
	"slices"
	"testing"
	"unicode/utf8"

	"takuban/domain"
	"takuban/domain/text"
)

const leastTemplates = 12

// middling makes every die fall in its middle, so that strengths can be compared.
func (s *suite) middling(t *testing.T) *table {
	tb := s.newTable(t)
	tb.shelf.Roll = func(sides int) int { return (sides + 1) / 2 }
	return tb
}

func (tb *table) recruit(template domain.Command, strength domain.Strength, lang text.Lang) *domain.Character {
	c := template.WithInput(
		domain.InputName,
		"Kind",
	).WithInput(
		domain.InputStrength,
		string(strength),
	).WithInput(
		domain.InputNaming,
		string(lang),
	)
	result, err := tb.desk.Do(c)
	tb.must(err)
	if len(result.Made) != 1 || !result.World.Character(result.Made[0]).InPlay() {
		tb.t.Fatalf("%v made no finished NPC at once", c)
	}
	return result.World.Character(result.Made[0])
}

func (tb *table) vitality(who *domain.Character) int {
	card := tb.System.Card(tb.desk.World(), who)
	tb.checkWording(card)
	if g := card.Gauges[0]; card.Out || g.Max < 1 || g.Number != g.Max {
		tb.t.Fatalf("%s starts at %d of %d", who.Name, g.Number, g.Max)
	}
	return card.Gauges[0].Max
}

func (s *suite) checkTemplates(t *testing.T) {
	tb := s.middling(t)
	templates := s.System.Offers(tb.desk.World()).Templates
	if _, recruits := s.System.(domain.Recruiter); !recruits || len(templates) < leastTemplates {
		t.Fatalf("%d templates, and no strengths or names", len(templates))
	}
	var names []string
	for _, template := range templates {
		var vitalities []int
		for _, strength := range domain.Strengths() {
			who := tb.recruit(template.Command, strength, text.Japanese)
			vitalities = append(vitalities, tb.vitality(who))
			if slices.Contains(names, who.Name) {
				t.Errorf("two are called %s", who.Name)
			}
			names = append(names, who.Name)
		}
		if !slices.IsSorted(vitalities) || vitalities[0] == vitalities[len(vitalities)-1] {
			t.Errorf("%s, from weak to elite, can take %v", template.Label.Text, vitalities)
		}
	}
	if !slices.ContainsFunc(names, func(name string) bool { return utf8.RuneCountInString(name) < len(name) }) {
		t.Errorf("nobody has a Japanese name: %q", names)
	}
	model := tb.recruit(templates[0].Command, domain.Strong, text.English)
	saved, err := tb.desk.Do(domain.Command{Verb: domain.SaveTemplate, Who: []domain.ID{model.ID}, Value: "Own"})
	tb.must(err)
	copied := tb.recruit(domain.Command{Verb: domain.CreateCharacter, Who: saved.Made}, domain.Average, text.English)
	got := tb.vitality(copied)
	want := tb.vitality(model)
	if got != want || copied.Role != domain.NonPlayer {
		t.Errorf("a saved template's copy is a %s who can take %d, not %d", copied.Role, got, want)
	}
}
