package classic

import (
	"math"

	"takuban/domain"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

// sheetEffects are the kinds of change that a journal line can make to a sheet.
var sheetEffects = rulekit.Effects[person]{
	hpEffect,
	xpEffect,
	goldEffect,
	purse.Effect(),
	levelEffect,
	scoreEffect,
	countEffect,
	usesEffect,
	conditionEffect,
	spellSlotEffect,
	treatedEffect,
	itemEffect,
	runDownEffect,
	employmentEffect,
	paidUntilEffect,
	daysMarchedEffect,
	spellBookEffect,
	chargeEffect,
	identifyEffect,
	uncurseEffect,
	savingsEffect,
}

// Revert takes back an old effect, and leaves whatever came later.
func (system System) Revert(s *domain.Step, e domain.Effect) { system.Amend(s, domain.Reverting(e)) }

// Amend voids an old effect, or puts a corrected one in its place.
func (System) Amend(s *domain.Step, a domain.Amendment) {
	if possession.IsEffect(a.Effect()) {
		possessions.Amend(s, a)
		return
	}
	g := newGame(s)
	who := a.Effect().Who
	if who != "" {
		sheetEffects.Amend(g.Person(who), a)
		g.Person(who).bearer().Amend(a)
	}
	partyEffects.Amend(g.partyMember(who), a)
}

// Reveal has nothing to do, since no secret roll leaves a mark on a sheet.
func (System) Reveal(*domain.Step, domain.Effect) {}

// counter is a kind of effect that moves one of a sheet's numbers.
type counter = rulekit.Counter[person, rulekit.NoData]

// sayIfUnchanged words an effect that moved nothing as "HP stays 8".
func sayIfUnchanged(e domain.Effect) domain.Effect {
	if e.From == e.To {
		e.Label = msg("note.unchanged", e.Label, e.To)
	}
	return e
}

func neverNegative(person, string) (low, high int) { return 0, math.MaxInt }

var hpEffect = counter{
	ID:     "hp",
	Get:    func(p person, _ string) int { return p.hp() },
	Set:    func(p person, _ string, hp int) { p.Damage = max(p.maxHP().Total()-hp, 0) },
	Limits: func(p person, _ string) (low, high int) { return 0, p.maxHP().Total() },
	AfterRevert: func(p person, change rulekit.Change[rulekit.NoData]) {
		p.expireTreatment(change.From - change.To)
	},
}

// changeHP keeps hit points between 0 and their maximum.
func (p person) changeHP(amount int) domain.Effect {
	e := hpEffect.Add(p, keyHP, msg("value.HP"), amount)
	p.expireTreatment(amount)
	return sayIfUnchanged(e)
}

// expireTreatment lets a healing kit be tried again if a change to hit points was
// a new wound, or has healed all the old ones.
func (p person) expireTreatment(hpChange int) {
	if hpChange < 0 || p.Damage == 0 {
		p.Treated = false
	}
}

// treatedEffect records that a healing kit has been tried on the present wounds.
var treatedEffect = rulekit.Kind[person, rulekit.NoData]{
	ID:     "treated",
	Apply:  func(p person, _ *rulekit.Change[rulekit.NoData]) { p.Treated = true },
	Revert: func(p person, _ rulekit.Change[rulekit.NoData]) { p.Treated = false },
}

func (p person) markTreated() domain.Effect {
	return treatedEffect.Do(p, msg("note.treated"), rulekit.Change[rulekit.NoData]{})
}

var xpEffect = counter{
	ID:     "xp",
	Get:    func(p person, _ string) int { return p.XP },
	Set:    func(p person, _ string, xp int) { p.XP = xp },
	Limits: neverNegative,
}

func (p person) changeXP(amount int) domain.Effect {
	e := xpEffect.Add(p, keyXP, msg("value.XP"), amount)
	return rulekit.OnChart(sayIfUnchanged(e))
}

// goldEffect has no limits, since the GM can let a character run into debt.
var goldEffect = counter{
	ID:  "gold",
	Get: func(p person, _ string) int { return p.Gold },
	Set: func(p person, _ string, gold int) { p.Gold = gold },
}

func (p person) changeGold(amount int) domain.Effect {
	e := goldEffect.Add(p, keyGold, msg("value.gold"), amount)
	return rulekit.InLedger(sayIfUnchanged(e))
}

var levelEffect = counter{
	ID:  "level",
	Get: func(p person, _ string) int { return p.Level },
	Set: func(p person, _ string, level int) {
		p.Level = level
		p.LevelGains = rulekit.Without(p.LevelGains, func(gain levelGain) bool { return gain.Level > level })
	},
	Limits: func(person, string) (low, high int) { return 0, highestLevel },
}

func (p person) changeLevel(amount int) domain.Effect {
	e := levelEffect.Add(p, keyLevel, msg("value.level"), amount)
	return rulekit.InLedger(sayIfUnchanged(e))
}

// scoreEffect is keyed by the ability. A score of 0 is one that was never given.
var scoreEffect = counter{
	ID:     "score",
	Get:    func(p person, key string) int { return p.Scores[ability(key)] },
	Set:    func(p person, key string, score int) { rulekit.Put(&p.Scores, ability(key), score) },
	Limits: func(person, string) (low, high int) { return 0, highestScore },
}

func (p person) changeScore(a ability, amount int) domain.Effect {
	e := scoreEffect.Add(p, string(a), a.label(), amount)
	return rulekit.InLedger(sayIfUnchanged(e))
}

// countEffect changes how many of an item there are.
var countEffect = counter{
	ID:     "count",
	Get:    func(p person, key string) int { return p.item(key).Count },
	Set:    func(p person, key string, count int) { p.item(key).Count = count },
	Limits: neverNegative,
	Exists: person.hasItem,
}

// useOne takes one from a stack that is not empty.
func (p person) useOne(i *item) domain.Effect { return countEffect.Add(p, i.Key, i.Name.Msg(), -1) }

// usesEffect changes the uses that are left in a healing kit.
var usesEffect = counter{
	ID:     "uses",
	Get:    func(p person, key string) int { return p.item(key).UsesLeft },
	Set:    func(p person, key string, uses int) { p.item(key).UsesLeft = uses },
	Limits: func(p person, key string) (low, high int) { return 0, p.item(key).Uses },
	Exists: person.hasItem,
}

func (p person) changeUses(kit *item, amount int) domain.Effect {
	return sayIfUnchanged(usesEffect.Add(p, kit.Key, kit.Name.Msg(), amount))
}

// conditionEffect is keyed by the condition's id. Its value is nil for no condition.
var conditionEffect = rulekit.Slot[person, *condition]{
	ID: "condition",
	Swap: func(p person, key string, c *condition) *condition {
		old := p.condition(conditionID(key))
		// Without makes a new list, so old still points at the old condition.
		p.Conditions = rulekit.Without(p.Conditions, func(held condition) bool { return held.ID == conditionID(key) })
		if c != nil {
			p.Conditions = append(p.Conditions, *c)
		}
		return old
	},
}

// runDownEffect takes a dungeon turn from a condition that outlasts it. Its data
// is the rounds that were left before.
var runDownEffect = rulekit.Kind[person, int]{
	ID: "run-down",
	Apply: func(p person, change *rulekit.Change[int]) {
		c := p.condition(conditionID(change.Key))
		change.Data = c.Rounds
		c.Rounds -= roundsPerTurn
	},
	Revert: func(p person, change rulekit.Change[int]) {
		c := p.condition(conditionID(change.Key))
		// One that has as many rounds left as before is a new light or spell.
		if c != nil && c.Rounds > 0 && c.Rounds < change.Data {
			c.Rounds += roundsPerTurn
		}
	},
}

// spellSlotEffect is keyed by the slot.
var spellSlotEffect = rulekit.Slot[person, preparedSpell]{
	ID: "cast",
	Swap: func(p person, key string, prepared preparedSpell) preparedSpell {
		old := p.Prepared[key]
		rulekit.Put(&p.Prepared, key, prepared)
		return old
	},
}

// itemChange is a gain or a loss of items. Only one of its fields is set.
type itemChange struct {
	// Gained is how many were added to a stack.
	Gained int `json:"by,omitempty"`
	// Lost is a whole stack that was removed.
	Lost *item `json:"was,omitempty"`
}

// itemEffect is keyed by the stack. For a gain the stack must exist, if only empty.
var itemEffect = rulekit.Kind[person, itemChange]{
	ID: "item",
	Apply: func(p person, change *rulekit.Change[itemChange]) {
		if change.Data.Lost != nil {
			p.removeStack(change.Key)
			return
		}
		p.item(change.Key).Count += change.Data.Gained
	},
	Revert: func(p person, change rulekit.Change[itemChange]) {
		if change.Data.Lost != nil {
			p.restoreStack(*change.Data.Lost)
			return
		}
		p.takeFromStack(change.Key, change.Data.Gained)
	},
}
