package gui_test

import (
	"net"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/ui/nav"
	"takuban/rules"
)

const phoneWidth = 360

func (d *driver) seat(phone device, who *domain.Character) device {
	d.Helper()
	phone.join(who.Name)
	return phone
}

func (d *driver) sendAs(outcome domain.Outcome) string { return d.T("phone.send-as", outcome.Msg()) }

func (d *driver) awaitNoQuestion() {
	d.Helper()
	d.until(func() string { return "the step's end" }, func() bool { return len(d.Desk.Opens()) == 0 })
}

func TestAnEveningOnPhones(t *testing.T) {
	browser := startChromium(t)
	for _, lang := range []text.Lang{text.English, text.Japanese} {
		t.Run(string(lang), func(t *testing.T) {
			d := startSample(t, lang, systemByID("cthulhu"))
			const markup = "<script>Mio</script>"
			d.do(d.World().Players()[0].Field(domain.CharacterName).Set.With(markup))
			mio, ken := d.World().Players()[0], d.World().Players()[1]
			d.do(domain.Command{Verb: domain.StartSession})
			d.Handle(func() { d.Nav.Go(nav.Session) })
			d.openTable()
			first := d.seat(d.newDevice(browser, phoneWidth), mio)
			second := d.seat(d.newDevice(browser, phoneWidth), ken)
			first.await(markup)
			second.look("sheet")

			// A secret handout.
			letter := domain.Command{Verb: domain.ShowPassage, Label: "A letter", Value: "You know this hand."}
			letter.Who = []domain.ID{ken.ID}
			d.do(letter)
			d.do(domain.Command{Verb: domain.FindClue, Target: d.World().Campaign.ID, Value: "The house is empty"})
			first.tap(d.T("phone.tab-clues"))
			second.tap(d.T("phone.tab-clues"))
			second.await(letter.Value)
			first.await("The house is empty")
			if strings.Contains(evaluate[string](first, "document.documentElement.outerHTML"), letter.Value) {
				t.Error("the other player has the letter")
			}
			second.look("clues")

			// Two players answer one roll, while the GM types elsewhere.
			sanity := d.number(ken.Name, "san")
			check, err := d.Desk.Read("SAN 0/1D4")
			d.check(err)
			check.Who = []domain.ID{mio.ID, ken.ID}
			d.Handle(func() { d.Commands.Do(check) })
			d.menu(d.T("dice-bar"))
			focused := d.Focused()
			second.keyIn("9")
			first.keyIn("10")
			first.tap(d.sendAs(domain.Success))
			first.awaitTrue(`!document.querySelector(".keypad")`)
			if d.Focused() != focused {
				t.Errorf("the focus went from %q to %q", focused, d.Focused())
			}

			// A reload in mid-question keeps it, and what was typed.
			second.do(chromedp.Reload())
			second.keyIn("4")
			second.await(d.sendAs(domain.Failure))
			second.look("question")
			second.tap(d.sendAs(domain.Failure))
			second.await(d.T("phone.type-dice", "1D4"))

			// So does a restart of the program.
			d.stop()
			second.await(d.T("phone.offline"))
			d.launch()
			second.awaitTrue(`document.querySelector("#offline").hidden`)
			first.awaitTrue(`document.querySelector("#offline").hidden`)
			d.do(domain.Command{Verb: domain.EditCampaign, Item: domain.ScenarioTitle, Value: "After the restart"})
			second.await("After the restart")
			second.keyIn("3")
			second.tap(d.T("phone.send-as", text.M("question.total", 3)))
			d.awaitNoQuestion()
			d.want(ken.Name, "san", sanity-3)
			second.await(d.Say(text.M("journal.change", "SAN", sanity, sanity-3)))
			second.look("table")

			// A note, and a removed phone.
			first.tap(d.T("phone.tab-clues"), d.T("phone.pass-note"))
			first.awaitTrue(
				`document.querySelector("#note textarea").focus(), document.activeElement.matches("textarea")`,
			)
			first.do(chromedp.KeyEvent("I keep the key"))
			first.tap(d.T("phone.send"))
			d.await(d.T("phones.notes", 1))
			d.click(d.T("phones.notes", 1))
			d.expect("I keep the key")
			d.menu(d.T("phones.menu"))
			d.click(d.T("phones.remove-all"))
			second.await(d.T("phone.scan"))
			if strings.Contains(second.text(), ken.Name) {
				t.Errorf("a removed phone shows %q", second.text())
			}
		})
	}
}

func (d *driver) isNPCsTurn() bool {
	who := d.World().Character(d.System().Fight(d.World(), d.World().Fight()).Turn)
	return who != nil && who.Role != domain.PlayerCharacter
}

// playToQuestion plays a fight by its tactics, with the program's dice and every default, until it reports true
// of the question that is open, which may be nil.
func (d *driver) playToQuestion(isReached func(domain.Question) bool) {
	d.Helper()
	for range 150 {
		var row desk.Row
		step := d.Questions.Current()
		if step != nil {
			row = step.Rows[0]
		}
		_, isChoice := row.Question.(domain.Choice)
		switch {
		case isReached(row.Question):
			return
		case step == nil && d.isNPCsTurn():
			d.Handle(d.Commands.FoesAct)
		case step == nil:
			c := d.System().(domain.Tactician).Tactic(d.World(), d.World().Fight())
			c.Dice = ""
			d.Handle(func() { d.Commands.Do(c) })
		case isChoice:
			d.Handle(func() { d.Commands.ShowResult(d.Desk.Answer(step.ID, row.Key, "")) })
		default:
			d.Handle(func() { d.Commands.ShowResult(d.Desk.RollTheRest(step.ID)) })
		}
	}
	d.Fatal("the fight never came to that")
}

