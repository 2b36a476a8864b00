package cthulhu

import (
	"cmp"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
)

// combatID names one of the two sets of house rules for combat.
type combatID string

const (
	combatOneAction combatID = "one-action"
	combatPoints    combatID = "action-points"
)

// style is everything in which the two sets of combat rules differ. The rest of
// the package asks it, and never which style it is.
type style interface {
	turnRules
	blowRules
	careRules
	tacticRules
}

// turnRules say who acts when, and what that uses up.
type turnRules interface {
	upNext(f combat) upNext
	// anything is a deed that no rule of its own describes.
	anything() deed
	bar(f combat, p person, d deed) *domain.Refusal
	pay(f combat, p person, d deed)
	endTurn(g *game, f combat, p person)
	roundEnds(g *game, f combat, p person)
	reach(f combat, p person) map[grid.Cell]int
	move(g *game, f combat, p person, to grid.Cell) error

	// describe adds the style's own part to the view of a round.
	describe(f combat, view *domain.FightView)
	status(f combat, p person) text.Msg
	actions(f combat, p person) []domain.Action
	// cost words what a deed uses up.
	cost(d deed) text.Msg
}

// blowRules carry an attack from its choosing to its damage.
type blowRules interface {
	// modes lists the ways in which p can use a, the best first.
	modes(p person, a arm) []mode
	// offer gives what a blow costs, and why it cannot be struck at anyone.
	offer(f combat, b blow) (cost text.Msg, bar *domain.Refusal)
	// objection says why a blow cannot be struck at its target, which is as far
	// off as its metres say, and preview describes it too.
	objection(f combat, b blow) *domain.Refusal
	preview(f combat, b blow) domain.Target
	attack(g *game, f combat, b blow, c domain.Command) error
	// pointBlank is the greatest distance at which p's shots are doubled.
	pointBlank(p person) int
	chance(f combat, b blow) domain.Terms
	// mishap follows an attack roll that jammed, fumbled or did both.
	mishap(g *game, b blow, jammed, fumbled bool)
	// hit follows a good attack roll, and land is the part from the defence on.
	hit(g *game, f combat, b blow)
	land(g *game, f combat, b blow)
	// armour is what meets a hit on that part of p.
	armour(p person, at bodyPart) domain.Term
	// grips are what a holder can do to the victim, and seized follows the
	// taking of a hold.
	grips(victim person) []grip
	seized(f combat, b blow)
}

// careRules treat wounds and madness, in a fight or out of one.
type careRules interface {
	// treatments lists what p can try on the patient.
	treatments(p, patient person) []treatment
	// calming is Psychoanalysis, and calmed what its success does.
	calming() deed
	calmed(g *game, p, patient person)
	// beyondSaving reports whether p's wounds kill whatever is done.
	beyondSaving(p person) bool
}

// tacticRules are for a combatant who is played by the program.
type tacticRules interface {
	// remedies put p and p's weapons back in order.
	remedies(f combat, p person) []domain.Action
	// closeIn takes p towards the first of the foes to whom there is a way.
	closeIn(f combat, p person, foes []sighting) (domain.Command, bool)
	// holdsFire reports whether p does best to keep a weapon for the turn proper.
	holdsFire(f combat, p person, weapon string) bool
}

func (id combatID) style() style {
	if id == combatPoints {
		return actionPoints{}
	}
	return oneAction{}
}

// combatIn is the style of an encounter, which may be nil. A fight keeps the
// one that it began with.
func (b *book) combatIn(e *domain.Encounter) combatID {
	if e == nil {
		return b.combat
	}
	if running, ok := e.State.(*fight); ok {
		return cmp.Or(running.Style, combatOneAction)
	}
	return cmp.Or(combatID(e.Options[optionCombat.ID]), b.combat)
}

// style is that of the fight that is on, or else the campaign's.
func (g *game) style() style { return g.book.combatIn(g.Before.Fight()).style() }

// deedKind is a sort of thing to do on a turn.
type deedKind int

const (
	// deedChore is neither an attack nor a skill: reloading, getting up.
	deedChore deedKind = iota
	deedMove
	deedAttack
	deedSkill
)

// deed is something to do on a turn. With one action a round they all cost the
// same.
type deed struct {
	rule   domain.RuleID
	kind   deedKind
	points int
	// skill is the one that a deedSkill rolls.
	skill string
	// A declared deed comes before the round's first action, and a quick one may
	// come in the firearm round.
	declared, quick bool
}

// act pays for a deed, if the rules or the keeper allow it.
func (g *game) act(f combat, p person, d deed) error {
	if err := g.Allow(f.style.bar(f, p, d)); err != nil {
		return err
	}
	f.style.pay(f, p, d)
	return nil
}

// action offers a deed.
func (f combat) action(p person, label text.Msg, d deed, c domain.Command) domain.Action {
	return domain.Action{Label: label, Cost: f.style.cost(d), Rule: d.rule, Command: c, Barred: f.style.bar(f, p, d)}
}
