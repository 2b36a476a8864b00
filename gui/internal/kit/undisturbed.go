package kit

import "time"

const (
	// aimingTime is how long after the pointer has moved onto a control a click is expected.
	aimingTime = 700 * time.Millisecond
	// A change waits for such a click in steps of waitStep, and at most mostWaits of them.
	waitStep  = 150 * time.Millisecond
	mostWaits = 16
	// reactionTime is how long it takes to see that a control has moved.
	reactionTime = 350 * time.Millisecond
)

// aim is what the pointer is over.
type aim struct {
	// layer is nil while the pointer is outside the window.
	layer   *layer
	movedAt time.Time
	// shiftedAt is when a change from elsewhere last put another control under the pointer.
	shiftedAt time.Time
}

// control returns the area of the control under the pointer, or the zero Rect.
func (a aim) control() Rect {
	if a.layer == nil {
		return Rect{}
	}
	hit, _ := a.layer.find(a.layer.pointer, hitArea.hasTap)
	if hit.area.H > tallestControl {
		return Rect{}
	}
	return hit.area
}

func (a aim) isAboutToClick() bool {
	return time.Since(a.movedAt) < aimingTime && a.control() != Rect{}
}

// hasJustShifted reports whether a click was meant for a control that has since moved away.
func (a aim) hasJustShifted() bool { return time.Since(a.shiftedAt) < reactionTime }

// WhenUndisturbed is Handle for a change that the user did not make, and may be called from any
// goroutine. It waits a little for a click that is about to come, and f cannot move the focus.
func (root *Root) WhenUndisturbed(f func()) {
	root.OnWindow(func() { root.handleOrWait(f, mostWaits) })
}

func (root *Root) handleOrWait(f func(), waitsLeft int) {
	if waitsLeft > 0 && root.aim.isAboutToClick() {
		root.After(waitStep, func() { root.handleOrWait(f, waitsLeft-1) })
		return
	}
	before := root.aim.control()
	root.keepsFocus = true
	root.handlerDepth++
	root.showPanicOf(f)
	root.handlerDepth--
	root.Redraw()
	root.keepsFocus = false
	if root.aim.control() != before {
		root.aim.shiftedAt = time.Now()
	}
}
