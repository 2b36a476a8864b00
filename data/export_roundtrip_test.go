package data_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/rules"
)

// journal returns a text for each line, with its time and its state, newest first.
func (c *testCampaign) journal(q desk.Query) []string {
	lines, err := c.Lines(q)
	c.must(err)
	var texts []string
	for _, l := range lines {
		content := fmt.Sprint(l.At.UnixMilli(), l.Session, c.Say(l.Head), c.Say(l.Summary()))
		state := fmt.Sprint(l.Audience, l.Undone, l.Voided, l.Revealed)
		texts = append(texts, content+" "+state)
	}
	return texts
}

// idPattern matches an id. Its group is the random part.
var idPattern = regexp.MustCompile(`"id":"([a-z2-7]{14})\d*"`)

// withoutIDs replaces the random part of each id with a number, in order of appearance.
func withoutIDs(packed domain.PackedCampaign) string {
	content := string(packed.Content)
	var pairs []string
	for _, m := range idPattern.FindAllStringSubmatch(content, -1) {
		if !slices.Contains(pairs, m[1]) {
			pairs = append(pairs, m[1], "#"+strconv.Itoa(len(pairs))+"/")
		}
	}
	return strings.NewReplacer(pairs...).Replace(content)
}

func TestACampaignFileGivesTheSameCampaign(t *testing.T) {
	inEverySystem(t, func(t *testing.T, c *testCampaign) {
		c.do(domain.Command{Verb: domain.WriteNote, Value: "to be voided"})
		lines, err := c.Lines(desk.Query{Limit: 1})
		c.must(err)
		c.do(domain.Command{Verb: domain.VoidLine, Line: lines[0].ID})
		c.do(domain.Command{Verb: domain.WriteNote, Value: "to be undone"})
		c.must(c.Undo())
		waiting := c.do(domain.Command{
			Verb:  domain.RollDice,
			Value: "2D6",
			Who:   []domain.ID{c.firstPlayer().ID},
			Dice:  domain.AtTable,
		})
		if waiting.Open == nil {
			t.Fatal("the roll should wait for its dice")
		}
		packed := c.readFile(c.exported(desk.Takuban)).Campaigns[0]

		other := c.anotherCampaign()
		other.do(domain.Command{Verb: domain.WriteNote, Value: "so that line ids differ"})
		other.Desk, err = other.shelf.Restore(packed, "")
		c.must(err)
		again := other.readFile(other.exported(desk.Takuban)).Campaigns[0]
		c.expectEqual("the file", withoutIDs(again), withoutIDs(packed))
		c.expectEqual("the images", again.Images, [][]byte{portraitFile(t)})
		c.expectEqual("the journal", other.journal(desk.Query{Undone: true}), c.journal(desk.Query{Undone: true}))
		c.expectEqual("a search", len(other.journal(desk.Query{Words: []string{"BE VOIDED"}})), 2)

		// Undo reaches as far back as it did, and the two stay alike.
		c.must(c.Redo())
		c.must(other.Redo())
		for range 12 {
			c.must(c.Undo())
			c.must(other.Undo())
		}
		c.expectEqual("after Undo", string(other.exported(desk.PlainText)), string(c.exported(desk.PlainText)))
	})
}

func TestACampaignCanBeRestoredBesideItsOriginal(t *testing.T) {
	c := sampleCampaign(t, rules.All()[0], text.English)
	original := c.Desk
	name := c.World().Campaign.Name
	before := string(c.exported(desk.PlainText))
	var err error
	c.Desk, err = c.shelf.Restore(c.readFile(c.exported(desk.Takuban)).Campaigns[0], "")
	c.must(err)
	for undo, _ := c.History(); !undo.IsZero(); undo, _ = c.History() {
		c.must(c.Undo())
	}
	c.expectEqual("the copy's name, after every Undo", c.World().Campaign.Name, name+" 2")
	c.expectEqual("the copy's characters", len(c.World().Characters(nil)), 0)
	c.Desk, err = c.shelf.Open(original.World().Campaign)
	c.must(err)
	c.expectEqual("the original", string(c.exported(desk.PlainText)), before)
}

