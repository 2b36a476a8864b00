package dice

import (
	"strconv"
	"strings"

	"takuban/domain/text"
)

// MaxDice is the most dice that one command may roll.
const MaxDice = 1000

// The other limits on an expression.
const (
	maxSides = 1000
	// maxDepth is for brackets within brackets.
	maxDepth = 50
	// maxLength is in bytes.
	maxLength = 10_000
	// maxMagnitude is for numbers and results, on either side of zero.
	maxMagnitude = 1_000_000_000
)

// Parse reads NdM terms and whole numbers joined by + - * / and brackets, in
// either case and width. Division rounds down; a U or C after the divisor
// rounds up, R to the nearest and F down.
//
// Whatever Parse accepts can be rolled. Besides a mistake in the writing, it refuses
// a divisor that could be 0, more than MaxDice dice, more than 1,000 sides, results
// beyond a thousand million, brackets over 50 deep and a text over 10,000 bytes.
func Parse(written string) (Expr, error) {
	if len(written) > maxLength {
		return Expr{}, text.Fail("dice.too-long", maxLength)
	}
	// A Japanese input method turns the minus key into a long-vowel mark.
	narrow := strings.ReplaceAll(text.Narrow(written), "ー", "-")
	p := parser{source: written, rest: strings.ToUpper(narrow)}

	root, err := p.sum()
	if err != nil {
		return Expr{}, err
	}
	if p.rest != "" {
		return Expr{}, p.syntaxError()
	}
	return Expr{root}, nil
}

// Constant returns the value of plain arithmetic, such as "25+30". It fails as
// Parse does, or if there are dice in it.
func Constant(written string) (int, error) {
	e, err := Parse(written)
	if err != nil {
		return 0, err
	}
	if e.Count() > 0 {
		return 0, text.Fail("dice.not-constant", written)
	}
	return e.Min(), nil
}

// parser reads an expression by recursive descent:
//
//	sum     = product {("+" | "-") product}
//	product = signed {"*" signed | "/" signed [rounding]}
//	signed  = {"+" | "-"} group
//	group   = atom ["D" [atom]] | "D" atom
//	atom    = number | "(" sum ")"
type parser struct {
	// source is the whole text, for error messages, and rest is what is left to read.
	source, rest string
	// depth is how many brackets are open.
	depth int
	// diceCount is how many dice have been read.
	diceCount int
}

// noChar is what accept returns if it consumed nothing.
const noChar = 0

// accept skips spaces, and then consumes and returns the next character if it is one of chars.
func (p *parser) accept(chars string) byte {
	p.rest = strings.TrimLeft(p.rest, " ")
	if !p.nextIsAny(chars) {
		return noChar
	}
	c := p.rest[0]
	p.rest = p.rest[1:]
	return c
}

func (p *parser) nextIsAny(chars string) bool {
	return p.rest != "" && strings.IndexByte(chars, p.rest[0]) >= 0
}

// syntaxError returns the error for an unexpected next character, or for an early end.
func (p *parser) syntaxError() error {
	if p.rest == "" {
		return text.Fail("dice.unfinished", p.source)
	}
	next := []rune(p.rest)[0]
	return text.Fail("dice.unreadable", p.source, string(next))
}

var operators = map[byte]operator{'+': add, '-': subtract, '*': multiply}

// divisions holds the operator for each letter that may follow a divisor.
var divisions = map[byte]operator{
	noChar: divideDown,
	'F':    divideDown,
	'U':    divideUp,
	'C':    divideUp,
	'R':    divideNearest,
}

func (p *parser) sum() (*node, error)     { return p.chain("+-", p.product) }
func (p *parser) product() (*node, error) { return p.chain("*/", p.signed) }

// chain reads operands with any of the signs between them, and joins them from left to right.
func (p *parser) chain(signs string, operand func() (*node, error)) (*node, error) {
	left, err := operand()
	if err != nil {
		return nil, err
	}
	for {
		sign := p.accept(signs)
		if sign == noChar {
			return left, nil
		}
		right, err := operand()
		if err != nil {
			return nil, err
		}

		op := operators[sign]
		if sign == '/' {
			if right.low <= 0 && right.high >= 0 {
				return nil, text.Fail("dice.division-by-zero")
			}
			rounding := p.accept("FUCR")
			op = divisions[rounding]
		}
		left = binary(op, left, right)
		if left.low < -maxMagnitude || left.high > maxMagnitude {
			return nil, text.Fail("dice.too-large")
		}
	}
}

func (p *parser) signed() (*node, error) {
	negative := false
	for sign := p.accept("+-"); sign != noChar; sign = p.accept("+-") {
		if sign == '-' {
			negative = !negative
		}
	}
	n, err := p.group()
	if err != nil {
		return nil, err
	}
	if negative {
		return Expr{n}.Negated().root, nil
	}
	return n, nil
}

// group reads NdM, where a missing N is 1 and a missing M is 6, or a lone atom.
func (p *parser) group() (*node, error) {
	var err error
	count := Flat(1).root
	hasCount := !p.nextIsAny("D")
	if hasCount {
		count, err = p.atom()
		if err != nil {
			return nil, err
		}
	}

	letter := p.accept("D")
	if letter == noChar {
		return count, nil
	}

	// Only one of the two numbers may be missing.
	sides := Flat(6).root
	if !hasCount || p.nextIsAny("(0123456789") {
		sides, err = p.atom()
		if err != nil {
			return nil, err
		}
	}

	p.diceCount += count.high
	switch {
	case count.hasDice() || sides.hasDice():
		return nil, text.Fail("dice.not-constant", p.source)
	case count.low < 1 || sides.low < 1:
		return nil, text.Fail("dice.no-dice", p.source)
	case p.diceCount > MaxDice:
		return nil, text.Fail("dice.too-many", MaxDice)
	case sides.low > maxSides:
		return nil, text.Fail("dice.too-many-sides", maxSides)
	}
	return D(count.low, sides.low).root, nil
}

func (p *parser) atom() (*node, error) {
	opening := p.accept("(")
	if opening == noChar {
		return p.number()
	}

	p.depth++
	if p.depth > maxDepth {
		return nil, text.Fail("dice.too-deep", maxDepth)
	}
	inner, err := p.sum()
	if err != nil {
		return nil, err
	}
	closing := p.accept(")")
	if closing == noChar {
		return nil, p.syntaxError()
	}
	p.depth--
	return inner, nil
}

func (p *parser) number() (*node, error) {
	after := strings.TrimLeft(p.rest, "0123456789")
	digits := strings.TrimSuffix(p.rest, after)
	if digits == "" {
		return nil, p.syntaxError()
	}
	n, err := strconv.Atoi(digits)
	if err != nil || n > maxMagnitude {
		return nil, text.Fail("dice.too-large")
	}
	p.rest = after
	return Flat(n).root, nil
}
