package rulekit

import (
	"cmp"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// Blank is something on a sheet that can be filled in. One description serves
// both the screen that shows it and the procedure that stores it.
type Blank struct {
	domain.Field
	Store func(typed string) error
}

// Blanks are the editable parts of one thing.
type Blanks []Blank

// InputPart is the input that says which blank a command's Value is for.
const InputPart = "part"

// OneLine closes up the spaces and line breaks of something typed.
func OneLine(typed string) string { return strings.Join(strings.Fields(typed), " ") }

// NumberOrNone writes 0 as nothing, as on paper.
func NumberOrNone(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// ReadNumber takes nothing for 0.
func ReadNumber(typed string, low, high int) (int, error) {
	return text.NumberIn(cmp.Or(text.Narrow(typed), "0"), low, high)
}

// Parsed is a blank whose value is kept at a place, once read accepts it.
func Parsed[T any](f domain.Field, at *T, read func(string) (T, error)) Blank {
	return Blank{Field: f, Store: func(typed string) error {
		value, err := read(typed)
		if err == nil {
			*at = value
		}
		return err
	}}
}

// Line is a blank for a line of text.
func (w Words) Line(key string, at *string) Blank {
	return Parsed(w.Input(key, domain.LineField, *at), at, func(typed string) (string, error) {
		return OneLine(typed), nil
	})
}

// Paragraph is a blank for several lines.
func (w Words) Paragraph(key string, at *string) Blank {
	return Parsed(w.Input(key, domain.ParagraphField, *at), at, func(typed string) (string, error) {
		return typed, nil
	})
}

// Number is a blank for a number from low to high.
func (w Words) Number(key string, at *int, low, high int) Blank {
	return Parsed(w.Input(key, domain.NumberField, NumberOrNone(*at)), at, func(typed string) (int, error) {
		return ReadNumber(typed, low, high)
	})
}

// Switch is a blank for yes or no.
func (w Words) Switch(key string, at *bool) Blank {
	return Parsed(w.Input(key, domain.SwitchField, domain.Switch(*at)), at, func(typed string) (bool, error) {
		if typed != domain.On && typed != domain.Off && typed != "" {
			return false, text.Fail("house.not-among", typed, "true, false")
		}
		return typed == domain.On, nil
	})
}

// Dice is a blank for a formula.
func (w Words) Dice(key string, at *dice.Expr) Blank {
	return Parsed(w.Input(key, domain.DiceField, at.String()), at, dice.Parse)
}

// Choice is a blank for one of some options. What it holds already is always
// accepted, even if it is no longer offered.
func Choice[T ~string](w Words, key string, at *T, options []domain.Option) Blank {
	f := w.Input(key, domain.ChoiceField, string(*at))
	f.Options = options
	return Parsed(f, at, func(typed string) (T, error) {
		if typed == f.Value || len(options) == 0 {
			return *at, nil
		}
		chosen, err := domain.Choice{Options: options}.Read(typed)
		return T(chosen), err
	})
}

// Name is a blank that keeps a name's two languages until it is really changed.
func Name(at *text.Name) Blank {
	f := domain.Field{Key: "name", Label: text.M("character.name"), Value: at.In(text.English), Wording: at.Msg()}
	return Parsed(f, at, func(typed string) (text.Name, error) {
		typed = OneLine(typed)
		if typed == "" || typed == at.EN || typed == at.JA {
			return *at, nil
		}
		return text.Name{EN: typed}, nil
	})
}

// Fill stores the command's Value in the part that it names, or else each of
// its inputs in the blank of that key. It returns the labels of those filled.
func (bs Blanks) Fill(c domain.Command) (text.Msg, error) {
	typed := c.Inputs
	if part, ok := c.Inputs[InputPart]; ok {
		typed = map[string]string{part: c.Value}
	}
	var filled []text.Msg
	for _, b := range bs {
		if value, ok := typed[b.Key]; ok {
			if err := b.Store(value); err != nil {
				return text.Msg{}, text.Fail("sheet.in-field", b.Label, text.Cause(err))
			}
			filled = append(filled, b.Label)
		}
	}
	if filled == nil {
		return text.Msg{}, text.Fail("input.unknown-item", c.Inputs[InputPart])
	}
	return text.List(filled...), nil
}

// Edit fills blanks on who's sheet, and names the step after them.
func (bs Blanks) Edit(s *domain.Step, who *domain.Character, subject text.Msg, c domain.Command) error {
	filled, err := bs.Fill(c)
	Edited(s, who, text.Join(" ", subject, filled))
	return err
}

// Edited names a step that changed something on a sheet and journals nothing.
func Edited(s *domain.Step, who *domain.Character, what text.Msg) {
	s.Title = text.M("character.edited", who.Title(), what)
}

// Fields describes the blanks with those keys, or all if none is given. Each is
// stored by c.
func (bs Blanks) Fields(c domain.Command, keys ...string) []domain.Field {
	chosen := bs
	if len(keys) > 0 {
		chosen = nil
	}
	for _, key := range keys {
		if b := Find(bs, func(b *Blank) bool { return b.Key == key }); b != nil {
			chosen = append(chosen, *b)
		}
	}
	fields := make([]domain.Field, len(chosen))
	for i, b := range chosen {
		fields[i] = b.Field
		fields[i].Set = c.WithInput(InputPart, b.Key)
	}
	return fields
}

// Cell is one blank in a table. With shown, it is a field only while the sheet
// is being edited.
func (bs Blanks) Cell(c domain.Command, key string, shown text.Msg) domain.Cell {
	return domain.Cell{Text: shown, Field: &bs.Fields(c, key)[0]}
}

// Form is an action that fills the blanks with those keys, or all, at once.
func (bs Blanks) Form(label text.Msg, c domain.Command, keys ...string) domain.Action {
	return domain.Action{Label: label, Command: c, Inputs: bs.Fields(c, keys...)}
}
