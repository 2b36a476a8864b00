package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// retainersBlock lists those in service. Until there are any, it is only the button to hire one.
func (b *rulebook) retainersBlock(w *domain.World) domain.Block {
	employers := b.employerOptions(w)
	var block domain.Block
	if len(employers) > 0 {
		block.Actions = []domain.Action{b.hireAction(w, employers)}
	}
	for _, p := range b.retainers(w) {
		block.Title = msg("retainer.title")
		block.Headings = messages.Headings("", "employer", "retainer-morale", "wages-owed")
		owed := msg("note.gp", p.wagesOwed(w.Campaign.Clock))
		row := tableRow(p.Title(), p.employerName(w), p.Morale, owed)
		row.Actions = p.serviceActions(w, employers)
		block.Rows = append(block.Rows, row)
	}
	return block
}

// employerOptions list the players' living characters, those who are present first.
func (b *rulebook) employerOptions(w *domain.World) []domain.Option {
	var present, absent []domain.Option
	for _, c := range w.Players() {
		p := b.person(c)
		if p.isDead() || !c.InPlay() {
			continue
		}
		room := msg("retainer.of-most", len(b.retainersOf(w, p)), p.mostRetainers().Total())
		option := domain.Option{ID: string(p.ID), Label: p.Title(), Detail: room}
		if p.Present {
			present = append(present, option)
		} else {
			absent = append(absent, option)
		}
	}
	return slices.Concat(present, absent)
}

const classFighter = "fighter"

func (b *rulebook) hireAction(w *domain.World, employers []domain.Option) domain.Action {
	var candidates []domain.Option
	for _, c := range b.Classes {
		candidates = append(candidates, domain.Option{ID: newCandidate + c.ID, Label: msg("retainer.new", c.Name)})
	}
	isNPC := func(c *domain.Character) bool { return c.Role == domain.NonPlayer && c.Encounter == "" }
	for _, c := range w.Characters(isNPC) {
		if b.person(c).isForHire() {
			candidates = append(candidates, domain.Option{ID: string(c.ID), Label: c.Title()})
		}
	}
	args := hireArgs{Candidate: newCandidate + classFighter, termsArgs: termsArgs{Wage: 1}}
	action := verbHire.Action(
		nobody,
		msg("retainer.hire"),
		ruleRetainers,
		args,
		rulekit.Choices("candidate", candidates),
		rulekit.Choices("employer", employers),
		rulekit.Hint("retainer-name", msg("retainer.name-hint")),
	)
	action.NeedsLanguage = true
	return action
}

func (p person) employerName(w *domain.World) text.Msg {
	if employer := w.Character(p.Service.Employer); employer != nil {
		return employer.Title()
	}
	return msg("note.nobody")
}

func (p person) serviceActions(w *domain.World, employers []domain.Option) []domain.Action {
	var actions []domain.Action
	if p.wagesOwed(w.Campaign.Clock) > 0 {
		actions = append(actions, verbPayWages.Action(p, msg("retainer.pay"), ruleRetainers, rulekit.None{}))
	}
	if len(employers) > 0 {
		args := termsArgs(p.Service)
		if !hasOption(employers, string(args.Employer)) {
			args.Employer = ""
		}
		choices := rulekit.Choices("employer", employers)
		change := verbChangeTerms.Action(p, msg("retainer.change-terms"), ruleRetainers, args, choices)
		actions = append(actions, rulekit.Rare(change)...)
	}
	return append(
		actions,
		rulekit.Rare(verbDismiss.Action(p, msg("retainer.dismiss"), ruleRetainers, rulekit.None{}))...)
}

// serviceBlocks have, for a sheet, a retainer's terms or an employer's retainers.
func (p person) serviceBlocks(w *domain.World) []domain.Block {
	if p.isRetainer() {
		return []domain.Block{{
			Title:   msg("retainer.serves", p.employerName(w)),
			Rows:    []domain.Row{tableRow(p.Service.msg())},
			Actions: p.serviceActions(w, p.book.employerOptions(w)),
		}}
	}
	if !p.IsPlayer() {
		return nil
	}
	retainers := p.book.retainersOf(w, p)
	if len(retainers) == 0 {
		return nil
	}
	most := p.mostRetainers()
	block := domain.Block{Title: msg("retainer.title"), Note: msg("retainer.of-most", len(retainers), most.Total())}
	for _, retainer := range retainers {
		block.Rows = append(block.Rows, tableRow(retainer.Title(), retainer.Service.msg()))
	}
	return []domain.Block{block}
}
