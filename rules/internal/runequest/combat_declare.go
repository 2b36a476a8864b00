package runequest

import (
	"cmp"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// inputMetres is the key under which a distance is typed, in a fight with no map.
const inputMetres = "metres"

type declareArgs struct {
	// Who all declare the same thing.
	Who  []domain.ID `from:"who"`
	Kind actionKind  `input:"deed"`
	// Item is as in an intent. An attack with neither it nor Weapon uses the usual weapon.
	Item string `from:"item"`
	// An attack with no Target is on the likeliest one.
	Target domain.ID   `from:"target"`
	Moving bool        `input:"moving"`
	Weapon string      `input:"weapon" ask:"weapon"`
	Style  attackStyle `input:"style"  ask:"style"`
	Aim    string      `input:"aim"    ask:"aim"`
	// PulledTo is the sides of a pulled blow's dice.
	PulledTo int `input:"pull" ask:"pull" range:"0..100"`
	// SecondTarget splits an attack.
	SecondTarget domain.ID `input:"split" ask:"split"`
	// Metres are to be covered first, or are the range of a shot.
	Metres     int  `input:"metres" range:"0..999"`
	SpellPower *int `input:"points" range:"1..99"`
	sorceryLevels
}

const verbDeclare rulekit.Verb[declareArgs] = "runequest:declare"

func (g *game) declare(f fight, args declareArgs) error {
	if len(args.Who) == 0 {
		return text.Fail("sheet.nobody")
	}
	for _, id := range args.Who {
		if err := f.requirePresent(id); err != nil {
			return err
		}
	}
	for _, id := range args.Who {
		if err := g.declareForOne(f, g.Person(id), args); err != nil {
			return err
		}
	}
	return nil
}

func (g *game) declareForOne(f fight, p person, args declareArgs) error {
	intents, err := f.readIntents(p, args)
	if err != nil {
		return err
	}
	// What is declared for a group replaces what its members had declared.
	if len(args.Who) > 1 && !f.ranksHaveBegun() {
		f.fighter(p).dropPending()
	}
	for _, i := range intents {
		proposed := f.propose(p, i)
		if err := g.Allow(proposed.refusal); err != nil {
			return err
		}
		f.addToPlan(p, proposed)
		g.Report(p, domain.Event{
			Rule:   declarationRule(proposed.plannedAction),
			Head:   f.describeDeclaration(p, proposed.plannedAction),
			Detail: proposed.parts.terms().Msg(),
			Terms:  proposed.parts.terms(),
		})
	}
	return nil
}

func declarationRule(a plannedAction) domain.RuleID {
	switch {
	case a.Kind == actionCast && a.Rank > ranksPerRound:
		return ruleCarryOver
	case a.DeclaredAt > 0:
		return ruleChangeAction
	case a.Kind == actionWait || a.Kind == actionDefend:
		return a.Kind.rule()
	}
	return ruleDeclaration
}

// readIntents returns what p declares: one intent, or the two halves of a split attack.
func (f fight) readIntents(p person, args declareArgs) ([]intent, error) {
	first, err := f.readIntent(p, args)
	if err != nil {
		return nil, err
	}
	if args.SecondTarget == "" {
		return []intent{first}, nil
	}
	if args.SecondTarget == first.Target || !f.isPresent(args.SecondTarget) {
		return nil, messages.Fail("split-targets")
	}
	first.Half = firstHalf
	second := first
	second.Half = secondHalf
	second.Target = args.SecondTarget
	second.Metres = 0
	return []intent{first, second}, nil
}

func (f fight) readIntent(p person, args declareArgs) (intent, error) {
	i := intent{
		Kind:   args.Kind,
		Item:   cmp.Or(args.Weapon, args.Item),
		Target: args.Target,
		Power:  args.PulledTo,
		Style:  args.Style,
		Aim:    args.Aim,
		Moving: args.Moving || args.Kind == actionOverrun,
		Metres: args.Metres,
	}
	if i.isAttack() && i.Item == "" {
		i.Item = f.usualWeapon(p)
	}
	if i.Kind == actionAttack && i.Target == "" {
		i.Target = f.likeliestTarget(p)
	}

	_, isAction := actionRules[i.Kind]
	needsMeans := i.isAttack() || i.Kind == actionPower || i.Kind == actionPickUp
	if !isAction || needsMeans && !i.hasMeans(p) {
		return intent{}, unknownItem(cmp.Or(i.Item, string(i.Kind)))
	}
	if (i.Target != "" || i.Kind.needsTarget()) && !f.isPresent(i.Target) {
		return intent{}, rulekit.ErrNoTarget
	}

	if i.Kind == actionCast {
		c, err := p.newCasting(i.Item, args.SpellPower, args.sorceryLevels)
		if err != nil {
			return intent{}, err
		}
		i.Power = c.power
		i.Sorcery = c.levels
	}
	if i.isRanged(p) {
		i.Range = args.Metres
		i.Metres = 0
		i.Moving = false
	}
	if i.Style == styleKnockout && i.Target != "" {
		i.Aim = f.person(i.Target).head().ID
	}
	return i, nil
}

// abandon takes an action off p's plan. The first half of a split attack takes the second with it.
func (g *game) abandon(f fight, p person, action *plannedAction, rule domain.RuleID) {
	abandoned := *action
	g.Log(p, rule, msg("gives-up", p.Title(), abandoned.label(p)))
	state := f.fighter(p)
	state.Plan = rulekit.Without(state.Plan, func(a plannedAction) bool {
		return a == abandoned || abandoned.Half == firstHalf && a.Half == secondHalf
	})
}

const verbGiveUp rulekit.Verb[rulekit.None] = "runequest:give-up"

// giveUp withdraws all that p has yet to do. Before the strike ranks begin, p may declare again.
func (g *game) giveUp(f fight, p person, _ rulekit.None) error {
	state := f.fighter(p)
	isWithdrawn := func(a plannedAction) bool { return !a.Done || a.Kind == actionDefend }
	var labels []text.Msg
	for _, action := range rulekit.Filter(state.Plan, isWithdrawn) {
		labels = append(labels, action.label(p))
	}
	if len(labels) == 0 {
		return messages.Fail("nothing-declared", p.Title())
	}
	state.Plan = rulekit.Without(state.Plan, isWithdrawn)
	state.Declared = f.ranksHaveBegun()
	g.Log(p, ruleDeclaration, msg("gives-up", p.Title(), text.List(labels...)))
	return nil
}
