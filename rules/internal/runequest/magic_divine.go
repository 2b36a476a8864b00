package runequest

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// spellUse says what becomes of a divine spell that is cast.
type spellUse string

const (
	// useByRank is reusable for a priest, and one-use for anyone else in a cult.
	useByRank spellUse = ""
	oneUse    spellUse = "one-use"
	reusable  spellUse = "reusable"
)

// canPrayFor reports whether p regains a divine spell. That of a matrix always comes back.
func (p person) canPrayFor(key string) bool {
	if source := p.sourceOfSpell(key); source != nil && source.Kind == spellMatrix {
		return true
	}
	use := p.knownSpell(key).Use
	return use == reusable || use == useByRank && p.regainsDivineMagic()
}

// isOneUse reports whether casting a divine spell loses it for good. Someone whose rank is
// not written down only spends it, so that nothing is lost.
func (p person) isOneUse(key string) bool {
	return p.knownSpell(key).Use == oneUse || p.CultRank != "" && !p.canPrayFor(key)
}

// spellLossEffect moves the points of a one-use spell. One that is gone stays on the sheet
// with no points, so that its casting can be voided.
var spellLossEffect = rulekit.Counter[person, rulekit.NoData]{
	ID:  "one-use",
	Get: func(p person, key string) int { return p.knownSpell(key).Points },
	Set: func(p person, key string, n int) { p.knownSpell(key).Points = n },
	Limits: func(p person, key string) (low, high int) {
		return p.knownSpell(key).Spent, rulekit.MaxNumber
	},
	Exists: person.knowsSpell,
}

func (p person) spendDivinePoints(c casting) domain.Effect {
	if p.isOneUse(c.key) {
		label := msg("bracketed", c.Name, msg("magic.use.one-use"))
		return rulekit.InLedger(alwaysNumbered(spellLossEffect.Add(p, c.key, label, -c.points())))
	}
	return p.changeSpellUses(c.key, -c.points())
}

// changeSpellUses adds to the points of a divine spell that can still be cast.
func (p person) changeSpellUses(key string, points int) domain.Effect {
	return alwaysNumbered(spellUsesEffect.Add(p, key, p.knownSpell(key).Name.Msg(), points))
}

type spellUseArgs struct {
	Spell string   `from:"item"`
	Use   spellUse `from:"value"`
}

const verbSetSpellUse rulekit.Verb[spellUseArgs] = "runequest:spell-use"

func (g *game) setSpellUse(p person, args spellUseArgs) error {
	known := p.knownSpell(args.Spell)
	if known == nil || args.Use != oneUse && args.Use != reusable {
		return unknownItem(args.Spell)
	}
	known.Use = args.Use
	g.Edited(p, known.Name.Msg())
	return nil
}

const verbPray rulekit.Verb[keyArgs] = "runequest:pray"

// pray regains one point of a divine spell, which takes a day.
func (g *game) pray(p person, args keyArgs) error {
	if !p.knowsSpell(args.Key) {
		return unknownItem(args.Key)
	}
	if !p.canPrayFor(args.Key) {
		if err := g.Allow(messages.Refuse(ruleSpells, "bar.one-use", p.Title())); err != nil {
			return err
		}
	}
	g.Log(p, ruleDivineMagic, msg("prays", p.Title()), p.changeSpellUses(args.Key, 1))
	return nil
}

// spellsToPrayFor lists the spent spells that p can regain.
func (p person) spellsToPrayFor() []usableSpell {
	return rulekit.Filter(p.usableSpells(), func(u usableSpell) bool { return u.Spent > 0 && p.canPrayFor(u.key) })
}

// daysOfPrayerNeeded returns how long it takes p to regain all that can be regained.
func (p person) daysOfPrayerNeeded() int {
	days := 0
	for _, u := range p.spellsToPrayFor() {
		days += u.Spent
	}
	return days
}

// prayForDays regains a point a day, in the order of the sheet. It does not move the clock.
func (g *game) prayForDays(p person, days int) {
	prayed := 0
	var effects []domain.Effect
	for _, u := range p.spellsToPrayFor() {
		if points := min(u.Spent, days-prayed); points > 0 {
			effects = append(effects, p.changeSpellUses(u.key, points))
			prayed += points
		}
	}
	if prayed > 0 {
		g.Log(p, ruleDivineMagic, msg("magic.prays-days", p.Title(), prayed), effects...)
	}
}

