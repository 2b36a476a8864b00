package classic

import (
	"cmp"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// usualRetainers is how many retainers someone of average CHA can have.
const usualRetainers = 4

func (p person) mostRetainers() domain.Terms {
	return domain.Terms{term(usualRetainers, ruleRetainers, "usual-retainers")}.With(p.plusModifier(charisma))
}

// retainerMorale explains the morale of those whom p hires.
func (p person) retainerMorale() domain.Terms {
	return domain.Terms{term(retainerMorale, ruleRetainers, "morale")}.With(p.plusModifier(charisma))
}

func (b *rulebook) retainersOf(w *domain.World, employer person) []person {
	return rulekit.Filter(b.retainers(w), func(p person) bool { return p.Service.Employer == employer.ID })
}

// cannotEmploy says why someone cannot take on a retainer of that level, or is nil.
func (b *rulebook) cannotEmploy(w *domain.World, employer person, level int) *domain.Refusal {
	most := employer.mostRetainers().Total()
	highest := max(employer.Level/2, 1)
	switch {
	case len(b.retainersOf(w, employer)) >= most:
		return refuse(ruleRetainers, "retainer.too-many", employer.Title(), most)
	case level > highest:
		return refuse(ruleRetainers, "retainer.too-high", employer.Title(), highest)
	default:
		return nil
	}
}

// newCandidate starts the id of a candidate who is yet to be rolled. The class's id ends it.
const newCandidate = "new:"

const verbHire rulekit.Verb[hireArgs] = "classic:hire"

type hireArgs struct {
	// Candidate is an NPC's id, or starts with newCandidate.
	Candidate string `input:"candidate" ask:"candidate"`
	// Name is a new candidate's. With none it is rolled.
	Name string `input:"name" ask:"retainer-name"`
	termsArgs
	// Modifier is the GM's, for generous or mean terms.
	Modifier int       `input:"modifier" ask:"offer-modifier" range:"-6..6" named:"true"`
	Language text.Lang `input:"language"`
}

// hire makes an offer. A new candidate who accepts is rolled up at level 1.
func (g *game) hire(args hireArgs) error {
	employer, err := g.Target(args.Employer)
	if err != nil {
		return err
	}
	classID, isNew := strings.CutPrefix(args.Candidate, newCandidate)
	level := 1
	if !isNew {
		candidate, err := g.Target(domain.ID(args.Candidate))
		if err != nil || !candidate.isForHire() {
			return rulekit.ErrNoTarget
		}
		level = candidate.Level
	}
	if err := g.Allow(g.book.cannotEmploy(g.Before, employer, level)); err != nil {
		return err
	}

	g.CountAsPlay(employer)
	total := g.makeOffer(employer, args.Modifier)
	if total < offerAcceptedFrom {
		return nil
	}
	defer g.Consequences()()
	id := domain.ID(args.Candidate)
	if isNew {
		id, err = g.rollCandidate(classID, args)
		if err != nil {
			return err
		}
	}
	p := g.Person(id)
	g.takeOn(p, employer, service(args.termsArgs), total)
	if isNew {
		g.outfit(p, employer)
	}
	return g.joinExploredMap(p)
}

func (p person) isForHire() bool {
	isFree := p.Role == domain.NonPlayer && p.Encounter == "" && !p.isRetainer()
	return isFree && p.InPlay() && !p.isDead()
}

// What an offer's total comes to. Between a refusal and an acceptance it is rolled again.
const (
	offerInsultsUpTo  = 2
	offerRefusedUpTo  = 5
	offerAcceptedFrom = 9
	offerDelightsFrom = 12
	// mostOfferRolls ends the haggling with one who never decides.
	mostOfferRolls = 20
)

// illRepute counts the candidates who have been insulted in this place.
var illRepute = partyCounter("ill-repute", func(party *partyState) *int { return &party.IllRepute })

// makeOffer rolls until the candidate decides, and returns the total.
func (g *game) makeOffer(employer person, modifier int) int {
	terms := addTerm(nil, employer.modifier(charisma), ruleAbilities, "CHA", employer.Title())
	terms = addTerm(terms, modifier, ruleAdjustment, "adjustment")
	terms = addTerm(terms, -min(g.party().IllRepute, 1), ruleRetainers, "ill-repute")
	ask := employer.Ask(ruleRetainers, msg("retainer.offer"))
	ask.Note = terms.Msg()

	total := 0
	for range mostOfferRolls {
		total = rulekit.Roll(g, ask, withBonus(dice.D(2, 6), terms.Total()))
		if total <= offerRefusedUpTo || total >= offerAcceptedFrom {
			break
		}
		ask.Note = text.Dots(msg("retainer.undecided", total), terms.Msg())
	}

	event := domain.Event{Rule: ruleRetainers, Detail: terms.Msg(), Rolled: &domain.Rolled{Total: &total}}
	answer := "refuses"
	switch {
	case total <= offerInsultsUpTo:
		answer = "insulted"
		event.Effects = []domain.Effect{unsaid(illRepute.Add(g.wholeParty(), "", text.Msg{}, 1))}
	case total >= offerDelightsFrom:
		answer = "delighted"
	case total >= offerAcceptedFrom:
		answer = "accepts"
	}
	event.Head = msg("retainer."+answer, employer.Title(), total)
	g.Report(employer, event)
	return total
}

// rollCandidate makes a first-level NPC of a class, and returns its id.
func (g *game) rollCandidate(classID string, args hireArgs) (domain.ID, error) {
	c, err := rulekit.FindEntry(g.book.Classes, classID)
	if err != nil {
		return "", err
	}
	lang := cmp.Or(args.Language, text.English)
	name := rulekit.OneLine(args.Name)
	create := verbCreate.With(createArgs{Method: rulekit.MethodNPC, Class: c.ID, Level: "1"})
	create = create.WithInput(domain.InputName, cmp.Or(name, c.Name.In(lang)))
	if name == "" {
		create = create.WithInput(domain.InputNaming, string(lang))
	}
	if err := g.RunCommand(create); err != nil {
		return "", err
	}
	everyone := g.World().Characters(nil)
	return everyone[len(everyone)-1].ID, nil
}

// takeOn puts p in an employer's service, on an offer with that total.
func (g *game) takeOn(p, employer person, terms service, total int) {
	morale := employer.retainerMorale()
	if total >= offerDelightsFrom {
		morale = addTerm(morale, 1, ruleRetainers, "delighted")
	}
	hired := employment{Service: terms, Morale: morale.Total(), Present: true}
	g.Title = msg("retainer.hired", employer.Title(), p.Title())
	g.Report(nobody, domain.Event{
		Rule:   ruleRetainers,
		Head:   g.Title,
		Detail: terms.msg(),
		Terms:  morale,
		Effects: []domain.Effect{
			employmentEffect.Put(p, "", text.Msg{}, hired),
			p.payFor(g.Before.Campaign.Clock - p.PaidUntil),
		},
	})
}

// outfit asks whether the employer pays for a new retainer's kit. Either way the retainer has
// no money left.
func (g *game) outfit(p, employer person) {
	p.Gold = 0
	cost := 0
	for i := range p.Items {
		cost += p.Items[i].price()
	}
	if cost == 0 {
		return
	}
	question := msg("retainer.ask-kit", employer.Title(), p.Title(), cost)
	ask := nobody.askUnder(msg("retainer.hire"), ruleRetainers, question)
	if rulekit.Confirm(g, ask, employer.cannotPay(cost) == nil) {
		head := msg("retainer.outfitted", employer.Title(), p.Title())
		g.Log(employer, ruleRetainers, head, purse.Pay(employer, inGold(cost)))
	}
}

// joinExploredMap gives a new retainer a token beside the party's.
func (g *game) joinExploredMap(p person) error {
	explored := g.Before.ExploredMap()
	if explored == nil {
		return nil
	}
	title := g.Title
	err := g.RunCommand(domain.Command{Verb: domain.AddTokens, Target: explored.ID, Who: []domain.ID{p.ID}})
	g.Title = title
	return err
}
