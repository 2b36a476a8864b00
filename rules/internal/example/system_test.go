package example

import (
	"testing"

	"takuban/rules/internal/rulestest"
)

func TestScenariosAndContract(t *testing.T) { rulestest.Run(t, rulestest.Suite{System: System{}}) }

func TestASheetOfVersion1KeepsItsStamina(t *testing.T) {
	codec := System{}.Info().Sheet
	state, err := codec.Decode(1, []byte(`{"abilities":{"might":12,"grace":10,"wits":10},"stamina":9}`))
	if err != nil {
		t.Fatal(err)
	}
	upgraded := state.(*sheet)
	if codec.Version != 2 || upgraded.Wounds != 5 || upgraded.stamina() != 9 {
		t.Errorf("version %d gave %+v", codec.Version, upgraded)
	}
}
