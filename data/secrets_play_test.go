package data_test

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/desk"
)

// randomPlay plays a campaign with seeded dice, taking whatever its system offers.
type randomPlay struct {
	*testCampaign
	dice *rand.Rand
}

func newRandomPlay(c *testCampaign, seed uint64) *randomPlay {
	p := &randomPlay{testCampaign: c, dice: rand.New(rand.NewPCG(seed, seed))}
	c.shelf.Roll = func(sides int) int { return p.dice.IntN(sides) + 1 }
	return p
}

func oneOf[T any](p *randomPlay, list []T) (item T) {
	if len(list) == 0 {
		return item
	}
	return list[p.dice.IntN(len(list))]
}

// try carries out a command with the program's dice and every default. A command
// that the rules refuse is part of random play, and changes nothing.
func (p *randomPlay) try(c domain.Command) {
	c.Force = true
	result, err := p.Do(c)
	for err == nil && result.Open != nil {
		open := result.Open
		at := slices.IndexFunc(open.Rows, func(row desk.Row) bool { return row.Question != nil })
		if open.Problem != nil || at < 0 {
			break
		}
		answer := desk.RollForMe
		if _, isChoice := open.Rows[at].Question.(domain.Choice); isChoice {
			answer = ""
		}
		result, err = p.Answer(open.ID, open.Rows[at].Key, answer)
	}
	for _, open := range p.Opens() {
		p.must(p.Cancel(open.ID))
	}
}

func (p *randomPlay) fillIn(a domain.Action) domain.Command {
	c := a.Command
	for _, f := range a.Inputs {
		value := f.Value
		if f.Kind == domain.ChoiceField {
			value = oneOf(p, f.Options).ID
		} else if value == "" {
			value = strconv.Itoa(1 + p.dice.IntN(4))
		}
		c = c.WithInput(f.Key, value)
	}
	if len(a.Targets) > 0 {
		c.Target = oneOf(p, a.Targets).Who
	}
	if len(a.Among) > 0 && len(c.Who) == 0 {
		c.Who = []domain.ID{oneOf(p, a.Among)}
	}
	return c
}

// cardCommand is a roll from a character's card, or something done to one of its gauges.
func (p *randomPlay) cardCommand(who *domain.Character) domain.Command {
	card := p.System().Card(p.World(), who)
	if v := oneOf(p, card.Values()); v.Roll != nil && p.dice.IntN(2) == 0 {
		return *v.Roll
	}
	actions := slices.Clone(card.Actions)
	for _, gauge := range card.Gauges {
		actions = append(actions, gauge.More...)
	}
	return p.fillIn(oneOf(p, actions))
}

func (p *randomPlay) fightCommand(e *domain.Encounter) domain.Command {
	round := p.System().Fight(p.World(), e)
	if round.Turn == "" || p.dice.IntN(4) == 0 {
		return p.fillIn(round.Next)
	}
	actions := p.System().Turn(p.World(), e, round.Turn).Actions
	attacks := slices.DeleteFunc(slices.Clone(actions), func(a domain.Action) bool { return !a.Attack })
	if len(attacks) > 0 && p.dice.IntN(2) == 0 {
		actions = attacks
	}
	return p.fillIn(oneOf(p, actions))
}

func (p *randomPlay) journalCommand(verbs ...domain.Verb) domain.Command {
	lines, err := p.Lines(desk.Query{Limit: 20})
	p.must(err)
	return domain.Command{Verb: oneOf(p, verbs), Line: oneOf(p, lines).ID}
}

// move does one thing that a GM could do now. It never names a foe to the players.
func (p *randomPlay) move() {
	w := p.World()
	anyone := oneOf(p, w.Characters((*domain.Character).InPlay))
	var c domain.Command
	switch draw := p.dice.IntN(20); {
	case draw < 13 && w.Fight() != nil:
		c = p.fightCommand(w.Fight())
	case draw < 17:
		c = p.cardCommand(anyone)
		c.Secret = p.dice.IntN(3) == 0
	case draw < 18:
		c = domain.Command{Verb: domain.RollDice, Value: "1D6", Who: []domain.ID{anyone.ID}}
	default:
		c = p.journalCommand(domain.VoidLine, domain.CorrectLine, domain.RevealLine)
	}
	p.try(c)
}
