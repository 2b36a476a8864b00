package runequest

import (
	"takuban/domain/dice"
)

// dicePlus returns dice such as 2D6+6 or 1D3−1.
func dicePlus(count, sides, plus int) dice.Expr { return dice.D(count, sides).Plus(dice.Flat(plus)) }

// flatPlus returns what an expression adds to its dice: 1 for 1D8+1.
func flatPlus(e dice.Expr) int { return e.Roll(func(int) int { return 0 }).Total }

// diceOnly returns an expression's dice without its flat plus.
func diceOnly(e dice.Expr) dice.Expr { return resizeDice(e, func(sides int) int { return sides }) }

// resizeDice is diceOnly with a new number of sides for each die.
func resizeDice(e dice.Expr, resize func(sides int) int) dice.Expr {
	// Rolling an expression is the one way to visit its dice.
	var sizes []int
	e.Roll(func(sides int) int {
		sizes = append(sizes, max(resize(sides), 1))
		return 1
	})

	var resized dice.Expr
	for len(sizes) > 0 {
		alike := 1
		for alike < len(sizes) && sizes[alike] == sizes[0] {
			alike++
		}
		resized = resized.Plus(dice.D(alike, sizes[0]))
		sizes = sizes[alike:]
	}
	return resized
}
