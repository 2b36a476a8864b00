// Package planted puts words in a campaign's secret places, for the tests that look for them
// in whatever the players get.
package planted

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/scenario"
)

// word matches the words that are planted.
var word = regexp.MustCompile(`(?i)zyx[a-z]*`)

// randomID matches a record's id, whose letters may spell a planted word by chance.
var randomID = regexp.MustCompile(`\b[a-z2-7]{14}\d+\b`)

// Find returns the first planted word in some content, with what is round it, or "" if there is none.
func Find(content string) string {
	content = randomID.ReplaceAllString(content, "")
	at := word.FindStringIndex(content)
	if at == nil {
		return ""
	}
	return content[max(at[0]-150, 0):min(at[1]+50, len(content))]
}

// Campaign is a campaign in a test, which any failed command ends.
type Campaign struct {
	testing.TB
	*desk.Desk
}

func (c Campaign) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c Campaign) do(command domain.Command) desk.Result {
	c.Helper()
	result, err := c.Do(command)
	c.must(err)
	return result
}

// PlantInItems hides a word in an item, in a weapon, in a place of the GM's and
// in the loot of an encounter.
func (c Campaign) PlantInItems() {
	c.do(c.System().(domain.Outfitter).Possessions(c.World()).Actions[0].Command.With("Zyxvault"))
	all := c.System().(domain.Outfitter).Possessions(c.World())
	c.AddItem(all.Characters[0], "Opal", "zyxcursed")
	c.AddItem(all.Places[1], "Zyxhoard", "")
	loot := c.System().(domain.Looter).Aftermath(c.World(), c.World().Encounters()[0])
	for _, block := range loot.Columns[len(loot.Columns)-1] {
		if len(block.Fields) > 0 {
			c.do(block.Fields[1].Set.With("Zyxloot"))
		}
	}
	for _, action := range all.Characters[0].Rows[0].Actions {
		if action.Command.Verb == "possession:edit" {
			c.do(action.Command.WithInput("truth", "zyxblade"))
		}
	}
}

// PlantInPowers gives each of the GM's characters every part of a power, under secret names.
func (c Campaign) PlantInPowers() {
	powers := []map[string]string{
		{
			"name":            "Zyxvenom",
			"parts":           "modifier, defence, regeneration, hit, note",
			"modifiers":       "all-attacks 5, damage-dealt 1",
			"leaves":          "half",
			"damage":          "1",
			"timed-modifiers": "all-checks -1",
			"effect-note":     "zyxitch",
			"note":            "zyxooze",
			"when":            "is-hit",
		},
		{"name": "Zyxdose", "parts": "hit", "delay": "2", "damage": "1"},
		{"name": "Zyxdread", "parts": "sight", "timed-modifiers": "all-attacks -1"},
		{"name": "Zyxbreath", "parts": "use", "damage": "1", "radius": "9"},
	}
	for _, fields := range powers {
		id := c.AddPower(fields)
		for _, who := range c.GMCharacters() {
			c.GivePower(who.ID, id)
		}
	}
}

// PlantInAScenario plays a scenario in which all but the title is secret.
func (c Campaign) PlantInAScenario() {
	_, scenes := scenario.Split("## Zyxscene\nzyxtext\n- [ ] zyxunfound\n## Zyxnext\n", nil)
	c.do(domain.Command{Verb: domain.AddScenario, Label: "Zyxprepared", Scenes: scenes})
	scene := c.do(domain.Command{Verb: domain.AddScenario, Label: "The house", Scenes: scenes}).Made[1]
	player := []domain.ID{c.World().Players()[0].ID}
	c.do(domain.Command{Verb: domain.NoteCharacter, Who: player, Value: "zyxprivate"})
	date := map[string]string{"months": "Thaw 30", "year": "812", "month": "1", "day": "30", "time": "23:00"}
	c.do(domain.Command{Verb: domain.SetDate, Item: "own", Inputs: date})
	c.do(domain.Command{Verb: domain.SetAppointment, Label: "Zyxritual", Number: 1})
	c.do(domain.Command{Verb: domain.SetAppointment, Label: "Zyxtide", Number: 600})
	c.do(domain.Command{Verb: domain.PassTime, Number: 5})
	c.do(domain.Command{Verb: domain.GoToScene, Target: scene})
	c.do(domain.Command{Verb: domain.FindClue, Target: scene, Value: "zyxclue", Who: player, Item: domain.On})
	c.do(domain.Command{Verb: domain.ShowPassage, Target: scene, Label: "zyxletter", Value: "zyxwords", Who: player})
}

