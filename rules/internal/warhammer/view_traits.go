package warhammer

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// asTrait returns the trait that a weapon came from. Its kind tells the weapon's name, count or range.
func (w weapon) asTrait() trait {
	t := trait{ID: w.Trait, Rating: w.Damage}
	switch {
	case w.Count > 1:
		t.Kind.EN = "×" + strconv.Itoa(w.Count)
	case w.Name != w.Trait.listed().Name:
		t.Kind = w.Name
	case w.isRanged():
		t.Kind.EN = strconv.Itoa(w.Range)
	}
	return t
}

// shownTraits lists p's traits, with those that the sheet keeps as weapons, armour and size.
func (p person) shownTraits() []trait {
	var traits []trait
	for _, w := range p.Weapons {
		if w.Trait == "" {
			continue
		}
		t := w.asTrait()
		if !w.Flat {
			t.Rating += p.bonus(statS)
		}
		traits = append(traits, t)
	}
	if hide := findByID(p.Armour, armourHide); hide != nil {
		traits = append(traits, trait{ID: traitArmour, Rating: hide.Points})
	}
	if p.Size != average && p.Size != p.Species.Size {
		traits = append(traits, trait{ID: traitSize, Kind: p.Size.row().name})
	}
	return append(traits, p.Traits...)
}

// traitsBlock lists p's traits. A player's character who has none gets only a button.
func (p person) traitsBlock() domain.Block {
	traits := p.shownTraits()
	add := rulekit.WithHint(messages.MainInput("add-traits", domain.EntryField, ""), msg("hint.traits"))
	add.Options = traitOptions()
	command := verbAddTraits.For(p, addTraitsArgs{})
	if p.IsPlayer() && len(traits) == 0 {
		add.Kind = domain.LineField
		add.Options = nil
		action := domain.Action{Label: actionLabel("add-traits"), Rule: ruleTraits, Command: command}
		action.Inputs = []domain.Field{add}
		return domain.Block{Actions: []domain.Action{action}}
	}

	add.Set = command
	block := domain.Block{
		Title:    msg("block.traits"),
		Headings: messages.Headings("name", "effect"),
		Fields:   []domain.Field{add},
	}
	for _, t := range traits {
		args := removeTraitArgs{Trait: t.ID, Kind: t.Kind.EN}
		remove := domain.Action{Label: text.M("sheet.remove"), Rule: ruleTraits, Command: verbRemoveTrait.For(p, args)}
		block.Rows = append(block.Rows, domain.Row{
			Cells:   textCells(t.title().Msg(), t.ID.listed().Does.Msg()),
			Actions: rulekit.Rare(remove),
		})
	}
	if !p.Draft {
		sizes := rulekit.Choices("size", sizeOptions())
		block.Actions = rulekit.Rare(
			verbResize.Action(p, actionLabel("resize"), ruleSize, resizeArgs{Size: p.Size}, sizes),
		)
	}
	return block
}

// traitOptions suggests the traits that are complete as a name, and each size.
func traitOptions() []domain.Option {
	var options []domain.Option
	suggest := func(name text.Name) { options = append(options, rulekit.Entry{ID: name.EN, Name: name}.Option()) }
	for _, listed := range builtInTraits().Traits {
		if listed.Rated == "" && traitID(listed.ID) != traitSize {
			suggest(listed.Name)
		}
	}
	for _, row := range sizeRows {
		suggest(trait{ID: traitSize, Kind: row.name}.title())
	}
	return options
}

// withoutTraits returns a copy of p for reading, so that the powers that traits give are
// not listed twice.
func (p person) withoutTraits() person {
	if len(p.Traits) > 0 {
		copied := *p.sheet
		copied.Traits = nil
		p.sheet = &copied
	}
	return p
}

// withTraitNames returns a turn's status, followed by an NPC's size and traits.
func (p person) withTraitNames(status text.Msg) text.Msg {
	var names []text.Msg
	for _, t := range p.shownTraits() {
		if t.ID == traitSize || p.hasTrait(t.ID) {
			names = append(names, t.title().Msg())
		}
	}
	if p.IsPlayer() || len(names) == 0 {
		return status
	}
	return text.Join("\n", status, text.M("journal.rolled", msg("block.traits"), text.List(names...)))
}
