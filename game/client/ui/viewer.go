package ui

import (
	"slices"
	"time"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/widget"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/grid"
)

// viewer is the mode in which a recording is watched.
type viewer struct {
	*App
	player *replay.Player
	hud    hud.HUD

	paused    bool
	speed     int           // an index into speeds
	clock     time.Duration // the run's, as far as it has been shown
	ticked    time.Duration
	allSeeing bool
	loading   bool
	dragged   float64 // how far along the timeline a drag has come
}

// speeds is the viewer's, in quarters of the run's own.
var speeds = [...]int{1, 2, 4, 8, 16, 32, 64, 128}

const (
	usualSpeed   = 2
	longestPause = 2 * time.Second       // that is sat through; the rest of a runner's pause is skipped
	loadingShare = 30 * time.Millisecond // of a frame
	mostAnimated = 6                     // turns in a frame; more are jumped
)

func (a *App) view(player *replay.Player) {
	a.dress(player.Game.Content)
	v := &viewer{App: a, player: player, speed: usualSpeed, ticked: a.now, loading: true}
	a.enter(v)
	a.Speaker.Begin(player.Game.Plan)
	v.hud = hud.HUD{Stage: a.stage, Seed: player.Settings.Seed.String(), CopySeed: func() { a.copyReplay(player.Recording) }}
	a.stage.Cut(v.seen(), a.now)
	v.show(player.Game.Opening())
	tell(a.host.SetLink, player.Link(a.site()))
}

func (v *viewer) status() Status { return statusOf(v.player.Game) }

func (v *viewer) leave() {}

func (v *viewer) seen() *view.View {
	if v.allSeeing {
		return v.player.Game.Omniscient()
	}
	return v.player.Game.View()
}

func (v *viewer) show(events []view.Event) {
	seen := v.seen()
	v.stage.Show(seen, events, v.now)
	v.hud.Show(seen, events, v.now)
	v.hear(seen, events)
	v.stale = true
}

func (v *viewer) tick() {
	passed := v.now - v.ticked
	v.ticked = v.now
	v.load()
	if v.paused || len(v.screens) > 0 || v.display.unwatched() {
		return
	}
	p := v.player
	v.clock = max(v.clock+min(passed, time.Second)*time.Duration(speeds[v.speed])/4, p.TimeAt(p.Turn+1)-longestPause)
	due := min(p.TurnAt(v.clock), p.Loaded())
	if due > p.Turn+mostAnimated {
		v.jump(due - 1)
	}
	for p.Turn < due {
		events, _ := p.Step()
		v.show(events)
	}
	if p.Turn == p.Loaded() && !v.loading {
		v.pause(true)
	}
	v.touched = v.now
}

// load plays ahead for a part of each frame, which verifies the run and makes seeking quick.
func (v *viewer) load() {
	const batch = 32 // turns
	for began := time.Now(); v.loading && time.Since(began) < loadingShare; v.stale = true {
		if v.loading = v.player.Load(batch); v.player.Fault != nil {
			v.alert("This Recording Is Not True", words.Capital(v.player.Fault.Error()))
		}
	}
}

func (v *viewer) pause(paused bool) {
	if v.paused, v.stale = paused, true; !paused && v.player.Turn == v.player.Turns {
		v.jump(0)
	}
	v.clock = v.player.TimeAt(v.player.Turn)
}

// jump goes to a turn with no animation and no messages.
func (v *viewer) jump(turn int) {
	v.player.Seek(turn)
	v.hud = hud.HUD{Stage: v.hud.Stage, Seed: v.hud.Seed, CopySeed: v.hud.CopySeed}
	v.stage.Cut(v.seen(), v.now-time.Second) // As if long ago, so that scrubbing does not flicker.
	v.show(nil)
}

// seek goes to a turn and plays on from there if it was playing.
func (v *viewer) seek(turn int) {
	v.jump(turn)
	if v.clock = v.player.TimeAt(v.player.Turn); v.player.Turn == v.player.Turns {
		v.pause(true)
	}
}

// step pauses, and goes one turn either way.
func (v *viewer) step(by int) {
	if by < 0 {
		v.jump(v.player.Turn - 1)
	} else if events, ok := v.player.Step(); ok {
		v.show(events)
	}
	v.pause(true)
}

// skip goes to the next split or the one before, or else to the end or the start.
func (v *viewer) skip(by int) {
	const grace = 10 // turns after a split in which going back passes over it
	stops := []int{0}
	for _, split := range v.player.Splits {
		stops = append(stops, split.Turn)
	}
	stops = append(stops, v.player.Turns)
	next, _ := slices.BinarySearch(stops, v.player.Turn+1)
	if by < 0 {
		next, _ = slices.BinarySearch(stops, v.player.Turn-grace)
		next--
	}
	v.seek(stops[grid.Clamp(next, 0, len(stops)-1)])
}

func (v *viewer) hasten(by int) { v.speed = grid.Clamp(v.speed+by, 0, len(speeds)-1) }

func (v *viewer) toggleSight() {
	v.allSeeing = !v.allSeeing
	v.show(nil)
}

func (v *viewer) handle(e input.Event) {
	switch {
	case e.Kind == input.Wheel && e.By.Y > 0, e.Action == input.ZoomIn:
		v.zoom(1)
	case e.Kind == input.Wheel, e.Action == input.ZoomOut:
		v.zoom(-1)
	case e.Kind == input.Tap, e.Action == input.Confirm, e.Action == input.Wait:
		v.pause(!v.paused)
	case e.Control == "End":
		v.seek(v.player.Turns)
	case e.Control == "Home":
		v.seek(0)
	case e.Control == "PageUp", e.Action == input.Skill:
		v.skip(-1)
	case e.Control == "PageDown", e.Action == input.Fire:
		v.skip(1)
	case e.Action == input.West, e.Action == input.East:
		dir, _ := e.Action.Dir()
		v.step(dir.Offset().X)
	case e.Action == input.North, e.Action == input.South:
		dir, _ := e.Action.Dir()
		v.hasten(-dir.Offset().Y)
	case e.Action == input.Back, e.Action == input.Menu, e.Action == input.Next:
		v.showMenu()
	}
}

// showMenu opens the run's result, with a way to each split.
func (v *viewer) showMenu() {
	r := v.player.Recording
	buttons := []widget.Button{
		{Label: "Race this run", Do: func() { v.race(r) }, Chosen: true}, {Label: "Title", Do: v.goHome},
	}
	v.push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: v.heading(), Width: 520, Buttons: buttons}, func(col *widget.Column) {
			addCategory(col, &r.Result)
			col.Buttons(widget.Button{Label: "Copy replay", Do: v.hud.CopySeed}, widget.Button{Label: "Save file", Do: func() { v.saveRecording(r) }})
			if len(r.Splits) > 0 {
				col.Section("Jump to")
			}
			for _, split := range r.Splits {
				col.Row(widget.Row{
					Label: words.Capital(split.Name(v.player.Game.Plan)), Note: scoreboard{Result: &r.Result}.reading(split.Time, split.Turn),
					Do: func() { v.pop(); v.seek(split.Turn) },
				})
			}
			col.Say("The game checks every move and the turn count. The time, the name and the kind of seed are the runner's own word.", c.Small)
		})
	})
}
