package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

const (
	typingPause = 600 * time.Millisecond
	// entryHeight is the least at which the toolkit shows a line without a scroll bar.
	entryHeight = 31
)

// Entry is a field for typing. With Commit it edits a stored value; without,
// its owner keeps the text that Change reports and passes it back as Value.
type Entry struct {
	Key, Value, Hint string
	// Lines makes it a paragraph of that height.
	Lines int
	// Short marks a number or a formula: it is selected on entering, and can
	// take Enter and Escape, which an input method leaks into free text.
	Short bool
	// Commit stores the text on a pause, on leaving and before any other action.
	// Final is false on a pause, when the text may be only half typed.
	Commit func(text string, final bool) (stored bool)
	Change func(text string)
	// OnKey sees keys first, and reports whether it took one.
	OnKey func(fyne.KeyName) bool
}

func (e Entry) width() float32 {
	if e.Short {
		return 64
	}
	return 160
}

func (e Entry) height(float32) float32 {
	return entryHeight + float32(max(e.Lines-1, 0))*textSize*1.45
}

func (e Entry) paint(p *Pen, r Rect) {
	in := keyed(p, e.Key, func(in *Input) {
		in.surface, in.OnChanged, in.Wrapping = p.surface, in.changed, fyne.TextWrap(fyne.TextTruncateClip)
		if e.Lines > 0 {
			in.MultiLine = true
			in.Wrapping = fyne.TextWrapBreak
		} else if e.Short && r.W < 100 {
			// A field that can scroll would take the wheel from its page.
			in.Wrapping = fyne.TextWrapOff
			in.Scroll = container.ScrollNone
		}
	})
	in.follow(e)
	if e.Lines == 0 {
		r.Y = r.Y + (r.H-entryHeight)/2
		r.H = entryHeight
	}
	p.put(in, r)
	p.hot(r, spot{field: e.Key})
	if p.page != nil && in.Scroll != container.ScrollNone && (e.Lines == 0 || e.Value == "") {
		in.relay.page = p.page
		in.relay.ExtendBaseWidget(&in.relay)
		p.put(&in.relay, r)
	}
}

// Input is the widget behind an Entry.
type Input struct {
	widget.Entry
	surface *surface
	node    Entry
	relay   relay
	// setting is set while the program changes the text. Own is set from a
	// commit until the redraw that follows it.
	setting, own     bool
	focused, entered bool
	stopPause        func()
}

// Key is the Entry's key.
func (in *Input) Key() string { return in.node.Key }

// follow shows the node's value, unless that would disturb typing.
func (in *Input) follow(node Entry) {
	typing := node.Commit != nil &&
		(in.surface.host.editing == in || in.focused && (in.own || node.Value == in.node.Value))
	in.node = node
	in.own = false
	if in.PlaceHolder != node.Hint {
		in.SetPlaceHolder(node.Hint)
	}
	if !typing && in.Text != node.Value {
		in.show(node.Value)
	}
}

func (in *Input) show(text string) {
	in.setting = true
	in.SetText(text)
	in.setting = false
	if in.focused && !in.MultiLine {
		in.toEnd()
	}
}

func (in *Input) toEnd() {
	in.CursorColumn = len([]rune(in.Text))
	in.Refresh()
}

func (in *Input) changed(text string) {
	host := in.surface.host
	switch {
	case in.setting:
	case in.node.Commit != nil:
		if host.editing != in {
			host.Flush()
		}
		in.endPause()
		host.editing, in.stopPause = in, host.After(typingPause, in.pause)
	case in.node.Change != nil:
		host.Handle(func() { in.node.Change(text) })
	}
}

func (in *Input) endPause() {
	if in.stopPause != nil {
		in.stopPause()
	}
}

// pause stores the text if it can, and otherwise lets the typing go on.
func (in *Input) pause() {
	host := in.surface.host
	host.Handle(func() {
		host.editing = nil
		in.own = true
		if !in.node.Commit(in.Text, false) {
			host.editing = in
		}
	})
}

// commit stores the text, or else goes back to what is stored.
func (in *Input) commit() {
	host := in.surface.host
	host.Handle(func() {
		in.endPause()
		host.editing = nil
		in.own = true
		if !in.node.Commit(in.Text, true) {
			in.show(in.node.Value)
		}
	})
}

// Discard drops the typing that is not yet stored.
func (in *Input) Discard() {
	in.endPause()
	in.surface.host.editing = nil
	in.show(in.node.Value)
}

// AcceptsTab lets Tab leave a paragraph too.
func (*Input) AcceptsTab() bool { return false }

// FocusGained implements fyne.Focusable.
func (in *Input) FocusGained() {
	in.Entry.FocusGained()
	in.focused = true
	if !in.MultiLine && !in.entered {
		in.toEnd()
	}
	in.selectShort()
	in.surface.reveal(in.Key())
}

func (in *Input) selectShort() {
	if in.node.Short && in.Text != "" {
		in.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// FocusLost implements fyne.Focusable.
func (in *Input) FocusLost() {
	in.Entry.FocusLost()
	in.focused = false
	if in.surface.host.editing == in {
		in.commit()
	} else if in.Text != in.node.Value {
		in.surface.host.Redraw()
	}
}

// MouseDown implements desktop.Mouseable.
func (in *Input) MouseDown(ev *desktop.MouseEvent) {
	in.entered = !in.focused
	in.Entry.MouseDown(ev)
}

// MouseUp implements desktop.Mouseable.
func (in *Input) MouseUp(ev *desktop.MouseEvent) {
	in.Entry.MouseUp(ev)
	if in.entered && in.SelectedText() == "" {
		in.selectShort()
	}
	in.entered = false
}

// TypedKey implements fyne.Focusable.
func (in *Input) TypedKey(ev *fyne.KeyEvent) {
	host, taken := in.surface.host, false
	if host.key(ev.Name, in.node.Short) {
		return
	}
	if in.node.OnKey != nil {
		host.Handle(func() { taken = in.node.OnKey(ev.Name) })
	}
	switch {
	case taken:
	case in.node.Short && in.node.Commit != nil && IsEnter(ev.Name):
		host.Flush()
		host.window.Canvas().FocusNext()
	default:
		in.Entry.TypedKey(ev)
	}
}

// IsEnter reports whether name is either Enter key.
func IsEnter(name fyne.KeyName) bool { return name == fyne.KeyReturn || name == fyne.KeyEnter }

// OnEnter is a key handler that calls f for Enter.
func OnEnter(f func()) func(fyne.KeyName) bool {
	return func(name fyne.KeyName) bool {
		if IsEnter(name) {
			f()
		}
		return IsEnter(name)
	}
}

// Passing reports whether the field's text is only on its way somewhere, and
// not a stored value.
func (in *Input) Passing() bool { return in.node.Commit == nil }
