package warhammer

import (
	"encoding/json"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// injury is a Critical Wound that has not healed, or what one has left behind. It never
// changes: how far it has healed is counted on the sheet, under its ID.
type injury struct {
	Name     text.Name `json:"name"`
	Location string    `json:"location,omitempty"`
	// Penalty comes off each of the characteristics in Stats.
	Stats   idList `json:"stats,omitempty"`
	Penalty int    `json:"penalty,omitempty"`

	// ID is empty on an injury from the first release.
	ID   string     `json:"id,omitempty"`
	Kind injuryKind `json:"kind,omitempty"`
	// Days is how long it takes to heal, or 0 if time alone does not heal it.
	Days int `json:"days,omitempty"`
	// Reopens is the Bleeding that new damage to its location adds.
	Reopens int `json:"reopens,omitempty"`
	// Holds is a condition that keeps one stack while the injury lasts.
	Holds condition `json:"holds,omitempty"`
	// Further is set if it is no Critical Wound of its own, since it came with another.
	Further bool `json:"further,omitempty"`
	// Burn is set if fire caused it.
	Burn bool `json:"burn,omitempty"`
}

// injuryKind says how an injury hinders and heals. It is empty for a plain one.
type injuryKind string

const (
	minorMuscle injuryKind = "minor-muscle"
	majorMuscle injuryKind = "major-muscle"
	minorBone   injuryKind = "minor-bone"
	majorBone   injuryKind = "major-bone"
	dislocation injuryKind = "joint"
	// soreJoint is a dislocation that has been put back.
	soreJoint injuryKind = "sore-joint"
	// untreatedWound needs the Heal skill or magic, and openWound and stump need surgery.
	untreatedWound injuryKind = "untreated"
	openWound      injuryKind = "open"
	stump          injuryKind = "amputation"
	badlySetBone   injuryKind = "badly-set"
	lostLeg        injuryKind = "lost-leg"
	lostTongue     injuryKind = "lost-tongue"
)

// injuryRule is what a kind of injury does.
type injuryRule struct {
	kind injuryKind
	// testPenalty comes off the tests that use the injured part.
	testPenalty int
	// statPenalty comes off the characteristics in stats.
	stats       idList
	statPenalty int
	// An injury that slows halves Movement if it is to a leg. One that disables
	// forbids two-handed weapons if it is to an arm.
	slows, disables bool
	days            formula
	isPermanent     bool
}

var injuryRules = []injuryRule{
	{kind: minorMuscle, testPenalty: 10, slows: true, days: "30-TB"},
	{kind: majorMuscle, testPenalty: 20, slows: true, days: "30-TB"},
	{kind: minorBone, testPenalty: 20, slows: true, disables: true, days: "30+1D10"},
	{kind: majorBone, testPenalty: 20, slows: true, disables: true, days: "40+1D10"},
	{kind: dislocation, testPenalty: 20, slows: true, disables: true},
	{kind: soreJoint, testPenalty: 10, days: "1D10"},
	{kind: untreatedWound},
	{kind: openWound},
	{kind: stump},
	{kind: badlySetBone, isPermanent: true},
	{kind: "lost-finger", testPenalty: 5, isPermanent: true},
	{kind: "lost-hand", testPenalty: 20, disables: true, isPermanent: true},
	{kind: "lost-arm", testPenalty: 20, disables: true, isPermanent: true},
	{kind: "lost-toe", stats: "WS Ag", statPenalty: 1, isPermanent: true},
	{kind: "lost-foot", testPenalty: 20, slows: true, isPermanent: true},
	{kind: lostLeg, testPenalty: 20, slows: true, isPermanent: true},
	{kind: "lost-teeth", isPermanent: true},
	{kind: "lost-hearing", isPermanent: true},
	{kind: "lost-ear", stats: "Fel", statPenalty: 5, isPermanent: true},
	{kind: "lost-eye", isPermanent: true},
	{kind: "lost-nose", stats: "Fel", statPenalty: 20, isPermanent: true},
	{kind: lostTongue, testPenalty: 100, isPermanent: true},
}

// A broken bone takes this off Language if it is in the head, and off Strength and
// Agility if it is in the body.
const brokenSkullOrRibsPenalty = 30

func (k injuryKind) rule() injuryRule {
	if rule := rulekit.Find(injuryRules, func(r *injuryRule) bool { return r.kind == k }); rule != nil {
		return *rule
	}
	return injuryRule{}
}

func (k injuryKind) name() text.Msg { return rulekit.MsgIf(k != "", msg("injury."+string(k))) }

func (k injuryKind) isBrokenBone() bool { return k == minorBone || k == majorBone }

func injuryKindOptions() []domain.Option {
	options := make([]domain.Option, len(injuryRules))
	for i, rule := range injuryRules {
		options[i] = domain.Option{ID: string(rule.kind), Label: rule.kind.name()}
	}
	return options
}

// part returns the part of the body that is injured, or "".
func (i injury) part() string {
	if at, hasLocation := findLocation(i.Location); hasLocation {
		return at.part
	}
	return ""
}

// label is the injury's own name, or its kind's if it came with another.
func (i injury) label() text.Msg {
	if i.Further && i.Kind != "" && i.Kind != untreatedWound {
		return i.Kind.name()
	}
	return i.Name.Msg()
}

func (i injury) isCriticalWound() bool { return !i.Further && !i.Kind.rule().isPermanent }

// criticalWounds counts those that have not healed.
func (p person) criticalWounds() int {
	count := 0
	for _, i := range p.Injuries {
		if i.isCriticalWound() {
			count++
		}
	}
	return count
}

// ignoresInjuries reports whether p takes no penalties from injuries that can heal.
func (p person) ignoresInjuries() bool { return p.has(ignoringInjuries) || p.hasTrait(traitPainless) }

// isHinderedBy is always true of a part that has been lost.
func (p person) isHinderedBy(i injury) bool { return !p.ignoresInjuries() || i.Kind.rule().isPermanent }

// twoHandedSkills are those of the weapons that need both arms.
const twoHandedSkills idList = "melee/polearm melee/two-handed ranged/bow ranged/crossbow"

// armSkills need both arms, besides those of Dexterity.
const armSkills idList = "climb row swim"

// hinders reports whether a skill uses the injured part. The right arm is the main one.
func (i injury) hinders(s skill) bool {
	key := s.Stat
	if isStat(s.ID) {
		key = s.ID
	}
	switch i.part() {
	case partHead:
		return s.group() == "language"
	case partBody:
		return key == statS || key == statAg
	case partLegs:
		return s.Uses.has(usesMovement)
	case partArms:
		usesMainArm := i.Location == rightArm.id && (key == statWS || key == statBS)
		return usesMainArm || key == statDex || armSkills.has(s.ID) || twoHandedSkills.has(s.ID)
	}
	return false
}

// testPenalty returns what an injury now takes off the tests that use its part.
func (p person) testPenalty(i injury) int {
	switch {
	case i.Kind.isBrokenBone() && i.part() == partHead:
		return brokenSkullOrRibsPenalty
	case i.Kind.isBrokenBone() && i.part() == partBody:
		return 0 // it lowers the characteristics instead
	case i.Kind == majorMuscle && p.MinutesHealed[i.ID] >= i.Days*minutesPerDay:
		return minorMuscle.rule().testPenalty
	case i.Kind == badlySetBone && i.part() == partHead:
		return i.Penalty
	}
	return i.Kind.rule().testPenalty
}

// withInjuries adds the penalties of p's injuries to a skill's check.
func (p person) withInjuries(terms domain.Terms, s skill) domain.Terms {
	for _, i := range p.Injuries {
		if !p.isHinderedBy(i) || !i.hinders(s) {
			continue
		}
		penalty := p.testPenalty(i)
		if i.Kind == lostLeg && s.ID == skillDodge {
			penalty = terms.Total()
		}
		amount := penaltyDownTo(0, terms.Total(), penalty)
		terms = terms.With(domain.Term{Amount: amount, Label: i.label(), Rule: ruleInjuries})
	}
	return terms
}

func (i injury) slows() bool {
	return i.part() == partLegs && i.Kind.rule().slows || i.part() == partBody && i.Kind.isBrokenBone()
}

// withSlowing halves Movement once, for an injury or for being slowed. It rounds up.
func (p person) withSlowing(terms domain.Terms) domain.Terms {
	lost := -(terms.Total() / 2)
	if p.has(slowed) {
		return terms.With(slowed.term(lost, ruleInjuries))
	}
	for _, i := range p.Injuries {
		if i.slows() && p.isHinderedBy(i) {
			return terms.With(domain.Term{Amount: lost, Label: i.label(), Rule: ruleInjuries})
		}
	}
	return terms
}

func (i injury) disablesArm() bool { return i.part() == partArms && i.Kind.rule().disables }

// injuryRefusal is for a two-handed weapon, if p has only one arm to use.
func (p person) injuryRefusal(w weapon) *domain.Refusal {
	for _, i := range p.Injuries {
		if i.disablesArm() && p.isHinderedBy(i) && twoHandedSkills.has(w.Skill) {
			return refuse(ruleInjuries, "needs-both-arms", w.Name, i.label())
		}
	}
	return nil
}

// heldStacks counts those of a condition that cannot be shaken off, since an injury
// holds them or they last for a set time.
func (p person) heldStacks(c condition) int {
	held := 0
	for _, i := range p.Injuries {
		if i.Holds == c {
			held++
		}
	}
	for _, t := range p.Powers.Timers {
		if t.Condition == string(c) {
			held += t.Stacks
		}
	}
	return held
}

// withoutHeld lowers a number of stacks that p is to lose, so that the held ones stay.
func (p person) withoutHeld(c condition, stacks int) int {
	if held := p.heldStacks(c); held > 0 {
		return rulekit.Clamp(p.stacks(c)-held, 0, stacks)
	}
	return stacks
}

// canShakeOff reports whether p has a stack of a condition that is not held.
func (p person) canShakeOff(c condition) bool { return p.has(c) && p.stacks(c) > p.heldStacks(c) }

// reopenWounds gives the Bleeding that new damage to a location brings.
func (p person) reopenWounds(at location) []domain.Effect {
	stacks := 0
	for _, i := range p.Injuries {
		if i.Location == at.id {
			stacks += i.Reopens
		}
	}
	return p.addCondition(bleeding, stacks)
}

// describePenalty is "WS, BS −10", or nothing.
func (i injury) describePenalty() text.Msg {
	if i.Penalty == 0 || i.Stats == "" {
		return text.Msg{}
	}
	return text.Join(" ", i.Stats.describe(statOptions()), text.Of(signed(-i.Penalty)))
}

// key holds the whole injury, so that an effect can bring it back.
func (i injury) key() string {
	key, _ := json.Marshal(i) // plain data, which cannot fail
	return string(key)
}

// setInjuryCount adds or removes injuries with a key, until p has so many.
func (p person) setInjuryCount(key string, count int) {
	var wanted injury
	if err := json.Unmarshal([]byte(key), &wanted); err != nil {
		panic(text.Fail("store.unreadable-record", key, text.Cause(err)))
	}
	var kept []injury
	for _, i := range p.Injuries {
		if i == wanted {
			if count == 0 {
				continue
			}
			count--
		}
		kept = append(kept, i)
	}
	p.Injuries = slices.Concat(kept, slices.Repeat([]injury{wanted}, count))
}

// changeInjury gives p an injury, or with -1 takes it away.
func (p person) changeInjury(i injury, label text.Msg, amount int) domain.Effect {
	return withNumbers(p.changeCount(injuryEffect, i.key(), label, amount), 0, 0)[0]
}

func (p person) addInjury(i injury) domain.Effect {
	if !i.isCriticalWound() {
		return p.changeInjury(i, i.label(), 1)
	}
	return p.changeInjury(i, msg("injuries", p.criticalWounds()+1), 1)
}

// endInjury takes an injury away, with the condition that it held.
func (p person) endInjury(i injury) []domain.Effect {
	effects := []domain.Effect{p.changeInjury(i, i.label(), -1)}
	effects = append(effects, unshown(p.clearCount(healedEffect, i.ID, i.label()))...)
	effects = append(effects, unshown(p.clearCount(careEffect, i.ID, i.label()))...)
	return append(effects, p.recoverFrom(i.Holds, 1)...)
}

// curableInjuries lists the Critical Wounds that p has not healed.
func (p person) curableInjuries() []injury { return rulekit.Filter(p.Injuries, injury.isCriticalWound) }

// endWound is endInjury for a Critical Wound and all that came with it. Nothing that is
// lost grows back.
func (p person) endWound(wound injury) []domain.Effect {
	effects := p.endInjury(wound)
	for _, i := range slices.Clone(p.Injuries) {
		if i.Further && i.Name == wound.Name && i.Location == wound.Location && !i.Kind.rule().isPermanent {
			effects = append(effects, p.endInjury(i)...)
		}
	}
	return effects
}

// newInjury returns one of a kind, for which p rolls the days that it takes to heal.
func (g *game) newInjury(p person, name text.Name, locationID string, kind injuryKind, days formula) injury {
	rule := kind.rule()
	i := injury{
		Name:     name,
		Location: locationID,
		Stats:    rule.stats,
		Penalty:  rule.statPenalty,
		ID:       string(g.NewID()),
		Kind:     kind,
	}
	if kind.isBrokenBone() && i.part() == partBody {
		i.Stats = newIDList(statS, statAg)
		i.Penalty = brokenSkullOrRibsPenalty
	}
	if days != "" {
		i.Days = max(g.rollFormula(p, ruleInjuries, msg("ask.days-to-heal", name), days, 0), 1)
	}
	return i
}

// giveInjuries gives p those of a table's row, of which the first counts as the Critical
// Wound. With no location, it counts only if the row says so.
func (g *game) giveInjuries(p person, row tableRow, locationID string, isBurn bool) []domain.Effect {
	kinds := row.Injuries.all()
	if len(kinds) == 0 || injuryKind(kinds[0]).rule().isPermanent {
		kinds = slices.Insert(kinds, 0, "")
	}
	var effects []domain.Effect
	for n, id := range kinds {
		kind := injuryKind(id)
		days := kind.rule().days
		if kind == "" {
			days = row.Days
		}
		i := g.newInjury(p, row.Name, locationID, kind, days)
		i.Burn = isBurn
		i.Further = n > 0 || locationID == "" && row.Mishap != mishapInjury
		if n == 0 && row.Stats != "" {
			i.Stats = row.Stats
			i.Penalty = row.Penalty
		}
		if kind == openWound || kind == untreatedWound {
			i.Reopens = row.Reopens
			i.Holds = row.Holds
		}
		effects = append(effects, p.addInjury(i))
	}
	return effects
}
