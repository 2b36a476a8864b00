package warhammer

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// groupsWithAdvantage are the skill groups that Advantage helps outside an attack.
var groupsWithAdvantage = []string{"melee", "ranged", skillDodge, skillCool}

// chosenCheck returns a check of a skill that the GM chose. It fails if there is
// no such skill.
func (p person) chosenCheck(skillKey string, difficulty int) (checkRequest, error) {
	s, ok := p.findSkill(skillKey)
	if !ok {
		return checkRequest{}, text.Fail("input.unknown-item", skillKey)
	}
	request := p.newCheck(ruleTest, s.ID).withDifficulty(difficulty)
	if slices.Contains(groupsWithAdvantage, s.group()) {
		request = request.withAdvantage()
	}
	return request, nil
}

// trainedCheck is chosenCheck, but is refused for an advanced skill that p lacks.
func (g *game) trainedCheck(p person, skillKey string, difficulty int) (checkRequest, error) {
	request, err := p.chosenCheck(skillKey, difficulty)
	if err != nil {
		return request, err
	}
	return request, g.Allow(p.untrainedRefusal(skillKey))
}

const verbCheck rulekit.Verb[checkArgs] = "warhammer:test"

type checkArgs struct {
	// Skill is a skill or a characteristic. A form gives PickedSkill instead.
	Skill       string `from:"item"`
	PickedSkill string `from:"value" ask:"skill"`
	Difficulty  int    `input:"difficulty" ask:"difficulty" range:"-30..60"`
	Label       string `from:"label"`
	// Unlisted is the name of a speciality that the catalogue lacks. It stands for Skill.
	Unlisted string `input:"unlisted"`
	// Talent is one that helps the skill only in circumstances which the GM says hold.
	Talent string `input:"talent"`
	// Everyone lists all those who make the check.
	Everyone []domain.ID `from:"who"`
}

func (g *game) skillCheck(p person, args checkArgs) error {
	skillKey := cmp.Or(args.Skill, args.PickedSkill)
	tested := p
	if args.Unlisted != "" {
		tested, skillKey = p.withSkillNamed(args.Unlisted)
	}
	request, err := tested.chosenCheck(skillKey, args.Difficulty)
	if err != nil {
		return err
	}
	request.who = p
	refusal := tested.untrainedRefusal(skillKey)
	if refusal != nil && len(args.Everyone) > 1 {
		// One untrained member must not stop the whole party's roll.
		request.terms = domain.Terms{term(0, ruleSkills, "untrained")}
		refusal = nil
	}
	if err := g.Allow(refusal); err != nil {
		return err
	}

	conditional := p.conditionalTalents(skillKey)
	if t := findByID(conditional, args.Talent); t != nil {
		request = request.withTalent(*t)
	}
	result := g.makeCheck(request)
	e := result.eventHeaded(text.Join(" ", result.heading(), text.Of(args.Label)))
	for _, t := range conditional {
		if result.succeeded() && t.ID != args.Talent {
			e.Detail = text.Dots(e.Detail, msg("talent-may-help", t.Name, t.When, p.Ranks[t.ID]))
		}
	}
	e.Retake = verbCheck.Retake(p, args)
	g.Report(p, e)
	g.offerTreatment(skillKey, result)
	return nil
}

// withSkillNamed returns the key of p's skill of that name. If p has none, it also returns
// a copy of p that has it, with no advances.
func (p person) withSkillNamed(name string) (person, string) {
	if own, ok := p.skillNamed(name); ok {
		return p, own.ID
	}
	lacking := p.customSkill(name)
	copied := *p.sheet
	copied.Skills = append(slices.Clip(copied.Skills), lacking)
	p.sheet = &copied
	return p, lacking.ID
}

const verbOppose rulekit.Verb[opposeArgs] = "warhammer:oppose"

type opposeArgs struct {
	Target      domain.ID `from:"target"`
	Skill       string    `from:"value" ask:"skill"`
	TargetSkill string    `input:"resist" ask:"resist"`
	Difficulty  int       `input:"difficulty" ask:"difficulty" range:"-30..60"`
}

// oppose makes an opposed check of any two skills. The difficulty is for p alone.
func (g *game) oppose(p person, args opposeArgs) error {
	target, err := g.Target(args.Target)
	if err != nil {
		return err
	}
	own, err := g.trainedCheck(p, args.Skill, args.Difficulty)
	if err != nil {
		return err
	}
	theirs, err := g.trainedCheck(target, args.TargetSkill, 0)
	if err != nil {
		return err
	}
	if err := g.Allow(p.intimidationRefusal(args.Skill, target)); err != nil {
		return err
	}
	own = g.fight().towards(own, args.Skill, target)
	theirs = g.fight().towards(theirs, args.TargetSkill, p)
	if args.Skill == statS && args.TargetSkill == statS {
		own, theirs = asStrengthContest(own, theirs)
	}
	own.rule = ruleOpposed
	own.terms = own.terms.With(p.statusTerm(args.Skill, target))
	title := msg("opposes", p.Title(), own.label, target.Title(), theirs.label)
	opposed := g.makeOpposedCheck(title, own, theirs)
	g.reportOpposed(opposed, verbOppose.Retake(p, args), g.settleAdvantage(opposed)...)
	return nil
}
