package board

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/gui/internal/forecast"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/muster"
	"takuban/gui/internal/stage"
)

func (s *Screen) create() {
	name := s.T("encounter-name", len(s.World().Encounters())+1)
	s.Then(domain.Command{Verb: domain.CreateEncounter, Value: name}, func(r desk.Result) {
		s.Place.Encounter = r.Made[0]
	})
}

// setUp is the panel of an encounter that is not being fought.
func (s *Screen) setUp(f *fight) kit.Node {
	start := s.Sending(f.command(domain.StartFight, ""))
	buttons := kit.Row(kit.Primary(s.T("accept", s.T("start-fight")), start).Height(36).Share(1)).Gap(6)
	if f.Phase == domain.Over {
		buttons = kit.Row(
			kit.Button(s.T("fight-again"), start).Height(36).Share(1),
			kit.Button(s.T("new-encounter"), s.create).Height(36).Share(1),
		).Gap(
			6,
		)
	}
	if f.Opening != nil {
		buttons.Add(
			kit.Button(
				s.T("reset"),
				s.Sending(f.command(domain.ResetEncounter, "")),
			).Height(
				36,
			).Hint(
				s.T("reset-hint"),
			),
		)
	}
	return kit.Card(
		kit.Scroll(
			"set-up",
			kit.Col(buttons, kit.Note(s.T("set-up-help")).Wrap(), s.settings(f), s.backdrop(f)).Gap(6),
		),
	)
}

// backdrop chooses the map's picture, and lines it up with the grid.
func (s *Screen) backdrop(f *fight) kit.Node {
	choose := func() { s.ChooseFile(s.DropImage) }
	b := f.Board.Backdrop
	if b.Image == "" {
		return kit.If(f.Board.Shown, kit.Flow(kit.Button(s.T("choose-backdrop"), choose).Hint(s.T("drop-image"))))
	}
	across := domain.Field{
		Kind:  domain.NumberField,
		Value: strconv.FormatFloat(b.Across, 'f', -1, 64),
		Set:   f.command(domain.EditEncounter, domain.BackdropAcross),
	}
	return kit.If(f.Board.Shown, kit.Col(
		kit.Row(kit.Grow(kit.Note(s.T("backdrop-across")).Lines(2)), kit.Wide(72, s.Field(across))),
		kit.Flow(
			s.toolChip(s.T("align"), aligning).Hint(s.T("align-hint")), kit.Button(s.T("choose-image"), choose),
			kit.Quiet(s.T("remove"), s.Sending(f.command(domain.EditEncounter, domain.BackdropImage))),
		),
	).Gap(4))
}

// DropImage puts a picture under the map.
func (s *Screen) DropImage(file stage.File) {
	if f := s.fight(); f != nil {
		s.StoreImage(file, func(hash string) { s.Do(f.command(domain.EditEncounter, domain.BackdropImage).With(hash)) })
	}
}

// showToken opens how a token looks, to the GM and to the players.
func (s *Screen) showToken(who domain.ID) {
	s.Open(kit.Popup{Width: 380, View: func() kit.Node {
		f := s.fight()
		if f == nil || f.Token(who) == nil {
			return nil
		}
		token := f.Token(who)
		set := func(item string) domain.Command { return f.command(domain.EditToken, item, who) }
		sizes := kit.Flow()
		for size := 1; size <= grid.LargestSize; size++ {
			sizes.Add(
				kit.Chip(
					s.T("cells", size),
					size == max(token.Size, 1),
					s.Sending(set(domain.TokenSize).With(strconv.Itoa(size))),
				),
			)
		}
		seen := func(label string, as domain.Audience) kit.Node {
			return kit.Chip(label, token.Audience == as, s.Sending(set(domain.TokenAudience).With(string(as))))
		}
		return kit.Col(
			kit.Heading(s.Name(who)),
			kit.Labelled(s.T("token-size"), sizes),
			kit.Labelled(
				s.T("players-see"),
				kit.Flow(
					seen(s.T("seen-not"), domain.Secret),
					seen(s.T("seen-unnamed"), domain.GMOnly),
					seen(s.T("seen-all"), domain.Everyone),
				),
			),
			s.Fields(
				domain.Field{Label: text.M("gui.token-alias"), Value: token.Alias, Set: set(domain.TokenAlias)},
			),
			s.Problem(),
		).Gap(8)
	}})
}

