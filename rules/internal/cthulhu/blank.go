package cthulhu

import (
	"cmp"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// blank is something on a sheet that can be filled in. One description serves
// both the screen that shows it and the procedure that stores it.
type blank struct {
	domain.Field
	store func(typed string) error
}

type blanks []blank

// inputPart is the input that says which blank a command's Value is for.
const inputPart = "part"

// input is a field labelled by its key.
func input(key string, kind domain.FieldKind, value string) domain.Field {
	return domain.Field{Key: key, Label: msg("field." + key), Kind: kind, Value: value}
}

// mainInput is the input that becomes an action's Value.
func mainInput(label string, kind domain.FieldKind, value string) domain.Field {
	return domain.Field{Label: msg("field." + label), Kind: kind, Value: value}
}

// picking makes f a choice, by default of the first option.
func picking(f domain.Field, options []domain.Option) domain.Field {
	if f.Kind, f.Options = domain.ChoiceField, options; f.Value == "" && len(options) > 0 {
		f.Value = options[0].ID
	}
	return f
}

func hinted(f domain.Field, hint text.Msg) domain.Field {
	f.Hint = hint
	return f
}

func oneLine(typed string) string { return strings.Join(strings.Fields(typed), " ") }

// numberOrNone writes 0 as nothing, as on paper.
func numberOrNone(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// readNumber takes nothing for 0.
func readNumber(typed string, low, high int) (int, error) {
	return text.NumberIn(cmp.Or(text.Narrow(typed), "0"), low, high)
}

// parsed is a blank whose value is kept at a place, once read accepts it.
func parsed[T any](f domain.Field, at *T, read func(string) (T, error)) blank {
	return blank{Field: f, store: func(typed string) error {
		value, err := read(typed)
		if err == nil {
			*at = value
		}
		return err
	}}
}

func lineBlank(key string, at *string) blank {
	return parsed(input(key, domain.LineField, *at), at, func(typed string) (string, error) { return oneLine(typed), nil })
}

func numberBlank(key string, at *int, low, high int) blank {
	return parsed(input(key, domain.NumberField, numberOrNone(*at)), at, func(typed string) (int, error) {
		return readNumber(typed, low, high)
	})
}

func switchBlank(key string, at *bool) blank {
	return parsed(input(key, domain.SwitchField, domain.Switch(*at)), at, func(typed string) (bool, error) {
		return typed == domain.On, nil
	})
}

func diceBlank(key string, at *dice.Expr) blank {
	return parsed(input(key, domain.DiceField, at.String()), at, dice.Parse)
}

func choiceBlank[T ~string](key string, at *T, options []domain.Option) blank {
	f := input(key, domain.ChoiceField, string(*at))
	f.Options = options
	return parsed(f, at, func(typed string) (T, error) {
		if typed == f.Value {
			return *at, nil
		}
		chosen, err := domain.Choice{Options: options, Default: f.Value}.Read(cmp.Or(typed, options[0].ID))
		return T(chosen), err
	})
}

// nameBlank keeps a name's two languages until it is really changed.
func nameBlank(at *text.Name) blank {
	f := input("name", domain.LineField, at.In(text.English))
	f.Wording = at.Msg()
	return parsed(f, at, func(typed string) (text.Name, error) {
		if typed = oneLine(typed); typed == "" || typed == at.EN || typed == at.JA {
			return *at, nil
		}
		return text.Name{EN: typed}, nil
	})
}

// fill stores the command's Value in the part that it names, or else each of
// its inputs in the blank of that key. It returns the labels of those filled.
func (bs blanks) fill(c domain.Command) (text.Msg, error) {
	typed := c.Inputs
	if part, ok := c.Inputs[inputPart]; ok {
		typed = map[string]string{part: c.Value}
	}
	var filled []text.Msg
	for _, b := range bs {
		if value, ok := typed[b.Key]; ok {
			if err := b.store(value); err != nil {
				return text.Msg{}, fail("sheet.in-field", b.Label, text.Cause(err))
			}
			filled = append(filled, b.Label)
		}
	}
	if filled == nil {
		return text.Msg{}, text.Fail("input.unknown-item", c.Inputs[inputPart])
	}
	return text.List(filled...), nil
}

// fields describes those of the blanks that there are, each stored by c.
func (bs blanks) fields(c domain.Command, keys ...string) []domain.Field {
	var fields []domain.Field
	for _, key := range keys {
		if b := lookUp(bs, func(b blank) bool { return b.Key == key }); b != nil {
			f := b.Field
			f.Set = c.WithInput(inputPart, key)
			fields = append(fields, f)
		}
	}
	return fields
}

// cell is one blank in a table. With shown, it is a field only while the sheet
// is being edited.
func (bs blanks) cell(c domain.Command, key string, shown text.Msg) domain.Cell {
	return domain.Cell{Text: shown, Field: &bs.fields(c, key)[0]}
}

// form is an action that fills several blanks at once.
func (bs blanks) form(label text.Msg, c domain.Command, keys ...string) domain.Action {
	return domain.Action{Label: label, Command: c, Inputs: bs.fields(c, keys...), Rare: true}
}

// edited names a step that changed something on p's sheet and journals nothing.
func (g *game) edited(p person, what text.Msg) { g.Title = text.M("character.edited", p.Title(), what) }

// fill carries out a command on some of p's blanks.
func (g *game) fill(p person, subject text.Msg, bs blanks, c domain.Command) error {
	filled, err := bs.fill(c)
	g.edited(p, text.Join(" ", subject, filled))
	return err
}