// ledger returns a character's changes, each with its time.
func (c *testCampaign) ledger(who domain.ID) (entries []string) {
	lines, err := c.Lines(desk.Query{Who: who, Ledger: true})
	c.must(err)
	for _, l := range lines {
		for _, e := range l.Effects {
			if l.Stands() && e.Who == who {
				entries = append(entries, fmt.Sprint(l.At.UnixMilli(), c.Say(e.Msg())))
			}
		}
	}
	return entries
}

func TestACharacterFileGivesTheSameCharacter(t *testing.T) {
	inEverySystem(t, func(t *testing.T, c *testCampaign) {
		other := c.anotherCampaign()
		for _, character := range c.World().Characters(func(character *domain.Character) bool { return !character.Draft }) {
			arrived := other.importFile(c.exported(desk.Takuban, character.ID))
			c.expectEqual(character.Name, other.numbers(arrived), c.numbers(character))
			c.expectEqual("the portrait", arrived.Portrait, character.Portrait)
			c.expectEqual("the ledger", other.ledger(arrived.ID), c.ledger(character.ID))
			if len(c.System().Summary(c.World(), character).Conditions) == 0 &&
				character.Role != domain.PlayerCharacter {
				got := other.exported(desk.PlainText, arrived.ID)
				want := c.exported(desk.PlainText, character.ID)
				c.expectEqual("the sheet", string(got), string(want))
			}
		}
		portrait, err := other.shelf.Store.Image(other.firstPlayer().Portrait)
		c.must(err)
		c.expectEqual("the picture", portrait, portraitFile(t))
		c.expectEqual(
			"lines in the campaign's own journal",
			len(other.journal(desk.Query{})),
			len(other.World().Characters(nil)),
		)
		if len(other.journal(desk.Query{Who: other.firstPlayer().ID})) < 2 {
			t.Error("the character's history did not come along")
		}
	})
}

func TestVirtualTablesAndSpreadsheetsGiveTheSameFigures(t *testing.T) {
	inEverySystem(t, func(_ *testing.T, c *testCampaign) {
		for _, format := range []desk.Format{desk.CCFOLIA, desk.Udonarium, desk.CSV} {
			other := c.anotherCampaign()
			for _, character := range c.World().Players() {
				arrived := other.importFile(c.exported(format, character.ID))
				c.expectEqual(
					string(format),
					[]string{arrived.Name, arrived.Reading, arrived.Notes},
					[]string{character.Name, character.Reading, character.Notes},
				)
				c.expectEqual(string(format)+" "+character.Name, other.numbers(arrived), c.numbers(character))
			}
			if format == desk.Udonarium {
				c.expectEqual("the portrait", other.firstPlayer().Portrait, c.firstPlayer().Portrait)
			}
		}
	})
}

// editableValue is a skill, or else a characteristic, that can be typed over.
func (c *testCampaign) editableValue(character *domain.Character) domain.Value {
	card := c.System().Card(c.World(), character)
	values := slices.Concat(card.Skills, card.Characteristics)
	return values[slices.IndexFunc(values, func(v domain.Value) bool { return v.Edit != nil && v.Text.IsZero() })]
}

func (c *testCampaign) spendTimeAway(character *domain.Character, inputs map[string]string) error {
	command := character.TimeAwayAction().Command
	command.Inputs = inputs
	result, err := c.Do(command)
	for err == nil && result.Open != nil {
		answer := desk.RollForMe
		row := result.Open.Rows[0]
		if _, choice := row.Question.(domain.Choice); choice {
			answer = ""
		}
		result, err = c.Answer(result.Open.ID, row.Key, answer)
	}
	return err
}

