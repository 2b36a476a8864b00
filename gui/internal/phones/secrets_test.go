package phones_test

import (
	"bytes"
	"html"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/gui/internal/phones"
	"takuban/gui/internal/phones/server"
	"takuban/internal/planted"
	"takuban/rules"
)

var (
	offerButton = regexp.MustCompile(`data-offer="(\w+)"(?: data-option="(\w+)")?`)
	fileLink    = regexp.MustCompile(`/file/[\w.]+`)
	// ownSecrets are the words that were planted in the first player's own clue and handout.
	ownSecrets = strings.NewReplacer("zyxclue", "", "zyxletter", "", "zyxwords", "")
)

// lastEncounter returns the sample's last, with everyone in reach.
func (g *gm) lastEncounter() domain.ID {
	encounters := g.World().Encounters()
	id := encounters[len(encounters)-1].ID
	g.do(domain.Command{Verb: domain.EditEncounter, Target: id, Item: domain.EncounterMap, Value: domain.Off})
	return id
}

// playOn is the GM's part of a fight: it answers a question, or else plays whoever's turn it is.
func (g *gm) playOn() {
	defer g.changed()
	if opens := g.Opens(); len(opens) > 0 {
		step := opens[0]
		at := slices.IndexFunc(step.Rows, func(row desk.Row) bool { return row.Question != nil })
		if at < 0 || step.Problem != nil {
			g.must(g.Cancel(step.ID))
			return
		}
		answer := desk.RollForMe
		if _, isChoice := step.Rows[at].Question.(domain.Choice); isChoice {
			answer = ""
		}
		_, err := g.Answer(step.ID, step.Rows[at].Key, answer)
		g.must(err)
		return
	}
	if fight := g.World().Fight(); fight != nil {
		c := g.System().(domain.Tactician).Tactic(g.World(), fight)
		c.Dice = ""
		_, err := g.Do(c)
		g.must(err)
	}
}

// tapAnything taps one of the buttons in a phone's question or turn, and reports whether that was taken.
func (p *phone) tapAnything(random *rand.Rand) bool {
	buttons := offerButton.FindAllStringSubmatch(p.section("ask"), -1)
	if len(buttons) == 0 {
		return false
	}
	// The first buttons are the usual ones.
	button := buttons[random.IntN(random.IntN(len(buttons))+1)]
	return p.tap(button[1], "option", button[2]).status == http.StatusNoContent
}

func TestNoPlantedWordIsInAnyByteThatTheServerSends(t *testing.T) {
	for i, system := range rules.All() {
		lang := []text.Lang{text.English, text.Japanese}[i%2]
		t.Run(string(system.Info().ID), func(t *testing.T) {
			t.Parallel()
			g := openSample(t, system, lang)
			g.PlantEverywhere()
			g.must(g.table.Permit(phones.Permissions{Choices: true, Rolls: phones.Allowed, Actions: phones.Allowed}))
			var all []*phone
			for _, who := range g.World().Players() {
				all = append(all, g.seat(who.ID))
			}
			all = append(all, g.seat(domain.ID(server.ScreenSeat)))
			all[0].awaits("zyxwords")
			expectNothing := func() {
				t.Helper()
				for i, p := range all {
					received := p.takeReceived()
					if i == 0 {
						received = ownSecrets.Replace(received)
					}
					if found := planted.Find(received); found != "" {
						t.Fatalf("phone %d was sent a secret: %s", i, found)
					}
					if strings.Contains(received, "gui.phone.") {
						t.Fatalf("phone %d was sent a message with no wording: %s", i, received)
					}
				}
			}

			g.do(domain.Command{Verb: domain.StartFight, Target: g.lastEncounter(), Dice: domain.InProgram})
			for g.World().Fight() == nil {
				g.playOn()
			}
			tokens := g.World().Fight().Tokens
			g.SetToken(tokens[len(tokens)-1].Who, domain.TokenAudience, string(domain.Secret))
			random := rand.New(rand.NewPCG(1, 2))
			taken := 0
			for range 60 {
				g.HideFoes()
				g.settle(all...)
				expectNothing()
				if slices.ContainsFunc(all, func(p *phone) bool { return p.tapAnything(random) }) {
					taken++
				} else {
					g.playOn()
				}
			}
			if taken < 6 {
				t.Errorf("the phones took only %d of the fight's steps", taken)
			}

			for _, step := range g.Opens() {
				g.must(g.Cancel(step.ID))
			}
			g.HideFoes()
			g.do(domain.Command{Verb: domain.FinishScenario, Dice: domain.InProgram})
			for _, p := range all {
				p.get(g.joinPath())
				p.get("/file/recap.txt")
				for _, link := range fileLink.FindAllString(p.get("/").body, -1) {
					p.get(link)
				}
			}
			g.settle(all...)
			expectNothing()
		})
	}
}

