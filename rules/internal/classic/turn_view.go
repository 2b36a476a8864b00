package classic

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// turn is one combatant's choices being described.
type turn struct {
	*melee
	p      person
	foes   []person
	ground ground
}

// Turn describes what one combatant can do.
func (System) Turn(w *domain.World, e *domain.Encounter, who domain.ID) domain.TurnView {
	p := read(w, w.Character(who))
	v := domain.TurnView{
		Figures: []domain.Value{p.acValue(), p.derived(keyTHAC0, ruleAttack, p.thac0()), p.moveValue()},
	}
	if p.Morale > 0 {
		v.Figures = append(v.Figures, p.moraleValue())
	}
	m := watch(w, p.book, e)
	if m == nil || m.fighter(who) == nil {
		return v
	}
	t := turn{melee: m, p: p, foes: m.foesOf(p)}
	f := m.fighter(who)
	v.Status = when(f.Attacked && !f.Done, msg("note.attacked"))
	if f.Done {
		v.Status = msg("note.done")
	}
	if !p.able() && (!f.Lingers || f.Done) {
		return v
	}
	if m.Board.Shown {
		t.ground = m.groundFor(p)
		t.chart(&v)
	}
	v.Target, v.MayAct = t.likeliest(), m.barred(p) == nil
	v.Actions = t.actions(v.Target)
	return v
}

// chart adds the squares to highlight.
func (t turn) chart(v *domain.TurnView) {
	v.Threat = slices.DeleteFunc(t.zone(t.p), func(c grid.Cell) bool { return !t.Board.Open(c) })
	if t.tied(t.p) == nil {
		v.Reach = t.reach(t.p)
		v.Status = text.Dots(msg("note.points-left", t.pointsLeft(t.p), t.p.movePoints().Total()), v.Status)
	}
	for _, foe := range t.watchers(t.p) {
		// Zones that are out of reach would only bury the board.
		for _, cell := range t.zone(foe) {
			if _, near := v.Reach[cell]; near && !slices.Contains(v.Danger, cell) {
				v.Danger = append(v.Danger, cell)
			}
		}
	}
}

// likeliest prefers a foe who can fight, is easy to get at, was attacked last,
// and has the fewest attackers.
func (t turn) likeliest() domain.ID {
	var best domain.ID
	var least [4]int
	guard := t.p.guard()
	f := t.fighter(t.p.ID)
	for _, foe := range t.foes {
		rank := [4]int{count(!foe.able()), 0, count(f.Target != foe.ID), 0}
		if t.Board.Shown {
			route := t.approach(t.ground, t.p, foe, guard.reach(), t.pointsLeft(t.p))
			rank[1] = costOf(route)
			if route == nil {
				rank[1] = rulekit.MaxNumber + t.feet(t.p, foe)
			}
		}
		for _, ally := range t.Fighters {
			rank[3] += count(ally.Target == foe.ID && ally.Who != t.p.ID)
		}
		if t.fighter(foe.ID).Target == t.p.ID {
			rank[3] = -1
		}
		if best == "" || slices.Compare(rank[:], least[:]) < 0 {
			best, least = foe.ID, rank
		}
	}
	return best
}

func (t turn) actions(target domain.ID) []domain.Action {
	p, side := t.p, t.fighter(t.p.ID).Side
	var actions []domain.Action
	if !t.moraleDue(side).IsZero() && p.breakable() {
		actions = append(actions, t.moraleAction(side))
	}
	// Those who wear no armour reach for a spell at the foe before a weapon.
	var spells []domain.Action
	for _, a := range p.spellActions(t.melee, nil) {
		if p.class().Armour == unarmoured && slices.ContainsFunc(a.Targets, func(t domain.Target) bool {
			return t.Who == target
		}) {
			actions = append(actions, a)
		} else {
			spells = append(spells, a)
		}
	}
	if t.held(p.ID) != nil {
		wrestle := p.action("wrestle", ruleWrestling, verbWrestle, "")
		wrestle.Barred = t.barred(p)
		actions = append(actions, wrestle, p.action("let-go", ruleWrestling, verbLetGo, ""))
	} else if len(t.foes) > 0 {
		actions = append(append(actions, t.attacks()...), t.manoeuvres()...)
	}
	// The first that nothing bars is the usual thing to do.
	for i, a := range actions {
		aim := rulekit.Find(a.Targets, func(t *domain.Target) bool { return t.Who == target })
		if t.barred(p) == nil && !t.decided() && a.Barred == nil && (aim == nil || aim.Barred == nil) && !a.Rare {
			actions[i].Primary = true
			break
		}
	}
	return slices.Concat(actions, t.turning(), spells, t.chores())
}

