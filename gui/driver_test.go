package gui_test

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/shell"
	"takuban/rules"
)

// driver works the real window's content as a GM does: it finds words on the
// screen, clicks where they are, and types into whatever has the focus.
type driver struct {
	testing.TB
	*shell.Shell
	path   string
	lang   text.Lang
	db     data.Database
	store  *flakyStore
	timers []*timer
	// aloof drops the work that the window does on other goroutines.
	aloof bool
}

type timer struct {
	delay   time.Duration
	fire    func()
	stopped bool
}

// flakyStore fails to commit while its error is set.
type flakyStore struct {
	data.Database
	err error
}

func (s *flakyStore) Commit(c desk.Commit) error {
	if s.err != nil {
		return s.err
	}
	return s.Database.Commit(c)
}

func start(tb testing.TB, lang text.Lang) *driver {
	tb.Helper()
	return startAt(tb, lang, filepath.Join(tb.TempDir(), "takuban.db"))
}

func startAt(tb testing.TB, lang text.Lang, path string) *driver {
	tb.Helper()
	d := &driver{TB: tb, path: path, lang: lang}
	d.launch()
	tb.Cleanup(func() { d.check(d.db.Close()) })
	return d
}

// startSample opens a system's sample campaign.
func startSample(tb testing.TB, lang text.Lang, system domain.System) *driver {
	tb.Helper()
	d := start(tb, lang)
	d.click(d.Say(system.Info().Name))
	return d
}

func (d *driver) check(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *driver) launch() {
	var err error
	d.db, err = data.Open(data.OpenOptions{Path: d.path})
	d.check(err)
	d.store = &flakyStore{Database: d.db}
	d.timers = nil
	// The program's dice roll high, so its foes miss.
	shelf, err := desk.NewShelf(
		desk.Config{Store: d.store, Systems: rules.All(), Messages: []fs.FS{gui.Messages()}, Roll: func(sides int) int {
			return max(sides*9/10, 1)
		}},
	)
	d.check(err)
	timing := kit.Timing{
		After: func(delay time.Duration, f func()) func() {
			t := &timer{delay: delay, fire: f}
			d.timers = append(d.timers, t)
			return func() { t.stopped = true }
		},
		Aside: func(work func() func()) {
			if !d.aloof {
				work()()
			}
		},
	}
	d.Shell = shell.New(shell.Config{
		Window:   test.NewApp().NewWindow(""),
		Timing:   timing,
		Shelf:    shelf,
		Lang:     d.lang,
		Exporter: data.Exporter{},
		Read:     data.Import,
	})
}

// restart drops the window without letting it save anything, and starts again.
func (d *driver) restart() {
	d.check(d.db.Close())
	d.launch()
}

// wait lets a second pass.
func (d *driver) wait() {
	for _, t := range slices.Clone(d.timers) {
		if !t.stopped && t.delay <= time.Second {
			t.stopped = true
			t.fire()
		}
	}
}

// seen is an object with the part of it that can be seen.
type seen struct {
	object   fyne.CanvasObject
	from, to fyne.Position
}

func (s seen) middle() fyne.Position { return fyne.NewPos((s.from.X+s.to.X)/2, (s.from.Y+s.to.Y)/2) }

// visible lists what can be seen in the topmost pop-up, or else in the window.
func visible(c fyne.Canvas) []seen {
	root := c.Overlays().Top()
	if root == nil {
		root = c.Content()
	}
	var list []seen
	var walk func(o fyne.CanvasObject, origin fyne.Position, clip seen)
	walk = func(o fyne.CanvasObject, origin fyne.Position, clip seen) {
		at := origin.Add(o.Position())
		end := at.Add(o.Size())
		own := seen{
			o,
			fyne.NewPos(max(at.X, clip.from.X), max(at.Y, clip.from.Y)),
			fyne.NewPos(min(end.X, clip.to.X), min(end.Y, clip.to.Y)),
		}
		if !o.Visible() || own.to.X <= own.from.X || own.to.Y <= own.from.Y {
			return
		}
		list = append(list, own)
		if _, scrolls := o.(fyne.Scrollable); scrolls {
			clip = own
		}
		if _, isField := o.(*kit.Input); isField {
			return
		}
		if w, ok := o.(fyne.Widget); ok {
			for _, child := range test.WidgetRenderer(w).Objects() {
				walk(child, at, clip)
			}
		}
	}
	walk(root, fyne.Position{}, seen{to: fyne.NewPos(c.Size().Components())})
	return list
}

