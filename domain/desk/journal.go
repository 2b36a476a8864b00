package desk

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// mostWorthALook is how many later lines a correction points at.
const mostWorthALook = 8

// Journal gives the lines that q picks, newest first. It may be called from
// any goroutine.
func (s *Shelf) Journal(ctx context.Context, q Query) ([]domain.Line, error) {
	words := q.Words
	q.Words = nil
	for _, word := range words {
		word = text.Fold(word)
		if word != "" {
			q.Words = append(q.Words, word)
		}
	}
	return s.Store.Journal(ctx, q)
}

// Lines is Shelf.Journal for this campaign, for short queries.
func (d *Desk) Lines(q Query) ([]domain.Line, error) {
	q.Campaign = d.world.Campaign.ID
	return d.shelf.Journal(context.Background(), q)
}

func (d *Desk) searchText(e domain.Event) string {
	parts := []string{string(e.Rule)}
	if len(e.Counted) > 0 {
		parts = append(parts, countedWord)
	}
	for _, lang := range []text.Lang{text.English, text.Japanese} {
		p := d.Words(lang)
		parts = append(parts, text.Fold(p.Say(e.Head)), text.Fold(p.Say(e.Summary())))
	}
	return strings.Join(parts, "\n")
}

// chain gives a line and, after it, the lines that depend on it and still
// stand: those of its step, or their corrections.
func (r *run) chain(id domain.LineID) ([]domain.Line, error) {
	found, err := r.desk.Lines(Query{From: id, To: id})
	if err != nil {
		return nil, err
	}
	if len(found) != 1 || !found[0].Stands() {
		return nil, text.Fail("journal.line-gone")
	}
	if found[0].Past != nil {
		return nil, text.Fail("away.past-line")
	}
	later, err := r.desk.Lines(Query{Step: found[0].Step, From: id + 1})
	if err != nil {
		return nil, err
	}
	slices.Reverse(later)
	if end := slices.IndexFunc(later, func(l domain.Line) bool { return l.Depth <= found[0].Depth }); end >= 0 {
		later = later[:end]
	}
	standing, err := r.asCorrected(later)
	slices.SortFunc(standing, func(a, b domain.Line) int { return cmp.Compare(a.ID, b.ID) })
	return append(found, standing...), err
}

// asCorrected gives those of the lines that stand and, for each that was
// corrected, the lines that took its place.
func (r *run) asCorrected(lines []domain.Line) (standing []domain.Line, err error) {
	followed := map[int64]bool{}
	for ; len(lines) > 0; lines = lines[1:] {
		line := lines[0]
		if line.Stands() {
			standing = append(standing, line)
		} else if line.VoidedBy != 0 && !followed[line.VoidedBy] {
			followed[line.VoidedBy] = true
			step, err := r.desk.Lines(Query{Step: line.VoidedBy})
			if err != nil {
				return nil, err
			}
			// A correction's new lines follow its note, and are listed newest first.
			note := slices.IndexFunc(step, func(l domain.Line) bool { return l.Head.ID == "journal.corrected" })
			lines = append(lines, slices.DeleteFunc(step[:max(note, 0)], func(l domain.Line) bool {
				return l.Head.ID == "session.begins"
			})...)
		}
	}
	return standing, nil
}

// void takes back a line with its consequences and leaves later steps alone.
// To correct the line, it then does it again.
func (r *run) void(c domain.Command) error {
	lines, err := r.chain(c.Line)
	if err != nil {
		return err
	}
	s, line := r.step, lines[0]
	var reverted []domain.Effect
	for _, l := range slices.Backward(lines) {
		r.voids = append(r.voids, l.ID)
		for _, effect := range slices.Backward(l.Effects) {
			if s.Character(effect.Who) != nil {
				revert(s, effect)
				reverted = append(reverted, effect)
			}
		}
	}
	note := domain.Event{Who: line.Who, Head: text.M("journal.voided", line.Head)}
	if c.Verb == domain.CorrectLine {
		note.Head = text.M("journal.corrected", line.Head)
	}
	if line.Hidden() {
		note.Audience = domain.Secret
	}
	note.Detail, err = r.worthALook(line, reverted)
	if err != nil {
		return err
	}
	s.Tell(note)
	if c.Verb == domain.CorrectLine {
		retake := domain.Command{Verb: domain.WriteNote}
		if line.Retake != nil {
			retake = *line.Retake
		}
		// The dice to correct are on the table, whoever rolled them at first.
		r.source, s.Command.Secret, s.Command.Force = domain.AtTable, line.Hidden(), true
		err = r.carryOut(retake)
	}
	s.Title = note.Head
	return err
}

// worthALook lists later lines that changed the same things, since their dice
// were rolled against numbers that have now moved.
func (r *run) worthALook(line domain.Line, reverted []domain.Effect) (text.Msg, error) {
	var heads []text.Msg
	seen := map[domain.ID]bool{}
	for _, effect := range reverted {
		if seen[effect.Who] {
			continue
		}
		seen[effect.Who] = true
		later, err := r.desk.Lines(Query{Who: effect.Who, From: line.ID + 1})
		if err != nil {
			return text.Msg{}, err
		}
		related := false
		for _, l := range slices.Backward(later) {
			related = l.Stands() && !slices.Contains(r.voids, l.ID) &&
				(touches(l, reverted) || related && l.Depth > 0 && len(l.Effects) > 0)
			if related && !l.Hidden() && len(heads) < mostWorthALook {
				heads = append(heads, l.Head)
			}
		}
	}
	if len(heads) == 0 {
		return text.Msg{}, nil
	}
	return text.M("journal.worth-a-look", text.Join(" / ", heads...)), nil
}

func touches(l domain.Line, effects []domain.Effect) bool {
	return slices.ContainsFunc(l.Effects, func(a domain.Effect) bool {
		return slices.ContainsFunc(effects, func(b domain.Effect) bool {
			return a.Who == b.Who && a.Kind == b.Kind && a.Key == b.Key
		})
	})
}

func (r *run) reveal(c domain.Command) error {
	lines, err := r.chain(c.Line)
	if err != nil || !lines[0].Hidden() {
		return err
	}
	for _, line := range lines {
		if !line.Hidden() {
			continue
		}
		r.reveals = append(r.reveals, line.ID)
		for _, effect := range line.Effects {
			if r.step.Character(effect.Who) != nil {
				r.step.System.Reveal(r.step, effect)
			}
		}
	}
	r.step.Tell(
		domain.Event{Who: lines[0].Who, Head: text.M("journal.revealed", lines[0].Head), Audience: domain.Everyone},
	)
	return nil
}
