package domain

import (
	"errors"
	"io/fs"
	"slices"

	"takuban/domain/grid"
	"takuban/domain/text"
)

// SystemID names a game.
type SystemID string

// RuleID names one of a game's rules, as "system.rule".
type RuleID string

// System is a game's rules. It holds no state of its own, and reads no clock,
// no global and no map order, so the same answers always give the same step.
type System interface {
	Info() SystemInfo
	Referee
	Describer
}

// Referee is the half of a system that changes things, always within a step.
type Referee interface {
	// Run carries out a command whose verb is the system's own.
	Run(s *Step, c Command) error
	// Create gives a new character its sheet, by the command's method or template.
	Create(s *Step, c Command, who *Character) error
	// Adopt turns an imported draft into a sheet, and says what it left out.
	Adopt(w *World, d Draft) (sheet State, warnings []text.Msg, err error)
	// Move judges and records a combatant's move in a fight. The desk places
	// the token afterwards, unless the error is ErrHalted.
	Move(s *Step, who ID, to grid.Cell) error
	// Happen applies the rules that follow from something that the desk did.
	Happen(s *Step, m Moment)
	// Revert takes back an old effect, and Reveal makes a secret one public.
	Revert(s *Step, e Effect)
	Reveal(s *Step, e Effect)
}

// ErrHalted is no failure: a move was cut short, and the system has put the
// token where it ended.
var ErrHalted = errors.New("the move was cut short")

// Turner is a system whose rules have a say in turning on the spot.
type Turner interface {
	// Face judges and records a turn in a fight. The desk turns the token afterwards.
	Face(s *Step, who ID, facing int) error
}

// Describer is the half of a system that tells the screens what to show.
type Describer interface {
	// Notation reads words of the dice bar, said of who if that is not nil. It
	// reports false if they are not in the system's notation.
	Notation(w *World, who *Character, words []string) (c Command, ok bool, err error)
	Summary(w *World, c *Character) Summary
	Card(w *World, c *Character) Card
	Pages(w *World, c *Character) []Page
	Creation(w *World, c *Character) Creation
	Offers(w *World) Offers
	Fight(w *World, e *Encounter) FightView
	Turn(w *World, e *Encounter, who ID) TurnView
	Growth(w *World, c *Character) GrowthView
	// Catalogues are the catalogues and random tables as a campaign has changed them.
	Catalogues(c *Campaign) []Listing
}

// SystemInfo is what is fixed about a system.
type SystemInfo struct {
	ID SystemID
	// Name is the game's, and Players what it calls players' characters.
	Name, Players text.Msg
	// DiceHint shows typical notation, and DiceRule is the rule that explains it.
	DiceHint string
	DiceRule RuleID
	Messages fs.FS
	Rules    []Rule
	Options  []HouseOption
	// Pinned are the values that a new campaign shows on the Session screen.
	Pinned []string
	Shape  grid.Shape
	// Span words a distance of that many cells.
	Span func(cells int) text.Msg
	// Facing is set if it matters which way a token faces.
	Facing bool
	// Sheet, Fight and Campaign read the system's stored states. Campaign is
	// left out by a system that keeps none.
	Sheet, Fight, Campaign Codec
	// CheckCatalogues says what is wrong with a campaign's catalogue changes.
	CheckCatalogues func([]CatalogueChange) error
	// Sample plays the opening of a sample campaign. The do function carries out
	// a command and returns the id of the first record that it made.
	Sample func(lang text.Lang, do func(Command) ID)
}

// Codec reads one kind of state.
type Codec struct {
	// Version is what the system writes today.
	Version int
	// Decode reads that version or any earlier one.
	Decode func(version int, data []byte) (State, error)
}

// Rule is an entry of the rule index.
type Rule struct {
	ID                 RuleID
	Topic, Title, Text text.Msg
}

// HouseOption is a campaign setting that varies a rule.
type HouseOption struct {
	ID    string
	Rule  RuleID
	Label text.Msg
	// Options are its values. With none it is a number from Min to Max.
	Options  []Option
	Min, Max int
	Default  string
	// ByEncounter lets an encounter have a value of its own, which EditEncounter
	// sets with the option's id as its item.
	ByEncounter bool
}

// In is the option's value in a campaign.
func (o HouseOption) In(c *Campaign) string {
	if value, set := c.Options[o.ID]; set {
		return value
	}
	return o.Default
}

// Rule finds a rule by its id.
func (i SystemInfo) Rule(id RuleID) (Rule, bool) {
	at := slices.IndexFunc(i.Rules, func(r Rule) bool { return r.ID == id })
	if at < 0 {
		return Rule{}, false
	}
	return i.Rules[at], true
}

// MomentKind is a kind of thing that the desk does in every system.
type MomentKind int

// The moments.
const (
	SessionBegins MomentKind = iota
	SessionEnds
	ScenarioFinishes
	TimePasses
	FightBegins
	// CombatantsChange follows a token's joining or leaving a fight.
	CombatantsChange
	FightEnds
)

// Moment tells a system what the desk has just done.
type Moment struct {
	Kind      MomentKind
	Minutes   int
	Encounter ID
}
