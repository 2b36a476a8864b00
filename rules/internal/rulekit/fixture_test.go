package rulekit

import (
	"testing"

	"takuban/domain"
	"takuban/domain/text"
)

// hero is the person type of the tests' game.
type hero struct {
	Actor
	*heroSheet
}

type heroSheet struct {
	HP    int
	Mood  string
	Items []string
}

func (s *heroSheet) Clone() domain.State { return new(*s) }

func newHero(hp int) hero {
	return hero{Actor: Actor{Character: &domain.Character{ID: "ann"}}, heroSheet: &heroSheet{HP: hp}}
}

// wantFailure fails the test unless err is worded by the message with that id.
func wantFailure(t *testing.T, err error, id string) {
	t.Helper()
	if err == nil || text.Cause(err).ID != id {
		t.Errorf("got the error %v, want %s", err, id)
	}
}
