package rulekit

// The usual ways of making a character, besides the templates. Unfinished steps
// store them.
const (
	MethodGuided = "guided"
	MethodPaper  = "paper"
	MethodNPC    = "npc"
	MethodFoe    = "foe"
)
