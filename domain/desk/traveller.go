package desk

import (
	"cmp"
	"context"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// Traveller packs a character with its portrait and the lines about it that stand.
func (e Export) Traveller(c *domain.Character) (*domain.Traveller, error) {
	campaign := e.World.Campaign
	info := e.System.Info()
	r, err := record(info, e.World, c.ID)
	if err != nil {
		return nil, err
	}
	t := &domain.Traveller{
		Character: *c,
		Sheet:     domain.StoredSheet{System: info.ID, Version: r.Version, State: r.State},
		From: domain.Whereabouts{
			Campaign: campaign.Name,
			Scenario: campaign.Scenario.Number,
			Session:  campaign.Session.Number,
			Clock:    campaign.Clock,
		},
	}
	t.Character.Sheet = nil
	if c.Portrait != "" {
		t.Picture, err = e.Store.Image(c.Portrait)
		if err != nil {
			return nil, err
		}
	}
	lines, err := e.Store.Journal(context.Background(), Query{Campaign: campaign.ID, Who: c.ID})
	for _, line := range slices.Backward(lines) {
		if !line.Stands() {
			continue
		}
		event := line.Event
		event.Past = cmp.Or(event.Past, &domain.Past{Campaign: campaign.Name, Session: line.Session, At: line.At.UTC()})
		event.Effects = slices.DeleteFunc(event.Effects, func(e domain.Effect) bool { return e.Who != c.ID })
		event.Retake = nil
		event.Depth = 0
		if line.Revealed {
			event.Audience = domain.Everyone
		}
		t.History = append(t.History, event)
	}
	return t, err
}

// welcome takes in a traveller. A known character who has been away takes its
// whole sheet, unless the GM keeps some differences, and the history that it lacks.
func (r *run) welcome(d domain.Draft, names map[string]bool) (arrival Arrival, err error) {
	s, t := r.step, d.Whole
	if len(d.Keep) > 0 && d.Updates != "" {
		arrival, err = r.revise(d)
		if err != nil {
			return arrival, err
		}
		return arrival, r.recount(arrival.Who, t.History)
	}
	who, err := unpack(s.System.Info(), t)
	if err != nil {
		return arrival, err
	}
	who.Name = d.Name
	who.Portrait = d.Portrait
	who.Role = cmp.Or(d.Role, who.Role)
	who.Present = who.Role == domain.PlayerCharacter
	switch old := s.Character(d.Updates); {
	case old != nil:
		who.ID = old.ID
		who.Order = old.Order
		arrival.Known = true
	case names[who.Name]:
		arrival.Warnings = []text.Msg{text.M("character.same-name", who.Name)}
		fallthrough
	default:
		s.AddCharacter(who)
	}
	if welcomer, ok := s.System.(domain.Welcomer); ok {
		welcomer.Welcome(s, who, t.From)
	}
	world := alone(s.World().Campaign, who)
	if err := describable(s.System, world); err != nil {
		return arrival, err
	}
	if old := s.Character(who.ID); arrival.Known {
		list := func(difference domain.Difference) bool {
			arrival.Differences = append(arrival.Differences, difference)
			return false
		}
		reviseCommon(old, d, list)
		reviseCard(s, old, s.System.Card(world, who), list)
		*old = *who
	}
	arrival.Who = who.ID
	names[who.Name] = true
	s.Tell(domain.Event{Who: who.ID, Head: text.M("away.arrives", who.Title(), t.From.Campaign)})
	return arrival, r.recount(who.ID, t.History)
}

// unpack makes a traveller's character, free of the campaign that it left.
func unpack(info domain.SystemInfo, t *domain.Traveller) (*domain.Character, error) {
	who := new(t.Character)
	if t.Sheet.System != info.ID {
		return nil, text.Fail("archive.other-system", who.Title(), t.Sheet.System, info.ID)
	}
	stored := Record{Body: []byte("{}"), Version: t.Sheet.Version, State: t.Sheet.State}
	if err := stored.read(who, &who.Sheet, info.Sheet); err != nil {
		return nil, text.Fail("store.unreadable-record", who.Name, text.Cause(err))
	}
	if who.Sheet == nil ||
		!slices.Contains([]domain.Role{domain.PlayerCharacter, domain.NonPlayer, domain.Template}, who.Role) {
		return nil, damaged(who.Name)
	}
	who.Encounter = ""
	who.Archived = false
	return who, nil
}

// recount puts a traveller's history in the journal, but for what is there already.
func (r *run) recount(who domain.ID, history []domain.Event) error {
	known := map[int64]bool{}
	if r.step.Before.Character(who) != nil {
		lines, err := r.desk.Lines(Query{Who: who})
		if err != nil {
			return err
		}
		for _, line := range lines {
			known[line.At.UnixMilli()] = true
		}
	}
	for _, event := range history {
		if event.Past == nil {
			return damaged("history")
		}
		event.Who = who
		event.Effects = slices.Clone(event.Effects)
		if known[event.Past.At.UnixMilli()] {
			continue
		}
		for i := range event.Effects {
			event.Effects[i].Who = who
		}
		r.carried = append(r.carried, event)
	}
	return nil
}

// alone is a world with one character in it.
func alone(campaign *domain.Campaign, who *domain.Character) *domain.World {
	return new(
		domain.World,
	).With(
		domain.Edits{Campaign: campaign, Characters: map[domain.ID]*domain.Character{who.ID: who}},
	)
}
