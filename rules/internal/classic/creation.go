package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// verbCreate is the desk's own verb, with the arguments that this game reads.
const verbCreate = rulekit.Verb[createArgs](domain.CreateCharacter)

type createArgs struct {
	// Method is one of rulekit's methods, or the id of a monster.
	Method string `from:"item"`
	// Class and Level are an NPC's. The level is read once its class's limit is known.
	Class string `input:"class"`
	Level string `input:"level"`
	// FoeInputs fill a quick foe's form.
	FoeInputs map[string]string `from:"inputs"`
}

// Create gives a new character its sheet.
func (System) Create(s *domain.Step, c domain.Command, who *domain.Character) error {
	args, err := verbCreate.Parse(c)
	if err != nil {
		return err
	}
	g := newGame(s)
	who.Role = domain.NonPlayer
	who.Sheet = &sheet{}
	p := g.book.person(who)

	switch args.Method {
	case "", rulekit.MethodGuided:
		p.startDraft()
		return nil
	case rulekit.MethodPaper:
		p.startDraft()
		p.FromPaper = true
		return nil
	case rulekit.MethodNPC:
		return g.createNPC(p, args)
	case rulekit.MethodFoe:
		return g.createQuickFoe(p, args)
	default:
		return g.createFromTemplate(p, args.Method)
	}
}

func (p person) startDraft() {
	p.Role = domain.PlayerCharacter
	p.Encounter = ""
	p.Draft = true
	p.Level = 1
}

// creationWarnings lists the rules that a draft breaks. A missing name or class
// cannot be overruled. A sheet from paper needs only a name.
func (p person) creationWarnings() []domain.Refusal {
	var warnings []domain.Refusal
	if p.Name == "" {
		warnings = append(warnings, domain.Refusal{Rule: ruleClass, Why: text.M("character.needs-name"), Final: true})
	}
	if p.FromPaper {
		return warnings
	}
	for _, refusal := range slices.Concat(p.classWarnings(), p.spendingWarnings()) {
		if refusal != nil {
			warnings = append(warnings, *refusal)
		}
	}
	return warnings
}

// classWarnings checks a draft's class, scores, level and hit points. Some of them may be nil.
func (p person) classWarnings() []*domain.Refusal {
	var warnings []*domain.Refusal
	c := p.class()
	if c == noClass {
		warnings = append(warnings, &domain.Refusal{Rule: ruleClass, Why: msg("refusal.no-class"), Final: true})
	}
	if len(p.Scores) < len(abilities) {
		warnings = append(warnings, refuse(ruleAbilities, "refusal.no-scores"))
	} else {
		warnings = append(warnings, p.cannotJoin(c))
	}
	if p.Level > c.MaxLevel {
		warnings = append(warnings, c.pastMaxLevel())
	}
	if !p.hasRolledHitDie(p.hitDiceCount()) {
		warnings = append(warnings, refuse(ruleHitPoints, "refusal.no-hp"))
	}
	return warnings
}

// spendingWarnings checks a draft's gold, skill slots and gear. Some of them may be nil.
func (p person) spendingWarnings() []*domain.Refusal {
	var warnings []*domain.Refusal
	if !p.HasStartingGold {
		warnings = append(warnings, refuse(ruleGold, "refusal.no-gold"))
	}
	if p.Gold < 0 {
		warnings = append(warnings, refuse(ruleGold, "refusal.gold", p.goldSpent(), p.startingGold()))
	}
	if p.freeSkillSlots() < 0 {
		warnings = append(warnings, p.outOfSkillSlots())
	}
	for i := range p.Items {
		warnings = append(warnings, p.cannotUse(&p.Items[i].equipment))
	}
	return warnings
}

const verbFinishCreation rulekit.Verb[rulekit.None] = "classic:finish"

func (g *game) finishCreation(p person, _ rulekit.None) error {
	if !p.Draft {
		return nil
	}
	for _, warning := range p.creationWarnings() {
		if err := g.Allow(&warning); err != nil {
			return err
		}
	}
	var assumed []text.Msg
	for _, a := range abilities {
		if p.Scores[a] == 0 {
			rulekit.Put(&p.Scores, a, defaultScore)
			assumed = append(assumed, a.label())
		}
	}
	p.Draft = false
	assumption := rulekit.MsgIf(len(assumed) > 0, msg("note.assumed", text.List(assumed...), defaultScore))

	g.Report(p, domain.Event{
		Rule:   p.class().ruleOr(ruleClass),
		Head:   msg("event.joins", p.Title()),
		Detail: text.Dots(p.calling(), assumption),
		Effects: []domain.Effect{
			rulekit.OnChart(p.startingValue(keyXP, p.XP)),
			rulekit.InLedger(p.startingValue(keyMaxHP, p.maxHP().Total())),
		},
	})
	return nil
}

// startingValue is the reading with which one of p's numbers begins in the ledger.
func (p person) startingValue(key string, n int) domain.Effect {
	return rulekit.Reading(p, key, text.Join(" ", msg("value."+key), text.Of(n)), n, n)
}
