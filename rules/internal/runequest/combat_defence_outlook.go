package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// spareActions returns the combat actions that p can spend without giving up what it has declared.
func (f fight) spareActions(p person) int {
	state := f.fighter(p)
	return max(state.actionsLeft()-f.pendingCost(state.Plan), 0)
}

// countWorseBlows counts the attacks still declared at a blow's defender that are worth
// keeping a defence for. Forecasts call it for every blow, so it makes no list.
func (f fight) countWorseBlows(b *blow) int {
	count := 0
	for _, token := range f.Tokens {
		state := f.state().Fighters[token.Who]
		if state == nil || token.Who == b.attacker.ID {
			continue
		}
		for i := range state.Plan {
			action := &state.Plan[i]
			if action.Done || action.Target != b.defender.ID || !action.isAttack() {
				continue
			}
			foe := f.peek(token.Who)
			w := foe.weapon(action.Item)
			if f.isDue(foe, action) && foe.attackSeverity(&w).IsWorthWaitingFor(b.attacker.attackSeverity(&b.weapon)) {
				count++
			}
		}
	}
	return count
}

// defaultDefence is the usual defence, unless worse blows are still to come. The defender
// then keeps an action for each of them, and its best parry too.
func (f fight) defaultDefence(b *blow, defences []defence) defence {
	p := b.defender
	usual := f.usualDefence(p, defences)
	if usual.cost == 0 {
		return usual
	}
	worse := f.countWorseBlows(b)
	if worse == 0 {
		return usual
	}
	affordable := max(f.spareActions(p)-worse, 0)
	bestParry := rulekit.Find(defences, func(d *defence) bool { return d.parry != nil })
	// The last of the defences is none, which always qualifies.
	return *rulekit.Find(defences, func(d *defence) bool {
		spendsBestParry := d.parry != nil && d.weapon.Key == bestParry.weapon.Key
		return d.cost <= affordable && d.forfeits.IsZero() && !spendsBestParry
	})
}

// outlook says what else is declared at a blow's defender, and what each defence leaves for it.
func (f fight) outlook(b *blow, defences []defence) *domain.Outlook {
	p := b.defender
	if !f.isPresent(p.ID) {
		return nil
	}
	threats := f.threatsTo(p)
	outlook := threats.Outlook(p, true, f.spareActions(p))
	for _, d := range defences {
		outlook.Leaves[d.id()] = threats.Leaves(f.keptAfter(d))
	}
	return outlook
}

// threatsTo lists the attacks that are still due at p in this round.
func (f fight) threatsTo(p person) rulekit.Threats {
	f = f.readOnly()
	var threats rulekit.Threats
	for _, due := range f.dueActions() {
		i := due.action.intent
		if i.Target != p.ID || !i.isAttack() || !i.hasMeans(due.actor) {
			continue
		}
		way := f.afterDeclaredMove(due.actor).approach(due.actor, i)
		b, chance := f.foreseeBlow(due.actor, i, due.rank, way)
		threats = append(threats, rulekit.Threat{
			Attacker: due.actor.Character,
			When:     rankLabel(due.rank),
			Weapon:   b.weapon.Name.Msg(),
			Chance:   chance.Total(),
			Damage:   b.damageDice(),
		})
	}
	return threats
}

// keptAfter names the best defence that would be left after one, or is zero if no action would.
func (f fight) keptAfter(spent defence) text.Msg {
	p := spent.by
	if f.spareActions(p) <= spent.cost {
		return text.Msg{}
	}
	state := f.fighter(p)
	best := defence{by: p, dodge: p.skillChance(p.skill(skillDodge))}
	for _, w := range f.parryingWeapons(p) {
		isSpent := slices.Contains(state.ParriedWith, w.Key) || spent.parry != nil && spent.weapon.Key == w.Key
		isSet := w.isShield() && !f.isFreeTo(p, conductShieldParry)
		parry := defence{by: p, weapon: w, parry: p.skillChance(p.skill(w.parrySkill()))}
		if !isSpent && !isSet && parry.expectedSaving() > best.expectedSaving() {
			best = parry
		}
	}
	if best.parry == nil {
		return msg("dodge-kept")
	}
	return msg("parry-kept", best.weapon.Name)
}
