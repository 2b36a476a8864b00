package warhammer

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/money"
	"takuban/rules/internal/rulekit"
)

const (
	ruleStatus domain.RuleID = "warhammer.status"
	ruleIncome domain.RuleID = "warhammer.income"
)

// keyStandingLost counts the weeks of living below one's status that have not been made up.
const keyStandingLost = "standing-lost"

// tiers are from the lowest up.
var tiers = []tier{brass, silver, gold}

const (
	// standingAfterFall is the Standing in the tier below, for someone whose own reaches 0.
	standingAfterFall = 5
	maxStanding       = 20
	// statusModifier is for Charm on someone of a lower tier. It is taken off for a higher one.
	statusModifier = 10
	// slForNoIncome is the failure that earns nothing.
	slForNoIncome = -6
)

// socialStatus is a place in society. It has no tier for someone who has none.
type socialStatus struct {
	Tier     tier `json:"tier,omitempty"`
	Standing int  `json:"standing,omitempty"`
}

// describe is "Silver 1", or zero.
func (s socialStatus) describe() text.Msg {
	if s.Tier == "" {
		return text.Msg{}
	}
	return labelledNumber(msg("tier."+string(s.Tier)), s.Standing)
}

// lowered returns the status with a point of Standing less.
func (s socialStatus) lowered() socialStatus {
	rank := slices.Index(tiers, s.Tier)
	if s.Standing <= 1 && rank > 0 {
		return socialStatus{Tier: tiers[rank-1], Standing: standingAfterFall}
	}
	s.Standing = max(s.Standing-1, 0)
	return s
}

// statusAt returns that of a level. One that has none of its own keeps that of the level before.
func (c career) statusAt(level int) socialStatus {
	status := socialStatus{Tier: c.Tier, Standing: c.Standing}
	for _, l := range c.Levels[:level] {
		if l.Tier != "" {
			status = socialStatus{Tier: l.Tier, Standing: l.Standing}
		}
	}
	return status
}

// listedCareer returns p's own copy, unless that dates from before careers had an income and
// a status at each level.
func (p person) listedCareer() career {
	if p.Career.Income == "" && p.Level > 0 {
		if listed, ok := p.rules.Careers.Find(p.Career.ID); ok {
			return listed
		}
	}
	return p.Career
}

// socialStatus returns what the GM has set, or else the career's, less any Standing that was lost.
func (p person) socialStatus() socialStatus {
	status := p.OwnStatus
	if status.Tier == "" {
		status = p.listedCareer().statusAt(p.Level)
	}
	for range p.Pools[keyStandingLost] {
		status = status.lowered()
	}
	return status
}

// statusTerm returns what the difference in tier adds to p's check of a skill on someone.
func (p person) statusTerm(skillKey string, target person) domain.Term {
	own := slices.Index(tiers, p.socialStatus().Tier)
	theirs := slices.Index(tiers, target.socialStatus().Tier)
	if skillKey != skillCharm || own < 0 || theirs < 0 {
		return domain.Term{}
	}
	return term(statusModifier*cmp.Compare(own, theirs), ruleStatus, "status")
}

const verbLiveAWeek rulekit.Verb[liveArgs] = "warhammer:live"

type liveArgs struct {
	// Standing is −1 for a week below one's status, and 1 for a week of keeping it up again.
	Standing int `from:"number"`
}

func (g *game) liveAWeek(p person, args liveArgs) error {
	before := p.socialStatus()
	head := "lives-up"
	change := -1
	if args.Standing < 0 {
		head = "lives-below"
		change = 1
	}
	effects := unshown(p.changePool(keyStandingLost, change))
	g.Log(p, ruleStatus, msg(head, p.Title(), before.describe(), p.socialStatus().describe()), effects...)
	return nil
}

// rollMoney returns pennies. Each point of Standing gives 2D10 pennies, 1D10
// shillings or a crown, by the tier.
func (g *game) rollMoney(p person, rule domain.RuleID) int {
	status := p.socialStatus()
	switch {
	case status.Standing == 0:
		return 0
	case status.Tier == brass:
		return g.RollDice(p, rule, msg("field.pennies"), dice.D(2*status.Standing, 10))
	case status.Tier == silver:
		return penniesPerShilling * g.RollDice(p, rule, msg("field.shillings"), dice.D(status.Standing, 10))
	}
	return penniesPerCrown * status.Standing
}

// incomeSkill returns the career's or, where the speciality is free, p's best of that group.
func (p person) incomeSkill() string {
	c := p.listedCareer()
	best := cmp.Or(c.Income, skillEndurance)
	if !c.Levels[0].Open.has(groupOf(best)) {
		return best
	}
	for _, s := range p.Skills {
		if s.group() == groupOf(best) && p.Advances[s.ID] > p.Advances[best] {
			best = s.ID
		}
	}
	return best
}

const verbEarn rulekit.Verb[earnArgs] = "warhammer:earn"

type earnArgs struct {
	// Skill is each character's income skill if it is empty.
	Skill string `from:"value" ask:"skill"`
}

// earn pays for a week's work: in full on a success, half on a failure, and nothing at −6 SL.
func (g *game) earn(p person, args earnArgs) error {
	status := p.socialStatus()
	if status.Tier == "" {
		g.Log(p, ruleIncome, msg("no-status", p.Title()))
		return nil
	}
	request, err := p.chosenCheck(cmp.Or(args.Skill, p.incomeSkill()), difficultyAverage)
	if err != nil {
		return err
	}
	request.rule = ruleIncome
	request.title = msg("works", request.heading(), status.describe())
	result := g.makeCheck(request)

	pennies := 0
	var detail text.Msg
	switch {
	case result.succeeded():
		pennies = g.rollMoney(p, ruleIncome)
	case result.sl > slForNoIncome:
		full := g.rollMoney(p, ruleIncome)
		pennies = full / 2
		detail = msg("half-pay", describeMoney(full))
	default:
		detail = msg("no-pay")
	}
	if crowns := p.ranksIn(talentWealthy); crowns > 0 {
		pennies += crowns * penniesPerCrown
		detail = text.Dots(detail, msg("wealthy-pay", crowns))
	}
	e := result.event()
	e.Detail = detail
	e.Retake = verbEarn.Retake(p, args)
	if pennies > 0 {
		e.Effects = append(e.Effects, purse.Receive(p, money.Amount(pennies)))
	}
	g.Report(p, e)
	return nil
}
