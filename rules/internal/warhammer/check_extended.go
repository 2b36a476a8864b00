package warhammer

import (
	"fmt"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const ruleExtended domain.RuleID = "warhammer.extended"

var optionZeroSL = messages.Option("extended-zero", ruleExtended, "nothing", "one")

// task is an extended check. It is under way while the sheet's OpenTasks has its key.
type task struct {
	Purpose    string `json:"purpose,omitempty" input:"purpose" ask:"purpose"`
	Skill      string `json:"skill" from:"value" ask:"skill"`
	Difficulty int    `json:"difficulty,omitempty" input:"difficulty" ask:"difficulty" range:"-30..60"`
	Goal       int    `json:"goal" input:"goal" ask:"goal" range:"1..999" required:"true"`
}

func (t task) key() string { return fmt.Sprintf("%s %d %s", t.Skill, t.Goal, t.Purpose) }

var (
	openTaskEffect = newCounter("task", func(s *sheet) *tally { return &s.OpenTasks }, atMostOnce)
	taskSLEffect   = newCounter("task-levels", func(s *sheet) *tally { return &s.TaskSL }, unlimited)
)

func (p person) openTasks() []task {
	return rulekit.Filter(p.Tasks, func(t task) bool { return p.OpenTasks[t.key()] > 0 })
}

// taskName is what the task is for, or else its skill.
func (p person) taskName(t task) text.Msg {
	if t.Purpose == "" {
		return p.skill(t.Skill).Name.Msg()
	}
	return text.Of(t.Purpose)
}

func (p person) describeTask(t task) text.Msg {
	return msg("progress", p.taskName(t), p.TaskSL[t.key()], t.Goal)
}

// extendedSL returns what a roll adds to an extended check.
func (r checkResult) extendedSL() int {
	switch {
	case r.sl != 0 || !rulekit.IsVaried(optionZeroSL, r.who.rules.campaign):
		return r.sl
	case r.succeeded():
		return 1
	}
	return -1
}

const verbExtend rulekit.Verb[task] = "warhammer:extend"

// extend makes one roll of an extended check, which it begins if that is not under way.
func (g *game) extend(p person, t task) error {
	request, err := g.trainedCheck(p, t.Skill, t.Difficulty)
	if err != nil {
		return err
	}
	t.Purpose = rulekit.OneLine(t.Purpose)
	request.rule = ruleExtended
	request.title = msg("extended", request.heading(), p.describeTask(t))
	result := g.makeCheck(request)

	p.Tasks = append(rulekit.Without(p.Tasks, func(known task) bool { return known.key() == t.key() }), t)
	effects := unshown(p.changeCount(openTaskEffect, t.key(), p.taskName(t), 1))
	effects = append(effects, p.changeCount(taskSLEffect, t.key(), msg("levels-gathered"), result.extendedSL())...)
	e := result.event(effects...)
	e.Retake = verbExtend.Retake(p, t)
	g.Report(p, e)

	if p.TaskSL[t.key()] >= t.Goal {
		defer g.Consequences()()
		g.Log(p, ruleExtended, msg("task-done", p.Title(), p.taskName(t)), p.closeTask(t)...)
	}
	return nil
}

func (p person) closeTask(t task) []domain.Effect {
	effects := p.clearCount(openTaskEffect, t.key(), p.taskName(t))
	return unshown(append(effects, p.clearCount(taskSLEffect, t.key(), msg("levels-gathered"))...))
}

const verbDropTask rulekit.Verb[dropTaskArgs] = "warhammer:drop-task"

type dropTaskArgs struct {
	Key string `from:"item"`
}

func (g *game) dropTask(p person, args dropTaskArgs) error {
	t := rulekit.Find(p.openTasks(), func(t *task) bool { return t.key() == args.Key })
	if t == nil {
		return text.Fail("input.unknown-item", args.Key)
	}
	g.Log(p, ruleExtended, msg("task-dropped", p.Title(), p.taskName(*t)), p.closeTask(*t)...)
	return nil
}
