package runequest

import (
	"cmp"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

type setValueArgs struct {
	// Key is a characteristic, a derived number or a skill.
	Key   string `from:"item"`
	Value int    `from:"value" range:"-9999..9999"`
	// Weapon is set if Value is a skill's chance with that weapon.
	Weapon string `input:"weapon"`
}

const verbSetValue rulekit.Verb[setValueArgs] = "runequest:set"

// setValue changes the sheet so that a number comes to what was typed over it.
func (g *game) setValue(p person, args setValueArgs) error {
	if characteristic, ok := characteristics.Find(args.Key); ok {
		return g.setCharacteristic(p, characteristic, args.Value)
	}
	if derived, ok := overruledStats.Find(args.Key); ok {
		if err := checkOverruled(args.Value, derived.Terms(p).Total(), derived.Max); err != nil {
			return err
		}
		derived.Set(p, args.Value)
		p.syncDying()
		g.Edited(p, derived.Label)
		return nil
	}
	if s, ok := p.findSkill(args.Key); ok {
		byWeapon := p.weaponModifiers(args.Weapon, s).Total()
		if err := checkOverruled(args.Value, p.skillChance(s).Total()+byWeapon, rulekit.MaxNumber); err != nil {
			return err
		}
		g.setSkill(p, s, args.Value-byWeapon)
		return nil
	}
	return unknownItem(args.Key)
}

// checkOverruled fails for a typed value that is too high, or is negative in place of one
// that is not. ENC and fatigue can take a number below 0, and it can then be moved there.
func checkOverruled(typed, now, highest int) error {
	if now < 0 {
		return checkRange(typed, -rulekit.MaxNumber, highest)
	}
	return checkRange(typed, 0, highest)
}

// setCharacteristic counts the change as growth, unless the characteristic is being
// written for the first time.
func (g *game) setCharacteristic(p person, characteristic rulekit.Stat[person], value int) error {
	if err := checkRange(value, characteristic.Min, characteristic.Max); err != nil {
		return err
	}
	s := stat(characteristic.Key)
	if p.Draft || p.Stats.get(s) == 0 {
		characteristic.Set(p, value)
		p.applyBackground()
	} else {
		gain := max(value-p.stat(s), -p.naturalStat(s))
		g.Log(p, ruleCharacteristics, p.Title(), p.raise(characteristic.Key, gain))
	}
	p.syncDying()
	g.Edited(p, characteristic.Label)
	return nil
}

// setSkill takes a value as it stands on paper if p is being copied, and otherwise as
// the chance that p rolls against.
func (g *game) setSkill(p person, s skill, value int) {
	if p.isBeingCopied() {
		p.copySkill(s, value)
	} else {
		p.setWrittenSkill(s, max(p.writtenSkillFor(s, value), 0))
	}
	g.Edited(p, s.Name.Msg())
}

type writeSkillsArgs struct {
	// Line is such as "Listen 60, Scan 45".
	Line string `from:"value"`
}

const verbWriteSkills rulekit.Verb[writeSkillsArgs] = "runequest:write-skills"

// writeSkills sets skills by name. A name that fits none makes a new skill.
func (g *game) writeSkills(p person, args writeSkillsArgs) error {
	if text.Narrow(args.Line) == "" {
		return nil
	}
	typedSkills, err := rulekit.ReadSkills(args.Line)
	if err != nil {
		return err
	}
	for _, typed := range typedSkills {
		found := text.Best(typed.Name, p.allSkills(), skill.names)
		switch len(found) {
		case 0:
			g.setSkill(p, p.addOwnSkill(typed.Name), typed.Number)
		case 1:
			g.setSkill(p, found[0], typed.Number)
		default:
			return text.Fail("sheet.which-skill", found[0].Name, found[1].Name)
		}
	}
	return nil
}

type setPoolArgs struct {
	// Key is a pool or a location.
	Key   string `from:"item"`
	Value int    `from:"value" required:"true"`
}

const verbSetPool rulekit.Verb[setPoolArgs] = "runequest:set-pool"

// setPool sets what is left of a pool, or of a location's HP.
func (g *game) setPool(p person, args setPoolArgs) error {
	now := p.pool(args.Key)
	highest := p.maximum(args.Key)
	l, isLocation := p.findLocation(args.Key)
	if isLocation {
		now = p.locationHP(l)
		highest = p.locationMaxHP(l)
	}
	lowest := -rulekit.MaxNumber
	if args.Key == keyMP {
		lowest = 0
	}
	if err := checkRange(args.Value, lowest, highest); err != nil {
		return err
	}

	change := args.Value - now
	switch {
	case change == 0:
	case args.Key == keyMP || args.Key == keyFatigue:
		g.Log(p, ruleDerived, p.Title(), p.changePool(args.Key, change))
	case change < 0:
		dealt := wound{Serial: p.newSerial(), At: l.ID, Points: -change}
		g.Log(p, ruleDamage, p.Title(), p.addWounds(l.ID, dealt)...)
	default:
		restored := healArgs{Location: l.ID}
		restored.Amount = rulekit.Formula(strconv.Itoa(change))
		return g.heal(p, restored)
	}
	return nil
}

// profileForm has the parts of a sheet that are neither numbers to roll against nor lists.
func (p person) profileForm() rulekit.Form {
	rules := p.rules
	speciesOptions := append(rulekit.OptionsOf(rules.Species), domain.Option{Label: msg("beast")})
	ranks := func(ranks ...cultRank) []domain.Option {
		return orNone(rulekit.LabelledOptions(messages, "standing.", ranks...))
	}
	form := rulekit.Form{
		choiceField("species", &p.Species, speciesOptions),
		choiceField("body", &p.Body, rulekit.OptionsOf(rules.Bodies)),
		messages.Switch("female", &p.Female),
		messages.Switch("war-trained", &p.WarTrained),
		numberField("age", &p.Age),
		numberField("skin", &p.Skin),
		choiceField("culture", &p.Culture, orNone(rulekit.OptionsOf(rules.Cultures))),
		choiceField("occupation", &p.Occupation, orNone(rulekit.OptionsOf(rules.Occupations))).OrNew(listOccupations),
		choiceField("cult", &p.Cult, orNone(rulekit.OptionsOf(rules.Cults))).OrNew(listCults),
		choiceField("standing", &p.CultRank, ranks(initiate, priest, runeLord)),
		choiceField("goal", &p.Goal, ranks(initiate, priest, runeLord)),
		messages.Paragraph("kit", &p.Kit),
		encField("load", &p.Load),
		messages.Number("soles", &p.Soles, 0, 2),
		p.damageBonusField(),
		p.kindField(spiritKindOptions()),
		p.afflictionField(),
	}
	return append(form, p.creationForm()...)
}

// fieldDamageBonus is the key of the profile's field for the damage bonus.
const fieldDamageBonus = "damage-bonus"

func (p person) damageBonusField() rulekit.FormField {
	field := messages.Input(fieldDamageBonus, domain.DiceField, "")
	if p.WrittenBonus != nil {
		field.Value = p.WrittenBonus.String()
	}
	return rulekit.OverruledDice(field, &p.WrittenBonus, p.tableDamageBonus())
}

// creationForm has the choices that only a draft makes.
func (p person) creationForm() rulekit.Form {
	classes := func(match func(weaponClass) bool) []domain.Option {
		return rulekit.OptionsOf(rulekit.Filter(p.rules.Classes, match))
	}
	methods := rulekit.LabelledOptions(messages, "way.", statsRolled, statsRolledPlusSix, statsBought)
	state := &p.Creation
	return rulekit.Form{
		choiceField("way", &state.StatMethod, methods),
		messages.Switch("quick", &state.Quick),
		messages.Switch("included", &state.ModifiersIncluded),
		choiceField(
			mainAttack,
			&state.Attack,
			classes(func(c weaponClass) bool { return !c.Missile }),
		).OrNew(
			listClasses,
		),
		choiceField(mainParry, &state.Parry, classes(func(c weaponClass) bool { return c.Parry > 0 })),
		choiceField(mainMissile, &state.Missile, classes(func(c weaponClass) bool { return c.Missile })),
	}
}

const verbEditProfile rulekit.Verb[rulekit.EditArgs] = "runequest:profile"

func (g *game) editProfile(p person, args rulekit.EditArgs) error {
	usualBody := p.species().Body
	culture := p.Culture
	if err := p.profileForm().Edit(g.Step, p.Character, text.Msg{}, args); err != nil {
		return err
	}
	if own := p.species().Body; own != usualBody && !p.isBeast() {
		p.Body = cmp.Or(own, humanoid)
	}
	if p.Culture != culture {
		p.takeUpCulturalWeapons()
	}
	p.fitToBody()
	p.applyBackground()
	p.syncDying()
	return nil
}

// fitToBody deals with the locations that a new body lacks. Their wounds come off
// total hit points alone, and their armour is gone.
func (p person) fitToBody() {
	for i := range p.Wounds {
		if !p.hasLocation(p.Wounds[i].At) {
			p.Wounds[i].At = ""
		}
	}
	p.Worn.remove(func(piece wornPiece) bool { return !p.hasLocation(piece.at) })
}
