package domain

import (
	"cmp"
	"slices"
	"strings"

	"takuban/domain/dice"
	"takuban/domain/text"
)

// Outcome is the degree of a check.
type Outcome string

// The outcomes, from best to worst.
const (
	Critical Outcome = "critical"
	Special  Outcome = "special"
	Success  Outcome = "success"
	Partial  Outcome = "partial"
	Failure  Outcome = "failure"
	Fumble   Outcome = "fumble"
	Jam      Outcome = "jam"
)

// Succeeded reports whether o is a success of any degree.
func (o Outcome) Succeeded() bool { return o == Critical || o == Special || o == Success }

// Msg names the outcome.
func (o Outcome) Msg() text.Msg { return text.M("outcome." + string(o)) }

// Band is a run of rolls with the same outcome.
type Band struct {
	Outcome  Outcome
	From, To int
}

// Bands cover every face of a die, in rising order.
type Bands []Band

// BandsOf grades each face of a die.
func BandsOf(sides int, grade func(roll int) Outcome) Bands {
	bands := make(Bands, 0, 6)
	for roll := 1; roll <= sides; roll++ {
		if o := grade(roll); roll > 1 && bands[len(bands)-1].Outcome == o {
			bands[len(bands)-1].To = roll
		} else {
			bands = append(bands, Band{Outcome: o, From: roll, To: roll})
		}
	}
	return bands
}

// Sides is the size of the die.
func (b Bands) Sides() int { return b[len(b)-1].To }

// Check asks for one die, read against bands.
type Check struct {
	Ask
	// Terms make up the chance, and Modifiers are what the GM has added to them.
	Terms, Modifiers Terms
	// Grade gives the bands under the GM's modifiers.
	Grade func(modifiers Terms) Bands
	// Over is set if the die must reach the chance, which a bonus then lowers.
	Over bool
	// Extra dice are thrown with the first. The lowest of them all counts, or
	// the highest if KeepHighest is set.
	Extra       int
	KeepHighest bool
	// Degree, if set, tells apart the rolls of a band that the rule treats
	// differently, so that odds count them apart.
	Degree func(roll int) int
	// Meaning, if set, says what a roll comes to, where that is more than its outcome.
	Meaning func(Checked) text.Msg
	// Rival is the other side of an opposed check.
	Rival *Rival
}

// Rival is someone who rolls against a check.
type Rival struct {
	Who   ID
	Label text.Msg
	Terms Terms
	// Result is zero until the rival has rolled, and Roll stays 0 if it was called.
	Roll   int
	Result text.Msg
	// Upshot, once the rival has rolled, says who would win against a roll.
	Upshot func(Checked) text.Msg
}

// Checked is an answered Check.
type Checked struct {
	Outcome Outcome
	// Roll is 0 when the outcome was called without its number.
	Roll int
	// Faces are the dice that Roll was kept from, if several were given.
	Faces            []int
	Terms, Modifiers Terms
}

// Chance is the explained chance, with the GM's modifiers.
func (c Check) Chance() Terms {
	chance := slices.Concat(c.Terms, c.Modifiers)
	for i := len(c.Terms); c.Over && i < len(chance); i++ {
		if chance[i].Op == Add {
			chance[i].Amount = -chance[i].Amount
		}
	}
	return chance
}

// Dice are what is thrown.
func (c Check) Dice() dice.Expr { return dice.D(1+c.Extra, c.Bands().Sides()) }

// Thrown reads the faces of all the check's dice.
func (c Check) Thrown(faces []int) Checked {
	kept := slices.Min(faces)
	if c.KeepHighest {
		kept = slices.Max(faces)
	}
	checked := c.Rolled(kept)
	if len(faces) > 1 {
		checked.Faces = faces
	}
	return checked
}

// Goal is the chance as the table says it: "65%", "14+" or "12".
func (c Check) Goal() string {
	goal := text.Of(c.Chance().Total()).Text
	switch {
	case c.Over:
		return goal + "+"
	case c.Bands().Sides() == 100:
		return goal + "%"
	}
	return goal
}

// Bands are the bands as they stand.
func (c Check) Bands() Bands { return c.Grade(c.Modifiers) }

// Callable lists the outcomes that can be given without a number.
func (c Check) Callable() []Outcome {
	bands := c.Bands()
	return slices.DeleteFunc(
		[]Outcome{Critical, Special, Success, Partial, Failure, Fumble, Jam},
		func(o Outcome) bool {
			return o != Success && o != Failure &&
				!slices.ContainsFunc(bands, func(b Band) bool { return b.Outcome == o })
		},
	)
}

// Rolled reads a face of the die.
func (c Check) Rolled(roll int) Checked {
	band := find(c.Bands(), func(b *Band) bool { return roll <= b.To })
	return Checked{Outcome: band.Outcome, Roll: roll, Terms: c.Chance(), Modifiers: c.Modifiers}
}

// Read takes a typed die, or the name of a called outcome. Of several dice it
// takes them all, or the one that counts.
func (c Check) Read(typed string) (Checked, error) {
	if called := Outcome(typed); slices.Contains(c.Callable(), called) {
		return Checked{Outcome: called, Terms: c.Chance(), Modifiers: c.Modifiers}, nil
	}
	if text.Narrow(typed) == "" {
		return Checked{}, text.Fail("dice.nothing-typed")
	}
	if c.Extra > 0 && strings.ContainsAny(text.Narrow(typed), " ,、") {
		thrown, err := c.Dice().Read(typed)
		if err != nil || len(thrown.Faces) == 0 {
			return Checked{}, cmp.Or(err, text.Fail("dice.type-each", 1+c.Extra, c.Dice()))
		}
		return c.Thrown(thrown.Faces), nil
	}
	roll, err := dice.Face(typed, c.Bands().Sides())
	if err != nil {
		return Checked{}, err
	}
	return c.Rolled(roll), nil
}

// Judge names the outcome, or the chance that a modifier would leave.
func (c Check) Judge(typed string) (text.Msg, error) {
	if term, ok := ReadModifier(typed); ok {
		c.Modifiers = append(slices.Clip(c.Modifiers), term)
		if c.Bands().Sides() != 100 {
			return text.M("question.retargeted", c.Goal()), nil
		}
		return text.M("question.modified", c.Chance().Total()), nil
	}
	checked, err := c.Read(typed)
	if c.Meaning != nil && checked.Roll > 0 {
		return c.Meaning(checked), nil
	}
	return cmp.Or(checked.Outcome, Failure).Msg(), err
}

// Msg words the result: "43 against 67, success".
func (c Checked) Msg() text.Msg {
	if c.Roll == 0 {
		return text.M("journal.called", c.Terms.Total(), c.Outcome.Msg())
	}
	return text.M("journal.checked", c.Roll, c.Terms.Total(), c.Outcome.Msg())
}

// Result is the bare result, for an event.
func (c Checked) Result() *Rolled {
	r := &Rolled{Target: new(c.Terms.Total()), Outcome: c.Outcome}
	if c.Roll > 0 {
		r.Total = new(c.Roll)
	}
	return r
}
