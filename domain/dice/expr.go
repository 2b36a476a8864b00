// Package dice reads and rolls dice expressions, and reads the dice that
// people roll and type. Its errors are made by text.Fail, for showing to the GM.
package dice

import "math/rand/v2"

// Expr is an immutable dice expression such as 2D6+3. The zero Expr is the constant 0.
type Expr struct {
	root *node
}

// Flat returns the expression that is the constant n.
func Flat(n int) Expr { return Expr{&node{op: constant, value: n, low: n, high: n}} }

// D returns the expression for count dice with that many sides: D(2, 6) is 2D6.
func D(count, sides int) Expr {
	return Expr{&node{op: diceGroup, count: count, sides: sides, low: count, high: count * sides}}
}

// node returns the root, which for the zero Expr is the constant 0.
func (e Expr) node() *node {
	if e.root == nil {
		return &node{op: constant}
	}
	return e.root
}

// IsZero reports whether e is the constant 0.
func (e Expr) IsZero() bool {
	n := e.node()
	return n.op == constant && n.value == 0
}

// Min returns the lowest total that e can give.
func (e Expr) Min() int { return e.node().low }

// Max returns the highest total that e can give. A subtracted die counts as 1.
func (e Expr) Max() int { return e.node().high }

// Count returns how many dice e rolls.
func (e Expr) Count() int {
	count := 0
	for _, group := range e.root.groups() {
		count += group.count
	}
	return count
}

// Plus returns e + other. It leaves out a 0, and writes 1D6-2 rather than 1D6+-2.
func (e Expr) Plus(other Expr) Expr {
	if other.IsZero() {
		return e
	}
	if e.IsZero() {
		return other
	}
	isNegativeConstant := other.root.op == constant && other.root.value < 0
	if isNegativeConstant || other.root.op == negate {
		return Expr{binary(subtract, e.root, other.Negated().root)}
	}
	return Expr{binary(add, e.root, other.root)}
}

// Negated returns −e.
func (e Expr) Negated() Expr {
	n := e.node()
	switch n.op {
	case constant:
		return Flat(-n.value)
	case negate:
		return Expr{n.left}
	default:
		return Expr{&node{op: negate, left: n, low: -n.high, high: -n.low}}
	}
}

// Halved returns half of e, rounded up. A penalty, which is never above 0, is
// rounded away from zero instead.
func (e Expr) Halved() Expr {
	if e.IsZero() {
		return e
	}
	isPenalty := e.Min() < 0 && e.Max() <= 0
	if isPenalty {
		return e.Negated().Halved().Negated()
	}
	return Expr{binary(divideUp, e.root, Flat(2).root)}
}

// DoubleDice returns e with twice as many of each die, and its constants
// unchanged: 1D6+2 becomes 2D6+2.
func (e Expr) DoubleDice() Expr {
	n := e.node()
	switch n.op {
	case constant:
		return e
	case diceGroup:
		return D(2*n.count, n.sides)
	case negate:
		return Expr{n.left}.DoubleDice().Negated()
	default:
		left := Expr{n.left}.DoubleDice()
		right := Expr{n.right}.DoubleDice()
		return Expr{binary(n.op, left.node(), right.node())}
	}
}

// Twice returns e rolled twice and added up: 1D6+2 becomes 2D6+4.
func (e Expr) Twice() Expr {
	n := e.node()
	switch n.op {
	case constant:
		return Flat(2 * n.value)
	case diceGroup:
		return e.DoubleDice()
	case add, subtract:
		left := Expr{n.left}.Twice()
		right := Expr{n.right}.Twice()
		return Expr{binary(n.op, left.node(), right.node())}
	default:
		return e.Plus(e)
	}
}

// Result is a rolled expression.
type Result struct {
	Total int `json:"total"`
	// Faces are the single dice, from left to right. It is empty if only sums were typed.
	Faces []int `json:"faces,omitempty"`
}

// Roller returns the face of one die, from 1 to sides.
type Roller func(sides int) int

// Random is the Roller of fair dice.
func Random(sides int) int { return rand.IntN(sides) + 1 }

// Roll rolls e, calling roll for each die from left to right.
func (e Expr) Roll(roll Roller) Result {
	var faces []int
	total := e.node().evaluate(func(group *node) int {
		sum := 0
		for range group.count {
			face := roll(group.sides)
			faces = append(faces, face)
			sum += face
		}
		return sum
	})
	return Result{Total: total, Faces: faces}
}

// String returns e in a form that Parse reads back.
func (e Expr) String() string { return e.node().format(sumPrecedence) }

// MarshalText returns what String does, so that e is stored as it is written.
func (e Expr) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads a stored expression. It fails as Parse does.
func (e *Expr) UnmarshalText(written []byte) (err error) {
	*e, err = Parse(string(written))
	return err
}
