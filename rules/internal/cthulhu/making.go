package cthulhu

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// making is how far a draft has come. A finished sheet has none.
type making struct {
	// Guided drafts are held to the creation rules; others are copied from paper.
	Guided bool `json:"guided,omitempty"`
	// Rolls counts the sets of characteristics, and Shifts the adjustments to
	// the last. Retyped is set if one of it was then changed alone.
	Rolls   int  `json:"rolls,omitempty"`
	Shifts  int  `json:"shifts,omitempty"`
	Retyped bool `json:"retyped,omitempty"`
	// SanityTyped stops SAN from following POW.
	SanityTyped  bool `json:"sanityTyped,omitempty"`
	TraitsRolled bool `json:"traitsRolled,omitempty"`
}

// keepingDraft runs a procedure, and then brings a draft's dependent numbers
// into line.
func (g *game) keepingDraft(p person, run func(person) error) error {
	if !p.Draft {
		return run(p)
	}
	basis := p.basis()
	typed := p.typedTotals()
	if err := run(p); err != nil || !p.Draft {
		return err
	}
	if p.Making.Guided {
		p.reckonAge()
	} else if p.basis() != basis {
		// Paper has final values, in whatever order they are copied.
		for _, t := range typed {
			p.setNumber(t.key, t.total)
		}
	}
	if !p.Making.SanityTyped {
		p.Sanity = p.startingSanity()
	}
	return nil
}

// basis is everything that other numbers are worked out from.
type basis struct {
	stats   [8]int
	english bool
}

func (p person) basis() basis {
	b := basis{english: p.speaksEnglish()}
	for i, s := range stats {
		b.stats[i] = p.stat(s)
	}
	return b
}

type typedTotal struct {
	key   string
	total int
}

func (p person) typedTotals() []typedTotal {
	var totals []typedTotal
	for _, s := range p.Skills {
		totals = append(totals, typedTotal{s.key(), p.chance(s).Total()})
	}
	for _, a := range p.Adjustments {
		if a.Name == "" {
			totals = append(totals, typedTotal{a.Key, p.number(a.Key).Total()})
		}
	}
	return totals
}

func (p person) draftBar() error {
	if !p.Draft {
		return fail("make.finished-already", p.Title())
	}
	return nil
}

// waive lets a step break a creation limit if the keeper forces it and the
// campaign allows that, and notes it on the sheet.
func (g *game) waive(p person, broken *domain.Refusal) error {
	if broken == nil {
		return nil
	}
	broken.Final = g.book.strict
	err := g.Allow(broken)
	if err == nil {
		p.Overrides = append(p.Overrides, broken.Why)
	}
	return err
}

// rollStats rolls all eight characteristics, and gives back the adjustments.
func (g *game) rollStats(p person, _ domain.Command) error {
	if err := p.draftBar(); err != nil {
		return err
	}
	rule := ruleCharacteristics
	if len(p.Stats) > 0 {
		rule = ruleReroll
	}
	g.Title = msg("make.rolls-stats", p.Title(), p.Making.Rolls+1)
	var rolled []text.Msg
	for _, s := range stats {
		rulekit.Put(&p.Stats, s, g.roll(p, rule, text.Of(s), s.dice()))
		rolled = append(rolled, figure(s, p.Stats[s]))
	}
	p.Making.Rolls++
	p.Making.Shifts = 0
	p.Making.Retyped = false
	p.Overrides = slices.DeleteFunc(p.Overrides, waivedShift)
	g.report(p, domain.Event{Rule: rule, Head: g.Title, Detail: text.Dots(rolled...)})
	return nil
}

// The two adjustments of rolled characteristics.
const (
	shiftSwap = "swap"
	shiftMove = "move"

	mostShifts  = 3
	pointsMoved = 3
)

// waivedShift reports whether an override was of a swap or a move.
func waivedShift(why text.Msg) bool { return strings.HasPrefix(why.ID, msg("limit.shift-").ID) }

func (s stat) canRoll(n int) bool { return n >= s.dice().Min() && n <= s.dice().Max() }

