package data_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/known"
	"takuban/domain/text"
	"takuban/internal/planted"
	"takuban/rules"
)

func (c *testCampaign) secrets() planted.Campaign { return planted.Campaign{TB: c.TB, Desk: c.Desk} }

func (c *testCampaign) screen() known.Screen {
	c.Helper()
	screen, err := c.PlayersScreen(nil)
	c.must(err)
	return screen
}

func (c *testCampaign) screenJSON() string {
	c.Helper()
	encoded, err := json.Marshal(c.screen())
	c.must(err)
	return string(encoded)
}

func (c *testCampaign) unzipped(file []byte) string {
	c.Helper()
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	c.must(err)
	var all strings.Builder
	for _, entry := range archive.File {
		r, err := entry.Open()
		c.must(err)
		all.WriteString(entry.Name)
		_, err = io.Copy(&all, r)
		c.must(err)
	}
	return all.String()
}

// playersTexts returns, by name, what the players can get that is quick to make.
func (c *testCampaign) playersTexts() map[string]string {
	c.Helper()
	party := c.World().Party()
	return map[string]string{
		"screen":    c.screenJSON(),
		"html":      string(c.exported(desk.Journal)),
		"recap":     c.recap(false),
		"text":      string(c.exported(desk.PlainText, party...)),
		"ccfolia":   string(c.exported(desk.CCFOLIA, party...)),
		"udonarium": c.unzipped(c.exported(desk.Udonarium, party...)),
	}
}

// playersFiles is playersTexts with the printouts and the characters' files.
func (c *testCampaign) playersFiles() map[string]string {
	c.Helper()
	all := c.playersTexts()
	for _, format := range []desk.Format{desk.Summary, desk.Slips, desk.Sheets, desk.HouseRules, desk.Recap} {
		// A word may be broken across two lines.
		all[string(format)] = strings.ReplaceAll(c.printed(format), "\n", "")
	}
	for _, who := range c.World().Players() {
		all["file of "+who.Name] = c.unzipped(c.exported(desk.Takuban, who.ID))
	}
	return all
}

func (c *testCampaign) expectNoPlantedWord(outputs map[string]string) {
	c.Helper()
	for name, content := range outputs {
		if found := planted.Find(content); found != "" {
			c.Fatalf("%s gives a secret away: %s", name, found)
		}
	}
}

// startFight starts the last of the sample's encounters without its map, so that
// everyone is in reach, and returns its foes.
func (c *testCampaign) startFight() (foes []domain.ID) {
	encounters := c.World().Encounters()
	e := encounters[len(encounters)-1]
	c.do(domain.Command{Verb: domain.EditEncounter, Target: e.ID, Item: domain.EncounterMap, Value: domain.Off})
	newRandomPlay(c, 1).try(domain.Command{Verb: domain.StartFight, Target: e.ID})
	for _, token := range c.World().Fight().Tokens {
		if token.Side == domain.Foes && !token.Waiting {
			foes = append(foes, token.Who)
		}
	}
	return foes
}

func TestNoPlantedWordReachesThePlayers(t *testing.T) {
	inEverySystem(t, func(_ *testing.T, c *testCampaign) {
		const moves = 150
		c.secrets().PlantEverywhere()
		foes := c.startFight()
		c.secrets().SetToken(foes[len(foes)-1], domain.TokenAudience, string(domain.Secret))
		play := newRandomPlay(c, uint64(c.Lang[0]))
		for i := range moves {
			play.move()
			c.secrets().HideFoes()
			c.expectNoPlantedWord(map[string]string{"screen": c.screenJSON()})
			if i == moves/2 {
				c.expectNoPlantedWord(c.playersTexts())
				c.secrets().RenameGMCharacters("Zyxnewname")
			}
		}
		player := []domain.ID{c.firstPlayer().ID}
		c.do(domain.Command{Verb: domain.RollDice, Value: "1D6", Label: "zyxroll", Who: player, Secret: true})
		play.try(domain.Command{Verb: domain.FinishScenario})
		c.expectNoPlantedWord(c.playersFiles())
		c.expectContains("the players' journal", string(c.exported(desk.Journal)), c.Say(text.M("known.foe", 1)))

		whole := c.newExport(desk.Journal)
		whole.Secrets = true
		c.expectContains("the GM's journal", string(c.write(whole)), "Zyxoldname", "Zyxtitle", "zyxnote", "zyxroll")

		c.do(domain.Command{Verb: domain.DeleteCharacter, Who: foes[:1]})
		c.expectNoPlantedWord(c.playersTexts())
	})
}

