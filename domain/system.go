package domain

import (
	"errors"
	"io/fs"
	"slices"

	"takuban/domain/grid"
	"takuban/domain/text"
)

// SystemID identifies a game.
type SystemID string

// RuleID identifies one of a game's rules, as "system.rule".
type RuleID string

// System is a game's rules. It holds no state of its own, and reads no clock,
// no global and no map order, so the same answers always give the same step.
//
// A system may also implement any of the optional interfaces: Amender,
// AttackPreviewer, Banker, Chatter, CopyKeeper, Declarer, Discloser, LogReader, Looter, NPCMaker, Nurse,
// Outfitter, Recogniser, Reviser, RollFinder, TableKeeper, Tactician, TokenSizer, Turner and Welcomer.
type System interface {
	Info() SystemInfo
	Referee
	Describer
}

// Referee is the half of a system that changes things, always within a step. If
// a method returns an error, the step changes nothing.
type Referee interface {
	// Run carries out a command whose verb is the system's own.
	Run(s *Step, c Command) error
	// Create gives a new character its role and sheet, by the method or template
	// in the Item of a CreateCharacter command.
	Create(s *Step, c Command, who *Character) error
	// Adopt turns an imported draft into a sheet. The warnings say what it left
	// out. It fails if the draft cannot be a character of this game.
	Adopt(w *World, d Draft) (sheet State, warnings []text.Msg, err error)
	// Move checks and records a combatant's move in a running fight. If it returns
	// nil, the desk then puts the token on the cell. See also ErrHalted.
	Move(s *Step, who ID, to grid.Cell) error
	// Happen applies the rules that follow from something that the desk did, such
	// as beginning a fight.
	Happen(s *Step, m Moment)
	// Revert takes back an effect of a line that is being voided. Later steps may
	// have changed the character since.
	Revert(s *Step, e Effect)
	// Reveal is called with each effect of a secret line that is being made public.
	Reveal(s *Step, e Effect)
}

// ErrHalted is returned by Referee.Move if the move was cut short and the system
// has put the token where it ended. It is not a failure: the step is kept.
var ErrHalted = errors.New("the move was cut short")

// Turner is a system with rules for turning on the spot.
type Turner interface {
	// Face checks and records a change of facing in a running fight. If it returns
	// nil, the desk then turns the token.
	Face(s *Step, who ID, facing int) error
}

// TokenSizer is a system with creatures that take up more than one cell.
type TokenSizer interface {
	// TokenSize returns how many cells across a character's new token is.
	TokenSize(w *World, c *Character) int
}

// Discloser is a system with secret lines whose changes the players must still be
// given, such as the growth that a secret mark earned.
type Discloser interface {
	// Discloses reports whether a secret line's effects show on the players' sheets.
	Discloses(e Event) bool
}

// GrowthMarker is a system whose rolls leave marks for later growth. The players'
// screen shows no marks, so it need not take back the secret ones, of which a long
// campaign has thousands.
type GrowthMarker interface {
	// IsGrowthMark reports whether an effect does nothing but give or remove a mark.
	IsGrowthMark(e Effect) bool
}

// Describer is the half of a system that tells the screens what to show. Its
// methods change nothing.
type Describer interface {
	// Notation turns words of the dice bar into a command. The character that the
	// line named is who, or nil. It reports false if the words are not in the
	// system's notation, and true with an error if they are but have a mistake.
	Notation(w *World, who *Character, words []string) (c Command, ok bool, err error)
	// Summary returns a character at a glance, for lists and tokens.
	Summary(w *World, c *Character) Summary
	// Card returns what can be rolled for a character, or done to it, in play.
	Card(w *World, c *Character) Card
	// Pages returns a character's full sheet.
	Pages(w *World, c *Character) []Page
	// Creation returns the stages of creating a character that is still a Draft.
	Creation(w *World, c *Character) Creation
	// Offers returns the actions that belong to no one character.
	Offers(w *World) Offers
	// Fight returns the state of an encounter's round. It is also called for an
	// encounter that is not running.
	Fight(w *World, e *Encounter) FightView
	// Turn returns what a combatant can do, whether or not the turn is theirs.
	Turn(w *World, e *Encounter, who ID) TurnView
	// Growth returns the ways in which a character can grow.
	Growth(w *World, c *Character) GrowthView
	// Catalogues returns the catalogues and random tables with a campaign's
	// changes, always the same ones in the same order.
	Catalogues(c *Campaign) []Listing
}

