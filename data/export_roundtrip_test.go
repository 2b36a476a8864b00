package data_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/rules"
)

// story words the journal with what has become of each line, newest first.
func (p *played) story(q desk.Query) (story []string) {
	lines, err := p.Lines(q)
	p.ok(err)
	for _, l := range lines {
		story = append(
			story,
			fmt.Sprint(
				l.At.UnixMilli(),
				l.Session,
				p.Say(l.Head),
				p.Say(l.Summary()),
				l.Audience,
				l.Undone,
				l.Voided,
				l.Revealed,
			),
		)
	}
	return story
}

// anonymous numbers the seeds of ids in the order that they appear.
func anonymous(packed domain.PackedCampaign) string {
	var pairs []string
	for _, m := range regexp.MustCompile(`"id":"([a-z2-7]{14})\d*"`).FindAllStringSubmatch(string(packed.Content), -1) {
		if !slices.Contains(pairs, m[1]) {
			pairs = append(pairs, m[1], "#"+strconv.Itoa(len(pairs))+"/")
		}
	}
	return strings.NewReplacer(pairs...).Replace(string(packed.Content))
}

func TestACampaignFileGivesTheSameCampaign(t *testing.T) {
	inEverySystem(t, func(t *testing.T, p *played) {
		p.do(domain.Command{Verb: domain.WriteNote, Value: "to be voided"})
		lines, err := p.Lines(desk.Query{Limit: 1})
		p.ok(err)
		p.do(domain.Command{Verb: domain.VoidLine, Line: lines[0].ID})
		p.do(domain.Command{Verb: domain.WriteNote, Value: "to be undone"})
		p.ok(p.Undo())
		waiting := p.do(
			domain.Command{Verb: domain.RollDice, Value: "2D6", Who: []domain.ID{p.hero().ID}, Dice: domain.AtTable},
		)
		if waiting.Open == nil {
			t.Fatal("the roll should wait for its dice")
		}
		packed := p.found(p.exported(desk.Takuban)).Campaigns[0]

		there := p.beside()
		there.do(domain.Command{Verb: domain.WriteNote, Value: "so that line ids differ"})
		there.Desk, err = there.shelf.Restore(packed, "")
		p.ok(err)
		again := there.found(there.exported(desk.Takuban)).Campaigns[0]
		p.same("the file", anonymous(again), anonymous(packed))
		p.same("the images", again.Images, [][]byte{likeness(t)})
		p.same("the journal", there.story(desk.Query{Undone: true}), p.story(desk.Query{Undone: true}))
		p.same("a search", len(there.story(desk.Query{Words: []string{"BE VOIDED"}})), 2)

		// Undo reaches as far back as it did, and the two never part.
		p.ok(p.Redo())
		p.ok(there.Redo())
		for range 12 {
			p.ok(p.Undo())
			p.ok(there.Undo())
		}
		p.same("after Undo", string(there.exported(desk.PlainText)), string(p.exported(desk.PlainText)))
	})
}

func TestACampaignComesBackBesideItsOriginal(t *testing.T) {
	p := playSample(t, rules.All()[0], text.English)
	original := p.Desk
	name := p.World().Campaign.Name
	before := string(p.exported(desk.PlainText))
	var err error
	p.Desk, err = p.shelf.Restore(p.found(p.exported(desk.Takuban)).Campaigns[0], "")
	p.ok(err)
	for undo, _ := p.History(); !undo.IsZero(); undo, _ = p.History() {
		p.ok(p.Undo())
	}
	p.same("the copy's name, after every Undo", p.World().Campaign.Name, name+" 2")
	p.same("the copy's characters", len(p.World().Characters(nil)), 0)
	p.Desk, err = p.shelf.Open(original.World().Campaign)
	p.ok(err)
	p.same("the original", string(p.exported(desk.PlainText)), before)
}