func words(c fyne.Canvas) []string {
	var list []string
	for _, s := range visible(c) {
		switch o := s.object.(type) {
		case *canvas.Text:
			list = append(list, o.Text)
		case *kit.Input:
			list = append(list, o.Text)
		}
	}
	return list
}

func (d *driver) words() []string { return words(d.Window.Canvas()) }

func (d *driver) shows(part string) bool {
	return strings.Contains(strings.Join(d.words(), " "), part)
}

func (d *driver) expect(parts ...string) {
	d.Helper()
	for _, part := range parts {
		if !d.shows(part) {
			d.Fatalf("%q is not on the screen, which has %q", part, d.words())
		}
	}
}

// find is where a label is: the first that is exactly it, or else that starts so.
func (d *driver) find(label string) fyne.Position {
	d.Helper()
	for _, matches := range []func(s, label string) bool{func(s, label string) bool {
		return s == label
	}, strings.HasPrefix} {
		for _, s := range visible(d.Window.Canvas()) {
			if t, ok := s.object.(*canvas.Text); ok && matches(t.Text, label) {
				return s.middle()
			}
		}
	}
	d.Fatalf("%q is not on the screen, which has %q", label, d.words())
	return fyne.Position{}
}

func (d *driver) click(labels ...string) {
	d.Helper()
	for _, label := range labels {
		test.TapCanvas(d.Window.Canvas(), d.find(label))
	}
}

func (d *driver) secondClick(label string) {
	d.Helper()
	at := d.find(label)
	for _, s := range slices.Backward(visible(d.Window.Canvas())) {
		if target, ok := s.object.(fyne.SecondaryTappable); ok && at.X >= s.from.X && at.X < s.to.X &&
			at.Y >= s.from.Y &&
			at.Y < s.to.Y {
			origin := fyne.CurrentApp().Driver().AbsolutePositionForObject(s.object)
			target.TappedSecondary(&fyne.PointEvent{Position: at.Subtract(origin), AbsolutePosition: at})
			return
		}
	}
}

// drag pulls the mouse across the board.
func (d *driver) drag(from, to fyne.Position) {
	d.Helper()
	for _, s := range visible(d.Window.Canvas()) {
		_, zooms := s.object.(fyne.Scrollable)
		if board, ok := s.object.(fyne.Draggable); ok && zooms {
			board.Dragged(
				&fyne.DragEvent{
					PointEvent: fyne.PointEvent{Position: to.Subtract(s.from), AbsolutePosition: to},
					Dragged:    fyne.NewDelta(to.X-from.X, to.Y-from.Y),
				},
			)
			board.DragEnd()
			return
		}
	}
	d.Fatal("there is no board")
}

// write types characters; a tab is Tab and a new line is Enter.
func (d *driver) write(typed string) {
	c := d.Window.Canvas()
	for _, r := range typed {
		switch {
		case r == '\t':
			c.FocusNext()
		case r == '\n':
			d.press(fyne.KeyReturn)
		case c.Focused() != nil:
			c.Focused().TypedRune(r)
		default:
			c.OnTypedRune()(r)
		}
	}
}

func (d *driver) press(name fyne.KeyName) {
	c := d.Window.Canvas()
	ev := (&fyne.KeyEvent{Name: name})
	if c.Focused() != nil {
		c.Focused().TypedKey(ev)
	} else {
		c.OnTypedKey()(ev)
	}
}

// menu picks an item of the menu bar.
func (d *driver) menu(label string) {
	d.Helper()
	for _, menu := range d.Window.MainMenu().Items {
		for _, item := range menu.Items {
			if item.Label == label {
				item.Action()
				return
			}
		}
	}
	d.Fatalf("no menu has %q", label)
}

// roll sends a line of the dice bar.
func (d *driver) roll(line string) {
	d.menu(d.T("dice-bar"))
	d.write(line + "\n")
}

// number is a stored character's gauge or value with that key.
func (d *driver) number(name, key string) int {
	d.Helper()
	for _, c := range d.World().Characters(func(c *domain.Character) bool { return c.Name == name }) {
		card := d.System().Card(d.World(), c)
		values := card.Values()
		for _, g := range card.Gauges {
			values = append(values, g.Value)
		}
		for _, v := range values {
			if strings.EqualFold(v.Key, key) {
				return v.Number
			}
		}
	}
	d.Fatalf("%s has no %s", name, key)
	return 0
}

func (d *driver) want(name, key string, want int) {
	d.Helper()
	if got := d.number(name, key); got != want {
		d.Fatalf("%s has %s %d, want %d; the screen has %q", name, key, got, want, d.words())
	}
}
