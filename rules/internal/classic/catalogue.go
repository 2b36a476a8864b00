package classic

import (
	"errors"
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// catalogues are the data that a campaign can change.
type catalogues struct {
	Classes    domain.Catalogue[class]
	Weapons    domain.Catalogue[equipment]
	Armour     domain.Catalogue[equipment]
	Gear       domain.Catalogue[equipment]
	Skills     domain.Catalogue[skill]
	Spells     domain.Catalogue[spell]
	Monsters   domain.Catalogue[monsterTemplate]
	MagicItems domain.Catalogue[magicItem] `toml:"magic_items"`
	Reactions  domain.Catalogue[reaction]
	Powers     power.Catalogue
	Tables     domain.Catalogue[levelTable] `toml:"charts"`
}

// The names under which a campaign stores its changes.
const (
	catalogueClasses    = "classes"
	catalogueWeapons    = "weapons"
	catalogueArmour     = "armour"
	catalogueGear       = "gear"
	catalogueSkills     = "skills"
	catalogueSpells     = "spells"
	catalogueMonsters   = "monsters"
	catalogueMagicItems = "magic-items"
	catalogueReactions  = "reactions"
	catalogueTables     = "charts"
)

var (
	builtInCatalogues  = rulekit.LoadCatalogues[catalogues](files)
	campaignCatalogues = rulekit.CampaignCatalogues(builtInCatalogues, catalogues.withChanges)
)

// withChanges applies the changes that fit, and reports all that do not.
func (c catalogues) withChanges(changes []domain.CatalogueChange) (catalogues, error) {
	err := errors.Join(
		randomtable.Check(changes),
		rulekit.ApplyChanges(&c.Classes, catalogueClasses, changes),
		rulekit.ApplyChanges(&c.Weapons, catalogueWeapons, changes),
		rulekit.ApplyChanges(&c.Armour, catalogueArmour, changes),
		rulekit.ApplyChanges(&c.Gear, catalogueGear, changes),
		rulekit.ApplyChanges(&c.Skills, catalogueSkills, changes),
		rulekit.ApplyChanges(&c.Spells, catalogueSpells, changes),
		rulekit.ApplyChanges(&c.Monsters, catalogueMonsters, changes),
		rulekit.ApplyChanges(&c.MagicItems, catalogueMagicItems, changes),
		rulekit.ApplyChanges(&c.Reactions, catalogueReactions, changes),
		rulekit.ApplyChanges(&c.Powers, power.CatalogueName, changes),
		rulekit.ApplyChanges(&c.Tables, catalogueTables, changes),
	)
	for _, changed := range c.Classes {
		err = errors.Join(err, checkPrimes(changed))
	}
	return c, err
}

func (c catalogues) allEquipment() domain.Catalogue[equipment] {
	return slices.Concat(c.Weapons, c.Armour, c.Gear)
}

// rulebook is the rules as one campaign plays them.
type rulebook struct {
	*catalogues
	campaign *domain.Campaign
}

func rulebookOf(c *domain.Campaign) *rulebook {
	return &rulebook{catalogues: campaignCatalogues(c), campaign: c}
}

// Catalogues lists what the GM can edit.
func (System) Catalogues(c *domain.Campaign) []domain.Listing {
	b := rulebookOf(c)
	reactionLayout := rulekit.BySpan(b.reactionRolls(), b.reactionSpan)
	listings := rulekit.Listings(
		rulekit.NewEditor(
			listTitle,
			catalogueMonsters,
			b.Monsters,
			b.monsterTemplateForm,
			newMonsterTemplate,
		).AsSecret(),
		power.Editor(b.Powers, b.powerVocabulary()),
		rulekit.NewEditor(listTitle, catalogueWeapons, b.Weapons, b.listedEquipmentForm, newWeapon),
		rulekit.NewEditor(listTitle, catalogueArmour, b.Armour, b.listedEquipmentForm, newArmour),
		rulekit.NewEditor(listTitle, catalogueGear, b.Gear, b.listedEquipmentForm, newGear),
		rulekit.NewEditor(listTitle, catalogueMagicItems, b.MagicItems, b.magicItemForm, newMagicItem).AsSecret(),
		rulekit.NewEditor(listTitle, catalogueSpells, b.Spells, b.spellForm, newSpell),
		rulekit.NewEditor(listTitle, catalogueSkills, b.Skills, skillForm, newSkill),
		rulekit.NewEditor(
			listTitle,
			catalogueReactions,
			b.Reactions,
			reactionForm,
			newReaction,
		).AsRandomTable(
			reactionLayout,
		),
		rulekit.NewEditor(listTitle, catalogueClasses, b.Classes, b.classForm, newClass),
		rulekit.NewEditor(listTitle, catalogueTables, b.Tables, levelTableForm, newLevelTable),
	)
	return append(listings, tablesOf(c).Listings()...)
}

func listTitle(list string) text.Msg { return msg("catalogue." + list) }

func newSkill(entry rulekit.Entry) skill { return skill{Entry: entry, Ability: intelligence} }

func skillForm(s *skill) rulekit.Form {
	return rulekit.Form{
		rulekit.NameField(&s.Name),
		rulekit.ChoiceField(messages, "ability", &s.Ability, rulekit.OptionsOf(abilityStats)),
	}
}

// formulaField is a field for dice whose total cannot be absurdly large.
func formulaField(key string, at *dice.Expr) rulekit.FormField {
	return rulekit.Bind(messages.Input(key, domain.DiceField, at.String()), at, rulekit.ReadFormula)
}

// The limits of an armour class that can be typed.
const (
	bestAC  = -20
	worstAC = 20
)

// armourClassField shows 0, which is a real armour class, where other fields show nothing.
func armourClassField(at *int) rulekit.FormField {
	field := messages.Number("ac", at, bestAC, worstAC)
	field.Value = strconv.Itoa(*at)
	return field
}
