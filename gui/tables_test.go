package gui_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"takuban/domain/text"
	"takuban/rules"
)

func (d *driver) openRandomTables(clipboard string) {
	fyne.CurrentApp().Clipboard().SetContent(clipboard)
	d.menu(d.T("tab-session"))
	d.click(d.T("tables.open"))
}

func TestATableIsReplacedByPastingAndBroughtBack(t *testing.T) {
	for _, system := range rules.All() {
		for _, lang := range []text.Lang{text.English, text.Japanese} {
			d := startSample(t, lang, system)
			d.openRandomTables("d20\n1-9 A cold\nwind\n12-10 Backwards\n13-20 A warm wind")
			d.checkLabels("the tables")
			d.click(d.T("tables.paste-over"))
			d.expect("A cold wind", "A warm wind", "12-10", "10–11")
			d.checkLabels("the preview")
			d.click(d.T("tables.save"))
			d.expect(d.T("tables.replaced"))

			d.Handle(func() { d.Focus("table-die") })
			d.write("15\n")
			d.expect("A warm wind")
			d.expectNot("A cold wind")

			d.click(d.T("tables.open"), d.T("tables.bring-back"))
			d.expectNot(d.T("tables.replaced"))
		}
	}
}

func TestAnOwnTableIsEditedAndItsCreaturesJoinAnEncounter(t *testing.T) {
	d := startSample(t, text.English, systemByID("classic"))
	d.openRandomTables("| d4 | Cellar |\n|-|-|\n| 1-3 | Dust |\n| 4 | Nothing |")
	d.click("Paste a new table", "Add a row")
	d.write("3 kobolds")
	d.expect("Offers Kobold ×3")
	d.click("Done", "Save", "×")

	d.roll("cellar +1 4")
	d.click("Add to an encounter ▼", "New encounter")
	encounters := d.World().Encounters()
	made := encounters[len(encounters)-1]
	if foes := len(made.Tokens) - len(d.World().Party()); made.Name != "Kobold" || foes < 3 {
		t.Errorf("%s has %d more than the party", made.Name, foes)
	}
}

func TestTheBooksResultIsGivenAtTheQuestionAndAfterwards(t *testing.T) {
	d := startSample(t, text.English, systemByID("warhammer"))
	d.menu(d.T("tab-session"))
	name := d.World().Players()[0].Name
	wounds := d.number(name, "wounds")

	d.roll(name + " minor miscast")
	d.click("Give the book's result…")
	d.write("Sparks do 2 damage")
	d.click("Read effects from the words", "OK")
	d.want(name, "wounds", wounds-2)

	d.roll(name + " major miscast 15 3 5")
	d.want(name, "wounds", wounds-5)
	d.click(name+", Major miscast (15)", "Give the book's result…")
	d.write("A smell of eggs")
	d.click("OK")
	d.expect("A smell of eggs")
	d.want(name, "wounds", wounds-2)
}

func TestTheColumnThatFitsReplacesATable(t *testing.T) {
	d := startSample(t, text.English, systemByID("runequest"))
	d.openRandomTables("Melee D20 Missile D20 Location\n01-08 01-06 R Leg\n09-20 07-20 Head")
	d.click("Missile locations: Humanoid", "Paste over it")
	d.expect("1–6", "Gives Right leg")
	d.click(d.T("tables.skip"))
	d.expect("1–8", "Gives Right leg")
}
