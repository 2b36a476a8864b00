package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// revision is a known character being brought up to date with an adopted draft.
type revision struct {
	*game
	known person
	fresh *adoption
	take  func(domain.Difference) bool
}

// Revise takes a draft's numbers, profile and new gear. Marks, points spent,
// conditions and whatever the draft does not mention stay as they are.
func (System) Revise(s *domain.Step, who *domain.Character, d domain.Draft, take func(domain.Difference) bool) error {
	fresh, err := adopt(s.Before, d)
	if err != nil {
		return err
	}
	g := newGame(s)
	r := revision{game: g, known: g.person(who.ID), fresh: fresh, take: take}
	r.profile()
	// Characteristics come first, since so much follows from them.
	for _, first := range []bool{true, false} {
		for i, key := range fresh.stated {
			if isStat(key) == first && slices.Index(fresh.stated, key) == i {
				r.number(key)
			}
		}
	}
	for _, pool := range fresh.pools {
		r.pool(pool)
	}
	r.gear()
	for _, m := range fresh.Marks {
		if s, ok := r.known.skill(m.Skill); ok && r.known.canMark(s) && len(r.known.openMarks(m.Skill)) == 0 &&
			take(domain.Difference{Key: "mark:" + m.Skill, Label: s.label(), To: msg("import.ticked")}) {
			r.record(g.mark(r.known, s, mark{Kind: m.Kind, ByHand: true}))
		}
	}
	r.known.settle()
	return nil
}

func (r revision) record(effects ...domain.Effect) {
	r.tell(r.known, ruleAdjustment, msg("import.taken", r.known.Title()), effects...)
}

func (r revision) profile() {
	known := r.known.profile()
	fresh := r.fresh.profile()
	for _, key := range r.fresh.filled {
		at := slices.IndexFunc(known, func(b rulekit.FormField) bool { return b.Key == key })
		was, is := known[at].Field, fresh[at].Field
		if was.Value != is.Value &&
			r.take(
				domain.Difference{
					Key:   "profile:" + key,
					Label: is.Label,
					From:  text.Of(was.Value),
					To:    text.Of(is.Value),
				},
			) {
			_ = known[at].Store(is.Value) // the fresh sheet has accepted it
			r.report(
				r.known,
				domain.Event{
					Head:   msg("import.taken", r.known.Title()),
					Detail: text.M("journal.change", is.Label, was.Value, is.Value),
				},
			)
		}
	}
}

func (r revision) number(key string) {
	label, has := r.known.numberLabel(key)
	// The keeper's named adjustments lie over the sheet, and no other tool knows them.
	overlay := 0
	for _, a := range r.known.Adjustments {
		if a.Key == key && a.Name != "" {
			overlay += a.Amount
		}
	}
	from := r.known.number(key).Total()
	to := r.fresh.person.number(key).Total() + overlay
	difference := domain.Difference{Key: "number:" + key, Label: label, From: text.Of(from), To: text.Of(to)}
	own := r.fresh.ownSkill(key)
	if !has && own != nil {
		difference.Label = own.label()
		difference.From = text.Msg{}
	} else if from == to {
		return
	}
	if !r.take(difference) {
		return
	}
	if own != nil {
		r.known.learn(skill{skillEntry: own.skillEntry, Speciality: own.Speciality})
	}
	r.known.setNumber(key, to)
	change := domain.Effect{
		Who:    r.known.ID,
		Kind:   effectNumber,
		Key:    key,
		Label:  difference.Label,
		From:   from,
		To:     to,
		Ledger: true,
		Chart:  own != nil,
	}
	r.record(append(r.known.capSanity(), change)...)
}

func (r revision) pool(key string) {
	from := r.known.pool(key)
	to := min(r.fresh.pool(key), r.known.maximum(key))
	if from != to &&
		r.take(
			domain.Difference{Key: "pool:" + key, Label: msg("value." + key), From: text.Of(from), To: text.Of(to)},
		) {
		change := r.known.change(key, to-from)
		if key == keySAN {
			change = ledgered(change)
		}
		r.record(change)
	}
}

func sameName(a, b text.Name) bool {
	return text.Match(a.In(text.English), b.EN, b.JA) == text.Exact ||
		text.Match(a.In(text.Japanese), b.EN, b.JA) == text.Exact
}

func (r revision) gear() {
	known := r.known
	differs := func(kind string, name text.Name, from, to any) bool {
		d := domain.Difference{
			Key:   kind + ":" + name.In(text.English),
			Label: name.Msg(),
			From:  text.Of(from),
			To:    text.Of(to),
		}
		if d.From.Text == d.To.Text || !r.take(d) {
			return false
		}
		r.report(known, domain.Event{Head: msg("import.taken", known.Title()), Detail: figure(d.Label, d.To)})
		return true
	}
	for _, a := range r.fresh.Arms {
		old := rulekit.Find(known.Arms, func(old *arm) bool { return sameName(old.Name, a.Name) })
		if old == nil && differs(takeWeapon, a.Name, "", a.Damage) {
			known.equip(a.weapon)
		} else if old != nil && differs(takeWeapon, a.Name, old.Damage, a.Damage) {
			old.Damage = a.Damage
		}
	}
	for _, w := range r.fresh.Worn {
		old := rulekit.Find(known.Worn, func(old *piece) bool { return sameName(old.Name, w.Name) })
		if old == nil && differs(takeArmour, w.Name, "", w.Points) {
			known.wear(w.armour)
		} else if old != nil && differs(takeArmour, w.Name, old.Points, w.Points) {
			old.Points = w.Points
		}
	}
	// Two lines may have one name, so each known item answers to only one.
	met := map[string]bool{}
	for _, i := range r.fresh.Items {
		name := text.Name{EN: i.Name}
		old := rulekit.Find(known.Items, func(old *item) bool {
			return !met[old.Key] && text.Fold(old.Name) == text.Fold(i.Name)
		})
		if old == nil && differs(takeItem, name, "", "×"+text.Of(i.Count).Text) {
			i.Key = known.nextKey()
			known.Items = append(known.Items, i)
			met[i.Key] = true
		} else if old != nil {
			met[old.Key] = true
			if differs(takeItem, name, old.Count, i.Count) {
				old.Count = i.Count
			}
		}
	}
}
