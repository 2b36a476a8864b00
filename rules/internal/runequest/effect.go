package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The kinds of effect. Journals store them, with the detail below.
const (
	kindWound     = "wound"
	kindPool      = "pool"
	kindCondition = "condition"
	kindRunning   = "running"
	kindTick      = "tick"
	kindRaise     = "raise"
	kindWear      = "wear"
	kindEnchant   = "enchant"
	kindSpell     = "spell"
	kindUse       = "use"
	kindTask      = "task"
	// kindRecord changes nothing that its neighbours do not.
	kindRecord = "record"
)

// detail is what reverting an effect needs beyond its numbers.
type detail struct {
	// Wounds are differences: Points were added, and Treated was set.
	Wounds []wound `json:"wounds,omitempty"`
	// At, Condition, Running and Tick say what was replaced or taken away.
	At        string     `json:"at,omitempty"`
	Condition *condition `json:"condition,omitempty"`
	Running   *running   `json:"running,omitempty"`
	Tick      *tick      `json:"tick,omitempty"`
	// Row is the growth row that a raise finished.
	Row int `json:"row,omitempty"`
}

func (p person) effect(kind, key string, label text.Msg, from, to int) domain.Effect {
	return domain.Effect{Who: p.ID, Kind: kind, Key: key, Label: label, From: from, To: to}
}

// counted is an effect that still gives its number when nothing changed.
func (p person) counted(kind, key string, label text.Msg, from, to int) domain.Effect {
	if from == to {
		label = text.Join(" ", label, text.Of(to))
	}
	return p.effect(kind, key, label, from, to)
}

// shiftWounds adds the differences to p's wounds.
func (p person) shiftWounds(differences []wound, sign int) {
	for _, d := range differences {
		w := rulekit.Find(p.Wounds, func(w *wound) bool { return w.N == d.N })
		if w == nil {
			p.Wounds = append(p.Wounds, wound{N: d.N, At: d.At, Virtual: d.Virtual})
			w = &p.Wounds[len(p.Wounds)-1]
		}
		w.Points += sign * d.Points
		if d.Treated {
			w.Treated = sign > 0
		}
	}
	p.Wounds = slices.DeleteFunc(p.Wounds, func(w wound) bool { return w.Points <= 0 })
}

// changeWounds applies differences at one location, and says what followed.
func (p person) changeWounds(at string, differences ...wound) []domain.Effect {
	l, located := p.part(at)
	total := p.pool(keyHP)
	var effects []domain.Effect
	if located {
		effects = append(effects, p.effect(kindRecord, at, l.Name.Msg(), p.partHP(l), 0))
	}
	p.shiftWounds(differences, 1)
	if located {
		effects[0] = p.counted(kindRecord, at, l.Name.Msg(), effects[0].From, p.partHP(l))
	}
	wasDying := p.is(dying)
	e := p.counted(kindWound, keyHP, msg("value.HP"), total, p.pool(keyHP))
	effects = append(effects, rulekit.WithData(e, detail{Wounds: differences}))
	p.settle()
	if p.is(dying) && !wasDying {
		effects = append(effects, p.effect(kindRecord, string(dying), msg("state.dying", dyingRanks), 0, 0))
	}
	return effects
}

// dyingRanks is how long someone at 0 total hit points lives.
const dyingRanks = 10

func (p person) mortallyHurt() bool {
	harm := p.damage(func(w *wound) bool { return !w.Virtual })
	return harm > 0 && harm >= p.maximum(keyHP)
}

// settle brings the conditions that follow from wounds into line with them.
func (p person) settle() {
	mortal := p.mortallyHurt()
	p.Conditions = slices.DeleteFunc(p.Conditions, func(c condition) bool {
		l, _ := p.part(c.At)
		return c.ID == dying && (!mortal || p.is(dead)) || c.ID == staunched && p.realSeverity(l) == sound
	})
	if mortal && !p.is(dying) && !p.is(dead) {
		p.Conditions = append(p.Conditions, condition{ID: dying, N: dyingRanks})
	}
}

// change moves MP or fatigue by amount, no higher than its maximum.
func (p person) change(pool string, amount int) domain.Effect {
	from := p.pool(pool)
	if pool == keyMP {
		p.MagicSpent = max(min(p.MagicSpent-amount, p.maximum(pool)), 0)
	} else {
		p.Tired = max(p.Tired-amount, 0)
	}
	return p.counted(kindPool, pool, msg("value."+pool), from, p.pool(pool))
}

