package desk

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// countedWord is what the lines that account for logged rolls are found by.
const countedWord = "#logged-rolls"

// LogReport is what came of reading a chat log.
type LogReport struct {
	// Tabs and Speakers are in the order of their first rolls. Speakers has only
	// those who rolled in the chosen tabs, from the starting point on.
	Tabs     []LogTab
	Speakers []LogSpeaker
	Rollers  []LogRoller
	// Repeats are the rolls that had been counted before, and Passed are those
	// before the starting point or in a tab that was left out.
	Repeats, Passed int
}

// LogTab is one of a log's tabs, with the number of its rolls.
type LogTab struct {
	Name  string
	Rolls int
}

// LogSpeaker is a name in a log, and the character, if any, that it stands for.
type LogSpeaker struct {
	Name  string
	Who   domain.ID
	Rolls int
}

// LogRoller is a character whose rolls were counted.
type LogRoller struct {
	Who   domain.ID
	Rolls int
	domain.LogMarks
}

// Notes say which rolls did not count, other than those of unmatched speakers.
func (r LogReport) Notes() (notes []text.Msg) {
	if r.Repeats > 0 {
		notes = append(notes, text.M("import.repeats", r.Repeats))
	}
	if r.Passed > 0 {
		notes = append(notes, text.M("import.passed", r.Passed))
	}
	return notes
}

// Title is the speaker's name, or a stand-in for none.
func (s LogSpeaker) Title() text.Msg {
	if s.Name == "" {
		return text.M("import.no-speaker")
	}
	return text.Of(s.Name)
}

// Doubt lists the labels that earned nothing because they were not known.
func (r LogRoller) Doubt() text.Msg { return text.M("import.unknown-labels", text.Some(r.Unknown)) }

// chatterTabs are where players talk, and roll, out of character.
var chatterTabs = []string{"other", "雑談"}

func (d *Desk) planLog(rolls []domain.LoggedRoll) *domain.ChatLog {
	log := &domain.ChatLog{Rolls: rolls, Speakers: map[string]domain.ID{}}
	for _, tab := range chatterTabs {
		in := func(r domain.LoggedRoll) bool { return r.Tab == tab }
		if slices.ContainsFunc(rolls, in) && slices.ContainsFunc(rolls, func(r domain.LoggedRoll) bool {
			return !in(r)
		}) {
			log.LeftOut = append(log.LeftOut, tab)
		}
	}
	// Growth that has been rolled closes its scenario.
	log.NewScenario = d.world.Campaign.Scenario.Finished &&
		slices.ContainsFunc(d.world.Players(), func(c *domain.Character) bool {
			return slices.ContainsFunc(d.system.Growth(d.world, c).Rows, func(row domain.GrowthRow) bool {
				return row.Done
			})
		})
	return log
}

// speakerMatcher finds the one player's character that a speaker's name stands
// for: by the whole name, or else by what comes before any brackets.
func speakerMatcher(players []*domain.Character) func(speaker string) domain.ID {
	whole := func(name string) string {
		name, _ = text.SplitReading(name)
		return text.Fold(name)
	}
	bare := func(name string) string {
		name, _, _ = strings.Cut(text.Fold(name), "(")
		return name
	}
	forms := []func(string) string{text.Fold, whole, bare}
	indexes := []map[string][]domain.ID{{}, {}, {}}
	for i, form := range forms {
		for _, c := range players {
			indexes[i][form(c.Name)] = append(indexes[i][form(c.Name)], c.ID)
		}
	}
	return func(speaker string) domain.ID {
		for i, form := range forms {
			if name := form(speaker); name != "" && len(indexes[i][name]) == 1 {
				return indexes[i][name][0]
			}
		}
		return ""
	}
}

// counted gives the ids of the rolls that standing lines account for. Undoing or
// voiding such a line lets its rolls be read again.
func (r *run) counted() (map[string]bool, error) {
	ids := map[string]bool{}
	if len(r.step.Before.Characters(nil)) == 0 {
		return ids, nil // a scratch desk may have no store to ask
	}
	lines, err := r.desk.Lines(Query{Words: []string{countedWord}})
	for _, line := range lines {
		for _, id := range line.Counted {
			ids[id] = ids[id] || line.Stands()
		}
	}
	return ids, err
}

