package classic

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// save is a column of the saving-throw charts.
type save int

const (
	saveDeath save = iota
	saveWands
	saveParalysis
	saveBreath
	saveSpell
)

var saveNames = [...]struct {
	key   string
	names []string
}{
	{"save-death", []string{"Death ray", "Poison", "死の光線", "毒"}},
	{"save-wands", []string{"Wands", "ワンド"}},
	{"save-paralysis", []string{"Paralysis", "Stone", "麻痺", "石化"}},
	{"save-breath", []string{"Breath", "ブレス"}},
	{"save-spell", []string{"Spells", "Rod", "Staff", "呪文", "じゅもん"}},
}

func (s save) key() string     { return saveNames[s].key }
func (s save) label() text.Msg { return msg("value." + s.key()) }

// saveTerms give the least roll that saves.
func (p person) saveTerms(s save) domain.Terms {
	c := p.class()
	level := p.Level
	if b := p.Beast; b != nil {
		level = b.HD.Count
		if b.SaveLevel != nil {
			level = *b.SaveLevel
		}
		c = person{sheet: &sheet{Class: b.SavesAs}, book: p.book}.class()
	}
	chart := p.book.chart(c.Saves)
	terms := domain.Terms{term(cmp.Or(chart.at(level, int(s)), chart.at(1, int(s))), ruleSave, "at-level", level)}
	if s == saveSpell {
		terms = terms.With(p.abilityTerm(wisdom, -1))
	}
	return p.adjusted(s.key(), terms)
}

// rollOver is a D20 that must reach its terms.
func rollOver(a domain.Ask, terms domain.Terms, outcome func(roll int, reached bool) domain.Outcome) domain.Check {
	return domain.Check{Ask: a, Terms: terms, Over: true, Grade: func(modifiers domain.Terms) domain.Bands {
		need := domain.Check{Terms: terms, Modifiers: modifiers, Over: true}.Chance().Total()
		return domain.BandsOf(20, func(roll int) domain.Outcome { return outcome(roll, roll >= need) })
	}}
}

// rollUnder is a die that must not pass its terms, and whose top face always fails.
func rollUnder(a domain.Ask, sides int, terms domain.Terms) domain.Check {
	return domain.Check{Ask: a, Terms: terms, Grade: func(modifiers domain.Terms) domain.Bands {
		chance := modifiers.Apply(terms.Total())
		return domain.BandsOf(sides, func(roll int) domain.Outcome { return passed(roll <= chance && roll < sides) })
	}}
}

func passed(well bool) domain.Outcome {
	if well {
		return domain.Success
	}
	return domain.Failure
}

func (p person) saveCheck(s save, terms domain.Terms) domain.Check {
	a := ask(p, ruleSave, msg("roll.save", s.label()))
	a.Subject = s.key()
	return rollOver(a, terms, func(_ int, reached bool) domain.Outcome { return passed(reached) })
}

// saves has p make a saving throw, and journals it.
func (g *game) saves(p person, s save) bool {
	return g.try(p, p.saveCheck(s, p.saveTerms(s)), nil)
}

// try rolls a check, and journals it.
func (g *game) try(p person, check domain.Check, retake *domain.Command) bool {
	checked := g.Check(check)
	g.report(p, domain.Event{
		Rule:   check.Rule,
		Head:   text.M("journal.rolled", check.Title, result(checked)),
		Terms:  checked.Terms,
		Rolled: checked.Result(),
		Retake: retake,
	})
	return checked.Outcome.Succeeded()
}

// result words a check, with all its dice if there were several.
func result(c domain.Checked) text.Msg { return text.Join(" ", c.Msg(), faces(c)) }

func faces(c domain.Checked) text.Msg {
	var all []text.Msg
	for _, face := range c.Faces {
		all = append(all, text.Of(face))
	}
	return when(all != nil, text.M("term.bracketed", text.Join(", ", all...)))
}

// skill is a general skill.
type skill struct {
	rulekit.Entry
	Ability ability `json:"ability"`
}

