package forecast

import (
	"fmt"
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui"
)

const riskColumnWidth = 104

// percentOf returns a count as a percentage of all the fights.
func percentOf(f desk.Forecast, count int) string { return fmt.Sprintf("%.0f%%", 100*f.Chance(count)) }

func (d *dialog) marginOfError(f desk.Forecast, count int) string {
	return d.T("margin", fmt.Sprintf("%.1f", 100*f.Margin(count)))
}

// winChance draws how often the party won, over a bar of wins, draws and losses.
func (d *dialog) winChance(f desk.Forecast) kit.Node {
	headline := kit.Row(
		kit.Text(percentOf(f, f.Wins)).Size(44).Bold().Colour(kit.Accent),
		kit.Col(kit.Text(d.T("party-wins")).Bold(), kit.Note(d.marginOfError(f, f.Wins))),
	).Gap(12)
	bar := kit.Drawing(0, 12, func(p *kit.Painter, r kit.Rect) {
		fillUpTo := func(count int, colour kit.Colour) {
			p.Fill(kit.Rect{X: r.X, Y: r.Y, W: r.W * float32(f.Chance(count)), H: r.H}, colour, 0)
		}
		fillUpTo(f.Runs, kit.Red)
		fillUpTo(f.Wins+f.Draws, kit.Wall)
		fillUpTo(f.Wins, kit.Blue)
	})
	losses := f.Runs - f.Wins - f.Draws
	legend := d.T("win-draw-lose", percentOf(f, f.Wins), percentOf(f, f.Draws), percentOf(f, losses))
	return kit.Col(headline, bar, kit.Note(legend)).Gap(4)
}

// lengthChart draws how many fights took each number of rounds.
func (d *dialog) lengthChart(f desk.Forecast) kit.Node {
	const leastBars, mostLabels, labelWidth, labelHeight = 8, 12, 30, 16
	longest := len(f.Rounds) - 1
	for longest > leastBars && f.Rounds[longest] == 0 {
		longest--
	}
	labelEvery := longest/mostLabels + 1
	mostFights := float32(slices.Max(f.Rounds[:]))

	bars := kit.Drawing(0, 130, func(p *kit.Painter, r kit.Rect) {
		width := r.W / float32(longest)
		baseline := r.Y + r.H - labelHeight
		for rounds := 1; rounds <= longest; rounds++ {
			x := r.X + width*float32(rounds-1)
			height := (r.H - labelHeight) * float32(f.Rounds[rounds]) / mostFights
			p.Fill(kit.Rect{X: x + 1, Y: baseline - height, W: width - 2, H: height}, kit.Accent, 2)
			if rounds%labelEvery == 0 {
				label := kit.Note(strconv.Itoa(rounds)).Size(11).Centre()
				p.Draw(label, kit.Rect{X: x + width/2 - labelWidth/2, Y: baseline, W: labelWidth, H: labelHeight})
			}
		}
	})
	return kit.Col(kit.Caption(d.T("mean-rounds", fmt.Sprintf("%.1f", f.MeanRounds()))), bars).Gap(4)
}

// riskTable draws how often each combatant fell and died, the party first.
func (d *dialog) riskTable(f desk.Forecast) *kit.Box {
	heading := kit.Row(
		kit.Spacer(),
		kit.FixedWidth(riskColumnWidth, kit.Caption(d.T("falls"))),
		kit.FixedWidth(riskColumnWidth, kit.Caption(d.T("dies"))),
	).Gap(10)
	table := kit.Col(heading).Gap(4)
	for _, side := range []domain.Side{domain.Party, domain.Foes} {
		for _, risk := range f.Characters {
			if risk.Side == side {
				table.Add(d.riskRow(f, risk))
			}
		}
	}
	return table
}

func (d *dialog) riskRow(f desk.Forecast, risk desk.Risk) kit.Node {
	cell := func(count int, colour kit.Colour) kit.Node {
		number := kit.FixedWidth(38, kit.Text(percentOf(f, count)).Size(13).Right())
		row := kit.Row(kit.Grow(kit.Bar(count, f.Runs, colour, 6)), number)
		return row.Gap(4).Width(riskColumnWidth).Hint(d.marginOfError(f, count))
	}
	who := d.plan.World.Character(risk.Who)
	face := d.Images.Face(who)
	face.Colour = ui.SideColour(risk.Side)
	return kit.Row(
		face.Disc(22),
		kit.Grow(kit.Text(d.Say(who.Title())).Size(13)),
		cell(risk.Falls, kit.Accent),
		cell(risk.Deaths, kit.Red),
	).Gap(10)
}
