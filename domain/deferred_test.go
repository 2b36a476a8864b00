package domain_test

import (
	"encoding/json"
	"testing"

	"takuban/domain"
)

type counter struct{ N int }

func (t *counter) Clone() domain.State { return &counter{t.N} }

func TestADeferredSheetIsReadOnceWhenNeededAndStoredWhole(t *testing.T) {
	reads := 0
	c := &domain.Character{Sheet: domain.Deferred(func() domain.State {
		reads++
		return &counter{7}
	})}
	if reads != 0 {
		t.Fatal("it was read before it was needed")
	}

	domain.SheetOf[*counter](c.Clone()).N = 8
	stored, err := json.Marshal(c.Sheet)
	if err != nil || string(stored) != `{"N":7}` {
		t.Errorf("it is stored as %s (%v)", stored, err)
	}
	if got := domain.SheetOf[*counter](c).N; got != 7 {
		t.Errorf("changing a clone made the original %d", got)
	}
	if reads != 1 {
		t.Errorf("it was read %d times", reads)
	}
}
