package runequest

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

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

// sourceSpellsField takes all of a source's spells as a line, such as "Heal 6, Befuddle".
func (r *ruleset) sourceSpellsField(s *magicSource) rulekit.FormField {
	held := rulekit.Filter(s.Spells, func(k knownSpell) bool { return k.Points > 0 })
	var english []string
	var shown []text.Msg
	for _, known := range held {
		english = append(english, known.Name.In(text.English)+" "+strconv.Itoa(known.Points))
		shown = append(shown, text.Join(" ", known.Name.Msg(), text.Of(known.Points)))
	}
	field := messages.Input("spells", domain.LineField, strings.Join(english, ", "))
	field.Wording = text.List(shown...)
	field.Hint = msg("magic.spells-hint")
	return rulekit.Bind(field, &s.Spells, func(typed string) ([]knownSpell, error) { return r.readSpells(typed, held) })
}

// readSpells reads a line of spells. Those that were held already stay as spent as they were.
func (r *ruleset) readSpells(typed string, held []knownSpell) ([]knownSpell, error) {
	lines, err := readTypedLines(typed)
	if err != nil {
		return nil, err
	}
	var spells []knownSpell
	for _, line := range lines {
		known, isHeld := rulekit.FindNamed(held, line.name)
		if isHeld {
			spells = append(spells, known)
		} else {
			known.spell, err = findTyped(rulekit.Without(r.Spells, isSorcery), line.name)
			if err != nil {
				return nil, err
			}
		}
		putSpell(&spells, known.spell, known.wholePoints(max(line.first, 1)))
	}
	return spells, nil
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
