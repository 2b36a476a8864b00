package desk

import (
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// maxFacesShown keeps a roll of a thousand dice to one line of the journal.
const maxFacesShown = 30

func rollDice(s *domain.Step, c domain.Command) error {
	comparison, err := dice.ParseComparison(c.Value)
	if err != nil {
		return err
	}
	title := text.Join(" ", text.Of(comparison), text.Of(c.Label))
	if who := s.Character(c.Actor()); who != nil {
		title = text.M("journal.of", who.Title(), title)
	}
	result := s.Roll(domain.Roll{Ask: domain.Ask{Who: c.Actor(), Title: title}, Dice: comparison.Expr})

	rolled := &domain.Rolled{Total: &result.Total}
	shown := text.Of(result.Total)
	if comparison.Sign != "" {
		rolled.Target = &comparison.Target
		rolled.Outcome = domain.Failure
		if comparison.Holds(result.Total) {
			rolled.Outcome = domain.Success
		}
		shown = text.List(shown, rolled.Outcome.Msg())
	}

	s.Tell(domain.Event{
		Who:      c.Actor(),
		Head:     text.M("journal.rolled", title, shown),
		Detail:   facesDetail(result),
		Audience: domain.Everyone,
		Rolled:   rolled,
		Retake:   &domain.Command{Verb: c.Verb, Who: c.Who, Value: c.Value, Label: c.Label},
	})
	return nil
}

// facesDetail lists a roll's faces, unless they are unknown, too many, or just the total.
func facesDetail(result dice.Result) text.Msg {
	count := len(result.Faces)
	justTheTotal := count == 1 && result.Faces[0] == result.Total
	if count == 0 || count > maxFacesShown || justTheTotal {
		return text.Msg{}
	}
	var faces []text.Msg
	for _, face := range result.Faces {
		faces = append(faces, text.Of(face))
	}
	return text.M("journal.faces", text.Join(", ", faces...))
}

func pickAtRandom(s *domain.Step, c domain.Command) error {
	items := strings.Split(c.Value, "\n")
	if len(items) > dice.MaxDice {
		return text.Fail("dice.too-many-sides", dice.MaxDice)
	}
	list := text.Of(strings.Join(items, ", "))
	n := s.Roll(domain.Roll{Ask: domain.Ask{Title: list}, Dice: dice.D(1, len(items))}).Total
	s.Tell(domain.Event{
		Head:     text.M("journal.picked", items[n-1]),
		Detail:   list,
		Audience: domain.Everyone,
		Rolled:   &domain.Rolled{Total: &n},
		Retake:   &domain.Command{Verb: c.Verb, Value: c.Value},
	})
	return nil
}
