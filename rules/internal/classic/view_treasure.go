package classic

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// treasureBlocks show what lies in the place that was last touched, what the party carries, and
// what was left in other places. Only the second is always there.
func (b *rulebook) treasureBlocks(w *domain.World) []domain.Block {
	party := partyOf(w.Campaign)
	people := b.marchingOrder(w)
	var places []string
	for _, l := range slices.Backward(party.Loot) {
		if !l.isCarried() && !slices.Contains(places, l.Where) {
			places = append(places, l.Where)
		}
	}
	carried := carriedBlock(w, party, people)
	if len(places) == 0 {
		return []domain.Block{carried}
	}
	blocks := append(lyingBlocks(party, places[0], people), carried)
	if len(places) > 1 {
		blocks = append(blocks, leftBehindBlock(party, places[1:]))
	}
	return blocks
}

// lootBlocksAt shows what lies in one place. It is empty if nothing does.
func (b *rulebook) lootBlocksAt(w *domain.World, where string) []domain.Block {
	party := partyOf(w.Campaign)
	if len(party.lootAt(where)) == 0 {
		return nil
	}
	return lyingBlocks(party, where, b.marchingOrder(w))
}

func placeMsg(where string) text.Msg {
	if where == "" {
		return msg("note.here")
	}
	return text.Of(where)
}

func weightOf(list []loot) int {
	weight := 0
	for _, l := range list {
		weight += l.Weight
	}
	return weight
}

func totalsMsg(list []loot) text.Msg {
	return msg("note.gp-cn", int(worthOf(list)/goldPiece), weightOf(list))
}

// gmLabel is label with the truth about a magic item.
func (l loot) gmLabel() text.Msg {
	if l.Item != nil && l.Item.isEnchanted() {
		return l.Item.trueName().Msg()
	}
	return l.label()
}

// unidentifiedMsg says what the players know of the unidentified items among some loot, if there are any.
func unidentifiedMsg(all []loot) text.Msg {
	unidentified := rulekit.Filter(all, func(l loot) bool { return l.Item != nil && l.Item.isUnidentified() })
	return rulekit.MsgIf(len(unidentified) > 0, msg("note.unidentified", labelsOf(unidentified)))
}

// valueMsg is the worth in gold, which a magic item does not have.
func (l loot) valueMsg() text.Msg {
	if l.worth() == 0 {
		return text.Of("—")
	}
	return text.Of(int(l.worth() / goldPiece))
}

// takeActions take what can be carried from a place: at the usual speed, or rarely at another.
func takeActions(where string) []domain.Action {
	usual := verbTakeAll.Action(
		nobody,
		msg("action.take-all"),
		ruleLoot,
		takeAllArgs{Where: where, Speed: usualCarryingSpeed},
	)
	usual.Detail = msg("hint.take-all", usualCarryingSpeed)
	actions := []domain.Action{usual}
	for _, row := range loadLimits {
		if row.speed != usualCarryingSpeed {
			args := takeAllArgs{Where: where, Speed: row.speed}
			actions = append(
				actions,
				rulekit.Rare(verbTakeAll.Action(nobody, msg("action.take-at", row.speed), ruleLoot, args))...)
		}
	}
	return actions
}

// lyingBlocks has the buttons above the list, which a great hoard makes longer than the screen.
func lyingBlocks(party *partyState, where string, people []person) []domain.Block {
	lying := party.lootAt(where)
	slices.SortStableFunc(lying, mostPreciousFirst)
	head := domain.Block{
		Title:   msg("block.lying", placeMsg(where)),
		Note:    text.Dots(totalsMsg(lying), unidentifiedMsg(lying)),
		Actions: takeActions(where),
	}
	list := domain.Block{Headings: messages.Headings("", "gp", "cn")}
	for _, l := range lying {
		row := tableRow(l.gmLabel(), l.valueMsg(), l.Weight)
		row.Actions = l.actions(people)
		list.Rows = append(list.Rows, row)
	}
	return []domain.Block{head, list}
}

func leftBehindBlock(party *partyState, places []string) domain.Block {
	block := domain.Block{Title: msg("block.left-behind")}
	for _, where := range places {
		lying := party.lootAt(where)
		row := tableRow(placeMsg(where), totalsMsg(lying))
		row.Actions = rulekit.Rare(takeActions(where)...)
		block.Rows = append(block.Rows, row)
	}
	return block
}

func carriedBlock(w *domain.World, party *partyState, people []person) domain.Block {
	carried := party.carriedLoot()
	slices.SortStableFunc(carried, mostPreciousFirst)
	capacity := muleCapacity(people)
	block := domain.Block{
		Title:    msg("block.loot"),
		Headings: messages.Headings("", "gp", "cn", "bearer"),
		Empty:    msg("empty.loot"),
		Actions:  lootActions(party, people),
		Note: text.Dots(
			rulekit.MsgIf(len(carried) > 1, totalsMsg(carried)),
			rulekit.MsgIf(capacity > 0 || party.muleLoad() > 0, msg("note.mule-load", party.muleLoad(), capacity)),
			rulekit.MsgIf(party.awayXP() > 0, msg("note.away-xp", party.awayXP())),
		),
	}
	for _, l := range carried {
		row := tableRow(l.gmLabel(), l.valueMsg(), l.Weight, l.bearersMsg(w))
		row.Actions = l.actions(people)
		block.Rows = append(block.Rows, row)
	}
	return block
}

func (l loot) bearersMsg(w *domain.World) text.Msg {
	if l.OnMule {
		return msg("note.mules")
	}
	if c := w.Character(l.Bearers[0]); c != nil && len(l.Bearers) == 1 {
		return c.Title()
	}
	return msg("note.bearers", len(l.Bearers))
}

