package known

import (
	"regexp"

	"takuban/domain"
	"takuban/domain/text"
)

// Version 0.1.0 stored names as plain text, which may be the old name of anyone.
// So in its lines a plain text is let in only if it is known to be harmless.

// isPlainText reports whether m could be a name. A catalogue's names have two
// languages, and a character's never has.
func isPlainText(m text.Msg) bool { return m.ID == "" && len(m.Args) == 0 && m.JA == "" }

// numbersOrDice matches a text with no letters, other than the D of dice.
var numbersOrDice = regexp.MustCompile(`^(?:[^\pL]|[dD]\d)*$`)

func (r *renamer) renameUntagged(plain string) text.Msg {
	if numbersOrDice.MatchString(plain) {
		return text.Of(plain)
	}
	if id := r.filter.characterCalled(plain); id != "" {
		return r.name(id)
	}
	if r.filter.isOnAPlayersCard(plain) {
		return text.Of(plain)
	}
	r.withheld = true
	return text.M("known.withheld")
}

// characterCalled returns the id of the character with that name. It is empty if
// there is none, or if there are several.
func (f *Filter) characterCalled(name string) domain.ID {
	if f.idsByName == nil {
		f.idsByName = map[string]domain.ID{}
		for _, c := range f.world.Characters(func(c *domain.Character) bool { return c.Role != domain.Template }) {
			_, taken := f.idsByName[c.Name]
			f.idsByName[c.Name] = c.ID
			if taken {
				f.idsByName[c.Name] = ""
			}
		}
	}
	return f.idsByName[name]
}

// isOnAPlayersCard reports whether the players can read the text on their own
// sheets, as the label of a number or an action.
func (f *Filter) isOnAPlayersCard(plain string) bool {
	if f.vocabulary != nil {
		return f.vocabulary[plain]
	}
	f.vocabulary = map[string]bool{}
	for _, c := range f.world.Players() {
		card := f.system.Card(f.world, c)
		for _, v := range card.Values() {
			f.addToVocabulary(v.Label)
		}
		for _, gauge := range card.Gauges {
			f.addToVocabulary(gauge.Label)
		}
		for _, action := range card.Actions {
			f.addToVocabulary(action.Label)
		}
	}
	return f.vocabulary[plain]
}

func (f *Filter) addToVocabulary(m text.Msg) {
	if m.Who == "" && isPlainText(m) {
		f.vocabulary[m.Text] = true
	}
	for _, arg := range m.Args {
		f.addToVocabulary(arg)
	}
}
