package runequest

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

// horseID is the id of the horse, both among the goods and among the templates.
const horseID = "horse"

// ridingAnimals are the templates that are offered as a new mount.
var ridingAnimals = []string{horseID, "war-horse", "bison", "sable", "tusker"}

func isHorse(item *possession.Item) bool { return item.Ware == horseID }

// canTakeNewMount reports whether p is an adventurer on foot, with no fight going on.
func (p person) canTakeNewMount(w *domain.World) bool {
	return p.IsPlayer() && !p.Draft && !p.isBeast() && !p.is(mounted) && !p.isOut() && w.Fight() == nil
}

// newMountActions offer the horse among p's possessions or, with none, any riding animal.
func (p person) newMountActions(w *domain.World) []domain.Action {
	animals := rulekit.Filter(p.rules.Templates, func(t template) bool { return slices.Contains(ridingAnimals, t.ID) })
	if !p.canTakeNewMount(w) || len(animals) == 0 {
		return nil
	}
	label := msg("mount-own-horse")
	animal := rulekit.Fixed("mount-kind")
	ownsHorse := rulekit.Find(p.Items, isHorse) != nil
	if !ownsHorse {
		label = msg("mount-new")
		animal = rulekit.Choices("mount-kind", rulekit.OptionsOf(animals))
	}
	action := verbNewMount.Action(p, label, ruleMounted, newMountArgs{Template: horseID}, animal)
	action.NeedsLanguage = true
	action.Rare = !ownsHorse
	return []domain.Action{action}
}

// possessionsBlock lists p's possessions, with a button for riding a horse among them.
func (p person) possessionsBlock(w *domain.World) domain.Block {
	block := possessions.Block(w, p.Character, nil)
	if rulekit.Find(p.Items, isHorse) != nil {
		block.Actions = append(block.Actions, p.newMountActions(w)...)
	}
	return block
}

type newMountArgs struct {
	Template string    `input:"template" ask:"mount-kind"`
	Language text.Lang `input:"language"`
}

const verbNewMount rulekit.Verb[newMountArgs] = "runequest:new-mount"

// mountNewAnimal makes a character of a riding animal, and puts p on it. A horse takes the
// place of one among p's possessions.
func (g *game) mountNewAnimal(p person, args newMountArgs) error {
	if g.Before.Fight() != nil {
		return messages.Fail("downtime.in-fight")
	}
	t, err := rulekit.FindEntry(g.rules.Templates, args.Template)
	if err != nil {
		return err
	}
	name := text.Name{
		EN: p.Name + "'s " + strings.ToLower(t.Name.In(text.English)),
		JA: p.Name + "の" + t.Name.In(text.Japanese),
	}
	animal := &domain.Character{Name: name.In(args.Language), Role: domain.NonPlayer, Sheet: newSheet()}
	g.AddCharacter(animal)
	mount := g.rules.person(animal)
	g.makeFromTemplate(mount, t)
	if err := g.Allow(p.mountRefusal(mount, nil)); err != nil {
		return err
	}

	if horse := rulekit.Find(p.Items, isHorse); horse != nil && t.ID == horseID {
		horse.Count--
		if horse.Count <= 0 {
			p.Items.Remove(horse.Key)
		}
	}
	g.mount(g.fight(), p, mount)
	return nil
}
