package gui_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/ui/userfile"
)

func openTables(t *testing.T, lang text.Lang, system domain.System) *driver {
	d := startSample(t, lang, system)
	d.menu(d.T("tab-rules"))
	d.click(d.T("random-tables"))
	return d
}

func TestEveryCatalogueIsWordedAndFits(t *testing.T) {
	for _, system := range allSystems() {
		for _, lang := range []text.Lang{text.English, text.Japanese} {
			d := openTables(t, lang, system)
			for _, l := range system.Catalogues(d.World().Campaign) {
				if l.Name == domain.OwnTables || l.Name == domain.BookTables {
					continue // They have a dialog of their own.
				}
				// A long title takes two lines.
				title, _, _ := strings.Cut(d.Say(l.Title), " (")
				title, _, _ = strings.Cut(title, "（")
				d.scrollTablesTo(title)
				d.click(title)
				d.expect(d.Say(l.Entries[0].Name))
				d.checkLabels(l.Name)
				d.expectNot(string(system.Info().ID) + ".")
			}
		}
	}
}

func TestAnEntryIsFoundChangedAndRestored(t *testing.T) {
	d := openTables(t, text.English, systemByID("cthulhu"))
	d.click("Weapons")
	d.Handle(func() { d.Focus("entry-search") })
	d.write("katana")
	d.click("Can knock out")
	d.expect("Changed", "Back to the book")
	d.click("Hide")
	d.restart()
	d.menu(d.T("tab-rules"))
	d.click(d.T("random-tables"), "Weapons", "Changed only")
	d.expect("Katana", "Hidden")
	d.expectNot("Rapier")
	d.click("Bring back", "Back to the book")
	if changes := d.World().Campaign.Changes; len(changes) > 0 {
		t.Errorf("%v is left", changes)
	}
}

func TestAHiddenRowLeavesANamedGap(t *testing.T) {
	d := openTables(t, text.English, systemByID("cthulhu"))
	d.click("Temporary insanity", "Cannot stop laughing", "Hide")
	d.expect("Gap: no entry has 4")
	d.click("Bring back")
	d.expectNot("Gap:")
}

func TestAnOwnEntryInUseCannotBeDeleted(t *testing.T) {
	d := openTables(t, text.English, systemByID("cthulhu"))
	d.click("Add an entry")
	d.write("Rope Work")
	d.click("OK", "Occupations", "+ Add")
	d.write("rope w\n")
	d.expect("Rope Work", "book: Medicine")
	d.click("Skills", "Changed only", "Delete")
	d.expect("“Rope Work” is used by “Doctor”")
}

func TestANoteIsShownWithItsRule(t *testing.T) {
	d := startSample(t, text.English, systemByID("cthulhu"))
	d.menu(d.T("tab-rules"))
	d.click("Write a note")
	d.write("Roll in the open.")
	d.wait()
	rule := d.Nav.Rule
	d.menu(d.T("tab-session"))
	d.Handle(func() { d.Rules.Open(rule) })
	d.expect("At this table", "Roll in the open.")
}

func TestADroppedHouseRuleFileIsShownAndThenImported(t *testing.T) {
	from := openTables(t, text.English, systemByID("cthulhu"))
	path := filepath.Join(t.TempDir(), "rules.toml")
	from.click("Weapons", "Impales")
	from.check(from.Exporter.Save(path, from.Desk.Export(desk.RuleFile, from.Printer)))

	d := start(t, text.English)
	d.Handle(func() { d.Drop(userfile.File{Path: path}) })
	d.expect("Weapons / Fist: Impales No → Yes")
	d.click("OK")
	if changes := d.World().Campaign.Changes; len(changes) != 1 || changes[0].ID != "fist" {
		t.Fatalf("the changes are %v", changes)
	}
	content, err := os.ReadFile(path)
	d.check(err)
	d.Handle(func() {
		d.Drop(userfile.File{Text: strings.Replace(string(content), "impales = true", "impales = 7", 1)})
	})
	d.expect("Line ", "“7” is not one of")
}

func TestInstantNPCsJoinTheRosterAndAnEncounter(t *testing.T) {
	for _, system := range allSystems() {
		d := startSample(t, text.Japanese, system)
		// Beasts have no names to roll.
		templates := system.Offers(d.World()).Templates
		person := slices.IndexFunc(templates, func(a domain.Action) bool { return a.Command.Item == "bandit" })
		if person < 0 {
			person = 4
		}
		template := d.Say(templates[person].Label)
		d.click(d.T("house.instant"), "精鋭", template)
		who := d.World().Character(d.Nav.Character)
		if strings.HasPrefix(who.Name, template) || !who.InPlay() || len(who.Tags) != 1 {
			t.Errorf("%s has made %+v", template, who)
		}
		d.click("⋯", d.T("house.save-template"))
		d.write("・改")
		d.click(d.T("ok"))
		all := d.World().Characters(nil)
		own := all[len(all)-1].Name

		d.menu(d.T("tab-combat"))
		d.click(d.T("add-combatant"), d.T("house.instant"), "3", own)
		joined := d.World().Characters(func(c *domain.Character) bool {
			return c.Encounter != "" && strings.HasPrefix(c.Name, own)
		})
		if len(joined) != 3 || joined[2].Name != own+" 3" {
			t.Errorf("%d of %s have joined; the screen has %q", len(joined), own, d.words())
		}
	}
}
