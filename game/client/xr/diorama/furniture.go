package diorama

import (
	"math"
	"sync"

	"lawfall/game/client/paint"
	"lawfall/game/client/xr/space"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
)

// The table is measured in radii of its top.
const (
	rimWidth  = 0.085
	rimHeight = 0.022
)

// Gem is a stone set in the table's rim, which tells north, east, south or west.
type Gem struct {
	At     space.Vector // in radii of the table
	Colour paint.Colour
}

// Gems is the four of them, from the north.
var Gems = func() (gems [4]Gem) {
	for i, colour := range [...]paint.Colour{{1, 0.2, 0.32, 1}, {0.36, 0.86, 0.52, 1}, {0.62, 0.8, 1, 1}, {0.8, 0.56, 1, 1}} {
		gems[i] = Gem{around(float32(2-i), 4).Mul(1 + rimWidth/2).Add(space.V(0, rimHeight+0.014, 0)), colour}
	}
	return gems
}()

// table returns a drum of dark wood with brass lips, on one leg. It is deep enough to hold a chasm.
var table = sync.OnceValue(func() []Quad {
	const sides, outer = 56, 1 + rimWidth
	wood, brass := paint.Colour{0.33, 0.205, 0.14, 1}, paint.Colour{0.80, 0.62, 0.28, 1}
	var b builder
	for _, rings := range [...][]ring{
		{{0.995, -0.22, felt}, {0.995, -0.01, bright(wood, 0.4)}, {1, rimHeight, bright(brass, 0.6)}, {1.012, rimHeight, brass}},
		{{1.012, rimHeight, bright(wood, 0.85)}, {outer - 0.01, rimHeight, bright(wood, 1.15)}},
		{{outer - 0.01, rimHeight, brass}, {outer, rimHeight - 0.014, bright(brass, 0.7)}},
		{{outer, rimHeight - 0.014, bright(wood, 0.9)}, {outer, -0.06, bright(wood, 0.7)}, {1.04, -0.08, bright(wood, 0.35)}, {1.04, -0.22, bright(wood, 0.5)}, {0, -0.22, felt}},
	} {
		b.turn(space.Vector{}, sides, 0.8, rings...)
	}
	b.turn(space.Vector{}, 16, 1, ring{0.4, -0.22, bright(wood, 0.2)}, ring{0.16, -0.6, bright(wood, 0.4)}, ring{0.22, -1.9, bright(wood, 0.45)}, ring{0.6, -2.2, bright(wood, 0.5)})
	for _, gem := range Gems {
		const size = 0.02
		b.turn(gem.At, 4, 0, ring{0, size * 0.7, gem.Colour}, ring{size, 0, gem.Colour}, ring{0, -size * 0.7, gem.Colour})
	}
	return b.quads
})

// addBearings lays an arrowhead on the rim for the goal, and for each foe in sight, that is beyond it.
func addBearings(b *builder, v *view.View, centre space.Vector, radius float32) {
	point := func(at grid.Point, size float32, c paint.Colour) {
		if way := middle(at).Sub(centre.Level()); way.Length() > radius-side/2 {
			on := func(across, out, up float32) space.Vector {
				return space.Yaw(way.Heading()).Turn(space.V(across*size, rimHeight+up*size, -1.02-out*size))
			}
			b.face([4]space.Vector{on(0, 0.3, 0.4), on(-0.6, 0, 0), on(0, 1, 0), on(0, 1, 0)}, white, c, c)
			b.face([4]space.Vector{on(0, 0.3, 0.4), on(0.6, 0, 0), on(0, 1, 0), on(0, 1, 0)}, white, bright(c, 0.8), bright(c, 0.8))
			b.face([4]space.Vector{on(0, 0.3, 0.4), on(0, 0.3, 0.4), on(-0.6, 0, 0), on(0.6, 0, 0)}, white, bright(c, 0.6), bright(c, 0.6))
		}
	}
	if goal := v.Aim(); goal.Known {
		point(goal.At, 0.07, paint.Colour{1, 0.88, 0.36, 1})
	}
	for i := range v.Actors {
		if a := &v.Actors[i]; a.Side == view.Foe {
			point(a.At, 0.05, paint.Colour{0.9, 0.22, 0.2, 1})
		}
	}
}

