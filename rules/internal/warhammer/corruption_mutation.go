package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

const ruleMutation domain.RuleID = "warhammer.mutation"

const (
	listPhysicalMutations = "physical-mutations"
	listMentalMutations   = "mental-mutations"
)

// mutation is a row of one of the two tables.
type mutation struct {
	rulekit.Entry
	// UpTo is the highest D100 that gives the row.
	UpTo int `json:"upto"`
	// Stats and Move are added to the character's.
	Stats statArray `json:"stats,omitzero"`
	Move  int       `json:"move,omitempty"`
	// Modifier is added to checks of Skills. A characteristic or a group stands for all its skills.
	Skills   idList `json:"skills,omitempty"`
	Modifier int    `json:"modifier,omitempty"`
	// Points are the AP that it gives to the parts in Covers.
	Points int    `json:"points,omitempty"`
	Covers idList `json:"covers,omitempty"`
	// Note is what the GM has to apply.
	Note text.Name `json:"note,omitzero"`
	// Mental is set on a character's copy, by the table that it came from.
	Mental bool `json:"mental,omitempty"`
}

func (m mutation) highestRoll() int { return m.UpTo }

func (m mutation) term(amount int) domain.Term {
	return domain.Term{Amount: amount, Label: m.Name.Msg(), Rule: ruleMutation}
}

var mutationEffect = newCounter("mutation", func(s *sheet) *tally { return &s.TimesMutated }, unlimited)

// mutationTable returns the rows of one of the two tables, by its catalogue's name.
func (c *catalogues) mutationTable(list string) domain.Catalogue[mutation] {
	if list == listMentalMutations {
		return c.MentalMutations
	}
	return c.PhysicalMutations
}

// withMutations appends a term for each of p's mutations to which amountOf gives an amount.
func (p person) withMutations(terms domain.Terms, amountOf func(*mutation) int) domain.Terms {
	for i := range p.Mutations {
		m := &p.Mutations[i]
		terms = terms.With(m.term(amountOf(m) * p.TimesMutated[m.ID]))
	}
	return terms
}

func (p person) withMutatedStat(terms domain.Terms, key stat) domain.Terms {
	return p.withMutations(terms, func(m *mutation) int { return m.Stats[slices.Index(statKeys[:], key)] })
}

func (p person) withMutatedMovement(terms domain.Terms) domain.Terms {
	return p.withMutations(terms, func(m *mutation) int { return m.Move })
}

func (p person) withMutatedCheck(terms domain.Terms, s skill) domain.Terms {
	return p.withMutations(terms, func(m *mutation) int {
		if m.Skills.has(s.ID) || m.Skills.has(s.group()) || m.Skills.has(s.Stat) {
			return m.Modifier
		}
		return 0
	})
}

func (p person) withMutatedArmour(terms domain.Terms, at location) domain.Terms {
	return p.withMutations(terms, func(m *mutation) int {
		if m.Covers.has(at.part) {
			return m.Points
		}
		return 0
	})
}

func (p person) countMutations() (physical, mental int) {
	for _, m := range p.Mutations {
		if m.Mental {
			mental += p.TimesMutated[m.ID]
		} else {
			physical += p.TimesMutated[m.ID]
		}
	}
	return physical, mental
}

// isLostToChaos reports whether p has more physical mutations than TB, or more mental ones than WPB.
func (p person) isLostToChaos() bool {
	physical, mental := p.countMutations()
	return physical > max(p.baseBonus(statT), 0) || mental > max(p.baseBonus(statWP), 0)
}

// physicalMutationChances are by species. Any other has a human's.
var physicalMutationChances = map[string]int{"halfling": 10, "dwarf": 5, "high-elf": 0, "wood-elf": 0}

const humanPhysicalMutationChance = 50

// mutate turns WPB points of Corruption into a mutation, unless Resilience is spent.
func (g *game) mutate(p person) {
	if resilience := p.Pools[keyResilience]; resilience > 0 {
		refuses := g.confirmSpending(p.Ask(ruleResilience, msg("ask.refuse-mutation", resilience)), false)
		if refuses {
			g.Log(p, ruleResilience, msg("refuses-mutation", p.Title()), p.usePoint(keyResilience)...)
			return
		}
	}
	chance, isListed := physicalMutationChances[p.Species.ID]
	if !isListed {
		chance = humanPhysicalMutationChance
	}
	list := listMentalMutations
	if chance > 0 && g.RollDice(p, ruleMutation, msg("ask.body-or-mind", chance), d100) <= chance {
		list = listPhysicalMutations
	}
	g.rollMutation(p, list, 0, p.bonus(statWP))
}

// rollMutation gives p a row of one of the tables, and removes some Corruption.
func (g *game) rollMutation(p person, list string, modifier, corruption int) {
	ask := p.Ask(ruleMutation, listTitle(list))
	result := g.tables().Roll(randomtable.Question{Ask: ask, Table: list, Dice: d100, Modifier: modifier})
	roll := result.Rolled + modifier
	gained := mutation{Entry: customEntry(result.Title().In(text.English))}
	detail := result.Detail()
	if result.IsBuiltIn() {
		gained = rulekit.LookUpMaximum(p.rules.mutationTable(list), roll, mutation.highestRoll)
		detail = p.rules.describeMutation(gained)
	}
	gained.Mental = list == listMentalMutations

	head := msg("mutates", p.Title(), listTitle(list), result.Shown(roll), gained.Name)
	effects := slices.Concat(p.changeCorruption(-corruption), p.addMutation(gained))
	g.Report(p, domain.Event{Rule: ruleMutation, Head: head, Detail: detail, Effects: effects})
	g.tables().Follow(result, p.ID)
	g.tellIfLostToChaos(p)
}

func (p person) addMutation(m mutation) []domain.Effect {
	if findByID(p.Mutations, m.ID) == nil {
		p.Mutations = append(p.Mutations, m)
	}
	return inLedger(p.changeCount(mutationEffect, m.ID, m.Name.Msg(), 1))
}

func (g *game) tellIfLostToChaos(p person) {
	if p.isLostToChaos() {
		defer g.Consequences()()
		g.Log(p, ruleMutation, msg("lost-to-chaos", p.Title()))
	}
}

// mutationNamed finds a row of either table by its id or its name.
func (c *catalogues) mutationNamed(name string) (mutation, bool) {
	if m, ok := rulekit.FindNamed(c.PhysicalMutations, name); ok {
		return m, true
	}
	m, ok := rulekit.FindNamed(c.MentalMutations, name)
	m.Mental = true
	return m, ok
}

type mutationArgs struct {
	Mutation string `from:"value" ask:"mutation"`
}

const verbGiveMutation rulekit.Verb[mutationArgs] = "warhammer:give-mutation"

func (g *game) giveMutation(p person, args mutationArgs) error {
	m, ok := p.rules.mutationNamed(args.Mutation)
	if !ok {
		return text.Fail("catalogue.no-entry", args.Mutation)
	}
	g.Log(p, ruleMutation, p.Title(), p.addMutation(m)...)
	g.tellIfLostToChaos(p)
	return nil
}

const verbRemoveMutation rulekit.Verb[mutationArgs] = "warhammer:remove-mutation"

func (g *game) removeMutation(p person, args mutationArgs) error {
	m := findByID(p.Mutations, args.Mutation)
	if m == nil || p.TimesMutated[m.ID] == 0 {
		return fail("not-afflicted", p.Title())
	}
	g.Log(p, ruleMutation, p.Title(), inLedger(p.changeCount(mutationEffect, m.ID, m.Name.Msg(), -1))...)
	return nil
}
