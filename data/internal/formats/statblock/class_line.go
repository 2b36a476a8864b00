package statblock

var (
	// classLine matches "Fighter 2, Lawful" under an adventurer's name.
	classLine = wholly(`(` + classNames + `) (\d{1,2})(?:, (Lawful|Neutral|Chaotic))?\.?`)
	// wisdomScore shows that a block is of a game that has classes.
	wisdomScore = compile(`(?i)\bWIS\b`)
)

// readClassLine reads a line that classLine matches.
func (b *block) readClassLine(p piece) {
	match := p.find(classLine)
	b.addParam("Class", match[1].String(), match[1])
	b.addParam("Level", match[2].String(), match[2])
	if alignment := match[3]; !alignment.isEmpty() {
		b.addParam("Alignment", alignment.String(), alignment)
	}
}
