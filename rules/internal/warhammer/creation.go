package warhammer

import (
	"cmp"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Create gives a new character its sheet.
func (System) Create(s *domain.Step, c domain.Command, who *domain.Character) error {
	who.Role = domain.NonPlayer
	who.Sheet = newSheet()
	p := personIn(s.Before, who)

	switch method := cmp.Or(c.Item, rulekit.MethodGuided); method {
	case rulekit.MethodGuided:
		p.beginPlayerDraft()
		p.Choices = &creationChoices{}
	case rulekit.MethodPaper:
		p.beginPlayerDraft()
	case rulekit.MethodNPC:
		p.Draft = true
	case rulekit.MethodFoe:
		return p.makeQuickFoe(c.Inputs)
	default:
		t, err := rulekit.FindEntry(p.rules.Templates, method)
		if err != nil {
			return err
		}
		p.applyTemplate(t)
	}
	return nil
}

func (p person) beginPlayerDraft() {
	p.Role = domain.PlayerCharacter
	p.Encounter = ""
	p.Draft = true
}

const verbFinishCreation rulekit.Verb[noArgs] = "warhammer:finish"

// finishCreation turns a draft into a character. A guided one gets its trappings,
// if it has none yet, and the XP for the rolls that were kept.
func (g *game) finishCreation(p person, _ noArgs) error {
	if !p.Draft {
		return fail("not-a-draft", p.Title())
	}
	if p.Name == "" {
		return text.Fail("character.needs-name")
	}
	for _, warning := range p.creationWarnings() {
		if err := g.Allow(&warning); err != nil {
			return err
		}
	}

	e := domain.Event{Rule: ruleCreation, Head: text.M("character.created", p.Title())}
	notes := p.creationNotes()
	if p.Choices != nil {
		if !p.Choices.HasTrappings {
			g.giveTrappings(p)
		}
		e.Head = msg("made", p.Title(), p.careerAndLevel())
		e.Terms = p.creationXP()
		e.Detail = e.Terms.Msg()
		e.Effects = p.earnXP(e.Terms.Total())
	}
	e.Detail = text.Dots(e.Detail, notes)
	p.Draft = false
	p.Choices = nil
	p.fillPoints()
	g.Title = e.Head
	g.Report(p, e)
	return nil
}

// creationNotes says what finishing p as it is leaves undone, or does unasked.
func (p person) creationNotes() text.Msg {
	var notes, blank []text.Msg
	for _, warning := range p.creationWarnings() {
		notes = append(notes, warning.Why)
	}
	for _, key := range statKeys {
		if p.baseStat(key) == 0 {
			blank = append(blank, statLabel(key))
		}
	}
	if len(blank) > 0 {
		notes = append(notes, msg("left-blank", text.List(blank...)))
	}
	if p.Choices != nil && !p.Choices.HasTrappings {
		notes = append(notes, msg("given-trappings"))
	}
	notes = append(notes, p.describeUnpickedMagic())
	if p.missingFortune() != 0 || p.missingResolve() != 0 {
		notes = append(notes, msg("points-filled"))
	}
	return text.Dots(notes...)
}
