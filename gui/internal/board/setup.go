package board

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

func (s *Screen) create() {
	name := s.T("encounter-name", len(s.World().Encounters())+1)
	s.Then(domain.Command{Verb: domain.CreateEncounter, Value: name}, func(r desk.Result) { s.Place.Encounter = r.Made[0] })
}

// setUp is the panel of an encounter that is not being fought.
func (s *Screen) setUp(f *fight) kit.Node {
	start := s.T("start-fight")
	if f.Phase == domain.Over {
		start = s.T("fight-again")
	}
	return kit.Card(s.settings(f), kit.Note(s.T("set-up-help")).Wrap(), kit.Primary(start, s.Sending(f.command(domain.StartFight, ""))).Height(36))
}

func (s *Screen) settings(f *fight) kit.Node {
	field := func(item string, kind domain.FieldKind, value string) domain.Field {
		return domain.Field{Label: text.M("gui.encounter-" + item + "-label"), Kind: kind, Value: value, Set: f.command(domain.EditEncounter, item)}
	}
	fields := []domain.Field{field(domain.EncounterName, domain.LineField, f.Name)}
	if f.Board.Shown {
		fields = append(fields,
			field(domain.EncounterWidth, domain.NumberField, strconv.Itoa(f.Board.Width)),
			field(domain.EncounterHeight, domain.NumberField, strconv.Itoa(f.Board.Height)))
	}
	return s.Fields(fields...)
}

func (s *Screen) toolbar(f *fight) kit.Node {
	bar := kit.Row(
		kit.Button(f.Name+" ▾", func() { s.encounterMenu(f) }).Pad(8, 0),
		kit.Button(s.T("add-combatant"), func() { s.addMenu(f) }).Pad(8, 0),
		kit.Tick(s.T("map"), f.Board.Shown, func(on bool) { s.Do(f.command(domain.EditEncounter, domain.EncounterMap).With(domain.Switch(on))) }),
	).Gap(5)
	if f.Board.Shown {
		zoom := func(factor float32) func() { return func() { s.camera.Zoom(s.camera.Middle(), factor) } }
		bar.Add(
			s.toolChip(s.T("terrain"), blocking).Hint(s.T("terrain-hint")),
			kit.Row(kit.Glyph("−", zoom(1/zoomStep)), kit.Glyph("+", zoom(zoomStep)), kit.Quiet(s.T("fit"), s.camera.Fit)).Hint(s.T("zoom-hint")),
		)
	}
	return bar.Add(kit.Spring(), kit.If(f.Phase == domain.Fighting, kit.Button(s.T("end-fight"), s.Sending(f.command(domain.EndFight, ""))).Pad(8, 0)))
}

func (s *Screen) toolChip(label string, t tool) *kit.Box {
	return kit.Chip(label, s.tool == t, func() {
		if s.tool == t {
			t = selecting
		}
		s.tool = t
	})
}

func (s *Screen) encounterMenu(f *fight) {
	var items []kit.Item
	for _, e := range s.World().Encounters() {
		items = append(items, kit.Item{Label: e.Name, Detail: s.T("phase-" + string(e.Phase)), Chosen: e.ID == f.ID, Pick: func() { s.Place.Encounter = e.ID }})
	}
	s.Menu(append(items,
		kit.Item{Label: s.T("new-encounter"), Pick: s.create},
		kit.Item{Label: s.T("encounter-settings"), Pick: func() {
			s.Open(kit.Popup{Width: 320, View: func() kit.Node { return kit.Col(s.settings(s.fight()), s.Problem()).Gap(6) }})
		}},
		kit.Item{Label: s.T("delete-encounter"), Pick: s.Sending(f.command(domain.DeleteEncounter, ""))},
	))
}

// addMenu lists everyone who could join: a quick foe, the campaign's own
// characters, and the system's templates.
func (s *Screen) addMenu(f *fight) {
	offers := s.System().Offers(s.World())
	join := func(a domain.Action) {
		a.Command.Target = f.ID
		s.Act(a)
	}
	items := s.Items([]domain.Action{offers.QuickFoe}, join)
	for _, c := range s.World().Characters(func(c *domain.Character) bool {
		return !c.Draft && !c.Archived && c.Encounter == "" && f.Token(c.ID) == nil
	}) {
		items = append(items, kit.Item{
			Label: s.Say(c.Title()), Detail: s.Say(text.M("character.role-" + string(c.Role))), Names: append([]string{c.Reading}, c.Tags...),
			Pick: s.Sending(f.command(domain.AddTokens, "", c.ID)),
		})
	}
	s.Menu(append(items, s.Items(offers.Templates, join)...))
}
