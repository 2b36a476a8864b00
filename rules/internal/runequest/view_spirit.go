package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// asSpiritSummary leaves out of a summary what only a body has.
func (p person) asSpiritSummary(summary domain.Summary) domain.Summary {
	if summary.Calling.IsZero() {
		summary.Calling = p.Spirit.label()
	}
	summary.Facts = msg("spirit.bodiless")
	summary.Gauges = []domain.Gauge{p.gauge(maxMP)}
	summary.Body = nil
	return summary
}

func (p person) spiritCard(w *domain.World) domain.Card {
	isBodily := func(v domain.Value) bool { return v.Key != string(statINT) && v.Key != string(statPOW) }
	bodilessVerbs := []domain.Verb{verbAddCondition.ID(), verbResist.ID(), verbAchieve.ID()}
	needsNoBody := func(a domain.Action) bool {
		return a.Command.Item == keyMP || slices.Contains(bodilessVerbs, a.Command.Verb)
	}
	return domain.Card{
		Summary:         p.summary(),
		Characteristics: rulekit.Without(p.characteristicValues(), isBodily),
		Derived:         []domain.Value{p.derivedValue(moveRate)},
		Skills:          p.skillValues(p.shownSkills()),
		Actions: slices.Concat(
			p.magicActions(w, peopleNear(w, p)),
			rulekit.Filter(p.commonActions(), needsNoBody),
			powers.CardActions(w, p),
		),
	}
}

func (p person) spiritPages() []domain.Page {
	profile := domain.Block{
		Fields: p.characterFields(domain.CharacterName, domain.CharacterReading, domain.CharacterRole),
	}
	profile.Fields = append(profile.Fields, p.profileFields("spirit-kind")...)
	if p.Spirit == diseaseSpirit || p.Spirit == passionSpirit {
		profile.Fields = append(profile.Fields, p.profileFields("spirit-affliction")...)
	}
	notes := domain.Block{Fields: p.characterFields(
		domain.CharacterTags,
		domain.CharacterDice,
		domain.CharacterPortrait,
		domain.CharacterNotes,
	)}
	return []domain.Page{{
		Title:   msg("spirit.page"),
		Columns: []column{append(p.spellBlocks(), powers.Block(p)), {profile, notes}},
	}}
}

// possessionConditions describes the spirits that have taken p.
func (p person) possessionConditions() []domain.Condition {
	var list []domain.Condition
	for i := range p.Sources {
		if spirit := &p.Sources[i]; spirit.Kind == possessor {
			list = append(list, domain.Condition{
				Key:    spirit.Key,
				Label:  msg("bracketed", msg("spirit.possessed"), spirit.title()),
				Short:  msg("spirit.possessed"),
				Detail: spirit.afflictionLabel(),
				Rule:   rulePossession,
				Tone:   domain.Danger,
				Remove: new(verbRemoveSource.For(p, keyArgs{Key: spirit.Key})),
			})
		}
	}
	return list
}

// spiritCombatActions offers spirit combat to a spirit, to the owner of one, and to anyone
// who is near a spirit or someone possessed.
func (p person) spiritCombatActions(nearby []person) []domain.Action {
	var champions []domain.Option
	for i := range p.Sources {
		if spirit := &p.Sources[i]; spirit.isOwnedSpirit() {
			champions = append(champions, domain.Option{ID: spirit.Key, Label: spirit.title()})
		}
	}
	hasOwnSpirit := len(champions) > 0
	targets := rulekit.Filter(nearby, func(other person) bool {
		isOpponent := p.isSpirit() || hasOwnSpirit || other.isSpirit()
		return other.isPossessed() || isOpponent && other.ID != p.ID && !other.hasDeparted()
	})
	if len(targets) == 0 || p.hasDeparted() {
		return nil
	}

	// Spirits come first, since they are what is usually fought.
	holdsSpirit := func(other person) bool { return other.isSpirit() || other.isPossessed() }
	targets = slices.Concat(rulekit.Filter(targets, holdsSpirit), rulekit.Without(targets, holdsSpirit))

	champion := rulekit.Fixed("spirit-champion")
	if hasOwnSpirit {
		champion = rulekit.Choices("spirit-champion", append(champions, domain.Option{Label: p.Title()}))
	}
	action := verbSpiritCombat.Action(p, msg("spirit.combat"), ruleSpiritCombat, spiritCombatArgs{}, champion)
	for _, target := range targets {
		foe := duelist{person: p}.opponentIn(target)
		detail := text.Join(" ", maxMP.Label, text.Of(foe.mp()))
		if foe.isPossessor() {
			detail = text.Dots(foe.title(), detail)
		}
		action.Targets = append(action.Targets, domain.Target{Who: target.ID, Detail: detail})
	}
	action.Rare = !p.isSpirit()
	return []domain.Action{action}
}

func (p person) bindActions(beaten []person) []domain.Action {
	hasBinding := rulekit.Find(p.Sources, (*magicSource).isEmptyBinding) != nil
	// Whoever has controlled a spirit is told that a binding is still needed.
	isControlled := func(spirit person) bool { return spirit.isUnder(spellControl) }
	mayWantOne := p.IsPlayer() && slices.ContainsFunc(beaten, isControlled)
	if len(beaten) == 0 || !hasBinding && !mayWantOne {
		return nil
	}
	action := verbBind.Action(p, msg("spirit.bind"), ruleBinding, targetArgs{})
	for _, spirit := range beaten {
		action.Targets = append(action.Targets, domain.Target{Who: spirit.ID, Barred: p.bindRefusal(spirit)})
	}
	return []domain.Action{action}
}

func (p person) runBodyActions() []domain.Action {
	spirit := rulekit.Find(p.Sources, func(s *magicSource) bool { return s.Kind == possessor && s.Spirit == ghost })
	if spirit == nil {
		return nil
	}
	label := msg("spirit.run-body")
	if spirit.RunsBody {
		label = msg("spirit.rest-body")
	}
	return []domain.Action{verbRunBody.Action(p, label, rulePossession, keyArgs{Key: spirit.Key})}
}

// spiritOffers are all that a spirit declares in a round, but for its powers.
func (f fight) spiritOffers(p person) []domain.Action {
	var actions []domain.Action
	if p.is(unseen) {
		actions = append(actions, f.plainOffer(p, actionAppear))
	}
	targets := slices.Concat(
		rulekit.Without(f.attackableFoes(p), person.hasDeparted),
		rulekit.Filter(f.allies(p), person.isPossessed),
	)
	if len(targets) > 0 {
		attack := f.plainOffer(p, actionSpiritAttack, targets...)
		attacker := duelist{person: p}
		for i, target := range targets {
			foe := attacker.opponentIn(target)
			odds := msg(
				"spirit.odds",
				percent(attacker.attackCheck(foe).terms),
				percent(foe.attackCheck(attacker).terms),
			)
			attack.Targets[i].Detail = text.Dots(attack.Targets[i].Detail, odds)
		}
		actions = append(actions, attack)
	}
	return slices.Concat(actions, f.spellOffers(p), f.commonOffers(p), rulekit.Rare(f.leavingOffers(p)...))
}
