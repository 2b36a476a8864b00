// Package rulebook is the Rules screen: the campaign's options, the index of the
// system's rules with the GM's notes, and its catalogues and random tables.
package rulebook

import (
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/outlet"
	"takuban/gui/internal/stage"
)

const searchKey = "rule-search"

type page int

const (
	options page = iota
	index
	tables
)

// Screen is the Rules screen.
type Screen struct {
	*stage.Stage
	page  page
	query string
	// shown is the rule that the index was last opened at.
	shown  domain.RuleID
	tables catalogues
}

// New makes the screen.
func New(s *stage.Stage) *Screen {
	return &Screen{Stage: s, shown: s.Place.Rule, tables: catalogues{Stage: s}}
}

// Search puts the cursor in the search field of the tables, or else of the index.
func (s *Screen) Search() {
	if s.page == tables {
		s.Focus(entrySearchKey)
		return
	}
	s.page = index
	s.Focus(searchKey)
}

// ShowOptions turns to the house rules.
func (s *Screen) ShowOptions() {
	s.page = options
	s.shown = s.Place.Rule
}

// View describes the screen.
func (s *Screen) View() kit.Node {
	if s.shown != s.Place.Rule {
		s.shown = s.Place.Rule
		s.page = index
		s.query = ""
	}
	tabs := kit.Row().Gap(4)
	for i, title := range []string{s.T("house-rules"), s.T("rule-index"), s.T("random-tables")} {
		tabs.Add(kit.Tab(title, s.page == page(i), func() { s.page = page(i) }))
	}
	tabs.Add(
		kit.Spring(), kit.Button(s.T("house.print"), func() { outlet.Offer(s.Stage, desk.HouseRules) }),
		kit.Button(s.T("house.export"), func() { outlet.Offer(s.Stage, desk.RuleFile) }).Hint(s.T("house.export-hint")),
		kit.Button(s.T("house.import"), func() { s.ChooseFile(func(f stage.File) { s.Importer.Import(f) }) }),
	)
	view := []func() kit.Node{s.options, s.index, s.tables.view}[s.page]
	return kit.Col(tabs, kit.Grow(view())).Gap(6)
}

func (s *Screen) options() kit.Node {
	info := s.System().Info()
	if len(info.Options) == 0 {
		return kit.Card(kit.Grow(kit.Hollow(s.T("no-options"))))
	}
	list := kit.Col(kit.Note(s.T("house-rules-help")).Wrap()).Gap(8)
	for _, o := range info.Options {
		rule, _ := info.Rule(o.Rule)
		list.Add(kit.Divider(), kit.Row(
			s.option(o).Width(420), kit.Grow(s.explanation(rule)),
		).Top().Gap(20))
	}
	return kit.Card(kit.Grow(kit.Scroll("options", list)))
}

func (s *Screen) explanation(rule domain.Rule) kit.Node {
	label := s.T("house.write-note")
	if s.World().Campaign.RuleNotes[rule.ID] != "" {
		label = s.T("house.edit-note")
	}
	write := kit.Stack(kit.Note(label).Ink(kit.Accent)).Pad(6, 0).Tap(func() {
		s.Place.Rule = rule.ID
		s.shown = rule.ID
		s.page = index
		s.query = ""
		s.Focus(stage.KeyOf(s.note(rule.ID).Set))
	})
	return kit.Col(
		kit.Row(kit.Caption(s.Say(rule.Title)), kit.Spring(), write),
		kit.Note(s.Say(rule.Text)).Wrap(),
		s.RuleNote(rule.ID),
	).Gap(
		3,
	)
}

func (s *Screen) note(id domain.RuleID) domain.Field {
	return domain.Field{
		Kind:  domain.ParagraphField,
		Label: text.M("gui.house.note"),
		Hint:  text.M("gui.house.note-hint"),
		Value: s.World().Campaign.RuleNotes[id],
		Set:   domain.Command{Verb: domain.NoteRule, Item: string(id)},
	}
}

func (s *Screen) option(o domain.HouseOption) *kit.Box {
	value := o.In(s.World().Campaign)
	set := domain.Command{Verb: domain.SetOption, Item: o.ID}
	control := kit.Flow(kit.Each(o.Options, func(choice domain.Option) kit.Node {
		return kit.Chip(
			s.Say(choice.Label),
			choice.ID == value,
			s.Sending(set.With(choice.ID)),
		).Hint(
			s.Say(choice.Detail),
		)
	})...)
	if len(o.Options) == 0 {
		control.Add(kit.Wide(72, s.Field(domain.Field{Kind: domain.NumberField, Value: value, Set: set})))
	}
	return kit.Col(
		kit.Row(
			kit.Text(s.Say(o.Label)).Bold().Lines(2),
			kit.If(value != o.Default, kit.Badge(s.T("changed"), kit.DimAccent)),
		).Gap(
			8,
		),
		control,
	).Gap(
		4,
	)
}

// master is a list beside what is chosen in it.
func master(list *kit.Box, detail kit.Node) kit.Node {
	return kit.Row(list.Pad(8, 8).Width(340), kit.Card(kit.Grow(detail)).Pad(16, 12).Share(1)).Stretch().Gap(kit.Gutter)
}

func (s *Screen) index() kit.Node {
	info := s.System().Info()
	rules := info.Rules
	notes := s.World().Campaign.RuleNotes
	if s.query != "" {
		rules = kit.Search(s.query, rules, func(r domain.Rule) []string {
			return []string{s.Say(r.Title), string(r.ID), s.Say(r.Text), notes[r.ID]}
		})
	}
	chosen := s.Place.Rule
	if len(rules) > 0 && !slices.ContainsFunc(rules, func(r domain.Rule) bool { return r.ID == chosen }) {
		chosen = rules[0].ID
	}
	list := kit.Col()
	for i, r := range rules {
		if s.query == "" && (i == 0 || rules[i-1].Topic.ID != r.Topic.ID) {
			list.Add(kit.Stack(kit.Caption(s.Say(r.Topic))).Pad(6, 6))
		}
		line := kit.Row(
			kit.Grow(kit.Text(s.Say(r.Title))),
			kit.If(notes[r.ID] != "", kit.Badge(s.T("house.noted"), kit.DimAccent)),
		)
		list.Add(line.Pad(14, 3).Selected(r.ID == chosen).Tap(func() {
			s.Place.Rule = r.ID
			s.shown = r.ID
		}))
	}
	detail := kit.Col(s.BookText(chosen)).Gap(14)
	for _, o := range info.Options {
		detail.Add(kit.If(o.Rule == chosen, s.option(o)))
	}
	detail.Add(s.Fields(s.note(chosen)))
	if len(rules) == 0 {
		detail = kit.Hollow(s.T("no-match"))
	}
	search := kit.Entry{Key: searchKey, Value: s.query, Hint: s.T("rule-search"), Change: func(q string) {
		s.query = q
	}}
	return master(kit.Card(search, kit.Grow(kit.Scroll("rules", list))), kit.Scroll("rule", detail))
}
