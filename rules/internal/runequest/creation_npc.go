package runequest

import (
	"cmp"
	_ "embed"
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

func (g *game) makeFromTemplate(p person, t template) {
	p.Name = cmp.Or(p.Name, t.Name.In(text.English))
	p.Kind = t.Name
	p.Species = t.Species
	p.Body = cmp.Or(t.Body, p.species().Body, humanoid)
	p.Skin = t.Skin
	p.spiritNature = t.spiritNature
	p.Powers.List = t.Powers
	p.WarTrained = t.WarTrained
	g.rollTemplateStats(p, t)
	if t.Move > 0 {
		moveRate.Set(p, t.Move)
	}
	p.Flight = max(t.Fly-moveRate.Terms(p).Total(), 0)
	p.setTemplateSkills(t)
	for _, id := range t.Weapons {
		if w, ok := g.rules.Weapons.Find(id); ok {
			if damage, differs := t.Damage[id]; differs {
				w.Damage = damage
			}
			p.equip(w)
		}
	}
	if suit, ok := g.rules.Armour.Find(t.Armour); ok {
		for _, l := range p.locations() {
			p.wear(suit, l)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(t.Spells)) {
		if s, ok := g.rules.Spells.Find(id); ok {
			p.writeSpell(s, t.Spells[id])
		}
	}
	g.giveMagicSpiritSpells(p)
	g.rollForChaos(p, t.Chaos)
	g.rollForCarrier(p, t.Carrier)
}

func (p person) setTemplateSkills(t template) {
	for id, base := range t.Bases {
		p.setWrittenSkill(p.skill(id), base)
	}
	for _, id := range t.ByDEX {
		p.setSkillWithModifier(p.skill(id), 5*p.stat(statDEX))
	}
	for id, value := range t.Skills {
		p.setSkillWithModifier(p.skill(id), value)
	}
}

// rollTemplateStats rolls a template's own dice, or else its species'. A beast has only
// the characteristics that its template gives.
func (g *game) rollTemplateStats(p person, t template) {
	for _, s := range allStats {
		rolled, given := t.Stats[string(s)]
		if !given {
			if p.isBeast() {
				continue
			}
			rolled = p.statDice(s)
		}
		n := g.RollDice(p, ruleCharacteristics, s.label(), rolled)
		p.Stats.set(s, max(n, 0))
	}
}

// quickFoe is the few numbers that a foe fights with.
type quickFoe struct {
	hp, siz, armour      int
	attack, parry, dodge int
	strikeRank           int
	parryAP              int
	damage               dice.Expr
	damageType           damageType
	body                 string
}

func newQuickFoe() *quickFoe {
	return &quickFoe{
		hp:         12,
		siz:        12,
		attack:     45,
		parry:      35,
		dodge:      25,
		strikeRank: 7,
		parryAP:    10,
		damage:     dice.D(1, 8),
		damageType: slash,
		body:       humanoid,
	}
}

func (foe *quickFoe) form(rules *ruleset) rulekit.Form {
	return rulekit.Form{
		messages.Number("hp", &foe.hp, 1, rulekit.MaxNumber),
		messages.Number("rank", &foe.strikeRank, 1, ranksPerRound),
		numberField("attack", &foe.attack),
		messages.Dice("damage", &foe.damage),
		numberField("parry", &foe.parry),
		numberField("parry-ap", &foe.parryAP),
		numberField("dodge", &foe.dodge),
		numberField("skin", &foe.armour),
		messages.Number("siz", &foe.siz, 1, rulekit.MaxNumber),
		damageTypeField(&foe.damageType),
		choiceField("body", &foe.body, rulekit.OptionsOf(rules.Bodies)),
	}
}

// quickFoeWeaponID is the catalogue's required entry that a quick foe's weapon starts from.
const quickFoeWeaponID = "foe"

// makeQuickFoe makes a sheet that works out to exactly the numbers that were typed.
func (p person) makeQuickFoe(inputs map[string]string) error {
	foe := newQuickFoe()
	if err := rulekit.ReadQuickFoe(p, foe.form(p.rules), inputs); err != nil {
		return err
	}
	p.Species = ""
	p.Body = foe.body
	p.Skin = foe.armour
	p.Kind = text.Name{EN: inputs[domain.InputName]}
	p.Stats = statValues{STR: 10, CON: 10, SIZ: foe.siz, INT: 10, POW: 10, DEX: 10}
	maxHP.Set(p, foe.hp)
	moveRate.Set(p, 3)

	w, _ := p.rules.Weapons.Find(quickFoeWeaponID)
	w.Damage = foe.damage
	w.DamageType = foe.damageType
	w.SRM = foe.strikeRank - p.dexSRM() - p.sizSRM()
	w.AP = foe.parryAP
	if foe.parry == 0 {
		w.AP = 0
	}
	p.equip(w)

	p.setSkillWithModifier(p.skill(w.attackSkill()), foe.attack)
	p.setSkillWithModifier(p.skill(w.parrySkill()), foe.parry)
	p.setSkillWithModifier(p.skill(skillDodge), foe.dodge)
	return nil
}

//go:embed names.toml
var nameLists string

var rollName = rulekit.NewNameRoller(nameLists, ruleCharacteristics)

// RollName names anyone but a beast, in the manner of their species.
func (System) RollName(s *domain.Step, who *domain.Character, lang text.Lang) string {
	p := readPerson(s.Before, who)
	if p.isBeast() {
		return ""
	}
	return rollName(s, who, lang, p.Species, human)
}

// What a step of an NPC's strength adds, and how low it can take a number.
const (
	statPerStep    = 2
	skillPerStep   = 15
	minScaledStat  = 3
	minScaledSkill = 5
)

// ScaleNPC shifts CON (or with none, SIZ) and POW, and the skills that were trained. STR and DEX only
// rise, so that the weak can still wield their weapons.
func (System) ScaleNPC(s *domain.Step, who *domain.Character, strength domain.Strength) {
	p := readPerson(s.Before, who)
	p.clearPlayState()

	steps := strength.Steps()
	p.scaleStat(statCON, steps)
	if !p.hasStat(statCON) {
		p.scaleStat(statSIZ, steps)
	}
	p.scaleStat(statPOW, steps)
	p.scaleStat(statSTR, max(steps, 0))
	p.scaleStat(statDEX, max(steps, 0))
	for _, skill := range p.allSkills() {
		p.scaleSkill(skill, steps)
	}
}

// clearPlayState takes off a copied sheet all that happened to its original.
func (p person) clearPlayState() {
	p.MagicSpent = 0
	p.FatigueSpent = 0
	p.MinutesRested = 0
	p.Wounds = nil
	p.Conditions = nil
	p.Lapsed = nil
	p.ActiveSpells = nil
	p.refreshMagic()
	p.Tasks = nil
	p.Ticks = nil
	p.ExperienceRolls = nil
	for i := range p.Weapons {
		p.Weapons[i].LostAP = 0
	}
}

func (p person) scaleStat(s stat, steps int) {
	now := p.naturalStat(s)
	if now <= 0 {
		return
	}
	highest := rulekit.MaxNumber
	if !p.isBeast() {
		highest = p.statDice(s).Max()
	}
	scaled := rulekit.ShiftWithin(now, steps*statPerStep, minScaledStat, highest)
	p.Stats.set(s, p.Stats.get(s)+scaled-now)
}

func (p person) scaleSkill(s skill, steps int) {
	now := p.writtenSkill(s)
	if now <= 0 || p.Ratings[s.ID] == (rating{}) {
		return
	}
	lowest := max(s.Base, minScaledSkill)
	p.setWrittenSkill(s, rulekit.ShiftWithin(now, steps*skillPerStep, lowest, rulekit.MaxNumber))
}
