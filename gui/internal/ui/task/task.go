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
	// busyLabel says what RunAlone is doing.
	busyLabel string
	// ticks counts the redraws of the progress on show.
	ticks     int
	tickIsDue bool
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
		if crash := r.Try(func() { err = work() }); crash != nil {
			err = crash
		}
		return func() {
			stopTimer()
			if !cancelled && !r.Busy && r.Desk == startedIn {
				r.Handle(func() { finish(err) })
			}
		}
	})
}

// RunAlone is Run for work that changes the store under the open campaign. It cannot
// be cancelled. Until it ends the window shows only its label and progress, and takes
// no input, so that no step of the campaign in memory can reach the changed store.
func (r *Runner) RunAlone(label string, work func() error, done func()) {
	r.Flush()
	r.CloseAllPopups()
	r.Busy = true
	r.busyLabel = label
	finish := func(err error) {
		r.Busy = false
		if err != nil {
			r.notices.Fail(err)
			return
		}
		done()
	}
	r.InBackground(func() func() {
		var err error
		if crash := r.Try(func() { err = work() }); crash != nil {
			err = crash
		}
		return func() { r.Handle(func() { finish(err) }) }
	})
}
