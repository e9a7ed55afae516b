package overworld

import (
	"lawfall/gen/grid"
	"lawfall/gen/noise"
)

// Weather is what the sky is doing.
type Weather uint8

// The kinds of weather.
const (
	Clear Weather = iota
	Rain
	Snow
	Fog
)

// Falls reports whether it is rain or snow.
func (w Weather) Falls() bool { return w == Rain || w == Snow }

// String returns the weather's name.
func (w Weather) String() string { return [...]string{"clear", "rain", "snow", "fog"}[w] }

const (
	frontSize  = 220 // tiles across
	windTurns  = 4   // for a front to drift one tile
	fairTurns  = 150 // at the start of a run, over which the weather comes on
	snowHeight = 2700
)

// Weather returns the weather at a tile on a turn. Fronts drift on the world's own
// wind. Rain falls as snow on the heights, and every run begins under a clear sky.
func (l *Land) Weather(at grid.Point, turn int) Weather {
	sky := l.Seed.Nth(-4)
	p := at.Sub(grid.Dir(sky.Below(int(grid.Dirs))).Offset().Mul(turn / windTurns))
	damp := noise.New(sky, frontSize).At(p.X, p.Y) * min(turn, fairTurns) / fairTurns
	switch {
	case damp < -noise.One*2/3:
		return Fog
	case damp < noise.One/2:
		return Clear
	case l.HeightAt(at) >= snowHeight:
		return Snow
	}
	return Rain
}
