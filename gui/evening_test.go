package gui_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"takuban/domain/text"
)

const pasted = `{"kind":"character","data":{"name":"Ada Marsh",
"status":[{"label":"HP","value":12,"max":12},{"label":"MP","value":12,"max":12},{"label":"SAN","value":60,"max":60}],
"params":[{"label":"STR","value":"10"},{"label":"CON","value":"12"},{"label":"POW","value":"12"},{"label":"DEX","value":"15"},
{"label":"APP","value":"11"},{"label":"SIZ","value":"12"},{"label":"INT","value":"14"},{"label":"EDU","value":"16"}],
"commands":"CCB<=65 【目星】\nCCB<=60 【聞き耳】"}}`

func TestAnEveningFromAnEmptyDatabaseToGrowthSurvivesARestart(t *testing.T) {
	d := start(t, text.English)
	d.click("New campaign…")
	d.write("Harbour")
	d.click("OK")

	fyne.CurrentApp().Clipboard().SetContent(pasted)
	d.click("Import", "Paste", "Import")
	d.want("Ada Marsh", "spot-hidden", 65)

	// STR, CON, POW, DEX and APP on 3D6, SIZ and INT on 2D6+6, EDU on 3D6+3.
	d.click("New", "Create an investigator", "Type real dice")
	d.write("11\n3 4 5\n10\n9\n8\n7\n6\n12\n")
	d.click("Next")
	d.write("Ben Hale")
	d.click("Finish")
	d.want("Ben Hale", "siz", 13)
	d.want("Ben Hale", "hp", 13)
	d.want("Ben Hale", "san", 50)

	d.click("Ada Marsh", "Spot Hidden")
	d.write("43")
	d.expect("65%", "Success  (Enter)")
	d.write("\n")

	// Ada succeeds and loses 1; Ben fails and loses the 4 that he rolls.
	d.click("Session")
	d.roll("SAN 1/1D6")
	d.write("30\n70\n4\n")
	d.want("Ada Marsh", "san", 59)
	d.want("Ben Hale", "san", 46)

	d.click("Combat", "New encounter", "Add ▼", "Quick foe")
	d.write("Ghoul")
	d.click("OK", "Map", "Start the fight")
	d.expect("Round 1")
	d.write("\n20\n3\n")
	d.want("Ghoul", "hp", 9)

	// The program dies with a question open, and comes back to it.
	d.roll("Ben Listen")
	d.restart()
	d.expect("Round 1", "What did Ben Hale roll?")
	d.write("3\n")

	d.click("Session", "End the session", "Finish the scenario")
	d.expect("Growth after session 1", "0 of 3 rolled")
	// Ada's Spot Hidden and Fist roll over their values and gain 1D6; Ben's
	// critical gains 1D10 with no check.
	d.write("88\n4\n70\n5\n7\n")
	d.expect("3 of 3 rolled")

	d.restart()
	d.want("Ben Hale", "listen", 32)
	if got := d.number("Ada Marsh", "spot-hidden") + d.number("Ada Marsh", "fist"); got != 65+50+4+5 {
		t.Errorf("Ada's two skills add up to %d after gains of 4 and 5", got)
	}
	d.click("Undo: ")
	d.want("Ben Hale", "listen", 25)
}
