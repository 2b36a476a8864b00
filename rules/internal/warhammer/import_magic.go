package warhammer

import (
	"strings"

	"takuban/domain"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// readSpell reads a spell or a prayer. A listed one may be followed by its lore in brackets.
func (im *importer) readSpell(name string, gear domain.DraftGear) {
	im.log.Use(gear.At.Name)
	base, _ := splitBrackets(name)
	for _, written := range []string{name, base} {
		isListed := im.addListedMagic(written)
		if isListed {
			return
		}
	}
	im.ownedSpells().addCustom(name)
	im.byName = append(im.byName, name)
}

// addListedMagic reports whether the catalogues have a spell or a prayer of that name.
func (im *importer) addListedMagic(name string) bool {
	name = strings.ReplaceAll(name, "'", "’")
	isSpell := im.ownedSpells().addListed(name)
	if isSpell {
		return true
	}
	return im.ownedPrayers().addListed(name)
}

// readCalling takes the god or the lore from the brackets of a talent that has one. It
// reports whether they named one.
func (im *importer) readCalling(effect talentEffect, inBrackets string) bool {
	switch effect {
	case talentBless, talentInvoke:
		if god, isNamed := randomtable.Named(im.rules.Gods, inBrackets); isNamed {
			im.God = god.ID
			return true
		}
	case talentArcaneMagic, talentChaosMagic:
		if lore, isNamed := randomtable.Named(im.rules.Lores, inBrackets); isNamed && !isSharedLore(lore.ID) {
			im.Lore = lore.ID
			return true
		}
	default:
	}
	return false
}

// readTalentOrLeaveOut takes a palette's line such as "Bless (Sigmar)".
func (im *importer) readTalentOrLeaveOut(roll domain.Labelled) {
	base, _ := splitBrackets(roll.Label)
	if _, isTalent := rulekit.FindNamed(im.rules.Talents, base); !isTalent {
		im.leaveOut(roll)
		return
	}
	im.readTalent(roll.Label, domain.DraftGear{Name: roll.Label, At: domain.GearPlaces{Name: roll.At}})
}

// magicTraits say which talents and skills stand for a creature's magic.
var magicTraits = map[traitID]struct {
	talents, skills idList
	calling         talentEffect
}{
	"spellcaster": {"arcane-magic", skillMagick + " " + skillChannelling, talentArcaneMagic},
	"blessed":     {"bless", skillPray, talentBless},
	"miracles":    {"invoke", skillPray, talentInvoke},
}

// readMagicTrait lets a Spellcaster cast, and a creature that is Blessed or has Miracles pray.
func (im *importer) readMagicTrait(t trait) {
	magic, isMagic := magicTraits[t.ID]
	if !isMagic {
		return
	}
	im.readCalling(magic.calling, t.Kind.EN)
	if im.ranksIn(magic.calling) == 0 {
		im.grantTalents(magic.talents)
	}
}

// castsByTrait reports whether a trait lets p use a skill of magic with no advance.
func (p person) castsByTrait(skillKey string) bool {
	for i := range p.Traits {
		if magicTraits[p.Traits[i].ID].skills.has(skillKey) {
			return true
		}
	}
	return false
}
