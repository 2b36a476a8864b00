package backups

import (
	"fyne.io/fyne/v2"

	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

const rescueWidth = 600

// Offer fills a window with the way out of a database that cannot be opened.
// Once the GM has taken it, done is given what to tell them.
func Offer(window fyne.Window, timing kit.Timing, p text.Printer, rescue desk.Rescue, done func(outcome text.Msg)) {
	size := fyne.NewSize(rescueWidth+60, 340)
	var problem kit.Node
	accepted := false
	accept := func() {
		if accepted {
			return
		}
		kept, err := rescue.Accept()
		accepted = err == nil
		if !accepted {
			problem = kit.Col(kit.Text(p.Explain(err)).Wrap()).Pad(8, 6).Fill(kit.DimRed).Border(kit.Red)
			return
		}
		// Later, as this content is drawn once more and would take the keyboard back.
		timing.After(0, func() { done(rescued(rescue)(kept)) })
	}
	host := kit.NewHost(window, timing, size, func() kit.Node {
		quit := kit.Button(p.Say(text.M("gui.quit")), window.Close)
		return kit.Scroll("rescue", kit.Col(rescueView(p, rescue, problem, quit, accept)).Pad(30, 24))
	})
	window.SetTitle(p.Say(text.M("gui.app")))
	window.Resize(size)
	host.SetLook(kit.Look{Zoom: 1})
	host.Show()
	host.Focus("rescue-accept")
}

func rescueView(p text.Printer, rescue desk.Rescue, problem kit.Node, decline *kit.Box, accept func()) kit.Node {
	advice := text.M("gui.backups.no-offer")
	action := text.M("gui.backups.start-empty")
	offer := kit.Node(nil)
	if rescue.Offer != nil {
		advice = text.M("gui.backups.offer")
		action = text.M("gui.backups.restore-this")
		offer = kit.Col(contents(p, *rescue.Offer)).Pad(10, 8).Fill(kit.Raised)
	}
	return kit.Col(
		kit.Heading(p.Say(text.M("gui.backups.damaged"))),
		kit.Note(rescue.Path).Wrap(),
		kit.Text(
			p.Say(advice),
		).Wrap(),
		offer,
		kit.Text(p.Say(text.M("gui.backups.set-aside"))).Size(13).Wrap(),
		problem,
		kit.Row(
			kit.Spring(),
			decline.Keys(kit.Keys{Key: "rescue-decline"}),
			kit.Primary(p.Say(action), accept).Keys(kit.Keys{Key: "rescue-accept"}),
		).Gap(
			6,
		),
	).Gap(12)
}

// rescued words the outcome, given where the damaged file went.
func rescued(rescue desk.Rescue) func(kept string) text.Msg {
	return func(kept string) text.Msg {
		outcome := text.M("gui.backups.started-empty")
		if rescue.Offer != nil {
			outcome = text.M("gui.backups.restored", when(*rescue.Offer))
		}
		return text.Join("\n", outcome, text.M("gui.backups.kept-damaged", kept))
	}
}
