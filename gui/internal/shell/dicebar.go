package shell

import (
	"strings"

	"fyne.io/fyne/v2"

	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui/shared"
)

const diceBarKey = "dice"

// diceBar is the field at the bottom of the window that takes dice commands.
type diceBar struct {
	*shared.Parts
	line string
	// history holds the lines that were sent, oldest first.
	history []string
	// stepsBack counts how far the arrow keys have gone into history.
	stepsBack int
	// refused is the last line that could not be read.
	refused string
}

func (b *diceBar) view() *kit.Box {
	return kit.Stack(kit.Entry{
		Key:      diceBarKey,
		Value:    b.line,
		Notation: true,
		Hint:     b.T("dice-hint", b.System().Info().DiceHint),
		Change:   func(line string) { b.line = line },
		OnKey:    b.handleKey,
	})
}

func (b *diceBar) takeFocus() { b.Focus(diceBarKey) }

// insert adds text to the line, and moves the cursor there.
func (b *diceBar) insert(typed string) {
	b.line += typed
	b.FocusByTyping(diceBarKey)
}

// handleKey reports whether it took the key.
func (b *diceBar) handleKey(name fyne.KeyName) bool {
	// An input method sends Enter and Escape before its text, so on an empty line
	// they do no more than leave the bar.
	isEmpty := strings.TrimSpace(b.line) == ""
	switch {
	case name == fyne.KeyEscape && isEmpty:
		b.Window.Canvas().Unfocus()
	case name == fyne.KeyEscape && b.line == b.refused:
		b.line = ""
		b.Notices.Dismiss()
	case kit.IsEnter(name):
		if !isEmpty {
			b.send()
		}
	case name == fyne.KeyUp && b.stepsBack < len(b.history):
		b.recall(b.stepsBack + 1)
	case name == fyne.KeyDown && b.stepsBack > 0:
		b.recall(b.stepsBack - 1)
	default:
		return false
	}
	return true
}

// recall shows the line that was sent that many lines ago, or for 0 an empty one.
func (b *diceBar) recall(stepsBack int) {
	b.stepsBack = stepsBack
	b.line = ""
	if stepsBack > 0 {
		b.line = b.history[len(b.history)-stepsBack]
	}
}

// send sends the line if it is a whole command, and otherwise leaves it to be corrected.
func (b *diceBar) send() {
	c, err := b.Desk.Read(b.line)
	if err != nil {
		b.refused = b.line
		b.Notices.Fail(err)
		return
	}
	accepted := b.Commands.Do(c)
	if accepted {
		b.history = append(b.history, b.line)
		b.refused = ""
		b.recall(0)
	}
}
