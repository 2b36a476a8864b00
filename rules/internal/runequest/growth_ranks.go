package runequest

import (
	"cmp"
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// cultRank is a character's place in a cult. A lay member has none.
type cultRank string

const (
	initiate cultRank = "initiate"
	priest   cultRank = "priest"
	runeLord cultRank = "rune-lord"
)

// cult returns p's, or the zero one.
func (p person) cult() cult {
	joined, _ := p.rules.Cults.Find(p.Cult)
	return joined
}

// isInitiate reports whether p is an initiate, or of a higher rank.
func (p person) isInitiate() bool { return p.CultRank != "" }

// regainsDivineMagic reports whether p can pray for a divine spell that has been cast. A
// rune lord can, unless the cult says otherwise.
func (p person) regainsDivineMagic() bool {
	if p.CultRank != runeLord {
		return p.CultRank == priest
	}
	joined, isListed := p.rules.Cults.Find(p.Cult)
	return !isListed || joined.LordsPray
}

// requirement is one thing that a cult asks for a rank.
type requirement struct {
	label        text.Msg
	have, needed int
	// noBox is set if experience cannot raise it.
	noBox bool
}

// masterySkill is what a rune lord needs in the skills that are left to choice.
const masterySkill = 90

// requirements lists what a cult asks for a rank, the highest skills first.
func (p person) requirements(c cult, rank cultRank) []requirement {
	switch rank {
	case priest:
		return slices.Concat(
			p.skillRequirements(c.Priest),
			[]requirement{
				{label: msg("field.ritual"), have: p.ritualTotal(), needed: c.Ritual, noBox: true},
				{label: msg("field.divine-points"), have: p.divinePoints(), needed: c.Divine},
			},
			p.powRequirement(c.PriestPOW),
		)
	case runeLord:
		needed := map[string]int{}
		choices := rulekit.Without(c.LordChoices, func(id string) bool { return c.Lord[id] >= masterySkill })
		maps.Copy(needed, c.Lord)
		for _, id := range p.bestSkills(choices, c.LordChooses) {
			needed[id] = masterySkill
		}
		return append(p.skillRequirements(needed), p.powRequirement(c.LordPOW)...)
	default:
		return p.skillRequirements(c.Initiate)
	}
}

// bestSkills returns the highest few of some skills.
func (p person) bestSkills(ids []string, count int) []string {
	highestFirst := func(a, b string) int { return p.qualifyingSkill(p.skill(b)) - p.qualifyingSkill(p.skill(a)) }
	return slices.SortedStableFunc(slices.Values(ids), highestFirst)[:min(count, len(ids))]
}

func (p person) skillRequirements(needed map[string]int) []requirement {
	highestFirst := func(a, b string) int { return cmp.Or(needed[b]-needed[a], cmp.Compare(a, b)) }
	var list []requirement
	for _, id := range slices.SortedFunc(maps.Keys(needed), highestFirst) {
		s := p.skill(id)
		list = append(list, requirement{
			label:  s.Name.Msg(),
			have:   p.qualifyingSkill(s),
			needed: needed[id],
			noBox:  s.NoBox,
		})
	}
	return list
}

func (p person) powRequirement(needed int) []requirement {
	if needed == 0 {
		return nil
	}
	return []requirement{{label: statPOW.label(), have: p.naturalStat(statPOW), needed: needed}}
}

// qualifyingSkill returns a skill as a cult counts it: with its category modifier, but
// with no spell or ENC.
func (p person) qualifyingSkill(s skill) int {
	written := p.writtenSkill(s)
	if written <= 0 {
		return written
	}
	return written + p.naturalModifier(s.Category)
}

func (p person) ritualTotal() int {
	total := 0
	for _, s := range p.allSkills() {
		if s.Category == categoryMagic && !s.isSorcery() {
			total += p.qualifyingSkill(s)
		}
	}
	return total
}

// rankEffect changes a character's rank.
var rankEffect = rulekit.Slot[person, cultRank]{
	ID: "cult-rank",
	Swap: func(p person, _ string, rank cultRank) cultRank {
		old := p.CultRank
		p.CultRank = rank
		return old
	},
}

// nextRank returns the one that p can ask for now, if any.
func (p person) nextRank() cultRank {
	switch {
	case !p.isInitiate():
		return initiate
	case p.Goal == p.CultRank || p.Goal == initiate:
		return ""
	}
	return p.Goal
}

// rankRefusal names the first requirement that p does not meet, or is nil.
func (p person) rankRefusal(rank cultRank) *domain.Refusal {
	for _, r := range p.requirements(p.cult(), rank) {
		if r.have < r.needed {
			return messages.Refuse(ruleCultRank, "cult.falls-short", p.Title(), r.label, r.have, r.needed)
		}
	}
	return nil
}

const verbSeekRank rulekit.Verb[rulekit.None] = "runequest:seek-rank"

// seekRank puts p to the test of the next rank.
func (g *game) seekRank(p person, _ rulekit.None) error {
	rank := p.nextRank()
	joined, isMember := g.rules.Cults.Find(p.Cult)
	if !isMember || rank == "" {
		return messages.Fail("way-empty")
	}
	if err := g.Allow(p.rankRefusal(rank)); err != nil {
		return err
	}

	passed := true
	switch rank {
	case initiate:
		if err := p.checkPOWOffered(1); err != nil {
			return err
		}
		passed = g.testInitiate(p, joined)
	case priest:
		passed = g.rollCheck(p, p.statCheck(statPOW, 3, ruleCultRank)).Outcome.Succeeded()
	case runeLord:
	}
	if !passed {
		g.Log(p, ruleCultRank, msg("cult.turned-away", p.Title(), joined.title(rank)))
		return nil
	}
	effects := rulekit.MarkSaid(rulekit.InLedger(rankEffect.Put(p, "", joined.title(rank), rank)))
	if rank == initiate {
		effects = append(effects, p.raise(string(statPOW), -1))
	}
	g.Log(p, ruleCultRank, msg("cult.accepted", p.Title(), joined.Name, joined.title(rank)), effects...)
	return nil
}

// testInitiate rolls p's best four of the cult's skills, and Ceremony. Three must succeed.
func (g *game) testInitiate(p person, joined cult) bool {
	const cultSkills, toPass, ceremony = 4, 3, "ceremony"
	listed := joined.Skills
	if len(listed) == 0 {
		listed = slices.Sorted(maps.Keys(joined.Priest))
	}
	listed = rulekit.Without(listed, func(id string) bool { return id == ceremony })
	tested := append(p.bestSkills(listed, cultSkills), ceremony)

	successes := 0
	for _, id := range tested {
		result := g.rollCheck(p, p.skillCheck(p.skill(id), ruleCultRank))
		if result.Outcome.Succeeded() {
			successes++
		}
	}
	return successes >= min(toPass, len(tested))
}
