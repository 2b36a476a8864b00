package runequest

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// cultBlock shows a character's rank, and what is still lacking for the next.
func (p person) cultBlock() domain.Block {
	block := domain.Block{
		Title:  msg("way"),
		Note:   p.cultPOWNote(),
		Fields: p.profileFields("cult", "standing", "goal"),
	}
	c, ok := p.rules.Cults.Find(p.Cult)
	if rank := p.nextRank(); ok && rank != "" && !p.Draft {
		block.Actions = append(
			block.Actions,
			verbSeekRank.Action(p, msg("cult.seek", c.title(rank)), ruleCultRank, rulekit.None{}),
		)
	}
	if !ok || p.Goal == "" {
		block.Empty = msg("way-empty")
		return block
	}
	block.Headings = messages.Headings("requirement", "now", "needed", "missing")
	for _, r := range p.requirements(c, p.Goal) {
		block.Rows = append(block.Rows, requirementRow(r))
	}
	if p.Goal == priest {
		block.Note = text.Dots(block.Note, msg("priest-note", 3*p.naturalStat(statPOW)))
	}
	return block
}

func requirementRow(r requirement) domain.Row {
	missing := msg("met")
	if r.have < r.needed {
		missing = text.Dots(text.Of(r.needed-r.have), rulekit.MsgIf(r.noBox, msg("no-box")))
	}
	have := domain.Value{
		Label:  r.label,
		Number: r.have,
		Rule:   ruleRuneLevel,
		Terms:  domain.Terms{namedTerm(r.have, ruleRuneLevel, r.label)},
	}
	return domain.Row{Cells: []domain.Cell{{Text: r.label}, {Value: &have}, {Text: text.Of(r.needed)}, {Text: missing}}}
}

// cultLoreBlock shows what p's cult teaches, and its notes. It is empty for someone with no cult.
func (p person) cultLoreBlock() domain.Block {
	c := p.cult()
	block := domain.Block{Title: c.Name.Msg(), Note: text.Of(c.Notes)}
	add := func(label, words text.Msg) {
		if !words.IsZero() {
			block.Rows = append(block.Rows, domain.Row{Cells: []domain.Cell{{Text: label}, {Text: words}}})
		}
	}
	add(msg("field.cult-skills"), namesIn(p.rules.Skills, c.Skills))
	add(msg("field.spirit-spells"), namesIn(p.rules.Spells, c.SpiritSpells))
	add(msg("field.divine-spells"), namesIn(p.rules.Spells, c.DivineSpells))
	add(c.title(initiate), text.Of(c.InitiateNotes))
	add(c.title(priest), text.Of(c.PriestNotes))
	add(c.title(runeLord), text.Of(c.LordNotes))
	return block
}

// namesIn lists the names of the entries with some ids. It passes over any that is gone.
func namesIn[T interface {
	domain.Entry
	Option() domain.Option
}](catalogue domain.Catalogue[T], ids []string) text.Msg {
	var names []text.Msg
	for _, id := range ids {
		if entry, ok := catalogue.Find(id); ok {
			names = append(names, entry.Option().Label)
		}
	}
	return text.List(names...)
}
