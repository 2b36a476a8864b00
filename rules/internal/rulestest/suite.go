package rulestest

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
)

// Suite is a system to be tested.
type Suite struct {
	// Possessions are set for a system that is a domain.Looter.
	Possessions *possession.Rules
	System      domain.System
	// Shared are the fields, as "type.Field", that a clone may share with its
	// original because no procedure changes them in place.
	Shared []string
	// ChangeHealth is a line of the dice bar that adds to the first gauge, with %+d
	// for the amount. It is "HP%+d" if empty.
	ChangeHealth string
}

// suite is a Suite with what its scenarios have shown so far.
type suite struct {
	Suite
	info   domain.SystemInfo
	bundle *text.Bundle
	// wordings are the English of messages with no arguments, by id.
	wordings map[string]string

	covered map[domain.RuleID]bool
	// played holds "option value" for each setting that was tested.
	played         map[string]bool
	startingPoints map[domain.Verb]startingPoint
	// hardiest caches the result of hardiestTemplate.
	hardiest *domain.Command
}

func newSuite(t *testing.T, config Suite) *suite {
	shelf, err := desk.NewShelf(desk.Config{Systems: []domain.System{config.System}})
	if err != nil {
		t.Fatal(err)
	}
	return &suite{
		Suite:          config,
		info:           config.System.Info(),
		bundle:         shelf.Bundle,
		wordings:       map[string]string{},
		covered:        map[domain.RuleID]bool{},
		played:         map[string]bool{},
		startingPoints: map[domain.Verb]startingPoint{},
	}
}

// Run plays the scenarios in testdata, and then checks the contract.
func Run(t *testing.T, config Suite) {
	// Views are large and short-lived, and collecting them eagerly doubles the time.
	defer debug.SetGCPercent(debug.SetGCPercent(1000))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(2 << 30))

	useRapidDefaults(t)
	s := newSuite(t, config)
	here := os.DirFS(".")
	names, _ := fs.Glob(here, "testdata/*.txt") // the pattern is well formed
	skipped := 0
	for _, name := range names {
		content, err := fs.ReadFile(here, name)
		if err != nil {
			t.Fatal(err)
		}
		scenarios, err := readScenarios(name, string(content))
		if err != nil {
			t.Fatal(err)
		}
		skipped += len(scenarios)
		t.Run(path.Base(name), func(t *testing.T) {
			for _, sc := range scenarios {
				t.Run(sc.title, func(t *testing.T) {
					skipped--
					s.play(t, sc)
				})
			}
		})
	}
	t.Run("the players' choices are messages", func(t *testing.T) {
		bundle, err := text.Load(s.info.Messages)
		if err != nil {
			t.Fatal(err)
		}
		for _, id := range s.info.PlayersChoices {
			if strings.Contains(bundle.In(text.English).Say(text.Msg{ID: id, Args: make([]text.Msg, 9)}), id) {
				t.Errorf("%s has no wording", id)
			}
		}
	})
	t.Run("the index and the options are worded", func(t *testing.T) { s.newTable(t).checkWording(s.info) })
	if skipped == 0 {
		t.Run("every rule and option is covered", s.checkCoverage)
	}
	t.Run("templates make named NPCs at every strength", s.checkTemplates)
	t.Run("damage and healing are voided in any order", rapid.MakeCheck(s.checkVoidingHealth))
	if _, ok := config.System.(domain.Outfitter); ok {
		t.Run("moving items neither makes nor destroys any", rapid.MakeCheck(s.checkItemsAreConserved))
	}
	if config.Possessions != nil {
		t.Run("sharing loot neither makes nor destroys any", rapid.MakeCheck(s.checkLootIsConserved))
	}
	if _, ok := config.System.(domain.RollFinder); ok {
		t.Run("the rolls in prose are found", s.checkProse)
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
	tb := &table{
		suite:    s,
		t:        t,
		now:      firstEvening,
		emitted:  map[domain.RuleID]bool{},
		asserted: map[domain.RuleID]bool{},
	}
	tb.shelf = &desk.Shelf{Bundle: s.bundle, Config: desk.Config{
		Store:   &memoryStore{},
		Systems: []domain.System{s.System},
		Now:     func() time.Time { return tb.now },
		Roll:    func(sides int) int { return tb.roll(sides) },
	}}
	var err error
	tb.desk, err = tb.shelf.Create("Scenario", s.System)
	tb.must(err)
	return tb
}
