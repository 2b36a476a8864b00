package classic

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// What can be rolled for a new character.
const (
	rollScores = "scores"
	rollHP     = "hp"
	rollGold   = "gold"
)

const retainerMorale = 7

func nameInput() domain.Field {
	return domain.Field{Key: domain.InputName, Label: text.M("character.name")}
}

func (b *book) methods() []domain.Action {
	method := func(id string, inputs ...domain.Field) domain.Action {
		return domain.Action{
			Label:   msg("method." + id),
			Detail:  msg("method." + id + "-detail"),
			Inputs:  inputs,
			Command: domain.Command{Verb: domain.CreateCharacter, Item: id},
		}
	}
	return []domain.Action{
		method(rulekit.MethodGuided),
		method(rulekit.MethodPaper),
		method(
			rulekit.MethodNPC,
			nameInput(),
			words.Pick("class", rulekit.OptionsOf(b.Classes)),
			words.Input("level", domain.NumberField, "1"),
			countInput(),
		),
	}
}

func (b *book) quickFoe() domain.Action {
	a := b.beastBlanks(
		new(plainBeast()),
		new(usualMorale),
	).Action(
		msg("method.foe"),
		domain.Command{Verb: domain.CreateCharacter, Item: rulekit.MethodFoe},
	)
	a.Detail = msg("method.foe-detail")
	a.Rule = ruleMonster
	a.Inputs = append([]domain.Field{nameInput(), countInput()}, a.Inputs...)
	return a
}

// Create gives a new character its sheet.
func (System) Create(s *domain.Step, c domain.Command, who *domain.Character) error {
	g := newGame(s)
	who.Role = domain.NonPlayer
	who.Sheet = &sheet{}
	p := g.book.person(who)
	method := cmp.Or(c.Item, rulekit.MethodGuided)
	switch method {
	case rulekit.MethodGuided, rulekit.MethodPaper:
		who.Role = domain.PlayerCharacter
		who.Encounter = ""
		who.Draft = true
		p.Level = 1
		p.Paper = method == rulekit.MethodPaper
	case rulekit.MethodNPC:
		return g.rollNPC(p, c)
	case rulekit.MethodFoe:
		m := monster{beast: plainBeast(), Morale: usualMorale}
		if _, err := g.book.beastBlanks(&m.beast, &m.Morale).Fill(rulekit.EditArgsOf(c)); err != nil {
			return err
		}
		if p.Name == "" {
			return text.Fail("character.needs-name")
		}
		g.hatch(p, m)
	default:
		m, ok := g.book.Monsters.Find(method)
		if !ok {
			return text.Fail("catalogue.no-entry", method)
		}
		p.Name = cmp.Or(p.Name, m.Name.In(text.English))
		g.hatch(p, m)
	}
	return nil
}

// rollNPC makes a whole character of a class and level, fit for it and equipped.
func (g *game) rollNPC(p person, c domain.Command) (err error) {
	class, ok := g.book.Classes.Find(c.Inputs["class"])
	p.Level, err = text.NumberIn(c.Inputs["level"], 1, class.Top)
	switch {
	case !ok:
		return text.Fail("catalogue.no-entry", c.Inputs["class"])
	case p.Name == "":
		return text.Fail("character.needs-name")
	case err != nil:
		return text.Fail("sheet.in-field", msg("field.level"), text.Cause(err))
	}
	p.Class = class.ID
	p.Morale = retainerMorale
	p.XP = p.threshold(p.Level)
	g.rollScores(p)
	for _, a := range slices.Concat(class.Primes, class.Needs) {
		p.Scores[a] = max(p.Scores[a], leastScore)
	}
	g.rollHitDice(p)
	g.rollGold(p)
	return g.outfit(p, c)
}

func (g *game) rollScores(p person) {
	for _, a := range abilities {
		rulekit.Put(&p.Scores, a, rulekit.Roll(g, ask(p, ruleAbilities, text.Of(string(a))), dice.D(3, 6)))
	}
}

func (g *game) rollHitDice(p person) {
	for level := 1; level <= min(max(p.Level, 1), lastHitDie); level++ {
		a := ask(p, ruleHitPoints, msg("roll.hit-die", level))
		p.setHitDie(level, rulekit.Roll(g, a, dice.D(1, p.class().Die)))
	}
}

func (p person) spent() (gold int) {
	for i := range p.Items {
		gold += p.Items[i].price()
	}
	return gold
}

func (g *game) rollGold(p person) {
	p.Gold = 10*g.roll(p, ruleGold, "gold", dice.D(3, 6)) - p.spent()
	p.Funded = true
}

