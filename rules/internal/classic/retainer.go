package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// service is the terms on which a retainer goes with the party.
type service struct {
	Employer domain.ID `json:"employer"`
	// Wage is in gold pieces a day.
	Wage  int           `json:"wage,omitempty"`
	Share treasureShare `json:"share"`
}

// treasureShare is a retainer's part of the treasure.
type treasureShare string

const (
	halfShare treasureShare = "half"
	noShare   treasureShare = "none"
	fullShare treasureShare = "full"
)

// Options implements rulekit.Enum.
func (treasureShare) Options() []domain.Option {
	return rulekit.LabelledOptions(messages, "retainer.share-", halfShare, noShare, fullShare)
}

func (share treasureShare) label() text.Msg { return msg("retainer.share-" + string(share)) }

// isRetainer reports whether p is in someone's service. The copies that are made of a retainer
// for a fight are not.
func (p person) isRetainer() bool {
	return p.Service.Employer != "" && p.Role == domain.NonPlayer && p.Encounter == ""
}

// treasureHalfShares returns p's part of shared treasure, in halves of a share.
func (p person) treasureHalfShares() int {
	switch {
	case !p.isRetainer() || p.Service.Share == fullShare:
		return 2
	case p.Service.Share == halfShare:
		return 1
	default:
		return 0
	}
}

// retainers lists the living who are in service, with the party or not.
func (b *rulebook) retainers(w *domain.World) (people []person) {
	isNPC := func(c *domain.Character) bool { return c.Role == domain.NonPlayer && c.Encounter == "" && c.InPlay() }
	for _, c := range w.Characters(isNPC) {
		if p := b.person(c); p.isRetainer() && !p.isDead() {
			people = append(people, p)
		}
	}
	return people
}

// employment is all that hiring and leaving change.
type employment struct {
	Service service `json:"service,omitzero"`
	Morale  int     `json:"morale,omitempty"`
	Present bool    `json:"present,omitempty"`
}

var employmentEffect = rulekit.Slot[person, employment]{
	ID: "employment",
	Swap: func(p person, _ string, now employment) employment {
		old := employment{Service: p.Service, Morale: p.Morale, Present: p.Present}
		p.Service = now.Service
		p.Morale = now.Morale
		p.Present = now.Present
		return old
	},
}

// paidUntilEffect moves the time up to which a retainer has been paid.
var paidUntilEffect = counter{
	ID:  "paid-until",
	Get: func(p person, _ string) int { return p.PaidUntil },
	Set: func(p person, _ string, clock int) { p.PaidUntil = clock },
}

func (p person) payFor(minutes int) domain.Effect {
	return unsaid(paidUntilEffect.Add(p, "", text.Msg{}, minutes))
}

const minutesPerDay = 24 * 60

// daysOwed counts the days that have begun since p was last paid.
func (p person) daysOwed(clock int) int {
	return rulekit.DivUp(max(clock-p.PaidUntil, 0), minutesPerDay)
}

// wagesOwed is in gold pieces.
func (p person) wagesOwed(clock int) int { return p.daysOwed(clock) * p.Service.Wage }

// payWages has the employer pay what is owed, from the purse or else from savings. It returns
// the refusal if there is too little.
func (g *game) payWages(p person) *domain.Refusal {
	clock := g.World().Campaign.Clock
	owed := p.wagesOwed(clock)
	if owed == 0 || g.Peek(p.Service.Employer) == nil {
		return nil
	}
	employer := g.Person(p.Service.Employer)
	var paid domain.Effect
	switch refusal := employer.cannotPay(owed); {
	case refusal != nil && employer.Savings >= owed:
		paid = employer.changeSavings(-owed)
	case refusal != nil && !g.Command.Force:
		return refusal
	default:
		paid = purse.Pay(employer, inGold(owed))
	}
	days := p.daysOwed(clock)
	effects := []domain.Effect{paid, purse.Receive(p, inGold(owed)), p.payFor(days * minutesPerDay)}
	g.Log(employer, ruleRetainers, msg("retainer.paid", employer.Title(), p.Title(), owed, days), effects...)
	return nil
}

var errNoRetainer = fail("retainer.not-one")

const verbPayWages rulekit.Verb[rulekit.None] = "classic:pay-wages"

