package classic

import (
	_ "embed" // for the name lists
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const retainerMorale = 7

// createNPC makes a whole character of a class and level, fit for it and equipped.
func (g *game) createNPC(p person, args createArgs) error {
	c, err := rulekit.FindEntry(g.book.Classes, args.Class)
	if err != nil {
		return err
	}
	if p.Name == "" {
		return errNeedsName
	}
	level, err := text.NumberIn(args.Level, 1, c.MaxLevel)
	if err != nil {
		return text.Fail("sheet.in-field", msg("field.level"), text.Cause(err))
	}

	p.Class = c.ID
	p.Level = level
	p.XP = p.xpForLevel(level)
	p.Morale = retainerMorale
	g.rollScores(p)
	for _, a := range slices.Concat(c.Primes, c.RequiredAbilities) {
		p.Scores[a] = max(p.Scores[a], minimumClassScore)
	}
	g.rollHitDice(p, 1)
	g.rollGold(p)
	p.prepareFightingSpells()
	return g.buyUsualKit(p, rulekit.None{})
}

func (g *game) createQuickFoe(p person, args createArgs) error {
	template := defaultMonster()
	form := g.book.monsterForm(&template.monsterStats, &template.Morale)
	if err := rulekit.ReadQuickFoe(p, form, args.FoeInputs); err != nil {
		return err
	}
	g.createMonster(p, template)
	return nil
}

func (g *game) createFromTemplate(p person, id string) error {
	template, err := rulekit.FindEntry(g.book.Monsters, id)
	if err != nil {
		return err
	}
	if p.Name == "" {
		p.Name = template.Name.In(text.English)
	}
	g.createMonster(p, template)
	return nil
}

// createMonster makes p a monster, and rolls its hit points.
func (g *game) createMonster(p person, template monsterTemplate) {
	p.Monster = template.clone()
	p.Morale = template.Morale
	p.Powers.List = template.Powers
	g.rollMonsterHP(p, msg("roll.hit-points"))
	for _, id := range template.Carries {
		if carried, ok := g.book.Weapons.Find(id); ok {
			p.gainItem(carried)
		}
	}
	// It starts with its own attacks, and not with what it carries.
	p.Wielded = ""
}

func (g *game) rollMonsterHP(p person, label text.Msg) {
	hp := g.RollDice(p, ruleMonster, label, p.Monster.HD.dice())
	p.HitRolls = []int{max(hp, 1)}
}

//go:embed names.toml
var nameLists string

var rollName = rulekit.NewNameRoller(nameLists, ruleAbilities)

// RollName names anyone with a class, and those monsters that have a list of names.
func (System) RollName(s *domain.Step, who *domain.Character, lang text.Lang) string {
	p := newGame(s).book.person(who)
	if !p.isMonster() {
		return rollName(s, who, lang, p.Class, "human")
	}
	// A monster's sheet does not say which template it came from.
	args, _ := verbCreate.Parse(s.Command) // any text is accepted
	return rollName(s, who, lang, args.Method)
}

const (
	// averageNPCLevel is the level of an NPC from a class's template.
	averageNPCLevel = 2
	// levelsPerStrength is what each step of strength adds to that.
	levelsPerStrength = 2
	maxHitDice        = 99
)

// ScaleNPC shifts a character's level or a monster's hit dice, and their morale.
func (System) ScaleNPC(s *domain.Step, who *domain.Character, strength domain.Strength) {
	g := newGame(s)
	p := g.book.person(who)
	steps := strength.Steps()

	p.Damage = 0
	p.Treated = false
	p.Conditions = nil
	p.LevelGains = nil
	p.Service = service{}
	if p.Morale > 0 && p.Morale < moraleNeverBreaks {
		p.Morale = rulekit.ShiftWithin(p.Morale, steps, moraleNeverFights, moraleNeverBreaks-1)
	}

	if p.isMonster() {
		g.scaleHitDice(p, steps)
		return
	}
	g.scaleLevel(p, steps)
	p.prepareFightingSpells()
	g.prepareRandomSpells(p)
}

// scaleHitDice adds or takes a hit die for each step, or a quarter of them if that
// is more, and rolls the hit points again.
func (g *game) scaleHitDice(p person, steps int) {
	if steps == 0 {
		return
	}
	hd := &p.Monster.HD
	dicePerStep := max(hd.Count/4, 1)
	hd.Count = rulekit.ShiftWithin(hd.Count, steps*dicePerStep, 0, maxHitDice)
	g.rollMonsterHP(p, msg("recruit.hit-points"))
}

// scaleLevel keeps the hit dice of the levels that remain, and rolls those of new ones.
func (g *game) scaleLevel(p person, steps int) {
	if steps == 0 || p.Class == "" {
		return
	}
	p.Level = rulekit.ShiftWithin(p.Level, steps*levelsPerStrength, 1, p.class().MaxLevel)
	p.XP = p.xpForLevel(p.Level)
	kept := min(len(p.HitRolls), p.Level)
	p.HitRolls = p.HitRolls[:kept]
	if p.Level > 0 {
		g.rollHitDice(p, kept+1)
	}
}

// prepareRandomSpells readies the spells that p had prepared, and rolls one for
// each slot that is empty.
func (g *game) prepareRandomSpells(p person) {
	slots := p.spellSlots()
	p.Prepared = nil
	for _, slot := range slots {
		id := slot.Spell
		if id == "" {
			id = g.rollSpellFor(p, slot)
		}
		rulekit.Put(&p.Prepared, slot.key, preparedSpell{Spell: id})
	}
}

// rollSpellFor returns a spell's id, or "" if the catalogue has none for the slot.
func (g *game) rollSpellFor(p person, slot spellSlot) string {
	spells := g.book.spellsFor(slot)
	if len(spells) == 0 {
		return ""
	}
	ask := p.Ask(ruleMagicLevel, msg("block.spells"))
	ask.Subject = slot.key
	roll := rulekit.Roll(g, ask, dice.D(1, len(spells)))
	return spells[roll-1].ID
}
