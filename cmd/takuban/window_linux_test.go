package main

import (
	"bufio"
	"fmt"
	"image"
	"os"
	"os/exec"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"takuban/cmd/takuban/internal/campaigntest"
	"takuban/domain/font"
)

const (
	// childVariable holds a child process's database, or else emptyWindow.
	childVariable = "TAKUBAN_BENCH_WINDOW"
	emptyWindow   = "empty"

	// A child waits for settleTime, and then measures its use of the CPU for idleTime.
	settleTime = 6 * time.Second
	idleTime   = 5 * time.Second
)

// BenchmarkStart starts a process with the real window on the large campaign, and
// in turn one with an empty window of that size and font. It reports the medians
// of the time until the first frame has been drawn, and for the last pair their
// share of a core while idle and, after some play, their peak resident memory.
func BenchmarkStart(b *testing.B) {
	if os.Getenv("DISPLAY") == "" {
		b.Skip("there is no display")
	}
	const starts = 21
	children := map[string]string{"empty": emptyWindow, "large": campaigntest.File(b, campaigntest.Large)}
	for b.Loop() {
		waits := map[string][]time.Duration{}
		for n := range starts {
			for _, name := range []string{"empty", "large"} {
				waits[name] = append(waits[name], watchChild(b, name, children[name], n == starts-1))
			}
		}
		for name, all := range waits {
			median := slices.Sorted(slices.Values(all))[starts/2]
			b.ReportMetric(median.Seconds()*1000, name+"-start-ms")
		}
	}
}

// watchChild starts a child, and returns the time until its first frame. With
// untilIdle, it also waits for the child's memory and CPU figures, and reports them.
func watchChild(b *testing.B, name, database string, untilIdle bool) time.Duration {
	child := exec.CommandContext(b.Context(), os.Args[0], "--db", database)
	child.Env = append(os.Environ(), childVariable+"="+database, "TAKUBAN_TEST_AS_PROGRAM=1")
	out, err := child.StdoutPipe()
	if err != nil {
		b.Fatal(err)
	}
	began := time.Now()
	if err := child.Start(); err != nil {
		b.Fatal(err)
	}
	defer func() {
		_ = child.Process.Kill() // it may have ended by itself
		_ = child.Wait()         // which reports the kill
	}()
	var wait time.Duration
	lines := bufio.NewScanner(out)
	for lines.Scan() {
		var megabytes, percent float64
		if lines.Text() == "drawn" {
			wait = time.Since(began)
			if !untilIdle {
				return wait
			}
		} else if n, _ := fmt.Sscanf(lines.Text(), "idle %f %f", &megabytes, &percent); n == 2 {
			b.ReportMetric(megabytes, name+"-peak-MB")
			b.ReportMetric(percent, name+"-idle-%")
			return wait
		}
	}
	b.Fatalf("the %s window never reported", name)
	return 0
}

// watchedApp reports on the first window that it makes.
type watchedApp struct{ fyne.App }

func (a watchedApp) NewWindow(title string) fyne.Window { return watchedWindow{a.App.NewWindow(title)} }

type watchedWindow struct{ fyne.Window }

// SetContent adds a pixel that is painted last. What it queues runs after the frame.
func (w watchedWindow) SetContent(content fyne.CanvasObject) {
	report := sync.OnceFunc(func() { go reportIdle(w) })
	pixel := canvas.NewRaster(func(int, int) image.Image {
		report()
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	})
	pixel.Resize(fyne.NewSquareSize(1))
	w.Window.SetContent(container.NewStack(content, container.NewWithoutLayout(pixel)))
}

func reportIdle(w fyne.Window) {
	usage := func() (busy time.Duration, megabytes float64) {
		var u syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &u) // it fails only for a bad argument
		return time.Duration(u.Utime.Nano() + u.Stime.Nano()), float64(u.Maxrss) * 1024 / 1e6
	}
	fyne.DoAndWait(func() { fmt.Println("\ndrawn") })
	time.Sleep(settleTime)
	before, _ := usage()
	time.Sleep(idleTime)
	after, _ := usage()
	if w.MainMenu() != nil {
		play(w)
	}
	_, megabytes := usage()
	fmt.Println("idle", megabytes, 100*(after-before).Seconds()/idleTime.Seconds())
}

// play goes round the screens, and rolls a die on each.
func play(w fyne.Window) {
	const screens, rolls, pause = 6, 120, 60 * time.Millisecond
	edit := w.MainMenu().Items[1].Items
	view := w.MainMenu().Items[2].Items
	diceBar := edit[slices.IndexFunc(edit, func(item *fyne.MenuItem) bool {
		key, ok := item.Shortcut.(fyne.KeyboardShortcut)
		return ok && key.Key() == fyne.KeyD
	})]
	for n := range rolls {
		fyne.DoAndWait(func() {
			view[n%screens].Action()
			diceBar.Action()
			for _, r := range "1D100" {
				w.Canvas().Focused().TypedRune(r)
			}
			w.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
		})
		time.Sleep(pause)
	}
}

type fontTheme struct{ fyne.Theme }

var regular = fyne.NewStaticResource("regular.ttf", font.Regular)

func (fontTheme) Font(fyne.TextStyle) fyne.Resource { return regular }

// init prepares a child, which TestMain then runs as the program.
func init() {
	database := os.Getenv(childVariable)
	realApp := newApp
	if database == "" {
		return
	}
	newApp = func() fyne.App { return watchedApp{realApp()} }
	if database != emptyWindow {
		return
	}
	runProgram = func() {
		application := newApp()
		application.Settings().SetTheme(fontTheme{theme.DefaultTheme()})
		w := application.NewWindow("empty")
		w.SetContent(widget.NewLabel("卓盤"))
		w.Resize(fyne.NewSize(1280, 720))
		w.ShowAndRun()
		os.Exit(0)
	}
}
