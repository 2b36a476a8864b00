package known_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"takuban/domain"
	"takuban/domain/known"
	"takuban/domain/text"
)

// noRules is a system with nothing on its cards.
type noRules struct{ domain.System }

func (noRules) Info() domain.SystemInfo                           { return domain.SystemInfo{ID: "game"} }
func (noRules) Card(*domain.World, *domain.Character) domain.Card { return domain.Card{} }

var (
	ann   = &domain.Character{ID: "ann", Name: "Ann", Role: domain.PlayerCharacter}
	mayor = &domain.Character{ID: "mayor", Name: "Mayor", Role: domain.NonPlayer}
	thug  = &domain.Character{ID: "thug", Name: "Thug", Role: domain.NonPlayer, Encounter: "alley"}
	spy   = &domain.Character{ID: "spy", Name: "Spy", Role: domain.NonPlayer}
)

// testWorld has two fights that are over. The mayor was in one as himself, and in
// the other masked, with a thug and a hidden spy.
func testWorld() *domain.World {
	hall := &domain.Encounter{ID: "hall", Phase: domain.Over, Tokens: []domain.Token{
		{Who: mayor.ID, Side: domain.Foes, Audience: domain.Everyone},
	}}
	alley := &domain.Encounter{ID: "alley", Phase: domain.Over, Order: 1, Tokens: []domain.Token{
		{Who: spy.ID, Side: domain.Foes, Audience: domain.Secret},
		{Who: thug.ID, Side: domain.Foes},
		{Who: mayor.ID, Side: domain.Foes, Alias: "Mask"},
	}}
	return new(domain.World).With(domain.Edits{
		Campaign:   &domain.Campaign{},
		Characters: map[domain.ID]*domain.Character{ann.ID: ann, mayor.ID: mayor, thug.ID: thug, spy.ID: spy},
		Encounters: map[domain.ID]*domain.Encounter{hall.ID: hall, alley.ID: alley},
	})
}

// read returns the lines of one step as the table reads them.
func read(events ...domain.Event) []known.Line {
	source := known.Source{System: noRules{}, World: testWorld()}
	for _, e := range events {
		source.Lines = append(source.Lines, domain.Line{Event: e, Step: 1})
	}
	return known.New(source, known.Viewer{}).Lines()
}

func openLine(who domain.ID, head text.Msg) domain.Event {
	return domain.Event{Who: who, Head: head, Audience: domain.Everyone, Tagged: true}
}

func expectHeads(t *testing.T, lines []known.Line, want ...text.Msg) {
	t.Helper()
	var heads []text.Msg
	for _, line := range lines {
		heads = append(heads, line.Head)
	}
	if diff := cmp.Diff(want, heads); diff != "" {
		t.Errorf("the heads differ (-want +got):\n%s", diff)
	}
}

func TestANameIsTheOneKnownInTheLinesFight(t *testing.T) {
	someone := text.M("known.someone")
	for _, test := range []struct {
		who   *domain.Character
		fight domain.ID
		want  text.Msg
	}{
		{mayor, "hall", text.Of("Mayor")},
		{mayor, "alley", text.Of("Mask")},
		{mayor, "", someone},
		{thug, "alley", text.M("known.foe", 1)},
		{thug, "", text.M("known.foe", 1)},
		{spy, "alley", someone},
		{&domain.Character{ID: "deleted", Name: "Gone"}, "alley", someone},
	} {
		t.Run(test.who.Name+" in "+string(test.fight), func(t *testing.T) {
			line := openLine(ann.ID, text.M("game.hits", ann.Title(), test.who.Title()))
			line.Fight = test.fight
			expectHeads(t, read(line), text.M("game.hits", "Ann", test.want))
		})
	}
}

func TestALineWithoutIDsKeepsOnlyHarmlessText(t *testing.T) {
	sword := text.Name{EN: "Sword", JA: "剣"}
	line := openLine(ann.ID, text.M("game.hits", "Ann", "Thug", "An old name", sword, "1D6+1"))
	line.Tagged = false
	want := text.M("game.hits", "Ann", text.M("known.foe", 1), text.M("known.withheld"), sword, "1D6+1")
	expectHeads(t, read(line), want)
}

