package known

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// rollsBack is how many of the latest lines the last roll is looked for in.
const rollsBack = 80

// stepsBackInFight is how many of a fight's latest steps it is looked for in. An older roll
// would be taken for that of the present turn.
const stepsBackInFight = 2

// Result words a roll's result, with any success levels, and returns the outcome that it counts
// as. In an opposed roll, what matters is who won.
func (r LastRoll) Result() (words text.Msg, countsAs domain.Outcome) {
	switch {
	case r.Contest == Won:
		words = text.M("known.contest-won")
		countsAs = domain.Success
	case r.Contest == Lost:
		words = text.M("known.contest-lost")
		countsAs = domain.Failure
	case r.Contest != Undecided && r.Outcome != "":
		words = r.Outcome.Msg()
		countsAs = r.Outcome
	}
	if r.SL != nil {
		words = text.Join(" ", words, text.M("known.success-levels", *r.SL))
	}
	return words, countsAs
}

// sinceTheStoryMoved returns the session's latest lines, from the last step that went to a
// scene, passed time, or began or ended a fight or the session.
func (f *Filter) sinceTheStoryMoved(unfinished []domain.Event) []Line {
	session := f.world.Campaign.Session.Number
	entries := f.withUnfinishedLines(unfinished)

	from := len(entries) - rollsBack
	for _, e := range slices.Backward(entries) {
		if movesTheStory(e) {
			from = max(from, slices.IndexFunc(entries, func(other entry) bool { return other.Step == e.Step }))
			break
		}
	}
	if f.world.Fight() != nil {
		from = max(from, startOfLatestSteps(entries, stepsBackInFight))
	}
	return slices.DeleteFunc(f.readAll(entries, from), func(l Line) bool { return l.Session != session })
}

func (f *Filter) withUnfinishedLines(unfinished []domain.Event) []entry {
	var unstored []domain.Line
	for _, e := range unfinished {
		unstored = append(unstored, domain.Line{Event: e, Session: f.world.Campaign.Session.Number})
	}
	return slices.Concat(f.lines, standingEntries(f.system, unstored))
}

// startOfLatestSteps returns the index at which so many of the latest steps begin. A step
// with only secret lines is not counted.
func startOfLatestSteps(entries []entry, count int) int {
	steps := map[int64]bool{}
	for at, e := range slices.Backward(entries) {
		if !e.secret {
			steps[e.Step] = true
		}
		if len(steps) > count {
			return at + 1
		}
	}
	return 0
}

func movesTheStory(e entry) bool {
	kind := e.Kind()
	return !e.secret && (kind == domain.SceneLine || kind == domain.TimeLine || e.Head.ID == "session.ends")
}

func (f *Filter) lastRoll(lines []Line) *LastRoll {
	if at, roll := f.findLastRoll(lines); at >= 0 {
		return &LastRoll{Head: f.headOfRoll(lines[at], roll), Rolled: roll.Rolled, Contest: roll.Contest}
	}
	return nil
}

// headOfRoll says whose roll it is, if the line is about someone else, as an attack is for its defender.
func (f *Filter) headOfRoll(line Line, roll Roll) text.Msg {
	if roll.Who == "" || roll.Who == line.Who {
		return line.Head
	}
	return text.M("known.roll-of", revealed(f.world.Character(roll.Who)).name, line.Head)
}

// findLastRoll returns the index of its line, or -1.
func (f *Filter) findLastRoll(lines []Line) (int, Roll) {
	for at, line := range slices.Backward(lines) {
		for _, roll := range line.Rolls {
			if roll.Who == "" || f.isPlayer(roll.Who) {
				return at, roll
			}
		}
	}
	return -1, Roll{}
}

// partyRolls returns each player's first roll in the step of the last roll, if several
// rolled under the same rule. Their heads say who rolled what, and leave out the result.
func (f *Filter) partyRolls(lines []Line) []LastRoll {
	last, _ := f.findLastRoll(lines)
	if last < 0 {
		return nil
	}
	var rolls []LastRoll
	var rollers []domain.ID
	var rule domain.RuleID
	for _, line := range lines {
		isOwnRoll := len(line.Rolls) > 0 && line.Rolls[0].Who == line.Who && f.isPlayer(line.Who)
		if line.Step != lines[last].Step || !isOwnRoll || slices.Contains(rollers, line.Who) {
			continue
		}
		if len(rolls) > 0 && line.Rule != rule {
			continue
		}
		rule = line.Rule
		rollers = append(rollers, line.Who)
		head := line.Head
		if head.ID == "journal.rolled" && len(head.Args) > 0 {
			head = head.Args[0]
		}
		rolls = append(rolls, LastRoll{Head: head, Rolled: line.Rolls[0].Rolled, Contest: line.Rolls[0].Contest})
	}
	if len(rolls) < 2 {
		return nil
	}
	return rolls
}
