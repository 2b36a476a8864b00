package desk

import (
	"fmt"
	"log/slog"
	"runtime/debug"

	"takuban/domain/text"
)

// Crashed reports a panic that has just been recovered while doing something,
// and gives the error to show for it.
func (s *Shelf) Crashed(doing string, cause any) error {
	stack := debug.Stack()
	slog.Error("recovered from a panic", "doing", doing, "panic", cause, "stack", string(stack))
	said := text.Of(fmt.Sprint(cause))
	if err, ok := cause.(error); ok {
		said = text.Cause(err)
	}
	if s.SaveCrash != nil {
		path, err := s.SaveCrash(fmt.Sprintf("%s: %v", doing, cause), stack)
		if err == nil {
			return text.Fail("journal.panic-saved", said, path)
		}
		slog.Error("writing a crash file", "error", err)
	}
	return text.Fail("journal.panic", said)
}
