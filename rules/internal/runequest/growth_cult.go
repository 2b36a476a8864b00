package runequest

import (
	"takuban/domain/dice"
	"takuban/rules/internal/rulekit"
)

// checkPOWOffered fails unless p can give up so much POW and keep a point.
func (p person) checkPOWOffered(points int) error {
	return checkRange(points, 1, max(p.naturalStat(statPOW)-1, 0))
}

type sacrificeArgs struct {
	Spell string `from:"value" ask:"spell"`
	POW   int    `input:"points" ask:"points" required:"true"`
}

const verbSacrifice rulekit.Verb[sacrificeArgs] = "runequest:sacrifice"

// sacrifice gives POW for as many points of a divine spell.
func (g *game) sacrifice(p person, args sacrificeArgs) error {
	s, err := rulekit.FindEntry(g.rules.Spells, args.Spell)
	if err != nil {
		return err
	}
	if err := p.checkPOWOffered(args.POW); err != nil {
		return err
	}
	spent := p.raise(string(statPOW), -args.POW)
	learned := rulekit.InLedger(spellPointsEffect.Add(p, s.ID, s.Name.Msg(), args.POW))
	g.Log(p, ruleRuneLevel, msg("sacrifices", p.Title()), spent, learned)
	return nil
}

type enchantArgs struct {
	Weapon string `from:"value" ask:"weapon"`
	POW    int    `input:"points" ask:"points" required:"true"`
}

const verbEnchant rulekit.Verb[enchantArgs] = "runequest:enchant"

// enchant gives a weapon 1D6 AP for each point of POW.
func (g *game) enchant(p person, args enchantArgs) error {
	w := p.ownedWeapon(args.Weapon)
	if w == nil {
		return unknownItem(args.Weapon)
	}
	if err := p.checkPOWOffered(args.POW); err != nil {
		return err
	}
	label := msg("ap-of", w.Name)
	gain := g.RollDice(p, ruleMaxAP, label, dice.D(min(args.POW, dice.MaxDice), 6))
	spent := p.raise(string(statPOW), -args.POW)
	hardened := rulekit.InLedger(enchantmentEffect.Add(p, w.Key, label, gain))
	g.Log(p, ruleRuneLevel, msg("enchants", p.Title()), spent, hardened)
	return nil
}
