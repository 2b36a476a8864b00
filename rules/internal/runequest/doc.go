// Package runequest plays RuneQuest, 3rd edition, under house rules for
// strike-rank combat on hexes, weapon strength, wounds and experience.
//
// It uses the rulebook's abbreviations: SR is a strike rank and SRM a modifier to
// it, AP armour points, ENC encumbrance, and HP, MP and FP hit, magic and fatigue
// points.
package runequest
