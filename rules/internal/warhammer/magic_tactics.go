package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// leastChanceWorthTrying is for magic other than a missile.
const leastChanceWorthTrying = 25

// spellChance returns roughly the chance of a success with enough SL.
func (p person) spellChance(s spell) int {
	if s.isPrayer() {
		return p.prayerCheck(s).terms.Total()
	}
	request := p.castingCheck(s)
	return request.terms.Total() + 10*(request.extraSL.Total()-request.neededSL)
}

// likelyMagic lists the spells and prayers that p could use with a fair chance.
func (p person) likelyMagic() []spell {
	return rulekit.Filter(slices.Concat(p.Spells, p.allPrayers()), func(s spell) bool {
		refusal := p.spellRefusal(s, skillMagick)
		if s.isPrayer() {
			refusal = p.prayerRefusal()
		}
		return refusal == nil && p.spellChance(s) >= leastChanceWorthTrying
	})
}

func (p person) magicCommand(s spell, target person) domain.Command {
	if s.isPrayer() {
		return verbPray.For(p, prayArgs{Prayer: s.ID, Target: target.ID})
	}
	return verbCast.For(p, castArgs{Spell: s.ID, Target: target.ID})
}

// planMagic returns what an NPC does with magic other than its missiles, which count among
// its attacks. It heals when that is needed, strengthens itself in the first round, and
// uses hostile magic in even rounds, so that its attacks get their turn.
func (f fight) planMagic(p person, foes []person) (domain.Command, bool) {
	hasMagic := len(p.Spells) > 0 || len(p.Prayers) > 0 || p.God != ""
	if !hasMagic || p.IsPlayer() || len(foes) == 0 {
		return domain.Command{}, false
	}
	if s := f.spellToChannel(p, foes); s != nil {
		return verbChannel.For(p, channelArgs{Spell: s.ID}), true
	}
	if p.channelledSpell() != nil {
		return domain.Command{}, false
	}
	magic := p.likelyMagic()
	for _, s := range rulekit.Filter(magic, spell.heals) {
		if patient := f.patientFor(p, s); patient != nil {
			return p.magicCommand(s, *patient), true
		}
	}
	for _, s := range magic {
		if f.Round == 1 && !f.isEngaged(p) && s.helpsInAFight() && !p.isUnder(s) {
			return p.magicCommand(s, p), true
		}
		if f.Round%2 == 0 && s.isHostile() && !s.isRangedMissile() {
			if victim := f.victimFor(p, s, foes); victim != nil {
				return p.magicCommand(s, *victim), true
			}
		}
	}
	return domain.Command{}, false
}

// spellToChannel returns p's strongest missile, if p has begun on it or can cast none at any
// foe as things stand. Otherwise it is nil.
func (f fight) spellToChannel(p person, foes []person) *spell {
	missiles := rulekit.Filter(p.Spells, func(s spell) bool {
		return s.isRangedMissile() && s.Area == "" && p.spellRefusal(s, skillChannelling) == nil
	})
	if len(missiles) == 0 || f.isEngaged(p) || p.magicRefusal(skillMagick) != nil {
		return nil
	}
	strongest := slices.MaxFunc(missiles, func(a, b spell) int { return a.Damage - b.Damage })
	canCast := func(s spell) bool { return p.spellChance(s) > 0 && f.victimFor(p, s, foes) != nil }
	isNeeded := p.Channelled[strongest.ID] > 0 || !slices.ContainsFunc(missiles, canCast)
	if strongest.CN == 0 || p.hasChannelled(strongest) || !isNeeded {
		return nil
	}
	return &strongest
}

// patientFor returns the first on p's side, within reach, who is at half Wounds or less. A
// spell that restores only 1 is kept for someone at 0.
func (f fight) patientFor(p person, s spell) *person {
	isSlight := s.MoreHealing == "" && s.Healing <= 1
	return rulekit.Find(append(f.alliesOf(p), p), func(friend *person) bool {
		isInNeed := friend.wounds() == 0 || !isSlight && 2*friend.wounds() <= friend.maxWounds()
		canBeHealed := friend.healableWounds() > 0 && friend.healingRefusal() == nil
		isInReach := f.spellTargetRefusal(p, s, *friend, s.Touch) == nil && (!s.Self || friend.ID == p.ID)
		return isInNeed && canBeHealed && isInReach
	})
}

func (s spell) helpsInAFight() bool {
	raisesStat := s.StatBonus > 0 && (s.Stats.has(statWS) || s.Stats.has(statS) || s.Stats.has(statT))
	raisesRoll := s.Rolls.has(power.Armour) || s.Rolls.has(power.DamageDealt) || s.Rolls.has(power.Attacks)
	return !s.isHostile() && s.Duration != "" && (raisesStat || raisesRoll || s.Traits != "")
}

// victimFor returns the first foe whom a hostile spell would reach and do something to, or nil.
func (f fight) victimFor(p person, s spell, foes []person) *person {
	return rulekit.Find(foes, func(foe *person) bool {
		first := condition(idList(s.Condition).with(s.Conditions.all()...).first())
		isHindered := first != "" && foe.has(first) || foe.isUnder(s)
		doesDamage := (s.Missile || s.Wounds != "") && foe.canBeHarmedBy(s)
		hinders := (first != "" || s.changesNumbers()) && !isHindered
		return (doesDamage || hinders) && f.isClearShot(p, s, *foe)
	})
}

// isClearShot reports whether a hostile spell would reach a foe, and catch no friend on the map.
func (f fight) isClearShot(p person, s spell, foe person) bool {
	if f.spellTargetRefusal(p, s, foe, s.Touch) != nil {
		return false
	}
	if s.Area == "" {
		return true
	}
	centre := foe
	if s.Self {
		centre = p
	}
	isCaught := func(other person) bool {
		squares, _ := f.distance(centre, other)
		return squares*yardsPerSquare <= s.Area.of(p)/2
	}
	catchesFriend := f.Board.Shown && slices.ContainsFunc(f.alliesOf(p), isCaught)
	return isCaught(foe) && !catchesFriend
}

// first returns the list's first id, or "".
func (l idList) first() string {
	if ids := l.all(); len(ids) > 0 {
		return ids[0]
	}
	return ""
}
