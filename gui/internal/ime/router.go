package ime

import (
	"slices"
	"strings"
	"unicode"
)

// Key is a key that was pressed.
type Key struct {
	// Char is what it types with no input method, or 0.
	Char rune
	// Switches is set for a key that turns the input method on or off.
	Switches bool
	// Shortcut is set if Ctrl or Alt is held.
	Shortcut bool
}

func (k Key) isLetter() bool {
	return !k.Shortcut && k.Char < unicode.MaxASCII && unicode.IsLetter(k.Char)
}

// Route is where a key goes.
type Route int

// The routes.
const (
	ToWindow Route = iota
	ToMethod
	// AsTyped is ToWindow, after the composition has been replaced by the letters
	// that were typed for it: they were notation, and not Japanese.
	AsTyped
)

// Router decides where each key goes. In a Line, letters go to the input method
// until they turn out to be notation, and digits and signs go past it. So with the
// method on, "san 1/1d6" comes out as it is typed, and "mebosi" becomes 目星.
type Router struct {
	// Composing is set while the input method may hold text.
	Composing bool
	// letters are those that began the composition. They are "" once any other key has followed.
	letters string
	// inNotation is set within a word that is going past the input method.
	inNotation bool
	// confirming is set if the last key that went to the input method typed no character.
	confirming bool
}

// Route returns where a key goes, and for AsTyped the letters.
func (r *Router) Route(mode Mode, key Key) (Route, string) {
	switch {
	case key.Switches:
		r.inNotation = false
		return ToMethod, ""
	case mode == Direct:
		*r = Router{}
		return ToWindow, ""
	case mode == Text:
		return r.toMethod(key), ""
	}

	isSign := key.Char != 0 && !key.Shortcut && !key.isLetter()
	if r.Composing && isSign && isNotation(r.letters) {
		letters := r.letters
		*r = Router{inNotation: key.Char != ' '}
		return AsTyped, letters
	}
	if mode == Idle {
		r.inNotation = false
	}
	if r.Composing || (key.isLetter() && !r.inNotation) {
		return r.toMethod(key), ""
	}
	if !key.isLetter() {
		r.inNotation = isSign && key.Char != ' '
	}
	return ToWindow, ""
}

func (r *Router) toMethod(key Key) Route {
	switch {
	case key.isLetter() && (!r.Composing || r.letters != ""):
		r.letters += string(key.Char)
	default:
		r.letters = ""
	}
	r.Composing = true
	r.confirming = key.Char == 0
	return ToMethod
}

// Returned notes that the input method has handed back the last key, and so holds nothing.
func (r *Router) Returned() { *r = Router{} }

// Committed notes that the input method has delivered text. If a character caused
// that, it has begun a new composition.
func (r *Router) Committed() {
	if r.confirming {
		*r = Router{}
	}
}

// Reset forgets the word that was being typed, as when the keyboard moves.
func (r *Router) Reset() { *r = Router{} }

// notationWords are those that could also be the spelling of kana.
var notationWords = []string{"san", "con", "edu", "idea", "choice"}

// isNotation reports whether letters were meant as they are. Kana are spelt in
// small letters, and end in a vowel or an n.
func isNotation(letters string) bool {
	if letters == "" {
		return false
	}
	endsAsKana := strings.ContainsAny(letters[len(letters)-1:], "aiueon")
	hasCapital := letters != strings.ToLower(letters)
	return hasCapital || !endsAsKana || slices.Contains(notationWords, letters)
}