// PlantInATable adds a table of the GM's own, and rolls it for nobody and for a player.
func (c Campaign) PlantInATable() {
	if _, hasTables := c.System().(domain.TableKeeper); !hasTables {
		return
	}
	c.PasteTable("", "Zyxtable (1D2)\n1-2 Zyxrow => healing=1; timed-modifiers=all-checks 1; effect-note=zyxeffect")
	roll := c.System().(domain.TableKeeper).RandomTables(c.World().Campaign)[0].Roll
	roll.Dice = domain.InProgram
	c.do(roll)
	roll.Who = []domain.ID{c.World().Players()[0].ID}
	c.do(roll)
}

// PlantEverywhere plants a word in every secret place. The first player gets a private clue and handout.
func (c Campaign) PlantEverywhere() {
	c.RenameGMCharacters("Zyxoldname")
	for _, who := range c.GMCharacters() {
		c.do(who.Field(domain.CharacterReading).Set.With("zyxreading"))
		c.do(who.Field(domain.CharacterNotes).Set.With("zyxnotes"))
		c.do(who.Field(domain.CharacterTags).Set.With("zyxtag"))
	}
	for _, e := range c.World().Encounters() {
		c.do(domain.Command{Verb: domain.EditEncounter, Target: e.ID, Item: domain.EncounterName, Value: "Zyxtitle"})
	}
	c.do(domain.Command{Verb: domain.StartSession})
	c.do(domain.Command{Verb: domain.EditCampaign, Item: domain.CampaignNotes, Value: "zyxplot"})
	c.do(domain.Command{Verb: domain.AddHandout, Label: "zyxhandout"})
	c.do(domain.Command{Verb: domain.WriteNote, Value: "zyxnote"})
	c.PlantInItems()
	c.PlantInAScenario()
	c.PlantInPowers()
	c.PlantInATable()
}

// RenameGMCharacters names each with a word and a number.
func (c Campaign) RenameGMCharacters(word string) {
	for i, who := range c.GMCharacters() {
		c.do(who.Field(domain.CharacterName).Set.With(word + strconv.Itoa(i)))
	}
}

// HideFoes takes back what the rules have revealed, such as by a successful look.
func (c Campaign) HideFoes() {
	fight := c.World().Fight()
	if fight == nil {
		return
	}
	for _, token := range fight.Tokens {
		if token.Audience == domain.Everyone && c.World().Character(token.Who).Role != domain.PlayerCharacter {
			c.SetToken(token.Who, domain.TokenAudience, string(domain.GMOnly))
		}
	}
}

// GMCharacters returns all but the players' characters.
func (c Campaign) GMCharacters() []*domain.Character {
	return c.World().Characters(func(who *domain.Character) bool { return who.Role != domain.PlayerCharacter })
}

// AddItem adds something to a holder as its Add button does.
func (c Campaign) AddItem(holder domain.Block, name, truth string) {
	c.Helper()
	c.do(holder.Actions[0].Command.With(name).WithInput("notes", "Warm").WithInput("truth", truth))
}

// AddPower adds a power as the Rules screen does, and returns its id.
func (c Campaign) AddPower(fields map[string]string) string {
	c.Helper()
	c.do(domain.Command{Verb: domain.AddEntry, Change: &domain.CatalogueChange{Catalogue: "powers"}, Inputs: fields})
	changes := c.World().Campaign.Changes
	return changes[len(changes)-1].ID
}

// GivePower does what a sheet's "Add a power" does.
func (c Campaign) GivePower(who domain.ID, id string) {
	c.Helper()
	verb := domain.Verb(string(c.System().Info().ID) + ":add-power")
	c.do(domain.Command{Verb: verb, Who: []domain.ID{who}, Value: id})
}

// PasteTable stores pasted text in place of the table with an id, or else as a new one.
func (c Campaign) PasteTable(id, pasted string) {
	c.Helper()
	found, err := data.ReadTables(strings.NewReader(pasted))
	c.must(err)
	view := c.System().(domain.TableKeeper).DescribeTable(c.World(), id, found[0])
	c.must(view.Problem)
	c.do(view.Store)
}

// SetToken edits a token of the fight that is on.
func (c Campaign) SetToken(who domain.ID, item, value string) {
	c.Helper()
	fight := c.World().Fight().ID
	c.do(domain.Command{Verb: domain.EditToken, Target: fight, Who: []domain.ID{who}, Item: item, Value: value})
}
