package rulekit

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"takuban/domain"
	"takuban/domain/text"
)

type stance string

func (stance) Options() []domain.Option { return []domain.Option{{ID: "high"}, {ID: "low"}} }

type shotArgs struct {
	Weapon string    `from:"item"`
	Target domain.ID `from:"target"`
	Shots  int       `input:"shots" ask:"shots" range:"1..3"`
	Bonus  *int      `input:"bonus"`
	Aimed  bool      `input:"aimed" ask:"aimed"`
	Stance stance    `input:"stance" ask:"stance"`
}

const verbShoot Verb[shotArgs] = "test:shoot"

func TestAVerbStoresItsArgumentsWhereTheirTagsSayAndReadsThemBack(t *testing.T) {
	args := shotArgs{Weapon: "bow", Target: "orc", Shots: 2, Bonus: new(0), Stance: "low"}
	c := verbShoot.For(newHero(1), args)
	want := domain.Command{
		Verb:   "test:shoot",
		Who:    []domain.ID{"ann"},
		Item:   "bow",
		Target: "orc",
		Inputs: map[string]string{"shots": "2", "bonus": "0", "stance": "low"},
	}
	if diff := cmp.Diff(want, c); diff != "" {
		t.Error(diff)
	}
	parsed, err := verbShoot.Parse(c)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(args, parsed); diff != "" {
		t.Error(diff)
	}
}

func TestAVerbReadsFullWidthNumbersAndFillsInDefaults(t *testing.T) {
	parsed, err := verbShoot.Parse(domain.Command{Inputs: map[string]string{"shots": "３"}})
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(shotArgs{Shots: 3, Stance: "high"}, parsed); diff != "" {
		t.Error(diff)
	}
}

func TestAVerbRefusesWhatItsArgumentsCannotBe(t *testing.T) {
	_, err := verbShoot.Parse(domain.Command{Inputs: map[string]string{"shots": "4"}})
	wantFailure(t, err, "input.out-of-range")
	_, err = verbShoot.Parse(domain.Command{Inputs: map[string]string{"shots": "1", "stance": "sideways"}})
	wantFailure(t, err, "question.no-such-option")
}

func TestARequiredNumberIsNeverNil(t *testing.T) {
	type contestArgs struct {
		Against *int `from:"value" required:"true"`
	}
	_, err := Verb[contestArgs]("test:contest").Parse(domain.Command{})
	wantFailure(t, err, "input.not-a-number")
}

func TestAnErrorInANamedArgumentNamesItsField(t *testing.T) {
	type lootArgs struct {
		Weight int `input:"weight" ask:"weight" named:"true"`
	}
	_, err := Verb[lootArgs]("test:loot").Parse(domain.Command{Inputs: map[string]string{"weight": "heavy"}})
	want := text.M("sheet.in-field", text.M("test.field.weight"), text.M("input.not-a-number", "heavy"))
	if diff := cmp.Diff(want, text.Cause(err)); diff != "" {
		t.Error(diff)
	}
}

func TestAnActionAsksForTheArgumentsThatAreNotFixed(t *testing.T) {
	args := shotArgs{Weapon: "bow", Shots: 1, Aimed: true}
	action := verbShoot.Action(nil, text.Of("Shoot"), "", args, Fixed("aimed"))
	want := []domain.Field{
		{Key: "shots", Label: text.M("test.field.shots"), Kind: domain.NumberField, Value: "1"},
		{
			Key:     "stance",
			Label:   text.M("test.field.stance"),
			Kind:    domain.ChoiceField,
			Value:   "high",
			Options: stance("").Options(),
		},
	}
	if diff := cmp.Diff(want, action.Inputs); diff != "" {
		t.Error(diff)
	}
	if action.Command.Item != "bow" || action.Command.Inputs["aimed"] != domain.On || action.Command.Who != nil {
		t.Errorf("the command is %+v", action.Command)
	}
}

func TestAnArgumentWithNoPlaceIsFoundWhenItsVerbIsBound(t *testing.T) {
	type untagged struct{ Shots int }
	defer func() {
		if recover() == nil {
			t.Error("the verb was accepted")
		}
	}()
	ForNobody(Verb[untagged]("test:bad"), func(int, untagged) error { return nil })
}
