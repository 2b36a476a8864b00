package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// arm is one way of attacking.
type arm struct {
	key  string
	name text.Msg
	// item is nil for claws and fists.
	item *item
	// blows are the dice of each attack in a round.
	blows []dice.Expr
	shot  bool
}

const (
	armNatural = "natural"
	armFists   = "fists"
	shotSuffix = "/shot"
)

var fistDamage = []dice.Expr{dice.D(1, 2)}

// arms lists p's ways of attacking, beginning with what is in hand.
func (p person) arms() (arms []arm) {
	if b := p.Beast; b != nil && len(b.Blows) > 0 {
		name := b.Arms.Msg()
		if name.IsZero() {
			name = msg("note.attack")
		}
		arms = append(arms, arm{key: armNatural, name: name, blows: b.Blows})
	}
	for n := range p.Items {
		i := &p.Items[n]
		if i.Kind != kindWeapon || i.Dropped || i.Count == 0 {
			continue
		}
		at := len(arms) * count(i.Key != p.Hand)
		a := arm{key: i.Key, name: i.Name.Msg(), item: i, blows: []dice.Expr{i.Damage}}
		if i.shoots() {
			shot := a
			shot.key, shot.shot = a.key+shotSuffix, true
			if i.Melee {
				shot.name = msg("note.thrown", a.name)
			}
			arms = slices.Insert(arms, at, shot)
		}
		if i.Melee {
			arms = slices.Insert(arms, at, a)
		}
	}
	if p.Beast == nil || len(p.Beast.Blows) == 0 {
		arms = append(arms, arm{key: armFists, name: msg("note.fists"), blows: fistDamage})
	}
	return arms
}

func (p person) arm(key string) (arm, error) {
	if a := rulekit.Find(p.arms(), func(a *arm) bool { return a.key == key }); a != nil {
		return *a, nil
	}
	return arm{}, text.Fail("input.unknown-item", key)
}

// guard is what p strikes with in melee. There are always claws or fists.
func (p person) guard() arm {
	return *rulekit.Find(p.arms(), func(a *arm) bool {
		return !a.shot && (a.item == nil || a.item.Key == p.Hand || p.forbids(&a.item.ware) == nil)
	})
}

func (a arm) reach() int { return 1 + count(a.item != nil && a.item.Long) }

func (a arm) magic() int {
	if a.item == nil {
		return 0
	}
	return a.item.Magic
}

// aim adds to terms whatever of p's own changes the roll needed to hit.
func (p person) aim(terms domain.Terms, a arm) domain.Terms {
	if a.shot {
		terms = plus(terms.With(p.abilityTerm(dexterity, -1)), -count(p.class().Small), ruleHalfling, "halfling")
	} else {
		terms = terms.With(p.abilityTerm(strength, -1))
	}
	return p.blessed(plus(terms, -a.magic(), ruleAttack, "magic"), -1)
}

// force is what p adds to an arm's damage. Oil and holy water take nothing from
// the arm that throws them.
func (p person) force(a arm) domain.Terms {
	if a.item != nil && a.item.Spent {
		return nil
	}
	var terms domain.Terms
	if (a.item == nil || a.item.Ammo == "") && p.modifier(strength) != 0 {
		terms = domain.Terms{p.abilityTerm(strength, 1)}
	}
	if a.item != nil {
		terms = plus(terms, p.book.chart("practice").at(p.practice(), 0), rulePractice, "practice")
	}
	return p.blessed(plus(terms, a.magic(), ruleAttack, "magic"), 1)
}

func (p person) damageOf(a arm) []dice.Expr {
	blows := make([]dice.Expr, len(a.blows))
	bonus := p.force(a).Total()
	for i, e := range a.blows {
		blows[i] = withBonus(e, bonus)
	}
	return blows
}

// A needed 20 covers this many more armour classes before 21 is needed.
const repeatedTwenties = 4

// needs is the roll that hits an armour class before any modifier.
func (p person) needs(ac domain.Terms) domain.Terms {
	terms := append(p.thac0(), term(-ac.Total(), ruleAttack, "AC"))
	return plus(terms, -min(max(terms.Total()-20, 0), repeatedTwenties), ruleAttack, "twenties")
}

// band is a range band.
type band string

const (
	shortRange  band = "short"
	mediumRange band = "medium"
	longRange   band = "long"
)

var bands = []band{shortRange, mediumRange, longRange}

// bandAt is the long band for anything beyond it too.
func (w *ware) bandAt(feet int) band {
	return bands[count(feet > w.Range[0])+count(feet > w.Range[1])]
}

func (w *ware) ranges() text.Msg {
	return when(w.shoots(), text.Join("/", text.Of(w.Range[0]), text.Of(w.Range[1]), text.Of(w.Range[2])))
}

// unready says why an arm cannot be used this round, whoever the target is.
func (m *melee) unready(p person, a arm) *domain.Refusal {
	i := a.item
	f := m.fighter(p.ID)
	switch {
	case i == nil:
		return nil
	case i.Steady > p.Scores[strength] && f.Shot > 0 && m.Round <= f.Shot+1:
		return refuse(ruleCrossbow, "refusal.reloading", i.Name, i.Steady)
	case a.shot && i.Ammo != "" && p.Beast == nil && p.supply(i.Ammo) == nil:
		return refuse(ruleRange, "refusal.no-ammo", i.Name)
	}
	return p.forbids(&i.ware)
}

// swing is an attack roll with no target, which says the best armour that it hits.
func (g *game) swing(p person, c domain.Command) error {
	a, err := p.arm(c.Item)
	if err != nil {
		return err
	}
	rulekit.Play(g.Step, c)
	label := text.M("journal.of", p.Title(), a.name)
	roll := g.roll(p, ruleAttack, "attack", dice.D(1, 20))
	best := 20
	for best > -20 && p.aim(p.needs(domain.Terms{{Amount: best - 1}}), a).Total() <= roll {
		best--
	}
	said := msg("note.hits-ac", best)
	switch roll {
	case 20:
		said = domain.Critical.Msg()
	case 1:
		said = msg("note.miss")
	}
	g.report(
		p,
		domain.Event{
			Rule:   ruleNotation,
			Head:   text.M("journal.rolled", label, text.List(text.Of(roll), said)),
			Retake: &c,
		},
	)
	return nil
}
