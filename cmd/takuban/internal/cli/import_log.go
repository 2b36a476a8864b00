package cli

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// distinctValues lists the values of one of the rolls' fields, each once.
func distinctValues(rolls []domain.LoggedRoll, field func(domain.LoggedRoll) string) []string {
	var values []string
	seen := map[string]bool{}
	for _, roll := range rolls {
		value := field(roll)
		if !seen[value] {
			seen[value] = true
			values = append(values, value)
		}
	}
	return values
}

func (flags importFlags) chooseTabs(log *domain.ChatLog) error {
	tabs := distinctValues(log.Rolls, func(r domain.LoggedRoll) string { return r.Tab })
	if flags.tabs != nil {
		log.LeftOut = slices.DeleteFunc(slices.Clone(tabs), func(tab string) bool {
			return text.Match(tab, flags.tabs...) == text.Exact
		})
	}
	for _, tab := range flags.tabs {
		if text.Match(tab, tabs...) != text.Exact {
			return text.Fail("cli.import.no-tab", tab, strings.Join(tabs, ", "))
		}
	}
	return nil
}

// chooseSpeakers applies each --speaker SPEAKER=CHARACTER. With no character, the
// speaker's rolls are left out.
func (flags importFlags) chooseSpeakers(log *domain.ChatLog, w *domain.World) error {
	speakers := distinctValues(log.Rolls, func(r domain.LoggedRoll) string { return r.Speaker })
	for _, pair := range flags.speakers {
		equals := strings.LastIndex(pair, "=")
		if equals < 0 {
			return text.Fail("cli.bad-value", "--speaker", pair)
		}
		speakerName := pair[:equals]
		playerName := pair[equals+1:]

		matches := text.Best(speakerName, speakers, func(speaker string) []string { return []string{speaker} })
		if len(matches) != 1 {
			return text.Fail("cli.import.no-speaker", speakerName, strings.Join(speakers, ", "))
		}
		speaker := matches[0]
		if playerName == "" {
			log.Speakers[speaker] = ""
			continue
		}

		players := text.Best(playerName, w.Players(), nameAndReading)
		if len(players) != 1 {
			return text.Fail("cli.import.no-player", playerName)
		}
		log.Speakers[speaker] = players[0].ID
	}
	return nil
}
