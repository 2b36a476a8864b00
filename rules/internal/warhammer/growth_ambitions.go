package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const ruleAmbitions domain.RuleID = "warhammer.ambitions"

// ambitions are a character's or the party's, in the players' words.
type ambitions struct {
	Short string `json:"short,omitempty"`
	Long  string `json:"long,omitempty"`
}

// ambitionKind is also the key of the ambition's field.
type ambitionKind string

const (
	ownShortAmbition   ambitionKind = "short-ambition"
	ownLongAmbition    ambitionKind = "long-ambition"
	partyShortAmbition ambitionKind = "party-short-ambition"
	partyLongAmbition  ambitionKind = "party-long-ambition"
)

var ambitionKinds = []ambitionKind{ownShortAmbition, ownLongAmbition, partyShortAmbition, partyLongAmbition}

var ambitionXP = map[ambitionKind]int{
	ownShortAmbition:   50,
	ownLongAmbition:    500,
	partyShortAmbition: 50,
	partyLongAmbition:  500,
}

func (k ambitionKind) label() text.Msg { return msg("field." + string(k)) }

func (k ambitionKind) isShared() bool { return k == partyShortAmbition || k == partyLongAmbition }

func (p person) ambitionsForm() rulekit.Form {
	return rulekit.Form{
		messages.Line(string(ownShortAmbition), &p.Ambitions.Short),
		messages.Line(string(ownLongAmbition), &p.Ambitions.Long),
	}
}

func (s *campaignState) ambitionsForm() rulekit.Form {
	return rulekit.Form{
		messages.Line(string(partyShortAmbition), &s.Ambitions.Short),
		messages.Line(string(partyLongAmbition), &s.Ambitions.Long),
	}
}

const verbEditPartyAmbitions rulekit.Verb[rulekit.EditArgs] = "warhammer:party-ambitions"

func (g *game) editPartyAmbitions(args rulekit.EditArgs) error {
	state := campaignStateOf(g.Campaign())
	g.Campaign().State = state
	label, err := state.ambitionsForm().Fill(args)
	g.Title = label
	return err
}

const verbAchieve rulekit.Verb[achieveArgs] = "warhammer:achieve"

type achieveArgs struct {
	Ambition ambitionKind `from:"value" ask:"ambition"`
}

// achieve gives the XP for an ambition. Its words stay until the next one is typed over them.
func (g *game) achieve(p person, args achieveArgs) error {
	xp, isKnown := ambitionXP[args.Ambition]
	if !isKnown {
		return text.Fail("input.unknown-item", string(args.Ambition))
	}
	form := p.ambitionsForm()
	if args.Ambition.isShared() {
		form = campaignStateOf(g.Before.Campaign).ambitionsForm()
	}
	g.Report(p, domain.Event{
		Rule:    ruleAmbitions,
		Head:    msg("achieves", p.Title(), args.Ambition.label()),
		Detail:  text.Of(form.Field(string(args.Ambition)).Value),
		Effects: p.earnXP(xp),
		Reward:  true,
	})
	return nil
}

func (p person) xpForSuccessor() int { return p.Pools[keyXP] / 2 }

const verbRetire rulekit.Verb[targetArgs] = "warhammer:retire"

// retire gives a successor half of all the XP that p has earned, in place of a long ambition's reward.
func (g *game) retire(p person, args targetArgs) error {
	successor, err := g.Target(args.Target)
	if err != nil {
		return err
	}
	g.Report(successor, domain.Event{
		Rule:    ruleAmbitions,
		Head:    msg("retires", p.Title(), successor.Title()),
		Detail:  text.Of(p.Ambitions.Long),
		Effects: successor.earnXP(p.xpForSuccessor()),
		Reward:  true,
	})
	return nil
}