func TestTimeAwayHealsOneCharacterAndNotesGrowth(t *testing.T) {
	inEverySystem(t, func(t *testing.T, c *testCampaign) {
		for _, character := range c.World().Players()[:2] {
			health := c.System().Summary(c.World(), character).Gauges[0]
			c.do(health.Edit.With(strconv.Itoa(health.Max - 1)))
		}
		hero := c.firstPlayer()
		stayed := c.numbers(c.World().Players()[1])
		clock := c.World().Campaign.Clock
		value := c.editableValue(hero)
		entries := len(c.ledger(hero.ID))
		growth := c.Say(value.Label) + "　＋１"
		c.must(c.spendTimeAway(hero, map[string]string{
			domain.InputDays:   "60",
			domain.InputWhere:  "The Mill, with Kei",
			domain.InputGrowth: growth,
		}))

		health := c.System().Summary(c.World(), c.firstPlayer()).Gauges[0]
		c.expectEqual("health", health.Number, health.Max)
		c.expectEqual(growth, c.editableValue(c.firstPlayer()).Number, value.Number+1)
		c.expectEqual("the one who stayed", c.numbers(c.World().Players()[1]), stayed)
		c.expectEqual("the clock", c.World().Campaign.Clock, clock)
		if len(c.ledger(hero.ID)) == entries ||
			len(c.journal(desk.Query{Ledger: true, Words: []string{"the mill"}})) == 0 {
			t.Error("the ledger does not say where the growth came from")
		}

		noted, err := c.Lines(desk.Query{Ledger: true, Words: []string{"the mill"}})
		c.must(err)
		c.do(domain.Command{Verb: domain.VoidLine, Line: noted[0].ID})
		c.expectEqual("after voiding", c.editableValue(c.firstPlayer()).Number, value.Number)

		before := c.numbers(c.firstPlayer())
		refused := map[string]string{
			growth + "\nNo Such Thing +5": "input.unknown-item",
			growth + ", and so on":        "away.unreadable",
		}
		for typed, want := range refused {
			err := c.spendTimeAway(hero, map[string]string{domain.InputGrowth: typed})
			if err == nil || text.Cause(err).ID != want {
				t.Errorf("%q: got %v, want %s", typed, err, want)
			}
		}
		c.expectEqual("after a refusal", c.numbers(c.firstPlayer()), before)
	})
}

func TestAReturningCharacterAddsOnlyItsNewLedgerEntries(t *testing.T) {
	inEverySystem(t, func(_ *testing.T, c *testCampaign) {
		other := c.anotherCampaign()
		home := c.firstPlayer()
		guest := other.importFile(c.exported(desk.Takuban, home.ID))
		ledger := c.ledger(home.ID)
		numbers := c.numbers(home)
		growth := other.Say(other.editableValue(guest).Label) + " +1"
		other.must(other.spendTimeAway(guest, map[string]string{domain.InputGrowth: growth}))

		back := c.importFile(other.exported(desk.Takuban, guest.ID))
		c.expectEqual("the id", back.ID, home.ID)
		c.expectEqual("the figures", c.numbers(back), other.numbers(other.firstPlayer()))
		c.expectEqual("the ledger", c.ledger(home.ID), other.ledger(guest.ID))

		c.must(c.Undo())
		c.expectEqual("the figures after Undo", c.numbers(c.firstPlayer()), numbers)
		c.expectEqual("the ledger after Undo", c.ledger(home.ID), ledger)
	})
}

func TestOpenMarksCanStillBeRolledInTheNewCampaign(t *testing.T) {
	inEverySystem(t, func(t *testing.T, c *testCampaign) {
		openRows := func(c *testCampaign, character *domain.Character) (labels []string) {
			for _, row := range c.System().Growth(c.World(), character).Rows {
				if !row.Done {
					labels = append(labels, c.Say(row.Label))
				}
			}
			return labels
		}
		other := c.anotherCampaign()
		whole := c.newExport(desk.Takuban, c.firstPlayer().ID)
		whole.Secrets = true // one of the marks is a secret
		arrived := other.importFile(c.write(whole))
		c.expectEqual("open rows", openRows(other, arrived), openRows(c, c.firstPlayer()))
		other.do(domain.Command{Verb: domain.StartSession})
		other.do(domain.Command{Verb: domain.FinishScenario})
		for _, row := range other.System().Growth(other.World(), other.firstPlayer()).Rows {
			if row.Early {
				t.Errorf("%s waits for a scenario of the old campaign", other.Say(row.Label))
			}
		}
	})
}

func TestAPastLineCannotBeVoided(t *testing.T) {
	c := sampleCampaign(t, rules.All()[0], text.English)
	other := c.anotherCampaign()
	arrived := other.importFile(c.exported(desk.Takuban, c.firstPlayer().ID))
	lines, err := other.Lines(desk.Query{Who: arrived.ID, Ledger: true})
	c.must(err)
	_, err = other.Do(domain.Command{Verb: domain.VoidLine, Line: lines[0].ID})
	c.expectEqual("the refusal", fmt.Sprint(err), "away.past-line")
}
