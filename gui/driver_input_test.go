package gui_test

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func (d *driver) click(labels ...string) {
	d.Helper()
	for _, label := range labels {
		test.TapCanvas(d.Window.Canvas(), d.find(label))
	}
}

func (d *driver) rightClick(label string) {
	d.Helper()
	at := d.find(label)
	for _, s := range slices.Backward(visible(d.Window.Canvas())) {
		if target, ok := s.object.(fyne.SecondaryTappable); ok && s.contains(at) {
			origin := fyne.CurrentApp().Driver().AbsolutePositionForObject(s.object)
			target.TappedSecondary(&fyne.PointEvent{Position: at.Subtract(origin), AbsolutePosition: at})
			return
		}
	}
}

// drag pulls the mouse across the board.
func (d *driver) drag(from, to fyne.Position) {
	d.Helper()
	for _, s := range visible(d.Window.Canvas()) {
		_, zooms := s.object.(fyne.Scrollable)
		if board, ok := s.object.(fyne.Draggable); ok && zooms {
			board.Dragged(&fyne.DragEvent{
				PointEvent: fyne.PointEvent{Position: to.Subtract(s.from), AbsolutePosition: to},
				Dragged:    fyne.NewDelta(to.X-from.X, to.Y-from.Y),
			})
			board.DragEnd()
			return
		}
	}
	d.Fatal("there is no board")
}

// write types characters; a tab is Tab and a new line is Enter.
func (d *driver) write(typed string) {
	c := d.Window.Canvas()
	for _, r := range typed {
		switch {
		case r == '\t':
			c.FocusNext()
		case r == '\n':
			d.press(fyne.KeyReturn)
		case c.Focused() != nil:
			c.Focused().TypedRune(r)
		default:
			c.OnTypedRune()(r)
		}
	}
}

func (d *driver) press(name fyne.KeyName) {
	c := d.Window.Canvas()
	ev := &fyne.KeyEvent{Name: name}
	if c.Focused() != nil {
		c.Focused().TypedKey(ev)
	} else {
		c.OnTypedKey()(ev)
	}
}

// menu picks an item of the menu bar.
func (d *driver) menu(label string) {
	d.Helper()
	for _, menu := range d.Window.MainMenu().Items {
		for _, item := range menu.Items {
			if item.Label == label {
				item.Action()
				return
			}
		}
	}
	d.Fatalf("no menu has %q", label)
}

// roll sends a line of the dice bar.
func (d *driver) roll(line string) {
	d.menu(d.T("dice-bar"))
	d.write(line + "\n")
}

// use works controls by their names, as Ctrl+K does.
func (d *driver) use(names ...string) {
	for _, name := range names {
		d.menu(d.T("any-control"))
		d.write(name + "\n")
	}
}
