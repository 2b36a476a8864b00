package desk

import (
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// mostFacesShown keeps a roll of a thousand dice to one line.
const mostFacesShown = 30

func rollDice(s *domain.Step, c domain.Command) error {
	rolled, err := dice.ParseComparison(c.Value)
	if err != nil {
		return err
	}
	what := text.Join(" ", text.Of(rolled), text.Of(c.Label))
	if who := s.Character(c.Actor()); who != nil {
		what = text.M("journal.of", who.Title(), what)
	}
	result := s.Roll(domain.Roll{Ask: domain.Ask{Who: c.Actor(), Title: what}, Dice: rolled.Expr})

	e := domain.Event{
		Who:      c.Actor(),
		Audience: domain.Everyone,
		Rolled:   &domain.Rolled{Total: &result.Total},
		Retake:   &domain.Command{Verb: c.Verb, Who: c.Who, Value: c.Value, Label: c.Label},
	}
	said := text.Of(result.Total)
	if rolled.Sign != "" {
		e.Rolled.Target = &rolled.Target
		e.Rolled.Outcome = domain.Failure
		if rolled.Holds(result.Total) {
			e.Rolled.Outcome = domain.Success
		}
		said = text.List(said, e.Rolled.Outcome.Msg())
	}
	e.Head = text.M("journal.rolled", what, said)
	if n := len(result.Faces); n > 0 && n <= mostFacesShown && (n > 1 || result.Faces[0] != result.Total) {
		var faces []text.Msg
		for _, face := range result.Faces {
			faces = append(faces, text.Of(face))
		}
		e.Detail = text.M("journal.faces", text.Join(", ", faces...))
	}
	s.Tell(e)
	return nil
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
