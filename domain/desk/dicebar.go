package desk

import (
	"regexp"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

const (
	mostRepeats = 100
	longestLine = 20_000
)

var (
	repeatPrefix = regexp.MustCompile(`(?i)^(s)?(?:x|\*|rep|repeat)(\d+)\s+`)
	secretPrefix = regexp.MustCompile(`(?i)^s\s+`)
	choiceList   = regexp.MustCompile(`(?is)^(s)?choice(?:\s*\[(.*?)\].*|\s*\((.*)\).*|\s+([^\[(].*))$`)
	looksRolled  = regexp.MustCompile(`(?i)^s?(?:[-+(\d]|d[\d(])`)
	// People type spaces round the signs of one expression.
	leadingSign  = regexp.MustCompile(`^(?:(?:[-+*/,)]|[<>!=]=|<>|[<>])(?:$|[\d(dD)])|=$)`)
	trailingSign = regexp.MustCompile(`(?:[-+*/<=,(]|\d>)$`)
)

// Read turns a line of the dice bar into a command:
//
//	[xN] [S] [character] notation [dice rolled at the table, or a label]
func (d *Desk) Read(line string) (domain.Command, error) {
	if len(line) > longestLine {
		return domain.Command{}, text.Fail("dice.too-long", longestLine)
	}
	line = text.Narrow(line)
	repeat, secret := 0, false
	if m := repeatPrefix.FindStringSubmatch(line); m != nil {
		var err error
		repeat, err = text.NumberIn(m[2], 1, mostRepeats)
		if err != nil {
			return domain.Command{}, text.Fail("dice.bad-repeat", mostRepeats)
		}
		line = line[len(m[0]):]
		secret = m[1] != ""
	}
	if m := secretPrefix.FindString(line); m != "" {
		line = line[len(m):]
		secret = true
	}
	c, err := d.readOnce(line)
	if err != nil {
		return c, err
	}
	c.Repeat = repeat
	c.Secret = c.Secret || secret
	// A plain roll asks only once, so all the numbers after it are its faces.
	if c.Verb == domain.RollDice && repeat <= 1 && len(c.Given) > 1 {
		c.Given = []string{strings.Join(c.Given, " ")}
	}
	return c, nil
}

func (d *Desk) readOnce(line string) (domain.Command, error) {
	if m := choiceList.FindStringSubmatch(line); m != nil {
		items := strings.Fields(m[4])
		if m[4] == "" {
			items = readItems(m[2] + m[3])
		}
		if len(items) == 0 {
			return domain.Command{}, text.Fail("dice.no-choices")
		}
		return domain.Command{Verb: domain.PickAtRandom, Value: strings.Join(items, "\n"), Secret: m[1] != ""}, nil
	}
	words := splitWords(line)
	if len(words) == 0 {
		return domain.Command{}, text.Fail("dice.nothing-typed")
	}
	c, ok, err := d.notation(nil, words)
	if ok && err == nil {
		return c, nil
	}
	// A name may have several words, and the longest that fits is meant.
	for n := min(len(words)-1, 4); n >= 1; n-- {
		found := d.named(strings.Join(words[:n], " "))
		switch {
		case len(found) == 1:
			c, ok, err := d.notation(found[0], words[n:])
			if !ok {
				err = text.Fail("dice.no-such-roll", found[0].Name, words[n])
			}
			return c, err
		case len(found) > 1 && !ok:
			return c, text.Fail("dice.which-character", found[0].Name, found[1].Name)
		}
	}
	if !ok {
		err = d.notUnderstood(words[0])
	}
	return c, err
}

func (d *Desk) notUnderstood(word string) error {
	if away := text.Best(word, d.world.Characters(func(c *domain.Character) bool {
		return c.Draft || c.Archived
	}), namesOf); len(away) > 0 {
		return text.Fail("dice.not-in-play", away[0].Name)
	}
	return text.Fail("dice.not-understood", word, d.system.Info().DiceHint)
}

func namesOf(c *domain.Character) []string {
	return append([]string{c.Name, c.Reading, c.Player}, strings.Fields(c.Name+" "+c.Reading)...)
}

func readItems(list string) []string {
	var items []string
	for _, item := range strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == '、' }) {
		item = strings.TrimSpace(item)
		if item != "" {
			items = append(items, item)
		}
	}
	return items
}

func splitWords(line string) []string {
	var words []string
	previous := ""
	for word := range strings.FieldsSeq(line) {
		if len(words) > 0 && (leadingSign.MatchString(word) || trailingSign.MatchString(previous)) {
			words[len(words)-1] += word
		} else {
			words = append(words, word)
		}
		previous = words[len(words)-1]
		previous = previous[max(len(previous)-2, 0):]
	}
	return words
}

// named finds characters by name, reading or player, preferring those who are
// at the table or in the fight.
func (d *Desk) named(query string) []*domain.Character {
	found := text.Best(query, d.world.Characters((*domain.Character).InPlay), namesOf)
	var near []*domain.Character
	for _, c := range found {
		if fight := d.world.Fight(); c.Present || (fight != nil && fight.Token(c.ID) != nil) {
			near = append(near, c)
		}
	}
	if len(near) > 0 {
		return near
	}
	return found
}

// notation tries the words as they are, and then as a secret roll.
func (d *Desk) notation(who *domain.Character, words []string) (domain.Command, bool, error) {
	c, ok, err := d.openNotation(who, words)
	if first := words[0]; (!ok || err != nil) && len(first) > 1 && strings.EqualFold(first[:1], "s") {
		if secret, known, secretErr := d.openNotation(
			who,
			append([]string{first[1:]}, words[1:]...),
		); known &&
			(secretErr == nil || !ok || looksRolled.MatchString(first)) {
			secret.Secret = true
			return secret, true, secretErr
		}
	}
	return c, ok, err
}

func (d *Desk) openNotation(who *domain.Character, words []string) (domain.Command, bool, error) {
	if c, ok, err := d.system.Notation(d.world, who, words); ok || !looksRolled.MatchString(words[0]) {
		return c, ok, err
	}
	rolled, err := dice.ParseComparison(words[0])
	// A bare number is a die typed in the wrong place, but a sum is worked out.
	if _, notNumber := text.Number(words[0]); err == nil && notNumber == nil {
		err = text.Fail("dice.no-dice", words[0])
	}
	c := domain.Command{Verb: domain.RollDice, Value: rolled.String()}
	if who != nil {
		c.Who = []domain.ID{who.ID}
	}
	return c.WithTail(words[1:]), true, err
}
