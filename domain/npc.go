package domain

import "takuban/domain/text"

// Strength is how an NPC compares with the template that it is made from.
type Strength string

// The strengths.
const (
	Weak    Strength = "weak"
	Average Strength = "average"
	Strong  Strength = "strong"
	Elite   Strength = "elite"
)

// Strengths returns the strengths, weakest first.
func Strengths() []Strength { return []Strength{Weak, Average, Strong, Elite} }

// Msg returns the strength's name.
func (s Strength) Msg() text.Msg { return text.M("strength." + string(s)) }

var stepsAboveAverage = map[Strength]int{Weak: -1, Average: 0, Strong: 1, Elite: 2}

// Steps returns how far the strength lies above Average: from -1 to 2.
func (s Strength) Steps() int { return stepsAboveAverage[s] }

// NPCMaker is a system that can vary the NPCs that are made from its templates.
type NPCMaker interface {
	// ScaleNPC makes a finished character weaker or stronger by the given
	// strength, and leaves it rested and unhurt.
	ScaleNPC(s *Step, who *Character, strength Strength)
	// RollName returns a random name that nobody in the campaign has. It returns
	// "" for a creature, which is called after its kind.
	RollName(s *Step, who *Character, lang text.Lang) string
}

// Recruiter is NPCMaker with other names for its methods. The desk uses it only
// for a system that is no NPCMaker, so a new system should implement NPCMaker.
type Recruiter interface {
	// Temper is NPCMaker.ScaleNPC.
	Temper(s *Step, who *Character, strength Strength)
	// Christen is NPCMaker.RollName.
	Christen(s *Step, who *Character, lang text.Lang) string
}
