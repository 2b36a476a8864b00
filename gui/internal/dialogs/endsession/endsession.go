// Package endsession ends a session or a scenario, and leads on to growth.
package endsession

import (
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui/nav"
	"takuban/gui/internal/ui/shared"
)

// Offer asks whether the scenario goes on after this session.
func Offer(parts *shared.Parts) {
	option := func(title, detail string, choose func(*shared.Parts)) kit.Node {
		tap := func() {
			parts.CloseAllPopups()
			choose(parts)
		}
		box := kit.Col(kit.Text(title).Bold(), kit.Note(detail).Wrap()).Pad(12, 8).Fill(kit.Raised)
		return box.Tap(tap).Keys(kit.Keys{Key: title})
	}
	view := func() kit.Node {
		return kit.Col(
			kit.Heading(parts.T("end-session")),
			option(parts.T("continue-next-time"), parts.T("continue-detail"), endSessionOnly),
			option(parts.T("finish-scenario"), parts.T("finish-detail"), FinishScenario),
			kit.Row(kit.Spacer(), kit.Quiet(parts.T("cancel"), parts.ClosePopup)),
		).Gap(8)
	}
	parts.OpenPopup(kit.Popup{Width: 420, Centred: true, Focus: parts.T("continue-next-time"), View: view})
}

// FinishScenario finishes the scenario, and goes on to growth.
func FinishScenario(parts *shared.Parts) {
	parts.Commands.DoThen(domain.Command{Verb: domain.FinishScenario}, func(desk.Result) { parts.Nav.Go(nav.Growth) })
}

// endSessionOnly ends the session, and goes on to growth if any is due now.
func endSessionOnly(parts *shared.Parts) {
	parts.Commands.DoThen(domain.Command{Verb: domain.EndSession}, func(desk.Result) {
		if isGrowthDue(parts.System(), parts.World()) {
			parts.Nav.Go(nav.Growth)
		}
	})
}

func isGrowthDue(system domain.System, w *domain.World) bool {
	for _, id := range w.Party() {
		for _, row := range system.Growth(w, w.Character(id)).Rows {
			if !row.Done && !row.Early {
				return true
			}
		}
	}
	return slices.ContainsFunc(system.Offers(w).Rewards, func(a domain.Action) bool { return a.Primary })
}
