package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// stance is a way of giving a round over to defence.
type stance string

const (
	stanceDoubled stance = "doubled"
	stanceEndless stance = "endless"
)

const (
	dodgesARound      = 3
	criticalPenalty   = -20
	penaltyABullet    = -5
	fistWeaponPenalty = -20
)

var defending = deed{rule: ruleFullDefence, declared: true}

func (g *game) fullDefence(f combat, p person, c domain.Command) error {
	chosen, err := domain.Choice{Options: stances()}.Read(c.Value)
	if err != nil {
		return err
	}
	f.state(p).Stance = stance(chosen)
	g.tell(p, ruleFullDefence, msg("points.defends", p.Title(), msg("stance."+chosen)))
	return g.act(f, p, defending)
}

func stances() []domain.Option {
	return rulekit.LabelledOptions(say, "stance.", stanceDoubled, stanceEndless)
}

// reaction is something that can be done about a blow.
type reaction struct {
	domain.Option
	rule  domain.RuleID
	terms domain.Terms
	// skill is a dodge's or a parry's.
	skill skill
	// cover is set if an ally would take the blow.
	cover *cover
}

func newReaction(id string, label text.Msg, rule domain.RuleID, terms domain.Terms, notes ...text.Msg) reaction {
	detail := text.Dots(msg("percent", max(terms.Total(), 0)), text.Dots(notes...))
	return reaction{Option: domain.Option{ID: id, Label: label, Detail: detail}, rule: rule, terms: terms}
}

const defenceShield = "shield"

// steadfast doubles a dodge or a parry for one who does nothing else.
func (f combat) steadfast(p person, terms domain.Terms) domain.Terms {
	if f.state(p).Stance != stanceDoubled {
		return terms
	}
	return terms.With(
		rulekit.WithOperation(domain.Times, term(2, ruleFullDefence, "full-defence")),
	).With(
		domain.Term{Op: domain.AtMost, Amount: highestChance},
	)
}

func (f combat) dodges(b blow) []reaction {
	p := b.target
	state := f.state(b.target)
	nth := state.Dodges + 1
	if state.Stance == stanceEndless {
		nth = 1
	}
	if b.undodgeable || b.mode == modeFeint || state.NoDodge || nth > dodgesARound || p.pinned() {
		return nil
	}
	s := p.knownSkill(skillDodge)
	terms := f.steadfast(
		p,
		p.skillTerms(s),
	).With(
		rulekit.WithOperation(domain.DivideDown, term(nth, ruleFreeDefence, "nth-dodge", nth)),
	)
	if b.result.Outcome == domain.Critical {
		terms = terms.With(term(criticalPenalty, ruleCriticalHit, "critical"))
	}
	if hits := max(b.hits, 1); b.bullets > 0 {
		terms = terms.With(term(penaltyABullet*hits, ruleBurst, "hits", hits))
	}
	if terms.Total() <= 0 {
		return nil
	}
	r := newReaction(defenceDodge, msg("defence.dodge"), ruleFreeDefence, terms)
	r.skill = s
	return []reaction{r}
}

func (f combat) parries(b blow) (list []reaction) {
	p, shot := b.target, b.arm.Kind == kindGun
	if f.state(p).Parried || p.pinned() || shot && b.metres > 1 {
		return nil
	}
	offer := func(id string, label text.Msg, s skill, penalty int) {
		terms := p.skillTerms(s).With(term(penalty, ruleFistWeaponParry, "fist-weapon"))
		rule := ruleFreeDefence
		if shot {
			rule = ruleParryGun
		}
		r := newReaction(id, label, rule, f.steadfast(p, terms))
		r.skill = s
		list = append(list, r)
	}
	// A muzzle can be pushed aside as a fist can.
	bare := b.arm.Kind == kindUnarmed || shot
	art := b.artAgainst()
	if b.mode == modeSuplex {
		art = p.bestOf(skillBudo)
	}
	if bare && art.trained() && (b.mode != modeSuplex || p.Style == styleGrappling) {
		offer(defenceArt, msg("defence.with", art.label()), art, 0)
	}
	switch {
	case b.mode == modeFeint, b.mode == modeSuplex:
		return list
	case p.Beast:
	case b.arm.Grapples:
		offer(defenceGrapple, msg("defence.grapple"), p.knownSkill(skillGrapple), 0)
	case bare:
		s := p.bestOf(skillFist, skillKick)
		offer(s.ID, msg("defence.hands"), s, 0)
	default:
		if p.Knuckles {
			offer(skillFist, msg("defence.with", msg("field.knuckles")), p.knownSkill(skillFist), fistWeaponPenalty)
		}
		if p.Boots {
			offer(skillKick, msg("defence.with", msg("field.boots")), p.knownSkill(skillKick), fistWeaponPenalty)
		}
	}
	for _, a := range p.Arms {
		if a.parries() && !b.arm.Grapples && (!a.LongGun && !a.TwoHanded || !f.grappling(p) && !f.state(p).KitInHand) {
			offer(a.Key, msg("defence.with", a.Name), p.knownSkill(a.Skill), 0)
		}
	}
	return list
}

