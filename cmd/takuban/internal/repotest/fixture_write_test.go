package repotest

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/internal/planted"
)

// writeFixture stores a campaign for each encounter of each system's sample,
// played on to the middle of that encounter's fight.
func writeFixture(t *testing.T, folder string) {
	must(t, os.MkdirAll(filepath.Dir(folder), 0o755))
	must(t, os.Mkdir(folder, 0o755))
	dice := new(seededDice)
	shelf, db := openShelf(t, filepath.Join(t.TempDir(), fixtureDatabase), dice)

	campaigns := map[string]contents{}
	for _, system := range shelf.Systems {
		for i, more := 0, true; more; i++ {
			d, err := shelf.Sample(system, text.Japanese)
			must(t, err)
			encounters := d.World().Encounters()
			more = i+1 < len(encounters)
			name := d.World().Campaign.Name + "-" + strconv.Itoa(i+1)

			newFixtureWriter(t, shelf, d, dice).play(name, encounters[i].ID)
			campaigns[name] = readContents(t, shelf, d)
			exportFile(t, d, desk.Takuban, filepath.Join(folder, name+campaignEnding))
			exportFile(t, d, desk.RuleFile, filepath.Join(folder, name+ruleFileEnding))
		}
	}

	must(t, db.CopyTo(filepath.Join(folder, fixtureDatabase)))
	listed, err := json.MarshalIndent(campaigns, "", " ")
	must(t, err)
	must(t, os.WriteFile(filepath.Join(folder, fixtureContents), append(listed, '\n'), 0o600))
}

func exportFile(t *testing.T, d *desk.Desk, format desk.Format, path string) {
	t.Helper()
	must(t, data.Exporter{}.Save(path, d.Export(format, d.Words(text.Japanese))))
}

// play gives a sample campaign everything that a GM may have stored.
func (w *fixtureWriter) play(name string, encounter domain.ID) {
	// The shelf makes a new sample once the old one has another name.
	w.do(domain.Command{Verb: domain.EditCampaign, Item: domain.CampaignName, Value: name})
	w.changeHouseRule()
	w.changeCatalogues()
	w.playScenario()
	w.keepSecrets()
	w.writeNotes()
	w.showHandout()
	w.paintFog(encounter)
	w.playFight(encounter)
	w.voidAndCorrectLines()
	w.stopInMidAttack()
	w.halfAnswerPartyRoll()
	w.do(domain.Command{Verb: domain.RollDice, Value: "2D6", Dice: domain.AtTable})

	w.do(domain.Command{Verb: domain.WriteNote, Value: "元に戻す"})
	must(w.t, w.desk.Undo())
}

// changeHouseRule leaves alone the options that pick a style of combat, so that
// the sample's encounters keep theirs.
func (w *fixtureWriter) changeHouseRule() {
	for _, option := range w.desk.System().Info().Options {
		if option.ByEncounter || len(option.Options) == 0 {
			continue
		}
		last := option.Options[len(option.Options)-1]
		if last.ID != option.Default {
			w.do(domain.Command{Verb: domain.SetOption, Item: option.ID, Value: last.ID})
			return
		}
	}
}

// changeCatalogues edits an entry of every catalogue. Where the catalogue is not
// a random table, it also adds an entry and hides one.
func (w *fixtureWriter) changeCatalogues() {
	for _, listing := range w.desk.System().Catalogues(w.desk.World().Campaign) {
		if len(listing.Entries) == 0 {
			continue
		}
		first := listing.Entries[0]
		w.editEntry(listing, first.ID)
		if listing.Random || listing.Closed {
			continue
		}
		w.do(listing.Command(domain.AddEntry, first.ID).WithInput(domain.EntryName, "自作の項目"))
		for _, entry := range slices.Backward(listing.Entries) {
			if !entry.Needed && w.doIfAllowed(listing.Hiding(entry.ID, true)) {
				break
			}
		}
	}
}

