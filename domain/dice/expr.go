// Package dice reads and rolls dice expressions, and reads the dice that
// people roll and type.
package dice

import (
	"cmp"
	"math/rand/v2"
	"strconv"
)

// Expr is an immutable dice expression such as 2D6+3. The zero Expr is 0.
type Expr struct {
	root *node
}

type operator int

const (
	constant operator = iota
	throw
	negate
	add
	subtract
	multiply
	divideDown
	divideUp
	divideNearest
)

type node struct {
	op          operator
	n, sides    int // a constant's value, or a throw's count and sides
	left, right *node
	low, high   int
}

// Flat is the constant n.
func Flat(n int) Expr { return Expr{&node{op: constant, n: n, low: n, high: n}} }

// D is count dice of so many sides.
func D(count, sides int) Expr {
	return Expr{&node{op: throw, n: count, sides: sides, low: count, high: count * sides}}
}

func (e Expr) node() *node { return cmp.Or(e.root, &node{}) }

// IsZero reports whether e is the constant 0.
func (e Expr) IsZero() bool { return e.root == nil || (e.root.op == constant && e.root.n == 0) }

// Min is the least that e can give.
func (e Expr) Min() int { return e.node().low }

// Max is the most that e can give: a subtracted die counts as 1.
func (e Expr) Max() int { return e.node().high }

// Plus is e + other.
func (e Expr) Plus(other Expr) Expr {
	switch {
	case other.IsZero():
		return e
	case e.IsZero():
		return other
	case other.root.op == negate, other.root.op == constant && other.root.n < 0:
		return Expr{binary(subtract, e.root, other.Negated().root)}
	}
	return Expr{binary(add, e.root, other.root)}
}

// Negated is −e.
func (e Expr) Negated() Expr {
	n := e.node()
	if n.op == constant {
		return Flat(-n.n)
	}
	if n.op == negate {
		return Expr{n.left}
	}
	return Expr{&node{op: negate, left: n, low: -n.high, high: -n.low}}
}

// Halved is half of e, its size rounded up.
func (e Expr) Halved() Expr {
	switch {
	case e.IsZero():
		return e
	case e.Min() < 0 && e.Max() <= 0:
		return e.Negated().Halved().Negated()
	}
	return Expr{binary(divideUp, e.root, Flat(2).root)}
}

// DoubleDice is e with twice as many of each die, and its constants unchanged.
func (e Expr) DoubleDice() Expr {
	n := e.node()
	switch n.op {
	case constant:
		return e
	case throw:
		return D(2*n.n, n.sides)
	case negate:
		return Expr{n.left}.DoubleDice().Negated()
	default:
		return Expr{binary(n.op, Expr{n.left}.DoubleDice().node(), Expr{n.right}.DoubleDice().node())}
	}
}

// Twice is e rolled twice and added up, with like dice and constants gathered.
func (e Expr) Twice() Expr {
	n := e.node()
	switch n.op {
	case constant:
		return Flat(2 * n.n)
	case throw:
		return e.DoubleDice()
	case add, subtract:
		return Expr{binary(n.op, Expr{n.left}.Twice().node(), Expr{n.right}.Twice().node())}
	default:
		return e.Plus(e)
	}
}

// binary joins two nodes. Every operator is monotonic in each operand, so the
// bounds lie at the corners. A divisor's range must not include 0.
func binary(op operator, left, right *node) *node {
	a := op.apply(left.low, right.low)
	b := op.apply(left.low, right.high)
	c := op.apply(left.high, right.low)
	d := op.apply(left.high, right.high)
	return &node{op: op, left: left, right: right, low: min(a, b, c, d), high: max(a, b, c, d)}
}

func (op operator) apply(a, b int) int {
	switch op {
	case add:
		return a + b
	case subtract:
		return a - b
	case multiply:
		return a * b
	case divideUp:
		return -floor(-a, b)
	case divideNearest:
		if (a < 0) != (b < 0) {
			return -floor(-2*a+b, 2*b) // halves go away from zero
		}
		return floor(2*a+b, 2*b)
	default:
		return floor(a, b)
	}
}

func floor(a, b int) int {
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1
	}
	return a / b
}

// throws lists the groups of dice from left to right.
func (n *node) throws() []*node {
	switch {
	case n == nil:
		return nil
	case n.op == throw:
		return []*node{n}
	}
	return append(n.left.throws(), n.right.throws()...)
}

// Count is how many dice e rolls.
func (e Expr) Count() int {
	count := 0
	for _, group := range e.root.throws() {
		count += group.n
	}
	return count
}

// total evaluates n, taking the sum of each group of dice from sum.
func (n *node) total(sum func(group *node) int) int {
	switch n.op {
	case constant:
		return n.n
	case throw:
		return sum(n)
	case negate:
		return -n.left.total(sum)
	default:
		left := n.left.total(sum)
		return n.op.apply(left, n.right.total(sum))
	}
}

// Result is a rolled expression. Faces is empty when only a sum was given.
type Result struct {
	Total int   `json:"total"`
	Faces []int `json:"faces,omitempty"`
}

// Roller gives the face of one die.
type Roller func(sides int) int

// Random rolls fair dice.
func Random(sides int) int { return rand.IntN(sides) + 1 }

// Roll rolls e's dice from left to right.
func (e Expr) Roll(roll Roller) Result {
	var r Result
	r.Total = e.node().total(func(group *node) int {
		sum := 0
		for range group.n {
			face := roll(group.sides)
			r.Faces = append(r.Faces, face)
			sum += face
		}
		return sum
	})
	return r
}

// String writes e so that Parse reads it back.
func (e Expr) String() string { return e.node().format(0) }

var spellings = map[operator]struct {
	sign, suffix string
	strength     int
}{
	add: {"+", "", 1}, subtract: {"-", "", 1}, multiply: {"*", "", 2},
	divideDown: {"/", "", 2}, divideUp: {"/", "C", 2}, divideNearest: {"/", "R", 2},
}

// format brackets n if it binds less tightly than its place needs.
func (n *node) format(needed int) string {
	const tightest = 3
	switch n.op {
	case constant:
		return strconv.Itoa(n.n)
	case throw:
		return strconv.Itoa(n.n) + "D" + strconv.Itoa(n.sides)
	case negate:
		return "-" + n.left.format(tightest)
	default:
		sp := spellings[n.op]
		s := n.left.format(sp.strength) + sp.sign + n.right.format(sp.strength+1) + sp.suffix
		if sp.strength < needed {
			return "(" + s + ")"
		}
		return s
	}
}

// MarshalText stores e as it is written.
func (e Expr) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads a stored expression.
func (e *Expr) UnmarshalText(written []byte) (err error) {
	*e, err = Parse(string(written))
	return err
}
