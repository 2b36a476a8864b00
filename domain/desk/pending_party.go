package desk

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// IsPartyRoll reports whether the step asks each of several characters alone, so that
// ChangeWho can leave some of them out.
func (o *Open) IsPartyRoll() bool {
	isOwnRow := func(row Row, who domain.ID) bool {
		check, isCheck := row.Question.(domain.Check)
		isOpposed := isCheck && check.Rival != nil
		return row.Who == who && !isOpposed
	}
	return len(o.Rows) > 1 && slices.EqualFunc(o.Rows, o.Command.Who, isOwnRow)
}

// ChangeWho asks a party roll of other characters. Those who stay keep their dice. It
// fails if who is empty, and otherwise returns as Answer does.
func (d *Desk) ChangeWho(id string, who []domain.ID) (Result, error) {
	return d.resume(id, func(o *Open, p *pendingStep) error {
		if !o.IsPartyRoll() {
			return text.Fail("question.gone")
		}
		if len(who) == 0 {
			return text.Fail("question.nobody-picked")
		}
		oldAnswers, oldDice := p.Answers, p.Dice
		p.Answers = nil
		p.Dice = map[string]dice.Result{}
		for _, a := range oldAnswers {
			if key, stays := keyAfterChange(a.Key, o.Command.Who, who); stays {
				p.Answers = append(p.Answers, answer{Key: key, Text: a.Text, Phone: a.Phone})
			}
		}
		for oldKey, result := range oldDice {
			if key, stays := keyAfterChange(oldKey, o.Command.Who, who); stays {
				p.Dice[key] = result
			}
		}
		p.Command.Who = who
		return nil
	})
}

// keyAfterChange returns a question's key once a party roll is for other characters. It
// reports false if the question's row is gone. A character who is alone has no row.
func keyAfterChange(key string, before, after []domain.ID) (string, bool) {
	row, rest, _ := strings.Cut(key, "/")
	switch {
	case !slices.Contains(before, domain.ID(row)):
		return key, true
	case !slices.Contains(after, domain.ID(row)):
		return "", false
	case len(after) == 1:
		return rest, true
	}
	return key, true
}