// room returns the surroundings, in metres from the wearer's head, for the place's light to
// tint: a floor, and a sky behind two ranges of hills, or of a cavern's rocks.
func room(outdoors bool) []Quad {
	const floor, sides = -1.5, 32
	grey := func(level float32) paint.Colour { return paint.Colour{level, level, level, 1} }
	zenith, haze, ground := paint.Colour{0.03, 0.03, 0.06, 1}, paint.Colour{0.27, 0.24, 0.35, 1}, paint.Colour{0.3, 0.24, 0.22, 1}
	if outdoors {
		zenith, haze, ground = paint.Colour{0.17, 0.27, 0.47, 1}, paint.Colour{0.56, 0.58, 0.60, 1}, paint.Colour{0.28, 0.35, 0.22, 1}
	}
	var b builder
	b.turn(space.Vector{}, sides, 0, ring{0, 30, zenith}, ring{22, 18, zenith}, ring{29, 6, mix(zenith, haze, 0.5)}, ring{30, floor, haze})
	b.turn(space.Vector{}, sides, 0, ring{30, floor, mix(ground, haze, 0.4)}, ring{9, floor, times(ground, grey(0.6))}, ring{3, floor, times(ground, grey(0.75))}, ring{0, floor, ground})
	for i, distance := range [...]float32{24, 14} {
		const peaks = 96
		peak := func(step int) space.Vector {
			luck := func(n int) float32 { return float32(seed.Seed(i).At(n, 0).Below(100)) / 100 }
			step %= peaks
			height := luck(step) * luck(step) * 0.34
			if outdoors {
				height = 0.05 + 0.03*float32(math.Sin(float64(step+9*i)*2*math.Pi*float64(5-2*i)/peaks)) + 0.035*luck(step/2) + 0.008*luck(step)
			}
			return around(float32(step), peaks).Add(space.V(0, height, 0)).Mul(distance)
		}
		colour := mix(times(ground, grey(0.6)), haze, 0.5-0.32*float32(i))
		for step := range peaks {
			from, to, down := peak(step), peak(step+1), space.V(0, floor, 0)
			b.face([4]space.Vector{from.Add(down), to.Add(down), from.Level().Add(down), to.Level().Add(down)}, white, colour, mix(colour, times(ground, grey(0.6)), 0.6))
		}
	}
	return b.quads
}

// Beam is what a hand shows of where it points.
type Beam struct {
	Length float32 // in metres, or 0 for a hand that is not pointing
	Hits   bool    // it ends on something
}

// BeadColour is that of the bead at the end of a beam.
var BeadColour = paint.Colour{1, 0.96, 0.86, 1}

// wand returns a hand's pointer, in metres along its aim.
func wand(beam Beam) []Quad {
	brass, light := paint.Colour{0.72, 0.56, 0.27, 1}, paint.Colour{1, 0.9, 0.6, 1}
	var b builder
	b.turn(space.Vector{}, 6, 1, ring{0, -0.07, brass}, ring{0.006, -0.06, bright(brass, 0.5)}, ring{0.004, 0, brass}, ring{0, 0.02, light})
	if beam.Length > 0.02 {
		b.turn(space.Vector{}, 4, 0, ring{0.001, 0.02, light.Fade(0.6)}, ring{0.0007, beam.Length, light.Fade(0.12)})
	}
	if size := 0.002 + 0.003*beam.Length; beam.Hits {
		b.turn(space.V(0, beam.Length, 0), 6, 0, ring{0, size, BeadColour}, ring{size, 0, BeadColour}, ring{0, -size, BeadColour})
	}
	return b.quads
}
