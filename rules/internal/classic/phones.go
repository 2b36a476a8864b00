package classic

// playersChoices are the labels of the choices that players may make on their phones.
var playersChoices = []string{
	"classic.ask.opportunity",
	"classic.ask.crush",
	"classic.ask.next-missile",
	"classic.room.try-again",
}
