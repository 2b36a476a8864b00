package runequest

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

type learnSpellArgs struct {
	// Spell is the key of the one that the command is for, unless it is Picked in a form.
	Spell  string `from:"item"`
	Picked string `input:"spell" ask:"spell"`
	Points int    `from:"value" ask:"points" range:"1..99" required:"true"`
}

const verbLearnSpell rulekit.Verb[learnSpellArgs] = "runequest:learn"

// learnSpell sets a spell's points.
func (g *game) learnSpell(p person, args learnSpellArgs) error {
	key := cmp.Or(args.Spell, args.Picked)
	s, ok := p.findSpell(key)
	if !ok {
		return text.Fail("catalogue.no-entry", key)
	}
	if source := p.sourceOfSpell(key); source != nil {
		putSpell(&source.Spells, s, s.wholePoints(args.Points))
	} else {
		p.writeSpell(s, s.wholePoints(args.Points))
	}
	g.Edited(p, s.Name.Msg())
	return nil
}

// wholePoints corrects what was typed: a spirit spell with fixed points has just those, and
// a divine one has at least enough for one casting.
func (s spell) wholePoints(typed int) int {
	if s.FixedPoints > 0 && !s.Divine {
		return s.FixedPoints
	}
	return max(typed, s.FixedPoints)
}

// forgetSpell takes a usable spell off the sheet.
func (p person) forgetSpell(key string) {
	list, _ := p.spellsHolding(key)
	putSpell(list, p.knownSpell(key).spell, 0)
}

// The fields of a source that other code names.
const (
	fieldSourceMP   = "present-mp"
	fieldSourceName = "source-name"
)

// maxSourcePoints is more than any spirit's or matrix's number.
const maxSourcePoints = 999

// sourceForm has the fields that a source of its kind has, other than its present MP.
func (r *ruleset) sourceForm(s *magicSource) rulekit.Form {
	name := messages.Name(fieldSourceName, &s.Name)
	intelligence := messages.Number("spirit-int", &s.INT, 0, maxSourcePoints)
	reserve := messages.Switch("mp-reserve", &s.Reserve)
	conditions := messages.Line("enchantment-conditions", &s.Conditions)
	switch s.Kind {
	case alliedSpirit:
		pow := messages.Number("spirit-pow", &s.POW, 1, maxSourcePoints)
		return rulekit.Form{name, intelligence, pow, r.sourceSpellsField(s), reserve}
	case spellMatrix:
		return rulekit.Form{name, r.sourceSpellsField(s), conditions}
	case mpMatrix:
		return rulekit.Form{name, messages.Number("mp-capacity", &s.POW, 1, maxSourcePoints), reserve, conditions}
	default:
		pow := messages.Number("spirit-pow", &s.POW, 0, maxSourcePoints)
		pow.Hint = msg("magic.empty-binding-hint")
		kind := s.kindField(spiritKindOptions())
		return rulekit.Form{name, kind, intelligence, pow, r.sourceSpellsField(s), reserve, conditions}
	}
}

// sourceSpellsField takes all of a source's spells with their points.
func (r *ruleset) sourceSpellsField(s *magicSource) rulekit.FormField {
	listed := domain.Catalogue[spell](rulekit.Without(r.Spells, isSorcery))
	points := map[string]int{}
	for _, known := range s.Spells {
		rulekit.Put(&points, known.ID, known.Points)
		if _, isListed := listed.Find(known.ID); !isListed {
			listed = append(listed, known.spell)
		}
	}
	field := messages.Amounts("spells", &points, rulekit.OptionsOf(listed), 1, 99)
	storePoints := field.Store
	field.Store = func(typed string) error {
		if err := storePoints(typed); err != nil {
			return err
		}
		s.Spells = rulekit.Filter(s.Spells, func(k knownSpell) bool { return points[k.ID] > 0 })
		for _, id := range slices.Sorted(maps.Keys(points)) {
			if typedSpell, ok := listed.Find(id); ok {
				putSpell(&s.Spells, typedSpell, typedSpell.wholePoints(points[id]))
			}
		}
		return nil
	}
	return field
}

// presentMPField comes after the fields that give the source's POW.
func presentMPField(s *magicSource) rulekit.FormField {
	readSpent := func(typed string) (int, error) {
		left, err := rulekit.ReadNumber(typed, 0, s.POW)
		return s.POW - left, err
	}
	return rulekit.Bind(messages.Input(fieldSourceMP, domain.NumberField, strconv.Itoa(s.mp())), &s.MPSpent, readSpent)
}

// newSource returns a source as its form begins.
func newSource(kind sourceKind) *magicSource {
	source := &magicSource{Kind: kind}
	switch kind {
	case alliedSpirit:
		source.Reserve = true
	case binding:
		source.Spirit = powerSpirit
	default:
	}
	return source
}

const verbAddSource rulekit.Verb[rulekit.EditArgs] = "runequest:add-source"

// addSource writes down a spirit or an enchantment that p already has. The Item is its kind.
func (g *game) addSource(p person, args rulekit.EditArgs) error {
	kind := sourceKind(args.Item)
	if !slices.Contains(ownedSourceKinds, kind) {
		return unknownItem(args.Item)
	}
	added := newSource(kind)
	if _, err := g.rules.sourceForm(added).Fill(args); err != nil {
		return err
	}
	added.Key = p.newSourceKey()
	p.Sources = append(p.Sources, *added)
	g.Edited(p, added.title())
	return nil
}

const verbEditSource rulekit.Verb[rulekit.EditArgs] = "runequest:edit-source"

func (g *game) editSource(p person, args rulekit.EditArgs) error {
	source := p.source(args.Item)
	if source == nil {
		return unknownItem(args.Item)
	}
	form := append(g.rules.sourceForm(source), presentMPField(source))
	if err := form.Edit(g.Step, p.Character, source.title(), args); err != nil {
		return err
	}
	source.MPSpent = min(source.MPSpent, source.POW)
	return nil
}

const verbRemoveSource rulekit.Verb[keyArgs] = "runequest:remove-source"

// removeSource takes a source off the sheet. A possessor leaves as if it were beaten.
func (g *game) removeSource(p person, args keyArgs) error {
	source := p.source(args.Key)
	switch {
	case source == nil:
		return unknownItem(args.Key)
	case source.Kind == possessor:
		g.expel(p, *source)
	default:
		g.Edited(p, source.title())
		p.Sources = rulekit.Without(p.Sources, func(s magicSource) bool { return s.Key == args.Key })
	}
	return nil
}

type setStrengtheningArgs struct {
	// Location is keyHP for total hit points.
	Location string `input:"location" ask:"location"`
	HP       int    `from:"value" ask:"added-hp" range:"0..999"`
}

const verbSetStrengthening rulekit.Verb[setStrengtheningArgs] = "runequest:set-strengthening"

// setStrengthening writes down the HP that an old Strengthening gave.
func (g *game) setStrengthening(p person, args setStrengtheningArgs) error {
	if args.Location != keyHP && !p.hasLocation(args.Location) {
		return unknownItem(args.Location)
	}
	rulekit.Put(&p.Strengthened, args.Location, args.HP)
	p.syncDying()
	g.Edited(p, msg("magic.strengthening"))
	return nil
}
