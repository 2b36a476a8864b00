package rulestest

import (
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// addScenes plays "scenes TITLE = TEXT | TITLE = TEXT".
func (r *runner) addScenes(rest string) {
	var scenes []domain.Scene
	for written := range strings.SplitSeq(rest, " | ") {
		title, body, _ := strings.Cut(written, " = ")
		scenes = append(scenes, domain.Scene{Title: title, Text: strings.ReplaceAll(body, " // ", "\n\n")})
	}
	r.do(domain.Command{Verb: domain.AddScenario, Label: "A dungeon", Scenes: scenes})
}

// goToScene plays "go TITLE".
func (r *runner) goToScene(title string) {
	for _, scene := range allScenes(r.world()) {
		if scene.Title == title {
			r.do(domain.Command{Verb: domain.GoToScene, Target: scene.ID})
			return
		}
	}
	r.fail("there is no scene %q", title)
}

func allScenes(w *domain.World) (scenes []*domain.Scene) {
	for _, written := range w.Scenarios() {
		scenes = append(scenes, w.Scenes(written)...)
	}
	return scenes
}

// roomViews describe each scene as a room, and then what the players are told of their progress.
func (tb *table) roomViews() (views []view) {
	explorer, ok := tb.System.(domain.Explorer)
	if !ok {
		return nil
	}
	w := tb.world()
	for _, scene := range allScenes(w) {
		describe := func() []domain.Block { return explorer.Room(w, scene) }
		views = append(views, newView(tb, scene.Title, describe, screen.blocks))
	}
	describe := func() domain.Exploration { return explorer.Exploration(w) }
	return append(views, newView(tb, "players", describe, func(s screen, e domain.Exploration) {
		for _, fact := range e.Facts {
			s.text(fact.Label, fact.Text)
		}
		var names []text.Msg
		for _, id := range e.MarchingOrder {
			names = append(names, nameOf(w, id))
		}
		s.text("marching", text.Join(" > ", names...))
	}))
}
