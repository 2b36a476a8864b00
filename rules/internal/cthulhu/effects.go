package cthulhu

import (
	"math"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// effects are the kinds of change that a journal line can take back.
var effects = rulekit.Effects[person]{
	poolEffect,
	numberEffect,
	skillEffect,
	moneyEffect,
	conditionEffect,
	itemEffect,
	weaponEffect,
	observedEffect,
	weaponStateEffect,
	markEffect,
	unmarkEffect,
	awardEffect,
}

// Revert takes back an old effect, and leaves what came later.
func (System) Revert(s *domain.Step, e domain.Effect) {
	g := newGame(s)
	defer g.separateTokens()
	p := g.Person(e.Who)
	effects.Revert(p, e)
	switch e.Kind {
	case poolEffect.ID, numberEffect.ID, conditionEffect.ID:
		p.settleConditions()
	}
}

// Reveal makes a secret mark an open one.
func (System) Reveal(s *domain.Step, e domain.Effect) { effects.Reveal(newGame(s).Person(e.Who), e) }

// withoutData returns an effect that keeps no data. It is for one that added
// something new, where there is no old value to put back.
func withoutData(e domain.Effect) domain.Effect {
	e.Data = nil
	return e
}

// noteIfUnchanged returns an effect whose label says so if its number stayed the same.
func noteIfUnchanged(e domain.Effect) domain.Effect {
	if e.From == e.To {
		e.Label = msg("unchanged", e.Label, e.To)
	}
	return e
}

// poolData is what else a change of HP or SAN did.
type poolData struct {
	// Wound is set if the loss of HP left a wound to treat.
	Wound bool `json:"wound,omitempty"`
	// Treated is the size of the wound that the healing closed.
	Treated int `json:"treated,omitempty"`
	// TallySession is the session that began the tally in which a SAN loss was counted.
	TallySession int `json:"tallied,omitempty"`
}

// poolEffect moves the present HP, MP or SAN. Only HP go under 0.
var poolEffect = rulekit.Counter[person, poolData]{
	ID:  "pool",
	Get: person.pool,
	Set: person.setPool,
	Limits: func(p person, pool string) (low, high int) {
		if pool == keyHP {
			return math.MinInt, p.maximum(pool)
		}
		return 0, p.maximum(pool)
	},
	AfterRevert: func(p person, change rulekit.Change[poolData]) {
		lost := change.From - change.To
		if change.Data.Wound {
			p.removeWound(lost)
		}
		if change.Data.Treated > 0 && p.Damage > 0 {
			p.Wounds = append(p.Wounds, change.Data.Treated)
		}
		if change.Data.TallySession != 0 {
			p.Tally.takeBack(lost, change.Data.TallySession)
		}
	},
}

// changePool moves HP, MP or SAN by an amount, no higher than its maximum.
func (p person) changePool(pool string, amount int) domain.Effect {
	return noteIfUnchanged(poolEffect.Add(p, pool, poolLabel(pool), amount))
}

// numberEffect is a stat or a skill that was typed over or imported.
var numberEffect = rulekit.Counter[person, rulekit.NoData]{
	ID:  "number",
	Get: func(p person, key string) int { return p.numberTerms(key).Total() },
	Set: person.setNumber,
}

// changeNumber makes a stat or a skill come to a total, for the ledger.
func (p person) changeNumber(key string, label text.Msg, total int) domain.Effect {
	e := numberEffect.Add(p, key, label, total-p.numberTerms(key).Total())
	p.settleConditions()
	if p.ownSkill(key) != nil {
		return rulekit.OnChart(e)
	}
	return rulekit.InLedger(e)
}

// skillData says why a skill rose.
type skillData struct {
	// Scenario is set if it rose by that scenario's growth roll.
	Scenario int `json:"scenario,omitempty"`
	// Insight is set if it is Cthulhu Mythos, learnt through insanity.
	Insight bool `json:"insight,omitempty"`
}

// skillEffect is a lasting rise in one of a person's own skills.
var skillEffect = rulekit.Counter[person, skillData]{
	ID:     "skill",
	Exists: func(p person, key string) bool { return p.ownSkill(key) != nil },
	Get:    func(p person, key string) int { return p.writtenValue(*p.ownSkill(key)) },
	Set: func(p person, key string, value int) {
		own := p.ownSkill(key)
		own.Growth += value - p.writtenValue(*own)
	},
	AfterRevert: func(p person, change rulekit.Change[skillData]) {
		if change.Data.Insight {
			p.Insights--
		}
		p.GrowthResults = rulekit.Without(p.GrowthResults, func(result growthResult) bool {
			return result.Skill == change.Key && result.Scenario == change.Data.Scenario
		})
	},
}

// raiseSkill adds to a skill for good.
func (p person) raiseSkill(s skill, gain int, why skillData) domain.Effect {
	p.learn(s)
	raised := noteIfUnchanged(skillEffect.Add(p, s.key(), s.label(), gain))
	return rulekit.OnChart(skillEffect.WithData(raised, why))
}

var moneyEffect = rulekit.Counter[person, rulekit.NoData]{
	ID:  "money",
	Get: func(p person, _ string) int { return p.Money },
	Set: func(p person, _ string, money int) { p.Money = money },
}

func (p person) changeMoney(amount int) domain.Effect {
	return rulekit.InLedger(moneyEffect.Add(p, "", msg("field.money"), amount))
}

// conditionData holds a condition, or nil for none.
type conditionData struct {
	Condition *condition `json:"was,omitempty"`
}

// conditionEffect gives, replaces or ends the condition whose id is its key. Apply is
// given the new condition, and leaves the old one in its place. It is no Slot, since a
// condition that is put back goes to the end of the list.
var conditionEffect = rulekit.Kind[person, conditionData]{
	ID: "condition",
	Apply: func(p person, change *rulekit.Change[conditionData]) {
		change.Data.Condition = p.swapCondition(conditionID(change.Key), change.Data.Condition)
	},
	Revert: func(p person, change rulekit.Change[conditionData]) {
		p.swapCondition(conditionID(change.Key), nil)
		if old := change.Data.Condition; old != nil {
			p.Conditions = append(p.Conditions, *old)
		}
	},
}

func (p person) swapCondition(id conditionID, value *condition) (old *condition) {
	return swapInList(&p.Conditions, func(c condition) bool { return c.ID == id }, value)
}

// swapInList puts value in place of the item that matches, or else at the end. A
// nil value removes the item. It returns the item that was there, or nil.
func swapInList[T any](list *[]T, match func(T) bool, value *T) (old *T) {
	at := slices.IndexFunc(*list, match)
	if at < 0 {
		if value != nil {
			*list = append(*list, *value)
		}
		return nil
	}
	old = new((*list)[at])
	if value == nil {
		*list = slices.Delete(*list, at, at+1)
	} else {
		(*list)[at] = *value
	}
	return old
}

// itemEffect gives a person an item.
var itemEffect = rulekit.Slot[person, *item]{
	ID: "item",
	Swap: func(p person, key string, value *item) *item {
		return swapInList(&p.Items, func(i item) bool { return i.Key == key }, value)
	},
}

// weaponData holds a weapon, or nil for none.
type weaponData struct {
	Weapon *ownedWeapon `json:"arm,omitempty"`
}

// weaponEffect gives a person a weapon, or takes one away.
var weaponEffect = rulekit.Slot[person, weaponData]{
	ID: "owns",
	Swap: func(p person, key string, value weaponData) weaponData {
		hasKey := func(w ownedWeapon) bool { return w.Key == key }
		return weaponData{Weapon: swapInList(&p.Weapons, hasKey, value.Weapon)}
	},
}

// observedEffect shows a foe's weapons and state to the players.
var observedEffect = rulekit.Slot[person, bool]{
	ID: "observed",
	Swap: func(p person, _ string, observed bool) bool {
		was := p.Observed
		p.Observed = observed
		return was
	},
}

// weaponStateData says which of a weapon's counters moved.
type weaponStateData struct {
	Counter weaponCounter `json:"part,omitempty"`
	// By is how far it moved, if the effect shows no numbers.
	By int `json:"by,omitempty"`
}

// weaponStateEffect moves one of a weapon's counters. It is no Counter, since its
// key names only the weapon. Apply is given the amount in By.
var weaponStateEffect = rulekit.Kind[person, weaponStateData]{
	ID: "arm",
	Apply: func(p person, change *rulekit.Change[weaponStateData]) {
		count := p.weapon(change.Key).counter(change.Data.Counter)
		from := *count
		*count = max(from+change.Data.By, 0)
		if change.Data.Counter.isYesOrNo() {
			change.Data.By = *count - from // the journal says it in words, not as 0 → 1
			return
		}
		change.Data.By = 0
		change.From = from
		change.To = *count
	},
	Revert: func(p person, change rulekit.Change[weaponStateData]) {
		w := p.weapon(change.Key)
		if w == nil {
			return
		}
		moved := change.To - change.From + change.Data.By
		count := w.counter(change.Data.Counter)
		*count = max(*count-moved, 0)
		w.Loaded = min(w.Loaded, w.Capacity)
	},
}

// changeWeapon moves one of the counters of a weapon that p has, not below 0.
func (p person) changeWeapon(key string, counter weaponCounter, amount int) domain.Effect {
	name := p.weapon(key).Name
	label := msg("arm."+string(counter), name)
	if counter.isYesOrNo() && amount < 0 {
		label = msg("arm.gained", name)
	}
	change := rulekit.Change[weaponStateData]{Key: key, Data: weaponStateData{Counter: counter, By: amount}}
	return weaponStateEffect.Do(p, label, change)
}

// markData holds the growth mark that was given or taken off.
type markData struct {
	Mark mark `json:"mark"`
}

// markEffect gives a skill one more growth mark.
var markEffect = rulekit.Kind[person, markData]{
	ID:     "mark",
	Apply:  func(p person, change *rulekit.Change[markData]) { p.Marks = append(p.Marks, change.Data.Mark) },
	Revert: func(p person, change rulekit.Change[markData]) { p.removeMark(change.Data.Mark.ID) },
	Reveal: func(p person, change rulekit.Change[markData]) {
		if m := rulekit.Find(p.Marks, func(m *mark) bool { return m.ID == change.Data.Mark.ID }); m != nil {
			m.Secret = false
		}
	},
}

// unmarkEffect takes a growth mark off.
var unmarkEffect = rulekit.Kind[person, markData]{
	ID:     "unmark",
	Apply:  func(p person, change *rulekit.Change[markData]) { p.removeMark(change.Data.Mark.ID) },
	Revert: func(p person, change rulekit.Change[markData]) { p.Marks = append(p.Marks, change.Data.Mark) },
}

// awardData says what happened to an award's row.
type awardData struct {
	// Claimed is set if the row was rolled. Otherwise it was added.
	Claimed bool `json:"claimed,omitempty"`
	// Row is the row as Apply is to leave it. Reverting does not need it.
	Row award `json:"-"`
}

// awardEffect adds a row to the Growth screen, or records what it came to. What the
// row gives has effects of its own.
var awardEffect = rulekit.Kind[person, awardData]{
	ID: "award",
	Apply: func(p person, change *rulekit.Change[awardData]) {
		swapInList(&p.Awards, func(a award) bool { return a.Key == change.Key }, &change.Data.Row)
	},
	Revert: func(p person, change rulekit.Change[awardData]) {
		row := p.award(change.Key)
		if row == nil {
			return
		}
		if change.Data.Claimed {
			row.reopen()
			return
		}
		// A row that was rolled by a line of its own stays until that line is voided.
		wasRolled := row.Done && row.Dice.Count() > 0
		if !wasRolled {
			p.removeAward(*row)
		}
	},
}