// shields offers the target's partner in a hold as a shield against a third.
func (f combat) shields(b blow) []reaction {
	p := b.target
	other := f.partner(b.target)
	if other.Character == nil || other.ID == b.attacker.ID || other.hp() <= 0 || !b.dealsDamage() {
		return nil
	}
	label := msg("points.shield-with", other.Title())
	return []reaction{newReaction(defenceShield, label, ruleHumanShield, p.derived(keyLuck), msg("value.luck"))}
}

// reactions lists what can still be done about a blow, and names the default:
// a cover that is being kept up, or the target's best defence, or its shield.
func (f combat) reactions(b blow, tried []string, coverable bool) (list []reaction, usual string) {
	if b.target.canDefend() {
		list = slices.Concat(f.dodges(b), f.parries(b), f.shields(b))
	}
	if coverable {
		list = append(list, f.glancing().covers(b)...)
	}
	list = slices.DeleteFunc(list, func(r reaction) bool { return slices.Contains(tried, r.ID) })
	usual, best := defenceNone, 0
	for _, r := range list {
		switch {
		case r.cover != nil && r.cover.kept:
			return list, r.ID
		case r.cover != nil, r.ID == defenceShield && usual != defenceNone:
		case r.terms.Total() > best:
			usual, best = r.ID, r.terms.Total()
		}
	}
	return list, usual
}

// react offers the reactions to a blow until one works or none is left. A cover
// that works changes the blow's target.
func (g *game) react(f combat, b *blow) (d defended) {
	var tried []string
	for coverable := true; ; {
		list, usual := f.reactions(*b, tried, coverable)
		if len(list) == 0 {
			return d
		}
		choice := domain.Choice{
			Ask:     ask(b.target, ruleFreeDefence, msg("defence-choice", b.target.Title())),
			Default: usual,
		}
		for _, r := range list {
			choice.Options = append(choice.Options, r.Option)
		}
		choice.Title, choice.Options = b.title(), append(
			choice.Options,
			rulekit.LabelledOptions(say, "defence.", defenceNone)...)
		chosen := g.Choose(choice)
		r := rulekit.Find(list, func(r *reaction) bool { return r.ID == chosen })
		tried = append(tried, chosen)
		switch {
		case r == nil:
			return d
		case r.cover != nil:
			tried = append(tried, r.cover.ids()...)
			coverable = !g.takeCover(f, b, *r, &d)
			if d.stopped {
				return d
			}
		case g.withstand(f, *b, *r, &d):
			return d
		default:
			coverable = false
		}
	}
}

// withstand rolls the target's own reaction, and reports whether it worked.
func (g *game) withstand(f combat, b blow, r reaction, d *defended) bool {
	p := b.target
	state := f.state(b.target)
	t := trial{Ask: ask(p, r.rule, r.Label), terms: r.terms}
	switch r.ID {
	case defenceShield:
		worked := g.try(p, t).Outcome.Succeeded()
		d.ends = append(d.ends, g.Consequences())
		if worked {
			d.human = f.partner(p)
		}
		return worked
	case defenceDodge:
		state.Dodges++
	default:
		state.Parried = true
	}
	d.outcome = g.rollDefence(f, b, d, r.skill, t)
	d.means = r.ID
	if d.outcome == domain.Fumble {
		g.fall(p, ruleCounter)
	}
	d.stopped = d.outcome.Succeeded()
	if !d.stopped {
		return false
	}
	if a := p.arm(r.ID); r.rule == ruleParryGun {
		f.state(b.attacker).Silenced = true
		g.tell(b.attacker, ruleParryGun, msg("points.gun-parried", b.attacker.Title()))
	} else if a != nil {
		d.parriedWith(*a, b)
	}
	return true
}

// strikeBack is the free counter that a critical or a special defence earns.
func (g *game) strikeBack(f combat, b blow, d defended) {
	p := b.target
	back, chosen := g.chooseCounter(f, b, ruleCounter, func(a arm) bool {
		fits := d.means == defenceDodge || d.means == a.Key || d.means == defenceArt && a.Kind == kindUnarmed
		return fits && f.wieldBar(p, a) == nil && (!a.Grapples || b.attacker.Shape != shapeFormless) &&
			(!a.Holstered || f.readied(p, a))
	})
	if !chosen {
		return
	}
	defer g.Consequences()()
	f.state(p).Drawn = f.state(p).Drawn || back.arm.Iai
	if d.outcome != domain.Critical {
		back.flat = true
		g.strike(f, back, nil)
		return
	}
	var spent []domain.Effect
	back.result.Outcome = domain.Success
	if back.arm.Capacity > 0 {
		spent = append(spent, p.alter(back.arm.Key, partLoaded, -1))
	}
	g.tell(p, ruleCounter, msg("points.sure-hit", back.label()), spent...)
	f.style.hit(g, f, back)
}
