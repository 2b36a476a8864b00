package warhammer

import (
	"takuban/domain"
	"takuban/rules/internal/power"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// The lores that every caster shares.
const (
	lorePetty  = "petty"
	loreArcane = "arcane"
)

func isSharedLore(lore string) bool { return lore == lorePetty || lore == loreArcane }

// cnTerms explains the casting number before any channelling.
func (s spell) cnTerms() domain.Terms {
	terms := domain.Terms{term(s.CN, ruleCast, "cn")}
	if s.Grimoire {
		terms = append(terms, rulekit.WithOperation(domain.Times, term(2, ruleGrimoire, "grimoire")))
	}
	return terms
}

// castingNumber is 0 for a spell that p has channelled in full.
func (p person) castingNumber(s spell) int {
	if p.hasChannelled(s) {
		return 0
	}
	return s.cnTerms().Total()
}

// spell returns one of p's spells. It fails if p has none with that id.
func (p person) spell(id string) (spell, error) {
	if s := findByID(p.Spells, id); s != nil {
		return *s, nil
	}
	return spell{}, fail("not-carried", p.Title())
}

// spellRefusal is for casting or channelling a spell with a skill.
func (p person) spellRefusal(s spell, skillKey string) *domain.Refusal {
	if s.Grimoire && s.Lore != p.Lore && !isSharedLore(s.Lore) {
		return refuse(ruleGrimoire, "other-lore", s.Name, p.Title())
	}
	return p.magicRefusal(skillKey)
}

func (p person) knowsMagick() bool { return p.Advances[skillMagick] > 0 || p.castsByTrait(skillMagick) }

func (p person) magicRefusal(skillKey string) *domain.Refusal {
	return firstRefusal(p.conditionRefusal(silenced), p.frenzyRefusal(), p.untrainedRefusal(skillKey))
}

// magicCheck returns a check to cast or channel, which loses an SL for each AP of
// p's best covered location.
func (p person) magicCheck(rule domain.RuleID, skillKey string) checkRequest {
	request := p.newCheck(rule, skillKey).asAction()
	if highestAP := p.highestWornAP(); highestAP > 0 {
		request.extraSL = request.extraSL.With(term(-highestAP, rule, "armour"))
	}
	request.isSpecial = onDoubles
	return request
}

// highestWornAP leaves out the armour that magic gives.
func (p person) highestWornAP() int {
	_, highest := p.armourRange()
	return highest - p.withMagic(nil, "", power.Armour).Total()
}

func (g *game) minorMiscast(p person) { g.rollMiscast(p, listMinorMiscasts, g.rules.Minor) }

func (g *game) majorMiscast(p person) { g.rollMiscast(p, listMajorMiscasts, g.rules.Major) }

func (g *game) rollMiscast(p person, list string, rows table) {
	q := randomtable.Question{Ask: p.Ask(ruleMiscast, listTitle(list)), Table: list}
	row, result := g.rollRow(q, rows)
	g.sufferMishap(p, q, row, result)
}

// rollFurtherMiscasts rolls those that a row of the minor table leads to. Of two more
// minor ones, neither leads any further: such a row is rolled again.
func (g *game) rollFurtherMiscasts(p person, list string, m mishap) {
	if list != listMinorMiscasts {
		return
	}
	defer g.Consequences()()
	if m == mishapMajor {
		g.majorMiscast(p)
	}
	const maxRolls = 10
	for suffered, rolls := 0, 0; m == mishapTwice && suffered < 2 && rolls < maxRolls; rolls++ {
		q := randomtable.Question{Ask: p.Ask(ruleMiscast, listTitle(list)), Table: list}
		row, result := g.rollRow(q, g.rules.Minor)
		if row.Mishap != mishapTwice && row.Mishap != mishapMajor {
			g.sufferMishap(p, q, row, result)
			suffered++
		}
	}
}
