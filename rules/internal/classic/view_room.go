package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Room implements domain.Explorer.
func (System) Room(w *domain.World, scene *domain.Scene) []domain.Block {
	b := rulebookOf(w.Campaign)
	r, isRoom := b.roomIn(w, scene)
	if !isRoom {
		return nil
	}
	people := b.marchingOrder(w)
	v := roomView{room: r, able: rulekit.Filter(people, person.canAct)}
	blocks := append(b.meetingBlocks(w), v.turnBlock(partyOf(w.Campaign), people))
	for _, door := range r.doors {
		blocks = append(blocks, v.doorBlock(door))
	}
	if len(r.monsters) > 0 {
		blocks = append(blocks, v.monstersBlock())
	}
	for _, t := range r.traps {
		blocks = append(blocks, v.trapBlock(t))
	}
	return append(blocks, v.treasureBlocks(b)...)
}

// roomView describes a room, or with the zero room what can be done anywhere.
type roomView struct {
	room
	// able are those of the party who can act, in marching order.
	able []person
}

// turnBlock has the turn and the light, and what can be done in any room.
func (v roomView) turnBlock(party *partyState, people []person) domain.Block {
	block := domain.Block{
		Title:   msg("room.turn-and-light", party.Turns, lightValue(people).Text),
		Actions: slices.Concat(v.listenActions(), v.searchActions()),
	}
	passTurn := verbDungeonTurn.Action(nobody, msg("room.pass-turn"), ruleDungeonTurn, rulekit.None{})
	passTurn.Detail = msg("hint.delve")
	block.Actions = append(block.Actions, passTurn)

	var lights []domain.Action
	for _, p := range v.able {
		lights = append(lights, p.lightActions()...)
	}
	lights = rulekit.Rare(lights...)
	if len(lights) > 0 && lightValue(people).Number <= roundsPerTurn {
		lights[0].Rare = false
	}
	rare := slices.Concat(v.forceActions(), []domain.Action{reactionAction(v.able), bringWanderersAction()})
	if len(v.marksSet()) > 0 {
		rare = append(rare, verbRestock.Action(nobody, msg("room.restock"), ruleRooms, roomArgs{Room: v.id()}))
	}
	block.Actions = slices.Concat(block.Actions, lights, rulekit.Rare(rare...))
	return block
}

// by returns the arguments for some people in the room.
func (v roomView) by(people ...person) exploreArgs {
	return exploreArgs{Who: idsOf(people), Room: v.id()}
}

// among lets the GM pick who does something, out of some people. With none there is no action.
func among(action domain.Action, people []person) []domain.Action {
	if len(people) == 0 {
		return nil
	}
	action.Among = idsOf(people)
	return []domain.Action{action}
}

// best returns the first of the able who scores highest, alone, or nobody at all.
func (v roomView) best(score func(person) int) []person {
	if len(v.able) == 0 {
		return nil
	}
	return []person{slices.MaxFunc(v.able, func(a, b person) int { return score(a) - score(b) })}
}

// listeningPercent is near enough to compare listeners by.
func (p person) listeningPercent() int {
	if p.class().IsThief {
		return p.thiefTerms(hearNoise).Total()
	}
	return p.facesFor(classDwarf, classElf, classHalfling) * 100 / 6
}

func (v roomView) listenActions() []domain.Action {
	action := verbListen.Action(nobody, msg("room.listen"), ruleListening, v.by(v.best(person.listeningPercent)...))
	action.Detail = msg("room.listen-hint")
	return among(action, v.able)
}

func (v roomView) searchActions() []domain.Action {
	args := searchArgs{exploreArgs: v.by(v.able...), Feet: feetSearchedPerTurn}
	action := verbSearch.Action(nobody, msg("room.search"), ruleSearching, args)
	action.Detail = msg("room.search-hint")
	return among(action, v.able)
}

func (v roomView) forceActions() []domain.Action {
	strongest := v.best(func(p person) int { return p.Scores[strength] })
	action := verbForceDoor.Action(nobody, msg("room.force"), ruleDoors, v.by(strongest...))
	action.Detail = msg("room.force-hint")
	return among(action, v.able)
}

