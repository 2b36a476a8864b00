//go:build linux && cgo && !ci && !wayland

package ime

/*
// The linker sends GLFW's calls of these functions to ime_x11.c, so GLFW needs no fork.
#cgo LDFLAGS: -lX11 -Wl,--wrap=XOpenIM -Wl,--wrap=XCloseIM -Wl,--wrap=XCreateIC -Wl,--wrap=XDestroyIC
#cgo LDFLAGS: -Wl,--wrap=XGetICValues -Wl,--wrap=XSetICFocus -Wl,--wrap=XUnsetICFocus
#cgo LDFLAGS: -Wl,--wrap=XFilterEvent -Wl,--wrap=Xutf8LookupString
#include <X11/Xlib.h>
void imeMoveCaret(Window window, int x, int y);
int imeTakeComposition(Window window, char *text, int size);
*/
import "C"

import (
	"slices"
	"unicode/utf8"
	"unsafe"
)

// Supported reports whether this build steers the input method.
const Supported = true

type platformState struct {
	router      Router
	composition Composition
}

// methods lets the callbacks from C find a window's Method.
var methods = map[C.Window]*Method{}

func (m *Method) aim() {
	methods[C.Window(m.handle)] = m
	if m.target.Mode != Direct {
		C.imeMoveCaret(C.Window(m.handle), C.int(m.target.X), C.int(m.target.Y+m.target.Height))
	}
}

func (m *Method) takeComposition() string {
	wasComposing := m.router.Composing
	m.router.Reset()
	if !wasComposing {
		return ""
	}
	return m.confirm()
}

// confirm has the input method confirm what it holds, and returns that.
func (m *Method) confirm() string {
	var buffer [4096]byte
	n := C.imeTakeComposition(C.Window(m.handle), (*C.char)(unsafe.Pointer(&buffer[0])), C.int(len(buffer)))
	m.show(Composition{})
	return string(buffer[:n])
}

func (m *Method) show(composition Composition) {
	m.composition = composition
	m.OnCompose(composition)
}

// imeWantsKey reports whether a key that was pressed goes to the input method.
//
//export imeWantsKey
func imeWantsKey(window C.Window, character C.int, switches, shortcut C.int) C.int {
	m := methods[window]
	if m == nil {
		return 0
	}
	key := Key{Char: rune(character), Switches: switches != 0, Shortcut: shortcut != 0}
	if m.target.Mode == Idle && key.isLetter() {
		m.OnLetter()
	}
	route, letters := m.router.Route(m.target.Mode, key)
	switch route {
	case ToMethod:
		return 1
	case AsTyped:
		// With the method off, the letters are only on their way back, and some may have arrived.
		composed := m.confirm()
		if composed != "" && utf8.RuneCountInString(composed) == len(composed) {
			letters = composed
		}
		m.OnText(letters)
	default:
	}
	return 0
}

//export imeKeyReturned
func imeKeyReturned(window C.Window) {
	if m := methods[window]; m != nil {
		m.router.Returned()
	}
}

//export imeCommitted
func imeCommitted(window C.Window) {
	if m := methods[window]; m != nil {
		m.router.Committed()
	}
}

// imeLeaving is called before a window loses the keyboard.
//
//export imeLeaving
func imeLeaving(window C.Window) {
	if m := methods[window]; m != nil {
		m.Finish()
	}
}

// imeLost is called when the input method has quit. What was drawn of its
// composition is kept.
//
//export imeLost
func imeLost(window C.Window) {
	m := methods[window]
	if m == nil {
		return
	}
	composed := string(m.composition.Text)
	m.router.Reset()
	m.show(Composition{})
	m.OnText(composed)
}

// imeCompose replaces count characters of the composition, from first on. The text's
// feedback, if there is any, has an entry for each character.
//
//export imeCompose
func imeCompose(window C.Window, first, count C.int, text *C.char, feedback *C.XIMFeedback) {
	m := methods[window]
	if m == nil {
		return
	}
	runes := []rune(C.GoString(text))
	inClause := make([]bool, len(runes))
	if feedback != nil {
		for i, marks := range unsafe.Slice(feedback, len(runes)) {
			inClause[i] = marks&(C.XIMReverse|C.XIMHighlight) != 0
		}
	}
	old := m.composition
	from := min(max(int(first), 0), len(old.Text))
	to := min(from+max(int(count), 0), len(old.Text))
	m.show(Composition{
		Text:     slices.Concat(old.Text[:from], runes, old.Text[to:]),
		InClause: slices.Concat(old.InClause[:from], inClause, old.InClause[to:]),
	})
}
