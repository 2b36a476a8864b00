package dice

import (
	"strings"

	"takuban/domain/text"
)

// Face reads one die as it lies on the table: 00 is 100, and 0 on a D10 is 10.
func Face(typed string, sides int) (int, error) {
	typed = text.Narrow(typed)
	switch {
	case sides == 100 && typed == "00", sides == 10 && typed == "0":
		return sides, nil
	}
	face, err := text.Number(typed)
	if err == nil && (face < 1 || face > sides) {
		return 0, text.Fail("dice.impossible", face, D(1, sides), 1, sides)
	}
	return face, err
}

// Read takes what was rolled for e at the table. It accepts each face in turn
// ("3 4"), the sum of each kind of dice, the sum of all the dice before any
// constant, or the final total after an equals sign ("=9").
func (e Expr) Read(typed string) (Result, error) {
	typed = text.Narrow(typed)
	if total, final := strings.CutPrefix(typed, "="); final {
		return e.readTotal(total)
	}
	parts := strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(" ,+、", r) })
	groups := e.root.throws()
	switch len(parts) {
	case 0:
		return Result{}, text.Fail("dice.nothing-typed")
	case e.Count():
		return e.readFaces(parts)
	case len(groups):
		return e.readGroups(parts)
	case 1:
		if e.node().additive() {
			return e.readSum(parts[0])
		}
	}
	return Result{}, text.Fail("dice.type-each", e.Count(), e)
}

func (e Expr) readTotal(typed string) (Result, error) {
	total, err := text.Number(typed)
	if err == nil && (total < e.Min() || total > e.Max()) {
		err = text.Fail("dice.impossible", total, e, e.Min(), e.Max())
	}
	return Result{Total: total}, err
}

func (e Expr) readFaces(parts []string) (Result, error) {
	var failure error
	r := e.Roll(func(sides int) int {
		face, err := Face(parts[0], sides)
		parts = parts[1:]
		if err != nil {
			failure = err
			return 1
		}
		return face
	})
	return r, failure
}

func (e Expr) readGroups(parts []string) (Result, error) {
	var failure error
	total := e.node().total(func(group *node) int {
		read := Expr{group}.readTotal
		if group.n == 1 {
			read = Expr{group}.Read // which knows that 0 on a D10 is 10
		}
		sum, err := read(parts[0])
		parts = parts[1:]
		if err != nil {
			failure = err
			return group.low
		}
		return sum.Total
	})
	return Result{Total: total}, failure
}

func (e Expr) readSum(typed string) (Result, error) {
	sum, err := text.Number(typed)
	flat := e.node().total(func(*node) int { return 0 })
	if err == nil && (sum+flat < e.Min() || sum+flat > e.Max()) {
		err = text.Fail("dice.impossible", sum, e, e.Min()-flat, e.Max()-flat)
	}
	return Result{Total: sum + flat}, err
}

// additive reports whether n only adds and subtracts its dice, so that their
// sum is all that matters.
func (n *node) additive() bool {
	switch n.op {
	case constant, throw:
		return true
	case negate:
		return n.left.additive()
	case add, subtract:
		return n.left.additive() && n.right.additive()
	default:
		return n.throws() == nil
	}
}