// ledger words a character's dated changes.
func (p *played) ledger(who domain.ID) (entries []string) {
	lines, err := p.Lines(desk.Query{Who: who, Ledger: true})
	p.ok(err)
	for _, l := range lines {
		for _, e := range l.Effects {
			if l.Stands() && e.Who == who {
				entries = append(entries, fmt.Sprint(l.At.UnixMilli(), p.Say(e.Msg())))
			}
		}
	}
	return entries
}

func TestACharacterFileGivesTheSameCharacter(t *testing.T) {
	inEverySystem(t, func(t *testing.T, p *played) {
		there := p.beside()
		for _, c := range p.World().Characters(func(c *domain.Character) bool { return !c.Draft }) {
			arrived := there.take(p.exported(desk.Takuban, c.ID))
			p.same(c.Name, there.figures(arrived), p.figures(c))
			p.same("the portrait", arrived.Portrait, c.Portrait)
			p.same("the ledger", there.ledger(arrived.ID), p.ledger(c.ID))
			if len(p.System().Summary(p.World(), c).Conditions) == 0 && c.Role != domain.PlayerCharacter {
				p.same(
					"the sheet",
					string(there.exported(desk.PlainText, arrived.ID)),
					string(p.exported(desk.PlainText, c.ID)),
				)
			}
		}
		portrait, err := there.shelf.Store.Image(there.hero().Portrait)
		p.ok(err)
		p.same("the picture", portrait, likeness(t))
		p.same(
			"lines in the campaign's own journal",
			len(there.story(desk.Query{})),
			len(there.World().Characters(nil)),
		)
		if len(there.story(desk.Query{Who: there.hero().ID})) < 2 {
			t.Error("the character's history did not come along")
		}
	})
}

func TestVirtualTablesAndSpreadsheetsGiveTheSameFigures(t *testing.T) {
	inEverySystem(t, func(_ *testing.T, p *played) {
		for _, format := range []desk.Format{desk.CCFOLIA, desk.Udonarium, desk.CSV} {
			there := p.beside()
			for _, c := range p.World().Players() {
				arrived := there.take(p.exported(format, c.ID))
				p.same(
					string(format),
					[]string{arrived.Name, arrived.Reading, arrived.Notes},
					[]string{c.Name, c.Reading, c.Notes},
				)
				p.same(string(format)+" "+c.Name, there.figures(arrived), p.figures(c))
			}
			if format == desk.Udonarium {
				p.same("the portrait", there.hero().Portrait, p.hero().Portrait)
			}
		}
	})
}

// raisable is a skill, or else a characteristic, that can be typed over.
func (p *played) raisable(c *domain.Character) domain.Value {
	card := p.System().Card(p.World(), c)
	values := slices.Concat(card.Skills, card.Characteristics)
	return values[slices.IndexFunc(values, func(v domain.Value) bool { return v.Edit != nil && v.Text.IsZero() })]
}

func (p *played) away(c *domain.Character, inputs map[string]string) error {
	command := c.TimeAwayAction().Command
	command.Inputs = inputs
	result, err := p.Do(command)
	for err == nil && result.Open != nil {
		answer := desk.RollForMe
		row := result.Open.Rows[0]
		if _, choice := row.Question.(domain.Choice); choice {
			answer = ""
		}
		result, err = p.Answer(result.Open.ID, row.Key, answer)
	}
	return err
}

