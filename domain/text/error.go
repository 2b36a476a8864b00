package text

import (
	"errors"
	"strings"
)

// Error is an error that can be explained to the user in either language.
type Error struct {
	Msg Msg
}

// Fail returns an *Error with the message that M makes of id and args.
func Fail(id string, args ...any) error { return &Error{Msg: M(id, args...)} }

// Error returns the id and the arguments, for logs. Printer.Explain gives the sentence.
func (e *Error) Error() string { return e.Msg.logString() }

// Message returns what to tell the user.
func (e *Error) Message() Msg { return e.Msg }

// logString writes m without its wording: "id(first, second)".
func (m Msg) logString() string {
	if len(m.Args) == 0 {
		return m.ID + m.Text
	}
	args := make([]string, len(m.Args))
	for i, arg := range m.Args {
		args[i] = arg.logString()
	}
	return m.ID + "(" + strings.Join(args, ", ") + ")"
}

// Cause returns the message of the first error in err's chain that has a Message
// method, or else the text of err, which must not be nil.
func Cause(err error) Msg {
	var withMessage interface{ Message() Msg }
	if errors.As(err, &withMessage) {
		return withMessage.Message()
	}
	return Of(err.Error())
}
