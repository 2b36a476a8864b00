package desk_test

import (
	"strings"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// stumbling is the game with a sample that stops after its first character.
type stumbling struct {
	game
	stop func(do func(domain.Command) domain.ID)
}

func (g stumbling) Info() domain.SystemInfo {
	info := g.game.Info()
	info.Sample = func(_ text.Lang, do func(domain.Command) domain.ID) {
		do(create("Half", domain.PlayerCharacter))
		g.stop(do)
	}
	return info
}

func TestASampleThatIsCutShortLeavesNothing(t *testing.T) {
	for _, stop := range []func(func(domain.Command) domain.ID){
		func(do func(domain.Command) domain.ID) { do(on(hurt, "nobody")) },
		func(func(domain.Command) domain.ID) { panic("the power fails") },
	} {
		tb := newTable(t)
		func() {
			defer func() { _ = recover() }()
			tb.equal(refusal(tb.shelf.Sample(stumbling{stop: stop}, text.English)), "character.gone")
		}()
		tb.restart()
		campaigns, err := tb.shelf.Campaigns()
		tb.ok(err)
		tb.equal(len(campaigns), 1)

		tb.Desk, err = tb.shelf.Sample(game{}, text.English)
		tb.ok(err)
		tb.hurt(tb.World().Party()[0], 2)
		tb.restart()
		tb.equal([]any{tb.names(), tb.journal()}, []any{[]string{"Sam"}, []string{"HP 10 → 9", "HP 9 → 7"}})
	}
}

func TestARulesPanicIsReportedAndPlayGoesOn(t *testing.T) {
	tb := newTable(t)
	var report string
	tb.shelf.SaveCrash = func(cause string, stack []byte) (string, error) {
		report = cause + string(stack)
		return "crash.txt", nil
	}
	_, err := tb.Do(domain.Command{Verb: crash, Who: []domain.ID{tb.ann}, Given: []string{"50"}})
	if said := tb.say(
		text.Cause(err),
	); !strings.Contains(said, "crash.txt") || !strings.Contains(report, "crash: out of its depth") ||
		!strings.Contains(report, "game.Run") {
		t.Errorf("said %q, and reported %q", said, report)
	}
	tb.hurt(tb.ann, 2)
	tb.restart()
	tb.equal([]int{tb.hp(tb.ann), len(tb.lines(desk.Query{}))}, []int{8, 1})
}
