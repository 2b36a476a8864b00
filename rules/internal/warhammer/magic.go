package warhammer

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The lores that every caster shares.
const lorePetty, loreArcane = "petty", "arcane"

type spell struct {
	rulekit.Entry
	CN   int    `json:"cn"`
	Lore string `json:"lore"`
	// Missile spells do Damage, and Touch spells must be laid on by hand.
	Missile   bool      `json:"missile,omitempty"`
	Touch     bool      `json:"touch,omitempty"`
	Damage    int       `json:"damage,omitempty"`
	Healing   int       `json:"healing,omitempty"`
	Condition condition `json:"condition,omitempty"`
	// Grimoire is set on a character's copy that is read, not learned.
	Grimoire bool `json:"grimoire,omitempty"`
}

func (s spell) hostile() bool { return s.Missile || s.Condition != "" }

func (s spell) aimed() bool { return s.hostile() || s.Healing > 0 }

// fullCN is the casting number before channelling.
func (s spell) fullCN() domain.Terms {
	terms := domain.Terms{say.Term(s.CN, ruleCast, "cn")}
	if s.Grimoire {
		terms = append(terms, rulekit.WithOperation(domain.Times, say.Term(2, ruleGrimoire, "grimoire")))
	}
	return terms
}

func (p person) primed(s spell) bool { return p.Channelled[s.ID] >= max(s.fullCN().Total(), 1) }

// castingNumber is 0 for a spell that has been channelled in full.
func (p person) castingNumber(s spell) int { return s.fullCN().Total() * oneIf(!p.primed(s)) }

func (p person) spellBar(s spell, key string) *domain.Refusal {
	if s.Grimoire && s.Lore != p.Lore && s.Lore != lorePetty && s.Lore != loreArcane {
		return say.Refuse(ruleGrimoire, "other-lore", s.Name, p.Title())
	}
	return p.trainedBar(p.known(key))
}

// magicTrial loses an SL for each point of the caster's thickest armour.
func (p person) magicTrial(rule domain.RuleID, key string) trial {
	t := p.trial(rule, key).asAction()
	if _, most := p.armourRange(); most > 0 {
		t.shifts = domain.Terms{say.Term(-most, rule, "armour")}
	}
	t.degree = double
	return t
}

func (p person) castTrial(s spell) trial {
	t := p.magicTrial(ruleCast, skillMagick).withAdvantage()
	t.needs = p.castingNumber(s)
	t.strikes = s.Missile
	if s.Grimoire {
		t.rule = ruleGrimoire
	}
	t.title = say.Msg("casts", p.Title(), s.Name, t.needs)
	return t
}

// What a critical casting can buy.
const castAnyway, castCritical, castUnstoppable = "cast-anyway", "cast-critical", "cast-unstoppable"

// inputTouch has a missile delivered by hand.
const inputTouch = "touch"

func (g *game) cast(p person, c domain.Command) error {
	s := held(p.Spells, cmp.Or(c.Item, c.Value))
	if s == nil {
		return say.Fail("not-carried", p.Title())
	}
	f := g.combat()
	on := p
	touch := s.Touch || c.Inputs[inputTouch] == domain.On
	if s.aimed() {
		var err error
		on, err = g.target(c)
		if err != nil {
			return err
		}
	}
	bar := p.spellBar(*s, skillMagick)
	if touch {
		bar = cmp.Or(bar, f.touchBar(p, on))
	}
	return g.act(p, bar, func() {
		if s.hostile() {
			f.state(p).Target = on.ID
		}
		g.weave(*s, p, on, touch, again(p, c))
	})
}

