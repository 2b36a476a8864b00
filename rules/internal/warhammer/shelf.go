package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// shelf is one of the lists of things that a character has taken from a catalogue.
type shelf interface {
	name() string
	// take adds the catalogue's entry with that id or name, if there is one.
	take(name string) bool
	// invent adds something that the catalogue lacks.
	invent(name string)
	drop(id string) bool
	blanks(id string) rulekit.Form
	block() domain.Block
}

type catalogued interface {
	domain.Entry
	Option() domain.Option
}

type shelfOf[T catalogued] struct {
	person
	list      string
	owned     *[]T
	catalogue domain.Catalogue[T]
	fresh     func(rulekit.Entry) T
	parts     func(*T) rulekit.Form
	headings  []string
	cells     func(T) []domain.Cell
	// taken, if set, follows each taking, even of something already owned.
	taken func(id string)
}

func (s shelfOf[T]) name() string { return s.list }

func (s shelfOf[T]) add(entry T) {
	if held(*s.owned, entry.EntryID()) == nil {
		*s.owned = append(*s.owned, entry)
	}
	if s.taken != nil {
		s.taken(entry.EntryID())
	}
}

func (s shelfOf[T]) take(name string) bool {
	entry, ok := s.catalogue.Find(name)
	if !ok {
		entry, ok = rulekit.FindNamed(s.catalogue, name)
	}
	if ok {
		s.add(entry)
	}
	return ok
}

func (s shelfOf[T]) invent(name string) {
	s.add(s.fresh(rulekit.Entry{ID: domain.UserPrefix + text.Fold(name), Name: text.Name{EN: name}}))
}

func (s shelfOf[T]) drop(id string) bool {
	had := held(*s.owned, id) != nil
	*s.owned = slices.DeleteFunc(*s.owned, func(e T) bool { return e.EntryID() == id })
	return had
}

func (s shelfOf[T]) blanks(id string) rulekit.Form {
	if own := held(*s.owned, id); own != nil {
		return s.parts(own)
	}
	return nil
}

// inputOwned says which of a shelf's things a command is about.
const inputOwned = "owned"

func (s shelfOf[T]) block() domain.Block {
	add := rulekit.WithHint(
		domain.Field{Kind: domain.EntryField, Options: rulekit.OptionsOf(s.catalogue)},
		say.Msg("hint.add"),
	)
	add.Label, add.Set = say.Msg("add."+s.list), s.command(verbTake, s.list)
	block := domain.Block{
		Title:    say.Msg("list." + s.list),
		Headings: say.Headings(s.headings...),
		Fields:   []domain.Field{add},
	}
	for _, entry := range *s.owned {
		edit := s.parts(
			&entry,
		).Action(
			text.M("sheet.edit-entry"),
			s.command(verbEditGear, s.list).WithInput(inputOwned, entry.EntryID()),
		)
		drop := domain.Action{
			Label:   text.M("sheet.remove"),
			Command: s.command(verbDrop, s.list).WithInput(inputOwned, entry.EntryID()),
		}
		row := append(cells(entry.Option().Label), s.cells(entry)...)
		block.Rows = append(block.Rows, domain.Row{Cells: row, Actions: rulekit.Rare(edit, drop)})
	}
	return block
}

func (p person) shelves() []shelf {
	b := p.book
	return []shelf{
		shelfOf[weapon]{
			person:    p,
			list:      listWeapons,
			owned:     &p.Arms,
			catalogue: b.Weapons,
			fresh:     newWeapon,
			parts:     b.weaponBlanks,
			headings:  []string{"name", "chance", "damage", "qualities"},
			cells:     p.weaponCells,
		},
		shelfOf[armour]{
			person:    p,
			list:      listArmour,
			owned:     &p.Armour,
			catalogue: b.Armour,
			fresh:     newArmour,
			parts: func(a *armour) rulekit.Form {
				return append(b.armourBlanks(a), say.Switch("packed", &a.Packed))
			},
			headings: []string{"name", "points", "covers"},
			cells:    b.armourCells,
		},
		shelfOf[item]{
			person:    p,
			list:      listItems,
			owned:     &p.Items,
			catalogue: b.Items,
			fresh:     newItem,
			parts:     itemBlanks,
			headings:  []string{"name", "load"},
			cells:     func(i item) []domain.Cell { return cells(text.Of(i.Load)) },
		},
		shelfOf[spell]{
			person:    p,
			list:      listSpells,
			owned:     &p.Spells,
			catalogue: b.Spells,
			fresh:     newSpell,
			parts: func(s *spell) rulekit.Form {
				return append(b.spellBlanks(s), say.Switch("grimoire", &s.Grimoire))
			},
			headings: []string{"name", "cn", "effect"},
			cells:    p.spellCells,
		},
		shelfOf[talent]{
			person:    p,
			list:      listTalents,
			owned:     &p.Talents,
			catalogue: b.Talents,
			fresh:     newTalent,
			parts:     b.talentBlanks,
			headings:  []string{"name", "rank", "effect"},
			cells:     p.talentCells,
			taken:     func(id string) { rulekit.Put(&p.Ranks, id, p.Ranks[id]+1) },
		},
	}
}

