package dice_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"takuban/domain/dice"
	"takuban/domain/text"
)

func parse(t *testing.T, written string) dice.Expr {
	t.Helper()
	e, err := dice.Parse(written)
	if err != nil {
		t.Fatalf("%s: %v", written, err)
	}
	return e
}

func refusal(err error) string {
	if err == nil {
		return ""
	}
	return text.Cause(err).ID
}

func nested(depth int) string { return strings.Repeat("(", depth) + "1D6" + strings.Repeat(")", depth) }

func TestExpressionsFollowArithmetic(t *testing.T) {
	for _, c := range []struct {
		written string
		faces   []int
		want    int
	}{
		{"2D6+3", []int{4, 5}, 12},
		{"２ｄ６＋３", []int{4, 5}, 12},
		{" 1d6 × 2 ー 1 ", []int{4}, 7},
		{"1D6+1D6-1D4", []int{1, 2, 4}, -1},
		{"2+1D6*3", []int{4}, 14},
		{"(2+1D6)*3", []int{4}, 18},
		{"10-3-2", nil, 5},
		{"10-(3-2)", nil, 9},
		{"24/4/2", nil, 3},
		{"-1D4", []int{3}, -3},
		{"1--1D4", []int{3}, 4},
		{"D100", []int{83}, 83},
		{"2D", []int{6, 6}, 12},
		{"(1+1)D(2*4)", []int{8, 7}, 15},
		{"7/2", nil, 3}, {"7/2F", nil, 3}, {"7/2U", nil, 4}, {"7/2c", nil, 4}, {"6/2U", nil, 3},
		{"7/2R", nil, 4}, {"7/3R", nil, 2}, {"8/3R", nil, 3},
		{"-7/2", nil, -4}, {"-7/2U", nil, -3}, {"-7/2R", nil, -4}, {"7/-2R", nil, -4}, {"-7/-2R", nil, 4}, {"-7/3R", nil, -2},
		{"1D6/1D4U+1", []int{5, 2}, 4},
	} {
		left := c.faces
		got := parse(t, c.written).Roll(func(int) (face int) {
			face, left = left[0], left[1:]
			return face
		})
		if got.Total != c.want || !slices.Equal(got.Faces, c.faces) {
			t.Errorf("%s with %v gives %+v, want %d", c.written, c.faces, got, c.want)
		}
	}
}

func TestBoundsAreTheWorstAndBestRolls(t *testing.T) {
	for written, want := range map[string][2]int{
		"1D6+1D6-1D4": {-2, 11}, "3D6*5": {15, 90}, "-2D6": {-12, -2}, "1D6/2U": {1, 3}, "(1D6-3)*(1D4-2)": {-4, 6}, "12/1D4": {3, 12},
	} {
		if e := parse(t, written); [2]int{e.Min(), e.Max()} != want {
			t.Errorf("%s runs from %d to %d, want %v", written, e.Min(), e.Max(), want)
		}
	}
}

func TestLimitsAndMistakesAreRefusedByName(t *testing.T) {
	for written, want := range map[string]string{
		"1000D1000": "", nested(50): "", nested(50) + "+" + nested(50): "",
		"1001D6": "dice.too-many", "500D6+501D4": "dice.too-many", "1D1001": "dice.too-many-sides",
		nested(51): "dice.too-deep", nested(100_000): "dice.too-long",
		"1D6/0": "dice.division-by-zero", "1/(2-2)": "dice.division-by-zero", "6/(1D6-3)": "dice.division-by-zero",
		"99999999999999999999D6": "dice.too-large", "1000000000*1000000000*9": "dice.too-large",
		"0D6": "dice.no-dice", "1D0": "dice.no-dice", "(1D6)D6": "dice.not-constant", "1D(1D6)": "dice.not-constant",
		"": "dice.unfinished", "1D6+": "dice.unfinished", "(1D6": "dice.unfinished", "D": "dice.unfinished",
		"1D6)": "dice.unreadable", "1D6あ": "dice.unreadable", "1 2": "dice.unreadable", "1.5": "dice.unreadable",
	} {
		if _, err := dice.Parse(written); refusal(err) != want {
			t.Errorf("%.40s: got %.80v, want %q", written, err, want)
		}
	}
	if _, err := dice.Constant("60+1D6"); refusal(err) != "dice.not-constant" {
		t.Errorf("a constant with dice: %v", err)
	}
}

func TestDerivedExpressionsAreWrittenPlainly(t *testing.T) {
	var none dice.Expr
	d6 := dice.D(1, 6)
	penalty := parse(t, "-1D4")
	for want, e := range map[string]dice.Expr{
		"0":             none.Halved().DoubleDice().Negated(),
		"1D6":           none.Plus(d6).Plus(dice.Flat(0)),
		"1D6-1D4":       d6.Plus(penalty),
		"1D6-2":         d6.Plus(dice.Flat(-2)),
		"1D4":           penalty.Negated(),
		"1D6/2C":        d6.Halved(),
		"-(1D4/2C)":     penalty.Halved(),
		"-(3/2C)":       dice.Flat(-3).Halved(),
		"2D6+2-2D4":     parse(t, "1D6+2-1D4").DoubleDice(),
		"2D6+4-2D4":     parse(t, "1D6+2-1D4").Twice(),
		"1D6/2C+1D6/2C": d6.Halved().Twice(),
		"1D6-(1D4+1)":   d6.Plus(parse(t, "1D4+1").Negated()),
	} {
		if e.String() != want {
			t.Errorf("got %s, want %s", e, want)
		}
	}
}

