package warhammer

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// creationStep is a part of a guided draft that can be rolled or filled in at once.
type creationStep string

const (
	stepSpecies   creationStep = "species"
	stepCareer    creationStep = "career"
	stepStats     creationStep = "stats"
	stepSkills    creationStep = "skills"
	stepTalents   creationStep = "talents"
	stepTrappings creationStep = "outfit"
)

const verbRollStep rulekit.Verb[rollStepArgs] = "warhammer:roll-part"

type rollStepArgs struct {
	Step creationStep `from:"item"`
}

func (g *game) rollStep(p person, args rollStepArgs) error {
	switch args.Step {
	case stepSpecies:
		g.rollSpecies(p)
	case stepCareer:
		return g.rollCareers(p)
	case stepStats:
		g.rollStats(p)
	case stepSkills:
		p.spreadSpeciesAdvances()
		p.spreadCareerAdvances()
		g.Edited(p, msg("page.skills"))
	case stepTalents:
		g.rollTalents(p)
		g.Edited(p, listTitle(listTalents))
	case stepTrappings:
		g.giveTrappings(p)
	default:
		return text.Fail("input.unknown-item", string(args.Step))
	}
	return nil
}

func (g *game) rollSpecies(p person) {
	ask := p.Ask(ruleCreation, msg("field.species"))
	result := g.tables().Roll(randomtable.Question{Ask: ask, Table: listSpecies, Dice: d100})
	roll := result.Shown(result.Rolled)
	rolled, known := randomtable.Named(p.rules.Species, result.Words)
	if result.IsBuiltIn() {
		rolled = rulekit.LookUpMaximum(p.rules.Species, result.Rolled, species.highestRoll)
	} else if !known {
		head := msg("rolled-part", p.Title(), roll, result.Title())
		g.Report(p, domain.Event{Rule: ruleCreation, Head: head, Detail: msg("random-table.no-species")})
		return
	}
	p.setSpecies(rolled)
	p.Choices.RolledSpecies = cmp.Or(p.Choices.RolledSpecies, p.Species.ID)
	g.Log(p, ruleCreation, msg("rolled-part", p.Title(), roll, p.Species.Name))
}

// rollCareers rolls one career, which p takes. The second time, it rolls two more
// to choose among.
func (g *game) rollCareers(p person) error {
	const mostRolls = 3
	choices := p.Choices
	soFar := len(choices.RolledCareers.all())
	if soFar >= mostRolls {
		return fail("careers-rolled")
	}
	count := mostRolls - soFar
	if soFar == 0 {
		count = 1
	}
	for range count {
		rolled, isListed := g.rollCareer(p)
		if !isListed {
			continue
		}
		choices.RolledCareers = choices.RolledCareers.with(rolled.ID)
		if soFar == 0 {
			p.setCareer(rolled)
		}
	}
	g.Edited(p, msg("field.career"))
	return nil
}

// rollCareer rolls on the table for p's species or, if that has none, evenly among the careers open to p.
func (g *game) rollCareer(p person) (career, bool) {
	ask := p.Ask(ruleCreation, msg("field.career"))
	if rolls, ok := g.rules.CareerRolls[p.Species.ID]; ok {
		q := randomtable.Question{Ask: ask, Table: careerTablePrefix + p.Species.ID}
		return rollEntry(g, p, q, rolls, p.rules.Careers)
	}
	open := rulekit.Without(p.rules.Careers, p.isBarredFrom)
	if len(open) == 0 {
		return career{}, false
	}
	roll := rulekit.Roll(g, ask, dieAmong(len(open)))
	g.Log(p, ruleCreation, msg("rolled-part", p.Title(), roll, open[roll-1].Name))
	return open[roll-1], true
}

