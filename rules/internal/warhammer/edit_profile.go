package warhammer

import (
	"maps"
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The keys of the profile's and the purse's fields.
const (
	fieldSpecies    = "species"
	fieldCareer     = "career"
	fieldLevel      = "level"
	fieldSize       = "size"
	fieldLore       = "lore"
	fieldDefence    = "defence"
	fieldMotivation = "motivation"

	fieldCrowns    = "crowns"
	fieldShillings = "shillings"
	fieldPennies   = "pennies"
)

func (p person) setSpecies(s species) {
	p.Species = s
	p.Size = s.Size
	p.Move = s.Move
}

func (p person) setCareer(c career) {
	p.Career = c
	p.Level = max(p.Level, 1)
}

// entryField picks from a catalogue, and hands the entry to store. The
// character's own entry is offered too, even if the catalogue lacks it.
func entryField[T rulekit.CatalogueEntry](
	key string,
	own T,
	catalogue domain.Catalogue[T],
	store func(T),
) rulekit.FormField {
	field := messages.Input(key, domain.ChoiceField, own.EntryID())
	field.Options = rulekit.OptionsOf(catalogue)
	if _, isListed := catalogue.Find(own.EntryID()); !isListed && own.EntryID() != "" {
		field.Options = append(field.Options, own.Option())
	}
	return rulekit.FormField{Field: field, Store: func(id string) error {
		entry, isListed := catalogue.Find(id)
		switch {
		case isListed:
			store(entry)
		case id != own.EntryID():
			return text.Fail("catalogue.no-entry", id)
		}
		return nil
	}}
}

func (p person) speciesField() rulekit.FormField {
	return entryField(fieldSpecies, p.Species, p.rules.Species, p.setSpecies)
}

func (p person) careerField() rulekit.FormField {
	return entryField(fieldCareer, p.Career, p.rules.Careers, p.setCareer).OrNew(listCareers)
}

func (p person) profileForm() rulekit.Form {
	lores := rulekit.Without(p.rules.Lores, func(lore rulekit.Entry) bool { return isSharedLore(lore.ID) })
	standingOrders := slices.Concat(
		[]domain.Option{{Label: msg("defence.usual")}},
		rulekit.LabelledOptions(messages, "defence.", defenceAsk, defenceBest, skillDodge),
		rulekit.OptionsOf(rulekit.Without(p.Weapons, weapon.isRanged)),
	)
	return rulekit.Form{
		p.speciesField(),
		p.careerField(),
		messages.Number(fieldLevel, &p.Level, 0, careerLevels),
		choiceField(fieldSize, &p.Size, sizeOptions()),
		choiceField(fieldLore, &p.Lore, orNone(rulekit.OptionsOf(lores))),
		choiceField(fieldDefence, &p.Defence, standingOrders),
		messages.Line(fieldMotivation, &p.Motivation),
	}
}

func (p person) purseForm() rulekit.Form {
	return rulekit.Form{
		p.coinField(fieldCrowns, penniesPerCrown, countCrowns),
		p.coinField(fieldShillings, penniesPerShilling, countShillings),
		p.coinField(fieldPennies, 1, countPennies),
	}
}

// coinField sets how many p has of one coin, which is worth so many pennies.
func (p person) coinField(key string, worth int, count func(pennies int) int) rulekit.FormField {
	field := messages.Input(key, domain.NumberField, strconv.Itoa(count(p.Pools[keyMoney])))
	return rulekit.FormField{Field: field, Store: func(typed string) error {
		n, err := rulekit.ReadNumber(typed, 0, maxLargeNumber)
		if err != nil {
			return err
		}
		p.changePool(keyMoney, (n-count(p.Pools[keyMoney]))*worth)
		return nil
	}}
}

const verbEditProfile rulekit.Verb[rulekit.EditArgs] = "warhammer:profile"

// editProfile stores fields of the profile or the purse. A change of money is journalled.
func (g *game) editProfile(p person, args rulekit.EditArgs) error {
	before := purse.Get(p)
	sizeBefore := p.Size
	err := slices.Concat(p.profileForm(), p.purseForm(), p.lifeForm()).Edit(g.Step, p.Character, text.Msg{}, args)
	if p.Size != sizeBefore {
		g.resizeTokens(p)
	}
	after := purse.Get(p)
	if err != nil || maps.Equal(before, after) {
		return err
	}
	// The form has stored the money, which is changed again as an effect.
	purse.Set(p, before)
	return purse.Edit(g.Game, p, after)
}