func TestExpressionsAreStoredAsText(t *testing.T) {
	var e dice.Expr
	if err := json.Unmarshal([]byte(`"2d6 + 1"`), &e); err != nil {
		t.Fatal(err)
	}
	if stored, err := json.Marshal(e); string(stored) != `"2D6+1"` {
		t.Errorf("stored as %s, %v", stored, err)
	}
}

func TestComparisonsHoldOnTheRightSide(t *testing.T) {
	// What 6, 7 and 8 give against 7.
	for sign, want := range map[string][3]bool{
		"<": {true, false, false}, "<=": {true, true, false}, "=<": {true, true, false}, "≦": {true, true, false},
		">": {false, false, true}, ">=": {false, true, true}, "=>": {false, true, true}, "＞＝": {false, true, true},
		"=": {false, true, false}, "==": {false, true, false}, "<>": {true, false, true}, "!=": {true, false, true},
	} {
		c, err := dice.ParseComparison("2D6" + sign + "3+4")
		if got := [3]bool{c.Holds(6), c.Holds(7), c.Holds(8)}; err != nil || got != want {
			t.Errorf("%s: got %v, %v; want %v", sign, got, err, want)
		}
	}
	for written, want := range map[string]string{"2D6>=": "dice.unfinished", "2D6>=1D6": "dice.not-constant", "1<2<3": "dice.unreadable"} {
		if _, err := dice.ParseComparison(written); refusal(err) != want {
			t.Errorf("%s: got %v, want %s", written, err, want)
		}
	}
}

func TestD66IsTensAndUnits(t *testing.T) {
	if c, err := dice.ParseComparison("d66 <= 33"); err != nil || c.Min() != 11 || c.Max() != 66 || c.Count() != 2 {
		t.Errorf("got %v, %v", c, err)
	}
}

func TestRandomShowsEveryFaceAndNoOther(t *testing.T) {
	seen := map[int]bool{}
	for range 1000 {
		seen[dice.Random(4)] = true
	}
	if len(seen) != 4 || !seen[1] || !seen[4] {
		t.Errorf("a D4 showed %v", seen)
	}
}

func TestTypedDiceAreReadOrRefused(t *testing.T) {
	for _, c := range []struct {
		expr, typed string
		want        int
		refusal     string
	}{
		{"1D100", "00", 100, ""}, {"1D100", "０５", 5, ""}, {"1D10", "0", 10, ""},
		{"1D100", "0", 0, "dice.impossible"}, {"1D100", "101", 0, "dice.impossible"}, {"1D6", "0", 0, "dice.impossible"},
		{"2D6+3", "3 4", 10, ""}, {"2D6+3", "３、４", 10, ""}, {"2D6+3", "3+4", 10, ""}, {"2D6+3", "7", 10, ""}, {"2D6+3", "=7", 7, ""},
		{"2D6+3", "7 1", 0, "dice.impossible"}, {"2D6+3", "13", 0, "dice.impossible"}, {"2D6+3", "=4", 0, "dice.impossible"},
		{"2D6+1D4", "11 4", 15, ""}, {"2D6+1D4+1", "16", 17, ""}, {"2D6+1D4", "11 5", 0, "dice.impossible"},
		{"1D10+2D6", "0 7", 17, ""}, {"1D6-1D4", "1 4", -3, ""}, {"1D6-1D4", "-3", -3, ""}, {"3D6*5", "11", 55, ""},
		{"1D6*1D6", "12", 0, "dice.type-each"}, {"3D6", "1 2", 0, "dice.type-each"},
		{"1D6", " ", 0, "dice.nothing-typed"}, {"1D6", "x", 0, "input.not-a-number"},
	} {
		got, err := parse(t, c.expr).Read(c.typed)
		if refusal(err) != c.refusal || (err == nil && got.Total != c.want) {
			t.Errorf("%q for %s: got %d, %v; want %d %s", c.typed, c.expr, got.Total, err, c.want, c.refusal)
		}
	}
}

// Whatever is accepted rolls within its bounds, and is written back unchanged
// in meaning.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"2D6+3>=7", "-(1d4/2u)*-3", "(1+1)D(6)/(1D4+1)R", "Ｄ６６", "1/(1D6-1)", "1-(-(-2D))"} {
		f.Add(seed, "3 4", uint(2))
	}
	f.Fuzz(func(t *testing.T, written, typed string, luck uint) {
		c, err := dice.ParseComparison(written)
		if err != nil {
			if refusal(err) == "" {
				t.Fatalf("the refusal has no wording: %v", err)
			}
			return
		}
		roll := func(sides int) int { return int(luck%uint(sides)) + 1 }
		total := c.Roll(roll).Total
		if total < c.Min() || total > c.Max() {
			t.Fatalf("%s gave %d, outside %d to %d", c, total, c.Min(), c.Max())
		}
		if read, err := c.Read(typed); err == nil && (read.Total < c.Min() || read.Total > c.Max()) {
			t.Fatalf("%s accepted %q as %d", c, typed, read.Total)
		}
		again, err := dice.ParseComparison(c.String())
		if refusal(err) == "dice.too-long" {
			return
		}
		if err != nil || again.Roll(roll).Total != total || again.Holds(total) != c.Holds(total) {
			t.Fatalf("%s is read back as %s, %v", c, again, err)
		}
	})
}
