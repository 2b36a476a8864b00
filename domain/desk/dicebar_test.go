package desk_test

import (
	"strings"
	"testing"

	"takuban/domain"
)

func TestTheDiceBarRolls(t *testing.T) {
	for _, c := range []struct {
		typed  string
		faces  []int
		want   string
		secret bool
	}{
		{"2d6+3", []int{1, 2}, "2D6+3: 6", false},
		{"２ｄ６　＋　３　ダメージ", []int{1, 2}, "2D6+3 ダメージ: 6", false},
		{"2D6 >= 7", []int{3, 4}, "2D6>=7: 7, Success", false},
		{"2D6+3 1 4", nil, "2D6+3: 8", false},
		{"2D6+3 =9", nil, "2D6+3: 9", false},
		{"(1+2)*3", nil, "(1+2)*3: 9", false},
		{"S1D100<=30", []int{31}, "1D100<=30: 31, Failure", true},
		{"s d6", []int{2}, "1D6: 2", true},
		{"x3 1D6", []int{1, 2, 3}, "1D6: 1|1D6: 2|1D6: 3", false},
		{"×2 2D6 5 9", nil, "2D6: 5|2D6: 9", false},
		{"rep2 S1D6", []int{1, 2}, "1D6: 1|1D6: 2", true},
		{"choice[tea, black coffee] drink", []int{2}, "Chosen: black coffee", false},
		{"Schoice(右、左)", []int{1}, "Chosen: 右", true},
		{"choice a b c", []int{3}, "Chosen: c", false},
		{"ghoul 1D4", []int{4}, "Ghoul, 1D4: 4", false},
		{"ANN LEE fall 43", nil, "43 against 50, Success", false},
		{"be fall 43", nil, "43 against 50, Success", false},
	} {
		t.Run(c.typed, func(t *testing.T) {
			tb := newTable(t)
			tb.faces = c.faces
			events := tb.must(tb.line(c.typed)).Events
			tb.equal(strings.Join(tb.journal(), "|"), c.want)
			tb.equal([]any{events[0].Audience == domain.Secret, len(tb.faces)}, []any{c.secret, 0})
		})
	}
}

func TestTheDiceBarSaysThatSomeoneIsArchived(t *testing.T) {
	tb := newTable(t)
	ann := tb.World().Characters(nil)[0]
	tb.do(ann.Field(domain.CharacterArchived).Set.With(domain.On))
	tb.equal(refusal(tb.line(ann.Name+" fall")), "dice.not-in-play")
}

func TestTheDiceBarRefusesByNameAndStoresNothing(t *testing.T) {
	tb := newTable(t)
	for typed, want := range map[string]string{
		" ": "dice.nothing-typed", "hello": "dice.not-understood", "43": "dice.no-dice", "2D6+": "dice.unfinished",
		"1001D6": "dice.too-many", "S1001D6": "dice.too-many", "x100 11D6": "dice.too-many", "1D1001": "dice.too-many-sides",
		"1D6/0": "dice.division-by-zero", "x0 1D6": "dice.bad-repeat", "x101 1D6": "dice.bad-repeat",
		"choice[]": "dice.no-choices", "lee fall": "dice.which-character", "ann fly": "dice.no-such-roll",
		"1D6 7": "dice.impossible", "ann fall 10 3": "question.left-over",
		strings.Repeat("(", 51) + "1" + strings.Repeat(")", 51): "dice.too-deep", strings.Repeat("1+", 20_000): "dice.too-long",
	} {
		if got := refusal(tb.line(typed)); got != want {
			t.Errorf("%.20s: got %s, want %s", typed, got, want)
		}
	}
	tb.equal([]int{len(tb.journal()), len(tb.Opens())}, []int{0, 0})
}

func TestANamePrefersThosePresent(t *testing.T) {
	tb := newTable(t)
	tb.do(
		domain.Command{
			Verb:  domain.EditCharacter,
			Who:   []domain.ID{tb.ann},
			Item:  domain.CharacterPresent,
			Value: domain.Off,
		},
	)
	tb.equal(tb.must(tb.line("lee fall")).Open.Rows[0].Who, tb.ben)
}

func FuzzDiceBar(f *testing.F) {
	for _, seed := range []string{"x3 S2D6 + 3 >= 7 label", "choice[a,b]", "ann fall +20 43", "s", "Ｓ（１"} {
		f.Add(seed)
	}
	tb := newTable(f)
	tb.shelf.Roll = func(sides int) int { return sides }
	f.Fuzz(func(t *testing.T, typed string) {
		c, err := tb.Read(typed)
		if err == nil {
			_, err = tb.Try(c)
		}
		if id := refusal(nil, err); id == "" || id == "journal.panic" {
			t.Fatal(err)
		}
	})
}
