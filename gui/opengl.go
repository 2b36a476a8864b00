package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"

	"takuban/domain/text"
)

// ErrNoOpenGL says that there is a screen, but no way to draw on it.
var ErrNoOpenGL = text.Fail("gui.no-opengl")

// showAndRun is the window's own ShowAndRun, which without OpenGL would only
// log, and then wait for ever with nothing to show.
func showAndRun(app fyne.App, window fyne.Window) error {
	window.Show()
	made := true
	if native, ok := window.(driver.NativeWindow); ok {
		native.RunNative(func(context any) {
			// A context is empty when the window was not made.
			switch context {
			case driver.X11WindowContext{},
				driver.WaylandWindowContext{},
				driver.WindowsWindowContext{},
				driver.MacWindowContext{}:
				made = false
			}
		})
	}
	if !made {
		return ErrNoOpenGL
	}
	app.Run()
	return nil
}
