package warhammer

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

func barred(a domain.Action, bars ...*domain.Refusal) domain.Action {
	a.Barred = cmp.Or(bars...)
	return a
}

// situationActions are those that only p's present plight offers.
func (f combat) situationActions(p person) (actions []domain.Action) {
	bar := f.actionBar(p)
	if f.state(p).Breakaway {
		actions = append(actions, p.action("hit-and-run", ruleHitAndRun, verbHitAndRun, ""))
	}
	if p.is(prone) {
		actions = append(actions, barred(p.action("stand", ruleConditions, verbStand, ""), f.standBar(p)))
	}
	for _, a := range p.escapes(f.grappler(p) != "") {
		actions = append(actions, barred(a, bar))
	}
	switch {
	case f.grappler(p) != "":
		actions = append(actions,
			barred(p.action("wrestle", ruleGrappleTurn, verbWrestle, ""), bar),
			barred(p.action("release", ruleGrappleRelease, verbRelease, ""), f.releaseBar(p)))
	case len(f.engaged(p)) > 0:
		actions = append(actions,
			barred(p.action("disengage", ruleDisengage, verbDisengage, ""), f.disengageBar(p)),
			barred(p.action("dodge-away", ruleDodgeAway, verbDodgeAway, ""), bar, f.leaveBar(p)),
			barred(p.action("flee", ruleFlee, verbFlee, ""), f.leaveBar(p)))
	default:
		actions = append(actions, barred(p.action("sprint", ruleSprint, verbSprint, ""), bar, f.sprintBar(p)))
	}
	return append(actions, p.resolveActions()...)
}

// escapes are the ways out of flames and bonds.
func (p person) escapes(grappling bool) (actions []domain.Action) {
	if p.is(ablaze) {
		actions = append(actions, p.action("smother", ruleConditions, verbShakeOff, string(ablaze)))
	}
	if p.is(entangled) && !grappling {
		actions = append(
			actions,
			p.action(
				"break-free",
				ruleConditions,
				verbShakeOff,
				string(entangled),
				say.Input(inputStrength, domain.NumberField, usualBonds),
			),
		)
	}
	return actions
}

// mostSpellsShown is how many spells stand in the panel before the rest go to its menu.
const mostSpellsShown = 3

func (f combat) spellActions(p person, foes []person) (actions []domain.Action) {
	bar := f.actionBar(p)
	for i, s := range p.Spells {
		targets := foes
		if !s.hostile() {
			targets = append([]person{p}, f.others(p, true)...)
		}
		if s.aimed() && len(targets) == 0 {
			continue
		}
		a := barred(p.castAction(s), bar, p.spellBar(s, skillMagick))
		a.Attack = s.Missile
		a.Rare = i >= mostSpellsShown && !p.primed(s)
		if s.aimed() {
			a.Targets = f.aimedAt(targets, func(on person) (text.Msg, *domain.Refusal) {
				if s.Touch {
					return text.Msg{}, f.touchBar(p, on)
				}
				return text.Msg{}, nil
			})
		}
		actions = append(actions, a)
		if s.Missile && !s.Touch {
			a.Label, a.Rule, a.Command, a.Rare = say.Msg(
				"action.by-touch",
				s.Name,
			), ruleTouch, a.Command.WithInput(
				inputTouch,
				domain.On,
			), true
			actions = append(actions, a)
		}
	}
	if len(p.Spells) > 0 {
		actions = append(actions, barred(p.channelAction(), bar))
	}
	return actions
}

func (p person) castAction(s spell) domain.Action {
	return domain.Action{
		Label:   s.Name.Msg(),
		Rule:    ruleCast,
		Command: p.command(verbCast, s.ID),
		Detail:  text.Dots(say.Msg("chance", p.castTrial(s).terms.Total()), say.Msg("cn", p.castingNumber(s))),
	}
}

// channelAction offers the spell that is under way, or else the hardest.
func (p person) channelAction() domain.Action {
	pick := say.MainInput("spell", domain.ChoiceField, slices.MaxFunc(p.Spells, func(a, b spell) int {
		return cmp.Or(p.Channelled[a.ID]-p.Channelled[b.ID], a.fullCN().Total()-b.fullCN().Total())
	}).ID)
	pick.Options = rulekit.OptionsOf(p.Spells)
	return p.action("channel", ruleChannel, verbChannel, "", pick)
}

func (p person) skillField(usual string) domain.Field {
	f := say.MainInput("skill", domain.ChoiceField, usual)
	f.Options = p.testOptions()
	return f
}

func (p person) climbAndLeap() []domain.Action {
	climb := p.action("climb", ruleClimb, verbClimb, "")
	leap := p.action("leap", ruleLeap, verbLeap, "")
	climb.Detail, leap.Detail = say.Msg("easy-climb", p.easyClimb()), say.Msg("easy-leap", p.movement().Total())
	return []domain.Action{climb, leap}
}

// otherActions are the rarer uses of a turn.
func (f combat) otherActions(p person) []domain.Action {
	treat := p.action("treat", ruleHealing, verbTreat, "")
	treat.Targets = f.aimedAt(append(f.others(p, true), p), func(patient person) (text.Msg, *domain.Refusal) {
		return text.Msg{}, f.touchBar(p, patient)
	})
	actions := append([]domain.Action{
		p.action(
			"aim",
			ruleModifiers,
			verbPrepare,
			string(aiming),
		),
		p.action("guard", ruleModifiers, verbPrepare, string(guarding)),
		p.action("assess", ruleAdvantage, verbUseSkill, aimAssess, p.skillField(skillPerception), difficultyField()),
		p.action("use-skill", ruleTest, verbUseSkill, "", p.skillField(skillAthletics), difficultyField()),
		treat,
	}, p.climbAndLeap()...)
	if p.is(broken) {
		actions = append(
			actions,
			p.action("hide", ruleConditions, verbUseSkill, aimHide, p.skillField(skillStealth), difficultyField()),
		)
	}
	for i, bar := 0, f.actionBar(p); i < len(actions); i++ {
		actions[i].Barred = bar
	}
	draw := say.MainInput("weapon", domain.ChoiceField, p.inHand().ID)
	draw.Options = rulekit.OptionsOf(p.weapons())
	return rulekit.Rare(append(actions, p.action("draw", ruleFreeAction, verbDraw, "", draw))...)
}
