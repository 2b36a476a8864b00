// Package filedialog is the dialog that finds a file or a folder. The toolkit's own
// cannot be worked from the keyboard, and is partly in English whatever the language.
package filedialog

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
	searchKey = "file-search"
	listKey   = "file-list"

	dialogWidth = 640
	rowsShown   = 11
)

// Dialog says what to find.
type Dialog struct {
	Root  *kit.Root
	Words text.Printer
	Title string
	// Start is the folder to start in. If there is no such folder, the home folder is.
	Start string
	// WantsFolder asks for a folder instead of a file.
	WantsFolder bool
	Chosen      func(path string)
}

// browser is a Dialog while it is open.
type browser struct {
	Dialog
	shortcuts []shortcut
	folder    string
	entries   []entry
	problem   error
	query     string
	// cursor is the row that Enter opens, or kit.NoRow.
	cursor int
	// requests counts the folders asked for, so that a slow one cannot replace a later.
	requests int
}

// openBrowser shows our own dialog.
func (d Dialog) openBrowser() {
	b := &browser{Dialog: d, cursor: kit.NoRow}
	dropRequest := func() { b.requests++ }
	d.Root.OpenPopup(kit.Popup{Width: dialogWidth, Centred: true, Focus: searchKey, View: b.view, Closed: dropRequest})
	b.openFolder(d.Start)
}

// openFolder reads off the window's goroutine, as a folder may be on a sleeping drive.
func (b *browser) openFolder(folder string) {
	b.requests++
	request := b.requests
	isFirst := b.folder == ""
	shortcuts := b.shortcuts
	b.Root.InBackground(func() func() {
		if isFirst {
			shortcuts = findShortcuts()
			if !IsFolder(folder) && len(shortcuts) > 0 {
				folder = shortcuts[0].path
			}
		}
		folder, _ = filepath.Abs(folder) // a path that stays relative is still read
		entries, err := readFolder(folder)
		return func() {
			if request == b.requests {
				b.shortcuts = shortcuts
				b.Root.Handle(func() { b.showFolder(folder, entries, err) })
			}
		}
	})
}

// showFolder shows what was read. After an error it stays in the last folder, if there was one.
func (b *browser) showFolder(folder string, entries []entry, err error) {
	if err == nil || b.folder == "" {
		b.folder = folder
		b.entries = entries
		b.setQuery("")
	}
	b.problem = err
	b.Root.Focus(searchKey)
}

func (b *browser) setQuery(query string) {
	b.query = query
	b.problem = nil
	b.cursor = 0
	if query == "" {
		b.cursor = kit.NoRow
	}
	b.Root.ScrollToTop(listKey)
}

// listed returns what the search finds, or else the parent folder and every entry.
func (b *browser) listed() []entry {
	entries := slices.DeleteFunc(slices.Clone(b.entries), b.isLeftOut)
	if b.query != "" {
		return kit.Search(b.query, entries, func(e entry) []string { return []string{e.name} })
	}
	if parent := filepath.Dir(b.folder); parent != b.folder {
		entries = slices.Insert(entries, 0, entry{name: b.say("up"), path: parent, isFolder: true})
	}
	return entries
}

// isLeftOut picks files when a folder is wanted, and hidden names until their dot is typed.
func (b *browser) isLeftOut(e entry) bool {
	if b.WantsFolder && !e.isFolder {
		return true
	}
	return strings.HasPrefix(e.name, ".") && !strings.HasPrefix(b.query, ".")
}

// typedPath returns the search without the quotes that Windows copies a path in,
// and reports whether it is an absolute path.
func (b *browser) typedPath() (string, bool) {
	path := strings.Trim(b.query, `" `)
	return path, filepath.IsAbs(path)
}

func (b *browser) open(e entry) {
	if e.isFolder {
		b.openFolder(e.path)
	} else {
		b.choose(e.path)
	}
}

func (b *browser) choose(path string) {
	b.Root.ClosePopup()
	b.Chosen(path)
}

// handleEnter opens the path that is typed, or else the row under the cursor.
func (b *browser) handleEnter() {
	if path, isPath := b.typedPath(); isPath {
		info, err := os.Stat(path)
		b.problem = err
		if err == nil {
			b.open(entry{path: path, isFolder: info.IsDir() || b.WantsFolder})
		}
		return
	}
	if listed := b.listed(); b.cursor >= 0 && b.cursor < len(listed) {
		b.open(listed[b.cursor])
	}
}

// handleKey reports whether it took the key.
func (b *browser) handleKey(name fyne.KeyName) bool {
	switch {
	case kit.IsEnter(name):
		b.handleEnter()
	case name == fyne.KeyEscape:
		b.Root.ClosePopup()
	case name == fyne.KeyDown:
		b.moveCursor(min(b.cursor+1, len(b.listed())-1))
	case name == fyne.KeyUp:
		b.moveCursor(max(b.cursor-1, 0))
	default:
		return false
	}
	return true
}

func (b *browser) moveCursor(row int) {
	b.cursor = row
	b.Root.ScrollToRow(listKey, row, kit.LineHeight)
}

func (b *browser) say(id string) string { return b.Words.Say(text.M("gui.filedialog." + id)) }

func (b *browser) view() kit.Node {
	shortcuts := kit.Flow()
	for _, s := range b.shortcuts {
		shortcuts.Add(kit.Chip(b.Words.Say(s.label), s.path == b.folder, func() { b.openFolder(s.path) }))
	}
	footer := kit.Row(
		kit.Grow(kit.Text(b.problemText()).Size(13).Colour(kit.Red)),
		kit.Button(b.Words.Say(text.M("gui.cancel")), b.Root.ClosePopup),
	).Gap(6)
	if b.WantsFolder && b.folder != "" {
		footer.Add(kit.Primary(b.say("this-folder"), func() { b.choose(b.folder) }).Keys(kit.Keys{Key: "submit"}))
	}
	return kit.Col(
		kit.Heading(b.Title),
		shortcuts,
		kit.Note(b.folder).Size(13),
		kit.Entry{Key: searchKey, Value: b.query, Hint: b.say("hint"), Change: b.setQuery, OnKey: b.handleKey},
		kit.Stack(b.list()).Height(rowsShown*kit.LineHeight).Fill(kit.Sunken),
		footer,
	).Gap(6)
}

func (b *browser) list() kit.Node {
	if _, isPath := b.typedPath(); isPath {
		return kit.EmptyState(b.say("enter-opens"))
	}
	listed := b.listed()
	if len(listed) == 0 && b.query != "" {
		return kit.EmptyState(b.Root.NoMatch)
	}
	return kit.List(listKey, len(listed), kit.LineHeight, func(i int) kit.Node {
		return b.row(listed[i]).Selected(i == b.cursor)
	})
}

func (b *browser) row(e entry) *kit.Box {
	name := kit.Text(e.name)
	detail := e.modified.Format(time.DateOnly)
	if e.isFolder {
		name.Bold()
		detail = b.say("folder")
	}
	return kit.Row(kit.Grow(name), kit.Note(detail)).Gap(6).Pad(8, 0).Tap(func() { b.open(e) })
}

func (b *browser) problemText() string {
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
