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

// importRules applies a house-rule file to a campaign, which is created if need be.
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
	command := domain.Command{Verb: domain.ImportRules, Rules: &rules, Value: domain.Switch(flags.replace)}
	result, err := d.Try(command)
	if err != nil {
		return report{}, inFile(sources[0].name, err)
	}
	closing := text.M("cli.dry-run")
	if !flags.dryRun {
		d, err = in.openOrCreate(flags.campaign, d.System())
		if err != nil {
			return report{}, err
		}
		if _, err := d.Do(command); err != nil {
			return report{}, err
		}
		closing = text.M("cli.house.imported", flags.campaign)
	}

	out := houseRulesJSON{
		System:  rules.System,
		Options: len(rules.Options),
		Notes:   len(rules.Notes),
		Entries: len(rules.Entries),
	}
	lines := []string{in.say("house.holds", out.Options, out.Notes, out.Entries)}
	for _, change := range desk.Variations(d.System(), result.World.Campaign) {
		lines = append(lines, "  "+in.Say(change))
	}
	return report{json: out, lines: append(lines, in.Say(closing))}, nil
}

// rulesDestination returns the campaign's desk if it is stored, or else a scratch one.
func (in *invocation) rulesDestination(flags importFlags, rules domain.HouseRules) (*desk.Desk, error) {
	if flags.campaign != "" {
		if d, err := in.findCampaign(flags.campaign, flags.access()); d != nil || err != nil {
			return d, err
		}
	}
	system, err := in.shelf.System(cmp.Or(domain.SystemID(flags.system), rules.System))
	if err != nil {
		return nil, err
	}
	return in.shelf.Scratch(system), nil
}

// openOrCreate opens the campaign of that name, or creates it for the system.
func (in *invocation) openOrCreate(name string, system domain.System) (*desk.Desk, error) {
	if stored, err := in.findCampaign(name, readWrite); stored != nil || err != nil {
		return stored, err
	}
	return in.createCampaign(name, system)
}
