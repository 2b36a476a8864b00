package cthulhu

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const (
	aimPenalty = -20
	// oddShapePenalty is on grappling anything that is not wholly humanoid.
	oddShapePenalty = -20
	// feintDEX is the most that a feint can fool.
	feintDEX = 18
)

var modeRules = map[mode]domain.RuleID{
	modeBurst:  ruleBurst,
	modeWild:   ruleUnaimedFire,
	modeTwin:   ruleUnaimedFire,
	modeRush:   ruleRush,
	modeFeint:  ruleFeint,
	modeSuplex: ruleSuplex,
	modeTackle: ruleTackle,
	modeIai:    ruleIai,
}

func (a arm) pistol() bool { return a.Kind == kindGun && a.Skill == skillHandgun && a.inHand() }

func (actionPoints) modes(p person, a arm) []mode {
	strikes := a.Kind == kindUnarmed && !a.Grapples
	paired := a.pistol() && slices.ContainsFunc(p.Arms, func(other arm) bool {
		return other.Key != a.Key && other.pistol()
	})
	return p.openModes([]way{
		{
			modeIai,
			a.Iai && p.knownSkill(skillIai).trained(),
		},
		{modeBurst, a.Automatic},
		{"", true},
		{modeTackle, a.Grapples},
		{modeAimed, !a.Grapples && !a.Stuns},
		{modeWild, a.Kind == kindGun && !a.Slow},
		{modeTwin, paired},
		{modeRush, a.Key == skillFist || a.Key == skillKick},
		{modeFeint, strikes},
		{modeSuplex, a.Grapples},
		{modeKnockOut, a.Blunt && !a.ranged()},
	})
}

// wieldBar says why p cannot use a at all just now.
func (f combat) wieldBar(p person, a arm) *domain.Refusal {
	state := f.state(p)
	both := a.LongGun || a.TwoHanded
	switch {
	case a.Jammed > 0:
		return refuse(ruleJam, "is-jammed", a.Name)
	case a.Kind == kindGun && state.Silenced:
		return refuse(ruleParryGun, "points.silenced", p.Title())
	case both && state.KitInHand:
		return refuse(ruleFirstAidKit, "points.hand-full", p.Title())
	case both && f.grappling(p):
		return refuse(ruleGrapple, "points.two-handed", a.Name)
	}
	return a.readyBar()
}

// spare reports whether a blow is the second shot of an unaimed pair. With two
// pistols that is the other one's.
func (f combat) spare(b blow) bool {
	state := f.state(b.attacker)
	return state.Spare && state.Mode == b.mode && (state.Weapon == b.arm.Key) == (b.mode == modeWild)
}

func (f combat) attackDeed(b blow) deed {
	d := deed{rule: cmp.Or(modeRules[b.mode], ruleAttackCount), kind: deedAttack, points: 1}
	switch {
	case b.mode == modeIai, f.spare(b):
		d.points = 0
	case b.mode == modeBurst, b.mode == modeRush && b.arm.Key == skillKick:
		d.points = usualPoints
	case b.mode == modeRush, b.mode == modeSuplex:
		d.points = 2
	case b.mode == "", b.mode == modeAimed:
		d.quick = f.readied(b.attacker, b.arm)
	}
	return d
}

// countBar says why a blow is one more than the round allows.
func (f combat) countBar(b blow) *domain.Refusal {
	p := b.attacker
	state := f.state(b.attacker)
	switch {
	case b.mode == modeIai && state.UsedIai:
		return refuse(ruleIai, "points.one-iai")
	case b.mode == modeIai && state.Drawn:
		return refuse(ruleIai, "points.is-drawn", p.Title())
	case b.mode == modeTwin && state.KitInHand:
		return refuse(ruleFirstAidKit, "points.hand-full", p.Title())
	case b.mode == modeIai, f.spare(b), state.Attacks == 0:
	case state.With != b.arm.Key && b.mode != modeTwin:
		return refuse(ruleAttackCount, "points.one-weapon", p.Title())
	case state.Attacks >= max(b.arm.Shots, 1):
		return refuse(ruleAttackCount, "points.no-attacks", b.arm.Name, max(b.arm.Shots, 1))
	}
	return nil
}

