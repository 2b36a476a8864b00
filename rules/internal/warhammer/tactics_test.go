package warhammer_test

import (
	"testing"

	"takuban/rules/internal/rulestest"
	"takuban/rules/internal/warhammer"
)

func TestTactics(t *testing.T) {
	t.Run("house rules", rulestest.Arena{System: warhammer.System{}}.Test)
	book := map[string]string{"blow": "attacker", "both-failed": "difference", "run": "yards"}
	t.Run("as in the book", rulestest.Arena{System: warhammer.System{}, Options: book}.Test)
}

func BenchmarkForecast(b *testing.B) { rulestest.Arena{System: warhammer.System{}}.Benchmark(b) }
