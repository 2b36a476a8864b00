package classic

import (
	"cmp"
	"math"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// usualCarryingSpeed is the speed that the party keeps unless the GM picks another.
const usualCarryingSpeed = 60

// carriers is how much more the party can take.
type carriers struct {
	people []domain.ID
	// room has the weight that each of the people can add, and muleRoom that which the mules can.
	room     []int
	muleRoom int
}

// roomAt returns the weight that p can add and still have a speed. One who is slower
// already can add what keeps the present speed.
func (p person) roomAt(speed int) int {
	if p.isMonster() || !p.canAct() {
		return 0
	}
	score := cmp.Or(p.Scores[strength], defaultScore)
	load := p.load().Total()
	for _, row := range loadLimits {
		if limit := row.coins * score / standardSTR; row.speed <= speed && load <= limit {
			return limit - load
		}
	}
	return 0
}

// muleCapacity adds up what the mules and magic bags of some people can carry.
func muleCapacity(people []person) int {
	capacity := 0
	for _, p := range people {
		for i := range p.Items {
			capacity += p.Items[i].Carries * p.Items[i].Count
		}
	}
	return capacity
}

func (party *partyState) muleLoad() int {
	load := 0
	for _, l := range party.Loot {
		if l.OnMule {
			load += l.Weight
		}
	}
	return load
}

func (g *game) carriersAt(speed int) carriers {
	party := g.party()
	people := g.book.marchingOrder(g.World())
	c := carriers{muleRoom: max(muleCapacity(people)-party.muleLoad(), 0)}
	for _, p := range rulekit.Filter(people, person.canAct) {
		c.people = append(c.people, p.ID)
		c.room = append(c.room, p.roomAt(speed))
	}
	return c
}

// spread shares as much of some loot as fits over the people, each unit to whoever has the
// most room. It returns the number of units, and each one's weight.
func (c *carriers) spread(l loot) (units int, parts []int) {
	unitWeight := l.Weight / l.units()
	parts = make([]int, len(c.people))
	for units < l.units() && len(c.people) > 0 {
		roomiest := slices.Index(c.room, slices.Max(c.room))
		if c.room[roomiest] < unitWeight {
			break
		}
		c.room[roomiest] -= unitWeight
		parts[roomiest] += unitWeight
		units++
	}
	return units, parts
}

// carriedBy returns loot as some people carry it, without those who have no part in it.
func (l loot) carriedBy(people []domain.ID, parts []int) loot {
	for i, id := range people {
		if parts[i] > 0 {
			l.Bearers = append(l.Bearers, id)
			l.Parts = append(l.Parts, parts[i])
		}
	}
	if l.Bearers == nil {
		l.Bearers = people[:1:1] // it weighs nothing
	}
	return l
}

// load splits loot into what goes on the mules, what the people carry, and what is left. It
// leaves out whichever would be empty.
func (c *carriers) load(l loot) []loot {
	var pieces []loot
	left := l.units()
	if unitWeight := max(l.Weight/left, 1); c.muleRoom >= unitWeight {
		onMule := l.part(min(c.muleRoom/unitWeight, left))
		onMule.OnMule = true
		c.muleRoom -= onMule.Weight
		left -= onMule.units()
		pieces = append(pieces, onMule)
	}
	if left > 0 {
		if units, parts := c.spread(l.part(left)); units > 0 {
			pieces = append(pieces, l.part(units).carriedBy(c.people, parts))
			left -= units
		}
	}
	if left > 0 {
		pieces = append(pieces, l.part(left))
	}
	return pieces
}

// mostPreciousFirst orders loot by its worth for its weight. Magic items, and things with a name
// but no price, come before all else, and things from the price list last.
func mostPreciousFirst(a, b loot) int {
	density := func(l loot) float64 {
		if l.worth() == 0 && (l.Item == nil || l.Item.isEnchanted()) {
			return math.Inf(1)
		}
		return float64(l.worth()) / float64(max(l.Weight, 1))
	}
	return cmp.Compare(density(b), density(a))
}

// withKeys leaves the first of the pieces of one loot its key, and gives the others new ones.
func (g *game) withKeys(pieces []loot) []loot {
	for i := 1; i < len(pieces); i++ {
		pieces[i].Key = string(g.NewID())
	}
	return pieces
}

const verbTakeAll rulekit.Verb[takeAllArgs] = "classic:take-treasure"

type takeAllArgs struct {
	Where string `from:"item"`
	// Speed is the slowest that anyone is to become, in feet a turn.
	Speed int `from:"number"`
}

// takeAll takes the most precious of what lies in a place, as far as the party can carry it.
// Cheaper coins that it carries already are put down there to make room.
func (g *game) takeAll(args takeAllArgs) error {
	party := g.party()
	lying := party.lootAt(args.Where)
	pieces := g.pack(lying, args)
	if left := rulekit.Without(pieces, loot.isCarried); len(left) > 0 {
		isCheaper := func(l loot) bool { return l.Coin != "" && mostPreciousFirst(left[0], l) < 0 }
		lying = append(lying, rulekit.Filter(party.carriedLoot(), isCheaper)...)
		pieces = g.pack(lying, args)
	}
	taken := rulekit.Filter(pieces, loot.isCarried)
	if len(taken) == 0 {
		return fail("error.no-room", args.Speed)
	}
	left := rulekit.Without(pieces, loot.isCarried)
	g.CountAsPlay(nobody)
	g.Report(nobody, domain.Event{
		Rule:    ruleLoot,
		Head:    msg("event.loot-taken", labelsOf(taken)),
		Detail:  rulekit.MsgIf(len(left) > 0, msg("event.loot-left", labelsOf(left))),
		Effects: []domain.Effect{g.replaceLoot(lying, pieces)},
	})
	return nil
}

// pack returns some loot as it would be carried or left, the most precious first, if the party
// began with none of it. It changes nothing.
func (g *game) pack(pile []loot, args takeAllArgs) []loot {
	// Loads are worked out from the party's list, so the pile is taken off that meanwhile.
	party := g.party()
	all := party.Loot
	party.Loot = rulekit.Without(all, func(l loot) bool {
		return slices.ContainsFunc(pile, func(piled loot) bool { return piled.Key == l.Key })
	})
	c := g.carriersAt(args.Speed)
	party.Loot = all

	var pieces []loot
	for _, l := range slices.SortedStableFunc(slices.Values(pile), mostPreciousFirst) {
		l.Where = args.Where
		pieces = append(pieces, g.withKeys(c.load(l))...)
	}
	return pieces
}

// The ends of a move of loot, other than a character's id.
const (
	toEveryone = "everyone"
	toMules    = "mules"
	toGround   = "ground"
)

const verbMoveLoot rulekit.Verb[moveLootArgs] = "classic:move-loot"

type moveLootArgs struct {
	Key string `from:"item"`
	// Units is nil for all of it.
	Units *int   `input:"units" ask:"units" range:"1..99999999" named:"true"`
	To    string `input:"carrier" ask:"carrier"`
}

// moveLoot has some or all of a piece of treasure carried in another way, or left. It may
// slow its bearers as much as the GM likes.
func (g *game) moveLoot(args moveLootArgs) error {
	whole, err := g.party().findLoot(args.Key)
	if err != nil {
		return err
	}
	units := whole.units()
	if args.Units != nil {
		units = min(*args.Units, units)
	}
	moved, head, err := g.reload(whole, units, args.To)
	if err != nil {
		return err
	}
	pieces := []loot{moved}
	if units < whole.units() {
		rest := whole.part(whole.units() - units)
		rest.Bearers = whole.Bearers
		rest.OnMule = whole.OnMule
		for _, part := range whole.Parts {
			rest.Parts = append(rest.Parts, part*rest.Weight/max(whole.Weight, 1))
		}
		pieces = append(pieces, rest)
	}
	g.Log(nobody, ruleLoot, head, g.replaceLoot([]loot{whole}, g.withKeys(pieces)))
	return nil
}

// reload returns so many units of some loot as they are after a move, and the line that says so.
func (g *game) reload(whole loot, units int, to string) (loot, text.Msg, error) {
	moved := whole.part(units)
	c := g.carriersAt(usualCarryingSpeed)
	switch to {
	case toGround:
		return moved, msg("event.loot-left", moved.label()), nil
	case toMules:
		moved.OnMule = true
		var refusal *domain.Refusal
		if moved.Weight > c.muleRoom && !whole.OnMule {
			refusal = refuse(ruleLoot, "refusal.mule-full", c.muleRoom)
		}
		return moved, msg("event.loot-on-mule", moved.label()), g.Allow(refusal)
	case toEveryone:
		moved.Bearers = c.people
		if units == 1 && len(c.people) > 0 {
			moved.Bearers = []domain.ID{c.people[slices.Index(c.room, slices.Max(c.room))]}
		}
	default:
		if g.Peek(domain.ID(to)) != nil {
			moved.Bearers = []domain.ID{domain.ID(to)}
		}
	}
	if len(moved.Bearers) == 0 {
		return moved, text.Msg{}, errNobody
	}
	return moved, msg("event.loot-taken", moved.label()), nil
}
