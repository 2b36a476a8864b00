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

func (r *runner) expect(rest string) {
	names, list := splitNames(rest)
	views := r.lookAt(names)
	for _, item := range items(list) {
		r.expectItem(views, item)
	}
	r.assertionHeld()
}

// expectItem checks one item of an expect line: "no LABEL", "LABEL ~ PART",
// "LABEL = TEXT", "LABEL 12" or "LABEL".
func (r *runner) expectItem(views []view, item string) {
	if label, absent := strings.CutPrefix(item, "no "); absent {
		if r.find(views, label, control.exists) != nil {
			r.fail("%q is there", label)
		}
		return
	}
	if label, part, ok := strings.Cut(item, " ~ "); ok {
		r.expectText(views, label, part, strings.Contains)
		return
	}

	label, want := splitLabel(item)
	endsInNumber := strings.ContainsAny(want, "0123456789")
	if strings.Contains(item, "=") || (endsInNumber && r.find(views, label, control.reads) != nil) {
		r.expectText(views, label, want, func(got, want string) bool { return got == want })
		return
	}
	found := r.need(views, item, control.exists)
	r.emit(r.checkWording(found.basis)...)
}

// expectText checks that one of the ways in which a control reads matches want.
func (r *runner) expectText(views []view, label, want string, matches func(got, want string) bool) {
	found := r.need(views, label, control.reads)
	isWanted := func(m text.Msg) bool { return matches(cmp.Or(r.say(m), "-"), want) }
	if !slices.ContainsFunc(found.shows, isWanted) {
		r.fail("%s is %q, not %q", label, r.say(found.shows[0]), want)
	}
	r.emit(r.checkWording(found.basis)...)
}

func (r *runner) journalHas(part string, want bool) {
	if slices.ContainsFunc(r.written, func(e domain.Event) bool { return strings.Contains(r.line(e), part) }) != want {
		r.fail("the journal says %q: %t", part, !want)
	}
	r.assertionHeld()
}

// is reports whether m reads as label in English.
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
