package cthulhu

import (
	"regexp"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

var (
	sanityWord = regexp.MustCompile(`(?i)^(?:sanc?|san値?チェック|正気度(?:ロール)?)(?:<=(\d+)|([\dd].*/.*))?$`)
	poolWord   = regexp.MustCompile(`(?i)^:?(HP|MP|SAN)([-+])(.+)$`)
	statWord   = regexp.MustCompile(`(?i)^(STR|CON|POW|DEX|APP|SIZ|INT|EDU)(?:[*x](\d+))?([-+/]\d+)?$`)
	reference  = regexp.MustCompile(`\{(\w+)\}`)
)

// Notation reads the dice bot's Cthulhu commands, SAN checks, the two insanity
// tables and, for a named character, skills and changes to pools.
func (System) Notation(w *domain.World, who *domain.Character, words []string) (domain.Command, bool, error) {
	word, tail := words[0], words[1:]
	var p person
	var actors []domain.ID
	if who != nil {
		p = read(w, who)
		actors = []domain.ID{who.ID}
		word = p.fillIn(word)
	}
	if table, ok := map[string]string{"hk": catalogueTemporary, "fk": catalogueIndefinite}[strings.ToLower(word)]; ok {
		return domain.Command{Verb: verbTable, Who: actors, Item: table}.WithTail(tail), true, nil
	}
	if _, ok, err := readBare(word); ok {
		return domain.Command{Verb: verbBareCheck, Who: actors, Value: word}.WithTail(tail), true, err
	}
	if m := sanityWord.FindStringSubmatch(word); m != nil {
		c, err := sanityNotation(w, actors, m[1], m[2], tail)
		return c, true, err
	}
	if who != nil && word != words[0] {
		rolled, err := dice.ParseComparison(word)
		return p.command(domain.RollDice, "").With(rolled.String()).WithTail(tail), true, err
	}
	return rulekit.ParseForSheet(w, who, words, func(c *domain.Character, rest []string) (domain.Command, bool, error) {
		return read(w, c).notation(rest)
	})
}

// fillIn replaces {STR}, {SAN} and {DB}, as a chat palette does.
func (p person) fillIn(word string) string {
	return reference.ReplaceAllStringFunc(word, func(ref string) string {
		key := strings.ToUpper(ref[1 : len(ref)-1])
		switch {
		case isStat(key):
			return text.Of(p.stat(stat(key))).Text
		case key == keyHP || key == keyMP || key == keySAN:
			return text.Of(p.pool(key)).Text
		case key == "DB":
			return "(" + p.damageBonus().String() + ")"
		}
		return ref
	})
}

func sanityNotation(w *domain.World, actors []domain.ID, chance, loss string, tail []string) (domain.Command, error) {
	if loss == "" && len(tail) > 0 {
		loss, tail = tail[0], tail[1:]
	}
	if _, err := readLoss(loss); err != nil {
		return domain.Command{}, err
	}
	if chance != "" && actors == nil {
		return domain.Command{Verb: verbBareCheck, Value: "SAN<=" + chance, Item: loss}.WithTail(tail), nil
	}
	if actors == nil {
		actors = w.Party()
		if actors == nil {
			return domain.Command{}, fail("sanity-of-nobody", loss)
		}
	}
	return domain.Command{Verb: verbSanity, Who: actors, Value: loss}.WithTail(tail), nil
}

func (p person) notation(words []string) (domain.Command, bool, error) {
	if m := poolWord.FindStringSubmatch(words[0]); m != nil {
		pool := strings.ToUpper(m[1])
		verb := verbRestore
		if m[2] == "-" {
			verb = map[string]domain.Verb{keyHP: verbHarm, keyMP: verbSpend, keySAN: verbLoseSanity}[pool]
		}
		_, err := dice.Parse(m[3])
		return p.command(verb, pool).With(m[3]).WithTail(words[1:]), true, err
	}
	if m := statWord.FindStringSubmatch(words[0]); m != nil {
		c := p.command(verbCheck, strings.ToUpper(m[1])).With(m[2])
		return c.WithTail(append(strings.Fields(m[3]), words[1:]...)), true, nil
	}

	return rulekit.RollByName(p.card(), words)
}
