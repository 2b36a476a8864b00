package domain

import (
	"encoding/json"
	"sync"
)

type deferred struct{ open func() State }

// Deferred is a state that is read only when it is first needed, on whichever
// goroutine that is. A long campaign has thousands of sheets that an evening
// never looks at.
func Deferred(read func() State) State { return deferred{sync.OnceValue(read)} }

func (d deferred) Clone() State                 { return d.open().Clone() }
func (d deferred) MarshalJSON() ([]byte, error) { return json.Marshal(d.open()) }

// SheetOf is a character's sheet as its system's own type.
func SheetOf[T State](c *Character) T {
	state := c.Sheet
	if later, ok := state.(deferred); ok {
		state = later.open()
	}
	sheet, _ := state.(T) // the desk reads sheets with their own system's codec
	return sheet
}