func (r *run) readLog(log domain.ChatLog) error {
	counted, err := r.counted()
	if err != nil {
		return err
	}
	s, report := r.step, &r.intake.Log
	players := s.World().Players()
	match := speakerMatcher(players)
	tabs := map[string]int{}
	speakers := map[string]int{}
	byCharacter := map[domain.ID][]domain.LoggedRoll{}
	for i, roll := range log.Rolls {
		if _, met := tabs[roll.Tab]; !met {
			tabs[roll.Tab], report.Tabs = len(report.Tabs), append(report.Tabs, LogTab{Name: roll.Tab})
		}
		report.Tabs[tabs[roll.Tab]].Rolls++
		if i < log.From || slices.Contains(log.LeftOut, roll.Tab) {
			report.Passed++
			continue
		}
		if _, met := speakers[roll.Speaker]; !met {
			who, chosen := log.Speakers[roll.Speaker]
			if !chosen {
				who = match(roll.Speaker)
			}
			speakers[roll.Speaker], report.Speakers = len(
				report.Speakers,
			), append(
				report.Speakers,
				LogSpeaker{Name: roll.Speaker, Who: who},
			)
		}
		speaker := &report.Speakers[speakers[roll.Speaker]]
		speaker.Rolls++
		if counted[roll.ID] {
			report.Repeats++
		} else if speaker.Who != "" {
			counted[roll.ID], byCharacter[speaker.Who] = true, append(byCharacter[speaker.Who], roll)
		}
	}
	if len(byCharacter) == 0 {
		return nil
	}
	if scenario := &s.Campaign().Scenario; scenario.Number == 0 || scenario.Finished && log.NewScenario {
		*scenario = domain.Scenario{Number: scenario.Number + 1, Title: titleAhead(*scenario)}
	}
	for _, c := range players {
		if rolls := byCharacter[c.ID]; rolls != nil {
			report.Rollers = append(
				report.Rollers,
				LogRoller{Who: c.ID, Rolls: len(rolls), LogMarks: r.markRolls(s.Character(c.ID), rolls)},
			)
		}
	}
	s.Title = text.M("import.log-read")
	return nil
}

// titleAhead is a title that was typed before the first scenario began.
func titleAhead(s domain.Scenario) string {
	if s.Number == 0 {
		return s.Title
	}
	return ""
}

func (r *run) markRolls(who *domain.Character, rolls []domain.LoggedRoll) domain.LogMarks {
	s := r.step
	line := domain.Event{
		Who:    who.ID,
		Head:   text.M("import.log-of", who.Title()),
		Detail: text.M("import.rolls", len(rolls)),
	}
	for _, roll := range rolls {
		line.Counted = append(line.Counted, roll.ID)
	}
	s.Tell(line)
	defer s.Consequences()()
	if reader, ok := s.System.(domain.LogReader); ok {
		return reader.MarkRolls(s, who, rolls)
	}
	var marks domain.LogMarks
	values := s.System.Card(s.World(), who).Values()
	met := map[string]bool{"": true}
	for _, roll := range rolls {
		if met[roll.Skill] || !roll.Outcome.Succeeded() {
			continue
		}
		met[roll.Skill] = true
		at := slices.IndexFunc(values, func(v domain.Value) bool {
			return text.Match(roll.Skill, append(r.desk.shelf.spellings(v.Label), v.Names...)...) == text.Exact
		})
		if at < 0 {
			marks.Unknown = append(marks.Unknown, roll.Skill)
		} else if v := &values[at]; v.Mark != nil && v.Marked.IsZero() && s.System.Run(s, *v.Mark) == nil {
			marks.Marked = append(marks.Marked, v.Label)
			v.Mark = nil
		}
	}
	return marks
}
