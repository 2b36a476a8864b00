package question

import (
	"slices"
	"time"

	"takuban/domain/desk"
)

// typingPause is how long after the last key the GM still counts as typing.
const typingPause = 4 * time.Second

// IsTyping reports whether the GM is in the middle of the answer to a question of a step.
func (p *Panel) IsTyping(stepID, key string) bool {
	asked := prompt{Panel: p, step: &desk.Open{ID: stepID}, row: desk.Row{Key: key}}
	return asked.draft() != "" && time.Since(p.typedAt) < typingPause
}

// Postpone keeps a step out of the panel until the GM asks for it.
func (p *Panel) Postpone(stepID string) { p.postponed[stepID] = true }

// Postponed lists the unfinished steps that are out of the panel until the GM asks for them.
func (p *Panel) Postponed() []*desk.Open {
	return slices.DeleteFunc(p.steps(), func(step *desk.Open) bool { return !p.postponed[step.ID] })
}
