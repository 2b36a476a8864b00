package cthulhu_test

import (
	"testing"

	"takuban/rules/internal/cthulhu"
	"takuban/rules/internal/rulestest"
)

func TestScenarios(t *testing.T) {
	rulestest.Run(t, rulestest.Suite{
		System: cthulhu.System{},
		Shared: []string{"occupation.Skills", "occupation.From", "tableRow.Modifiers", "weapon.Farther", "sheet.Bonus"},
	})
}