func (s actionPoints) offer(f combat, b blow) (text.Msg, *domain.Refusal) {
	p := b.attacker
	d := f.attackDeed(b)
	cost := s.cost(d)
	if d.quick && f.upNext().shooter == p.ID && f.couldBurst(p) {
		cost = text.Dots(cost, msg("points.no-burst-after"))
	}
	return cost, cmp.Or(s.bar(f, p, d), f.wieldBar(p, b.arm), f.countBar(b), f.slowBar(p, b.arm), p.budoBar(b.mode))
}

// victimBar says why a blow cannot be struck at its target, wherever that stands.
func (f combat) victimBar(b blow) *domain.Refusal {
	foe, special := b.target, b.mode == modeRush || b.mode == modeFeint || b.mode == modeSuplex
	taunter := f.taunter(b.attacker)
	switch {
	case taunter != "" && taunter != foe.ID:
		return refuse(ruleTaunt, "points.is-taunted", b.attacker.Title(), f.person(taunter).Title())
	case special && foe.Unshakable:
		return refuse(modeRules[b.mode], "points.unshakable", foe.Title())
	case b.mode == modeFeint && foe.stat(statDEX) > feintDEX:
		return refuse(ruleFeint, "points.too-quick", foe.Title(), feintDEX)
	case b.arm.Grapples && b.mode != modeTackle && foe.Shape == shapeFormless:
		return refuse(ruleGrapple, "points.no-hold", foe.Title())
	case b.mode == modeAimed && len(b.aims()) == 0:
		return refuse(ruleAimWeakPoint, "points.no-parts", foe.Title())
	}
	return nil
}

func (actionPoints) objection(f combat, b blow) *domain.Refusal {
	if b.mode == modeTackle {
		return f.previewTackle(b).Barred
	}
	return cmp.Or(f.victimBar(b), b.reachBar())
}

func (s actionPoints) preview(f combat, b blow) domain.Target {
	// A suplex and a burst are shown as their defaults would make them.
	switch b.mode {
	case modeTackle:
		return f.previewTackle(b)
	case modeSuplex:
		b.arm.Damage = b.arm.Damage.DoubleDice()
	case modeBurst:
		b.bullets = min(b.arm.Loaded, longestBurst)
	default:
	}
	return f.preview(b, s.objection(f, b))
}

func (s actionPoints) attack(g *game, f combat, b blow, c domain.Command) (err error) {
	b.target, err = g.combatant(f, c)
	if err != nil {
		return err
	}
	p := b.attacker
	state := f.state(b.attacker)
	_, bar := s.offer(f, b)
	b.metres, _ = f.distance(p, b.target)
	if err := g.Allow(cmp.Or(bar, s.objection(f, b))); err != nil {
		return err
	}
	g.Title = b.title()
	d := f.attackDeed(b)
	owner := domain.ID(c.Inputs[inputOwner])
	switch {
	case b.mode == modeTackle:
		b, d.points = g.runUp(f, b)
	case f.Token(owner) != nil && f.person(owner).arm(b.arm.Key) != nil:
		b.arm = g.takeWeapon(p, f.person(owner), b.arm.Key, ruleIai)
	}
	s.pay(f, p, d)
	b.rule = d.rule
	b.metres = f.knownRange(b)
	if b.mode == modeIai {
		state.UsedIai = true
	} else if d.points > 0 {
		state.Attacks++
		state.With = b.arm.Key
		state.Spare = d.rule == ruleUnaimedFire
	}
	state.Drawn = state.Drawn || b.arm.Iai
	f.remember(b)

	b.aim = g.takeAim(f, b)
	switch b.mode {
	case modeBurst:
		g.burst(f, b, g.burstLength(b), true)
	case modeRush:
		g.strike(f, b, nil)
		if !p.out() && !g.Estimating() {
			g.strike(f, b, nil)
		}
	default:
		g.strike(f, b, nil)
	}
	f.closeTurn(p)
	return nil
}

// aims lists the parts of its target that a blow can be aimed at.
func (b blow) aims() []bodyPart {
	foe := b.target
	switch {
	case foe.Shape == shapeFormless:
	case b.mode == modeSuplex:
		return []bodyPart{bodyHead}
	case b.mode != modeAimed && b.mode != modeFeint:
	case foe.NoWeakPoint:
		return []bodyPart{bodyHead, bodyArm, bodyLeg}
	default:
		return []bodyPart{bodyHead, bodyWeakPoint, bodyArm, bodyLeg}
	}
	return nil
}

