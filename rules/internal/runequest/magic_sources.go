package runequest

import (
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// sourceKind is what a magicSource is.
type sourceKind string

const (
	alliedSpirit sourceKind = "ally"
	// binding is a binding enchantment, with or without a spirit in it.
	binding     sourceKind = "binding"
	spellMatrix sourceKind = "spell-matrix"
	mpMatrix    sourceKind = "mp-matrix"
	// possessor is a spirit that has taken the character, and serves nobody.
	possessor sourceKind = "possessor"
)

// ownedSourceKinds are those that a character can be given.
var ownedSourceKinds = []sourceKind{alliedSpirit, binding, spellMatrix, mpMatrix}

func (k sourceKind) label() text.Msg { return msg("magic.source." + string(k)) }

// magicSource is a spirit or an enchantment that goes with a character, and has spells
// or MP of its own.
type magicSource struct {
	Key  string     `json:"key"`
	Kind sourceKind `json:"kind"`
	Name text.Name  `json:"name,omitzero"`
	spiritNature
	INT int `json:"int,omitempty"`
	// POW is also what an MP matrix holds. It is 0 in an empty binding.
	POW     int          `json:"pow,omitempty"`
	MPSpent int          `json:"spent,omitempty"`
	Spells  []knownSpell `json:"spells,omitempty"`
	// Reserve is set if its MP are drawn on only when the character's own have run out.
	Reserve bool `json:"reserve,omitempty"`
	// Conditions are an enchantment's, in the GM's words.
	Conditions string `json:"conditions,omitempty"`

	possessionState
}

func cloneSources(sources []magicSource) []magicSource {
	cloned := slices.Clone(sources)
	for i := range cloned {
		cloned[i].Spells = slices.Clone(cloned[i].Spells)
	}
	return cloned
}

// title returns its name, or else says what it is.
func (s *magicSource) title() text.Msg {
	switch {
	case s.Name != text.Name{}:
		return s.Name.Msg()
	case s.Spirit != "" && !s.isEmptyBinding():
		return s.Spirit.label()
	}
	return s.Kind.label()
}

func (s *magicSource) mp() int { return s.POW - s.MPSpent }

func (s *magicSource) isEmptyBinding() bool { return s.Kind == binding && s.POW == 0 }

// isOwnedSpirit reports whether it is a spirit that does its owner's bidding.
func (s *magicSource) isOwnedSpirit() bool {
	return s.Kind == alliedSpirit || s.Kind == binding && !s.isEmptyBinding()
}

// castsItself reports whether it casts its spells on its own MP. Those that a spirit only
// stores are cast by its owner.
func (s *magicSource) castsItself() bool {
	return s.isOwnedSpirit() && s.Spirit != intellectSpirit && s.Spirit != spellSpirit
}

// lendsMP reports whether its owner's spells can be paid from it.
func (s *magicSource) lendsMP() bool {
	return s.Kind == mpMatrix || s.Kind == alliedSpirit || s.Kind == binding && s.Spirit == powerSpirit
}

// castChance explains a spirit's own chance, whose magic modifier comes from INT and POW.
func (s *magicSource) castChance(cast spell) domain.Terms {
	terms := domain.Terms{namedTerm(s.POW, ruleCastChance, string(statPOW)), times(5)}
	if cast.Divine {
		terms = domain.Terms{term(divineCastChance, ruleCastChance, "divine")}
	}
	modifier := primary(s.POW)
	if s.INT > 0 {
		modifier += primary(s.INT)
	}
	return terms.With(namedTerm(modifier, ruleCategoryModifier, categoryMagic.label()))
}

// source points at one of p's, or is nil.
func (p person) source(key string) *magicSource {
	return rulekit.Find(p.Sources, func(s *magicSource) bool { return s.Key == key })
}

func (p person) hasSource(key string) bool { return p.source(key) != nil }

func (p person) newSourceKey() string { return "source" + strconv.Itoa(p.newSerial()) }

// sourceOfSpell points at what holds the spell with that key, or is nil for one of p's own.
func (p person) sourceOfSpell(key string) *magicSource {
	sourceKey, _, isHeld := strings.Cut(key, sourceMark)
	if !isHeld {
		return nil
	}
	return p.source(sourceKey)
}

// spiritCaster points at the spirit that casts the spell with that key, or is nil if p does.
func (p person) spiritCaster(key string) *magicSource {
	if source := p.sourceOfSpell(key); source != nil && source.castsItself() {
		return source
	}
	return nil
}

// withCaster adds to a spell's label the spirit that casts it, if one does.
func (p person) withCaster(key string, label text.Msg) text.Msg {
	if spirit := p.spiritCaster(key); spirit != nil {
		return msg("bracketed", label, spirit.title())
	}
	return label
}

// mpFor returns all the MP that a spell can be paid with.
func (p person) mpFor(key string) int {
	if spirit := p.spiritCaster(key); spirit != nil {
		return spirit.mp()
	}
	mp := max(p.pool(keyMP), 0)
	for i := range p.Sources {
		if source := &p.Sources[i]; source.lendsMP() {
			mp += source.mp()
		}
	}
	return mp
}

// spendMPOn pays for a spell. A spirit that casts uses its own MP. Otherwise stored MP go
// first, then p's own, and then the reserves.
func (p person) spendMPOn(key string, mp int) []domain.Effect {
	if mp == 0 {
		return nil
	}
	if spirit := p.spiritCaster(key); spirit != nil {
		return []domain.Effect{p.changeSourceMP(spirit, -mp)}
	}

	var effects []domain.Effect
	drawOn := func(reserves bool) {
		for i := range p.Sources {
			source := &p.Sources[i]
			if drawn := min(source.mp(), mp); drawn > 0 && source.lendsMP() && source.Reserve == reserves {
				effects = append(effects, p.changeSourceMP(source, -drawn))
				mp -= drawn
			}
		}
	}
	drawOn(false)
	beyondOwn := max(mp-p.pool(keyMP), 0)
	inReserve := p.mpFor(key) - max(p.pool(keyMP), 0)
	if own := mp - min(beyondOwn, inReserve); own > 0 {
		effects = append(effects, p.changePool(keyMP, -own))
		mp -= own
	}
	drawOn(true)
	return effects
}

// sourceMPEffect moves the MP of a spirit or a matrix.
var sourceMPEffect = rulekit.Counter[person, rulekit.NoData]{
	ID:  "source-mp",
	Get: func(p person, key string) int { return p.source(key).mp() },
	Set: func(p person, key string, n int) {
		source := p.source(key)
		source.MPSpent = source.POW - n
	},
	Limits: func(p person, key string) (low, high int) { return 0, p.source(key).POW },
	Exists: person.hasSource,
}

func (p person) changeSourceMP(source *magicSource, amount int) domain.Effect {
	return alwaysNumbered(sourceMPEffect.Add(p, source.Key, msg("magic.mp-of", source.title()), amount))
}

// sourceData is a source, or nil for none.
type sourceData struct {
	Source *magicSource `json:"source,omitempty"`
}

// sourceEffect adds, replaces or removes a source.
var sourceEffect = rulekit.Slot[person, sourceData]{
	ID: "source",
	Swap: func(p person, key string, value sourceData) sourceData {
		var old sourceData
		held := p.source(key)
		if held != nil {
			old.Source = new(*held)
		}
		switch {
		case value.Source == nil:
			p.Sources = rulekit.Without(p.Sources, func(s magicSource) bool { return s.Key == key })
		case held == nil:
			p.Sources = append(p.Sources, *value.Source)
		default:
			*held = *value.Source
		}
		return old
	},
}

// putSource gives p a source, in place of any with the same key.
func (p person) putSource(source magicSource) domain.Effect {
	source.Spells = slices.Clone(source.Spells)
	return sourceEffect.Put(p, source.Key, source.title(), sourceData{Source: &source})
}

func (p person) dropSource(source magicSource) domain.Effect {
	return sourceEffect.Put(p, source.Key, msg("magic.gone", source.title()), sourceData{})
}

// recoverSpirits gives spirits back all their MP in a day. A matrix never refills itself.
func (p person) recoverSpirits(passed period) []domain.Effect {
	var effects []domain.Effect
	for i := range p.Sources {
		source := &p.Sources[i]
		if mp := passed.shareOfDaily(source.POW); mp > 0 && source.MPSpent > 0 && source.Kind != mpMatrix {
			effects = append(effects, p.changeSourceMP(source, mp))
		}
	}
	return effects
}

type fillArgs struct {
	Matrix string `from:"item"`
	MP     int    `from:"value" ask:"stored-mp" required:"true"`
}

const verbFillMatrix rulekit.Verb[fillArgs] = "runequest:fill-matrix"

// fillMatrix moves p's own MP into a matrix.
func (g *game) fillMatrix(p person, args fillArgs) error {
	matrix := p.source(args.Matrix)
	if matrix == nil || matrix.Kind != mpMatrix {
		return unknownItem(args.Matrix)
	}
	if err := checkRange(args.MP, 1, min(matrix.MPSpent, p.pool(keyMP))); err != nil {
		return err
	}
	head := msg("magic.fills", p.Title(), matrix.title(), args.MP)
	g.Log(p, ruleMatrix, head, p.changePool(keyMP, -args.MP), p.changeSourceMP(matrix, args.MP))
	return nil
}

type giveSourceArgs struct {
	Source string    `from:"item"`
	To     domain.ID `from:"target"`
}

const verbGiveSource rulekit.Verb[giveSourceArgs] = "runequest:give-source"

// giveSource hands an enchanted thing to someone else.
func (g *game) giveSource(p person, args giveSourceArgs) error {
	receiver, err := g.Target(args.To)
	if err != nil || receiver.ID == p.ID {
		return rulekit.ErrNoTarget
	}
	held := p.source(args.Source)
	if held == nil {
		return unknownItem(args.Source)
	}
	given := *held
	lost := p.dropSource(given)
	given.Key = receiver.newSourceKey()
	head := msg("magic.gives", p.Title(), given.title(), receiver.Title())
	g.Log(receiver, ruleMatrix, head, rulekit.MarkSaid(lost, receiver.putSource(given))...)
	return nil
}

// refreshMagic takes off a copied sheet any possessor, and gives back all that was spent.
func (p person) refreshMagic() {
	p.Sources = rulekit.Without(p.Sources, func(s magicSource) bool { return s.Kind == possessor })
	for i := range p.Sources {
		p.Sources[i].MPSpent = 0
	}
	for _, u := range p.usableSpells() {
		u.Spent = 0
	}
}
