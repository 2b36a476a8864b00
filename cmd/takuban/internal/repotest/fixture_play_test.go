package repotest

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/grid"
)

const (
	// triesPerVerb is how often each verb on offer is tried, with random inputs and dice.
	triesPerVerb = 12
	// fightRounds is how many rounds are played in search of new kinds of line.
	fightRounds = 3
	// maxTurns is more than that many rounds can have.
	maxTurns = 300
)

// fixtureWriter plays a campaign for a fixture. It knows no game: it tries what
// the screens would offer, and keeps each step that stores something new.
type fixtureWriter struct {
	t      *testing.T
	shelf  *desk.Shelf
	desk   *desk.Desk
	dice   *seededDice
	random *rand.Rand
	// stored holds the storedForms of the steps so far.
	stored map[string]bool
}

func newFixtureWriter(t *testing.T, shelf *desk.Shelf, d *desk.Desk, dice *seededDice) *fixtureWriter {
	return &fixtureWriter{
		t:      t,
		shelf:  shelf,
		desk:   d,
		dice:   dice,
		random: rand.New(rand.NewPCG(1, 1)),
		stored: map[string]bool{},
	}
}

func (w *fixtureWriter) do(command domain.Command) desk.Result {
	w.t.Helper()
	result, err := w.desk.Do(command)
	if err != nil {
		w.t.Fatalf("%+v: %v", command, err)
	}
	return result
}

func (w *fixtureWriter) doIfAllowed(command domain.Command) bool {
	_, err := w.desk.Do(command)
	return err == nil
}

// doWithDefaults finishes a command with the program's dice and the default of every choice.
func (w *fixtureWriter) doWithDefaults(command domain.Command) {
	w.t.Helper()
	command.Dice = domain.InProgram
	result := w.do(command)
	for result.Open != nil {
		must(w.t, result.Open.Problem)
		var err error
		result, err = w.desk.Answer(result.Open.ID, openRows(result.Open)[0].Key, "")
		must(w.t, err)
	}
	for _, form := range storedForms(result.Events) {
		w.stored[form] = true
	}
}

// playScenario plays the sample's scenario to its growth, and begins another.
func (w *fixtureWriter) playScenario() {
	between := []domain.Command{
		{Verb: domain.PassTime, Number: 60},
		{Verb: domain.FinishScenario},
		{Verb: domain.PassTime, Number: 8 * 24 * 60},
		{Verb: domain.StartSession},
	}
	for _, command := range between {
		for _, who := range w.desk.World().Players() {
			w.tryActions(w.actionsOnSheet(who))
		}
		w.tryActions(w.actionsForParty())
		w.advanceScenes()
		w.doWithDefaults(command)
	}
}

// advanceScenes takes the usual action of the Session screen's scenes, since a
// scene may have to be set up before it writes any line.
func (w *fixtureWriter) advanceScenes() {
	for _, action := range actionsIn(w.desk.System().Offers(w.desk.World()).Scenes) {
		if action.Primary && action.Barred == nil {
			command := w.fillIn(action)
			for _, field := range action.Inputs {
				command = command.WithInput(field.Key, field.Value)
			}
			w.doWithDefaults(command)
			return
		}
	}
}

func (w *fixtureWriter) actionsOnSheet(who *domain.Character) []domain.Action {
	system := w.desk.System()
	world := w.desk.World()
	return actionsIn(system.Card(world, who), system.Pages(world, who), system.Growth(world, who))
}

func (w *fixtureWriter) actionsForParty() []domain.Action {
	offers := w.desk.System().Offers(w.desk.World())
	actions := actionsIn(offers.Party, offers.Rewards)
	for i := range actions {
		actions[i].Command.Who = w.desk.World().Party()
	}
	return append(actions, actionsIn(offers.Scenes)...)
}

// playFight plays a few rounds, and starts again with fresh foes.
func (w *fixtureWriter) playFight(encounter domain.ID) {
	start := domain.Command{Verb: domain.StartFight, Target: encounter}
	w.doWithDefaults(start)
	w.playRounds()
	w.doWithDefaults(domain.Command{Verb: domain.EndFight, Target: encounter})
	w.doWithDefaults(domain.Command{Verb: domain.ResetEncounter, Target: encounter})
	w.doWithDefaults(start)
}

func (w *fixtureWriter) playRounds() {
	for range maxTurns {
		if w.desk.World().Fight().Round > fightRounds {
			return
		}
		view := w.desk.System().Fight(w.desk.World(), w.desk.World().Fight())
		w.tryActions(actionsIn(w.turn().Actions, view.Actions))
		w.playTactic()
	}
	w.t.Fatal("the round never ends")
}

// turn describes the turn of whoever has it.
func (w *fixtureWriter) turn() domain.TurnView {
	system := w.desk.System()
	world := w.desk.World()
	who := system.Fight(world, world.Fight()).Turn
	if who == "" {
		return domain.TurnView{}
	}
	return system.Turn(world, world.Fight(), who)
}

func (w *fixtureWriter) playTactic() {
	world := w.desk.World()
	w.doWithDefaults(w.desk.System().(domain.Tactician).Tactic(world, world.Fight()))
}

