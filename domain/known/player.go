package known

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// Player is what one player has besides the Screen and a sheet, in one language.
type Player struct {
	Figure Figure
	// Clues and Handouts are the party's and this character's own, the latest first.
	Clues    []Clue
	Handouts []GivenHandout
	// Growth are the growth rolls that are due.
	Growth []Action
	// TurnStatus and Actions are set while the character may act in a fight.
	TurnStatus string
	Actions    []Action
}

// Clue is one that has been found. Scene is what the players call the place.
type Clue struct {
	Text, Scene string
	Private     bool
}

// GivenHandout is a handout that a player has been shown or given.
type GivenHandout struct {
	Handout
	Private bool
}

// Player returns what the player of a character has. It reports false unless that is
// a player's character in play.
func (f *Filter) Player(id domain.ID, p text.Printer, offer Offerer) (Player, bool) {
	if !f.isPlayer(id) || !f.world.Character(id).InPlay() {
		return Player{}, false
	}
	c := f.Character(id)
	player := Player{
		Figure:   f.figure(c, revealed(c), domain.Party),
		Clues:    f.cluesOf(id),
		Handouts: f.handoutsOf(id),
	}
	offers := offerBuilder{filter: f, printer: p, offer: offer, who: id}
	player.Growth = offers.growth(c)
	player.TurnStatus, player.Actions = offers.turn()
	return player, true
}

// ExplainedSheet is Sheet for a player's own phone. It has the Skills, an explanation and any
// offer to roll with each number, and no Palette. Its Pages leave out the numbers above them.
func (f *Filter) ExplainedSheet(id domain.ID, p text.Printer, offer Offerer) (Sheet, bool) {
	c := f.Character(id)
	if c == nil || c.Draft {
		return Sheet{}, false
	}
	card := f.system.Card(f.world, c)
	b := f.newBuilder(c, p)
	b.offer = offer
	b.listed = map[string]bool{}
	for _, v := range card.Values() {
		b.listed[v.Key] = true
	}
	sheet := b.sheet(c, card)
	sheet.Skills = b.stats(card.Skills)
	return sheet, true
}

// Latest returns up to count of the session's last lines, oldest first. The events are
// those that an unfinished step has written so far.
func (f *Filter) Latest(unfinished []domain.Event, count int) []Line {
	entries := f.withUnfinishedLines(unfinished)
	lines := f.readAll(entries, len(entries)-rollsBack)
	lines = slices.DeleteFunc(lines, func(l Line) bool { return l.Session != f.world.Campaign.Session.Number })
	return lines[max(len(lines)-count, 0):]
}

func (f *Filter) cluesOf(id domain.ID) []Clue {
	type foundClue struct {
		domain.Clue
		scene string
	}
	var found []foundClue
	add := func(a domain.Annotations, scene string) {
		for _, clue := range a.Clues {
			if clue.Found && (!clue.Private || slices.Contains(clue.By, id)) {
				found = append(found, foundClue{Clue: clue, scene: scene})
			}
		}
	}
	add(f.world.Campaign.Annotations, "")
	for _, written := range f.world.Scenarios() {
		for _, scene := range f.world.Scenes(written) {
			if scene.Visited {
				add(scene.Annotations, scene.KnownAs)
			} else {
				add(scene.Annotations, "")
			}
		}
	}
	slices.SortStableFunc(found, func(a, b foundClue) int {
		return cmp.Or(cmp.Compare(a.Session, b.Session), cmp.Compare(a.Clock, b.Clock))
	})

	var clues []Clue
	for _, clue := range slices.Backward(found) {
		clues = append(clues, Clue{Text: clue.Text, Scene: clue.scene, Private: clue.Private})
	}
	return clues
}

func (f *Filter) handoutsOf(id domain.ID) []GivenHandout {
	campaign := f.world.Campaign
	var given []GivenHandout
	for _, h := range slices.Backward(campaign.Handouts) {
		recipients := campaign.Recipients[h.ID]
		isPrivate := len(recipients) > 0
		isTheirs := !h.NeedsRecipients && (!isPrivate || slices.Contains(recipients, id))
		if h.Given && isTheirs && h.ID != domain.RecapHandout {
			handout := Handout{Title: h.Title, Text: h.Text, Image: h.Image}
			given = append(given, GivenHandout{Handout: handout, Private: isPrivate})
		}
	}
	return given
}
