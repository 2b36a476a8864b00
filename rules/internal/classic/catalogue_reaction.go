package classic

import "takuban/rules/internal/rulekit"

// reaction is a row of the reaction table.
type reaction struct {
	rulekit.Entry
	// From is the lowest total that gives it.
	From int `json:"from"`
}

// reactionTo returns the row for a total, or the zero reaction if the table is empty.
func (b *rulebook) reactionTo(total int) reaction {
	if len(b.Reactions) == 0 {
		return reaction{}
	}
	return rulekit.LookUpSpan(b.Reactions, total, b.reactionSpan)
}

// reactionRolls returns the totals of 2D6, widened to any row that takes a
// modifier to reach.
func (b *rulebook) reactionRolls() rulekit.Span {
	rolls := rulekit.Span{From: 2, To: 12}
	for _, r := range b.Reactions {
		rolls.From = min(rolls.From, r.From)
		rolls.To = max(rolls.To, r.From)
	}
	return rolls
}

// reactionSpan returns a row's totals, which run up to where the next row begins.
func (b *rulebook) reactionSpan(r reaction) rulekit.Span {
	span := rulekit.Span{From: r.From, To: b.reactionRolls().To}
	for _, next := range b.Reactions {
		if next.From > r.From {
			span.To = min(span.To, next.From-1)
		}
	}
	return span
}

func newReaction(entry rulekit.Entry) reaction { return reaction{Entry: entry, From: 12} }

func reactionForm(r *reaction) rulekit.Form {
	return rulekit.Form{rulekit.NameField(&r.Name), messages.Number("from", &r.From, -20, 40)}
}