// ramActions has one action if anyone carries a ram.
func (v roomView) ramActions(door doorKind) []domain.Action {
	at := slices.IndexFunc(v.able, person.canBreakDoors)
	if at < 0 {
		return nil
	}
	return []domain.Action{
		verbBreakDoor.Action(v.able[at], msg("room.ram"), ruleGear, doorArgs{Room: v.id(), Door: door}),
	}
}

// thieves lists those who have a thief's abilities, and have not had their try.
func (v roomView) thieves(tried func(person) roomMark) []person {
	return rulekit.Filter(v.able, func(p person) bool { return p.class().IsThief && !v.has(tried(p)) })
}

func (v roomView) doorBlock(door doorKind) domain.Block {
	if v.has(door.opened()) {
		return domain.Block{Title: door.label(), Note: msg("room.opened-" + string(door))}
	}
	block := domain.Block{Title: door.label()}
	switch door {
	case stuckDoor:
		block.Actions = append(v.forceActions(), v.ramActions(door)...)
	case lockedDoor:
		for _, thief := range v.thieves(pickedBy) {
			label := msg("room.by", thief.Title(), openLocks.label())
			block.Actions = append(block.Actions, verbPickLock.Action(nobody, label, ruleDoors, v.by(thief)))
		}
		block.Actions = append(block.Actions, v.ramActions(door)...)
	case secretDoor:
		block.Note = msg("room.state-hidden")
	}
	open := verbOpenDoor.Action(nobody, msg("room.open"), ruleDoors, doorArgs{Room: v.id(), Door: door})
	open.Detail = msg("room.open-hint")
	block.Actions = append(block.Actions, rulekit.Rare(open)...)
	return block
}

func (v roomView) monstersBlock() domain.Block {
	block := domain.Block{Title: msg("room.monsters")}
	if slices.ContainsFunc(v.monsters, v.hasAnyLeft) {
		args := fightRoomArgs{roomArgs: roomArgs{Room: v.id()}}
		block.Actions = append(
			block.Actions,
			beginningFight(verbFightRoom.Action(nobody, msg("meeting.fight"), ruleRooms, args)),
		)
	}
	var labels []text.Msg
	for _, m := range v.monsters {
		left, isKnown := v.left(m)
		switch {
		case !isKnown:
			labels = append(labels, msg("meeting.count", m.Name, m.count))
		case left == 0:
			labels = append(labels, msg("room.none-left", m.Name))
		default:
			labels = append(labels, msg("meeting.count", m.Name, left))
		}
		args := monstersLeftArgs{roomArgs: roomArgs{Room: v.id()}, Kind: m.key(), Left: left}
		change := verbSetMonstersLeft.Action(nobody, msg("room.set-left", m.Name), ruleRooms, args)
		block.Actions = append(block.Actions, rulekit.Rare(change)...)
	}
	block.Note = text.Dots(text.List(labels...), rulekit.MsgIf(v.has(markAlerted), msg("room.alert")))
	return block
}

// beginningFight marks an action that makes foes and fights them.
func beginningFight(action domain.Action) domain.Action {
	action.BeginsFight = true
	action.NeedsLanguage = true
	return action
}

func (v roomView) trapBlock(t trap) domain.Block {
	state := v.stateOf(t)
	block := domain.Block{Title: t.label(), Note: text.Dots(msg("room.state-"+string(state)), t.effect())}
	argsFor := func(people ...person) trapArgs { return trapArgs{exploreArgs: v.by(people...), Trap: t.number} }

	if state == trapFound {
		for _, thief := range v.thieves(t.triedBy) {
			label := msg("room.by", thief.Title(), removeTraps.label())
			block.Actions = append(block.Actions, verbRemoveTrap.Action(nobody, label, ruleTraps, argsFor(thief)))
		}
	}
	if state == trapHidden && !t.isSmall {
		pass := verbPassTrap.Action(nobody, msg("room.pass"), ruleTraps, argsFor(v.able...))
		pass.Detail = text.Dots(msg("room.springs-up-to", t.springsUpTo), msg("room.pass-hint"))
		block.Actions = append(block.Actions, among(pass, v.able)...)
	}
	if state != trapRemoved {
		leader := v.able[:min(len(v.able), 1)]
		spring := verbSpringTrap.Action(nobody, msg("room.spring"), ruleTraps, argsFor(leader...))
		spring.Rare = state != trapHidden
		block.Actions = append(block.Actions, among(spring, v.able)...)
	}
	return block
}
