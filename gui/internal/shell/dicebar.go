package shell

import (
	"strings"

	"fyne.io/fyne/v2"

	"takuban/gui/internal/kit"
)

const diceKey = "dice"

// diceBar is the line being typed, and those sent before it.
type diceBar struct {
	line string
	sent []string
	// back counts how far the arrow keys have gone into sent.
	back int
	// refused is the last line that could not be read.
	refused string
}

func (s *Shell) diceField() *kit.Box {
	return kit.Stack(kit.Entry{
		Key:    diceKey,
		Value:  s.dice.line,
		Hint:   s.T("dice-hint", s.System().Info().DiceHint),
		Change: func(line string) { s.dice.line = line },
		OnKey:  s.diceKey,
	})
}

func (s *Shell) diceKey(name fyne.KeyName) bool {
	bar := &s.dice
	switch {
	case strings.TrimSpace(bar.line) == "" && (kit.IsEnter(name) || name == fyne.KeyEscape):
		// An input method sends these before its text, so they only leave the bar.
		if name == fyne.KeyEscape {
			s.Window.Canvas().Unfocus()
		}
	case name == fyne.KeyEscape && bar.line == bar.refused:
		bar.line = ""
		s.Dismiss()
	case kit.IsEnter(name):
		s.roll()
	case name == fyne.KeyUp && bar.back < len(bar.sent):
		bar.back++
		bar.line = bar.sent[len(bar.sent)-bar.back]
	case name == fyne.KeyDown && bar.back > 0:
		bar.back--
		bar.line = ""
		if bar.back > 0 {
			bar.line = bar.sent[len(bar.sent)-bar.back]
		}
	default:
		return false
	}
	return true
}

// roll sends the line if it is a whole command, and otherwise leaves it to be
// put right.
func (s *Shell) roll() {
	c, err := s.Desk.Read(s.dice.line)
	if err != nil {
		s.dice.refused = s.dice.line
		s.Fail(err)
	} else if s.Do(c) {
		s.dice = diceBar{sent: append(s.dice.sent, s.dice.line)}
	}
}
