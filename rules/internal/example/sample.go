package example

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// sample plays the opening of the sample campaign: two watchers, a failed check
// and a fight that is ready to start.
func sample(lang text.Lang, do func(domain.Command) domain.ID) {
	s := rulekit.SamplePlayer{Lang: lang, Do: do}
	named := func(method, en, ja string) domain.Command {
		return rulekit.CreateCommand(method).WithInput(domain.InputName, s.Say(en, ja))
	}
	ilse := do(named(rulekit.MethodPaper, "Ilse", "イルゼ"))
	bram := do(named(rulekit.MethodPaper, "Bram", "ブラム"))
	s.Act(ilse, verbSet.With(setArgs{Stat: grace, Typed: "14"}))
	s.Act(bram, verbSet.With(setArgs{Stat: might, Typed: "14"}))
	s.Act(bram, verbCheck.With(abilityArgs{Ability: wits}), "17")

	smuggler := named("smuggler", "Smuggler", "密輸人")
	smuggler.Target = do(domain.Command{Verb: domain.CreateEncounter, Value: "sample"})
	do(smuggler.WithInput(domain.InputCount, "2"))
}
