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
	Params []PaletteParam
	Lines  []PaletteLine
}

// PaletteParam is a value under a label that commands and importers know.
type PaletteParam struct {
	Label string
	Value text.Msg
}

// Carry appends a param.
func (p *Palette) Carry(label string, value any) {
	p.Params = append(p.Params, PaletteParam{Label: label, Value: text.Of(value)})
}

// PaletteLine is one command, with what it is called.
type PaletteLine struct {
	Command string
	Label   text.Msg
}

// Add appends a line.
func (p *Palette) Add(command string, label text.Msg) {
	p.Lines = append(p.Lines, PaletteLine{Command: command, Label: label})
}

// AddChecks appends a line for each value that can be rolled: the prefix, then its number.
func (p *Palette) AddChecks(prefix string, values []Value) {
	for _, v := range values {
		if v.Roll != nil && v.Text.IsZero() {
			p.Add(prefix+text.Of(v.Number).Text, v.Label)
		}
	}
}
