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

// errorID returns the id of err's message, or "" if it has none.
func errorID(err error) string {
	if err == nil {
		return ""
	}
	return text.Cause(err).ID
}

// nested returns 1D6 inside that many pairs of brackets.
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
		{"7/2", nil, 3},
		{"7/2F", nil, 3},
		{"7/2U", nil, 4},
		{"7/2c", nil, 4},
		{"6/2U", nil, 3},
		{"7/2R", nil, 4},
		{"7/3R", nil, 2},
		{"8/3R", nil, 3},
		{"-7/2", nil, -4},
		{"-7/2U", nil, -3},
		{"-7/2R", nil, -4},
		{"7/-2R", nil, -4},
		{"-7/-2R", nil, 4},
		{"-7/3R", nil, -2},
		{"1D6/1D4U+1", []int{5, 2}, 4},
	} {
		unused := c.faces
		got := parse(t, c.written).Roll(func(int) int {
			face := unused[0]
			unused = unused[1:]
			return face
		})
		if got.Total != c.want || !slices.Equal(got.Faces, c.faces) {
			t.Errorf("%s with %v gives %+v, want %d", c.written, c.faces, got, c.want)
		}
	}
}

func TestBoundsAreTheWorstAndBestRolls(t *testing.T) {
	for written, want := range map[string]struct{ low, high int }{
		"1D6+1D6-1D4":     {-2, 11},
		"3D6*5":           {15, 90},
		"-2D6":            {-12, -2},
		"1D6/2U":          {1, 3},
		"(1D6-3)*(1D4-2)": {-4, 6},
		"12/1D4":          {3, 12},
	} {
		e := parse(t, written)
		if e.Min() != want.low || e.Max() != want.high {
			t.Errorf("%s runs from %d to %d, want %v", written, e.Min(), e.Max(), want)
		}
	}
}

func TestExpressionsAtTheLimitsAreAccepted(t *testing.T) {
	for _, written := range []string{"1000D1000", nested(50), nested(50) + "+" + nested(50)} {
		parse(t, written)
	}
}

