package phones

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/phones/page"
	"takuban/gui/internal/phones/server"
)

const (
	// The most characters in a note to the GM, and in a player's own notes.
	longestNote     = 1000
	longestOwnNotes = 10_000
	// mostUnreadNotes is how many of one player's notes may be waiting for the GM.
	mostUnreadNotes = 10
)

// Request is something that a player wants to do, waiting for the GM's nod.
type Request struct {
	Who domain.ID
	// What says it for the GM.
	What    text.Msg
	Command domain.Command
	offer   offer
}

// Note is one that a player has passed to the GM. The journal has it too.
type Note struct {
	Who  domain.ID
	Text string
}

// Requests returns what is waiting for a nod, oldest first. A player has at most one.
// One whose turn has passed is dropped.
func (t *Table) Requests() []Request {
	before := len(t.requests)
	t.requests = slices.DeleteFunc(t.requests, func(r Request) bool { return !t.isStillTimely(r.offer) })
	t.changes += before - len(t.requests)
	return t.requests
}

// Settle takes a request off the list, once the GM has allowed or refused it.
func (t *Table) Settle(request Request, isAllowed bool) {
	t.dropRequestOf(request.Who)
	if !isAllowed {
		t.refused = append(t.refused, request.Who)
	}
}

func (t *Table) dropRequestOf(who domain.ID) {
	t.changes++
	t.refused = slices.DeleteFunc(t.refused, func(id domain.ID) bool { return id == who })
	t.requests = slices.DeleteFunc(slices.Clone(t.requests), func(r Request) bool { return r.Who == who })
}

// UnreadNotes returns the notes that have come since ReadNotes, oldest first.
func (t *Table) UnreadNotes() []Note { return t.notes }

// ReadNotes is UnreadNotes, and marks them as read.
func (t *Table) ReadNotes() []Note {
	notes := t.notes
	t.notes = nil
	return notes
}

// Tap implements server.Table. It refuses what it can without troubling the window.
func (t *Table) Tap(ctx context.Context, phone server.Phone, tap server.Tap) error {
	made, seat := t.pageOf(phone)
	if seat == nil || phone.Seat == server.ScreenSeat {
		return stale()
	}
	change, err := t.changeFor(tap, domain.ID(phone.Seat), seat, made.number)
	if err != nil {
		return err
	}

	done := make(chan error, 1)
	t.Window.Later(func() {
		_, isAdmitted := t.phones.Find(phone.KeyHash)
		if t.closed || !isAdmitted || t.Window.IsBusy() || ctx.Err() != nil {
			done <- text.Fail("gui.phone.failed")
			return
		}
		done <- change()
	})
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return text.Fail("gui.phone.failed")
	}
}

// pageOf returns the latest edition and a phone's page in it. Either may be nil.
func (t *Table) pageOf(phone server.Phone) (*edition, *seatPage) {
	made := t.latest.Load()
	if made == nil {
		return nil, nil
	}
	return made, made.pages[server.Audience{Seat: phone.Seat, Lang: phone.Lang}]
}

// changeFor returns the function that carries out a tap on the window's goroutine.
func (t *Table) changeFor(tap server.Tap, who domain.ID, seat *seatPage, number int) (func() error, error) {
	switch tap.Offer {
	case page.NoteOffer:
		return func() error { return t.passNote(who, tap.Typed) }, checkNote(tap.Typed, longestNote)
	case page.OwnNotesOffer:
		return func() error { return t.saveOwnNotes(who, tap.Typed) }, checkNote(tap.Typed, longestOwnNotes)
	}
	o, isOffered := seat.offers[tap.Offer]
	if !isOffered {
		return nil, stale()
	}

	var take func() error
	var err error
	switch o.kind {
	case answerOffer:
		var answer string
		answer, err = o.answer(tap)
		take = func() error { return t.answer(o, answer) }
	case cancelOffer:
		take = func() error { return t.cancel(o) }
	case withdrawOffer:
		take = func() error { return t.withdraw(who) }
	default:
		command, inputs, inputErr := o.command(tap)
		err = inputErr
		take = func() error { return t.begin(o, command, inputs) }
	}
	return func() error {
		// A page from before the player's last tap does not show what that did.
		if number <= t.actedAt[who] {
			return stale()
		}
		err := take()
		if _, isRemark := errors.AsType[server.Remark](err); err == nil || isRemark {
			t.actedAt[who] = t.jobCount
			t.changes++
		}
		return err
	}, err
}

func checkNote(note string, longest int) error {
	if !utf8.ValidString(note) || utf8.RuneCountInString(note) > longest {
		return text.Fail("gui.phone.too-long", longest)
	}
	return nil
}

// refused stands for any error of the desk's, whose own words are for the GM alone.
func refused() error { return text.Fail("gui.phone.refused") }

