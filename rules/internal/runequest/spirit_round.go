package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// The things that only a spirit declares.
const (
	actionSpiritAttack actionKind = "spirit-attack"
	// actionAppear takes the round, and ends being unseen.
	actionAppear actionKind = "appear"
)

// spiritState is what spirits add to a fighter's state.
type spiritState struct {
	// Opponents are those whom the fighter met in spirit combat in round FoughtIn.
	Opponents []domain.ID `json:"opponents,omitempty"`
	FoughtIn  int         `json:"round,omitempty"`
	// Casts are the spells that the fighter's spirits have begun.
	Casts []spiritCast `json:"casts,omitempty"`
}

func (s spiritState) clone() spiritState {
	s.Opponents = slices.Clone(s.Opponents)
	s.Casts = slices.Clone(s.Casts)
	return s
}

// spiritOpponents lists those whom p has met in spirit combat in this round.
func (f fight) spiritOpponents(p person) []domain.ID {
	if state := &f.fighter(p).Spirits; state.FoughtIn == f.Round {
		return state.Opponents
	}
	return nil
}

func (f fight) noteSpiritCombat(p, foe person) {
	state := &f.fighter(p).Spirits
	state.Opponents = append(f.spiritOpponents(p), foe.ID)
	state.FoughtIn = f.Round
}

// spiritRefusal objects to what a spirit cannot do, or cannot have done to it, or is nil.
func (f fight) spiritRefusal(p person, before []plannedAction, i intent) *domain.Refusal {
	isSpiritAttack := func(a plannedAction) bool { return a.Kind == actionSpiritAttack }
	needsBody := i.isAttack() || i.Kind == actionSlam || i.Kind == actionOverrun || i.Kind == actionCover
	switch {
	case i.Kind == actionSpiritAttack && (slices.ContainsFunc(before, isSpiritAttack) || f.rank() > spiritSRM):
		return messages.Refuse(ruleSpiritCombat, "spirit.bar.once-a-round")
	case i.Kind == actionSpiritAttack:
		attacker := duelist{person: p}
		return attacker.attackRefusal(attacker.opponentIn(f.peek(i.Target)))
	case needsBody && i.Target != "" && f.peek(i.Target).isSpirit():
		return messages.Refuse(ruleSpirits, "spirit.bar.no-body", f.peek(i.Target).Title())
	case needsBody && p.isSpirit():
		return messages.Refuse(ruleSpirits, "spirit.bar.no-body", p.Title())
	}
	return nil
}

// attackAsSpirit is the round's exchange between two, unless the other has already begun it.
func (g *game) attackAsSpirit(f fight, p, target person) {
	if slices.Contains(f.spiritOpponents(p), target.ID) {
		return
	}
	f.hoverBeside(p, target)
	attacker := duelist{person: p}
	defender := attacker.opponentIn(target)
	if defender.source == nil {
		f.noteSpiritCombat(p, target)
		f.noteSpiritCombat(target, p)
	}
	g.spiritCombat(f, attacker, defender, false)
}

// hoverBeside puts a spirit next to its target, where there is room. Nothing bars its way.
func (f fight) hoverBeside(p, target person) {
	if f.areNear(p, target) {
		return
	}
	for _, c := range f.cellsAround(target) {
		if f.fits(p, c) {
			f.place(p, c)
			f.face(p, target)
			return
		}
	}
}

func (g *game) appear(f fight, p person) {
	g.Log(p, ruleSpirits, f.withRank(msg("spirit.appears", p.Title())), p.endConditions(unseen)...)
}

// keepsMindOnAction is the INT × 3 that someone with a body needs to act during spirit
// combat. It is rolled once, before the way to the target.
func (g *game) keepsMindOnAction(f fight, p person, action *plannedAction) bool {
	if p.isSpirit() || action.Concentrated || len(f.spiritOpponents(p)) == 0 {
		return true
	}
	action.Concentrated = true
	check := p.statCheck(statINT, 3, ruleSpiritCombat).withPurpose(p, msg("spirit.acting"))
	return g.rollCheck(p, check).Outcome.Succeeded()
}

// spiritCast is a spell that an allied or bound spirit casts, beside whatever its owner does.
type spiritCast struct {
	plannedAction
	// Round is the one in which it takes effect.
	Round int `json:"round"`
}

