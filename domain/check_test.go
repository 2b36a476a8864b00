package domain

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"takuban/domain/text"
)

func english(t *testing.T) text.Printer {
	t.Helper()
	bundle, err := text.Load(Messages())
	if err != nil {
		t.Fatal(err)
	}
	return bundle.In(text.English)
}

// percentileCheck returns a check at 50% with a modifier of +10, which fumbles on 100.
func percentileCheck() Check {
	return Check{
		Terms:     Terms{{Amount: 50}},
		Modifiers: Terms{{Amount: 10}},
		Grade: func(modifiers Terms) Bands {
			return BandsOf(100, func(roll int) Outcome {
				switch {
				case roll == 100:
					return Fumble
				case roll <= modifiers.Apply(50):
					return Success
				}
				return Failure
			})
		},
	}
}

func TestBandsGatherTheFacesOfEachOutcome(t *testing.T) {
	want := Bands{{Success, 1, 60}, {Failure, 61, 99}, {Fumble, 100, 100}}
	if diff := cmp.Diff(want, percentileCheck().Bands()); diff != "" {
		t.Error(diff)
	}
}

func TestACheckJudgesDiceCalledOutcomesAndModifiers(t *testing.T) {
	printer := english(t)
	for typed, want := range map[string]string{
		"60":       "Success",
		"６１":       "Failure",
		"00":       "Fumble",
		"fumble":   "Fumble",
		"/2":       "Make it 30%",
		"critical": "“critical” is not a whole number.",
		"4,3":      "“4,3” is not a whole number.",
		"101":      "101 is impossible on 1D100: type 1 to 100.",
		"":         "Type what was rolled.",
	} {
		msg, err := percentileCheck().Judge(typed)
		if err != nil {
			msg = text.Cause(err)
		}
		if got := printer.Say(msg); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestACalledOutcomeHasATargetButNoRoll(t *testing.T) {
	called, err := percentileCheck().Read("success")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(&Rolled{Target: new(60), Outcome: Success}, called.Result()); diff != "" {
		t.Error(diff)
	}
}

func TestACheckOfSeveralDiceKeepsOneAndABonusLowersWhatItMustReach(t *testing.T) {
	check := Check{
		Terms:       Terms{{Amount: 14}},
		Modifiers:   Terms{{Amount: 2}},
		Over:        true,
		Extra:       1,
		KeepHighest: true,
		Grade: func(Terms) Bands {
			return Bands{{Outcome: Failure, From: 1, To: 11}, {Outcome: Success, From: 12, To: 20}}
		},
	}
	if check.Goal() != "12+" || check.Dice().String() != "2D20" {
		t.Errorf("the check is %s on %s", check.Goal(), check.Dice())
	}

	for typed, want := range map[string]int{"7 15": 15, "１５　７": 15, "9": 9} {
		got, err := check.Read(typed)
		if err != nil || got.Roll != want {
			t.Errorf("%q reads as %d (%v), want %d", typed, got.Roll, err, want)
		}
	}
	for _, typed := range []string{"7 21", "7 8 9", "7,"} {
		got, err := check.Read(typed)
		if err == nil || got.Roll != 0 {
			t.Errorf("%q reads as %d (%v), want an error", typed, got.Roll, err)
		}
	}
}
