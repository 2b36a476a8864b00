package rulekit

import (
	"takuban/domain"
	"takuban/domain/text"
)

// Offer is the effect of a successful check that was rolled by itself, such as
// first aid from the dice bar.
type Offer[P Person] struct {
	Rule domain.RuleID
	// Label asks whom it is for.
	Label text.Msg
	// Describe says why someone could use it, such as a wound. It is zero for one
	// who could not.
	Describe func(p P) text.Msg
}

// OfferEffect asks whom p's success is for, among those present or in the fight who
// could use it. It reports false if there is nobody, or if the GM picks nobody.
// Enter picks the only one, and nobody if there are several.
func (g Game[P]) OfferEffect(p P, offer Offer[P]) (P, bool) {
	const nobodyID = "nobody"
	w := g.World()
	fight := w.Fight()
	isAtHand := func(c *domain.Character) bool {
		inFight := fight != nil && fight.Token(c.ID) != nil
		return c.InPlay() && (c.Present || inFight)
	}
	var options []domain.Option
	for _, c := range w.Characters(isAtHand) {
		if need := offer.Describe(g.PeekPerson(c.ID)); !need.IsZero() {
			options = append(options, domain.Option{ID: string(c.ID), Label: c.Title(), Detail: need})
		}
	}

	choice := domain.Choice{Ask: Ask(p.character(), offer.Rule, offer.Label), Default: nobodyID}
	choice.Title = p.character().Title() // The label is a whole sentence.
	if len(options) == 1 {
		choice.Default = options[0].ID
	}
	options = append(options, domain.Option{ID: nobodyID, Label: text.M("settle.nobody")})
	choice.Options = options
	chosen := g.Choose(choice)
	if chosen == nobodyID {
		var nobody P
		return nobody, false
	}
	return g.Person(domain.ID(chosen)), true
}
