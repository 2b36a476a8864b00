package cli

import (
	"cmp"
	"strings"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

type houseRulesJSON struct {
	System  domain.SystemID `json:"system"`
	Options int             `json:"options"`
	Notes   int             `json:"notes"`
	Entries int             `json:"entries"`
}

// importRules lays a house-rule file over a campaign, which is made if need be.
func (in *invocation) importRules(flags importFlags, sources []source) (report, error) {
	if len(sources) != 1 || len(sources[0].Rules) != 1 {
		return report{}, text.Fail("house.alone")
	}
	if strings.TrimSpace(flags.campaign) == "" && !flags.dryRun {
		return report{}, text.Fail("cli.import-where")
	}
	rules := sources[0].Rules[0]
	if _, err := in.shelf.System(rules.System); err != nil {
		return report{}, inFile(sources[0].name, err)
	}
	d, err := in.rulesDestination(flags, rules)
	if err != nil {
		return report{}, err
	}
	c := domain.Command{Verb: domain.ImportRules, Rules: &rules, Value: domain.Switch(flags.replace)}
	result, err := d.Try(c)
	if err != nil {
		return report{}, inFile(sources[0].name, err)
	}
	closing := text.M("cli.dry-run")
	if !flags.dryRun {
		d, err = in.keepAs(flags.campaign, d)
		if err == nil {
			_, err = d.Do(c)
		}
		closing = text.M("cli.house.imported", flags.campaign)
	}
	out := houseRulesJSON{rules.System, len(rules.Options), len(rules.Notes), len(rules.Entries)}
	lines := []string{in.Say(text.M("house.holds", out.Options, out.Notes, out.Entries))}
	if err != nil {
		return report{}, err
	}
	for _, change := range desk.Variations(d.System(), result.World.Campaign) {
		lines = append(lines, "  "+in.Say(change))
	}
	return report{json: out, lines: append(lines, in.Say(closing))}, nil
}

// rulesDestination is the campaign's desk if it is stored, or else a scratch one.
func (in *invocation) rulesDestination(flags importFlags, rules domain.HouseRules) (*desk.Desk, error) {
	if flags.campaign != "" {
		if d, err := in.campaign(flags.campaign, flags.dryRun); d != nil || err != nil {
			return d, err
		}
	}
	system, err := in.shelf.System(cmp.Or(domain.SystemID(flags.system), rules.System))
	if err != nil {
		return nil, err
	}
	return in.shelf.Scratch(system), nil
}

// keepAs is the stored campaign of that name, made for d's system if there is none.
func (in *invocation) keepAs(name string, d *desk.Desk) (*desk.Desk, error) {
	if stored, err := in.campaign(name, false); stored != nil || err != nil {
		return stored, err
	}
	if err := in.open(false); err != nil {
		return nil, err
	}
	return in.shelf.Create(name, d.System())
}
