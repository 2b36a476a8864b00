package domain

import "takuban/domain/text"

// Chatter is a system that words its rolls for the dice bots of virtual tables.
// Without it, whatever can be rolled is taken for a plain percentile roll.
type Chatter interface {
	Palette(w *World, c *Character) Palette
}

// Palette is a character's rolls in BCDice notation.
type Palette struct {
	// Bot is BCDice's name for the game.
	Bot        string
	Initiative int
	// Params are values to carry besides the characteristics.
	Params []Labelled
	Lines  []PaletteLine
}

// PaletteLine is one command, with what it is called.
type PaletteLine struct {
	Command string
	Label   text.Msg
}