func TestLimitsAndMistakesAreRefusedByName(t *testing.T) {
	for want, expressions := range map[string][]string{
		"dice.too-many":         {"1001D6", "500D6+501D4"},
		"dice.too-many-sides":   {"1D1001"},
		"dice.too-deep":         {nested(51)},
		"dice.too-long":         {nested(100_000)},
		"dice.division-by-zero": {"1D6/0", "1/(2-2)", "6/(1D6-3)"},
		"dice.too-large":        {"99999999999999999999D6", "1000000000*1000000000*9"},
		"dice.no-dice":          {"0D6", "1D0"},
		"dice.not-constant":     {"(1D6)D6", "1D(1D6)"},
		"dice.unfinished":       {"", "1D6+", "(1D6", "D"},
		"dice.unreadable":       {"1D6)", "1D6あ", "1 2", "1.5"},
	} {
		for _, written := range expressions {
			if _, err := dice.Parse(written); errorID(err) != want {
				t.Errorf("%.40s: got %.80v, want %q", written, err, want)
			}
		}
	}
	if _, err := dice.Constant("60+1D6"); errorID(err) != "dice.not-constant" {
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

func TestEachSignIsMetByTheRightTotals(t *testing.T) {
	// Each list is those of 6, 7 and 8 that meet a target of 7.
	for sign, want := range map[string][]int{
		"<":  {6},
		"<=": {6, 7},
		"=<": {6, 7},
		"≦":  {6, 7},
		">":  {8},
		">=": {7, 8},
		"=>": {7, 8},
		"＞＝": {7, 8},
		"=":  {7},
		"==": {7},
		"<>": {6, 8},
		"!=": {6, 8},
	} {
		comparison, err := dice.ParseComparison("2D6" + sign + "3+4")
		got := slices.DeleteFunc([]int{6, 7, 8}, func(total int) bool { return !comparison.Holds(total) })
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v; want %v", sign, got, err, want)
		}
	}
}

func TestAComparisonNeedsOneConstantTarget(t *testing.T) {
	for written, want := range map[string]string{
		"2D6>=":    "dice.unfinished",
		"2D6>=1D6": "dice.not-constant",
		"1<2<3":    "dice.unreadable",
	} {
		if _, err := dice.ParseComparison(written); errorID(err) != want {
			t.Errorf("%s: got %v, want %s", written, err, want)
		}
	}
}

func TestD66IsTensAndUnits(t *testing.T) {
	c, err := dice.ParseComparison("d66 <= 33")
	if err != nil || c.Min() != 11 || c.Max() != 66 || c.Count() != 2 {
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
		wantError   string
	}{
		{"1D100", "00", 100, ""},
		{"1D100", "０５", 5, ""},
		{"1D10", "0", 10, ""},
		{"1D100", "0", 0, "dice.impossible"},
		{"1D100", "101", 0, "dice.impossible"},
		{"1D6", "0", 0, "dice.impossible"},
		{"2D6+3", "3 4", 10, ""},
		{"2D6+3", "３、４", 10, ""},
		{"2D6+3", "3+4", 10, ""},
		{"2D6+3", "7", 10, ""},
		{"2D6+3", "=7", 7, ""},
		{"2D6+3", "7 1", 0, "dice.impossible"},
		{"2D6+3", "13", 0, "dice.impossible"},
		{"2D6+3", "=4", 0, "dice.impossible"},
		{"2D6+1D4", "11 4", 15, ""},
		{"2D6+1D4+1", "16", 17, ""},
		{"2D6+1D4", "11 5", 0, "dice.impossible"},
		{"1D10+2D6", "0 7", 17, ""},
		{"1D6-1D4", "1 4", -3, ""},
		{"1D6-1D4", "-3", -3, ""},
		{"3D6*5", "11", 55, ""},
		{"1D6*1D6", "12", 0, "dice.type-each"},
		{"3D6", "1 2", 0, "dice.type-each"},
		{"1D6", " ", 0, "dice.nothing-typed"},
		{"1D6", "x", 0, "input.not-a-number"},
	} {
		got, err := parse(t, c.expr).Read(c.typed)
		if errorID(err) != c.wantError || (err == nil && got.Total != c.want) {
			t.Errorf("%q for %s: got %d, %v; want %d %s", c.typed, c.expr, got.Total, err, c.want, c.wantError)
		}
	}
}

// FuzzParse checks that whatever is accepted rolls within its bounds, and means
// the same after being written and read back.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"2D6+3>=7", "-(1d4/2u)*-3", "(1+1)D(6)/(1D4+1)R", "Ｄ６６", "1/(1D6-1)", "1-(-(-2D))"} {
		f.Add(seed, "3 4", uint(2))
	}
	f.Fuzz(func(t *testing.T, written, typed string, faceIndex uint) {
		c, err := dice.ParseComparison(written)
		if err != nil {
			if errorID(err) == "" {
				t.Fatalf("the error has no wording: %v", err)
			}
			return
		}
		roll := func(sides int) int { return int(faceIndex%uint(sides)) + 1 }
		total := c.Roll(roll).Total
		if total < c.Min() || total > c.Max() {
			t.Fatalf("%s gave %d, outside %d to %d", c, total, c.Min(), c.Max())
		}

		read, err := c.Read(typed)
		if err == nil && (read.Total < c.Min() || read.Total > c.Max()) {
			t.Fatalf("%s accepted %q as %d", c, typed, read.Total)
		}

		again, err := dice.ParseComparison(c.String())
		if errorID(err) == "dice.too-long" {
			return
		}
		if err != nil || again.Roll(roll).Total != total || again.Holds(total) != c.Holds(total) {
			t.Fatalf("%s is read back as %s, %v", c, again, err)
		}
	})
}
