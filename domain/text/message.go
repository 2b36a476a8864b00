// Package text holds messages that can be read in Japanese or English, and
// the folding that searches use.
//
// A message is an id with arguments. It becomes a sentence only when it is
// shown, so a journal written in one language reads in the other.
package text

import (
	"fmt"
	"strconv"
	"strings"
)

// Lang is a language of the interface.
type Lang string

// The languages that every message is written in.
const (
	English  Lang = "en"
	Japanese Lang = "ja"
)

// Msg is something to say. Its JSON form is stored in journals.
//
// With an ID it is that message, filled with Args. Without one it is Text
// itself, or, if there are Args, those joined by Text. JA replaces Text for a
// Japanese reader.
type Msg struct {
	ID   string `json:"id,omitempty"`
	Args []Msg  `json:"args,omitempty"`
	Text string `json:"text,omitempty"`
	JA   string `json:"ja,omitempty"`
}

// M is the message id with its arguments: messages, names, strings, numbers
// or anything else that prints. Strings are never read as templates.
func M(id string, args ...any) Msg {
	m := Msg{ID: id}
	if len(args) > 0 {
		m.Args = make([]Msg, len(args))
	}
	for i, arg := range args {
		m.Args[i] = Of(arg)
	}
	return m
}

// Of is v as a message.
func Of(v any) Msg {
	switch v := v.(type) {
	case Msg:
		return v
	case Name:
		return v.Msg()
	case string:
		return Msg{Text: v}
	case int:
		return Msg{Text: strconv.Itoa(v)}
	default:
		return Msg{Text: fmt.Sprint(v)}
	}
}

// IsZero reports whether m says nothing.
func (m Msg) IsZero() bool {
	return m.ID == "" && m.Text == "" && m.JA == "" && len(m.Args) == 0
}

// Join puts sep between the parts that say something.
func Join(sep string, parts ...Msg) Msg { return join(Name{EN: sep}, parts) }

// List joins parts with the reader's comma.
func List(parts ...Msg) Msg { return join(Name{EN: ", ", JA: "、"}, parts) }

// Some lists names, and trails off after the first few dozen.
func Some(names []string) Msg {
	const most = 40
	var parts []Msg
	for _, name := range names[:min(len(names), most)] {
		parts = append(parts, Of(name))
	}
	if len(names) > most {
		parts = append(parts, Of("…"))
	}
	return List(parts...)
}

// Dots joins parts with middle dots, for a line of short facts.
func Dots(parts ...Msg) Msg { return Join(" · ", parts...) }

func join(sep Name, parts []Msg) Msg {
	var said []Msg
	for _, part := range parts {
		if !part.IsZero() {
			said = append(said, part)
		}
	}
	switch len(said) {
	case 0:
		return Msg{}
	case 1:
		return said[0]
	}
	return Msg{Text: sep.EN, JA: sep.JA, Args: said}
}

// Name is a catalogue entry's name. Either language may be missing, and the
// other then serves for both.
type Name struct {
	EN string `json:"en,omitempty"`
	JA string `json:"ja,omitempty"`
}

// Msg is the name as a message.
func (n Name) Msg() Msg {
	if n.EN == "" {
		return Msg{Text: n.JA}
	}
	return Msg{Text: n.EN, JA: n.JA}
}

// In is the name in one language.
func (n Name) In(lang Lang) string {
	if n.EN == "" || (lang == Japanese && n.JA != "") {
		return n.JA
	}
	return n.EN
}

// Error is a failure that can be explained in either language.
type Error struct {
	Msg Msg
}

// Fail is an error with the message id and its arguments.
func Fail(id string, args ...any) error { return &Error{Msg: M(id, args...)} }

// Error gives the id and the arguments; Printer.Explain gives the sentence.
func (e *Error) Error() string { return e.Msg.outline() }

func (m Msg) outline() string {
	args := make([]string, len(m.Args))
	for i, arg := range m.Args {
		args[i] = arg.outline()
	}
	if len(args) == 0 {
		return m.ID + m.Text
	}
	return m.ID + "(" + strings.Join(args, ", ") + ")"
}

// Message is what to tell the user.
func (e *Error) Message() Msg { return e.Msg }