func (s *Screen) settings(f *fight) kit.Node {
	field := func(item string, kind domain.FieldKind, value string) domain.Field {
		return domain.Field{
			Label: text.M("gui.encounter-" + item + "-label"),
			Kind:  kind,
			Value: value,
			Set:   f.command(domain.EditEncounter, item),
		}
	}
	fields := []domain.Field{field(domain.EncounterName, domain.LineField, f.Name)}
	if f.Board.Shown {
		fields = append(fields,
			field(domain.EncounterWidth, domain.NumberField, strconv.Itoa(f.Board.Width)),
			field(domain.EncounterHeight, domain.NumberField, strconv.Itoa(f.Board.Height)))
	}
	for _, o := range s.System().Info().Options {
		if o.ByEncounter && f.Phase != domain.Fighting {
			fields = append(fields, s.optionField(f, o))
		}
	}
	return s.Fields(fields...)
}

// optionField sets a house rule for this encounter alone.
func (s *Screen) optionField(f *fight, o domain.HouseOption) domain.Field {
	var usual domain.Option
	for _, option := range o.Options {
		if option.ID == o.In(s.World().Campaign) {
			usual.Label = text.M("gui.as-in-campaign", option.Label)
		}
	}
	return domain.Field{
		Label:   o.Label,
		Kind:    domain.ChoiceField,
		Value:   f.Options[o.ID],
		Options: append([]domain.Option{usual}, o.Options...),
		Set:     f.command(domain.EditEncounter, o.ID),
	}
}

func (s *Screen) toolbar(f *fight) kit.Node {
	bar := kit.Row(
		kit.Button(f.Name+" ▾", func() { s.encounterMenu(f) }).Pad(8, 0),
		kit.Button(s.T("add-combatant"), func() { s.addMenu(f) }).Pad(8, 0),
		kit.Tick(s.T("map"), f.Board.Shown, func(on bool) {
			s.Do(f.command(domain.EditEncounter, domain.EncounterMap).With(domain.Switch(on)))
		}),
	).Gap(5)
	if f.Board.Shown {
		bar.Add(
			s.toolChip(
				s.T("terrain"),
				blocking,
			).Hint(
				s.T("terrain-hint"),
			),
			s.toolChip(s.T("fog"), fogging).Hint(s.T("fog-hint")),
			s.toolChip(s.T("measure"), measuring).Hint(s.T("measure-hint")),
		)
	}
	_, plays := s.System().(domain.Tactician)
	bar.Add(kit.If(plays, kit.Button(s.T("forecast"), func() { forecast.Open(s.Stage, f.ID) }).Pad(8, 0)))
	return bar.Add(
		kit.Spring(),
		kit.If(
			f.Phase == domain.Fighting,
			kit.Button(s.T("end-fight"), s.Sending(f.command(domain.EndFight, ""))).Pad(8, 0),
		),
	)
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
		items = append(
			items,
			kit.Item{Label: e.Name, Detail: s.T("phase-" + string(e.Phase)), Chosen: e.ID == f.ID, Pick: func() {
				s.Place.Encounter = e.ID
			}},
		)
	}
	s.Menu(append(
		items,
		kit.Item{Label: s.T("new-encounter"), Pick: s.create},
		kit.Item{Label: s.T("encounter-settings"), Pick: func() {
			s.Open(kit.Popup{Width: 320, View: func() kit.Node {
				return kit.Col(s.settings(s.fight()), s.backdrop(s.fight()), s.Problem()).Gap(6)
			}})
		}},
		kit.Item{
			Label: s.T("reset-encounter"),
			Dim:   f.Opening == nil,
			Pick:  s.Sending(f.command(domain.ResetEncounter, "")),
		},
		kit.Item{Label: s.T("delete-encounter"), Pick: s.Sending(f.command(domain.DeleteEncounter, ""))},
	))
}

// addMenu lists everyone who could join: a quick foe, the campaign's own
// characters, and the templates.
func (s *Screen) addMenu(f *fight) {
	offers := s.System().Offers(s.World())
	join := func(a domain.Action) {
		a.Command.Target = f.ID
		s.Act(a)
	}
	instant, templates := (&muster.Call{Stage: s.Stage, Encounter: f.ID}).Items()
	items := append(s.Items([]domain.Action{offers.QuickFoe}, join), instant)
	for _, c := range s.World().Characters(func(c *domain.Character) bool {
		return c.InPlay() && c.Encounter == "" && f.Token(c.ID) == nil
	}) {
		items = append(items, kit.Item{
			Label:  s.Say(c.Title()),
			Detail: s.Say(text.M("character.role-" + string(c.Role))),
			Names:  append([]string{c.Reading}, c.Tags...),
			Pick:   s.Sending(f.command(domain.AddTokens, "", c.ID)),
		})
	}
	s.Menu(append(items, templates...))
}
