// Package cthulhu plays Call of Cthulhu, 6th edition, under house rules for
// creation, sanity and growth, and in two styles of combat. The files named
// combat_one_action*.go and combat_points*.go hold what is each style's own, and
// combat_style.go lists where the two differ.
//
// A few letters mean the same throughout: g is the game (one step under these
// rules), p a person, f a fight, a an attack, w a weapon and s a skill. The keeper
// is the GM. A function whose name ends in Refusal returns the rules' objection to
// something, or nil if they allow it.
package cthulhu