const (
	skillHealing = "healing"
	mostTraining = 9
)

func (p person) score(a ability) domain.Term {
	return domain.Term{Amount: p.Scores[a], Label: text.Of(string(a)), Rule: ruleAbilities}
}

func (p person) skillCheck(s skill) domain.Check {
	check := rollUnder(ask(p, ruleSkillCheck, s.Name.Msg()), 20, p.adjusted(s.ID, domain.Terms{p.score(s.Ability)}))
	trained := p.Skills[s.ID]
	switch trained {
	case 0:
		check.Extra = 1
		check.KeepHighest = true
		check.Note = msg("note.untrained")
	default:
		check.Extra, check.Note = trained-1, when(trained > 1, msg("note.any-one", trained))
	}
	return check
}

// skillSlots are one more at levels 5, 9, 13 and so on.
func (p person) skillSlots() domain.Terms {
	terms := plus(domain.Terms{term(4, ruleSkillSlots, "base")}, max(p.modifier(intelligence), 0), ruleAbilities, "INT")
	return plus(terms, max(p.Level-1, 0)/4, ruleSkillSlots, "levels")
}

func (p person) slotsSpent() (spent int) {
	for _, s := range p.book.Skills {
		spent += p.Skills[s.ID]
	}
	return spent
}

// train sets the slots spent on a skill, or adds the command's Number to them.
func (g *game) train(p person, c domain.Command) (err error) {
	s, ok := g.book.Skills.Find(c.Item)
	if !ok {
		return text.Fail("catalogue.no-entry", c.Item)
	}
	times := min(max(p.Skills[s.ID]+c.Number, 0), mostTraining)
	if c.Number > 0 && p.slotsSpent() >= p.skillSlots().Total() && !p.Paper {
		err = g.Allow(refuse(ruleSkillSlots, "refusal.no-slots", p.skillSlots().Total()))
	}
	rulekit.Put(&p.Skills, s.ID, times)
	rulekit.TitleEdit(g.Step, p.Character, s.Name.Msg())
	return err
}

// lore is the D10 of reading a scroll or of analysing.
func (p person) lore(rule domain.RuleID, label text.Msg) domain.Check {
	return rollUnder(
		ask(p, rule, label),
		10,
		domain.Terms{term(p.Level, rule, "level")}.With(p.abilityTerm(intelligence, 1)),
	)
}

// checkOf is the check of a value on p's card.
func (p person) checkOf(key string) (domain.Check, bool) {
	if a := ability(key); slices.Contains(abilities, a) {
		return rollUnder(ask(p, ruleAbilityCheck, text.Of(key)), 20, domain.Terms{p.score(a)}), true
	}
	for s := range save(len(saveNames)) {
		if s.key() == key {
			return p.saveCheck(s, p.saveTerms(s)), true
		}
	}
	for t := range talent(len(talents)) {
		if t.key() == key {
			return rollUnder(ask(p, ruleThiefBonus, t.label()), 100, p.talentTerms(t)), true
		}
	}
	if s, ok := p.book.Skills.Find(key); ok {
		return p.skillCheck(s), true
	}
	return p.lore(ruleSage, msg("value.analyse")), key == keyAnalyse
}

// check rolls the value that the command names, by its Item or its input.
func (g *game) check(p person, c domain.Command) error {
	key := cmp.Or(c.Item, c.Inputs["check"])
	check, ok := p.checkOf(key)
	if !ok {
		return text.Fail("input.unknown-item", key)
	}
	if check.Rule == ruleThiefBonus && !p.class().Thief {
		g.tell(p, ruleThiefBonus, msg("event.no-thief", p.Title(), check.Label))
		return nil
	}
	rulekit.Play(g.Step, c)
	if !g.try(p, check, new(p.command(verbCheck, key))) && key == hideInShadows.key() && p.class().Small {
		defer g.Consequences()()
		g.hideAsHalfling(p)
	}
	return nil
}
