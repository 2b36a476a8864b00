package rulestest

import (
	"slices"
	"testing"
	"unicode/utf8"

	"takuban/domain"
	"takuban/domain/text"
)

const leastTemplates = 12

// averageDice lands every die in its middle, so that strengths can be compared.
func averageDice(sides int) int { return (sides + 1) / 2 }

// checkTemplates makes an NPC from every template at every strength.
func (s *suite) checkTemplates(t *testing.T) {
	tb := s.newTable(t)
	tb.roll = averageDice
	templates := s.System.Offers(tb.world()).Templates
	if len(templates) < leastTemplates {
		t.Fatalf("there are only %d templates", len(templates))
	}
	if _, ok := s.System.(domain.Recruiter); !ok {
		t.Fatal("the system neither scales nor names NPCs")
	}

	var names []string
	for _, template := range templates {
		var healths []int
		for _, strength := range domain.Strengths() {
			who := tb.makeNPC(template.Command, strength, text.Japanese)
			healths = append(healths, tb.fullHealth(who))
			if slices.Contains(names, who.Name) {
				t.Errorf("two are called %s", who.Name)
			}
			names = append(names, who.Name)
		}
		if !slices.IsSorted(healths) || healths[0] == healths[len(healths)-1] {
			t.Errorf("%s, from weak to elite, can take %v", template.Label.Text, healths)
		}
	}
	isJapanese := func(name string) bool { return utf8.RuneCountInString(name) < len(name) }
	if !slices.ContainsFunc(names, isJapanese) {
		t.Errorf("nobody has a Japanese name: %q", names)
	}
	tb.checkSavedTemplate(templates[0].Command)
}

// checkSavedTemplate saves an NPC as the GM's own template, and makes another from that.
func (tb *table) checkSavedTemplate(create domain.Command) {
	model := tb.makeNPC(create, domain.Strong, text.English)
	saved, err := tb.desk.Do(domain.Command{Verb: domain.SaveTemplate, Who: []domain.ID{model.ID}, Value: "Own"})
	tb.must(err)
	copied := tb.makeNPC(domain.Command{Verb: domain.CreateCharacter, Who: saved.Made}, domain.Average, text.English)
	got := tb.fullHealth(copied)
	want := tb.fullHealth(model)
	if got != want || copied.Role != domain.NonPlayer {
		tb.fail("a saved template's copy is a %s who can take %d, not %d", copied.Role, got, want)
	}
}

func (tb *table) makeNPC(c domain.Command, strength domain.Strength, lang text.Lang) *domain.Character {
	c = c.WithInput(domain.InputName, "Kind")
	c = c.WithInput(domain.InputStrength, string(strength))
	c = c.WithInput(domain.InputNaming, string(lang))
	result, err := tb.desk.Do(c)
	tb.must(err)
	if len(result.Made) != 1 || !result.World.Character(result.Made[0]).InPlay() {
		tb.fail("%v made no finished NPC at once", c)
	}
	return result.World.Character(result.Made[0])
}

// fullHealth returns the maximum of a character's first gauge, which must be full.
func (tb *table) fullHealth(who *domain.Character) int {
	card := tb.System.Card(tb.world(), who)
	tb.checkWording(card)
	health := card.Gauges[0]
	if card.Out || health.Max < 1 || health.Number != health.Max {
		tb.fail("%s starts at %d of %d", who.Name, health.Number, health.Max)
	}
	return health.Max
}