func TestASecretStepChangesNothingThatThePlayersGet(t *testing.T) {
	for _, system := range rules.All() {
		t.Run(string(system.Info().ID), func(t *testing.T) {
			t.Parallel()
			c := sampleCampaign(t, system, text.English)
			c.do(domain.Command{Verb: domain.StartSession})
			play := newRandomPlay(c, 1)
			before := c.playersTexts()
			for range 40 {
				command := play.cardCommand(oneOf(play, c.World().Players()))
				command.Secret = true
				world := c.World()
				latest := c.lastLine().ID
				play.try(command)
				written, err := c.Lines(desk.Query{From: latest + 1})
				c.must(err)
				// A change that cannot be voided, such as an edit, is never a secret.
				hasEffects := slices.ContainsFunc(written, func(l domain.Line) bool { return len(l.Effects) > 0 })
				hasRoll := slices.ContainsFunc(written, func(l domain.Line) bool { return l.Rolled != nil })
				if c.World() != world && !hasEffects && !hasRoll {
					c.must(c.Undo())
				}
				c.expectEqual("after a secret "+string(command.Verb), c.playersTexts(), before)
				if t.Failed() {
					return
				}
			}
		})
	}
}

func TestThePlayersGetEveryOpenLineAboutThemselves(t *testing.T) {
	inEverySystem(t, func(t *testing.T, c *testCampaign) {
		play := newRandomPlay(c, 1)
		for range 60 {
			play.try(play.cardCommand(oneOf(play, c.World().Players())))
		}
		play.try(domain.Command{Verb: domain.FinishScenario})

		e := c.newExport(desk.Journal)
		shown, err := e.Lines()
		c.must(err)
		e.Secrets = true
		all, err := e.Lines()
		c.must(err)
		for _, line := range all {
			isOurs := line.Who == "" || c.World().Character(line.Who).Role == domain.PlayerCharacter
			isShown := slices.ContainsFunc(shown, func(other domain.Line) bool { return other.ID == line.ID })
			if isOurs && line.Audience == domain.Everyone && !isShown {
				t.Errorf("the players lack %s: %s", line.Head.ID, c.Say(line.Head))
			}
		}
	})
}

// typeLine carries out a line of the dice bar.
func (c *testCampaign) typeLine(line string) {
	c.Helper()
	command, err := c.Read(line)
	c.must(err)
	newRandomPlay(c, 1).try(command)
}

func (c *testCampaign) lastLine() domain.Line {
	c.Helper()
	lines, err := c.Lines(desk.Query{Limit: 1})
	c.must(err)
	return lines[0]
}

// firstBar returns the first gauge of the first player, as the players' screen shows it.
func (c *testCampaign) firstBar() int { return c.screen().Party[0].Bars[0].Number }

// changeFirstGauge types a change to the first player's hit points or wounds.
func (c *testCampaign) changeFirstGauge(prefix, amount string) {
	c.Helper()
	gauge := c.System().Summary(c.World(), c.firstPlayer()).Gauges[0]
	c.typeLine(prefix + "Ann " + c.shelf.Bundle.In(text.English).Say(gauge.Label) + amount)
}

