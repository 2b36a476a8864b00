// Package classic plays classic D&D (the Basic, Expert and Companion sets) under
// house rules for facing, zones of control, magic levels and three more classes.
//
// Armour class descends, so lower is better. Weights are in coins (cn). A round is
// ten seconds, a dungeon turn is ten minutes, and a square is five feet.
package classic
