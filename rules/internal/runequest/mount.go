package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// mountOf returns what p rides in this fight, for reading.
func (f fight) mountOf(p person) (person, bool) {
	seat := p.condition(mounted)
	if seat == nil || !f.isPresent(seat.By) || !f.isPresent(p.ID) {
		return person{}, false
	}
	return f.peek(seat.By), true
}

func (f fight) isMounted(p person) bool {
	_, ok := f.mountOf(p)
	return ok
}

// riderOf returns who rides p in this fight, for reading.
func (f fight) riderOf(p person) (person, bool) {
	if state := f.state().Fighters[p.ID]; state == nil || !state.Steed {
		return person{}, false
	}
	for _, token := range f.Tokens {
		if other := f.peek(token.Who); !token.Waiting && other.rides(p) {
			return other, true
		}
	}
	return person{}, false
}

func (f fight) isRidden(p person) bool {
	_, ok := f.riderOf(p)
	return ok
}

func (p person) rides(mount person) bool {
	seat := p.condition(mounted)
	return seat != nil && seat.By == mount.ID
}

func (f fight) areRiderAndMount(a, b person) bool { return a.rides(b) || b.rides(a) }

// partnerOf returns p's mount or its rider.
func (f fight) partnerOf(p person) (person, bool) {
	if mount, ok := f.mountOf(p); ok {
		return mount, true
	}
	return f.riderOf(p)
}

// mover returns whose legs carry p: its mount, or else p.
func (f fight) mover(p person) person {
	if mount, ok := f.mountOf(p); ok {
		return mount
	}
	return p
}

// groundFor returns the encounter as p finds room in it, without its own mount or rider.
func (f fight) groundFor(p person) *domain.Encounter {
	partner, ok := f.partnerOf(p)
	if !ok {
		return f.Encounter
	}
	ground := *f.Encounter
	ground.Tokens = rulekit.Without(f.Tokens, func(t domain.Token) bool { return t.Who == partner.ID })
	return &ground
}

// weaponHoof is the natural weapon of a horse.
const weaponHoof = "hoof"

// isBystander reports whether p is a mount that does not fight: one that has been ridden in
// this fight, or a horse of the party's, and is not trained for war.
func (f fight) isBystander(p person) bool {
	if p.WarTrained {
		return false
	}
	state := f.state().Fighters[p.ID]
	return state != nil && (state.Steed || p.ownsWeapon(weaponHoof) && f.Token(p.ID).Side == domain.Party)
}

// hasNothingToDeclare reports whether p is a mount that does not fight, or whose rider has
// brought it beside no foe.
func (f fight) hasNothingToDeclare(p person) bool {
	return f.isBystander(p) || f.Board.Shown && f.isRidden(p) && len(f.meleeFoes(p)) == 0
}

// isRidingAnimal reports whether p is a horse, or is trained to fight under a rider.
func (p person) isRidingAnimal() bool { return p.WarTrained || p.ownsWeapon(weaponHoof) }

// canCarry reports whether p is of a shape and a size to be ridden by someone.
func (p person) canCarry(rider person) bool {
	isFit := !p.is(dead) && !p.is(mounted) && p.ID != rider.ID && !p.isSpirit()
	return isFit && !rider.isBeast() && (p.Body != humanoid || p.isBeast()) && p.stat(statSIZ) > rider.stat(statSIZ)
}

// mountRefusal says why p cannot get on a mount, or is nil. The others are those who may be on it.
func (p person) mountRefusal(mount person, others []person) *domain.Refusal {
	switch {
	case p.is(mounted):
		return messages.Refuse(ruleMounted, "bar.mounted", p.Title())
	case slices.ContainsFunc(others, func(other person) bool { return other.rides(mount) }):
		return messages.Refuse(ruleMounted, "bar.ridden", mount.Title())
	case !mount.canCarry(p), mount.isOut(), mount.is(prone):
		return messages.Refuse(ruleMounted, "bar.no-mount", mount.Title(), p.Title())
	case p.isOut(), p.isCrawling():
		return messages.Refuse(ruleMounted, "bar.helpless", p.Title())
	}
	return nil
}

