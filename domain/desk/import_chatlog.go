package desk

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// loggedRollsTag is in the search text of each line that records rolls from a chat
// log, so that they can be found again.
const loggedRollsTag = "#logged-rolls"

// LogReport is the report on an imported chat log.
type LogReport struct {
	// Tabs are all the log's tabs, in the order of their first rolls.
	Tabs []LogTab
	// Speakers are those who rolled in the chosen tabs, from the starting point on,
	// in the order of their first rolls.
	Speakers []LogSpeaker
	// Rollers are the characters whose rolls were counted.
	Rollers []LogRoller
	// Repeats is how many rolls had been counted before.
	Repeats int
	// Passed is how many were before the starting point, or in a tab that was left out.
	Passed int
}

// LogTab is one of a log's tabs, with the number of its rolls.
type LogTab struct {
	Name  string
	Rolls int
}

// LogSpeaker is a name in a log, with the number of its rolls.
type LogSpeaker struct {
	Name string
	// Who is the character that the name stands for, or empty.
	Who   domain.ID
	Rolls int
}

// LogRoller is a character with the number of its rolls that were counted, and
// the marks that they earned.
type LogRoller struct {
	Who   domain.ID
	Rolls int
	domain.LogMarks
}

// Notes returns a message for the Repeats and one for the Passed rolls, if there are any.
func (r LogReport) Notes() (notes []text.Msg) {
	if r.Repeats > 0 {
		notes = append(notes, text.M("import.repeats", r.Repeats))
	}
	if r.Passed > 0 {
		notes = append(notes, text.M("import.passed", r.Passed))
	}
	return notes
}

// Title returns the speaker's name, or a placeholder if there is none.
func (s LogSpeaker) Title() text.Msg {
	if s.Name == "" {
		return text.M("import.no-speaker")
	}
	return text.Of(s.Name)
}

// Doubt returns a warning that lists the Unknown labels, which earned no mark.
func (r LogRoller) Doubt() text.Msg { return text.M("import.unknown-labels", text.Some(r.Unknown)) }

// outOfCharacterTabs are where players talk, and roll, out of character.
var outOfCharacterTabs = []string{"other", "雑談"}

// planLog returns the usual choices for importing those rolls.
func (d *Desk) planLog(rolls []domain.LoggedRoll) *domain.ChatLog {
	log := &domain.ChatLog{Rolls: rolls, Speakers: map[string]domain.ID{}}

	tabs := map[string]bool{}
	for _, roll := range rolls {
		tabs[roll.Tab] = true
	}
	for _, tab := range outOfCharacterTabs {
		// If it is the log's only tab, the game was played there.
		if tabs[tab] && len(tabs) > 1 {
			log.LeftOut = append(log.LeftOut, tab)
		}
	}

	// Once a finished scenario's growth has been rolled, further rolls belong to the next.
	log.NewScenario = d.world.Campaign.Scenario.Finished && d.anyGrowthRolled()
	return log
}

func (d *Desk) anyGrowthRolled() bool {
	for _, c := range d.world.Players() {
		for _, row := range d.system.Growth(d.world, c).Rows {
			if row.Done {
				return true
			}
		}
	}
	return false
}

// importLog gives the players' characters the growth marks that a log's rolls earn.
func (r *run) importLog(log domain.ChatLog) error {
	counted, err := r.countedRolls()
	if err != nil {
		return err
	}
	s := r.step
	report := &r.importReport.Log
	players := s.World().Players()
	rollsByCharacter := sortLoggedRolls(log, players, counted, report)
	if len(rollsByCharacter) == 0 {
		return nil
	}

	scenario := &s.Campaign().Scenario
	if scenario.Number == 0 {
		// A title that was typed before the first scenario is its title.
		*scenario = domain.Scenario{Number: 1, Title: scenario.Title}
	} else if scenario.Finished && log.NewScenario {
		*scenario = domain.Scenario{Number: scenario.Number + 1}
	}

	for _, c := range players {
		rolls := rollsByCharacter[c.ID]
		if len(rolls) == 0 {
			continue
		}
		marks := r.markRolls(s.Character(c.ID), rolls)
		report.Rollers = append(report.Rollers, LogRoller{Who: c.ID, Rolls: len(rolls), LogMarks: marks})
	}
	s.Title = text.M("import.log-read")
	return nil
}

// countedRolls returns the ids of the logged rolls that standing lines record.
// Undoing or voiding such a line lets its rolls be imported again.
func (r *run) countedRolls() (map[string]bool, error) {
	counted := map[string]bool{}
	if len(r.step.Before.Characters(nil)) == 0 {
		return counted, nil // a scratch desk may have no store to ask
	}
	lines, err := r.desk.Lines(Query{Words: []string{loggedRollsTag}})
	if err != nil {
		return nil, err
	}
	for _, line := range lines {
		if !line.Stands() {
			continue
		}
		for _, id := range line.Counted {
			counted[id] = true
		}
	}
	return counted, nil
}

