package classic

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/prose"
	"takuban/rules/internal/rulekit"
)

// trap is one that a room's text tells of.
type trap struct {
	// number counts the room's traps from 1.
	number int
	isPit  bool
	// isSmall is set on a trap in a chest or a lock, which only a thief can find.
	isSmall bool
	// springsUpTo is the highest D6 on which someone who passes springs it.
	springsUpTo int
	damage      dice.Expr
	// save is nil if there is none. One that succeeds avoids the trap, unless it only halves.
	save       *save
	saveBonus  int
	saveHalves bool
	kills      bool
}

// The patterns for a trap's paragraph, which is narrow and in lower case.
var (
	trapWord  = prose.Patterns(`\b(?:traps?|trapped|pits?|pitfall|tripwire|poison(?:ed)? needle)\b|罠|トラップ|落とし穴|毒針`)
	pitWord   = prose.Patterns(`\b(?:pits?|pitfall)\b|落とし穴`)
	smallWord = prose.Patterns(`\b(?:chest|coffer|box|lock|lid|needle|drawer)\b|箱|毒針|錠前|鍵穴|引き出し`)
	deathWord = prose.Patterns(`\bor (?:die|be killed|be slain)\b|即死|死亡|死ぬ`)
	halfWord  = prose.Patterns(`\bhalf\b|\bhalves\b|半分|半減`)
	// harmlessPit matches what is called a pit and is no trap.
	harmlessPit = prose.Patterns(`(?i)\bpit vipers?|\b(?:fire|cooking|refuse|water)[- ]pits?`)
	// springChance has the highest face that springs a trap, unless that is 1.
	springChance = prose.Patterns(
		`\b(?:sprung|springs?|triggered|triggers?) on (?:a )?(?:roll of )?1(?: ?(?:-|–|or) ?([2-5]))?\b|` +
			`\b1(?:[-~〜]([2-5]))?(?:で|が出ると)作動`,
	)
	// pitDepth has the feet in one of its groups.
	pitDepth = prose.Patterns(
		`(\d{1,3})` + inFeet + `[- ]?(?:deep|の深さ)|(?:深さ|\bfalls? |\bdrops? )(\d{1,3})` + inFeet,
	)
	// pitSize stands in for a depth that is not stated.
	pitSize = prose.Patterns(`(\d{1,3})` + inFeet + `[- ]?(?:(?:\w+ )?pit|の落とし穴)`)
)

const (
	inFeet = `(?:'|’|[- ]?(?:foot|feet|ft\.?|フィート))`
	// A fall deals a D6 for so many feet.
	feetPerFallDie = 10
)

// readTraps finds a trap in each paragraph that names one and says what it does. If none says,
// the first that names one is a trap whose effect is left to the GM.
func readTraps(paragraphs []string) []trap {
	var named []trap
	for _, paragraph := range paragraphs {
		sentences := sentencesOf([]string{harmlessPit().ReplaceAllString(paragraph, " ")})
		first := slices.IndexFunc(sentences, trapWord().MatchString)
		if first >= 0 {
			named = append(named, readTrap(sentences[first], strings.Join(sentences[first:], ". ")))
		}
	}
	traps := rulekit.Filter(named, trap.hasEffect)
	if len(traps) == 0 && len(named) > 0 {
		traps = named[:1]
	}
	for i := range traps {
		traps[i].number = i + 1
	}
	return traps
}

// readTrap reads the sentence that names a trap, and all the words from there on.
func readTrap(sentence, words string) trap {
	t := trap{isPit: pitWord().MatchString(sentence), springsUpTo: usualSpringsUpTo}
	if match := springChance().FindStringSubmatch(words); match != nil {
		t.springsUpTo, _ = strconv.Atoi(cmp.Or(match[1], match[2], "1")) // the pattern took one digit
	}
	t.isSmall = !t.isPit && smallWord().MatchString(sentence)

	passage := prose.NewPassage(words)
	findSaves(passage)
	for _, roll := range passage.Rolls() {
		at := slices.IndexFunc(allSaves, func(s save) bool { return s.key() == roll.Skill })
		if at >= 0 && t.save == nil {
			t.save = new(allSaves[at])
			t.saveBonus = roll.Modifier
		}
	}
	prose.Damage(passage, func(formula string) domain.Action {
		if damage, err := rulekit.ReadFormula(formula); err == nil && t.damage.IsZero() {
			t.damage = damage
		}
		return domain.Action{}
	})
	if t.isPit && t.damage.IsZero() {
		t.damage = dice.D(max(depthIn(words)/feetPerFallDie, 1), 6)
	}
	t.saveHalves = halfWord().MatchString(words)
	t.kills = t.save != nil && deathWord().MatchString(words)
	return t
}

// depthIn returns a pit's depth in feet, or 0 if the words give none.
func depthIn(words string) int {
	match := pitDepth().FindStringSubmatch(words)
	if match == nil {
		match = pitSize().FindStringSubmatch(words)
	}
	if match == nil {
		return 0
	}
	feet, _ := strconv.Atoi(strings.Join(match[1:], "")) // the pattern took only a few digits
	return feet
}

func (t trap) hasEffect() bool { return !t.damage.IsZero() || t.save != nil }

func (t trap) label() text.Msg {
	switch {
	case t.isPit:
		return msg("room.pit")
	case t.isSmall:
		return msg("room.small-trap")
	default:
		return msg("room.trap")
	}
}

// effect words what the trap does.
func (t trap) effect() text.Msg {
	var parts []text.Msg
	if !t.damage.IsZero() {
		parts = append(parts, msg("note.damage", t.damage.String()))
	}
	if t.save != nil {
		bonus := rulekit.MsgIf(t.saveBonus != 0, text.Of(rulekit.Signed(t.saveBonus)))
		parts = append(parts, text.Join(" ", msg("roll.save", t.save.label()), bonus))
	}
	return text.Dots(append(parts, rulekit.MsgIf(t.kills, msg("room.or-die")))...)
}

