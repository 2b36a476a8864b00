package question

import (
	"slices"

	"takuban/domain/desk"
)

// HasDraft reports whether the GM has begun to type the answer to a question of a step.
func (p *Panel) HasDraft(stepID, key string) bool {
	return prompt{Panel: p, step: &desk.Open{ID: stepID}, row: desk.Row{Key: key}}.draft() != ""
}

// NoteFromPhone takes in what a phone has done to a step, or to none if the id is empty. A step
// that a phone begins stays out of the panel until the GM asks for it.
func (p *Panel) NoteFromPhone(stepID string, result desk.Result) {
	if result.Open == nil {
		p.finish(stepID, result)
	} else if stepID == "" {
		p.postponed[result.Open.ID] = true
	}
}

// Postponed lists the unfinished steps that are out of the panel until the GM asks for them.
func (p *Panel) Postponed() []*desk.Open {
	return slices.DeleteFunc(p.steps(), func(step *desk.Open) bool { return !p.postponed[step.ID] })
}
