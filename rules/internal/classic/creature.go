package classic

import (
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// creature is a kind of foe that a room or a table names, before any has been made.
type creature struct {
	Name text.Name `json:"name"`
	// Model is the character that it is copied from. With none, Method, Class and Level are
	// as in createArgs.
	Model  domain.ID `json:"model,omitempty"`
	Method string    `json:"method,omitempty"`
	Class  string    `json:"class,omitempty"`
	Level  string    `json:"level,omitempty"`
}

// creatureOf reads the command that makes a creature.
func creatureOf(name text.Msg, create domain.Command) creature {
	args, _ := verbCreate.Parse(create) // any text is accepted
	return creature{
		Name:   text.Name{EN: name.Text, JA: name.JA},
		Model:  create.Actor(),
		Method: args.Method,
		Class:  args.Class,
		Level:  args.Level,
	}
}

// key tells a room's kinds of creature apart.
func (c creature) key() string { return folded(c.Name.In(text.English)) }

// includes reports whether a character is of this kind, by its name: Orc, or Orc 2.
func (c creature) includes(who *domain.Character) bool {
	unnumbered := strings.TrimRight(who.Name, " 0123456789")
	for _, name := range []string{c.Name.EN, c.Name.JA} {
		if name != "" && (strings.EqualFold(unnumbered, name) || who.Name == name) {
			return true
		}
	}
	return who.ID == c.Model
}

// creatureFigures are what matters of a creature before a fight.
type creatureFigures struct {
	// speed is in feet a turn.
	speed, morale int
	isUndead      bool
}

func (b *rulebook) figuresOf(w *domain.World, c creature) creatureFigures {
	if model := w.Character(c.Model); model != nil {
		p := b.person(model)
		return creatureFigures{speed: p.speed().Total(), morale: p.Morale, isUndead: p.isUndead()}
	}
	m, isMonster := b.Monsters.Find(c.Method)
	if !isMonster {
		m = defaultMonster()
	}
	return creatureFigures{speed: m.Speed, morale: m.Morale, isUndead: m.UndeadRank > 0}
}

// creatureGroup is so many creatures of one kind.
type creatureGroup struct {
	creature
	Count int `json:"count"`
}

func (group creatureGroup) label() text.Msg { return msg("meeting.count", group.Name, group.Count) }

// mostMadeAtOnce is how many characters one of the desk's commands can make.
const mostMadeAtOnce = 30

// fightCreatures starts a fight against some groups, or has them join the one that is on.
func (g *game) fightCreatures(groups []creatureGroup, lang text.Lang, where whereabouts) error {
	onNewBoard := g.Before.Fight() == nil && g.Before.ExploredMap() == nil
	first, err := g.commandToMeet(groups[0], lang)
	if err != nil {
		return err
	}
	first.Verb = domain.FightCreatures
	if onNewBoard {
		first.Verb = domain.PrepareCreatures
	}
	if err := g.RunCommand(first); err != nil {
		return err
	}

	w := g.World()
	e := w.Fight()
	if onNewBoard {
		e = w.Encounters()[len(w.Encounters())-1]
	}
	for _, group := range groups[1:] {
		if err := g.addToEncounter(e.ID, group, lang); err != nil {
			return err
		}
	}
	if !onNewBoard {
		if g.Before.Fight() == nil {
			placeOnMap(g.Encounter(e.ID), g.Before.ExploredMap(), where)
		}
		return nil
	}
	g.lineUp(g.Encounter(e.ID), where.feet)
	return g.RunCommand(domain.Command{Verb: domain.StartFight, Target: e.ID})
}

// commandToMeet returns a command for FightCreatures or PrepareCreatures, without its verb. A
// single NPC takes part in person.
func (g *game) commandToMeet(group creatureGroup, lang text.Lang) (domain.Command, error) {
	name := group.Name.In(lang)
	c := verbCreate.With(createArgs{Method: group.Method, Class: group.Class, Level: group.Level})
	c = c.WithInput(domain.InputName, name)
	c.Value = strconv.Itoa(group.Count)
	c.Label = name + " ×" + c.Value
	if group.Model == "" {
		return c, nil
	}
	model := g.Peek(group.Model)
	if model == nil {
		return c, text.Fail("character.gone")
	}
	c.Who = []domain.ID{model.ID}
	if group.Count == 1 && model.Role == domain.NonPlayer && !g.book.person(model).isDead() {
		c.Value = ""
	}
	return c, nil
}

func (g *game) addToEncounter(encounter domain.ID, group creatureGroup, lang text.Lang) error {
	c, err := g.commandToMeet(group, lang)
	if err != nil {
		return err
	}
	c.Target = encounter
	if c.Value == "" {
		c.Verb = domain.AddTokens
		return g.RunCommand(c)
	}
	for left := group.Count; left > 0; left -= mostMadeAtOnce {
		lot := c.WithInput(domain.InputCount, strconv.Itoa(min(left, mostMadeAtOnce)))
		if err := g.RunCommand(lot); err != nil {
			return err
		}
	}
	return nil
}
