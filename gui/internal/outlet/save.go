package outlet

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/browse"
	"takuban/gui/internal/kit"
)

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func usualFolder() string {
	home, _ := os.UserHomeDir() // without one the GM picks a folder
	if documents := filepath.Join(home, "Documents"); isFolder(documents) {
		return documents
	}
	return home
}

// place asks for a folder and a name. The toolkit's save dialog would empty the
// chosen file before anything could be checked.
func (f *form) place() kit.Node {
	folder := kit.Entry{Key: "folder", Value: f.folder, Change: func(typed string) { f.folder = typed }}
	name := kit.Entry{Key: "name", Value: f.name, Change: func(typed string) {
		f.name = typed
		f.typed = true
	}}
	return kit.Col(
		kit.Labelled(
			f.T("outlet.folder"),
			kit.Row(kit.Grow(folder), kit.Button(f.T("outlet.choose"), f.chooseFolder)).Gap(6),
		),
		kit.Labelled(f.T("outlet.name"), name),
	).Gap(9)
}

func (f *form) chooseFolder() {
	browse.Dialog{
		Host:   f.Host,
		Words:  f.Printer,
		Title:  f.T("outlet.choose-folder"),
		From:   f.folder,
		Folder: true,
		Chosen: func(path string) { f.folder = path },
	}.Open()
}

// path is where to write, with the format's extension if the name has lost it.
func (f *form) path() string {
	name := strings.TrimSpace(f.name)
	extension := filepath.Ext(f.Exporter.FileName(f.request))
	if !strings.EqualFold(filepath.Ext(name), extension) {
		name += extension
	}
	path, _ := filepath.Abs(filepath.Join(strings.TrimSpace(f.folder), name)) // an empty path is refused on saving
	return path
}

func (f *form) warning() kit.Node {
	if f.replacing != f.path() {
		return nil
	}
	return kit.Stack(
		kit.Text(f.T("outlet.exists", filepath.Base(f.replacing))).Size(13).Wrap(),
	).Pad(
		10,
		6,
	).Fill(
		kit.DimAccent,
	)
}

func (f *form) buttons() kit.Node {
	format := f.request.Format
	label := f.T("outlet.save")
	if f.replacing == f.path() {
		label = f.T("outlet.replace")
	}
	row := kit.Row(kit.Spring(), kit.Quiet(f.T("cancel"), f.Close)).Gap(6)
	save := func() { f.save(false) }
	usual := func(label string, tap func()) kit.Node { return kit.Primary(label, tap).Keys(kit.Keys{Key: "submit"}) }
	switch {
	case format.Printed() || format == desk.Journal:
		return row.Add(kit.Button(label, save), usual(f.T("outlet.and-open", label), func() { f.save(true) }))
	case format == desk.CCFOLIA || format == desk.PlainText:
		return row.Add(kit.Button(label, save), usual(f.T("outlet.copy"), f.copy))
	}
	return row.Add(usual(label, save))
}

// ready reports whether anyone is chosen where someone must be, and says so if not.
func (f *form) ready() bool {
	nobody := len(f.request.Who) == 0 && f.request.Format.Personal() && f.request.Format != desk.Takuban
	if nobody {
		f.Fail(text.Fail("sheet.nobody"))
	}
	return !nobody
}

func (f *form) copy() {
	request, content := f.request, &strings.Builder{}
	if len(request.Who) > 1 && request.Format == desk.CCFOLIA {
		f.Fail(text.Fail("gui.outlet.one-at-a-time"))
	} else if f.ready() {
		f.Busy(func() error { return f.Exporter.Write(content, request) }, func() {
			fyne.CurrentApp().Clipboard().SetContent(content.String())
			f.CloseAll()
			f.Notify(f.T("outlet.copied"))
		})
	}
}

func (f *form) save(open bool) {
	request := f.request
	path := f.path()
	if name := strings.TrimSpace(f.name); name == "" || strings.ContainsAny(name, `/\`) {
		f.Fail(text.Fail("gui.outlet.bad-name"))
		return
	}
	if !f.ready() {
		return
	}
	if _, err := os.Lstat(path); err == nil && f.replacing != path {
		f.replacing = path
		f.Dismiss()
		return
	}
	f.Busy(func() error { return f.Exporter.Save(path, request) }, func() {
		// The file is written, and these only spare the GM a click next time.
		_ = f.Shelf.Store.SaveSetting(folderSetting, filepath.Dir(path))
		_ = f.Shelf.Store.SaveSetting(paperSetting, string(request.Paper))
		f.CloseAll()
		f.Notify(f.T("outlet.saved", path))
		address := &url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
		if open && fyne.CurrentApp().OpenURL(address) != nil {
			f.Notify(f.T("outlet.saved-unopened", path))
		}
	})
}