// tryActions tries every verb equally often, or sixty skills would crowd out the rest.
func (w *fixtureWriter) tryActions(actions []domain.Action) {
	byVerb := map[domain.Verb][]domain.Action{}
	for _, action := range actions {
		byVerb[action.Command.Verb] = append(byVerb[action.Command.Verb], action)
	}
	for _, verb := range slices.Sorted(maps.Keys(byVerb)) {
		for range triesPerVerb {
			w.doIfNew(w.fillIn(pick(w.random, byVerb[verb])))
		}
	}
}

// doIfNew carries out a command if it would store something new, and leave
// everyone able to fight on.
func (w *fixtureWriter) doIfNew(command domain.Command) {
	seed := w.random.Uint64()
	w.dice.seed(seed)
	result, err := w.desk.Try(command)
	if err != nil {
		return
	}
	isNew := slices.ContainsFunc(storedForms(result.Events), func(form string) bool { return !w.stored[form] })
	if !isNew || w.playersOut(result.World) > w.playersOut(w.desk.World()) {
		return
	}
	if w.desk.World().Fight() != nil && result.World.Fight() == nil {
		return
	}
	w.dice.seed(seed)
	w.doWithDefaults(command)
}

func (w *fixtureWriter) playersOut(world *domain.World) int {
	out := 0
	for _, who := range world.Players() {
		if w.desk.System().Summary(world, who).Out {
			out++
		}
	}
	return out
}

// storedForms names what later versions must be able to read of some lines: each
// kind of effect with the fields of its data, and each command that corrects a
// line with its inputs.
func storedForms(events []domain.Event) []string {
	var forms []string
	for _, event := range events {
		if retake := event.Retake; retake != nil {
			forms = append(forms, fmt.Sprint("retake ", retake.Verb, slices.Sorted(maps.Keys(retake.Inputs))))
		}
		for _, effect := range event.Effects {
			var fields map[string]json.RawMessage
			_ = json.Unmarshal(effect.Data, &fields) // Data that is not an object has no fields.
			forms = append(forms, fmt.Sprint("effect ", effect.Kind, slices.Sorted(maps.Keys(fields))))
		}
	}
	return forms
}

// fillIn makes a command of an action, as a GM might.
func (w *fixtureWriter) fillIn(action domain.Action) domain.Command {
	command := action.Command
	for _, field := range action.Inputs {
		command = command.WithInput(field.Key, w.valueFor(field))
	}
	if len(action.Targets) > 0 {
		command.Target = pick(w.random, action.Targets).Who
	}
	if len(action.Among) > 0 && len(command.Who) == 0 {
		command.Who = []domain.ID{pick(w.random, action.Among)}
	}
	if action.Area != nil {
		command.Cells = []grid.Cell{{X: w.random.IntN(14), Y: w.random.IntN(10)}}
	}
	command.Force = w.random.IntN(4) == 0
	return command
}

func (w *fixtureWriter) valueFor(field domain.Field) string {
	heads := w.random.IntN(2) == 0
	present, _ := strconv.Atoi(field.Value) // Anything but a number counts as 0.
	switch {
	case field.Kind == domain.SwitchField:
		return domain.Switch(heads)
	case len(field.Options) > 0:
		return pick(w.random, field.Options).ID
	case field.Value != "" && heads:
		return field.Value
	default:
		return strconv.Itoa(present + 1 + w.random.IntN(6))
	}
}

func pick[T any](random *rand.Rand, list []T) T {
	return list[random.IntN(len(list))]
}

// actionsIn finds everything that can be pressed or typed over in some views.
func actionsIn(views ...any) []domain.Action {
	var actions []domain.Action
	for _, view := range views {
		actions = appendActions(actions, reflect.ValueOf(view))
	}
	return slices.DeleteFunc(actions, func(a domain.Action) bool { return a.Command.Verb == "" })
}

func appendActions(actions []domain.Action, value reflect.Value) []domain.Action {
	switch part := value.Interface().(type) {
	case domain.Action:
		return append(actions, part)
	case domain.Command:
		return append(actions, domain.Action{Command: part})
	case domain.Value:
		if part.Edit != nil {
			present := domain.Field{Value: strconv.Itoa(part.Number)}
			actions = append(actions, domain.Action{Command: *part.Edit, Inputs: []domain.Field{present}})
		}
	case domain.Field:
		if part.Kind == domain.ImageField || part.Set.Verb == domain.EditCharacter {
			return actions
		}
		part.Key = "" // The input with no key is the command's Value.
		return append(actions, domain.Action{Command: part.Set, Inputs: []domain.Field{part}})
	}
	switch value.Kind() {
	case reflect.Pointer:
		if !value.IsNil() {
			actions = appendActions(actions, value.Elem())
		}
	case reflect.Slice:
		for i := range value.Len() {
			actions = appendActions(actions, value.Index(i))
		}
	case reflect.Struct:
		for i := range value.NumField() {
			if value.Type().Field(i).IsExported() {
				actions = appendActions(actions, value.Field(i))
			}
		}
	}
	return actions
}