func TestTimeAwayHealsOneCharacterAndNotesGrowth(t *testing.T) {
	inEverySystem(t, func(t *testing.T, p *played) {
		for _, c := range p.World().Players()[:2] {
			health := p.System().Summary(p.World(), c).Gauges[0]
			p.do(health.Edit.With(strconv.Itoa(health.Max - 1)))
		}
		hero := p.hero()
		other := p.figures(p.World().Players()[1])
		clock := p.World().Campaign.Clock
		value := p.raisable(hero)
		entries := len(p.ledger(hero.ID))
		growth := p.Say(value.Label) + "　＋１"
		p.ok(
			p.away(
				hero,
				map[string]string{
					domain.InputDays:   "60",
					domain.InputWhere:  "The Mill, with Kei",
					domain.InputGrowth: growth,
				},
			),
		)

		health := p.System().Summary(p.World(), p.hero()).Gauges[0]
		p.same("health", health.Number, health.Max)
		p.same(growth, p.raisable(p.hero()).Number, value.Number+1)
		p.same("the one who stayed", p.figures(p.World().Players()[1]), other)
		p.same("the clock", p.World().Campaign.Clock, clock)
		if len(p.ledger(hero.ID)) == entries ||
			len(p.story(desk.Query{Ledger: true, Words: []string{"the mill"}})) == 0 {
			t.Error("the ledger does not say where the growth came from")
		}

		noted, err := p.Lines(desk.Query{Ledger: true, Words: []string{"the mill"}})
		p.ok(err)
		p.do(domain.Command{Verb: domain.VoidLine, Line: noted[0].ID})
		p.same("after voiding", p.raisable(p.hero()).Number, value.Number)

		before := p.figures(p.hero())
		for typed, want := range map[string]string{growth + "\nNo Such Thing +5": "input.unknown-item", growth + ", and so on": "away.unreadable"} {
			if err := p.away(
				hero,
				map[string]string{domain.InputGrowth: typed},
			); err == nil ||
				text.Cause(err).ID != want {
				t.Errorf("%q: got %v, want %s", typed, err, want)
			}
		}
		p.same("after a refusal", p.figures(p.hero()), before)
	})
}

func TestACharacterComesHomeWithOnlyWhatIsNew(t *testing.T) {
	inEverySystem(t, func(_ *testing.T, p *played) {
		there := p.beside()
		home := p.hero()
		guest := there.take(p.exported(desk.Takuban, home.ID))
		ledger := p.ledger(home.ID)
		figures := p.figures(home)
		there.ok(
			there.away(guest, map[string]string{domain.InputGrowth: there.Say(there.raisable(guest).Label) + " +1"}),
		)

		back := p.take(there.exported(desk.Takuban, guest.ID))
		p.same("the id", back.ID, home.ID)
		p.same("the figures", p.figures(back), there.figures(there.hero()))
		p.same("the ledger", p.ledger(home.ID), there.ledger(guest.ID))

		p.ok(p.Undo())
		p.same("the figures after Undo", p.figures(p.hero()), figures)
		p.same("the ledger after Undo", p.ledger(home.ID), ledger)
	})
}

func TestOpenMarksCanStillBeRolledInTheNewCampaign(t *testing.T) {
	inEverySystem(t, func(t *testing.T, p *played) {
		open := func(p *played, c *domain.Character) (labels []string) {
			for _, row := range p.System().Growth(p.World(), c).Rows {
				if !row.Done {
					labels = append(labels, p.Say(row.Label))
				}
			}
			return labels
		}
		there := p.beside()
		p.same("open rows", open(there, there.take(p.exported(desk.Takuban, p.hero().ID))), open(p, p.hero()))
		there.do(domain.Command{Verb: domain.StartSession})
		there.do(domain.Command{Verb: domain.FinishScenario})
		for _, row := range there.System().Growth(there.World(), there.hero()).Rows {
			if row.Early {
				t.Errorf("%s waits for a scenario of the old campaign", there.Say(row.Label))
			}
		}
	})
}

func TestAPastLineCannotBeVoided(t *testing.T) {
	p := playSample(t, rules.All()[0], text.English)
	there := p.beside()
	lines, err := there.Lines(desk.Query{Who: there.take(p.exported(desk.Takuban, p.hero().ID)).ID, Ledger: true})
	p.ok(err)
	_, err = there.Do(domain.Command{Verb: domain.VoidLine, Line: lines[0].ID})
	p.same("the refusal", fmt.Sprint(err), "away.past-line")
}