// weave makes the casting test and applies all that comes of it.
func (g *game) weave(s spell, p, on person, touch bool, retake *domain.Command) {
	t := p.castTrial(s)
	t.strikes = t.strikes && !touch // the touch gives the location
	primed := p.primed(s)
	r := g.test(t)
	boon := ""
	if r.Outcome == domain.Critical {
		boon = g.pick(p, ruleCast, say.Msg("ask.critical-cast"), "", criticalBoons(s, r))
	}
	works := r.succeeded() && r.sl >= r.needs || boon == castAnyway
	detail := say.Msg("spell-fails")
	if overcasts := (r.sl - r.needs) / 2; works && overcasts > 0 {
		detail = say.Msg("overcasts", overcasts)
	} else if works {
		detail = say.Msg("spell-works")
	}
	e := r.event(r.title, detail, p.spill()...)
	e.Retake = retake
	g.report(p, e)

	defer g.Consequences()()
	if works && s.hostile() && boon != castUnstoppable {
		r.sl, works = g.dispel(r, boon == castAnyway)
	}
	if works {
		g.deliver(s, r, on, touch, boon == castCritical)
	}
	if !g.Estimating() {
		g.miscast(p, oneIf(r.Outcome == domain.Critical || r.Outcome == domain.Fumble)+oneIf(primed && !r.succeeded()))
	}
}

func criticalBoons(s spell, r result) []domain.Option {
	switch {
	case r.sl < r.needs:
		return []domain.Option{choice(castAnyway)}
	case s.Missile:
		return []domain.Option{choice(castCritical), choice(castUnstoppable)}
	}
	return []domain.Option{choice(castUnstoppable)}
}

// dispel lets one of the caster's foes oppose a casting, and gives the SL that
// are left and whether the spell still works.
func (g *game) dispel(cast result, anyway bool) (sl int, works bool) {
	f := g.combat()
	rival := rulekit.Find(f.others(cast.who, false), func(foe *person) bool {
		squares, _ := f.squares(cast.who, *foe)
		return foe.Advances[skillMagick] > 0 && !foe.defenceless() && !f.state(*foe).Dispelled &&
			squares*yardsASquare <= foe.stat(statWP)
	})
	if rival == nil || !rulekit.Confirm(g.Step, rival.ask(ruleDispel, say.Msg("ask.dispel", rival.Title())), true) {
		return cast.sl, true
	}
	p := g.person(rival.ID)
	f.state(p).Dispelled = true
	t := p.trial(ruleDispel, skillMagick).withAdvantage()
	t.title = say.Msg("dispels", p.Title())
	cast.strikes = false
	r := g.answer(t, t.against(cast.trial, &cast))
	r = g.offerPoints(r, &cast, lead(r, cast) <= 0)
	sl = cast.sl - max(r.sl, 0)
	works = lead(cast, r) >= 0 && (anyway || sl >= cast.needs)
	detail := say.Msg("spell-fails")
	if works {
		detail = say.Msg("spell-works")
	}
	g.report(p, r.event(t.title, detail))
	return sl, works
}

// deliver applies a spell that has been cast.
func (g *game) deliver(s spell, cast result, on person, touch, critical bool) {
	p, roll := cast.who, cast.Roll
	if touch && s.hostile() {
		g.combat().engage(p, on)
		t := p.trial(ruleTouch, skillBrawling).withAdvantage()
		t.title = say.Msg("touches", p.Title(), on.Title())
		t.strikes = s.Missile
		r := g.test(t)
		g.report(p, r.event(t.title, text.Msg{}))
		if !r.succeeded() {
			return
		}
		roll = r.Roll
	}
	if s.Missile {
		g.Landed()
		at, cause := g.struck(p, roll)
		damage := domain.Terms{{Amount: s.Damage, Label: s.Name.Msg(), Rule: ruleMissile}}.
			With(say.Term(cast.sl, ruleMissile, "levels")).With(p.bonusTerm(statWP, 1, ruleMissile))
		if !g.suffer(
			on,
			harm{
				rule:     ruleMissile,
				cause:    cause,
				terms:    atLeast(on.soak(damage, on.points(at)), 1),
				at:       &at,
				critical: critical,
			},
		) {
			return
		}
		g.note(p, ruleAdvantage, g.gainAdvantage(p))
		if critical && !on.is(dead) && !g.Estimating() {
			g.scoreCritical(p, on, roll)
		}
	}
	if s.Condition != "" {
		g.note(on, ruleCast, on.afflict(s.Condition, 1))
	}
	if s.Healing > 0 && on.healingBar() == nil {
		g.note(on, ruleCast, slices.Concat(on.heal(s.Healing), on.recover(bleeding, s.Healing)))
	}
}
