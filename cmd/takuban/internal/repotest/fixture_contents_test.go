package repotest

import (
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/grid"
	"takuban/domain/text"
)

// contents is what a campaign holds, leaving out whatever a corrected rule or a
// better wording might change. Its JSON form is stored in the fixtures.
type contents struct {
	Characters []characterContents
	Encounters int
	Options    map[string]string
	Changes    []domain.CatalogueChange
	Lines      int
	Voided     int
	Steps      int
	Waiting    int
	// Amendable and Play are missing from the first fixture.
	Amendable amendable
	Play      *playContents
	// Story is missing from the fixtures of 0.1.0.
	Story *storyContents
}

// storyContents is a campaign's written scenarios and its time.
type storyContents struct {
	Scenes       []sceneContents
	Date         domain.Date
	Appointments []string
	Recaps       []domain.EditedRecap
	// PrivateHandouts is how many are for chosen characters.
	PrivateHandouts int
}

type sceneContents struct {
	Title, Text string
	Visited     bool
	Clues       []string
}

func readStory(world *domain.World) *storyContents {
	campaign := world.Campaign
	story := &storyContents{
		Date:            campaign.DateIn(0),
		Recaps:          campaign.Recaps,
		PrivateHandouts: len(campaign.Recipients),
	}
	for _, appointment := range campaign.Appointments {
		story.Appointments = append(story.Appointments, appointment.Title)
	}
	for _, written := range world.Scenarios() {
		for _, scene := range world.Scenes(written) {
			read := sceneContents{Title: scene.Title, Text: scene.Text, Visited: scene.Visited}
			for _, clue := range scene.Annotations.Clues {
				read.Clues = append(read.Clues, clue.Text)
			}
			story.Scenes = append(story.Scenes, read)
		}
	}
	return story
}

type characterContents struct {
	Name    string
	Notes   string
	Numbers map[string]int
}

// playContents is what a campaign holds in the middle of a session.
type playContents struct {
	CampaignNotes string
	SessionNotes  []string
	RuleNotes     map[domain.RuleID]string
	Handouts      []domain.Handout
	Showing       domain.ID
	// Round, Fog and Tokens are those of the running fight.
	Round  int
	Fog    []grid.Cell
	Tokens []domain.Token
	Opens  []openContents
}

// openContents is how far an unfinished step has come.
type openContents struct {
	Answers  []string
	Rows     int
	OpenRows int
}

// readContents reads all of a campaign: it words every line, and undoes every
// step and does it again.
func readContents(t *testing.T, shelf *desk.Shelf, d *desk.Desk) contents {
	t.Helper()
	steps, amended := undoAndAmend(t, shelf, d)
	for range steps {
		must(t, d.Redo())
	}

	world := d.World()
	lines := allLines(t, d)
	found := contents{
		Encounters: len(world.Encounters()),
		Options:    world.Campaign.Options,
		Changes:    world.Campaign.Changes,
		Lines:      len(lines),
		Steps:      steps,
		Story:      readStory(world),
		Waiting:    len(d.Opens()),
		Amendable:  amended,
		Play:       readPlay(t, shelf, d),
	}
	for _, who := range world.Characters(nil) {
		found.Characters = append(found.Characters, readCharacter(d.System().Card(world, who), who))
	}
	for _, line := range lines {
		checkWording(t, shelf, line.Event)
		if line.Voided {
			found.Voided++
		}
	}
	return found
}

func readCharacter(card domain.Card, who *domain.Character) characterContents {
	numbers := map[string]int{}
	for _, value := range card.Characteristics {
		numbers[value.Key] = value.Number
	}
	for _, gauge := range card.Gauges {
		numbers[gauge.Key] = gauge.Number
	}
	return characterContents{Name: who.Name, Notes: who.Notes, Numbers: numbers}
}

func readPlay(t *testing.T, shelf *desk.Shelf, d *desk.Desk) *playContents {
	t.Helper()
	campaign := d.World().Campaign
	play := &playContents{
		CampaignNotes: campaign.Notes,
		RuleNotes:     campaign.RuleNotes,
		Showing:       campaign.Showing,
	}
	for _, line := range allLines(t, d) {
		if line.Stands() && line.Retake != nil && line.Retake.Verb == domain.WriteNote {
			play.SessionNotes = append(play.SessionNotes, d.Words(text.Japanese).Say(line.Head))
		}
	}
	for _, handout := range campaign.Handouts {
		handout.Scenario = "" // which has another id in a restored campaign
		play.Handouts = append(play.Handouts, handout)
		if handout.Image == "" {
			continue
		}
		image, err := shelf.Store.Image(handout.Image)
		must(t, err)
		if desk.ImageHash(image) != handout.Image {
			t.Errorf("the image of the handout %q has changed", handout.Title)
		}
	}
	if fight := d.World().Fight(); fight != nil {
		play.Round = fight.Round
		play.Fog = fight.Board.Fog
		play.Tokens = tokensByName(d.World(), fight)
	}
	for _, open := range d.Opens() {
		must(t, open.Problem)
		play.Opens = append(play.Opens, openContents{
			Answers:  open.Typed,
			Rows:     len(open.Rows),
			OpenRows: len(openRows(open)),
		})
	}
	return play
}

// tokensByName puts names in place of ids, which a restored campaign has afresh.
func tokensByName(world *domain.World, fight *domain.Encounter) []domain.Token {
	var tokens []domain.Token
	for _, token := range fight.Tokens {
		token.Who = domain.ID(world.Character(token.Who).Name)
		tokens = append(tokens, token)
	}
	return tokens
}

// allLines returns the whole journal, newest first.
func allLines(t *testing.T, d *desk.Desk) []domain.Line {
	t.Helper()
	lines, err := d.Lines(desk.Query{Undone: true})
	must(t, err)
	return lines
}

func checkWording(t *testing.T, shelf *desk.Shelf, event domain.Event) {
	t.Helper()
	must(t, shelf.Bundle.Check(text.Dots(event.Head, event.Summary(), event.Terms.Msg())))
}
