package warhammer

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const initiativePerCombatReflexes = 10

func (p person) initiative() int {
	return p.stat(statI) + initiativePerCombatReflexes*p.ranksIn(talentCombatReflexes)
}

// initiativeOf returns the number that gives p's place in the order.
func (f fight) initiativeOf(p person) int { return p.initiative() + f.state(p).InitiativeShift }

// newTurn returns p's turn state as a round begins.
func (p person) newTurn() turnState {
	return turnState{GoesLast: p.weaponInHand().has(slow) || p.has(actsLast)}
}

// orderEntry is a combatant with the numbers that decide the order. Higher goes first.
type orderEntry struct {
	person
	// priority is -1 for going last, the rank of a Fast Shot, and otherwise 0.
	priority                      int
	initiative, agility, tieBreak int
}

func (f fight) orderEntry(p person) orderEntry {
	state := f.state(p)
	entry := orderEntry{person: p, initiative: f.initiativeOf(p), agility: p.stat(statAg), tieBreak: state.TieBreak}
	switch {
	case state.EarlyBy == byFastShot:
		entry.priority = p.ranksIn(talentFastShot)
	case state.GoesLast:
		entry.priority = -1
	}
	return entry
}

func earlierFirst(a, b orderEntry) int {
	return cmp.Or(b.priority-a.priority, b.initiative-a.initiative, b.agility-a.agility, b.tieBreak-a.tieBreak)
}

// order lists the combatants as they take their turns.
func (f fight) order() []person {
	entries := make([]orderEntry, 0, len(f.Tokens))
	for _, token := range f.Tokens {
		if !token.Waiting {
			entries = append(entries, f.orderEntry(f.person(token.Who)))
		}
	}
	slices.SortStableFunc(entries, earlierFirst)

	order := make([]person, len(entries))
	for i, entry := range entries {
		order[i] = entry.person
	}
	for _, entry := range entries {
		next := f.state(entry.person).GoesBefore
		if next != entry.ID && f.Fighters[next] != nil {
			order = moveBefore(order, entry.person, next)
		}
	}
	return order
}

func moveBefore(order []person, moved person, next domain.ID) []person {
	order = slices.DeleteFunc(order, func(p person) bool { return p.ID == moved.ID })
	at := slices.IndexFunc(order, func(p person) bool { return p.ID == next })
	return slices.Insert(order, at, moved)
}

// whoseTurn returns "" when the round is over.
func (f fight) whoseTurn() domain.ID {
	if f.cachedTurn != "" {
		return f.cachedTurn
	}
	for _, state := range f.Fighters {
		if state.GoesBefore != "" {
			return f.firstToAct(f.order())
		}
	}

	// With nobody moved, there is no need to sort them all.
	var first orderEntry
	for _, token := range f.Tokens {
		state := f.Fighters[token.Who]
		if token.Waiting || state != nil && state.Done {
			continue
		}
		p := f.person(token.Who)
		if p.isHelpless() {
			continue
		}
		if entry := f.orderEntry(p); first.Character == nil || earlierFirst(entry, first) < 0 {
			first = entry
		}
	}
	if first.Character == nil {
		return ""
	}
	return first.ID
}

// firstToAct returns the first in an order who has a turn left, or "".
func (f fight) firstToAct(order []person) domain.ID {
	for _, p := range order {
		if !f.state(p).Done && !p.isHelpless() {
			return p.ID
		}
	}
	return ""
}

// isStartOfRound reports whether nobody has acted yet, apart from Fast Shots.
func (f fight) isStartOfRound() bool {
	for _, state := range f.Fighters {
		if (state.Done || state.Acted) && state.EarlyBy != byFastShot {
			return false
		}
	}
	return true
}

// breakTies has those of equal Initiative and Agility make an Agility check, once a fight.
func (g *game) breakTies() {
	f := g.fight()
	order := f.order()
	var tied []domain.ID
	for _, p := range order {
		isEqual := func(other person) bool {
			isLevel := f.initiativeOf(other) == f.initiativeOf(p)
			return other.ID != p.ID && isLevel && other.stat(statAg) == p.stat(statAg)
		}
		if f.state(p).TieBreak == 0 && slices.ContainsFunc(order, isEqual) {
			tied = append(tied, p.ID)
		}
	}

	g.Each(tied, func(id domain.ID) {
		p := g.Person(id)
		request := p.newCheck(ruleInitiative, statAg)
		request.title = msg("tie-break", p.Title())
		result := g.askRoll(request, request.question())
		// Higher SL comes first, and then the lower roll. Adding 100 keeps it from being 0.
		f.state(p).TieBreak = (result.sl+100)*1000 - result.Roll
		g.Narrate(func() {
			e := result.event()
			e.Aside = true
			g.Report(p, e)
		})
	})
}

