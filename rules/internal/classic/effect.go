package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The kinds of effect. Journals store them.
const (
	effectHP        = "hp"
	effectXP        = "xp"
	effectGold      = "gold"
	effectLevel     = "level"
	effectScore     = "score"
	effectCondition = "condition"
	effectItem      = "item"
	effectCount     = "count"
	effectUses      = "uses"
	effectCast      = "cast"
	effectTreated   = "treated"
	effectRunDown   = "run-down"
	// These three are changes to the party's state, kept on any of its members.
	effectTurn  = "turn"
	effectLoot  = "loot"
	effectTally = "tally"
	// effectRecord changes nothing: it is a reading for the ledger.
	effectRecord = "record"
)

func (p person) effect(kind, key string, label text.Msg, from, to int) domain.Effect {
	if from == to {
		label = msg("note.unchanged", label, to)
	}
	return domain.Effect{Who: p.ID, Kind: kind, Key: key, Label: label, From: from, To: to}
}

// changeHP keeps hit points between 0 and their maximum.
func (p person) changeHP(by int) domain.Effect {
	most := p.mostHP().Total()
	from := max(most-p.Damage, 0)
	to := max(min(from+by, most), 0)
	p.Damage = max(most-to, 0)
	if by < 0 || p.Damage == 0 {
		p.Treated = false
	}
	return p.effect(effectHP, keyHP, msg("value.HP"), from, to)
}

func (p person) changeXP(by int) domain.Effect {
	from := p.XP
	p.XP = max(from+by, 0)
	e := p.effect(effectXP, keyXP, msg("value.XP"), from, p.XP)
	e.Ledger = true
	e.Chart = true
	return e
}

func (p person) changeGold(by int) domain.Effect {
	p.Gold += by
	e := p.effect(effectGold, keyGold, msg("value.gold"), p.Gold-by, p.Gold)
	e.Ledger = true
	return e
}

func (p person) changeLevel(by int) domain.Effect {
	from := p.Level
	p.Level = min(max(from+by, 0), highestLevel)
	p.Advances = rulekit.Without(p.Advances, func(a advance) bool { return a.Level > p.Level })
	e := p.effect(effectLevel, keyLevel, msg("value.level"), from, p.Level)
	e.Ledger = true
	return e
}

// use takes one from a stack of things.
func (p person) use(i *item) domain.Effect {
	i.Count--
	return p.effect(effectCount, i.Key, i.Name.Msg(), i.Count+1, i.Count)
}

// Revert takes an old effect back by its difference, leaving what came later.
func (System) Revert(s *domain.Step, e domain.Effect) {
	g := newGame(s)
	p := g.person(e.Who)
	back := e.From - e.To
	i := p.item(e.Key)
	switch {
	case e.Kind == effectHP:
		p.changeHP(back)
	case e.Kind == effectXP:
		p.changeXP(back)
	case e.Kind == effectGold:
		p.changeGold(back)
	case e.Kind == effectLevel:
		p.changeLevel(back)
	case e.Kind == effectScore:
		rulekit.Put(&p.Scores, ability(e.Key), min(max(p.Scores[ability(e.Key)]+back, 0), highestScore))
	case e.Kind == effectTreated:
		p.Treated = false
	case e.Kind == effectCondition:
		p.relieve(conditionID(e.Key))
		if was := rulekit.DataOf[*condition](e); was != nil {
			p.suffer(*was)
		}
	case e.Kind == effectCast:
		rulekit.Put(&p.Prepared, e.Key, rulekit.DataOf[prepared](e))
	case e.Kind == effectItem:
		p.revertItem(e.Key, rulekit.DataOf[stock](e))
	case e.Kind == effectCount && i != nil:
		i.Count = max(i.Count+back, 0)
	case e.Kind == effectUses && i != nil:
		i.Left = min(max(i.Left+back, 0), i.Uses)
	case e.Kind == effectRunDown:
		p.windBack(conditionID(e.Key), rulekit.DataOf[int](e))
	case e.Kind == effectTurn:
		g.giveBackTurn(rulekit.DataOf[elapsed](e))
	case e.Kind == effectLoot:
		revertList(&g.delve().Loot, rulekit.DataOf[listChange[loot]](e))
	case e.Kind == effectTally:
		revertList(&g.delve().Tally, rulekit.DataOf[listChange[deed]](e))
	}
}

// Reveal has nothing to do, since no secret roll leaves a mark on a sheet.
func (System) Reveal(*domain.Step, domain.Effect) {}

// listChange is what a step did to one of the party's lists.
type listChange[T any] struct {
	Added   []T `json:"added,omitempty"`
	Removed []T `json:"removed,omitempty"`
}

func revertList[T interface{ key() string }](list *[]T, change listChange[T]) {
	*list = append(rulekit.Without(*list, func(entry T) bool {
		return slices.ContainsFunc(change.Added, func(added T) bool { return added.key() == entry.key() })
	}), change.Removed...)
}
