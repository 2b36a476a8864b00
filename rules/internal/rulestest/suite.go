package rulestest

import (
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"takuban/domain"
	"takuban/domain/desk"
)

// Suite is a system to be tested.
type Suite struct {
	System domain.System
	// Store is an empty store.
	Store desk.Store
	// Shared are the fields, as "type.Field", that a clone may share with its
	// original because no procedure changes them in place.
	Shared []string
}

// suite is a Suite with what its scenarios have shown so far.
type suite struct {
	Suite
	info  domain.SystemInfo
	shelf *desk.Shelf
	// campaigns numbers the campaigns, whose names must differ.
	campaigns int

	covered map[domain.RuleID]bool
	// played holds "option value" for each setting under which the option's rule
	// was covered.
	played   map[string]bool
	openings map[domain.Verb]opening
}

// Run plays the scenarios in testdata, and then checks the contract.
func Run(t *testing.T, config Suite) {
	shelf, err := desk.NewShelf(desk.Config{Store: config.Store, Systems: []domain.System{config.System}})
	if err != nil {
		t.Fatal(err)
	}
	s := &suite{
		Suite: config, info: config.System.Info(), shelf: shelf,
		covered: map[domain.RuleID]bool{}, played: map[string]bool{}, openings: map[domain.Verb]opening{},
	}
	names, _ := filepath.Glob("testdata/*.txt") // the pattern is well formed
	skipped := 0
	for _, name := range names {
		scenarios, err := readScenarios(name)
		if err != nil {
			t.Fatal(err)
		}
		skipped += len(scenarios)
		t.Run(filepath.Base(name), func(t *testing.T) {
			for _, sc := range scenarios {
				t.Run(sc.title, func(t *testing.T) {
					skipped--
					s.play(t, sc)
				})
			}
		})
	}
	t.Run("the index and the options are worded", func(t *testing.T) { s.newTable(t).checkWording(s.info) })
	if skipped == 0 {
		t.Run("every rule and option is covered", s.checkCoverage)
	}
	t.Run("random play", s.playAtRandom)
}

func (s *suite) checkCoverage(t *testing.T) {
	for _, rule := range s.info.Rules {
		if !s.covered[rule.ID] {
			t.Errorf("no scenario covers %s", rule.ID)
		}
	}
	for _, o := range s.info.Options {
		ways := slices.DeleteFunc(slices.Collect(maps.Keys(s.played)), func(way string) bool {
			id, _ := firstWord(way)
			return id != o.ID
		})
		if len(ways) < max(len(o.Options), 2) {
			t.Errorf("%s is covered only with %q", o.Rule, ways)
		}
	}
}

// reporter is what a testing.T and a rapid.T have in common.
type reporter interface {
	Fatalf(format string, args ...any)
}

// firstEvening is when a table's clock starts.
var firstEvening = time.Date(2026, time.January, 10, 19, 0, 0, 0, time.UTC)

// newTable opens an empty campaign.
func (s *suite) newTable(t reporter) *table {
	s.campaigns++
	tb := &table{suite: s, t: t, now: firstEvening, emitted: map[domain.RuleID]bool{}, asserted: map[domain.RuleID]bool{}}
	shelf := *s.shelf
	shelf.Now = func() time.Time { return tb.now }
	shelf.Roll = func(sides int) int { return tb.roll(sides) }
	var err error
	tb.desk, err = shelf.Create("campaign "+strconv.Itoa(s.campaigns), s.System)
	tb.must(err)
	return tb
}