func TestASecretLossIsInNeitherTheSheetNorTheNextChance(t *testing.T) {
	g := openSample(t, systemByID("cthulhu"), text.English)
	who := g.World().Players()[0]
	g.do(domain.Command{Verb: domain.StartSession})
	p := g.seat(who.ID)
	before := p.section("sheet")

	loss := g.command(who.Name + " SAN-3")
	loss.Secret = true
	g.do(loss)
	g.do(g.command(who.Name + " SAN 1/1D4"))
	p.awaitQuestion()
	if p.section("sheet") != before {
		t.Errorf("the sheet changed to %s", p.section("sheet"))
	}
	if ask := p.section("ask"); strings.Contains(ask, "%") || strings.Contains(ask, "Success") {
		t.Errorf("the question gives the true SAN away: %s", ask)
	}
}

func TestAPlayersNoteReachesOnlyTheGM(t *testing.T) {
	g := openSample(t, systemByID("cthulhu"), text.English)
	players := g.World().Players()
	writer, other := g.seat(players[0].ID), g.seat(players[1].ID)
	writer.tap("note", "typed", "I pocket the zyxkey")
	writer.tap("own-notes", "typed", "zyxsuspect")
	g.settle(writer, other)

	other.get("/file/notes.txt")
	if found := planted.Find(other.takeReceived()); found != "" {
		t.Errorf("another player was sent %s", found)
	}
	if got := writer.get("/file/notes.txt").body; got != "zyxsuspect" {
		t.Errorf("the player's own notes are %q", got)
	}
	want := []phones.Note{{Who: players[0].ID, Text: "I pocket the zyxkey"}}
	if got := g.table.ReadNotes(); !slices.Equal(got, want) {
		t.Errorf("the GM has %v", got)
	}
	if line := g.lineWith("zyxkey"); !strings.Contains(line, players[0].Name+"'s phone") {
		t.Errorf("the journal says %q", line)
	}
}

func (g *gm) storePicture(colour color.Color) string {
	picture := image.NewRGBA(image.Rect(0, 0, 200, 200))
	draw.Draw(picture, picture.Rect, image.NewUniform(colour), image.Point{}, draw.Src)
	var file bytes.Buffer
	g.must(png.Encode(&file, picture))
	hash, err := g.shelf.Store.SaveImage(file.Bytes())
	g.must(err)
	return hash
}

func TestAPrivatePictureIsOnlyForItsOwner(t *testing.T) {
	g := openSample(t, systemByID("cthulhu"), text.English)
	players := g.World().Players()
	owner, other := g.seat(players[0].ID), g.seat(players[1].ID)
	g.do(domain.Command{Verb: domain.ShowPassage, Item: g.storePicture(color.White), Who: []domain.ID{players[0].ID}})
	g.settle(owner, other)

	link := fileLink.FindString(owner.section("clues"))
	if got := owner.get(link); got.status != http.StatusOK {
		t.Errorf("its owner got %d", got.status)
	}
	for _, p := range []*phone{other, g.seat(domain.ID(server.ScreenSeat)), g.newPhone()} {
		if got := p.get(link); got.status == http.StatusOK {
			t.Errorf("someone else got %s", link)
		}
	}
}