// ridingRefusal says why being in the saddle, out of it or under it rules out an intent, or is nil.
func (f fight) ridingRefusal(p person, i intent) *domain.Refusal {
	isMounted := f.isMounted(p)
	switch {
	case i.Kind == actionMount:
		return p.mountRefusal(f.peek(i.Target), f.readOnly().combatants())
	case !isMounted && (i.Kind == actionDismount || i.Style == styleCharge):
		return messages.Refuse(ruleMounted, "bar.on-foot", p.Title())
	case isMounted && (i.Kind == actionCover || i.Kind == actionPickUp || i.Kind == actionSlam || i.Style == styleSet):
		return messages.Refuse(ruleMounted, "bar.mounted", p.Title())
	case i.conduct(p).hasAny(conductAttack) && f.isBystander(p):
		return messages.Refuse(ruleMounted, "bar.not-war-trained", p.Title())
	case i.conduct(p).hasAny(conductMove) && f.isRidden(p):
		return messages.Refuse(ruleMounted, "bar.ridden", p.Title())
	case i.Style == styleCharge || i.Style == styleSet:
		if w := p.weapon(i.Item); !w.isSpear() {
			return messages.Refuse(ruleLanceCharge, "bar.no-spear", w.Name)
		}
	}
	return nil
}

// mount puts p in the saddle.
func (g *game) mount(f fight, p, mount person) {
	if p.IsPlayer() && mount.Encounter != "" {
		// An adventurer's mount outlasts the encounter that it was made for.
		g.Character(mount.ID).Encounter = ""
	}
	// Whoever cannot sit up would only fall off again.
	effects := p.removeCondition(prone, "")
	effects = append(effects, rulekit.MarkSaid(p.addCondition(condition{ID: mounted, By: mount.ID}))...)
	g.Log(p, ruleMounted, f.withRank(msg("mounts", p.Title(), mount.Title())), effects...)
	if f.isMounted(p) {
		f.fighter(mount).dropPending()
	}
	f.seatRiders()
}

func (g *game) dismount(f fight, p person) {
	effects := rulekit.MarkSaid(p.removeCondition(mounted, "")...)
	g.Log(p, ruleMounted, f.withRank(msg("dismounts", p.Title())), effects...)
	// What the mount would have covered must now be walked.
	if next := f.fighter(p).nextAction(); next != nil {
		next.FreeMetres = 0
	}
	f.seatRiders()
}

const verbMount rulekit.Verb[targetArgs] = "runequest:mount"

// mountAtOnce is mount outside the order of a round.
func (g *game) mountAtOnce(p person, args targetArgs) error {
	mount, err := g.Target(args.Target)
	if err != nil {
		return err
	}
	if mount.ID == p.ID || mount.is(mounted) {
		return rulekit.ErrNoTarget
	}
	if err := g.Allow(p.mountRefusal(mount, peopleWith(g.Before, p))); err != nil {
		return err
	}
	g.mount(g.fight(), p, mount)
	for _, prepared := range preparedEncountersOf(g.Before, p) {
		if prepared.Token(mount.ID) == nil {
			continue
		}
		token := g.Encounter(prepared.ID).Token(mount.ID)
		token.Side = prepared.Token(p.ID).Side
		if p.IsPlayer() {
			token.Audience = domain.Everyone
		}
	}
	return nil
}

// preparedEncountersOf lists the encounters that p is in and that have not begun.
func preparedEncountersOf(w *domain.World, p person) []*domain.Encounter {
	return rulekit.Filter(w.Encounters(), func(e *domain.Encounter) bool {
		return e.Phase == domain.Prepared && e.Token(p.ID) != nil
	})
}

const verbDismount rulekit.Verb[rulekit.None] = "runequest:dismount"

