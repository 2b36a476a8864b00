package rulekit

import (
	"reflect"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// Verb is the stored id of a command, such as "example:attack", whose arguments
// are the struct A. The part before the colon is the game's id.
//
// The tags of A's fields say where each argument is kept in a domain.Command,
// and whether the GM is asked for it:
//
//	from:"item"     the command's Item. The others are "value", "label", "target",
//	                "number", "who", "cells" and "inputs" (the whole map).
//	input:"rounds"  the command's input with that key.
//	ask:"rounds"    an action asks for it, under the message field.rounds. Only an
//	                input or the value can be asked for.
//	range:"1..99"   the limits of a number.
//	required:"true" a number must be typed. Otherwise nothing counts as 0.
//	named:"true"    an error names the field, which must have an ask tag. It is for
//	                a form with several numbers.
//
// An input, an item or a value may be a string, an int, a *int (nil if nothing
// was typed, unless it is required), a bool, a Formula, or a string type that
// implements Enum. Arguments with a zero value are left out of the command. An
// embedded struct lends its fields.
//
// Journals and unfinished steps store commands, so a verb's id and the places of
// its arguments never change.
type Verb[A any] string

// None is the arguments of a verb that has none.
type None struct{}

// Formula is a number or a dice expression as it was typed.
type Formula string

// Enum is a string type whose values are always the same few. A form offers
// them, parsing refuses any other, and the first is the default.
type Enum interface{ Options() []domain.Option }

// ID returns the verb as commands store it.
func (v Verb[A]) ID() domain.Verb { return domain.Verb(v) }

// messages returns those of the verb's game.
func (v Verb[A]) messages() Messages {
	game, _, _ := strings.Cut(string(v), ":")
	return Messages(game)
}

// Parse reads a command's arguments. It fails if one was mistyped or is out of range.
func (v Verb[A]) Parse(c domain.Command) (A, error) {
	var args A
	fields := reflect.ValueOf(&args).Elem()
	for _, arg := range argumentsOf[A]() {
		if err := arg.read(&c, fields.FieldByIndex(arg.index)); err != nil {
			return args, arg.explain(v.messages(), err)
		}
	}
	return args, nil
}

// With returns a command that names no character.
func (v Verb[A]) With(args A) domain.Command {
	c := domain.Command{Verb: v.ID()}
	fields := reflect.ValueOf(args)
	for _, arg := range argumentsOf[A]() {
		arg.write(&c, fields.FieldByIndex(arg.index))
	}
	return c
}

// For returns a command for p.
func (v Verb[A]) For(p Person, args A) domain.Command {
	c := v.With(args)
	c.Who = whoOf(p, c.Who)
	return c
}

// whoOf lists p alone, or returns the others if p is nobody.
func whoOf(p Person, others []domain.ID) []domain.ID {
	if p == nil || p.character() == nil || p.character().ID == "" {
		return others
	}
	return []domain.ID{p.character().ID}
}

// Retake returns the command that a journal line keeps, to be done again when
// the line is corrected.
func (v Verb[A]) Retake(p Person, args A) *domain.Command { return new(v.For(p, args)) }

// Action returns something that the GM can do for p, who may be nil. It asks for
// the arguments that have an ask tag, starting from their values in args. The
// other arguments are fixed.
func (v Verb[A]) Action(p Person, label text.Msg, rule domain.RuleID, args A, changes ...FormChange) domain.Action {
	action := domain.Action{Label: label, Rule: rule, Command: domain.Command{Verb: v.ID()}}
	fields := reflect.ValueOf(args)
	for _, arg := range argumentsOf[A]() {
		value := fields.FieldByIndex(arg.index)
		if arg.ask == "" || isFixed(arg.ask, changes) {
			arg.write(&action.Command, value)
			continue
		}
		field := arg.field(v.messages(), value)
		for _, change := range changes {
			if change.name == arg.ask {
				change.apply(&field)
			}
		}
		action.Inputs = append(action.Inputs, field)
	}
	action.Command.Who = whoOf(p, action.Command.Who)
	return action
}

// FormChange alters one field of a verb's form, which it names by its ask tag.
type FormChange struct {
	name string
	// apply is nil if the field is not to be asked for.
	apply func(*domain.Field)
}

// Choices makes a field a choice among options. Its default is the argument's
// value, or else the first option.
func Choices(name string, options []domain.Option) FormChange {
	return Adjust(name, func(f *domain.Field) { offer(f, options) })
}

// Hint gives a field a hint.
func Hint(name string, hint text.Msg) FormChange {
	return Adjust(name, func(f *domain.Field) { f.Hint = hint })
}

// Adjust changes a field in any other way.
func Adjust(name string, apply func(*domain.Field)) FormChange {
	return FormChange{name: name, apply: apply}
}

// Fixed leaves a field out of the form. The action uses the argument's value.
func Fixed(name string) FormChange { return FormChange{name: name} }

func isFixed(name string, changes []FormChange) bool {
	return slices.ContainsFunc(changes, func(c FormChange) bool { return c.name == name && c.apply == nil })
}

func offer(f *domain.Field, options []domain.Option) {
	f.Kind = domain.ChoiceField
	f.Options = options
	if f.Value == "" && len(options) > 0 {
		f.Value = options[0].ID
	}
}
