package warhammer

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// A spell that lasts is one of the timers that powers keep. Sheets store these
// beginnings of its key, and of the keys of its modifiers.
const (
	spellTimerPrefix  = "spell/"
	prayerTimerPrefix = "prayer/"
	statModifier      = "stat/"
	traitModifier     = "trait/"
)

// timerKey is the same whoever casts it, so that a spell never adds to itself.
func (s spell) timerKey() string {
	if s.isPrayer() {
		return prayerTimerPrefix + s.ID
	}
	return spellTimerPrefix + s.ID
}

// lastingOf returns what a casting leaves on each target. The players read no note of an NPC's.
func (g *game) lastingOf(c casting) power.Lasting {
	s := c.spell
	if s.Rating != "" {
		s.Rating = s.Rating.plus(c.bought.strength)
	}
	modifiers := power.Modifiers{}
	for _, key := range s.Stats.all() {
		modifiers[statModifier+key] = s.StatBonus
	}
	for _, key := range s.Rolls.all() {
		modifiers[key] = c.amountOf(s.RollBonus)
	}
	for _, id := range s.Traits.all() {
		modifiers[traitModifier+id] = c.amountOf(s.Rating)
	}
	lasting := power.Lasting{
		Key:      s.timerKey(),
		Name:     s.Name.Msg(),
		Duration: c.duration(),
		Unit:     s.Unit,
		From:     c.caster.ID,
		Lent:     s.Lends,
	}
	if len(modifiers) > 0 {
		lasting.Modifiers = modifiers
	}
	g.Narrate(func() {
		note := rulekit.MsgIf(c.caster.IsPlayer(), s.Note.Msg())
		lasting.Detail = text.Dots(g.rules.describeLasting(s, c.inNumbers), note)
	})
	return lasting
}

// holding returns the timer that keeps a condition for a casting's duration.
func (c casting) holding(held condition, stacks int) power.Lasting {
	return power.Lasting{
		Key:       c.spell.timerKey() + "/" + string(held),
		Name:      held.name(),
		Duration:  c.duration(),
		Unit:      c.spell.Unit,
		From:      c.caster.ID,
		Condition: string(held),
		Stacks:    stacks,
	}
}

// withMagic adds what lasting spells and prayers do to one of p's numbers.
func (p person) withMagic(terms domain.Terms, prefix, key string) domain.Terms {
	for i := range p.Powers.Timers {
		t := &p.Powers.Timers[i]
		if amount := t.Modifiers[prefix+key]; amount != 0 {
			terms = append(terms, domain.Term{Amount: amount, Label: t.Name, Rule: ruleOvercast})
		}
	}
	return terms
}

// lentTrait returns a trait that magic has given the character, or nil.
func (s *sheet) lentTrait(id traitID) *trait {
	for i := range s.Powers.Timers {
		if rating, isLent := s.Powers.Timers[i].Modifiers[traitModifier+string(id)]; isLent {
			return &trait{ID: id, Rating: rating}
		}
	}
	return nil
}

// mayHaveTraits is a quick test, which is false for most characters.
func (s *sheet) mayHaveTraits() bool { return len(s.Traits) > 0 || len(s.Powers.Timers) > 0 }

// isUnder reports whether a spell or a prayer is on p.
func (p person) isUnder(s spell) bool {
	for i := range p.Powers.Timers {
		if p.Powers.Timers[i].Key == s.timerKey() {
			return true
		}
	}
	return false
}

// lastingSpell is one that can be dispelled, wherever it lies.
type lastingSpell struct {
	spell
	caster domain.ID
}

// key tells it from the same spell of another caster.
func (l lastingSpell) key() string { return l.ID + "@" + string(l.caster) }

func (l lastingSpell) slToDispel() int { return max(l.CN, 1) }

// lastingSpellsOn lists the spells on some characters, each once.
func lastingSpellsOn(w *domain.World, characters []*domain.Character) []lastingSpell {
	var found []lastingSpell
	for _, c := range characters {
		p := personIn(w, c)
		for _, t := range p.Powers.Timers {
			id, isSpell := strings.CutPrefix(t.Key, spellTimerPrefix)
			if !isSpell || t.Condition != "" {
				continue
			}
			lasting := lastingSpell{spell: spellAsCast(w, t.From, id), caster: t.From}
			isListed := slices.ContainsFunc(found, func(l lastingSpell) bool { return l.key() == lasting.key() })
			if lasting.ID != "" && !isListed {
				found = append(found, lasting)
			}
		}
	}
	return found
}

