package example

import (
	_ "embed" // for the names

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Offers lists the ways to make a character, and the party's checks.
func (System) Offers(w *domain.World) domain.Offers {
	create := func(method string, label text.Msg, inputs ...domain.Field) domain.Action {
		return domain.Action{Label: label, Command: rulekit.CreateCommand(method), Inputs: inputs}
	}
	watcherName := messages.NameInput(text.Name{EN: "Watcher", JA: "夜番"})
	quickFoe := newFoe(rulekit.Entry{})
	offers := domain.Offers{
		Methods:  []domain.Action{create(rulekit.MethodPaper, msg("new-watcher"), watcherName)},
		QuickFoe: create(rulekit.MethodFoe, msg("quick-foe"), messages.QuickFoeInputs(quickFoe.numbersForm())...),
	}
	for _, f := range cataloguesOf(w.Campaign).Foes {
		template := create(f.ID, f.Name.Msg(), messages.NameInput(f.Name), messages.CountInput())
		offers.Templates = append(offers.Templates, template)
	}
	for _, stat := range abilities {
		offers.Party = append(
			offers.Party,
			verbCheck.Action(nil, stat.Label, ruleCheck, abilityArgs{Ability: stat.Key}),
		)
	}
	return offers
}

// Create gives a new character its sheet.
func (System) Create(s *domain.Step, c domain.Command, who *domain.Character) error {
	if who.Name == "" {
		return text.Fail("character.needs-name")
	}
	who.Sheet = newSheet()
	if c.Item == rulekit.MethodPaper {
		who.Role = domain.PlayerCharacter
		return nil
	}

	model, err := foeFor(s, c)
	if err != nil {
		return err
	}
	p := personOf(who)
	p.Role = domain.NonPlayer
	p.Abilities[might] = model.Might
	p.Abilities[grace] = model.Grace
	p.Armour = model.Armour
	return nil
}

// foeFor returns the template that a command names, or the quick foe that it gives.
func foeFor(s *domain.Step, c domain.Command) (foe, error) {
	if c.Item != rulekit.MethodFoe {
		return rulekit.FindEntry(cataloguesOf(s.Before.Campaign).Foes, c.Item)
	}
	quickFoe := newFoe(rulekit.Entry{})
	err := quickFoe.numbersForm().FillGiven(c.Inputs)
	return quickFoe, err
}

// ScaleNPC gives 2 Might for each step of strength.
func (System) ScaleNPC(s *domain.Step, who *domain.Character, strength domain.Strength) {
	p := personOf(who)
	p.Wounds = 0
	if strength != domain.Average {
		scaled := abilityEffect.Add(p, might, msg(might), 2*strength.Steps())
		newGame(s).Log(p, ruleFoes, text.M("journal.of", p.Title(), strength.Msg()), scaled)
	}
}

//go:embed names.toml
var names string

var rollName = rulekit.NewNameRoller(names, ruleFoes)

// RollName gives a name that nobody has yet.
func (System) RollName(s *domain.Step, who *domain.Character, lang text.Lang) string {
	return rollName(s, who, lang, "townsfolk")
}
