package classic

import (
	"cmp"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// levelGain is a level that was gained in play.
type levelGain struct {
	Level   int `json:"level"`
	Session int `json:"session"`
	HP      int `json:"gain"`
	// Changes says what else it brought.
	Changes text.Msg `json:"changes,omitzero"`
}

// xpForLevel returns the experience that p's class needs for a level.
func (p person) xpForLevel(level int) int {
	return p.book.table(p.class().XPTable).extrapolated(level, 0)
}

// cannotLevelUp says why p has not earned the next level, or is nil.
func (p person) cannotLevelUp() *domain.Refusal {
	c := p.class()
	next := p.Level + 1
	switch {
	case next > c.MaxLevel:
		return c.pastMaxLevel()
	case p.XP < p.xpForLevel(next):
		return refuse(ruleLevel, "refusal.needs-xp", next, p.xpForLevel(next))
	default:
		return nil
	}
}

func (p person) hasEarnedLevel() bool { return p.cannotLevelUp() == nil }

func (c *class) pastMaxLevel() *domain.Refusal {
	return refuse(c.ruleOr(ruleLevel), "refusal.top-level", c.Name, c.MaxLevel)
}

// nextLevelHP returns the dice for the next level's hit points. Past the ninth
// level that is a fixed number.
func (p person) nextLevelHP() dice.Expr {
	if p.Level >= lastHitDieLevel {
		return dice.Flat(p.class().LaterHP)
	}
	return withBonus(dice.D(1, p.class().HitDie), p.modifier(constitution))
}

const verbLevelUp rulekit.Verb[levelUpArgs] = "classic:level-up"

type levelUpArgs struct {
	// Level must be the next, which keeps a repeated command from gaining two.
	Level int `from:"number"`
	// TypedHP is the new maximum, or the gain after a plus sign. If it is empty,
	// the hit die is rolled.
	TypedHP string `from:"value"`
}

func (g *game) levelUp(p person, args levelUpArgs) error {
	if p.isMonster() || p.Level >= highestLevel || args.Level != p.Level+1 {
		return fail("error.no-level")
	}
	if err := g.Allow(p.cannotLevelUp()); err != nil {
		return err
	}
	gain, err := g.hpGain(p, args.TypedHP)
	if err != nil {
		return err
	}

	oldFigures := p.levelFigures()
	oldMaxHP := p.maxHP().Total()
	if args.Level <= lastHitDieLevel {
		p.setHitDie(args.Level, max(gain-p.modifier(constitution), 1))
	}
	levelChange := p.changeLevel(1)
	newMaxHP := p.maxHP().Total()
	changes := describeChanges(oldFigures, p.levelFigures())

	p.LevelGains = append(p.LevelGains, levelGain{
		Level:   p.Level,
		Session: g.Before.Campaign.Session.Number,
		HP:      newMaxHP - oldMaxHP,
		Changes: changes,
	})
	hpChange := sayIfUnchanged(rulekit.Reading(p, keyMaxHP, msg("value.most-hp"), oldMaxHP, newMaxHP))
	g.Report(p, domain.Event{
		Rule:    ruleLevel,
		Head:    msg("event.level", p.Title(), p.Level),
		Detail:  changes,
		Effects: []domain.Effect{levelChange, rulekit.InLedger(hpChange)},
		Retake:  verbLevelUp.Retake(p, levelUpArgs{Level: args.Level}),
	})
	return nil
}

// hpGain rolls the hit points of p's next level, or reads them if they were typed.
func (g *game) hpGain(p person, typed string) (int, error) {
	hpDice := p.nextLevelHP()
	if typed == "" {
		return g.RollDice(p, ruleLevel, msg("roll.hit-points"), hpDice), nil
	}

	number, isGain := strings.CutPrefix(text.Narrow(typed), "+")
	gain, err := text.NumberIn(number, 0, rulekit.MaxNumber)
	if err != nil {
		return 0, err
	}
	if !isGain {
		gain -= p.maxHP().Total()
	}
	// A hit die is worth at least 1, so 1 is always possible.
	highest := max(hpDice.Max(), 1)
	if gain < min(hpDice.Min(), 1) || gain > highest {
		return 0, text.Fail("dice.impossible", gain, hpDice, max(hpDice.Min(), 1), highest)
	}
	return gain, nil
}

// levelFigure is one of the numbers that a new level can change, as it is written.
type levelFigure struct {
	label   text.Msg
	written string
}

func (p person) levelFigures() []levelFigure {
	var figures []levelFigure
	add := func(label text.Msg, n int) {
		figures = append(figures, levelFigure{label: label, written: strconv.Itoa(n)})
	}

	add(msg("value.THAC0"), p.thac0().Total())
	add(msg("value.AC"), p.armourClass().Total())
	for _, save := range p.saveValues() {
		add(save.Label, save.Number)
	}
	add(msg("value.practice"), p.practiceDamage())
	add(msg("value.skill-slots"), p.skillSlots().Total())
	for _, list := range p.class().SpellLists {
		perDay := cmp.Or(joinNumbers(p.spellsPerDay(list), "/"), "0")
		figures = append(figures, levelFigure{label: msg("value.spells-" + string(list)), written: perDay})
	}
	for _, chance := range p.thiefValues() {
		add(chance.Label, chance.Number)
	}
	return figures
}

// describeChanges words the figures that differ: "THAC0 19 → 17 · AC 9 → 8".
func describeChanges(before, after []levelFigure) text.Msg {
	var changes []text.Msg
	for i, figure := range after {
		if figure.written != before[i].written {
			changes = append(changes, text.M("journal.change", figure.label, before[i].written, figure.written))
		}
	}
	return text.Dots(changes...)
}