// sortLoggedRolls returns the rolls that count, by character, and adds their ids to
// counted. It fills in all of the report but its Rollers.
func sortLoggedRolls(
	log domain.ChatLog,
	players []*domain.Character,
	counted map[string]bool,
	report *LogReport,
) map[domain.ID][]domain.LoggedRoll {
	tabIndex := map[string]int{}
	speakerIndex := map[string]int{}
	matcher := newSpeakerMatcher(players)
	byCharacter := map[domain.ID][]domain.LoggedRoll{}
	for i, roll := range log.Rolls {
		if _, seen := tabIndex[roll.Tab]; !seen {
			tabIndex[roll.Tab] = len(report.Tabs)
			report.Tabs = append(report.Tabs, LogTab{Name: roll.Tab})
		}
		report.Tabs[tabIndex[roll.Tab]].Rolls++
		if i < log.From || slices.Contains(log.LeftOut, roll.Tab) {
			report.Passed++
			continue
		}

		if _, seen := speakerIndex[roll.Speaker]; !seen {
			who, chosenByGM := log.Speakers[roll.Speaker]
			if !chosenByGM {
				who = matcher.match(roll.Speaker)
			}
			speakerIndex[roll.Speaker] = len(report.Speakers)
			report.Speakers = append(report.Speakers, LogSpeaker{Name: roll.Speaker, Who: who})
		}
		speaker := &report.Speakers[speakerIndex[roll.Speaker]]
		speaker.Rolls++

		if counted[roll.ID] {
			report.Repeats++
		} else if speaker.Who != "" {
			counted[roll.ID] = true
			byCharacter[speaker.Who] = append(byCharacter[speaker.Who], roll)
		}
	}
	return byCharacter
}

// speakerMatcher finds characters by a speaker's name. Its indexes go from the
// strictest form of a name to the loosest.
type speakerMatcher []nameIndex

// nameIndex holds characters by one form of their names.
type nameIndex struct {
	form func(name string) string
	ids  map[string][]domain.ID
}

func newSpeakerMatcher(players []*domain.Character) speakerMatcher {
	withoutReading := func(name string) string {
		name, _ = text.SplitReading(name)
		return text.Fold(name)
	}
	beforeBrackets := func(name string) string {
		name, _, _ = strings.Cut(text.Fold(name), "(")
		return name
	}

	var matcher speakerMatcher
	for _, form := range []func(string) string{text.Fold, withoutReading, beforeBrackets} {
		ids := map[string][]domain.ID{}
		for _, c := range players {
			name := form(c.Name)
			ids[name] = append(ids[name], c.ID)
		}
		matcher = append(matcher, nameIndex{form: form, ids: ids})
	}
	return matcher
}

// match returns the one character that a speaker's name stands for, or "".
func (m speakerMatcher) match(speaker string) domain.ID {
	for _, index := range m {
		name := index.form(speaker)
		if name != "" && len(index.ids[name]) == 1 {
			return index.ids[name][0]
		}
	}
	return ""
}

// markRolls records in the journal that a character's rolls are counted, and gives
// the marks that they earn as consequences of that line.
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
	return r.markSuccesses(who, rolls)
}

// markSuccesses marks each value on who's card that has the label of a successful roll.
func (r *run) markSuccesses(who *domain.Character, rolls []domain.LoggedRoll) domain.LogMarks {
	s := r.step
	values := s.System.Card(s.World(), who).Values()
	var marks domain.LogMarks
	seen := map[string]bool{}
	for _, roll := range rolls {
		if roll.Skill == "" || seen[roll.Skill] || !roll.Outcome.Succeeded() {
			continue
		}
		seen[roll.Skill] = true

		at := slices.IndexFunc(values, func(v domain.Value) bool {
			names := append(r.desk.shelf.foldedWordings(v.Label), v.Names...)
			return text.Match(roll.Skill, names...) == text.Exact
		})
		if at < 0 {
			marks.Unknown = append(marks.Unknown, roll.Skill)
			continue
		}

		value := &values[at]
		if value.Mark == nil || !value.Marked.IsZero() {
			continue
		}
		if err := s.System.Run(s, *value.Mark); err != nil {
			continue // the rules allow no mark here
		}
		marks.Marked = append(marks.Marked, value.Label)
		// Mark is a toggle, so another name for the same skill must not run it again.
		value.Mark = nil
	}
	return marks
}
