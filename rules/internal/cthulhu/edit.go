package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// number explains a characteristic, a derived value, a budget or a skill.
func (p person) number(key string) domain.Terms {
	switch {
	case isStat(key):
		return p.statTerms(stat(key))
	case isDerived(key):
		return p.derived(key)
	case isBudget(key):
		return p.allowance(key)
	}
	return p.chance(p.knownSkill(key))
}

// numberLabel names a number, and reports whether p has one of that key.
func (p person) numberLabel(key string) (text.Msg, bool) {
	switch {
	case isStat(key):
		return text.Of(key), true
	case isPool(key):
		return msg("sheet.maximum", msg("sheet.pool-"+key)), true
	case isBudget(key):
		return msg("sheet." + key), true
	case isDerived(key):
		return msg("value." + key), true
	}
	s, ok := p.skill(key)
	if !ok {
		return text.Of(key), false
	}
	return s.label(), true
}

func isPool(key string) bool { return key == keyHP || key == keyMP || key == keySAN }

// writtenOver is the adjustment that was typed straight over a number, or nil.
func (p person) writtenOver(key string) *adjustment {
	return rulekit.Find(p.Adjustments, func(a *adjustment) bool { return a.Key == key && a.Name == "" })
}

// setNumber makes a number come to total.
func (p person) setNumber(key string, total int) {
	difference := total - p.number(key).Total()
	over := p.writtenOver(key)
	switch {
	case isStat(key):
		rulekit.Put(&p.Stats, stat(key), p.Stats[stat(key)]+difference)
	case key == keyMove:
		p.Move += difference
	case !isDerived(key) && !isBudget(key):
		p.setSkill(p.knownSkill(key), total)
	case over != nil:
		over.Amount += difference
	default:
		p.Adjustments = append(p.Adjustments, adjustment{ID: key, Key: key, Amount: difference})
	}
	p.Adjustments = slices.DeleteFunc(p.Adjustments, func(a adjustment) bool { return a.Amount == 0 })
	p.settle()
}

// set writes a typed number over Item. Typing nothing gives it back to the rules.
func (g *game) set(p person, c domain.Command) error {
	label, ok := p.numberLabel(c.Item)
	if !ok {
		return text.Fail("input.unknown-item", c.Item)
	}
	total := p.untyped(c.Item)
	cleared := text.Narrow(c.Value) == ""
	if !cleared {
		var err error
		total, err = text.NumberIn(c.Value, 0, rulekit.MaxNumber)
		if err != nil {
			return err
		}
	}
	if isStat(c.Item) && p.Making.Rolls > 0 && total != p.stat(stat(c.Item)) {
		p.Making.Retyped = true
	}
	rulekit.TitleEdit(g.Step, p.Character, label)
	g.write(p, c.Item, total)
	if cleared {
		delete(p.Stats, stat(c.Item))
	}
	return nil
}

// untyped is what a number would be if nothing had been typed over it.
func (p person) untyped(key string) int {
	total := p.number(key).Total()
	if own := p.ownSkill(key); own != nil {
		return total - own.Other
	}
	if over := p.writtenOver(key); over != nil {
		return total - over.Amount
	}
	return total - p.Stats[stat(key)]
}

// write sets a number and, unless the sheet is a draft, puts that in the ledger.
func (g *game) write(p person, key string, total int) {
	label, _ := p.numberLabel(key)
	change := domain.Effect{
		Who:    p.ID,
		Kind:   effectNumber,
		Key:    key,
		Label:  label,
		From:   p.number(key).Total(),
		To:     total,
		Ledger: true,
	}
	p.setNumber(key, total)
	change.Chart = p.ownSkill(key) != nil
	if !p.Draft && change.From != change.To {
		g.tell(p, ruleAdjustment, msg("sheet.by-hand", p.Title(), label), append(p.capSanity(), change)...)
	}
}

// setPool writes the present HP, MP or SAN. It is a correction, not a wound or
// a loss, so it calls for no roll and counts towards no insanity.
func (g *game) setPool(p person, c domain.Command) error {
	if !isPool(c.Item) {
		return text.Fail("input.unknown-item", c.Item)
	}
	label := msg("value." + c.Item)
	low := 0
	rulekit.TitleEdit(g.Step, p.Character, label)
	if p.Draft && text.Narrow(c.Value) == "" {
		p.Making.SanityTyped = p.Making.SanityTyped && c.Item != keySAN
		p.change(c.Item, rulekit.MaxNumber)
		return nil
	}
	if c.Item == keyHP {
		low = -rulekit.MaxNumber
	}
	amount, err := text.NumberIn(c.Value, low, rulekit.MaxNumber)
	if err != nil {
		return err
	}
	if most := p.maximum(c.Item); amount > most {
		if err := g.Allow(refuse(poolRule(c.Item), "sheet.over-maximum", label, amount, most)); err != nil {
			return err
		}
		g.write(p, c.Item, amount)
	}
	if amount == p.pool(c.Item) {
		return nil
	}
	change := p.change(c.Item, amount-p.pool(c.Item))
	p.settle()
	switch {
	case p.Draft:
		p.Making.SanityTyped = p.Making.SanityTyped || c.Item == keySAN
		return nil
	case c.Item == keySAN:
		change = ledgered(change)
	}
	g.tell(p, ruleAdjustment, msg("sheet.by-hand", p.Title(), label), change)
	return nil
}

func poolRule(pool string) domain.RuleID {
	if pool == keySAN {
		return ruleSanityMaximum
	}
	return ruleDerived
}

// adjust lays a named amount over Item, such as a spell's. What is written
// underneath stays as it is.
func (g *game) adjust(p person, c domain.Command) error {
	label, ok := p.numberLabel(c.Item)
	if !ok {
		return text.Fail("input.unknown-item", c.Item)
	}
	amount, err := text.NumberIn(c.Value, -rulekit.MaxNumber, rulekit.MaxNumber)
	if err != nil {
		return err
	}
	name := rulekit.OneLine(c.Inputs["reason"])
	if name == "" || amount == 0 {
		return fail("sheet.needs-reason")
	}
	before := p.number(c.Item).Total()
	p.Adjustments = append(p.Adjustments, adjustment{ID: p.nextKey(), Key: c.Item, Name: name, Amount: amount})
	g.adjusted(p, msg("sheet.adjusted", p.Title(), name), text.M("journal.change", label, before, before+amount))
	return nil
}

func (g *game) unadjust(p person, c domain.Command) error {
	matches := func(a adjustment) bool { return a.ID == c.Item }
	found := rulekit.Find(p.Adjustments, func(a *adjustment) bool { return matches(*a) })
	if found == nil {
		return fail("sheet.gone")
	}
	ended := *found
	label, _ := p.numberLabel(ended.Key)
	before := p.number(ended.Key).Total()
	p.Adjustments = without(p.Adjustments, matches)
	g.adjusted(
		p,
		msg("sheet.unadjusted", p.Title(), ended.label()),
		text.M("journal.change", label, before, before-ended.Amount),
	)
	return nil
}

func (g *game) adjusted(p person, head, change text.Msg) {
	p.settle()
	g.Title = head
	if !p.Draft {
		g.report(p, domain.Event{Rule: ruleAdjustment, Head: head, Detail: change})
	}
}
