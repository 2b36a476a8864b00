package text

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// typedSigns are what input methods and word processors put in place of
// arithmetic signs, and Unicode normalisation leaves alone.
var typedSigns = strings.NewReplacer(
	"−",
	"-",
	"–",
	"-",
	"‐",
	"-",
	"×",
	"*",
	"÷",
	"/",
	"≦",
	"<=",
	"≤",
	"<=",
	"≧",
	">=",
	"≥",
	">=",
	"≠",
	"<>",
)

// Narrow rewrites full-width letters, digits, signs and spaces as ASCII, and
// trims the result.
func Narrow(s string) string {
	return strings.TrimSpace(typedSigns.Replace(norm.NFKC.String(s)))
}

// typedNumber takes a comma only between thousands, so that "4,3" is never 43.
var typedNumber = regexp.MustCompile(`^([-+]?(?:\d+|\d{1,3}(?:,\d{3})+))\s*%?$`)

// Number reads a whole number as it is typed: in either width, with or
// without thousands separators or a percent sign.
func Number(s string) (int, error) {
	// A Japanese input method turns the minus key into a long-vowel mark.
	m := typedNumber.FindStringSubmatch(strings.Replace(Narrow(s), "ー", "-", 1))
	if m == nil {
		return 0, Fail("input.not-a-number", s)
	}
	n, err := strconv.ParseInt(strings.ReplaceAll(m[1], ",", ""), 10, 32)
	if err != nil {
		return 0, Fail("input.out-of-range", m[1], math.MinInt32, math.MaxInt32)
	}
	return int(n), nil
}

// NumberIn is Number, refusing what lies outside low to high.
func NumberIn(s string, low, high int) (int, error) {
	n, err := Number(s)
	if err == nil && (n < low || n > high) {
		return 0, Fail("input.out-of-range", n, low, high)
	}
	return n, err
}

// Fold drops what a search ignores: case, width, spaces, and katakana against
// hiragana.
func Fold(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return -1
		case r >= 'ァ' && r <= 'ヶ':
			return r - 'ァ' + 'ぁ'
		}
		return unicode.ToLower(r)
	}, Narrow(s))
}

// Fit says how well a query matches.
type Fit int

// The degrees of match, from none to best.
const (
	NoFit Fit = iota
	Inside
	Prefix
	Exact
)

// Match is the best fit of query to any of the names. Kana also answer to
// their romaji, for those who cannot type Japanese into the window.
func Match(query string, names ...string) Fit {
	query = Fold(query)
	spelled := hepburn.Replace(query)
	best := NoFit
	for _, name := range names {
		name = Fold(name)
		if name == "" {
			continue
		}
		best = max(best, fit(query, name))
		if roman := romanise(name); roman != name && spelled != "" {
			best = max(best, fit(spelled, roman))
		}
	}
	return best
}

func fit(query, name string) Fit {
	switch {
	case name == query:
		return Exact
	case strings.HasPrefix(name, query):
		return Prefix
	case strings.Contains(name, query):
		return Inside
	}
	return NoFit
}

// Best returns the items that fit query best.
func Best[T any](query string, items []T, names func(T) []string) []T {
	var found []T
	best := Inside
	for _, item := range items {
		f := Match(query, names(item)...)
		switch {
		case f > best:
			best = f
			found = []T{item}
		case f == best:
			found = append(found, item)
		}
	}
	return found
}
