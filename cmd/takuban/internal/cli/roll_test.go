package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"takuban/domain"
	"takuban/rules"
)

type object = map[string]any

func (sh *shell) roll(faces, line string) (rolled object) {
	sh.Helper()
	sh.decode(&rolled, "roll", "--system", "cthulhu", "--dice", faces, line)
	return rolled
}

func TestRollJudgesTheDiceThatItIsGiven(t *testing.T) {
	sh := newShell(t)
	for _, c := range []struct {
		faces, line string
		want        object
	}{
		{"3,4", "2D6+3", object{"total": 10.0}},
		{"３、４", "２ｄ６＞＝８", object{"total": 7.0, "target": 8.0, "outcome": "failure"}},
		{"1", "1D6-1", object{"total": 0.0}},
		{"12", "CCB<=60 目星", object{"total": 12.0, "target": 60.0, "outcome": "special"}},
		{"00", "SCC<=60", object{"total": 100.0, "target": 60.0, "outcome": "fumble"}},
		{"", "CCB<=60 61", object{"total": 61.0, "target": 60.0, "outcome": "failure"}},
		{"", "RES(20-10)", object{"target": 100.0, "outcome": "success"}},
		{"83,4", "SAN<=60 1/1D6", object{"total": 83.0, "target": 60.0, "outcome": "failure"}},
		{"2", "choice[a,b]", object{"total": 2.0}},
	} {
		got := sh.roll(c.faces, c.line)
		delete(got, "text")
		sh.expectEqual(got, c.want)
	}
	sh.expectNoDatabase()
}

func TestRollPrintsWhatFollowsFromARoll(t *testing.T) {
	sh := newShell(t)
	sh.expectEqual(sh.output("roll", "--dice", "3,4", "2D6", "+", "3"), "2D6+3: 10 · Dice: 3, 4\n")
	// The roll fails, so 60 SAN loses 4.
	sh.expectContains(sh.output("roll", "--dice", "83,4", "SAN<=60 1/1D6"), "56")
}

func TestRepeatsAreListed(t *testing.T) {
	sh := newShell(t)
	var outcomes []any
	for _, each := range sh.roll("83,4,30,90,6", "x3 SAN<=60 1/1D6")["rolls"].([]any) {
		outcomes = append(outcomes, each.(object)["outcome"])
	}
	sh.expectEqual(outcomes, []any{"failure", "success", "failure"})
}

func TestRollRollsItsOwnDiceAndNeedsNoDatabase(t *testing.T) {
	sh := newShell(t)
	sh.must(os.WriteFile(sh.db, []byte("not a database"), 0o600))
	var rolled rollJSON
	sh.decode(&rolled, "roll", "1000D6")
	if *rolled.Total < 3000 || *rolled.Total > 4000 {
		t.Errorf("a thousand D6 gave %d", *rolled.Total)
	}
}

func TestRollRefusesDiceThatDoNotFit(t *testing.T) {
	sh := newShell(t)
	for faces, want := range map[string]string{
		"":      "Too few",
		"3":     "Too few",
		"3,4,5": "Too many",
		"3,7":   "7 is impossible on 1D6",
		"3,x":   "“x” is not a whole number",
	} {
		sh.expectFailure(want, "roll", "--dice", faces, "2D6")
	}
	sh.expectFailure("Too many dice: the limit is 1000", "roll", "1001D6")
	sh.expectFailure("Too many dice: the limit is 1000", "roll", "x2 SAN<=60 501D6/501D6")
	sh.expectFailure("limit is 50", "roll", strings.Repeat("(", 51)+"1"+strings.Repeat(")", 51))
}

func TestTheDiceBotsOwnCasesPass(t *testing.T) {
	table, err := os.ReadFile(newShell(t).samplePath("dice/cases.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	ran := 0
	for row := range strings.Lines(string(table)) {
		cells := strings.Split(strings.TrimRight(row, "\r\n"), "\t")
		if !slices.ContainsFunc(rules.All(), func(s domain.System) bool { return string(s.Info().ID) == cells[0] }) {
			continue
		}
		ran++
		system := cells[0]
		line := cells[1]
		faces := cells[2]
		expected := cells[3:] // The total, the outcome, the success levels and the location.
		t.Run(line+" "+faces, func(t *testing.T) {
			sh := newShell(t)
			if expected[1] == "error" {
				sh.expectFailure("takuban: ", "roll", "--system", system, line)
				return
			}
			var got object
			sh.decode(&got, "roll", "--system", system, "--dice", faces, line)
			for i, field := range []string{"total", "outcome", "sl", "location"} {
				if want := expected[i]; want != "" {
					sh.expectEqual(fmt.Sprint(got[field]), want)
				}
			}
		})
	}
	if ran == 0 {
		t.Error("no case is for a known system")
	}
}
