package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// dungeon is the Session screen's page for exploring.
func (b *book) dungeon(w *domain.World) domain.Page {
	d := delveOf(w.Campaign)
	company := b.company(w)
	return domain.Page{Title: msg("page.dungeon"), Columns: [][]domain.Block{
		{b.clockBlock(d, company), timerBlock(company)},
		{marchingBlock(company), lootBlock(w, d, living(company))},
	}}
}

func (b *book) clockBlock(d *delve, company []person) domain.Block {
	tile := func(key string, rule domain.RuleID, n int) domain.Value {
		return domain.Value{Key: key, Label: msg("value." + key), Number: n, Rule: rule}
	}
	light := tile("light", ruleDungeonTurn, 0)
	light.Text = msg("note.dark")
	var speakers []domain.Option
	for _, p := range living(company) {
		speakers = append(
			speakers,
			domain.Option{ID: string(p.ID), Label: p.Title(), Detail: text.Of("CHA " + signed(p.modifier(charisma)))},
		)
	}
	for _, p := range company {
		for _, c := range p.Conditions {
			if c.Light && c.Rounds == 0 {
				light.Number, light.Text = unlimited, c.label()
			} else if c.Light && c.Rounds > light.Number {
				light.Number, light.Text = c.Rounds, c.left()
			}
		}
	}
	block := domain.Block{
		Title: msg("block.time"),
		Tiles: []domain.Value{tile("turns", ruleDungeonTurn, d.Turns), light},
	}
	if every := b.checksEvery(); every > 0 {
		due := tile("next-check", ruleWandering, 0)
		due.Text = msg("note.turns", max(every-d.Quiet, 1))
		block.Tiles = append(block.Tiles, due)
	}
	if walkers := living(company); len(walkers) > 0 {
		slowest := slices.MinFunc(walkers, func(a, b person) int { return a.speed().Total() - b.speed().Total() })
		speed := tile("party-speed", ruleLoad, slowest.speed().Total())
		speed.Terms = domain.Terms{{Amount: speed.Number, Label: slowest.Title(), Rule: ruleLoad}}
		block.Tiles = append(block.Tiles, speed)
	}
	speakers = append(speakers, domain.Option{ID: "nobody", Label: msg("note.nobody")})
	block.Actions = []domain.Action{
		{
			Label:   msg("action.delve"),
			Detail:  msg("hint.delve"),
			Rule:    ruleDungeonTurn,
			Command: domain.Command{Verb: verbDelve},
			Primary: true,
		},
		{Label: msg("action.wander"), Rule: ruleWandering, Command: domain.Command{Verb: verbWander}},
		{
			Label:   msg("action.react"),
			Rule:    ruleReaction,
			Command: domain.Command{Verb: verbReact},
			Inputs:  []domain.Field{words.Input("modifier", domain.NumberField, ""), words.Pick("speaker", speakers)},
		},
	}
	return block
}

func timerBlock(company []person) domain.Block {
	block := domain.Block{
		Title:    msg("block.timers"),
		Headings: words.Headings("", "who", "left"),
		Empty:    msg("empty.timers"),
	}
	for _, p := range company {
		for _, c := range p.Conditions {
			if c.Rounds > 0 || c.Light {
				row := textRow(c.label(), p.Title(), c.left())
				row.Strong, row.Actions = c.Rounds > 0 &&
					c.Rounds <= roundsATurn, []domain.Action{
					p.action("put-out", ruleDungeonTurn, verbLift, string(c.ID)),
				}
				block.Rows = append(block.Rows, row)
			}
		}
		for _, i := range p.Items {
			if i.Burns > 0 && (i.Fuel != "" || i.Count > 0) && !p.dead() {
				block.Actions = append(block.Actions, domain.Action{
					Label:   msg("action.kindle-for", p.Title(), i.Name),
					Cost:    when(i.Fuel == "", msg("note.times", i.Count)),
					Rule:    ruleDungeonTurn,
					Command: p.command(verbKindle, i.Key),
				})
			}
		}
	}
	return block
}

func marchingBlock(company []person) domain.Block {
	block := domain.Block{
		Title:    msg("block.marching"),
		Headings: words.Headings("", "hp", "ac", "speed"),
		Empty:    msg("empty.company"),
	}
	for _, p := range company {
		row := textRow(
			p.Title(),
			text.Join("/", text.Of(max(p.hp(), 0)), text.Of(p.mostHP().Total())),
			p.acValue(),
			p.speedValue(),
		)
		up := p.action("forward", "", verbMarch, "")
		down := p.action("back", "", verbMarch, "")
		up.Command.Number, down.Command.Number = -1, 1
		row.Actions = []domain.Action{up, down}
		block.Rows = append(block.Rows, row)
	}
	return block
}

func lootBlock(w *domain.World, d *delve, company []person) domain.Block {
	block := domain.Block{
		Title:    msg("block.loot"),
		Headings: words.Headings("", "gp", "cn", "bearer"),
		Empty:    msg("empty.loot"),
	}
	for _, l := range d.Loot {
		bearer := msg("note.bearers", len(l.Bearers))
		if c := w.Character(l.Bearers[0]); c != nil && len(l.Bearers) == 1 {
			bearer = c.Title()
		}
		row := textRow(l.label(), l.Value, l.Weight, bearer)
		row.Actions = []domain.Action{
			{
				Label:   msg("action.lose-loot"),
				Rule:    ruleLoot,
				Command: domain.Command{Verb: verbLoseLoot, Item: l.Key},
				Rare:    true,
			},
		}
		block.Rows = append(block.Rows, row)
	}
	if len(company) > 0 {
		block.Actions = lootActions(d, company)
	}
	return block
}

func lootActions(d *delve, company []person) []domain.Action {
	ids := idsOf(company)
	actions := []domain.Action{{
		Label:   msg("action.loot"),
		Detail:  msg("hint.loot"),
		Rule:    ruleLoot,
		Command: domain.Command{Verb: verbLoot, Who: ids},
		Among:   ids,
		Inputs: []domain.Field{
			words.Input(
				"treasure",
				domain.LineField,
				"",
			),
			words.Input("value", domain.NumberField, ""),
			words.Input("loot-weight", domain.NumberField, ""),
		},
	}}
	if len(d.Loot) > 0 {
		actions = append(actions, domain.Action{
			Label:   msg("action.divide"),
			Detail:  msg("hint.divide"),
			Rule:    ruleLoot,
			Command: domain.Command{Verb: verbDivide, Who: ids},
			Among:   ids,
		})
	}
	return actions
}
