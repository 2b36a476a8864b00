package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const (
	ranksPerRound = 10
	// actionsPerRound counts combat actions: attacks, parries and dodges.
	actionsPerRound = 2
	// actionGap is the strike ranks between two actions, or lost to a change of action.
	actionGap = 3
)

// fightState is what an encounter stores while its fight is on. Whose turn it is
// follows from this and the sheets, so a fall or a correction never leaves it stale.
type fightState struct {
	// Rank is the strike rank of the last thing done, and 0 while declaring.
	Rank     int                    `json:"rank,omitempty"`
	Fighters map[domain.ID]*fighter `json:"fighters"`
}

// fighter is one combatant's state in a fight.
type fighter struct {
	roundState `json:"round"`
	// LastPlan is the previous round's.
	LastPlan []plannedAction `json:"last,omitempty"`
	Braced   bool            `json:"braced,omitempty"`
	// Shielded are the locations that a shield is set over.
	Shielded []string `json:"shielded,omitempty"`
	// LastShotRound is when a weapon that takes rounds to reload last shot.
	LastShotRound int `json:"shot,omitempty"`
	// FirstAidRounds counts the rounds of First Aid given in a row.
	FirstAidRounds int `json:"dressing,omitempty"`
	// MoraleChecked is set once an NPC has had its one check, and Routed if it failed.
	MoraleChecked bool `json:"morale,omitempty"`
	Routed        bool `json:"routed,omitempty"`
	// Steed is set once it has been ridden in this fight.
	Steed bool `json:"steed,omitempty"`
	// RiddenBefore is the metres that it rode in the last round, unless it attacked then.
	RiddenBefore int `json:"riddenBefore,omitempty"`
	// AskDefence is set if the GM picks the defences of a fighter that the program rolls.
	AskDefence bool `json:"asks,omitempty"`
	// These are remembered, to be offered again.
	LastTarget  domain.ID `json:"target,omitempty"`
	LastWeapon  string    `json:"weapon,omitempty"`
	LastDefence string    `json:"defence,omitempty"`

	Spirits spiritState `json:"spirits,omitzero"`
}

// roundState is what a fighter has declared and used this round.
type roundState struct {
	Declared    bool            `json:"declared,omitempty"`
	Plan        []plannedAction `json:"plan,omitempty"`
	ActionsUsed int             `json:"used,omitempty"`
	// ParriedWith lists weapons, and DodgedFrom the directions that a dodge covers.
	ParriedWith []string `json:"parried,omitempty"`
	DodgedFrom  []string `json:"dodged,omitempty"`
	// Conduct is what it has done that commits the round.
	Conduct conduct `json:"conduct,omitempty"`
	// Ridden is the metres that it has covered in the saddle.
	Ridden int `json:"ridden,omitempty"`
	// SurpriseRanks and BracingRanks are added to the round's actions.
	SurpriseRanks int `json:"surprise,omitempty"`
	BracingRanks  int `json:"bracing,omitempty"`
}

func (s *fightState) Clone() domain.State {
	cloned := &fightState{Rank: s.Rank, Fighters: rulekit.CloneStates(s.Fighters)}
	for _, state := range cloned.Fighters {
		state.Plan = slices.Clone(state.Plan)
		state.Spirits = state.Spirits.clone()
		state.LastPlan = slices.Clone(state.LastPlan)
		state.Shielded = slices.Clone(state.Shielded)
		state.ParriedWith = slices.Clone(state.ParriedWith)
		state.DodgedFrom = slices.Clone(state.DodgedFrom)
	}
	return cloned
}

// nextAction points at the first action that is still to be done, or is nil.
func (s *fighter) nextAction() *plannedAction {
	return rulekit.Find(s.Plan, func(a *plannedAction) bool { return !a.Done })
}

// pendingCast is nextAction if that is a spell, and otherwise nil.
func (s *fighter) pendingCast() *plannedAction {
	if next := s.nextAction(); next != nil && next.Kind == actionCast {
		return next
	}
	return nil
}

func (s *fighter) pendingActions() []plannedAction { return rulekit.Without(s.Plan, isDone) }

func (s *fighter) dropPending() { s.Plan = rulekit.Filter(s.Plan, isDone) }

// isOnlyDefending reports whether the fighter has given the round to defence.
func (s *fighter) isOnlyDefending() bool { return slices.ContainsFunc(s.Plan, isDefend) }

func (s *fighter) actionsLeft() int { return max(actionsPerRound-s.ActionsUsed, 0) }

func (s *fighter) losesRoundToSurprise() bool { return s.SurpriseRanks >= ranksPerRound }

// fight is an encounter with the people in it, for reading or within a step.
type fight struct {
	*domain.Encounter
	rules  *ruleset
	person func(domain.ID) person
	// peek is person for someone who is only looked at. Within a step it saves a copy.
	peek func(domain.ID) person
}

// readFight returns an encounter for reading, outside any step.
func readFight(w *domain.World, e *domain.Encounter) fight {
	rules := rulesetOf(w.Campaign)
	read := func(id domain.ID) person { return rules.person(w.Character(id)) }
	return fight{Encounter: e, rules: rules, person: read, peek: read}
}

