package known

import (
	"takuban/domain"
	"takuban/domain/text"
)

// Growth is one thing that a character may grow in. Its fields are those of a
// domain.GrowthRow.
type Growth struct {
	Label, Why, Formula, Result text.Msg
	HasCheck, Done              bool
	Roll, Gain, From, To        int
}

// Growth returns how a character grows after the latest session, and the notes that
// go with it. What a secret roll earned is left out until it has been rolled, and
// then comes without its reason.
func (f *Filter) Growth(id domain.ID) (rows []Growth, notes []text.Msg) {
	c := f.Character(id)
	if c == nil {
		return nil, nil
	}
	earnedInSecret := map[string]bool{}
	for _, row := range f.system.Growth(f.actual, f.actual.Character(id)).Rows {
		earnedInSecret[row.Key] = row.Done && row.Audience == domain.Secret
	}

	view := f.growthOf(c)
	for _, row := range view.Rows {
		if row.Audience == domain.Secret && !row.Done {
			continue
		}
		if earnedInSecret[row.Key] {
			row.Why = text.Msg{}
		}
		rows = append(rows, Growth{
			Label:    f.rename(row.Label),
			Why:      f.rename(row.Why),
			Formula:  f.rename(row.Formula),
			Result:   f.rename(row.Result),
			HasCheck: row.HasCheck,
			Done:     row.Done,
			Roll:     row.Roll,
			Gain:     row.Gain,
			From:     row.From,
			To:       row.To,
		})
	}
	for _, note := range view.Notes {
		notes = append(notes, f.rename(note))
	}
	return rows, notes
}

// growthOf takes a character that Character returned. Growth is slow to describe, so it is done once.
func (f *Filter) growthOf(c *domain.Character) domain.GrowthView {
	if _, isKnown := f.growth[c.ID]; !isKnown {
		f.growth[c.ID] = f.system.Growth(f.world, c)
	}
	return f.growth[c.ID]
}
