package domain

import "takuban/domain/text"

// GrowthView describes how one character can grow after play.
type GrowthView struct {
	Rows []GrowthRow
	// Notes say what else the end of play brought.
	Notes []text.Msg
	// Empty is shown if there are no rows, and says why.
	Empty text.Msg
	// AddMark is the action that gives a growth mark by hand.
	AddMark Action
	// Blocks are the other ways to grow, such as training.
	Blocks []Block
}

// GrowthRow is one thing that may grow, such as a marked skill.
type GrowthRow struct {
	Key   string
	Label text.Msg
	// Why says how the row was earned, and Formula what it gives.
	Why, Formula text.Msg
	Rule         RuleID
	Audience     Audience
	// HasCheck is set if a check comes before the gain.
	HasCheck bool
	// Early is set until the rules allow the row to be rolled.
	Early bool
	// Done is set once it has been rolled or settled.
	Done bool
	// Roll and Gain are the dice of a finished row, or 0 where there were none.
	Roll, Gain int
	// From is the value before growth and To the value after.
	From, To int
	// Result, if set, is shown in place of From and To.
	Result text.Msg
	// Grow is the command that asks for the row's dice.
	Grow Command
	// Settle is the command that finishes the row without dice. Its Value is the
	// final number, or the gain after a plus sign.
	Settle Command
}
