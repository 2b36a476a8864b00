package desk

import (
	"slices"

	"takuban/domain"
	"takuban/domain/known"
)

const (
	// screenLines is how many of the journal's latest lines the players' screen reads.
	screenLines = 80
	// historyLines is how far back it reads what became of a number that was changed
	// in secret. It is several evenings' worth, and bounds the cost of a redraw.
	historyLines = 3000
)

// PlayersScreen returns what the whole table can see now. The events are those of an
// unfinished step, if there is one. It fails if the journal cannot be read.
func (d *Desk) PlayersScreen(unfinished []domain.Event) (known.Screen, error) {
	return d.playersScreen(unfinished, nil)
}

// PlayersScreenDuring is PlayersScreen while a step waits for an answer. Unless the step is
// secret, it shows the moves and the attacks that have led to the question. The step may be nil.
func (d *Desk) PlayersScreenDuring(step *Open) (known.Screen, error) {
	if step == nil {
		return d.playersScreen(nil, nil)
	}
	return d.playersScreen(step.Events, worldDuring(step))
}

// worldDuring returns the world as far as a step has taken it, or nil if the players are not to see that.
func worldDuring(step *Open) *domain.World {
	if step == nil || step.Command.Secret || step.Problem != nil {
		return nil
	}
	return step.World
}

func (d *Desk) playersScreen(unfinished []domain.Event, ahead *domain.World) (known.Screen, error) {
	filter, err := d.playersFilter(ahead)
	if err != nil {
		return known.Screen{}, err
	}
	return filter.Screen(unfinished), nil
}

func (d *Desk) playersFilter(ahead *domain.World) (*known.Filter, error) {
	latest, err := d.Lines(Query{Limit: screenLines})
	if err != nil {
		return nil, err
	}
	if err := d.refreshSecrets(latest); err != nil {
		return nil, err
	}
	secrets := d.secretsOnScreen()
	histories, err := d.linesAfterSecrets(secrets)
	if err != nil {
		return nil, err
	}
	source := known.Source{System: d.system, World: d.world, Lines: oldestFirst(latest, secrets, histories)}
	source.Unfinished = ahead
	return known.New(source, known.Viewer{}), nil
}

// secretLines are the lines that are still secret and whose effects could show on
// the players' screen, newest first.
type secretLines struct {
	lines []domain.Line
	// readAt is the journal's latest line when they were last found to be right.
	readAt domain.LineID
}

// refreshSecrets reads the secret lines again, unless the latest lines show that
// they are the same. A long campaign has thousands.
func (d *Desk) refreshSecrets(latest []domain.Line) error {
	if len(latest) == 0 {
		d.secrets = secretLines{}
		return nil
	}
	since := slices.IndexFunc(latest, func(l domain.Line) bool { return l.ID == d.secrets.readAt })
	if since < 0 || slices.ContainsFunc(latest[:since], mayChangeSecrets) {
		lines, err := d.Lines(Query{Secret: true})
		if err != nil {
			return err
		}
		d.secrets.lines = d.withoutGrowthMarks(slices.DeleteFunc(lines, isNoSecret))
	}
	d.secrets.readAt = latest[0].ID
	return nil
}

// withoutGrowthMarks leaves out the lines that only mark a player's skills. They are
// nearly all of a long campaign's secrets, and the screen shows no marks.
func (d *Desk) withoutGrowthMarks(lines []domain.Line) []domain.Line {
	marker, ok := d.system.(domain.GrowthMarker)
	if !ok {
		return lines
	}
	isMoreThanAMark := func(e domain.Effect) bool { return !marker.IsGrowthMark(e) }
	return slices.DeleteFunc(
		lines,
		func(l domain.Line) bool { return !slices.ContainsFunc(l.Effects, isMoreThanAMark) },
	)
}

func mayChangeSecrets(l domain.Line) bool {
	amendments := []string{"journal.voided", "journal.corrected", "journal.revealed"}
	return l.Audience == domain.Secret || slices.Contains(amendments, l.Head.ID)
}

func isNoSecret(l domain.Line) bool { return !l.Stands() || !l.Hidden() }

// secretsOnScreen returns the secret lines that changed a player, or one of the party or of the fight.
func (d *Desk) secretsOnScreen() []domain.Line {
	onScreen := map[domain.ID]bool{}
	for _, id := range d.world.Party() {
		onScreen[id] = true
	}
	for _, who := range d.world.Players() {
		onScreen[who.ID] = true
	}
	if fight := d.world.Fight(); fight != nil {
		for _, token := range fight.Tokens {
			onScreen[token.Who] = true
		}
	}

	var lines []domain.Line
	for _, line := range d.secrets.lines {
		if slices.ContainsFunc(line.Effects, func(e domain.Effect) bool { return onScreen[e.Who] }) {
			lines = append(lines, line)
		}
	}
	return lines
}

// linesAfterSecrets returns the later lines about each character that had a number
// changed in secret. They say whether the change still counts, or has been healed.
func (d *Desk) linesAfterSecrets(secrets []domain.Line) ([]domain.Line, error) {
	var all []domain.Line
	isRead := map[domain.ID]bool{}
	for _, secret := range slices.Backward(secrets) {
		for _, effect := range secret.Effects {
			if effect.From == effect.To || isRead[effect.Who] {
				continue
			}
			isRead[effect.Who] = true
			lines, err := d.Lines(Query{Affecting: effect.Who, From: max(secret.ID, d.secrets.readAt-historyLines)})
			if err != nil {
				return nil, err
			}
			all = append(all, lines...)
		}
	}
	return all, nil
}
