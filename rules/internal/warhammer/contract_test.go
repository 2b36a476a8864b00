package warhammer_test

import (
	"testing"

	"takuban/rules/internal/rulestest"
	"takuban/rules/internal/warhammer"
)

func TestScenarios(t *testing.T) { rulestest.Run(t, rulestest.Suite{System: warhammer.System{}}) }
