package rulekit

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"takuban/domain/dice"
	"takuban/domain/text"
)

// MaxNumber is the largest number that can be typed onto a sheet, except for money.
const MaxNumber = 9999

// OneLine closes up the spaces and line breaks of something typed.
func OneLine(typed string) string { return strings.Join(strings.Fields(typed), " ") }

// NumberOrNone writes a number, and 0 as nothing, as on a paper sheet.
func NumberOrNone(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// Signed writes a number with its sign: +2, -1.
func Signed(n int) string { return fmt.Sprintf("%+d", n) }

// ReadNumber reads a number from low to high. Nothing counts as 0.
func ReadNumber(typed string, low, high int) (int, error) {
	return text.NumberIn(cmp.Or(text.Narrow(typed), "0"), low, high)
}

// ReadFormula reads a number or some dice whose highest total is from 0 to MaxNumber.
func ReadFormula(typed string) (dice.Expr, error) {
	e, err := dice.Parse(typed)
	if err != nil {
		return e, err
	}
	if e.Max() < 0 || e.Max() > MaxNumber {
		return e, text.Fail("input.out-of-range", e.Max(), 0, MaxNumber)
	}
	return e, nil
}

// SplitList splits what was typed at line breaks and at commas of any width, and
// drops the parts that are empty.
func SplitList(typed string) []string {
	isSeparator := func(r rune) bool { return strings.ContainsRune(",，、､\n", r) }
	var parts []string
	for _, part := range strings.FieldsFunc(typed, isSeparator) {
		part = OneLine(part)
		if part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

// TypedSkill is a skill as it is copied from paper: "dodge 45" or "cool +10".
type TypedSkill struct {
	Name   string
	Number int
	// Plus is set if the number has a plus sign.
	Plus bool
}

// typedSkill matches the first skill of a line: its name, which has more in it
// than digits, the number's sign, and the number.
var typedSkill = regexp.MustCompile(`^[\s,、;]*(\d*[^\s,、;\d][^\n]*?)[\s:=]*([-+]?)(\d+)%?(?:[\s,、;]+|$)`)

// ReadSkills reads one or more skills with their numbers: "Listen 60, Scan 45" or
// "めぼ75 聞き耳60".
func ReadSkills(typed string) ([]TypedSkill, error) {
	var skills []TypedSkill
	rest := text.Narrow(typed)
	for rest != "" || skills == nil {
		match := typedSkill.FindStringSubmatch(rest)
		if match == nil {
			return nil, text.Fail("sheet.bad-skill-line", rest)
		}
		name, sign, digits := match[1], match[2], match[3]
		n, err := text.NumberIn(sign+digits, 0, MaxNumber)
		if err != nil {
			return nil, err
		}
		skills = append(skills, TypedSkill{Name: TrimBrackets(name), Number: n, Plus: sign == "+"})
		rest = rest[len(match[0]):]
	}
	return skills, nil
}
