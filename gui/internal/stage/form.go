package stage

import (
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

// form gathers an action's inputs.
type form struct {
	action domain.Action
	values map[string]string
	done   func(desk.Result)
}

func inputKey(f domain.Field) string { return "input/" + f.Key }

func (s *Stage) openForm(f *form) {
	f.values = map[string]string{}
	popup := kit.Popup{Width: 400, View: func() kit.Node { return s.formView(f) }}
	popup.Focus = "submit"
	for _, input := range slices.Backward(f.action.Inputs) {
		f.values[input.Key] = s.wording(input)
		if input.Kind != domain.SwitchField {
			popup.Focus = inputKey(input)
		}
		offered := slices.ContainsFunc(input.Options, func(o domain.Option) bool { return o.ID == input.Value })
		if input.Kind == domain.ChoiceField && len(input.Options) > 0 && !offered {
			f.values[input.Key] = input.Options[0].ID
		}
	}
	s.Dismiss()
	s.Open(popup)
}

func (s *Stage) formView(f *form) kit.Node {
	submit := func() { s.submit(f) }
	inputs := make([]kit.Node, len(f.action.Inputs))
	for i, input := range f.action.Inputs {
		input.Value = f.values[input.Key]
		input.Wording = text.Msg{}
		control := s.control(inputKey(input), input, binding{set: func(v string) {
			f.values[input.Key] = v
		}, submit: submit})
		inputs[i] = s.labelled(input, control)
	}
	return kit.Scroll("form", kit.Col(
		kit.Heading(s.Say(f.action.Label)).Wrap(), kit.Note(s.Say(f.action.Detail)).Wrap().OrNothing(),
		s.chooser(f), kit.If(len(inputs) > 0, kit.Flow(inputs...).Top()), s.Problem(),
		s.FormButtons(s.RuleLink(f.action.Rule), submit),
	).Gap(8))
}

func (s *Stage) chooser(f *form) kit.Node {
	who := &f.action.Command.Who
	return kit.If(len(f.action.Among) > 0, kit.Flow(kit.Each(f.action.Among, func(id domain.ID) kit.Node {
		return kit.Tick(s.Name(id), slices.Contains(*who, id), func(on bool) {
			*who = slices.DeleteFunc(slices.Clone(f.action.Among), func(other domain.ID) bool {
				return other == id && !on || other != id && !slices.Contains(*who, other)
			})
		}).Keys(kit.Keys{Key: "among/" + string(id)})
	})...))
}

func (s *Stage) submit(f *form) {
	c := f.action.Command
	for key, value := range f.values {
		c = c.WithInput(key, value)
	}
	if s.Then(c, f.done) {
		s.CloseAll()
		s.FocusQuestion()
	}
}

// Ask opens a form for something that is not a command. Accept's error is shown
// in the form.
func (s *Stage) Ask(title string, input domain.Field, accept func(value string) error) {
	submit := func() {
		if err := accept(input.Value); err != nil {
			s.Fail(err)
			return
		}
		s.CloseAll()
	}
	s.Dismiss()
	s.Open(kit.Popup{Width: 360, Focus: inputKey(input), View: func() kit.Node {
		control := s.control(inputKey(input), input, binding{set: func(v string) { input.Value = v }, submit: submit})
		return kit.Col(
			kit.Heading(title), kit.Flow(s.labelled(input, control)), s.Problem(), s.FormButtons(nil, submit),
		).Gap(8)
	}})
}

// FormButtons ends a form, with something else at the left if need be.
func (s *Stage) FormButtons(left kit.Node, submit func()) kit.Node {
	ok := kit.Primary(s.T("ok"), submit).Width(88).Keys(kit.Keys{Key: "submit"})
	return kit.Row(left, kit.Spring(), kit.Button(s.T("cancel"), s.Close), ok).Gap(6)
}
