package desk

import (
	"fmt"
	"log/slog"
	"runtime/debug"

	"takuban/domain/text"
)

// Crashed logs a panic, saves its report if the shelf has SaveCrash, and returns
// the error to show for it. Call it from the deferred function that recovered cause,
// so that the stack is the panic's. The text doing says what was going on.
func (s *Shelf) Crashed(doing string, cause any) error {
	reason := logPanic(doing, cause)
	if s.SaveCrash != nil {
		path, err := s.SaveCrash(fmt.Sprintf("%s: %v", doing, cause), debug.Stack())
		if err == nil {
			return text.Fail("journal.panic-saved", reason, path)
		}
		slog.Error("writing a crash file", "error", err)
	}
	return text.Fail("journal.panic", reason)
}

// logPanic logs a panic with the present stack, and returns its cause as a message.
func logPanic(doing string, cause any) text.Msg {
	slog.Error("recovered from a panic", "doing", doing, "panic", cause, "stack", string(debug.Stack()))
	if err, ok := cause.(error); ok {
		return text.Cause(err)
	}
	return text.Of(fmt.Sprint(cause))
}
