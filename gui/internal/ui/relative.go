package ui

import (
	"cmp"
	"regexp"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
)

// signedNumber matches "+=150" and "-3". Its groups are the sign, the equals sign
// if there is one, and the digits.
var signedNumber = regexp.MustCompile(`^([-+])\s*(=?)\s*([\d,]+)$`)

// HasSign reports whether typed text starts as a change to a number would. Such
// text must not be stored while it may be only half typed.
func HasSign(typed string) bool {
	narrow := text.Narrow(typed)
	return narrow != "" && (narrow[0] == '+' || narrow[0] == '-')
}

// ResolveChange returns the number that "+=150" or "-=3" makes of a field's present
// value. A bare sign does the same if set, the field's command, refuses a negative
// number. Any other text is returned as it is. With no command, set is nil.
func ResolveChange(ctx *Context, typed, present string, set *domain.Command) string {
	match := signedNumber.FindStringSubmatch(text.Narrow(typed))
	if match == nil {
		return typed
	}
	current, currentErr := text.Number(cmp.Or(present, "0"))
	amount, amountErr := text.Number(match[1] + match[3])
	if currentErr != nil || amountErr != nil {
		return typed
	}
	isBareSign := match[2] == ""
	if isBareSign && (set == nil || current < 0 || takesNegative(ctx, *set)) {
		return typed
	}
	return strconv.Itoa(current + amount)
}

func takesNegative(ctx *Context, set domain.Command) bool {
	_, err := ctx.Desk.Try(set.With("-1"))
	return err == nil
}
