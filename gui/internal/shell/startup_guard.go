package shell

import (
	"log/slog"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/ui/nav"
)

// startingSetting holds the id of the campaign that a start is opening, until it has
// been drawn. A start that hangs or runs out of memory cannot be recovered from, and
// this keeps every later one from going the same way.
const startingSetting = "starting"

// openUnlessItStoppedAStart opens the last campaign. It returns nil if there is none.
func (s *startup) openUnlessItStoppedAStart() (*desk.Desk, error) {
	campaign, err := lastCampaign(s.Shelf, s.saved.Place.Campaign)
	if campaign == nil {
		return nil, err
	}
	if readStarting(s.Shelf.Store) == campaign.ID {
		s.saved.Place = nav.Place{} // Another screen may fare better.
		return nil, text.Fail("gui.start-stopped", campaign.Name)
	}

	writeStarting(s.Shelf.Store, campaign.ID)
	d, err := s.Shelf.Open(campaign)
	if err != nil {
		writeStarting(s.Shelf.Store, "") // An error stops nothing, and says more.
	}
	return d, err
}

// markStarted records that the window has drawn a campaign, if it has one.
func (s *Shell) markStarted() {
	if s.Desk != nil && readStarting(s.Shelf.Store) != "" {
		writeStarting(s.Shelf.Store, "")
	}
}

// readStarting and writeStarting only log a failure, which is no reason not to start.

func readStarting(store desk.Store) domain.ID {
	id, err := store.Setting(startingSetting)
	if err != nil {
		slog.Warn("reading how the last start went", "error", err)
	}
	return domain.ID(id)
}

func writeStarting(store desk.Store, campaign domain.ID) {
	if err := store.SaveSetting(startingSetting, string(campaign)); err != nil {
		slog.Warn("recording how the start goes", "error", err)
	}
}