// dismountAtOnce is dismount outside the order of a round.
func (g *game) dismountAtOnce(p person, _ rulekit.None) error {
	if !p.is(mounted) {
		return messages.Fail("bar.on-foot", p.Title())
	}
	g.dismount(g.fight(), p)
	return nil
}

// peopleWith lists those whom p can ride, or share a mount with: the people near it, and
// those who were made for an encounter that it is waiting to fight.
func peopleWith(w *domain.World, p person) []person {
	people := peopleNear(w, p)
	for _, prepared := range preparedEncountersOf(w, p) {
		for _, token := range prepared.Tokens {
			if c := w.Character(token.Who); c != nil && c.Encounter == prepared.ID && c.ID != p.ID {
				people = append(people, p.rules.person(c))
			}
		}
	}
	return people
}

// seatRiders puts each rider's token on its mount's, and anyone else's off it.
func (f fight) seatRiders() {
	for i := range f.Tokens {
		rider := &f.Tokens[i]
		if mount, ok := f.mountOf(f.peek(rider.Who)); ok {
			f.fighter(mount).Steed = true
			under := f.Token(mount.ID)
			under.Side = rider.Side
			under.Facing = rider.Facing
			rider.Cell = under.Cell
		}
	}
	for _, steed := range f.Tokens {
		if state := f.state().Fighters[steed.Who]; state == nil || !state.Steed {
			continue
		}
		for _, other := range f.Tokens {
			if other.Who != steed.Who && !other.Waiting && f.Board.Apart(other, *f.Token(steed.Who)) == 0 {
				f.stepAside(f.peek(other.Who))
			}
		}
	}
}

// hasRiding reports whether a fight is on in which anyone rides, or has ridden.
func (g *game) hasRiding() bool {
	running := g.Before.Fight()
	if running == nil || g.Correcting() {
		return false
	}
	return slices.ContainsFunc(running.Tokens, func(t domain.Token) bool {
		state := fightStateOf(running).Fighters[t.Who]
		return state != nil && state.Steed || g.Peek(t.Who) != nil && g.PeekPerson(t.Who).is(mounted)
	})
}

// settleRiders follows any command, whatever it has done to a rider or a mount.
func (g *game) settleRiders() {
	if g.hasRiding() {
		f := g.fight()
		g.unseatFallen(f)
		f.seatRiders()
	}
}

// bringMounts pairs the riders of an encounter with their mounts. As the fight begins, a
// mount comes to its rider's place, and one of the party's joins if it was left out. A
// rider whose mount is not in the fight is on foot.
func (g *game) bringMounts(e *domain.Encounter, begins bool) {
	f := fight{Encounter: e, rules: g.rules, person: g.Person, peek: g.PeekPerson}
	for _, token := range slices.Clone(e.Tokens) {
		seat := g.PeekPerson(token.Who).condition(mounted)
		if seat == nil || token.Waiting {
			continue
		}
		if begins && token.Side == domain.Party && e.Token(seat.By) == nil {
			g.addMountToken(e, token, seat.By)
		}
		p := g.Person(token.Who)
		mount, ok := f.mountOf(p)
		switch {
		case !ok && e.Token(seat.By) == nil:
			g.logEnded(p, p.removeCondition(mounted, ""))
		case ok && (begins || !f.fighter(mount).Steed):
			f.fighter(mount).Steed = true
			f.place(p, token.Cell)
			f.stepAside(p)
		}
	}
	f.seatRiders()
}

func (g *game) addMountToken(e *domain.Encounter, rider domain.Token, id domain.ID) {
	c := g.Peek(id)
	if c == nil || !c.InPlay() || c.Encounter != "" || g.rules.person(c).isOut() {
		return
	}
	token := rider
	token.Who = id
	token.Alias = ""
	token.Audience = domain.Everyone
	token.Size = System{}.TokenSize(g.Before, c)
	e.Tokens = append(e.Tokens, token)
	syncCombatants(e)
}
