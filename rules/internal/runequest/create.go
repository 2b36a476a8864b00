package runequest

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
	case rulekit.MethodGuided:
		who.Role = domain.PlayerCharacter
		who.Encounter = ""
		who.Draft = true
		p.Making = making{Way: wayRoll, Attack: "1h-sword", Parry: "shield", Missile: "bow"}
	case rulekit.MethodPaper:
		who.Role = domain.PlayerCharacter
		who.Encounter = ""
		who.Draft = true
		p.Making.Included = true
	case rulekit.MethodNPC:
		who.Draft = true
		p.Making.Included = true
	case rulekit.MethodFoe:
		return p.quickFoe(c)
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
	p.Name, p.Kind = cmp.Or(p.Name, t.Name.In(text.English)), t.Name
	p.Species = t.Species
	p.Body = cmp.Or(t.Body, humanoid)
	p.Skin = t.Skin
	for _, s := range stats {
		if rolled, given := t.Stats[string(s)]; given {
			rulekit.Put(&p.Stats, s, max(g.roll(p, ruleCharacteristics, text.Of(string(s)), rolled), 0))
		} else if !p.beast() {
			rulekit.Put(&p.Stats, s, g.roll(p, ruleCharacteristics, text.Of(string(s)), p.statDice(s)))
		}
	}
	if t.Move > 0 {
		rulekit.Put(&p.Adjusted, keyMove, t.Move-p.species().Move)
	}
	for id, value := range t.Skills {
		p.writeTotal(p.skill(id), value)
	}
	for _, id := range t.Weapons {
		if w, ok := g.book.Weapons.Find(id); ok {
			p.equip(w)
		}
	}
	if a, ok := g.book.Armour.Find(t.Armour); ok {
		for _, l := range p.parts() {
			p.wear(a, l)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(t.Spells)) {
		if s, ok := g.book.Spells.Find(id); ok {
			p.learn(s, t.Spells[id])
		}
	}
}

// foe is the few numbers that a foe fights with.
type foe struct {
	hp, rank, attack, parry, ap, dodge, armour, size int
	damage                                           dice.Expr
	cut                                              cut
	body                                             string
}

func usualFoe() *foe {
	return &foe{
		hp:     12,
		rank:   7,
		attack: 45,
		parry:  35,
		ap:     10,
		size:   12,
		damage: dice.D(1, 8),
		cut:    slash,
		body:   humanoid,
	}
}

func (f *foe) blanks(b *book) rulekit.Form {
	return rulekit.Form{
		words.Number(
			"hp",
			&f.hp,
			1,
			largest,
		),
		words.Number("rank", &f.rank, 1, ranksARound),
		words.Number("attack", &f.attack, 0, largest),
		words.Dice(
			"damage",
			&f.damage,
		),
		words.Number("parry", &f.parry, 0, largest),
		words.Number("parry-ap", &f.ap, 0, largest),
		words.Number(
			"dodge",
			&f.dodge,
			0,
			largest,
		),
		words.Number("skin", &f.armour, 0, largest),
		words.Number("siz", &f.size, 1, largest),
		rulekit.ChoiceField(words, "cut", &f.cut, rulekit.LabelledOptions(words, "cut.", slash, crush, thrust)),
		rulekit.ChoiceField(words, "body", &f.body, rulekit.OptionsOf(b.Bodies)),
	}
}

// quickFoe makes a sheet that works out to exactly the numbers that were typed.
func (p person) quickFoe(c domain.Command) error {
	if p.Name == "" {
		return text.Fail("character.needs-name")
	}
	f := usualFoe()
	for _, b := range f.blanks(p.book) {
		if typed := text.Narrow(c.Inputs[b.Key]); typed != "" {
			if err := b.Store(typed); err != nil {
				return text.Fail("sheet.in-field", b.Label, text.Cause(err))
			}
		}
	}
	p.Species = ""
	p.Body = f.body
	p.Skin = f.armour
	p.Kind = text.Name{EN: c.Inputs[domain.InputName]}
	p.Stats = map[stat]int{statSTR: 10, statCON: 10, statSIZ: f.size, statINT: 10, statPOW: 10, statDEX: 10}
	rulekit.Put(&p.Adjusted, keyHP, f.hp-p.maximum(keyHP))
	rulekit.Put(&p.Adjusted, keyMove, 3)
	w, _ := p.book.Weapons.Find("foe") // a required entry
	w.Damage, w.Cut, w.AP, w.SRM = f.damage, f.cut, f.ap, f.rank-p.dexSRM()-p.sizSRM()
	if f.parry == 0 {
		w.AP = 0
	}
	p.equip(w)
	for id, value := range map[string]int{w.skill(attacking): f.attack, w.skill(parrying): f.parry, skillDodge: f.dodge} {
		p.writeTotal(p.skill(id), value)
	}
	return nil
}

// Offers lists the actions that belong to no one character.
func (System) Offers(w *domain.World) domain.Offers {
	create := func(method string) domain.Action {
		return domain.Action{
			Label:   msg("method." + method),
			Detail:  msg("method." + method + "-detail"),
			Command: domain.Command{Verb: domain.CreateCharacter, Item: method},
		}
	}
	b := openBook(w.Campaign)
	offers := domain.Offers{
		Methods:  []domain.Action{create(rulekit.MethodGuided), create(rulekit.MethodPaper), create(rulekit.MethodNPC)},
		QuickFoe: create(rulekit.MethodFoe),
		Party:    b.nobody().partyActions(nil),
		Rewards: []domain.Action{
			b.nobody().tickAction(nil),
			{
				Label:   msg("week"),
				Detail:  msg("week-detail"),
				Rule:    ruleNaturalHealing,
				Command: domain.Command{Verb: domain.PassTime, Number: week},
			},
		},
	}
	offers.Methods[0].Primary = true
	name := words.Input(domain.InputName, domain.LineField, "")
	count := words.Input(domain.InputCount, domain.NumberField, "1")
	offers.QuickFoe.Inputs = append([]domain.Field{name, count}, usualFoe().blanks(b).Fields(domain.Command{})...)
	for _, t := range b.Templates {
		var facts []text.Msg
		for _, id := range t.Weapons {
			if w, ok := b.Weapons.Find(id); ok {
				facts = append(facts, w.Name.Msg())
			}
		}
		name.Value, name.Wording = t.Name.In(text.English), t.Name.Msg()
		offers.Templates = append(offers.Templates, domain.Action{
			Label:   t.Name.Msg(),
			Detail:  text.Dots(facts...),
			Inputs:  []domain.Field{name, count},
			Command: domain.Command{Verb: domain.CreateCharacter, Item: t.ID}.WithInput(domain.InputName, name.Value),
		})
	}
	return offers
}
