package cthulhu

import (
	"cmp"
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Create gives a new character its sheet.
func (System) Create(s *domain.Step, c domain.Command, who *domain.Character) error {
	g := newGame(s)
	who.Role, who.Sheet = domain.NonPlayer, newSheet()
	p := g.book.person(who)
	method := cmp.Or(c.Item, rulekit.MethodGuided)
	switch method {
	case rulekit.MethodGuided, rulekit.MethodPaper:
		who.Role = domain.PlayerCharacter
		who.Encounter = ""
		who.Draft = true
		p.Making.Guided = method == rulekit.MethodGuided
	case rulekit.MethodNPC:
		who.Draft = true
	case rulekit.MethodFoe:
		return p.quickFoe(c.Inputs)
	default:
		t, ok := g.book.Templates.Find(method)
		if !ok {
			return text.Fail("catalogue.no-entry", method)
		}
		g.fromTemplate(p, t)
	}
	return nil
}

func (g *game) fromTemplate(p person, t template) {
	p.Name = cmp.Or(p.Name, t.Name.In(text.English))
	p.Occupation = occupation{Entry: t.Entry}
	p.Beast, p.Mindless, p.Horror, p.Move = t.Beast, t.Mindless || t.Beast, t.Horror, cmp.Or(t.Move, humanMove)
	p.Style = t.Style
	p.Shape = t.Shape
	p.Mythos = t.Mythos
	p.NoWeakPoint = t.NoWeakPoint
	p.Unshakable = t.Unshakable
	for _, s := range stats {
		rolled, given := t.Stats[string(s)]
		if !given && t.Beast {
			continue
		} else if !given {
			rolled = s.dice()
		}
		rulekit.Put(&p.Stats, s, g.roll(p, ruleCharacteristics, text.Of(s), rolled))
	}
	for _, id := range slices.Sorted(maps.Keys(t.Skills)) {
		if s, ok := p.skill(id); ok {
			p.setSkill(s, t.Skills[id])
		}
	}
	for _, id := range t.Weapons {
		if w, ok := g.book.Weapons.Find(id); ok {
			p.equip(w)
		}
	}
	for _, id := range t.Armour {
		if a, ok := g.book.Armour.Find(id); ok {
			p.wear(a)
		}
	}
	p.growHide(t.Hide)
	if !p.Mindless {
		p.Sanity = p.startingSanity()
	}
}

// growHide gives p natural armour.
func (p person) growHide(points int) {
	if hide, _ := builtIn().Armour.Find("hide"); points > 0 {
		hide.Points = points
		p.wear(hide)
	}
}

func (p person) startingSanity() int { return max(min(5*p.stat(statPOW), p.maximum(keySAN)), 0) }

// foe is the few numbers that a foe fights with.
type foe struct {
	hp, dex, attack, dodge, armour int
	damage                         dice.Expr
}

func usualFoe() *foe { return &foe{hp: 12, dex: 10, attack: 40, damage: dice.D(1, 6)} }

func (f *foe) blanks(p person) rulekit.Form {
	return rulekit.Form{
		say.Number(
			"hp",
			&f.hp,
			1,
			rulekit.MaxNumber,
		),
		say.Number("dex", &f.dex, 0, rulekit.MaxNumber),
		say.Number("attack", &f.attack, 0, rulekit.MaxNumber),
		say.Dice(
			"damage",
			&f.damage,
		),
		say.Number("dodge", &f.dodge, 0, rulekit.MaxNumber),
		say.Number("armour", &f.armour, 0, rulekit.MaxNumber),
		p.horrorBlank(),
	}
}

func (p person) quickFoe(inputs map[string]string) error {
	if p.Name == "" {
		return text.Fail("character.needs-name")
	}
	f := usualFoe()
	for _, b := range f.blanks(p) {
		if typed := text.Narrow(inputs[b.Key]); typed != "" {
			if err := b.Store(typed); err != nil {
				return text.Fail("sheet.in-field", b.Label, text.Cause(err))
			}
		}
	}
	p.Beast = true
	p.Mindless = true
	p.setNumber(string(statDEX), f.dex)
	p.setNumber(keyHP, f.hp)
	p.setNumber(skillDodge, f.dodge)
	p.setNumber(skillAttack, f.attack)
	w, _ := p.book.Weapons.Find(skillAttack) // a required entry
	w.Name = p.knownSkill(skillAttack).Name
	w.Damage = f.damage
	p.equip(w)
	p.growHide(f.armour)
	return nil
}

// Offers lists the actions that belong to no one character.
func (System) Offers(w *domain.World) domain.Offers {
	create := func(method string) domain.Action {
		return domain.Action{
			Label:   msg("offer." + method),
			Detail:  msg("offer." + method + "-detail"),
			Command: domain.Command{Verb: domain.CreateCharacter, Item: method},
		}
	}
	offers := domain.Offers{
		Methods:  []domain.Action{create(rulekit.MethodGuided), create(rulekit.MethodPaper), create(rulekit.MethodNPC)},
		QuickFoe: create(rulekit.MethodFoe),
		Party:    partyActions(nil),
		Rewards:  rewardActions(w.Campaign.Scenario.Finished),
	}
	offers.Methods[0].Primary = true

	name := say.Input(domain.InputName, domain.LineField, "")
	count := say.Input(domain.InputCount, domain.NumberField, "1")
	offers.QuickFoe.Inputs = []domain.Field{name, count}
	for _, b := range usualFoe().blanks(person{sheet: newSheet()}) {
		offers.QuickFoe.Inputs = append(offers.QuickFoe.Inputs, b.Field)
	}
	b := openBook(w.Campaign)
	for _, t := range b.Templates {
		name.Value, name.Wording = t.Name.In(text.English), t.Name.Msg()
		offers.Templates = append(offers.Templates, domain.Action{
			Label:   t.Name.Msg(),
			Detail:  b.templateFacts(t),
			Inputs:  []domain.Field{name, count},
			Command: domain.Command{Verb: domain.CreateCharacter, Item: t.ID}.WithInput(domain.InputName, name.Value),
		})
	}
	return offers
}

func (b *book) templateFacts(t template) text.Msg {
	var facts []text.Msg
	for _, id := range t.Weapons {
		if w, ok := b.Weapons.Find(id); ok {
			facts = append(facts, w.Name.Msg())
		}
	}
	return text.Dots(append(facts, horrorFact(t.Horror))...)
}

func horrorFact(horror string) text.Msg {
	if horror == "" {
		return text.Msg{}
	}
	return msg("sheet.horror", horror)
}
