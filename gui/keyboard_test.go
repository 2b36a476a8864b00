package gui_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/dialogs/endsession"
	"takuban/gui/internal/ui/nav"
	"takuban/gui/internal/ui/userfile"
)

// startEmpty makes a campaign with the keyboard alone.
func startEmpty(t *testing.T, game string) *driver {
	t.Helper()
	d := start(t, text.English)
	d.use("new campaign")
	d.write("Test")
	d.use(game, "OK")
	return d
}

func TestFieldsListsAndSwitchesAreReachedByName(t *testing.T) {
	d := startEmpty(t, "RuneQuest")
	d.menu(d.T("new-character"))
	d.write("new adv\nArga")
	d.use("player")
	d.write("Nao")
	d.use("species")
	d.write("dwa\n")
	d.use("female")
	arga := d.World().Characters(nil)[0]
	if arga.Name != "Arga" || arga.Player != "Nao" {
		t.Errorf("made %q, played by %q", arga.Name, arga.Player)
	}
	d.expect("Dwarf", "✓")

	d.use("no such thing")
	d.expect("Nothing matches")
}

func TestEnterCarriesAFightFromNothingToItsEnd(t *testing.T) {
	d := startEmpty(t, "Classic")
	d.menu(d.T("new-character"))
	d.write("copy\nAldo")
	d.use("finish")
	d.menu(d.T("tab-combat"))
	d.write("\n")
	d.use("add")
	d.write("hit dice\nRat\t\n\n")
	fight := d.World().Fight()
	if fight == nil || len(fight.Tokens) != 2 {
		t.Fatalf("no fight of two is running; the screen has %q", d.words())
	}
	d.roll("Rat HP-9")
	d.press(fyne.KeyEscape)
	d.write("\n\n.,")
	if phase := d.World().Encounter(fight.ID).Phase; phase != domain.Over || d.Focused() != "" {
		t.Errorf("the fight is %s, and the keyboard is in %q", phase, d.Focused())
	}
}

func TestEscapeClearsALineThatTheDiceBarRefused(t *testing.T) {
	d := startSample(t, text.English, systemByID("cthulhu"))
	d.roll("nonsense")
	d.expect("is no dice command")
	d.press(fyne.KeyEscape)
	if d.shows("nonsense") {
		t.Errorf("the screen still has %q", d.words())
	}
}

func TestEndingASessionLeadsToGrowthOnlyWhereItIsDue(t *testing.T) {
	for _, system := range allSystems() {
		id := system.Info().ID
		d := startSample(t, text.English, system)
		d.menu(d.T("tab-session"))
		d.use("end the session", "continue next time")
		// Cthulhu grows at a scenario's end, and the others after each session. Classic's sample
		// has earned nothing yet, since its treasure is not home.
		if grows := d.Nav.Tab == nav.Growth; grows != (id != "cthulhu" && id != "classic") {
			t.Errorf("%s is at %s", id, d.Nav.Tab)
		}
	}
}

func TestAFileIsFoundByKeyboardAndInJapanese(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	d := startSample(t, text.Japanese, systemByID("cthulhu"))
	file := filepath.Join(home, "ダウンロード", "探索者 #1.txt")
	d.check(os.Mkdir(filepath.Dir(file), 0o700))
	d.check(os.WriteFile(file, nil, 0o600))
	d.check(os.WriteFile(filepath.Join(home, ".secret"), nil, 0o600))
	var chosen []string
	choose := func() { d.Files.Choose(func(f userfile.File) { chosen = append(chosen, f.Path) }) }

	choose()
	d.expect("ホーム", "上のフォルダーへ")
	if d.shows(".secret") {
		t.Error("a hidden file is listed")
	}
	d.write("だうん\n探索\n")

	choose()
	d.expect("探索者 #1.txt")
	d.write(filepath.Join(home, "gone") + "\n")
	d.expect("ありません")
	d.press(fyne.KeyEscape)

	choose()
	d.write(`"` + file + "\"\n")
	if len(chosen) != 2 || chosen[0] != file || chosen[1] != file || d.HasPopup() {
		t.Errorf("chose %q", chosen)
	}
}

func TestARefusedGrowthDieIsSimplyTypedAgain(t *testing.T) {
	d := startSample(t, text.English, systemByID("cthulhu"))
	d.Handle(func() { endsession.FinishScenario(d.Parts) })
	// The sample's first row is Spot Hidden 77, with a critical's 1D10.
	d.write("82\n7\n")
	d.expect("77 → 84")
}
