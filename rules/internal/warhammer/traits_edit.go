package warhammer

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

var (
	// listEntry matches what lies between those commas of a list that are outside brackets.
	listEntry = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:\([^()]*\)|[^,、;\n])+`) })
	// printedTrait has groups for a count, the name, brackets, a rating and more brackets:
	// "8 × Tentacles (Barbed) +9 (12)".
	printedTrait = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(
			`^(?:(\d{1,2})\s*(?:[x*×]|本の)?\s*)?([^\d()+]+?)\s*(?:\(([^()]*)\))?\s*(\+?\s?\d{1,4})?\+?\s*(?:\(([^()]*)\))?$`,
		)
	})
	traitsLabel = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^(?:Traits|特徴)\s*:`) })
)

// readTraitLine takes apart traits that are typed as the book prints them.
func readTraitLine(line string) ([]writtenTrait, error) {
	line = strings.NewReplacer("《", "", "》", "", "「", "", "」", "").Replace(text.Narrow(line))
	line = traitsLabel().ReplaceAllString(line, "")
	var traits []writtenTrait
	for _, entry := range listEntry().FindAllString(line, -1) {
		entry = strings.Trim(entry, " \t\r.。")
		if entry == "" {
			continue
		}
		if name, kind, hasColon := strings.Cut(entry, ":"); hasColon {
			entry = name + "(" + kind + ")"
		}
		match := printedTrait().FindStringSubmatch(entry)
		if match == nil {
			return nil, fail("trait-unreadable", entry)
		}
		traits = append(traits, newWrittenTrait(gearOfTrait(match[1], match[2], match[3], match[4], match[5])))
	}
	return traits, nil
}

// gearOfTrait puts the groups of printedTrait where an import has them.
func gearOfTrait(count, name, kind, rating, remark string) domain.DraftGear {
	gear := domain.DraftGear{Kind: domain.TraitGear, Name: name, Count: count}
	gear.Rating = strings.ReplaceAll(rating, " ", "")
	if kind != "" {
		gear.Name += " (" + kind + ")"
	}
	if _, err := text.Number(remark); err == nil {
		gear.Range = remark
	} else {
		gear.Note = remark
	}
	return gear
}

// readCheckedTraits is readTraitLine, but fails for a trait that lacks what it needs to work.
func readCheckedTraits(line string) ([]writtenTrait, error) {
	traits, err := readTraitLine(line)
	for _, t := range traits {
		if t.listed == nil {
			continue
		}
		_, isSize := sizeNamed(t.kind)
		_, isComplete := t.asTrait()
		switch {
		case t.id() == traitSize && !isSize:
			return nil, fail("trait-size", t.title())
		case !isComplete:
			return nil, fail("trait-needs-rating", trait{ID: t.id(), Rating: 2}.title())
		}
	}
	return traits, err
}

// isGearTrait reports whether what was typed as a weapon or as armour begins with a
// creature's trait, such as "Weapon +9", "Claws +6" or "Armour 2". "Sword +1" is only a name.
func isGearTrait(list, typed string) bool {
	traits, err := readTraitLine(typed)
	if err != nil || len(traits) == 0 || traits[0].Rating == "" {
		return false
	}
	first := traits[0]
	if list == listArmour {
		return first.id() == traitArmour
	}
	return list == listWeapons && first.isAttack() && (first.listed != nil || first.isBodyPart())
}

// giveTraits gives p some traits, each in place of the one like it that p has.
func (p person) giveTraits(traits []writtenTrait) {
	im := importer{person: p, log: rulekit.ImportLog{Messages: messages}}
	for _, t := range traits {
		p.removeGearOfTrait(t.id())
	}
	for _, t := range traits {
		im.readTrait(t)
	}
	im.chooseTraitSkills()
}

// removeGearOfTrait takes away the weapons or the armour that a trait has given p.
func (p person) removeGearOfTrait(id traitID) {
	if id == traitArmour {
		p.ownedArmour().remove(armourHide)
	}
	for _, w := range slices.Clone(p.Weapons) {
		isQuickFoes := id == traitWeapon && w.ID == weaponNatural
		if isQuickFoes || (id != "" && w.Trait == id) {
			p.ownedWeapons().remove(w.ID)
		}
	}
}

