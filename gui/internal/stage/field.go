package stage

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

const (
	paragraphLines  = 5
	mostSuggestions = 8
)

// binding says where a field's value goes: to the campaign by a command, or to
// a form by set.
type binding struct {
	command *domain.Command
	set     func(value string)
	submit  func()
}

// KeyOf names a field by the command that stores it.
func KeyOf(c domain.Command) string {
	key := fmt.Sprint(c.Verb, "/", c.Item, "/", c.Who, c.Target, c.Label, c.Number, c.Inputs)
	if c.Change != nil {
		key += fmt.Sprint(*c.Change)
	}
	return key
}

// Field draws a stored field, without its label.
func (s *Stage) Field(f domain.Field) kit.Node {
	return s.control(KeyOf(f.Set), f, binding{command: &f.Set, set: func(value string) { s.Do(f.Set.With(value)) }})
}

// Fields draws stored fields with their labels, side by side where they fit.
func (s *Stage) Fields(fields ...domain.Field) kit.Node {
	return kit.If(len(fields) > 0, kit.Flow(kit.Each(fields, func(f domain.Field) kit.Node {
		return s.labelled(f, s.Field(f))
	})...).Top())
}

// labelled puts a label on a control, and gives it a width that suits its kind.
func (s *Stage) labelled(f domain.Field, control kit.Node) *kit.Box {
	const narrowest, usual, whole = 96, 220, 10_000
	box := kit.Labelled(s.Say(f.Label), control).Add(kit.Note(s.Say(f.Flag)).Ink(kit.Accent).Wrap().OrNothing())
	switch f.Kind {
	case domain.SwitchField:
		return kit.Row(
			control,
			kit.Text(s.Say(f.Label)).Size(13).Lines(2),
		).Named(
			s.Say(f.Label),
		).Hint(
			s.Say(f.Hint),
		).Width(
			usual,
		).Share(
			1,
		)
	case domain.NumberField, domain.DiceField:
		return box.Width(max(min(kit.WidthOf(box), usual), narrowest)).Hint(s.Say(f.Hint))
	case domain.LineField, domain.ChoiceField:
		return box.Width(usual).Share(1)
	default:
		return box.Width(whole).Share(1)
	}
}

func (s *Stage) wording(f domain.Field) string {
	if f.Wording.IsZero() {
		return f.Value
	}
	return s.Say(f.Wording)
}

func (s *Stage) control(key string, f domain.Field, b binding) kit.Node {
	switch f.Kind {
	case domain.SwitchField:
		return kit.Tick("", f.Value == domain.On, func(on bool) { b.set(domain.Switch(on)) }).Keys(kit.Keys{Key: key})
	case domain.ChoiceField:
		return s.choice(key, f, b.set)
	case domain.ImageField:
		return s.imageField(f, b.set)
	case domain.EntryField:
		if b.command != nil {
			return s.adder(key, f)
		}
	default:
	}
	entry := kit.Entry{
		Key:   key,
		Value: s.wording(f),
		Hint:  s.Say(f.Hint),
		Short: f.Kind == domain.NumberField || f.Kind == domain.DiceField,
	}
	if f.Kind == domain.ParagraphField {
		entry.Lines = paragraphLines
	}
	if b.command != nil {
		entry.Commit = func(typed string, final bool) bool {
			return typed == entry.Value || s.Store(b.command.With(typed), final)
		}
	} else if entry.Change = b.set; entry.Short {
		entry.OnKey = kit.OnEnter(b.submit)
	}
	return entry
}

func (s *Stage) choice(key string, f domain.Field, set func(string)) kit.Node {
	shown := s.wording(f)
	for _, o := range f.Options {
		if o.ID == f.Value {
			shown = s.Say(o.Label)
		}
	}
	if shown == "" {
		shown = s.Say(f.Hint)
	}
	return kit.Choice(key, shown, func() { s.Menu(s.options(f.Options, f.Value, set)) })
}

func (s *Stage) options(options []domain.Option, chosen string, pick func(id string)) []kit.Item {
	items := make([]kit.Item, len(options))
	for i, o := range options {
		items[i] = kit.Item{
			Label:  s.Say(o.Label),
			Detail: s.Say(o.Detail),
			Names:  append(s.otherNames(o.Label), o.Names...),
			Chosen: o.ID == chosen,
			Pick: func() {
				pick(o.ID)
			},
		}
	}
	return items
}

// adder is a line that adds one thing after another, suggesting names as it is
// typed. Enter acts only on a line that is plain ASCII or ends in a digit, since
// an input method sends it early.
func (s *Stage) adder(key string, f domain.Field) kit.Node {
	typed := s.panel.typed[key]
	send := func() {
		if strings.TrimSpace(typed) != "" && s.Do(f.Set.With(typed)) {
			delete(s.panel.typed, key)
		}
	}
	suggestions := kit.Flow()
	if name := strings.TrimRight(text.Narrow(typed), "0123456789 "); name != "" {
		found := kit.Search(name, f.Options, func(o domain.Option) []string {
			return append([]string{s.Say(o.Label)}, o.Names...)
		})
		for _, o := range found[:min(len(found), mostSuggestions)] {
			suggestions.Add(kit.Button(s.Say(o.Label), func() {
				s.panel.typed[key] = s.Say(o.Label) + " "
				s.Focus(key)
			}))
		}
	}
	entry := kit.Entry{Key: key, Value: typed, Hint: s.Say(f.Hint), Change: func(t string) { s.panel.typed[key] = t }}
	plain := typed != "" && utf8.RuneCountInString(typed) == len(typed)
	if narrow := text.Narrow(typed); plain || strings.TrimRight(narrow, "0123456789") != narrow {
		entry.OnKey = kit.OnEnter(send)
	}
	return kit.Col(
		kit.Row(kit.Grow(entry), kit.Button(s.T("add"), send).Keys(kit.Keys{Key: key + "/add"})).Gap(6),
		kit.If(!suggestions.Empty(), suggestions),
	).Gap(
		4,
	)
}
