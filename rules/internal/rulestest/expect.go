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
func (tb *table) assertionHeld() { maps.Copy(tb.asserted, tb.emitted) }

func (r *reader) expect(rest string) {
	names, list := heading(rest)
	controls := r.controlsFor(r.ids(names))
	for _, item := range items(list) {
		r.expectItem(controls, item)
	}
	r.assertionHeld()
}

func (r *reader) expectItem(controls []control, item string) {
	if label, absent := strings.CutPrefix(item, "no "); absent {
		if r.find(controls, label, control.exists) != nil {
			r.fail("%q is there", label)
		}
		return
	}
	if found := r.find(controls, item, control.exists); found != nil {
		r.emit(r.checkWording(found.basis)...)
		return
	}
	matches := func(got, want string) bool { return got == want }
	label, want := pair(item)
	if before, part, partly := strings.Cut(item, " ~ "); partly {
		label, want, matches = before, part, strings.Contains
	} else if !strings.Contains(item, "=") && !strings.ContainsAny(want, "0123456789") {
		label = item // it named something that is not there
	}
	found := r.need(controls, label, control.reads)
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

func (tb *table) is(m text.Msg, label string) bool { return tb.say(m) == label }

// find is the first control that fits and has that label, or nil.
func (tb *table) find(controls []control, label string, fits func(control) bool) *control {
	want := split(label, " / ")
	for i, c := range controls {
		if len(want) == 0 || !fits(c) || !tb.is(c.path[len(c.path)-1], want[len(want)-1]) {
			continue
		}
		missing := want[:len(want)-1]
		for _, place := range c.path[:len(c.path)-1] {
			if len(missing) > 0 && tb.is(place, missing[0]) {
				missing = missing[1:]
			}
		}
		if len(missing) == 0 {
			return &controls[i]
		}
	}
	return nil
}

// need is find, failing with a list of what there is.
func (tb *table) need(controls []control, label string, fits func(control) bool) *control {
	found := tb.find(controls, label, fits)
	if found == nil {
		var there []string
		for _, c := range controls {
			if own := tb.say(c.path[len(c.path)-1]); fits(c) && !slices.Contains(there, own) {
				there = append(there, own)
			}
		}
		tb.fail("there is no %q among: %s", label, strings.Join(there, ", "))
	}
	return found
}
