package gui_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/ui"
)

var notesKey = ui.KeyOf(domain.Command{Verb: domain.EditCampaign, Item: domain.CampaignNotes})

// startInNotes opens the sample with the cursor in the GM's notes, which are empty.
func startInNotes(t *testing.T) *driver {
	d := startCthulhu(t)
	d.do(domain.Command{Verb: domain.EditCampaign, Item: domain.CampaignNotes})
	d.click("Session")
	d.Handle(func() { d.Focus(notesKey) })
	return d
}

func (d *driver) expectNotes(want string) {
	d.Helper()
	if got := d.World().Campaign.Notes; got != want {
		d.Fatalf("the notes have %d bytes, %.40q; want %d, %.40q", len(got), got, len(want), want)
	}
}

// fireTimers fires the timers that are set for a delay.
func (d *driver) fireTimers(delay time.Duration) {
	for _, t := range d.timers {
		if !t.stopped && t.delay == delay {
			t.stopped = true
			t.fire()
		}
	}
}

func (d *driver) paste(content string) {
	clipboard := fyne.CurrentApp().Clipboard()
	clipboard.SetContent(content)
	d.Window.Canvas().Focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
}

func TestTypingWithNoPauseSurvivesACrash(t *testing.T) {
	d := startInNotes(t)
	d.write("the butler")
	d.fireTimers(700 * time.Millisecond)
	d.expectNotes("")
	d.restart()
	d.expectNotes("the butler")
}

func TestAnUnsentNoteSurvivesACrash(t *testing.T) {
	d := startInNotes(t)
	d.write("\ta door creaks")
	d.wait()
	d.restart()
	d.expect("a door creaks")
}

func TestTextStaysUntilItCanBeSaved(t *testing.T) {
	d := startInNotes(t)
	d.store.err = errors.New("disk full")
	d.write("the butler")
	d.click("Journal", "Session")
	d.expect("the butler", "Not saved yet")
	d.menu("Quit")
	d.expect("Quit without it")
	d.click("OK")

	d.store.err = nil
	d.fireTimers(2 * time.Second)
	d.expectNotes("the butler")
	d.expectNot("Not saved yet")
}

func TestANumberStaysUntilItCanBeSaved(t *testing.T) {
	d := startCthulhu(t)
	d.store.err = errors.New("disk full")
	d.editSTR("17\t")
	d.expect("Could not save", "disk full", "Not saved yet")
	d.want(akari, "str", 10)
	d.store.err = nil
	d.fireTimers(2 * time.Second)
	d.want(akari, "str", 17)
}

func TestFinishSendsWhatIsTypedInTheSkillsLine(t *testing.T) {
	d := startCthulhu(t)
	d.click("New", "Copy a paper sheet")
	d.write("Zed")
	who := d.World().Character(d.Nav.Character)
	for _, page := range d.System().Creation(d.World(), who).Stages[0].Columns {
		for _, block := range page {
			for _, field := range block.Fields {
				if field.Kind == domain.EntryField && !d.shows("目星60") {
					d.Handle(func() { d.Focus(ui.KeyOf(field.Set)) })
					d.write("目星60、図書館75")
				}
			}
		}
	}
	d.click("Finish")
	d.want("Zed", "spot-hidden", 60)
	d.want("Zed", "library-use", 75)
}

func TestASignChangesANumberInItsField(t *testing.T) {
	for typed, want := range map[string]int{"+=3": 13, "-=3": 7, "＋３": 13, "-3": 7, "3": 3} {
		d := startCthulhu(t)
		d.editSTR(typed)
		d.wait()
		d.write("\t")
		d.want(akari, "str", want)
	}
}

func TestALongTextIsEditedAPageAtATime(t *testing.T) {
	d := startInNotes(t)
	long := strings.Repeat("古い館の廊下は暗い。\n", 3300)
	d.write("A")
	d.paste(long)
	d.expectNotes("A" + long)

	d.click("›")
	d.expect("2 / ")
	d.Handle(func() { d.Focus(notesKey) })
	d.write("B")
	d.wait()
	d.write("C")
	d.wait()
	notes := d.World().Campaign.Notes
	if !strings.Contains(notes, "BC") || strings.Replace(notes, "BC", "", 1) != "A"+long {
		t.Errorf("typing two letters made %d bytes of %d", len(notes), len(long)+1)
	}
}

