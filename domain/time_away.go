package domain

import "takuban/domain/text"

// The inputs of TimeAway.
const (
	// InputDays is how many days passed for the character.
	InputDays = "days"
	// InputWhere is the GM's note of where the character was.
	InputWhere = "where"
	// InputGrowth lists the numbers that changed: "Listen +5, SAN 60".
	InputGrowth = "growth"
)

// TimeAwayAction returns the action that records what happened to c under another GM.
func (c *Character) TimeAwayAction() Action {
	return Action{
		Label:   text.M("away.title", c.Title()),
		Detail:  text.M("away.help"),
		Command: Command{Verb: TimeAway, Who: []ID{c.ID}},
		Inputs: []Field{
			{Key: InputDays, Kind: NumberField, Label: text.M("away.days"), Value: "0"},
			{Key: InputWhere, Label: text.M("away.where"), Hint: text.M("away.where-hint")},
			{Key: InputGrowth, Kind: ParagraphField, Label: text.M("away.growth"), Hint: text.M("away.growth-hint")},
		},
	}
}

// Nurse is a system in which wounds heal by resting, and not by time alone.
type Nurse interface {
	// Convalesce gives a character that many days of rest. TimeAway calls it after
	// telling the system that the time has passed.
	Convalesce(s *Step, who ID, days int)
}
