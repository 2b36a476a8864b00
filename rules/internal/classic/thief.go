package classic

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// talent is a thief's ability, and its column of the chart.
type talent int

const (
	findTraps     talent = 1
	climbWalls    talent = 3
	moveSilently  talent = 4
	hideInShadows talent = 5
	hearNoise     talent = 7
)

var talents = [...]struct {
	key   string
	names []string
}{
	{"open-locks", []string{"Open Locks", "鍵開け", "かぎあけ"}},
	{"find-traps", []string{"Find Traps", "罠発見", "わなはっけん"}},
	{"remove-traps", []string{"Remove Traps", "罠解除", "わなかいじょ"}},
	{"climb-walls", []string{"Climb Walls", "壁を登る", "かべをのぼる"}},
	{"move-silently", []string{"Move Silently", "忍び歩き", "しのびあるき"}},
	{"hide-in-shadows", []string{"Hide in Shadows", "影に隠れる", "かげにかくれる"}},
	{"pick-pockets", []string{"Pick Pockets", "掏摸", "すり"}},
	{"hear-noise", []string{"Hear Noise", "Listen", "聞き耳", "ききみみ"}},
}

func (t talent) key() string     { return talents[t].key }
func (t talent) label() text.Msg { return msg("value." + t.key()) }

const (
	thiefBonus    = 40
	stealthBare   = 20
	backstabBonus = 4
)

// stealthBySpeed is what moving at least so many feet a turn does to stealth.
var stealthBySpeed = []struct{ speed, points int }{{120, 0}, {90, -10}, {60, -20}, {0, -40}}

func (p person) talentTerms(t talent) domain.Terms {
	by := dexterity
	if t == findTraps || t == hearNoise {
		by = wisdom
	}
	level := max(p.Level+p.modifier(by), 1)
	terms := domain.Terms{term(p.book.chart("thief").at(level, int(t)), ruleThiefLevel, "as-level", level)}
	terms = plus(terms, thiefBonus*count(t != climbWalls), ruleThiefBonus, "house-bonus")
	if t == climbWalls || t == moveSilently || t == hideInShadows {
		if suit := p.worn(kindArmour); suit != nil {
			terms = terms.With(domain.Term{Amount: suit.Stealth, Label: suit.Name.Msg(), Rule: ruleThiefBurden})
		} else {
			terms = plus(terms, stealthBare, ruleThiefBurden, "no-armour")
		}
		speed := max(p.speed().Total(), 0)
		for _, step := range stealthBySpeed {
			if speed >= step.speed {
				terms = plus(terms, step.points, ruleThiefBurden, "speed", speed)
				break
			}
		}
	}
	return p.adjusted(t.key(), terms)
}

// hideAsHalfling is the second chance of one whose thief's roll has failed.
func (g *game) hideAsHalfling(p person) {
	place := g.Choose(
		domain.Choice{
			Ask:     query(p, ruleHiding, "roll.halfling-hiding", msg("ask.cover")),
			Options: rulekit.LabelledOptions(words, "cover.", "indoors", "woods"),
		},
	)
	sides, chance := 6, 2
	if place == "woods" {
		sides, chance = 100, 90
	}
	g.try(
		p,
		rollUnder(
			ask(p, ruleHiding, msg("roll.halfling-hiding")),
			sides,
			domain.Terms{term(chance, ruleHiding, "halfling")},
		),
		nil,
	)
}

// readScroll has a thief steal a spell, which is then ready to be cast once.
func (g *game) readScroll(p person, c domain.Command) error {
	s, ok := g.book.Spells.Find(c.Inputs["spell"])
	if !ok {
		return text.Fail("catalogue.no-entry", c.Inputs["spell"])
	}
	rulekit.Play(g.Step, c)
	read := g.try(p, p.lore(ruleScroll, msg("roll.scroll", s.Name)), &c)
	defer g.Consequences()()
	switch {
	case read:
		g.tell(
			p,
			ruleScroll,
			msg("event.scroll-read", p.Title()),
			p.setSlot(scrollSlot, prepared{Spell: s.ID}, s.Name.Msg()),
		)
		return nil
	case s.School == magicUser:
		damage := g.roll(p, ruleScroll, "backfire", dice.D(s.Level, 6))
		g.tell(p, ruleScroll, msg("event.backfires", damage))
		caught := []domain.ID{p.ID}
		if m := g.melee(); m != nil && m.Board.Shown && m.fighter(p.ID) != nil {
			caught = m.within(burst(m.Token(p.ID).Cell, fireballRadius))
		}
		g.blast(caught, damage)
	case !g.saves(p, saveSpell):
		g.drain(p, ruleScroll, s.Level)
	}
	if m := g.melee(); m != nil && m.fighter(p.ID) != nil {
		m.fighter(p.ID).Done = true
	}
	return nil
}
