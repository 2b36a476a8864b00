package classic

import (
	_ "embed" // for the names
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

//go:embed names.toml
var nameLists string

var rollName = rulekit.NewNameRoller(nameLists, ruleAbilities)

// An average NPC of a class has usualLevel, and a step of strength is levelStep.
const usualLevel, levelStep = 2, 2

// classTemplates make an NPC of each class.
func (b *book) classTemplates() (templates []domain.Action) {
	for _, c := range b.Classes {
		name := nameInput()
		level := min(usualLevel, c.Top)
		name.Value, name.Wording = c.Name.In(text.English), c.Name.Msg()
		templates = append(templates, domain.Action{
			Label:  c.Name.Msg(),
			Detail: msg("recruit.of-class", level),
			Rule:   ruleClass,
			Inputs: []domain.Field{countInput(), name},
			Command: domain.Command{
				Verb:   domain.CreateCharacter,
				Item:   rulekit.MethodNPC,
				Inputs: map[string]string{"class": c.ID, "level": text.Of(level).Text},
			},
		})
	}
	return templates
}

// Christen names anyone with a class, and those monsters that have names.
func (System) Christen(s *domain.Step, who *domain.Character, lang text.Lang) string {
	if p := newGame(s).book.person(who); p.Beast == nil {
		return rollName(s, who, lang, p.Class, "human")
	}
	return rollName(s, who, lang, s.Command.Item)
}

// Temper shifts a character's level, or a monster's hit dice and morale.
func (System) Temper(s *domain.Step, who *domain.Character, strength domain.Strength) {
	g := newGame(s)
	p := g.book.person(who)
	steps := strength.Steps()
	p.Damage = 0
	p.Treated = false
	p.Conditions = nil
	p.Advances = nil
	if p.Morale > 0 && p.Morale < steadfast {
		p.Morale = rulekit.ShiftWithin(p.Morale, steps, 2, steadfast-1)
	}
	switch {
	case p.Beast == nil:
		g.temperLevel(p, steps)
		g.prepareAtRandom(p)
	case steps != 0:
		g.temperBeast(p, steps)
	}
}

// temperBeast adds or takes a hit die a step, or a quarter of them if that is more.
func (g *game) temperBeast(p person, steps int) {
	const mostHitDice = 99
	tempered := *p.Beast
	tempered.HD.Count = rulekit.ShiftWithin(tempered.HD.Count, steps*max(tempered.HD.Count/4, 1), 0, mostHitDice)
	p.Beast = &tempered
	p.HitRolls = []int{max(rulekit.Roll(g, ask(p, ruleMonster, msg("recruit.hit-points")), tempered.HD.dice()), 1)}
}

func (g *game) temperLevel(p person, steps int) {
	if steps == 0 || p.Class == "" {
		return
	}
	p.Level = rulekit.ShiftWithin(p.Level, steps*levelStep, 1, p.class().Top)
	p.XP = p.threshold(p.Level)
	p.HitRolls = slices.Clone(p.HitRolls[:min(len(p.HitRolls), p.Level)])
	for level := len(p.HitRolls) + 1; level <= min(p.Level, lastHitDie); level++ {
		p.setHitDie(level, rulekit.Roll(g, ask(p, ruleHitPoints, msg("roll.hit-die", level)), dice.D(1, p.class().Die)))
	}
}

// prepareAtRandom readies the spells that p had prepared, and rolls one for each
// slot that is empty.
func (g *game) prepareAtRandom(p person) {
	slots := p.slots()
	p.Prepared = nil
	for _, s := range slots {
		if spells := g.book.spellsOf(s); s.Spell == "" && len(spells) > 0 {
			a := ask(p, ruleMagicLevel, msg("block.spells"))
			a.Subject = s.key
			s.Spell = spells[rulekit.Roll(g, a, dice.D(1, len(spells)))-1].ID
		}
		rulekit.Put(&p.Prepared, s.key, prepared{Spell: s.Spell})
	}
}
