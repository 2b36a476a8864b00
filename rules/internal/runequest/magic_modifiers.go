package runequest

import (
	"takuban/domain"
	"takuban/domain/dice"
)

// This file has what lasting spells and possessors do to the rolls of other rules.

func (p person) isDemoralized() bool { return p.isUnder(spellDemoralize) || p.suffers(passionFear) }

// withFrenzy doubles an attack's chance under Berserk, or adds half under Fanaticism.
func (p person) withFrenzy(chance domain.Terms) domain.Terms {
	skill := max(chance.Total(), 0)
	switch {
	case p.isUnder(spellBerserk):
		return chance.With(term(skill, ruleFrenzy, "berserk"))
	case p.isUnder(spellFanaticism):
		return chance.With(term((skill+1)/2, ruleFrenzy, "fanatic"))
	}
	return chance
}

// dodgeInFrenzy halves a fanatic's dodge.
func (p person) dodgeInFrenzy(chance domain.Terms) domain.Terms {
	if p.isUnder(spellFanaticism) {
		return halveChance(chance, ruleFrenzy, "fanatic")
	}
	return chance
}

// isBarredByMagic reports whether its maker is past making a defence: a berserk makes
// none, a fanatic does not parry, and a spirit needs none.
func (d defence) isBarredByMagic() bool {
	return d.by.isSpirit() || d.by.isUnder(spellBerserk) || d.parry != nil && d.by.isUnder(spellFanaticism)
}

func (p person) isTireless() bool { return p.isSpirit() || p.isUnder(spellBerserk) }

// fightsOnBerserk reports whether Berserk keeps p up on its last hit points.
func (p person) fightsOnBerserk() bool { return p.isUnder(spellBerserk) && p.pool(keyHP) > 0 }

// berserkCONChance is the chance of a berserk's CON rolls.
const berserkCONChance = 95

const (
	skillSneak = "sneak"
	// silencePerPoint is what Silence adds to Sneak.
	silencePerPoint = 15
)

// withSkillMagic adds Silence to Sneak, and takes a pain spirit's POW off any skill.
func (p person) withSkillMagic(s skill, chance domain.Terms) domain.Terms {
	if s.ID == skillSneak {
		chance = chance.With(term(silencePerPoint*p.activePoints(spellSilence), ruleSpiritSpells, "spells"))
	}
	for i := range p.Sources {
		if source := &p.Sources[i]; source.afflictsWith(passionPain) {
			chance = chance.With(term(-source.POW, rulePossession, "pain"))
		}
	}
	return chance
}

// fireDice are those of Fireblade and Firearrow, which replace a weapon's own.
func fireDice() dice.Expr { return dice.D(3, 6) }

func (b *blow) isFiery() bool { return b.spellPoints(spellFireblade)+b.spellPoints(spellFirearrow) > 0 }

// cannotImpale reports whether the missile is made of fire or of magic.
func (b *blow) cannotImpale() bool {
	return b.conjured || b.attacker.activePointsOn(spellFirearrow, b.weapon.Key) > 0
}

// flatSpellDamage returns what spells add to a blow's damage, or take off it.
func (b *blow) flatSpellDamage() int {
	added := b.spellPoints(spellBladesharp) + b.spellPoints(spellDamageBoosting)
	return added + speedartDamage*b.spellPoints(spellSpeedart) - b.spellPoints(spellDullblade)
}

// finishShotSpells rolls the further missiles of Multimissile, and ends the spells that
// serve one shot.
func (g *game) finishShotSpells(f fight, b blow) {
	p := b.attacker
	g.FollowUp(func() {
		b.conjured = true
		for range b.spellPoints(spellMultimissile) {
			g.strike(f, b, f.attackChance(&b))
		}
	})
	ended := p.endSpells(func(s activeSpell) bool { return s.Kind.isAmong(oneShotSpellKinds) && s.On == b.Item })
	if len(ended) > 0 {
		defer g.Consequences()()
		g.Log(p, ruleSpells, p.Title(), ended...)
	}
}