// earlyMeans is a way to take another place in the round's order.
type earlyMeans string

const (
	byFastShot   earlyMeans = "fast-shot"
	byFastWeapon earlyMeans = "fast-weapon"
	byFortune    earlyMeans = "fortune"
)

var allEarlyMeans = []earlyMeans{byFastShot, byFastWeapon, byFortune}

func (p person) hasMeans(means earlyMeans) bool {
	switch means {
	case byFastShot:
		isReadyToShoot := func(w weapon) bool { return w.isRanged() && p.Unloaded[w.ID] == 0 }
		return p.ranksIn(talentFastShot) > 0 && slices.ContainsFunc(p.Weapons, isReadyToShoot)
	case byFastWeapon:
		return slices.ContainsFunc(p.Weapons, weapon.isFast) && !p.weaponInHand().has(slow)
	case byFortune:
		return p.Pools[keyFortune] > 0
	}
	return false
}

func (f fight) goEarlyRefusal(p person, means earlyMeans) *domain.Refusal {
	state := f.state(p)
	switch {
	case !p.hasMeans(means) || state.EarlyBy != "" || state.Done || state.Acted:
		return refuse(ruleInitiative, "cannot-seize", p.Title())
	case means == byFastShot && f.hasMoved(p):
		return refuse(ruleInitiative, "has-moved", p.Title())
	case means != byFastWeapon && !f.isStartOfRound():
		return refuse(ruleInitiative, "round-begun")
	}
	return p.helplessRefusal()
}

const verbGoEarly rulekit.Verb[goEarlyArgs] = "warhammer:seize"

type goEarlyArgs struct {
	Means earlyMeans `from:"item"`
}

// goEarly changes p's place in this round's order.
func (g *game) goEarly(p person, args goEarlyArgs) error {
	if !slices.Contains(allEarlyMeans, args.Means) {
		return text.Fail("input.unknown-item", string(args.Means))
	}
	f := g.fight()
	if err := g.Allow(f.goEarlyRefusal(p, args.Means)); err != nil {
		return err
	}
	var effects []domain.Effect
	switch args.Means {
	case byFastWeapon:
		f.state(p).GoesBefore = f.whoseTurn()
	case byFortune:
		g.pickPlaceInOrder(p)
		effects = p.changePool(keyFortune, -1)
	}
	f.state(p).EarlyBy = args.Means
	g.Log(p, ruleInitiative, msg("seize."+string(args.Means), p.Title()), effects...)
	return nil
}

const choiceLast = "last"

func (g *game) pickPlaceInOrder(p person) {
	f := g.fight()
	var places []domain.Option
	for _, other := range f.order() {
		if other.ID != p.ID && !other.isOut() {
			places = append(places, domain.Option{ID: string(other.ID), Label: msg("choice.before", other.Title())})
		}
	}
	places = append(places, choice(choiceLast))

	place := g.Pick(p, ruleFortune, msg("ask.place"), places)
	state := f.state(p)
	state.GoesLast = place == choiceLast
	if !state.GoesLast {
		state.GoesBefore = domain.ID(place)
	}
}

// earlyWeaponRefusal holds someone who went early to the kind of weapon that allowed it,
// and keeps a Slow weapon until all who do not act last have acted.
func (f fight) earlyWeaponRefusal(p person, w weapon) *domain.Refusal {
	state := f.state(p)
	means := state.EarlyBy
	switch {
	case (means == byFastShot && !w.isRanged()) || (means == byFastWeapon && !w.isFast()):
		return refuse(ruleInitiative, "went-early", p.Title())
	case w.has(slow) && f.includes(p) && means == "" && !state.GoesLast && f.anyoneQuickerWaits(p):
		return refuse(ruleInitiative, "strikes-last", p.Title(), w.Name)
	}
	return nil
}

// anyoneQuickerWaits reports whether someone other than p, who does not act last, has a turn left.
func (f fight) anyoneQuickerWaits(p person) bool {
	for id, state := range f.Fighters {
		if id != p.ID && !state.Done && !state.GoesLast && !f.person(id).isHelpless() {
			return true
		}
	}
	return false
}
