package desk_test

import (
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
)

func TestNothingChangesUntilTheLastAnswer(t *testing.T) {
	tb := newTable(t)
	tb.do(on(fall, tb.ann))
	open := tb.answer(0, "51").Open
	tb.equal(tb.say(open.Events[0].Head), "51 against 50, Failure")
	tb.equal(tb.journal(), []string(nil))

	tb.equal(tb.answer(0, "4").Open == nil, true)
	tb.equal(tb.journal(), []string{"51 against 50, Failure", "HP 10 → 6"})
	tb.restart()
	tb.equal([]int{tb.hp(tb.ann), len(tb.Opens())}, []int{6, 0})
}

func TestAnImpossibleAnswerLeavesTheQuestionOpen(t *testing.T) {
	tb := newTable(t)
	o := tb.do(on(fall, tb.ann)).Open
	for typed, want := range map[string]string{"101": "dice.impossible", "": "dice.nothing-typed", "x": "input.not-a-number"} {
		tb.equal(refusal(tb.Answer(o.ID, o.Rows[0].Key, typed)), want)
	}
	tb.equal(refusal(tb.Answer(o.ID, "another question", "5")), "question.gone")
	tb.answer(0, "5")
	tb.equal(tb.journal(), []string{"5 against 50, Success"})
	tb.equal(refusal(tb.Answer(o.ID, o.Rows[0].Key, "5")), "question.gone")
}

func TestChecksTakeModifiersAndCalledOutcomes(t *testing.T) {
	tb := newTable(t)
	tb.do(on(fall, tb.ann))
	tb.answer(0, "+20", "/2", "35")
	tb.do(on(fall, tb.ann))
	tb.answer(0, "failure", "=2")
	tb.equal(tb.journal(), []string{"35 against 35, Success", "Failure, called against 50", "HP 10 → 8"})
}

func TestTheProgramRollsForTheGMAndWhenAsked(t *testing.T) {
	tb := newTable(t)
	tb.faces = []int{90, 1, 90, 2, 90, 3}
	tb.do(on(fall, tb.ghoul))
	tb.must(tb.RollTheRest(tb.do(on(fall, tb.ann)).Open.ID))
	tb.do(on(fall, tb.ben))
	tb.answer(0, desk.RollForMe, desk.RollForMe)
	tb.equal([]int{tb.hp(tb.ghoul), tb.hp(tb.ann), tb.hp(tb.ben)}, []int{9, 8, 7})
}

func TestBackDropsOneAnswerAndThenTheStep(t *testing.T) {
	tb := newTable(t)
	id := tb.do(on(fall, tb.ann)).Open.ID
	tb.answer(0, "+10", "99")
	tb.equal(tb.must(tb.Back(id)).Open.Typed, []string{"+10"})
	tb.must(tb.Back(id))
	tb.must(tb.Back(id))
	tb.restart()
	tb.equal([]int{len(tb.Opens()), len(tb.journal())}, []int{0, 0})
}

func TestTheProgramsDiceSurviveBackAndARestart(t *testing.T) {
	tb := newTable(t)
	tb.faces = []int{77}
	id := tb.do(on(fall, tb.ann)).Open.ID
	tb.answer(0, desk.RollForMe)
	tb.must(tb.Back(id))
	tb.restart()
	tb.answer(0, desk.RollForMe)
	tb.restart()
	tb.answer(0, "2")
	tb.equal(tb.journal(), []string{"77 against 50, Failure", "HP 10 → 8"})
}

func TestDiceRolledOnARerunAreNotRolledAgain(t *testing.T) {
	tb := newTable(t)
	tb.faces = []int{50, 3}
	tb.do(on(fall, tb.ann, tb.ghoul))
	for range 2 {
		tb.hurt(tb.ghoul, 1) // so that its 50 now fails
		tb.equal(len(tb.latest().Rows[1].Events), 2)
	}
	tb.answer(0, "1")
	tb.equal(tb.hp(tb.ghoul), 5)
}

func TestRowsAreAnsweredInAnyOrder(t *testing.T) {
	for _, verb := range []domain.Verb{fall, blast} {
		tb := newTable(t)
		c := on(verb, tb.ann, tb.ben)
		c.Dice = domain.AtTable
		tb.do(c)
		o := tb.answer(1, "90", "6").Open
		tb.equal([]bool{o.Rows[0].Question != nil, o.Rows[1].Question != nil}, []bool{true, false})
		tb.answer(0, "80", "1")
		tb.equal([]int{tb.hp(tb.ann), tb.hp(tb.ben)}, []int{9, 4})
	}
}