func TestAStrangersBlowShowsOnlyItsResult(t *testing.T) {
	line := openLine(thug.ID, text.M("game.hits", thug.Title(), ann.Title(), "poisoned knife"))
	line.Detail = text.Of("skill 55")
	line.Rolled = &domain.Rolled{Total: new(30), Target: new(55), Outcome: domain.Success}
	line.Effects = []domain.Effect{
		{Who: thug.ID, Kind: "ammunition", From: 3, To: 2},
		{Who: ann.ID, Kind: "hp", From: 9, To: 5, Data: []byte(`"poison"`)},
	}
	against := text.M("known.against", text.M("known.foe", 1), "Ann")
	want := []known.Line{{
		Step:     1,
		Kind:     domain.RollLine,
		Audience: domain.Everyone,
		Head:     text.M("journal.rolled", against, domain.Success.Msg()),
		Changes:  []domain.Effect{{Who: ann.ID, Kind: "hp", From: 9, To: 5}},
	}}
	if diff := cmp.Diff(want, read(line)); diff != "" {
		t.Errorf("the line differs (-want +got):\n%s", diff)
	}
}

func TestLinesThatThePlayersDoNotGet(t *testing.T) {
	secret := openLine(ann.ID, text.M("game.rolls"))
	secret.Audience = domain.Secret
	consequence := openLine(ann.ID, text.M("game.faints"))
	consequence.Depth = 1
	next := openLine(ann.ID, text.M("game.wakes"))
	expectHeads(t, read(
		openLine(ann.ID, text.M("desk.not-listed")),
		openLine(thug.ID, text.M("game.rolls", thug.Title())),
		openLine("", text.M("game.flee", thug.Title(), spy.Title())),
		secret,
		consequence,
		next,
	), next.Head)
}

func TestWhatTheFilterGivesIsPlainData(t *testing.T) {
	forbidden := []reflect.Type{
		reflect.TypeFor[domain.Command](),
		reflect.TypeFor[domain.Character](),
		reflect.TypeFor[domain.Event](),
	}
	seen := map[reflect.Type]bool{reflect.TypeFor[time.Time](): true}
	var check func(path string, typ reflect.Type)
	check = func(path string, typ reflect.Type) {
		if seen[typ] {
			return
		}
		seen[typ] = true
		switch kind := typ.Kind(); {
		case kind == reflect.Func, kind == reflect.Interface, slices.Contains(forbidden, typ):
			t.Errorf("%s is a %s", path, typ)
		case kind == reflect.Pointer, kind == reflect.Slice, kind == reflect.Map:
			check(path, typ.Elem())
		case kind == reflect.Struct:
			for field := range typ.Fields() {
				check(path+"."+field.Name, field.Type)
			}
		}
	}
	for _, output := range []any{known.Screen{}, known.Sheet{}, known.Line{}, known.Growth{}} {
		check(reflect.TypeOf(output).Name(), reflect.TypeOf(output))
	}
}

// marching is a game in which Ann and the porter, her retainer, are in a dungeon.
type marching struct{ noRules }

func (marching) Room(*domain.World, *domain.Scene) []domain.Block { return nil }

func (marching) Summary(*domain.World, *domain.Character) domain.Summary { return domain.Summary{} }

func (marching) Exploration(*domain.World) domain.Exploration {
	light := domain.Fact{Label: text.Of("Light"), Text: text.Of("4 turns")}
	return domain.Exploration{Facts: []domain.Fact{light}, MarchingOrder: []domain.ID{"porter", ann.ID}}
}

func TestTheScreenHasTheLightAndNamesARetainerInTheMarchingOrder(t *testing.T) {
	porter := &domain.Character{ID: "porter", Name: "Porter", Role: domain.NonPlayer, Present: true}
	w := testWorld().With(domain.Edits{Characters: map[domain.ID]*domain.Character{porter.ID: porter}})
	screen := known.New(known.Source{System: marching{}, World: w}, known.Viewer{}).Screen(nil)
	want := &known.Exploration{
		Facts:         []known.Fact{{Label: text.Of("Light"), Text: text.Of("4 turns")}},
		MarchingOrder: []text.Msg{text.Of("Porter"), text.Of("Ann")},
	}
	if diff := cmp.Diff(want, screen.Exploration); diff != "" {
		t.Errorf("the exploration differs (-want +got):\n%s", diff)
	}
}
