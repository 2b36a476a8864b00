package warhammer

import (
	"regexp"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// These begin the key of a talent's rank, and of a characteristic's advances.
const rankPrefix, advancesPrefix = "rank:", "advances:"

// set stores a typed number. A change to a pool is journalled, so that it can
// be voided.
func (g *game) set(p person, c domain.Command) error {
	n, err := rulekit.ReadNumber(c.Value, 0, mostXP)
	if err == nil && n > rulekit.MaxNumber && c.Item != keyXP {
		err = text.Fail("input.out-of-range", n, 0, rulekit.MaxNumber)
	}
	if err != nil {
		return err
	}
	label, effects, err := p.setNumber(c.Item, n)
	rulekit.TitleEdit(g.Step, p.Character, label)
	if !p.Draft && len(effects) > 0 {
		g.report(p, domain.Event{Head: p.Title(), Effects: effects})
	}
	return err
}

func (p person) setNumber(key string, n int) (label text.Msg, effects []domain.Effect, err error) {
	switch key {
	case keyWounds:
		if n > p.wounds() {
			return poolName(key), p.heal(n - p.wounds()), nil
		}
		return poolName(key), p.lose(p.wounds() - n), nil
	case keyFate, keyResilience:
		effects = p.gain(key, n-p.Pools[key])
		if p.Draft {
			p.refill()
		}
		return poolName(key), effects, nil
	case keyAdvantage, keyFortune, keyResolve:
		return poolName(key), p.gain(key, n-p.Pools[key]), nil
	case keyXP:
		return poolName(key), p.earn(n - p.unspent()), nil
	case keyMostWounds:
		p.Hardiness += n - p.mostWounds().Total()
		return poolName(key), nil, nil
	case keyMove:
		p.Move = max(p.Move+n-p.movement().Total(), 0)
		return poolName(key), nil, nil
	}
	return p.setAbility(key, n)
}

// setAbility sets a characteristic, its advances, a skill or a talent's rank.
func (p person) setAbility(key string, n int) (label text.Msg, effects []domain.Effect, err error) {
	if id, ok := strings.CutPrefix(key, rankPrefix); ok && held(p.Talents, id) != nil {
		label = held(p.Talents, id).Name.Msg()
		return label, inLedger(p.change(kindRank, id, label, n-p.Ranks[id]), false), nil
	}
	if s, ok := strings.CutPrefix(key, advancesPrefix); ok && isStat(s) {
		// The total stays as it was typed, whichever of the two comes first.
		if p.Initial[s] != 0 {
			rulekit.Put(&p.Initial, s, p.Initial[s]+p.Advances[s]-n)
		}
		rulekit.Put(&p.Advances, s, n)
		return statName(s), nil, nil
	}
	s, ok := p.skill(key)
	switch {
	case !ok:
		return label, nil, text.Fail("input.unknown-item", key)
	case isStat(key):
		rulekit.Put(&p.Initial, key, p.Initial[key]+n-p.stat(key))
	default:
		p.setSkill(s, n)
	}
	return s.Name.Msg(), nil, nil
}

// refill brings Fortune and Resolve to their most.
func (p person) refill() {
	rulekit.Put(&p.Pools, keyFortune, p.mostFortune().Total())
	rulekit.Put(&p.Pools, keyResolve, p.mostResolve().Total())
}

var writtenSkill = regexp.MustCompile(`^(.*?)\s*(\+?)(\d+)$`)

// writeSkills reads "dodge 45, cool +10": totals, or advances after a plus sign.
func (g *game) writeSkills(p person, c domain.Command) error {
	var names []text.Msg
	for _, part := range splitList(c.Value) {
		m := writtenSkill.FindStringSubmatch(text.Narrow(part))
		if m == nil || m[1] == "" {
			return say.Fail("needs-skill-and-number", part)
		}
		n, err := text.NumberIn(m[3], 0, rulekit.MaxNumber)
		if err != nil {
			return err
		}
		s, known := p.skillCalled(m[1])
		found := text.Best(m[1], p.allSkills(), skill.words)
		switch {
		case known:
		case len(found) > 1:
			return text.Fail("sheet.which-skill", found[0].Name, found[1].Name)
		case len(found) == 1:
			s = found[0]
		default:
			s = p.customSkill(m[1])
		}
		p.setSkill(s, n+p.stat(s.Stat)*oneIf(m[2] != ""))
		names = append(names, s.Name.Msg())
	}
	if names == nil {
		return say.Fail("needs-skill-and-number", c.Value)
	}
	rulekit.TitleEdit(g.Step, p.Character, text.List(names...))
	return nil
}

const keyCrowns, keyShillings, keyPennies = "crowns", "shillings", "pennies"

// coinBlank sets one denomination of the purse, which is kept in pennies.
func (p person) coinBlank(key string, worth, next int) rulekit.FormField {
	count := func() int { return p.Pools[keyMoney] % next / worth }
	return rulekit.FormField{
		Field: say.Input(key, domain.NumberField, text.Of(count()).Text),
		Store: func(typed string) error {
			n, err := rulekit.ReadNumber(typed, 0, mostXP)
			if err == nil {
				p.gain(keyMoney, (n-count())*worth)
			}
			return err
		},
	}
}

// entryBlank picks from a catalogue, and hands the entry to store.
func entryBlank[T catalogued](key string, own T, from domain.Catalogue[T], store func(T)) rulekit.FormField {
	options := rulekit.OptionsOf(from)
	if _, listed := from.Find(own.EntryID()); !listed && own.EntryID() != "" {
		options = append(options, own.Option())
	}
	f := say.Input(key, domain.ChoiceField, own.EntryID())
	f.Options = options
	return rulekit.FormField{Field: f, Store: func(id string) error {
		entry, ok := from.Find(id)
		if ok {
			store(entry)
		} else if id != own.EntryID() {
			return text.Fail("catalogue.no-entry", id)
		}
		return nil
	}}
}

func (p person) setSpecies(s species) {
	p.Species = s
	p.Size = s.Size
	p.Move = s.Move
}

func (p person) setCareer(c career) {
	p.Career = c
	p.Level = max(p.Level, 1)
}

func (p person) profileBlanks() rulekit.Form {
	defences := append(
		[]domain.Option{{Label: say.Msg("defence.usual")}},
		rulekit.LabelledOptions(say, "defence.", defenceAsk, defenceBest, skillDodge)...)
	return rulekit.Form{
		entryBlank(
			"species",
			p.Species,
			p.book.Species,
			p.setSpecies,
		),
		entryBlank("career", p.Career, p.book.Careers, p.setCareer),
		say.Number("level", &p.Level, 0, careerLevels),
		rulekit.ChoiceField(say, "size", &p.Size, sizeOptions()),
		rulekit.ChoiceField(say, "lore", &p.Lore, orNone(rulekit.OptionsOf(p.book.Lores[2:]))),
		rulekit.ChoiceField(
			say,
			"defence",
			&p.Defence,
			append(defences, rulekit.OptionsOf(rulekit.Without(p.Arms, weapon.ranged))...),
		),
		say.Line("motivation", &p.Motivation),
		p.coinBlank(
			keyCrowns,
			penniesACrown,
			1<<31-1,
		),
		p.coinBlank(keyShillings, penniesAShilling, penniesACrown),
		p.coinBlank(keyPennies, 1, penniesAShilling),
	}
}

// profileFields are those with these keys, or else all but the purse.
func (p person) profileFields(keys ...string) []domain.Field {
	blanks := p.profileBlanks()
	if len(keys) == 0 {
		blanks = blanks[:slices.IndexFunc(blanks, func(b rulekit.FormField) bool { return b.Key == keyCrowns })]
	}
	return blanks.Fields(p.command(verbProfile, ""), keys...)
}

func (g *game) editProfile(p person, c domain.Command) error {
	return p.profileBlanks().Edit(g.Step, p.Character, text.Msg{}, rulekit.EditArgsOf(c))
}
