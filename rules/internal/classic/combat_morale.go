package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const (
	moraleNeverFights = 2
	moraleNeverBreaks = 12
	// passesThatEndChecks is how many passed checks make a side fight to the end.
	passesThatEndChecks = 2
)

// sideMorale is how a side's morale checks have gone so far.
type sideMorale struct {
	// CheckedStage is the stage of the losses that it last checked for.
	CheckedStage int `json:"shocks,omitempty"`
	Passes       int `json:"passes,omitempty"`
}

// losses are a cause for a morale check.
type losses struct {
	// stage is 1 for a side's first cause and 2 for its second.
	stage int
	// message names the cause.
	message string
}

var (
	noLosses        = losses{}
	firstWound      = losses{stage: 1, message: "shock.first-hit"}
	quarterHPLeft   = losses{stage: 2, message: "shock.quarter"}
	firstDeath      = losses{stage: 1, message: "shock.first-death"}
	halfOfGroupDown = losses{stage: 2, message: "shock.half-down"}
)

func (s *fightState) moraleOf(side domain.Side) *sideMorale {
	if side == domain.Party {
		return &s.PartyMorale
	}
	return &s.FoesMorale
}

// morale explains the highest 2D6 on which p stands firm.
func (p person) morale() domain.Terms {
	terms := domain.Terms{term(p.Morale, ruleMorale, "morale")}
	isWeariness := func(t domain.Term) bool { return t.Rule == ruleOverland }
	return append(terms, slices.DeleteFunc(p.blessings(), isWeariness)...)
}

func (p person) checksMorale() bool {
	return p.Morale > 0 && p.Morale < moraleNeverBreaks && p.canAct()
}

func (p person) neverFights() bool { return p.Morale > 0 && p.Morale <= moraleNeverFights }

// lossesOf returns the gravest cause for a check that a side has met.
func (f *fight) lossesOf(side domain.Side) losses {
	var group []person
	for _, c := range f.Combatants {
		if c.Side == side && c.JoinedAble {
			group = append(group, f.person(c.Who))
		}
	}
	if len(group) == 1 {
		return loneLosses(group[0])
	}
	return groupLosses(group)
}

func loneLosses(p person) losses {
	switch {
	case p.hp()*4 <= p.maxHP().Total():
		return quarterHPLeft
	case p.Damage > 0:
		return firstWound
	default:
		return noLosses
	}
}

func groupLosses(group []person) losses {
	down := len(rulekit.Without(group, person.canAct))
	switch {
	case down == 0:
		return noLosses
	case down*2 >= len(group):
		return halfOfGroupDown
	case slices.ContainsFunc(group, person.isDead):
		return firstDeath
	default:
		return noLosses
	}
}

// moraleCheckDue says why a side should check its morale now. It is zero if there
// is no need.
func (f *fight) moraleCheckDue(side domain.Side) text.Msg {
	morale := f.moraleOf(side)
	if morale.Passes >= passesThatEndChecks || !slices.ContainsFunc(f.members(side), person.checksMorale) {
		return text.Msg{}
	}
	if suffered := f.lossesOf(side); suffered.stage > morale.CheckedStage {
		return msg(suffered.message)
	}
	if slices.ContainsFunc(f.standing(side), person.neverFights) {
		return msg("shock.craven")
	}
	return text.Msg{}
}

// mustCheckMorale reports whether a check is due on p's side, and concerns p.
func (f *fight) mustCheckMorale(p person) bool {
	return p.checksMorale() && !f.moraleCheckDue(f.sideOf(p)).IsZero()
}

const verbMorale rulekit.Verb[sideArgs] = "classic:morale"

// checkMorale makes one roll for a side, and holds it against each member's morale.
func (g *game) checkMorale(args sideArgs) error {
	f := g.fight()
	if f == nil {
		return errNotFighting
	}
	side := args.Side
	checking := rulekit.Filter(f.members(side), person.checksMorale)
	if len(checking) == 0 {
		return fail("error.no-morale")
	}

	cause := f.moraleCheckDue(side)
	ask := checking[0].Ask(ruleMorale, msg("roll.morale"))
	ask.Title = text.M("journal.of", sideName(side), ask.Label)
	ask.Note = cause
	roll := rulekit.Roll(g, ask, dice.D(2, 6))
	broken := rulekit.Filter(checking, func(p person) bool { return p.neverFights() || roll > p.morale().Total() })

	morale := f.moraleOf(side)
	if len(broken) > 0 {
		g.rout(f, broken, ask, roll)
	} else {
		morale.Passes++
		head := msg("event.stands", sideName(side), roll, checking[0].morale().Total())
		g.Tell(domain.Event{Rule: ruleMorale, Head: head, Detail: cause}) // for the GM alone
	}
	morale.CheckedStage = f.lossesOf(side).stage
	return nil
}

// rout asks whether those whose morale has failed flee or surrender.
func (g *game) rout(f *fight, broken []person, ask domain.Ask, roll int) {
	ask.Label = msg("ask.broken", roll)
	options := rulekit.LabelledOptions(messages, "condition.", fled, surrendered)
	chosen := conditionID(g.Choose(domain.Choice{Ask: ask, Options: options}))

	head := msg("event.breaks", namesOf(broken), roll)
	if chosen == fled {
		g.Log(nobody, ruleMorale, head)
		defer g.Consequences()()
		for _, p := range broken {
			if f.hasNoWayOut(p) == nil {
				g.runAway(f, p)
			} else {
				g.layDownArms(f, p)
			}
		}
		return
	}
	var effects []domain.Effect
	for _, p := range broken {
		f.releaseHolds(p.ID)
		effects = append(effects, p.addCondition(condition{ID: chosen}))
	}
	g.logSameEffect(nobody, ruleMorale, head, effects)
}
