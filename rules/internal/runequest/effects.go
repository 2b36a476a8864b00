package runequest

import (
	"math"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

// effectKinds are the changes to a sheet that can be voided, besides woundEffect.
var effectKinds = rulekit.Effects[person]{
	poolEffect,
	conditionEffect,
	activeSpellEffect,
	tickEffect,
	growthEffect,
	taskEffect,
	missedShotsEffect,
	weaponDamageEffect,
	enchantmentEffect,
	spellPointsEffect,
	spellUsesEffect,
	chaosEffect,
	rankEffect,
	studyHoursEffect,
	spellLossEffect,
	sourceEffect,
	sourceMPEffect,
	strengtheningEffect,
	weaponFullAPEffect,
	purse.Effect(),
	oldMoneyEffect,
}

// Revert takes an old effect back, and leaves what came later.
func (system System) Revert(s *domain.Step, e domain.Effect) { system.Amend(s, domain.Reverting(e)) }

// Amend voids an old effect, or puts a corrected one in its place.
func (System) Amend(s *domain.Step, a domain.Amendment) {
	if possession.IsEffect(a.Effect()) {
		possessions.Amend(s, a)
		return
	}
	e := a.Effect()
	g := newGame(s)
	p := g.Person(e.Who)
	isWound := e.Kind == woundEffect.ID
	isDeath := e.Kind == conditionEffect.ID && e.Key == string(dead)
	if isWound || isDeath {
		p.restoreLapsed()
	}
	if isWound {
		p.amendWounds(a)
	} else {
		effectKinds.Amend(p, a)
		p.bearer().Amend(a)
	}
	if isWound || isDeath {
		p.undoDeathFromWounds()
	}
	p.syncDying()
	if e.Key == string(mounted) && g.hasRiding() {
		g.fight().seatRiders()
	}
}

// Reveal makes a secret effect public.
func (System) Reveal(s *domain.Step, e domain.Effect) {
	p := newGame(s).Person(e.Who)
	effectKinds.Reveal(p, e)
	p.revealPossessor(e)
}

// alwaysNumbered returns an effect that shows its number even if that did not change.
func alwaysNumbered(e domain.Effect) domain.Effect {
	if e.From == e.To {
		e.Label = text.Join(" ", e.Label, text.Of(e.To))
	}
	return e
}

// poolEffect moves MP or fatigue points. Only fatigue can fall below 0.
var poolEffect = rulekit.Counter[person, rulekit.NoData]{
	ID:  "pool",
	Get: person.pool,
	Set: func(p person, pool string, n int) {
		if pool == keyMP {
			p.MagicSpent = p.maximum(pool) - n
		} else {
			p.FatigueSpent = p.maximum(pool) - n
		}
	},
	Limits: func(p person, pool string) (low, high int) {
		high = p.maximum(pool)
		if pool == keyMP {
			return min(high, 0), high
		}
		return math.MinInt, high
	},
}

// conditionData is the condition at one place, or nil for none.
type conditionData struct {
	At        string     `json:"at,omitempty"`
	Condition *condition `json:"condition,omitempty"`
}

// conditionEffect adds, replaces or removes a condition. Its key is the condition's id.
var conditionEffect = rulekit.Slot[person, conditionData]{
	ID:    "condition",
	Place: func(value conditionData) string { return value.At },
	Swap: func(p person, key string, value conditionData) conditionData {
		old := conditionData{At: value.At}
		held := p.conditionAt(conditionID(key), value.At)
		if held != nil {
			old.Condition = new(*held)
		}
		switch {
		case value.Condition == nil:
			p.Conditions = rulekit.Without(p.Conditions, func(c condition) bool {
				return c.ID == conditionID(key) && c.At == value.At
			})
		case held == nil:
			p.Conditions = append(p.Conditions, *value.Condition)
		default:
			*held = *value.Condition
		}
		return old
	},
}

// activeSpellData is a spell in effect, or nil for none.
type activeSpellData struct {
	Spell *activeSpell `json:"running,omitempty"`
}

// activeSpellEffect starts or ends a spell.
var activeSpellEffect = rulekit.Slot[person, activeSpellData]{
	ID: "running",
	Swap: func(p person, key string, value activeSpellData) activeSpellData {
		// Without makes a new list, so old still points at the spell as it was.
		old := activeSpellData{Spell: rulekit.Find(p.ActiveSpells, func(s *activeSpell) bool { return s.key() == key })}
		p.ActiveSpells = rulekit.Without(p.ActiveSpells, func(s activeSpell) bool { return s.key() == key })
		if value.Spell != nil {
			p.ActiveSpells = append(p.ActiveSpells, *value.Spell)
		}
		return old
	},
}

// tickData is a tick. One that is nil or has no rolls left is none.
type tickData struct {
	Tick *tick `json:"tick,omitempty"`
}

// tickEffect gives, changes or removes the tick of a skill or of POW.
var tickEffect = rulekit.Slot[person, tickData]{
	ID: "tick",
	Swap: func(p person, id string, value tickData) tickData {
		var old tickData
		held := p.tickOf(id)
		if held != nil {
			old.Tick = new(*held)
		}
		switch {
		case value.Tick == nil || value.Tick.Rolls == 0:
			p.Ticks = rulekit.Without(p.Ticks, func(t tick) bool { return t.Skill == id })
		case held == nil:
			p.Ticks = append(p.Ticks, *value.Tick)
		default:
			// A tick falls due with no effect, so it stays due when one is voided.
			*held = *value.Tick
			held.Due = held.Due || old.Tick.Due
		}
		return old
	},
	Reveal: func(p person, id string) {
		if held := p.tickOf(id); held != nil {
			held.Secret = false
		}
	},
}

// growthData names the experience roll, if any, that raised something.
type growthData struct {
	Serial int `json:"row,omitempty"`
}

// growthEffect changes a skill or a characteristic for good.
var growthEffect = rulekit.Counter[person, growthData]{
	ID:  "raise",
	Get: person.permanentValue,
	Set: func(p person, id string, n int) {
		gain := n - p.permanentValue(id)
		if isStat(id) {
			p.Raised.set(stat(id), p.Raised.get(stat(id))+gain)
		} else {
			p.changeRating(id, func(r *rating) { r.Growth += gain })
		}
	},
	AfterRevert: func(p person, change rulekit.Change[growthData]) {
		p.ExperienceRolls = rulekit.Without(p.ExperienceRolls, func(roll experienceRoll) bool {
			return roll.Serial == change.Data.Serial
		})
	},
}

// taskEffect moves the degrees gathered in an extended task.
var taskEffect = rulekit.Counter[person, rulekit.NoData]{
	ID:  "task",
	Get: func(p person, skillID string) int { return p.Tasks[skillID] },
	Set: func(p person, skillID string, n int) { rulekit.Put(&p.Tasks, skillID, n) },
}

// weaponDamageEffect moves the AP that a weapon has left.
var weaponDamageEffect = rulekit.Counter[person, rulekit.NoData]{
	ID:  "wear",
	Get: func(p person, key string) int { return p.ownedWeapon(key).remainingAP() },
	Set: func(p person, key string, n int) {
		w := p.ownedWeapon(key)
		w.LostAP = w.fullAP() - n
	},
	Limits: func(p person, key string) (low, high int) {
		w := p.ownedWeapon(key)
		return min(w.remainingAP(), 0), w.fullAP()
	},
	Exists: person.ownsWeapon,
}

// enchantmentEffect moves the AP that a weapon has when it is whole.
var enchantmentEffect = rulekit.Counter[person, rulekit.NoData]{
	ID:  "enchant",
	Get: func(p person, key string) int { return p.ownedWeapon(key).fullAP() },
	Set: func(p person, key string, n int) {
		w := p.ownedWeapon(key)
		w.EnchantedAP = n - w.AP
	},
	Limits: func(p person, key string) (low, high int) { return p.ownedWeapon(key).AP, math.MaxInt },
	Exists: person.ownsWeapon,
}

// spellPointsEffect moves the points that are known of a spell.
var spellPointsEffect = rulekit.Counter[person, rulekit.NoData]{
	ID: "spell",
	Get: func(p person, id string) int {
		if known := p.knownSpell(id); known != nil {
			return known.Points
		}
		return 0
	},
	Set: func(p person, id string, n int) {
		if s, ok := p.findSpell(id); ok {
			p.setSpellPoints(s, n)
		}
	},
	Exists: person.knowsSpell,
}

// spellUsesEffect moves the points of a divine spell that can still be cast.
var spellUsesEffect = rulekit.Counter[person, rulekit.NoData]{
	ID:  "use",
	Get: func(p person, id string) int { return p.knownSpell(id).pointsLeft() },
	Set: func(p person, id string, n int) {
		known := p.knownSpell(id)
		known.Spent = known.Points - n
	},
	Limits: func(p person, id string) (low, high int) { return 0, p.knownSpell(id).Points },
	Exists: person.knowsSpell,
}
