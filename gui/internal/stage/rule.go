package stage

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

// RuleLink is a button that opens a rule, or nothing if there is no such rule.
func (s *Stage) RuleLink(id domain.RuleID) kit.Node {
	if id == "" {
		return nil
	}
	rule, ok := s.System().Info().Rule(id)
	return kit.If(ok, kit.Quiet(s.T("rule-link", rule.Title), func() { s.ShowRule(id) }))
}

// RuleText draws a rule with the GM's note, or nothing if there is no such rule.
func (s *Stage) RuleText(id domain.RuleID) kit.Node {
	rule := s.BookText(id)
	return kit.If(rule != nil, kit.Col(rule, s.RuleNote(id)).Gap(6))
}

// BookText is RuleText without the note.
func (s *Stage) BookText(id domain.RuleID) kit.Node {
	rule, ok := s.System().Info().Rule(id)
	return kit.If(ok, kit.Col(
		kit.Heading(s.Say(rule.Title)).Wrap(), kit.Note(string(id)), kit.Text(s.Say(rule.Text)).Size(13).Wrap(),
	).Gap(4))
}

// RuleNote draws the GM's note on a rule, or nothing.
func (s *Stage) RuleNote(id domain.RuleID) kit.Node {
	note := s.World().Campaign.RuleNotes[id]
	return kit.If(
		note != "",
		kit.Col(
			kit.Caption(s.Say(text.M("house.gm-note"))).Ink(kit.Accent),
			kit.Text(note).Size(13).Wrap(),
		).Pad(
			10,
			6,
		).Fill(
			kit.DimAccent,
		),
	)
}

// ShowRule opens a rule over whatever is going on.
func (s *Stage) ShowRule(id domain.RuleID) {
	s.Open(kit.Popup{Width: 460, View: func() kit.Node {
		index := kit.Quiet(s.T("open-rules"), func() {
			s.Place.Rule = id
			s.Go(Rules)
		})
		return kit.Scroll("rule", kit.Col(s.RuleText(id), kit.Row(kit.Spring(), index)).Gap(4))
	}})
}
