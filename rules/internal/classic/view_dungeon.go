package classic

import (
	"math"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// dungeonPage is the Session screen's page for exploring.
func (b *rulebook) dungeonPage(w *domain.World) domain.Page {
	people := b.marchingOrder(w)
	return newPage(
		msg("page.dungeon"),
		append(b.meetingBlocks(w), b.timeBlock(w, people), timersBlock(people), overlandBlock(w, living(people))),
		slices.Concat(b.treasureBlocks(w), []domain.Block{marchingOrderBlock(people), b.retainersBlock(w)}),
	)
}

func (b *rulebook) timeBlock(w *domain.World, people []person) domain.Block {
	party := partyOf(w.Campaign)
	tiles := []domain.Value{fixedValue("turns", ruleDungeonTurn, party.Turns), lightValue(people)}
	if interval := b.turnsPerWanderingCheck(); interval > 0 {
		nextCheck := fixedValue("next-check", ruleWandering, 0)
		nextCheck.Text = msg("note.turns", max(interval-party.TurnsSinceCheck, 1))
		tiles = append(tiles, nextCheck)
	}
	alive := living(people)
	if len(alive) > 0 {
		tiles = append(tiles, partySpeedValue(alive))
	}

	passTurn := verbDungeonTurn.Action(nobody, msg("action.delve"), ruleDungeonTurn, rulekit.None{})
	passTurn.Detail = msg("hint.delve")
	passTurn.Primary = party.Meeting == nil
	if !passTurn.Primary {
		passTurn.Label = msg("room.pass-turn")
	}
	wandering := verbWanderingCheck.Action(nobody, msg("action.wander"), ruleWandering, rulekit.None{})
	block := domain.Block{
		Title:   msg("block.time"),
		Tiles:   tiles,
		Fields:  []domain.Field{wanderingTableField(w)},
		Actions: append([]domain.Action{passTurn, wandering, reactionAction(alive)}, anywhereActions(people)...),
	}
	if party.Turns == 0 && w.ExploredMap() == nil {
		block.Note = msg("room.map-hint")
	}
	block.Actions = append(block.Actions, rulekit.Rare(bringWanderersAction())...)
	if party.Turns > party.TurnsAtHome || len(b.retainers(w)) > 0 {
		end := verbEndAdventure.Action(nobody, msg("room.end-adventure"), ruleRetainers, rulekit.None{})
		end.Detail = msg("room.end-adventure-hint")
		block.Actions = append(block.Actions, rulekit.Rare(end)...)
	}
	return block
}

// anywhereActions are for a corridor, or a dungeon whose text is not in the program.
func anywhereActions(people []person) []domain.Action {
	v := roomView{able: rulekit.Filter(people, person.canAct)}
	ram := v.ramActions(stuckDoor)
	for i := range ram {
		ram[i].Label = msg("room.ram-any")
	}
	return slices.Concat(v.listenActions(), v.searchActions(), v.forceActions(), ram)
}

// endlessLight is the number of the light's tile while a light has no end.
const endlessLight = math.MaxInt32

// lightValue shows the party's light that will last longest.
func lightValue(people []person) domain.Value {
	value := fixedValue("light", ruleDungeonTurn, 0)
	value.Text = msg("note.dark")
	for _, p := range people {
		for _, c := range p.Conditions {
			if !c.GivesLight {
				continue
			}
			if c.Rounds == 0 {
				value.Number = endlessLight
				value.Text = c.label()
			} else if c.Rounds > value.Number {
				value.Number = c.Rounds
				value.Text = c.timeLeft()
			}
		}
	}
	return value
}

// partySpeedValue shows the speed of the slowest, and who that is.
func partySpeedValue(people []person) domain.Value {
	slowest := slices.MinFunc(people, func(a, b person) int { return a.speed().Total() - b.speed().Total() })
	value := fixedValue("party-speed", ruleLoad, slowest.speed().Total())
	value.Terms = domain.Terms{{Amount: value.Number, Label: slowest.Title(), Rule: ruleLoad}}
	return value
}

func reactionAction(speakers []person) domain.Action {
	var options []domain.Option
	for _, p := range speakers {
		options = append(options, domain.Option{
			ID:     string(p.ID),
			Label:  p.Title(),
			Detail: text.Of("CHA " + rulekit.Signed(p.modifier(charisma))),
		})
	}
	options = append(options, domain.Option{ID: "nobody", Label: msg("note.nobody")})
	choices := rulekit.Choices("speaker", options)
	return verbReaction.Action(nobody, msg("action.react"), ruleReaction, reactionArgs{}, choices)
}

// timersBlock lists the lights and whatever is running down, and offers to light more.
func timersBlock(people []person) domain.Block {
	block := domain.Block{
		Title:    msg("block.timers"),
		Headings: messages.Headings("", "who", "left"),
		Empty:    msg("empty.timers"),
	}
	for _, p := range people {
		for _, c := range p.Conditions {
			if c.isTimed() || c.GivesLight {
				block.Rows = append(block.Rows, p.timerRow(c))
			}
		}
		if !p.isDead() {
			block.Actions = append(block.Actions, p.lightActions()...)
		}
	}
	return block
}

// timerRow stands out if the next turn will end the condition.
func (p person) timerRow(c condition) domain.Row {
	end := verbEndCondition.Action(p, msg("action.put-out"), ruleDungeonTurn, endConditionArgs{Condition: c.ID})
	row := tableRow(c.label(), p.Title(), c.timeLeft())
	row.Strong = c.endsWithin(roundsPerTurn)
	row.Actions = []domain.Action{end}
	return row
}

// lightActions offer p's lanterns, and the torches that p has left.
func (p person) lightActions() []domain.Action {
	var actions []domain.Action
	for _, i := range p.Items {
		burnsItself := i.Fuel == ""
		if !i.isLight() || (burnsItself && i.Count == 0) {
			continue
		}
		action := verbLight.Action(p, msg("action.kindle-for", p.Title(), i.Name), ruleDungeonTurn, keyArgs{Key: i.Key})
		if burnsItself {
			action.Cost = msg("note.times", i.Count)
		}
		actions = append(actions, action)
	}
	return actions
}

func marchingOrderBlock(people []person) domain.Block {
	block := domain.Block{
		Title:    msg("block.marching"),
		Headings: messages.Headings("", "hp", "ac", "speed"),
		Empty:    msg("empty.company"),
	}
	for _, p := range people {
		hp := text.Join("/", text.Of(p.hp()), text.Of(p.maxHP().Total()))
		row := tableRow(p.Title(), hp, p.acValue(), p.speedValue())
		row.Actions = []domain.Action{
			verbChangeMarchingOrder.Action(p, msg("action.forward"), "", marchingArgs{Places: -1}),
			verbChangeMarchingOrder.Action(p, msg("action.back"), "", marchingArgs{Places: 1}),
		}
		block.Rows = append(block.Rows, row)
	}
	return block
}
