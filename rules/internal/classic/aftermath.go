package classic

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/aftermath"
	"takuban/rules/internal/money"
)

var afterFight = aftermath.Rules{
	Possessions:  possessions,
	HealingSkill: skillHealing,
	IsTreatment:  isTreatment,
	Experience:   experienceEarned,
}

func isTreatment(w *domain.World, healer *domain.Character, action domain.Action) bool {
	if action.Command.Verb != verbCast.ID() {
		return action.Command.Verb == verbTreat.ID()
	}
	p := personIn(w, healer)
	args, _ := verbCast.Parse(action.Command) // the card has just made it
	slot, err := p.findSpellSlot(args.Slot)
	if err != nil || slot.item != nil && slot.item.isUnidentified() {
		return false
	}
	kind := p.book.spellIn(slot).Kind
	return kind == spellCure || kind == spellRestore
}

// experienceEarned lists the foes and the treasure whose experience has not been shared yet.
func experienceEarned(w *domain.World, _ []domain.ID) domain.Block {
	party := partyOf(w.Campaign)
	block := domain.Block{Empty: msg("empty.unshared")}
	for _, source := range party.earnedXP() {
		if source.XP > 0 {
			block.Rows = append(block.Rows, tableRow(source.Name, msg("note.xp", source.XP)))
		}
	}
	if people := rulebookOf(w.Campaign).sharersOfXP(w); len(people) > 0 {
		block.Actions = []domain.Action{shareXPAction(party, people)}
	}
	return block
}

// Found implements possession.Treasurer. Treasure is worth 1 XP for each whole gold piece,
// once it is home.
func (possessionGame) Found(s *domain.Step, name text.Msg, worth money.Amount) []domain.Effect {
	party := s.Before.Party()
	if worth < goldPiece || len(party) == 0 {
		return nil
	}
	earned := xpSource{Key: string(s.NewID()), Name: name, XP: int(worth / goldPiece), IsTreasure: true, Away: true}
	member := newGame(s).partyMember(party[0])
	return []domain.Effect{member.changeUnsharedXP(listChange[xpSource]{Added: []xpSource{earned}})}
}

// Aftermath implements domain.Looter.
func (system System) Aftermath(w *domain.World, e *domain.Encounter) domain.Page {
	page := afterFight.Page(system, w, e)
	if e.Phase == domain.Over {
		loot := &page.Columns[len(page.Columns)-1]
		*loot = append(rulebookOf(w.Campaign).treasureAfterFight(w, e), *loot...)
	}
	return page
}

// SaveLoot implements domain.Looter.
func (System) SaveLoot(s *domain.Step, e *domain.Encounter, leaving []domain.ID, withPlace bool) {
	possessions.SaveLoot(s, e, leaving, withPlace)
}
