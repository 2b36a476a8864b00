// Package task runs slow work that the GM waits for.
package task

import (
	"time"

	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui"
	"takuban/gui/internal/ui/notice"
)

// quietTime is how long work may take before the GM is told about it.
const quietTime = 200 * time.Millisecond

// Runner runs work off the window's goroutine.
type Runner struct {
	*ui.Context
	notices *notice.Area
}

// New makes a runner.
func New(ctx *ui.Context, notices *notice.Area) *Runner {
	return &Runner{Context: ctx, notices: notices}
}

// Run calls work on another goroutine, and then shows its error or calls done.
// If the work takes long, a pop-up lets the GM cancel. The outcome is dropped if
// they do, or if another campaign has been opened meanwhile.
func (r *Runner) Run(work func() error, done func()) {
	var popupShown, cancelled bool
	startedIn := r.Desk
	stopTimer := r.After(quietTime, func() {
		popupShown = true
		r.OpenPopup(kit.Popup{Width: 300, Centred: true, View: r.Working, Closed: func() { cancelled = true }})
	})

	finish := func(err error) {
		if popupShown {
			r.ClosePopup()
		}
		if err != nil {
			r.notices.Fail(err)
			return
		}
		done()
	}
	r.InBackground(func() func() {
		var err error
		if crash := r.Root.Try(func() { err = work() }); crash != nil {
			err = crash
		}
		return func() {
			stopTimer()
			if !cancelled && r.Desk == startedIn {
				r.Handle(func() { finish(err) })
			}
		}
	})
}

// Working draws a pop-up's content while work is under way.
func (r *Runner) Working() kit.Node {
	return kit.Row(kit.Text(r.T("working")), kit.Spacer(), kit.Button(r.T("cancel"), r.ClosePopup))
}
