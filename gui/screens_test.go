package gui_test

import (
	"regexp"
	"testing"

	"fyne.io/fyne/v2/canvas"

	"takuban/domain/text"
)

// unworded is a message that is shown as its id.
var unworded = regexp.MustCompile(`^(gui|rule|character|journal)\.[a-z-]+`)

func (d *driver) checkLabels(place string) {
	d.Helper()
	for _, s := range visible(d.Window.Canvas()) {
		label, ok := s.object.(*canvas.Text)
		if ok && unworded.MatchString(label.Text) {
			d.Errorf("%s shows the id %s", place, label.Text)
		}
		if ok && s.to.X-s.from.X < label.Size().Width-1 && len([]rune(label.Text)) > 3 {
			d.Errorf("%s: %q runs out of its panel", place, label.Text)
		}
	}
}

func TestEveryScreenOfEverySampleIsWordedAndFits(t *testing.T) {
	for _, system := range allSystems() {
		for _, lang := range []text.Lang{text.English, text.Japanese} {
			t.Run(string(system.Info().ID)+"/"+string(lang), func(t *testing.T) {
				d := startSample(t, lang, system)
				for _, page := range system.Pages(d.World(), d.World().Players()[0]) {
					d.Handle(func() { d.Nav.Page++ })
					d.checkLabels("the page after " + d.Say(page.Title))
				}
				for _, tab := range []string{"characters", "session", "growth", "journal", "rules", "combat"} {
					d.menu(d.T("tab-" + tab))
					d.checkLabels(tab)
				}
				d.click(d.T("start-fight"))
				d.checkLabels("a fight")
				d.click(d.T("map"))
				d.checkLabels("a fight with no map")
			})
		}
	}
}
