package known

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// wording decides which words of a question a player may read. Questions are written for the
// GM, and may name a foe's weapon, spell or power, so only words known to be harmless are let in.
type wording struct {
	filter *Filter
	player domain.ID
	fight  domain.ID
	// strangers are those with a part in the question who have not been revealed.
	strangers   []domain.ID
	namesUnseen bool
	// typedByGM is the label that the GM gave an open roll.
	typedByGM string
	// hidesNumbers is set if numbers and dice are kept back too.
	hidesNumbers bool
	// isOwnChoice is set on one of the game's PlayersChoices, where a message that names no
	// stranger is about the player.
	isOwnChoice bool
	// own are the character's values, and ownWords the names on its sheet. They are
	// read when they are first needed.
	own      []domain.Value
	ownWords map[string]bool
}

func (f *Filter) newWording(player domain.ID, messages ...text.Msg) *wording {
	w := &wording{filter: f, player: player}
	if fight := f.world.Fight(); fight != nil {
		w.fight = fight.ID
	}
	for _, m := range messages {
		w.addNamesIn(m)
	}
	return w
}

func (w *wording) addNamesIn(m text.Msg) {
	for _, name := range findParts(m, func(part text.Msg) bool { return part.Who != "" }) {
		w.addCharacter(domain.ID(name.Who))
	}
}

// addCharacters passes over an id that is no character's, such as an encounter's.
func (w *wording) addCharacters(ids ...domain.ID) {
	for _, id := range ids {
		if w.filter.world.Character(id) != nil {
			w.addCharacter(id)
		}
	}
}

func (w *wording) addCharacter(id domain.ID) {
	if s := w.filter.sightingOf(id, w.fight); !s.revealed {
		w.strangers = appendNew(w.strangers, id)
		w.namesUnseen = w.namesUnseen || !s.seen
	}
}

// whoAgainstWhom stands for a title that cannot be shown.
func (w *wording) whoAgainstWhom(actor domain.ID) text.Msg {
	player := w.filter.sightingOf(w.player, w.fight).name
	if len(w.strangers) == 0 {
		return player
	}
	if fight := w.filter.world.Fight(); actor == "" && fight != nil {
		actor = w.filter.roundOf(fight).Turn
	}
	if slices.Contains(w.strangers, actor) {
		return text.M("known.against", w.filter.sightingOf(actor, w.fight).name, player)
	}
	return text.M("known.against", player, w.filter.sightingOf(w.strangers[0], w.fight).name)
}

// allow returns a message without the items of a list that may not be read. Anything else
// is whole or zero.
func (w *wording) allow(m text.Msg) text.Msg {
	if m.ID != "" || len(m.Args) == 0 {
		return w.allowWhole(m)
	}
	kept := text.Msg{Text: m.Text, JA: m.JA}
	for _, part := range m.Args {
		if allowed := w.allow(part); !allowed.IsZero() {
			kept.Args = append(kept.Args, allowed)
		}
	}
	if len(kept.Args) == 0 {
		return text.Msg{}
	}
	return kept
}

// allowWhole returns a message with the names that the players know, or zero if any of it
// may not be read.
func (w *wording) allowWhole(m text.Msg) text.Msg {
	mayBeStrangers := len(w.strangers) > 0
	if w.isOwnChoice {
		mayBeStrangers = len(w.filter.newWording(w.player, m).strangers) > 0
	}
	isWithheld := func(part text.Msg) bool { return isLiteral(part) && !w.mayRead(part, mayBeStrangers) }
	if len(findParts(m, isWithheld)) > 0 {
		return text.Msg{}
	}
	return w.filter.rename(m)
}

func isLiteral(m text.Msg) bool { return m.ID == "" && m.Who == "" && len(m.Args) == 0 && !m.IsZero() }

func (w *wording) mayRead(literal text.Msg, mayBeStrangers bool) bool {
	isCatalogueName := literal.JA != ""
	switch {
	case !isCatalogueName && numbersOrDice.MatchString(literal.Text):
		return !w.hidesNumbers
	case literal.Text == w.typedByGM && !isCatalogueName:
		return true
	}
	w.readOwnSheet()
	return w.ownWords[literal.Text+literal.JA] || isCatalogueName && !mayBeStrangers
}

func (w *wording) readOwnSheet() {
	if w.ownWords != nil {
		return
	}
	f := w.filter
	c := f.Character(w.player)
	card := f.system.Card(f.world, c)
	w.own = card.Values()
	cells := cellsIn(f.system.Pages(f.world, c))
	for _, cell := range cells {
		if cell.Value != nil {
			w.own = append(w.own, *cell.Value)
		}
	}
	for _, gauge := range card.Gauges {
		w.own = append(w.own, gauge.Value)
	}
	actions := card.Actions
	if fight := f.world.Fight(); fight != nil && fight.Token(w.player) != nil {
		turn := f.system.Turn(f.world, fight, w.player)
		w.own = append(w.own, turn.Figures...)
		actions = slices.Concat(actions, turn.Actions)
	}

	w.ownWords = map[string]bool{}
	add := func(m text.Msg) {
		for _, literal := range findParts(m, isLiteral) {
			w.ownWords[literal.Text+literal.JA] = true
		}
	}
	for _, v := range w.own {
		add(v.Label)
		w.ownWords[v.Key] = true // rules name a characteristic by its key
	}
	for _, cell := range cells {
		add(cell.Text)
	}
	for _, part := range card.Body {
		add(part.Label)
	}
	for _, action := range actions {
		add(action.Label)
	}
}

// cellsIn returns the cells of a sheet's tables that are printed for its player.
func cellsIn(pages []domain.Page) []domain.Cell {
	var cells []domain.Cell
	for _, page := range pages {
		for _, block := range slices.Concat(page.Columns...) {
			for _, row := range block.Rows {
				if !block.Unprinted && !row.Unprinted && !slices.ContainsFunc(row.Cells, isSecret) {
					cells = append(cells, row.Cells...)
				}
			}
		}
	}
	return cells
}

// mayShowChance reports whether a check's chance gives nothing away. It would if it rests
// on a number that was changed in secret, or on a stranger's numbers. So against a stranger
// it is shown only if it is one of the character's own, to be rolled under.
func (w *wording) mayShowChance(check domain.Check) bool {
	hidden := hiddenChanges{}
	for _, e := range w.filter.lines {
		if e.hidesEffects {
			hidden.add(e.Effects)
		}
	}
	head := text.Dots(check.Title, check.Label)
	if hidden.affectChance(domain.Event{Who: w.player, Head: head, Terms: check.Terms, Rolled: &domain.Rolled{}}) {
		return false
	}
	if len(w.strangers) == 0 {
		return true
	}
	if check.Over || len(check.Terms) == 0 {
		return false
	}
	w.readOwnSheet()
	return slices.ContainsFunc(w.own, func(v domain.Value) bool { return startsFrom(check, v) })
}

// startsFrom reports whether a check's first term is a value, or the first terms of one added up.
func startsFrom(check domain.Check, v domain.Value) bool {
	first := check.Terms[0]
	if v.Number == first.Amount && contains(text.Dots(first.Label, check.Label), v.Label) {
		return true
	}
	if len(v.Terms) == 0 || v.Terms[0].Rule != first.Rule {
		return false
	}
	for i := range v.Terms {
		if v.Terms[:i+1].Total() == first.Amount {
			return true
		}
	}
	return false
}
