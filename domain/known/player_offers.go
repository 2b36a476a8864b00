package known

import (
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
)

// OfferKind is a kind of thing that a player may do from a phone.
type OfferKind int

// The kinds.
const (
	RollOffer OfferKind = iota
	GrowthOffer
	TurnOffer
)

// Offerer keeps an action that a player may take, and returns the id that stands for it, or
// "" if it is not allowed. The action has its target, and only the Inputs that the player
// fills. It is how commands stay out of what the players get.
type Offerer func(kind OfferKind, a domain.Action) (id string)

// Action is something that a player may do.
type Action struct {
	Label, Detail string
	Primary, Rare bool
	Inputs        []Input
	// Aims has one for each target, or a single one with no name.
	Aims []Aim
}

// Aim is an action against one target. Offer is its id.
type Aim struct{ Offer, Name, Detail string }

// Input is something that an action asks for. With Options, its value is the index of one.
// Otherwise it is a number.
type Input struct {
	Label, Value string
	Options      []string
}

// offerBuilder lists what one player may do.
type offerBuilder struct {
	filter  *Filter
	printer text.Printer
	offer   Offerer
	who     domain.ID
}

func (b offerBuilder) say(m text.Msg) string { return b.printer.Say(b.filter.rename(m)) }

func (b offerBuilder) growth(c *domain.Character) []Action {
	var actions []Action
	for _, row := range b.filter.growthOf(c).Rows {
		if row.Done || row.Early || row.Audience == domain.Secret {
			continue
		}
		id := b.offer(GrowthOffer, domain.Action{Label: row.Label, Command: row.Grow})
		if id != "" {
			detail := b.say(text.M("known.growth-row", row.From, row.Formula))
			actions = append(actions, Action{Label: b.say(row.Label), Detail: detail, Aims: []Aim{{Offer: id}}})
		}
	}
	return actions
}

// turn returns nothing unless the character may act in a fight now.
func (b offerBuilder) turn() (status string, actions []Action) {
	f := b.filter
	fight := f.world.Fight()
	if fight == nil || fight.Token(b.who) == nil {
		return "", nil
	}
	round := f.roundOf(fight)
	turn := f.system.Turn(f.world, fight, b.who)
	if round.Turn != b.who && !turn.MayAct {
		return "", nil
	}

	offered := turn.Actions
	isNext := func(a domain.Action) bool { return a.Command.Verb == round.Next.Command.Verb }
	if !slices.ContainsFunc(offered, isNext) {
		offered = append(slices.Clip(offered), round.Next)
	}
	for _, a := range offered {
		// What names nobody, or several, would act for others.
		isOwn := slices.Equal(a.Command.Who, []domain.ID{b.who}) && len(a.Among) == 0
		if !isOwn || a.Barred != nil {
			continue
		}
		if action, ok := b.action(fight, a); ok {
			actions = append(actions, action)
		}
	}
	return b.say(turn.Status), actions
}

// action reports false if there is nothing in sight to aim it at.
func (b offerBuilder) action(fight *domain.Encounter, a domain.Action) (Action, bool) {
	words := b.filter.newWording(b.who, a.Label, a.Detail, a.Cost)
	words.addCharacters(a.Command.Target)
	if words.namesUnseen {
		return Action{}, false
	}
	action := Action{Label: b.say(a.Label), Detail: b.say(a.Cost), Primary: a.Primary, Rare: a.Rare}
	// Beside a target, a detail is the same for all. Without one it may be about a foe at hand.
	if len(words.strangers) == 0 {
		action.Detail = b.say(text.Dots(a.Cost, a.Detail))
	}
	a, action.Inputs = b.inputs(a)

	add := func(aimed domain.Action, name, detail text.Msg) {
		aimed.Targets = nil
		if id := b.offer(TurnOffer, aimed); id != "" {
			action.Aims = append(action.Aims, Aim{Offer: id, Name: b.printer.Say(name), Detail: b.say(detail)})
		}
	}
	for _, target := range b.targets(fight, a) {
		s := b.filter.sightingOf(target.Who, fight.ID)
		// A slip of the thumb must not shoot a friend. The GM can still have that done.
		isFriendlyFire := a.Attack && a.Area == nil && isOnSameSide(fight, b.who, target.Who)
		if target.Barred != nil || !s.seen || isFriendlyFire {
			continue
		}
		aimed := a
		aimed.Command.Target = target.Who
		if a.Area != nil && fight.Board.Shown {
			aimed.Command.Target = a.Command.Target
			aimed.Command.Cells = []grid.Cell{fight.Token(target.Who).Cell}
		}
		// A stranger's detail would give its defence away.
		if !s.revealed {
			target.Detail = text.Msg{}
		}
		add(aimed, s.name, target.Detail)
	}
	if len(a.Targets) == 0 && (a.Area == nil || !fight.Board.Shown) {
		add(a, text.Msg{}, text.Msg{})
	}
	return action, len(action.Aims) > 0
}

func isOnSameSide(fight *domain.Encounter, one, other domain.ID) bool {
	return fight.Token(other) != nil && fight.Token(other).Side == fight.Token(one).Side
}

// targets returns an action's own or, for an area, everyone on whom it may be centred.
func (b offerBuilder) targets(fight *domain.Encounter, a domain.Action) []domain.Target {
	if a.Area == nil || !fight.Board.Shown {
		return a.Targets
	}
	var targets []domain.Target
	for _, token := range fight.Tokens {
		targets = append(targets, domain.Target{Who: token.Who})
	}
	return targets
}

// inputs returns the action with only the inputs that a player fills, each a number or a
// choice among what the player knows of. The others get the values that they start with.
func (b offerBuilder) inputs(a domain.Action) (domain.Action, []Input) {
	fields := a.Inputs
	a.Inputs = nil
	var inputs []Input
	for _, field := range fields {
		if field.Kind == domain.SwitchField {
			field.Kind = domain.ChoiceField
			field.Options = []domain.Option{
				{ID: domain.Off, Label: text.M("question.no")},
				{ID: domain.On, Label: text.M("question.yes")},
			}
		}
		field.Options = slices.DeleteFunc(slices.Clone(field.Options), func(o domain.Option) bool {
			return b.filter.newWording(b.who, o.Label).namesUnseen
		})

		input := Input{Label: b.say(field.Label), Value: field.Value}
		switch {
		case field.Kind == domain.ChoiceField && len(field.Options) > 0:
			chosen := slices.IndexFunc(field.Options, func(o domain.Option) bool { return o.ID == field.Value })
			input.Value = strconv.Itoa(max(chosen, 0))
			for _, option := range field.Options {
				input.Options = append(input.Options, b.say(option.Label))
			}
		case field.Kind == domain.NumberField:
			field.Options = nil
		default:
			a.Command = a.Command.WithInput(field.Key, field.Value)
			continue
		}
		a.Inputs = append(a.Inputs, field)
		inputs = append(inputs, input)
	}
	return a, inputs
}
