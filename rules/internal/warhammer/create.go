package warhammer

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Create gives a new character its sheet.
func (System) Create(s *domain.Step, c domain.Command, who *domain.Character) error {
	who.Role, who.Sheet = domain.NonPlayer, newSheet()
	p := openBook(s.Before.Campaign).person(who)
	method := cmp.Or(c.Item, rulekit.MethodGuided)
	switch method {
	case rulekit.MethodGuided, rulekit.MethodPaper:
		who.Role = domain.PlayerCharacter
		who.Encounter = ""
		who.Draft = true
		if method == rulekit.MethodGuided {
			p.Making = &making{}
		}
	case rulekit.MethodNPC:
		who.Draft = true
	case rulekit.MethodFoe:
		return p.quickFoe(c)
	default:
		t, ok := p.book.Templates.Find(method)
		if !ok {
			return text.Fail("catalogue.no-entry", method)
		}
		p.fromTemplate(t)
	}
	return nil
}

func (p person) fromTemplate(t template) {
	p.Name = cmp.Or(p.Name, t.Name.In(text.English))
	p.Career = career{Entry: t.Entry}
	p.Size = t.Size
	p.Move = t.Move
	for i, s := range stats {
		rulekit.Put(&p.Initial, s, t.Stats[i])
	}
	for _, id := range t.Skills.all() {
		if s, ok := p.skill(id); ok {
			p.learn(s)
			rulekit.Put(&p.Advances, id, t.Advances)
		}
	}
	p.grant(t.Talents)
	p.equip(t.Gear)
	p.growHide(t.Hide)
}

// foe is the few numbers that a foe fights with.
type foe struct{ wounds, skill, damage, toughness, armour, initiative int }

// ordinary stands for the characteristics that a quick foe is not given.
const ordinary = 30

func usualFoe() *foe {
	return &foe{wounds: 12, skill: 35, damage: 7, toughness: 3, initiative: ordinary}
}

func (f *foe) blanks() rulekit.Form {
	return rulekit.Form{
		say.Number("wounds", &f.wounds, 1, rulekit.MaxNumber), figure("attack", &f.skill), figure("damage", &f.damage),
		say.Number("toughness", &f.toughness, 0, 99), figure("points", &f.armour), figure("initiative", &f.initiative),
	}
}

func (p person) quickFoe(c domain.Command) error {
	if p.Name == "" {
		return text.Fail("character.needs-name")
	}
	f := usualFoe()
	if slices.ContainsFunc(f.blanks(), func(b rulekit.FormField) bool { return c.Inputs[b.Key] != "" }) {
		if _, err := f.blanks().Fill(rulekit.EditArgsOf(c)); err != nil {
			return err
		}
	}
	for _, s := range stats {
		rulekit.Put(&p.Initial, s, ordinary)
	}
	rulekit.Put(&p.Initial, statWS, f.skill)
	rulekit.Put(&p.Initial, statT, 10*f.toughness)
	rulekit.Put(&p.Initial, statI, f.initiative)
	w, _ := p.book.Weapons.Find(weaponNatural) // a required entry
	w.Damage = f.damage
	w.Flat = true
	p.Arms, p.Hardiness = []weapon{w}, f.wounds-p.mostWounds().Total()
	p.growHide(f.armour)
	return nil
}

// Offers lists the actions that belong to no one character.
func (System) Offers(w *domain.World) domain.Offers {
	create := func(method string) domain.Action {
		return domain.Action{
			Label:   say.Msg("offer." + method),
			Detail:  say.Msg("offer." + method + "-detail"),
			Primary: method == rulekit.MethodGuided,
			Command: domain.Command{Verb: domain.CreateCharacter, Item: method},
		}
	}
	b := openBook(w.Campaign)
	which := say.MainInput("skill", domain.ChoiceField, skillPerception)
	which.Options = append(rulekit.OptionsOf(b.Skills), statOptions()...)
	journey := journeyActions(nil)
	offers := domain.Offers{
		Methods:  []domain.Action{create(rulekit.MethodGuided), create(rulekit.MethodPaper), create(rulekit.MethodNPC)},
		QuickFoe: create(rulekit.MethodFoe),
		Party: append(
			[]domain.Action{groupAction("party-test", ruleTest, verbTest, nil, which, difficultyField()), journey[1]},
			rulekit.Rare(append(harmActions(nil), journey[0])...)...),
		Rewards: rewardActions(),
		Scenes:  []domain.Page{pursuitPage(w)},
	}
	name := say.Input(domain.InputName, domain.LineField, "")
	count := say.Input(domain.InputCount, domain.NumberField, "1")
	offers.QuickFoe.Inputs = append([]domain.Field{name, count}, usualFoe().blanks().Fields(domain.Command{})...)
	gear := b.gearOptions()
	for _, t := range b.Templates {
		name.Value, name.Wording = t.Name.In(text.English), t.Name.Msg()
		offers.Templates = append(offers.Templates, domain.Action{
			Label:   t.Name.Msg(),
			Detail:  text.Dots(t.Gear.names(gear)...),
			Inputs:  []domain.Field{name, count},
			Command: domain.Command{Verb: domain.CreateCharacter, Item: t.ID},
		})
	}
	return offers
}
