package example

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// editable describes a stat with the command that types over it.
func editable(p person, stat rulekit.Stat[person]) domain.Value {
	value := stat.Value(p)
	value.Edit = new(verbSet.For(p, setArgs{Stat: stat.Key}))
	return value
}

// Summary is a character at a glance.
func (System) Summary(_ *domain.World, c *domain.Character) domain.Summary {
	p := personOf(c)
	gauge := domain.Gauge{Value: editable(p, stamina), Max: p.maxStamina().Total(), Tone: domain.Good}
	gauge.Terms = p.maxStamina()
	summary := domain.Summary{Gauges: []domain.Gauge{gauge}, Out: p.isDown()}
	if p.isDown() {
		summary.Conditions = []domain.Condition{
			{Key: "down", Label: msg("down"), Rule: ruleStamina, Tone: domain.Danger},
		}
	}
	return summary
}

// Card is everything that can be rolled for a character or done to one.
func (system System) Card(w *domain.World, c *domain.Character) domain.Card {
	p := personOf(c)
	card := domain.Card{
		Summary: system.Summary(w, c),
		Derived: []domain.Value{editable(p, armour)},
		Actions: []domain.Action{verbHarm.Action(p, msg("damage"), ruleStamina, rulekit.AmountArgs{})},
	}
	for _, stat := range abilities {
		value := editable(p, stat)
		value.Roll = new(verbCheck.For(p, abilityArgs{Ability: stat.Key}))
		value.Marked = rulekit.MsgIf(p.Marks[stat.Key].Earned, msg("marked"))
		card.Characteristics = append(card.Characteristics, value)
	}
	return card
}

// Pages lays out the sheet, for the window and for printing.
func (system System) Pages(w *domain.World, c *domain.Character) []domain.Page {
	card := system.Card(w, c)
	numbers := domain.Block{Tiles: card.Characteristics, Values: card.Derived}
	notes := domain.Block{Fields: []domain.Field{c.Field(domain.CharacterPlayer), c.Field(domain.CharacterNotes)}}
	return []domain.Page{{Title: msg("sheet"), Columns: [][]domain.Block{{numbers}, {notes}}}}
}
