package kit

import "time"

// PanicHandler is what a window does about a panic, instead of ending the program.
type PanicHandler struct {
	// Record is called from the deferred function that recovered cause, on any
	// goroutine, and returns the error to show.
	Record func(cause any) error
	// Show reports the error of a handler, a timer or work in the background.
	Show func(error)
	// View draws the error in place of content that could not be drawn.
	View func(error) Node
}

// Try calls f, on any goroutine, and returns its panic as an error. Without a
// PanicHandler the panic goes on, so that a test fails on it.
func (root *Root) Try(f func()) (err error) {
	if root.Panics != nil {
		defer func() {
			if cause := recover(); cause != nil {
				err = root.Panics.Record(cause)
			}
		}()
	}
	f()
	return nil
}

// showPanicOf calls f on the window's goroutine, and shows its panic as an error.
func (root *Root) showPanicOf(f func()) {
	if err := root.Try(f); err != nil {
		root.Panics.Show(err)
	}
}

// After is Timing.After, with a panic shown as an error.
func (root *Root) After(delay time.Duration, f func()) (stop func()) {
	return root.Timing.After(delay, func() { root.showPanicOf(f) })
}

// InBackground is Timing.InBackground, with a panic on either goroutine shown as an error.
func (root *Root) InBackground(work func() (then func())) {
	root.Timing.InBackground(func() func() {
		var then func()
		if err := root.Try(func() { then = work() }); err != nil {
			return func() { root.Panics.Show(err) }
		}
		return func() { root.showPanicOf(then) }
	})
}

// redraw builds and paints the layer. If that panics, it paints the error instead.
func (l *rootLayer) redraw() {
	err := l.root.Try(func() {
		l.tree = l.build()
		l.paint()
	})
	if err != nil {
		l.tree = l.root.Panics.View(err)
		l.paint()
	}
}
