package text_test

import (
	"testing"

	"takuban/domain/text"
)

func TestNumbersAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]int{
		"43":        43,
		" ４３　":      43,
		"007":       7,
		"+5":        5,
		"-5":        -5,
		"−5":        -5,
		"ー５":        -5,
		"75%":       75,
		"７５ ％":      75,
		"1,200,000": 1200000,
	} {
		got, err := text.Number(typed)
		if got != want || err != nil {
			t.Errorf("%q is %d, %v; want %d", typed, got, err, want)
		}
	}
}

func TestWhatIsNotAWholeNumberIsRefused(t *testing.T) {
	for _, typed := range []string{
		"", "%", "4,3", "1,2345", ",5", "5%5", "4 3", "1.5", "0x10", "1_0", "--1", "四", "99999999999",
	} {
		if got, err := text.Number(typed); err == nil {
			t.Errorf("%q is read as %d", typed, got)
		}
	}
}

func TestNumberInIncludesItsEnds(t *testing.T) {
	for typed, want := range map[string]bool{"0": false, "1": true, "30": true, "31": false, "x": false} {
		_, err := text.NumberIn(typed, 1, 30)
		allowed := err == nil
		if allowed != want {
			t.Errorf("%s: %v", typed, err)
		}
	}
}