// shift swaps two characteristics, or moves points from one to the other.
func (g *game) shift(p person, c domain.Command) error {
	if err := p.draftBar(); err != nil {
		return err
	}
	from := stat(c.Inputs["from"])
	to := stat(c.Inputs["to"])
	if from == to || p.Stats[from] == 0 || p.Stats[to] == 0 {
		return fail("make.two-stats")
	}
	var broken []*domain.Refusal
	if p.Making.Shifts >= mostShifts {
		broken = append(broken, refuse(ruleAdjust, "limit.shift-count", mostShifts))
	}
	wasFrom, wasTo := p.Stats[from], p.Stats[to]
	switch c.Item {
	case shiftSwap:
		p.Stats[from], p.Stats[to] = wasTo, wasFrom
		if from.dice().String() != to.dice().String() {
			broken = append(broken, refuse(ruleAdjust, "limit.shift-swap", from, to))
		}
	case shiftMove:
		p.Stats[from], p.Stats[to] = wasFrom-pointsMoved, wasTo+pointsMoved
		for _, s := range []stat{from, to} {
			if !s.canRoll(p.Stats[s]) {
				broken = append(
					broken,
					refuse(ruleAdjust, "limit.shift-range", s, p.Stats[s], s.dice().Min(), s.dice().Max()),
				)
			}
		}
	default:
		return text.Fail("input.unknown-item", c.Item)
	}
	for _, limit := range broken {
		if err := g.waive(p, limit); err != nil {
			return err
		}
	}
	p.Making.Shifts++
	g.report(p, domain.Event{
		Rule: ruleAdjust,
		Head: text.M("journal.of", p.Title(), msg("make."+c.Item)),
		Detail: text.Dots(
			text.M("journal.change", from, wasFrom, p.Stats[from]),
			text.M("journal.change", to, wasTo, p.Stats[to]),
		),
	})
	return nil
}

// frailStats are those that age can take points from.
var frailStats = []stat{statSTR, statCON, statDEX, statAPP}

func (p person) youngest() int { return p.Stats[statEDU] + 6 }

// extraEducation is a point for each ten years past the least age.
func (p person) extraEducation() int {
	if p.Stats[statEDU] == 0 {
		return 0
	}
	return max(p.Age-p.youngest(), 0) / 10
}

// frailty is the points that age takes: one for each ten years past 40.
func (p person) frailty() int { return max(p.Age-40, 0) / 10 }

func (p person) frailtyTaken() (taken int) {
	for _, s := range frailStats {
		taken -= p.Ageing[s]
	}
	return taken
}

func (p person) reckonAge() {
	if p.frailty() == 0 {
		p.Ageing = nil
	}
	delete(p.Ageing, statEDU)
	if p.extraEducation() > 0 {
		rulekit.Put(&p.Ageing, statEDU, p.extraEducation())
	}
}

// ageLoss says how many of age's points come off the characteristic in Item.
func (g *game) ageLoss(p person, c domain.Command) error {
	if !slices.Contains(frailStats, stat(c.Item)) {
		return text.Fail("input.unknown-item", c.Item)
	}
	lost, err := rulekit.ReadNumber(c.Value, 0, p.frailty())
	if err != nil {
		return err
	}
	rulekit.Put(&p.Ageing, stat(c.Item), -lost)
	rulekit.TitleEdit(g.Step, p.Character, msg("make.age-loss", c.Item))
	return p.draftBar()
}

// assetYears is how many years' income a character owns. A tenth of it is cash.
const assetYears = 5

func (g *game) rollIncome(p person, _ domain.Command) error {
	if err := p.draftBar(); err != nil {
		return err
	}
	roll := g.roll(p, ruleIncome, msg("field.income"), dice.D(1, 10))
	row := g.book.Income[roll-1] // no row can be added or hidden
	p.Income = row.Twenties
	if g.book.era == optionEra.Default {
		p.Income = row.Present
	}
	p.Money = assetYears * p.Income / 10
	g.report(p, domain.Event{
		Rule:   ruleIncome,
		Head:   text.M("journal.rolled", text.M("journal.of", p.Title(), msg("field.income")), roll),
		Detail: msg("make.income", p.Income, assetYears*p.Income, p.Money),
		Rolled: &domain.Rolled{Total: &roll},
	})
	return nil
}

// finishCreation puts a draft into play.
func (g *game) finishCreation(p person, _ domain.Command) error {
	if err := p.draftBar(); err != nil {
		return err
	}
	if p.Name == "" {
		return text.Fail("character.needs-name")
	}
	broken := p.brokenLimits()
	if len(broken) > 0 && (g.book.strict || !g.Command.Force) {
		var reasons []text.Msg
		for _, limit := range broken {
			reasons = append(reasons, limit.Why)
		}
		return &domain.Refusal{Rule: ruleStrictness, Why: text.Join("\n", reasons...), Final: g.book.strict}
	}
	for _, limit := range broken {
		if err := g.waive(p, &limit); err != nil {
			return err
		}
	}
	p.Traits = slices.DeleteFunc(p.Traits, func(t trait) bool { return !t.Kept })
	for _, a := range p.Adjustments {
		if isBudget(a.Key) {
			p.Overrides = append(p.Overrides, text.Dots(a.label(), p.adjustedBy(a)))
		}
	}
	p.Adjustments = slices.DeleteFunc(p.Adjustments, func(a adjustment) bool { return isBudget(a.Key) })
	p.Draft = false
	p.Making = making{}
	g.report(
		p,
		domain.Event{
			Rule:   ruleStrictness,
			Head:   msg("make.finished", p.Title()),
			Detail: text.Dots(p.calling(), p.facts()),
		},
	)
	return nil
}
