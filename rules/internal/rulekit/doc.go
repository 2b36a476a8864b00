// Package rulekit holds the parts that games are built from. A game picks those
// that it needs; turn order, damage and the like stay its own.
//
//   - Game and Actor are what a game's own game and person types embed.
//   - Verb declares a command with typed arguments, and Procedures carry them out.
//   - Counter, Slot and Kind declare effects: changes that can be voided later.
//   - Stat declares a number once, for the card, editing, import and the palette.
//   - Form binds fields to what they edit, and CatalogueEditor uses one for each entry.
//   - Messages words everything in the game's own locale files.
//   - Codec reads stored sheets and fights, and upgrades old ones.
//
// The package rules/internal/example is a small game that uses them all.
package rulekit
