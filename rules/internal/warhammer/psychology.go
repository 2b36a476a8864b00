package warhammer

import (
	"slices"
	"strings"
	"unicode"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The keys of a sheet's Psychology. An attitude's trait is also one, which is 1 once its
// check has been made.
const (
	// keyTerror is the highest Terror that has been faced, and keyFear 1 more than the highest Fear.
	keyTerror = "terror"
	keyFear   = "fear"
	// keyCourage is the SL that have been gathered against Fear.
	keyCourage = "courage"
	// keyFearOfAll is 1 if the GM has called for the Fear, so that every foe is its source.
	keyFearOfAll = "fear-of-all"
	// keyFearless is the result of that talent's check, once it has been made.
	keyFearless = "fearless"
)

var psychologyEffect = newCounter("psychology", func(s *sheet) *tally { return &s.Psychology }, unlimited)

// raisePsychology brings one of p's Psychology up to n. The effect is not shown.
func (p person) raisePsychology(key string, n int) []domain.Effect {
	return unshown(p.changeCount(psychologyEffect, key, msg("psychology"), max(n-p.Psychology[key], 0)))
}

// ignoresPsychology reports whether the character makes no checks of psychology, and cannot be Broken.
func (s *sheet) ignoresPsychology() bool {
	if s.has(ignoringPsychology) || s.has(frenzied) {
		return true
	}
	return s.hasTrait(traitImmuneToPsychology) || s.hasTrait(traitSwarm) || s.hasTrait(traitConstruct)
}

// ignoresPsychologyOf also counts a Belligerent creature that has more Advantage than the foe.
func (p person) ignoresPsychologyOf(foe person) bool {
	return p.ignoresPsychology() || (p.hasTrait(traitBelligerent) && p.advantage() > foe.advantage())
}

// endPsychology ends what lasts for an encounter.
func (p person) endPsychology() []domain.Effect {
	return slices.Concat(
		p.endConditions(afraid, hating, hostile, insulting),
		p.endFrenzy(),
		p.clearTally(psychologyEffect, p.Psychology, msg("psychology")),
	)
}

// endStatesOn ends the psychology, and any flight, that a new condition does away with.
func (p person) endStatesOn(c condition) []domain.Effect {
	switch c {
	case unconscious:
		return append(p.endConditions(hating, hostile, insulting, flying), p.endFrenzy()...)
	case stunned:
		return append(p.endConditions(hostile, insulting), p.endFrenzy()...)
	case frenzied:
		return p.endConditions(afraid, broken, hating, hostile, insulting)
	case afraid, hating:
		return p.endConditions(hostile, insulting)
	case prone, entangled:
		return p.endConditions(flying)
	case dead:
		return p.endConditions(afraid, frenzied, hating, hostile, insulting, flying)
	}
	return nil
}

// psychologyCheck returns p's Cool check against something.
func (p person) psychologyCheck(rule domain.RuleID, against text.Msg) checkRequest {
	request := p.newCheck(rule, skillCool).withAdvantage()
	request.label = msg("against-condition", request.label, against)
	return request
}

// foesInSight lists p's foes who are still fighting, and whose tokens are not hidden.
func (f fight) foesInSight(p person) []person {
	return slices.DeleteFunc(f.foesOf(p), func(foe person) bool {
		return foe.isOut() || (p.IsPlayer() && f.Token(foe.ID).Audience == domain.Secret)
	})
}

// stirsPsychology reports whether p could be the cause of anyone's check, or have one of its own to make.
func (p person) stirsPsychology() bool {
	return p.mayHaveTraits() || p.Size != average || p.ranksIn(talentFrightening) > 0 || p.ranksIn(talentHatred) > 0
}

// meetFoes makes the checks that the combatants have not yet made against those whom they now see.
func (g *game) meetFoes() {
	f := g.fight()
	if !slices.ContainsFunc(f.Tokens, func(t domain.Token) bool { return f.person(t.Who).stirsPsychology() }) {
		return
	}
	var affected []domain.ID
	// The foes are read first, since no row of Each may depend on another.
	foesOf := map[domain.ID][]person{}
	for _, p := range f.order() {
		if !p.feelsFear() {
			continue
		}
		foes := f.foesInSight(p)
		if p.isNew(p.worstDread(foes)) || len(p.untestedAttitudes(foes)) > 0 {
			affected = append(affected, p.ID)
			foesOf[p.ID] = foes
		}
	}
	g.Each(affected, func(id domain.ID) {
		p := g.Person(id)
		g.faceFoes(p, foesOf[id])
	})
}

// faceFoes checks Hatred first, since that keeps off Fear, which keeps off the other attitudes.
func (g *game) faceFoes(p person, foes []person) {
	if slices.Contains(p.untestedAttitudes(foes), hatred) {
		g.checkAttitude(p, hatred)
	}
	g.checkFearless(p, foes)
	g.faceDread(p, p.worstDread(foes))
	for _, a := range p.untestedAttitudes(foes) {
		g.checkAttitude(p, a)
	}
}

// endRoundOfPsychology makes the checks that are repeated each round, and ends what has lost its cause.
func (g *game) endRoundOfPsychology() {
	f := g.fight()
	var affected []domain.ID
	foesOf := map[domain.ID][]person{}
	for _, token := range f.Tokens {
		p := f.person(token.Who)
		if !token.Waiting && !p.isOut() && slices.ContainsFunc(psychologyConditions, p.has) {
			affected = append(affected, p.ID)
			foesOf[p.ID] = f.foesInSight(p)
		}
	}
	g.Each(affected, func(id domain.ID) {
		p, foes := g.Person(id), foesOf[id]
		if len(foes) == 0 {
			g.logEffects(p, ruleFrenzy, p.endFrenzy())
		}
		g.endRoundOfFear(p, foes)
		g.endRoundOfAttitudes(p, foes)
	})
}

const distractedPenalty = -20

// against returns a check as it is when it is made against a foe: with the SL of
// psychology, and the penalty for being near a Distracting creature.
func (f fight) against(request checkRequest, foe person) checkRequest {
	return f.withPsychology(request, foe, false)
}

// inMeleeWith is against for a foe who will be at hand by the time of the roll.
func (f fight) inMeleeWith(request checkRequest, foe person) checkRequest {
	return f.withPsychology(request, foe, foe.hasTrait(traitDistracting))
}

func (f fight) withPsychology(request checkRequest, foe person, isDistracted bool) checkRequest {
	p := request.who
	if p.fears(foe) {
		request.extraSL = request.extraSL.With(afraid.term(-1, ruleFear))
	}
	for _, a := range []attitude{hatred, animosity} {
		if p.isSetAgainst(a, foe) {
			request.extraSL = request.extraSL.With(a.trait.term(1, ruleHatred))
		}
	}
	return f.withDistraction(request, isDistracted)
}

// withDistraction adds the penalty for being near a Distracting creature, unless that has
// been looked into already.
func (f fight) withDistraction(request checkRequest, isDistracted bool) checkRequest {
	if request.countsDistraction {
		return request
	}
	request.countsDistraction = true
	if p := request.who; p.isLiving() && (isDistracted || f.isNearDistraction(p)) {
		request.terms = request.terms.With(traitDistracting.term(distractedPenalty, ruleTraits))
	}
	return request
}

// isNearDistraction reports whether p is within a Distracting foe's Toughness Bonus in
// yards or, with no map, is engaged with one.
func (f fight) isNearDistraction(p person) bool {
	own := f.Token(p.ID)
	for i := range f.Tokens {
		token := &f.Tokens[i]
		if own == nil || token.Waiting || token.Side == own.Side {
			continue
		}
		foe := f.person(token.Who)
		if !foe.hasTrait(traitDistracting) || foe.isOut() {
			continue
		}
		squares, isKnown := f.distance(p, foe)
		if f.areEngaged(p, foe) || (isKnown && squares*yardsPerSquare <= foe.bonus(statT)) {
			return true
		}
	}
	return false
}

// The groups that go by a creature's traits, or by nothing at all.
const (
	groupEverything = "everything"
	groupLiving     = "living"
	groupUndead     = "undead"
	groupDaemons    = "daemons"
	groupChaos      = "chaos"
)

// isMeantBy reports whether p is one of those in a trait's brackets, as in Hatred (Elves).
func (p person) isMeantBy(t trait) bool {
	for _, id := range t.Kinds.all() {
		group, _ := builtInTraits().TraitKinds.Find(id)
		isByTrait := id == groupEverything ||
			(id == groupLiving && p.isLiving()) ||
			(id == groupUndead && p.hasTrait(traitUndead)) ||
			((id == groupDaemons || id == groupChaos) && p.hasTrait(traitDaemonic))
		if isByTrait || slices.ContainsFunc(group.Members, p.isCalled) {
			return true
		}
	}
	return slices.ContainsFunc(rulekit.SplitList(t.Kind.EN), p.isCalled)
}

// isCalled reports whether a word, or its singular, is in p's name, species or career.
func (p person) isCalled(word string) bool {
	word = strings.ToLower(word)
	names := strings.ToLower(strings.Join([]string{
		p.Name, p.Species.Name.EN, p.Species.Name.JA, p.Career.Name.EN, p.Career.Name.JA,
	}, " "))
	if strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII }) {
		return strings.Contains(names, word) // Japanese has no spaces between its words
	}
	names = " " + strings.Join(strings.FieldsFunc(names, func(r rune) bool { return !unicode.IsLetter(r) }), " ") + " "
	return strings.Contains(names, " "+word+" ") || strings.Contains(names, " "+strings.TrimSuffix(word, "s")+" ")
}

