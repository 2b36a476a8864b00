package classic

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// xpSource is a defeated foe or a treasure whose experience has not been shared yet.
type xpSource struct {
	Key        string   `json:"key"`
	Name       text.Msg `json:"name"`
	XP         int      `json:"xp"`
	IsTreasure bool     `json:"treasure,omitempty"`
	// Away is set on treasure that is in a purse or a pack, and has not come home yet.
	Away bool `json:"away,omitempty"`
	// OwedTo is set on an entry with no experience of its own. It keeps a share of the rest for a
	// retainer who has left since helping to earn it.
	OwedTo domain.ID `json:"owed_to,omitempty"`
}

func (s xpSource) key() string { return s.Key }

func (s xpSource) isAway() bool { return s.Away }

// earnedXP lists the experience that can be shared.
func (party *partyState) earnedXP() []xpSource {
	return rulekit.Without(party.UnsharedXP, xpSource.isAway)
}

// awayXP adds up the experience of the treasure in purses and packs that has not come home.
func (party *partyState) awayXP() int {
	total := 0
	for _, source := range rulekit.Filter(party.UnsharedXP, xpSource.isAway) {
		total += source.XP
	}
	return total
}

// unsharedTotals adds up the experience that can be shared.
func (party *partyState) unsharedTotals() (monsters, treasure int) {
	for _, source := range party.earnedXP() {
		if source.IsTreasure {
			treasure += source.XP
		} else {
			monsters += source.XP
		}
	}
	return monsters, treasure
}

// xpValue returns the experience for defeating p.
func (p person) xpValue() int { return max(p.worth().Total(), 0) }

// worth explains xpValue. A character's spells count as one special ability.
func (p person) worth() domain.Terms {
	hd := p.hitDice()
	if !p.isMonster() && len(p.spellSlots()) > 0 {
		hd.Stars = 1
	}
	return p.withAdjustment(keyWorth, domain.Terms{term(p.book.xpForHitDice(hd), ruleMonster, "hit-dice")})
}

// The columns of the monsters' experience table that hold a base value. The bonus
// for each star is in the next.
const (
	columnBaseXP         = 0
	columnBaseXPWithPlus = 2
)

func (b *rulebook) xpForHitDice(hd hitDice) int {
	table := b.table(tableMonsterXP)
	// From 9 hit dice up there are no columns for a plus, which counts as the next row.
	row := hd.roundedUp()
	column := columnBaseXP
	if hd.isUnderOne() {
		row = 0
	} else if hd.Plus > 0 && len(table.row(hd.Count)) > columnBaseXPWithPlus {
		row = hd.Count
		column = columnBaseXPWithPlus
	}

	base := table.extrapolated(row, column)
	// Past the table's end, a star's bonus rises by as much as the base does.
	rise := base - table.at(row, column)
	perStar := table.at(row, column+1) + rise
	return base + hd.Stars*perStar
}

// countDefeated adds the defeated foes among some combatants to the unshared experience.
func (g *game) countDefeated(combatants []combatant) {
	defeated := g.defeatedFoes(combatants)
	if len(defeated) == 0 {
		return
	}
	var sources []xpSource
	total := 0
	for _, foe := range defeated {
		sources = append(sources, xpSource{Key: string(g.NewID()), Name: foe.Title(), XP: foe.xpValue()})
		total += foe.xpValue()
	}
	added := g.partyMember(defeated[0].ID).changeUnsharedXP(listChange[xpSource]{Added: sources})
	g.Report(nobody, domain.Event{
		Rule:    ruleExperience,
		Head:    msg("event.defeated", len(defeated), total),
		Effects: []domain.Effect{added},
		Aside:   true,
	})
}

