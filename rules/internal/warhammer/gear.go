package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// ownedList is one of the lists of things that a character has copied from a
// catalogue: weapons, armour, items, spells or talents.
type ownedList interface {
	// addListed adds the catalogue's entry with that id or name, and reports
	// whether there is one.
	addListed(name string) bool
	// addCustom adds something that the catalogue lacks.
	addCustom(name string)
	// remove reports whether the character had the entry.
	remove(id string) bool
	// formOf returns nil if the character does not have the entry.
	formOf(id string) rulekit.Form
}

// owned is an ownedList of one type of entry.
type owned[T rulekit.CatalogueEntry] struct {
	// list is the catalogue's name.
	list      string
	entries   *[]T
	catalogue domain.Catalogue[T]
	newEntry  func(rulekit.Entry) T
	form      func(*T) rulekit.Form
	// onAdd, if set, follows each adding, even of something that was there already.
	onAdd func(id string)
	// counts are the sheet's tallies by these entries' ids.
	counts []tally
}

func (o owned[T]) add(entry T) {
	if findByID(*o.entries, entry.EntryID()) == nil {
		*o.entries = append(*o.entries, entry)
	}
	if o.onAdd != nil {
		o.onAdd(entry.EntryID())
	}
}

func (o owned[T]) addListed(name string) bool {
	entry, ok := o.catalogue.Find(name)
	if !ok {
		entry, ok = rulekit.FindNamed(o.catalogue, name)
	}
	if ok {
		o.add(entry)
	}
	return ok
}

func (o owned[T]) addCustom(name string) { o.add(o.newEntry(customEntry(name))) }

func (o owned[T]) remove(id string) bool {
	if findByID(*o.entries, id) == nil {
		return false
	}
	*o.entries = slices.DeleteFunc(*o.entries, func(e T) bool { return e.EntryID() == id })
	for _, counts := range o.counts {
		delete(counts, id)
	}
	return true
}

func (o owned[T]) formOf(id string) rulekit.Form {
	if entry := findByID(*o.entries, id); entry != nil {
		return o.form(entry)
	}
	return nil
}

func (p person) ownedWeapons() owned[weapon] {
	return owned[weapon]{
		list:      listWeapons,
		entries:   &p.Weapons,
		catalogue: p.rules.Weapons,
		newEntry:  newWeapon,
		form:      p.rules.weaponForm,
		counts:    []tally{p.Wear, p.Unloaded},
	}
}

func (p person) ownedArmour() owned[armour] {
	return owned[armour]{
		list:      listArmour,
		entries:   &p.Armour,
		catalogue: p.rules.Armour,
		newEntry:  newArmour,
		form: func(a *armour) rulekit.Form {
			return append(p.rules.armourForm(a), messages.Switch("packed", &a.Packed))
		},
	}
}

func (p person) ownedSpells() owned[spell] {
	return owned[spell]{
		list:      listSpells,
		entries:   &p.Spells,
		catalogue: p.rules.Spells,
		newEntry:  newSpell,
		form: func(s *spell) rulekit.Form {
			return append(p.rules.spellForm(s), messages.Switch("grimoire", &s.Grimoire))
		},
		counts: []tally{p.Channelled, p.Ingredients},
	}
}

func (p person) ownedTalents() owned[talent] {
	return owned[talent]{
		list:      listTalents,
		entries:   &p.Talents,
		catalogue: p.rules.Talents,
		newEntry:  newTalent,
		form:      func(t *talent) rulekit.Form { return p.rules.talentForm()(t) },
		onAdd:     func(id string) { rulekit.Put(&p.Ranks, id, p.Ranks[id]+1) },
		counts:    []tally{p.Ranks},
	}
}

// ownedList returns the list for a catalogue's name. It fails for any other name.
func (p person) ownedList(list string) (ownedList, error) {
	switch list {
	case listWeapons:
		return p.ownedWeapons(), nil
	case listArmour:
		return p.ownedArmour(), nil
	case listItems:
		return ownedItems{p}, nil
	case listSpells:
		return p.ownedSpells(), nil
	case listPrayers:
		return p.ownedPrayers(), nil
	case listTalents:
		return p.ownedTalents(), nil
	}
	return nil, text.Fail("input.unknown-item", list)
}

// addFromAnyList adds the entry with that id or name from the first catalogue that
// has it, and reports whether any does.
func (p person) addFromAnyList(name string) bool {
	lists := []ownedList{
		p.ownedWeapons(),
		p.ownedArmour(),
		ownedItems{p},
		p.ownedSpells(),
		p.ownedTalents(),
		p.ownedPrayers(),
	}
	for _, list := range lists {
		added := list.addListed(name)
		if added {
			return true
		}
	}
	return false
}

// equip gives p each of some weapons, pieces of armour, items and spells.
func (p person) equip(ids idList) {
	for _, id := range ids.all() {
		p.addFromAnyList(id)
	}
}

const verbAddOwned rulekit.Verb[addOwnedArgs] = "warhammer:take"

type addOwnedArgs struct {
	List string `from:"item"`
	// Name is an entry's id or name, or the name of something new.
	Name string `from:"value"`
}

func (g *game) addOwned(p person, args addOwnedArgs) error {
	list, err := p.ownedList(args.List)
	if err != nil {
		return err
	}
	name := rulekit.OneLine(args.Name)
	if name == "" {
		return text.Fail("sheet.needs-name")
	}
	isListed := list.addListed(name)
	if !isListed && isGearTrait(args.List, name) {
		return g.addTraits(p, addTraitsArgs{Line: name})
	}
	if !isListed {
		list.addCustom(name)
	}
	g.Edited(p, text.Of(name))
	return nil
}

// ownedArgs are the arguments of a verb that is about one thing that a character has.
type ownedArgs struct {
	List string `from:"item"`
	ID   string `input:"owned"`
	// Value and Inputs are as in rulekit.EditArgs.
	Value  string            `from:"value"`
	Inputs map[string]string `from:"inputs"`
}

const verbEditOwned rulekit.Verb[ownedArgs] = "warhammer:edit-gear"

func (g *game) editOwned(p person, args ownedArgs) error {
	list, err := p.ownedList(args.List)
	if err != nil {
		return err
	}
	form := list.formOf(args.ID)
	if form == nil {
		return fail("not-carried", p.Title())
	}
	g.Edited(p, listTitle(args.List))
	_, err = form.Fill(rulekit.EditArgs{Value: args.Value, Inputs: args.Inputs})
	return err
}

const verbRemoveOwned rulekit.Verb[ownedArgs] = "warhammer:drop"

func (g *game) removeOwned(p person, args ownedArgs) error {
	list, err := p.ownedList(args.List)
	if err != nil {
		return err
	}
	removed := list.remove(args.ID)
	if !removed {
		return fail("not-carried", p.Title())
	}
	g.Edited(p, listTitle(args.List))
	return nil
}