// aimAt lists the foes as targets.
func (t turn) aimAt(judge func(foe person) (text.Msg, *domain.Refusal)) []domain.Target {
	targets := make([]domain.Target, len(t.foes))
	for i, foe := range t.foes {
		targets[i].Who = foe.ID
		targets[i].Detail, targets[i].Barred = judge(foe)
	}
	return targets
}

func (o opening) msg() text.Msg {
	if o.band != "" {
		return msg("band." + string(o.band))
	}
	return when(len(o.route) > 0, msg("note.move-first", costOf(o.route)))
}

func (t turn) attack(a arm, backstab bool) domain.Action {
	action := domain.Action{
		Label:   a.name,
		Detail:  text.Of(writeBlows(t.p.damageOf(a))),
		Rule:    ruleAttack,
		Attack:  true,
		Command: t.p.command(verbAttack, a.key),
		Barred:  cmp.Or(t.busy(t.p), t.unready(t.p, a)),
	}
	if a.item != nil {
		action.Detail = text.Dots(action.Detail, t.p.scruple(&a.item.ware, a.shot))
		action.Rare = a.shot && a.item.Ammo == "" && a.item.Key != t.p.Hand || a.shot && a.item.Melee
	}
	action.Targets = t.aimAt(func(foe person) (text.Msg, *domain.Refusal) {
		o := t.openingFor(t.ground, t.p, foe, a)
		if backstab {
			o.barred = cmp.Or(o.barred, t.unseen(t.p, foe, o))
		}
		need := blow{by: t.p, at: foe, arm: a, backstab: backstab}.need().Total()
		return text.Dots(msg("note.needs", min(max(need, 2), 20)), o.msg()), o.barred
	})
	return action
}

func (t turn) attacks() (actions []domain.Action) {
	guard := t.p.guard()
	for _, a := range t.p.arms() {
		action := t.attack(a, false)
		action.Rare = action.Rare || a.key == armFists && guard.key != armFists
		actions = append(actions, action)
	}
	if t.p.class().Thief {
		stab := t.attack(guard, true)
		stab.Label, stab.Rule, stab.Command = msg(
			"action.backstab",
		), ruleBackstab, stab.Command.WithInput(
			inputBackstab,
			domain.On,
		)
		stab.Rare = !t.Board.Shown || !slices.ContainsFunc(stab.Targets, func(t domain.Target) bool {
			return t.Barred == nil
		})
		actions = append(actions, stab)
	}
	return actions
}

func (t turn) manoeuvres() []domain.Action {
	p := t.p
	grab := p.action("grab", ruleWrestling, verbGrab, "", words.Input(inputKeep, domain.SwitchField, domain.Off))
	grab.Barred = t.busy(p)
	grab.Rare = true
	grab.Targets = t.aimAt(func(foe person) (text.Msg, *domain.Refusal) {
		o, _ := t.rush(t.ground, p, foe)
		return o.msg(), o.barred
	})
	move := p.action("break-away", ruleOpportunity, verbBreakAway, "")
	move.Rare = true
	if t.Board.Shown {
		move = p.action("advance", ruleMoveCost, verbAdvance, "")
		move.Targets = t.aimAt(func(foe person) (text.Msg, *domain.Refusal) {
			return msg("note.feet", t.feet(p, foe)), nil
		})
	}
	move.Barred = t.tied(p)
	return []domain.Action{move, grab}
}

