package rulekit

import (
	"slices"
	"testing"

	"takuban/domain/text"
)

var (
	hpEffect = Counter[hero, NoData]{
		ID:     "hp",
		Get:    func(h hero, _ string) int { return h.HP },
		Set:    func(h hero, _ string, n int) { h.HP = n },
		Limits: func(hero, string) (low, high int) { return 0, 10 },
	}
	moodEffect = Slot[hero, string]{
		ID: "mood",
		Swap: func(h hero, _, mood string) string {
			old := h.Mood
			h.Mood = mood
			return old
		},
	}
	itemEffect = Kind[hero, string]{
		ID:    "item",
		Apply: func(h hero, c *Change[string]) { h.Items = append(h.Items, c.Data) },
		Revert: func(h hero, c Change[string]) {
			h.Items = Without(h.Items, func(item string) bool { return item == c.Data })
		},
	}
	heroEffects = Effects[hero]{hpEffect, moodEffect, itemEffect}
)

func TestACounterStopsAtItsLimits(t *testing.T) {
	h := newHero(4)
	e := hpEffect.Add(h, "", text.Msg{}, -9)
	if h.HP != 0 || e.From != 4 || e.To != 0 {
		t.Errorf("HP is %d after %+v", h.HP, e)
	}
	hpEffect.Add(h, "", text.Msg{}, 15)
	if h.HP != 10 {
		t.Errorf("HP is %d, want 10", h.HP)
	}
}

func TestRevertingAnEffectLeavesLaterOnes(t *testing.T) {
	h := newHero(10)
	wound := hpEffect.Add(h, "", text.Msg{}, -3)
	rope := itemEffect.Do(h, text.Msg{}, Change[string]{Data: "rope"})
	hpEffect.Add(h, "", text.Msg{}, -2)
	itemEffect.Do(h, text.Msg{}, Change[string]{Data: "lamp"})

	heroEffects.Revert(h, wound)
	heroEffects.Revert(h, rope)
	if h.HP != 8 || !slices.Equal(h.Items, []string{"lamp"}) {
		t.Errorf("the sheet is %+v", h.heroSheet)
	}
}

func TestRevertingASlotPutsBackItsOldValue(t *testing.T) {
	h := newHero(10)
	moodEffect.Put(h, "", text.Msg{}, "calm")
	heroEffects.Revert(h, moodEffect.Put(h, "", text.Msg{}, "afraid"))
	if h.Mood != "calm" {
		t.Errorf("the mood is %q", h.Mood)
	}
}
