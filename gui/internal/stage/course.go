package stage

import (
	"strconv"

	"takuban/domain"
	"takuban/gui/internal/kit"
)

// course draws a line of numbered places, with the faces of those on each.
func (s *Stage) course(c *domain.Course) kit.Node {
	if c == nil {
		return nil
	}
	line := kit.Row().Stretch().Gap(3)
	for at, caption := range c.Places {
		faces := kit.Flow().Gap(2)
		for _, id := range c.At[at] {
			if who := s.World().Character(id); who != nil {
				faces.Add(kit.Stack(s.Face(who).Disc(28)).Width(28).Hint(s.Name(id)))
			}
		}
		place := kit.Col(
			kit.Text(
				strconv.Itoa(at),
			).Bold().Centre(),
			kit.Stack(kit.Note(s.Say(caption)).Size(11).Centre()).Height(18),
			faces,
			kit.Stack().Height(4),
		).Pad(5, 3).Fill(kit.Well)
		if !faces.Empty() {
			place.Fill(kit.Raised).Border(kit.Accent)
		}
		line.Add(place.Share(1))
	}
	return line
}
