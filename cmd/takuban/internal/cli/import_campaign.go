package cli

import (
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// restore adds a campaign file as a new campaign, under --campaign or its own name.
func (in *invocation) restore(flags importFlags, found domain.Imported) (report, error) {
	world, system, err := in.shelf.Unpack(found)
	if err != nil {
		return report{}, err
	}
	if plays := system.Info().ID; flags.system != "" && string(plays) != flags.system {
		return report{}, text.Fail("cli.other-system", world.Campaign.Name, plays, flags.system)
	}
	if !flags.dryRun {
		if err := in.open(false); err != nil {
			return report{}, err
		}
		// A script that names the campaign goes on to use that name.
		if taken, _ := in.shelf.Named(flags.campaign); taken != nil {
			return report{}, text.Fail("campaign.name-taken", taken.Name)
		}
		d, err := in.shelf.Restore(found.Campaigns[0], flags.campaign)
		if err != nil {
			return report{}, err
		}
		world = d.World()
	}
	var arrivals []desk.Arrival
	for _, c := range world.Characters(nil) {
		arrivals = append(arrivals, desk.Arrival{Who: c.ID})
	}
	r := in.importReport(
		system,
		found,
		desk.Result{World: world, Intake: desk.Intake{Arrivals: arrivals}},
		flags.dryRun,
	)
	if !flags.dryRun {
		r.lines = append(r.lines, in.Say(text.M("archive.restored", world.Campaign.Name)))
	}
	return r, nil
}
