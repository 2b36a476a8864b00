package gui_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"takuban/domain/text"
)

func TestThePreviewKeepsUntickedFieldsAndNamesAnotherGame(t *testing.T) {
	d := start(t, text.English)
	paste := func(content string) {
		fyne.CurrentApp().Clipboard().SetContent(content)
		d.click("Import", "Paste")
	}
	paste(pasted)
	d.click("Import")

	paste(strings.NewReplacer("<=65", "<=71", "<=60", "<=33").Replace(pasted))
	d.click("Listen", "Update")
	d.want("Ada Marsh", "spot-hidden", 71)
	d.want("Ada Marsh", "listen", 60)

	paste("Guard\nM WS BS S T I Ag Dex Int WP Fel W\n4 38 42 33 35 31 29 30 27 34 25 12")
	d.expect("Guard is a character for Warhammer", "Into a new campaign")
}

func TestALongLogIsTriedOffTheWindowsGoroutineAndLeavesItsMarks(t *testing.T) {
	d := startCthulhu(t)
	roll := `<p style="color:#888888;"><span> [main]</span><span>` + akari + `</span> :<span>CCB&lt;=60 聞き耳 (1D100&lt;=60) ＞ 3 ＞ 決定的成功/スペシャル</span></p>`
	const head = "<!DOCTYPE html><html><head><title>ccfolia - logs</title></head><body>"
	fyne.CurrentApp().Clipboard().SetContent(head + strings.Repeat(roll+"\n", 2500) + "</body></html>")
	d.click("Growth", "Read a chat log", "Paste")
	d.expect("2500")
	d.click(d.T("importer.add-marks"))
	d.expect("Listen Critical")
}
