package desk_test

import (
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// shoving is the game with a verb whose consequence can be corrected: a shove,
// which makes its victim fall.
type shoving struct{ game }

const shove domain.Verb = "shove"

func (g shoving) Run(s *domain.Step, c domain.Command) error {
	if c.Verb == shove {
		s.Tell(domain.Event{Head: text.Of("Shove")})
		defer s.Consequences()()
		c.Verb = fall
	}
	return g.game.Run(s, c)
}

// shoved has Ann shoved, and gives the shove's line.
func shoved(t *testing.T, c domain.Command) (*table, domain.LineID) {
	tb := newTable(t)
	tb.shelf.Systems = []domain.System{shoving{}}
	var err error
	tb.Desk, err = tb.shelf.Open(tb.World().Campaign)
	tb.ok(err)
	c.Verb = shove
	c.Who = []domain.ID{tb.ann}
	tb.do(c)
	return tb, tb.lines(desk.Query{Words: []string{"shove"}})[0].ID
}

// refall corrects the latest fall.
func (tb *table) refall(dice ...string) {
	tb.t.Helper()
	tb.do(
		domain.Command{
			Verb:  domain.CorrectLine,
			Line:  tb.lines(desk.Query{Words: []string{"against"}})[0].ID,
			Given: dice,
		},
	)
}

func TestVoidingALineTakesBackTheCorrectionsOfItsConsequences(t *testing.T) {
	for name, c := range map[string]struct {
		since func(*table)
		hp    int
	}{
		"corrected": {func(tb *table) { tb.refall("95", "6") }, 4},
		"corrected twice": {func(tb *table) {
			tb.refall("95", "6")
			tb.refall("96", "2")
		}, 8},
		"then undone": {func(tb *table) {
			tb.refall("95", "6")
			tb.ok(tb.Undo())
		}, 6},
		"then voided": {func(tb *table) {
			tb.refall("95", "6")
			tb.do(domain.Command{Verb: domain.VoidLine, Line: tb.lines(desk.Query{})[0].ID})
		}, 10},
	} {
		t.Run(name, func(t *testing.T) {
			tb, line := shoved(t, domain.Command{Given: []string{"90", "4"}})
			c.since(tb)
			tb.equal(tb.hp(tb.ann), c.hp)
			tb.hurt(tb.ann, 1)
			tb.restart()
			tb.do(domain.Command{Verb: domain.VoidLine, Line: line})
			tb.equal(tb.hp(tb.ann), 9)
			for _, l := range tb.lines(desk.Query{}) {
				if l.Rolled != nil && l.Stands() {
					t.Errorf("%s still stands", tb.say(l.Head))
				}
			}
			tb.ok(tb.Undo())
			tb.equal(tb.hp(tb.ann), c.hp-1)
		})
	}
}

func TestRevealingALineRevealsTheCorrectionsOfItsConsequences(t *testing.T) {
	tb, line := shoved(t, domain.Command{Given: []string{"90", "4"}, Secret: true})
	tb.refall("95", "6")
	damage := tb.lines(desk.Query{})[0].ID
	tb.do(domain.Command{Verb: domain.RevealLine, Line: line})
	tb.equal(
		[]any{
			tb.lines(desk.Query{From: damage, To: damage})[0].Hidden(),
			sheetOf(tb.World().Character(tb.ann)).Revealed,
		},
		[]any{false, 1},
	)
}
