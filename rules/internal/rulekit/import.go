package rulekit

import (
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// ImportLog gathers the warnings that arise while a draft becomes a sheet.
type ImportLog struct {
	// Messages are the game's.
	Messages Messages
	Warnings []text.Msg
}

// Warn adds the game's message import.ID.
func (log *ImportLog) Warn(id string, args ...any) {
	log.Warnings = append(log.Warnings, log.Messages.Msg("import."+id, args...))
}

// Number reads a number as other tools write it. If that fails, or the number is
// out of range, it adds a warning and reports false.
func (log *ImportLog) Number(written domain.Labelled, low, high int) (int, bool) {
	n, err := ReadImportedNumber(written.Value)
	if err != nil || n < low || n > high {
		log.Warnings = append(log.Warnings, text.M("sheet.unreadable-value", written.Label, written.Value))
		return 0, false
	}
	return n, true
}

// ReadImportedNumber reads "1,200", "55%" or the arithmetic that gives a number,
// such as "25+30".
func ReadImportedNumber(written string) (int, error) {
	if n, err := text.Number(written); err == nil {
		return n, nil
	}
	return dice.Constant(strings.TrimSuffix(text.Narrow(written), "%"))
}

// skillBrackets are what Japanese sheets put round the names of skills.
const skillBrackets = "【】〈〉《》<>"

// TrimBrackets returns a name without the spaces and brackets round it.
func TrimBrackets(name string) string { return strings.Trim(strings.TrimSpace(name), skillBrackets) }

// IsNamed reports whether a label is one of the names, whatever its case, width
// and brackets.
func IsNamed(label string, names ...string) bool {
	return text.Match(TrimBrackets(label), names...) == text.Exact
}
