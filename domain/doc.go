// Package domain describes what is played and stored (campaigns, characters,
// encounters, steps and events), and the interfaces between a rule system, the
// people at the table and the screens. It knows neither the toolkit nor SQL.
//
// A [World] is a campaign with its characters and encounters. It changes only
// when the desk (package desk) carries out a [Command] in a [Step]. The function
// that does the work is called a procedure. It gets its dice and decisions from
// a [Table], and writes what happened to the journal as [Event] values.
//
// A [System] is one game's rules. Besides procedures it supplies descriptions,
// such as a [Card] or a [FightView]: plain data that the screens and printouts
// draw, with the commands that their buttons send.
//
// Errors that a GM can cause are made by text.Fail or are a [*Refusal], so that
// they can be shown in either language.
package domain
