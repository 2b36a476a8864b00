// Package warhammer plays Warhammer Fantasy Roleplay, 4th edition, under house
// rules for opposed combat, movement and pursuit.
//
// What the rulebook calls a test is a check here, as in the other games. SL are
// success levels and AP are armour points. SB, TB and WPB are the bonuses, or tens
// digits, of Strength, Toughness and Willpower.
//
// A function whose name ends in Refusal returns the reason why the rules forbid
// something, or nil if they allow it.
package warhammer