// actions are all rare, but for giving someone an item.
func (l loot) actions(people []person) []domain.Action {
	move := func(label, to string) domain.Action {
		args := moveLootArgs{Key: l.Key, To: to}
		return verbMoveLoot.Action(
			nobody,
			msg("action."+label),
			ruleLoot,
			args,
			rulekit.Fixed("units"),
			rulekit.Fixed("carrier"),
		)
	}
	var actions []domain.Action
	if l.isCarried() {
		actions = append(actions, move("leave-loot", toGround))
	} else {
		actions = append(actions, move("take-loot", toEveryone))
	}
	ends := []domain.Option{{ID: toEveryone, Label: msg("note.everyone")}}
	if muleCapacity(people) > 0 {
		ends = append(ends, domain.Option{ID: toMules, Label: msg("note.mules")})
		if !l.OnMule {
			actions = append(actions, move("load-mule", toMules))
		}
	}
	give := verbGiveLoot.Action(nobody, msg("action.give-loot"), ruleLoot, giveLootArgs{Key: l.Key})
	for _, p := range living(people) {
		ends = append(ends, domain.Option{ID: string(p.ID), Label: p.Title()})
		give.Targets = append(give.Targets, domain.Target{Who: p.ID})
	}
	ends = append(ends, domain.Option{ID: toGround, Label: msg("action.leave-loot")})
	some := moveLootArgs{Key: l.Key, Units: new(l.units())}
	actions = append(
		actions,
		verbMoveLoot.Action(nobody, msg("action.move-some"), ruleLoot, some, rulekit.Choices("carrier", ends)),
	)
	isThing := l.Name != "" || l.Item != nil
	if isThing {
		actions = append(actions, verbKeepLoot.Action(nobody, msg("action.keep-loot"), ruleLoot, keyArgs{Key: l.Key}))
	}
	actions = rulekit.Rare(
		append(actions, verbLoseLoot.Action(nobody, msg("action.lose-loot"), ruleLoot, keyArgs{Key: l.Key}))...)
	if isThing && give.Targets != nil {
		give.Rare = l.Item == nil
		actions = append([]domain.Action{give}, actions...)
	}
	return actions
}

// heavyPurse is the most gold that a share is offered to put in a purse.
const heavyPurse = 100

// lootActions add treasure to a place or straight to the party's loads, and bring it home.
func lootActions(party *partyState, marching []person) []domain.Action {
	hint := rulekit.Hint("hoard", msg("hint.hoard"))
	find := verbFindTreasure.Action(nobody, msg("action.find-treasure"), ruleTreasureTypes, findTreasureArgs{}, hint)
	find.Detail = msg("hint.find-treasure")
	return append([]domain.Action{find}, carriedLootActions(party, living(marching))...)
}

// carriedLootActions are those that need no list of what lies about. With no people there are none.
func carriedLootActions(party *partyState, people []person) []domain.Action {
	if len(people) == 0 {
		return nil
	}
	ids := idsOf(people)
	add := verbAddLoot.Action(nobody, msg("action.loot"), ruleLoot, addLootArgs{Bearers: ids})
	add.Detail = msg("hint.loot")
	add.Among = ids
	add.Rare = true
	carried := party.carriedLoot()
	if len(carried) == 0 && party.awayXP() == 0 {
		return []domain.Action{add}
	}
	share := int(worthOf(carried)/goldPiece) / len(people)
	args := divideLootArgs{Among: ids, AsSavings: share > heavyPurse}
	divide := verbDivideLoot.Action(nobody, msg("action.divide"), ruleLoot, args)
	divide.Detail = msg("hint.divide")
	divide.Among = ids
	return []domain.Action{divide, add}
}

// treasureAfterFight offers to roll what the foes carried and what their lair holds, and shows
// the treasure that there is. It is empty if there is neither.
func (b *rulebook) treasureAfterFight(w *domain.World, e *domain.Encounter) []domain.Block {
	var carried, lairs []string
	for _, token := range e.Tokens {
		c := w.Character(token.Who)
		if c == nil || token.Side != domain.Foes || token.Waiting || !b.person(c).isMonster() {
			continue
		}
		foe := b.person(c)
		own, lair := splitTreasureType(foe.Monster.Treasure)
		if own != "" && !foe.canAct() && !foe.hasCondition(fled) {
			carried = append(carried, own)
		}
		if lair != "" && !slices.Contains(lairs, lair) {
			lairs = append(lairs, lair)
		}
	}
	party := partyOf(w.Campaign)
	rolls := domain.Block{Title: msg("topic.treasure")}
	offer := func(source string, written []string) {
		args := findTreasureArgs{
			Written: strings.Join(written, ", "),
			Where:   e.Name,
			Source:  treasureSource(string(e.ID) + "/" + source),
		}
		if len(written) > 0 && !slices.Contains(party.RolledTreasure, args.Source) {
			label := msg(
				"action.roll-"+source,
				strings.Join(slices.Compact(slices.Sorted(slices.Values(written))), ", "),
			)
			rolls.Actions = append(
				rolls.Actions,
				verbFindTreasure.Action(
					nobody,
					label,
					ruleTreasureTypes,
					args,
					rulekit.Fixed("hoard"),
					rulekit.Fixed("treasure-place"),
				),
			)
		}
	}
	offer("carried", carried)
	offer("lair", lairs)
	var blocks []domain.Block
	if rolls.Actions != nil {
		blocks = append(blocks, rolls)
	}
	blocks = append(blocks, b.lootBlocksAt(w, e.Name)...)
	if len(party.carriedLoot()) > 0 || party.awayXP() > 0 {
		blocks = append(blocks, carriedBlock(w, party, b.marchingOrder(w)))
	}
	return blocks
}
