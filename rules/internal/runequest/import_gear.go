package runequest

import (
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

// readGear reads anything that the character owns or knows but its hit locations.
func (im *importer) readGear(gear domain.DraftGear) {
	switch gear.Kind {
	case domain.WeaponGear:
		im.readWeapon(gear)
	case domain.ArmourGear:
		im.readArmour(gear)
	case domain.SpellGear:
		im.readSpell(gear)
	case domain.PowerGear, domain.TraitGear, domain.TalentGear:
		im.readPower(gear)
	case domain.ItemGear:
		isSource := im.readSource(gear)
		if !isSource {
			im.readItem(gear)
		}
	}
}

// readItem adds a possession, with its weight and value if the price list has it.
func (im *importer) readItem(gear domain.DraftGear) {
	isItem := im.log.TakesAsItem(gear)
	if !isItem {
		return
	}
	item := possession.Item{Name: text.Name{EN: gear.Name}, Count: 1}
	if goods, ok := rulekit.FindNamed(im.rules.Goods, gear.Name); ok {
		item = goods.Item()
	}
	if count, err := text.NumberIn(gear.Count, 0, rulekit.MaxNumber); err == nil {
		item.Count = count
		im.log.Use(gear.At.Count)
	}
	item.Key = "item/" + strconv.Itoa(im.newSerial())
	item.Notes = rulekit.OneLine(gear.Rating + " " + gear.Note)
	im.Items = append(im.Items, item)
	im.log.Use(gear.At.Name, gear.At.Rating, gear.At.Note)
}

// addUnlistedLoad adds the ENC that an imported sheet totals but does not itemise.
func (im *importer) addUnlistedLoad(total domain.Labelled) {
	tenths, err := readENC(strings.TrimSpace(total.Value))
	if err != nil {
		im.log.Warnings = append(im.log.Warnings, text.M("sheet.unreadable-value", total.Label, total.Value))
		return
	}
	im.Load += max(tenths-im.encInTenths(), 0)
	if im.enc() == tenths/10 {
		im.log.Use(total.At)
	}
}
