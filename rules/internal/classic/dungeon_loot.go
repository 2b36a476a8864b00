package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/money"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

// loot is treasure that has been found and not yet divided. It is carried by its Bearers, or
// is on the mules, or else still lies somewhere.
type loot struct {
	Key  string `json:"key"`
	Name string `json:"name"`
	// NameJA is set if the name has a Japanese form.
	NameJA string `json:"name_ja,omitempty"`
	// Value, in gold, and Weight are those of all of it.
	Value  int `json:"value"`
	Weight int `json:"weight"`
	// Coin is the id of the coins that it is, if it is coins of one kind. Weight is then their number.
	Coin string `json:"coin,omitempty"`
	// Count is the number of things that it is, where 0 counts as 1.
	Count int `json:"count,omitempty"`
	// Item is set on a magic item, or on something from the price list.
	Item *item `json:"item,omitempty"`

	Bearers []domain.ID `json:"bearers"`
	// Parts are the weights that the Bearers have, in their order. With none, those are equal.
	Parts  []int `json:"parts,omitempty"`
	OnMule bool  `json:"mule,omitempty"`
	// Where is the name of the place where it lies, or was found.
	Where string `json:"where,omitempty"`
	// Unearned is set if its experience comes when it is brought home. That of loot stored by
	// version 0.1.0 came when it was found.
	Unearned bool `json:"unearned,omitempty"`
}

func (l loot) key() string { return l.Key }

func (l loot) isCarried() bool { return len(l.Bearers) > 0 || l.OnMule }

func (l loot) name() text.Name { return text.Name{EN: l.Name, JA: l.NameJA} }

// label is what the players may read.
func (l loot) label() text.Msg {
	switch {
	case l.Coin != "":
		return currency.SayCoins(money.Coins{l.Coin: l.Weight})
	case l.Item != nil:
		return text.Join(" ", l.Item.Name.Msg(), timesMsg(l.Item.Count))
	case l.Name == "":
		return msg("note.coins")
	default:
		return text.Join(" ", l.name().Msg(), timesMsg(l.Count))
	}
}

func labelsOf(list []loot) text.Msg {
	var labels []text.Msg
	for _, l := range list {
		labels = append(labels, l.label())
	}
	return text.List(labels...)
}

func (l loot) worth() money.Amount {
	if l.Coin != "" {
		return currency.Worth(money.Coins{l.Coin: l.Weight})
	}
	return inGold(l.Value)
}

func worthOf(list []loot) money.Amount {
	var worth money.Amount
	for _, l := range list {
		worth += l.worth()
	}
	return worth
}

// units returns the number of parts that it can be split into.
func (l loot) units() int {
	if l.Coin != "" {
		return l.Weight
	}
	return max(l.Count, 1)
}

// part returns so many of its units, lying where it was found.
func (l loot) part(units int) loot {
	all := l.units()
	l.Value = l.Value / all * units
	l.Weight = l.Weight / all * units
	if l.Count > 0 {
		l.Count = units
	}
	l.Bearers = nil
	l.Parts = nil
	l.OnMule = false
	return l
}

// weightOn returns the weight of someone's part of it.
func (l loot) weightOn(who domain.ID) int {
	position := slices.Index(l.Bearers, who)
	switch {
	case position < 0:
		return 0
	case position < len(l.Parts):
		return l.Parts[position]
	default:
		return equalPart(l.Weight, len(l.Bearers), position)
	}
}

// lootCarriedBy returns the weight of someone's part of the loot.
func (party *partyState) lootCarriedBy(who domain.ID) int {
	weight := 0
	for i := range party.Loot {
		weight += party.Loot[i].weightOn(who)
	}
	return weight
}

func (party *partyState) carriedLoot() []loot { return rulekit.Filter(party.Loot, loot.isCarried) }

// lootAt lists what still lies in a place.
func (party *partyState) lootAt(where string) []loot {
	return rulekit.Filter(party.Loot, func(l loot) bool { return !l.isCarried() && l.Where == where })
}

// replaceLoot takes some loot from the party's list, and adds other loot at its end.
func (g *game) replaceLoot(removed, added []loot) domain.Effect {
	return g.wholeParty().changeLoot(text.Msg{}, listChange[loot]{Removed: removed, Added: added})
}

// equalPart divides a whole into parts, and returns the one at a position, counted
// from 0. The first parts take one each of the remainder.
func equalPart(whole, parts, position int) int {
	if position < whole%parts {
		return whole/parts + 1
	}
	return whole / parts
}

const verbAddLoot rulekit.Verb[addLootArgs] = "classic:loot"

