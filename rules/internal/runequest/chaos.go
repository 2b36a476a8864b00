package runequest

import (
	"cmp"
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// chaosDie is the sides of the die that is rolled for a chaotic feature.
const chaosDie = 20

// chaosRow is a row of the table of chaotic features.
type chaosRow struct {
	rulekit.Entry
	HighestRoll int `json:"upto" toml:"upto"`
	// Raises is a characteristic or the move. It rises by Dice, or with none is doubled.
	Raises string     `json:"raises,omitempty"`
	Dice   dice.Expr  `json:"dice,omitzero"`
	Powers power.List `json:"powers,omitempty"`
	// Twice is set on a row that is no feature, but two more rolls.
	Twice bool `json:"twice,omitempty"`
}

func (row chaosRow) highestRoll() int { return row.HighestRoll }

func (r *ruleset) chaosEditor() rulekit.CatalogueEditor[chaosRow] {
	raised := orNone(append(statOptions(allStats...), domain.Option{ID: keyMove, Label: moveRate.Label}))
	form := func(row *chaosRow) rulekit.Form {
		return rulekit.Form{
			rulekit.NameField(&row.Name),
			messages.Number(domain.EntryTo, &row.HighestRoll, 0, chaosDie),
			choiceField("raises", &row.Raises, raised),
			messages.OptionalFormula("raised-by", &row.Dice),
			power.Field(&row.Powers, r.Powers),
			messages.Switch("twice", &row.Twice),
		}
	}
	newRow := func(e rulekit.Entry) chaosRow { return chaosRow{Entry: e} }
	layout := rulekit.ByMaximum(rulekit.Span{From: 1, To: chaosDie}, chaosRow.highestRoll)
	return rulekit.NewEditor(listTitle, listChaos, r.Chaos, form, newRow).AsRandomTable(layout)
}

// chaosAt returns the zero row if the campaign has none.
func (r *ruleset) chaosAt(roll int) chaosRow {
	if len(r.Chaos) == 0 {
		return chaosRow{}
	}
	return rulekit.LookUpMaximum(r.Chaos, roll, chaosRow.highestRoll)
}

func (r *ruleset) chaosTable() randomtable.BuiltIn {
	return randomtable.BuiltIn{
		ID:   listChaos,
		Name: listTitle(listChaos),
		Rule: ruleChaos,
		Dice: dice.D(1, chaosDie),
		Row: func(roll int) (text.Name, text.Msg) {
			row := r.chaosAt(roll)
			return row.Name, power.Names(row.Powers, r.Powers)
		},
	}
}

// chaoticFeature is one that a character has.
type chaoticFeature struct {
	Serial int        `json:"n"`
	Name   text.Name  `json:"name"`
	Raises string     `json:"raises,omitempty"`
	By     int        `json:"by,omitempty"`
	Powers power.List `json:"powers,omitempty"`
}

func (c chaoticFeature) key() string { return strconv.Itoa(c.Serial) }

func (c chaoticFeature) label() text.Msg {
	if c.By == 0 {
		return c.Name.Msg()
	}
	return msg("bracketed", c.Name, signed(c.By))
}

// chaosBonus returns what chaotic features add to a characteristic or to the move.
func (p person) chaosBonus(key string) int {
	bonus := 0
	for i := range p.Chaos {
		if p.Chaos[i].Raises == key {
			bonus += p.Chaos[i].By
		}
	}
	return bonus
}

func (p person) chaosPowers() power.List {
	var all power.List
	for i := range p.Chaos {
		if own := p.Chaos[i].Powers; all == "" {
			all = own
		} else if own != "" {
			all = power.NewList(append(all.IDs(), own.IDs()...)...)
		}
	}
	return all
}

// chaosEffect gives a chaotic feature, or with nil takes it away.
var chaosEffect = rulekit.Slot[person, *chaoticFeature]{
	ID: "chaos",
	Swap: func(p person, key string, feature *chaoticFeature) *chaoticFeature {
		// Without makes a new list, so old still points at the feature as it was.
		old := rulekit.Find(p.Chaos, func(c *chaoticFeature) bool { return c.key() == key })
		p.Chaos = rulekit.Without(p.Chaos, func(c chaoticFeature) bool { return c.key() == key })
		if feature != nil {
			p.Chaos = append(p.Chaos, *feature)
			slices.SortFunc(p.Chaos, func(a, b chaoticFeature) int { return cmp.Compare(a.Serial, b.Serial) })
		}
		return old
	},
}

// rollForChaos gives a new creature a feature, on a roll within a multiple of its POW.
func (g *game) rollForChaos(p person, multiplier int) {
	if multiplier > 0 && g.RollDice(p, ruleChaos, msg("chaos.offer"), dice.D(1, 100)) <= multiplier*p.stat(statPOW) {
		g.rollChaoticFeatures(p)
	}
}

// maxChaosRolls ends a run of rows that each say to roll twice.
const maxChaosRolls = 9

func (g *game) rollChaoticFeatures(p person) {
	ask := p.Ask(ruleChaos, msg("chaos.offer"))
	question := randomtable.Question{Ask: ask, Table: listChaos, Dice: dice.D(1, chaosDie)}
	for rolls, owed := 0, 1; rolls < min(owed, maxChaosRolls); rolls++ {
		result := g.tables().Roll(question)
		row := g.rules.chaosAt(result.Rolled)
		if !result.IsBuiltIn() {
			row = chaosRow{Entry: rulekit.Entry{Name: result.Title()}}
		}
		if row.Twice {
			owed += 2
		} else if row.Name != (text.Name{}) {
			g.gainChaoticFeature(p, row, result)
		}
	}
}

// gainChaoticFeature gives p the feature of a row. The result is zero if the row was picked.
func (g *game) gainChaoticFeature(p person, row chaosRow, result randomtable.Result) {
	feature := chaoticFeature{Serial: p.newSerial(), Name: row.Name, Raises: row.Raises, Powers: row.Powers}
	switch {
	case row.Raises == "":
	case !row.Dice.IsZero():
		feature.By = g.RollDice(p, ruleChaos, row.Name.Msg(), row.Dice)
	case row.Raises == keyMove:
		feature.By = moveRate.Terms(p).Total() - p.activePoints(spellMobility)
	default:
		feature.By = p.naturalStat(stat(row.Raises))
	}
	gained := chaosEffect.Put(p, feature.key(), feature.label(), &feature)
	p.syncDying()
	g.Report(p, domain.Event{
		Rule:    ruleChaos,
		Head:    text.M("journal.of", p.Title(), msg("chaos.offer")),
		Detail:  result.Detail(),
		Effects: []domain.Effect{gained},
	})
	g.tables().Follow(result, p.ID)
}

type chaosArgs struct {
	// Feature is empty to roll for one.
	Feature string `from:"value" ask:"feature"`
}

const verbGainChaos rulekit.Verb[chaosArgs] = "runequest:gain-chaos"

func (g *game) gainChaosByHand(p person, args chaosArgs) error {
	if args.Feature == "" {
		g.rollChaoticFeatures(p)
		return nil
	}
	row, err := rulekit.FindEntry(g.rules.Chaos, args.Feature)
	if err != nil {
		return err
	}
	if row.Twice {
		g.rollChaoticFeatures(p)
		g.rollChaoticFeatures(p)
	} else {
		g.gainChaoticFeature(p, row, randomtable.Result{})
	}
	return nil
}

const verbLoseChaos rulekit.Verb[keyArgs] = "runequest:lose-chaos"

func (g *game) loseChaos(p person, args keyArgs) error {
	feature := rulekit.Find(p.Chaos, func(c *chaoticFeature) bool { return c.key() == args.Key })
	if feature == nil {
		return unknownItem(args.Key)
	}
	g.Log(p, ruleChaos, p.Title(), chaosEffect.Put(p, args.Key, msg("lifted", feature.label()), nil))
	p.syncDying()
	return nil
}

// reflects rolls whether p turns a spell of some points back on its caster.
func (g *game) reflects(p person, points int) bool {
	if !p.hasTrait(traitReflects) {
		return false
	}
	return points <= g.RollDice(p, ruleChaos, msg("chaos.reflection"), dice.D(1, 6))
}

// chaosBlock is empty for someone with no chaotic feature.
func (p person) chaosBlock() domain.Block {
	block := domain.Block{Title: rulekit.MsgIf(len(p.Chaos) > 0, listTitle(listChaos))}
	for _, feature := range p.Chaos {
		remove := verbLoseChaos.Action(p, text.M("sheet.remove"), ruleChaos, keyArgs{Key: feature.key()})
		block.Rows = append(block.Rows, domain.Row{
			Cells:   []domain.Cell{{Text: feature.label()}},
			Actions: rulekit.Rare(remove),
		})
	}
	return block
}