// rollUp makes one of the rolls of creation.
func (g *game) rollUp(p person, c domain.Command) error {
	var results []text.Msg
	rule := ruleAbilities
	switch c.Item {
	case rollScores:
		g.rollScores(p)
		for _, a := range abilities {
			results = append(results, text.Join(" ", text.Of(string(a)), text.Of(p.Scores[a])))
		}
	case rollHP:
		if p.Class == "" {
			return fail("refusal.no-class")
		}
		g.rollHitDice(p)
		rule, results = ruleHitPoints, append(
			results,
			text.Join(" ", msg("value.most-hp"), text.Of(p.mostHP().Total())),
		)
	case rollGold:
		g.rollGold(p)
		rule, results = ruleGold, append(results, msg("note.gp", p.Gold+p.spent()))
	default:
		return text.Fail("input.unknown-item", c.Item)
	}
	g.tell(p, rule, text.M("journal.rolled", p.Title(), text.List(results...)))
	return nil
}

// lowerable are the abilities that points can be taken from.
var lowerable = []ability{strength, intelligence, wisdom}

func (p person) cannotTrade(from, to ability) *domain.Refusal {
	primes := p.class().Primes
	switch {
	case !slices.Contains(primes, to) || slices.Contains(primes, from) || !slices.Contains(lowerable, from):
		return refuse(ruleAbilities, "refusal.trade")
	case p.Scores[from]-2 < leastScore:
		return refuse(ruleAbilities, "refusal.trade-low", string(from), leastScore)
	}
	return nil
}

// trade takes two points from the ability in Item for one in that in Value.
func (g *game) trade(p person, c domain.Command) error {
	from := ability(c.Item)
	to := ability(c.Value)
	if p.Scores[to] == 0 || p.Scores[to] >= highestScore || p.Scores[from]-2 < lowestScore {
		return fail("error.score-range", lowestScore, highestScore)
	}
	if err := g.Allow(p.cannotTrade(from, to)); err != nil {
		return err
	}
	p.Scores[from] -= 2
	p.Scores[to]++
	rulekit.TitleEdit(g.Step, p.Character, msg("action.trade", c.Item, c.Value))
	return nil
}

// faults are the rules that a draft breaks. The first two cannot be overruled.
func (p person) faults() (faults []domain.Refusal) {
	add := func(broken bool, r *domain.Refusal) {
		if broken && r != nil {
			faults = append(faults, *r)
		}
	}
	c := p.class()
	add(p.Name == "", &domain.Refusal{Rule: ruleClass, Why: text.M("character.needs-name"), Final: true})
	if p.Paper {
		return faults
	}
	add(c == commoner, &domain.Refusal{Rule: ruleClass, Why: msg("refusal.no-class"), Final: true})
	add(len(p.Scores) < len(abilities), refuse(ruleAbilities, "refusal.no-scores"))
	add(len(p.Scores) == len(abilities), p.unfitFor(c))
	add(p.Level > c.Top, refuse(c.rule(ruleLevel), "refusal.top-level", c.Name, c.Top))
	_, rolled := p.hitDie(min(max(p.Level, 1), lastHitDie))
	add(!rolled, refuse(ruleHitPoints, "refusal.no-hp"))
	add(!p.Funded, refuse(ruleGold, "refusal.no-gold"))
	add(p.Gold < 0, refuse(ruleGold, "refusal.gold", p.spent(), p.spent()+p.Gold))
	add(p.slotsSpent() > p.skillSlots().Total(), refuse(ruleSkillSlots, "refusal.no-slots", p.skillSlots().Total()))
	for i := range p.Items {
		add(true, p.forbids(&p.Items[i].ware))
	}
	return faults
}

func (g *game) finish(p person, _ domain.Command) error {
	if !p.Draft {
		return nil
	}
	for _, fault := range p.faults() {
		if err := g.Allow(&fault); err != nil {
			return err
		}
	}
	for _, a := range abilities {
		rulekit.Put(&p.Scores, a, cmp.Or(p.Scores[a], usualScore))
	}
	p.Draft = false
	reading := func(key string, n int) domain.Effect {
		return domain.Effect{
			Who:    p.ID,
			Kind:   effectRecord,
			Key:    key,
			Label:  text.Join(" ", msg("value."+key), text.Of(n)),
			From:   n,
			To:     n,
			Ledger: true,
			Chart:  key == keyXP,
		}
	}
	g.report(p, domain.Event{
		Rule:    p.class().rule(ruleClass),
		Head:    msg("event.joins", p.Title()),
		Detail:  p.calling(),
		Effects: []domain.Effect{reading(keyXP, p.XP), reading(keyMostHP, p.mostHP().Total())},
	})
	return nil
}

// usualScore stands in for an ability that was never given.
const usualScore = 10
