package rulestest

import (
	"fmt"
	"strings"
	"testing"

	"takuban/rules/internal/cthulhu"
)

// failureCatcher stops a scenario at its first failure, as a testing.T would.
type failureCatcher struct{ failure string }

func (v *failureCatcher) Fatalf(format string, args ...any) {
	v.failure = fmt.Sprintf(format, args...)
	panic(v)
}

func (s *suite) firstFailure(sc scenario) (failure string) {
	v := &failureCatcher{}
	defer func() {
		if stop := recover(); stop != nil && stop != v {
			panic(stop)
		}
		failure = v.failure
	}()
	s.play(v, sc)
	return ""
}

func TestWrongScenariosFail(t *testing.T) {
	s := newSuite(t, Suite{System: cthulhu.System{}})
	for _, c := range []struct{ name, lines, want string }{
		{"a check on the wrong die", "> Mio listen\n D20 4", `"D20 4" does not answer`},
		{"a check at the wrong chance", "> Mio listen\n D100<=60 4", "D100<=25"},
		{"a roll of the wrong dice", "> Mio HP-1D6\n 1D8 2", "does not answer"},
		{"the program's die of the wrong size", "> 1D6\n auto D8 2", "the program rolled a D6"},
		{"a die that the program needs", "> 1D6", "no die left"},
		{"a missing answer", "> Mio listen", "no answer"},
		{"an answer left over", "> Mio listen\n D100 4; 1D6 2", "left over: 1D6 2"},
		{"a refusal that does not come", "> Mio listen 4\n refused check", "left over: refused"},
		{"an error that was not foreseen", "> Mio listen 400", "failed: 400 is impossible"},
		{"a wrong value", "> Mio HP-2\nexpect Mio: HP 9", `HP is "10/12", not "9"`},
		{"a condition that is missing", "expect Mio: Prone", `there is no "Prone"`},
		{"a condition that is there", "> Mio HP-12\nexpect Mio: no Dying", `"Dying" is there`},
		{"a line that was not written", "> Mio listen 4\nsays Fumble", `says "Fumble": false`},
		{"no assertion", "> Mio listen 4", "nothing is asserted"},
		{"a rule that is never emitted", "covers shock\n> Mio HP-2\nexpect Mio: HP 10", "shock is not covered"},
		{"a rule emitted after the last assertion", "covers damage\nexpect Mio: HP 12\n> Mio HP-2", "damage is not covered"},
		{"a clone that shares a field", "do Mio: Add a weapon with Weapon = 12-gauge Pump\nexpect Mio: HP 12", "a clone shares weapon.Farther"},
	} {
		scenarios, err := readScenarios("test", "player Mio: CON 12, SIZ 12\n== "+c.name+"\n"+c.lines)
		if err != nil {
			t.Fatal(err)
		}
		if got := s.firstFailure(scenarios[0]); !strings.Contains(got, c.want) {
			t.Errorf("%s: the failure is %q, want %q in it", c.name, got, c.want)
		}
	}
}
