package rulekit

import (
	"takuban/domain"
	"takuban/domain/text"
)

// FormField is a field bound to the place where its value is kept. It serves both
// the screen that shows it and the procedure that stores it.
type FormField struct {
	domain.Field
	// Store checks a typed value and keeps it.
	Store func(typed string) error
}

// Form is the editable parts of one thing, such as a weapon or a profile.
type Form []FormField

// InputPart is the input that says which field a command's Value is for.
const InputPart = "part"

// EditArgs are the arguments of a verb that fills a Form: either one field, whose
// key is the input InputPart and whose value is Value, or an input for each field.
type EditArgs struct {
	// Item says which thing is edited, if a sheet has several.
	Item   string            `from:"item"`
	Value  string            `from:"value"`
	Inputs map[string]string `from:"inputs"`
}

// Typed returns what was typed, by the keys of the fields.
func (args EditArgs) Typed() map[string]string {
	if key, ok := args.Inputs[InputPart]; ok {
		return map[string]string{key: args.Value}
	}
	return args.Inputs
}

// Field points at the field with that key, or is nil.
func (form Form) Field(key string) *FormField {
	return Find(form, func(f *FormField) bool { return f.Key == key })
}

// Fill stores typed values in the fields with their keys, and returns the labels
// of those fields. It fails if a value is refused, or if no key is a field's.
func (form Form) Fill(args EditArgs) (text.Msg, error) {
	typed := args.Typed()
	var labels []text.Msg
	for _, f := range form {
		value, ok := typed[f.Key]
		if !ok {
			continue
		}
		if err := f.storeOrExplain(value); err != nil {
			return text.Msg{}, err
		}
		labels = append(labels, f.Label)
	}
	if labels == nil {
		return text.Msg{}, text.Fail("input.unknown-item", args.Inputs[InputPart])
	}
	return text.List(labels...), nil
}

// FillGiven stores the inputs that are not empty. The other fields keep their values.
func (form Form) FillGiven(inputs map[string]string) error {
	for _, f := range form {
		typed := text.Narrow(inputs[f.Key])
		if typed == "" {
			continue
		}
		if err := f.storeOrExplain(typed); err != nil {
			return err
		}
	}
	return nil
}

// storeOrExplain is Store with an error that names the field.
func (f FormField) storeOrExplain(typed string) error {
	if err := f.Store(typed); err != nil {
		return text.Fail("sheet.in-field", f.Label, text.Cause(err))
	}
	return nil
}

// Edit is Fill for a part of who's sheet. It titles the step with the subject,
// such as a weapon's name, and the fields.
func (form Form) Edit(s *domain.Step, who *domain.Character, subject text.Msg, args EditArgs) error {
	labels, err := form.Fill(args)
	if err != nil {
		return err
	}
	TitleEdit(s, who, text.Join(" ", subject, labels))
	return nil
}

// TitleEdit gives Undo a title for a step that changed something on a sheet.
func TitleEdit(s *domain.Step, who *domain.Character, what text.Msg) {
	s.Title = text.M("character.edited", who.Title(), what)
}

// Fields describes the fields with those keys, or all if none is given. The
// command store is what saves each.
func (form Form) Fields(store domain.Command, keys ...string) []domain.Field {
	chosen := form
	if len(keys) > 0 {
		chosen = nil
		for _, key := range keys {
			if f := form.Field(key); f != nil {
				chosen = append(chosen, *f)
			}
		}
	}
	fields := make([]domain.Field, len(chosen))
	for i, f := range chosen {
		fields[i] = f.Field
		fields[i].Set = store.WithInput(InputPart, f.Key)
	}
	return fields
}

// Cell describes one field in a table. If shown is not zero, the cell shows that,
// and is a field only while the sheet is being edited.
func (form Form) Cell(store domain.Command, key string, shown text.Msg) domain.Cell {
	return domain.Cell{Text: shown, Field: &form.Fields(store, key)[0]}
}

// Action asks for the fields with those keys, or all, and stores them at once.
func (form Form) Action(label text.Msg, store domain.Command, keys ...string) domain.Action {
	return domain.Action{Label: label, Command: store, Inputs: form.Fields(store, keys...)}
}
