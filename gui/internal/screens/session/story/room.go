package story

import (
	"takuban/domain"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui/page"
)

// roomWidth is for a wide window. In a narrow one, the text keeps half of the space.
const roomWidth = 290

// withRoom puts beside a scene's text what the rules make of it as a room, if they do.
func (s *Screen) withRoom(scene *domain.Scene, content kit.Node) kit.Node {
	explorer, ok := s.System().(domain.Explorer)
	if !ok || scene.Scenario == "" {
		return content
	}
	describe := func() []domain.Block { return explorer.Room(s.World(), scene) }
	blocks := s.cachedRoom.Get(s.Context, string(scene.ID), describe)
	if len(blocks) == 0 {
		return content
	}
	column := kit.Col().Gap(10).Pad(2, 2)
	for _, block := range blocks {
		column.Add(s.Pages.Block(block, page.Playing))
	}
	room := kit.Col(kit.Grow(kit.Scroll("room/"+string(scene.ID), column))).Fill(kit.Sunken).Pad(6, 4)
	return kit.Sized(func(width, _ float32) kit.Node {
		const gap = 10
		beside := kit.FixedWidth(min(roomWidth, (width-gap)/2), room)
		return kit.Row(kit.Col(kit.Grow(content)).Share(1), beside).Stretch().Gap(gap)
	})
}