func TestTheMapsPictureHasNothingUnderTheFog(t *testing.T) {
	g := openSample(t, systemByID("classic"), text.English)
	e := g.do(domain.Command{Verb: domain.CreateEncounter, Value: "Cellar"}).Made[0]
	edit := func(item, value string) {
		g.do(domain.Command{Verb: domain.EditEncounter, Target: e, Item: item, Value: value})
	}
	edit(domain.EncounterMap, domain.On)
	edit(domain.BackdropImage, g.storePicture(color.RGBA{R: 255, A: 255}))
	width := g.World().Encounter(e).Board.Width
	edit(domain.BackdropAcross, strconv.Itoa(width))
	fog := []grid.Cell{{X: 1, Y: 0}}
	g.do(domain.Command{Verb: domain.PaintCells, Target: e, Item: domain.FogLayer, Value: domain.On, Cells: fog})
	g.do(domain.Command{Verb: domain.ExploreMap, Target: e, Value: domain.On})
	p := g.seat(g.World().Players()[0].ID)
	p.awaits("<svg")

	floor, err := jpeg.Decode(strings.NewReader(p.get(fileLink.FindString(p.section("table"))).body))
	g.must(err)
	cell := floor.Bounds().Dx() / width
	isRed := func(column int) bool {
		red, _, _, _ := floor.At(column*cell+cell/2, cell/2).RGBA()
		return red > 0x2000
	}
	if !isRed(0) || isRed(1) || !isRed(2) {
		t.Errorf("the picture shows in the first cells: %v, %v, %v", isRed(0), isRed(1), isRed(2))
	}
}

func TestMarkupInANameStaysText(t *testing.T) {
	const name = `<script>alert("x")</script>`
	g := openSample(t, systemByID("cthulhu"), text.English)
	who := g.World().Players()[0]
	g.do(who.Field(domain.CharacterName).Set.With(name))
	g.do(domain.Command{Verb: domain.ShowPassage, Label: name, Value: name})
	p := g.seat(who.ID)
	p.awaits(html.EscapeString(name))
	p.get("/")
	p.get(g.joinPath())
	if received := p.takeReceived(); strings.Contains(received, "<script>alert") {
		t.Errorf("the name was sent as markup: %s", received)
	}
}

func TestAgainstAStrangerOnlyAPlayersOwnChanceIsShown(t *testing.T) {
	// Classic's attack roll is against the foe's AC. The others' are the attacker's skill.
	for id, showsChance := range map[domain.SystemID]bool{"cthulhu": true, "runequest": true, "classic": false} {
		t.Run(string(id), func(t *testing.T) {
			g := openSample(t, systemByID(id), text.English)
			g.do(domain.Command{Verb: domain.StartFight, Target: g.lastEncounter(), Dice: domain.InProgram})
			var attack domain.Check
			for steps := 0; attack.Grade == nil; steps++ {
				if steps == 100 {
					t.Fatal("no player attacks")
				}
				g.playOn()
				for _, step := range g.Opens() {
					check, isCheck := step.Rows[0].Question.(domain.Check)
					if isCheck &&
						strings.Contains(
							g.Words(g.lang).Say(check.Title),
							g.World().Character(check.Who).Name+" attacks",
						) {
						attack = check
					}
				}
			}
			p := g.seat(attack.Who)
			p.awaitQuestion()
			ask := html.UnescapeString(p.section("ask"))
			if strings.Contains(ask, attack.Goal()) != showsChance || strings.Contains(ask, "Success") != showsChance {
				t.Errorf("the chance is %s, and the phone has %s", attack.Goal(), ask)
			}
		})
	}
}
