package classic

import (
	"regexp"
	"strconv"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Welcome leaves the levels gained elsewhere to the ledger.
func (System) Welcome(s *domain.Step, who *domain.Character, _ domain.Whereabouts) {
	p := read(s.World(), who)
	for i := range p.Advances {
		p.Advances[i].Session = -1 // no session of this campaign
	}
}

// Palette lists a character's attacks, saves and checks, with what its other
// numbers follow from.
func (System) Palette(w *domain.World, c *domain.Character) domain.Palette {
	p := read(w, c)
	palette := domain.Palette{Bot: "DiceBot"}
	if p.Beast != nil {
		palette.Carry("HD", p.Beast.HD)
		palette.Carry("Damage", writeBlows(p.Beast.Blows))
	} else {
		palette.Carry("Class", p.class().Name)
		palette.Carry("Level", p.Level)
		palette.Carry("XP", p.XP)
		palette.Carry("Gold", p.Gold)
	}
	palette.Carry("AC", p.armourClass().Total())
	for _, a := range p.arms() {
		// The result is the best armour class that is hit.
		palette.Add(strconv.Itoa(p.aim(p.thac0(), a).Total())+"-1D20", msg("palette.hits", a.name))
		blows := p.damageOf(a)
		palette.Add(blows[len(blows)-1].String(), a.name)
	}
	palette.AddChecks("1D20>=", p.saveValues())
	palette.AddChecks("1D100<=", p.talentValues())
	for _, s := range p.book.Skills {
		if slots := p.Skills[s.ID]; slots > 0 {
			// Each slot is another die, and any one of them may succeed.
			palette.Add(strconv.Itoa(slots)+"B20<="+strconv.Itoa(p.skillValue(s).Number), s.Name.Msg())
		}
	}
	for _, a := range abilities {
		if p.Scores[a] > 0 {
			palette.Add("1D20<={"+string(a)+"}", text.Of(string(a)))
		}
	}
	return palette
}

var (
	// workedOut is a palette's attack, save or ability check.
	workedOut = regexp.MustCompile(`(?i)^(\d+-1D20|1D20[<>]=.*)$`)
	skillDice = regexp.MustCompile(`(?i)^(\d+)B20<=\d+$`)
)

// withoutPalette is d less the rolls that follow from its other numbers, and
// with each skill's dice turned back into its slots.
func withoutPalette(d domain.Draft) domain.Draft {
	d.Checks = rulekit.Without(d.Checks, func(l domain.Labelled) bool {
		for t := range talents {
			if text.Match(l.Label, talents[t].names...) == text.Exact {
				return true
			}
		}
		return false
	})
	d.Rolls = rulekit.Without(d.Rolls, func(l domain.Labelled) bool { return workedOut.MatchString(l.Value) })
	for i, roll := range d.Rolls {
		d.Rolls[i].Value = skillDice.ReplaceAllString(roll.Value, "$1")
	}
	return d
}

// keepTalents keeps a thief's chances as they were written, since a piece does
// not say what armour and load they allowed for.
func (a *adoption) keepTalents(checks []domain.Labelled) {
	for _, v := range a.talentValues() {
		for _, check := range checks {
			if n, err := text.NumberIn(
				check.Value,
				-rulekit.MaxNumber,
				rulekit.MaxNumber,
			); err == nil &&
				text.Match(check.Label, v.Names...) == text.Exact {
				rulekit.Put(&a.Adjust, v.Key, n-v.Number)
			}
		}
	}
}

// Convalesce heals 1D4 for each day of rest, with no roll if even ones would
// heal everything, and gives back the spells that were cast.
func (System) Convalesce(s *domain.Step, who domain.ID, days int) {
	g := newGame(s)
	p := g.person(who)
	if gain := p.Damage; gain > 0 && !p.dead() {
		if days < gain {
			gain = g.roll(p, ruleRest, "healing", dice.D(days, 4))
		}
		g.tell(p, ruleRest, p.Title(), p.changeHP(gain))
	}
	_ = g.rest(p, p.command(verbRest, restNight)) // resting is never refused
}
