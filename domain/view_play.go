package domain

import (
	"takuban/domain/grid"
	"takuban/domain/text"
)

// FightView is the state of a round.
type FightView struct {
	// Phase says what part of the round it is.
	Phase text.Msg
	Track []Slot
	// Turn is whose turn it is. It is empty when everyone has had theirs.
	Turn ID
	// Next is what moves the fight on from here.
	Next Action
	// Actions are for the whole round.
	Actions []Action
	// Tokens add to how combatants are drawn, and Links join pairs of them.
	Tokens map[ID]TokenView
	Links  [][2]ID
}

// TokenView is what a token shows besides its face and its first gauge.
type TokenView struct {
	// Pips are the points left of MostPips.
	Pips, MostPips int
	// Badge is a character or two.
	Badge text.Msg
}

// Slot is a place on the turn track.
type Slot struct {
	Label         text.Msg
	Entries       []SlotEntry
	Current, Past bool
}

// SlotEntry is a combatant in a slot.
type SlotEntry struct {
	Who  ID
	Note text.Msg
}

// TurnView is what one combatant can do.
type TurnView struct {
	// Status is what the combatant has used or has left this round.
	Status text.Msg
	// MayAct is set if it shares the turn, and so can act ahead of whoever has it.
	MayAct bool
	// Figures are the few numbers that it fights with.
	Figures []Value
	Actions []Action
	// Target is whom it attacked last, or its likeliest target.
	Target ID
	// Reach gives the cost of moving to each cell in reach, and Threat lists
	// the cells that it can strike.
	Reach  map[grid.Cell]int
	Threat []grid.Cell
	// Danger lists the cells that its foes hold against it.
	Danger []grid.Cell
}

// GrowthView is one character's growth.
type GrowthView struct {
	Rows []GrowthRow
	// Notes say what else the end of play brought, and Empty why there is no row.
	Notes []text.Msg
	Empty text.Msg
	// AddMark gives a mark by hand.
	AddMark Action
	// Blocks are the other ways to grow.
	Blocks []Block
}

// GrowthRow is one thing that may grow.
type GrowthRow struct {
	Key string
	// Why says how the row was earned, and Formula what it gives.
	Label, Why, Formula text.Msg
	Rule                RuleID
	Audience            Audience
	// HasCheck is set if a check comes before the gain.
	HasCheck bool
	// Early is set until the rules allow the row to be rolled.
	Early bool
	Done  bool
	// Roll and Gain are the dice of a finished row, or 0 where there were none.
	Roll, Gain int
	// From is the value before growth and To the value after.
	From, To int
	// Result, if set, is shown in place of From and To.
	Result text.Msg
	// Grow asks for the row's dice. Settle takes the final value instead, or
	// the gain after a plus sign.
	Grow, Settle Command
}
