package kit

import (
	"time"

	"fyne.io/fyne/v2"
)

// Timing runs work later or elsewhere. Tests replace it to stay on one goroutine.
type Timing struct {
	// After calls f on the window's goroutine after a delay, unless stopped.
	After func(delay time.Duration, f func()) (stop func())
	// InBackground runs work on another goroutine, and then the function that it
	// returns on the window's.
	InBackground func(work func() (then func()))
	// OnWindow calls f on the window's goroutine, and may itself be called from any.
	OnWindow func(f func())
	// Panics is nil if they are not to be recovered. It is the same for all the
	// windows that share a Timing.
	Panics *PanicHandler
}

// RealTiming uses timers and goroutines.
func RealTiming() Timing { return Timing{After: after, InBackground: inBackground, OnWindow: fyne.Do} }

func after(delay time.Duration, f func()) (stop func()) {
	// The timer may have fired, and f be queued, by the time that it is stopped.
	stopped := false
	timer := time.AfterFunc(delay, func() {
		fyne.Do(func() {
			if !stopped {
				f()
			}
		})
	})
	return func() {
		stopped = true
		timer.Stop()
	}
}

func inBackground(work func() (then func())) {
	go func() {
		then := work()
		fyne.Do(then)
	}()
}
