package importer

import (
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui/form"
	"takuban/gui/internal/ui/nav"
)

// houseRulesPreview shows what a house-rule file would leave the campaign playing by.
type houseRulesPreview struct {
	*Importer
	system domain.System
	// target is the open campaign, or a scratch desk that stands for a new one.
	target  *desk.Desk
	command domain.Command
	// variations are the differences from the rulebook after the import.
	variations []text.Msg
}

func (im *Importer) showHouseRules(found domain.Imported) error {
	if len(found.Rules)+len(found.Characters)+len(found.Campaigns)+len(found.Rolls) > 1 {
		return text.Fail("house.alone")
	}
	rules := &found.Rules[0]
	system, err := im.Shelf.System(rules.System)
	if err != nil {
		return err
	}
	p := &houseRulesPreview{
		Importer: im,
		system:   system,
		target:   im.Desk,
		command:  domain.Command{Verb: domain.ImportRules, Rules: rules},
	}
	if p.target == nil {
		p.target = im.Shelf.Scratch(system)
	}
	if err := p.try(); err != nil {
		return err
	}
	im.replaceDialog(kit.Popup{Width: 620, Centred: true, Focus: form.SubmitKey, View: p.view})
	return nil
}

// try works out the variations, and stores nothing.
func (p *houseRulesPreview) try() error {
	p.variations = nil
	result, err := p.target.Try(p.command)
	if err != nil {
		return err
	}
	p.variations = desk.Variations(p.system, result.World.Campaign)
	return nil
}

// setReplace says whether the file replaces the campaign's rules or adds to them.
func (p *houseRulesPreview) setReplace(on bool) {
	p.command.Value = domain.Switch(on)
	if err := p.try(); err != nil {
		p.Notices.Fail(err)
	}
}

func (p *houseRulesPreview) view() kit.Node {
	rules := p.command.Rules
	counts := text.M("house.holds", len(rules.Options), len(rules.Notes), len(rules.Entries))
	replace := kit.Checkbox(p.T("house.replace"), p.command.Value == domain.On, p.setReplace)
	return kit.Col(
		kit.Heading(p.T("house.import-title")),
		kit.Note(p.Say(text.Dots(p.system.Info().Name, counts))),
		kit.Caption(p.T("house.afterwards")),
		p.variationList(),
		kit.If(p.Desk != nil, replace),
		p.Notices.Problem(),
		p.Dialogs.Buttons(p.accept),
	).Gap(8)
}

func (p *houseRulesPreview) variationList() kit.Node {
	const textWidth, padding, tallest = 560, 18, 320
	list := kit.Col().Gap(4)
	for _, variation := range p.variations {
		list.Add(kit.Text(p.Say(variation)).Size(13).MaxLines(3))
	}
	if list.IsEmpty() {
		list.Add(kit.Note(p.T("house.as-book")))
	}
	height := min(kit.HeightOf(list, textWidth)+padding, tallest)
	return kit.Stack(kit.Scroll("variations", list)).Pad(10, 8).Fill(kit.Sunken).Height(height)
}

func (p *houseRulesPreview) accept() {
	if p.Desk == nil {
		if err := p.openNewCampaign(p.system); err != nil {
			p.Notices.Fail(err)
			return
		}
	}
	imported := p.Commands.Do(p.command)
	if imported {
		p.Nav.Go(nav.Rules)
		p.Notices.Notify(p.T("house.imported"))
	}
}
