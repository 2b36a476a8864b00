package paper

import (
	"slices"

	"takuban/data/internal/dossier"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// houseRules prints the campaign's settings, and then the rules as they are played.
func (d *document) houseRules() error {
	info := d.System.Info()
	campaign := d.World.Campaign
	d.masthead(d.subject, d.Say(text.Dots(text.Of(campaign.Name), info.Name)))
	width := share(d.width, 2)

	var settings dossier.Table
	varied := false
	for _, o := range info.Options {
		value := o.In(campaign)
		worded := value
		for _, option := range o.Options {
			if option.ID == value {
				worded = d.Say(option.Label)
			}
		}
		row := dossier.Cells(d.Say(o.Label), worded)
		if value != o.Default {
			row[1], varied = dossier.Cell{Text: "★ " + worded, Strong: true}, true
		}
		settings.Rows = append(settings.Rows, row)
	}
	if len(settings.Rows) > 0 {
		d.section(d.say("paper.choices"), 0)
		d.put(d.table(settings, d.width, body))
	}
	if varied {
		d.put(slices.Concat(gap(2), d.paragraph(small, "★ "+d.say("paper.varied"), d.width)))
	}

	d.changedEntries()

	var topics []string
	texts := map[string]column{}
	for _, rule := range info.Rules {
		topic := d.Say(rule.Topic)
		if texts[topic] == nil {
			topics = append(topics, topic)
		}
		texts[topic] = slices.Concat(
			texts[topic],
			d.paragraph(strong, d.Say(rule.Title), width).kept(),
			d.paragraph(body.sized(8), d.Say(rule.Text), width),
		)
		if note := campaign.RuleNotes[rule.ID]; note != "" {
			texts[topic] = slices.Concat(
				texts[topic],
				d.paragraph(
					strong.sized(8),
					"★ "+d.Say(text.M("sheet.in-field", text.M("house.gm-note"), note)),
					width,
				),
			)
		}
		texts[topic] = slices.Concat(texts[topic], gap(4))
	}
	for _, topic := range topics {
		d.section(topic, 5*writingLine)
		d.pour(texts[topic], 2)
	}
	return nil
}

// changedEntries lists how the catalogues differ from the book.
func (d *document) changedEntries() {
	var changes dossier.Table
	for _, l := range desk.Survey(d.System, d.World.Campaign) {
		for _, row := range l.Rows {
			if row.Varies() && !l.Secret {
				changes.Rows = append(
					changes.Rows,
					dossier.Cells(d.Say(l.Title), d.Say(row.Name), d.Say(l.Departure(row))),
				)
			}
		}
	}
	if len(changes.Rows) > 0 {
		d.section(d.Say(text.M("house.changed-entries")), 0)
		d.put(d.table(changes, d.width, body))
	}
}