// putTrait adds a trait. It replaces one with the same id, unless their brackets differ
// and p can have several, as with Hatred.
func (p person) putTrait(added trait) {
	several := []traitID{traitAfraid, traitAnimosity, traitHatred, traitImmunity, traitPrejudice, traitTrained}
	isSingle := !slices.Contains(several, added.ID)
	at := slices.IndexFunc(
		p.Traits,
		func(t trait) bool { return t.ID == added.ID && (isSingle || t.Kind == added.Kind) },
	)
	if at < 0 {
		p.Traits = append(p.Traits, added)
	} else {
		p.Traits[at] = added
	}
}

// keepingProfile makes a change to p, but leaves its characteristics and Movement as they were.
func (p person) keepingProfile(change func()) {
	var before statArray
	for i, key := range statKeys {
		before[i] = p.baseStat(key)
	}
	movement := p.withTraitProfile(nil, keyMovement).Total()
	change()
	for i, key := range statKeys {
		rulekit.Put(&p.Initial, key, p.Initial[key]+before[i]-p.baseStat(key))
	}
	p.Move = max(p.Move+movement-p.withTraitProfile(nil, keyMovement).Total(), 0)
}

// changeTraits makes a change to p's traits. A draft is being copied from a printed
// profile, whose numbers have its traits in them already. Wounds that were typed stay.
func (p person) changeTraits(change func()) {
	typedWounds := p.maxWounds()
	if p.Draft {
		p.keepingProfile(change)
	} else {
		change()
	}
	if p.WoundsAdjustment != 0 {
		maxWoundsStat.Set(p, typedWounds)
	}
}

const verbAddTraits rulekit.Verb[addTraitsArgs] = "warhammer:add-traits"

type addTraitsArgs struct {
	Line string `from:"value"`
}

func (g *game) addTraits(p person, args addTraitsArgs) error {
	traits, err := readCheckedTraits(args.Line)
	if err != nil {
		return err
	}
	if len(traits) == 0 {
		return text.Fail("sheet.needs-name")
	}
	// Those that change Strength come first, so that a damage in the same line stays as typed.
	changesProfile := func(t writtenTrait) bool { return t.listed != nil && t.listed.Profile != nil }
	sizeBefore := p.Size
	p.changeTraits(func() {
		p.followingStrength(func() { p.giveTraits(rulekit.Filter(traits, changesProfile)) })
		p.giveTraits(rulekit.Without(traits, changesProfile))
	})
	if p.Size != sizeBefore {
		g.resizeTokens(p)
	}
	g.Edited(p, msg("block.traits"))
	return nil
}

// followingStrength is adjustingTraitDamage, but not for a draft, whose Strength stays.
func (p person) followingStrength(change func()) {
	if p.Draft {
		change()
	} else {
		p.adjustingTraitDamage(change)
	}
}

const verbRemoveTrait rulekit.Verb[removeTraitArgs] = "warhammer:remove-trait"

type removeTraitArgs struct {
	Trait traitID `from:"item"`
	// Kind is the English of its brackets.
	Kind string `input:"kind"`
}

func (g *game) removeTrait(p person, args removeTraitArgs) error {
	isMeant := func(t trait) bool { return t.ID == args.Trait && t.Kind.EN == args.Kind }
	if !slices.ContainsFunc(p.shownTraits(), isMeant) {
		return fail("not-carried", p.Title())
	}
	p.changeTraits(func() {
		p.followingStrength(func() { p.Traits = slices.DeleteFunc(p.Traits, isMeant) })
		if args.Trait == traitSize {
			p.Size = average
			g.resizeTokens(p)
		}
		if args.Trait == traitArmour {
			p.ownedArmour().remove(armourHide)
		}
		for _, w := range slices.Clone(p.Weapons) {
			if isMeant(w.asTrait()) {
				p.ownedWeapons().remove(w.ID)
			}
		}
	})
	g.Edited(p, msg("block.traits"))
	return nil
}

// traitsField is for a template's traits.
func traitsField(at *string) rulekit.FormField {
	field := rulekit.WithHint(messages.Input("traits", domain.LineField, *at), msg("hint.traits"))
	return rulekit.Bind(field, at, func(typed string) (string, error) {
		_, err := readCheckedTraits(typed)
		return rulekit.OneLine(typed), err
	})
}
