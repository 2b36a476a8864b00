package kit

import (
	"slices"

	"fyne.io/fyne/v2"

	"takuban/domain/text"
)

// Item is a line of a menu or a picker.
type Item struct {
	Label, Detail string
	// Names are further words that a search finds it by.
	Names []string
	// Chosen marks the present value, and Dim something that will be refused.
	Chosen, Dim bool
	Pick        func()
}

func (item Item) names() []string { return append([]string{item.Label}, item.Names...) }

const (
	pickerKey = "picker"
	// A list longer than searchFrom gets a search field, and one longer than
	// mostShown scrolls.
	searchFrom, mostShown = 15, 14
)

type picker struct {
	host  *Host
	items []Item
	hint  string
	query string
	// searched gives it a search field. Without one, what is typed is sought.
	searched bool
	sought   string
	// at is the line that Enter picks, or -1 until a key has chosen one.
	at int
}

// Pick opens a list of items. A long one can be searched, under that hint.
func (h *Host) Pick(searchHint string, items []Item) {
	h.openPicker(&picker{items: items, hint: searchHint, searched: len(items) >= searchFrom})
}

// Find opens a list of items that is searched however short it is.
func (h *Host) Find(searchHint string, items []Item) {
	if len(items) > 0 {
		h.openPicker(&picker{items: items, hint: searchHint, searched: true})
	}
}

func (h *Host) openPicker(p *picker) {
	p.host = h
	p.at = -1
	var widest float32
	for _, item := range p.items {
		widest = max(widest, p.row(item, false).width())
	}
	h.Open(Popup{Width: min(max(widest+40, 220), 480), View: p.view, Focus: pickerKey})
}

func (p *picker) found() []Item {
	if p.query == "" {
		return p.items
	}
	// Of two that fit alike, the one found by its own label comes first.
	items := slices.SortedStableFunc(slices.Values(p.items), func(a, b Item) int {
		return int(text.Match(p.query, b.Label) - text.Match(p.query, a.Label))
	})
	return Search(p.query, items, Item.names)
}

// Search keeps the items that match query, the best first.
func Search[T any](query string, items []T, names func(T) []string) []T {
	byFit := make([][]T, text.Exact+1)
	for _, item := range items {
		fit := text.Match(query, names(item)...)
		byFit[fit] = append(byFit[fit], item)
	}
	return slices.Concat(byFit[text.Exact], byFit[text.Prefix], byFit[text.Inside])
}

func (p *picker) view() Node {
	found := p.found()
	list := List("list", len(found), LineHeight, func(i int) Node { return p.row(found[i], i == p.at) })
	if len(found) == 0 {
		list = Col(Note(p.host.NoMatch).Wrap()).Pad(6, 6)
	}
	rows := Stack(list).Height(float32(min(len(p.items), mostShown)) * LineHeight)
	if !p.searched {
		keys := Keys{Key: pickerKey, OnRune: p.seek, OnKey: func(name fyne.KeyName) { p.key(name) }}
		return Col(Unseen(keys), rows)
	}
	search := Entry{Key: pickerKey, Value: p.query, Hint: p.hint, OnKey: p.key, Change: func(query string) {
		p.query = query
		p.at = 0
		if query == "" {
			p.at = -1
		}
		p.host.Reveal("list", 0, 0)
	}}
	return Col(search, rows).Gap(6)
}

// seek moves to the line that the letters typed so far fit best. A letter that
// leads nowhere starts them afresh.
func (p *picker) seek(r rune) {
	lines := make([]int, len(p.items))
	for i := range lines {
		lines[i] = i
	}
	for _, p.sought = range []string{p.sought + string(r), string(r)} {
		if found := Search(p.sought, lines, func(i int) []string { return p.items[i].names() }); len(found) > 0 {
			p.at = found[0]
			return
		}
	}
}

// Unseen takes the keyboard without taking any room.
func Unseen(keys Keys) Node {
	return Drawing(0, 0, func(p *Pen, r Rect) { p.stop(Rect{X: r.X, Y: r.Y}, keys, spot{}) })
}

func (p *picker) row(item Item, current bool) *Box {
	label := Text(item.Label)
	if item.Chosen {
		label.Bold().Ink(Accent)
	} else if item.Dim {
		label.Ink(Muted)
	}
	return Row(label, Spring(), Note(item.Detail)).Gap(6).Pad(6, 0).Selected(current).Tap(func() { p.pick(item) })
}

func (p *picker) pick(item Item) {
	p.host.Close()
	item.Pick()
}

func (p *picker) key(name fyne.KeyName) bool {
	found := p.found()
	switch {
	case name == fyne.KeyDown:
		p.at = min(p.at+1, len(found)-1)
	case name == fyne.KeyUp:
		p.at = max(p.at-1, 0)
	case IsEnter(name) && p.at >= 0 && p.at < len(found):
		p.pick(found[p.at])
		return true
	case name == fyne.KeyEscape:
		p.host.Close()
		return true
	default:
		return false
	}
	p.host.Reveal("list", float32(p.at)*LineHeight, LineHeight)
	return true
}
