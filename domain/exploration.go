package domain

import "takuban/domain/text"

// Explorer is a system in which the party explores a place room by room.
type Explorer interface {
	// Room describes what is in a scene and what the party can do there, to be shown
	// beside its text. It returns nil for a scene that is no room.
	Room(w *World, scene *Scene) []Block
	// Exploration returns what the party itself knows of its progress.
	Exploration(w *World) Exploration
}

// Exploration is for the players' screen, and so holds no secret.
type Exploration struct {
	// Facts are such things as the turn and the light. There are none until the party sets out.
	Facts []Fact
	// MarchingOrder lists the players' characters and those in their service, the leader
	// first. The players know all of these by name.
	MarchingOrder []ID
}

// Fact is a short text under a label.
type Fact struct{ Label, Text text.Msg }

// CommandRunner is a Table that carries out the desk's own commands.
type CommandRunner interface {
	// RunCommand carries out a command as part of the present step.
	RunCommand(Command) error
}

// RunCommand lets a rule do what is otherwise the desk's job, such as starting a fight or
// passing time. The command reads the world as the step found it, and it may set the step's
// Title. It fails in a forecast, which has no desk.
func (s *Step) RunCommand(c Command) error {
	runner, ok := s.Table.(CommandRunner)
	if !ok {
		return text.Fail("input.unknown-item", c.Verb)
	}
	return runner.RunCommand(c)
}
