package rulestest

import (
	"fmt"
	"slices"
	"sync"

	"takuban/domain"
)

// view gives the controls of one of a system's descriptions. Asking for a
// description is slow, so it is put off until its controls are needed.
type view func() []control

// newView checks the description's wording as it lays it out.
func newView[T any](tb *table, name string, describe func() T, layOut func(screen, T)) view {
	return sync.OnceValue(func() (controls []control) {
		description := describe()
		tb.checkWording(description)
		layOut(screen{controls: &controls}.at(name), description)
		return controls
	})
}

func controlsOf(views []view) (controls []control) {
	for _, v := range views {
		controls = append(controls, v()...)
	}
	return controls
}

// views are what is described for nobody, for one character or for several.
func (tb *table) views(who []domain.ID) []view {
	w := tb.world()
	system := tb.System
	offers := func() domain.Offers { return system.Offers(w) }
	if len(who) == 0 {
		views := append(
			tb.fightViews(),
			newView(tb, "offers", offers, func(s screen, o domain.Offers) {
				s.text("session", w.Campaign.Session.Number)
				s.actions(slices.Concat(o.Methods, o.Templates, []domain.Action{o.QuickFoe})...)
				s.pages(o.Scenes)
			}),
			tb.cataloguesView(),
			newView(
				tb,
				"tables",
				func() []domain.Block { return []domain.Block{waitingBlock(system, w)} },
				screen.blocks,
			),
			newView(
				tb,
				"possessions",
				func() domain.Possessions { return possessionsOf(system, w) },
				screen.possessions,
			),
			newView(tb, "aftermath", func() []domain.Page { return aftermathOf(system, w) }, screen.pages),
		)
		return append(views, tb.roomViews()...)
	}
	var views []view
	if c := w.Character(who[0]); c != nil && len(who) == 1 {
		views = tb.characterViews(c)
	}
	return append(views, newView(tb, "party", offers, func(s screen, o domain.Offers) {
		for _, a := range slices.Concat(o.Party, o.Rewards) {
			a.Command.Who = who
			s.actions(a)
		}
	}))
}

// unchangedCatalogues keeps the controls of catalogues that no campaign has changed, by the system
// and its options. They are the same in most scenarios, and slow to describe.
var unchangedCatalogues = struct {
	sync.Mutex
	controls map[string][]control
}{controls: map[string][]control{}}

// mostUnchangedCatalogues bounds their memory, since random play tries many options.
const mostUnchangedCatalogues = 3

func (tb *table) cataloguesView() view {
	campaign := tb.world().Campaign
	describe := func() []domain.Block { return catalogueBlocks(tb.System.Catalogues(campaign)) }
	fresh := newView(tb, "tables", describe, screen.blocks)
	if len(campaign.Changes) > 0 {
		return fresh
	}
	key := fmt.Sprint(tb.info.ID, campaign.Options)
	return func() []control {
		unchangedCatalogues.Lock()
		defer unchangedCatalogues.Unlock()
		kept := unchangedCatalogues.controls
		if kept[key] == nil {
			if len(kept) == mostUnchangedCatalogues {
				clear(kept)
			}
			kept[key] = fresh()
		}
		return kept[key]
	}
}

func (tb *table) fightViews() []view {
	w := tb.world()
	if w.Fight() == nil {
		return nil
	}
	describe := func() domain.FightView { return tb.System.Fight(w, w.Fight()) }
	return []view{newView(tb, "fight", describe, func(s screen, v domain.FightView) { s.fight(w, v) })}
}

func (tb *table) characterViews(c *domain.Character) (views []view) {
	w := tb.world()
	system := tb.System
	if fight := w.Fight(); fight != nil && fight.Token(c.ID) != nil {
		describe := func() domain.TurnView { return system.Turn(w, fight, c.ID) }
		views = append(views, newView(tb, "turn", describe, func(s screen, v domain.TurnView) { s.turn(w, v) }))
	}
	if c.Draft {
		views = append(views, newView(tb, "creation", func() domain.Creation {
			return system.Creation(w, c)
		}, screen.creation))
	}
	tb.checkWording(system.Summary(w, c))
	return append(views,
		newView(tb, "card", func() domain.Card { return system.Card(w, c) }, screen.card),
		newView(tb, "sheet", func() []domain.Page { return system.Pages(w, c) }, screen.pages),
		newView(tb, "growth", func() domain.GrowthView { return system.Growth(w, c) }, screen.growth))
}

// possessionsOf is empty for a system whose characters own nothing.
func possessionsOf(system domain.System, w *domain.World) domain.Possessions {
	if outfitter, ok := system.(domain.Outfitter); ok {
		return outfitter.Possessions(w)
	}
	return domain.Possessions{}
}
