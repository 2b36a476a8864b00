package classic

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// isWindInstrument is true of gear that takes some CON to play, as the horn does.
func (e *equipment) isWindInstrument() bool { return e.Kind == kindGear && e.NeedsCON > 0 }

// lacksCON says that p's CON is too low for some equipment, or is nil.
func (p person) lacksCON(e *equipment) *domain.Refusal {
	if p.isMonster() || p.Scores[constitution] >= e.NeedsCON {
		return nil
	}
	return refuse(ruleGear, "refusal.needs-score", e.Name, string(constitution), e.NeedsCON)
}

const verbPlayInstrument rulekit.Verb[keyArgs] = "classic:play-instrument"

func (g *game) playInstrument(p person, args keyArgs) error {
	instrument, err := p.findItem(args.Key)
	if err != nil {
		return err
	}
	if err := g.Allow(p.lacksCON(&instrument.equipment)); err != nil {
		return err
	}
	g.Log(p, ruleGear, msg("event.plays", p.Title(), instrument.Name))
	return nil
}

func (p person) playAction(instrument *item) domain.Action {
	action := verbPlayInstrument.Action(p, msg("action.play"), ruleGear, keyArgs{Key: instrument.Key})
	action.Barred = p.lacksCON(&instrument.equipment)
	return action
}