// SystemInfo is what is fixed about a system.
type SystemInfo struct {
	ID SystemID
	// Name is the game's name, and Players is its word for the players' characters.
	Name, Players text.Msg
	// DiceHint is some examples for the dice bar, with two spaces between them.
	DiceHint string
	// DiceRule is the rule that explains the notation.
	DiceRule RuleID
	// Messages holds the system's locale/*.toml, in the format that text.Load reads.
	Messages fs.FS
	// Rules is the rule index. Every RuleID that the system uses must be in it.
	Rules   []Rule
	Options []HouseOption
	// Pinned are the keys of the values that a new campaign shows on the Session screen.
	Pinned []string
	// PlayersChoices are the message ids of the Labels of the choices that are a player's own
	// to make, such as a defence. Any other is the GM's ruling, and is never put to a phone.
	PlayersChoices []string
	// Shape is the geometry of a new board.
	Shape grid.Shape
	// Span returns a distance of that many cells in the game's own units.
	Span func(cells int) text.Msg
	// Facing is set if it matters which way a token faces.
	Facing bool
	// Calendar is the ID of the one that is offered first, if it is not the Gregorian.
	Calendar string
	// Sheet, Fight and Campaign decode the system's stored states. Campaign is
	// left out by a system that keeps none.
	Sheet, Fight, Campaign Codec
	// CheckCatalogues returns an error if the changes would leave a catalogue invalid.
	CheckCatalogues func([]CatalogueChange) error
	// Sample sets up the sample campaign by calling do, which carries out a command
	// and returns the id of the first record that it made. No command may leave a
	// question open.
	Sample func(lang text.Lang, do func(Command) ID)
}

// Codec decodes one kind of State from its stored JSON.
type Codec struct {
	// Version is the format version that the system writes. The desk refuses a
	// record with a later one.
	Version int
	// Decode reads that version or any earlier one.
	Decode func(version int, data []byte) (State, error)
}

// Rule is an entry of the rule index, which the GM can read.
type Rule struct {
	ID                 RuleID
	Topic, Title, Text text.Msg
}

// HouseOption is a campaign setting that varies a rule.
type HouseOption struct {
	ID    string
	Rule  RuleID
	Label text.Msg
	// Options are its possible values. With none it is a number from Min to Max.
	Options  []Option
	Min, Max int
	Default  string
	// ByEncounter lets an encounter have a value of its own, which EditEncounter
	// sets with the option's id as its item.
	ByEncounter bool
	// StartsAs gives the value that a new campaign has, by the language that it is made in.
	StartsAs map[text.Lang]string
}

// In returns the option's value in a campaign: its Default unless the GM has set it.
func (o HouseOption) In(c *Campaign) string {
	if value, set := c.Options[o.ID]; set {
		return value
	}
	return o.Default
}

// Rule returns the rule with that id, and reports whether the index has it.
func (i SystemInfo) Rule(id RuleID) (Rule, bool) {
	at := slices.IndexFunc(i.Rules, func(r Rule) bool { return r.ID == id })
	if at < 0 {
		return Rule{}, false
	}
	return i.Rules[at], true
}

// MomentKind is a kind of thing that the desk does in every system, and then
// reports to Referee.Happen.
type MomentKind int

// The moments.
const (
	SessionBegins MomentKind = iota
	SessionEnds
	ScenarioFinishes
	TimePasses
	FightBegins
	// CombatantsChange follows a token's joining or leaving a running fight,
	// changing sides, or starting or ceasing to wait.
	CombatantsChange
	FightEnds
)

// Moment tells a system what the desk has just done.
type Moment struct {
	Kind MomentKind
	// Minutes is how much time has passed, for TimePasses.
	Minutes int
	// Encounter is the fight, for FightBegins, CombatantsChange and FightEnds.
	Encounter ID
}
