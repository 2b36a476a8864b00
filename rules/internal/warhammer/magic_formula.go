package warhammer

import (
	"fmt"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// formula is an amount that follows from a character's numbers. It is a sum of
// characteristics (WP), their bonuses (WPB), SL, Sin, numbers and dice: "1D10+SL", "30-TB".
type formula string

const (
	formulaSL   = "SL"
	formulaSin  = "Sin"
	bonusSuffix = "B"
)

// formulaPart is one of the things that a formula adds up.
type formulaPart struct {
	word       string
	isNegative bool
}

func (f formula) parts() []formulaPart {
	var parts []formulaPart
	for word := range strings.SplitSeq(strings.ReplaceAll(string(f), "-", "+-"), "+") {
		word, isNegative := strings.CutPrefix(word, "-")
		if word != "" {
			parts = append(parts, formulaPart{word: word, isNegative: isNegative})
		}
	}
	return parts
}

// bonusOf returns the characteristic whose bonus the part is, and reports whether it is one.
func (part formulaPart) bonusOf() (stat, bool) {
	key, hasSuffix := strings.CutSuffix(part.word, bonusSuffix)
	return key, hasSuffix && isStat(key)
}

// dice returns the formula with p's numbers and some SL put in.
func (f formula) dice(p person, sl int) dice.Expr {
	var sum dice.Expr
	number := 0
	for _, part := range f.parts() {
		value := part.value(p, sl)
		if part.isNegative {
			value = value.Negated()
		}
		switch {
		case value.Count() == 0:
			number += value.Min()
		case sum.IsZero():
			sum = value
		default:
			sum = sum.Plus(value)
		}
	}
	switch {
	case sum.IsZero():
		return dice.Flat(number)
	case number == 0:
		return sum
	}
	return sum.Plus(dice.Flat(number))
}

func (part formulaPart) value(p person, sl int) dice.Expr {
	key, isBonus := part.bonusOf()
	switch {
	case isBonus:
		return dice.Flat(p.bonus(key))
	case isStat(part.word):
		return dice.Flat(p.stat(part.word))
	case part.word == formulaSL:
		return dice.Flat(sl)
	case part.word == formulaSin:
		return dice.Flat(p.Pools[keySin])
	}
	written, err := dice.Parse(part.word)
	if err != nil {
		return dice.Flat(0) // formulaField lets no such word in
	}
	return written
}

// of returns the formula for p, with no SL, and with any dice at their lowest.
func (f formula) of(p person) int {
	if f == "" {
		return 0
	}
	return f.dice(p, 0).Min()
}

// describe gives the formula in the reader's language.
func (f formula) describe() text.Msg {
	var words []text.Msg
	for i, part := range f.parts() {
		if part.isNegative {
			words = append(words, text.Of("−"))
		} else if i > 0 {
			words = append(words, text.Of("+"))
		}
		key, isBonus := part.bonusOf()
		switch {
		case isBonus:
			words = append(words, msg("formula-bonus", statLabel(key)))
		case isStat(part.word):
			words = append(words, statLabel(part.word))
		case part.word == formulaSin:
			words = append(words, poolName(keySin))
		default:
			words = append(words, text.Of(part.word))
		}
	}
	return text.Join("", words...)
}

// readFormula accepts any case and width. It fails for a word that is no part of a formula.
func readFormula(typed string) (formula, error) {
	known := []string{formulaSL, formulaSin}
	for _, key := range statKeys {
		known = append(known, key, key+bonusSuffix)
	}
	var written strings.Builder
	for i, part := range formula(strings.ReplaceAll(text.Narrow(typed), " ", "")).parts() {
		if part.isNegative {
			written.WriteString("-")
		} else if i > 0 {
			written.WriteString("+")
		}
		if word := rulekit.Find(
			known,
			func(word *string) bool { return strings.EqualFold(*word, part.word) },
		); word != nil {
			written.WriteString(*word)
			continue
		}
		if _, err := rulekit.ReadFormula(part.word); err != nil {
			return "", fail("bad-formula", part.word)
		}
		written.WriteString(strings.ToUpper(part.word))
	}
	return formula(written.String()), nil
}

func formulaField(key string, at *formula) rulekit.FormField {
	field := messages.Input(key, domain.LineField, string(*at))
	field.Hint = msg("hint.formula")
	return rulekit.Bind(field, at, readFormula)
}

// rollFormula has p roll the formula if it has dice.
func (g *game) rollFormula(p person, rule domain.RuleID, label text.Msg, f formula, sl int) int {
	amount := f.dice(p, sl)
	if amount.Count() == 0 {
		return amount.Min()
	}
	return g.RollDice(p, rule, label, amount)
}

// plus returns the formula with a number added.
func (f formula) plus(n int) formula {
	switch {
	case f == "":
		return formula(strconv.Itoa(n))
	case n == 0:
		return f
	}
	return f + formula(fmt.Sprintf("%+d", n))
}

// signed words the formula as a modifier.
func (f formula) signed(words formulaWords) text.Msg {
	if f.isNegative() {
		return words(f)
	}
	return text.Join("", text.Of("+"), words(f))
}

func (f formula) isNegative() bool { return strings.HasPrefix(string(f), "-") }
