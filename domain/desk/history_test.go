package desk_test

import (
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
)

func TestUndoAndRedoReachOverAThousandStepsAndRestarts(t *testing.T) {
	const steps = 1010
	tb := newTable(t)
	for range steps {
		tb.hurt(tb.ann, 1)
	}
	tb.restart()
	for left := steps - 1; left >= 0; left-- {
		tb.ok(tb.Undo())
		tb.equal(tb.hp(tb.ann), 10-left)
	}
	for range 3 {
		tb.ok(tb.Undo())
	}
	tb.equal(refusal(nil, tb.Undo()), "journal.nothing-to-undo")
	tb.restart()
	tb.equal([]int{len(tb.names()), len(tb.journal())}, []int{0, 0})
	for range steps + 3 {
		tb.ok(tb.Redo())
	}
	tb.equal(refusal(nil, tb.Redo()), "journal.nothing-to-redo")
	tb.restart()
	tb.equal([]int{tb.hp(tb.ann), len(tb.journal())}, []int{10 - steps, steps})
}

func TestANewStepEndsRedoButKeepsTheUndoneLines(t *testing.T) {
	tb := newTable(t)
	tb.hurt(tb.ann, 1)
	tb.ok(tb.Undo())
	undo, redo := tb.History()
	tb.equal([]string{tb.say(undo), tb.say(redo)}, []string{"New: Ghoul", "HP 10 → 9"})
	tb.hurt(tb.ann, 2)
	tb.equal(refusal(nil, tb.Redo()), "journal.nothing-to-redo")
	all := tb.lines(desk.Query{Undone: true})
	tb.equal([]bool{all[0].Undone, all[1].Undone}, []bool{false, true})
}

func TestAnEditThatChangesNothingIsNoStep(t *testing.T) {
	tb := newTable(t)
	tb.do(
		domain.Command{
			Verb:  domain.EditCharacter,
			Who:   []domain.ID{tb.ann},
			Item:  domain.CharacterName,
			Value: " Ann  Lee ",
		},
	)
	undo, _ := tb.History()
	tb.equal(tb.say(undo), "New: Ghoul")
}

func TestEachCampaignHasItsOwnHistory(t *testing.T) {
	tb := newTable(t)
	tb.hurt(tb.ann, 3)
	tb.ok(tb.Undo())
	_, err := tb.shelf.Sample(game{}, "")
	tb.ok(err)
	tb.restart()
	tb.ok(tb.Redo())
	tb.equal(tb.journal(), []string{"HP 10 → 7"})
}

// fallen has Ann fall for 4 and then take 1 more, and gives the fall's line.
func fallen(tb *table, bar string) domain.LineID {
	tb.must(tb.line(bar))
	tb.hurt(tb.ann, 1)
	return tb.lines(desk.Query{})[2].ID
}

func TestVoidingTakesBackConsequencesAndKeepsLaterSteps(t *testing.T) {
	tb := newTable(t)
	void := domain.Command{Verb: domain.VoidLine, Line: fallen(tb, "ann fall 90 4")}
	tb.equal(tb.say(tb.do(void).Events[0].Detail), "Later results worth a look: HP 6 → 5")
	tb.restart()
	tb.equal(tb.hp(tb.ann), 9)
	tb.equal(tb.journal(), []string{"HP 6 → 5", "Voided: 90 against 50, Failure"})
	tb.equal(refusal(tb.Do(void)), "journal.line-gone")

	tb.ok(tb.Undo())
	tb.equal([]int{tb.hp(tb.ann), len(tb.journal())}, []int{5, 3})
}

func TestVoidingOneRowLeavesTheOthers(t *testing.T) {
	tb := newTable(t)
	c := on(fall, tb.ann, tb.ben)
	c.Given = []string{"90", "4", "91", "5"}
	tb.do(c)
	tb.do(domain.Command{Verb: domain.VoidLine, Line: tb.lines(desk.Query{Who: tb.ann})[1].ID})
	tb.equal([]int{tb.hp(tb.ann), tb.hp(tb.ben)}, []int{10, 5})
}

