package power

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Game is what is fixed about one game's powers.
type Game struct {
	// ID begins the ids of its rules and verbs.
	ID rulekit.Messages
	// RoundsPerMinute converts between a fight's time and the clock's.
	RoundsPerMinute int
	// CellLength is the width of a cell of the map, in the Vocabulary's Length.
	CellLength int
	// HalvesUp is set if half damage is rounded up.
	HalvesUp bool
}

// topic is the end of the id of a rule about powers.
type topic string

const (
	aboutModifiers    topic = "modifier"
	aboutDefences     topic = "defence"
	aboutRegeneration topic = "regeneration"
	aboutHits         topic = "hit"
	aboutSight        topic = "sight"
	aboutUse          topic = "use"
	aboutNotes        topic = "note"
)

func (g *Game) rule(about topic) domain.RuleID {
	return domain.RuleID(string(g.ID) + ".power-" + string(about))
}

// Topic is the part of the game's rule index that is about powers.
func (g *Game) Topic() []domain.Rule {
	topics := []topic{aboutModifiers, aboutDefences, aboutRegeneration, aboutHits, aboutSight, aboutUse, aboutNotes}
	rules := make([]domain.Rule, len(topics))
	for i, about := range topics {
		rules[i] = domain.Rule{
			ID:    g.rule(about),
			Topic: words.Msg("title"),
			Title: words.Msg("rule." + string(about) + "-title"),
			Text:  words.Msg("rule." + string(about) + "-text"),
		}
	}
	return rules
}

// UseRule is the rule for using a power.
func (g *Game) UseRule() domain.RuleID { return g.rule(aboutUse) }

func (g *Game) roundsIn(unit Unit) int { return max(minutesIn[unit]*g.RoundsPerMinute, 1) }

// halving returns the operation that halves damage.
func (g *Game) halving() domain.Operation {
	if g.HalvesUp {
		return domain.DivideUp
	}
	return domain.DivideDown
}

// Binding is what Rules needs of a game. G is its game type, and P its person type.
type Binding[G any, P rulekit.Person] interface {
	Bearer(p P) Bearer
	Vocabulary(p P) Vocabulary
	Health(p P) Health

	// Save rolls a save and writes its journal line.
	Save(g G, p P, request SaveRequest[P]) Saved
	// Harm deals damage by the game's usual road, which calls Bearer.Lessen and Bearer.Wounded.
	Harm(g G, p P, harm Harm)
	Heal(g G, p P, points int) []domain.Effect
	// Drain takes something from p, and writes its journal line.
	Drain(g G, p P, loss Loss)

	// HasCondition and Afflict are for the Vocabulary's conditions. Afflict writes a journal
	// line. Rounds is 0 for a condition with no end, and is ignored by a ConditionLifter.
	HasCondition(p P, id string) bool
	Afflict(g G, p P, rule domain.RuleID, id string, stacks, rounds int)

	// Pool returns what p has left of one of the Vocabulary's pools, and Pay takes from it.
	Pool(p P, id string) int
	Pay(p P, id string, amount int) []domain.Effect
	// SpendCharge takes a charge from one of p's items, if it has any.
	SpendCharge(g G, p P, itemKey string) []domain.Effect
	// TakeAction runs do as the action of p, who is in the running fight, if p may take one.
	TakeAction(g G, p P, do func()) error
}

// ConditionLifter is a Binding whose conditions have no end of their own. Rules keeps
// their time, and lifts them.
type ConditionLifter[P rulekit.Person] interface {
	Lift(p P, id string, stacks int) []domain.Effect
}

// Refiner is a Binding whose game has rules of its own for some effects.
type Refiner[G any, P rulekit.Person] interface {
	// Refine returns effects as they are to be applied to p, who is not immune to them.
	Refine(g G, p P, cause Cause[P], e Effects) Effects
	// AfflictBy stands in for Afflict, for a condition that depends on its cause. It
	// reports false for any other.
	AfflictBy(g G, p P, cause Cause[P], id string) bool
}

// Health is how someone stands.
type Health struct {
	// Lost is the hit points that are missing.
	Lost int
	// Dead is set once nothing can heal them, and Out while they cannot act.
	Dead, Out bool
	// Felled is set on one who lives, but is too badly hurt to regenerate.
	Felled bool
}

// Saved is how a save went.
type Saved struct {
	// Outcome is empty if there was no save.
	Outcome domain.Outcome
	// LevelsShort is by how many levels it failed, in a game that counts them.
	LevelsShort int
}

// SaveRequest is a save to be rolled.
type SaveRequest[P rulekit.Person] struct {
	Save
	Cause[P]
	// CountsLevels is set if the result's LevelsShort will be used.
	CountsLevels bool
}

// Title heads the save's roll: "Mio, Endurance against the spider's power".
func (r SaveRequest[P]) Title(target *domain.Character, save text.Msg) text.Msg {
	return text.M("journal.of", target.Title(), words.Msg("against", save, r.Name))
}

// Resisting is the key of a modifier to saves against a Potency.
const Resisting = "resisting"

// ResistingOption is that key among a Vocabulary's Rolls.
func ResistingOption() domain.Option {
	return domain.Option{ID: Resisting, Label: words.Msg("roll.resisting")}
}

// AskPotency heads the roll of a potency against the target's characteristic, which the cause makes.
func (r SaveRequest[P]) AskPotency(target *domain.Character, characteristic int) domain.Ask {
	label := words.Msg("resistance", r.Number, r.Roll, characteristic)
	ask := r.Ask(target, label)
	ask.Title = text.List(ask.Title, label)
	return ask
}

// SavedFromPotency returns how a save went, given how the potency's roll did.
func SavedFromPotency(potency domain.Outcome) Saved {
	if potency.Succeeded() {
		return Saved{Outcome: domain.Failure}
	}
	return Saved{Outcome: domain.Success}
}

// Harm is damage from a power or a table.
type Harm struct {
	Rule domain.RuleID
	// Terms explain it, before any defence or armour. The first is labelled with its cause.
	Terms         domain.Terms
	Attack        Attack
	IgnoresArmour bool
}

// Loss is a drain that is to be taken.
type Loss struct {
	Drain
	Rule domain.RuleID
	// Outcome is the save's.
	Outcome domain.Outcome
	// Roll rolls the drain's dice for that outcome. A game with rules of its own for
	// the loss need not call it.
	Roll func() int
}

// Rules plays powers in one game.
type Rules[G rulekit.GameOf[P], P rulekit.Person] struct {
	Game    *Game
	Binding Binding[G, P]
}

// play is Rules within one step.
type play[G rulekit.GameOf[P], P rulekit.Person] struct {
	rulekit.Game[P]
	Binding[G, P]
	game *Game
	g    G
}

func (r Rules[G, P]) in(g G) play[G, P] {
	return play[G, P]{Game: rulekit.BaseOf[G, P](g), Binding: r.Binding, game: r.Game, g: g}
}

// tellGM writes a line that the players never get, whoever it is about.
func (s play[G, P]) tellGM(about Bearer, e domain.Event) {
	e.Who = about.ID
	s.Tell(e)
}
