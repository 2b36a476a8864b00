// Package ime steers the system's input method, which the toolkit leaves alone. It
// puts the method at the caret of free text, and keeps it away from number fields
// and shortcuts. Everything here runs on the window's goroutine.
//
// On X11 it stands between GLFW and Xlib, and decides for each key. On Windows it
// uses IMM32, and decides for each field. Elsewhere it does nothing.
package ime

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// Mode is what has the keyboard.
type Mode int

// The modes.
const (
	// Direct is a number field or a question, whose keys work at once.
	Direct Mode = iota
	// Text is free text, whose keys go to the input method.
	Text
	// Line is a line of notation that may have Japanese words in it.
	Line
	// Idle is no field at all. Shortcuts work at once, and a letter begins a Line.
	Idle
)

// Target is where keys are going.
type Target struct {
	Mode Mode
	// X and Y are the top of the caret, in the window's pixels.
	X, Y, Height int
	// BegunByKey is set for a Line that was begun by typing while Idle.
	BegunByKey bool
}

// Composition is text that is being composed.
type Composition struct {
	Text []rune
	// InClause marks the characters of the clause that is being converted.
	InClause []bool
}

// Method is the input method as one window sees it.
type Method struct {
	// OnCompose is told the composition, unless the input method draws that itself.
	OnCompose func(Composition)
	// OnText is given text for the field that has the keyboard.
	OnText func(string)
	// OnLetter is called when a letter is typed while Idle, and should give a Line
	// the keyboard.
	OnLetter func()

	window fyne.Window
	// handle is the system's id of the window, and 0 until it has one.
	handle uintptr
	target Target
	platformState
}

// New returns a window's input method. Its callbacks must be set before Aim is called.
func New(window fyne.Window) *Method { return &Method{window: window} }

// Aim says where keys are going now.
func (m *Method) Aim(target Target) {
	if m.handle != 0 && target == m.target {
		return
	}
	m.target = target
	if m.handle == 0 {
		m.handle = handleOf(m.window)
	}
	if m.handle != 0 {
		m.aim()
	}
}

// Finish ends any composition, and passes its text to OnText.
func (m *Method) Finish() {
	if m.handle == 0 {
		return
	}
	if composed := m.takeComposition(); composed != "" {
		m.OnText(composed)
	}
}

func handleOf(window fyne.Window) (handle uintptr) {
	native, ok := window.(driver.NativeWindow)
	if !ok {
		return 0
	}
	native.RunNative(func(context any) {
		switch context := context.(type) {
		case driver.X11WindowContext:
			handle = context.WindowHandle
		case driver.WindowsWindowContext:
			handle = context.HWND
		}
	})
	return handle
}
