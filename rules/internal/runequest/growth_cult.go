package runequest

import (
	"cmp"
	"maps"
	"slices"

	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// cultRank is a character's place in a cult.
type cultRank string

const (
	initiate cultRank = "initiate"
	priest   cultRank = "priest"
	runeLord cultRank = "rune-lord"
)

// isInitiate reports whether p is an initiate, or of a higher rank.
func (p person) isInitiate() bool { return p.CultRank != "" }

// regainsDivineMagic reports whether p can pray for a divine spell that has been cast.
func (p person) regainsDivineMagic() bool { return p.CultRank == priest }

// requirement is one thing that a cult asks of a priest or a rune lord.
type requirement struct {
	label        text.Msg
	have, needed int
	// noBox is set if experience cannot raise it.
	noBox bool
}

// requirements lists what a cult asks for p's goal, the highest skills first.
func (p person) requirements(c cult) []requirement {
	needed := c.Priest
	if p.Goal == runeLord {
		needed = c.Lord
	}
	highestFirst := func(a, b string) int { return cmp.Or(needed[b]-needed[a], cmp.Compare(a, b)) }

	var list []requirement
	for _, id := range slices.SortedFunc(maps.Keys(needed), highestFirst) {
		s := p.skill(id)
		list = append(list, requirement{
			label:  s.Name.Msg(),
			have:   p.qualifyingSkill(s),
			needed: needed[id],
			noBox:  s.NoBox,
		})
	}
	if p.Goal == priest {
		list = append(
			list,
			requirement{label: msg("field.ritual"), have: p.ritualTotal(), needed: c.Ritual, noBox: true},
			requirement{label: msg("field.divine-points"), have: p.divinePoints(), needed: c.Divine},
		)
	}
	return list
}

// qualifyingSkill returns a skill as a cult counts it: with its category modifier, but
// with no spell or ENC.
func (p person) qualifyingSkill(s skill) int {
	written := p.writtenSkill(s)
	if written <= 0 {
		return written
	}
	return written + p.naturalModifier(s.Category)
}

func (p person) ritualTotal() int {
	total := 0
	for _, s := range p.allSkills() {
		if s.Category == categoryMagic {
			total += p.qualifyingSkill(s)
		}
	}
	return total
}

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
