package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// The means of going early.
const byFortune, byFastWeapon, byFastShot = "fortune", "fast-weapon", "fast-shot"

func (p person) initiative() int { return p.stat(statI) + 10*p.rank(giftReflexes) }

func (p person) freshTurn() turn { return turn{Late: p.inHand().has(slow) || p.is(lagging)} }

// order lists the combatants as they take their turns.
func (f combat) order() []person { return f.orderOf(func(*fighter) bool { return true }) }

// orderOf leaves out those who are not wanted, since ranking them takes time.
// Whoever another has placed themselves before must be wanted.
func (f combat) orderOf(wanted func(*fighter) bool) []person {
	type place struct {
		person
		rank [4]int
	}
	places := make([]place, 0, len(f.Tokens))
	for _, token := range f.Tokens {
		if token.Waiting {
			continue
		}
		p := f.person(token.Who)
		state := f.state(p)
		if !wanted(state) {
			continue
		}
		at := place{p, [4]int{-oneIf(state.Late), p.initiative(), p.stat(statAg), state.Tie}}
		if state.Early == byFastShot {
			at.rank[0] = p.rank(giftFastShot)
		}
		places = append(places, at)
	}
	slices.SortStableFunc(places, func(a, b place) int { return slices.Compare(b.rank[:], a.rank[:]) })
	order := make([]person, len(places))
	for i, at := range places {
		order[i] = at.person
	}
	for _, at := range places {
		if before := f.state(at.person).Before; before != at.ID && f.Fighters[before] != nil {
			order = slices.DeleteFunc(order, func(p person) bool { return p.ID == at.ID })
			order = slices.Insert(order, slices.IndexFunc(order, func(p person) bool {
				return p.ID == before
			}), at.person)
		}
	}
	return order
}

// whoseTurn is empty when the round is over.
func (f combat) whoseTurn() domain.ID {
	if f.current != "" {
		return f.current
	}
	reordered := false
	for _, state := range f.Fighters {
		reordered = reordered || state.Before != ""
	}
	for _, p := range f.orderOf(func(state *fighter) bool { return reordered || !state.Done }) {
		if !f.state(p).Done && !p.out() && !p.is(surprised) {
			return p.ID
		}
	}
	return ""
}

// opening reports whether nobody has acted yet, Fast Shots apart.
func (f combat) opening() bool {
	for _, state := range f.Fighters {
		if (state.Done || state.Acted) && state.Early != byFastShot {
			return false
		}
	}
	return true
}

// hasMeans reports whether p has that means of going early at all.
func (p person) hasMeans(means string) bool {
	switch means {
	case byFortune:
		return p.Pools[keyFortune] > 0
	case byFastWeapon:
		return slices.ContainsFunc(p.Arms, weapon.fast) && !p.inHand().has(slow)
	case byFastShot:
		return p.rank(giftFastShot) > 0 && slices.ContainsFunc(p.Arms, func(w weapon) bool {
			return w.ranged() && p.Unloaded[w.ID] == 0
		})
	}
	return false
}

func (f combat) seizeBar(p person, means string) *domain.Refusal {
	state := f.state(p)
	switch {
	case !p.hasMeans(means) || state.Early != "" || state.Done || state.Acted:
		return say.Refuse(ruleInitiative, "cannot-seize", p.Title())
	case means != byFastWeapon && !f.opening():
		return say.Refuse(ruleInitiative, "round-begun")
	}
	return p.ableBar()
}

// seize changes p's place in the round by Fortune, a Fast weapon or Fast Shot.
func (g *game) seize(p person, c domain.Command) error {
	f := g.combat()
	if !slices.Contains([]string{byFortune, byFastWeapon, byFastShot}, c.Item) {
		return text.Fail("input.unknown-item", c.Item)
	}
	if err := g.Allow(f.seizeBar(p, c.Item)); err != nil {
		return err
	}
	state := f.state(p)
	var effects []domain.Effect
	switch c.Item {
	case byFastWeapon:
		state.Before = f.whoseTurn()
	case byFortune:
		var places []domain.Option
		for _, other := range f.order() {
			if other.ID != p.ID && !other.out() {
				places = append(
					places,
					domain.Option{ID: string(other.ID), Label: say.Msg("choice.before", other.Title())},
				)
			}
		}
		place := g.pick(p, ruleFortune, say.Msg("ask.place"), "", append(places, choice("last")))
		state.Late, effects = place == "last", p.gain(keyFortune, -1)
		if !state.Late {
			state.Before = domain.ID(place)
		}
	}
	state.Early = c.Item
	g.tell(p, ruleInitiative, say.Msg("seize."+c.Item, p.Title()), effects...)
	return nil
}

// earlyBar holds someone who went early to the weapon that allowed it.
func (f combat) earlyBar(p person, w weapon) *domain.Refusal {
	if early := f.state(p).Early; early == byFastShot && !w.ranged() || early == byFastWeapon && !w.fast() {
		return say.Refuse(ruleInitiative, "went-early", p.Title())
	}
	return nil
}

// ambush opposes the worst Stealth of one side with each Perception of the other.
func (g *game) ambush(c domain.Command) error {
	f := g.combat()
	var ambushers []trial
	var victims []domain.ID
	for _, p := range f.order() {
		switch {
		case p.out():
		case f.Token(p.ID).Side == domain.Side(c.Item):
			ambushers = append(ambushers, g.person(p.ID).bestStealth())
		default:
			victims = append(victims, p.ID)
		}
	}
	if len(ambushers) == 0 || len(victims) == 0 {
		return say.Fail("needs-two-sides")
	}
	sneak := g.test(slices.MinFunc(ambushers, func(a, b trial) int { return a.terms.Total() - b.terms.Total() }))
	e := sneak.event(say.Msg("ambushes", sneak.who.Title()), text.Msg{})
	e.Retake = &domain.Command{Verb: verbAmbush, Item: c.Item}
	g.report(sneak.who, e)
	defer g.Consequences()()
	g.Each(victims, func(id domain.ID) {
		p := g.person(id)
		t := p.trial(ruleSurprise, skillPerception)
		r := g.answer(t, t.against(sneak.trial, &sneak))
		r = g.offerPoints(r, &sneak, lead(r, sneak) < 0)
		g.report(p, r.event(r.what(), text.Msg{}, p.afflict(surprised, oneIf(lead(r, sneak) < 0))...))
	})
	return nil
}

func (p person) bestStealth() trial {
	best := skillStealth
	for _, s := range p.Skills {
		if s.group() == skillStealth && p.total(s.ID) > p.total(best) {
			best = s.ID
		}
	}
	return p.trial(ruleSurprise, best)
}
