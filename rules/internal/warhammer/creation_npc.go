package warhammer

import (
	"cmp"
	_ "embed" // for the names

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// applyTemplate makes a new sheet into a template's. The template's name is shown as the career.
func (p person) applyTemplate(t template) {
	p.Name = cmp.Or(p.Name, t.Name.In(text.English))
	p.Career = career{Entry: t.Entry}
	p.Size = t.Size
	p.Move = t.Move
	p.Powers.List = t.Powers
	for i, key := range statKeys {
		rulekit.Put(&p.Initial, key, t.Stats[i])
	}
	for _, id := range t.Skills.all() {
		if s, ok := p.findSkill(id); ok {
			p.addSkill(s)
			rulekit.Put(&p.Advances, id, t.Advances)
		}
	}
	p.grantTalents(t.Talents)
	p.equip(t.Gear)
	p.addNaturalArmour(t.Hide)
	traits, _ := readTraitLine(t.Traits) // its field has checked it
	p.keepingProfile(func() { p.giveTraits(traits) })
}

// quickFoe is the few numbers that a foe needs to fight.
type quickFoe struct {
	wounds, weaponSkill, damage, toughnessBonus, armourPoints, initiative int
}

// ordinaryStat is each characteristic that a quick foe is not given.
const ordinaryStat = 30

func defaultQuickFoe() *quickFoe {
	return &quickFoe{wounds: 12, weaponSkill: 35, damage: 7, toughnessBonus: 3, initiative: ordinaryStat}
}

func (f *quickFoe) form() rulekit.Form {
	const maxToughnessBonus = 99
	return rulekit.Form{
		messages.Number("wounds", &f.wounds, 1, rulekit.MaxNumber),
		numberField("attack", &f.weaponSkill),
		numberField("damage", &f.damage),
		messages.Number("toughness", &f.toughnessBonus, 0, maxToughnessBonus),
		numberField("points", &f.armourPoints),
		numberField("initiative", &f.initiative),
	}
}

func (p person) makeQuickFoe(inputs map[string]string) error {
	foe := defaultQuickFoe()
	if err := rulekit.ReadQuickFoe(p, foe.form(), inputs); err != nil {
		return err
	}
	for _, key := range statKeys {
		rulekit.Put(&p.Initial, key, ordinaryStat)
	}
	rulekit.Put(&p.Initial, statWS, foe.weaponSkill)
	rulekit.Put(&p.Initial, statT, 10*foe.toughnessBonus)
	rulekit.Put(&p.Initial, statI, foe.initiative)
	maxWoundsStat.Set(p, foe.wounds)
	p.setNaturalWeapon(foe.damage)
	p.addNaturalArmour(foe.armourPoints)
	return nil
}

// setNaturalWeapon gives p one whose damage includes the Strength Bonus already.
func (p person) setNaturalWeapon(damage int) {
	p.ownedWeapons().addListed(weaponNatural)
	w := findByID(p.Weapons, weaponNatural)
	w.Damage = damage
	w.Flat = true
}

//go:embed names.toml
var nameLists string

var rollName = rulekit.NewNameRoller(nameLists, ruleCharacteristics)

// RollName gives no name to a large creature, to one with traits, or to one with no
// Ballistic Skill, which is taken for an animal or a mindless thing.
func (System) RollName(s *domain.Step, who *domain.Character, lang text.Lang) string {
	p := personIn(s.Before, who)
	if p.Size.isAboveAverage() || len(p.Traits) > 0 || p.Initial[statBS] == 0 {
		return ""
	}
	return rollName(s, who, lang, p.Career.ID, p.Species.ID, "human")
}

const (
	// pointsPerStrength is what a step of strength adds to a characteristic or a skill.
	pointsPerStrength = 5
	minScaledStat     = 5
	averageOf2D10     = 11
)

// ScaleNPC heals an NPC, and gives it advances in its characteristics and trained
// skills. A weak one loses as much instead. A catalogue's template has the average
// characteristics of its kind, so an individual's are first rolled round those. A creature
// with traits keeps its printed profile.
func (System) ScaleNPC(s *domain.Step, who *domain.Character, strength domain.Strength) {
	g := newGame(s)
	p := g.rules.person(who)
	p.clearHarm()
	t, isFromCatalogue := p.rules.Templates.Find(s.Command.Item)
	isRolled := isFromCatalogue && t.Traits == ""
	points := pointsPerStrength * strength.Steps()

	for _, key := range statKeys {
		if p.Initial[key] == 0 {
			continue
		}
		shift := min(points, 0)
		if isRolled {
			shift += g.RollDice(p, ruleCharacteristics, text.Of(key), dice.D(2, 10)) - averageOf2D10
		}
		p.Initial[key] = rulekit.ShiftWithin(p.Initial[key], shift, minScaledStat, rulekit.MaxNumber)
		rulekit.Put(&p.Advances, key, p.Advances[key]+max(points, 0))
	}
	for _, trained := range p.Skills {
		if advances := p.Advances[trained.ID]; advances > 0 {
			// One advance stays, since an advanced skill cannot be used without it.
			p.Advances[trained.ID] = rulekit.ShiftWithin(advances, points, 1, rulekit.MaxNumber)
		}
	}
}

// clearHarm removes all that play has done to a sheet that was copied.
func (p person) clearHarm() {
	p.Conditions = nil
	p.Injuries = nil
	p.Caught = nil
	p.OpenTasks = nil
	p.TaskSL = nil
	p.MinutesHealed = nil
	p.Care = nil
	p.RoundsLasted = nil
	p.Wear = nil
	p.Unloaded = nil
	p.Channelled = nil
	p.Psychology = nil
	p.ConditionStrengths = nil
	p.Dispelling = nil
	p.Grappling = ""
	delete(p.Pools, keyWounds)
	delete(p.Pools, keyAdvantage)
}
