package combat

import (
	"slices"

	"takuban/domain"
	"takuban/domain/known"
)

// fight is an encounter as the system describes it, whether or not it has begun.
type fight struct {
	*domain.Encounter
	view      domain.FightView
	summaries map[domain.ID]domain.Summary

	system domain.System
	world  *domain.World
	// known is made when a name is first wanted as the players have it.
	known *known.Filter
	// turns caches turnOf.
	turns map[domain.ID]domain.TurnView
	// openIntents caches intentsDuring, for the open step that has reached openWorld.
	openWorld   *domain.World
	openIntents []domain.Intent
}

// newFight takes from an earlier description, which may be nil, the summaries that still hold.
// Making them all anew would be the largest part of a step's time in a crowd.
func newFight(system domain.System, w *domain.World, e *domain.Encounter, earlier *fight) *fight {
	f := &fight{
		Encounter: e,
		view:      system.Fight(w, e),
		summaries: map[domain.ID]domain.Summary{},
		system:    system,
		world:     w,
		turns:     map[domain.ID]domain.TurnView{},
	}
	for _, token := range e.Tokens {
		if f.isUnchangedSince(earlier, token.Who) {
			f.summaries[token.Who] = earlier.summaries[token.Who]
		} else {
			f.summaries[token.Who] = system.Summary(w, w.Character(token.Who))
		}
	}
	return f
}

// isUnchangedSince reports whether all that a combatant's summary is made from is the same:
// the campaign, the character, its being in the fight, and its being in no hold.
func (f *fight) isUnchangedSince(earlier *fight, who domain.ID) bool {
	if earlier == nil || earlier.ID != f.ID || earlier.Token(who) == nil {
		return false
	}
	isHeld := func(i domain.Intent) bool { return i.Kind == domain.IntentHold && (i.Who == who || i.Target == who) }
	return earlier.Phase == domain.Fighting && f.Phase == domain.Fighting &&
		earlier.world.Campaign == f.world.Campaign &&
		earlier.world.Character(who) == f.world.Character(who) &&
		!slices.ContainsFunc(earlier.view.Intents, isHeld) &&
		!slices.ContainsFunc(f.view.Intents, isHeld)
}

// turnOf returns what a combatant can do, which is nothing for anyone else. It
// is slow, so it is worked out only when it is first asked for.
func (f *fight) turnOf(who domain.ID) domain.TurnView {
	if _, cached := f.turns[who]; !cached && f.Token(who) != nil {
		f.turns[who] = f.system.Turn(f.world, f.Encounter, who)
	}
	return f.turns[who]
}

// turnID tells one turn from every other.
type turnID struct {
	encounter domain.ID
	who       domain.ID
	round     int
	// slotsLeft falls whenever anyone has acted.
	slotsLeft int
}

func (f *fight) turnID() turnID {
	id := turnID{encounter: f.ID, who: f.view.Turn, round: f.Round}
	for _, slot := range f.view.Track {
		if !slot.Past {
			id.slotsLeft++
		}
	}
	return id
}

// sortedTokens lists the party, then the foes, and then the reinforcements.
func (f *fight) sortedTokens() []domain.Token {
	var party, foes, waiting []domain.Token
	for _, token := range f.Tokens {
		switch {
		case token.Waiting:
			waiting = append(waiting, token)
		case token.Side == domain.Foes:
			foes = append(foes, token)
		default:
			party = append(party, token)
		}
	}
	return slices.Concat(party, foes, waiting)
}

// isDecided reports whether both sides took part and one has nobody left, not
// even in reserve.
func (f *fight) isDecided() bool {
	tookPart := map[domain.Side]bool{}
	standing := map[domain.Side]bool{}
	for _, token := range f.Tokens {
		tookPart[token.Side] = true
		if !f.summaries[token.Who].Out {
			standing[token.Side] = true
		}
	}
	return len(tookPart) > 1 && (!standing[domain.Party] || !standing[domain.Foes])
}

// command returns a command about the encounter, and about those combatants.
func (f *fight) command(verb domain.Verb, who ...domain.ID) domain.Command {
	return domain.Command{Verb: verb, Target: f.ID, Who: who}
}

// edit returns the command that sets one of the encounter's fields.
func (f *fight) edit(item string) domain.Command {
	return domain.Command{Verb: domain.EditEncounter, Target: f.ID, Item: item}
}

// editToken returns the command that sets one of a token's fields.
func (f *fight) editToken(who domain.ID, item string) domain.Command {
	return domain.Command{Verb: domain.EditToken, Target: f.ID, Item: item, Who: []domain.ID{who}}
}
