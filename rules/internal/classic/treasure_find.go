package classic

import (
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// findTreasure reads a written hoard, in which dice are rolled first, and lays it in a place.
func (g *game) findTreasure(where, written string) error {
	return (&treasureRoller{game: g}).find(where, written)
}

func (r *treasureRoller) find(where, written string) error {
	rolled := treasureDice().ReplaceAllStringFunc(
		text.Narrow(strings.ReplaceAll(written, "\n", ", ")),
		func(formula string) string {
			e, err := rulekit.ReadFormula(strings.NewReplacer("x", "*", "X", "*", "×", "*").Replace(formula))
			if err != nil {
				return formula
			}
			return strconv.Itoa(r.roll(ruleTreasureTypes, msg("treasure.amount"), e))
		},
	)
	h, err := r.book.readHoard(rolled)
	if err != nil {
		return err
	}
	r.lay(where, h)
	return nil
}

// lay rolls what is open in a hoard and puts it in a place, with a line for the GM alone.
func (r *treasureRoller) lay(where string, h hoard) {
	event := domain.Event{Rule: ruleLoot}
	if len(h.Types) > 0 {
		event.Rule = ruleTreasureTypes
	} else if slices.ContainsFunc(h.Valuables, func(v valuable) bool { return v.Name == gemName || v.Name == jewelleryName }) {
		event.Rule = ruleValuables
	}
	h = r.settle(h)
	pieces := h.pieces()
	for i := range pieces {
		pieces[i].Key = string(r.NewID())
		pieces[i].Where = where
		pieces[i].Unearned = true
	}
	r.CountAsPlay(nobody)
	event.Head = msg("event.no-treasure")
	event.Detail = text.Of(where)
	if !h.isEmpty() {
		event.Head = msg("event.loot", h.msg())
		event.Effects = []domain.Effect{r.replaceLoot(nil, pieces)}
	}
	if r.source != "" {
		change := rulekit.Change[listChange[treasureSource]]{
			Data: listChange[treasureSource]{Added: []treasureSource{r.source}},
		}
		event.Effects = append(event.Effects, rolledTreasureEffect.Do(r.wholeParty(), text.Msg{}, change))
	}
	r.Tell(event)
}

// pieces makes loot of a hoard that has been rolled.
func (h hoard) pieces() []loot {
	var pieces []loot
	for _, coin := range currency.Coins {
		if count := h.Coins[coin.ID]; count > 0 {
			pieces = append(pieces, loot{Coin: coin.ID, Weight: count})
		}
	}
	for _, v := range h.Valuables {
		pieces = append(
			pieces,
			loot{Name: v.Name.EN, NameJA: v.Name.JA, Value: v.GP * v.Count, Weight: v.Weight * v.Count, Count: v.Count},
		)
	}
	for _, i := range h.Items {
		pieces = append(pieces, loot{Item: &i, Weight: i.weight()})
	}
	return pieces
}

const verbFindTreasure rulekit.Verb[findTreasureArgs] = "classic:find-treasure"

type findTreasureArgs struct {
	Written string `from:"value" ask:"hoard"`
	Where   string `input:"where" ask:"treasure-place"`
	// Source is empty for treasure that the GM typed.
	Source treasureSource `from:"item"`
}

func (g *game) addTreasure(args findTreasureArgs) error {
	if text.Narrow(args.Written) == "" {
		return text.Fail("sheet.needs-name")
	}
	r := &treasureRoller{game: g, source: args.Source}
	return r.find(rulekit.OneLine(args.Where), args.Written)
}

// treasureSource names the treasure of a fight's foes, or of their lair, which is rolled only once.
type treasureSource string

func (s treasureSource) key() string { return string(s) }

var rolledTreasureEffect = listEffect(
	"rolled-treasure",
	func(party *partyState) *[]treasureSource { return &party.RolledTreasure },
)
