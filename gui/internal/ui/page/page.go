// Package page draws the pages and blocks in which a system describes a sheet,
// a stage of character creation or a scene.
package page

import (
	"fmt"
	"strconv"

	"takuban/domain"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui"
	"takuban/gui/internal/ui/action"
	"takuban/gui/internal/ui/command"
	"takuban/gui/internal/ui/form"
	"takuban/gui/internal/ui/images"
	"takuban/gui/internal/ui/value"
)

const bodyMapHeight = 250

// Mode says how a page's numbers are drawn.
type Mode int

// The modes.
const (
	// Playing shows numbers that a click rolls or explains.
	Playing Mode = iota
	// Editing shows the numbers that can be changed as fields.
	Editing
)

// Viewer draws pages.
type Viewer struct {
	*ui.Context
	Commands *command.Runner
	Actions  *action.Runner
	Values   *value.Viewer
	Fields   *form.Fields
	Images   *images.Library
}

// Page draws a page's columns, each scrolling by itself. A column's key is the
// page's, a slash and its index.
func (v *Viewer) Page(key string, page domain.Page, mode Mode) kit.Node {
	columns := kit.Row().Stretch().Gap(kit.Gutter)
	for i, blocks := range page.Columns {
		column := kit.Col().Gap(12).Pad(4, 2)
		for _, block := range blocks {
			column.Add(v.Block(block, mode))
		}
		columns.Add(kit.Card(kit.Grow(kit.Scroll(fmt.Sprint(key, "/", i), column))).Pad(6, 6).Share(1))
	}
	return columns
}

// Block draws whichever parts a block has.
func (v *Viewer) Block(b domain.Block, mode Mode) kit.Node {
	tiles := kit.Flow()
	for _, tile := range b.Tiles {
		width := max(kit.WidthOf(kit.Note(v.Say(tile.Label)))+16, 72)
		tiles.Add(v.Tile(tile, mode).Width(width).Fill(kit.Raised))
	}
	rows := kit.Col()
	for _, row := range b.Values {
		rows.Add(v.valueRow(row, mode))
	}
	return kit.Col(
		kit.Caption(v.Say(b.Title)).OrNothing(),
		kit.Note(v.Say(b.Note)).Wrap().OrNothing(),
		tiles.OrNothing(),
		rows.OrNothing(),
		v.Values.BodyLegend(b.Body),
		v.Values.BodyMap(b.Body, bodyMapHeight),
		v.course(b.Course),
		v.Fields.Group(b.Fields...),
		v.table(b, mode),
		v.buttons(b.Actions),
	).Gap(5)
}

func (v *Viewer) buttons(actions []domain.Action) kit.Node {
	if len(actions) == 1 {
		// A menu of one would only hide it.
		only := actions[0]
		only.Rare = false
		actions = []domain.Action{only}
	}
	return kit.Flow(v.Actions.Buttons(actions, v.Actions.Start)...).OrNothing()
}

// course draws a chase's line of numbered places, with the faces of those on each.
func (v *Viewer) course(c *domain.Course) kit.Node {
	if c == nil {
		return nil
	}
	line := kit.Row().Stretch().Gap(3)
	for i, caption := range c.Places {
		faces := kit.Flow().Gap(2)
		for _, id := range c.At[i] {
			if who := v.World().Character(id); who != nil {
				faces.Add(kit.Stack(v.Images.Face(who).Disc(28)).Width(28).Hint(v.NameOf(id)))
			}
		}
		place := kit.Col(
			kit.Text(strconv.Itoa(i)).Bold().Centre(),
			kit.Stack(kit.Note(v.Say(caption)).Size(11).Centre()).Height(18),
			faces,
			kit.Stack().Height(4),
		).Pad(5, 3).Fill(kit.Sunken)
		if !faces.IsEmpty() {
			place.Fill(kit.Raised).Border(kit.Accent)
		}
		line.Add(place.Share(1))
	}
	return line
}
