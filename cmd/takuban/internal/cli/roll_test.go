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
		sh.equal(got, c.want)
	}
	sh.madeNoDatabase()
}

func TestRollPrintsWhatFollowsFromARoll(t *testing.T) {
	sh := newShell(t)
	sh.equal(sh.output("roll", "--dice", "3,4", "2D6", "+", "3"), "2D6+3: 10 · Dice: 3, 4\n")
	if said := sh.output("roll", "--dice", "83,4", "SAN<=60 1/1D6"); !strings.Contains(said, "56") {
		t.Errorf("60 SAN less 4 is told as %q", said)
	}
}

func TestRepeatsAreListed(t *testing.T) {
	sh := newShell(t)
	var outcomes []any
	for _, each := range sh.roll("83,4,30,90,6", "x3 SAN<=60 1/1D6")["rolls"].([]any) {
		outcomes = append(outcomes, each.(object)["outcome"])
	}
	sh.equal(outcomes, []any{"failure", "success", "failure"})
}

func TestRollRollsItsOwnDiceAndNeedsNoDatabase(t *testing.T) {
	sh := newShell(t)
	sh.ok(os.WriteFile(sh.db, []byte("not a database"), 0o600))
	var rolled rollJSON
	sh.decode(&rolled, "roll", "1000D6")
	if *rolled.Total < 3000 || *rolled.Total > 4000 {
		t.Errorf("a thousand D6 gave %d", *rolled.Total)
	}
}

func TestRollRefusesDiceThatDoNotFit(t *testing.T) {
	sh := newShell(t)
	for faces, want := range map[string]string{
		"": "Too few", "3": "Too few", "3,4,5": "Too many", "3,7": "7 is impossible on 1D6", "3,x": "“x” is not a whole number",
	} {
		sh.fails(want, "roll", "--dice", faces, "2D6")
	}
	sh.fails("Too many dice: the limit is 1000", "roll", "1001D6")
	sh.fails("Too many dice: the limit is 1000", "roll", "x2 SAN<=60 501D6/501D6")
	sh.fails("limit is 50", "roll", strings.Repeat("(", 51)+"1"+strings.Repeat(")", 51))
}

func TestTheDiceBotsOwnCasesPass(t *testing.T) {
	table, err := os.ReadFile(newShell(t).sample("dice/cases.tsv"))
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
		t.Run(cells[1]+" "+cells[2], func(t *testing.T) {
			sh := newShell(t)
			args := []string{"roll", "--system", cells[0], "--dice", cells[2], cells[1]}
			if cells[4] == "error" {
				sh.fails("takuban: ", "roll", "--system", cells[0], cells[1])
				return
			}
			var got object
			sh.decode(&got, args...)
			for i, field := range []string{"total", "outcome", "sl", "location"} {
				if want := cells[3+i]; want != "" {
					sh.equal(fmt.Sprint(got[field]), want)
				}
			}
		})
	}
	if ran == 0 {
		t.Error("no case is for a known system")
	}
}