func (t *Table) answer(o offer, answer string) error {
	if t.Window.IsTyping(o.step, o.key) {
		return text.Fail("gui.phone.gm-is-typing")
	}
	if o.question.Dice == "" && !t.settings.Permissions.Choices {
		return stale()
	}
	result, err := t.Desk.AnswerByPhone(o.who, o.step, o.key, answer)
	if err != nil {
		return stale()
	}
	t.Window.WentOn(o.step, result)
	return nil
}

func (t *Table) cancel(o offer) error {
	isToCancel := func(step *desk.Open) bool { return step.ID == o.step && isUntouched(step) }
	if !slices.ContainsFunc(t.Desk.Opens(), isToCancel) {
		return stale()
	}
	if err := t.Desk.Cancel(o.step); err != nil {
		return refused()
	}
	t.Window.WentOn(o.step, desk.Result{})
	return nil
}

// withdraw fails if the GM has dealt with the request already.
func (t *Table) withdraw(who domain.ID) error {
	if !slices.ContainsFunc(t.requests, func(r Request) bool { return r.Who == who }) {
		return stale()
	}
	t.dropRequestOf(who)
	return nil
}

// begin starts a player's roll or action, or puts it before the GM.
func (t *Table) begin(o offer, c domain.Command, inputs []text.Msg) error {
	permission := t.settings.Permissions.of(o.kind)
	if permission == Barred || !t.isStillTimely(o) {
		return stale()
	}
	if err := t.makeWayFor(o); err != nil {
		return err
	}
	t.dropRequestOf(o.who)
	if permission == AskFirst {
		what := o.action.Label
		if target := t.Desk.World().Character(c.Target); target != nil {
			what = text.Join(" → ", what, target.Title())
		}
		what = text.Dots(what, text.List(inputs...))
		t.requests = append(t.requests, Request{Who: o.who, What: what, Command: c, offer: o})
		return nil
	}

	result, err := t.Desk.Do(c)
	if err != nil {
		return refused()
	}
	t.Window.Began(result, o.kind == turnOffer)
	isSecret := func(e domain.Event) bool { return e.Audience == domain.Secret }
	if slices.ContainsFunc(result.Events, isSecret) && o.kind == rollOffer {
		return server.Remark{Msg: text.M("gui.phone.rolled-in-secret")}
	}
	return nil
}

// makeWayFor gives up a roll that the player began and then left. It fails if something that
// cannot be given up comes first.
func (t *Table) makeWayFor(o offer) error {
	for _, step := range t.Desk.Opens() {
		isOwn := step.Command.Phone == o.who
		// Two attacks at once would both be made on the fight as it was before either.
		isAimed := t.Desk.World().Character(step.Command.Target) != nil
		switch {
		case isOwn && isUntouched(step):
			if err := t.cancel(offer{step: step.ID}); err != nil {
				return err
			}
		case isOwn:
			return text.Fail("gui.phone.finish-first")
		case isAimed && o.kind == turnOffer && step.Command.Phone != "":
			return text.Fail("gui.phone.wait-for-other")
		}
	}
	return nil
}

// isStillTimely reports false for a character who has gone, and for a turn that has passed.
func (t *Table) isStillTimely(o offer) bool {
	world := t.Desk.World()
	if world.Character(o.who) == nil {
		return false
	}
	if o.kind != turnOffer {
		return true
	}
	fight := world.Fight()
	if fight == nil || fight.ID != o.fight || fight.Round != o.round || fight.Token(o.who) == nil {
		return false
	}
	system := t.Desk.System()
	return system.Fight(world, fight).Turn == o.who || system.Turn(world, fight, o.who).MayAct
}

func (t *Table) passNote(who domain.ID, note string) error {
	unread := 0
	for _, earlier := range t.notes {
		if earlier.Who == who {
			unread++
		}
	}
	if unread >= mostUnreadNotes {
		return text.Fail("gui.phone.notes-unread")
	}
	note = strings.TrimSpace(note)
	if note == "" || t.Desk.World().Character(who) == nil {
		return refused()
	}
	result, err := t.Desk.Do(domain.Command{Verb: domain.WriteNote, Value: note, Phone: who})
	if err != nil {
		return refused()
	}
	t.notes = append(t.notes, Note{Who: who, Text: note})
	t.Window.Began(result, false)
	return nil
}

func (t *Table) saveOwnNotes(who domain.ID, notes string) error {
	if err := t.Shelf.Store.SaveSetting(ownNotesKey(who), notes); err != nil {
		return text.Fail("gui.phone.failed")
	}
	return nil
}

// IsWithPlayers reports whether a step waits for nothing but what players answer on their phones.
func (t *Table) IsWithPlayers(step *desk.Open) bool {
	made := t.latest.Load()
	if made == nil {
		return true
	}
	if answers, isKnown := made.answered[step.ID]; !isKnown || answers != len(step.Typed) {
		return true // it is too soon to tell
	}
	isWithPlayers := step.Problem == nil && len(step.Rows) > 0
	for _, row := range step.Rows {
		if row.Question != nil && !made.asks(step.ID, row.Key) {
			isWithPlayers = false
		}
	}
	return isWithPlayers
}
