package domain_test

import (
	"encoding/json"
	"testing"

	"takuban/domain"
)

type tally struct{ N int }

func (t *tally) Clone() domain.State { return &tally{t.N} }

func TestADeferredSheetIsReadOnceWhenNeededAndStoredWhole(t *testing.T) {
	reads := 0
	c := &domain.Character{Sheet: domain.Deferred(func() domain.State {
		reads++
		return &tally{7}
	})}
	if reads != 0 {
		t.Fatal("it was read before it was needed")
	}
	domain.SheetOf[*tally](c.Clone()).N = 8
	stored, err := json.Marshal(c.Sheet)
	if err != nil || string(stored) != `{"N":7}` || domain.SheetOf[*tally](c).N != 7 || reads != 1 {
		t.Errorf("it is stored as %s (%v) after %d reads", stored, err, reads)
	}
}
