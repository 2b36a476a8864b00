package classic

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Growth shows the levels that were gained this session, and the next if it is earned.
func (System) Growth(w *domain.World, c *domain.Character) domain.GrowthView {
	p := personIn(w, c)
	if p.isMonster() {
		return domain.GrowthView{Empty: msg("empty.monster-growth")}
	}
	bonus := msg("note.bonus", rulekit.Signed(p.xpBonus().Total()))
	view := domain.GrowthView{Empty: text.Dots(p.calling(), p.progressMsg(), bonus)}

	gains := rulekit.Filter(
		p.LevelGains,
		func(gain levelGain) bool { return gain.Session == w.Campaign.Session.Number },
	)
	hp := p.maxHP().Total()
	for _, gain := range gains {
		hp -= gain.HP
	}
	for _, gain := range gains {
		row := p.levelRow(gain.Level)
		row.Done = true
		row.Formula = msg("value.most-hp")
		row.Gain = gain.HP
		row.From = hp
		row.To = hp + gain.HP
		view.Rows = append(view.Rows, row)
		view.Notes = append(view.Notes, gain.Changes)
		hp = row.To
	}

	if p.hasEarnedLevel() {
		row := p.levelRow(p.Level + 1)
		row.Formula = text.Of(p.nextLevelHP())
		row.From = hp
		view.Rows = append(view.Rows, row)
	}
	return view
}

func (p person) levelRow(level int) domain.GrowthRow {
	levelUp := verbLevelUp.For(p, levelUpArgs{Level: level})
	return domain.GrowthRow{
		Key:      strconv.Itoa(level),
		Label:    msg("note.level", level),
		Why:      msg("note.reached", p.xpForLevel(level)),
		Rule:     ruleLevel,
		Audience: domain.Everyone,
		Grow:     levelUp,
		Settle:   levelUp,
	}
}

// progressMsg gives p's experience, and how much more the next level needs.
func (p person) progressMsg() text.Msg {
	if p.Level >= p.class().MaxLevel || p.hasEarnedLevel() {
		return msg("note.xp", p.XP)
	}
	next := p.Level + 1
	return msg("note.xp-to-go", p.XP, p.xpForLevel(next)-p.XP, next)
}

func (p person) levelUpAction() domain.Action {
	action := verbLevelUp.Action(p, msg("action.level-up"), ruleLevel, levelUpArgs{Level: p.Level + 1})
	action.Barred = p.cannotLevelUp()
	return action
}
