package ui

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/run/race"
	"lawfall/game/view"
	"lawfall/gen/art"
	"lawfall/gen/seed"
)

const lastTurns = 6 // whose messages the end screen repeats

// showEnding opens the screen that says how the run ended.
func (p *play) showEnding() {
	sudden := p.endAt != 0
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
			if p.view.Outcome == view.Died {
				p.addLastTurns(col)
			}
			p.addResult(col)
			if p.scoreboard().addSplits(col); p.view.Outcome == view.Won {
				p.addLastTurns(col)
			}
			col.Buttons(widget.Button{Label: "Journal", Do: p.showJournal, Action: input.Journal})
		})
	}).grab = p.ignoreFlurry(sudden)
	tell(p.host.Announce, title+". "+p.view.Cause)
}

// ignoreFlurry swallows the key that waits and, if the screen came unasked, whatever the
// player goes on pressing without a break. Those were meant for the fight, not for a new run.
func (p *play) ignoreFlurry(going bool) func(input.Event) bool {
	const lull = 500 * time.Millisecond
	last := p.touched
	return func(e input.Event) bool {
		if e.Kind != input.Press && e.Kind != input.Tap || e.Action == input.Restart || e.Action == input.NewSeed {
			return false
		}
		going, last = going && p.now-last < lull, p.now
		return going || e.Action == input.Wait
	}
}

func (p *play) addLastTurns(col *widget.Column) {
	const most = 8 // messages
	last := slices.DeleteFunc(slices.Clone(p.hud.Log), func(m hud.Message) bool {
		return m.Turn <= p.view.Turn-lastTurns || m.Tone == view.Story || m.Text == p.view.Cause
	})
	if len(last) > 0 {
		col.Section("The last turns")
		addMessages(col, last[max(len(last)-most, 0):])
	}
}

// addFate draws the hero under a red or a golden sky, and the cause.
func (p *play) addFate(col *widget.Column) {
	r, ramp, flank, tint := col.Next(min(104, col.Screen.H/6)), art.Blood, widget.Skull, widget.Shade(art.Ice, 1).Fade(0.85)
	if p.view.Outcome == view.Won {
		ramp, flank, tint = art.Gold, widget.Star, paint.White
	}
	col.Shade(r, widget.Shade(ramp, 1).Fade(0.05), widget.Shade(ramp, 1).Fade(0.75))
	col.Fill(r.CutBottom(col.Dot()), widget.Shade(ramp, 2))
	for i := range seed.Seed(40) { // Embers, or gold dust.
		at, side := paint.Pt(r.X+r.W*float64(i.Child("x").Below(98)+1)/100, r.Y+r.H*float64(i.Child("y").Below(90)+5)/100), col.Dot()*float64(1+i%2)
		col.Fill(paint.Around(at, side, side), widget.Shade(ramp, 3).Fade((at.Y-r.Y)/r.H))
	}
	col.Icon(p.stage.HeroIcon(), r, tint)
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
	spare := r.W
	for _, figure := range figures {
		spare -= max(col.Width(figure[1], col.Title), col.Width(figure[0], col.Small))
	}
	for _, figure := range figures {
		part := r.CutLeft(max(col.Width(figure[1], col.Title), col.Width(figure[0], col.Small)) + spare/float64(len(figures)))
		col.Text(figure[1], part.CutTop(col.Title.Line()), col.Title.At(paint.Centre))
		col.Text(figure[0], part, col.Small.At(paint.Centre))
	}
}