func TestRowsWithinARowAreAllAsked(t *testing.T) {
	tb := newTable(t)
	tb.do(on(rout, tb.ann, tb.ben))
	tb.answer(0, "1", "2")
	tb.equal(tb.journal(), []string{"1 against 50, Success", "2 against 50, Success"})
}

func TestAnswersToQuestionsThatVanishAreDropped(t *testing.T) {
	tb := newTable(t)
	tb.do(on(fall, tb.ann, tb.ben))
	tb.answer(0, "55", "4")
	tb.equal(tb.latest().Dropped, false)
	tb.hurt(tb.ann, -2) // 55 now succeeds
	tb.equal([]any{tb.latest().Dropped, tb.latest().Typed}, []any{true, []string{"55"}})
	tb.answer(1, "1")
	tb.equal(tb.hp(tb.ann), 12)
}

func TestAStepThatOthersSettledIsFinishedByHand(t *testing.T) {
	tb := newTable(t)
	id := tb.do(on(fall, tb.ann)).Open.ID
	tb.answer(0, "55")
	tb.hurt(tb.ann, -2)
	tb.equal(len(tb.latest().Rows), 0)
	tb.equal(tb.say(tb.must(tb.Finish(id)).Events[0].Head), "55 against 60, Success")
}

func TestRepeatingAnOpenCommandBringsItToTheFront(t *testing.T) {
	tb := newTable(t)
	first := tb.do(on(fall, tb.ann)).Open.ID
	tb.do(on(fall, tb.ben))
	tb.do(on(fall, tb.ann))
	tb.restart()
	tb.equal([]any{len(tb.Opens()), tb.latest().ID}, []any{2, first})
}

func TestARefusalCanBeForcedAndTheJournalSaysSo(t *testing.T) {
	tb := newTable(t)
	id := tb.do(on(fall, tb.ann)).Open.ID
	tb.hurt(tb.ann, 10)
	tb.equal(refusal(nil, tb.latest().Problem), "character.gone")
	tb.must(tb.Force(id))
	tb.answer(0, "success")
	tb.equal(tb.journal()[1], "The GM overrules the rules")
	tb.equal(refusal(tb.Do(on(fall, tb.ann))), "character.gone")
	tb.equal(len(tb.Opens()), 0)
}

func TestOnlyARealChoiceIsAsked(t *testing.T) {
	tb := newTable(t)
	tb.do(on(pick, tb.ann))
	tb.answer(0, "1", "right")
	tb.equal(tb.journal(), []string{"go right"})
}

func TestTryTakesEveryDefaultAndStoresNothing(t *testing.T) {
	tb := newTable(t)
	tb.faces = []int{1, 99, 6}
	tb.equal(tb.say(tb.must(tb.Try(on(pick, tb.ann))).Events[0].Head), "go left")
	tb.equal(sheetOf(tb.must(tb.Try(on(fall, tb.ann))).World.Character(tb.ann)).HP, 4)
	tb.restart()
	tb.equal([]int{tb.hp(tb.ann), len(tb.journal())}, []int{10, 0})
}

func TestAPanicCancelsItsStep(t *testing.T) {
	tb := newTable(t)
	tb.faces = []int{1}
	tb.equal(refusal(tb.Do(on(crash, tb.ghoul))), "journal.panic")
	o := tb.do(on(crash, tb.ann)).Open
	tb.equal(refusal(tb.Answer(o.ID, o.Rows[0].Key, "1")), "journal.panic")
	tb.restart()
	tb.equal([]int{tb.hp(tb.ghoul), tb.hp(tb.ann), len(tb.Opens()), len(tb.journal())}, []int{10, 10, 0, 0})
}

func TestAFailedWriteLeavesTheDeskTrueToTheDisk(t *testing.T) {
	tb := newTable(t)
	tb.hurt(tb.ann, 1)
	o := tb.do(on(fall, tb.ann)).Open

	tb.disk.full = true
	tb.equal(refusal(tb.Do(create("Cy", domain.NonPlayer))), "store.unsaved")
	tb.equal(refusal(tb.Do(on(fall, tb.ben))), "store.unsaved")
	tb.equal(refusal(tb.Answer(o.ID, o.Rows[0].Key, "1")), "store.unsaved")
	tb.equal(refusal(tb.Answer(o.ID, o.Rows[0].Key, "99")), "store.unsaved")
	tb.equal(refusal(nil, tb.Undo()), "store.unsaved")
	tb.equal([]int{tb.hp(tb.ann), len(tb.names()), len(tb.Opens()), len(tb.latest().Typed)}, []int{9, 3, 1, 0})

	tb.restart()
	tb.answer(0, "99", "2")
	tb.equal(tb.hp(tb.ann), 7)
}
