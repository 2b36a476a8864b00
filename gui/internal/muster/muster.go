// Package muster makes NPCs from templates: one with a name of its own, or a
// numbered group, at a chosen strength.
package muster

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
)

const (
	searchKey = "muster-search"

	panelWidth, listHeight, tileWidth = 720, 400, 222
	// usualCounts are offered as buttons, and any other is typed.
	usualCounts = 6
)

// Call is a request for NPCs, but for their template.
type Call struct {
	*stage.Stage
	// Encounter is the one that they join, if any.
	Encounter domain.ID
	// Done, if set, is told what was made.
	Done func(desk.Result)

	strength     domain.Strength
	count, query string
}

// templates are the GM's own, and then the system's.
func (c *Call) templates() (own, builtIn []domain.Action) {
	w := c.World()
	for _, who := range w.Characters(func(who *domain.Character) bool {
		return who.Role == domain.Template && !who.Draft && !who.Archived
	}) {
		own = append(own, domain.Action{
			Label:   who.Title(),
			Detail:  c.System().Summary(w, who).Calling,
			Command: domain.Command{Verb: domain.CreateCharacter, Who: []domain.ID{who.ID}},
		})
	}
	return own, c.System().Offers(w).Templates
}

func (c *Call) make(template domain.Action) {
	command := template.Command.WithInput(
		domain.InputName,
		c.Say(template.Label),
	).WithInput(
		domain.InputNaming,
		string(c.Lang),
	).
		WithInput(
			domain.InputCount,
			c.count,
		).WithInput(
		domain.InputStrength,
		string(c.strength),
	)
	if c.strength.Steps() != 0 {
		command = command.WithInput(domain.InputTags, c.Say(c.strength.Msg()))
	}
	command.Target = c.Encounter
	command.Dice = domain.InProgram
	c.Then(command, func(result desk.Result) {
		c.CloseAll()
		if c.Done != nil {
			c.Done(result)
		}
	})
}

// Items are a menu's line that opens the panel, and a line for each template
// that makes one average NPC at once.
func (c *Call) Items() (open kit.Item, templates []kit.Item) {
	own, builtIn := c.templates()
	c.strength = domain.Average
	return kit.Item{
			Label:  c.T("house.instant") + "…",
			Detail: c.T("house.instant-detail"),
			Pick:   c.Offer,
		}, c.Stage.Items(
			append(own, builtIn...),
			c.make,
		)
}

// Offer opens the panel, in which a click on a template makes the NPCs.
func (c *Call) Offer() {
	own, builtIn := c.templates()
	c.strength = domain.Average
	c.count = "1"
	c.Dismiss()
	c.Open(kit.Popup{Width: panelWidth, Centred: true, Focus: searchKey, View: func() kit.Node {
		list := kit.Col(
			c.tiles(c.T("house.own-templates"), own),
			c.tiles(c.T("house.built-in-templates"), builtIn),
		).Gap(
			10,
		)
		if list.Empty() {
			list = kit.Hollow(c.T("no-match"))
		}
		search := kit.Entry{Key: searchKey, Value: c.query, Hint: c.T("search"), Change: func(q string) { c.query = q }}
		return kit.Col(
			kit.Row(
				kit.Heading(c.T("house.instant")),
				kit.Spring(),
				kit.Wide(tileWidth, search),
				kit.Glyph("×", c.Close),
			).Gap(
				6,
			),
			c.choices(),
			kit.Divider(),
			kit.Stack(kit.Scroll("templates", list)).Height(listHeight),
			c.Problem(),
			kit.Note(c.T("house.instant-help")).Wrap(),
		).Gap(8)
	}})
}

func (c *Call) choices() kit.Node {
	strengths := kit.Row(kit.Each(domain.Strengths(), func(s domain.Strength) kit.Node {
		return kit.Chip(c.Say(s.Msg()), s == c.strength, func() { c.strength = s })
	})...).Gap(4)
	counts := kit.Row().Gap(4)
	for n := range usualCounts {
		count := strconv.Itoa(n + 1)
		counts.Add(kit.Chip(count, count == c.count, func() { c.count = count }).Width(32))
	}
	counts.Add(kit.Wide(52, kit.Entry{Key: "muster-count", Value: c.count, Short: true, Change: func(typed string) {
		c.count = typed
	}}))
	return kit.Row(
		kit.Labelled(c.T("house.strength"), strengths.Height(31)),
		kit.Labelled(c.T("house.how-many"), counts),
	).Gap(
		28,
	)
}

func (c *Call) tiles(caption string, templates []domain.Action) kit.Node {
	if c.query != "" {
		templates = kit.Search(c.query, templates, func(a domain.Action) []string {
			return []string{a.Label.Text, c.Say(a.Label), c.Say(a.Detail)}
		})
	}
	return kit.If(
		len(templates) > 0,
		kit.Labelled(caption, kit.Flow(kit.Each(templates, func(a domain.Action) kit.Node {
			return kit.Col(kit.Text(c.Say(a.Label)).Size(13).Bold(), kit.Note(c.Say(desk.OrDash(a.Detail))).Size(11)).
				Pad(10, 5).Fill(kit.Raised).Width(tileWidth).Hint(c.Say(a.Detail)).Tap(func() {
				c.make(a)
			}).Keys(kit.Keys{Key: stage.KeyOf(a.Command)})
		})...)),
	)
}

// Keep asks for a name, and saves a copy of a character as a template.
func Keep(s *stage.Stage, who *domain.Character) {
	name := domain.Field{
		Label:   text.M("gui.house.template-name"),
		Value:   who.Name,
		Wording: s.System().Summary(s.World(), who).Calling,
	}
	save := domain.Action{
		Label:   text.M("gui.house.save-template"),
		Detail:  text.M("gui.house.save-template-detail"),
		Inputs:  []domain.Field{name},
		Command: domain.Command{Verb: domain.SaveTemplate, Who: []domain.ID{who.ID}},
	}
	s.ActThen(save, func(r desk.Result) {
		s.Notify(s.Say(text.M("house.template-saved", r.World.Character(r.Made[0]).Title())))
	})
}
