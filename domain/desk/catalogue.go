package desk

import (
	"regexp"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

func noteRule(s *domain.Step, c domain.Command) error {
	rule, ok := s.System.Info().Rule(domain.RuleID(c.Item))
	if !ok {
		return text.Fail("house.no-rule", c.Item)
	}
	campaign := s.Campaign()
	if campaign.RuleNotes == nil {
		campaign.RuleNotes = map[domain.RuleID]string{}
	}
	campaign.RuleNotes[rule.ID] = c.Value
	if strings.TrimSpace(c.Value) == "" {
		delete(campaign.RuleNotes, rule.ID)
	}
	s.Title = text.M("house.noted", rule.Title)
	return nil
}

// onListing finds the catalogue that a command names, with its hidden entries.
func onListing(p func(*domain.Step, domain.Command, domain.Listing) error) procedure {
	return func(s *domain.Step, c domain.Command) error {
		if c.Change == nil {
			return unknownItem(c)
		}
		campaign := s.Campaign()
		l, err := listingNamed(listings(s.System, campaign, unhidden(campaign.Changes)), c.Change.Catalogue)
		if err == nil {
			err = p(s, c, l)
		}
		if err != nil {
			return err
		}
		return s.System.Info().CheckCatalogues(campaign.Changes)
	}
}

// fill stores typed values in an entry, which stays hidden if it was.
func fill(campaign *domain.Campaign, l domain.Listing, id string, typed map[string]string) error {
	fields, err := l.Fill(id, typed)
	if err == nil && len(fields) > 0 {
		at := changeTo(campaign.Changes, l.Name, id)
		campaign.Amend(
			domain.CatalogueChange{
				Catalogue: l.Name,
				ID:        id,
				Fields:    fields,
				Hidden:    at >= 0 && campaign.Changes[at].Hidden,
			},
		)
	}
	return err
}

// fillEntry sets the field in Item, or else those of the inputs.
func fillEntry(s *domain.Step, c domain.Command, l domain.Listing) error {
	entry, err := entryOf(l, c.Change.ID)
	if err != nil {
		return err
	}
	typed := c.Inputs
	if c.Item != "" {
		typed = map[string]string{c.Item: c.Value}
	}
	s.Title = text.M("house.entry-edited", entry.Name)
	return fill(s.Campaign(), l, entry.ID, typed)
}

// addEntry makes an entry of the GM's own: a copy of the one that is named, if any.
func addEntry(s *domain.Step, c domain.Command, l domain.Listing) error {
	typed := map[string]string{}
	if c.Change.ID != "" {
		for _, f := range l.Fields(c.Change.ID) {
			typed[f.Key] = f.Value
		}
	}
	for key, value := range c.Inputs {
		typed[key] = value
	}
	s.Title = text.M("house.entry-added", typed[domain.EntryName])
	return begin(s.Campaign(), l, domain.UserPrefix+string(s.NewID()), typed)
}

func begin(campaign *domain.Campaign, l domain.Listing, id string, typed map[string]string) error {
	switch {
	case l.Closed:
		return text.Fail("house.closed", l.Title)
	case strings.TrimSpace(typed[domain.EntryName]) == "":
		return text.Fail("sheet.needs-name")
	}
	return fill(campaign, l, id, typed)
}

// restoreEntry puts an entry back as the book has it, or just the field in Item.
// An entry of the GM's own is deleted, unless another refers to it.
func restoreEntry(s *domain.Step, c domain.Command, l domain.Listing) error {
	entry, err := entryOf(l, c.Change.ID)
	if err != nil {
		return err
	}
	campaign := s.Campaign()
	s.Title = text.M("house.entry-restored", entry.Name)
	if c.Item != "" {
		return restoreField(s, l, entry.ID, c.Item)
	}
	forget(campaign, l.Name, entry.ID)
	if !entry.Own() {
		return nil
	}
	s.Title = text.M("house.entry-deleted", entry.Name)
	mention := regexp.MustCompile(regexp.QuoteMeta(entry.ID) + `[" ]`)
	for _, change := range campaign.Changes {
		for _, value := range change.Fields {
			if mention.Match(value) {
				other, _ := listingNamed(
					listings(s.System, campaign, unhidden(campaign.Changes)),
					change.Catalogue,
				) // it was changed, so it is listed
				user, _ := entryOf(other, change.ID)
				return text.Fail("house.in-use", entry.Name, user.Name)
			}
		}
	}
	return nil
}

// restoreField starts from the book again and retypes the other differences,
// since a name that is typed back would have lost its other language.
func restoreField(s *domain.Step, l domain.Listing, id, key string) error {
	campaign := s.Campaign()
	at := changeTo(campaign.Changes, l.Name, id)
	if at < 0 || (domain.Listed{ID: id}).Own() {
		return nil
	}
	campaign.Changes[at].Fields = nil
	book, err := listingNamed(listings(s.System, campaign, unhidden(campaign.Changes)), l.Name)
	if err != nil {
		return err
	}
	typed := map[string]string{}
	differing := differences(l, book, id)
	for _, f := range l.Fields(id) {
		if _, differs := differing[f.Key]; differs && f.Key != key {
			typed[f.Key] = f.Value
		}
	}
	return fill(campaign, book, id, typed)
}

func forget(campaign *domain.Campaign, catalogue, id string) {
	if at := changeTo(campaign.Changes, catalogue, id); at >= 0 {
		campaign.Changes = slices.Delete(campaign.Changes, at, at+1)
	}
}
