package cthulhu

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// verbRetakeAttack corrects an attack roll, or the defence against it.
const verbRetakeAttack rulekit.Verb[retakeAttackArgs] = "cthulhu:retake-attack"

// retakeAttackArgs are the parts of an attack that the sheets cannot tell.
type retakeAttackArgs struct {
	Weapon      string     `from:"item"`
	Mode        attackMode `from:"value"`
	Target      domain.ID  `from:"target"`
	OldChance   int        `from:"number"`
	Style       styleID    `input:"style"`
	Metres      int        `input:"metres"`
	Bullets     int        `input:"bullets"`
	Undodgeable bool       `input:"undodgeable"`
	Aim         bodyPart   `input:"aim"`
	RunUp       int        `input:"run-up"`
	NoDegrees   bool       `input:"flat"`

	// Outcome is that of the attack roll. It and the rest are set only if the attack
	// roll stands, and the defence is what is corrected.
	Outcome domain.Outcome `input:"hit"`
	Hits    int            `input:"hits"`
	Doubled bool           `input:"doubled"`
	WithArt bool           `input:"trained"`
}

// retakeArgs returns what is needed to correct the attack's roll.
func (a attack) retakeArgs(f fight) retakeAttackArgs {
	args := retakeAttackArgs{
		Weapon:      a.weapon.Key,
		Mode:        a.mode,
		Target:      a.target.ID,
		Metres:      a.metres,
		Bullets:     a.bullets,
		Undodgeable: a.undodgeable,
		Aim:         a.aim,
		RunUp:       a.runUp,
		NoDegrees:   a.noDegrees,
	}
	if running, ok := f.State.(*fightState); ok {
		args.Style = running.Style
	}
	return args
}

// defenceRetake returns the command that corrects a dodge or a parry of the attack.
func (a attack) defenceRetake(f fight) *domain.Command {
	args := a.retakeArgs(f)
	args.Outcome = a.result.Outcome
	args.Hits = a.hits
	args.Doubled = a.doubled
	args.WithArt = a.withArt
	return verbRetakeAttack.Retake(a.attacker, args)
}

// retakeAttack plays an old attack again. The round has moved on, so it is played
// in a fight of its own, where the target has every defence.
func (g *game) retakeAttack(p person, args retakeAttackArgs) error {
	target, err := g.Target(args.Target)
	if err != nil {
		return err
	}
	w, err := p.attackWeapon(args.Weapon)
	if err != nil {
		return err
	}
	a := attack{
		attacker:        p,
		target:          target,
		weapon:          w,
		mode:            args.Mode,
		metres:          args.Metres,
		bullets:         args.Bullets,
		aim:             args.Aim,
		runUp:           args.RunUp,
		noDegrees:       args.NoDegrees,
		oldChance:       args.OldChance,
		result:          domain.Checked{Outcome: args.Outcome},
		undodgeable:     args.Undodgeable,
		withArt:         args.WithArt,
		hits:            args.Hits,
		damageModifiers: damageModifiers{doubled: args.Doubled},
	}
	f := g.fightIn(&domain.Encounter{State: &fightState{
		Style: args.Style,
		Combatants: map[domain.ID]*combatantState{
			p.ID:      {ParriesAgainst: target.ID},
			target.ID: {ParriesAgainst: p.ID},
		},
	}})

	if args.Outcome == "" {
		g.rollAttack(f, a)
	} else {
		f.style.resolveDefence(g, f, a)
	}
	return nil
}