// defeatedFoes lists the foes who were slain and, if the GM agrees, those who were
// put out of the fight in other ways.
func (g *game) defeatedFoes(combatants []combatant) []person {
	var slain, routed []person
	for _, c := range combatants {
		if c.Side != domain.Foes || !c.JoinedAble {
			continue
		}
		foe := g.Person(c.Who)
		if foe.isDead() {
			slain = append(slain, foe)
		} else if !foe.canAct() {
			routed = append(routed, foe)
		}
	}
	if len(routed) == 0 {
		return slain
	}
	ask := nobody.askUnder(msg("value.XP"), ruleExperience, msg("ask.routed", len(routed)))
	if !rulekit.Confirm(g, ask, true) {
		return slain
	}
	return append(slain, routed...)
}

const verbShareXP rulekit.Verb[shareXPArgs] = "classic:share"

type shareXPArgs struct {
	Among    []domain.ID `from:"who"`
	Monsters int         `input:"xp-monsters" ask:"xp-monsters" range:"0..99999999" named:"true"`
	Treasure int         `input:"xp-treasure" ask:"xp-treasure" range:"0..99999999" named:"true"`
	Other    int         `input:"xp-other" ask:"xp-other" range:"0..99999999" named:"true"`
}

// halfShares returns p's part of shared experience. A retainer takes half a share.
func (p person) halfShares() int {
	if p.IsPlayer() {
		return 2
	}
	return 1
}

// shareXP divides experience among some characters, and clears the unshared experience.
func (g *game) shareXP(args shareXPArgs) error {
	if len(args.Among) == 0 {
		return errNobody
	}
	terms := addTerm(nil, args.Monsters, "", "monsters")
	terms = addTerm(terms, args.Treasure, "", "loot")
	terms = addTerm(terms, args.Other, "", "other")
	total := terms.Total()
	if total == 0 {
		return fail("error.no-xp")
	}

	cleared := g.partyMember(args.Among[0]).changeUnsharedXP(listChange[xpSource]{Removed: g.party().earnedXP()})
	g.Report(nobody, domain.Event{
		Rule:    ruleExperience,
		Head:    msg("event.shared", total, len(args.Among)),
		Detail:  terms.Msg(),
		Effects: []domain.Effect{cleared},
	})

	defer g.Consequences()()
	allHalfShares := 0
	for _, id := range args.Among {
		allHalfShares += g.Person(id).halfShares()
	}
	for _, id := range args.Among {
		p := g.Person(id)
		g.earnXP(p, total*p.halfShares()/allHalfShares)
	}
	return nil
}

const verbAwardXP rulekit.Verb[awardXPArgs] = "classic:award"

type awardXPArgs struct {
	XP int `from:"value" ask:"xp-each" range:"1..99999999" required:"true"`
}

// awardXP gives each character the same experience, before their bonus.
func (g *game) awardXP(p person, args awardXPArgs) error {
	g.earnXP(p, args.XP)
	return nil
}

// earnXP gives p a share of experience, adjusted by the XP bonus and rounded down.
func (g *game) earnXP(p person, share int) {
	bonus := p.xpBonus()
	percent := max(100+bonus.Total(), 0)
	adjusted := share * percent / 100
	terms := domain.Terms{term(share, ruleExperience, "share")}
	terms = addTerm(terms, adjusted-share, bonus[0].Rule, "bonus", rulekit.Signed(bonus.Total()))

	// An award stops a point short of the level after next. That is counted from
	// p's level, even if p already has the experience for a higher one.
	levelAfterNext := p.Level + 2
	if g.book.limitsAwardToOneLevel() && levelAfterNext <= p.class().MaxLevel {
		limit := max(p.xpForLevel(levelAfterNext)-1-p.XP, 0)
		terms = terms.With(rulekit.WithOperation(domain.AtMost, term(limit, ruleLevel, "one-level")))
	}

	g.Report(p, domain.Event{
		Rule:    ruleExperience,
		Head:    msg("event.earns", p.Title(), terms.Total()),
		Detail:  rulekit.MsgIf(len(terms) > 1, terms.Msg()),
		Terms:   terms,
		Effects: []domain.Effect{p.changeXP(terms.Total())},
		Reward:  true,
	})
}
