package viewer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/screen/racing"
	"lawfall/game/client/widget"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/gen/art"
)

// The viewer's symbols.
var (
	playSymbol  = &widget.Symbol{Template: `**...... ****.... ******.. ******** ******** ******.. ****.... **......`}
	pauseSymbol = &widget.Symbol{Template: `***..*** ***..*** ***..*** ***..*** ***..*** ***..*** ***..*** ***..***`}
	backSymbol  = &widget.Symbol{Template: `**.....* **...*** **.***** ******** ******** **.***** **...*** **.....*`}
	onSymbol    = &widget.Symbol{Template: `*.....** ***...** *****.** ******** ******** *****.** ***...** *.....**`}
	eyeSymbol   = &widget.Symbol{Template: `...****... .**....**. *...**...* *...**...* .**....**. ...****...`}
)

func (v *Viewer) heading() string {
	return cmp.Or(v.player.Runner, "A runner") + " " + race.Headline(&v.player.Result)
}

// DrawMap fills the map's layer.
func (v *Viewer) DrawMap(c *widget.Context) { v.Scene.Draw(c, c.Screen.Centre().Sub(paint.Pt(0, 24))) }

// Draw draws the panels and the controls.
func (v *Viewer) Draw(c *widget.Context) {
	v.hud.Around, v.hud.Menu = v.showMenu, v.showMenu
	room, area := v.hud.Draw(c), c.Screen.Inset(hud.Margin, hud.Margin)
	if !hud.Compact(c) {
		v.drawTimer(c, &room.Right)
	}
	if v.drawControls(c, &area); !v.Screens.Open() {
		space := v.hud.Share(c, room, area.Bottom()-hud.Margin, nil)
		v.hud.DrawStatuses(c, space)
		v.hud.DrawLog(c, space)
		v.hud.DrawBanner(c, space)
	}
}

// drawTimer shows the run as it stood at the turn on screen.
func (v *Viewer) drawTimer(c *widget.Context, column *paint.Rect) {
	sofar := v.player.Result
	sofar.Turns = v.player.Turn
	sofar.Splits = slices.DeleteFunc(slices.Clone(sofar.Splits), func(s replay.Split) bool { return s.Turn > sofar.Turns })
	clock := race.Format(sofar.Time)
	if sofar.Time == 0 {
		clock = "Replay"
	} else if sofar.Turns < v.player.Turns { // A recording knows only the second of each move.
		clock, _, _ = strings.Cut(race.Format(v.clock), ".")
	}
	r := racing.Board{Result: &sofar, Plan: v.player.Game.Plan}.Draw(c, column, clock, c.Magic, true)
	c.Add(widget.Target{Label: "Splits", Rect: r, Do: v.showMenu, Aside: true})
	if !v.paused {
		c.Redraw(time.Second / 4)
	}
}

// drawControls draws the heading, the timeline and the buttons: in one row if they fit, and else in two.
func (v *Viewer) drawControls(c *widget.Context, area *paint.Rect) {
	const gap, side = 3, widget.Reach
	rows := 2.0
	if hud.Narrow(c) {
		rows++
	}
	strip := area.CutBottom(rows*(side+gap) + 14)
	r := c.Panel(paint.Around(strip.Centre(), min(strip.W, 860), strip.H)).Inset(-3, 0)
	v.drawTimeline(c, r.CutTop(side))
	r.CutTop(gap)
	row := r.CutTop(side)
	last := &row
	if r.CutTop(gap); hud.Narrow(c) {
		last = &r
	}
	button := func(r paint.Rect, b widget.Button) { b.Aside = true; c.Button(r, b) }
	button(last.CutRight(88), widget.Button{Label: "Menu", Action: input.Back, Do: v.showMenu})
	last.CutRight(gap)
	challenge := widget.Button{Label: "Race this run", Action: input.Restart, Chosen: true, Do: func() { v.Race(v.player.Recording) }}
	button(last.CutRight(min(c.ButtonWidth(challenge), max(last.W-6*(side+gap), 130))), challenge)
	last.CutRight(gap)

	toggle := widget.Button{Label: "Pause", Tip: "Space.", Icon: c.Symbol(pauseSymbol), Do: func() { v.pause(!v.paused) }}
	if v.paused {
		toggle.Label, toggle.Icon = "Play", c.Symbol(playSymbol)
	}
	for _, b := range []widget.Button{
		{Label: "Last split", Tip: "Page Up. Home goes to the start.", Icon: c.Symbol(backSymbol), Do: func() { v.skip(-1) }},
		{Label: "Step back", Tip: "The left arrow.", Icon: c.Symbol(widget.Earlier), Do: func() { v.step(-1) }},
		toggle,
		{Label: "Step on", Tip: "The right arrow.", Icon: c.Symbol(widget.Later), Do: func() { v.step(1) }},
		{Label: "Next split", Tip: "Page Down. End goes to the last turn.", Icon: c.Symbol(onSymbol), Do: func() { v.skip(1) }},
		{Label: "See all", Tip: "Shows what the runner could not see.", Icon: c.Symbol(eyeSymbol), Action: input.Examine, Do: v.toggleSight, Chosen: v.allSeeing},
	} {
		b.Aside = true
		c.Slot(row.CutLeft(side), b, "")
		row.CutLeft(gap)
	}
	speed := fmt.Sprintf("%g×", float64(speeds[v.speed])/4)
	button(last.CutLeft(min(last.W, 70)), widget.Button{Label: speed, Tip: "The up and down arrows set the speed.", Do: func() { v.speed = (v.speed + 1) % len(speeds) }})
}

// drawTimeline draws the run's length with its splits. A tap or a drag on it seeks.
func (v *Viewer) drawTimeline(c *widget.Context, r paint.Rect) {
	p, whole := v.player, r
	top := r.CutTop(c.Small.Line()).Inset(4, 0)
	state, colour := "moves verified", c.Good
	if v.loading {
		state, colour = "checking…", c.Dim
	} else if p.Fault != nil {
		state, colour = "does not verify", c.Bad
	}
	c.Text(state, top.CutRight(c.Width(state, c.Small)+8), c.Small.In(colour).At(paint.Right))
	c.Text(v.heading(), top, c.Small.In(c.Plain))

	track := paint.Around(r.Centre(), r.W-16, 10)
	share := func(turn int) float64 { return float64(turn) / float64(max(p.Turns, 1)) }
	c.Bar(track, share(p.Turn), 0, art.Ice)
	for _, split := range p.Splits {
		c.Fill(paint.Around(paint.Pt(track.X+track.W*share(split.Turn), track.Centre().Y), 2*c.Dot(), 16), c.Gold)
	}
	c.Plate(paint.Around(paint.Pt(track.X+track.W*share(p.Turn), track.Centre().Y), 11, 22), c.Plain, c.Plain)
	c.Add(widget.Target{Label: "Timeline", Rect: whole, Gesture: func(e input.Event) {
		switch e.Kind {
		case input.Drag:
			v.dragged += e.By.X
		case input.Tap, input.Swipe:
			v.dragged = e.By.X
			defer func() { v.dragged = 0 }()
		default:
			return
		}
		v.seek(int((e.At.X+v.dragged-track.X)/track.W*float64(p.Turns) + 0.5))
	}})
}