const verbPrayForAll rulekit.Verb[rulekit.None] = "runequest:pray-all"

func (g *game) prayForAll(p person, _ rulekit.None) error {
	g.prayForDays(p, p.daysOfPrayerNeeded())
	return nil
}

// applyExtension doubles the whole duration of a divine spell on the target, once for each point.
func (g *game) applyExtension(p, target person, c casting) {
	divine := rulekit.Filter(target.ActiveSpells, func(s activeSpell) bool { return s.Divine && !s.isEndless() })
	if len(divine) == 0 {
		g.Log(target, ruleDivineMagic, msg("magic.nothing-to-extend", target.Title()))
		return
	}
	extended := g.pickActiveSpell(p, ruleDivineMagic, divine)
	minutesBefore := extended.Minutes << extended.Extension
	extended.Extension = min(extended.Extension+c.points(), maxDoublings)
	minutes := extended.Minutes << extended.Extension
	extended.RoundsLeft += (minutes - minutesBefore) * roundsPerMinute
	replaced := activeSpellEffect.Put(target, extended.key(), extended.label(), activeSpellData{Spell: &extended})
	g.Log(target, ruleDivineMagic, msg("magic.extended", target.Title(), minutes), replaced)
}

// The wishes of a divine intervention, besides the id of someone to raise from the dead.
const (
	wishOther  = "other"
	wishEscape = "escape"
)

// carriedToSafety is how many a god takes out of a fight.
const carriedToSafety = 10

type interventionArgs struct {
	Wish string `input:"wish" ask:"wish"`
}

const verbIntervention rulekit.Verb[interventionArgs] = "runequest:intervention"

// callOnGod rolls D100, or 1D10 for a rune lord. A roll up to POW grants the wish, and costs that much POW.
func (g *game) callOnGod(p person, args interventionArgs) error {
	if args.Wish != wishOther && args.Wish != wishEscape && g.Character(domain.ID(args.Wish)) == nil {
		return rulekit.ErrNoTarget
	}
	die := dice.D(1, 100)
	if p.CultRank == runeLord {
		die = dice.D(1, 10)
	}
	pow := p.naturalStat(statPOW)
	roll := g.RollDice(p, ruleIntervention, msg("magic.intervention"), die)
	event := domain.Event{
		Rule:   ruleIntervention,
		Head:   msg("magic.god-is-silent", p.Title(), roll, pow),
		Retake: verbIntervention.Retake(p, args),
	}
	if roll > pow {
		g.Report(p, event)
		return nil
	}
	event.Head = msg("magic.god-answers", p.Title(), roll, pow)
	event.Effects = []domain.Effect{p.lowerStat(statPOW, roll)}
	g.Report(p, event)

	defer g.Consequences()()
	g.grantWish(p, args.Wish)
	if roll == pow {
		g.Log(p, ruleIntervention, msg("dies", p.Title()), p.addCondition(condition{ID: dead}))
	}
	return nil
}

func (g *game) grantWish(p person, wish string) {
	switch wish {
	case wishOther:
	case wishEscape:
		g.carryToSafety(p)
	default:
		raised := g.Person(domain.ID(wish))
		effects := append(raised.healAllWounds(), raised.raiseFromDeath()...)
		g.Log(raised, ruleIntervention, msg("magic.lives-again", raised.Title()), effects...)
	}
}

// carryToSafety takes p and p's allies out of the fight, if p is in one.
func (g *game) carryToSafety(p person) {
	f := g.fight()
	if !f.isPresent(p.ID) {
		return
	}
	side := f.ownSide(p)
	var names []text.Msg
	var effects []domain.Effect
	for _, carried := range side[:min(len(side), carriedToSafety)] {
		names = append(names, carried.Title())
		effects = append(effects, carried.addCondition(condition{ID: fled}))
	}
	g.Log(p, ruleIntervention, msg("magic.carried-away", text.List(names...)), rulekit.MarkSaid(effects...)...)
}