// editEntry renames an entry, and raises its numbers by one.
func (w *fixtureWriter) editEntry(listing domain.Listing, id string) {
	for _, field := range listing.Editable(id) {
		value, err := strconv.Atoi(field.Value)
		switch {
		case field.Key == domain.EntryFrom, field.Key == domain.EntryTo:
			// A random table must go on giving one entry for every roll.
		case field.Key == domain.EntryName:
			w.do(field.Set.With("改名した項目"))
		case field.Kind == domain.NumberField && err == nil:
			w.doIfAllowed(field.Set.With(strconv.Itoa(value + 1)))
		}
	}
}

// keepSecrets adds written scenarios, a calendar with appointments, a private clue and handout, items,
// a table and a power of the GM's own, an edited recap, and a note from a phone.
func (w *fixtureWriter) keepSecrets() {
	secrets := planted.Campaign{TB: w.t, Desk: w.desk}
	secrets.PlantInAScenario()
	secrets.PlantInItems()
	secrets.PlantInATable()
	power := secrets.AddPower(map[string]string{"name": "毒の牙", "parts": "hit", "delay": "2", "damage": "1"})
	secrets.GivePower(secrets.GMCharacters()[0].ID, power)
	w.do(domain.Command{Verb: domain.EditRecap, Number: 1, Item: domain.On, Value: "前回のあらすじ"})
	w.do(domain.Command{Verb: domain.WriteNote, Value: "鍵は持っていく", Phone: w.desk.World().Party()[0]})
}

func (w *fixtureWriter) writeNotes() {
	w.do(domain.Command{Verb: domain.EditCampaign, Item: domain.CampaignNotes, Value: "黒幕は村長。\nKeep this from Ken."})
	w.do(domain.Command{Verb: domain.WriteNote, Value: "扉の向こうで鐘が鳴った。"})
	w.do(domain.Command{
		Verb:  domain.EditCharacter,
		Who:   w.desk.World().Party()[:1],
		Item:  domain.CharacterNotes,
		Value: "妹を探している。\n\"Owes 30\" <to the ferryman>",
	})
	rule := w.desk.System().Info().Rules[0]
	w.do(domain.Command{Verb: domain.NoteRule, Item: string(rule.ID), Value: "この卓ではGMが決める。"})
}

func (w *fixtureWriter) showHandout() {
	picture := image.NewGray(image.Rect(0, 0, 16, 16))
	for i := range picture.Pix {
		picture.Pix[i] = uint8(i)
	}
	var file bytes.Buffer
	must(w.t, png.Encode(&file, picture))
	hash, err := w.shelf.Store.SaveImage(file.Bytes())
	must(w.t, err)

	w.do(domain.Command{Verb: domain.AddHandout, Label: "濡れた手紙", Value: hash})
	id := w.desk.World().Campaign.Handouts[0].ID
	w.do(domain.Command{Verb: domain.EditHandout, Target: id, Item: domain.HandoutText, Value: "満月の夜に来い。\n― K"})
	w.do(domain.Command{Verb: domain.ShowHandout, Target: id})
}

// paintFog covers four cells at the board's right edge.
func (w *fixtureWriter) paintFog(encounter domain.ID) {
	edge := w.desk.World().Encounter(encounter).Board.Width - 1
	cells := []grid.Cell{{X: edge - 1, Y: 2}, {X: edge, Y: 2}, {X: edge - 1, Y: 3}, {X: edge, Y: 3}}
	w.do(domain.Command{
		Verb:   domain.PaintCells,
		Target: encounter,
		Item:   domain.FogLayer,
		Cells:  cells,
		Value:  domain.On,
	})
	if fog := w.desk.World().Encounter(encounter).Board.Fog; len(fog) < len(cells) {
		w.t.Fatalf("the fog covers only %v", fog)
	}
}