// headWorth is about what a blow to the head adds.
const headWorth = 3

// takeAim has the attacker pick a part, if the blow can be aimed.
func (g *game) takeAim(f combat, b blow) bodyPart {
	aims := b.aims()
	if len(aims) == 0 {
		return ""
	}
	choice := domain.Choice{Ask: ask(b.attacker, ruleAimWeakPoint, msg("points.aim-where"))}
	choice.Title = b.title()
	if b.mode != modeAimed {
		choice.Options = []domain.Option{
			{ID: defenceNone, Label: msg("aim.none"), Detail: msg("percent", f.style.chance(f, b).Total())},
		}
	} else if b.target.armourAt(bodyHead) > headWorth {
		choice.Default = string(bodyWeakPoint)
	}
	b.metres, _ = f.distance(b.attacker, b.target)
	for _, b.aim = range aims {
		detail := text.Dots(msg("percent", f.style.chance(f, b).Total()), msg("aim."+string(b.aim)+"-effect"))
		choice.Options = append(
			choice.Options,
			domain.Option{ID: string(b.aim), Label: msg("aim." + string(b.aim)), Detail: detail},
		)
	}
	if chosen := g.Choose(choice); chosen != defenceNone {
		return bodyPart(chosen)
	}
	return ""
}

func (actionPoints) pointBlank(person) int { return 1 }

var aimRules = map[bodyPart]domain.RuleID{
	bodyHead:      ruleAimHead,
	bodyArm:       ruleAimArm,
	bodyLeg:       ruleAimLeg,
	bodyWeakPoint: ruleAimWeakPoint,
}

// chance applies the other modifiers, then point-blank, then unaimed or aimed.
func (actionPoints) chance(f combat, b blow) domain.Terms {
	p := b.attacker
	terms := f.deedTerms(p, b.skill())
	if b.arm.Grapples && b.mode != modeTackle && b.target.Shape != "" {
		terms = terms.With(term(oddShapePenalty, ruleGrapple, "odd-shape"))
	}
	terms = f.withShooting(b, terms, rulePointBlank)
	switch {
	case b.steadied() && (b.mode == modeWild || b.mode == modeTwin), b.mode == modeTwin && p.Ambidextrous:
	case b.mode == modeWild, b.mode == modeTwin:
		terms = terms.With(rulekit.WithOperation(domain.DivideDown, term(2, ruleUnaimedFire, "wild")))
	case b.aim == "" && b.mode != modeAimed:
	case terms[len(terms)-1].Rule == rulePointBlank:
		terms = terms.With(term(aimPenalty, ruleModifierOrder, "aimed"))
	default:
		terms = terms.With(term(aimPenalty, aimRules[b.aim], "aimed"))
	}
	return terms
}

func (actionPoints) mishap(g *game, b blow, jammed, _ bool) {
	p := b.attacker
	a := b.attacker.arm(b.arm.Key)
	switch {
	case b.arm.Kind == kindGun && jammed && a != nil:
		rounds := 1
		if b.result.Roll == 100 || a.Malfunction == 100 {
			rounds = g.roll(p, ruleJam, msg("jam-length"), dice.D(1, 6))
		}
		g.combat().state(p).JustJammed = true
		g.tell(p, ruleJam, msg("jams", a.Name), p.alter(a.Key, partJammed, rounds-a.Jammed))
	case b.arm.Kind == kindGun:
	case jammed:
		g.malfunction(p, b.arm)
	default:
		g.pickMishap(p, a)
	}
}

// pickMishap has the keeper say what a fumble with a, which may be nil, brings.
func (g *game) pickMishap(p person, a *arm) {
	mishaps := []string{"fall", "none"}
	if a != nil && a.Kind != kindNatural {
		mishaps = slices.Insert(mishaps, 1, "drop")
	}
	switch g.choose(
		person{},
		ruleCriticalHit,
		msg("points.mishap", p.Title()),
		rulekit.LabelledOptions(say, "mishap.", mishaps...),
	) {
	case "fall":
		g.fall(p, ruleCriticalHit)
	case "drop":
		g.loseGrip(p, a.Key, ruleCriticalHit)
	}
}
