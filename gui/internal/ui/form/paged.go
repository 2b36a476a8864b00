package form

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"takuban/gui/internal/kit"
)

// The toolkit lays out all of a field's text at every key, so a long text is edited
// a page at a time. The sizes are in bytes.
const (
	pageSize = 2000
	// longestPage is what a page may grow to before the text is split again.
	longestPage      = 2 * pageSize
	longestPageInUse = 4 * pageSize
)

// textPage is the part of a text that is on show, by how many bytes come before
// it and after it. Editing the page changes neither.
type textPage struct{ before, after int }

// unknown is the after of a page whose end has yet to be found.
const unknown = -1

// fits reports whether the page can still be cut from a text, which Undo may have
// changed, and is no longer than a limit.
func (p textPage) fits(whole string, limit int) bool {
	end := len(whole) - p.after
	if p.after == unknown || end < p.before || end-p.before > limit {
		return false
	}
	return startsRune(whole, p.before) && startsRune(whole, end)
}

func startsRune(s string, at int) bool { return at == len(s) || utf8.RuneStart(s[at]) }

// pageEnd returns where a page that starts at an offset ends: after a line if it can.
func pageEnd(whole string, start int) int {
	end := start + pageSize
	if end >= len(whole) {
		return len(whole)
	}
	if lineEnd := strings.LastIndexByte(whole[start:end], '\n'); lineEnd > pageSize/4 {
		return start + lineEnd + 1
	}
	for !startsRune(whole, end) {
		end--
	}
	return end
}

// pagesOf splits a text. One that is short enough is a single page.
func pagesOf(whole string) []textPage {
	if len(whole) <= longestPage {
		return []textPage{{}}
	}
	var pages []textPage
	for start := 0; start < len(whole); {
		end := pageEnd(whole, start)
		pages = append(pages, textPage{before: start, after: len(whole) - end})
		start = end
	}
	return pages
}

// pageAt returns the index of the page that holds an offset.
func pageAt(pages []textPage, offset int) int {
	at := 0
	for at+1 < len(pages) && pages[at+1].before <= offset {
		at++
	}
	return at
}

// paged draws a paragraph's entry for one page of its text, with buttons to turn
// the pages if there are others.
func (f *Fields) paged(entry kit.Entry) kit.Node {
	whole := entry.Value
	pages := pagesOf(whole)
	page := f.pages[entry.Key]
	// Splitting a page that is being typed in would move the cursor.
	inUse := f.Focused() == entry.Key
	limit := longestPage
	if inUse {
		limit = longestPageInUse
	}
	if !page.fits(whole, limit) || (len(pages) == 1 && !inUse) {
		page = pages[pageAt(pages, page.before)]
		f.pages[entry.Key] = page
	}

	end := len(whole) - page.after
	withRest := func(typed string) string { return whole[:page.before] + typed + whole[end:] }
	shown := entry
	shown.Value = whole[page.before:end]
	shown.Part = fmt.Sprint(page)
	shown.TakesLongText = true
	shown.Typing = func(typed string) { entry.Typing(withRest(typed)) }
	shown.Commit = func(typed string, final bool) bool { return entry.Commit(withRest(typed), final) }
	if page == (textPage{}) {
		return shown
	}

	at := pageAt(pages, page.before)
	turnTo := func(glyph string, to int) kit.Node {
		// The click stores any typing first, which may move the pages' ends. So only
		// the start is set, and the next redraw finds the page that holds it.
		start := pages[min(max(to, 0), len(pages)-1)].before
		return kit.IconButton(glyph, func() { f.pages[entry.Key] = textPage{before: start, after: unknown} })
	}
	turner := kit.Row(
		kit.Spacer(),
		turnTo("«", 0),
		turnTo("‹", at-1),
		kit.Note(fmt.Sprint(at+1, " / ", len(pages))),
		turnTo("›", at+1),
		turnTo("»", len(pages)-1),
	)
	return kit.Col(kit.Grow(shown), turner.Gap(2))
}
