package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

type size string

const (
	tiny      size = "tiny"
	little    size = "little"
	small     size = "small"
	average   size = ""
	large     size = "large"
	enormous  size = "enormous"
	monstrous size = "monstrous"
)

// sizeRow is what follows from a size.
type sizeRow struct {
	size size
	name text.Name
	// shotModifier is for those who shoot at it.
	shotModifier  int
	woundsFactor  int
	squaresAcross int
}

// sizeRows go from the smallest to the largest.
var sizeRows = [...]sizeRow{
	{tiny, text.Name{EN: "Tiny", JA: "超小型"}, -30, 1, 1},
	{little, text.Name{EN: "Little", JA: "小型"}, -20, 1, 1},
	{small, text.Name{EN: "Small", JA: "小柄"}, -10, 1, 1},
	{average, text.Name{EN: "Average", JA: "平均"}, 0, 1, 1},
	{large, text.Name{EN: "Large", JA: "大柄"}, 20, 2, 2},
	{enormous, text.Name{EN: "Enormous", JA: "大型"}, 40, 4, 3},
	{monstrous, text.Name{EN: "Monstrous", JA: "超大型"}, 60, 8, 4},
}

// averageStep is the place of the average size among sizeRows.
const averageStep = 3

func (s size) step() int {
	for i := range sizeRows {
		if sizeRows[i].size == s {
			return i
		}
	}
	return averageStep
}

func (s size) row() *sizeRow { return &sizeRows[s.step()] }

func (s size) isAboveAverage() bool { return s.step() > averageStep }

// sizeNamed finds a size by its name in either language.
func sizeNamed(name string) (size, bool) {
	for _, row := range sizeRows {
		if isNamed(name, row.name.EN, row.name.JA) {
			return row.size, true
		}
	}
	return average, false
}

func sizeOptions() []domain.Option {
	var options []domain.Option
	for _, row := range sizeRows {
		options = append(options, rulekit.Entry{ID: string(row.size), Name: row.name}.Option())
	}
	return options
}

// TokenSize implements domain.TokenSizer.
func (System) TokenSize(w *domain.World, c *domain.Character) int {
	return personIn(w, c).Size.row().squaresAcross
}

// sizeLead returns by how many steps a is larger than b. It is negative if a is
// smaller, and 0 if either is a swarm.
func sizeLead(a, b person) int {
	if a.Size == b.Size || a.hasTrait(traitSwarm) || b.hasTrait(traitSwarm) {
		return 0
	}
	return a.Size.step() - b.Size.step()
}

const (
	smallerAttackerBonus = 10
	// parrySLPerStep is for a Melee defence against someone larger.
	parrySLPerStep = -2
	swarmShotBonus = 40
)

// shotSizeModifier returns what the target's size adds to a shot.
func (a attack) shotSizeModifier() domain.Term {
	if a.target.hasTrait(traitSwarm) {
		return traitSwarm.term(swarmShotBonus, ruleSwarm)
	}
	modifier := a.target.Size.row().shotModifier
	if modifier < 0 && a.attacker.ranksIn(talentSharpshooter) > 0 {
		modifier = 0
	}
	return term(modifier, ruleSize, "target-size")
}

// unitsDieQualities returns the terms of Damaging and Impact for a blow, with no
// amounts. Each has no rule if the blow lacks it. Size gives both, and with a Tiring
// weapon its own need a charge.
func (b blow) unitsDieQualities(isCharge bool) (damagingTerm, impactTerm domain.Term) {
	lead := sizeLead(b.attacker, b.target)
	countsOwn := isCharge || !b.weapon.has(tiring)
	termOf := func(q quality, stepsNeeded int) domain.Term {
		switch {
		case countsOwn && b.weapon.has(q):
			return q.term(0)
		case lead >= stepsNeeded:
			return term(0, ruleSize, "by-size", q.name())
		}
		return domain.Term{}
	}
	return termOf(damaging, 1), termOf(impact, 2)
}

