package bot

import (
	"lawfall/game"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

const (
	ditherReach  = 3  // tiles
	ditherTurns  = 40 // spent within that reach, attacking nothing
	pressOnTurns = 30
)

// dither notices a bot that is torn between two aims, as when each is in sight
// only from the tile that the other leads to. It then presses on for a while.
type dither struct {
	about        grid.Point
	since        int
	pressOnUntil int
}

func (d *dither) note(v *view.View, cmd game.Command) {
	attacks := cmd.Verb == game.Move && v.Strikes(cmd.Dir) != nil && v.Strikes(cmd.Dir).Takes > 0 || cmd.Target != grid.Point{}
	switch {
	case attacks || v.Hero.At.Dist(d.about) > ditherReach:
		d.about, d.since = v.Hero.At, v.Turn
	case v.Turn-d.since >= ditherTurns:
		d.pressOn(v)
	}
}

func (d *dither) pressOn(v *view.View) { d.since, d.pressOnUntil = v.Turn, v.Turn+pressOnTurns }

func (d *dither) pressesOn(v *view.View) bool { return v.Turn < d.pressOnUntil }
