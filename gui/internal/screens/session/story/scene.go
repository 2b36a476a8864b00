package story

import (
	"fmt"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/gui/internal/kit"
)

const (
	// NoteDraft names the journal note that is being typed, wherever on the screen that is.
	NoteDraft = "note"
	noteKey   = "scene-note"
)

func (s *Screen) sceneCard(scene *domain.Scene) *kit.Box {
	pages := s.texts.of(scene).blocks()
	s.page = min(s.page, len(pages)-1)
	key := fmt.Sprint("scene/", scene.ID, "/", s.page, "/", s.query)
	shown := s.cachedBody.Get(s.Context, key+string(s.Lang), func() body { return s.newBody(scene, pages) })

	content := kit.ScrollFrom(key, shown.column, shown.firstFound)
	if shown.column.IsEmpty() {
		content = s.emptyScene(scene)
	}
	return kit.Card(s.sceneHeader(scene, len(pages)), kit.Grow(s.withRoom(scene, content)), s.noteRow()).Pad(16, 8)
}

// emptyScene offers the scenes that are parts of one with no text, or else to write it.
func (s *Screen) emptyScene(scene *domain.Scene) kit.Node {
	parts := kit.Flow()
	scenes, at := s.scenesAround(scene)
	for _, next := range scenes[at+1:] {
		if next.Level <= scene.Level {
			break
		}
		parts.Add(kit.Button(next.Title, func() { s.read(next.ID) }))
	}
	if !parts.IsEmpty() {
		return kit.Scroll("scene/parts", kit.Col(parts))
	}
	return kit.EmptyState(s.T("story.no-text"), kit.Button(s.T("story.write"), func() { s.editing = true }))
}

// scenesAround returns the scenes of a scene's scenario, and its index among them.
func (s *Screen) scenesAround(scene *domain.Scene) ([]*domain.Scene, int) {
	written := s.World().Scenario(scene.Scenario)
	if written == nil {
		return []*domain.Scene{scene}, 0
	}
	scenes := s.World().Scenes(written)
	return scenes, slices.Index(scenes, scene)
}

func (s *Screen) isPartyAt(scene *domain.Scene) bool {
	current := s.World().Campaign.Scenario
	return current.Scene == scene.ID && !current.Finished
}

func (s *Screen) sceneHeader(scene *domain.Scene, pages int) kit.Node {
	row := kit.Row(s.title(scene)).Gap(12).Height(32)
	scenes, at := s.scenesAround(scene)
	for _, earlier := range slices.Backward(scenes[:max(at, 0)]) {
		if earlier.Level < scene.Level {
			row.Add(kit.Note(earlier.Title))
			break
		}
	}
	row.Add(kit.Spacer())
	if pages > 1 {
		turn := func(by int) func() { return func() { s.page = min(max(s.page+by, 0), pages-1) } }
		place := kit.Note(fmt.Sprint(s.page+1, " / ", pages))
		row.Add(kit.Row(kit.IconButton("‹", turn(-1)), place, kit.IconButton("›", turn(1))).Width(100))
	}
	return row.Add(s.mapButton(scene), s.costButton(scene), s.knownAsButton(scene), s.goButton(scene))
}

// goButton takes the party to a scene, or says why there is no need.
func (s *Screen) goButton(scene *domain.Scene) kit.Node {
	written := s.World().Scenario(scene.Scenario)
	var button *kit.Box
	switch {
	case written == nil:
		return nil
	case s.isPartyAt(scene):
		button = kit.Badge(s.T("story.party-is-here"), kit.DimAccent)
	case written.Status(s.World().Campaign) == domain.ScenarioFinished:
		button = kit.Badge(s.T("story.status-finished"), kit.Raised)
	default:
		button = kit.Primary(s.T("story.go"), func() { s.goTo(scene.ID) })
	}
	return kit.FixedWidth(kit.WidthOf(button)+1, button)
}

func (s *Screen) goTo(id domain.ID) {
	if s.scene().ID != id {
		s.read(id)
	}
	s.reading = id
	s.Commands.Do(on(domain.GoToScene, id))
}

// noteRow draws the one-line note for the journal, and a way to put away what the players are shown.
func (s *Screen) noteRow() kit.Node {
	typed := s.Typing.Draft(NoteDraft)
	row := kit.Row(kit.Grow(kit.Entry{
		Key:    noteKey,
		Value:  typed,
		Hint:   s.T("story.note-hint"),
		Change: func(typed string) { s.Typing.SetDraft(NoteDraft, typed) },
		Submit: s.WriteNote,
	}))
	row.Add(kit.If(typed != "", kit.Button(s.T("write-note"), s.WriteNote)))

	campaign := s.World().Campaign
	if h := campaign.Handout(campaign.Showing); h != nil && typed == "" {
		putAway := kit.Chip(s.T("story.showing", s.HandoutName(*h)), true, s.putAway).Hint(s.T("put-away"))
		row.Add(putAway.Width(min(kit.WidthOf(putAway)+1, listWidth)))
	}
	return row.Gap(6)
}

// WriteNote writes the note that has been typed in the journal.
func (s *Screen) WriteNote() {
	note := s.Typing.Draft(NoteDraft)
	if strings.TrimSpace(note) == "" {
		return
	}
	written := s.Commands.Do(domain.Command{Verb: domain.WriteNote, Value: note})
	if written {
		s.Typing.SetDraft(NoteDraft, "")
	}
}
