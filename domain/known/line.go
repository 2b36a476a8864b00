package known

import (
	"slices"
	"strings"
	"time"

	"takuban/domain"
	"takuban/domain/text"
)

// Line is a line of the journal as the viewer may read it.
type Line struct {
	ID      domain.LineID
	Step    int64
	At      time.Time
	Session int
	Kind    domain.LineKind
	// Date is the story's, if the campaign had one.
	Date domain.Date
	// Past is set on a line that a character brought from another campaign.
	Past *domain.Past
	// Audience is Everyone, unless the line is for the GM alone or is still a secret.
	Audience domain.Audience
	Rule     domain.RuleID
	// Who is whom the line is about. It is empty if the viewer does not know them.
	Who domain.ID
	// Head is the main text, and Detail a further remark.
	Head, Detail text.Msg
	// Terms explain the line's number.
	Terms domain.Terms
	// Rolls are the line's rolls: first that of whom it is about, then the opponent's.
	Rolls []Roll
	// Changes are the line's effects, without the data that voiding needs.
	Changes []domain.Effect
	// Reward is set if the line gives one.
	Reward bool
}

// Roll is what someone rolled. Who is empty for a roll by nobody in particular.
type Roll struct {
	Who domain.ID
	domain.Rolled
	Contest Contest
}

// Contest is how an opposed roll went for one side. It is empty for any other roll.
type Contest string

// The ways in which it can go.
const (
	Won       Contest = "won"
	Lost      Contest = "lost"
	Undecided Contest = "undecided"
)

func contestOf(e domain.Event, who domain.ID) Contest {
	switch {
	case e.Opposed == nil:
		return ""
	case e.Opposed.Winner == "":
		return Undecided
	case e.Opposed.Winner == who:
		return Won
	}
	return Lost
}

// Summary returns the line's Detail, followed by the changes that its Head does not tell of.
func (l Line) Summary() text.Msg { return domain.Event{Detail: l.Detail, Effects: l.Changes}.Summary() }

// Lines returns those of the source's lines that the viewer may read, oldest first.
func (f *Filter) Lines() []Line {
	return f.readAll(f.lines, 0)
}

// readAll returns the lines of the entries from an index on. The earlier ones only
// supply their secret changes.
func (f *Filter) readAll(entries []entry, from int) []Line {
	var lines []Line
	hidden := hiddenChanges{}
	for i, e := range entries {
		if e.hidesEffects && !f.viewer.GM {
			hidden.add(e.Effects)
		}
		if i < from {
			continue
		}
		if f.viewer.GM {
			lines = append(lines, wholeLine(e))
		} else if line, ok := f.read(e, hidden); ok {
			lines = append(lines, line)
		}
	}
	return lines
}

// newLine returns a line with only its place in the journal.
func newLine(e entry) Line {
	return Line{
		ID:       e.ID,
		Step:     e.Step,
		At:       e.At,
		Session:  e.Session,
		Kind:     e.Kind(),
		Date:     e.Date,
		Past:     e.Past,
		Audience: domain.Everyone,
		Rule:     e.Rule,
		Reward:   e.Reward,
	}
}

// wholeLine returns a line as the GM reads it.
func wholeLine(e entry) Line {
	line := newLine(e)
	line.Who = e.Who
	line.Head = e.Head
	line.Detail = domain.Event{Reason: e.Reason, Detail: e.Detail, Phones: e.Phones}.Summary()
	line.Terms = e.Terms
	line.Rolls = rollsOf(e.Event)
	for _, effect := range e.Effects {
		line.Changes = append(line.Changes, changeOf(effect))
	}
	if e.secret {
		line.Audience = domain.Secret
	} else if e.Audience == domain.GMOnly && !e.Revealed {
		line.Audience = domain.GMOnly
	}
	return line
}

func rollsOf(e domain.Event) []Roll {
	var rolls []Roll
	if e.Rolled != nil {
		rolls = append(rolls, Roll{Who: e.Who, Rolled: *e.Rolled, Contest: contestOf(e, e.Who)})
	}
	if e.Opposed != nil {
		rolls = append(rolls, Roll{Who: e.Opposed.Who, Rolled: e.Opposed.Rolled, Contest: contestOf(e, e.Opposed.Who)})
	}
	return rolls
}