// withSizeDamage multiplies a blow's damage by the steps by which its attacker is
// larger. A Slayer's Critical is multiplied by those by which the target is.
func (b blow) withSizeDamage(terms domain.Terms) domain.Terms {
	factor := sizeLead(b.attacker, b.target)
	if factor < 0 && b.roll.isCritical() && !b.weapon.isRanged() && b.attacker.ranksIn(talentSlayer) > 0 {
		factor = -factor
	}
	if factor < 2 {
		return terms
	}
	return terms.With(rulekit.WithOperation(domain.Times, term(factor, ruleSize, "size")))
}

// withSlayerBonus lets a Slayer use the target's Toughness Bonus as Strength Bonus.
func (b blow) withSlayerBonus(terms domain.Terms) domain.Terms {
	slayer := rulekit.Find(b.attacker.Talents, func(t *talent) bool { return t.does(talentSlayer) })
	if slayer == nil || b.attacker.Ranks[slayer.ID] == 0 || b.weapon.isRanged() {
		return terms
	}
	return terms.With(slayer.term(max(b.target.bonus(statT)-b.attacker.bonus(statS), 0)))
}

// asStrengthContest returns both sides of an opposed Strength check as size changes them.
func asStrengthContest(own, theirs checkRequest) (checkRequest, checkRequest) {
	own.sizeLead = sizeLead(own.who, theirs.who)
	theirs.sizeLead = -own.sizeLead
	onCriticals := func(roll int, succeeded bool) bool { return succeeded && isDouble(roll) }
	switch own.sizeLead {
	case 1:
		theirs.isSpecial = onCriticals
	case -1:
		own.isSpecial = onCriticals
	}
	return own, theirs
}

// overpowers reports whether r wins a contest of Strength by size alone.
func (r checkResult) overpowers(other checkResult) bool {
	return r.sizeLead >= 2 || (r.sizeLead == 1 && !other.isCritical())
}

// foesHolding lists those engaged with p whom p cannot simply walk away from.
func (f fight) foesHolding(p person) []person {
	if p.hasTrait(traitSwarm) {
		return nil
	}
	return slices.DeleteFunc(f.engagedWith(p), func(foe person) bool { return sizeLead(p, foe) > 0 })
}

// resizeProfile is what a step of size adds to the characteristics.
var resizeProfile = []struct {
	stat   stat
	amount int
}{{statS, 10}, {statT, 10}, {statAg, -5}}

const verbResize rulekit.Verb[resizeArgs] = "warhammer:resize"

type resizeArgs struct {
	Size size `from:"value" ask:"size"`
}

// resize makes p a larger or a smaller one of its kind.
func (g *game) resize(p person, args resizeArgs) error {
	if args.Size.row().size != args.Size {
		return text.Fail("input.unknown-item", string(args.Size))
	}
	steps := args.Size.step() - p.Size.step()
	p.adjustingTraitDamage(func() {
		for _, change := range resizeProfile {
			if initial := p.Initial[change.stat]; initial > 0 {
				p.Initial[change.stat] = rulekit.ShiftWithin(
					initial,
					steps*change.amount,
					minScaledStat,
					rulekit.MaxNumber,
				)
			}
		}
	})
	p.Size = args.Size
	g.resizeTokens(p)
	g.Edited(p, msg("field.size"))
	return nil
}

// resizeTokens gives p's tokens the width of p's size, where there is room within a step.
func (g *game) resizeTokens(p person) {
	across := min(p.Size.row().squaresAcross, grid.LargestSize)
	for _, e := range []*domain.Encounter{g.Before.Fight(), g.Before.Encounter(p.Encounter)} {
		if e == nil || e.Token(p.ID) == nil || across == max(e.Token(p.ID).Size, 1) {
			continue
		}
		resized := *e.Token(p.ID)
		resized.Size = across
		isRoom := func(c grid.Cell) bool { return e.Board.Shape().Distance(resized.Cell, c) <= 1 && e.Fits(resized, c) }
		if cell, ok := grid.Nearest(resized.Cell, e.Board.Width, e.Board.Height, isRoom); ok {
			token := g.Encounter(e.ID).Token(p.ID)
			token.Size = across
			token.Cell = cell
		}
	}
}
