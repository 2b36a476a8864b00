package rulekit

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"sync"

	"takuban/domain"
	"takuban/domain/text"
)

// argument is one field of a verb's arguments, as its tags describe it.
type argument struct {
	index []int
	// from names a field of the command. If it is empty, input names an input.
	from, input string
	ask         string
	low, high   int
	required    bool
	named       bool
}

// argumentCache maps a reflect.Type to its []argument.
var argumentCache sync.Map

// argumentsOf reads the tags of A. It panics on a mistake in them, which
// NewProcedures meets as the program starts.
func argumentsOf[A any]() []argument {
	t := reflect.TypeFor[A]()
	if cached, ok := argumentCache.Load(t); ok {
		return cached.([]argument)
	}
	var args []argument
	for _, field := range reflect.VisibleFields(t) {
		if field.Anonymous {
			continue
		}
		arg, err := newArgument(field)
		if err != nil {
			panic(fmt.Sprintf("%v.%s: %v", t, field.Name, err))
		}
		args = append(args, arg)
	}
	argumentCache.Store(t, args)
	return args
}

func newArgument(field reflect.StructField) (argument, error) {
	arg := argument{
		index:    field.Index,
		from:     field.Tag.Get("from"),
		input:    field.Tag.Get("input"),
		ask:      field.Tag.Get("ask"),
		low:      math.MinInt32,
		high:     math.MaxInt32,
		required: field.Tag.Get("required") == "true",
		named:    field.Tag.Get("named") == "true",
	}
	if limits, ok := field.Tag.Lookup("range"); ok {
		if _, err := fmt.Sscanf(limits, "%d..%d", &arg.low, &arg.high); err != nil {
			return arg, fmt.Errorf("the range %q: %w", limits, err)
		}
	}

	var c domain.Command
	switch {
	case !field.IsExported():
		return arg, errors.New("it is not exported")
	case (arg.from == "") == (arg.input == ""):
		return arg, errors.New("it needs either a from tag or an input tag")
	case arg.ask != "" && arg.input == "" && arg.from != "value":
		return arg, errors.New("only an input or the value can be asked for")
	case arg.named && arg.ask == "":
		return arg, errors.New("only an argument that is asked for can be named")
	case arg.isText():
		if !holdsText(field.Type) {
			return arg, fmt.Errorf("a %v cannot be kept as text", field.Type)
		}
	case arg.place(&c) == nil:
		return arg, fmt.Errorf("a command has no field %q", arg.from)
	case reflect.TypeOf(arg.place(&c)).Elem() != field.Type:
		return arg, fmt.Errorf("the command's %s is not a %v", arg.from, field.Type)
	}
	return arg, nil
}

// place points at the command's field that holds the argument. It is nil for an input.
func (arg argument) place(c *domain.Command) any {
	switch arg.from {
	case "item":
		return &c.Item
	case "value":
		return &c.Value
	case "label":
		return &c.Label
	case "target":
		return &c.Target
	case "number":
		return &c.Number
	case "who":
		return &c.Who
	case "cells":
		return &c.Cells
	case "inputs":
		return &c.Inputs
	}
	return nil
}

// isText reports whether the command keeps the argument as text, to be parsed.
func (arg argument) isText() bool {
	return arg.input != "" || arg.from == "item" || arg.from == "value" || arg.from == "label"
}

func holdsText(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.String, reflect.Int, reflect.Bool:
		return true
	default:
		return t == reflect.TypeFor[*int]()
	}
}

// read copies the argument from a command into field.
func (arg argument) read(c *domain.Command, field reflect.Value) error {
	if arg.input != "" {
		return arg.parse(c.Inputs[arg.input], field)
	}
	stored := reflect.ValueOf(arg.place(c)).Elem()
	if arg.isText() {
		return arg.parse(stored.String(), field)
	}
	field.Set(stored)
	return nil
}

// explain returns an error in reading the argument, with the field's label if the
// argument is named.
func (arg argument) explain(messages Messages, err error) error {
	if !arg.named {
		return err
	}
	return text.Fail("sheet.in-field", messages.Msg("field."+arg.ask), text.Cause(err))
}

// write copies the argument from field into a command, unless it is zero.
func (arg argument) write(c *domain.Command, field reflect.Value) {
	switch {
	case field.IsZero():
	case arg.input != "":
		*c = c.WithInput(arg.input, format(field))
	case arg.isText():
		reflect.ValueOf(arg.place(c)).Elem().SetString(format(field))
	default:
		reflect.ValueOf(arg.place(c)).Elem().Set(field)
	}
}

func (arg argument) parse(typed string, field reflect.Value) error {
	switch field.Kind() {
	case reflect.Bool:
		field.SetBool(typed == domain.On)
	case reflect.Int:
		n, err := arg.parseNumber(typed)
		if err != nil {
			return err
		}
		field.SetInt(int64(n))
	case reflect.Pointer:
		if text.Narrow(typed) == "" && !arg.required {
			return nil
		}
		n, err := arg.parseNumber(typed)
		if err != nil {
			return err
		}
		field.Set(reflect.ValueOf(&n))
	default:
		if enum, ok := reflect.TypeAssert[Enum](field); ok {
			chosen, err := domain.Choice{Options: enum.Options()}.Read(typed)
			if err != nil {
				return err
			}
			typed = chosen
		}
		field.SetString(typed)
	}
	return nil
}

func (arg argument) parseNumber(typed string) (int, error) {
	if arg.required {
		return text.NumberIn(typed, arg.low, arg.high)
	}
	return ReadNumber(typed, arg.low, arg.high)
}

// format writes a value as parse reads it.
func format(value reflect.Value) string {
	switch value.Kind() {
	case reflect.Bool:
		return domain.Switch(value.Bool())
	case reflect.Int:
		return NumberOrNone(int(value.Int()))
	case reflect.Pointer:
		if value.IsNil() {
			return ""
		}
		return strconv.Itoa(int(value.Elem().Int()))
	default:
		return value.String()
	}
}

// field describes the argument in an action's form, with value as its default.
func (arg argument) field(messages Messages, value reflect.Value) domain.Field {
	f := messages.Input(arg.ask, domain.LineField, format(value))
	f.Key = arg.input
	switch value.Kind() {
	case reflect.Bool:
		f.Kind = domain.SwitchField
	case reflect.Int, reflect.Pointer:
		f.Kind = domain.NumberField
	default:
		if value.Type() == reflect.TypeFor[Formula]() {
			f.Kind = domain.DiceField
		}
		if enum, ok := reflect.TypeAssert[Enum](value); ok {
			offer(&f, enum.Options())
		}
	}
	return f
}
