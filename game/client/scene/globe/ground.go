// Package globe draws a planet, for the game's screens and for the map command alike. It keeps the ground that
// it has looked at on the faces of a cube, in tiles of as many levels as the zoom needs.
package globe

import (
	"image/color"
	"math"

	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/noise"
	"lawfall/gen/overworld"
	"lawfall/gen/planet"
)

// Globe is a planet's picture. Keep it for as long as the planet is shown.
type Globe struct {
	Planet *planet.Planet
	Dye    func(planet.Vec) color.NRGBA // if set before it is looked at, gives a field's colours in place of the ground's

	clouds [3]noise.Solid
	tiles  map[tileKey]*tile
	shapes map[planet.Cell]planet.Shape
}

// New returns a planet's globe. Nothing is worked out until it is looked at.
func New(p *planet.Planet) *Globe {
	g := &Globe{Planet: p, tiles: map[tileKey]*tile{}, shapes: map[planet.Cell]planet.Shape{}}
	for i := range g.clouds {
		g.clouds[i] = noise.NewSolid(p.Seed.Child("clouds").Nth(i), 23-i*3/2-i)
	}
	return g
}

const (
	tileShift = 4
	tileSide  = 1 << tileShift // texels
	mostTiles = 4000           // that are kept: about 10 MB
)

// tileKey names a tile. A face has 1<<level of them a side.
type tileKey struct{ face, level, x, y int32 }

type tile [tileSide * tileSide]texel

type texel struct {
	colour color.NRGBA // of the ground or the sea, with its hills shaded
	falls  int16       // when the law does, in parts of a day
	cloud  uint8
	sea    bool
}

// onCube returns the face that a direction meets and where, from 0 to 1. Texels are spread so that all are about as large.
func onCube(d Dir) (face int, u, v float64) {
	for axis := 1; axis < 3; axis++ {
		if math.Abs(d[axis]) > math.Abs(d[face]) {
			face = axis
		}
	}
	across := 1 / math.Abs(d[face])
	spread := func(t float64) float64 { return min((t*(4-math.Abs(t))/3+1)/2, 0.9999999) }
	u, v = spread(d[(face+1)%3]*across), spread(d[(face+2)%3]*across)
	if d[face] < 0 {
		face += 3
	}
	return face, u, v
}

// offCube is the inverse of onCube. It allows a little beyond a face's edge.
func offCube(face int, u, v float64) (d Dir) {
	gather := func(t float64) float64 { return math.Copysign(2-math.Sqrt(4-3*min(math.Abs(2*t-1), 1.3)), 2*t-1) }
	d[face%3], d[(face+1)%3], d[(face+2)%3] = float64(1-face/3*2), gather(u), gather(v)
	return d.unit()
}

// keyOf returns the tile of a level that holds a spot of a face, and which of its texels that is.
func keyOf(face int, u, v float64, level int) (tileKey, int) {
	side := float64(int(tileSide) << level)
	x, y := int32(u*side), int32(v*side)
	return tileKey{int32(face), int32(level), x >> tileShift, y >> tileShift}, int(y&(tileSide-1)<<tileShift | x&(tileSide-1))
}

// tile returns one, and works it out if it is not kept.
func (g *Globe) tile(key tileKey) *tile {
	if t := g.tiles[key]; t != nil {
		return t
	}
	const span = tileSide + 1
	var heights [span * span]int
	var dirs [span * span]Dir
	t, side := new(tile), float64(int(tileSide)<<key.level)
	grain := int(4 * planet.Radius / side) // two texels; smaller hills would only speckle
	for i := range heights {
		x, y := i%span, i/span
		dirs[i] = offCube(int(key.face), (float64(int(key.x)*tileSide+x)+0.5)/side, (float64(int(key.y)*tileSide+y)+0.5)/side)
		at := dirs[i].Vec()
		crust := g.Planet.Crust(at)
		if heights[i] = g.Planet.Height(at, crust, grain); x < tileSide && y < tileSide {
			t[y*tileSide+x] = g.sample(at, crust, heights[i])
		}
	}
	for i := range t {
		if at := i/tileSide*span + i%tileSide; !t[i].sea {
			east, north := dirs[at].compass()
			sun := north.sub(east) // Hills are lit from the north-west, whichever way the tile lies.
			rise := func(next int) float64 {
				return float64(max(heights[next], overworld.SeaHeight)-heights[at]) * dirs[next].sub(dirs[at]).unit().dot(sun)
			}
			t[i].colour = shaded(t[i].colour, 1-max(-0.38, min((rise(at+1)+rise(at+span))/420, 0.38)))
		}
	}
	g.tiles[key] = t
	return t
}

