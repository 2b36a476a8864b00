package desk

import (
	"regexp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

func onLine(line int, err error) error {
	if err == nil {
		return nil
	}
	return text.Fail("house.on-line", line, text.Cause(err))
}

// importRules lays a file's house rules over the campaign's. Each value goes
// through the same check as one that is typed on the Rules screen.
func (r *run) importRules(c domain.Command) error {
	s, rules := r.step, c.Rules
	if rules == nil {
		return unknownItem(c)
	}
	if info := s.System.Info(); rules.System != info.ID {
		other, err := r.desk.shelf.System(rules.System)
		if err != nil {
			return err
		}
		return text.Fail("house.other-system", other.Info().Name, info.Name)
	}
	if campaign := s.Campaign(); c.Value == domain.On {
		campaign.RuleNotes = nil
		campaign.Changes = nil
		for _, o := range s.System.Info().Options {
			if !slices.ContainsFunc(rules.Options, func(w domain.Written) bool { return w.Key == o.ID }) {
				delete(campaign.Options, o.ID)
			}
		}
	}
	s.Tell(domain.Event{Head: text.M("house.imported")})
	for _, o := range rules.Options {
		if err := importOption(s, o); err != nil {
			return onLine(o.Line, err)
		}
	}
	for _, note := range rules.Notes {
		if err := noteRule(s, domain.Command{Item: note.Key, Value: note.Value}); err != nil {
			return onLine(note.Line, err)
		}
	}
	s.Title = text.M("house.imported")
	return importEntries(s, rules.Entries)
}

func importOption(s *domain.Step, written domain.Written) error {
	for _, o := range s.System.Info().Options {
		if o.ID != written.Key || len(o.Options) == 0 {
			continue
		}
		var allowed []text.Msg
		for _, value := range o.Options {
			allowed = append(allowed, text.Of(value.ID))
		}
		if _, err := (domain.Choice{Options: o.Options}).Read(written.Value); err != nil {
			return text.Fail("house.not-among", written.Value, text.List(allowed...))
		}
	}
	return setOption(s, domain.Command{Item: written.Key, Value: written.Value})
}

// ownID leaves out the spaces and commas that part the ids of a list.
var ownID = regexp.MustCompile(`^` + domain.UserPrefix + `[A-Za-z0-9_-]{1,64}$`)

// importEntries first brings every entry into being, so that any may refer to
// any other, and hides last.
func importEntries(s *domain.Step, entries []domain.HouseEntry) error {
	campaign := s.Campaign()
	for _, e := range entries {
		forget(campaign, e.Catalogue, e.ID)
	}
	for _, pass := range []func(*domain.Campaign, domain.Listing, domain.HouseEntry) error{introduce, retype, hide} {
		all := listings(s.System, campaign, unhidden(campaign.Changes))
		for _, e := range entries {
			l, err := listingNamed(all, e.Catalogue)
			if err != nil {
				return onLine(e.Line, err)
			}
			if err := pass(campaign, l, e); err != nil {
				return err
			}
		}
	}
	return s.System.Info().CheckCatalogues(campaign.Changes)
}

func introduce(campaign *domain.Campaign, l domain.Listing, e domain.HouseEntry) error {
	if !ownID.MatchString(e.ID) {
		if _, err := entryOf(l, e.ID); err != nil {
			return onLine(e.Line, text.Fail("house.no-entry", e.ID, l.Title))
		}
		return nil
	}
	typed := map[string]string{}
	if at := slices.IndexFunc(e.Fields, func(f domain.Written) bool { return f.Key == domain.EntryName }); at >= 0 {
		typed[domain.EntryName] = e.Fields[at].Value
	}
	return onLine(e.Line, begin(campaign, l, e.ID, typed))
}

// retype tries the fields one by one, to name the line of a bad one, and then
// stores them together, since several may be parts of one stored value.
func retype(campaign *domain.Campaign, l domain.Listing, e domain.HouseEntry) error {
	typed := map[string]string{}
	for _, f := range e.Fields {
		if _, err := l.Fill(e.ID, map[string]string{f.Key: f.Value}); err != nil {
			return onLine(f.Line, err)
		}
		typed[f.Key] = f.Value
	}
	return onLine(e.Line, fill(campaign, l, e.ID, typed))
}

func hide(campaign *domain.Campaign, l domain.Listing, e domain.HouseEntry) error {
	if !e.Hidden {
		return nil
	}
	if entry, _ := entryOf(l, e.ID); entry.Needed { // it has been introduced
		return onLine(e.Line, text.Fail("catalogue.needed", entry.Name))
	}
	campaign.Amend(domain.CatalogueChange{Catalogue: l.Name, ID: e.ID, Hidden: true})
	return nil
}
