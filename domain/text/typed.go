package text

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// typedSigns replaces the characters that input methods and word processors put
// in place of arithmetic signs, and that Unicode normalisation leaves alone.
var typedSigns = strings.NewReplacer(
	"−", "-",
	"–", "-",
	"‐", "-",
	"×", "*",
	"÷", "/",
	"≦", "<=",
	"≤", "<=",
	"≧", ">=",
	"≥", ">=",
	"≠", "<>",
)

// Narrow returns s with its full-width letters, digits, signs and spaces rewritten
// as ASCII, and with no space at either end.
func Narrow(s string) string {
	return strings.TrimSpace(typedSigns.Replace(norm.NFKC.String(s)))
}

// typedNumber takes a comma only between thousands, so that "4,3" is never 43.
var typedNumber = regexp.MustCompile(`^([-+]?(?:\d+|\d{1,3}(?:,\d{3})+))\s*%?$`)

// Number reads a whole number as people type it: in either width, with or without
// thousands separators or a percent sign. It fails with an *Error if s is anything
// else, or does not fit in 32 bits.
func Number(s string) (int, error) {
	// A Japanese input method turns the minus key into a long-vowel mark.
	narrow := strings.Replace(Narrow(s), "ー", "-", 1)
	match := typedNumber.FindStringSubmatch(narrow)
	if match == nil {
		return 0, Fail("input.not-a-number", s)
	}

	digits := match[1]
	n, err := strconv.ParseInt(strings.ReplaceAll(digits, ",", ""), 10, 32)
	if err != nil {
		return 0, Fail("input.out-of-range", digits, math.MinInt32, math.MaxInt32)
	}
	return int(n), nil
}

// NumberIn is Number, but also fails if the number is below low or above high.
func NumberIn(s string, low, high int) (int, error) {
	n, err := Number(s)
	if err != nil {
		return 0, err
	}
	if n < low || n > high {
		return 0, Fail("input.out-of-range", n, low, high)
	}
	return n, nil
}
