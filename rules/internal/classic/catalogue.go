package classic

import (
	"errors"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// catalogues are the data that a campaign can change.
type catalogues struct {
	Classes               domain.Catalogue[class]
	Weapons, Armour, Gear domain.Catalogue[ware]
	Skills                domain.Catalogue[skill]
	Spells                domain.Catalogue[spell]
	Monsters              domain.Catalogue[monster]
	Reactions             domain.Catalogue[reaction]
	Charts                domain.Catalogue[chart]
}

// The names under which a campaign stores its changes.
const (
	catalogueClasses   = "classes"
	catalogueWeapons   = "weapons"
	catalogueArmour    = "armour"
	catalogueGear      = "gear"
	catalogueSkills    = "skills"
	catalogueSpells    = "spells"
	catalogueMonsters  = "monsters"
	catalogueReactions = "reactions"
	catalogueCharts    = "charts"
)

var builtIn = rulekit.LoadCatalogues[catalogues](files)

func (c catalogues) changed(changes []domain.CatalogueChange) (catalogues, error) {
	err := errors.Join(
		rulekit.ApplyChanges(&c.Classes, catalogueClasses, changes),
		rulekit.ApplyChanges(&c.Weapons, catalogueWeapons, changes),
		rulekit.ApplyChanges(&c.Armour, catalogueArmour, changes),
		rulekit.ApplyChanges(&c.Gear, catalogueGear, changes),
		rulekit.ApplyChanges(&c.Skills, catalogueSkills, changes),
		rulekit.ApplyChanges(&c.Spells, catalogueSpells, changes),
		rulekit.ApplyChanges(&c.Monsters, catalogueMonsters, changes),
		rulekit.ApplyChanges(&c.Reactions, catalogueReactions, changes),
		rulekit.ApplyChanges(&c.Charts, catalogueCharts, changes),
	)
	return c, err
}

func (c catalogues) wares() domain.Catalogue[ware] { return slices.Concat(c.Weapons, c.Armour, c.Gear) }

// book is the rules as one campaign plays them.
type book struct {
	catalogues
	campaign *domain.Campaign
}

var changedCatalogues = rulekit.CampaignCatalogues(builtIn, catalogues.changed)

func openBook(c *domain.Campaign) *book { return &book{catalogues: changedCatalogues(c), campaign: c} }

func (b *book) varies(o domain.HouseOption) bool { return rulekit.IsVaried(o, b.campaign) }

// chart is a table of numbers. Each row begins with the level from which it
// holds.
type chart struct {
	rulekit.Entry
	// Legend names the columns.
	Legend text.Name `json:"legend"`
	Rows   [][]int   `json:"rows"`
}

func (b *book) chart(id string) chart {
	if c := rulekit.Find(b.Charts, func(c *chart) bool { return c.ID == id }); c != nil {
		return *c
	}
	return chart{}
}

// row is the numbers for a level, and nil below the first row.
func (c chart) row(level int) (numbers []int) {
	for _, row := range c.Rows {
		if len(row) > 0 && row[0] <= level {
			numbers = row[1:]
		}
	}
	return numbers
}

// at is one number of a row, or 0 where there is none.
func (c chart) at(level, column int) int {
	if row := c.row(level); column < len(row) {
		return row[column]
	}
	return 0
}

// extended is at, but past the last row it goes on rising by the last step.
func (c chart) extended(level, column int) int {
	n := c.at(level, column)
	if len(c.Rows) > 1 {
		last := c.Rows[len(c.Rows)-1][0]
		n += max(level-last, 0) * (n - c.at(last-1, column))
	}
	return n
}

// steps counts the rows that begin after level 1, up to a level.
func (c chart) steps(level int) (n int) {
	for _, row := range c.Rows {
		if len(row) > 0 && row[0] > 1 && row[0] <= level {
			n++
		}
	}
	return n
}
