package warhammer

import (
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// slPerOvercast is the SL beyond the casting number that buy one overcast.
const slPerOvercast = 2

// overcasts are what a casting's spare SL have bought. Each adds the spell's own figure
// once more, but strength adds 1.
type overcasts struct {
	left                              int
	rangeBy, area, duration, strength int
}

// What an overcast can be spent on, besides one more target.
const (
	overcastRange    = "range"
	overcastArea     = "area"
	overcastDuration = "duration"
	overcastStrength = "strength"
	overcastNothing  = "nothing"
)

func (c casting) overcastsEarned() int { return max(c.result.sl-c.result.neededSL, 0) / slPerOvercast }

func (c casting) yards() int { return c.spell.Range.of(c.caster) * (1 + c.bought.rangeBy) }

func (c casting) yardsAcross() int { return c.spell.Area.of(c.caster) * (1 + c.bought.area) }

func (c casting) duration() int {
	return max(c.spell.Duration.of(c.caster), 1) * (1 + c.bought.duration)
}

// overcastsToReach returns how many a spell needs for its range to reach a target. With
// no map that is none. Any range reaches the next square.
func (f fight) overcastsToReach(p person, s spell, target person) int {
	squares, _ := f.distance(p, target)
	if s.Range == "" || s.Touch || s.Self || squares <= 1 {
		return 0
	}
	return rulekit.DivUp(squares*yardsPerSquare, max(s.Range.of(p), 1)) - 1
}

// spellTargetRefusal is for a target that is out of touch, out of sight or out of range.
func (f fight) spellTargetRefusal(p person, s spell, target person, byTouch bool) *domain.Refusal {
	if byTouch {
		return firstRefusal(f.touchRefusal(p, target), f.lineRefusal(p, target))
	}
	if needed := f.overcastsToReach(p, s, target); needed > 0 {
		return refuse(ruleOvercast, "beyond-range", needed, target.Title(), s.Range.of(p))
	}
	return f.lineRefusal(p, target)
}

// spendOvercasts settles whom a spell reaches, and for how long. It reports false if
// there are too few overcasts to reach the first target.
func (g *game) spendOvercasts(c *casting) bool {
	earned := c.overcastsEarned()
	c.bought = overcasts{left: earned}
	if needed := g.fight().overcastsToReach(c.caster, c.spell, c.target); needed > earned && !c.byTouch {
		g.Log(c.caster, ruleOvercast, msg("falls-short", c.spell.Name, c.target.Title()))
		return false
	}
	g.addTarget(c, c.target)
	g.FollowUp(func() {
		g.fillTargets(c)
		for c.bought.left > 0 {
			spent := g.spendOvercast(c)
			if !spent {
				break
			}
		}
	})
	if c.bought.left < earned {
		g.Report(c.caster, domain.Event{
			Rule:   ruleOvercast,
			Head:   msg("overcasts-spent", c.caster.Title(), c.spell.Name),
			Detail: c.describeOvercasts(),
		})
	}
	return true
}

func (c casting) describeOvercasts() text.Msg {
	return text.List(
		rulekit.MsgIf(c.bought.rangeBy > 0, msg("reach.range", c.yards())),
		rulekit.MsgIf(len(c.targets) > 1, msg("reach.targets", len(c.targets))),
		rulekit.MsgIf(c.bought.area > 0, msg("reach.area", c.yardsAcross())),
		rulekit.MsgIf(c.bought.duration > 0, describeDuration(text.Of(c.duration()), c.spell.Unit)),
		rulekit.MsgIf(c.bought.strength > 0, msg("reach.stronger", c.bought.strength)),
	)
}

// rangeToBuy returns the further overcasts that reaching a target would take.
func (g *game) rangeToBuy(c *casting, target person) int {
	if c.byTouch {
		return 0
	}
	return max(g.fight().overcastsToReach(c.caster, c.spell, target)-c.bought.rangeBy, 0)
}

// addTarget also buys whatever range that takes.
func (g *game) addTarget(c *casting, target person) {
	more := g.rangeToBuy(c, target)
	c.bought.rangeBy += more
	c.bought.left -= more
	c.targets = append(c.targets, target.ID)
}

// companionsOf lists the others whom p's helpful magic might fall on: allies in a fight,
// or else the players' characters who are present.
func (g *game) companionsOf(p person) []person {
	if f := g.fight(); f.includes(p) {
		return f.alliesOf(p)
	}
	var companions []person
	for _, c := range g.Before.Characters((*domain.Character).InPlay) {
		other := g.PeekPerson(c.ID)
		if c.ID != p.ID && c.Present && p.IsPlayer() && other.IsPlayer() && !other.isGone() {
			companions = append(companions, other)
		}
	}
	return companions
}

// furtherTargets offers those whom a casting could also reach, with so many overcasts
// to spare for range. A foe can be touched only one at a time.
func (g *game) furtherTargets(c *casting, spare int) []domain.Option {
	s := c.spell
	if !s.needsTarget() || s.Area != "" || c.byTouch && s.isHostile() {
		return nil
	}
	f := g.fight()
	people := append(g.companionsOf(c.caster), c.caster)
	if s.isHostile() {
		people = rulekit.Without(f.foesOf(c.caster), person.isOut)
	}
	var options []domain.Option
	for _, other := range people {
		isOutOfTouch := c.byTouch && !f.canTouch(c.caster, other)
		isHidden := f.lineRefusal(c.caster, other) != nil
		more := g.rangeToBuy(c, other)
		if slices.Contains(c.targets, other.ID) || isOutOfTouch || isHidden || more > spare {
			continue
		}
		options = append(options, domain.Option{
			ID:     string(other.ID),
			Label:  msg("overcast.also", other.Title()),
			Detail: rulekit.MsgIf(more > 0, msg("overcast.for-range", more)),
		})
	}
	return options
}

// fillTargets asks for the rest of the targets that the spell has without a further overcast.
func (g *game) fillTargets(c *casting) {
	for range c.spell.Targets.of(c.caster) - 1 {
		options := g.furtherTargets(c, c.bought.left)
		if len(options) == 0 {
			return
		}
		picked := g.askAboutCasting(c, msg("ask.more-targets"), options)
		if picked == overcastNothing {
			return
		}
		g.addTarget(c, g.PeekPerson(domain.ID(picked)))
	}
}

func (g *game) askAboutCasting(c *casting, label text.Msg, options []domain.Option) string {
	ask := c.caster.Ask(ruleOvercast, label)
	ask.Subject += "/" + strconv.Itoa(c.bought.left) + "/" + strconv.Itoa(len(c.targets))
	ask.Title = c.result.heading()
	ask.Note = c.describeOvercasts()
	nothing := domain.Option{ID: overcastNothing, Label: msg("overcast.nothing")}
	choice := domain.Choice{Ask: ask, Options: append(options, nothing)}
	if options[0].ID == overcastArea && c.spell.isHostile() {
		choice.Default = overcastNothing // a wider area might catch friends
	}
	return g.Choose(choice)
}

// overcastOptions puts the likeliest first. Range alone is not worth a question, since
// the target has been reached.
func (g *game) overcastOptions(c *casting) []domain.Option {
	next := *c
	next.bought = overcasts{rangeBy: c.bought.rangeBy + 1, area: c.bought.area + 1, duration: c.bought.duration + 1}
	options := g.furtherTargets(c, c.bought.left-1)
	add := func(applies bool, id string, result text.Msg) {
		if applies {
			options = append(options, domain.Option{ID: id, Label: msg("overcast."+id, result)})
		}
	}
	s := c.spell
	add(s.Grows, overcastStrength, text.Of(c.bought.strength+1))
	add(s.Duration != "", overcastDuration, describeDuration(text.Of(next.duration()), s.Unit))
	add(s.Area != "", overcastArea, msg("reach.area", next.yardsAcross()))
	add(s.Range != "" && !c.byTouch && len(options) > 0, overcastRange, msg("reach.range", next.yards()))
	return options
}

// spendOvercast reports false if nothing is bought.
func (g *game) spendOvercast(c *casting) bool {
	options := g.overcastOptions(c)
	if len(options) == 0 {
		return false
	}
	picked := g.askAboutCasting(c, msg("ask.overcast", c.bought.left), options)
	if picked == overcastNothing {
		return false
	}
	c.bought.left--
	switch picked {
	case overcastRange:
		c.bought.rangeBy++
	case overcastArea:
		c.bought.area++
	case overcastDuration:
		c.bought.duration++
	case overcastStrength:
		c.bought.strength++
	default:
		g.addTarget(c, g.PeekPerson(domain.ID(picked)))
		g.fillTargets(c)
	}
	return true
}

// caughtBy lists those whom a casting falls on. A hostile area catches everyone in it
// but the caster, and a helpful one only friends.
func (g *game) caughtBy(c casting) []domain.ID {
	if c.spell.Area == "" || !c.spell.affectsCharacters() {
		return c.targets
	}
	radius := c.yardsAcross() / 2
	if c.spell.isHostile() {
		return powers.Within(g, c.caster, c.target, radius)
	}
	caught := slices.Clone(c.targets)
	for _, friend := range append(g.companionsOf(c.caster), c.caster) {
		squares, _ := g.fight().distance(c.target, friend)
		if friend.ID != c.target.ID && squares*yardsPerSquare <= radius {
			caught = append(caught, friend.ID)
		}
	}
	return caught
}