func TestASecretLossShowsOnlyOnceItIsRevealed(t *testing.T) {
	inEverySystem(t, func(t *testing.T, c *testCampaign) {
		c.editFirstPlayer(domain.CharacterName, "Ann")
		c.do(domain.Command{Verb: domain.StartSession})
		full := c.firstBar()
		summary := c.printed(desk.Summary)
		numbers := c.numbers(c.firstPlayer())

		c.changeFirstGauge("S ", "-2")
		secret := c.lastLine()
		c.expectEqual("the screen", c.firstBar(), full)
		c.expectEqual("the summary", c.printed(desk.Summary), summary)
		elsewhere := c.anotherCampaign()
		arrived := elsewhere.importFile(c.exported(desk.Takuban, c.firstPlayer().ID))
		c.expectEqual("the character's file", elsewhere.numbers(arrived), numbers)

		c.changeFirstGauge("", "-1")
		c.expectEqual("after an open loss", c.firstBar(), full-1)
		page := string(c.exported(desk.Journal))
		if last := page[strings.LastIndex(page, "<li"):]; strings.Contains(last, "→ "+strconv.Itoa(full-3)) {
			t.Errorf("the open line shows the true number:\n%s", last)
		}

		c.do(domain.Command{Verb: domain.RevealLine, Line: secret.ID})
		c.expectEqual("once revealed", c.firstBar(), full-3)
		c.must(c.Undo())
		c.expectEqual("with that undone", c.firstBar(), full-1)
	})
}

func TestASecretLossThatIsHealedIsOver(t *testing.T) {
	inEverySystem(t, func(_ *testing.T, c *testCampaign) {
		c.editFirstPlayer(domain.CharacterName, "Ann")
		c.changeFirstGauge("", "+20") // The sample may have left her hurt.
		full := c.firstBar()
		c.changeFirstGauge("S ", "-2")
		c.changeFirstGauge("", "+2")
		c.changeFirstGauge("", "-3")
		c.expectEqual("the screen", c.firstBar(), full-3)
	})
}

func TestTheReasonForAChangeIsForTheGMAlone(t *testing.T) {
	inEverySystem(t, func(_ *testing.T, c *testCampaign) {
		c.editFirstPlayer(domain.CharacterName, "Ann")
		c.changeFirstGauge("", "-2 zyxtrap")
		c.expectNoPlantedWord(c.playersFiles())

		whole := c.newExport(desk.Journal)
		whole.Secrets = true
		c.expectContains("the GM's journal", string(c.write(whole)), "zyxtrap")
	})
}

func TestAnOpenSanityRollDoesNotShowWhatWasLostInSecret(t *testing.T) {
	c := sampleCampaign(t, rules.All()[0], text.English)
	c.editFirstPlayer(domain.CharacterName, "Ann")
	believed := c.numbers(c.firstPlayer())["current SAN"]
	c.typeLine("S Ann SAN 3/3")
	c.typeLine("Ann SAN 1/1")

	if roll := c.screen().Roll; roll == nil || roll.Target != nil {
		t.Errorf("the last roll is %+v, want one without its chance", roll)
	}
	page := string(c.exported(desk.Journal))
	last := page[strings.LastIndex(page, "Ann, SAN check"):]
	c.expectContains("the journal", last, "Ann loses 1 SAN")
	if strings.Contains(last, " "+strconv.Itoa(believed-3)) {
		t.Errorf("the journal shows the true SAN:\n%s", last)
	}
}

