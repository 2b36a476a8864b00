package warhammer

import (
	"cmp"
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The allowances of creation.
const (
	sharedPoints, fewestPoints, mostPoints = 100, 4, 18
	freeAdvances, careerAdvances           = 5, 40
	mostInOneSkill                         = 10
)

// making is the choices of guided creation, from which the sheet is worked out.
type making struct {
	// Species is the first roll's, and Careers are those rolled, in order.
	Species string `json:"species,omitempty"`
	Careers idList `json:"careers,omitempty"`
	// Dice are as they are assigned, and Rolled as they last fell.
	Dice   [len(stats)]int `json:"dice"`
	Rolled [len(stats)]int `json:"rolled"`
	Rolls  int             `json:"rolls,omitempty"`
	// Fate is its share of the species' extra points. Resilience has the rest.
	Fate int `json:"fate,omitempty"`
	// Born are the species' advances, and Trained the career's.
	Born      tally  `json:"born,omitempty"`
	Trained   tally  `json:"trained,omitempty"`
	Talent    string `json:"talent,omitempty"`
	Outfitted bool   `json:"outfitted,omitempty"`
}

func (m *making) clone() *making {
	c := *m
	c.Born = maps.Clone(m.Born)
	c.Trained = maps.Clone(m.Trained)
	return &c
}

// rearranged reports whether the dice are the last roll's, in any order.
func (m *making) rearranged() bool {
	return m.Rolls > 0 &&
		slices.Equal(slices.Sorted(slices.Values(m.Dice[:])), slices.Sorted(slices.Values(m.Rolled[:])))
}

// keptXP is what p earns for keeping rolls.
func (p person) keptXP() domain.Terms {
	m := p.Making
	careers := p.Making.Careers.all()
	forCareer := 25 * oneIf(m.Careers.has(p.Career.ID))
	forStats := 25 * oneIf(m.Rolls == 1 && m.rearranged())
	return domain.Terms{
		say.Term(20*oneIf(m.Species != "" && m.Species == p.Species.ID), ruleCreation, "species"),
		say.Term(forCareer*(1+oneIf(len(careers) == 1)), ruleCreation, "career"),
		say.Term(forStats*(1+oneIf(m.Dice == m.Rolled)), ruleCreation, "characteristics"),
	}
}

// guided is a procedure on a guided draft, whose sheet is then worked out afresh.
func guided(run procedure) procedure {
	return func(g *game, p person, c domain.Command) error {
		if p.Making == nil {
			return say.Fail("not-a-draft", p.Title())
		}
		err := run(g, p, c)
		p.workOut()
		return err
	}
}

func (p person) workOut() {
	m, first := p.Making, p.Career.Levels[0]
	maps.DeleteFunc(m.Born, func(id string, _ int) bool { return !p.Species.Skills.has(id) })
	maps.DeleteFunc(m.Trained, func(id string, _ int) bool { return !first.Skills.has(id) && !first.Stats.has(id) })
	if !first.Talents.has(m.Talent) {
		m.Talent = ""
	}
	m.Fate = min(m.Fate, p.Species.Extra)

	p.Advances = nil
	p.Ranks = nil
	p.Skills = nil
	p.Talents = nil
	for i, s := range stats {
		rulekit.Put(&p.Initial, s, p.Species.Stats[i]+m.Dice[i])
	}
	for _, id := range slices.Concat(p.Species.Skills.all(), first.Stats.all(), first.Skills.all()) {
		if s, ok := p.skill(id); ok && m.Born[id]+m.Trained[id] > 0 {
			p.learn(s)
			rulekit.Put(&p.Advances, id, m.Born[id]+m.Trained[id])
		}
	}
	p.grant(p.Species.Talents + " " + idList(m.Talent))
	rulekit.Put(&p.Pools, keyFate, p.Species.Fate+m.Fate)
	rulekit.Put(&p.Pools, keyResilience, p.Species.Resilience+p.Species.Extra-m.Fate)
	p.refill()
}

// tallyBlank is one count of a tally.
func tallyBlank(key string, label text.Msg, counts *tally, id string) rulekit.FormField {
	f := domain.Field{Key: key + id, Label: label, Kind: domain.NumberField, Value: rulekit.NumberOrNone((*counts)[id])}
	return rulekit.FormField{Field: f, Store: func(typed string) error {
		n, err := rulekit.ReadNumber(typed, 0, 99)
		if err == nil {
			rulekit.Put(counts, id, n)
		}
		return err
	}}
}

// These begin the keys of a draft's blanks.
const dicePrefix, bornPrefix, trainedPrefix = "dice:", "born:", "trained:"

func (p person) makingBlanks() rulekit.Form {
	m, first := p.Making, p.Career.Levels[0]
	var talents, shares []domain.Option
	for _, id := range first.Talents.all() {
		if t, ok := p.book.Talents.Find(id); ok {
			talents = append(talents, domain.Option{ID: id, Label: t.Name.Msg(), Detail: p.book.talentEffect(t)})
		}
	}
	for n := range p.Species.Extra + 1 {
		shares = append(
			shares,
			domain.Option{
				ID:    text.Of(n).Text,
				Label: say.Msg("share", p.Species.Fate+n, p.Species.Resilience+p.Species.Extra-n),
			},
		)
	}
	share := say.Number("share", &m.Fate, 0, p.Species.Extra)
	share.Kind = domain.ChoiceField
	share.Options = shares
	share.Value = text.Of(m.Fate).Text
	blanks := rulekit.Form{
		entryBlank(
			"species",
			p.Species,
			p.book.Species,
			p.setSpecies,
		),
		entryBlank("career", p.Career, p.book.Careers, p.setCareer),
		rulekit.ChoiceField(say, "talent", &m.Talent, talents),
		share,
	}
	for i, s := range stats {
		blank := say.Number(dicePrefix+s, &m.Dice[i], 0, 20)
		blank.Label = statName(s)
		blanks = append(blanks, blank)
	}
	for _, id := range p.Species.Skills.all() {
		blanks = append(blanks, tallyBlank(bornPrefix, p.known(id).Name.Msg(), &m.Born, id))
	}
	for _, id := range slices.Concat(first.Stats.all(), first.Skills.all()) {
		blanks = append(blanks, tallyBlank(trainedPrefix, p.known(id).Name.Msg(), &m.Trained, id))
	}
	return blanks
}

func (g *game) choose(p person, c domain.Command) error {
	return p.makingBlanks().Edit(g.Step, p.Character, text.Msg{}, rulekit.EditArgsOf(c))
}

// The parts of a draft that can be rolled or filled in at a stroke.
const partSpecies, partCareer, partStats, partSkills, partOutfit = "species", "career", "stats", "skills", "outfit"

func (g *game) rollPart(p person, c domain.Command) error {
	m := p.Making
	switch c.Item {
	case partSpecies:
		roll := g.roll(p, ruleCreation, say.Msg("field.species"), d100)
		p.setSpecies(rulekit.LookUpMaximum(p.book.Species, roll, func(s species) int { return s.Upto }))
		m.Species = cmp.Or(m.Species, p.Species.ID)
		g.tell(p, ruleCreation, say.Msg("rolled-part", p.Title(), roll, p.Species.Name))
	case partCareer:
		return g.rollCareers(p)
	case partStats:
		var rolls []text.Msg
		for i, s := range stats {
			m.Rolled[i] = g.roll(p, ruleCreation, statName(s), dice.D(2, 10))
			rolls = append(rolls, text.Join(" ", statName(s), text.Of(m.Rolled[i])))
		}
		m.Dice = m.Rolled
		m.Rolls++
		g.tell(p, ruleCreation, text.M("journal.rolled", p.Title(), text.List(rolls...)))
	case partSkills:
		p.spreadAdvances()
		rulekit.TitleEdit(g.Step, p.Character, say.Msg("page.skills"))
	case partOutfit:
		g.outfit(p)
	default:
		return text.Fail("input.unknown-item", c.Item)
	}
	return nil
}

func (p person) openTo(c career) bool { return c.Species == "" || c.Species.has(p.Species.ID) }

// rollCareers rolls one career, and the next time two more to choose among.
func (g *game) rollCareers(p person) error {
	m := p.Making
	had := len(m.Careers.all())
	if had > 1 {
		return say.Fail("careers-rolled")
	}
	for range had + 1 {
		open := rulekit.Without(p.book.Careers, func(c career) bool { return !p.openTo(c) || m.Careers.has(c.ID) })
		if len(open) == 0 {
			return say.Fail("careers-rolled")
		}
		roll := g.roll(p, ruleCreation, say.Msg("field.career"), pickOne(len(open)))
		m.Careers = listOf(append(m.Careers.all(), open[roll-1].ID)...)
		if had == 0 {
			p.setCareer(open[roll-1])
		}
		g.tell(p, ruleCreation, say.Msg("rolled-part", p.Title(), roll, open[roll-1].Name))
	}
	return nil
}

// spreadAdvances fills in the skills evenly, with the species' going first to
// those that the career shares.
func (p person) spreadAdvances() {
	m, first := p.Making, p.Career.Levels[0]
	born := p.Species.Skills.all()
	slices.SortStableFunc(born, func(a, b string) int {
		return oneIf(first.Skills.has(b)) - oneIf(first.Skills.has(a))
	})
	m.Born = nil
	for i, n := range speciesAdvances[:min(len(born), len(speciesAdvances))] {
		rulekit.Put(&m.Born, born[i], n)
	}
	skills := first.Skills.all()
	for i, id := range skills {
		rulekit.Put(
			&m.Trained,
			id,
			min(careerAdvances/len(skills)+oneIf(i < careerAdvances%len(skills)), mostInOneSkill),
		)
	}
}

var speciesAdvances = []int{5, 5, 5, 3, 3, 3}

// outfit gives p the career's trappings and rolls its money.
func (g *game) outfit(p person) {
	p.equip(p.Career.Trappings)
	pennies, standing := penniesACrown*p.Career.Standing, p.Career.Standing
	switch {
	case standing == 0:
	case p.Career.Tier == brass:
		pennies = g.roll(p, ruleCreation, say.Msg("field.pennies"), dice.D(2*standing, 10))
	case p.Career.Tier == silver:
		pennies = penniesAShilling * g.roll(p, ruleCreation, say.Msg("field.shillings"), dice.D(standing, 10))
	}
	p.Making.Outfitted = true
	rulekit.Put(&p.Pools, keyMoney, pennies)
	g.tell(p, ruleCreation, text.M("journal.rolled", p.Title(), coins(pennies)))
}

const inputOther = "other"

func (g *game) swap(p person, c domain.Command) error {
	a := slices.Index(stats[:], c.Value)
	b := slices.Index(stats[:], c.Inputs[inputOther])
	if a < 0 || b < 0 {
		return text.Fail("input.unknown-item", c.Value)
	}
	p.Making.Dice[a], p.Making.Dice[b] = p.Making.Dice[b], p.Making.Dice[a]
	rulekit.TitleEdit(g.Step, p.Character, text.List(statName(stats[a]), statName(stats[b])))
	return nil
}

func (g *game) finish(p person, _ domain.Command) error {
	switch {
	case !p.Draft:
		return say.Fail("not-a-draft", p.Title())
	case p.Name == "":
		return text.Fail("character.needs-name")
	}
	for _, warning := range p.warnings() {
		if err := g.Allow(&warning); err != nil {
			return err
		}
	}
	e := domain.Event{Rule: ruleCreation, Head: say.Msg("made", p.Title(), p.calling())}
	if p.Making != nil {
		if !p.Making.Outfitted {
			g.outfit(p)
		}
		e.Terms = p.keptXP()
		e.Detail, e.Effects = e.Terms.Msg(), p.earn(e.Terms.Total())
	} else {
		e.Head = text.M("character.created", p.Title())
	}
	p.Draft = false
	p.Making = nil
	p.refill()
	g.Title = e.Head
	g.report(p, e)
	return nil
}
