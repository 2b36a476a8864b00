package randomtable

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// template is something that creatures can be made from.
type template struct {
	name   text.Msg
	create domain.Command
}

// templatesIn lists the templates that the GM has saved, and then the game's.
func templatesIn(system domain.System, w *domain.World) []template {
	var templates []template
	isTemplate := func(c *domain.Character) bool { return c.Role == domain.Template && !c.Draft && !c.Archived }
	for _, c := range w.Characters(isTemplate) {
		create := domain.Command{Verb: domain.CreateCharacter, Who: []domain.ID{c.ID}}
		templates = append(templates, template{name: text.Of(c.Name), create: create})
	}
	for _, action := range system.Offers(w).Templates {
		templates = append(templates, template{name: action.Label, create: action.Command})
	}
	return templates
}

// meeting is some creatures that a row's words tell of.
type meeting struct {
	template
	// count is a number, or dice if they have not been rolled.
	count string
	// ranged are the dice that the count stands for, if it was written as a range.
	ranged dice.Expr
	// at is where they stand in the words.
	at int
}

// countPattern is a group that matches dice, a range or a number.
const countPattern = `(` + dicePattern + `|\d{1,3}[-~〜]\d{1,3}|\d+)`

var (
	// countBefore matches "2d4 hungry " and "3体の", and countAfter " (2d4)", "×2", "が3体" and
	// the next cell of a row.
	countBefore = regexp.MustCompile(
		`(?:` + countPattern + ` ?(?:[体人匹頭名]の?|[*x] )?|\b(an?|one) )(?:[a-z]+ )?「?$`)
	countAfter = regexp.MustCompile(
		`^」?(?: ?[*x(:] ?` + countPattern + `|[がをと ]?` + countPattern + `[体人匹頭名]| ` + countPattern + `$|` +
			` — (?:no\.? |number |出現数 |数 )?` + countPattern + `(?: —|$))`)
	countRange = regexp.MustCompile(`^(\d+)[-~〜](\d+)$`)
)

// spelling is one way in which a template may be named.
type spelling struct {
	template
	written string
}

// spellingsOf lists the whole names, the longest first so that a dire wolf is no wolf.
// Then come their single words, so that "goblins" finds a goblin raider. In English
// only the plural will do for those, since "a bridge" is no bridge troll.
func spellingsOf(templates []template) []spelling {
	var whole, parts []spelling
	add := func(list *[]spelling, t template, names ...string) {
		for _, name := range names {
			*list = append(*list, spelling{template: t, written: name})
		}
	}
	isParticle := func(r rune) bool { return r == 'の' || r == '・' }
	for _, t := range templates {
		name := searchable(t.name.Text)
		add(&whole, t, name, searchable(t.name.JA))
		add(&whole, t, pluralsOf(name)...)
		for word := range strings.FieldsSeq(name) {
			add(&parts, t, pluralsOf(word)...)
		}
		add(&parts, t, strings.FieldsFunc(searchable(t.name.JA), isParticle)...)
	}
	slices.SortStableFunc(whole, func(a, b spelling) int { return len(b.written) - len(a.written) })
	return append(whole, parts...)
}

// creaturesIn finds the templates that some words name with a number, or name and
// nothing else.
func creaturesIn(words string, spellings []spelling) []meeting {
	words = searchable(words)
	var found []meeting
	for _, s := range spellings {
		start, end := findWord(words, s.written)
		if start < 0 {
			continue
		}
		if count := countAround(words[:start], words[end:]); count != "" {
			met := meeting{template: s.template, count: count, at: start}
			if rolled, isRange := diceForRange(count); isRange {
				met.count = rolled.String()
				met.ranged = rolled
			}
			found = append(found, met)
		}
		words = words[:start] + strings.Repeat("_", end-start) + words[end:]
	}
	slices.SortFunc(found, func(a, b meeting) int { return a.at - b.at })
	return found
}

// Mention is a kind of creature that some words name with a number.
type Mention struct {
	Name text.Msg
	// Count is a number or dice.
	Count string
	// Create is the command of its template.
	Create domain.Command
}

// CreatureFinder returns a function that finds the creatures in some words, as in a row's.
// Of two templates with one name, the first is meant.
func CreatureFinder(models []domain.Action) func(words string) []Mention {
	var templates []template
	for _, model := range models {
		templates = append(templates, template{name: model.Label, create: model.Command})
	}
	spellings := spellingsOf(templates)
	return func(words string) []Mention {
		var mentions []Mention
		for _, met := range creaturesIn(words, spellings) {
			mentions = append(mentions, Mention{Name: met.name, Count: met.count, Create: met.create})
		}
		return mentions
	}
}

// countAround returns the count of a creature that has those words on either side, or "".
func countAround(before, after string) string {
	if match := countAfter.FindStringSubmatch(after); match != nil {
		return strings.ToUpper(strings.Join(match[1:], ""))
	}
	if match := countBefore.FindStringSubmatch(before); match != nil {
		return strings.ToUpper(cmp.Or(match[1], "1"))
	}
	if strings.Trim(before+after, " .。!") == "" {
		return "1"
	}
	return ""
}

// diceForRange returns the dice that older books mean by a range: 2-8 is 2D4, and 2-5 is 1D4+1.
func diceForRange(count string) (dice.Expr, bool) {
	match := countRange.FindStringSubmatch(count)
	if match == nil {
		return dice.Expr{}, false
	}
	low, _ := strconv.Atoi(match[1]) // the pattern took only a few digits
	high, _ := strconv.Atoi(match[2])
	if low >= high {
		return dice.Expr{}, false
	}
	const mostDice = 10
	usualSides := []int{3, 4, 6, 8, 10, 12, 20}
	if low > 0 && low <= mostDice && high%low == 0 && slices.Contains(usualSides, high/low) {
		return dice.D(low, high/low), true
	}
	return dice.D(1, high-low+1).Plus(dice.Flat(low - 1)), true
}

// pluralEndings are the English endings that do not simply take an s.
var pluralEndings = [][2]string{{"man", "men"}, {"f", "ves"}, {"y", "ies"}, {"", "es"}, {"", "s"}}

func pluralsOf(name string) []string {
	if name == "" {
		return nil
	}
	var spellings []string
	for _, ending := range pluralEndings {
		if stem, found := strings.CutSuffix(name, ending[0]); found {
			spellings = append(spellings, stem+ending[1])
		}
	}
	return spellings
}
