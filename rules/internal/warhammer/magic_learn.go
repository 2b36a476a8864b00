package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The XP for each step in the price of a spell or a miracle.
const (
	pettySpellXP = 50
	loreSpellXP  = 100
	miracleXP    = 100
)

// These put a spell or a prayer on a sheet, under its id. The value is nil for none.
var (
	spellEffect  = newLearningEffect("spell", func(s *sheet) *[]spell { return &s.Spells })
	prayerEffect = newLearningEffect("prayer", func(s *sheet) *[]spell { return &s.Prayers })
)

func newLearningEffect(id string, listOf func(*sheet) *[]spell) rulekit.Slot[person, *spell] {
	swap := func(p person, spellID string, next *spell) *spell {
		list := listOf(p.sheet)
		at := slices.IndexFunc(*list, func(s spell) bool { return s.ID == spellID })
		if at < 0 {
			if next != nil {
				*list = append(*list, *next)
			}
			return nil
		}
		old := (*list)[at]
		if next == nil {
			*list = slices.Delete(*list, at, at+1)
		} else {
			(*list)[at] = *next
		}
		return &old
	}
	return rulekit.Slot[person, *spell]{ID: id, Swap: swap}
}

// study is a kind of magic with a price of its own: lorePetty, loreMiracle, or loreArcane
// for the spells of every lore.
type study string

var studies = []study{lorePetty, loreArcane, loreMiracle}

func (s spell) study() study {
	if s.Lore == lorePetty || s.isPrayer() {
		return study(s.Lore)
	}
	return loreArcane
}

func (p person) canStudy(kind study) bool {
	switch kind {
	case lorePetty:
		return p.ranksIn(talentPettyMagic) > 0
	case loreMiracle:
		return p.canInvoke()
	}
	return p.ranksIn(talentArcaneMagic)+p.ranksIn(talentChaosMagic) > 0
}

// known lists what p has learned of a kind. A spell that is read from a grimoire is not learned.
func (p person) known(kind study) []spell {
	return rulekit.Filter(slices.Concat(p.Spells, p.Prayers), func(s spell) bool {
		return s.study() == kind && !s.Grimoire
	})
}

// learnable lists what p could learn of a kind, with those of p's own lore first.
func (p person) learnable(kind study) []spell {
	known := p.known(kind)
	spells := rulekit.Filter(slices.Concat(p.rules.Spells, p.rules.Prayers), func(s spell) bool {
		isOpen := isSharedLore(s.Lore) || s.Lore == p.Lore || s.Gods.has(p.God)
		return s.study() == kind && isOpen && findByID(known, s.ID) == nil
	})
	slices.SortStableFunc(spells, func(a, b spell) int { return trueFirst(a.Lore == p.Lore, b.Lore == p.Lore) })
	return spells
}

// freePicks returns how many more of a kind come with p's talent.
func (p person) freePicks(kind study) int {
	switch kind {
	case lorePetty:
		return max(p.baseBonus(statWP)-len(p.known(kind)), 0)
	case loreMiracle:
		return max(1-len(p.known(kind)), 0)
	}
	return 0
}

// learningCost explains the XP for p's next of a kind.
func (p person) learningCost(kind study) domain.Terms {
	known := len(p.known(kind))
	xp := miracleXP
	steps := known
	switch {
	case p.freePicks(kind) > 0:
		return domain.Terms{term(0, ruleLearning, "with-talent")}
	case kind == lorePetty:
		xp = pettySpellXP
		steps = max(rulekit.DivUp(known, max(p.baseBonus(statWP), 1)), 1)
	case kind == loreArcane:
		xp = loreSpellXP
		steps = known/max(p.baseBonus(statInt), 1) + 1
	}
	return domain.Terms{
		term(xp, ruleLearning, "cost"),
		rulekit.WithOperation(domain.Times, term(steps, ruleLearning, "known", known)),
	}
}

const verbLearn rulekit.Verb[learnArgs] = "warhammer:learn"

type learnArgs struct {
	Study study  `from:"item"`
	Spell string `from:"value" ask:"to-learn"`
}

