package intake

import (
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
)

// showRules shows what a house-rule file would leave the campaign playing by.
// With no campaign open, it is for a new one.
func (d *Door) showRules(found domain.Imported) {
	c := domain.Command{Verb: domain.ImportRules, Rules: &found.Rules[0]}
	target := d.Desk
	system, err := d.Shelf.System(c.Rules.System)
	if len(found.Rules)+len(found.Characters)+len(found.Campaigns)+len(found.Rolls) > 1 {
		err = text.Fail("house.alone")
	} else if err == nil && target == nil {
		target = d.Shelf.Scratch(system)
	}
	var lines []text.Msg
	try := func() error {
		result, err := target.Try(c)
		lines = nil
		if err == nil {
			lines = desk.Variations(system, result.World.Campaign)
		}
		return err
	}
	if err == nil {
		err = try()
	}
	if err != nil {
		d.Fail(err)
		return
	}
	replace := func(on bool) {
		c.Value = domain.Switch(on)
		if err := try(); err != nil {
			d.Fail(err)
		}
	}
	d.CloseAll()
	d.Dismiss()
	d.Open(kit.Popup{Width: 620, Centred: true, Focus: "submit", View: func() kit.Node {
		list := kit.Col(kit.Each(lines, func(line text.Msg) kit.Node {
			return kit.Text(d.Say(line)).Size(13).Lines(3)
		})...).Gap(4)
		if list.Empty() {
			list.Add(kit.Note(d.T("house.as-book")))
		}
		holds := text.M("house.holds", len(c.Rules.Options), len(c.Rules.Notes), len(c.Rules.Entries))
		return kit.Col(
			kit.Heading(
				d.T("house.import-title"),
			),
			kit.Note(d.Say(text.Dots(system.Info().Name, holds))),
			kit.Caption(d.T("house.afterwards")),
			kit.Stack(
				kit.Scroll("variations", list),
			).Pad(
				10,
				8,
			).Fill(
				kit.Well,
			).Height(
				min(kit.HeightOf(list, 560)+18, 320),
			),
			kit.If(d.Desk != nil, kit.Tick(d.T("house.replace"), c.Value == domain.On, replace)),
			d.Problem(),
			d.FormButtons(nil, func() { d.takeRules(system, c) }),
		).Gap(8)
	}})
}

func (d *Door) takeRules(system domain.System, c domain.Command) {
	if d.Desk == nil {
		made, err := d.newCampaign(system)
		if err != nil {
			d.Fail(err)
			return
		}
		d.use(made)
	}
	if d.Do(c) {
		d.Go(stage.Rules)
		d.Notify(d.T("house.imported"))
	}
}
