package runequest

import (
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// offer is the action that declares an intent, at any of the targets.
func (f combat) offer(p person, label text.Msg, i intent, targets ...person) domain.Action {
	a := domain.Action{
		Label:   label,
		Rule:    deedRules[i.Kind],
		Command: p.command(verbDeclare, i.Item).WithInput(inputDeed, string(i.Kind)),
	}
	if i.Style != "" {
		a.Command = a.Command.WithInput(inputStyle, string(i.Style))
	}
	if i.Moving {
		a.Command = a.Command.WithInput(inputMoving, domain.On)
	}
	a.Attack = i.Kind == deedAttack
	before := f.kept(p)
	if len(targets) == 0 {
		o := f.propose(p, before, i)
		a.Barred = o.bar
		if i.Kind != deedDefend && i.Kind != deedMove {
			a.Cost = rankMsg(o.Rank)
		}
	}
	for _, target := range targets {
		i.Target = target.ID
		o := f.propose(p, before, i)
		t := domain.Target{Who: target.ID, Detail: rankMsg(o.Rank), Barred: o.bar}
		if o.Metres > 0 {
			t.Detail = text.Dots(t.Detail, msg("metres", o.Metres))
		}
		if i.Kind == deedAttack {
			b := f.newBlow(p, target, i)
			t.Detail = text.Dots(t.Detail, f.odds(&b))
		}
		a.Targets = append(a.Targets, t)
	}
	return a
}

// marks lists the foes that p could attack, those still standing first.
func (f combat) marks(p person) []person {
	return append(f.standingFoes(p), slices.DeleteFunc(f.everyone(), func(o person) bool {
		return f.allied(p, o) || !o.out() || o.is(dead)
	})...)
}

func (f combat) attackOffers(p person, likeliest domain.ID) (actions []domain.Action) {
	foes := f.marks(p)
	usual := f.usualArm(p)
	arms := p.allArms()
	if len(foes) == 0 || usual == "" {
		return nil
	}
	at := slices.IndexFunc(arms, func(a arm) bool { return a.Key == usual })
	arms = slices.Concat(arms[at:at+1], arms[:at], arms[at+1:])
	var choices []domain.Option
	for _, a := range arms {
		choices = append(choices, domain.Option{ID: a.Key, Label: a.Name.Msg()})
		i := intent{Kind: deedAttack, Item: a.Key}
		action := f.offer(p, a.Name.Msg(), i, foes...)
		action.Rare = a.Key != usual && (a.Covers > 0 || a.natural() && !a.Horny)
		actions = append(actions, action)
		if a.Pointed && a.Key == usual {
			i.Style = stylePoint
			actions = append(actions, f.offer(p, msg("bracketed", a.Name, msg("style.point")), i, foes...))
		}
	}
	plain := intent{Kind: deedAttack, Item: usual}
	charge := plain
	charge.Moving = true
	if likeliest == "" {
		likeliest = foes[0].ID
	}
	if moving := f.offer(p, msg("moving-attack"), charge, foes...); !plain.shoots(p) {
		moving.Rule, moving.Rare, moving.Inputs = ruleMovingAttack, f.near(p, f.person(likeliest)), f.metresInput()
		actions = append(actions, moving)
		actions = append(
			actions,
			rulekit.Rare(f.offer(p, msg("wait-for-entry"), intent{Kind: deedWait, Item: usual}))...)
	}
	if apart := f.person(likeliest); !f.near(p, apart) {
		actions = append(actions, f.closingOffer(p, apart))
	}

	options := domain.Action{Label: msg("attack-options"), Rule: ruleAimedBlow, Command: actions[0].Command, Rare: true}
	second := []domain.Option{{Label: msg("none")}}
	for _, foe := range append(foes, f.allies(p)...) {
		options.Targets = append(options.Targets, domain.Target{Who: foe.ID})
		second = append(second, domain.Option{ID: string(foe.ID), Label: foe.Title()})
	}
	pulled := []domain.Option{{Label: msg("none")}}
	for _, sides := range []int{8, 6, 4, 3, 2} {
		pulled = append(pulled, domain.Option{ID: strconv.Itoa(sides), Label: text.Of("D" + strconv.Itoa(sides))})
	}
	options.Inputs = append([]domain.Field{
		words.Pick(inputWeapon, choices),
		words.Pick(
			inputStyle,
			append(
				[]domain.Option{{Label: msg("style.usual")}},
				rulekit.LabelledOptions(words, "style.", stylePoint, styleFlat, styleKnockout, styleThrow)...),
		),
		words.Pick(inputAim, append([]domain.Option{{Label: msg("none")}}, placesOn(foes)...)),
		words.Pick(inputPull, pulled),
		words.Pick(inputSplit, second),
	}, f.metresInput()...)
	return append(actions, options)
}

// closingOffer runs as far towards a foe as the round allows.
func (f combat) closingOffer(p, foe person) domain.Action {
	_, metres, _ := f.approach(p, foe)
	metres = min(metres, f.walkLimit(p))
	a := f.offer(p, msg("close-with", foe.Title()), intent{Kind: deedMove, Target: foe.ID, Metres: metres})
	a.Command.Target = foe.ID
	a.Cost = msg("metres", metres)
	a.Command = a.Command.WithInput(inputMetres, strconv.Itoa(metres))
	return a
}

// placesOn lists the locations that any of them has.
func placesOn(people []person) (options []domain.Option) {
	for _, p := range people {
		for _, l := range p.parts() {
			if !slices.ContainsFunc(options, func(o domain.Option) bool { return o.ID == l.ID }) {
				options = append(options, l.Option())
			}
		}
	}
	return options
}

// metresInput asks for a distance that no map gives.
func (f combat) metresInput() []domain.Field {
	if f.Board.Shown {
		return nil
	}
	return []domain.Field{words.Input(inputMetres, domain.NumberField, "")}
}

func (p person) powerInput(k *known) []domain.Field {
	if most := p.mostPower(k); most > 1 && (k.Fixed == 0 || k.Does == effectHealWound) {
		return []domain.Field{words.Input(inputPoints, domain.NumberField, strconv.Itoa(most))}
	}
	return nil
}

func (f combat) spellOffers(p person) (actions []domain.Action) {
	for _, k := range p.Spells {
		targets := append([]person{p}, f.allies(p)...)
		if k.heals() {
			targets = rulekit.Without(targets, func(o person) bool { return len(o.Wounds) == 0 })
		} else if k.Hostile {
			targets = f.standingFoes(p)
		}
		if len(targets) == 0 {
			continue
		}
		a := f.offer(p, k.at(k.Points), intent{Kind: deedCast, Item: k.ID, Power: p.mostPower(&k)}, targets...)
		a.Inputs, a.Detail = p.powerInput(&k), msg("percent", p.castChance(k.Divine).Total())
		if k.heals() {
			a.Inputs = append(a.Inputs, f.metresInput()...)
		}
		a.Rare = !k.heals() && !k.Hostile && f.Round > 1
		actions = append(actions, a)
	}
	return actions
}

// otherOffers are the actions that are neither an attack nor a spell.
func (f combat) otherOffers(p person) (common []domain.Action) {
	state := f.state(p)
	deed := func(kind deedKind, targets ...person) domain.Action {
		return f.offer(p, msg("deed."+string(kind)), intent{Kind: kind}, targets...)
	}
	if p.is(prone) {
		common = append(common, deed(deedStand))
	}
	common = append(common, deed(deedDefend))
	common = append(common, f.impaleOffers(p)...)
	if state.next() != nil || state.plans(deedDefend) {
		common = append(
			common,
			domain.Action{Label: msg("give-up"), Rule: ruleDeclaration, Command: p.command(verbGiveUp, "")},
		)
	}

	var rare []domain.Action
	if d := state.next(); d != nil && d.Rank < ranksARound {
		rank := words.MainInput("rank", domain.NumberField, strconv.Itoa(ranksARound))
		rare = append(
			rare,
			domain.Action{
				Label:   msg("delay"),
				Rule:    ruleDelay,
				Command: p.command(verbDelay, ""),
				Inputs:  []domain.Field{rank},
			},
		)
	}
	if !f.Board.Shown {
		move := deed(deedMove)
		move.Inputs = f.metresInput()
		rare = append(rare, move)
	}
	allies := f.allies(p)
	if hurt := rulekit.Without(append([]person{p}, allies...), func(o person) bool {
		return len(o.Wounds) == 0
	}); len(hurt) > 0 && !p.beast() {
		rare = append(rare, deed(deedAid, hurt...))
	}
	if len(allies) > 0 {
		rare = append(rare, deed(deedCover, allies...))
	}
	if foes := f.standingFoes(p); len(foes) > 0 {
		overrun := f.offer(p, msg("deed.overrun"), intent{Kind: deedOverrun, Moving: true}, foes...)
		accident := domain.Action{Label: msg("accident"), Rule: ruleCollision, Command: p.command(verbCollide, "")}
		for _, o := range append(foes, allies...) {
			accident.Targets = append(accident.Targets, domain.Target{Who: o.ID})
		}
		rare = append(rare, deed(deedSlam, foes...), overrun, accident)
	}
	return append(common, rulekit.Rare(append(rare, f.stanceOffers(p)...)...)...)
}

func (f combat) stanceOffers(p person) (actions []domain.Action) {
	state := f.state(p)
	if !state.Braced {
		actions = append(
			actions,
			domain.Action{
				Label:   msg("brace"),
				Rule:    ruleBrace,
				Command: p.command(verbBrace, ""),
				Barred:  f.braceBar(p),
			},
		)
	}
	if state.Shielded != nil {
		actions = append(
			actions,
			domain.Action{Label: msg("free-shield"), Rule: ruleSetShield, Command: p.command(verbSetShield, "")},
		)
	}
	for _, run := range p.shieldPlaces() {
		actions = append(
			actions,
			domain.Action{
				Label:   msg("set-shield", runName(run)),
				Rule:    ruleSetShield,
				Command: p.command(verbSetShield, "").With(run[0].ID),
			},
		)
	}
	if p.automatic() {
		asks := domain.Switch(!state.Asks)
		actions = append(
			actions,
			domain.Action{
				Label:   msg("ask-defence-" + asks),
				Rule:    ruleDefenceFirst,
				Command: p.command(verbAskDefence, "").With(asks),
			},
		)
	}
	return actions
}

// impaleOffers are for the weapons that p has stuck, or that are stuck in p or
// an ally.
func (f combat) impaleOffers(p person) (actions []domain.Action) {
	for _, victim := range f.everyone() {
		for _, c := range victim.Conditions {
			if c.ID != impaled || c.By != p.ID && !f.allied(p, victim) {
				continue
			}
			offer := func(kind deedKind) {
				a := f.offer(
					p,
					msg("bracketed", msg("deed."+string(kind)), c.object()),
					intent{Kind: kind, Item: c.At, Target: victim.ID},
				)
				a.Command.Target = victim.ID
				a.Rare = c.By != p.ID && victim.ID != p.ID
				actions = append(actions, a)
			}
			offer(deedPullOut)
			if _, inBody := victim.part(c.At); inBody && c.By == p.ID {
				offer(deedTwist)
			}
		}
	}
	return actions
}
