package cthulhu

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// markKind is how a skill earned its growth.
type markKind string

const (
	markCritical markKind = "critical"
	markInitial  markKind = "initial"
	markSuccess  markKind = "success"
	markFumble   markKind = "fumble"
)

// markKinds are in order of priority.
var markKinds = []markKind{markCritical, markInitial, markSuccess, markFumble}

// mark is one roll's claim to growth. Every roll keeps its own, so that voiding
// one leaves the others.
type mark struct {
	ID       string   `json:"id"`
	Skill    string   `json:"skill"`
	Kind     markKind `json:"kind"`
	Scenario int      `json:"scenario"`
	// Roll is 0 if the outcome was called, or the mark given ByHand.
	Roll   int  `json:"roll,omitempty"`
	ByHand bool `json:"byHand,omitempty"`
	Secret bool `json:"secret,omitempty"`
}

func (m mark) same(other mark) bool { return m.ID == other.ID }

func (p person) canMark(s skill) bool {
	return p.Role == domain.PlayerCharacter && !p.Draft && !s.NoGrowth
}

// successKind tells a success at the initial value from any other.
func (p person) successKind(s skill) markKind {
	if p.written(s).Total() <= p.initial(s).Total() {
		return markInitial
	}
	return markSuccess
}

// earnMark gives p the mark, if any, that a roll of s has earned.
func (g *game) earnMark(p person, s skill, result domain.Checked, secret bool) []domain.Effect {
	m := mark{Roll: result.Roll, Secret: secret}
	switch {
	case !p.canMark(s):
		return nil
	case result.Outcome == domain.Critical:
		m.Kind = markCritical
	case result.Outcome.Succeeded():
		m.Kind = p.successKind(s)
	case result.Outcome == domain.Fumble && !g.book.bookGrowth:
		m.Kind = markFumble
	default:
		return nil
	}
	return []domain.Effect{g.mark(p, s, m)}
}

// mark puts m on s for the present scenario, or for the next if s has already
// grown from this one.
func (g *game) mark(p person, s skill, m mark) domain.Effect {
	m.ID, m.Skill, m.Scenario = p.nextKey(), s.key(), max(g.Campaign().Scenario.Number, 1)
	if g.Campaign().Scenario.Finished && p.grew(m.Scenario, m.Skill) != nil {
		m.Scenario++
	}
	p.Marks = append(p.Marks, m)
	return rulekit.WithData(
		domain.Effect{Who: p.ID, Kind: effectMark, Key: m.Skill, Label: msg("growth.mark", s.label(), m.Kind.label())},
		detail{Mark: &m},
	)
}

func (k markKind) label() text.Msg { return msg("growth.kind-" + string(k)) }

// counts reports whether m can lead to growth under the campaign's rules.
func (p person) counts(m mark) bool { return m.Kind != markFumble || !p.book.bookGrowth }

// openMarks are a skill's marks that have not been rolled for.
func (p person) openMarks(key string) []mark {
	var open []mark
	for _, m := range p.Marks {
		if m.Skill == key && p.counts(m) && p.grew(m.Scenario, key) == nil {
			open = append(open, m)
		}
	}
	return open
}

// markByHand gives a skill a mark of the kind named. With no kind, it toggles.
func (g *game) markByHand(p person, c domain.Command) error {
	s, ok := p.skill(cmp.Or(c.Item, c.Value))
	if !ok {
		return fail("sheet.gone")
	}
	if !p.canMark(s) {
		return &domain.Refusal{Rule: ruleGrowthOnce, Why: msg("growth.never", p.Title(), s.label()), Final: true}
	}
	kind := markKind(c.Inputs["mark"])
	if open := p.openMarks(s.key()); kind == "" && len(open) > 0 {
		var effects []domain.Effect
		for _, m := range open {
			p.Marks = without(p.Marks, m.same)
			effects = append(
				effects,
				rulekit.WithData(
					domain.Effect{Who: p.ID, Kind: effectUnmark, Key: m.Skill, Label: m.Kind.label()},
					detail{Mark: &m},
				),
			)
		}
		e := domain.Event{Rule: ruleGrowthOnce, Head: msg("growth.unmarked", p.Title(), s.label()), Effects: effects}
		if slices.ContainsFunc(open, func(m mark) bool { return m.Secret }) {
			e.Audience = domain.Secret
		}
		g.report(p, e)
		return nil
	}
	if kind == "" || kind == markSuccess {
		kind = p.successKind(s)
	}
	if !slices.Contains(markKinds, kind) {
		return text.Fail("question.no-such-option", kind)
	}
	g.tell(
		p,
		g.book.growthBy(kind).rule,
		msg("growth.marked", p.Title(), s.label()),
		g.mark(p, s, mark{Kind: kind, ByHand: true}),
	)
	return nil
}

// best is the mark that decides a skill's growth. Of equals, an open one is
// preferred to a secret one.
func best(marks []mark) mark {
	rank := func(m mark) int {
		if m.Secret {
			return 2*slices.Index(markKinds, m.Kind) + 1
		}
		return 2 * slices.Index(markKinds, m.Kind)
	}
	return slices.MinFunc(marks, func(a, b mark) int { return rank(a) - rank(b) })
}

// why says how the marks were earned, and which of them gave way.
func why(marks []mark) text.Msg {
	if len(marks) == 0 {
		return text.Msg{}
	}
	top := best(marks)
	times := 0
	var outranked []text.Msg
	for _, kind := range markKinds {
		alike := slices.DeleteFunc(slices.Clone(marks), func(m mark) bool {
			return m.Kind != kind || (m.Secret && !top.Secret)
		})
		if kind == top.Kind {
			times = len(alike)
		} else if len(alike) > 0 {
			outranked = append(outranked, msg("growth.lesser-"+string(kind)))
		}
	}
	said := top.Kind.label()
	switch {
	case times > 1:
		said = msg("growth.times", said, times)
	case top.ByHand:
		said = msg("growth.by-hand", said)
	case top.Roll > 0:
		said = msg("growth.with-roll", said, top.Roll)
	}
	if outranked != nil {
		said = msg("growth.outranks", said, text.List(outranked...))
	}
	return said
}
