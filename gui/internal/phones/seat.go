package phones

import (
	"encoding/json"
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/known"
	"takuban/domain/text"
	"takuban/gui/internal/phones/page"
	"takuban/gui/internal/phones/server"
)

// seatMaker is the work on one player's page.
type seatMaker struct {
	editionMaker
	who   domain.ID
	words text.Printer
	made  *seatPage
}

func (s seatMaker) sheet(audience server.Audience) *seatPage {
	who := s.filter.Character(s.who)
	source, _ := json.Marshal([]any{who, who.Sheet}) // it has been stored as JSON
	earlier := s.sheets[audience]
	if earlier.source == string(source) && earlier.permissions == s.permissions {
		return earlier.seatPage
	}
	s.made = newSeatPage()
	sheet, _ := s.filter.ExplainedSheet(s.who, s.words, s.offerAction) // whoever is in play has one
	s.made.sections = page.NewWriter(s.words).Sheet(sheet)
	s.sheets[audience] = madeSheet{seatPage: s.made, source: string(source), permissions: s.permissions}
	return s.made
}

// keep returns the id of an offer, which the page's phone may then take.
func (s seatMaker) keep(o offer) string {
	o.who = s.who
	id := o.id(s.salt)
	s.made.offers[id] = o
	return id
}

// offerAction implements known.Offerer.
func (s seatMaker) offerAction(kind known.OfferKind, a domain.Action) string {
	o := offer{kind: offerKinds[kind], action: a}
	if s.permissions.of(o.kind) == Barred {
		return ""
	}
	if fight := s.snapshot.World().Fight(); o.kind == turnOffer {
		o.fight = fight.ID
		o.round = fight.Round
	}
	return s.keep(o)
}

// ask puts a question before anything else, and offers nothing new until what was begun is over.
func (s seatMaker) ask(player known.Player) page.Ask {
	var ask page.Ask
	for _, step := range s.stepsByUrgency() {
		isOwn := step.Command.Phone == s.who
		if ask.Question == nil && !ask.Waiting {
			ask.Question, ask.Answer = s.questionIn(step)
			if isOwn && isUntouched(step) {
				ask.Cancel = s.keep(offer{kind: cancelOffer, step: step.ID})
			}
		}
		if isOwn && isUntouched(step) && s.isSkillRoll(step) && ask.Question != nil {
			ask.AlsoTurn = true
			continue
		}
		// The GM may have begun the character's turn for them.
		isTheirTurn := step.Command.Actor() == s.who && !step.Command.Secret && len(player.Actions) > 0
		ask.Waiting = ask.Waiting || isOwn || isTheirTurn
	}
	if ask.Question == nil && slices.Contains(s.requesting, s.who) {
		ask.Waiting = true
		ask.Cancel = s.keep(offer{kind: withdrawOffer})
	}
	ask.AlsoTurn = ask.AlsoTurn && !ask.Waiting && len(player.Actions) > 0
	ask.Refused = slices.Contains(s.refused, s.who)
	ask.TurnStatus = player.TurnStatus
	ask.Actions = player.Actions
	ask.Growth = player.Growth
	return ask
}

// isSkillRoll reports whether a step was begun by a tap on the sheet.
func (s seatMaker) isSkillRoll(step *desk.Open) bool {
	roll := offer{kind: rollOffer, who: s.who, action: domain.Action{Command: step.Command}}
	roll.action.Command.Phone = ""
	_, isOffered := s.made.offers[roll.id(s.salt)]
	return isOffered
}

// stepsByUrgency returns the unfinished steps: the GM's on show, the phone's own, and the others.
func (s seatMaker) stepsByUrgency() []*desk.Open {
	rank := func(step *desk.Open) int {
		switch {
		case step.ID == s.shown:
			return 0
		case step.Command.Phone == s.who:
			return 1
		}
		return 2
	}
	steps := slices.Clone(s.snapshot.Opens())
	slices.Reverse(steps)
	slices.SortStableFunc(steps, func(a, b *desk.Open) int { return rank(a) - rank(b) })
	return steps
}

// questionIn returns the player's question in a step with its offer's id, or nil.
func (s seatMaker) questionIn(step *desk.Open) (*known.Question, string) {
	for _, row := range step.Rows {
		_, isChoice := row.Question.(domain.Choice)
		if row.Question == nil || step.Problem != nil || isChoice && !s.permissions.Choices {
			continue
		}
		if question, isTheirs := s.filter.Question(s.who, step.Command, row.Question, s.words); isTheirs {
			return &question, s.keep(offer{kind: answerOffer, step: step.ID, key: row.Key, question: question})
		}
	}
	return nil, ""
}

// isUntouched reports whether a step has had no answer and no result, so that giving it up gains nothing.
func isUntouched(step *desk.Open) bool {
	hasRoll := func(e domain.Event) bool { return e.Rolled != nil }
	return len(step.Typed) == 0 && !slices.ContainsFunc(step.Events, hasRoll)
}