func (w *fixtureWriter) voidAndCorrectLines() {
	w.do(domain.Command{Verb: domain.WriteNote, Value: "取り消す"})
	w.do(domain.Command{Verb: domain.VoidLine, Line: allLines(w.t, w.desk)[0].ID})

	w.do(domain.Command{Verb: domain.RollDice, Value: "1D6", Given: []string{"2"}})
	w.do(domain.Command{Verb: domain.CorrectLine, Line: allLines(w.t, w.desk)[0].ID, Given: []string{"5"}})

	w.do(domain.Command{Verb: domain.RollDice, Value: "1D8", Secret: true})
	w.do(domain.Command{Verb: domain.RevealLine, Line: allLines(w.t, w.desk)[0].ID})
	w.do(domain.Command{Verb: domain.RollDice, Value: "1D10", Secret: true})
}

// stopInMidAttack fights on until someone can hurt a foe, and answers that attack
// up to its last dice.
func (w *fixtureWriter) stopInMidAttack() {
	for range maxTurns {
		for _, attack := range w.attacksOnOffer() {
			attack.Dice = domain.AtTable
			answers := w.answersThatHurt(attack)
			lastRoll := 0
			for i, answer := range answers {
				if number.MatchString(answer) {
					lastRoll = i
				}
			}
			if lastRoll == 0 {
				continue
			}
			attack.Given = answers[:lastRoll]
			if w.do(attack).Open == nil {
				w.t.Fatalf("%s finished without its last answer", attack.Verb)
			}
			return
		}
		w.playTactic()
	}
	w.t.Fatal("nobody in the fight can hurt anyone")
}

// attacksOnOffer lists the attacks that whoever has the turn may make. It ends
// with the fight's next step, which carries out any attack that was declared earlier.
func (w *fixtureWriter) attacksOnOffer() []domain.Command {
	var attacks []domain.Command
	for _, action := range w.turn().Actions {
		if !action.Attack || action.Barred != nil {
			continue
		}
		for _, target := range action.Targets {
			if target.Barred != nil {
				continue
			}
			attack := action.Command
			attack.Target = target.Who
			attacks = append(attacks, attack)
		}
	}
	world := w.desk.World()
	return append(attacks, w.desk.System().Fight(world, world.Fight()).Next.Command)
}

// answersThatHurt plays an attack and undoes it. It returns the answers that it
// took, or nil if the target was not hurt.
func (w *fixtureWriter) answersThatHurt(attack domain.Command) []string {
	before := w.desk.World()
	if _, err := w.desk.Try(attack); err != nil {
		return nil
	}
	var answers []string
	if open := w.do(attack).Open; open != nil {
		answers = answerAll(w.t, w.desk, open).answers
	}
	if w.desk.World() == before {
		return nil // Nothing happened, so there is nothing to undo.
	}
	hurt := targetWasHurt(w.desk, before, attack)
	must(w.t, w.desk.Undo())
	if !hurt {
		return nil
	}
	return answers
}

// halfAnswerPartyRoll starts a roll for the whole party. The first row is typed on a
// phone, the second is left to the program, and the others stay open.
func (w *fixtureWriter) halfAnswerPartyRoll() {
	world := w.desk.World()
	party := world.Party()
	card := w.desk.System().Card(world, world.Character(party[0]))
	for _, value := range card.Values() {
		if value.Roll == nil {
			continue
		}
		roll := *value.Roll
		roll.Who = party
		roll.Dice = domain.AtTable
		open := w.do(roll).Open
		if open == nil || len(openRows(open)) != len(party) {
			w.t.Fatalf("%s does not ask everyone in the party", roll.Verb)
		}
		first, second := open.Rows[0], open.Rows[1]
		_, err := w.desk.AnswerByPhone(first.Who, open.ID, first.Key, answerForAHit(first.Question, "", nil))
		must(w.t, err)
		_, err = w.desk.Answer(open.ID, second.Key, desk.RollForMe)
		must(w.t, err)
		return
	}
	w.t.Fatal("the card has nothing to roll")
}
