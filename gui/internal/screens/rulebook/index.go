package rulebook

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

const ruleSearchKey = "rule-search"

// indexView draws the list of rules beside the chosen one.
func (s *Screen) indexView() kit.Node {
	found := s.foundRules()
	chosen := s.Nav.Rule
	isListed := slices.ContainsFunc(found, func(rule domain.Rule) bool { return rule.ID == chosen })
	if len(found) > 0 && !isListed {
		chosen = found[0].ID
	}
	detail := kit.EmptyState(s.T("no-match"))
	if len(found) > 0 {
		detail = s.ruleDetail(chosen)
	}

	search := kit.Entry{
		Key:    ruleSearchKey,
		Value:  s.query,
		Hint:   s.T("rule-search"),
		Change: func(query string) { s.query = query },
	}
	return kit.Row(
		kit.Card(search, kit.Grow(kit.Scroll("rules", s.ruleList(found, chosen)))).Pad(8, 8).Width(340),
		kit.Card(kit.Grow(kit.Scroll("rule", detail))).Pad(16, 12).Share(1),
	).Stretch().Gap(kit.Gutter)
}

func (s *Screen) foundRules() []domain.Rule {
	all := s.System().Info().Rules
	if s.query == "" {
		return all
	}
	notes := s.World().Campaign.RuleNotes
	return kit.Search(s.query, all, func(rule domain.Rule) []string {
		return []string{s.Say(rule.Title), string(rule.ID), s.Say(rule.Text), notes[rule.ID]}
	})
}

// ruleList draws rules under their topics, or without them during a search.
func (s *Screen) ruleList(found []domain.Rule, chosen domain.RuleID) kit.Node {
	notes := s.World().Campaign.RuleNotes
	list := kit.Col()
	for i, rule := range found {
		startsTopic := i == 0 || found[i-1].Topic.ID != rule.Topic.ID
		if s.query == "" && startsTopic {
			list.Add(kit.Stack(kit.Caption(s.Say(rule.Topic))).Pad(6, 6))
		}
		row := kit.Row(kit.Grow(kit.Text(s.Say(rule.Title))))
		if notes[rule.ID] != "" {
			row.Add(kit.Badge(s.T("house.noted"), kit.DimAccent))
		}
		list.Add(row.Pad(14, 3).Selected(rule.ID == chosen).Tap(func() { s.chooseRule(rule.ID) }))
	}
	return list
}

// ruleDetail draws a rule with its house rules and the field for the GM's note.
func (s *Screen) ruleDetail(id domain.RuleID) *kit.Box {
	detail := kit.Col(s.Rules.Text(id)).Gap(14)
	for _, option := range s.System().Info().Options {
		if option.Rule == id {
			detail.Add(s.optionControl(option))
		}
	}
	return detail.Add(s.Fields.Group(s.noteField(id)))
}

func (s *Screen) noteField(id domain.RuleID) domain.Field {
	return domain.Field{
		Kind:  domain.ParagraphField,
		Label: text.M("gui.house.note"),
		Hint:  text.M("gui.house.note-hint"),
		Value: s.World().Campaign.RuleNotes[id],
		Set:   domain.Command{Verb: domain.NoteRule, Item: string(id)},
	}
}
