package desk

import (
	"cmp"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// Intake is the report of an import: what was understood, and what was not.
type Intake struct {
	// Arrivals has an entry for each of the command's drafts, in order.
	Arrivals []Arrival
	// Log is the report on the command's chat log, if it had one.
	Log LogReport
}

// Arrival is the report on one imported character.
type Arrival struct {
	// Who is the character that was added or updated.
	Who domain.ID
	// Known is set if the character existed already. Differences then lists every
	// field that differed, whether or not it was changed.
	Known       bool
	Differences []domain.Difference
	// Warnings say what was left out or is doubtful.
	Warnings []text.Msg
}

// Plan returns the ImportCharacters command for what was found, with the usual
// choices, which the caller may change. A draft with the name of an existing
// character updates it, and a log's out-of-character tabs are left out.
func (d *Desk) Plan(found domain.Imported) domain.Command {
	// unmatched holds, by folded name, the characters that no draft updates yet.
	unmatched := map[string][]domain.ID{}
	for _, who := range d.world.Characters(nil) {
		if who.Encounter == "" && who.Name != "" {
			name := text.Fold(who.Name)
			unmatched[name] = append(unmatched[name], who.ID)
		}
	}

	c := domain.Command{Verb: domain.ImportCharacters, Drafts: slices.Clone(found.Characters)}
	for i, draft := range c.Drafts {
		name := text.Fold(draft.Name)
		if len(unmatched[name]) > 0 {
			c.Drafts[i].Updates = unmatched[name][0]
			unmatched[name] = unmatched[name][1:]
		}
	}
	if len(found.Rolls) > 0 {
		c.Log = d.planLog(found.Rolls)
	}
	return c
}

// Import stores the pictures of a command from Plan, and then calls Do with it. The
// report is in Result.Intake. If any draft fails, as one of another game does, none
// is imported.
func (d *Desk) Import(c domain.Command) (Result, error) {
	if err := checkCommandLimits(c); err != nil {
		return Result{}, err
	}
	c.Drafts = slices.Clone(c.Drafts)
	for i, draft := range c.Drafts {
		if draft.Picture == nil || slices.Contains(draft.Keep, domain.CharacterPortrait) {
			continue
		}
		hash, err := d.shelf.Store.SaveImage(draft.Picture)
		if err != nil {
			return Result{}, saveError(err)
		}
		c.Drafts[i].Portrait = hash
	}
	return d.Do(c)
}

func (r *run) importCharacters(c domain.Command) error {
	takenNames := characterNames(r.step.Before)
	for _, draft := range c.Drafts {
		arrival, err := r.importDraft(draft, takenNames)
		if err != nil {
			return err
		}
		r.importReport.Arrivals = append(r.importReport.Arrivals, arrival)
	}
	if len(c.Drafts) > 1 {
		r.step.Title = text.M("import.several", len(c.Drafts))
	}
	if c.Log != nil {
		return r.importLog(*c.Log)
	}
	return nil
}

// importDraft adds or updates one character. A new one's name is added to takenNames.
func (r *run) importDraft(d domain.Draft, takenNames map[string]bool) (Arrival, error) {
	system := r.step.System
	if other := r.desk.shelf.likelierSystem(system, d); other != nil {
		return Arrival{}, text.Fail(otherSystemID, draftTitle(d), other.Info().Name, system.Info().Name)
	}
	switch {
	case d.Whole != nil:
		return r.importTraveller(d, takenNames)
	case d.Updates != "":
		return r.updateFromDraft(d)
	}
	return r.addFromDraft(d, takenNames)
}

// addFromDraft makes a new character of a draft.
func (r *run) addFromDraft(d domain.Draft, takenNames map[string]bool) (Arrival, error) {
	who := &domain.Character{
		Name:     d.Name,
		Reading:  d.Reading,
		Player:   d.Player,
		Tags:     d.Tags,
		Notes:    draftNotes(d),
		Portrait: d.Portrait,
		Role:     cmp.Or(d.Role, domain.PlayerCharacter),
	}
	who.Present = who.Role == domain.PlayerCharacter
	r.step.AddCharacter(who)
	r.step.Tell(domain.Event{Who: who.ID, Head: text.M("character.imported", who.Title())})
	warnings, err := r.adoptSheet(r.step, who, d)
	if err != nil {
		return Arrival{}, err
	}

	if d.Name == "" {
		warnings = append(warnings, text.M("import.no-name"))
	} else if takenNames[d.Name] {
		warnings = append(warnings, text.M("character.same-name", d.Name))
	}
	takenNames[d.Name] = true
	warnings = append(warnings, unreadWarning(d)...)
	for _, warning := range warnings {
		r.step.Tell(domain.Event{Who: who.ID, Head: warning, Aside: true})
	}
	return Arrival{Who: who.ID, Warnings: warnings}, nil
}

// adoptSheet gives who, a character of s, a sheet: the draft's stored one if it has
// one, or else the one that the system makes of it.
func (r *run) adoptSheet(s *domain.Step, who *domain.Character, d domain.Draft) (warnings []text.Msg, err error) {
	if d.Sheet == nil {
		who.Sheet, warnings, err = s.System.Adopt(s.Before, d)
		return warnings, err
	}

	codec := s.System.Info().Sheet
	if d.Sheet.Version > codec.Version {
		return nil, text.Fail("import.too-new", draftTitle(d))
	}
	who.Sheet, err = codec.Decode(d.Sheet.Version, d.Sheet.State)
	if err != nil {
		return nil, unreadableRecord(d.Name, err)
	}
	if err := checkDescribable(s.System, worldWithOnly(s.Before.Campaign, who)); err != nil {
		return nil, err
	}
	return r.applyEditedValues(s, who, d), nil
}

// draftTitle returns the draft's name, or a placeholder if it has none.
func draftTitle(d domain.Draft) text.Msg {
	who := domain.Character{Name: d.Name}
	return who.Title()
}

// draftNotes returns the draft's notes, followed by the lines that were not
// understood, so that nothing is lost.
func draftNotes(d domain.Draft) string { return appendLines(d.Notes, d.Unread) }

// appendLines returns notes with the lines after it, as a paragraph of their own.
func appendLines(notes string, lines []string) string {
	return strings.TrimSpace(notes + "\n\n" + strings.Join(lines, "\n"))
}

// unreadWarning returns a warning if some of the draft's lines were not understood.
func unreadWarning(d domain.Draft) []text.Msg {
	if len(d.Unread) == 0 {
		return nil
	}
	return []text.Msg{text.M("character.unread-lines", len(d.Unread))}
}
