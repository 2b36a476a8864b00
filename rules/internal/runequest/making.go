package runequest

import (
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The ways of getting characteristics.
const (
	wayRoll = "roll"
	wayAdd  = "add"
	wayBuy  = "buy"
)

// An occupation names these in place of the weapon skills that a character picks.
const (
	mainAttack  = "main-attack"
	mainParry   = "main-parry"
	mainMissile = "main-missile"
)

// The limits of creation.
const (
	boughtPoints, addedPoints = 80, 6
	mostEach, mostInAll       = 18, 91
	comingOfAge               = 15
	quickPoints               = 30
)

// making is what only a draft needs.
type making struct {
	// Way is empty unless creation is guided.
	Way    string       `json:"way,omitempty"`
	Rolled map[stat]int `json:"rolled,omitempty"`
	// Quick spends points freely in place of an occupation's.
	Quick bool `json:"quick,omitempty"`
	// Attack, Parry and Missile are weapon classes.
	Attack  string `json:"attack,omitempty"`
	Parry   string `json:"parry,omitempty"`
	Missile string `json:"missile,omitempty"`
	// Spirit is the rolled points of spirit magic.
	Spirit int `json:"spirit,omitempty"`
	// Typed are skills as they stand on paper, and Included says whether those
	// have their category modifiers in them.
	Typed    map[string]int `json:"typed,omitempty"`
	Included bool           `json:"included,omitempty"`
}

// picks are the weapon skills that an occupation's points go to.
func (m making) picks() map[string]string {
	return map[string]string{
		mainAttack: classSkill(
			m.Attack,
			attacking,
		),
		mainParry:   classSkill(m.Parry, parrying),
		mainMissile: classSkill(m.Missile, attacking),
	}
}

func (p person) guided() bool { return p.Making.Way != "" }

func (p person) copying() bool { return p.Draft && !p.guided() }

func (p person) copySkill(s skill, value int) {
	if p.Making.Typed == nil {
		p.Making.Typed = map[string]int{}
	}
	p.Making.Typed[s.ID] = value
}

func (p person) years() int { return max(p.Age-comingOfAge, 0) }

// recount works out a guided draft's culture, previous experience and devotion.
func (p person) recount() {
	if !p.guided() {
		return
	}
	for _, id := range slices.Sorted(maps.Keys(p.Ratings)) {
		p.rate(id, func(r *rating) {
			r.Culture = 0
			r.Previous = 0
		})
	}
	culture, _ := p.book.Cultures.Find(p.Culture)
	for id, base := range culture.Skills {
		p.rate(id, func(r *rating) { r.Culture = max(base-p.skill(id).Base, 0) })
	}
	picked := p.Making.picks()
	if job, ok := p.book.Occupations.Find(p.Occupation); ok && !p.Making.Quick {
		for id, aYear := range job.Skills {
			if picked[id] != "" {
				id = picked[id]
			}
			p.rate(id, func(r *rating) { r.Previous += aYear * p.years() })
		}
	}
	devotion := 0
	if p.Standing != "" && p.Stats[statPOW] > 0 {
		devotion = p.years() / 3
	}
	rulekit.Put(&p.Raised, statPOW, devotion)
}

func (g *game) rollStats(p person, _ domain.Command) error {
	var rolled []text.Msg
	for _, s := range stats {
		n := g.roll(p, ruleCharacteristics, text.Of(string(s)), p.statDice(s))
		rulekit.Put(&p.Stats, s, n)
		rolled = append(rolled, text.Join(" ", text.Of(string(s)), text.Of(n)))
	}
	p.Making.Rolled = maps.Clone(p.Stats)
	p.recount()
	g.report(
		p,
		domain.Event{Rule: ruleCharacteristics, Head: msg("rolled-stats", p.Title()), Detail: text.List(rolled...)},
	)
	return nil
}

// rollPast rolls age, culture and spirit magic.
func (g *game) rollPast(p person, _ domain.Command) error {
	p.Age = g.roll(p, rulePreviousExperience, msg("field.age"), dice.D(2, 6).Plus(dice.Flat(comingOfAge)))
	face := g.roll(p, rulePreviousExperience, msg("field.culture"), dice.D(1, cultureDie))
	detail := msg("aged", p.Age)
	if len(g.book.Cultures) > 0 {
		c := rulekit.LookUpMaximum(g.book.Cultures, face, calling.top)
		p.Culture, detail = c.ID, text.Dots(detail, c.Name.Msg())
	}
	p.Making.Spirit = g.roll(p, rulePreviousExperience, msg("budget.spirit"), less(dice.D(1, 3), 1))
	p.recount()
	g.report(p, domain.Event{Rule: rulePreviousExperience, Head: msg("rolled-past", p.Title()), Detail: detail})
	return nil
}

func sumOf(values map[stat]int) (sum int) {
	for _, n := range values {
		sum += n
	}
	return sum
}

func (p person) statBudget() domain.Budget {
	b := domain.Budget{
		Label: msg("budget.stats"),
		Rule:  ruleCharacteristics,
		Spent: sumOf(p.Stats),
		Terms: domain.Terms{{Amount: boughtPoints}},
	}
	if p.Making.Way != wayBuy {
		b.Terms = domain.Terms{term(sumOf(p.Making.Rolled), ruleCharacteristics, "rolled")}
	}
	if p.Making.Way == wayAdd {
		b.Terms = b.Terms.With(
			domain.Term{Amount: addedPoints},
		).With(
			domain.Term{Op: domain.AtMost, Amount: max(mostInAll, b.Terms.Total())},
		)
	}
	return b
}

func (p person) skillBudget() domain.Budget {
	b := domain.Budget{Label: msg("budget.skills"), Rule: rulePreviousExperience, Terms: domain.Terms{{}}}
	if p.Making.Quick {
		b.Terms = domain.Terms{
			term(p.years(), rulePreviousExperience, "years"),
			{Op: domain.Times, Amount: quickPoints},
		}
	}
	for _, r := range p.Ratings {
		b.Spent += r.Given
	}
	return b
}

func (p person) spiritBudget() domain.Budget {
	terms := domain.Terms{
		term(p.Making.Spirit, rulePreviousExperience, "rolled"),
	}.With(
		term(rulekit.DivUp(p.years(), 10), rulePreviousExperience, "previous"),
	)
	if p.Standing != "" {
		terms = terms.With(named(p.years()/5, rulePreviousExperience, msg("standing.initiate")))
	}
	return domain.Budget{
		Label: msg("budget.spirit"),
		Rule:  rulePreviousExperience,
		Spent: p.spellPoints(false),
		Terms: terms,
	}
}

// brokenLimits lists where a draft departs from the rules.
func (p person) brokenLimits() (broken []domain.Refusal) {
	warn := func(rule domain.RuleID, id string, args ...any) {
		broken = append(broken, *words.Refuse(rule, "warn."+id, args...))
	}
	if p.spellPoints(false) > p.natural(statINT) {
		warn(ruleSpells, "memory", p.natural(statINT))
	}
	if !p.guided() {
		return broken
	}
	if len(p.Stats) < len(stats) {
		warn(ruleCharacteristics, "no-stats")
		return broken
	}
	for _, s := range stats {
		low, high := p.Making.Rolled[s], p.Making.Rolled[s]
		switch {
		case p.Making.Way == wayAdd:
			high = max(high, mostEach)
		case p.Making.Way == wayBuy && (s == statSIZ || s == statINT):
			low, high = 8, mostEach
		case p.Making.Way == wayBuy:
			low, high = 6, mostEach
		case low == 0:
			low, high = p.statDice(s).Min(), p.statDice(s).Max()
		}
		if p.Stats[s] < low || p.Stats[s] > high {
			warn(ruleCharacteristics, "stat", string(s), low, high)
		}
	}
	for i, b := range []domain.Budget{p.statBudget(), p.skillBudget(), p.spiritBudget()} {
		if over := b.Spent - b.Terms.Total(); over > 0 &&
			(i > 0 || p.Making.Way == wayBuy || len(p.Making.Rolled) > 0) {
			warn(b.Rule, "over", b.Label, over)
		}
	}
	for _, s := range p.allSkills() {
		most := mostTaught
		if s.NoBox {
			most = 100
		}
		if p.Making.Quick && p.written(s).Total() > most {
			warn(rulePreviousExperience, "cap", s.Name, most)
		}
	}
	return broken
}

func (g *game) finishCreation(p person, _ domain.Command) error {
	if p.Name == "" {
		return text.Fail("character.needs-name")
	}
	if broken := p.brokenLimits(); len(broken) > 0 {
		if err := g.Allow(&broken[0]); err != nil {
			return err
		}
	}
	for _, s := range p.allSkills() {
		if _, typed := p.Making.Typed[s.ID]; typed {
			p.write(s, p.written(s).Total())
		}
	}
	p.Making = making{}
	p.Draft = false
	g.tell(p, ruleCharacteristics, msg("finished", p.Title()))
	return nil
}

// Creation describes the making of a draft.
func (System) Creation(w *domain.World, c *domain.Character) domain.Creation {
	p := read(w, c)
	view := domain.Creation{Warnings: p.brokenLimits(), Finish: p.command(verbFinish, "")}
	stage := func(name string, budgets []domain.Budget, columns ...[]domain.Block) {
		view.Stages = append(
			view.Stages,
			domain.Page{Title: msg("stage." + name), Help: msg("help." + name), Columns: columns, Budgets: budgets},
		)
	}
	names := p.commonFields(domain.CharacterName, domain.CharacterReading, domain.CharacterPlayer)
	characteristics := domain.Block{Title: msg("stage.stats"), Tiles: unrollable(p.statValues())}
	if !p.guided() {
		copied := rulekit.Without(p.allSkills(), func(s skill) bool { return !p.trained(s) })
		values := unrollable(p.skillValues(copied))
		for i, s := range copied {
			values[i].Flag = msg("in-play", values[i].Number)
			if values[i].Number == p.Making.Typed[s.ID] {
				values[i].Flag = text.Msg{}
			}
			values[i].Number = p.Making.Typed[s.ID]
		}
		skills := domain.Block{Title: msg("page.skills"), Fields: append(p.profileFields("included"), p.skillEntry())}
		stage("paper", nil, []domain.Block{
			{Fields: append(names, p.profileFields("species", "body", "age", "occupation", "cult", "standing")...)},
			characteristics, p.maximaBlock(), skills, {Values: values},
		}, []domain.Block{p.weaponsBlock(), p.armourBlock(), p.spellsBlock()})
		return view
	}
	roll := func(label string, rule domain.RuleID, verb domain.Verb, primary bool) []domain.Action {
		own := p.command(verb, "")
		here := p.command(verb, "")
		own.Dice, here.Dice = domain.AtTable, domain.InProgram
		return []domain.Action{
			{Label: msg(label), Rule: rule, Command: own, Primary: primary},
			{Label: msg("roll-here"), Rule: rule, Command: here},
		}
	}
	var budgets []domain.Budget
	if p.Making.Way != wayBuy {
		characteristics.Actions = roll("roll-stats", ruleCharacteristics, verbRollStats, len(p.Stats) == 0)
	}
	if p.Making.Way != wayRoll {
		budgets = append(budgets, p.statBudget())
	}
	derived := domain.Block{Title: msg("derived"), Tiles: slices.Concat(p.maximaBlock().Tiles, p.derivedValues()[:3])}
	for i := range derived.Tiles {
		derived.Tiles[i].Edit = nil
	}
	stage("stats", budgets,
		[]domain.Block{{Fields: append(names, p.profileFields("species", "way", "female")...)}, characteristics},
		[]domain.Block{p.breaksBlock(), derived, {Title: msg("modifiers"), Tiles: p.modifierValues()}})
	past := domain.Block{
		Fields: p.profileFields("age", "culture", "occupation", mainAttack, mainParry, mainMissile, "quick"),
	}
	past.Actions = roll("roll-past", rulePreviousExperience, verbRollPast, p.Age == 0)
	stage("past", nil, []domain.Block{past}, []domain.Block{p.wayBlock()})
	budgets = nil
	if p.Making.Quick || p.skillBudget().Spent != 0 {
		budgets = append(budgets, p.skillBudget())
	}
	stage("skills", budgets, p.skillColumns(true)...)
	stage("gear", nil, []domain.Block{p.weaponsBlock(), p.kitBlock()}, []domain.Block{p.armourBlock()})
	stage("magic", []domain.Budget{p.spiritBudget()}, []domain.Block{p.spellsBlock()}, []domain.Block{p.wayBlock()})
	return view
}
