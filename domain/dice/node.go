package dice

import "strconv"

// operator is the kind of a node.
type operator int

const (
	constant  operator = iota
	diceGroup          // some dice of one size, such as 2D6
	negate
	add
	subtract
	multiply
	divideDown
	divideUp
	divideNearest
)

// node is a part of an expression's tree. It is never changed.
type node struct {
	op operator
	// value is for a constant.
	value int
	// count and sides are for a group of dice.
	count, sides int
	// left and right are the operands. A negation has only left.
	left, right *node
	// low and high are the least and the most that the node can give.
	low, high int
}

// binary returns the node for "left op right". A divisor's range must not include 0.
func binary(op operator, left, right *node) *node {
	// Every operator only rises or only falls with each operand, so the bounds of
	// the result come from the bounds of the operands.
	lowLow := op.apply(left.low, right.low)
	lowHigh := op.apply(left.low, right.high)
	highLow := op.apply(left.high, right.low)
	highHigh := op.apply(left.high, right.high)
	return &node{
		op:    op,
		left:  left,
		right: right,
		low:   min(lowLow, lowHigh, highLow, highHigh),
		high:  max(lowLow, lowHigh, highLow, highHigh),
	}
}

// apply returns "a op b" for an operator that has two operands.
func (op operator) apply(a, b int) int {
	switch op {
	case add:
		return a + b
	case subtract:
		return a - b
	case multiply:
		return a * b
	case divideUp:
		return -floorDiv(-a, b)
	case divideNearest:
		if signsDiffer(a, b) {
			return -floorDiv(-2*a+b, 2*b) // halves go away from zero
		}
		return floorDiv(2*a+b, 2*b)
	default:
		return floorDiv(a, b)
	}
}

// floorDiv divides, rounding towards minus infinity.
func floorDiv(a, b int) int {
	if a%b != 0 && signsDiffer(a, b) {
		return a/b - 1
	}
	return a / b
}

func signsDiffer(a, b int) bool { return (a < 0) != (b < 0) }

// groups returns the groups of dice in n, from left to right. A nil n has none.
func (n *node) groups() []*node {
	switch {
	case n == nil:
		return nil
	case n.op == diceGroup:
		return []*node{n}
	}
	return append(n.left.groups(), n.right.groups()...)
}

func (n *node) hasDice() bool { return len(n.groups()) > 0 }

// evaluate returns the value of n. It calls sum for each group of dice, from left to right.
func (n *node) evaluate(sum func(group *node) int) int {
	switch n.op {
	case constant:
		return n.value
	case diceGroup:
		return sum(n)
	case negate:
		return -n.left.evaluate(sum)
	default:
		left := n.left.evaluate(sum)
		right := n.right.evaluate(sum)
		return n.op.apply(left, right)
	}
}

// additive reports whether n only adds and subtracts its dice, so that their
// sum is all that matters.
func (n *node) additive() bool {
	switch n.op {
	case constant, diceGroup:
		return true
	case negate:
		return n.left.additive()
	case add, subtract:
		return n.left.additive() && n.right.additive()
	default:
		return !n.hasDice()
	}
}

// The precedences of operators. A higher one binds more tightly.
const (
	sumPrecedence = iota + 1
	productPrecedence
	negationPrecedence
)

// spellings says how each operator with two operands is written.
var spellings = map[operator]struct {
	sign, suffix string
	precedence   int
}{
	add:           {sign: "+", precedence: sumPrecedence},
	subtract:      {sign: "-", precedence: sumPrecedence},
	multiply:      {sign: "*", precedence: productPrecedence},
	divideDown:    {sign: "/", precedence: productPrecedence},
	divideUp:      {sign: "/", suffix: "C", precedence: productPrecedence},
	divideNearest: {sign: "/", suffix: "R", precedence: productPrecedence},
}

// format writes n, in brackets if its precedence is below minPrecedence.
func (n *node) format(minPrecedence int) string {
	switch n.op {
	case constant:
		return strconv.Itoa(n.value)
	case diceGroup:
		return strconv.Itoa(n.count) + "D" + strconv.Itoa(n.sides)
	case negate:
		return "-" + n.left.format(negationPrecedence)
	default:
		spelling := spellings[n.op]
		left := n.left.format(spelling.precedence)
		right := n.right.format(spelling.precedence + 1)
		written := left + spelling.sign + right + spelling.suffix
		if spelling.precedence < minPrecedence {
			return "(" + written + ")"
		}
		return written
	}
}
