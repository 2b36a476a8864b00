package kit

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Named says what the controls in a box are called, where their own words do not.
func (b *Box) Named(caption string) *Box {
	b.caption = caption
	return b
}

// Controls lists everything that can be clicked or typed in, in the window or in
// its topmost pop-up, so that all of it can be reached from the keyboard. An
// item for a secondary click has secondarySuffix after its label.
func (root *Root) Controls(secondarySuffix string) []Item {
	var taps, fields, secondaryTaps []Item
	for _, hit := range allHitAreas(&root.topLayer().drawList) {
		item := hit.item()
		if item.Label == "" {
			continue
		}
		if hit.fieldKey != "" {
			item.Pick = func() { root.Focus(hit.fieldKey) }
			fields = append(fields, item)
		}
		if hit.hasTap() {
			item.Pick = hit.tap
			taps = append(taps, item)
		}
		if hit.hasSecondaryTap() {
			item.Pick = hit.secondaryTap
			item.Label += " " + secondarySuffix
			secondaryTaps = append(secondaryTaps, item)
		}
	}
	return slices.Concat(taps, fields, secondaryTaps)
}

// allHitAreas lists a list's hit areas, and then those of the layers inside it.
func allHitAreas(list *drawList) []hitArea {
	all := slices.Clone(list.hitAreas)
	for _, object := range list.objects {
		if inner, ok := object.(interface{ asDrawList() *drawList }); ok {
			all = append(all, allHitAreas(inner.asDrawList())...)
		}
	}
	return all
}

// item names a hit area by its own words, with its caption or else its row's
// first words beside them. The label is empty if it has no name.
func (a hitArea) item() Item {
	var label string
	if a.box != nil && a.area.H <= tallestControl {
		label = a.label()
	} else if a.fieldKey == "" {
		return Item{}
	}
	group := a.caption
	if rowWords := firstWords(a.row, 1); group == "" && len(rowWords) > 0 {
		group = rowWords[0]
	}

	typable := strings.ReplaceAll(label, " · ", " ")
	switch {
	case label == "":
		return Item{Label: group}
	case group == "" || strings.HasPrefix(label, group):
		return Item{Label: label, Names: []string{typable}}
	}
	return Item{Label: label, Detail: group, Names: []string{typable + group, group + typable}}
}

// label returns what a hit area says, or its hint if it shows only a symbol.
func (a hitArea) label() string {
	label := strings.Join(firstWords(a.box, 2), " ")
	if utf8.RuneCountInString(label) < 2 && a.hasHint() {
		label, _, _ = strings.Cut(a.hint(), "\n")
	}
	return label
}

// firstWords returns the texts of the first few labels in n, in reading order.
func firstWords(n Node, most int) []string {
	switch n := n.(type) {
	case *Label:
		if words := strings.Trim(n.text, " ▼⏎⋯"); words != "" {
			return []string{asOneLine(words)}
		}
	case *Box:
		var all []string
		for _, item := range n.items {
			if len(all) < most {
				all = append(all, firstWords(item, most-len(all))...)
			}
		}
		return all
	}
	return nil
}

// isListRow reports whether the box is a low row whose first node is not a
// control. That node then names the controls in the row.
func (b *Box) isListRow(height float32) bool {
	if b.direction != across || height >= 2*LineHeight || b.IsEmpty() {
		return false
	}
	first, isBox := b.items[0].(*Box)
	return !isBox || !first.hitArea.hasTap()
}