func TestCorrectingAsksForTheDiceAgainInOneStep(t *testing.T) {
	tb := newTable(t)
	tb.faces = []int{90, 4}
	tb.do(on(fall, tb.ghoul))
	correct := domain.Command{Verb: domain.CorrectLine, Line: tb.lines(desk.Query{})[1].ID}
	tb.do(correct)
	tb.do(correct)
	tb.restart()
	tb.equal([]int{tb.hp(tb.ghoul), len(tb.Opens())}, []int{6, 1})
	tb.answer(0, "60", "1")
	tb.equal(tb.journal(), []string{"Corrected: 90 against 50, Failure", "60 against 50, Failure", "HP 10 → 9"})
	tb.ok(tb.Undo())
	tb.equal(tb.hp(tb.ghoul), 6)
}

func TestANoteIsCorrectedByRewordingIt(t *testing.T) {
	tb := newTable(t)
	tb.do(domain.Command{Verb: domain.WriteNote, Value: "The door is red"})
	o := tb.do(domain.Command{Verb: domain.CorrectLine, Line: tb.lines(desk.Query{})[0].ID}).Open
	tb.equal(o.Rows[0].Question.(domain.Choice).Default, "The door is red")
	tb.answer(0, "The door is blue")
	tb.equal(tb.journal(), []string{"Corrected: The door is red", "The door is blue"})
}

func TestASecretIsKeptUntilItIsRevealed(t *testing.T) {
	tb := newTable(t)
	tb.faces = []int{90, 4}
	line := fallen(tb, "S ann fall")
	tb.ok(tb.Undo())
	undo, _ := tb.History()
	tb.equal(tb.say(undo), "Secret roll")
	state := func() []any {
		lines := tb.lines(desk.Query{From: line, To: line + 1})
		return []any{lines[0].Hidden(), lines[1].Hidden(), sheetOf(tb.World().Character(tb.ann)).Revealed}
	}
	tb.equal(state(), []any{true, true, 0})
	for range 2 {
		tb.do(domain.Command{Verb: domain.RevealLine, Line: line})
		tb.equal(state(), []any{false, false, 1})
	}
	tb.ok(tb.Undo())
	tb.equal(state(), []any{true, true, 0})
}

func TestRevealingALineTwiceOverRevealsItsEffectsOnce(t *testing.T) {
	tb := newTable(t)
	tb.faces = []int{90, 4}
	line := fallen(tb, "S ann fall")
	tb.do(domain.Command{Verb: domain.RevealLine, Line: line + 1})
	tb.do(domain.Command{Verb: domain.RevealLine, Line: line})
	tb.equal(sheetOf(tb.World().Character(tb.ann)).Revealed, 1)
}

func TestTheJournalIsSearchedInEitherLanguage(t *testing.T) {
	tb := newTable(t)
	fallen(tb, "ann fall 90 4")
	tb.do(domain.Command{Verb: domain.WriteNote, Value: "ｸﾞｰﾙ is 100% dead"})
	for word, want := range map[string]int{"FAILURE": 1, "失敗": 1, "ｈｐ": 2, "ぐーる": 1, "%": 1, "_": 0, " ": 4} {
		if got := len(tb.lines(desk.Query{Words: []string{word}})); got != want {
			t.Errorf("%q finds %d lines, want %d", word, got, want)
		}
	}
	tb.equal(len(tb.lines(desk.Query{Words: []string{"hp", "10"}})), 1)
	tb.equal(len(tb.lines(desk.Query{Who: tb.ann, Ledger: true})), 2)
	tb.equal(len(tb.lines(desk.Query{Limit: 3})), 3)
}

// BenchmarkStep is one durable step: a changed sheet and a line of the journal.
func BenchmarkStep(b *testing.B) {
	tb := newTable(b)
	for b.Loop() {
		tb.hurt(tb.ann, 1)
	}
}
