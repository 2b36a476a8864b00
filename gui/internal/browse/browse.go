// Package browse is the dialog that finds a file or a folder. The toolkit's own
// cannot be worked from the keyboard, and is partly in English whatever the language.
package browse

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

const (
	searchKey, listKey = "browse", "browse-list"
	width, rowsShown   = 640, 11
)

// Dialog says what to find.
type Dialog struct {
	Host  *kit.Host
	Words text.Printer
	Title string
	// From is the folder to start in. If it is none, the home folder is.
	From string
	// Folder asks for a folder instead of a file.
	Folder bool
	Chosen func(path string)
}

type browser struct {
	Dialog
	places  []place
	folder  string
	entries []entry
	problem error
	query   string
	// at is the line that Enter opens, or -1 until a key has chosen one.
	at int
	// visits counts the folders asked for, so that a slow one cannot replace a later.
	visits int
}

// Open shows the dialog.
func (d Dialog) Open() {
	b := &browser{Dialog: d, at: -1}
	d.Host.Open(kit.Popup{Width: width, Centred: true, Focus: searchKey, View: b.view, Closed: func() { b.visits++ }})
	b.visit(d.From)
}

// visit reads off the window's goroutine, as a folder may be on a sleeping drive.
func (b *browser) visit(folder string) {
	b.visits++
	visit, first := b.visits, b.folder == ""
	b.Host.Aside(func() func() {
		var near []place
		if first {
			near = places()
			if !isFolder(folder) && len(near) > 0 {
				folder = near[0].path
			}
		}
		folder, _ = filepath.Abs(folder) // a path that stays relative is still read
		entries, err := list(folder)
		return func() {
			if visit == b.visits {
				b.Host.Handle(func() { b.arrive(near, folder, entries, err) })
			}
		}
	})
}

func (b *browser) arrive(near []place, folder string, entries []entry, err error) {
	if near != nil {
		b.places = near
	}
	b.problem = err
	if err == nil || b.folder == "" {
		b.folder = folder
		b.entries = entries
		b.query = ""
		b.at = -1
		b.Host.Reveal(listKey, 0, 0)
	}
	b.Host.Focus(searchKey)
}

// shown is the way up and what the search finds. Hidden names need their dot typed.
func (b *browser) shown() []entry {
	entries := slices.DeleteFunc(slices.Clone(b.entries), func(e entry) bool {
		return b.Folder && !e.folder || strings.HasPrefix(e.name, ".") && !strings.HasPrefix(b.query, ".")
	})
	if b.query != "" {
		return kit.Search(b.query, entries, func(e entry) []string { return []string{e.name} })
	}
	if parent := filepath.Dir(b.folder); parent != b.folder {
		entries = slices.Insert(entries, 0, entry{name: b.say("up"), path: parent, folder: true})
	}
	return entries
}

// typedPath is the search as a whole path, without the quotes that Windows copies it in.
func (b *browser) typedPath() (string, bool) {
	path := strings.Trim(b.query, `" `)
	return path, filepath.IsAbs(path)
}

func (b *browser) open(e entry) {
	if e.folder {
		b.visit(e.path)
	} else {
		b.choose(e.path)
	}
}

func (b *browser) choose(path string) {
	b.Host.Close()
	b.Chosen(path)
}

func (b *browser) enter() {
	shown := b.shown()
	if path, whole := b.typedPath(); whole {
		info, err := os.Stat(path)
		b.problem = err
		if err == nil {
			b.open(entry{path: path, folder: info.IsDir() || b.Folder})
		}
	} else if b.at >= 0 && b.at < len(shown) {
		b.open(shown[b.at])
	}
}

func (b *browser) key(name fyne.KeyName) bool {
	switch {
	case kit.IsEnter(name):
		b.enter()
		return true
	case name == fyne.KeyEscape:
		b.Host.Close()
		return true
	case name == fyne.KeyDown:
		b.at = min(b.at+1, len(b.shown())-1)
	case name == fyne.KeyUp:
		b.at = max(b.at-1, 0)
	default:
		return false
	}
	b.Host.Reveal(listKey, float32(b.at)*kit.LineHeight, kit.LineHeight)
	return true
}

func (b *browser) search(query string) {
	b.query = query
	b.at = 0
	b.problem = nil
	if query == "" {
		b.at = -1
	}
	b.Host.Reveal(listKey, 0, 0)
}

func (b *browser) say(id string) string { return b.Words.Say(text.M("gui.browse." + id)) }

func (b *browser) view() kit.Node {
	shown := b.shown()
	lines := kit.List(listKey, len(shown), kit.LineHeight, func(i int) kit.Node { return b.row(shown[i], i == b.at) })
	if _, whole := b.typedPath(); whole {
		lines = kit.Hollow(b.say("enter-opens"))
	} else if len(shown) == 0 && b.query != "" {
		lines = kit.Hollow(b.Host.NoMatch)
	}
	near := kit.Each(b.places, func(p place) kit.Node {
		return kit.Chip(b.Words.Say(p.label), p.path == b.folder, func() { b.visit(p.path) })
	})
	take := kit.Primary(b.say("this-folder"), func() { b.choose(b.folder) }).Keys(kit.Keys{Key: "submit"})
	return kit.Col(
		kit.Heading(b.Title), kit.Flow(near...), kit.Note(b.folder).Size(13),
		kit.Entry{Key: searchKey, Value: b.query, Hint: b.say("hint"), Change: b.search, OnKey: b.key},
		kit.Stack(lines).Height(rowsShown*kit.LineHeight).Fill(kit.Well),
		kit.Row(
			kit.Grow(kit.Text(b.trouble()).Size(13).Ink(kit.Red)),
			kit.Button(b.Words.Say(text.M("gui.cancel")), b.Host.Close), kit.If(b.Folder && b.folder != "", take),
		).Gap(6),
	).Gap(6)
}

func (b *browser) trouble() string {
	switch {
	case b.problem == nil:
		return ""
	case errors.Is(b.problem, fs.ErrNotExist):
		return b.say("missing")
	case errors.Is(b.problem, fs.ErrPermission):
		return b.say("forbidden")
	}
	return b.Words.Explain(b.problem)
}

func (b *browser) row(e entry, current bool) kit.Node {
	name := kit.Text(e.name)
	detail := e.changed.Format(time.DateOnly)
	if e.folder {
		name, detail = name.Bold(), b.say("folder")
	}
	return kit.Row(kit.Grow(name), kit.Note(detail)).Gap(6).Pad(8, 0).Selected(current).Tap(func() { b.open(e) })
}
