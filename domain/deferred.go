package domain

import (
	"encoding/json"
	"sync"
)

// deferred is a State that is decoded on first use.
type deferred struct{ load func() State }

// Deferred returns a State that calls read only when it is first needed, on
// whichever goroutine that is. It spares decoding the thousands of sheets of a
// long campaign that an evening never looks at. SheetOf gives the real state.
func Deferred(read func() State) State { return deferred{sync.OnceValue(read)} }

func (d deferred) Clone() State                 { return d.load().Clone() }
func (d deferred) MarshalJSON() ([]byte, error) { return json.Marshal(d.load()) }

// SheetOf returns a character's sheet as its system's own type, decoding it if
// it was Deferred. It returns the zero T if there is no sheet of that type.
func SheetOf[T State](c *Character) T {
	state := c.Sheet
	if lazy, ok := state.(deferred); ok {
		state = lazy.load()
	}
	sheet, _ := state.(T) // the desk reads sheets with their own system's codec
	return sheet
}
