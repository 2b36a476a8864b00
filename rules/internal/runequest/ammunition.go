package runequest

import (
	"maps"
	"slices"

	"takuban/domain"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

var optionAmmunition = possession.AmmunitionOption(ruleAmmunition, false)

// ammunitionByClass says what each class of weapon shoots.
var ammunitionByClass = map[string]possession.Ammunition{
	"bow":      possession.Arrows,
	"crossbow": possession.Bolts,
	"sling":    possession.Stones,
}

// supplyFor returns what p has to shoot from a weapon, which is zero unless that is counted.
func (p person) supplyFor(w *ownWeapon) possession.Supply {
	if !p.rules.countsAmmunition {
		return possession.Supply{}
	}
	return possession.Supply{Who: p.Character, Kind: ammunitionByClass[w.Class], Items: p.Items}
}

// ammunitionRefusal says that p has too little for a shot after those already planned, or is nil.
func (p person) ammunitionRefusal(w *ownWeapon, planned []plannedAction) *domain.Refusal {
	shots := 1
	for _, a := range planned {
		if !a.Done && a.isAttackWith(w.Key) {
			shots++
		}
	}
	return p.supplyFor(w).Refusal(ruleAmmunition, shots)
}

// missedShotsEffect counts the shots of a kind of ammunition that have missed in this fight.
var missedShotsEffect = rulekit.Counter[person, rulekit.NoData]{
	ID:     "missed",
	Get:    func(p person, kind string) int { return p.MissedShots[kind] },
	Set:    func(p person, kind string, n int) { rulekit.Put(&p.MissedShots, kind, n) },
	Limits: func(person, string) (low, high int) { return 0, rulekit.MaxNumber },
}

func (g *game) noteMissedShot(p person, w *ownWeapon) {
	counted := missedShotsEffect.Add(p, string(ammunitionByClass[w.Class]), msg("missed-shots"), 1)
	g.Report(p, domain.Event{Rule: ruleAmmunition, Head: p.Title(), Effects: []domain.Effect{counted}, Aside: true})
}

// recoverAmmunition gives back half of the shots that missed, rounded down, to someone who has not fled.
func (g *game) recoverAmmunition(p person) {
	for _, kind := range slices.Sorted(maps.Keys(p.MissedShots)) {
		missed := p.MissedShots[kind]
		found := missed / 2
		if p.is(fled) {
			found = 0
		}
		supply := possession.Supply{Who: p.Character, Kind: possession.Ammunition(kind), Items: p.Items}
		effects := possessions.Recover(g.Step, supply, found)
		effects = append(effects, missedShotsEffect.Add(p, kind, msg("missed-shots"), -missed))
		g.Log(p, ruleAmmunition, msg("recovers", p.Title(), found, missed), effects...)
	}
}
