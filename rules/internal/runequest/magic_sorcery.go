package runequest

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// sorceryLevels are the manipulations of a casting, besides its Intensity.
type sorceryLevels struct {
	RangeLevels    int `json:"range,omitempty"    input:"range-levels"    range:"0..20"`
	DurationLevels int `json:"duration,omitempty" input:"duration-levels" range:"0..20"`
	// SecondSpell and ThirdSpell are cast with it by Multispell.
	SecondSpell string `json:"second,omitempty" input:"second-spell"`
	ThirdSpell  string `json:"third,omitempty"  input:"third-spell"`
}

func (l sorceryLevels) otherSpells() []string {
	var keys []string
	for _, key := range []string{l.SecondSpell, l.ThirdSpell} {
		if key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

// The skills of manipulation, which only someone who knows sorcery has.
var (
	skillIntensity  = newSorcerySkill("sorcery-intensity", text.Name{EN: "Intensity", JA: "強度"})
	skillRange      = newSorcerySkill("sorcery-range", text.Name{EN: "Range", JA: "距離"})
	skillDuration   = newSorcerySkill("sorcery-duration", text.Name{EN: "Duration", JA: "持続"})
	skillMultispell = newSorcerySkill("sorcery-multispell", text.Name{EN: "Multispell", JA: "合成"})
)

func manipulationSkills() []skill {
	return []skill{skillIntensity, skillRange, skillDuration, skillMultispell}
}

func newSorcerySkill(id string, name text.Name) skill {
	return skill{Entry: rulekit.Entry{ID: id, Name: name}, Category: categoryMagic}
}

// isSorcery reports whether it is the skill of a sorcery spell or of a manipulation.
func (s skill) isSorcery() bool { return strings.HasPrefix(s.ID, "sorcery") }

// skill returns the one that a sorcery spell is cast with.
func (s spell) skill() skill { return newSorcerySkill("sorcery/"+s.ID, s.Name) }

// sorcerySkills lists the skills of p's sorcery spells and, if there are any, the manipulations.
func (p person) sorcerySkills() []skill {
	var skills []skill
	for i := range p.Spells {
		if p.Spells[i].Sorcery {
			skills = append(skills, p.Spells[i].skill())
		}
	}
	if skills == nil {
		return nil
	}
	return append(skills, manipulationSkills()...)
}

func (p person) knowsSorcery() bool {
	return slices.ContainsFunc(p.Spells, func(k knownSpell) bool { return k.Sorcery })
}

func (p person) freeINTTerms() domain.Terms {
	spells := rulekit.Filter(p.Spells, func(k knownSpell) bool { return k.Sorcery })
	return termsOf(
		p.statTerm(statINT, ruleSorcery),
		term(-len(spells), ruleSorcery, "sorcery-spells"),
		term(-p.spiritPoints(), ruleSorcery, "spirit-points"),
	)
}

// manipulation returns the levels of Intensity, Range and Duration that each spell is given.
func (c casting) manipulation() int {
	return c.power - 1 + c.levels.RangeLevels + c.levels.DurationLevels
}

// totalLevels counts each further spell of a Multispell as a level too.
func (c casting) totalLevels() int { return c.manipulation() + len(c.levels.otherSpells()) }

// sorceryCost adds up the MP of the spells that are cast together, and 1 for each level of Multispell.
func (c casting) sorceryCost() int {
	further := len(c.levels.otherSpells())
	return (1+further)*(1+c.manipulation()) + further
}

// manipulationsUsed lists the skills that a casting's levels need.
func (c casting) manipulationsUsed() []skill {
	var used []skill
	add := func(s skill, levels int) {
		if levels > 0 {
			used = append(used, s)
		}
	}
	add(skillIntensity, c.power-1)
	add(skillRange, c.levels.RangeLevels)
	add(skillDuration, c.levels.DurationLevels)
	add(skillMultispell, len(c.levels.otherSpells()))
	return used
}

// spellsCastTogether lists a casting, and the others of its Multispell with the same levels.
func (p person) spellsCastTogether(c casting) []casting {
	together := []casting{c}
	for _, key := range c.levels.otherSpells() {
		if p.knowsSpell(key) {
			together = append(together, p.castingOf(key, c.power, c.levels))
		}
	}
	return together
}

func (p person) sorceryRefusal(c casting) *domain.Refusal {
	if !c.Sorcery {
		return nil
	}
	if freeINT := max(p.freeINTTerms().Total(), 0); c.totalLevels() > freeINT {
		return messages.Refuse(ruleSorcery, "magic.bar.free-int", c.totalLevels(), freeINT)
	}
	for _, s := range c.manipulationsUsed() {
		if p.writtenSkill(s) <= 0 {
			return messages.Refuse(ruleSorcery, "magic.bar.no-manipulation", p.Title(), s.Name)
		}
	}
	return nil
}

// lowestSorcerySkill returns the skill that a casting is rolled against.
func (p person) lowestSorcerySkill(c casting) skill {
	var used []skill
	for _, each := range p.spellsCastTogether(c) {
		used = append(used, each.skill())
	}
	used = append(used, c.manipulationsUsed()...)
	return slices.MinFunc(used, func(a, b skill) int { return p.writtenSkill(a) - p.writtenSkill(b) })
}

func (p person) sorceryChance(s skill) domain.Terms {
	return p.withSkillModifiers(s, domain.Terms{namedTerm(p.writtenSkill(s), ruleSorcery, s.Name)}).With(p.encPenalty())
}

// mostWrittenPoints tells a spell's points from a sorcery skill, where either may be written.
const mostWrittenPoints = 12

// writeSpell gives p a spell with the number that is written after it. For sorcery that is
// its chance, and the sheet of someone who gives it a few points keeps it as spirit magic.
func (p person) writeSpell(s spell, number int) {
	switch {
	case !s.Sorcery || number <= mostWrittenPoints:
		s.Sorcery = false
		p.setSpellPoints(s, number)
	case p.isBeingCopied():
		p.setSpellPoints(s, 1)
		p.copySkill(s.skill(), number)
	default:
		p.setSpellPoints(s, 1)
		p.setSkillWithModifier(s.skill(), number)
	}
}

// startSorcerySpell gives p a sorcery spell at 1D6.
func (g *game) startSorcerySpell(p person, s spell) {
	start := g.RollDice(p, ruleSorcery, s.Name.Msg(), dice.D(1, 6))
	learned := spellPointsEffect.Add(p, s.ID, s.Name.Msg(), 1)
	g.Log(p, ruleSorcery, msg("magic.learns", p.Title(), s.Name), learned, p.raise(s.skill().ID, start))
}

// learnSorcery is the INT × 3 roll that ends the study of a spell. It reports whether p knows the spell.
func (g *game) learnSorcery(p person, s spell) bool {
	if p.knowsSpell(s.ID) {
		return true
	}
	result := g.rollCheck(p, p.statCheck(statINT, 3, ruleSorcery).withPurpose(p, s.Name.Msg()))
	if !result.Outcome.Succeeded() {
		return false
	}
	defer g.Consequences()()
	g.startSorcerySpell(p, s)
	return true
}

type addSorceryArgs struct {
	Spell string `input:"spell" ask:"spell"`
	// Skill is nil for a spell that is newly learned.
	Skill *int `from:"value" ask:"sorcery-skill" range:"1..999"`
}

const verbAddSorcery rulekit.Verb[addSorceryArgs] = "runequest:add-sorcery"

func (g *game) addSorcery(p person, args addSorceryArgs) error {
	s, err := rulekit.FindEntry(g.rules.Spells, args.Spell)
	if err != nil {
		return err
	}
	if args.Skill == nil {
		if p.knowsSpell(s.ID) {
			return messages.Fail("magic.known-already", p.Title(), s.Name)
		}
		g.startSorcerySpell(p, s)
		return nil
	}
	p.setSpellPoints(s, 1)
	p.knownSpell(s.ID).Sorcery = true
	g.setSkill(p, s.skill(), *args.Skill)
	return nil
}
