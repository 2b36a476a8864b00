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

// Strengths lists the strengths, weakest first.
func Strengths() []Strength { return []Strength{Weak, Average, Strong, Elite} }

// Msg is what the strength is called.
func (s Strength) Msg() text.Msg { return text.M("strength." + string(s)) }

// Steps is how far the strength lies above Average: from -1 to 2.
func (s Strength) Steps() int { return map[Strength]int{Weak: -1, Strong: 1, Elite: 2}[s] }

// Recruiter is a system that makes an individual of a template's copy.
type Recruiter interface {
	// Temper leaves a finished character rested and unhurt, and that much weaker
	// or stronger than before.
	Temper(s *Step, who *Character, strength Strength)
	// Christen rolls a name that nobody in the campaign has. It is empty for a
	// creature, which goes by its kind.
	Christen(s *Step, who *Character, lang text.Lang) string
}
