package warhammer

import (
	"takuban/domain"
	"takuban/rules/internal/money"
	"takuban/rules/internal/rulekit"
)

// ingredientEffect counts, by spell, the ingredients that a caster has.
var ingredientEffect = newCounter("ingredient", func(s *sheet) *tally { return &s.Ingredients }, unlimited)

func (s spell) ingredientPrice() money.Amount { return money.Amount(s.CN * penniesPerShilling) }

func (p person) changeIngredients(s spell, amount int) []domain.Effect {
	return p.changeCount(ingredientEffect, s.ID, msg("ingredients"), amount)
}

const verbBuyIngredient rulekit.Verb[spellArgs] = "warhammer:buy-ingredient"

// spellArgs are the arguments of a verb that is about one spell.
type spellArgs struct {
	Spell string `from:"item"`
}

func (g *game) buyIngredient(p person, args spellArgs) error {
	s, err := p.spell(args.Spell)
	if err != nil {
		return err
	}
	if err := g.Allow(purse.CannotPay(p, s.ingredientPrice())); err != nil {
		return err
	}
	effects := p.changeIngredients(s, 1)
	if s.ingredientPrice() > 0 {
		effects = append(effects, purse.Pay(p, s.ingredientPrice()))
	}
	g.Log(p, ruleIngredient, msg("buys-ingredient", p.Title(), s.Name), effects...)
	return nil
}

func (p person) buyIngredientAction(s spell) domain.Action {
	action := verbBuyIngredient.Action(p, actionLabel("buy-ingredient"), ruleIngredient, spellArgs{Spell: s.ID})
	action.Cost = currency.Say(s.ingredientPrice())
	action.Barred = purse.CannotPay(p, s.ingredientPrice())
	action.Rare = true
	return action
}
