package runequest

import (
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

// ReviseGear implements domain.GearReviser.
func (System) ReviseGear(s *domain.Step, c domain.Comparison) {
	p := readPerson(s.Before, c.Known)
	imported := readPerson(s.Before, c.Imported)
	r := rulekit.Revision{Step: s, Who: c.Known, Take: c.Take}

	p.bearer().Revise(r, imported.bearer())
	p.compareWeapons(imported).Revise(r, &p.Weapons, imported.Weapons)
	p.reviseArmour(r, imported)
	p.compareSpells().Revise(r, &p.Spells, imported.Spells)
	p.reviseSources(r, imported)
	p.Items.Revise(r, imported.Items)
	p.reviseKit(r, imported.Kit)
}

// compareWeapons brings along the attack skill of a weapon that no catalogue has.
func (p person) compareWeapons(imported person) rulekit.ListComparison[ownWeapon] {
	return rulekit.ListComparison[ownWeapon]{
		Key:     listWeapons,
		Name:    func(w ownWeapon) text.Name { return w.Name },
		Figures: func(w ownWeapon) text.Msg { return text.Of(w.Damage.String()) },
		Add: func(w ownWeapon) {
			p.equip(w.weapon)
			if _, isKnown := p.findSkill(w.attackSkill()); !isKnown {
				p.OwnSkills = append(p.OwnSkills, imported.skill(w.attackSkill()))
			}
		},
		Update: func(own *ownWeapon, w ownWeapon) {
			own.Damage = w.Damage
			own.BonusIncluded = w.BonusIncluded
		},
	}
}

func (p person) compareSpells() rulekit.ListComparison[knownSpell] {
	return rulekit.ListComparison[knownSpell]{
		Key:     listSpells,
		Name:    func(s knownSpell) text.Name { return s.Name },
		Figures: func(s knownSpell) text.Msg { return text.Dots(text.M("import.spell"), text.Of(s.Points)) },
		Add:     func(s knownSpell) { p.setSpellPoints(s.spell, s.Points) },
		Update: func(own *knownSpell, s knownSpell) {
			own.Points = s.Points
			own.Spent = min(own.Spent, s.Points)
		},
	}
}

// reviseArmour offers the imported armour of each location that has other AP.
func (p person) reviseArmour(r rulekit.Revision, imported person) {
	for _, l := range p.locations() {
		piece, isGiven := imported.Worn.find(l.ID)
		if !isGiven || piece.AP == p.Worn.on(l.ID).AP {
			continue
		}
		taken := r.Offer(domain.Difference{
			Key:   "armour:" + l.ID,
			Label: l.Name.Msg(),
			From:  msg("ap", p.Worn.on(l.ID).AP),
			To:    msg("ap", piece.AP),
		})
		if !taken {
			continue
		}
		if own, isWorn := p.Worn.find(l.ID); isWorn {
			own.AP = piece.AP
			piece = own
		}
		p.Worn.put(l.ID, piece)
	}
}

// reviseKit offers each line of an imported kit that p's lacks.
func (p person) reviseKit(r rulekit.Revision, imported string) {
	lines := func(kit string) []string { return strings.FieldsFunc(kit, func(c rune) bool { return c == '\n' }) }
	kit := rulekit.ListComparison[string]{
		Key:     "kit",
		Name:    func(line string) text.Name { return text.Name{EN: line} },
		Figures: func(string) text.Msg { return possession.CountLabel(1) },
		Add:     func(line string) { p.Kit = strings.TrimSpace(p.Kit + "\n" + line) },
	}
	kit.Revise(r, new(lines(p.Kit)), lines(imported))
}
