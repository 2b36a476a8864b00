package rulekit

import (
	"takuban/domain"
	"takuban/domain/text"
)

// Danger is whatever goes on harming someone round after round in a game: bleeding,
// dying, burning or poison. It is settled before a fight ends or time passes, since
// rounds are then no longer counted.
type Danger[G GameOf[P], P Person] struct {
	Rule domain.RuleID
	// Describe says what p is in danger from. It is zero if there is nothing.
	Describe func(p P) text.Msg
	// PlayOut applies the game's rules round by round, until the danger is over one
	// way or the other. It may not depend on another character's state.
	PlayOut func(g G, p P)
	// Stop ends the danger with no more harm.
	Stop func(g G, p P) []domain.Effect
}

// The ways to settle a danger. Unfinished steps store them.
const (
	settleByRules = "rules"
	settleStopped = "stopped"
	settleLater   = "later"
)

// Settle asks in one panel what becomes of each of some characters who is in danger.
func (d Danger[G, P]) Settle(g G, who ...domain.ID) {
	d.settle(g, text.M("settle.title"), who, settleByRules, settleStopped)
}

// SettleAll is Settle for everyone in play, as time passes.
func (d Danger[G, P]) SettleAll(g G) {
	var who []domain.ID
	for _, c := range g.base().World().Characters((*domain.Character).InPlay) {
		who = append(who, c.ID)
	}
	d.Settle(g, who...)
}

// SettleFight is Settle for those in a fight that is ending. The GM may also leave
// someone as they are, for the party to treat.
func (d Danger[G, P]) SettleFight(g G, encounter domain.ID) {
	var who []domain.ID
	for _, token := range g.base().Encounter(encounter).Tokens {
		who = append(who, token.Who)
	}
	d.settle(g, text.M("settle.title-fight"), who, settleByRules, settleStopped, settleLater)
}

func (d Danger[G, P]) settle(g G, title text.Msg, who []domain.ID, ways ...string) {
	base := g.base()
	inDanger := Filter(who, func(id domain.ID) bool { return !d.Describe(base.PeekPerson(id)).IsZero() })
	if len(inDanger) == 0 {
		return
	}
	base.Each(inDanger, func(id domain.ID) {
		p := base.Person(id)
		name := p.character().Title()
		ask := domain.Ask{
			Rule:    d.Rule,
			Who:     id,
			Subject: "settle",
			Title:   title,
			Label:   d.Describe(p),
		}
		if len(inDanger) == 1 {
			// Several are listed under their names.
			ask.Label = text.M("journal.rolled", name, ask.Label)
		}
		switch base.Choose(domain.Choice{Ask: ask, Options: settleOptions(p, ways)}) {
		case settleByRules:
			d.PlayOut(g, p)
		case settleStopped:
			base.Log(p, d.Rule, text.M("settle.was-stopped", name), d.Stop(g, p)...)
		}
	})
}

func settleOptions(p Person, ways []string) []domain.Option {
	var options []domain.Option
	for _, way := range ways {
		label := text.M("settle." + way)
		option := domain.Option{ID: way, Label: label, Detail: text.M(label.ID + "-detail")}
		// The rules may kill, so for a player's character Enter alone does not pick them.
		option.Spends = way == settleByRules && p.character().Role == domain.PlayerCharacter
		options = append(options, option)
	}
	return options
}
