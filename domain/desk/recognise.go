package desk

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// named outweighs any number of labels.
const named = 1000

// claim is how strongly a draft looks like one of a system's characters.
func claim(system domain.System, d domain.Draft, labels map[string]bool) int {
	var signs domain.Signs
	if recogniser, ok := system.(domain.Recogniser); ok {
		signs = recogniser.Signs()
	}
	info := system.Info()
	game := text.Fold(d.Game)
	if d.Sheet != nil {
		game = text.Fold(string(d.Sheet.System))
	}
	if game == string(info.ID) || slices.ContainsFunc(signs.Games, func(name string) bool {
		return text.Fold(name) == game
	}) {
		return named
	}
	count := 0
	for _, label := range signs.Labels {
		if labels[text.Fold(label)] {
			count++
		}
	}
	return count
}

// otherGame is the system that a draft belongs to rather than to own, or nil.
func (s *Shelf) otherGame(own domain.System, d domain.Draft) (other domain.System) {
	labels := map[string]bool{}
	for _, label := range d.Labels() {
		labels[text.Fold(label)] = true
	}
	strongest := claim(own, d, labels)
	for _, system := range s.Systems {
		if strength := claim(system, d, labels); strength > strongest {
			other, strongest = system, strength
		}
	}
	return other
}

// Fitting lists the systems that can take what was found, those that understand
// most of it first. If there is none, the error is the likeliest one's reason.
func (s *Shelf) Fitting(found domain.Imported) ([]domain.System, error) {
	var fitting []domain.System
	var refusal error
	doubts := map[domain.SystemID]int{}
	for _, system := range s.Systems {
		result, err := s.Scratch(system).Try(domain.Command{Verb: domain.ImportCharacters, Drafts: found.Characters})
		if err != nil {
			if refusal == nil ||
				s.otherGame(system, found.Characters[0]) == nil && text.Cause(refusal).ID == otherSystem {
				refusal = err
			}
			continue
		}
		fitting = append(fitting, system)
		for _, arrival := range result.Intake.Arrivals {
			doubts[system.Info().ID] += len(arrival.Warnings)
		}
	}
	if len(fitting) == 0 {
		return nil, refusal
	}
	slices.SortStableFunc(fitting, func(a, b domain.System) int {
		return cmp.Compare(doubts[a.Info().ID], doubts[b.Info().ID])
	})
	return fitting, nil
}

// otherSystem is the refusal that says least about what is wrong with a file.
const otherSystem = "import.other-system"
