package runequest

import (
	"math"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// numberField is a field for any number that is not negative.
func numberField(key string, at *int) rulekit.FormField {
	return messages.Number(key, at, 0, rulekit.MaxNumber)
}

func choiceField[T ~string](key string, at *T, options []domain.Option) rulekit.FormField {
	return rulekit.ChoiceField(messages, key, at, options)
}

func damageTypeField(at *damageType) rulekit.FormField {
	return choiceField("cut", at, rulekit.LabelledOptions(messages, "cut.", slash, crush, thrust))
}

// encField is a field for an ENC that is kept in tenths.
func encField(key string, tenths *int) rulekit.FormField {
	return rulekit.Bind(messages.Input(key, domain.NumberField, formatENC(*tenths)), tenths, readENC)
}

func formatENC(tenths int) string { return strconv.FormatFloat(float64(tenths)/10, 'f', -1, 64) }

// readENC reads a number such as 1.5, and returns it in tenths. Nothing counts as 0.
func readENC(typed string) (int, error) {
	number := text.Narrow(typed)
	if number == "" {
		return 0, nil
	}
	enc, err := strconv.ParseFloat(number, 64)
	if err != nil || math.IsNaN(enc) || enc < 0 || enc > rulekit.MaxNumber {
		return 0, messages.Fail("bad-enc", typed)
	}
	return int(math.Round(10 * enc)), nil
}

// orNone puts "None" before some options.
func orNone(options []domain.Option) []domain.Option { return withEmptyOption(msg("none"), options) }

// withEmptyOption puts an option with no id before some others, as their default.
func withEmptyOption(label text.Msg, options []domain.Option) []domain.Option {
	return append([]domain.Option{{Label: label}}, options...)
}
