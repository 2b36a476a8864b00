package warhammer

import (
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// maxLargeNumber is the most XP, or coins of one kind, that can be typed.
const maxLargeNumber = 999_999

// These begin the key of a talent's rank, and of a characteristic's advances.
const (
	rankPrefix     = "rank:"
	advancesPrefix = "advances:"
)

const verbSetNumber rulekit.Verb[setNumberArgs] = "warhammer:set"

type setNumberArgs struct {
	// Key is that of a pool, a stat or a skill, or begins with one of the prefixes.
	Key   string `from:"item"`
	Typed string `from:"value"`
}

// setNumber stores a number that the GM typed over the sheet's. A change to a
// pool or a rank is journalled, so that it can be voided.
func (g *game) setNumber(p person, args setNumberArgs) error {
	highest := rulekit.MaxNumber
	if args.Key == keyXP {
		highest = maxLargeNumber
	}
	n, err := rulekit.ReadNumber(args.Typed, 0, highest)
	if err != nil {
		return err
	}
	label, effects, err := p.setNumber(args.Key, n)
	if err != nil {
		return err
	}
	g.Edited(p, label)
	if !p.Draft {
		g.logEffects(p, "", effects)
	}
	return nil
}

// setNumber returns the label of what it set, and any effects.
func (p person) setNumber(key string, n int) (text.Msg, []domain.Effect, error) {
	switch key {
	case keyWounds, keyAdvantage, keyFate, keyFortune, keyResilience, keyResolve, keySin, keyXP, keyCorruption:
		return poolName(key), p.setPool(key, n), nil
	}
	if id, ok := strings.CutPrefix(key, rankPrefix); ok && findByID(p.Talents, id) != nil {
		label := findByID(p.Talents, id).Name.Msg()
		return label, inLedger(p.changeCount(rankEffect, id, label, n-p.Ranks[id])), nil
	}
	if statKey, ok := strings.CutPrefix(key, advancesPrefix); ok && isStat(statKey) {
		p.setStatAdvances(statKey, n)
		return statLabel(statKey), nil, nil
	}
	if declared, ok := editableStats.Find(key); ok {
		declared.Set(p, n)
		return declared.Label, nil, nil
	}
	if s, ok := p.findSkill(key); ok {
		p.setSkill(s, n)
		return s.Name.Msg(), nil, nil
	}
	return p.setPassingCount(key, n)
}

// setPool takes Wounds as those that are left, and XP as those that are unspent.
func (p person) setPool(key string, n int) []domain.Effect {
	switch {
	case key == keyWounds && n > p.wounds():
		return p.heal(n - p.wounds())
	case key == keyWounds:
		return p.loseWounds(p.wounds() - n)
	case key == keyXP:
		return p.earnXP(n - p.unspentXP())
	}
	effects := p.changePool(key, n-p.Pools[key])
	if p.Draft && (key == keyFate || key == keyResilience) {
		p.fillPoints()
	}
	return effects
}

// setStatAdvances keeps a total that has been typed already, so that the two can
// be copied from paper in either order.
func (p person) setStatAdvances(key stat, advances int) {
	if p.Initial[key] != 0 {
		rulekit.Put(&p.Initial, key, p.Initial[key]+p.Advances[key]-advances)
	}
	rulekit.Put(&p.Advances, key, advances)
}

const verbWriteSkills rulekit.Verb[writeSkillsArgs] = "warhammer:write-skills"

type writeSkillsArgs struct {
	Line string `from:"value"`
}

// writeSkills reads "dodge 45, cool +10": totals, or advances after a plus sign.
func (g *game) writeSkills(p person, args writeSkillsArgs) error {
	typed, err := readSkillList(args.Line)
	if err != nil {
		return err
	}
	var names []text.Msg
	for _, written := range typed {
		s, err := p.skillMeantBy(written.Name)
		if err != nil {
			return err
		}
		total := written.Number
		if written.Plus {
			total += p.stat(s.Stat)
		}
		p.setSkill(s, total)
		p.setTypedTotal(s, !written.Plus)
		names = append(names, s.Name.Msg())
	}
	g.Edited(p, text.List(names...))
	return nil
}

// readSkillList splits at the commas first, so that "dodge, cool 40" is refused
// and is not taken for one new skill.
func readSkillList(line string) ([]rulekit.TypedSkill, error) {
	var all []rulekit.TypedSkill
	for _, part := range rulekit.SplitList(line) {
		typed, err := rulekit.ReadSkills(part)
		if err != nil {
			return nil, err
		}
		all = append(all, typed...)
	}
	if len(all) == 0 {
		return nil, text.Fail("sheet.bad-skill-line", line)
	}
	return all, nil
}

// skillMeantBy finds a skill by its name or a part of that, or else makes a new
// one. It fails if the name could mean several.
func (p person) skillMeantBy(name string) (skill, error) {
	if s, ok := p.skillNamed(name); ok {
		return s, nil
	}
	found := text.Best(name, p.allSkills(), skill.searchNames)
	switch len(found) {
	case 0:
		return p.customSkill(name), nil
	case 1:
		return found[0], nil
	}
	return skill{}, text.Fail("sheet.which-skill", found[0].Name, found[1].Name)
}
