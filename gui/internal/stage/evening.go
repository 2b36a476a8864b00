package stage

import (
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/gui/internal/kit"
)

// OfferEnd asks whether the scenario goes on after this session.
func (s *Stage) OfferEnd() {
	way := func(title, detail string, tap func()) kit.Node {
		return kit.Col(kit.Text(title).Bold(), kit.Note(detail).Wrap()).Pad(12, 8).Fill(kit.Raised).Tap(func() {
			s.CloseAll()
			tap()
		}).Keys(kit.Keys{Key: title})
	}
	s.Open(kit.Popup{Width: 420, Centred: true, Focus: s.T("continue-next-time"), View: func() kit.Node {
		return kit.Col(
			kit.Heading(s.T("end-session")),
			way(s.T("continue-next-time"), s.T("continue-detail"), s.endSession),
			way(s.T("finish-scenario"), s.T("finish-detail"), s.FinishScenario),
			kit.Row(kit.Spring(), kit.Quiet(s.T("cancel"), s.Close)),
		).Gap(8)
	}})
}

// endSession goes on to growth, if any is due now.
func (s *Stage) endSession() {
	s.Then(domain.Command{Verb: domain.EndSession}, func(desk.Result) {
		if s.growthIsDue() {
			s.Go(Growth)
		}
	})
}

func (s *Stage) growthIsDue() bool {
	w := s.World()
	for _, who := range w.Party() {
		rows := s.System().Growth(w, w.Character(who)).Rows
		if slices.ContainsFunc(rows, func(row domain.GrowthRow) bool { return !row.Done && !row.Early }) {
			return true
		}
	}
	return slices.ContainsFunc(s.System().Offers(w).Rewards, func(a domain.Action) bool { return a.Primary })
}

// FinishScenario finishes the scenario, and goes on to growth.
func (s *Stage) FinishScenario() {
	s.Then(domain.Command{Verb: domain.FinishScenario}, func(desk.Result) { s.Go(Growth) })
}
