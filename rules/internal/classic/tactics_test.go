package classic_test

import (
	"testing"

	"takuban/rules/internal/classic"
	"takuban/rules/internal/rulestest"
)

func TestTactics(t *testing.T) {
	t.Run("by side", rulestest.Arena{System: classic.System{}}.Test)
	t.Run(
		"individually",
		rulestest.Arena{System: classic.System{}, Options: map[string]string{"initiative": "individual"}}.Test,
	)
}

func BenchmarkForecast(b *testing.B) { rulestest.Arena{System: classic.System{}}.Benchmark(b) }
