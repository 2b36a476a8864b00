package rulekit

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"takuban/domain"
	"takuban/domain/text"
)

var hpStat = Stat[hero]{
	Key:   "hp",
	Label: text.Of("HP"),
	Names: []string{"耐久力"},
	Min:   1,
	Max:   99,
	Terms: func(h hero) domain.Terms { return domain.Terms{{Amount: h.HP}} },
	Set:   func(h hero, n int) { h.HP = n },
}

func TestAStatIsImportedByAnyNameAndWithArithmetic(t *testing.T) {
	h := newHero(1)
	var log ImportLog
	luck := domain.Labelled{Label: "Luck", Value: "3"}
	rest, missing := Stats[hero]{hpStat}.Import(h, []domain.Labelled{{Label: "【耐久力】", Value: "25+30"}, luck}, &log)
	if h.HP != 55 || len(missing) > 0 || len(log.Warnings) > 0 || !cmp.Equal(rest, []domain.Labelled{luck}) {
		t.Errorf("HP %d, rest %v, missing %v, warnings %v", h.HP, rest, missing, log.Warnings)
	}
}

func TestAStatOutOfRangeIsNeitherTypedNorImported(t *testing.T) {
	h := newHero(7)
	wantFailure(t, hpStat.Write(h, "100"), "input.out-of-range")

	var log ImportLog
	_, missing := Stats[hero]{hpStat}.Import(h, []domain.Labelled{{Label: "HP", Value: "0"}}, &log)
	if h.HP != 7 || len(missing) != 1 || len(log.Warnings) != 1 {
		t.Errorf("HP %d, missing %v, warnings %v", h.HP, missing, log.Warnings)
	}
}
