package ui

import (
	"fmt"
	"slices"
	"strconv"

	"lawfall/game/race"
	"lawfall/game/ui/hud"
	"lawfall/game/ui/input"
	"lawfall/game/ui/paint"
	"lawfall/game/ui/widget"
	"lawfall/game/view"
	"lawfall/gen/art"
)

const lastTurns = 4 // whose messages the end screen repeats

// showEnding opens the screen that says how the run ended.
func (p *play) showEnding() {
	p.endAt, p.screens = 0, nil
	title := "You Have Fallen"
	if p.view.Outcome == view.Won {
		title = "The Law Is Restored"
	}
	buttons := []widget.Button{
		{Label: "New seed", Do: p.reroll, Action: input.NewSeed, Chosen: true},
		{Label: "Retry", Do: p.restart, Action: input.Restart},
		{Label: "Title", Do: p.goHome},
	}
	ending := p.run.Game.Ending()
	p.push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: title, Width: 600, Buttons: buttons}, func(col *widget.Column) {
			p.addFate(col)
			addEpilogue(col, ending)
			p.addTally(col)
			p.addResult(col)
			p.scoreboard().addSplits(col)
			col.Section("The last turns")
			first := slices.IndexFunc(p.hud.Log, func(m hud.Message) bool { return m.Turn > p.view.Turn-lastTurns })
			addMessages(col, p.hud.Log[max(first, len(p.hud.Log)-12, 0):])
			col.Buttons(widget.Button{Label: "Journal", Do: p.showJournal, Action: input.Journal})
		})
	})
	tell(p.host.Announce, title+". "+p.view.Cause)
}

// addFate draws the hero under a red or a golden sky, and the cause.
func (p *play) addFate(col *widget.Column) {
	r, ramp, flank := col.Next(84), art.Blood, widget.Skull
	if p.view.Outcome == view.Won {
		ramp, flank = art.Gold, widget.Star
	}
	col.Shade(r, widget.Shade(ramp, 1).Fade(0.05), widget.Shade(ramp, 1).Fade(0.75))
	col.Fill(r.CutBottom(col.Dot()), widget.Shade(ramp, 2))
	col.Icon(p.stage.HeroIcon(), r, paint.White)
	for _, side := range [...]float64{-84, 84} {
		col.Icon(col.Symbol(flank), paint.Around(r.Centre(), 36, 36).Moved(side, 8), paint.White)
	}
	col.Say(p.view.Cause, col.Body.At(paint.Centre))
}

func (p *play) addTally(col *widget.Column) {
	hero := &p.view.Hero
	figures := [...][2]string{
		{"Time", race.Format(p.run.Time)}, {"Turns", strconv.Itoa(p.view.Turn)}, {"Seals", fmt.Sprintf("%d/%d", hero.Seals, hero.SealsNeeded)},
		{"Kills", strconv.Itoa(hero.Kills)}, {"Gold", strconv.Itoa(hero.Gold)},
	}
	r := col.Next(col.Title.Line() + col.Small.Line())
	for i, figure := range figures {
		part := r.Part(i, len(figures), 4)
		col.Text(figure[1], part.CutTop(col.Title.Line()), col.Title.At(paint.Centre))
		col.Text(figure[0], part, col.Small.At(paint.Centre))
	}
}