func (g *game) rollStats(p person) {
	choices := p.Choices
	var rolls []text.Msg
	for i, key := range statKeys {
		choices.RolledDice[i] = g.RollDice(p, ruleCreation, statLabel(key), dice.D(2, 10))
		rolls = append(rolls, text.Join(" ", statLabel(key), text.Of(choices.RolledDice[i])))
	}
	choices.Dice = choices.RolledDice
	choices.TimesRolled++
	g.Log(p, ruleCreation, text.M("journal.rolled", p.Title(), text.List(rolls...)))
}

// spreadSpeciesAdvances gives them first to the skills that the career has too.
func (p person) spreadSpeciesAdvances() {
	careerSkills := p.Career.Levels[0].Skills
	skills := p.Species.Skills.all()
	slices.SortStableFunc(skills, func(a, b string) int { return trueFirst(careerSkills.has(a), careerSkills.has(b)) })
	p.Choices.SpeciesAdvances = nil
	for i := range min(len(skills), len(speciesSkillAdvances)) {
		rulekit.Put(&p.Choices.SpeciesAdvances, skills[i], speciesSkillAdvances[i])
	}
}

// spreadCareerAdvances shares them evenly. Any that are left over go to the first skills.
func (p person) spreadCareerAdvances() {
	skills := p.Career.Levels[0].Skills.all()
	for i, id := range skills {
		advances := careerSkillAdvances / len(skills)
		if i < careerSkillAdvances%len(skills) {
			advances++
		}
		rulekit.Put(&p.Choices.CareerAdvances, id, min(advances, maxAdvancesPerSkill))
	}
}

// startingTrappings lists those of p's class and then those of the career, each once.
func (p person) startingTrappings() idList {
	ofClass, _ := p.rules.Classes.Find(p.Career.Class)
	return ofClass.Trappings.with(rulekit.Without(p.Career.Trappings.all(), ofClass.Trappings.has)...)
}

// startingCounts are for the trappings of which a new character has other than one, or one bundle.
var startingCounts = map[string]dice.Expr{
	"candle":       dice.Flat(2),
	"parchment":    d10,
	"matches":      d10,
	"rags":         d10,
	"lucky-charms": d10,
}

// giveTrappings gives p the trappings of the class and the career, and money.
func (g *game) giveTrappings(p person) {
	trappings := p.startingTrappings()
	p.equip(trappings)
	p.wieldStrongest()
	pennies := g.rollMoney(p, ruleCreation)
	rulekit.Put(&p.Pools, keyMoney, pennies)
	for _, id := range trappings.all() {
		count, isCounted := startingCounts[id]
		given := p.Items.Find(id)
		if !isCounted || given == nil {
			continue
		}
		given.Count = count.Min()
		if count.Count() > 0 {
			given.Count = g.RollDice(p, ruleCreation, given.Name.Msg(), count)
		}
	}
	p.Choices.HasTrappings = true
	heading := text.M("journal.of", p.Title(), msg("starting-money"))
	g.Log(p, ruleCreation, text.M("journal.rolled", heading, describeMoney(pennies)))
}

// wieldStrongest puts the melee weapon with the most damage in p's hand, since the dagger
// that every class is given comes first.
func (p person) wieldStrongest() {
	for _, w := range p.Weapons {
		if !w.isRanged() && p.weaponDamage(w).Total() > p.weaponDamage(p.meleeWeapon()).Total() {
			p.Wielded = w.ID
		}
	}
}

const verbSwapDice rulekit.Verb[swapDiceArgs] = "warhammer:swap"

type swapDiceArgs struct {
	Stat  stat `from:"value" ask:"stat"`
	Other stat `input:"other" ask:"other"`
}

// swapDice exchanges the dice of two characteristics.
func (g *game) swapDice(p person, args swapDiceArgs) error {
	a := slices.Index(statKeys[:], args.Stat)
	b := slices.Index(statKeys[:], args.Other)
	if a < 0 || b < 0 {
		return text.Fail("input.unknown-item", args.Stat)
	}
	assigned := &p.Choices.Dice
	assigned[a], assigned[b] = assigned[b], assigned[a]
	g.Edited(p, text.List(statLabel(args.Stat), statLabel(args.Other)))
	return nil
}
