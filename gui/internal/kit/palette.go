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

// Controls lists everything that can be clicked in the window, or in its topmost
// pop-up, so that all of it can be reached from the keyboard. Secondary names
// what a secondary click does.
func (h *Host) Controls(secondary string) []Item {
	var first, second []Item
	var gather func(p *paper)
	gather = func(p *paper) {
		for _, s := range p.spots {
			if s.box == nil || s.area.H > tallestGlow || s.name() == "" {
				continue
			}
			item := Item{Label: s.name()}
			if row := words(s.row, 1); len(row) > 0 && !strings.HasPrefix(item.Label, row[0]) {
				item.Detail, item.Names = row[0], []string{item.Label + row[0]}
			}
			if item.Pick = s.tap; s.tap != nil {
				first = append(first, item)
			}
			if item.Pick, item.Label = s.second, item.Label+" "+secondary; s.second != nil {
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
	return slices.Concat(first, second)
}

func (p *paper) sheet() *paper { return p }

func clickable(n Node) bool {
	b, ok := n.(*Box)
	return ok && b.spot.tap != nil
}
