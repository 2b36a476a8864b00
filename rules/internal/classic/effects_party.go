package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// partyMember is the character under whom the journal keeps an effect on the whole
// party. With no id it is the party itself.
type partyMember struct {
	person
	game *game
}

// partyMember needs only the id, so the character may have been deleted.
func (g *game) partyMember(id domain.ID) partyMember {
	actor := rulekit.Actor{Character: &domain.Character{ID: id}}
	return partyMember{person: person{Actor: actor}, game: g}
}

func (g *game) wholeParty() partyMember { return g.partyMember("") }

// partyCounter declares the kind of effect that moves one of the party's numbers.
func partyCounter(id string, number func(*partyState) *int) rulekit.Counter[partyMember, rulekit.NoData] {
	return rulekit.Counter[partyMember, rulekit.NoData]{
		ID:  id,
		Get: func(m partyMember, _ string) int { return *number(m.game.party()) },
		Set: func(m partyMember, _ string, n int) { *number(m.game.party()) = n },
	}
}

// partyEffects are the kinds of change that a journal line can make to the party's state.
var partyEffects = rulekit.Effects[partyMember]{
	dungeonTurnEffect,
	lootEffect,
	unsharedXPEffect,
	roomMarkEffect,
	meetingEffect,
	journeyEffect,
	illRepute,
	turnsAtHome,
	rolledTreasureEffect,
}

// turnCounts are the party's counts of dungeon turns, as they were before one passed.
type turnCounts struct {
	Turns           int `json:"turns"`
	TurnsSinceCheck int `json:"quiet"`
}

var dungeonTurnEffect = rulekit.Kind[partyMember, turnCounts]{
	ID: "turn",
	Apply: func(m partyMember, change *rulekit.Change[turnCounts]) {
		change.Data = m.game.countDungeonTurn()
	},
	Revert: func(m partyMember, change rulekit.Change[turnCounts]) {
		m.game.uncountDungeonTurn(change.Data)
	},
}

var (
	lootEffect       = listEffect("loot", func(party *partyState) *[]loot { return &party.Loot })
	unsharedXPEffect = listEffect("tally", func(party *partyState) *[]xpSource { return &party.UnsharedXP })
)

func (m partyMember) changeLoot(label text.Msg, change listChange[loot]) domain.Effect {
	return lootEffect.Do(m, label, rulekit.Change[listChange[loot]]{Data: change})
}

func (m partyMember) changeUnsharedXP(change listChange[xpSource]) domain.Effect {
	return unsharedXPEffect.Do(m, text.Msg{}, rulekit.Change[listChange[xpSource]]{Data: change})
}

// keyed is an entry of one of the party's lists.
type keyed interface{ key() string }

// listChange is what a step did to one of the party's lists.
type listChange[T keyed] struct {
	Added   []T `json:"added,omitempty"`
	Removed []T `json:"removed,omitempty"`
}

// listEffect declares the kind of effect that changes one of the party's lists.
func listEffect[T keyed](id string, listOf func(*partyState) *[]T) rulekit.Kind[partyMember, listChange[T]] {
	replace := func(m partyMember, remove, add []T) {
		list := listOf(m.game.party())
		for _, removed := range remove {
			*list = rulekit.Without(*list, func(entry T) bool { return entry.key() == removed.key() })
		}
		*list = append(*list, add...)
	}
	return rulekit.Kind[partyMember, listChange[T]]{
		ID: id,
		Apply: func(m partyMember, change *rulekit.Change[listChange[T]]) {
			replace(m, change.Data.Removed, change.Data.Added)
		},
		Revert: func(m partyMember, change rulekit.Change[listChange[T]]) {
			// Once later lines have taken all that it added, to give back what it removed would double that.
			isListed := func(added T) bool {
				return slices.ContainsFunc(
					*listOf(m.game.party()),
					func(entry T) bool { return entry.key() == added.key() },
				)
			}
			if len(change.Data.Added) == 0 || slices.ContainsFunc(change.Data.Added, isListed) {
				replace(m, change.Data.Added, change.Data.Removed)
			}
		},
	}
}
