package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// isHelpless reports whether p can neither act nor defend.
func (p person) isHelpless() bool { return p.isOut() || p.has(surprised) }

func (p person) helplessRefusal() *domain.Refusal {
	switch {
	case p.isOut():
		return refuse(ruleWounds, "is-out", p.Title())
	case p.has(surprised):
		return refuse(ruleSurprise, "hindered", p.Title(), surprised.name())
	}
	return nil
}

// turnRefusal lets whoever acted last finish moving, until someone else begins.
func (f fight) turnRefusal(p person) *domain.Refusal {
	if p.isHelpless() {
		return p.helplessRefusal()
	}
	isFinishingTurn := f.LastToAct == p.ID && f.state(p).Acted
	if !f.includes(p) || isFinishingTurn || f.whoseTurn() == p.ID {
		return nil
	}
	return refuse(ruleInitiative, "not-their-turn", p.Title())
}

// attackActionRefusal is for the turn's one action, if that is an attack with a weapon.
func (f fight) attackActionRefusal(p person) *domain.Refusal {
	if f.state(p).Acted {
		return refuse(ruleRound, "has-acted", p.Title())
	}
	return firstRefusal(f.turnRefusal(p), p.conditionRefusal(stunned, losesAction, losesTurn))
}

// actionRefusal is for any other action, which someone whom a weapon let go early cannot take.
func (f fight) actionRefusal(p person) *domain.Refusal {
	if state := f.state(p); !state.Acted && (state.EarlyBy == byFastShot || state.EarlyBy == byFastWeapon) {
		return refuse(ruleInitiative, "went-early", p.Title())
	}
	return f.attackActionRefusal(p)
}

// takeAction spends p's action on do, unless actionRefusal or the action's own
// refusal forbids it. That ends the turn, though p may still use the move, unless p has
// a free attack left. A correction spends nothing.
func (g *game) takeAction(p person, refusal *domain.Refusal, do func()) error {
	return g.takeAttackAction(p, firstRefusal(g.fight().actionRefusal(p), refusal), do)
}

// takeAttackAction is takeAction for an attack with a weapon.
func (g *game) takeAttackAction(p person, refusal *domain.Refusal, do func()) error {
	if g.Correcting() {
		do()
		return nil
	}
	f := g.fight()
	if err := g.Allow(firstRefusal(f.attackActionRefusal(p), refusal)); err != nil {
		return err
	}
	state := f.state(p)
	state.Acted = true
	state.Done = true
	if p.has(losesMove) || state.EarlyBy == byFastShot {
		state.MoveSpent = true
	}
	f.LastToAct = p.ID

	g.logAside(p, ruleRound, p.endConditions(dualWielding)) // first, since the action may bring it again
	// Those that p gains during the action last until the next turn.
	ending := rulekit.Filter(untilNextTurn, p.has)
	do()
	g.logAside(p, ruleRound, p.endConditions(ending...))
	g.FollowUp(func() {
		if f.hasFreeAttackLeft(p) {
			state.Done = false
		}
	})
	return nil
}

// keepTurnOpenToMove lets p move on the map after an action. With no map the turn is over.
func (f fight) keepTurnOpenToMove(p person) { f.state(p).Done = !f.Board.Shown }

const verbEndTurn rulekit.Verb[noArgs] = "warhammer:end-turn"

func (g *game) endTurn(p person, _ noArgs) error {
	f := g.fight()
	state := f.state(p)
	state.Done = true
	state.CanHitAndRun = false
	f.LastToAct = p.ID
	g.Title = msg("ends-turn", p.Title())
	if !state.Acted {
		g.Log(p, ruleRound, g.Title, p.endConditions(untilNextTurn...)...)
	}
	return nil
}

const verbPrepare rulekit.Verb[conditionArgs] = "warhammer:prepare"

// prepare spends the action on aiming, or on going on the defensive.
func (g *game) prepare(p person, args conditionArgs) error {
	if args.Condition != aiming && args.Condition != onDefensive {
		return text.Fail("input.unknown-item", string(args.Condition))
	}
	// The condition comes afterwards, or an earlier one's end would take it away.
	if err := g.takeAction(p, p.frenzyRefusal(), func() {}); err != nil {
		return err
	}
	g.Log(p, ruleModifiers, p.Title(), p.addCondition(args.Condition, 1)...)
	return nil
}

// skillPurpose is what a success gives, when a skill is used as the action.
type skillPurpose string

const (
	// toAssess gives a point of Advantage.
	toAssess skillPurpose = "assess"
	// toHide removes a stack of Broken.
	toHide skillPurpose = "hide"
)

const verbUseSkill rulekit.Verb[useSkillArgs] = "warhammer:use-skill"

type useSkillArgs struct {
	Purpose    skillPurpose `from:"item"`
	Skill      string       `from:"value" ask:"skill"`
	Difficulty int          `input:"difficulty" ask:"difficulty" range:"-30..60"`
}

// useSkill spends the action on a check.
func (g *game) useSkill(p person, args useSkillArgs) error {
	request, err := g.trainedCheck(p, args.Skill, args.Difficulty)
	if err != nil {
		return err
	}
	return g.takeAction(p, nil, func() {
		result := g.makeCheck(request.asAction())
		e := result.event()
		e.Retake = verbUseSkill.Retake(p, args)
		if result.succeeded() {
			switch args.Purpose {
			case toAssess:
				e.Rule = ruleAdvantage
				e.Effects = append(e.Effects, g.gainAdvantage(p)...)
			case toHide:
				e.Effects = append(e.Effects, p.recoverFrom(broken, 1)...)
			}
		}
		g.Report(p, e)
		g.offerTreatment(args.Skill, result)
	})
}

const verbDraw rulekit.Verb[drawArgs] = "warhammer:draw"

type drawArgs struct {
	Weapon string `from:"value" ask:"weapon"`
}

// draw puts another weapon in hand, which is free. Before p has acted, changing
// to or from a Slow weapon changes p's place in the order.
func (g *game) draw(p person, args drawArgs) error {
	w, err := p.weapon(args.Weapon)
	if err != nil {
		return err
	}
	state := g.fight().state(p)
	changesSpeed := w.has(slow) != p.weaponInHand().has(slow)
	if (changesSpeed || w.has(slow)) && !state.Acted && state.EarlyBy == "" {
		state.GoesLast = w.has(slow)
	}
	g.Log(p, ruleFreeAction, msg("draws", p.Title(), w.Name), p.wield(w)...)
	return nil
}
