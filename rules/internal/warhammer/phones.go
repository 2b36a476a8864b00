package warhammer

// playersChoices are the labels of the choices that players may make on their phones.
var playersChoices = []string{
	"warhammer.ask.defence",
	"warhammer.ask.spend",
	"warhammer.ask.choose-roll",
	"warhammer.ask.place",
	"warhammer.ask.deflect",
	"warhammer.ask.evade",
	"warhammer.ask.cheat-death",
	"warhammer.ask.refuse-mutation",
	"warhammer.ask.grapple",
	"warhammer.ask.off-hand",
	"warhammer.ask.furious",
	"warhammer.ask.deathblow",
	"warhammer.ask.critical-cast",
	"warhammer.ask.dispel",
	"warhammer.ask.overcast",
	"warhammer.ask.more-targets",
}
