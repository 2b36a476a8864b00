package stage

import (
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

// Act does an action, first asking for its target and its inputs.
func (s *Stage) Act(a domain.Action) { s.ActThen(a, nil) }

// ActThen is Act, and calls done once the step has finished.
func (s *Stage) ActThen(a domain.Action, done func(desk.Result)) {
	aimed := func(who domain.ID) func() {
		return func() {
			a.Command.Target = who
			a.Targets = nil
			s.ActThen(a, done)
		}
	}
	switch {
	case len(a.Targets) == 1:
		aimed(a.Targets[0].Who)()
	case len(a.Targets) > 1:
		var items []kit.Item
		for _, t := range a.Targets {
			items = append(
				items,
				kit.Item{Label: s.Name(t.Who), Detail: s.Say(t.Detail), Dim: t.Barred != nil, Pick: aimed(t.Who)},
			)
		}
		s.Menu(items)
	case len(a.Inputs) == 1 && len(a.Among) == 0 && a.Detail.IsZero() && a.Inputs[0].Kind == domain.ChoiceField && len(a.Inputs[0].Options) > mostNumbered:
		// A form with nothing but a long list would only stand in the way of it.
		s.Menu(s.options(a.Inputs[0].Options, "", func(id string) {
			s.Then(a.Command.WithInput(a.Inputs[0].Key, id), done)
		}))
	case len(a.Inputs) > 0 || len(a.Among) > 0:
		s.openForm(&form{action: a, done: done})
	default:
		s.Then(a.Command, done)
	}
}

// ActForParty asks whom an action is for, along with its inputs. Those present
// are chosen at first.
func (s *Stage) ActForParty(a domain.Action) {
	if len(a.Among) == 0 {
		a.Command.Who = s.World().Party()
		for _, c := range s.Cast() {
			a.Among = append(a.Among, c.ID)
		}
	}
	s.Act(a)
}

// Cast lists the players' characters, and then the others who are present.
func (s *Stage) Cast() []*domain.Character {
	return append(s.World().Players(), s.World().Characters(func(c *domain.Character) bool {
		return c.Role == domain.NonPlayer && c.Present && c.InPlay()
	})...)
}

// Name is a character's name.
func (s *Stage) Name(id domain.ID) string {
	if who := s.World().Character(id); who != nil {
		return s.Say(who.Title())
	}
	return ""
}

// Menu opens a list to pick from.
func (s *Stage) Menu(items []kit.Item) { s.Pick(s.T("search"), items) }

// Items lists actions for a menu.
func (s *Stage) Items(actions []domain.Action, act func(domain.Action)) []kit.Item {
	var items []kit.Item
	for _, a := range actions {
		items = append(
			items,
			kit.Item{
				Label:  s.Say(a.Label),
				Names:  s.otherNames(a.Label),
				Detail: s.Say(text.Dots(a.Cost, a.Detail)),
				Dim:    a.Barred != nil,
				Pick: func() {
					act(a)
				},
			},
		)
	}
	return items
}

// otherNames is a label in the language that is not shown, for searches.
func (s *Stage) otherNames(label text.Msg) []string {
	if s.Lang == text.Japanese {
		return []string{s.Shelf.Bundle.In(text.English).Say(label)}
	}
	return []string{s.Shelf.Bundle.In(text.Japanese).Say(label)}
}

// Why is an action's detail, and the reason if it is barred.
func (s *Stage) Why(a domain.Action) string {
	if a.Barred != nil {
		return s.Say(text.Join("\n", a.Detail, a.Barred.Why))
	}
	return s.Say(a.Detail)
}

// Buttons draws actions, with the rare ones in a menu after them.
func (s *Stage) Buttons(actions []domain.Action, act func(domain.Action)) []kit.Node {
	var buttons []kit.Node
	for _, a := range actions {
		style := kit.Button
		switch {
		case a.Rare:
			continue
		case a.Barred != nil:
			style = kit.Quiet
		case a.Primary:
			style = kit.Primary
		}
		buttons = append(buttons, style(s.Say(text.Dots(a.Label, a.Cost)), func() { act(a) }).Hint(s.Why(a)))
	}
	if rare := slices.DeleteFunc(slices.Clone(actions), func(a domain.Action) bool { return !a.Rare }); len(rare) > 0 {
		buttons = append(buttons, kit.Glyph("⋯", func() { s.Menu(s.Items(rare, act)) }).Hint(s.T("more")))
	}
	return buttons
}
