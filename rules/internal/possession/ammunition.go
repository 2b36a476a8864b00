package possession

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Ammunition is a kind of thing that a weapon shoots. An item is of that kind by its
// name, so that one that was typed or imported serves as well as one that was bought.
// The zero value is for a weapon that needs none, or whose shots are not counted.
type Ammunition string

// The kinds of ammunition.
const (
	Arrows  Ammunition = "arrows"
	Bolts   Ammunition = "bolts"
	Stones  Ammunition = "stones"
	Bullets Ammunition = "bullets"
)

// ammunitionEndings are how the names of each kind end. The first kind that fits is meant.
var ammunitionEndings = []struct {
	kind    Ammunition
	endings []string
}{
	{Bolts, []string{" bolt", " quarrel", "太矢", "ボルト", "クォレル"}},
	{Arrows, []string{" arrow", "矢", "アロー"}},
	{Stones, []string{
		" sling stone", " sling shot", " sling bullet", " stone bullet", " lead bullet", " pebble",
		"小石", "投石", "石弾", "鉛弾", "スリングの弾",
	}},
	{Bullets, []string{
		" bullet", " shot", " and powder", " cartridge", " round", " shell", " ammo", " ammunition",
		"弾", "弾丸", "弾薬", "と火薬", "実包",
	}},
}

func ammunitionNamed(name string) Ammunition {
	name = " " + strings.TrimSuffix(strings.ToLower(text.Narrow(name)), "s")
	if name == " stone" || name == " 石" {
		return Stones // as an ending, these are more often gems
	}
	for _, row := range ammunitionEndings {
		if slices.ContainsFunc(row.endings, func(ending string) bool { return strings.HasSuffix(name, ending) }) {
			return row.kind
		}
	}
	return ""
}

func (a Ammunition) includes(item Item) bool {
	return item.Gear == nil && (ammunitionNamed(item.Name.EN) == a || ammunitionNamed(item.Name.JA) == a)
}

func (a Ammunition) name() text.Msg { return text.M("ammunition." + string(a)) }

// AmmunitionOption is the house option for counting ammunition. Its values are
// worded by the messages ammunition.option-VALUE.
func AmmunitionOption(rule domain.RuleID, countedByDefault bool) domain.HouseOption {
	return domain.HouseOption{
		ID:      "ammunition",
		Rule:    rule,
		Label:   text.M("ammunition.option"),
		Default: domain.Switch(countedByDefault),
		Options: rulekit.LabelledOptions("ammunition", "option-", domain.Off, domain.On),
	}
}

// Supply is the ammunition that someone has for one weapon.
type Supply struct {
	Who  *domain.Character
	Kind Ammunition
	// Items are the character's.
	Items List
	// Only, if set, picks those of that kind that are meant.
	Only func(Item) bool
}

func (s Supply) includes(item Item) bool {
	return s.Kind.includes(item) && (s.Only == nil || s.Only(item))
}

// Left returns how many shots there are. It reports false if they are not counted,
// as they are not for an NPC who has no such item at all.
func (s Supply) Left() (count int, isCounted bool) {
	if s.Kind == "" {
		return 0, false
	}
	isCounted = s.Who.Role == domain.PlayerCharacter
	for _, item := range s.Items {
		if s.includes(item) {
			count += item.Count
			isCounted = true
		}
	}
	return count, isCounted
}

// Note gives the count for a button. It is zero if there is none to keep.
func (s Supply) Note() text.Msg {
	count, isCounted := s.Left()
	if !isCounted {
		return text.Msg{}
	}
	return messages.Msg("counted", s.Kind.name(), count)
}

// Refusal says that there is too little for so many shots, or is nil.
func (s Supply) Refusal(rule domain.RuleID, shots int) *domain.Refusal {
	if count, isCounted := s.Left(); !isCounted || count >= shots {
		return nil
	}
	return &domain.Refusal{Rule: rule, Why: text.M("ammunition.none-left", s.Who.Title(), s.Kind.name())}
}

// Spend uses up so many of a supply, as far as it goes, and returns the effects for the
// line of the shot. An emptied stack stays on the sheet, so that an NPC's still counts.
func (r Rules) Spend(base *domain.Step, supply Supply, count int) []domain.Effect {
	if supply.Kind == "" || base.Estimating() {
		return nil
	}
	s := step{Step: base, rules: r}
	h := r.characterHolder(s.Before.Campaign, s.Character(supply.Who.ID))
	var effects []domain.Effect
	for _, stack := range slices.Clone(*h.list) {
		spent := min(count, stack.Count)
		if spent == 0 || !supply.includes(stack) {
			continue
		}
		count -= spent
		h.put(stack.withCount(stack.Count - spent))
		m := move{From: stackID{Holder: h.id, Key: stack.Key}, Count: spent, Gone: new(stack.withCount(spent))}
		e := m.effects(h, holder{}, stack.Name.Msg())[0]
		e.From = stack.Count
		e.To = stack.Count - spent
		e.Said = false
		effects = append(effects, e)
	}
	return effects
}

// Recover puts shots that were found again into the first stack of a supply, and returns the
// effects. It does nothing if there is no such stack any more.
func (r Rules) Recover(base *domain.Step, supply Supply, count int) []domain.Effect {
	s := step{Step: base, rules: r}
	h := r.characterHolder(s.Before.Campaign, s.Character(supply.Who.ID))
	at := slices.IndexFunc(*h.list, supply.Kind.includes)
	if at < 0 || count == 0 {
		return nil
	}
	stack := (*h.list)[at]
	h.put(stack.withCount(stack.Count + count))
	m := move{To: stackID{Holder: h.id, Key: stack.Key}, Count: count}
	e := m.effects(holder{}, h, stack.Name.Msg())[0]
	e.From = stack.Count
	e.To = stack.Count + count
	e.Said = false
	return []domain.Effect{e}
}