// afflict gives p a condition, in place of any of the same kind and place.
func (p person) afflict(c condition) domain.Effect {
	d := detail{At: c.At}
	if old := p.conditionAt(c.ID, c.At); old != nil {
		d.Condition = new(*old)
		*old = c
	} else {
		p.Conditions = append(p.Conditions, c)
	}
	if c.ID == dead {
		p.relieve(dying, "")
	}
	return rulekit.WithData(p.effect(kindCondition, string(c.ID), p.conditionLabel(c), 0, 0), d)
}

// relieve lifts a condition, if p has it.
func (p person) relieve(id conditionID, at string) []domain.Effect {
	old := p.conditionAt(id, at)
	if old == nil {
		return nil
	}
	e := rulekit.WithData(
		p.effect(kindCondition, string(id), msg("lifted", p.conditionLabel(*old)), 0, 0),
		detail{At: at, Condition: old},
	)
	p.Conditions = rulekit.Without(p.Conditions, func(c condition) bool { return c.ID == id && c.At == at })
	return []domain.Effect{e}
}

// fall lays p on the ground.
func (p person) fall() []domain.Effect {
	if p.is(prone) {
		return nil
	}
	return []domain.Effect{p.afflict(condition{ID: prone})}
}

// chip takes AP off one of p's own weapons.
func (p person) chip(key string, points int) []domain.Effect {
	a := p.owned(key)
	if a == nil || a.natural() {
		return nil
	}
	from := a.AP + a.Enchanted - a.Lost
	a.Lost += max(min(points, from), 0)
	return []domain.Effect{p.counted(kindWear, key, msg("ap-of", a.Name), from, a.AP+a.Enchanted-a.Lost)}
}

// raise adds to a skill or a characteristic for good.
func (p person) raise(key string, gain int) domain.Effect {
	label := text.Of(key)
	from := p.natural(stat(key))
	if isStat(key) {
		rulekit.Put(&p.Raised, stat(key), p.Raised[stat(key)]+gain)
	} else {
		s := p.skill(key)
		label, from = s.Name.Msg(), p.written(s).Total()
		p.rate(key, func(r *rating) { r.Growth += gain })
	}
	e := p.counted(kindRaise, key, label, from, from+gain)
	e.Ledger = true
	e.Chart = true
	return e
}

// Revert takes an old effect back by its difference, leaving what came later.
func (System) Revert(s *domain.Step, e domain.Effect) {
	p := newGame(s).person(e.Who)
	d := rulekit.DataOf[detail](e)
	back := e.From - e.To
	a := p.owned(e.Key)
	k := p.known(e.Key)
	switch {
	case e.Kind == kindWound:
		p.shiftWounds(d.Wounds, -1)
		if death := p.condition(dead); death != nil && death.OfWounds && !p.mortallyHurt() {
			p.relieve(dead, "")
		}
	case e.Kind == kindPool:
		p.change(e.Key, back)
	case e.Kind == kindCondition:
		p.relieve(conditionID(e.Key), d.At)
		if d.Condition != nil {
			p.afflict(*d.Condition)
		}
	case e.Kind == kindRunning:
		p.endSpell(e.Key)
		if d.Running != nil {
			p.Running = append(p.Running, *d.Running)
		}
	case e.Kind == kindTick:
		p.setTick(e.Key, d.Tick)
	case e.Kind == kindRaise:
		p.raise(e.Key, back)
		p.Grown = rulekit.Without(p.Grown, func(g grown) bool { return g.N == d.Row })
	case e.Kind == kindTask:
		rulekit.Put(&p.Tasks, e.Key, p.Tasks[e.Key]+back)
	case e.Kind == kindWear && a != nil:
		a.Lost = max(a.Lost-back, 0)
	case e.Kind == kindEnchant && a != nil:
		a.Enchanted = max(a.Enchanted+back, 0)
	case e.Kind == kindSpell && k != nil:
		p.learn(k.spell, k.Points+back)
	case e.Kind == kindUse && k != nil:
		k.Spent = min(max(k.Spent-back, 0), k.Points)
	}
	p.settle()
}

// Reveal makes a secret tick an open one.
func (System) Reveal(s *domain.Step, e domain.Effect) {
	if t := newGame(s).person(e.Who).ticked(e.Key); e.Kind == kindTick && t != nil {
		t.Secret = false
	}
}