func TestAHugePasteInALineIsRefused(t *testing.T) {
	d := startCthulhu(t)
	d.menu("Dice bar")
	d.paste(strings.Repeat("x", 1<<20))
	d.expect("at most 20 KB")
}

func TestAPartyRollTakesEveryFirstDieBeforeAnyFollowUp(t *testing.T) {
	d := startCthulhu(t)
	d.click("Session")
	d.roll("SAN 1/1D4+1")
	dice := []string{"97", "70", "20", "21"}[:len(d.World().Party())]
	d.write(strings.Join(dice, "\n") + "\n")
	for i, row := range d.Questions.Current().Rows {
		if !row.HasRolled {
			t.Errorf("row %d has had no die; the screen has %q", i+1, d.words())
		}
	}
	// The follow-ups start from the top, with the first investigator's Idea or loss.
	if first := d.Questions.Current().Rows[0]; first.Question == nil || d.Focused() != "answer/"+string(first.Who) {
		t.Errorf("the cursor is in %q", d.Focused())
	}
}

func TestADieTypedAtAChoicePicksNothing(t *testing.T) {
	d := startCthulhu(t)
	before := d.number(akari, "pow")
	d.roll("POW-=1")
	d.write("1\n43\n")
	d.expect("“43” was not used")
	d.want(akari, "pow", before)
	d.press(fyne.KeyDown)
	d.press(fyne.KeyUp)
	d.write("\n")
	d.want(akari, "pow", before-1)
}

func TestEnterSpendsNoSpell(t *testing.T) {
	d := startSample(t, text.English, systemByID("classic"))
	d.startSampleFight()
	d.click("Combat")
	for range 30 {
		fight := d.World().Fight()
		view := d.System().Fight(d.World(), fight)
		var actions []domain.Action
		if view.Turn != "" {
			actions = d.System().Turn(d.World(), fight, view.Turn).Actions
		}
		for _, a := range actions {
			if a.Primary && a.Spends {
				revision := d.Revision
				d.write("\n")
				d.expect("Enter does not spend")
				if d.Revision != revision {
					t.Error("Enter did something")
				}
				return
			}
		}
		d.do(view.Next.Command)
	}
	t.Fatal("no magic-user had a turn")
}

func TestOneDieOfAnAttackIsCorrectedFromTheLog(t *testing.T) {
	d := startSample(t, text.English, systemByID("classic"))
	hero := d.World().Players()[0]
	before := d.number(hero.Name, "hp")
	d.click("Session")
	d.roll(hero.Name + " HP-1D4 3")
	d.click(hero.Name+" takes 3 damage", "Correct Damage: 3")
	d.write("1\n")
	d.want(hero.Name, "hp", before-1)
}

func TestTheScenariosTimeOutlastsItsSession(t *testing.T) {
	d := startEmpty(t, "Classic")
	d.do(domain.Command{Verb: domain.StartSession})
	d.do(domain.Command{Verb: domain.PassTime, Number: 180})
	d.do(domain.Command{Verb: domain.EndSession})
	d.do(domain.Command{Verb: domain.StartSession})
	d.menu(d.T("tab-session"))
	d.expect("3 hours")
}

func TestAPresentNPCFightsOnThePartysSide(t *testing.T) {
	d := startSample(t, text.English, systemByID("classic"))
	d.do(d.System().Offers(d.World()).Templates[0].Command.WithInput(domain.InputName, "Wat"))
	all := d.World().Characters(nil)
	wat := all[len(all)-1]
	d.do(wat.Field(domain.CharacterPresent).Set.With(domain.On))
	d.do(domain.Command{Verb: domain.CreateEncounter, Value: "Ambush"})
	encounters := d.World().Encounters()
	if token := encounters[len(encounters)-1].Token(wat.ID); token == nil || token.Side != domain.Party {
		t.Errorf("the retainer's token is %+v", token)
	}
}
