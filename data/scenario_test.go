package data_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/japanese"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

func TestAScenarioTravelsInTheCampaignFile(t *testing.T) {
	inEverySystem(t, func(_ *testing.T, c *testCampaign) {
		c.secrets().PlantInAScenario()
		hash, err := c.shelf.Store.SaveImage(portraitFile(t))
		c.must(err)
		scene := c.World().Campaign.Scenario.Scene
		c.do(domain.Command{Verb: domain.AddPicture, Target: scene, Label: "map.png", Value: hash})

		other := emptyDatabase(t, c.Lang)
		restored, err := other.shelf.Restore(c.readFile(c.exported(desk.Takuban)).Campaigns[0], "")
		c.must(err)
		_, err = other.shelf.ReadAll(restored.World().Campaign)
		c.must(err)
		w := restored.World()
		here := w.Scene(w.Campaign.Scenario.Scene)
		c.expectEqual("the text", here.Text, "zyxtext\n- [ ] zyxunfound\n\n![[map.png]]\n\n")
		c.expectEqual("the picture", w.RunningScenario().Pictures["map.png"], hash)
		c.expectEqual("the private notes", w.Campaign.PrivateNotes[w.Players()[0].ID], "zyxprivate")
		date := domain.Date{Calendar: "own", Year: 812, Month: 1, Day: 30, Minute: 23*60 + 1}
		c.expectEqual("the date", w.Campaign.DateIn(0), date)
		c.expectEqual("the appointments", w.Campaign.Appointments, c.World().Campaign.Appointments)
		c.expectEqual("the finder", here.Annotations.Clues[0].By, []domain.ID{w.Players()[0].ID})
	})
}

func TestCreaturesFromATextStartAFightInOneStep(t *testing.T) {
	inEverySystem(t, func(_ *testing.T, c *testCampaign) {
		before := len(c.World().Characters(nil))
		fight := c.System().Offers(c.World()).Templates[0].Command.WithInput(domain.InputName, "Lurker")
		fight.Verb = domain.FightCreatures
		fight.Value = "1D1+2"
		result, err := c.Try(fight)
		c.must(err)
		c.expectEqual("new characters", len(result.World.Characters(nil))-before, 3)
		c.expectEqual("foes kept for a second run", len(result.World.Fight().Opening.Foes), 3)
	})
}

func TestAScenarioFileBringsOnlyThePicturesInItsFolder(t *testing.T) {
	c := emptyDatabase(t, text.English)
	outer := t.TempDir()
	folder := filepath.Join(outer, "house")
	c.must(os.Mkdir(folder, 0o700))
	const source = "■書斎\n![地図](map.png)\n![[../outside.png]]\n![x](https://example.com/x.png)\n"
	shiftJIS, err := japanese.ShiftJIS.NewEncoder().String(source)
	c.must(err)
	for name, content := range map[string]string{
		"館.txt":          shiftJIS,
		"map.png":        string(portraitFile(t)),
		"../outside.png": string(portraitFile(t)),
		"long.md":        strings.Repeat("x", 2<<20+1),
	} {
		c.must(os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}

	found, err := data.ReadScenario(filepath.Join(folder, "館.txt"))
	c.must(err)
	c.expectEqual("the text", []string{found.Name, found.Text}, []string{"館", source})
	c.expectEqual("pictures and warnings", []int{len(found.Pictures), len(found.Warnings)}, []int{1, 2})

	for name, cause := range map[string]string{"map.png": "scenario.not-text", "long.md": "limit.long-scenario"} {
		_, err := data.ReadScenario(filepath.Join(folder, name))
		c.expectContains(name, err.Error(), cause)
	}
}

func TestAFolderOfNotesBringsNothingFromOutsideIt(t *testing.T) {
	c := emptyDatabase(t, text.English)
	outer := t.TempDir()
	folder := filepath.Join(outer, "Salt v1.2")
	c.must(os.MkdirAll(filepath.Join(folder, "art"), 0o700))
	for name, content := range map[string]string{
		"1 Gate.md":      "![[map.png]] ![[../outside.png]]",
		"2 Well.md":      "It is deep.",
		"art/map.png":    string(portraitFile(t)),
		"../outside.png": string(portraitFile(t)),
		"../diary.md":    "Private.",
	} {
		c.must(os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	if err := os.Symlink(filepath.Join(outer, "diary.md"), filepath.Join(folder, "3.md")); err != nil {
		t.Log("this system has no links:", err)
	}

	found, err := data.ReadScenario(folder)
	c.must(err)
	const want = "# Salt v1.2\n\n## 1 Gate\n\n![](<art/map.png>) ![[../outside.png]]\n\n## 2 Well\n\nIt is deep.\n"
	c.expectEqual("the text", found.Text, want)
	c.expectEqual("pictures and warnings", []int{len(found.Pictures), len(found.Warnings)}, []int{1, 1})

	found, err = data.ReadScenario(filepath.Join(folder, "1 Gate.md"))
	c.must(err)
	c.expectEqual("one note's attachment", found.Pictures["map.png"], portraitFile(t))
}
