package kit

import (
	"log/slog"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver"
)

// Root is a window's content with its pop-ups.
type Root struct {
	Timing
	InputMethod *InputMethod
	// OnKey is offered every key first, whatever has the focus, and reports
	// whether it took it.
	OnKey func(fyne.KeyName) bool
	// OnPasteTooLong is called when a field refuses more than LongestPaste.
	OnPasteTooLong func()
	// OnDrawn, if set, is called after each redraw.
	OnDrawn func()
	// NoMatch is what a list says when its search finds nothing.
	NoMatch string
	// Guard wraps the building of each row of a list, which happens only as the
	// row comes into view. It lets the owner recover from a panic there.
	Guard func(build func() Node) Node

	window  fyne.Window
	theme   Theme
	minSize fyne.Size
	// layers are the window's own and then those of the open pop-ups.
	layers []*rootLayer
	// anchor is the area being clicked, where a pop-up opens.
	anchor Rect
	// editing is the field whose text is not yet stored.
	editing *Input
	// pendingFocus is the key of the field to focus after the next redraw.
	pendingFocus string
	// pendingSelection is the same key, if the field's text is to be selected too.
	pendingSelection string
	// keepsFocus is set during a change that the user did not make.
	keepsFocus bool
	aim        aim
	// isDescribingCovered is set while a pop-up that has another over it describes itself.
	isDescribingCovered bool
	// handlerDepth counts the handlers under way. A redraw waits for the last to return.
	handlerDepth int
	needsRedraw  bool
	// repaintTrigger is never shown: refreshing it is a cheap way to ask for a frame.
	repaintTrigger canvas.Rectangle
}

// NewRoot makes a window's content, which build describes afresh at each redraw.
func NewRoot(window fyne.Window, timing Timing, minSize fyne.Size, build func() Node) *Root {
	root := &Root{
		Timing:         timing,
		OnKey:          func(fyne.KeyName) bool { return false },
		OnPasteTooLong: func() {},
		Guard:          func(build func() Node) Node { return build() },
		window:         window,
		theme:          Theme{Zoom: 1},
		minSize:        minSize,
	}
	root.InputMethod = newInputMethod(root)
	root.layers = []*rootLayer{newRootLayer(root, build)}
	return root
}

// FirstWindow shows an empty window, and reads the fonts meanwhile. The
// application must have no other: the toolkit's font caches have no lock, and
// only a window without content or menu leaves them alone.
func FirstWindow(app fyne.App, theme Theme, size fyne.Size) fyne.Window {
	app.Settings().SetTheme(theme)
	var fonts sync.WaitGroup
	defer fonts.Wait()
	fonts.Go(func() {
		defer func() {
			// The first text to be drawn tries again, where a panic can be shown.
			if cause := recover(); cause != nil {
				slog.Error("loading the fonts", "panic", cause)
			}
		}()
		// Measuring any text loads its font.
		Text(" ").width()
		Text(" ").Bold().width()
	})
	window := app.NewWindow("")
	window.Resize(size)
	window.Show()
	return window
}

// Show puts the content in the window.
func (root *Root) Show() {
	root.window.SetPadded(false)
	root.window.SetContent(root.layers[0])
	root.Redraw()
}

// IsOnScreen reports whether the window is a real one, and not a test's.
func (root *Root) IsOnScreen() bool {
	_, isNative := root.window.(driver.NativeWindow)
	return isNative
}

// Theme returns the present theme.
func (root *Root) Theme() Theme { return root.theme }

// SetTheme changes the colours and the text size.
func (root *Root) SetTheme(theme Theme) {
	root.theme = theme
	fyne.CurrentApp().Settings().SetTheme(theme)
	// Fields that are out of sight would keep the old theme.
	root.layers[0].dropUnusedWidgets()
	root.Redraw()
}

// CopyTheme gives a second window the first one's colours, at a text size of its own.
func (root *Root) CopyTheme(first *Root, zoom float32) {
	root.theme = Theme{Light: first.theme.Light, Zoom: zoom}
}

func (root *Root) topLayer() *rootLayer { return root.layers[len(root.layers)-1] }

// repaint asks for a frame without making the toolkit upload images again.
func (root *Root) repaint() { root.window.Canvas().Refresh(&root.repaintTrigger) }

// Handle runs f, and then draws everything afresh, once.
func (root *Root) Handle(f func()) {
	root.topLayer().hideTooltip()
	root.handlerDepth++
	defer func() {
		root.handlerDepth--
		root.Redraw()
	}()
	root.showPanicOf(f)
}

// handleClick is Handle for a click on an area. What was being typed is stored first.
func (root *Root) handleClick(area Rect, f func()) {
	root.Handle(func() {
		root.anchor = area
		root.Flush()
		f()
		root.anchor = Rect{}
	})
}

// Redraw builds and paints everything again. Inside a handler it does so once
// the handler has returned.
func (root *Root) Redraw() {
	root.needsRedraw = true
	if root.handlerDepth > 0 {
		return
	}
	root.handlerDepth++
	defer func() { root.handlerDepth-- }()

	// Building a screen or moving the focus may itself ask for a redraw.
	for root.needsRedraw {
		root.needsRedraw = false
		for _, l := range root.layers {
			l.redraw()
		}
		root.applyFocus()
	}
	root.InputMethod.steer()
	root.repaint()
	if root.OnDrawn != nil {
		root.showPanicOf(root.OnDrawn)
	}
}
