package classic

import (
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

// partyState is what belongs to the party as a whole. The campaign stores it.
type partyState struct {
	// Turns counts the dungeon turns.
	Turns int `json:"turns,omitempty"`
	// TurnsSinceCheck counts those since the last check for wandering monsters.
	TurnsSinceCheck int `json:"quiet,omitempty"`
	// MarchingOrder is the order that the GM set. Anyone else comes behind.
	MarchingOrder []domain.ID `json:"marching,omitempty"`
	Loot          []loot      `json:"loot,omitempty"`
	// RolledTreasure names the treasures of fights that have been rolled.
	RolledTreasure []treasureSource `json:"rolled_treasure,omitempty"`
	// UnsharedXP is the experience that has been earned and not yet shared out.
	UnsharedXP []xpSource `json:"tally,omitempty"`
	// TurnsAtHome is what Turns was when the party last ended an adventure.
	TurnsAtHome int `json:"turns_at_home,omitempty"`
	// RoomMarks hold what has happened in the scenarios' rooms, by room.markKey.
	RoomMarks map[string]int `json:"room_marks,omitempty"`
	// WanderingTable is the table that the GM has picked, in place of the level's.
	WanderingTable string `json:"wandering_table,omitempty"`
	// Meeting is nil unless wandering monsters have come.
	Meeting *meeting `json:"meeting,omitempty"`
	Journey journey  `json:"journey,omitzero"`
	// IllRepute counts the offers of service that have given offence in this place.
	IllRepute int `json:"ill_repute,omitempty"`
	possession.Store
}

// Clone implements domain.State.
func (party *partyState) Clone() domain.State {
	c := *party
	c.MarchingOrder = slices.Clone(party.MarchingOrder)
	c.RoomMarks = maps.Clone(party.RoomMarks)
	c.Meeting = party.Meeting.clone()
	c.Store = party.Copy()
	c.RolledTreasure = slices.Clone(party.RolledTreasure)
	c.Loot = slices.Clone(party.Loot)
	c.UnsharedXP = slices.Clone(party.UnsharedXP)
	for i := range c.Loot {
		c.Loot[i].Bearers = slices.Clone(c.Loot[i].Bearers)
		c.Loot[i].Parts = slices.Clone(c.Loot[i].Parts)
		if found := c.Loot[i].Item; found != nil {
			c.Loot[i].Item = new(*found)
		}
	}
	return &c
}

// partyOf returns a campaign's party state, or an empty one if it has none yet.
func partyOf(c *domain.Campaign) *partyState {
	if party, ok := c.State.(*partyState); ok {
		return party
	}
	return &partyState{}
}

// party returns the step's own copy of the party's state.
func (g *game) party() *partyState {
	campaign := g.Campaign()
	party := partyOf(campaign)
	campaign.State = party
	// Loads are worked out from the rulebook's campaign, which must see the changed loot.
	g.book.campaign = campaign
	return party
}

// marchingOrder lists the players' characters who are present, and the retainers
// who go with them.
func (b *rulebook) marchingOrder(w *domain.World) []person {
	var people []person
	for _, c := range w.Characters(func(c *domain.Character) bool { return c.Present && c.InPlay() }) {
		people = append(people, b.person(c))
	}

	order := partyOf(w.Campaign).MarchingOrder
	position := func(p person) int {
		if !slices.Contains(order, p.ID) {
			return len(order)
		}
		return slices.Index(order, p.ID)
	}
	slices.SortStableFunc(people, func(a, b person) int { return position(a) - position(b) })
	return people
}

// companions lists those with whom p travels, and p among them.
func (p person) companions(w *domain.World) []person {
	people := p.book.marchingOrder(w)
	if !slices.Contains(idsOf(people), p.ID) {
		people = append(people, p)
	}
	return people
}

func living(people []person) []person { return rulekit.Without(people, person.isDead) }

const verbChangeMarchingOrder rulekit.Verb[marchingArgs] = "classic:march"

type marchingArgs struct {
	// Places is how far back the character goes, or forward if it is negative.
	Places int `from:"number"`
}

// changeMarchingOrder swaps p with whoever is so many places away.
func (g *game) changeMarchingOrder(p person, args marchingArgs) error {
	order := idsOf(g.book.marchingOrder(g.World()))
	from := slices.Index(order, p.ID)
	if from < 0 {
		return nil
	}
	to := rulekit.Clamp(from+args.Places, 0, len(order)-1)
	order[from], order[to] = order[to], order[from]
	g.party().MarchingOrder = order
	g.Title = msg("block.marching")
	return nil
}

// turnsAtHome moves the count of turns at which the party last ended an adventure.
var turnsAtHome = partyCounter("turns-at-home", func(party *partyState) *int { return &party.TurnsAtHome })

const verbEndAdventure rulekit.Verb[rulekit.None] = "classic:end-adventure"

func (g *game) endAdventure(rulekit.None) error {
	party := g.party()
	home := unsaid(turnsAtHome.Add(g.wholeParty(), "", text.Msg{}, party.Turns-party.TurnsAtHome))
	g.Log(nobody, ruleDungeonTurn, msg("room.adventure-ends"), home)
	defer g.Consequences()()
	g.checkRetainersAfterAdventure()
	return nil
}