// spellAsCast returns the caster's own copy of a spell, or else the catalogue's.
func spellAsCast(w *domain.World, caster domain.ID, id string) spell {
	if c := w.Character(caster); c != nil {
		if own := findByID(personIn(w, c).Spells, id); own != nil {
			return *own
		}
	}
	listed, _ := rulesOf(w.Campaign).Spells.Find(id)
	return listed
}

var dispellingEffect = newCounter("dispelling", func(s *sheet) *tally { return &s.Dispelling }, unlimited)

func (p person) dispelCheck() checkRequest {
	request := p.newCheck(ruleDispel, skillMagick).withAdvantage()
	request.extraSL = p.withMagic(request.extraSL, "", rollDispel)
	return request
}

const verbDispel rulekit.Verb[dispelArgs] = "warhammer:dispel"

type dispelArgs struct {
	// Key is a lastingSpell's.
	Key string `from:"item"`
}

// dispel spends the action on gathering SL against a spell that lasts.
func (g *game) dispel(p person, args dispelArgs) error {
	w := g.World()
	everyone := w.Characters((*domain.Character).InPlay)
	lasting := rulekit.Find(lastingSpellsOn(w, everyone), func(l *lastingSpell) bool { return l.key() == args.Key })
	if lasting == nil {
		return fail("spell-is-over")
	}
	return g.takeAction(p, p.magicRefusal(skillMagick), func() {
		request := p.dispelCheck().asAction()
		request.title = msg("dispels-lasting", p.Title(), lasting.Name)
		result := g.makeCheck(request)
		label := msg("sl-towards", lasting.slToDispel())
		effects := p.changeCount(dispellingEffect, args.Key, label, result.sl)
		if p.Dispelling[args.Key] < lasting.slToDispel() {
			g.Report(p, result.event(effects...))
			return
		}
		g.Report(p, result.event(append(effects, unshown(p.clearCount(dispellingEffect, args.Key, label))...)...))
		defer g.Consequences()()
		for _, c := range everyone {
			g.endSpellOn(c.ID, *lasting)
		}
	})
}

func (g *game) endSpellOn(who domain.ID, l lastingSpell) {
	for _, t := range slices.Clone(g.PeekPerson(who).Powers.Timers) {
		isOfSpell := t.Key == l.timerKey() || strings.HasPrefix(t.Key, l.timerKey()+"/")
		if isOfSpell && t.From == l.caster {
			powers.End(g, g.Person(who), t.Key)
		}
	}
}

// dispelActions lists the lasting spells that p could dispel: those in the fight that p is
// in, or else any.
func (p person) dispelActions(w *domain.World) []domain.Action {
	if !p.knowsMagick() {
		return nil
	}
	e := w.Fight()
	isFighting := e != nil && e.Token(p.ID) != nil
	atHand := w.Characters(
		func(c *domain.Character) bool { return c.InPlay() && (!isFighting || e.Token(c.ID) != nil) },
	)
	var actions []domain.Action
	for _, l := range lastingSpellsOn(w, atHand) {
		action := verbDispel.Action(p, msg("action.dispel", l.Name), ruleDispel, dispelArgs{Key: l.key()})
		action.Detail = msg("progress", text.Of(formulaSL), p.Dispelling[l.key()], l.slToDispel())
		if caster := w.Character(l.caster); caster != nil {
			action.Detail = text.Dots(caster.Title(), action.Detail)
		}
		action.Barred = p.magicRefusal(skillMagick)
		action.Rare = true
		actions = append(actions, action)
	}
	return actions
}

// amountOf takes any dice at their lowest, since what lasts is not rolled.
func (c casting) amountOf(f formula) int { return f.dice(c.caster, c.result.sl).Min() }

// inNumbers words a formula as it comes to in this casting.
func (c casting) inNumbers(f formula) text.Msg { return text.Of(c.amountOf(f)) }
