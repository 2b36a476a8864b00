package cthulhu

import (
	"time"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// understands is the Idea roll after a great loss. To succeed is to go mad.
func (g *game) understands(p person) bool {
	t := trial{
		Ask:    ask(p, ruleTemporary, msg("value.idea")),
		terms:  p.derived(keyIdea),
		retake: new(p.command(verbTable, retakeIdea)),
	}
	t.Note = msg("idea-note")
	if !g.try(p, t).Outcome.Succeeded() {
		return false
	}
	defer g.Consequences()()
	g.temporaryInsanity(p)
	return true
}

// symptom rolls on one of the two insanity tables.
func (g *game) symptom(p person, table string) (int, tableRow) {
	rows := g.book.Temporary
	sides := temporarySides
	rule := ruleTemporary
	if table == catalogueIndefinite {
		rows = g.book.Indefinite
		sides = indefiniteSides
		rule = ruleIndefinite
	}
	roll := g.roll(p, rule, msg("table."+table), dice.D(1, sides))
	return roll, rulekit.LookUpSpan(rows, roll, tableRow.span)
}

// retakeIdea is the Item with which verbTable corrects an Idea roll.
const retakeIdea = "idea"

// rollTable is hk and fk. For a named character, the result takes hold.
func (g *game) rollTable(c domain.Command) error {
	if len(c.Who) == 0 {
		roll, row := g.symptom(person{}, c.Item)
		g.Tell(domain.Event{
			Rule:   conditionRules[conditionID(c.Item)],
			Head:   text.M("journal.rolled", msg("table."+c.Item), roll),
			Detail: row.Name.Msg(),
			Rolled: &domain.Rolled{Total: &roll},
			Retake: &domain.Command{Verb: verbTable, Item: c.Item},
		})
		return nil
	}
	p := g.person(c.Actor())
	switch c.Item {
	case retakeIdea:
		g.understands(p)
	case catalogueIndefinite:
		g.indefiniteInsanity(p)
	default:
		g.temporaryInsanity(p)
	}
	return nil
}

func (g *game) temporaryInsanity(p person) {
	_, row := g.symptom(p, catalogueTemporary)
	fit := condition{ID: temporary, Name: row.Name}
	var span text.Msg
	if g.fighting(p) {
		rounds := g.roll(p, ruleTemporary, msg("length-in-rounds"), dice.D(1, 6))
		fit.Rounds = g.roundsFor(p, rounds)
		span = text.M("time.rounds", rounds)
	} else {
		minutes := 10 * g.roll(p, ruleTemporary, msg("length-in-minutes"), dice.D(1, 6))
		fit.Until, span = g.Campaign().Clock+minutes, domain.Duration(minutes)
	}
	g.report(p, domain.Event{
		Rule:    ruleTemporary,
		Head:    msg("goes-mad", p.Title(), span),
		Detail:  row.Name.Msg(),
		Effects: rulekit.MarkSaid(p.afflict(fit)),
		Retake:  new(p.command(verbTable, catalogueTemporary)),
	})
}

func (g *game) indefiniteInsanity(p person) {
	_, row := g.symptom(p, catalogueIndefinite)
	madness := condition{ID: indefinite, Name: row.Name, Session: g.Campaign().Session.Number}
	g.report(p, domain.Event{
		Rule:    ruleIndefinite,
		Head:    msg("now-is", p.Title(), madness.label()),
		Detail:  row.Name.Msg(),
		Effects: rulekit.MarkSaid(p.afflict(madness)),
		Retake:  new(p.command(verbTable, catalogueIndefinite)),
	})
}

// firstInsight is the Cthulhu Mythos that the first such insanity teaches.
// Each later one teaches 1.
const firstInsight = 5

func (g *game) mythosInsight(p person) {
	if g.book.noInsight || !g.confirm(p, ruleInsight, msg("mythos-caused")) {
		return
	}
	gain := 1
	p.Insights++
	if p.Insights == 1 {
		gain = firstInsight
	}
	g.tell(p, ruleInsight, msg("insight", p.Title()), p.raiseMythos(gain, detail{Insight: true})...)
}

func (p person) raving() bool {
	return rulekit.Find(p.Conditions, func(c *condition) bool {
		return (c.ID == temporary || c.ID == indefinite) && !c.Suppressed
	}) != nil
}

// calm is Psychoanalysis on the command's target.
func (g *game) calm(p person, c domain.Command) error {
	patient, err := g.target(c)
	if err != nil {
		return err
	}
	if !patient.raving() {
		return &domain.Refusal{Rule: rulePsychoanalysis, Why: msg("not-insane", patient.Title()), Final: true}
	}
	d := g.style().calming()
	if err := g.attend(p, patient, d, c); err != nil {
		return err
	}
	s := p.knownSkill(skillPsychoanalysis)
	t := g.deedTrial(p, s, d.rule).asThen(c)
	t.Title, t.retake = msg("uses-on", p.Title(), s.label(), patient.Title()), retakeCare(c)
	if !g.trySkill(p, s, t).Outcome.Succeeded() {
		return nil
	}
	defer g.Consequences()()
	g.style().calmed(g, p, patient)
	return nil
}

// suppress quiets an insanity, if p has it, until a time on the clock. With 0
// the clock does not bring it back.
func (p person) suppress(id conditionID, until int) []domain.Effect {
	madness := p.condition(id)
	if madness == nil {
		return nil
	}
	quiet := *madness
	quiet.Suppressed = true
	quiet.Returns = until
	return []domain.Effect{p.afflict(quiet)}
}

// sessionBegins lifts the indefinite insanities whose date has come, and warns
// of those whose date has not.
func (g *game) sessionBegins() {
	today := g.Now.Format(time.DateOnly)
	for _, c := range g.Before.Players() {
		madness := g.book.person(c).condition(indefinite)
		switch {
		case madness == nil || madness.Lifts == "":
		case madness.Lifts <= today:
			p := g.person(c.ID)
			g.report(
				p,
				domain.Event{
					Rule:    ruleIndefinite,
					Head:    msg("recovered", p.Title()),
					Effects: rulekit.MarkSaid(p.relieve(indefinite)...),
					Aside:   true,
				},
			)
		case c.Present:
			g.report(g.book.person(c), domain.Event{
				Rule:   ruleIndefinite,
				Head:   msg("still-insane", c.Title(), madness.Lifts),
				Detail: madness.Name.Msg(),
				Aside:  true,
			})
		}
	}
}

// sessionEnds puts each investigator's SAN in the ledger, and lets suppressed
// indefinite insanity return.
func (g *game) sessionEnds() {
	for _, c := range g.Before.Players() {
		p := g.person(c.ID)
		if madness := p.condition(indefinite); madness != nil {
			madness.Suppressed = false
			madness.Returns = 0
		}
		if p.Mindless || !c.Present {
			continue
		}
		reading := domain.Effect{
			Who:   p.ID,
			Kind:  effectRecord,
			Key:   keySAN,
			Label: msg("value.SAN"),
			From:  p.tally(g.Before.Campaign).Start,
			To:    p.pool(keySAN),
		}
		if reading.From == reading.To {
			reading.Label = msg("unchanged", reading.Label, reading.To)
		}
		g.report(p, domain.Event{
			Rule:    ruleSanityCheck,
			Head:    msg("evening-sanity", p.Title()),
			Effects: []domain.Effect{ledgered(reading)},
			Aside:   true,
		})
	}
}
