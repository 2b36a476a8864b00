package session

import (
	"path/filepath"
	"strings"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
)

// handouts is the number of the page that holds them.
const handouts = -1

func (s *Screen) addHandout(title, image string) {
	s.Then(domain.Command{Verb: domain.AddHandout, Label: title, Value: image}, func(r desk.Result) {
		all := r.World.Campaign.Handouts
		s.scene = handouts
		s.handout = all[len(all)-1].ID
	})
}

// DropImage makes a handout of a picture.
func (s *Screen) DropImage(file stage.File) {
	s.StoreImage(file, func(hash string) {
		s.addHandout(strings.TrimSuffix(filepath.Base(file.Path), filepath.Ext(file.Path)), hash)
	})
}

func (s *Screen) handouts() kit.Node {
	campaign := s.World().Campaign
	buttons := []kit.Node{
		kit.Button(s.T("new-text"), func() { s.addHandout(s.T("handout-name", len(campaign.Handouts)+1), "") }),
		kit.Button(s.T("new-picture"), func() { s.ChooseFile(s.DropImage) }).Hint(s.T("drop-image")),
	}
	if len(campaign.Handouts) == 0 {
		return kit.Card(kit.Grow(kit.Hollow(s.T("no-handouts"), buttons...)))
	}
	chosen := campaign.Handout(s.handout)
	if chosen == nil {
		chosen = &campaign.Handouts[0]
	}
	list := kit.Col(kit.Each(campaign.Handouts, func(h domain.Handout) kit.Node {
		show := kit.Button(s.T("show"), s.Sending(domain.Command{Verb: domain.ShowHandout, Target: h.ID}))
		if h.ID == campaign.Showing {
			show = kit.Primary(s.T("put-away"), s.Sending(domain.Command{Verb: domain.ShowHandout}))
		}
		return kit.Row(kit.Grow(kit.Text(h.Title)), show).Gap(6).Pad(6, 3).Selected(h.ID == chosen.ID).Tap(func() {
			s.handout = h.ID
		})
	})...)
	return kit.Row(
		kit.Card(
			kit.Grow(kit.Scroll("handouts", list)),
			kit.Flow(buttons...),
		).Pad(
			6,
			8,
		).Width(
			300,
		),
		s.handoutEditor(*chosen).Share(1),
	).Stretch().Gap(kit.Gutter)
}

func (s *Screen) handoutEditor(h domain.Handout) *kit.Box {
	field := func(item string, kind domain.FieldKind, value string) kit.Node {
		return s.Field(domain.Field{
			Kind:  kind,
			Value: value,
			Hint:  text.M("gui.handout-" + item),
			Set:   domain.Command{Verb: domain.EditHandout, Target: h.ID, Item: item},
		})
	}
	return kit.Card(
		kit.Row(
			kit.Grow(field(domain.HandoutTitle, domain.LineField, h.Title)),
			kit.Quiet(s.T("delete"), s.Sending(domain.Command{Verb: domain.DeleteHandout, Target: h.ID})),
		).Gap(
			6,
		),
		kit.If(
			h.Image != "",
			kit.Stack(kit.Picture(s.Picture(h.Image))).Share(3),
		),
		kit.Grow(field(domain.HandoutText, domain.ParagraphField, h.Text)),
	)
}
