package gui_test

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"takuban/gui/internal/kit"
)

// seen is an object with the part of it that can be seen.
type seen struct {
	object   fyne.CanvasObject
	from, to fyne.Position
}

func (s seen) middle() fyne.Position { return fyne.NewPos((s.from.X+s.to.X)/2, (s.from.Y+s.to.Y)/2) }

func (s seen) contains(at fyne.Position) bool {
	return at.X >= s.from.X && at.X < s.to.X && at.Y >= s.from.Y && at.Y < s.to.Y
}

// visible lists what can be seen in the topmost pop-up, or else in the window.
func visible(c fyne.Canvas) []seen {
	root := c.Overlays().Top()
	if root == nil {
		root = c.Content()
	}
	var list []seen
	var walk func(o fyne.CanvasObject, origin fyne.Position, clip seen)
	walk = func(o fyne.CanvasObject, origin fyne.Position, clip seen) {
		at := origin.Add(o.Position())
		end := at.Add(o.Size())
		own := seen{
			object: o,
			from:   fyne.NewPos(max(at.X, clip.from.X), max(at.Y, clip.from.Y)),
			to:     fyne.NewPos(min(end.X, clip.to.X), min(end.Y, clip.to.Y)),
		}
		if !o.Visible() || own.to.X <= own.from.X || own.to.Y <= own.from.Y {
			return
		}
		list = append(list, own)
		if _, scrolls := o.(fyne.Scrollable); scrolls {
			clip = own
		}
		if _, isField := o.(*kit.Input); isField {
			return
		}
		if w, ok := o.(fyne.Widget); ok {
			for _, child := range test.WidgetRenderer(w).Objects() {
				walk(child, at, clip)
			}
		}
	}
	walk(root, fyne.Position{}, seen{to: fyne.NewPos(c.Size().Components())})
	return list
}

func words(c fyne.Canvas) []string {
	var list []string
	for _, s := range visible(c) {
		switch o := s.object.(type) {
		case *canvas.Text:
			list = append(list, o.Text)
		case *kit.Input:
			list = append(list, o.Text)
		}
	}
	return list
}

func (d *driver) words() []string { return words(d.Window.Canvas()) }

func (d *driver) shows(part string) bool {
	return strings.Contains(strings.Join(d.words(), " "), part)
}

func (d *driver) expect(parts ...string) {
	d.Helper()
	for _, part := range parts {
		if !d.shows(part) {
			d.Fatalf("%q is not on the screen, which has %q", part, d.words())
		}
	}
}

func (d *driver) expectNot(part string) {
	d.Helper()
	if d.shows(part) {
		d.Fatalf("%q is still on the screen, which has %q", part, d.words())
	}
}

// find is where a label is: the first that is exactly it, or else that starts so.
func (d *driver) find(label string) fyne.Position {
	d.Helper()
	equals := func(s, label string) bool { return s == label }
	for _, matches := range []func(s, label string) bool{equals, strings.HasPrefix} {
		for _, s := range visible(d.Window.Canvas()) {
			if t, ok := s.object.(*canvas.Text); ok && matches(t.Text, label) {
				return s.middle()
			}
		}
	}
	d.Fatalf("%q is not on the screen, which has %q", label, d.words())
	return fyne.Position{}
}
