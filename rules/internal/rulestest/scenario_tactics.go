package rulestest

import (
	"context"
	"fmt"
	"strings"

	"takuban/domain"
	"takuban/domain/desk"
)

func (r *reader) resize(rest string) {
	names, size := heading(rest)
	r.do(
		domain.Command{
			Verb:   domain.EditToken,
			Target: r.fight().ID,
			Who:    r.ids(names),
			Item:   domain.TokenSize,
			Value:  size,
		},
	)
}

func (r *reader) tactic(string) {
	tactician, plays := r.System.(domain.Tactician)
	if !plays {
		r.fail("the system has no tactics")
	}
	r.do(tactician.Tactic(r.world(), r.fight()))
}

func (r *reader) weigh(rest string) {
	names, rest := heading(rest)
	rest, want, _ := strings.Cut(rest, " = ")
	label, target, _ := strings.Cut(rest, " at ")
	attack := r.need(r.lookAt(names), label, control.acts).action
	c := r.withInputs(*attack, nil)
	c.Target = r.character(target).ID
	odds, err := desk.Weigh(context.Background(), r.System, r.world(), c)
	if got := fmt.Sprintf(
		"lands %.6g, damage %.6g, drops %.6g",
		odds.Lands,
		odds.Damage,
		odds.Drops,
	); err != nil || !attack.Attack ||
		got != want {
		r.fail("%q is an attack: %t, with odds %s (%v)", label, attack.Attack, got, err)
	}
	r.assertionHeld()
}