type addLootArgs struct {
	Bearers []domain.ID `from:"who"`
	Name    string      `input:"treasure" ask:"treasure"`
	Value   int         `input:"value" ask:"value" range:"0..99999999" named:"true"`
	// Weight is nil for treasure that weighs as much as its value in gold pieces.
	Weight *int `input:"loot-weight" ask:"loot-weight" range:"0..99999999" named:"true"`
}

// addLoot adds treasure straight to the load of some characters.
func (g *game) addLoot(args addLootArgs) error {
	if len(args.Bearers) == 0 {
		return errNobody
	}
	found := loot{
		Key:      string(g.NewID()),
		Name:     rulekit.OneLine(args.Name),
		Value:    args.Value,
		Weight:   args.Value,
		Bearers:  args.Bearers,
		Unearned: true,
	}
	if found.Name == "" && found.Value == 0 {
		return text.Fail("sheet.needs-name")
	}
	if args.Weight != nil {
		found.Weight = *args.Weight
	}

	g.Play()
	added := g.partyMember(
		found.Bearers[0],
	).changeLoot(
		msg("note.gp-cn", found.Value, found.Weight),
		listChange[loot]{Added: []loot{found}},
	)
	g.Log(nobody, ruleLoot, msg("event.loot", found.label()), added)
	return nil
}

// findLoot fails if the party has no treasure with that key.
func (party *partyState) findLoot(key string) (loot, error) {
	at := slices.IndexFunc(party.Loot, func(l loot) bool { return l.Key == key })
	if at < 0 {
		return loot{}, text.Fail("input.unknown-item", key)
	}
	return party.Loot[at], nil
}

const verbKeepLoot rulekit.Verb[keyArgs] = "classic:keep-loot"

// keepLoot makes an item of a piece of treasure, in the party's pack, so that it is not sold.
func (g *game) keepLoot(args keyArgs) error {
	kept, err := g.party().findLoot(args.Key)
	if err != nil {
		return err
	}
	return g.handOver(kept, possession.Pack, msg("event.loot-kept", kept.label()))
}

const verbGiveLoot rulekit.Verb[giveLootArgs] = "classic:give-loot"

type giveLootArgs struct {
	Key string    `from:"item"`
	To  domain.ID `from:"target"`
}

// giveLoot makes a piece of treasure someone's own.
func (g *game) giveLoot(args giveLootArgs) error {
	given, err := g.party().findLoot(args.Key)
	if err != nil {
		return err
	}
	owner, err := g.Target(args.To)
	if err != nil {
		return err
	}
	return g.handOver(given, possession.HolderID(owner.ID), msg("event.gains", owner.Title(), given.label()))
}

// handOver makes a possession of a piece of treasure. Its experience waits until the party is home.
func (g *game) handOver(l loot, to possession.HolderID, head text.Msg) error {
	if l.Coin != "" {
		return text.Fail("input.unknown-item", l.Key)
	}
	effects, err := possessions.Gain(g.Step, to, l.possession())
	if err != nil {
		return err
	}
	effects = append(effects, g.replaceLoot([]loot{l}, nil))
	if l.Unearned {
		effects = append(effects, possessionGame{}.Found(g.Step, l.label(), l.worth())...)
	}
	g.Log(nobody, ruleLoot, head, effects...)
	return nil
}

func (l loot) possession() possession.Item {
	if l.Item != nil {
		return l.Item.possession()
	}
	one := l.part(1)
	return possession.Item{
		Name:    l.name(),
		Count:   l.units(),
		Weight:  possession.Weight(one.Weight) * possession.Unit,
		Details: possession.Details{Value: one.worth()},
	}
}

const verbLoseLoot rulekit.Verb[keyArgs] = "classic:lose-loot"

// loseLoot removes treasure, and any experience for it that has not been shared yet.
func (g *game) loseLoot(args keyArgs) error {
	party := g.party()
	lost, err := party.findLoot(args.Key)
	if err != nil {
		return err
	}
	lostXP := rulekit.Filter(party.UnsharedXP, func(source xpSource) bool { return source.Key == lost.Key })
	event := domain.Event{Rule: ruleLoot, Head: msg("event.loot-lost", lost.label())}
	event.Effects = []domain.Effect{
		g.replaceLoot([]loot{lost}, nil),
		g.wholeParty().changeUnsharedXP(listChange[xpSource]{Removed: lostXP}),
	}
	if lost.isCarried() {
		event.Audience = domain.Everyone
	}
	g.Tell(event)
	return nil
}
