package data_test

import (
	"path/filepath"
	"slices"
	"testing"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/rules"
)

// exportPlayedSaltHouse gives the scenario one of everything, and plays past its appointment.
func (c *testCampaign) exportPlayedSaltHouse() []byte {
	porch, _ := c.playSaltHouse()
	ann := c.do(c.System().Offers(c.World()).Templates[0].Command.WithInput(domain.InputName, "Ann")).Made[0]
	c.do(domain.Command{Verb: domain.NoteCharacter, Who: []domain.ID{ann}, Value: "She lies"})
	c.do(domain.Command{Verb: domain.NoteCharacter, Who: c.World().Party()[:1], Value: "Our own secret"})
	c.secrets().PasteTable("", "Omens (1D2)\n1 Crows\n2 Fog")
	c.addHandout("Letter", "You owe him", c.firstPlayer().ID)
	hash, err := c.shelf.Store.SaveImage(portraitFile(c))
	c.must(err)
	c.do(domain.Command{Verb: domain.AddPicture, Target: porch, Label: "map.png", Value: hash})
	for place, items := range map[string][]string{"Cellar": {"Opal"}, "Bank": {"Key", "Deeds"}} {
		c.do(c.possessions().Actions[0].Command.With(place))
		for _, item := range items {
			c.secrets().AddItem(c.place(place), item, "Cursed")
		}
	}
	c.do(domain.Command{Verb: domain.PassTime, Number: 120})
	c.do(domain.Command{Verb: domain.PassTime, Number: 5})
	return c.exportedScenario(desk.WholeScenario, c.World().RunningScenario().ID)
}

func (c *testCampaign) place(name string) domain.Block {
	c.Helper()
	places := c.possessions().Places
	at := slices.IndexFunc(places, func(b domain.Block) bool { return c.Say(b.Title) == name })
	if at < 0 {
		c.Fatalf("there is no place called %s", name)
	}
	return places[at]
}

// expectAllOfSaltHouse adds a file of exportPlayedSaltHouse to a new campaign, and begins it.
func expectAllOfSaltHouse(t *testing.T, system domain.System, file domain.ScenarioFile) {
	c := emptyDatabase(t, text.English)
	var err error
	c.Desk, err = c.shelf.Create("Tuesdays", system)
	c.must(err)
	c.must(c.shelf.SavePictures(file))
	c.do(desk.PlanScenario(file, file.Name, file.Scenes))

	w := c.World()
	written := w.Scenarios()[0]
	c.expectEqual("private notes", w.Campaign.PrivateNotes, map[domain.ID]string{w.Characters(nil)[0].ID: "She lies"})
	c.expectEqual("the cellar's other name", w.Scenes(written)[1].KnownAs, "Downstairs")
	c.expectEqual("the table", c.Say(c.randomTables()[0].Name), "Omens")
	_, err = c.shelf.Store.Image(written.Pictures["map.png"])
	c.must(err)
	for place, item := range map[string]string{"Cellar": "Opal", "Bank": "Key"} {
		rows := c.place(place).Rows
		c.expectEqual("what lies in the "+place, []any{len(rows), c.Say(rows[0].Cells[0].Text)}, []any{1, item})
	}

	letter := w.Campaign.Handouts[1]
	_, err = c.Try(domain.Command{Verb: domain.ShowHandout, Target: letter.ID})
	c.expectEqual("showing a private handout", text.Cause(err).ID, "handout.needs-recipients")

	c.expectEqual("appointments in preparation", len(w.Campaign.Appointments), 0)
	date := map[string]string{"year": "2001", "month": "3", "day": "5", "time": "19:00"}
	c.do(domain.Command{Verb: domain.SetDate, Item: "gregorian", Inputs: date})
	c.do(domain.Command{Verb: domain.GoToScene, Target: written.Scenes[0]})
	c.expectEqual("minutes from 19:00 to the tide at 23:40", c.Agenda()[0].Minutes, 280)
	_, err = c.shelf.ReadAll(c.World().Campaign)
	c.must(err)
}

func TestAScenarioBringsItsNotesItemsAndAppointments(t *testing.T) {
	inEverySystem(t, func(t *testing.T, c *testCampaign) {
		content := c.exportPlayedSaltHouse()
		file, err := c.readScenario(content)
		c.must(err)
		expectAllOfSaltHouse(t, c.System(), file)

		file.Extras.Places = []byte(`[{"name":"Cellar","items":[{"count":-1}]}]`)
		_, err = c.Try(desk.PlanScenario(file, file.Name, file.Scenes))
		c.expectEqual("damaged places", text.Cause(err).ID, "possession.places-damaged")
	})
}

// The files were written by exportPlayedSaltHouse, and must never be made again.
func TestAStoredScenarioFileStillOpensWhole(t *testing.T) {
	for _, system := range rules.All() {
		name := string(system.Info().ID) + ".takuban-scenario"
		t.Run(name, func(t *testing.T) {
			file, err := data.ReadScenario(filepath.Join("testdata", "released", name))
			if err != nil {
				t.Fatal(err)
			}
			expectAllOfSaltHouse(t, system, file)
		})
	}
}
