package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const verbSetNumber rulekit.Verb[setNumberArgs] = "classic:set"

type setNumberArgs struct {
	Key   string `from:"item"`
	Typed string `from:"value"`
}

// setNumber changes a number on the sheet to what the GM typed over it.
func (g *game) setNumber(p person, args setNumberArgs) error {
	editor, ok := p.findNumberEditor(args.Key)
	if !ok {
		return text.Fail("input.unknown-item", args.Key)
	}
	effect, err := editor.set(args.Typed)
	if err != nil {
		return text.Fail("sheet.in-field", editor.label, text.Cause(err))
	}
	if args.Key == keyGold && effect.To < min(effect.From, 0) {
		if err := g.Allow(refuse(ruleGold, "refusal.debt", p.Title())); err != nil {
			return err
		}
	}
	g.Edited(p, editor.label)
	if effect.From != effect.To {
		g.logUnlessDraft(p, ruleAdjustment, g.Title, effect)
	}
	return nil
}

// numberEditor is how one of a sheet's numbers is typed over.
type numberEditor struct {
	label text.Msg
	// set returns the zero effect for a change that the journal does not keep.
	set func(typed string) (domain.Effect, error)
}

func (p person) findNumberEditor(key string) (numberEditor, bool) {
	if s, ok := abilityStats.Find(key); ok {
		a := ability(key)
		return statEditor(s, func(score int) domain.Effect { return p.changeScore(a, score-p.Scores[a]) }), true
	}
	switch key {
	case keyHP:
		return rangeEditor(msg("value.HP"), 0, p.maxHP().Total(), p.editHP), true
	case keyMaxHP:
		return rangeEditor(msg("value.most-hp"), 1, rulekit.MaxNumber, p.editMaxHP), true
	case keyGold:
		return rangeEditor(goldStat.Label, -goldStat.Max, goldStat.Max, p.editGold), true
	case keyXP:
		return statEditor(xpStat, p.editXP), true
	case keyLevel:
		return statEditor(levelStat, p.editLevel), true
	case keyMorale:
		return statEditor(moraleStat, p.editMorale), true
	}
	value := rulekit.Find(p.adjustableValues(), func(v *domain.Value) bool { return v.Key == key })
	if value == nil {
		return numberEditor{}, false
	}
	return p.adjustmentEditor(*value), true
}

func rangeEditor(label text.Msg, low, high int, edit func(int) domain.Effect) numberEditor {
	set := func(typed string) (domain.Effect, error) {
		n, err := rulekit.ReadNumber(typed, low, high)
		if err != nil {
			return domain.Effect{}, err
		}
		return edit(n), nil
	}
	return numberEditor{label: label, set: set}
}

func statEditor(s stat, edit func(int) domain.Effect) numberEditor {
	return rangeEditor(s.Label, s.Min, s.Max, edit)
}

func (p person) editHP(hp int) domain.Effect { return p.changeHP(hp - p.hp()) }

func (p person) editXP(xp int) domain.Effect { return p.changeXP(xp - p.XP) }

func (p person) editMaxHP(maximum int) domain.Effect {
	p.setMaxHP(maximum)
	return domain.Effect{}
}

func (p person) editGold(gold int) domain.Effect {
	p.HasStartingGold = true
	return p.changeGold(gold - p.Gold)
}

// editLevel also gives a draft the experience of its new level.
func (p person) editLevel(level int) domain.Effect {
	if p.Draft {
		p.XP = p.xpForLevel(level)
	}
	return p.changeLevel(level - p.Level)
}

func (p person) editMorale(morale int) domain.Effect {
	moraleStat.Set(p, morale)
	return domain.Effect{}
}

// adjustmentEditor keeps the difference between a derived number and what is typed
// over it. Typing nothing removes the adjustment.
func (p person) adjustmentEditor(value domain.Value) numberEditor {
	set := func(typed string) (domain.Effect, error) {
		if text.Narrow(typed) == "" {
			delete(p.Adjustments, value.Key)
			return domain.Effect{}, nil
		}
		n, err := text.NumberIn(typed, -rulekit.MaxNumber, rulekit.MaxNumber)
		if err != nil {
			return domain.Effect{}, err
		}
		p.adjustTo(value, n)
		return domain.Effect{}, nil
	}
	return numberEditor{label: value.Label, set: set}
}

// adjustTo changes the GM's adjustment of a derived number so that it comes to n.
func (p person) adjustTo(value domain.Value, n int) {
	rulekit.Put(&p.Adjustments, value.Key, p.Adjustments[value.Key]+n-value.Number)
}

// adjustableValues lists the derived numbers that can be typed over.
func (p person) adjustableValues() []domain.Value {
	single := []domain.Value{p.acValue(), p.thac0Value(), p.xpBonusValue(), p.worthValue(), p.wrestlingValue()}
	return slices.Concat(p.saveValues(), p.thiefValues(), p.magicLevelValues(), p.loadValues(), single, p.skillValues())
}

func (p person) profileForm() rulekit.Form {
	if p.isMonster() {
		return append(p.book.monsterForm(p.Monster, &p.Morale), messages.Line(fieldTreasure, &p.Monster.Treasure))
	}
	return rulekit.Form{
		rulekit.ChoiceField(messages, "class", &p.Class, rulekit.OptionsOf(p.book.Classes)).OrNew(catalogueClasses),
		messages.Line("alignment", &p.Alignment),
		messages.Number("morale", &p.Morale, moraleStat.Min, moraleStat.Max),
		messages.Paragraph("spell-book", &p.SpellBook),
	}
}

const verbEditProfile rulekit.Verb[rulekit.EditArgs] = "classic:profile"

// chooseClassArgs are the arguments of verbEditProfile that change only the class.
func chooseClassArgs(id string) rulekit.EditArgs {
	return rulekit.EditArgs{Inputs: map[string]string{"class": id}}
}

func (g *game) editProfile(p person, args rulekit.EditArgs) error {
	oldClass := p.Class
	if err := p.profileForm().Edit(g.Step, p.Character, text.Msg{}, args); err != nil {
		return err
	}
	if p.Class == oldClass {
		return nil
	}

	if p.isBeingRolled() {
		// The new class has other hit dice, spells and experience.
		p.HitRolls = nil
		p.Prepared = nil
		p.XP = p.xpForLevel(p.Level)
		return g.Allow(p.cannotJoin(p.class()))
	}
	if p.XP == 0 {
		p.XP = p.xpForLevel(p.Level)
	}
	return nil
}
