// Package sidebar is the right-hand column of the screens on which play happens.
package sidebar

import (
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui/logview"
	"takuban/gui/internal/ui/question"
)

const leastLogHeight = 90

// View draws the open question over the journal's latest lines. With no
// question it draws idle there, which may be nil.
func View(questions *question.Panel, log *logview.Viewer, idle kit.Node) kit.Node {
	top := questions.View()
	if top == nil {
		top = idle
	}
	return kit.FixedWidth(question.PanelWidth, kit.Sized(func(width, height float32) kit.Node {
		column := kit.Col().Gap(kit.Gutter)
		if top != nil {
			column.Add(kit.Stack(top).Height(min(kit.HeightOf(top, width), height-leastLogHeight)))
		}
		return column.Add(kit.Grow(log.Recent()))
	}))
}
