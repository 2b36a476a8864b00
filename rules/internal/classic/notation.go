package classic

import (
	"regexp"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/rulekit"
)

var hitPointsWord = regexp.MustCompile(`(?i)^:?HP([-+])(.+)$`)

// Notation reads the name of something to roll or of a weapon, or a change to HP.
// Plain dice are left to the desk.
func (s System) Notation(w *domain.World, who *domain.Character, typed []string) (domain.Command, bool, error) {
	byName := func(who *domain.Character, typed []string) (domain.Command, bool, error) {
		p := read(w, who)
		if m := hitPointsWord.FindStringSubmatch(typed[0]); m != nil {
			_, err := dice.Parse(m[2])
			return p.command(
				map[string]domain.Verb{"-": verbHarm, "+": verbHeal}[m[1]],
				"",
			).With(
				m[2],
			).WithTail(
				typed[1:],
			), true, err
		}
		card := s.Card(w, who)
		for _, a := range p.arms() {
			if i := a.item; i != nil && a.shot != i.Melee {
				card.Skills = append(
					card.Skills,
					domain.Value{Label: a.name, Names: i.Option().Names, Roll: new(p.command(verbSwing, a.key))},
				)
			}
		}
		return rulekit.RollByName(card, typed)
	}
	return rulekit.ParseForSheet(w, who, typed, byName)
}