func (g *game) payRetainer(p person, _ rulekit.None) error {
	if !p.isRetainer() {
		return errNoRetainer
	}
	g.Title = msg("retainer.pay")
	if refusal := g.payWages(p); refusal != nil {
		return refusal
	}
	return nil
}

const verbDismiss rulekit.Verb[rulekit.None] = "classic:dismiss"

// dismiss pays a retainer off.
func (g *game) dismiss(p person, _ rulekit.None) error {
	if err := g.payRetainer(p, rulekit.None{}); err != nil {
		return err
	}
	g.Title = msg("retainer.dismissed", p.Title())
	g.leaveService(p, g.Title)
	return nil
}

func (g *game) leaveService(p person, head text.Msg) {
	var effects []domain.Effect
	if p.Present && len(g.party().earnedXP()) > 0 {
		owed := xpSource{Key: string(g.NewID()), Name: p.Title(), OwedTo: p.ID}
		effects = append(effects, g.wholeParty().changeUnsharedXP(listChange[xpSource]{Added: []xpSource{owed}}))
	}
	effects = append(effects, employmentEffect.Put(p, "", text.Msg{}, employment{Morale: p.Morale}))
	g.Log(nobody, ruleRetainers, head, effects...)

	if explored := g.Before.ExploredMap(); explored != nil && explored.Token(p.ID) != nil {
		e := g.Encounter(explored.ID)
		e.Tokens = slices.DeleteFunc(e.Tokens, func(t domain.Token) bool { return t.Who == p.ID })
	}
}

// sharersOfXP lists the party, and the retainers who have left it with experience still to be shared.
func (b *rulebook) sharersOfXP(w *domain.World) []person {
	people := b.marchingOrder(w)
	for _, source := range partyOf(w.Campaign).UnsharedXP {
		if c := w.Character(source.OwedTo); c != nil && !slices.Contains(idsOf(people), c.ID) {
			people = append(people, b.person(c))
		}
	}
	return people
}

const verbChangeTerms rulekit.Verb[termsArgs] = "classic:change-terms"

// termsArgs are what is agreed with a retainer.
type termsArgs struct {
	Employer domain.ID     `input:"employer" ask:"employer"`
	Wage     int           `input:"wage" ask:"wage" range:"0..9999" named:"true"`
	Share    treasureShare `input:"share" ask:"treasure-share"`
}

// changeTerms pays what is owed at the old wage, and then agrees the new terms.
func (g *game) changeTerms(p person, args termsArgs) error {
	if err := g.payRetainer(p, rulekit.None{}); err != nil {
		return err
	}
	employer, err := g.Target(args.Employer)
	if err != nil {
		return err
	}
	now := employment{Service: service(args), Morale: p.Morale, Present: p.Present}
	if employer.ID != p.Service.Employer {
		if err := g.Allow(g.book.cannotEmploy(g.Before, employer, p.Level)); err != nil {
			return err
		}
		now.Morale = employer.retainerMorale().Total()
	}
	g.Title = msg("retainer.new-terms", p.Title(), now.Service.msg())
	startsNow := p.payFor(max(g.Before.Campaign.Clock-p.PaidUntil, 0))
	g.Log(nobody, ruleRetainers, g.Title, employmentEffect.Put(p, "", text.Msg{}, now), startsNow)
	return nil
}

func (s service) msg() text.Msg { return text.Dots(msg("retainer.wage", s.Wage), s.Share.label()) }

// checkRetainersAfterAdventure has each retainer who went along paid, and then check morale.
// One who fails leaves.
func (g *game) checkRetainersAfterAdventure() {
	went := slices.DeleteFunc(g.book.retainers(g.World()), func(p person) bool { return !p.Present })
	for _, id := range idsOf(went) {
		p := g.Person(id)
		if refusal := g.payWages(p); refusal != nil {
			g.Report(
				nobody,
				domain.Event{Rule: ruleRetainers, Head: msg("retainer.unpaid", p.Title()), Detail: refusal.Why},
			)
		}
		if p.Morale == 0 {
			continue
		}
		roll := g.RollDice(p, ruleRetainers, msg("roll.morale"), dice.D(2, 6))
		if roll <= p.Morale {
			g.tellGM(ruleRetainers, msg("retainer.stays", p.Title(), roll, p.Morale))
		} else {
			g.leaveService(p, msg("retainer.leaves", p.Title(), roll, p.Morale))
		}
	}
}
