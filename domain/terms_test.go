package domain

import (
	"testing"

	"takuban/domain/text"
)

func TestTermsAreAppliedInOrderAndExplained(t *testing.T) {
	printer := english(t)
	base := Term{Amount: 25, Label: text.Of("base")}
	for _, test := range []struct {
		terms       Terms
		total       int
		explanation string
	}{
		{Terms{base, {Amount: 45, Label: text.Of("job")}, {Amount: -5}}, 65, "25 base + 45 job − 5"},
		{Terms{base, {Amount: 10}, {Op: DivideDown, Amount: 2}}, 17, "(25 base + 10) ÷ 2"},
		{Terms{base, {Op: DivideUp, Amount: 2}, {Amount: 1}}, 14, "25 base ÷ 2 + 1"},
		{Terms{base, {Op: Times, Amount: 5}, {Op: AtMost, Amount: 99}}, 99, "25 base × 5 ≤ 99"},
		{Terms{{Amount: -3}, {Op: DivideDown, Amount: 2}}, -2, "− 3 ÷ 2"},
		{Terms{{Amount: -4}, {Op: DivideUp, Amount: 2}}, -2, "− 4 ÷ 2"},
	} {
		total := test.terms.Total()
		explanation := printer.Say(test.terms.Msg())
		if total != test.total || explanation != test.explanation {
			t.Errorf("got %s = %d, want %s = %d", explanation, total, test.explanation, test.total)
		}
	}
}

func TestWithSkipsTermsThatChangeNothingAndSharesNoMemory(t *testing.T) {
	base := append(make(Terms, 0, 4), Term{Amount: 40})
	unchanged := base.With(Term{}).With(Term{Op: AtMost, Amount: 99}).With(Term{Op: Times, Amount: 1})
	if len(unchanged) != 1 {
		t.Errorf("kept %v", unchanged)
	}

	up := base.With(Term{Amount: 5})
	down := base.With(Term{Amount: -5})
	if up.Total() != 45 || down.Total() != 35 {
		t.Errorf("got %d and %d", up.Total(), down.Total())
	}
}

func TestAModifierIsASignAndANumber(t *testing.T) {
	for typed, want := range map[string]int{"+20": 65, "ー１０": 35, "×2": 90, "/2": 22} {
		term, ok := ReadModifier(typed)
		if !ok || (Terms{term}).Apply(45) != want {
			t.Errorf("%s is %+v, %v", typed, term, ok)
		}
	}
	for _, typed := range []string{"", "20", "/0", "+", "+x", "目"} {
		if term, ok := ReadModifier(typed); ok {
			t.Errorf("%q is %+v", typed, term)
		}
	}
}
