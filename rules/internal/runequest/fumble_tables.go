package runequest

import (
	_ "embed" // for the tables
	"slices"
	"sync"

	"github.com/BurntSushi/toml"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

var optionFumbles = messages.Option("fumbles", ruleFumbles, "on", "off")

// fumbleTable is the stored id of one of the fumble tables.
type fumbleTable string

const (
	meleeFumbles   fumbleTable = "fumbles-melee"
	parryFumbles   fumbleTable = "fumbles-parry"
	missileFumbles fumbleTable = "fumbles-missile"
	naturalFumbles fumbleTable = "fumbles-natural"
)

var fumbleTables = []fumbleTable{meleeFumbles, parryFumbles, missileFumbles, naturalFumbles}

const fumbleDie = 100

// fumbleRow is a row of a built-in fumble table.
type fumbleRow struct {
	// Top is its highest roll.
	Top  int
	Name text.Name
	Does []mishap
}

// furtherRolls returns how many more rolls the row calls for.
func (r fumbleRow) furtherRolls() int {
	if r.Does[0].What == rollAgain {
		return r.Does[0].Amount
	}
	return 0
}

//go:embed fumbles.toml
var fumblesFile string

var fumbleRows = sync.OnceValue(func() map[fumbleTable][]fumbleRow {
	var read struct{ Shared, Melee, Parry, Missile, Natural []fumbleRow }
	if _, err := toml.Decode(fumblesFile, &read); err != nil {
		panic(err) // Any test of a fumble would show this.
	}
	return map[fumbleTable][]fumbleRow{
		meleeFumbles:   slices.Concat(read.Shared, read.Melee),
		parryFumbles:   slices.Concat(read.Shared, read.Parry),
		missileFumbles: read.Missile,
		naturalFumbles: read.Natural,
	}
})

func (t fumbleTable) name() text.Msg { return msg("random-table." + string(t)) }

func (t fumbleTable) rowAt(roll int) fumbleRow {
	return rulekit.LookUpMaximum(fumbleRows()[t], roll, func(r fumbleRow) int { return r.Top })
}

func builtInFumbleTables() []randomtable.BuiltIn {
	var tables []randomtable.BuiltIn
	for _, t := range fumbleTables {
		tables = append(tables, randomtable.BuiltIn{
			ID:   string(t),
			Name: t.name(),
			Rule: ruleFumbles,
			Dice: dice.D(1, fumbleDie),
			Row:  func(roll int) (text.Name, text.Msg) { return t.rowAt(roll).Name, text.Msg{} },
		})
	}
	return tables
}

// fumble is a fumbled attack or parry, whose table is being rolled.
type fumble struct {
	table fumbleTable
	// swing has the fumbler as its attacker, and the weapon that was used.
	swing blow
	// chance is what was fumbled.
	chance domain.Terms
	// foeBlow and foeAttack are what a parry was against, which the table may make worse.
	foeBlow   *blow
	foeAttack *domain.Checked
}

// fumbleTable returns the table for a fumble of the blow.
func (b *blow) fumbleTable() fumbleTable {
	switch {
	case b.isShotOrThrow():
		return missileFumbles
	case b.weapon.isNatural(), b.isCollision():
		return naturalFumbles
	}
	return meleeFumbles
}

// fumbleAttack rolls on the table for an attack that was fumbled.
func (g *game) fumbleAttack(f fight, b *blow, chance domain.Terms) {
	if g.rules.fumbles {
		g.rollFumble(f, fumble{table: b.fumbleTable(), swing: *b, chance: chance}, 0)
	}
}

// fumbleParry rolls on the table for a parry that was fumbled, before the blow lands.
func (g *game) fumbleParry(f fight, d defence, b *blow, attack *domain.Checked) {
	if g.rules.fumbles {
		swing := blow{intent: intent{Kind: actionAttack, Item: d.weapon.Key}, attacker: d.by, weapon: d.weapon}
		g.rollFumble(f, fumble{table: parryFumbles, swing: swing, chance: d.parry, foeBlow: b, foeAttack: attack}, 0)
	}
}

// playFumbleTable rolls on a fumble table at the GM's word, for the likeliest of p's weapons.
func (g *game) playFumbleTable(p person, table fumbleTable, modifier int) {
	f := g.fight()
	swing := blow{intent: intent{Kind: actionAttack}, attacker: p}
	weapons := append([]ownWeapon{p.weapon(f.usualWeapon(p))}, p.allWeapons()...)
	for _, w := range weapons {
		candidate := blow{intent: intent{Kind: actionAttack, Item: w.Key}, attacker: p, weapon: w}
		fits := candidate.fumbleTable() == table || table == parryFumbles && !w.isMissile()
		if w.Key != "" && fits && !w.isStowed() {
			swing = candidate
			break
		}
	}
	g.rollFumble(f, fumble{table: table, swing: swing}, modifier)
}

// maxFumbleRolls keeps rolls that call for more rolls from going on for ever.
const maxFumbleRolls = 12

// rollFumble rolls on a fumble's table, and applies what comes up. Only the first roll can
// call for more: a later one that does is rolled again.
func (g *game) rollFumble(f fight, fumbled fumble, modifier int) {
	further := g.rollOneFumble(f, fumbled, modifier)
	defer g.Consequences()()
	for rolls := 1; further > 0 && rolls < maxFumbleRolls; rolls++ {
		calledForMore := g.rollOneFumble(f, fumbled, 0) > 0
		if !calledForMore {
			further--
		}
	}
}

// rollOneFumble applies one row, and returns how many more rolls it calls for.
func (g *game) rollOneFumble(f fight, fumbled fumble, modifier int) int {
	p := fumbled.swing.attacker
	question := randomtable.Question{
		Ask:      p.Ask(ruleFumbles, fumbled.table.name()),
		Table:    string(fumbled.table),
		Dice:     dice.D(1, fumbleDie),
		Modifier: modifier,
	}
	result := g.tables().Roll(question)
	total := result.Rolled + modifier
	event := domain.Event{
		Rule:   ruleFumbles,
		Head:   text.M("journal.rolled", question.Title, result.Shown(total)),
		Detail: text.Of(result.Words),
		Rolled: result.Data(),
	}
	if !result.IsBuiltIn() {
		g.Report(p, event)
		g.tables().Follow(result, p.ID)
		return 0
	}

	row := fumbled.table.rowAt(total)
	event.Detail = row.Name.Msg()
	g.Report(p, event)
	defer g.Consequences()()
	for _, m := range row.Does {
		g.sufferMishap(f, fumbled, m)
	}
	g.unseatFallen(f)
	return row.furtherRolls()
}

// dodgeMiss rolls a dodge against an attack that has missed, since fumbling it makes the
// miss a hit. It reports whether it does.
func (g *game) dodgeMiss(f fight, d defence) bool {
	if !g.rules.fumbles || d.dodge == nil || d.forAlly {
		return false
	}
	check := d.by.skillCheck(d.by.skill(skillDodge), ruleDodge)
	check.terms = d.dodge
	check.Note = msg("dodging-miss")
	fumbled := g.rollCheck(d.by, check).Outcome == domain.Fumble
	defer g.Consequences()()
	g.moveImpaledBody(f, d.by)
	if fumbled {
		g.Log(d.by, ruleFumbles, msg("dodges-into", d.by.Title()))
	}
	return fumbled
}
