package rulestest

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// assertionHeld counts the rules that were emitted so far as tested.
func (tb *table) assertionHeld() {
	tb.assertions++
	maps.Copy(tb.asserted, tb.emitted)
}

func (r *reader) expect(rest string) {
	names, list := heading(rest)
	views := r.lookAt(names)
	for _, item := range items(list) {
		r.expectItem(views, item)
	}
	r.assertionHeld()
}

func (r *reader) expectItem(views []view, item string) {
	if label, absent := strings.CutPrefix(item, "no "); absent {
		if r.find(views, label, control.exists) != nil {
			r.fail("%q is there", label)
		}
		return
	}
	matches := func(got, want string) bool { return got == want }
	label, want := pair(item)
	if before, part, partly := strings.Cut(item, " ~ "); partly {
		label = before
		want = part
		matches = strings.Contains
	} else if !strings.Contains(item, "=") && (!strings.ContainsAny(want, "0123456789") || r.find(views, label, control.reads) == nil) {
		r.emit(r.checkWording(r.need(views, item, control.exists).basis)...)
		return
	}
	found := r.need(views, label, control.reads)
	if !slices.ContainsFunc(found.shows, func(m text.Msg) bool { return matches(cmp.Or(r.say(m), "-"), want) }) {
		r.fail("%s is %q, not %q", label, r.say(found.shows[0]), want)
	}
	r.emit(r.checkWording(found.basis)...)
}

func (r *reader) journalHas(part string, want bool) {
	if slices.ContainsFunc(r.written, func(e domain.Event) bool { return strings.Contains(r.line(e), part) }) != want {
		r.fail("the journal says %q: %t", part, !want)
	}
	r.assertionHeld()
}

func (tb *table) is(m text.Msg, label string) bool {
	if m.ID == "" || len(m.Args) > 0 {
		return tb.say(m) == label
	}
	if _, known := tb.wordings[m.ID]; !known {
		tb.wordings[m.ID] = tb.say(m)
	}
	return tb.wordings[m.ID] == label
}

// isAt reports whether p has the last of the labels, within places that have
// the others.
func (tb *table) isAt(p *place, labels []string) bool {
	last := len(labels) - 1
	if last < 0 || !tb.is(p.label, labels[last]) {
		return false
	}
	for p = p.in; p != nil && last > 0; p = p.in {
		if tb.is(p.label, labels[last-1]) {
			last--
		}
	}
	return last == 0
}

// find is the first control that fits and has that label, or nil.
func (tb *table) find(views []view, label string, fits func(control) bool) *control {
	labels := split(label, " / ")
	for _, v := range views {
		if at := slices.IndexFunc(v(), func(c control) bool { return fits(c) && tb.isAt(c.place, labels) }); at >= 0 {
			return &v()[at]
		}
	}
	return nil
}

// need is find, failing with a list of what there is.
func (tb *table) need(views []view, label string, fits func(control) bool) *control {
	found := tb.find(views, label, fits)
	if found == nil {
		var there []string
		for _, c := range controlsOf(views) {
			if own := tb.say(c.label); fits(c) && !slices.Contains(there, own) {
				there = append(there, own)
			}
		}
		tb.fail("there is no %q among: %s", label, strings.Join(there, ", "))
	}
	return found
}