func (g *Globe) sample(at planet.Vec, crust planet.Crust, height int) texel {
	climate := g.Planet.Climate(at)
	t := texel{falls: int16(g.Planet.FallsOn(at)), sea: height < overworld.SeaHeight}
	wisp := g.clouds[2].At(at.X, at.Y, 2*at.Z)
	swirl := g.clouds[0].At(at.X, at.Y, at.Z) * (planet.Radius / 5 / noise.One)
	cover := 2*g.clouds[1].At(at.X/2+swirl, at.Y/2-swirl, at.Z+swirl/2) + wisp + 12*climate.Rain
	t.cloud = uint8(grid.Clamp((cover-2900)/10, 0, 215))
	switch {
	case g.Dye != nil && t.sea:
		t.colour = shaded(g.Dye(at), 0.55)
	case g.Dye != nil:
		t.colour = g.Dye(at)
	case t.sea:
		t.colour = seaColour(crust, height, climate.Warmth+wisp/500)
	default:
		t.colour = landColour(climate, height)
	}
	return t
}

// share returns how far a value has gone from one mark to another, out of 256.
func share(value, from, to int) int { return grid.Clamp((value-from)*256/(to-from), 0, 256) }

func seaColour(crust planet.Crust, height, warmth int) color.NRGBA {
	const freezing = -78
	if warmth < freezing {
		return art.Mix(art.Ice.Shade(2), art.Ice.Shade(4), share(warmth, freezing+3, freezing-14))
	}
	shelf := art.Mix(art.Mix(art.Water.Shade(3), art.Teal.Shade(3), share(warmth, -40, 200)), art.Water.Shade(2), share(height, overworld.SeaHeight+40, overworld.SeaHeight-420))
	return art.Mix(shelf, art.Water.Shade(1), share(crust.Rise, -100, -1700)*13/16)
}

func landColour(climate overworld.Climate, height int) color.NRGBA {
	above := height - overworld.SeaHeight
	warmth := climate.Warmth - above/22
	mild := art.Mix(art.Moss.Shade(4), art.Leaf.Shade(2), share(climate.Rain+above/30, -50, 24))
	desert := art.Mix(art.Sand.Shade(3), art.Skin.Shade(1), share(above, 200, 1400))
	hot := art.Mix(desert, art.Mix(art.Leaf.Shade(3), art.Leaf.Shade(1), share(climate.Rain, -20, 50)), share(climate.Rain, overworld.Dry-14, overworld.Dry+22))
	colour := art.Mix(mild, hot, share(climate.Warmth, overworld.Hot-34, overworld.Hot+6))
	colour = art.Mix(colour, art.Mix(art.Moss.Shade(2), art.Bone.Shade(1), share(warmth, -46, -72)), share(warmth, -18, -48))
	colour = art.Mix(colour, art.Bone.Shade(1), share(above, 800, 1700))
	return art.Mix(colour, art.Ice.Shade(4), share(warmth, -72, -86))
}

func shaded(c color.NRGBA, light float64) color.NRGBA {
	k := int(light * 256)
	return color.NRGBA{uint8(min(int(c.R)*k>>8, 255)), uint8(min(int(c.G)*k>>8, 255)), uint8(min(int(c.B)*k>>8, 255)), 255}
}

// fallen returns a texel's colour once the law has fallen there. The ground keeps its light and shade.
func (t *texel) fallen() color.NRGBA {
	if t.sea {
		return art.Mix(t.colour, art.Rose.Shade(0), 165)
	}
	light := (2*int(t.colour.R) + 5*int(t.colour.G) + int(t.colour.B)) / 8
	return art.Mix(t.colour, art.Mix(art.Blood.Shade(0), art.Ember.Shade(1), share(light, 50, 230)), 190)
}

// Colour returns that of the ground in a direction on a day, as it looks from far off with no cloud or shadow.
func (g *Globe) Colour(d Dir, day int) color.NRGBA {
	const level = 2
	face, u, v := onCube(d)
	key, i := keyOf(face, u, v, level)
	if t := &g.tile(key)[i]; int(t.falls) <= day*planet.DayParts {
		return t.fallen()
	}
	return g.tile(key)[i].colour
}