// psychologyTargets lists whom p's traits with an id are about, and those of the talents with an
// effect, as traits. A talent's is in the brackets of its name.
func (p person) psychologyTargets(id traitID, effect talentEffect) []trait {
	var targets []trait
	for i := range p.Traits {
		if t := &p.Traits[i]; t.ID == id && t.Kind.EN != "" {
			targets = append(targets, *t)
		}
	}
	for i := range p.Talents {
		t := &p.Talents[i]
		if effect == "" || !t.does(effect) || p.Ranks[t.ID] == 0 {
			continue
		}
		if _, kind := splitBrackets(t.Name.EN); kind != "" {
			targets = append(targets, trait{ID: id}.withKind(kind))
		}
	}
	return targets
}

const verbPsychology rulekit.Verb[psychologyArgs] = "warhammer:psychology"

type psychologyArgs struct {
	Trait  traitID `from:"value" ask:"psychology"`
	Rating int     `input:"rating" ask:"rating" range:"0..20"`
}

// checkPsychology makes a check that the GM calls for. Only Fear and Terror use the rating.
func (g *game) checkPsychology(p person, args psychologyArgs) error {
	at := slices.IndexFunc(attitudes, func(a attitude) bool { return a.trait == args.Trait })
	switch {
	case at < 0 && args.Trait != traitFear && args.Trait != traitTerror:
		return text.Fail("input.unknown-item", string(args.Trait))
	case !p.feelsFear():
		g.Log(p, ruleFear, msg("unmoved", p.Title()))
	case args.Trait == traitTerror:
		g.testTerror(p, args.Rating)
	case args.Trait == traitFear:
		g.causeFear(p, args.Rating)
		g.checkFear(p)
	default:
		g.checkAttitude(p, attitudes[at])
	}
	return nil
}

func psychologyAction(p person) domain.Action {
	var options []domain.Option
	for _, id := range []traitID{traitFear, traitTerror, traitHatred, traitAnimosity, traitPrejudice} {
		options = append(options, id.listed().Option())
	}
	args := psychologyArgs{Trait: traitFear, Rating: 1}
	return verbPsychology.Action(p, actionLabel("psychology"), ruleFear, args, rulekit.Choices("psychology", options))
}
