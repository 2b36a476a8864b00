package known

import (
	"cmp"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// Sheet returns a character's sheet. It reports false if the character is gone, is
// unfinished, or is not the viewer's to read.
func (f *Filter) Sheet(id domain.ID, p text.Printer) (Sheet, bool) {
	c := f.Character(id)
	if c == nil || c.Draft {
		return Sheet{}, false
	}
	b := f.newBuilder(c, p)
	card := f.system.Card(f.world, c)
	sheet := b.sheet(c, card)
	sheet.Palette = b.palette(c, card)
	return sheet, true
}

func (b builder) sheet(c *domain.Character, card domain.Card) Sheet {
	sheet := Sheet{
		ID:              c.ID,
		Heading:         b.say(c.Title()),
		Reading:         c.Reading,
		Player:          c.Player,
		Notes:           c.Notes,
		Portrait:        c.Portrait,
		About:           b.say(text.Dots(card.Calling, card.Facts)),
		Characteristics: b.stats(card.Characteristics),
		Derived:         b.stats(card.Derived),
		Body:            b.bodyParts(card.Body),
	}
	for _, gauge := range card.Gauges {
		if gauge.Audience != domain.Secret {
			sheet.Gauges = append(sheet.Gauges, b.gauge(gauge))
		}
	}
	for _, condition := range card.Conditions {
		sheet.Conditions = append(sheet.Conditions, b.say(text.Dots(condition.Label, condition.Detail)))
	}
	for _, page := range b.filter.system.Pages(b.filter.world, c) {
		if printed := b.page(page); len(printed.Columns) > 0 {
			sheet.Pages = append(sheet.Pages, printed)
		}
	}
	return sheet
}

// builder builds the Sheet of one character.
type builder struct {
	filter  *Filter
	printer text.Printer
	// secretMarks holds the labels of the values whose growth mark is a secret. Such
	// a mark is left on a sheet that came from another campaign.
	secretMarks map[string]bool
	// offer is set for an ExplainedSheet, and listed then holds the keys of the card's values.
	offer  Offerer
	listed map[string]bool
}

func (f *Filter) newBuilder(c *domain.Character, p text.Printer) builder {
	b := builder{filter: f, printer: p, secretMarks: map[string]bool{}}
	for _, row := range f.growthOf(c).Rows {
		if row.Audience == domain.Secret && !row.Done {
			b.secretMarks[b.say(row.Label)] = true
		}
	}
	return b
}

func (b builder) say(m text.Msg) string { return b.printer.Say(b.filter.rename(m)) }

func (b builder) stat(v domain.Value) Stat {
	label := b.say(v.Label)
	marked := !v.Marked.IsZero()
	stat := Stat{
		Key:       v.Key,
		Label:     label,
		Value:     b.say(v.Text),
		Untrained: !v.Trained && v.Roll != nil,
		HasBox:    v.Mark != nil || marked,
		Ticked:    marked && !b.secretMarks[label],
	}
	if v.Text.IsZero() {
		stat.Value = strconv.Itoa(v.Number)
		stat.Numeric = true
	}
	return stat
}

// explained is stat for a number that stands alone, and not in a table.
func (b builder) explained(v domain.Value) Stat {
	stat := b.stat(v)
	if b.offer == nil {
		return stat
	}
	if len(v.Terms) > 1 || len(v.Terms) == 1 && !v.Terms[0].Label.IsZero() {
		stat.Why = b.say(v.Terms.Msg())
	}
	if v.Roll != nil {
		stat.Offer = b.offer(RollOffer, domain.Action{Label: v.Label, Command: *v.Roll})
	}
	return stat
}

func (b builder) stats(values []domain.Value) (stats []Stat) {
	for _, v := range values {
		if v.Audience != domain.Secret {
			stats = append(stats, b.explained(v))
		}
	}
	return stats
}

func (b builder) gauge(g domain.Gauge) Gauge {
	return Gauge{Stat: b.explained(g.Value), Current: g.Number, Max: g.Max}
}

func (b builder) bodyParts(body []domain.BodyPart) (parts []BodyPart) {
	for _, p := range body {
		parts = append(parts, BodyPart{Gauge: b.gauge(p.Gauge), Armour: p.Armour, Area: p.Area})
	}
	return parts
}

// paletteLabel keeps a label from closing its own brackets, starting a new
// command, or being read as a reference.
var paletteLabel = strings.NewReplacer("\r", " ", "\n", " ", "【", "[", "】", "]", "{", "(", "}", ")", "｛", "(", "｝", ")")

func (b builder) palette(c *domain.Character, card domain.Card) Palette {
	palette := domain.Palette{Bot: "DiceBot"}
	if chatter, ok := b.filter.system.(domain.Chatter); ok {
		palette = chatter.Palette(b.filter.world, c)
	} else {
		palette.AddChecks("1D100<=", card.Skills)
	}
	references := b.wordedReferences(card)
	var lines strings.Builder
	for _, line := range palette.Lines {
		lines.WriteString(references.Replace(line.Command) + " 【" + paletteLabel.Replace(b.say(line.Label)) + "】\n")
	}
	printed := Palette{Bot: palette.Bot, Initiative: palette.Initiative, Text: lines.String()}
	for _, param := range palette.Params {
		label := cmp.Or(b.say(param.Wording), param.Label)
		printed.Params = append(printed.Params, domain.Labelled{Label: label, Value: b.say(param.Value)})
	}
	return printed
}

// wordedReferences turns a command's {key} into {label}, since a piece has its
// characteristics and pools under their labels.
func (b builder) wordedReferences(card domain.Card) *strings.Replacer {
	var pairs []string
	add := func(v domain.Value) { pairs = append(pairs, "{"+v.Key+"}", "{"+b.stat(v).PieceLabel()+"}") }
	for _, v := range card.Characteristics {
		add(v)
	}
	for _, gauge := range card.Gauges {
		add(gauge.Value)
	}
	return strings.NewReplacer(pairs...)
}