// fight returns the fight that is on. With none, or while an old line is being
// corrected, it is an empty one with no map.
func (g *game) fight() fight {
	e := &domain.Encounter{}
	if running := g.Before.Fight(); running != nil && !g.Correcting() {
		e = g.Encounter(running.ID)
	}
	return fight{Encounter: e, rules: g.rules, person: g.Person, peek: g.PeekPerson}
}

// readOnly returns the fight for a search that changes nobody, and so copies nobody.
func (f fight) readOnly() fight {
	f.person = f.peek
	return f
}

// fightStateOf returns an encounter's state, which is blank unless its fight is on.
func fightStateOf(e *domain.Encounter) *fightState {
	if state, ok := e.State.(*fightState); ok {
		return state
	}
	return &fightState{}
}

func (f fight) state() *fightState { return fightStateOf(f.Encounter) }

func (f fight) rank() int { return f.state().Rank }

// ranksHaveBegun reports whether anything has been done since the round's declarations.
func (f fight) ranksHaveBegun() bool { return f.rank() > 0 }

// fighter returns p's state. Someone outside the fight has a blank one.
func (f fight) fighter(p person) *fighter {
	if state := f.state().Fighters[p.ID]; state != nil {
		return state
	}
	return &fighter{}
}

func (f fight) isPresent(id domain.ID) bool { return rulekit.IsFighting(f.Encounter, id) }

func (f fight) requirePresent(id domain.ID) error {
	if !f.isPresent(id) {
		return messages.Fail("not-in-fight", f.person(id).Title())
	}
	return nil
}

// withRank puts the present strike rank before a line.
func (f fight) withRank(line text.Msg) text.Msg {
	if !f.ranksHaveBegun() {
		return line
	}
	return msg("at-rank", f.rank(), line)
}

// combatants lists everyone who has arrived in the fight.
func (f fight) combatants() []person {
	list := make([]person, 0, len(f.Tokens))
	for _, token := range f.Tokens {
		if !token.Waiting {
			list = append(list, f.person(token.Who))
		}
	}
	return list
}

func (f fight) areAllied(a, b person) bool {
	one := f.Token(a.ID)
	other := f.Token(b.ID)
	return one != nil && other != nil && one.Side == other.Side
}

// standingFoes lists those on other sides than p's who can still fight.
func (f fight) standingFoes(p person) []person {
	own := f.Token(p.ID)
	foes := make([]person, 0, len(f.Tokens))
	for _, token := range f.Tokens {
		isAlly := own != nil && own.Side == token.Side
		if !token.Waiting && !isAlly && f.isInTheFight(f.peek(token.Who)) {
			foes = append(foes, f.person(token.Who))
		}
	}
	return foes
}

// hasStandingFoe reports whether any of standingFoes matches. It is for reading only, and
// asks match first, which is usually quicker than asking who can still fight.
func (f fight) hasStandingFoe(p person, match func(foe person) bool) bool {
	own := f.Token(p.ID)
	for _, token := range f.Tokens {
		isAlly := own != nil && own.Side == token.Side
		if token.Waiting || isAlly {
			continue
		}
		if foe := f.peek(token.Who); match(foe) && f.isInTheFight(foe) {
			return true
		}
	}
	return false
}

func (f fight) isInTheFight(p person) bool { return !p.isOut() && !f.isBystander(p) }

// allies lists the others on p's side who are not dead.
func (f fight) allies(p person) []person {
	return slices.DeleteFunc(f.combatants(), func(other person) bool {
		return other.ID == p.ID || !f.areAllied(p, other) || other.is(dead)
	})
}

func (f fight) isOut(id domain.ID) bool { return f.peek(id).isOut() }

// cannotAct reports whether p can take no combat action.
func (f fight) cannotAct(p person) bool {
	return p.isOut() || p.isUnder(spellBefuddle) || p.is(offBalance) || f.fighter(p).losesRoundToSurprise()
}

// syncCombatants gives everyone in the encounter a state, and drops those of anyone who has left.
func syncCombatants(e *domain.Encounter) {
	state := fightStateOf(e)
	rulekit.SyncCombatants(e, &state.Fighters, func(domain.Token) *fighter { return &fighter{} })
	e.State = state
}

// endFight settles bleeding and dying, ends the conditions that matter only in a fight,
// and lets those who can get up and gather their weapons.
func (g *game) endFight(e *domain.Encounter) {
	bloodLoss.SettleFight(g, e.ID)
	for _, token := range e.Tokens {
		p := g.Person(token.Who)
		if p.is(dead) {
			continue
		}
		g.recoverAmmunition(p)
		ended := p.endConditions(covered, heroic, unaware, elevated, dropped)
		ended = append(ended, p.endConditions(hindrances...)...)
		if token.Side == domain.Party {
			ended = append(ended, p.endConditions(fled)...)
		}
		if !p.isOut() && !p.isLame() {
			ended = append(ended, p.endConditions(prone)...)
		}
		g.logEnded(p, ended)
	}
}