func TestGrowthFromASecretMarkIsOnTheSheetAndTheSlip(t *testing.T) {
	c := sampleCampaign(t, rules.All()[0], text.English)
	c.editFirstPlayer(domain.CharacterName, "Ann")
	c.typeLine("S Ann Psychology 1")
	c.do(domain.Command{Verb: domain.FinishScenario})
	if slip := c.printed(desk.Slips); strings.Contains(slip, "Psychology") {
		t.Errorf("the slip has the secret mark:\n%s", slip)
	}

	rows := c.System().Growth(c.World(), c.firstPlayer()).Rows
	row := rows[slices.IndexFunc(rows, func(r domain.GrowthRow) bool { return r.Audience == domain.Secret })]
	c.do(row.Settle.With("+3"))
	grown := strconv.Itoa(row.From + 3)
	c.expectContains("the slip", c.printed(desk.Slips), "Psychology", "+3"+grown)
	c.expectContains("the sheet", string(c.exported(desk.PlainText, c.firstPlayer().ID)), "Psychology"+grown)
}

// attack has the first player attack a foe.
func (c *testCampaign) attack(foe domain.ID) {
	actions := c.System().Turn(c.World(), c.World().Fight(), c.firstPlayer().ID).Actions
	attack := actions[slices.IndexFunc(actions, func(a domain.Action) bool { return a.Attack })].Command
	attack.Target = foe
	newRandomPlay(c, 1).try(attack)
}

func TestAnOldLineHasTheNameThatThePlayersKnowNow(t *testing.T) {
	inEverySystem(t, func(t *testing.T, c *testCampaign) {
		c.secrets().PlantEverywhere()
		foe := c.startFight()[0]
		c.attack(foe)
		expectName := func(name string) {
			t.Helper()
			c.expectContains("the summary", c.printed(desk.Summary), name)
			c.expectContains("the journal", string(c.exported(desk.Journal)), name)
			c.expectNoPlantedWord(c.playersTexts())
		}
		expectName(c.Say(text.M("known.foe", 1)))
		c.secrets().SetToken(foe, domain.TokenAlias, "The masked man")
		expectName("The masked man")
		c.do(c.World().Character(foe).Field(domain.CharacterName).Set.With("The mayor"))
		c.secrets().SetToken(foe, domain.TokenAudience, string(domain.Everyone))
		expectName("The mayor")
	})
}

func TestACharactersFileKeepsItsSecretsOnlyWhenAsked(t *testing.T) {
	c := sampleCampaign(t, rules.All()[0], text.English)
	player := []domain.ID{c.firstPlayer().ID}
	c.do(domain.Command{Verb: domain.RollDice, Value: "1D6", Label: "zyxroll", Who: player, Secret: true})
	whole := c.newExport(desk.Takuban, player...)
	whole.Secrets = true
	file := c.write(whole)
	c.expectContains("the GM's file", c.unzipped(file), "zyxroll")

	elsewhere := c.anotherCampaign()
	arrived := elsewhere.importFile(file)
	onward := elsewhere.unzipped(elsewhere.exported(desk.Takuban, arrived.ID))
	c.expectNoPlantedWord(map[string]string{"the file from the next campaign": onward})
	if strings.Contains(onward, "known.someone") {
		t.Error("the character is a stranger in its own history")
	}
}

func TestTheSpellThatASorcererCastsIsNotNamedToThePlayers(t *testing.T) {
	all := rules.All()
	at := slices.IndexFunc(all, func(s domain.System) bool { return s.Info().ID == "cthulhu" })
	c := sampleCampaign(t, all[at], text.English)
	c.do(domain.Command{Verb: domain.StartSession})
	c.do(domain.Command{
		Verb:   domain.AddEntry,
		Change: &domain.CatalogueChange{Catalogue: "spells"},
		Inputs: map[string]string{"name": "Zyxspell"},
	})
	changes := c.World().Campaign.Changes
	cast := domain.Command{Verb: "cthulhu:cast", Item: changes[len(changes)-1].ID, Value: "1"}
	cast.Target = c.firstPlayer().ID
	cast.Who = c.startFight()[:1]
	newRandomPlay(c, 1).try(cast)

	whole := c.newExport(desk.Journal)
	whole.Secrets = true
	c.expectContains("the GM's journal", string(c.write(whole)), "casts Zyxspell")
	c.expectNoPlantedWord(c.playersTexts())
}
