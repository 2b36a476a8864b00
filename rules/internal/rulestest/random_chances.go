package rulestest

import (
	"regexp"
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// checkChances starts some of the rolls that one character is offered, and compares
// the chance that each asks for with the one on its button.
func (g *randomGame) checkChances() {
	w := g.world()
	who := oneOf(g, w.Characters((*domain.Character).InPlay))
	if fight := w.Fight(); fight != nil {
		if turn := g.System.Fight(w, fight).Turn; turn != "" {
			who = w.Character(turn)
			g.checkAttackChances(g.System.Turn(w, fight, turn))
		}
	}
	if who == nil {
		return
	}
	values := rollableValues(g.System.Card(w, who), g.System.Pages(w, who))
	for range min(len(values), 8) {
		g.checkValueChance(oneOf(g, values))
	}
}

func rollableValues(card domain.Card, pages []domain.Page) []domain.Value {
	values := card.Values()
	for _, page := range pages {
		for _, block := range slices.Concat(page.Columns...) {
			values = slices.Concat(values, block.Tiles, block.Values)
			for _, row := range block.Rows {
				for _, cell := range row.Cells {
					if cell.Value != nil {
						values = append(values, *cell.Value)
					}
				}
			}
		}
	}
	return slices.DeleteFunc(values, func(v domain.Value) bool { return v.Roll == nil })
}

// checkValueChance allows the roll to be a multiple of the value, such as POW × 5.
func (g *randomGame) checkValueChance(v domain.Value) {
	check, ok := g.firstCheck(*v.Roll)
	if !ok {
		return
	}
	isMultiple := slices.ContainsFunc(check.Terms, func(t domain.Term) bool { return t.Op == domain.Times })
	chance := check.Chance().Total()
	if chance != v.Number && !shows(g.say(v.Text), chance) && (!isMultiple || check.Terms[0].Amount != v.Number) {
		g.fail("%s shows %d, but is rolled against %s", g.say(v.Label), v.Number, g.say(check.Chance().Msg()))
	}
}

func (g *randomGame) checkAttackChances(turn domain.TurnView) {
	for _, a := range turn.Actions {
		target := oneOf(g, a.Targets)
		if !a.Attack || len(a.Inputs) > 0 || a.Barred != nil || target.Barred != nil || target.Who == "" {
			continue
		}
		c := a.Command
		c.Target = target.Who
		check, ok := g.firstCheck(c)
		if !ok {
			continue
		}
		// The chance beside a target replaces the one on the action.
		shown := g.say(text.Dots(a.Detail, target.Detail))
		if !shows(shown, effectiveChance(check)) && !shows(shown, check.Chance().Total()) {
			g.fail("%s shows %q, but is rolled against %s", g.say(a.Label), shown, g.say(check.Chance().Msg()))
		}
	}
}

// effectiveChance returns the worst face that succeeds.
func effectiveChance(check domain.Check) int {
	succeeding := slices.DeleteFunc(check.Bands(), func(b domain.Band) bool { return !b.Outcome.Succeeded() })
	switch {
	case len(succeeding) == 0:
		return 0
	case check.Over:
		return succeeding[0].From
	}
	return succeeding[len(succeeding)-1].To
}

var wholeNumber = regexp.MustCompile(`-?\d+`)

func shows(wording string, n int) bool {
	return slices.Contains(wholeNumber.FindAllString(wording, -1), strconv.Itoa(n))
}

// firstCheck starts a command and cancels it. It reports false unless the first
// question is a check by the command's own character.
func (g *randomGame) firstCheck(c domain.Command) (domain.Check, bool) {
	c.Dice = domain.AtTable
	before := g.lastStep()
	result, err := g.desk.Do(c)
	if err != nil {
		return domain.Check{}, false
	}
	if result.Open == nil {
		if g.lastStep() != before {
			g.must(g.desk.Undo())
		}
		return domain.Check{}, false
	}
	g.must(g.desk.Cancel(result.Open.ID))
	row := append(askingRows(result.Open), desk.Row{})[0]
	check, isCheck := row.Question.(domain.Check)
	return check, isCheck && check.Who == c.Actor()
}
