package rulekit

import (
	"takuban/domain"
	"takuban/domain/text"
)

// Playing plays a sample campaign. Every die is given, so it always comes out
// the same.
type Playing struct {
	Lang text.Lang
	// Do carries out a command, and returns the first record that it made.
	Do func(domain.Command) domain.ID
}

// Say picks the wording in the sample's language.
func (s Playing) Say(en, ja string) string { return text.Name{EN: en, JA: ja}.In(s.Lang) }

// Act sends a command for one character, with the answers to its questions.
func (s Playing) Act(who domain.ID, verb domain.Verb, item, value string, answers ...string) {
	s.Do(domain.Command{Verb: verb, Who: []domain.ID{who}, Item: item, Value: value, Given: answers})
}