// shelf is the one of that name, or nil.
func (p person) shelf(list string) shelf {
	shelves := p.shelves()
	if at := slices.IndexFunc(shelves, func(s shelf) bool { return s.name() == list }); at >= 0 {
		return shelves[at]
	}
	return nil
}

func (b *book) qualityNames(list idList) []text.Msg {
	return list.names(rulekit.OptionsOf(b.Qualities))
}

func (p person) weaponCells(w weapon) []domain.Cell {
	chance := p.skillValue(p.known(w.Skill))
	damage := p.damage(w)
	chance.Edit = nil
	facts := p.book.qualityNames(w.Qualities)
	for _, fact := range []struct {
		label string
		n     int
	}{{"shield", w.Shield}, {"reload", w.Reload}, {"reach", p.reach(w)}} {
		if fact.n > 0 {
			facts = append(facts, text.Join(" ", say.Msg("field."+fact.label), text.Of(fact.n)))
		}
	}
	return []domain.Cell{
		{
			Value: &chance,
		},
		{Value: &domain.Value{Label: w.Name.Msg(), Number: damage.Total(), Terms: damage, Rule: ruleDamage}},
		{Text: text.List(facts...)},
	}
}

func (b *book) armourCells(a armour) []domain.Cell {
	covers := text.Dots(text.List(a.Covers.names(partOptions())...), text.List(b.qualityNames(a.Qualities)...))
	if a.Packed {
		covers = say.Msg("field.packed")
	}
	return cells(text.Of(a.Points), covers)
}

func (p person) spellCells(s spell) []domain.Cell {
	var facts []text.Msg
	add := func(applies bool, fact text.Msg) {
		if applies {
			facts = append(facts, fact)
		}
	}
	add(s.Missile, say.Msg("damage-of", s.Damage))
	add(s.Healing > 0, text.Join(" ", say.Msg("field.healing"), text.Of(s.Healing)))
	add(s.Condition != "", s.Condition.name())
	add(s.Touch, say.Msg("field.touch"))
	add(s.Grimoire, say.Msg("field.grimoire"))
	add(p.Channelled[s.ID] > 0, text.Join(" ", say.Msg("channelled"), text.Of(p.Channelled[s.ID])))
	cn := s.fullCN()
	return []domain.Cell{
		{Value: &domain.Value{Label: s.Name.Msg(), Number: cn.Total(), Terms: cn, Rule: ruleCast}},
		{Text: text.List(facts...)},
	}
}

func (p person) talentCells(t talent) []domain.Cell {
	rank := domain.Value{
		Label:  t.Name.Msg(),
		Number: p.Ranks[t.ID],
		Rule:   ruleTalents,
		Edit:   new(p.command(verbSet, rankPrefix+t.ID)),
	}
	return []domain.Cell{{Value: &rank}, {Text: p.book.talentEffect(t)}}
}

func (b *book) talentEffect(t talent) text.Msg {
	var facts []text.Msg
	if t.Stat != "" {
		facts = append(facts, text.Join(" ", statName(t.Stat), text.Of(signed(talentBonus, true))))
	}
	if t.Gift != "" {
		facts = append(facts, say.Msg("gift."+string(t.Gift)))
	}
	if t.Skills != "" {
		facts = append(facts, say.Msg("knack", text.List(t.Skills.names(rulekit.OptionsOf(b.Skills))...)))
	}
	return text.Dots(facts...)
}

func (g *game) take(p person, c domain.Command) error {
	s := p.shelf(c.Item)
	name := rulekit.OneLine(c.Value)
	switch {
	case s == nil:
		return text.Fail("input.unknown-item", c.Item)
	case name == "":
		return text.Fail("sheet.needs-name")
	case !s.take(name):
		s.invent(name)
	}
	rulekit.TitleEdit(g.Step, p.Character, text.Of(name))
	return nil
}

func (g *game) editGear(p person, c domain.Command) error {
	if s := p.shelf(c.Item); s != nil && s.blanks(c.Inputs[inputOwned]) != nil {
		_, err := s.blanks(c.Inputs[inputOwned]).Fill(rulekit.EditArgsOf(c))
		rulekit.TitleEdit(g.Step, p.Character, say.Msg("list."+c.Item))
		return err
	}
	return say.Fail("not-carried", p.Title())
}

func (g *game) drop(p person, c domain.Command) error {
	id := c.Inputs[inputOwned]
	if s := p.shelf(c.Item); s == nil || !s.drop(id) {
		return say.Fail("not-carried", p.Title())
	}
	for _, counts := range map[string][]tally{listWeapons: {p.Wear, p.Unloaded}, listSpells: {p.Channelled}, listTalents: {p.Ranks}}[c.Item] {
		delete(counts, id)
	}
	rulekit.TitleEdit(g.Step, p.Character, say.Msg("list."+c.Item))
	return nil
}
