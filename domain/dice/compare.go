package dice

import (
	"strings"

	"takuban/domain/text"
)

// Comparison is an expression, perhaps held against a target: 2D6>=7.
type Comparison struct {
	Expr
	// Sign is empty when there is no target.
	Sign   string
	Target int
}

// signs lists the longer spellings first, so that <= is not read as <.
var signs = []struct {
	spelling           string
	below, same, above bool
}{
	{"<=", true, true, false}, {"=<", true, true, false}, {">=", false, true, true}, {"=>", false, true, true},
	{"<>", true, false, true}, {"!=", true, false, true}, {"==", false, true, false},
	{"<", true, false, false}, {">", false, false, true}, {"=", false, true, false},
}

// ParseComparison reads an expression with an optional comparison. D66 is the
// usual pair of six-sided dice read as tens and units.
func ParseComparison(written string) (Comparison, error) {
	var c Comparison
	left := text.Narrow(written)
	for _, sign := range signs {
		before, after, found := strings.Cut(left, sign.spelling)
		if !found {
			continue
		}
		if strings.TrimSpace(after) == "" {
			return c, text.Fail("dice.unfinished", written)
		}
		target, err := Constant(after)
		if err != nil {
			return c, err
		}
		left = before
		c.Sign = sign.spelling
		c.Target = target
		break
	}
	if strings.EqualFold(strings.TrimSpace(left), "D66") {
		left = "1D6*10+1D6"
	}
	var err error
	c.Expr, err = Parse(left)
	return c, err
}

// Holds reports whether total meets the target.
func (c Comparison) Holds(total int) bool {
	for _, sign := range signs {
		if sign.spelling == c.Sign {
			return (total < c.Target && sign.below) || (total == c.Target && sign.same) ||
				(total > c.Target && sign.above)
		}
	}
	return false
}

// String writes the comparison so that ParseComparison reads it back.
func (c Comparison) String() string {
	if c.Sign == "" {
		return c.Expr.String()
	}
	return c.Expr.String() + c.Sign + Flat(c.Target).String()
}
