// Package story is the part of the Session screen that runs an evening from a
// scenario's text: the list of scenes, the scene with its buttons, and its editor.
package story

import (
	"cmp"

	"takuban/domain"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/livetext"
	"takuban/gui/internal/ui"
	"takuban/gui/internal/ui/shared"
)

const listWidth = 216

// Screen shows the campaign's written scenarios, and its own page.
type Screen struct {
	*shared.Parts
	// UnderScenes and Footer, if set, add to the column that lists the scenes.
	UnderScenes func() kit.Node
	Footer      func() []kit.Node
	// Show is called when there is something new here for the GM to see.
	Show func()
	// IsSecret reports whether the party's rolls are secret for now.
	IsSecret func() bool

	// reading is the scene that the GM has opened, or the campaign for its own page.
	reading domain.ID
	// lastScenario is the scenario that was on show, in case Undo takes its scene away.
	lastScenario domain.ID
	// page is the part of a long scene that is on show.
	page    int
	query   string
	editing bool
	// adding is set while the dialog that asks for a scenario is open.
	adding bool

	texts        sceneTexts
	cachedFinder ui.Cached[*livetext.Finder]
	cachedBody   ui.Cached[body]
	cachedCosts  ui.Cached[[]int]
	cachedRoom   ui.Cached[[]domain.Block]
	cachedRows   ui.Cached[[]listRow]
}

// New makes the screen.
func New(parts *shared.Parts) *Screen {
	s := &Screen{Parts: parts, texts: sceneTexts{}}
	parts.Actions.ShowFight = s.showEncounter
	return s
}

// HasText reports whether there is a scenario, or the GM has opened the campaign's page.
func (s *Screen) HasText() bool { return len(s.World().Scenarios()) > 0 || s.isReadingNotes() }

func (s *Screen) isReadingNotes() bool { return s.reading == s.World().Campaign.ID }

// scenario returns the written scenario on show. It is nil for the campaign's page.
func (s *Screen) scenario() *domain.WrittenScenario {
	w := s.World()
	if s.isReadingNotes() {
		return nil
	}
	if scene := w.Scene(s.reading); scene != nil {
		return w.Scenario(scene.Scenario)
	}
	if written := cmp.Or(w.Scenario(s.lastScenario), w.RunningScenario()); written != nil {
		return written
	}
	all := w.Scenarios()
	for _, written := range all {
		if written.Status(w.Campaign) == domain.ScenarioInPreparation {
			return written
		}
	}
	if len(all) == 0 {
		return nil
	}
	return all[len(all)-1]
}

// OpenScenario returns the id of the written scenario on show, or "" if none is or it is finished.
func (s *Screen) OpenScenario() domain.ID {
	written := s.scenario()
	if written == nil || written.Status(s.World().Campaign) == domain.ScenarioFinished {
		return ""
	}
	return written.ID
}

// scene returns the scene on show: the one that was opened, or else where the party is.
func (s *Screen) scene() *domain.Scene {
	written := s.scenario()
	if written == nil {
		return s.World().Campaign.Page()
	}
	return cmp.Or(s.World().Scene(s.reading), s.openingScene(written))
}

// openingScene returns the scene at which a scenario opens.
func (s *Screen) openingScene(written *domain.WrittenScenario) *domain.Scene {
	w := s.World()
	if here := w.Scene(w.Campaign.Scenario.Scene); here != nil && here.Scenario == written.ID {
		return here
	}
	if scenes := w.Scenes(written); len(scenes) > 0 {
		return scenes[0]
	}
	return w.Campaign.Page()
}

// read opens a scene, or with the campaign's id its page. The party stays where it is.
func (s *Screen) read(id domain.ID) {
	s.reading = id
	if scene := s.World().Scene(id); scene != nil {
		s.lastScenario = scene.Scenario
	}
	s.page = s.firstPageFound(s.scene())
	s.Show()
	s.scrollListToScene()
}

// Search puts the cursor in the search field.
func (s *Screen) Search() { s.Focus(searchKey) }

// View draws the list of scenes beside the scene, which has the party's grid beneath it.
func (s *Screen) View(party func() kit.Node) kit.Node {
	scene := s.scene()
	var centre *kit.Box
	if s.editing {
		centre = s.editor(scene)
	} else {
		centre = kit.Col(s.sceneCard(scene).Share(1), party()).Gap(kit.Gutter)
	}
	return kit.Row(s.list(scene).Width(listWidth), centre.Share(1)).Stretch().Gap(kit.Gutter)
}

// on returns a command for a scene or a scenario.
func on(verb domain.Verb, target domain.ID) domain.Command {
	return domain.Command{Verb: verb, Target: target}
}

// item returns a menu item that sends a command.
func (s *Screen) item(label string, c domain.Command) kit.Item {
	return kit.Item{Label: label, Pick: s.Commands.Handler(c)}
}
