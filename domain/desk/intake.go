package desk

import (
	"cmp"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// Intake is what an import understood, and what it did not.
type Intake struct {
	// Arrivals has an entry for each draft, in order.
	Arrivals []Arrival
	Log      LogReport
}

// Arrival is what became of a draft.
type Arrival struct {
	Who domain.ID
	// Known is set if the character was there already. Differences then lists
	// every field that differed, whether it was taken or kept.
	Known       bool
	Differences []domain.Difference
	Warnings    []text.Msg
}

// Plan is the command that imports what was found in the usual way: a character
// with a known name is brought up to date, and the chatter tab is left out.
func (d *Desk) Plan(found domain.Imported) domain.Command {
	c := domain.Command{Verb: domain.ImportCharacters, Drafts: slices.Clone(found.Characters)}
	known := map[string][]domain.ID{}
	for _, who := range d.world.Characters(func(c *domain.Character) bool {
		return c.Encounter == "" && c.Name != ""
	}) {
		known[text.Fold(who.Name)] = append(known[text.Fold(who.Name)], who.ID)
	}
	for i, draft := range c.Drafts {
		if name := text.Fold(draft.Name); len(known[name]) > 0 {
			c.Drafts[i].Updates = known[name][0]
			known[name] = known[name][1:]
		}
	}
	if len(found.Rolls) > 0 {
		c.Log = d.planLog(found.Rolls)
	}
	return c
}

// Import is Do for a planned import. It stores the drafts' pictures too.
func (d *Desk) Import(c domain.Command) (Result, error) {
	c.Drafts = slices.Clone(c.Drafts)
	for i, draft := range c.Drafts {
		if draft.Picture == nil || slices.Contains(draft.Keep, domain.CharacterPortrait) {
			continue
		}
		var err error
		c.Drafts[i].Portrait, err = d.shelf.Store.SaveImage(draft.Picture)
		if err != nil {
			return Result{}, unsaved(err)
		}
	}
	return d.Do(c)
}

func (r *run) takeIn(c domain.Command) error {
	names := map[string]bool{}
	for _, who := range r.step.Before.Characters(nil) {
		names[who.Name] = true
	}
	for _, draft := range c.Drafts {
		if other := r.desk.shelf.otherGame(r.step.System, draft); other != nil {
			return text.Fail("import.other-system", titleOf(draft), other.Info().Name, r.step.System.Info().Name)
		}
		arrive := r.revise
		if draft.Whole != nil {
			arrive = func(d domain.Draft) (Arrival, error) { return r.welcome(d, names) }
		} else if draft.Updates == "" {
			arrive = func(d domain.Draft) (Arrival, error) { return r.add(d, names) }
		}
		arrival, err := arrive(draft)
		if err != nil {
			return err
		}
		r.intake.Arrivals = append(r.intake.Arrivals, arrival)
	}
	if len(c.Drafts) > 1 {
		r.step.Title = text.M("import.several", len(c.Drafts))
	}
	if c.Log != nil {
		return r.readLog(*c.Log)
	}
	return nil
}

func titleOf(d domain.Draft) text.Msg { return (&domain.Character{Name: d.Name}).Title() }

// notesOf keeps the lines that were not understood, so that nothing is lost.
func notesOf(d domain.Draft) string {
	return strings.TrimSpace(d.Notes + "\n\n" + strings.Join(d.Unread, "\n"))
}

func unreadWarning(d domain.Draft) []text.Msg {
	if len(d.Unread) == 0 {
		return nil
	}
	return []text.Msg{text.M("character.unread-lines", len(d.Unread))}
}

// add makes a new character of a draft.
func (r *run) add(d domain.Draft, names map[string]bool) (Arrival, error) {
	who := &domain.Character{
		Name:     d.Name,
		Reading:  d.Reading,
		Player:   d.Player,
		Tags:     d.Tags,
		Notes:    notesOf(d),
		Portrait: d.Portrait,
		Role:     cmp.Or(d.Role, domain.PlayerCharacter),
	}
	who.Present = who.Role == domain.PlayerCharacter
	r.step.AddCharacter(who)
	r.step.Tell(domain.Event{Who: who.ID, Head: text.M("character.imported", who.Title())})
	warnings, err := r.adopt(r.step, who, d)
	if err != nil {
		return Arrival{}, err
	}
	if d.Name == "" {
		warnings = append(warnings, text.M("import.no-name"))
	} else if names[d.Name] {
		warnings = append(warnings, text.M("character.same-name", d.Name))
	}
	names[d.Name] = true
	warnings = append(warnings, unreadWarning(d)...)
	for _, warning := range warnings {
		r.step.Tell(domain.Event{Who: who.ID, Head: warning, Aside: true})
	}
	return Arrival{Who: who.ID, Warnings: warnings}, nil
}

// adopt gives who, a character of the step, the draft's sheet.
func (r *run) adopt(s *domain.Step, who *domain.Character, d domain.Draft) (warnings []text.Msg, err error) {
	if d.Sheet == nil {
		who.Sheet, warnings, err = s.System.Adopt(s.Before, d)
		return warnings, err
	}
	codec := s.System.Info().Sheet
	if d.Sheet.Version > codec.Version {
		return nil, text.Fail("import.too-new", titleOf(d))
	}
	who.Sheet, err = codec.Decode(d.Sheet.Version, d.Sheet.State)
	if err != nil {
		return nil, text.Fail("store.unreadable-record", d.Name, text.Cause(err))
	}
	return r.overlay(s, who, d), nil
}
