package kit

import (
	"slices"
	"strings"
)

// words are the first few labels in n, in reading order.
func words(n Node, most int) []string {
	switch n := n.(type) {
	case *Label:
		if said := strings.Trim(n.text, " ▾▼⏎⋯"); len([]rune(said)) > 0 {
			return []string{clipped(said)}
		}
	case *Box:
		var all []string
		for _, item := range n.items {
			if len(all) < most {
				all = append(all, words(item, most-len(all))...)
			}
		}
		return all
	}
	return nil
}

// name is what a spot says, or its hint if it says too little.
func (s spot) name() string {
	said := strings.Join(words(s.box, 2), " ")
	if len([]rune(said)) < 2 && s.hint != nil {
		said, _, _ = strings.Cut(s.hint(), "\n")
	}
	return said
}

// Named says what the controls in a box are called, where their own words do not.
func (b *Box) Named(caption string) *Box {
	b.caption = caption
	return b
}

// item lists a spot by its words, with its caption or else its row beside them.
func (s spot) item() Item {
	label, within := "", s.caption
	if s.box != nil && s.area.H <= tallestGlow {
		label = s.name()
	} else if s.field == "" {
		return Item{}
	}
	if row := words(s.row, 1); within == "" && len(row) > 0 {
		within = row[0]
	}
	typable := strings.ReplaceAll(label, " · ", " ")
	switch {
	case label == "":
		return Item{Label: within}
	case within == "" || strings.HasPrefix(label, within):
		return Item{Label: label, Names: []string{typable}}
	}
	return Item{Label: label, Detail: within, Names: []string{typable + within, within + typable}}
}

// Controls lists everything that can be clicked or typed in, in the window or in
// its topmost pop-up, so that all of it can be reached from the keyboard.
// Secondary names what a secondary click does.
func (h *Host) Controls(secondary string) []Item {
	var first, fields, second []Item
	var gather func(p *paper)
	gather = func(p *paper) {
		for _, s := range p.spots {
			item := s.item()
			if item.Label == "" {
				continue
			}
			item.Pick = func() { h.Focus(s.field) }
			if s.field != "" {
				fields = append(fields, item)
			}
			item.Pick = s.tap
			if s.tap != nil {
				first = append(first, item)
			}
			item.Pick = s.second
			item.Label = item.Label + " " + secondary
			if s.second != nil {
				second = append(second, item)
			}
		}
		for _, object := range p.objects {
			if inner, ok := object.(interface{ sheet() *paper }); ok {
				gather(inner.sheet())
			}
		}
	}
	gather(&h.top().paper)
	return slices.Concat(first, fields, second)
}

func (p *paper) sheet() *paper { return p }

func clickable(n Node) bool {
	b, ok := n.(*Box)
	return ok && b.spot.tap != nil
}