// playerWithATarget returns a player's character who may act now, and whose usual action has a target, or nil.
func (d *driver) playerWithATarget() *domain.Character {
	fight := d.World().Fight()
	isOpen := func(target domain.Target) bool { return target.Barred == nil }
	isAimed := func(a domain.Action) bool {
		return a.Primary && a.Barred == nil && slices.ContainsFunc(a.Targets, isOpen)
	}
	for _, who := range d.World().Players() {
		turn := d.System().Turn(d.World(), fight, who.ID)
		mayAct := turn.MayAct || d.System().Fight(d.World(), fight).Turn == who.ID
		if mayAct && slices.ContainsFunc(turn.Actions, isAimed) {
			return who
		}
	}
	return nil
}

func TestAPlayerTakesTheirTurnOnAPhoneInEveryGame(t *testing.T) {
	browser := startChromium(t)
	for i, system := range rules.All() {
		t.Run(string(system.Info().ID), func(t *testing.T) {
			d := startSample(t, []text.Lang{text.Japanese, text.English}[i%2], system)
			encounters := d.World().Encounters()
			d.do(domain.Command{Verb: domain.StartFight, Target: encounters[len(encounters)-1].ID})
			d.playToQuestion(func(q domain.Question) bool { return q == nil && d.playerWithATarget() != nil })
			who := d.playerWithATarget()

			d.openTable()
			television := d.newDevice(browser, 1280)
			television.join(d.T("phone.join-as-screen"))
			phone := d.seat(d.newDevice(browser, phoneWidth), who)
			phone.await(d.T("phone.your-turn"))
			phone.look("turn")
			next := system.Fight(d.World(), d.World().Fight()).Next
			if isOwn := next.Command.Actor() == who.ID; strings.Contains(phone.text(), d.Say(next.Label)) != isOwn {
				t.Errorf("%q is the player's own: %v, but the phone has %q", d.Say(next.Label), isOwn, phone.text())
			}
			television.await(who.Name)
			television.look("television")
			for _, tab := range []string{"sheet", "things", "table"} {
				phone.tap(d.T("phone.tab-" + tab))
				phone.look("fight-" + tab)
			}

			// It waits for the GM's nod.
			before := d.World()
			phone.tap("→")
			phone.await(d.T("phone.with-the-gm"))
			if d.World() != before || len(d.Desk.Opens()) > 0 {
				t.Fatal("the attack did not wait")
			}
			d.click(d.T("phones.allow"))
			if d.World() == before && len(d.Desk.Opens()) == 0 {
				t.Fatalf("the attack was not made; the window has %q", d.words())
			}
			phone.awaitTrue(`!document.querySelector(".calm")`)
			phone.look("attack")
		})
	}
}

func TestAPlayerPicksTheirOwnDefence(t *testing.T) {
	browser := startChromium(t)
	d := start(t, text.English)
	d.Shelf.Roll = func(sides int) int { return max(sides/4, 1) } // so that foes hit
	d.click(d.Say(systemByID("runequest").Info().Name))
	encounters := d.World().Encounters()
	fight := encounters[len(encounters)-1].ID
	d.do(domain.Command{Verb: domain.EditEncounter, Target: fight, Item: domain.EncounterMap, Value: domain.Off})
	d.do(domain.Command{Verb: domain.StartFight, Target: fight})
	var defence domain.Choice
	d.playToQuestion(func(q domain.Question) bool {
		defence, _ = q.(domain.Choice)
		return defence.Outlook != nil && d.World().Character(defence.Who).Role == domain.PlayerCharacter
	})

	d.openTable()
	phone := d.seat(d.newDevice(browser, phoneWidth), d.World().Character(defence.Who))
	option := defence.Options[0]
	phone.await(d.Say(option.Label))
	phone.look("defence")
	phone.tap(d.Say(option.Label))
	phone.await(d.T("phone.type-dice", "D100"))
	if typed := d.Questions.Current().Typed; typed[len(typed)-1] != option.ID {
		t.Errorf("the step's answers are %q", typed)
	}
	phone.keyIn("20")
	phone.await(d.sendAs(domain.Success))
	phone.look("parry")
}

func TestNothingListensOnceTheTableIsClosedEvenAfterARestart(t *testing.T) {
	d := startSample(t, text.English, systemByID("cthulhu"))
	if d.Phones.Table() != nil {
		t.Fatal("the table is open before it was asked for")
	}
	d.openTable()
	address := d.Phones.Table().Listening().String()
	d.expect(address)
	conn, err := net.Dial("tcp", address)
	d.check(err)
	defer func() { _ = conn.Close() }()

	d.menu(d.T("phones.menu"))
	d.click(d.T("phones.close"))
	if _, err := conn.Read(make([]byte, 1)); err == nil {
		t.Error("a connection outlived the table")
	}
	d.restart()
	d.expectNot(address)
	if d.Phones.Table() != nil {
		t.Error("the table opened again")
	}
}