// dueSpiritCasts lists the spells of p's spirits that take effect in this round.
func (f fight) dueSpiritCasts(p person) []dueAction {
	var due []dueAction
	casts := f.fighter(p).Spirits.Casts
	for i := range casts {
		cast := &casts[i]
		if cast.Round == f.Round && !cast.Done && !f.hasLapsed(&cast.plannedAction) && !p.isRouted() {
			due = append(due, dueAction{actor: p, action: &cast.plannedAction, rank: max(cast.Rank, f.rank())})
		}
	}
	return due
}

// lastCastBy points at the latest spell of one of p's spirits that lands in this round or later.
func (f fight) lastCastBy(p person, spirit *magicSource) *spiritCast {
	casts := f.fighter(p).Spirits.Casts
	for i := range slices.Backward(casts) {
		if casts[i].Round >= f.Round && p.sourceOfSpell(casts[i].Item) == spirit {
			return &casts[i]
		}
	}
	return nil
}

// proposeSpiritCast works out when a spirit would finish a spell that it began now, and
// whether it can. It takes SRM 1 + MP, and a spirit casts once in a round.
func (f fight) proposeSpiritCast(p person, i intent) proposal {
	c := i.casting(p)
	terms := domain.Terms{term(spiritSRM, ruleAlliedSpirit, "spirit")}
	terms = terms.With(namedTerm(c.mpCost(), ruleCastTime, "MP"))
	terms = terms.With(term(f.rank(), ruleChangeAction, "now"))
	proposed := proposal{parts: rankParts{duration: terms}, refusal: f.spiritCastRefusal(p, i)}
	proposed.plannedAction = plannedAction{intent: i, Rank: terms.Total(), BySpirit: true}
	proposed.TargetStanding = c.Hostile && !f.peek(i.Target).isOut()
	spirit := p.spiritCaster(i.Item)
	if last := f.lastCastBy(p, spirit); last != nil && last.Done {
		proposed.refusal = messages.Refuse(ruleAlliedSpirit, "spirit.bar.casting", spirit.title())
	}
	return proposed
}

func (f fight) spiritCastRefusal(p person, i intent) *domain.Refusal {
	if metres := f.rangeOf(p, i); i.needsContact(p) && metres > 1 {
		return messages.Refuse(ruleSpells, "bar.out-of-range", metres, 1)
	}
	return f.spellRefusal(p, i)
}

// addSpiritCast begins a spirit's spell, in place of any that it has not finished.
func (f fight) addSpiritCast(p person, proposed proposal) {
	cast := spiritCast{plannedAction: proposed.plannedAction, Round: f.Round}
	cast.Forced = proposed.refusal != nil
	roundsLater := (cast.Rank - 1) / ranksPerRound
	cast.Round += roundsLater
	cast.Rank -= roundsLater * ranksPerRound
	state := &f.fighter(p).Spirits
	isOver := func(old spiritCast) bool {
		return old.Round < f.Round || !old.Done && p.sourceOfSpell(old.Item) == p.sourceOfSpell(cast.Item)
	}
	state.Casts = append(rulekit.Without(state.Casts, isOver), cast)
}

const verbSpiritCast rulekit.Verb[castArgs] = "runequest:spirit-cast"

// declareSpiritCast has one of p's spirits begin a spell. It is no declaration of p's own.
func (g *game) declareSpiritCast(f fight, p person, args castArgs) error {
	c, err := p.newCasting(args.Spell, args.Power, sorceryLevels{})
	spirit := p.spiritCaster(args.Spell)
	if err != nil || spirit == nil {
		return unknownItem(args.Spell)
	}
	if !f.isPresent(args.Target) {
		return rulekit.ErrNoTarget
	}
	proposed := f.proposeSpiritCast(p, intent{Kind: actionCast, Item: c.key, Target: args.Target, Power: c.power})
	if err := g.Allow(proposed.refusal); err != nil {
		return err
	}
	f.addSpiritCast(p, proposed)
	g.Report(p, domain.Event{
		Rule:   ruleAlliedSpirit,
		Head:   f.describeDeclaration(p, proposed.plannedAction),
		Detail: proposed.parts.terms().Msg(),
		Terms:  proposed.parts.terms(),
	})
	return nil
}

// finishSpiritCast casts a spirit's spell whose strike rank has come, if it still can.
func (g *game) finishSpiritCast(f fight, p person, action *plannedAction) {
	action.Done = true
	if !action.hasMeans(p) {
		g.Log(p, ruleAlliedSpirit, msg("gives-up", p.Title(), action.label(p)))
		return
	}
	if refusal := f.spiritCastRefusal(p, action.intent); refusal != nil && !action.Forced {
		g.Log(p, refusal.Rule, refusal.Why)
		return
	}
	g.cast(f, p, g.Person(action.Target), action.casting(p))
}
