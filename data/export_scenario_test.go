package data_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/scenario"
	"takuban/domain/text"
)

const saltHouse = "# Salt House\r\n## Porch\nAnn waits. Roll on Omens, and show the Letter.\n- [ ] The key\n" +
	"## Cellar\nLurkers have planned an Ambush.\n"

func (c *testCampaign) addHandout(title, words string, who ...domain.ID) domain.ID {
	c.do(domain.Command{Verb: domain.AddHandout, Label: title})
	handouts := c.World().Campaign.Handouts
	id := handouts[len(handouts)-1].ID
	c.do(domain.Command{Verb: domain.EditHandout, Target: id, Item: domain.HandoutText, Value: words})
	c.do(domain.Command{Verb: domain.EditHandout, Target: id, Item: domain.HandoutRecipients, Who: who})
	return id
}

func (c *testCampaign) addSaltHouse() *domain.WrittenScenario {
	title, scenes := scenario.Split(saltHouse, nil)
	result := c.do(domain.Command{Verb: domain.AddScenario, Label: title, Scenes: scenes})
	return result.World.Scenario(result.Made[0])
}

func (c *testCampaign) exportedScenario(format desk.Format, id domain.ID) []byte {
	e := c.newExport(format)
	e.Scenario = id
	return c.write(e)
}

func (c *testCampaign) readScenario(content []byte) (domain.ScenarioFile, error) {
	path := filepath.Join(c.TempDir(), "file")
	c.must(os.WriteFile(path, content, 0o600))
	return data.ReadScenario(path)
}

func TestAScenarioExportsAsItCame(t *testing.T) {
	inEverySystem(t, func(_ *testing.T, c *testCampaign) {
		written := c.addSaltHouse()
		got := string(c.exportedScenario(desk.Markdown, written.ID))
		c.expectEqual("the text", got, strings.ReplaceAll(saltHouse, "\r", ""))
	})
}

func TestAPlayedScenarioCanBeRunForAnotherGroup(t *testing.T) {
	inEverySystem(t, func(t *testing.T, c *testCampaign) {
		written := c.addSaltHouse()
		porch := written.Scenes[0]
		template := c.System().Offers(c.World()).Templates[0].Command
		ann := c.do(template.WithInput(domain.InputName, "Ann")).Made[0]
		c.do(template.WithInput(domain.InputName, "Plan"))
		rested := c.numbers(c.World().Character(ann))
		gauge := c.System().Summary(c.World(), c.World().Character(ann)).Gauges[0]
		c.typeLine("Ann " + c.shelf.Bundle.In(text.English).Say(gauge.Label) + "-1")
		_, hasTables := c.System().(domain.TableKeeper)
		if hasTables {
			c.secrets().PasteTable("", "Omens (1D2)\n1 Crows\n2 Fog")
			c.secrets().PasteTable("", "Zyxweather (1D2)\n1-2 Rain")
		}
		c.addHandout("Zyxother", "")
		c.do(domain.Command{Verb: domain.ShowHandout, Target: c.addHandout("Letter", "Come at once")})
		hash, err := c.shelf.Store.SaveImage(portraitFile(t))
		c.must(err)
		c.do(domain.Command{Verb: domain.AddPicture, Target: porch, Label: "map.png", Value: hash})
		c.do(domain.Command{Verb: domain.GoToScene, Target: porch})
		c.do(domain.Command{Verb: domain.FindClue, Target: porch, Value: "The key", Who: c.World().Party()})
		fight := template.WithInput(domain.InputName, "Lurker")
		fight.Verb, fight.Label, fight.Value, fight.Dice = domain.FightCreatures, "Ambush", "2", domain.InProgram
		c.do(fight)

		content := c.exportedScenario(desk.WholeScenario, written.ID)
		if unpacked := c.unzipped(content); strings.Contains(unpacked, "Zyx") ||
			strings.Contains(unpacked, string(c.firstPlayer().ID)+`"`) {
			t.Error("the file has something of the campaign that the scenario does not need")
		}
		file, err := c.readScenario(content)
		c.must(err)
		other := emptyDatabase(t, c.Lang)
		other.Desk, err = other.shelf.Create("Tuesdays", c.System())
		c.must(err)
		c.must(other.shelf.SavePictures(file))
		other.do(desk.PlanScenario(file, file.Name, file.Scenes))
		_, err = other.shelf.ReadAll(other.World().Campaign)
		c.must(err)

		w := other.World()
		brought := w.Scenarios()[0]
		scene := w.Scenes(brought)[0]
		c.expectEqual("the status", brought.Status(w.Campaign), domain.ScenarioInPreparation)
		c.expectEqual("visited", scene.Visited, false)
		c.expectEqual("the clues", scenario.Clues(scene), []domain.Clue{{Text: "The key"}})
		c.expectEqual("the picture", brought.Pictures["map.png"], hash)
		letter := domain.Handout{
			ID:       w.Campaign.Handouts[0].ID,
			Title:    "Letter",
			Text:     "Come at once",
			Scenario: brought.ID,
		}
		c.expectEqual("the handouts", w.Campaign.Handouts, []domain.Handout{letter})
		named := w.Characters(func(who *domain.Character) bool { return who.Encounter == "" })
		c.expectEqual("named NPCs", len(named), 1)
		c.expectEqual("Ann's numbers", other.numbers(named[0]), rested)
		c.expectEqual("Ann's health", c.System().Summary(w, named[0]).Gauges[0].Number, gauge.Number)
		ambush := w.Encounters()[0]
		c.expectEqual("the encounter", fmt.Sprint(ambush.Phase, len(ambush.Tokens)), fmt.Sprint(domain.Prepared, 2))
		if hasTables {
			c.expectEqual("the table", other.Say(other.randomTables()[0].Name), "Omens")
		}

		c.must(other.Undo())
		c.expectEqual("characters after Undo", len(other.World().Characters(nil)), 0)

		file.Extras.System = "other"
		_, err = other.Try(desk.PlanScenario(file, file.Name, file.Scenes))
		c.expectContains("another game", err.Error(), "scenario-file.other-system")
	})
}

func TestPrivateHandoutsPrintAPageToARecipient(t *testing.T) {
	inEverySystem(t, func(t *testing.T, c *testCampaign) {
		for _, h := range slices.Clone(c.World().Campaign.Handouts) {
			c.do(domain.Command{Verb: domain.DeleteHandout, Target: h.ID})
		}
		first, second := c.World().Players()[0], c.World().Players()[1]
		hash, err := c.shelf.Store.SaveImage(portraitFile(t))
		c.must(err)
		c.do(domain.Command{Verb: domain.AddHandout, Label: "Map", Value: hash})
		c.addHandout("Debt", "You owe him", first.ID)
		c.addHandout("Dream", "You have seen this house", first.ID, second.ID)

		content := c.exported(desk.Handouts)
		c.expectEqual("pages", strings.Count(string(content), "/Type /Page\n"), 3)
		printed := c.printed(desk.Handouts)
		c.expectContains("the pages", printed, "Map", first.Name, second.Name)
		c.expectEqual("copies", []int{strings.Count(printed, "Debt"), strings.Count(printed, "Dream")}, []int{1, 2})
	})
}
