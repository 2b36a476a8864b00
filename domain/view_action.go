package domain

import (
	"maps"
	"slices"

	"takuban/domain/grid"
	"takuban/domain/text"
)

// Action describes something that the GM can do: a button, with the command that it sends.
type Action struct {
	Label, Detail text.Msg
	// Cost is what it uses up, in a word or two.
	Cost    text.Msg
	Rule    RuleID
	Command Command
	// Inputs are asked for first. Each is added to the command by Command.WithInput.
	Inputs []Field
	// Targets, if there are any, are the choices for the command's Target.
	Targets []Target
	// Among, if there are any, are the choices for the command's Who, of which the
	// GM may pick several. Those already in Who start as picked.
	Among []ID
	// Area, if set, has the GM pick a cell of the map for the command's Cells.
	Area *AreaPick
	// Barred is why the rules refuse the action now, or nil if they allow it.
	Barred *Refusal
	// Attack is set if it strikes at one target, so that its odds can be shown.
	Attack bool
	// Primary is set on the usual thing to do.
	Primary bool
	// Spends is set if it uses up something scarce, such as a spell, that the GM has
	// not already chosen to spend. Enter alone never does it.
	Spends bool
	// Rare is set on an action that is kept a click further away.
	Rare bool
	// BeginsFight is set if it starts a fight or joins one, which the screen then shows.
	BeginsFight bool
	// NeedsLanguage has the screen set the input InputLanguage, for an action that names characters.
	NeedsLanguage bool
}

// InputLanguage is the key of the input that holds the window's language. See Action.NeedsLanguage.
const InputLanguage = "language"

// AreaPick describes an area effect, for which the GM picks a cell.
type AreaPick struct {
	// Radius is how many steps from that cell are affected.
	Radius int
	// Covers, if set, returns the affected cells instead, for an area of another shape.
	Covers func(picked grid.Cell) []grid.Cell
}

// Cells returns the cells that are affected if that one is picked, in no fixed order.
func (a AreaPick) Cells(shape grid.Shape, picked grid.Cell) []grid.Cell {
	if a.Covers != nil {
		return a.Covers(picked)
	}
	anyCell := func(grid.Cell) bool { return true }
	inRadius := grid.Reach(shape, picked, a.Radius, anyCell)
	return slices.Collect(maps.Keys(inRadius))
}

// Target is someone whom an action can be aimed at.
type Target struct {
	Who    ID
	Detail text.Msg
	// Barred is why the rules refuse this target now, or nil if they allow it.
	Barred *Refusal
	// Path, if set, is the way across the map that the action would take.
	Path []grid.Cell
}

// Offers are the actions that belong to no one character.
type Offers struct {
	// Methods are the ways of creating a character step by step.
	Methods []Action
	// Templates each make a finished NPC at once.
	Templates []Action
	// QuickFoe makes a foe from the few numbers that it fights with.
	QuickFoe Action
	// Party and Rewards are for several characters at once. The screen puts them
	// in the command's Who.
	Party, Rewards []Action
	// Scenes are further pages of the Session screen.
	Scenes []Page
}
