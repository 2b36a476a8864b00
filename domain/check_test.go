package domain

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"takuban/domain/text"
)

func english(t *testing.T) text.Printer {
	t.Helper()
	b, err := text.Load(Messages())
	if err != nil {
		t.Fatal(err)
	}
	return b.In(text.English)
}

func TestTermsAreWorkedInOrderAndExplained(t *testing.T) {
	p := english(t)
	base := Term{Amount: 25, Label: text.Of("base")}
	for _, c := range []struct {
		terms Terms
		total int
		said  string
	}{
		{Terms{base, {Amount: 45, Label: text.Of("job")}, {Amount: -5}}, 65, "25 base + 45 job − 5"},
		{Terms{base, {Amount: 10}, {Op: DivideDown, Amount: 2}}, 17, "(25 base + 10) ÷ 2"},
		{Terms{base, {Op: DivideUp, Amount: 2}, {Amount: 1}}, 14, "25 base ÷ 2 + 1"},
		{Terms{base, {Op: Times, Amount: 5}, {Op: AtMost, Amount: 99}}, 99, "25 base × 5 ≤ 99"},
		{Terms{{Amount: -3}, {Op: DivideDown, Amount: 2}}, -2, "− 3 ÷ 2"},
		{Terms{{Amount: -4}, {Op: DivideUp, Amount: 2}}, -2, "− 4 ÷ 2"},
	} {
		if total, said := c.terms.Total(), p.Say(c.terms.Msg()); total != c.total || said != c.said {
			t.Errorf("got %s = %d, want %s = %d", said, total, c.said, c.total)
		}
	}
}

func TestWithSkipsIdleTermsAndSharesNothing(t *testing.T) {
	base := append(make(Terms, 0, 4), Term{Amount: 40})
	if got := base.With(Term{}).With(Term{Op: AtMost, Amount: 99}).With(Term{Op: Times, Amount: 1}); len(got) != 1 {
		t.Errorf("kept %v", got)
	}
	up := base.With(Term{Amount: 5})
	down := base.With(Term{Amount: -5})
	if up.Total() != 45 || down.Total() != 35 {
		t.Errorf("got %d and %d", up.Total(), down.Total())
	}
}

func TestModifiersAreToldFromDice(t *testing.T) {
	for typed, want := range map[string]int{"+20": 65, "ー１０": 35, "×2": 90, "/2": 22} {
		if term, ok := ReadModifier(typed); !ok || (Terms{term}).Apply(45) != want {
			t.Errorf("%s is %+v, %v", typed, term, ok)
		}
	}
	for _, typed := range []string{"", "20", "/0", "+", "+x", "目"} {
		if term, ok := ReadModifier(typed); ok {
			t.Errorf("%q is %+v", typed, term)
		}
	}
}

func TestACheckReadsDiceCallsAndModifiers(t *testing.T) {
	check := Check{Terms: Terms{{Amount: 50}}, Modifiers: Terms{{Amount: 10}}, Grade: func(modifiers Terms) Bands {
		return BandsOf(100, func(roll int) Outcome {
			switch {
			case roll == 100:
				return Fumble
			case roll <= modifiers.Apply(50):
				return Success
			}
			return Failure
		})
	}}
	if diff := cmp.Diff(Bands{{Success, 1, 60}, {Failure, 61, 99}, {Fumble, 100, 100}}, check.Bands()); diff != "" {
		t.Error(diff)
	}
	p := english(t)
	for typed, want := range map[string]string{
		"60": "Success", "６１": "Failure", "00": "Fumble", "fumble": "Fumble", "/2": "Make it 30%",
		"critical": "“critical” is not a whole number.", "4,3": "“4,3” is not a whole number.",
		"101": "101 is impossible on 1D100: type 1 to 100.", "": "Type what was rolled.",
	} {
		said, err := check.Judge(typed)
		if err != nil {
			said = text.Cause(err)
		}
		if got := p.Say(said); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
	called, err := check.Read("success")
	if diff := cmp.Diff(&Rolled{Target: new(60), Outcome: Success}, called.Result()); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestAChoiceAlwaysHasADefault(t *testing.T) {
	const refused = "refused"
	defences := []Option{{ID: "dodge"}, {ID: "parry"}}
	for _, c := range []struct {
		choice      Choice
		typed, want string
	}{
		{Choice{Options: defences, Default: "parry"}, "", "parry"},
		{Choice{Options: defences, Default: "flee"}, "", "dodge"},
		{Choice{Options: defences}, "flee", refused},
		{Choice{Min: 1, Max: 3, Default: "2"}, " ", "2"},
		{Choice{Min: 1, Max: 3}, "３", "3"},
		{Choice{Min: 1, Max: 3}, "4", refused},
		{Choice{Min: 2, Max: 2}, "", "2"},
		{Choice{}, "ａｎｙ text", "ａｎｙ text"},
	} {
		got, err := c.choice.Read(c.typed)
		if err != nil {
			got = refused
		}
		if got != c.want {
			t.Errorf("%q for %+v: got %q, want %q", c.typed, c.choice, got, c.want)
		}
	}
}

func TestDurationsNameOnlyTheirUnits(t *testing.T) {
	p := english(t)
	for minutes, want := range map[int]string{0: "0 minutes", 60: "1 hour", 1441: "1 day 1 minute", 3000: "2 days 2 hours"} {
		if got := p.Say(Duration(minutes)); got != want {
			t.Errorf("%d minutes: got %q, want %q", minutes, got, want)
		}
	}
}

func TestATailIsDiceOrALabel(t *testing.T) {
	if c := (Command{}).WithTail(
		[]string{"+20", "43", "=9"},
	); !slices.Equal(c.Given, []string{"+20", "43", "=9"}) ||
		c.Label != "" {
		t.Errorf("got %+v", c)
	}
	if c := (Command{}).WithTail([]string{"room", "13"}); c.Given != nil || c.Label != "room 13" {
		t.Errorf("got %+v", c)
	}
}

func TestACheckOfSeveralDiceKeepsOneAndABonusLowersWhatItMustReach(t *testing.T) {
	c := Check{Terms: Terms{{Amount: 14}}, Modifiers: Terms{{Amount: 2}}, Over: true, Extra: 1, KeepHighest: true}
	c.Grade = func(Terms) Bands {
		return Bands{{Outcome: Failure, From: 1, To: 11}, {Outcome: Success, From: 12, To: 20}}
	}
	if c.Goal() != "12+" || c.Dice().String() != "2D20" {
		t.Errorf("the check is %s on %s", c.Goal(), c.Dice())
	}
	for typed, want := range map[string]int{"7 15": 15, "１５　７": 15, "9": 9, "7 21": 0, "7 8 9": 0, "7,": 0} {
		if got, err := c.Read(typed); got.Roll != want || (err != nil) != (want == 0) {
			t.Errorf("%q reads as %d (%v), want %d", typed, got.Roll, err, want)
		}
	}
}
