package classic

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

const verbReaction rulekit.Verb[reactionArgs] = "classic:react"

type reactionArgs struct {
	Modifier int `input:"modifier" ask:"modifier" range:"-12..12"`
	// Speaker adds a CHA modifier, if it is a character's id.
	Speaker domain.ID `input:"speaker" ask:"speaker"`
}

func (g *game) rollReaction(args reactionArgs) error {
	terms := addTerm(nil, args.Modifier, ruleAdjustment, "adjustment")
	var speakerID domain.ID
	if g.Peek(args.Speaker) != nil {
		speakerID = args.Speaker
		speaker := g.PeekPerson(args.Speaker)
		terms = addTerm(terms, speaker.modifier(charisma), ruleAbilities, "CHA", speaker.Title())
	}
	result := g.tables().Roll(randomtable.Question{
		Ask:   nobody.Ask(ruleReaction, msg("roll.reaction")),
		Table: catalogueReactions,
		Dice:  reactionDice,
		Bonus: terms.Total(),
	})
	reaction := g.book.reactionTo(result.Rolled).Name
	if !result.IsBuiltIn() {
		reaction = result.Title()
	}
	var effects []domain.Effect
	if m := g.party().Meeting.clone(); m != nil && (m.Stage == stageDistance || m.Stage == stageReaction) {
		m.Stage = stageReaction
		m.Reaction = reaction
		effects = append(effects, g.setMeeting(m))
	}
	g.Tell(domain.Event{ // for the GM alone
		Rule:    ruleReaction,
		Head:    msg("event.reaction", result.Shown(result.Rolled), reaction),
		Detail:  text.Dots(result.Detail(), terms.Msg()),
		Effects: effects,
		Retake:  verbReaction.Retake(nobody, args),
	})
	g.tables().Follow(result, speakerID)
	return nil
}

const verbLight rulekit.Verb[keyArgs] = "classic:kindle"

// light lights a torch or a lantern, from the bearer's own supply.
func (g *game) light(p person, args keyArgs) error {
	source, err := p.findItem(args.Key)
	if err != nil {
		return err
	}

	var effects []domain.Effect
	if fuel := p.supply(source.fuelID()); fuel != nil {
		effects = append(effects, p.useOne(fuel))
	} else if err := g.Allow(refuse(ruleDungeonTurn, "refusal.no-fuel", source.Name)); err != nil {
		return err
	}

	flame := condition{
		ID:         conditionID("light/" + source.ID),
		Name:       source.Name,
		Rounds:     source.BurnTurns * roundsPerTurn,
		GivesLight: true,
	}
	effects = append(effects, p.addCondition(flame))
	g.Log(p, ruleDungeonTurn, msg("event.kindles", p.Title(), source.Name), effects...)
	return nil
}
