package runequest

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const skillEnchant = "enchant"

// strengthening is an enchantment that makes no source.
const strengthening sourceKind = "strengthening"

type enchantItemArgs struct {
	Kind sourceKind `from:"item"`
	Name string     `input:"name" ask:"source-name"`
	// Spell, Spirit and Location are each for one kind.
	Spell    string     `input:"spell"    ask:"spell"`
	Spirit   spiritKind `input:"spirit"   ask:"spirit-kind"`
	Location string     `input:"location" ask:"location"`
	// POW is given for points of a spell, MP of a matrix or dice of Strengthening.
	POW int `input:"points" ask:"enchanting-pow" range:"0..99" named:"true"`
	// Conditions are separated by commas, and cost 1 POW each.
	Conditions string `input:"conditions" ask:"enchantment-conditions"`
}

const verbEnchantItem rulekit.Verb[enchantItemArgs] = "runequest:enchant-item"

// enchantItem rolls Enchant. It takes an hour for each point of POW, which is lost even on a failure.
func (g *game) enchantItem(p person, args enchantItemArgs) error {
	made, pow, err := p.planEnchantment(args)
	if err != nil {
		return err
	}
	cost := pow + len(rulekit.SplitList(args.Conditions))
	if err := p.checkPOWOffered(cost); err != nil {
		return err
	}
	if err := g.Allow(p.matrixRefusal(made)); err != nil {
		return err
	}

	check := p.skillCheck(p.skill(skillEnchant), ruleEnchanting).withPurpose(p, args.Kind.label())
	check.Title = text.Dots(check.Title, msg("magic.hours", cost))
	check.retake = verbEnchantItem.Retake(p, args)
	result := g.askCheck(check)
	effects := []domain.Effect{p.raise(string(statPOW), -cost)}
	switch {
	case !result.Outcome.Succeeded():
	case args.Kind == strengthening:
		gain := g.RollDice(p, ruleEnchanting, msg("magic.strengthening"), dice.D(pow, 6))
		label := msg("bracketed", msg("magic.strengthening"), p.placeName(args.Location))
		effects = append(effects, rulekit.InLedger(strengtheningEffect.Add(p, args.Location, label, gain)))
		p.syncDying()
	default:
		made.Key = p.newSourceKey()
		effects = append(effects, rulekit.InLedger(p.putSource(made)))
	}
	g.logCheck(p, check, result, effects...)
	return nil
}

// planEnchantment returns what a success would make, and its POW without conditions.
func (p person) planEnchantment(args enchantItemArgs) (made magicSource, pow int, err error) {
	made = magicSource{
		Kind:       args.Kind,
		Name:       text.Name{EN: rulekit.OneLine(args.Name)},
		Conditions: rulekit.OneLine(args.Conditions),
	}
	switch args.Kind {
	case binding:
		made.Spirit = args.Spirit
		return made, args.Spirit.characteristics(), nil
	case spellMatrix:
		s, ok := p.findSpell(args.Spell)
		if !ok || s.Sorcery {
			return made, 0, unknownItem(args.Spell)
		}
		args.POW = s.wholePoints(args.POW)
		putSpell(&made.Spells, s, args.POW)
	case mpMatrix:
		made.POW = args.POW
		made.MPSpent = args.POW
	case strengthening:
		if args.Location != keyHP && !p.hasLocation(args.Location) {
			return made, 0, unknownItem(args.Location)
		}
	default:
		return made, 0, unknownItem(string(args.Kind))
	}
	return made, args.POW, checkRange(args.POW, 1, 99)
}

// matrixRefusal objects to putting more of a spell into a matrix than p knows, or is nil.
func (p person) matrixRefusal(made magicSource) *domain.Refusal {
	for _, held := range made.Spells {
		if known := p.knownSpell(held.ID); known == nil || known.Points < held.Points {
			return messages.Refuse(ruleEnchanting, "magic.bar.not-known", p.Title(), held.labelWith(held.Points))
		}
	}
	return nil
}

// strengtheningEffect moves the HP that enchantments add to a location, or to total hit points.
var strengtheningEffect = rulekit.Counter[person, rulekit.NoData]{
	ID:     "strengthening",
	Get:    func(p person, at string) int { return p.Strengthened[at] },
	Set:    func(p person, at string, n int) { rulekit.Put(&p.Strengthened, at, n) },
	Limits: func(person, string) (low, high int) { return 0, rulekit.MaxNumber },
}

const verbBind rulekit.Verb[targetArgs] = "runequest:bind"

func (p person) emptyBindingFor(spirit person) *magicSource {
	return rulekit.Find(p.Sources, func(s *magicSource) bool { return s.isEmptyBinding() && s.Spirit == spirit.Spirit })
}

func (p person) bindRefusal(spirit person) *domain.Refusal {
	switch {
	case !spirit.isUnder(spellControl):
		return messages.Refuse(ruleBinding, "spirit.bar.not-controlled", spirit.Title())
	case p.emptyBindingFor(spirit) == nil:
		return messages.Refuse(ruleBinding, "spirit.bar.no-binding", p.Title(), spirit.Spirit.label())
	}
	return nil
}

// bind orders a controlled spirit into one of p's empty bindings.
func (g *game) bind(p person, args targetArgs) error {
	spirit, err := g.Target(args.Target)
	if err != nil || !spirit.isSpirit() || spirit.hasDeparted() {
		return rulekit.ErrNoTarget
	}
	if err := g.Allow(p.bindRefusal(spirit)); err != nil {
		return err
	}
	filled := spirit.asSource(binding)
	if empty := p.emptyBindingFor(spirit); empty != nil {
		filled.Key = empty.Key
		filled.Name = empty.Name
		filled.Conditions = empty.Conditions
	} else {
		filled.Key = p.newSourceKey()
	}
	effects := rulekit.MarkSaid(rulekit.InLedger(p.putSource(filled)), spirit.addCondition(condition{ID: inBinding}))
	g.Log(p, ruleBinding, msg("spirit.binds", p.Title(), spirit.Title()), effects...)
	return nil
}