// trapState is how far a trap has come. All but the first are the names of marks.
type trapState string

const (
	trapHidden  trapState = "hidden"
	trapFound   trapState = "found"
	trapRemoved trapState = "removed"
	trapSprung  trapState = "sprung"
)

func (t trap) mark(state trapState) roomMark {
	return roomMark(fmt.Sprint("trap-", t.number, "/", state))
}

// soughtBy is the mark of a thief who has failed to find the trap.
func (t trap) soughtBy(p person) roomMark { return t.mark("sought/") + roomMark(p.ID) }

// triedBy is the mark of a thief who has failed to remove it.
func (t trap) triedBy(p person) roomMark { return t.mark("tried/") + roomMark(p.ID) }

func (r room) stateOf(t trap) trapState {
	for _, state := range []trapState{trapSprung, trapRemoved, trapFound} {
		if r.has(t.mark(state)) {
			return state
		}
	}
	return trapHidden
}

// trapArgs name a room's trap, and those who meet it.
type trapArgs struct {
	exploreArgs
	Trap int `from:"number"`
}

func (g *game) findTrap(args trapArgs) (room, trap, error) {
	r := g.room(args.Room)
	if args.Trap < 1 || args.Trap > len(r.traps) {
		return r, trap{}, errNotInRoom
	}
	if len(args.Who) == 0 {
		return r, trap{}, errNobody
	}
	return r, r.traps[args.Trap-1], nil
}

const verbRemoveTrap rulekit.Verb[trapArgs] = "classic:remove-trap"

// removeTrap is the first thief's one try, in a turn. A failure springs the trap.
func (g *game) removeTrap(args trapArgs) error {
	r, t, err := g.findTrap(args)
	if err != nil {
		return err
	}
	thieves, err := g.explorers(args.Who[:1])
	if err != nil {
		return err
	}
	if err := g.Allow(r.cannotTry(thieves, removeTraps, t.triedBy)); err != nil {
		return err
	}
	p := thieves[0]
	succeeded := g.rollCheck(p, p.thiefCheck(removeTraps), nil)

	defer g.Consequences()()
	if succeeded {
		g.Log(nobody, ruleTraps, msg("room.removes", p.Title()), g.mark(r, t.mark(trapRemoved))...)
	} else {
		g.springOn(thieves, r, t, t.triedBy(p))
	}
	g.spendTurn()
	return nil
}

// usualSpringsUpTo is for a trap whose text gives no chance.
const usualSpringsUpTo = 2

const verbPassTrap rulekit.Verb[trapArgs] = "classic:pass-trap"

// passTrap rolls in secret for each who passes, in order, until one springs the trap.
func (g *game) passTrap(args trapArgs) error {
	r, t, err := g.findTrap(args)
	if err != nil {
		return err
	}
	g.CountAsPlay(nobody)
	g.tellGM(ruleTraps, msg("room.passes", t.label()))
	defer g.Consequences()()
	for _, id := range args.Who {
		p := g.Person(id)
		ask := p.Ask(ruleTraps, msg("room.springs-it"))
		ask.Secret = true
		roll := rulekit.Roll(g, ask, dice.D(1, 6))
		g.Report(p, domain.Event{
			Rule:     ruleTraps,
			Head:     text.M("journal.rolled", ask.Title, roll),
			Detail:   msg("room.springs-up-to", t.springsUpTo),
			Rolled:   &domain.Rolled{Total: &roll},
			Audience: domain.Secret,
		})
		if roll <= t.springsUpTo {
			g.springOn([]person{p}, r, t)
			return nil
		}
	}
	g.tellGM(ruleTraps, msg("room.not-sprung"))
	return nil
}

const verbSpringTrap rulekit.Verb[trapArgs] = "classic:spring-trap"

func (g *game) springTrap(args trapArgs) error {
	r, t, err := g.findTrap(args)
	if err != nil {
		return err
	}
	g.CountAsPlay(nobody)
	var victims []person
	for _, id := range args.Who {
		victims = append(victims, g.Person(id))
	}
	g.springOn(victims, r, t)
	return nil
}

// springOn springs a trap, and sets any further marks with it.
func (g *game) springOn(victims []person, r room, t trap, marks ...roomMark) {
	effects := g.mark(r, append(marks, t.mark(trapSprung))...)
	g.Log(nobody, ruleTraps, msg("room.springs", t.label(), namesOf(victims)), effects...)
	defer g.Consequences()()
	g.Each(idsOf(living(victims)), func(id domain.ID) { g.sufferTrap(g.Person(id), t) })
}

// sufferTrap deals a trap's effect. A save against death leaves the damage as it is.
func (g *game) sufferTrap(p person, t trap) {
	saved := false
	if t.save != nil {
		needed := addTerm(p.saveTerms(*t.save), -t.saveBonus, ruleTraps, "trap")
		saved = g.rollCheck(p, p.saveCheck(*t.save, needed), nil)
	}
	if t.kills && !saved {
		g.Log(p, ruleTraps, text.M("journal.rolled", p.Title(), msg("condition.dead")), g.wound(p, p.hp())...)
		return
	}
	avoidsDamage := saved && !t.saveHalves && !t.kills
	if t.damage.IsZero() || avoidsDamage {
		return
	}
	ask := nobody.Ask(ruleTraps, msg("roll.damage"))
	damage := max(rulekit.Roll(g, ask, t.damage), 0)
	if saved && t.saveHalves {
		damage /= 2
	}
	g.Log(p, ruleTraps, msg("event.harmed", p.Title(), damage), g.wound(p, damage)...)
}