// learn spends XP on a spell or a miracle.
func (g *game) learn(p person, args learnArgs) error {
	s := findByID(p.learnable(args.Study), args.Spell)
	if s == nil {
		return text.Fail("input.unknown-item", args.Spell)
	}
	cost := p.learningCost(args.Study)
	if err := g.Allow(p.learningRefusal(args.Study)); err != nil {
		return err
	}
	effect := spellEffect
	if s.isPrayer() {
		effect = prayerEffect
	}
	effects := rulekit.MarkSaid(rulekit.InLedger(effect.Put(p, s.ID, s.Name.Msg(), s)))
	if p.Draft && cost.Total() == 0 {
		g.Edited(p, s.Name.Msg())
		return nil
	}
	g.Report(p, domain.Event{
		Rule:    ruleLearning,
		Head:    msg("learns", p.Title(), s.Name, cost.Total()),
		Terms:   cost,
		Effects: append(effects, p.spendXP(cost.Total())...),
	})
	return nil
}

func (p person) learningRefusal(kind study) *domain.Refusal {
	switch {
	case !p.canStudy(kind):
		return refuse(ruleLearning, "lacks-magic-talent", p.Title())
	case p.freePicks(kind) > 0:
		return nil
	}
	return p.costRefusal(p.learningCost(kind))
}

// learnActions has one for each of some kinds that p can still learn something of.
func (p person) learnActions(kinds ...study) []domain.Action {
	var actions []domain.Action
	for _, kind := range rulekit.Filter(kinds, p.canStudy) {
		if spells := p.learnable(kind); len(spells) > 0 {
			actions = append(actions, p.learnAction(kind, spells))
		}
	}
	return actions
}

func (p person) learnAction(kind study, spells []spell) domain.Action {
	options := rulekit.OptionsOf(spells)
	for i, s := range spells {
		cn := rulekit.MsgIf(s.CN > 0, msg("cn", s.CN))
		options[i].Detail = text.Dots(cn, p.rules.describeSpell(s, p.inNumbers))
	}
	label := actionLabel("learn-" + string(kind))
	action := verbLearn.Action(p, label, ruleLearning, learnArgs{Study: kind}, rulekit.Choices("to-learn", options))
	cost := p.learningCost(kind)
	action.Cost = msg("xp", cost.Total())
	action.Detail = cost.Msg()
	action.Barred = p.learningRefusal(kind)
	if free := p.freePicks(kind); free > 0 {
		action.Cost = msg("free-picks", free)
		action.Detail = text.Msg{}
	}
	return action
}

// callingFields asks for the lore or the god that p's talents need, while there is none.
func (p person) callingFields() []domain.Field {
	var fields []domain.Field
	if p.canStudy(loreArcane) && p.Lore == "" {
		fields = p.profileFields(fieldLore)
	}
	if (p.canBless() || p.canInvoke()) && p.God == "" {
		fields = append(fields, p.godFields()...)
	}
	return fields
}

// learningBlocks is for the Growth tab. It is empty for someone with no magic to learn.
func (p person) learningBlocks() []domain.Block {
	block := domain.Block{Title: msg("block.magic"), Fields: p.callingFields(), Actions: p.learnActions(studies...)}
	if len(block.Fields)+len(block.Actions) == 0 {
		return nil
	}
	return []domain.Block{block}
}

// freeLearnActions offers what comes with p's talents and has not been picked.
func (p person) freeLearnActions(kind study) []domain.Action {
	if p.freePicks(kind) == 0 {
		return nil
	}
	return p.learnActions(kind)
}

// magicStages is the step of creation in which a wizard picks spells and a priest a god.
// Anyone else has none.
func (p person) magicStages() []domain.Page {
	var columns [][]domain.Block
	if p.canStudy(lorePetty) || p.canStudy(loreArcane) {
		spells := p.spellsBlock()
		spells.Fields = p.profileFields(fieldLore)
		spells.Actions = p.freeLearnActions(lorePetty)
		columns = append(columns, []domain.Block{spells})
	}
	if p.canBless() || p.canInvoke() {
		prayers := p.prayersBlock()
		prayers.Fields = p.godFields()
		prayers.Tiles = nil
		prayers.Actions = p.freeLearnActions(loreMiracle)
		columns = append(columns, []domain.Block{prayers})
	}
	if len(columns) == 0 {
		return nil
	}
	return []domain.Page{{Title: msg("block.magic"), Help: msg("help.magic"), Columns: columns}}
}

// describeUnpickedMagic says what p has left for the Growth tab, or is zero.
func (p person) describeUnpickedMagic() text.Msg {
	hasFreePicks := func(kind study) bool { return p.canStudy(kind) && p.freePicks(kind) > 0 }
	isUnpicked := len(p.callingFields()) > 0 || slices.ContainsFunc(studies, hasFreePicks)
	return rulekit.MsgIf(isUnpicked, msg("magic-unpicked"))
}