func (t turn) turning() []domain.Action {
	t.foes = rulekit.Without(t.foes, func(foe person) bool { return foe.undead() == 0 })
	if !t.p.class().Turns || len(t.foes) == 0 {
		return nil
	}
	a := t.p.action("turn-undead", ruleTurnUndead, verbTurnUndead, "")
	a.Barred, a.Targets = t.busy(t.p), t.aimAt(func(foe person) (text.Msg, *domain.Refusal) {
		return turningOf(t.p.Level, foe.undead()).msg(), t.cannotTurn(t.p, foe)
	})
	return []domain.Action{a}
}

func (t turn) chores() (actions []domain.Action) {
	for _, i := range t.p.Items {
		if i.Dropped {
			actions = append(
				actions,
				domain.Action{
					Label:   msg("action.pick-up-named", i.Name),
					Command: t.p.command(verbReady, i.Key),
					Rare:    true,
				},
			)
		}
	}
	if t.p.class().Thief {
		actions = append(actions, rulekit.Rare(t.p.scrollAction())...)
	}
	return actions
}

// spellActions casts each spell that p has ready. In a fight it can be on anyone
// there, and otherwise on any of the company.
func (p person) spellActions(m *melee, company []person) (actions []domain.Action) {
	ready := rulekit.Without(p.slots(), func(s slot) bool { return s.Cast || p.spellIn(s).ID == "" })
	for i, s := range ready {
		same := func(other slot) bool { return other.Spell == s.Spell }
		if slices.IndexFunc(ready, same) == i {
			a := p.spellAction(m, company, s, true)
			if copies := len(ready) - len(rulekit.Without(ready, same)); copies > 1 {
				a.Cost = msg("note.times", copies)
			}
			actions = append(actions, a)
		}
	}
	return actions
}

func (p person) spellAction(m *melee, company []person, s slot, onBoard bool) domain.Action {
	sp := p.spellIn(s)
	a := domain.Action{
		Label:   sp.Name.Msg(),
		Rule:    ruleSpells,
		Command: p.command(verbCast, s.key),
		Barred:  p.cannotCast(m, s),
	}
	fighting := m != nil && m.fighter(p.ID) != nil
	if fighting {
		side := m.fighter(p.ID).Side
		foes := m.foesOf(p)
		company = rulekit.Without(m.side(side), func(q person) bool { return !q.present() })
		switch sp.Working {
		case darts, holds, charms:
			company = foes
		case bursts, strikes, lulls:
			company = append(foes, company...)
		default:
		}
	}
	mapped := fighting && m.Board.Shown
	switch {
	case sp.area() && mapped && onBoard:
		a.Rule = ruleAreaSpell
		a.Area = &domain.AreaPick{Covers: func(picked grid.Cell) []grid.Cell {
			return sp.covers(m.castFrom(p, picked), picked)
		}}
	case sp.area():
		a.Command = domain.Command{Verb: verbCastAmong, Target: p.ID, Item: s.key}
		for _, q := range company {
			a.Among = append(a.Among, q.ID)
			if sp.Working == blesses || fighting && m.opposed(p.ID, q.ID) {
				a.Command.Who = append(a.Command.Who, q.ID)
			}
		}
	case sp.Range > 0 && (sp.Working != "" && sp.Working != lasts && sp.Working != shines || sp.Range <= feetASquare):
		for _, q := range company {
			target := domain.Target{Who: q.ID, Detail: when(sp.Working == cures, q.health())}
			if mapped {
				target.Barred = sp.beyond(m.Board.Nearest(*m.Token(p.ID), *m.Token(q.ID)))
			}
			a.Targets = append(a.Targets, target)
		}
	}
	return a
}

func (p person) health() text.Msg { return msg("note.health", max(p.hp(), 0), p.mostHP().Total()) }