func changeOf(e domain.Effect) domain.Effect {
	return domain.Effect{
		Who:    e.Who,
		Kind:   e.Kind,
		Key:    e.Key,
		Label:  e.Label,
		From:   e.From,
		To:     e.To,
		Ledger: e.Ledger,
		Chart:  e.Chart,
		Said:   e.Said,
	}
}

// headKind is what the players get of a line with a certain head.
type headKind struct {
	// replacement, if set, is the id of the message that they get instead.
	replacement string
	// namesNobody is set if its plain text is never a name, and so is safe untagged.
	namesNobody bool
}

// commonHeads are the heads that the players may read, by their message ids, other
// than a game's own. A head with no id is a name, or a join of other messages.
var commonHeads = map[string]headKind{
	"":                     {},
	"journal.of":           {},
	"journal.rolled":       {},
	"journal.picked":       {namesNobody: true},
	"calendar.set":         {namesNobody: true},
	"character.created":    {},
	"character.edited":     {},
	"clue.found":           {},
	"scenario.begins":      {},
	"away.title":           {},
	"encounter.turns":      {},
	"encounter.begins":     {replacement: "known.fight-begins"},
	"fight.flees":          {},
	"fight.flight-stopped": {},
	"fight.surrenders":     {},
	"handout.shown":        {namesNobody: true},
	"loot.kept":            {},
	"loot.shared":          {},
	"loot.takes":           {},
	"possession.adds":      {},
	"possession.buys":      {},
	"possession.drops":     {},
	"possession.gives":     {},
	"possession.removes":   {},
	"possession.sells":     {},
	"possession.splits":    {},
	"possession.uses":      {},
	"settle.was-stopped":   {},
	"session.begins":       {namesNobody: true},
	"session.ends":         {},
	"session.finished":     {namesNobody: true},
	"session.time-passes":  {},
}

// kindOf reports false if the players get no line with that head.
func (f *Filter) kindOf(e entry) (headKind, bool) {
	if strings.HasPrefix(e.Head.ID, string(f.system.Info().ID)+".") {
		return headKind{}, true
	}
	kind, listed := commonHeads[e.Head.ID]
	isBareDice := e.Who == "" && e.Retake != nil && e.Retake.Verb == domain.RollDice
	if isBareDice {
		kind.namesNobody = true
	}
	return kind, listed
}

const sceneEnteredID = "scene.entered"

// sceneLine tells of going to a scene by the name that the players have for it now. It
// reports false if they have none.
func (f *Filter) sceneLine(e entry) (Line, bool) {
	name := f.sceneName(e.Scene)
	line := newLine(e)
	line.Head = text.M(sceneEnteredID, name)
	return line, name != ""
}

// sceneName returns what the viewer calls a scene where the party has been, or "".
func (f *Filter) sceneName(id domain.ID) string {
	scene := f.world.Scene(id)
	switch {
	case scene == nil:
		return ""
	case f.viewer.GM:
		return scene.Title
	}
	return scene.KnownAs
}

// read returns a line as the players may read it, and reports false if they may not.
func (f *Filter) read(e entry, hidden hiddenChanges) (Line, bool) {
	if e.Head.ID == sceneEnteredID && !e.secret {
		return f.sceneLine(e)
	}
	isOpen := !e.secret && (e.Audience == domain.Everyone || e.Revealed)
	if !isOpen {
		return f.rollAgainstPlayers(e)
	}
	if e.Head.ID == fightEndsID {
		return f.fightEndLine(e), true
	}
	kind, listed := f.kindOf(e)
	if !listed {
		return Line{}, false
	}
	lineKind := e.Kind()
	if kind.replacement != "" {
		e.Head = text.M(kind.replacement)
	}

	r := reading{filter: f, entry: e, untagged: !e.Tagged && !kind.namesNobody}
	line := r.renamed(hidden)
	line.Kind = lineKind
	cast := r.cast()
	switch {
	case e.Revealed:
		// The GM has chosen to show this line's numbers.
	case len(cast.strangers) > 0 && len(cast.known) == 0:
		// Of what strangers do alone, the players get only what they see them do together.
		if e.Who != "" || cast.anyUnseen {
			return Line{}, false
		}
		withoutChances(&line, e.Event)
	case slices.Contains(cast.strangers, e.Who):
		line = r.strangersLine(line, cast)
	case len(cast.strangers) > 0 || r.headWithheld || hidden.affectChance(e.Event):
		withoutChances(&line, e.Event)
	}
	return line, true
}
