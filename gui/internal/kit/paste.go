package kit

import (
	"strings"

	"fyne.io/fyne/v2"
)

// The toolkit takes seconds to lay out a long text. The sizes are in bytes.
const (
	// longPaste is what an Entry with TakesLongText stores without showing it.
	longPaste = 2000
	// LongestPaste is the most that any other field takes.
	LongestPaste = 20_000
)

// TypedShortcut implements fyne.Shortcutable.
func (in *Input) TypedShortcut(shortcut fyne.Shortcut) {
	paste, isPaste := shortcut.(*fyne.ShortcutPaste)
	if !isPaste {
		in.Entry.TypedShortcut(shortcut)
		return
	}
	pasted := paste.Clipboard.Content()
	root := in.rootLayer.root
	switch {
	case in.node.TakesLongText && len(pasted) > longPaste:
		in.commitPaste(pasted)
	case len(pasted) > LongestPaste:
		root.Handle(root.OnPasteTooLong)
	default:
		in.Entry.TypedShortcut(shortcut)
	}
}

// commitPaste stores the field's text with something pasted at the cursor.
func (in *Input) commitPaste(pasted string) {
	// Typing a marker lets the toolkit deal with the cursor and any selection. This one
	// is a noncharacter, so no text has it.
	const marker = '\uFDD0'
	in.TypedRune(marker)
	whole := strings.Replace(in.Text, string(marker), strings.ReplaceAll(pasted, "\r\n", "\n"), 1)
	root := in.rootLayer.root
	root.Handle(func() {
		in.Discard()
		in.node.Commit(whole, true)
	})
}
