package classic_test

import (
	"testing"

	"takuban/rules/internal/classic"
	"takuban/rules/internal/rulestest"
)

func TestScenarios(t *testing.T) { rulestest.Run(t, rulestest.Suite{System: classic.System{}}) }
