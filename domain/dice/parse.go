package dice

import (
	"strconv"
	"strings"

	"takuban/domain/text"
)

// MaxDice is the most dice that one command may roll.
const MaxDice = 1000

const (
	maxSides     = 1000
	maxDepth     = 50
	maxLength    = 10_000
	maxMagnitude = 1_000_000_000
)

// Parse reads NdM terms and whole numbers joined by + - * / and brackets, in
// either case and width. Division rounds down; a U or C after the divisor
// rounds up, R to the nearest and F down. Whatever Parse accepts can be rolled:
// a divisor that could be 0 is refused here.
func Parse(written string) (Expr, error) {
	if len(written) > maxLength {
		return Expr{}, text.Fail("dice.too-long", maxLength)
	}
	p := parser{source: written, rest: strings.ToUpper(strings.ReplaceAll(text.Narrow(written), "ー", "-"))}
	root, err := p.sum()
	if err != nil {
		return Expr{}, err
	}
	if p.rest != "" {
		return Expr{}, p.unexpected()
	}
	return Expr{root}, nil
}

// Constant reads arithmetic that has no dice in it.
func Constant(written string) (int, error) {
	e, err := Parse(written)
	if err == nil && e.Count() > 0 {
		return 0, text.Fail("dice.not-constant", written)
	}
	return e.Min(), err
}

type parser struct {
	source, rest string
	depth, dice  int
}

// take consumes the next character if it is one of set.
func (p *parser) take(set string) byte {
	p.rest = strings.TrimLeft(p.rest, " ")
	if p.rest == "" || strings.IndexByte(set, p.rest[0]) < 0 {
		return 0
	}
	c := p.rest[0]
	p.rest = p.rest[1:]
	return c
}

func (p *parser) unexpected() error {
	if p.rest == "" {
		return text.Fail("dice.unfinished", p.source)
	}
	return text.Fail("dice.unreadable", p.source, string([]rune(p.rest)[0]))
}

var (
	operators = map[byte]operator{'+': add, '-': subtract, '*': multiply}
	roundings = map[byte]operator{0: divideDown, 'F': divideDown, 'U': divideUp, 'C': divideUp, 'R': divideNearest}
)

func (p *parser) sum() (*node, error)     { return p.chain("+-", p.product) }
func (p *parser) product() (*node, error) { return p.chain("*/", p.signed) }

func (p *parser) chain(signs string, operand func() (*node, error)) (*node, error) {
	left, err := operand()
	if err != nil {
		return nil, err
	}
	for sign := p.take(signs); sign != 0; sign = p.take(signs) {
		right, err := operand()
		if err != nil {
			return nil, err
		}
		op := operators[sign]
		if sign == '/' {
			if right.low <= 0 && right.high >= 0 {
				return nil, text.Fail("dice.division-by-zero")
			}
			op = roundings[p.take("FUCR")]
		}
		left = binary(op, left, right)
		if left.low < -maxMagnitude || left.high > maxMagnitude {
			return nil, text.Fail("dice.too-large")
		}
	}
	return left, nil
}

func (p *parser) signed() (*node, error) {
	negative := false
	for sign := p.take("+-"); sign != 0; sign = p.take("+-") {
		negative = negative != (sign == '-')
	}
	n, err := p.throw()
	if err != nil || !negative {
		return n, err
	}
	return Expr{n}.Negated().root, nil
}

// throw reads NdM, where a missing N is 1 and a missing M is 6, or a lone atom.
func (p *parser) throw() (*node, error) {
	count := Flat(1).root
	sides := Flat(6).root
	counted := !strings.HasPrefix(p.rest, "D")
	var err error
	if counted {
		count, err = p.atom()
		if err != nil {
			return nil, err
		}
	}
	if p.take("D") == 0 {
		return count, nil
	}
	if !counted || (p.rest != "" && strings.IndexByte("(0123456789", p.rest[0]) >= 0) {
		sides, err = p.atom()
		if err != nil {
			return nil, err
		}
	}
	p.dice += count.high
	switch {
	case count.throws() != nil || sides.throws() != nil:
		return nil, text.Fail("dice.not-constant", p.source)
	case count.low < 1 || sides.low < 1:
		return nil, text.Fail("dice.no-dice", p.source)
	case p.dice > MaxDice:
		return nil, text.Fail("dice.too-many", MaxDice)
	case sides.low > maxSides:
		return nil, text.Fail("dice.too-many-sides", maxSides)
	}
	return D(count.low, sides.low).root, nil
}

func (p *parser) atom() (*node, error) {
	if p.take("(") != 0 {
		p.depth++
		if p.depth > maxDepth {
			return nil, text.Fail("dice.too-deep", maxDepth)
		}
		inner, err := p.sum()
		if err != nil {
			return nil, err
		}
		if p.take(")") == 0 {
			return nil, p.unexpected()
		}
		p.depth--
		return inner, nil
	}
	after := strings.TrimLeft(p.rest, "0123456789")
	if after == p.rest {
		return nil, p.unexpected()
	}
	n, err := strconv.Atoi(p.rest[:len(p.rest)-len(after)])
	if err != nil || n > maxMagnitude {
		return nil, text.Fail("dice.too-large")
	}
	p.rest = after
	return Flat(n).root, nil
}
