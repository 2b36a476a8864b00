package runequest

// playersChoices are the labels of the choices that players may make on their phones.
var playersChoices = []string{
	"runequest.defence-of",
	"runequest.footing-for",
	"runequest.soften",
	"runequest.cast-on",
	"runequest.which-wound",
	"runequest.magic.which-spell",
	"runequest.free-blow",
	"runequest.resist-twist",
	"runequest.deal-virtual",
}
