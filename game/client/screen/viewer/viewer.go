// Package viewer is the mode in which a recording is watched.
package viewer

import (
	"slices"
	"time"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/screen"
	"lawfall/game/client/screen/racing"
	"lawfall/game/client/widget"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/grid"
)

// Given is what a viewer needs from the app.
type Given struct {
	Screens *screen.Stack
	Scene   screen.Scene
	Sharing *racing.Sharing

	Zoom  func(steps int)
	Race  func(...*replay.Recording)
	Title func()
}

// Viewer plays a recording, with controls to pause and seek.
type Viewer struct {
	Given
	timing *screen.Timing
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

// New puts a recording's first turn on stage.
func New(given Given, player *replay.Player) *Viewer {
	timing := given.Screens.Timing
	v := &Viewer{Given: given, timing: timing, player: player, speed: usualSpeed, ticked: timing.Now, loading: true}
	v.hud = hud.HUD{Stage: v.Scene.Stage, Seed: player.Settings.Seed.String(), CopySeed: func() { v.Sharing.CopyReplay(player.Recording) }}
	v.Scene.Stage.Cut(v.seen(), timing.Now)
	v.show(player.Game.Opening())
	return v
}

func (v *Viewer) seen() *view.View {
	if v.allSeeing {
		return v.player.Game.Omniscient()
	}
	return v.player.Game.View()
}

func (v *Viewer) show(events []view.Event) {
	seen := v.seen()
	v.Scene.Stage.Show(seen, events, v.timing.Now)
	v.hud.Show(seen, events, v.timing.Now)
	v.Scene.Hear(seen, events)
	v.timing.Stale = true
}

// Tick plays the turns that are due. Call it every frame.
func (v *Viewer) Tick() {
	passed := v.timing.Now - v.ticked
	v.ticked = v.timing.Now
	v.load()
	if v.paused || v.Screens.Open() || v.timing.Unwatched {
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
	v.timing.Touched = v.timing.Now
}

// load plays ahead for a part of each frame, which verifies the run and makes seeking quick.
func (v *Viewer) load() {
	const batch = 32 // turns
	for began := time.Now(); v.loading && time.Since(began) < loadingShare; v.timing.Stale = true {
		if v.loading = v.player.Load(batch); v.player.Fault != nil {
			v.Screens.Alert("This Recording Is Not True", english.Capital(v.player.Fault.Error()))
		}
	}
}

func (v *Viewer) pause(paused bool) {
	if v.paused, v.timing.Stale = paused, true; !paused && v.player.Turn == v.player.Turns {
		v.jump(0)
	}
	v.clock = v.player.TimeAt(v.player.Turn)
}

// jump goes to a turn with no animation and no messages.
func (v *Viewer) jump(turn int) {
	v.player.Seek(turn)
	v.hud = hud.HUD{Stage: v.hud.Stage, Seed: v.hud.Seed, CopySeed: v.hud.CopySeed}
	v.Scene.Stage.Cut(v.seen(), v.timing.Now-time.Second) // As if long ago, so that scrubbing does not flicker.
	v.show(nil)
}

// seek goes to a turn and plays on from there if it was playing.
func (v *Viewer) seek(turn int) {
	v.jump(turn)
	if v.clock = v.player.TimeAt(v.player.Turn); v.player.Turn == v.player.Turns {
		v.pause(true)
	}
}

// step pauses, and goes one turn either way.
func (v *Viewer) step(by int) {
	if by < 0 {
		v.jump(v.player.Turn - 1)
	} else if events, ok := v.player.Step(); ok {
		v.show(events)
	}
	v.pause(true)
}

// skip goes to the next split or the one before, or else to the end or the start.
func (v *Viewer) skip(by int) {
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

func (v *Viewer) hasten(by int) { v.speed = grid.Clamp(v.speed+by, 0, len(speeds)-1) }

func (v *Viewer) toggleSight() {
	v.allSeeing = !v.allSeeing
	v.show(nil)
}

// Handle takes an event that no widget did.
func (v *Viewer) Handle(e input.Event) {
	switch {
	case e.Kind == input.Wheel && e.By.Y > 0, e.Action == input.ZoomIn:
		v.Zoom(1)
	case e.Kind == input.Wheel, e.Action == input.ZoomOut:
		v.Zoom(-1)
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
func (v *Viewer) showMenu() {
	r := v.player.Recording
	buttons := []widget.Button{
		{Label: "Race this run", Do: func() { v.Race(r) }, Chosen: true}, {Label: "Title", Do: v.Title},
	}
	v.Screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: v.heading(), Width: 520, Buttons: buttons}, func(col *widget.Column) {
			racing.AddCategory(col, &r.Result)
			col.Buttons(widget.Button{Label: "Copy replay", Do: v.hud.CopySeed}, widget.Button{Label: "Save file", Do: func() { v.Sharing.SaveFile(r) }})
			if len(r.Splits) > 0 {
				col.Section("Jump to")
			}
			for _, split := range r.Splits {
				col.Row(widget.Row{
					Label: english.Capital(split.Name(v.player.Game.Plan)), Note: racing.Board{Result: &r.Result}.Reading(split.Time, split.Turn),
					Do: func() { v.Screens.Pop(); v.seek(split.Turn) },
				})
			}
			col.Say("The game checks every move and the turn count. The time, the name and the kind of seed are the runner's own word.", c.Small)
		})
	})
}
