package main

import (
	"os"
	"runtime/debug"

	"fyne.io/fyne/v2"
)

// The parsed fonts are most of the heap, and are kept for good. Collecting often
// while they are read only delays the first frame, and afterwards Go's usual room
// for garbage, as much again as is kept, is far more than play needs.
const startingGCPercent, runningGCPercent = 1200, 20

// paceCollector suits the garbage collector to the window, unless GOGC has.
func paceCollector(app fyne.App) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(startingGCPercent)
		app.Lifecycle().SetOnStarted(func() { debug.SetGCPercent(runningGCPercent) })
	}
}
